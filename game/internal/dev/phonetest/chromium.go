package phonetest

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"supersimbros/game/internal/dev/desktest"
)

// A Browser is one Chromium. It knows the laptop by laptopName, and no other host.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// shared is the one Chromium of all the tests that are running, since starting it costs more than most of them do.
var shared struct {
	sync.Mutex
	users int
	ctx   context.Context
	quit  func()
}

// NewBrowser starts Chromium if need be, which ends with the last test that uses it. A test that gives options
// of its own gets a Chromium of its own.
func NewBrowser(t testing.TB, more ...chromedp.ExecAllocatorOption) *Browser {
	t.Helper()
	desktest.Need(t, "chromium")
	if len(more) > 0 {
		ctx, quit := startChromium(t, more...)
		t.Cleanup(quit)
		return &Browser{t, ctx}
	}
	shared.Lock()
	defer shared.Unlock()
	if shared.users == 0 {
		shared.ctx, shared.quit = startChromium(t)
	}
	shared.users++
	t.Cleanup(func() {
		shared.Lock()
		defer shared.Unlock()
		if shared.users--; shared.users == 0 {
			shared.quit()
		}
	})
	return &Browser{t, shared.ctx}
}

// unusedFeatures are chromedp's usual two, and those that would start more processes for each phone.
const unusedFeatures = "Translate,BlinkGenPropertyTrees," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

func startChromium(t testing.TB, more ...chromedp.ExecAllocatorOption) (ctx context.Context, quit func()) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP "+laptopName()+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-features", unusedFeatures))
	allocator, free := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	quit = func() {
		cancel()
		free()
	}
	if err := chromedp.Do(ctx); err != nil {
		quit()
		t.Fatal(err)
	}
	return ctx, quit
}

// For returns the browser with a subtest as the owner of the phones that it opens.
func (b *Browser) For(t testing.TB) *Browser { return &Browser{t, b.ctx} }

// Scan opens an address on 127.0.0.1 on a new phone. An exception or a breach of the content policy fails the test.
func (b *Browser) Scan(address string) *Phone {
	b.t.Helper()
	ctx, closePage := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				continue
			}
			// Chromium complains of every download over plain HTTP.
			expected := message.Source == "network" || strings.Contains(message.String(), "over an insecure connection")
			if !expected && (message.IsException() || message.Type == "error") {
				b.t.Errorf("the page said: %s", message)
			}
		}
	}()
	b.t.Cleanup(func() {
		closePage()
		<-heard
	})
	tab, scale := chromiumTab{ctx}, 1.0
	if framesFolder() != "" {
		scale = 2 // as sharp as a phone, and four times the work
	}
	p := &Phone{t: b.t, tab: tab}
	p.check(tab.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch),
		chromedp.Navigate(byName(address))))
	return p
}

type chromiumTab struct{ ctx context.Context }

func (c chromiumTab) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, desktest.Patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (c chromiumTab) evaluate(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression))
}

func (c chromiumTab) tap(x, y float64) error { return c.do(chromedp.TapXY(x, y)) }

func (c chromiumTab) press(keys string) error {
	return c.do(chromedp.KeyEvent(strings.ReplaceAll(keys, "\n", "\r")))
}

func (c chromiumTab) reload() error { return c.do(chromedp.Reload()) }

func (c chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}

// chromium returns the tab of a phone, for what only Chromium can be made to do.
func (p *Phone) chromium() context.Context { return p.tab.(chromiumTab).ctx }

// Flick drags a finger upwards from a button, and lets go.
func (p *Phone) Flick(words string) *Phone {
	p.t.Helper()
	p.await("the button "+words, button(words))
	at := Evaluate[[]float64](p, middle+"("+button(words)+")")
	for i, kind := range []input.DispatchTouchEventType{input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchEnd} {
		touch := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
		if kind != input.DispatchTouchEventTypeTouchEnd {
			touch.TouchPoints = append(touch.TouchPoints, &input.TouchPoint{X: at[0], Y: at[1] - 40*float64(i)})
		}
		_, err := chromedp.Call(p.chromium(), input.DispatchTouchEvent, touch)
		p.check(err)
	}
	return p
}

// Save taps a button, and returns the name and the content of the file that the browser then downloads.
func (p *Phone) Save(words string) (name string, data []byte) {
	p.t.Helper()
	folder, page := p.t.TempDir(), chromedp.FromContext(p.chromium())
	_, err := cdp.Call(p.chromium(), page.Browser, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: page.BrowserContextID, DownloadPath: folder,
	})
	p.check(err)
	p.Tap(words)
	desktest.Await(p.t, "the download", func() bool {
		if files, _ := os.ReadDir(folder); len(files) == 1 && !strings.HasPrefix(files[0].Name(), ".") {
			name = files[0].Name()
		}
		return name != "" && filepath.Ext(name) != ".crdownload"
	})
	data, err = os.ReadFile(filepath.Join(folder, name))
	p.check(err)
	return name, data
}

// Choose gives the page's file field a file, as the phone's own picker would.
func (p *Phone) Choose(name, content string) *Phone {
	p.t.Helper()
	p.await("a file field", `((field) => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([`+quoted(content)+`], `+quoted(name)+`));
		field.files = chosen.files;
		return field.dispatchEvent(new Event("change"));
	})(document.querySelector("[type=file]"))`)
	return p
}

// LoseCookie does as iOS does when the page was opened inside its scanner.
func (p *Phone) LoseCookie() *Phone {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium(), network.ClearBrowserCookies, cdp.Empty{})
	p.check(err)
	return p.Reload()
}

// SetOffline drops the phone's Wi-Fi, or brings it back.
func (p *Phone) SetOffline(offline bool) *Phone {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium(), network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	p.check(err)
	_, err = chromedp.Call(p.chromium(), network.OverrideNetworkState,
		network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
	p.check(err)
	return p
}

package phonetest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"supersimbros/game/internal/dev/desktest"
)

// A Browser is one Chromium. It knows the laptop by its own name, and no other host: browsers trust localhost and
// 127.0.0.1 as they trust HTTPS, which would hide what a phone lacks.
type Browser struct {
	t      testing.TB
	ctx    context.Context
	laptop string
}

// NewBrowser starts one that ends with the test.
func NewBrowser(t testing.TB) *Browser {
	t.Helper()
	desktest.Need(t, "chromium")
	name, _ := os.Hostname()
	name, _, _ = strings.Cut(name, ".")
	b := &Browser{t: t, laptop: strings.ToLower(name) + ".local"}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP "+b.laptop+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true))
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(free)
	ctx, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	b.ctx = ctx
	return b
}

// A Phone is a page 360 pixels wide, with cookies of its own. An exception or a breach of the content policy fails
// the test.
type Phone struct {
	t       testing.TB
	ctx     context.Context
	lastTap time.Time
}

// Scan opens an address on 127.0.0.1 on a new phone.
func (b *Browser) Scan(address string) *Phone {
	b.t.Helper()
	ctx, closePage := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	p := &Phone{t: b.t, ctx: ctx}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && message.Source != "network" && (message.IsException() || message.Type == "error") {
				b.t.Errorf("the page said: %s", message)
			}
		}
	}()
	b.t.Cleanup(func() {
		closePage()
		<-heard
	})
	p.do(chromedp.EmulateViewport(360, 720, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch),
		chromedp.Navigate(strings.Replace(address, "127.0.0.1", b.laptop, 1)))
	return p
}

func (p *Phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, desktest.Patience)
	defer cancel()
	p.check(chromedp.Do(ctx, steps...))
}

func (p *Phone) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Evaluate returns the value of an expression on a phone.
func Evaluate[T bool | int | string | []string | []float64](p *Phone, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	p.check(err)
	return value
}

// await says what the page shows if it gives up.
func (p *Phone) await(what, condition string) {
	p.t.Helper()
	met := false
	defer func() {
		if !met {
			p.t.Logf("the phone shows:\n%s", p.Text())
		}
	}()
	desktest.Await(p.t, what, func() bool {
		holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		return err == nil && holds
	})
	met = true
}

func quoted(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

// Text returns all the text of the page.
func (p *Phone) Text() string { return Evaluate[string](p, "document.body.textContent") }

// Sees waits until the page has some text.
func (p *Phone) Sees(text string) *Phone {
	p.t.Helper()
	p.await(text, "document.body.textContent.includes("+quoted(text)+")")
	return p
}

// SeesNo waits until the page no longer has some text.
func (p *Phone) SeesNo(text string) *Phone {
	p.t.Helper()
	p.await("the end of "+text, "!document.body.textContent.includes("+quoted(text)+")")
	return p
}

// button is an expression for the first enabled button whose name has some words. An open dialog hides all others.
func button(words string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document.getElementById("app")).querySelectorAll("button")]
		.find((b) => !b.disabled && (b.ariaLabel ?? b.textContent).includes(%s))`, quoted(words))
}

// fingerPause is how long a finger takes between two taps that are not a double tap.
const fingerPause = 400 * time.Millisecond

// aim scrolls to a button and returns its middle. The page can move before the finger is down, so a click on anything
// else is stopped, and window.landed says which it was.
const aim = `((b) => {
	window.landed = undefined;
	addEventListener("click", (event) => {
		window.landed = b.contains(event.target);
		if (window.landed) return;
		event.preventDefault();
		event.stopPropagation();
	}, {capture: true, once: true});
	b.scrollIntoView({block: "center"});
	const box = b.getBoundingClientRect();
	return [box.x + box.width / 2, box.y + box.height / 2];
})`

// Tap waits for a button, scrolls to it and touches the screen there.
func (p *Phone) Tap(words string) *Phone {
	p.t.Helper()
	for range 3 {
		time.Sleep(time.Until(p.lastTap.Add(fingerPause)))
		p.await("the button "+words, button(words))
		at := Evaluate[[]float64](p, aim+"("+button(words)+")")
		p.do(chromedp.TapXY(at[0], at[1]))
		p.await("a click for "+words, "window.landed !== undefined")
		p.lastTap = time.Now()
		if Evaluate[bool](p, "window.landed") {
			return p
		}
	}
	p.t.Fatalf("the button %s is covered, or keeps moving", words)
	return p
}

// DoubleTap clicks a button twice in the same instant, however slow the machine is.
func (p *Phone) DoubleTap(words string) *Phone {
	p.t.Helper()
	time.Sleep(time.Until(p.lastTap.Add(fingerPause)))
	p.await("the button "+words, button(words))
	Evaluate[bool](p, fmt.Sprintf(`((b) => [1, 2].every((detail) => {
		b.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail}));
		return true;
	}))(%s)`, button(words)))
	p.lastTap = time.Now()
	return p
}

// Type replaces the text of the page's field. A newline is the keyboard's Go.
func (p *Phone) Type(text string) *Phone {
	p.t.Helper()
	p.await("a field", `((field) => field && (field.focus(), field.select(), true))(document.querySelector("input"))`)
	p.do(chromedp.KeyEvent(strings.ReplaceAll(text, "\n", "\r")))
	return p
}

// Reload loads the page again.
func (p *Phone) Reload() *Phone {
	p.t.Helper()
	p.do(chromedp.Reload())
	return p
}

// LoseCookie does as iOS does when the page was opened inside its scanner.
func (p *Phone) LoseCookie() *Phone {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, network.ClearBrowserCookies, cdp.Empty{})
	p.check(err)
	return p.Reload()
}

// SetOffline drops the phone's Wi-Fi, or brings it back.
func (p *Phone) SetOffline(offline bool) *Phone {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	p.check(err)
	_, err = chromedp.Call(p.ctx, network.OverrideNetworkState,
		network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
	p.check(err)
	return p
}

// faults lists what would make a screen hard to use with one thumb, on iOS or with a screen reader.
const faults = `(() => {
	const faults = [];
	const name = (e) => (e.ariaLabel ?? e.textContent).trim();
	if (isSecureContext) faults.push("the page is a secure context, as it is on no phone");
	if (document.querySelectorAll("h1").length !== 1) faults.push("there is not one heading");
	for (const e of document.querySelectorAll("#app *, dialog[open] *")) {
		const box = e.getBoundingClientRect();
		const say = (fault) => faults.push(e.localName + " " + name(e).slice(0, 40) + " " + fault);
		if (box.left < 0 || box.right > 360) say("is off the screen");
		if (e.matches("button, a, input") && Math.min(box.width, box.height) < 44) say("is too small to tap");
		if (e.matches("button, a, input") && !name(e)) say("has no name");
		if (e.matches("button, a") && e.scrollWidth > e.clientWidth + 1) say("is cut off");
		if (e.matches("input") && parseFloat(getComputedStyle(e).fontSize) < 16) say("would make iOS zoom");
		if (e.matches("img") && !e.hasAttribute("alt")) say("has no alt");
	}
	return faults;
})()`

// Inspect fails the test if the screen has a fault, and saves it as phone-NAME.png if frames are wanted.
func (p *Phone) Inspect(name string) *Phone {
	p.t.Helper()
	p.await("the fonts", `document.fonts.status === "loaded"`)
	for _, fault := range Evaluate[[]string](p, faults) {
		p.t.Errorf("%s: %s", name, fault)
	}
	folder := os.Getenv("SUPERSIMBROS_FRAMES")
	if folder == "" {
		return p
	}
	p.await("the pictures", `[...document.images].every((i) => i.complete || i.getBoundingClientRect().top > innerHeight) &&
		document.getAnimations().length === 0`)
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.check(err)
	p.check(os.MkdirAll(folder, 0o755))
	p.check(os.WriteFile(filepath.Join(folder, "phone-"+name+".png"), picture, 0o644))
	return p
}

// ScrollDown goes to the end of the page.
func (p *Phone) ScrollDown() *Phone {
	p.t.Helper()
	Evaluate[bool](p, "scrollTo(0, document.body.scrollHeight), true")
	return p
}

// SwitchedOn waits until the screen has a switch that is on, which it is only once the laptop has said so.
func (p *Phone) SwitchedOn() *Phone {
	p.t.Helper()
	p.await("a switch to be on", `document.querySelector("[role=switch][aria-checked=true]")`)
	return p
}

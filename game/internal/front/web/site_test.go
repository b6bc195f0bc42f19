package web

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/dev/sitetest"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
)

// sideways is a small phone on its side. A software renderer is slow on anything larger.
var sideways = image.Pt(640, 360)

const hostile = `<img src=x onerror="window.hacked=1">`

// A visit is one build of the site, and one browser, which all the tests share.
type visit struct {
	site      *sitetest.Site
	browser   *phonetest.Browser
	wikimedia *servicetest.Wikimedia
	receipt   draw.Receipt
	winner    string
}

func TestTheSite(t *testing.T) {
	desktest.Need(t, "chromium")
	v := visit{site: sitetest.New(t), wikimedia: servicetest.NewWikimedia(t)}
	v.browser = phonetest.NewBrowserForShows(t, v.wikimedia.ForBrowsers(t), servicetest.WikimediaHosts()...)
	v.receipt = sitetest.Receipt(t, contest.Arena, nil, "Ana=千と千尋の神隠し", "Ben=千と千尋の神隠し", "ليلى=وجدة", "Cy="+hostile)
	v.winner = winnerOf(t, v.receipt)
	t.Run("is a small download", v.isSmall)
	t.Run("checks a link without the show", func(t *testing.T) { v.checksALink(t, v.browser.For(t).Scan) })
	t.Run("checks a link in WebKit", func(t *testing.T) {
		v.checksALink(t, func(address string) *phonetest.Phone { return phonetest.ScanInWebKit(t, address) })
	})
	t.Run("checks what is chosen, pasted or dropped", v.checksWhatIsGiven)
	t.Run("replays a link", v.replays)
	t.Run("plays a contest", v.plays)
	t.Run("says why it cannot play", v.refuses)
}

func winnerOf(t *testing.T, receipt draw.Receipt) string {
	verified, err := draw.Verify(t.Context(), receipt)
	must(t, err)
	return verified.Contest.Films[verified.Winner].Title
}

func holds(p *phonetest.Phone, want bool) *phonetest.Phone {
	return p.Until(fmt.Sprint("a verdict of ", want),
		fmt.Sprintf(`[...document.querySelectorAll("[data-holds]")].map((e) => e.dataset.holds).join() === "%t"`, want))
}

func titled(p *phonetest.Phone, start string) *phonetest.Phone {
	return p.Until("the title "+start, fmt.Sprintf("document.title.startsWith(%q)", start))
}

func run(p *phonetest.Phone, format string, args ...any) *phonetest.Phone {
	phonetest.Evaluate[bool](p, "(() => { "+fmt.Sprintf(format, args...)+"; return true; })()")
	return p
}

func (v visit) isSmall(t *testing.T) {
	for name, most := range map[string]int{"show.wasm": 8_000_000, "check.wasm": 1_500_000} {
		program, err := os.ReadFile(filepath.Join(v.site.Folder, name))
		must(t, err)
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(program) // A buffer takes anything.
		must(t, packer.Close())
		if t.Logf("%s is %d bytes, and %d gzipped", name, len(program), packed.Len()); packed.Len() > most {
			t.Errorf("%s may be %d bytes gzipped. Has it gained an import, such as net/http?", name, most)
		}
	}
}

func (v visit) checksALink(t *testing.T, open func(address string) *phonetest.Phone) {
	v.site.Asked()
	p := holds(open(v.receipt.Link(v.site.Address)), true).Sees("Ana threw").Sees(hostile).Sees("50%")
	const winner = `document.getElementById("winner").textContent`
	if got := phonetest.Evaluate[string](p, winner); got != "" {
		t.Errorf("unasked, the page says %q", got)
	}
	if got := phonetest.Evaluate[string](p.Tap("Show the winner"), winner); !strings.Contains(got, v.winner) {
		t.Errorf("the page says %q, but %s won", got, v.winner)
	}
	if phonetest.Evaluate[bool](p, "Boolean(window.hacked) || document.images.length > 0 || document.documentElement.scrollWidth > innerWidth") {
		t.Error("a title became markup, or the page scrolls sideways")
	}
	if asked := v.site.Asked(); slices.ContainsFunc(asked, func(address string) bool {
		return !strings.HasPrefix(address, "/some/folder/") || strings.Contains(address, "show.wasm") || strings.ContainsAny(address, "?=")
	}) {
		t.Errorf("the server was asked for %q", asked)
	}

	changed := v.receipt
	changed.Seed++
	holds(run(p, "location.hash = %q", changed.Link("")), false).Sees("have been changed")
	if phonetest.Evaluate[bool](p, `document.getElementById("watch").offsetParent !== null || `+winner+` !== ""`) {
		t.Error("a receipt that does not hold has a contest")
	}
	holds(run(p, "location.hash = %q", v.receipt.Link("")[:300]).Sees("cut short or damaged"), false)
	holds(run(p, `location.hash = "receipt=" + "A".repeat(1_500_000)`).Sees("far longer"), false)
}

func (v visit) checksWhatIsGiven(t *testing.T) {
	p, file := v.browser.For(t).Scan(v.site.Address), string(v.receipt.File())
	home := func() { p.Back().Until("the forms", `!document.getElementById("home").hidden`) }
	holds(p.Choose("receipt.json", file), true).Until("the link in the address", fmt.Sprintf("location.hash === %q", v.receipt.Link("")))
	if name, saved := p.Save("Save receipt"); name != "receipt.json" || string(saved) != file {
		t.Errorf("it saved %s as %s", saved, name)
	}
	home()
	holds(run(p, `const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["Heat"], "films.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`), false).Sees("not a receipt")
	home()
	holds(run(p, `const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))`, file), true)
}

func (v visit) replays(t *testing.T) {
	p := holds(v.browser.For(t).Scan(v.receipt.Link(v.site.Address)), true).Tap("Watch the contest")
	p.Until("the prompt to turn the phone", `!document.getElementById("turn").hidden`).Resize(sideways)
	titled(titled(p, "Playing").Press("s"), "Winner: "+v.winner)
	holds(titled(p.Back(), "Super Sim Bros.").Until("the show to go", `!document.querySelector("iframe")`), true).Sees("The winner")
	if asked := v.wikimedia.Asked(); len(asked) > 0 {
		t.Errorf("with no yes, Wikimedia was asked %v", asked)
	}
}

// listen keeps the loudest sample that the show has queued, and all that the browser has been asked to letter.
const listen = `{
	const { start } = AudioBufferSourceNode.prototype, { fillText } = CanvasRenderingContext2D.prototype;
	AudioBufferSourceNode.prototype.start = function (when) {
		top.loudest = Math.max(top.loudest ?? 0, ...this.buffer.getChannelData(0));
		start.call(this, when);
	};
	CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
		top.lettered += text;
		fillText.call(this, text, x, y);
	};
}`

func (v visit) plays(t *testing.T) {
	first, second := servicetest.Films()[2], servicetest.Films()[4]
	p := v.browser.For(t).Scan(v.site.Address).Inject(listen).Reload().Resize(sideways)
	run(p, `document.getElementById("picks").value = %q; document.querySelector("[name=posters]").click()`,
		fmt.Sprintf("Ana=%s\nBen=%[1]s\n千尋=%s", first.Title, second.Title))
	titled(p.Tap("Play"), "Playing").Until("sound", "window.loudest > 0.01").Until("Japanese", `window.lettered?.includes("千尋")`)
	desktest.Await(t, "Wikipedia's poster", func() bool {
		screen := p.Screen()
		return pixelsNear(screen, first.Poster)+pixelsNear(screen, second.Poster) > 1000
	})

	// The buttons fade while nobody touches the screen, so it can take two taps.
	const skipX, skipY, escape = 140, 340, "\x1b"
	desktest.Await(t, "the winner", func() bool {
		return strings.HasPrefix(phonetest.Evaluate[string](p.Touch(skipX, skipY), "document.title"), "Winner")
	})
	title := phonetest.Evaluate[string](p.Until("the link", `location.hash !== ""`), "document.title")
	desktest.Await(t, "the show to end", func() bool {
		return !phonetest.Evaluate[bool](p.Press(escape), `document.getElementById("stage").open`)
	})
	receipt, err := draw.ReadLink(phonetest.Evaluate[string](holds(p, true).Sees("as practice"), `document.getElementById("link").value`))
	must(t, err)
	if want := winnerOf(t, receipt); !strings.HasPrefix(title, "Winner: "+want) {
		t.Errorf("the show ended on %q, but its receipt gives %s", title, want)
	}
}

// pixelsNear counts those of much the same colour.
func pixelsNear(screen image.Image, want color.RGBA) (count int) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 16 }
	for y := range screen.Bounds().Dy() {
		for x := range screen.Bounds().Dx() {
			if got := color.RGBAModel.Convert(screen.At(x, y)).(color.RGBA); near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B) {
				count++
			}
		}
	}
	return count
}

func (v visit) refuses(t *testing.T) {
	p := v.browser.For(t).Scan(v.site.Address).Resize(sideways).SetOffline(true)
	p.Tap("Play").Sees("The show did not load").SetOffline(false)
	run(p, `document.getElementById("picks").value = "Ana=Heat\nAna=Up"`).Tap("Play").Sees("each person has one pick")
	p.Inject(`HTMLCanvasElement.prototype.getContext = () => null`)
	run(p, `document.getElementById("picks").value = ""`).Tap("Play").Sees("needs WebGL 2")
}

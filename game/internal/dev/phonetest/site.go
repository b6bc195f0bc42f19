package phonetest

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// NewBrowserForShows starts a Chromium that has WebGL, in software. It takes any certificate, and reaches each of some
// hosts at standIn, an address on 127.0.0.1 with its port.
func NewBrowserForShows(t testing.TB, standIn string, hosts ...string) *Browser {
	t.Helper()
	rules := []string{"MAP " + laptopName() + " 127.0.0.1"}
	for _, host := range hosts {
		rules = append(rules, "MAP "+host+" "+standIn)
	}
	return NewBrowser(t, chromedp.Flag("disable-gpu", false), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("ignore-certificate-errors", true),
		chromedp.Flag("host-resolver-rules", strings.Join(rules, ", ")+", MAP * ~NOTFOUND"))
}

// Until waits for an expression to be true.
func (p *Phone) Until(what, condition string) *Phone {
	p.t.Helper()
	p.await(what, condition)
	return p
}

// Touch taps a point, in CSS pixels.
func (p *Phone) Touch(x, y float64) *Phone {
	p.t.Helper()
	p.check(p.tab.tap(x, y))
	return p
}

// Press sends keys to whatever has the focus.
func (p *Phone) Press(keys string) *Phone {
	p.t.Helper()
	p.check(p.tab.press(keys))
	return p
}

// Screen returns what the phone shows.
func (p *Phone) Screen() image.Image {
	p.t.Helper()
	file, err := p.tab.screenshot()
	p.check(err)
	screen, err := png.Decode(bytes.NewReader(file))
	p.check(err)
	return screen
}

// Resize gives a phone in Chromium another screen, of one pixel to each CSS pixel.
func (p *Phone) Resize(size image.Point) *Phone {
	p.t.Helper()
	p.check(chromiumTab{p.chromium()}.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateMobile, chromedp.EmulateTouch)))
	return p
}

// Inject has Chromium run a script first in each document from now on, frames included.
func (p *Phone) Inject(script string) *Phone {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium(), page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.check(err)
	return p
}

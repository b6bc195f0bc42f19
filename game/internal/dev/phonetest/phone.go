package phonetest

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
)

// A small phone's screen, in CSS pixels.
const width, height = 360, 640

// laptopName is the name by which phones reach the laptop. Browsers trust localhost and 127.0.0.1 as they trust HTTPS,
// which would hide what a phone lacks.
func laptopName() string {
	name, _ := os.Hostname()
	name, _, _ = strings.Cut(name, ".")
	return strings.ToLower(name) + ".local"
}

func byName(address string) string { return strings.Replace(address, "127.0.0.1", laptopName(), 1) }

// A tab is a page in Chromium or in WebKit.
type tab interface {
	evaluate(expression string) (string, error) // whose value is a string
	tap(x, y float64) error
	press(keys string) error
	reload() error
	screenshot() ([]byte, error)
}

// A Phone is the page at a phone's size, with cookies of its own.
type Phone struct {
	t       testing.TB
	tab     tab
	lastTap time.Time
	lastAt  []float64 // where it was
}

func (p *Phone) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Evaluate returns the value of an expression on a phone.
func Evaluate[T bool | int | string | []string | []float64](p *Phone, expression string) (value T) {
	p.t.Helper()
	text, err := p.tab.evaluate("JSON.stringify((" + expression + ") ?? null)")
	p.check(err)
	p.check(json.Unmarshal([]byte(text), &value))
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
		holds, err := p.tab.evaluate("String(Boolean(" + condition + "))")
		return err == nil && holds == "true"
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
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document.getElementById("app")).querySelectorAll("button, a.button")]
		.find((b) => !b.disabled && (b.ariaLabel ?? b.textContent).includes(%s))`, quoted(words))
}

// A finger takes fingerPause between two taps within fingerWidth of each other, unless they are a double tap.
const (
	fingerPause = 400 * time.Millisecond
	fingerWidth = 50 // CSS pixels
)

// aim scrolls to a button and returns its middle, unless it has gone. The page can move before the finger is down, so a
// click on anything else is stopped, and window.landed says whether the button got it.
const aim = `((b) => {
	if (!b) return null;
	window.landed = undefined;
	addEventListener("click", (event) => {
		window.landed = b.contains(event.target) && !event.defaultPrevented;
		if (window.landed) return;
		event.preventDefault();
		event.stopPropagation();
	}, {capture: true, once: true});
	return ` + middle + `(b);
})`

const middle = `((b) => {
	if (!b.closest(".dock")) b.scrollIntoView({block: "nearest"});
	const box = b.getBoundingClientRect();
	return [box.x + box.width / 2, box.y + box.height / 2];
})`

// settled holds unless the page is ignoring taps, as it does for a moment after it has changed.
const settled = `!document.body.classList.contains("settling")`

// Tap waits for a button, scrolls to it and touches the screen there.
func (p *Phone) Tap(words string) *Phone {
	p.t.Helper()
	for range 20 {
		p.await("the button "+words, settled+" && "+button(words))
		at := Evaluate[[]float64](p, aim+"("+button(words)+")")
		if at == nil {
			continue
		}
		if p.lastAt == nil || math.Hypot(at[0]-p.lastAt[0], at[1]-p.lastAt[1]) < fingerWidth {
			time.Sleep(time.Until(p.lastTap.Add(fingerPause)))
		}
		p.check(p.tab.tap(at[0], at[1]))
		p.await("a click for "+words, "window.landed !== undefined")
		p.lastTap, p.lastAt = time.Now(), at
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
	p.await("the button "+words, settled+" && "+button(words))
	Evaluate[bool](p, fmt.Sprintf(`((b) => [1, 2].every((detail) => {
		b.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail}));
		return true;
	}))(%s)`, button(words)))
	p.lastTap, p.lastAt = time.Now(), nil
	return p
}

// Type replaces the text of the page's first field. A newline is the keyboard's Go.
func (p *Phone) Type(text string) *Phone {
	p.t.Helper()
	return p.TypeIn("", text)
}

// TypeIn is Type for the field whose name has some words.
func (p *Phone) TypeIn(words, text string) *Phone {
	p.t.Helper()
	p.await("the field "+words, `((field) => field && (field.focus(), field.select(), true))(
		[...document.querySelectorAll("input:not([hidden]), textarea")].find((field) => field.ariaLabel.includes(`+quoted(words)+`)))`)
	p.check(p.tab.press(text))
	return p
}

// Reload loads the page again.
func (p *Phone) Reload() *Phone {
	p.t.Helper()
	p.check(p.tab.reload())
	return p
}

// Back is the browser's own button.
func (p *Phone) Back() *Phone {
	p.t.Helper()
	Evaluate[bool](p, "history.back()")
	return p
}

// faults lists what would make a screen hard to use with one thumb, on iOS or with a screen reader.
const faults = `(() => {
	const faults = [];
	const name = (e) => (e.ariaLabel ?? e.textContent).trim();
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("the page scrolls sideways");
	if (isSecureContext) faults.push("the page is a secure context, as it is on no phone");
	if (document.querySelectorAll("h1").length !== 1) faults.push("there is not one heading");
	for (const e of document.querySelectorAll("#app *, dialog[open] *")) {
		if (e.hidden) continue;
		const box = e.getBoundingClientRect();
		const say = (fault) => faults.push(e.localName + " " + name(e).slice(0, 40) + " " + fault);
		if (box.left < 0 || box.right > document.documentElement.clientWidth) say("is off the screen");
		if (e.matches("button, a, input") && Math.min(box.width, box.height) < 44) say("is too small to tap");
		if (e.matches("button, a, input") && !name(e)) say("has no name");
		if (e.matches("button, a") && e.scrollWidth > e.clientWidth + 1) say("is cut off");
		if (e.matches("input, textarea, select") && parseFloat(getComputedStyle(e).fontSize) < 16) say("would make iOS zoom");
		if (e.matches("img") && !e.hasAttribute("alt")) say("has no alt");
	}
	return faults;
})()`

func framesFolder() string { return os.Getenv("SUPERSIMBROS_FRAMES") }

// Inspect fails the test if the screen has a fault, and saves it as phone-NAME.png if frames are wanted.
func (p *Phone) Inspect(name string) *Phone {
	p.t.Helper()
	p.await("the fonts", `document.fonts.status === "loaded"`)
	for _, fault := range Evaluate[[]string](p, faults) {
		p.t.Errorf("%s: %s", name, fault)
	}
	folder := framesFolder()
	if folder == "" {
		return p
	}
	p.await("the pictures", `[...document.images].every((i) => i.complete || i.getBoundingClientRect().top > innerHeight) &&
		document.getAnimations().length === 0`)
	picture, err := p.tab.screenshot()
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

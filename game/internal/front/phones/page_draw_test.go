package phones

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
)

// forbidAlarms fails the test if the phone shows an alarm from now on, however briefly. It does not outlast a reload.
func forbidAlarms(t *testing.T, phone *phonetest.Phone) {
	phonetest.Evaluate[bool](phone, `new MutationObserver(() => window.alarm ||= document.querySelector(".alarm")?.textContent)
		.observe(document.body, {childList: true, subtree: true})`)
	t.Cleanup(func() {
		if alarm := phonetest.Evaluate[string](phone, "window.alarm"); alarm != "" {
			t.Errorf("an honest night raised the alarm %q", alarm)
		}
	})
}

func TestManyHonestDrawsInOneNightRaiseNoAlarm(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen, patiently)
	ana, host := joinAsAna(phonetest.NewBrowser(t), l.Status().Address), l.remote()
	forbidAlarms(t, ana)
	for _, round := range []struct{ options, hers, his, then, body string }{
		{`{"practice":true}`, "Alien", "Heat", "second", "{}"},
		{`{"practice":false,"mode":"race"}`, "Alien", "Heat", "second", "{}"},
		{`{"sealed":true,"mode":"nim"}`, "Brazil", "Jaws", "undo", `{"unwatchable":true}`},
		{`{"sealed":false,"mode":"arena"}`, "Tampopo", "Ikiru", "undo", "{}"},
	} {
		host.Must("options", round.options)
		l.typeIn("Ana=" + round.hers)
		l.typeIn("Ben=" + round.his)
		ana.Sees("You’re in")
		host.Must("start", "{}")
		ana.Tap("Throw the die").Sees("Your throw is in this result")
		host.Must(round.then, round.body)
		ana.Sees("In the room")
	}
}

func TestAThrowOutlastsAReloadAndAVoidDraw(t *testing.T) {
	t.Parallel()
	var clock timers
	l := newLaptop(t, withoutScreen, clock.install)
	l.typeIn("Ben=Heat")
	prankster := l.phone().Join("Eve").Pick("Up")
	prankster.Must("dice", "{}")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick")
	l.must(l.Start(t.Context(), evening.Host()))

	ana.Tap("Throw the die").Sees("✓ Ana").Reload().Sees("In the cup")
	forbidAlarms(t, ana)
	first := l.Snapshot().Showing.Draw
	prankster.Must("throw", phonetest.Object("hash", string(draw.Commit(first.Pledge, newNonce()))))
	desktest.Await(t, "Ana's nonce", func() bool {
		return phonetest.Evaluate[bool](ana, `performance.getEntriesByType("resource").some(({name}) => name.endsWith("api/reveal"))`)
	})
	clock.expire(t, evening.RevealPatience)

	ana.Sees("Your throw is in this result").Sees("Eve’s phone did not finish").Inspect("after-void")
	receipt := l.Snapshot().Showing.Receipt
	if len(receipt.Throws) != 1 || draw.Commit(first.Pledge, receipt.Throws[0].Nonce) == first.Throws[0].Hash {
		t.Errorf("the second draw has %v, want one fresh nonce of Ana's", receipt.Throws)
	}

	_, saved := ana.Save("Save the receipt")
	read, err := draw.Read(bytes.NewReader(saved))
	l.must(err)
	if verified, err := draw.Verify(t.Context(), read); err != nil || verified.Winner != l.Snapshot().Showing.Winner {
		t.Errorf("the saved receipt gives the winner %d and %v", verified.Winner, err)
	}
}

func TestAPhoneThatSleptThroughTheCloseRevealsOnWaking(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen, patiently)
	l.phone().Join("Ben").Pick("Heat").Must("dice", "{}")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick")
	l.must(l.Start(t.Context(), evening.Host()))
	ana.Tap("Throw the die").Sees("✓ Ana").SetOffline(true).Sees("Looking for the laptop")
	l.must(l.Start(t.Context(), evening.Host()))
	ana.SetOffline(false).Sees("Your throw is in this result")
}

func TestALatePhoneThrowsAndOneThatLeftHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	var clock timers
	l := newLaptop(t, withoutScreen, clock.install)
	l.typeIn("Ben=Heat")
	browser := phonetest.NewBrowser(t)
	ana := joinAsAna(browser, l.Status().Address).Type("Alien\n").Sees("Your pick").SetOffline(true)
	l.must(l.Start(t.Context(), evening.Host()))

	browser.Scan(l.Status().Address).Sees("Join to throw a die").Inspect("late").Type("Zed\n").Tap("Throw the die").Sees("✓ Zed").Sees("Ana…")
	clock.expire(t, evening.ThrowPatience)
	desktest.Await(t, "the result", func() bool { return l.Snapshot().Phase == evening.Result })
	text := ana.SetOffline(false).Sees("Tonight we watch").Sees("by Zed.").Inspect("missed").Text()
	if strings.Contains(text, "Your throw is in") || strings.Contains(text, "Show this to the room") {
		t.Errorf("a phone that missed the draw shows %s", text)
	}
}

func TestADoubleTapOnFightLeavesTheDrawOpenAndTheHostCanCallItOff(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen, patiently)
	l.typeIn("Ben=Heat")
	l.typeIn("Cy=Up")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Remote).Type("Alien\n").Sees("Your pick").Tap("Remote")
	// However slow the second tap is, it comes as soon as there is a button that would close the draw.
	phonetest.Evaluate[bool](ana, `new MutationObserver((_, observer) => {
		const tip = [...document.querySelectorAll("button")].find((b) => b.textContent === "Tip the cup");
		if (tip) observer.disconnect();
		tip?.click();
	}).observe(document.body, {childList: true, subtree: true})`)
	ana.DoubleTap("Fight!").Sees("Throw!").Tap("Call off")
	if now := l.Snapshot().Showing; !now.Drawing || now.Draw.Closed {
		t.Fatalf("a double tap closed the draw: %+v", now)
	}
	ana.Tap("Call it off").Sees("the host called it off").SeesNo("Show this to the room")
}

// A forgery is the part of a state that a dishonest laptop changes.
type forgery struct {
	Drawing bool          `json:"drawing"`
	Films   []filmState   `json:"films"`
	Receipt *draw.Receipt `json:"receipt"`
}

// reseed makes the seed fit the throws again, as a forger would.
func (f *forgery) reseed() {
	parts := []string{string(f.Receipt.Secret)}
	for _, throw := range f.Receipt.Throws {
		parts = append(parts, string(throw.Nonce))
	}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	f.Receipt.Seed = engine.Seed(binary.BigEndian.Uint64(sum[:]))
}

// forged returns the address of a proxy for the laptop, which changes every state that has a draw.
func (l *laptop) forged(change func(*forgery)) string {
	forge := func(line []byte) []byte {
		start, fields, f := bytes.IndexByte(line, '{'), map[string]json.RawMessage{}, forgery{}
		if start < 0 || json.Unmarshal(line[start:], &fields) != nil || fields["draw"] == nil {
			return line
		}
		_ = json.Unmarshal(line[start:], &f)
		change(&f)
		changed, _ := json.Marshal(f)
		_ = json.Unmarshal(changed, &fields)
		state, _ := json.Marshal(fields)
		return slices.Concat(line[:start], state, []byte("\n"))
	}
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = "http", l.listen },
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) {},
		ModifyResponse: func(response *http.Response) error {
			if !strings.Contains(response.Request.URL.Path, "/api/") {
				return nil
			}
			honest := response.Body
			forged, writer := io.Pipe()
			go func() {
				for lines := bufio.NewReader(honest); ; {
					line, err := lines.ReadBytes('\n')
					if _, gone := writer.Write(forge(line)); err != nil || gone != nil {
						break
					}
				}
				_, _ = writer.Close(), honest.Close()
			}()
			response.Body, response.ContentLength = forged, -1
			response.Header.Del("Content-Length")
			return nil
		},
	})
	l.t.Cleanup(proxy.Close)
	return strings.Replace(l.Status().Address, "http://"+l.listen, proxy.URL, 1)
}

func TestAPhoneCallsOutAForgedResult(t *testing.T) {
	t.Parallel()
	inReceipt := func(change func(*forgery)) func(*forgery) {
		return func(f *forgery) {
			if f.Receipt != nil {
				change(f)
			}
		}
	}
	const chosen = draw.Nonce("00000000000000000000000000000007")
	for _, c := range []struct {
		name   string
		change func(*forgery)
		says   string
	}{
		{"nothing", func(*forgery) {}, "Your throw is in this result"},
		{"the seed", inReceipt(func(f *forgery) { f.Receipt.Seed++ }), "The dice did not come from the throws"},
		{"the secret", inReceipt(func(f *forgery) {
			f.Receipt.Secret = draw.Secret(chosen + chosen)
			f.reseed()
		}), "did not keep to what it promised"},
		{"her nonce", inReceipt(func(f *forgery) {
			f.Receipt.Throws[0].Nonce = chosen
			f.reseed()
		}), "Your throw was left out"},
		{"one more throw", inReceipt(func(f *forgery) {
			f.Receipt.Throws = append(f.Receipt.Throws, draw.Revealed{Name: "Ben", Nonce: chosen})
			f.reseed()
		}), "changed after the cup was closed"},
		{"the backers shown", func(f *forgery) {
			if f.Drawing {
				f.Films[0].Backers, f.Films[1].Backers = f.Films[1].Backers, f.Films[0].Backers
			}
		}, "other films, backers or odds"},
		{"no receipt", func(f *forgery) { f.Receipt = nil }, "gave no receipt"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l := newLaptop(t, withoutScreen, patiently)
			l.typeIn("Ben=Heat")
			address := l.forged(c.change)
			ana := joinAsAna(phonetest.NewBrowser(t), address).Type("Alien\n").Sees("Your pick")
			l.must(l.Start(t.Context(), evening.Host()))
			ana.Tap("Throw the die").Sees("Tonight we watch").Sees(c.says)
			text := ana.Reload().Sees(c.says).Inspect("forged").Text()
			if honest := c.name == "nothing"; strings.Contains(text, "does not hold") == honest || strings.Contains(text, "is in this result") != honest {
				t.Errorf("the phone shows %s", text)
			}
		})
	}
}

func TestAPhoneCallsOutADrawThatVanished(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, autumn, patiently)
	l.typeIn("Ben=Alien")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Up\n").Sees("Your pick")
	throw := func() {
		l.must(l.Start(t.Context(), evening.Host()))
		ana.Tap("Throw the die").Sees("Cheer!")
	}
	throw()
	l.must(l.Undo(evening.Host()))
	if text := ana.Sees("Your pick").Text(); strings.Contains(text, "vanished") {
		t.Errorf("a contest that was undone in the open raised the alarm: %s", text)
	}

	// The owner peeks at the next result, and puts the files back as they were.
	folder, before := filepath.Dir(l.options.Store.Folders.History), t.TempDir()
	l.must(l.Save())
	l.must(os.CopyFS(before, os.DirFS(folder)))
	throw()
	l.shutDown()
	l.must(os.RemoveAll(folder))
	l.must(os.CopyFS(folder, os.DirFS(before)))
	l.config.Club = club.New(l.options.Store.Folders.History, thursday)
	l.boot()
	ana.Sees("A draw has vanished").Inspect("vanished")
	throw()
	l.Running().Conclude()
	ana.Reload().Sees("Tonight we watch").Sees("A draw has vanished")
}

func TestAPhoneDoesNotVouchForAWinnerThatWasChanged(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen, patiently)
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address)
	l.typeIn("Ana=Alien")
	l.typeIn("Ben=Heat")
	ana.Sees("You’re in")
	l.remote().Must("start", "{}")
	ana.Tap("Throw the die").Sees("Your throw is in this result")
	l.shutDown()
	past, err := l.config.Club.Overview(0)
	l.must(err)
	l.must(l.config.Club.Correct(past.Last.ID, past.Last.Winner, identity.Film{Title: "Barbie"}))
	l.boot()
	ana.Sees("Barbie").Sees("its receipt gives another winner").SeesNo("Your throw is in this result")
}

package phones

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
)

// sum is the protocol's H, as a sceptic would write it.
func sum(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(parts, "\n"))))
}

// A thrower is a phone with a client of its own.
type thrower struct {
	*phonetest.Client
	nonce string
}

func (p *thrower) throw() phonetest.State {
	p.nonce = string(newNonce())
	return p.Must("throw", object("hash", sum(p.State().Draw.Pledge, p.nonce)))
}

func (p *thrower) reveal() phonetest.State { return p.Must("reveal", object("nonce", p.nonce)) }

// A table is a laptop with two throwers and a remote, whose timers run when the test says so.
type table struct {
	*laptop
	host     *phonetest.Client
	ana, ben *thrower

	mu     sync.Mutex
	timers map[time.Duration][]func()
}

func newTable(t *testing.T, prepare ...func(*laptop)) *table {
	w := &table{timers: map[time.Duration][]func(){}}
	w.laptop = newLaptop(t, append(prepare, func(l *laptop) {
		l.config.After = func(wait time.Duration, then func()) {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.timers[wait] = append(w.timers[wait], then)
		}
	})...)
	w.host, w.ana, w.ben = w.remote(), w.thrower("Ana", "Alien"), w.thrower("Ben", "Heat")
	return w
}

func (l *laptop) thrower(name, film string) *thrower {
	phone := l.phone().Join(name).Pick(film)
	phone.Must("dice", "{}")
	return &thrower{Client: phone}
}

func (w *table) pass(wait time.Duration) phonetest.State {
	w.mu.Lock()
	due := w.timers[wait]
	delete(w.timers, wait)
	w.mu.Unlock()
	for _, timer := range due {
		timer()
	}
	return w.host.State()
}

func (w *table) receipt(state phonetest.State) draw.Receipt {
	w.t.Helper()
	receipt, err := draw.Read(bytes.NewReader(state.Receipt))
	w.must(err)
	return receipt
}

func TestTheSeedComesFromEveryThrow(t *testing.T) {
	for _, mode := range []string{"arena", "race", "nim"} {
		w := newTable(t)
		w.phone().Join("Cy").Pick("Up") // An older script does not throw, and nobody waits for it.
		w.host.Must("options", object("mode", mode))
		opened := w.host.Must("start", "")
		w.ana.Refused("reveal", object("nonce", newNonce()), http.StatusConflict, "not closed")
		w.ana.Refused("throw", `{"hash":"d20"}`, http.StatusBadRequest, "64 lower-case hex digits")
		if first, last := w.ana.throw(), w.ben.throw(); opened.Phase != "contest" || first.Draw.Closed || !last.Draw.Closed {
			t.Fatalf("%s: the draw went %+v, %+v, %+v", mode, opened, first.Draw, last.Draw)
		}
		w.ana.Refused("throw", object("hash", sum("again")), http.StatusConflict, "closed")
		w.ana.Refused("reveal", object("nonce", w.ben.nonce), http.StatusBadRequest, "nonce")
		w.ana.reveal()
		if state := w.ben.reveal(); state.Drawing || state.Receipt != nil || w.Running() == nil {
			t.Fatalf("%s: after the last nonce the state is %+v", mode, state)
		}
		w.Running().Conclude()
		w.restart(w.host)
		state := w.host.State()
		r := w.receipt(state)
		seed, _ := strconv.ParseUint(sum(string(r.Secret), w.ana.nonce, w.ben.nonce)[:16], 16, 64)
		verified, err := draw.Verify(t.Context(), r)
		w.must(err)
		winner, _ := verified.Contest.Winner()
		if sum(string(r.Secret), r.Terms) != opened.Draw.Pledge || uint64(r.Seed) != seed || winner != *state.Winner {
			t.Errorf("%s: the receipt is %+v, and the winner %d", mode, r, *state.Winner)
		}
	}
}

func TestADrawGoesOnWithoutASleepingPhone(t *testing.T) {
	for name, hurry := range map[string]func(*table){
		"ten seconds":    func(w *table) { w.pass(evening.ThrowPatience) },
		"a second press": func(w *table) { w.host.Must("start", "") },
	} {
		w := newTable(t, withoutScreen)
		w.host.Must("start", "")
		w.ana.throw()
		late := w.phone().Join("Cy")
		w.ana.Refused("pick", `{"film":"Up"}`, http.StatusConflict, "too late")
		hurry(w)
		late.Refused("throw", object("hash", sum("late")), http.StatusConflict, "closed")
		state := w.ana.reveal()
		if throwers := w.receipt(state).Throwers(); len(throwers) != 1 || state.Lineup() != "Ana=Alien Ben=Heat" {
			t.Errorf("after %s, %v threw for %s", name, throwers, state.Lineup())
		}
		if after := w.pass(evening.RevealPatience); *after.Winner != *state.Winner || len(after.Dropped) > 0 {
			t.Errorf("a timer that outlived its draw gave %+v", after)
		}
	}
}

func TestAWithheldNonceVoidsTheDrawInTheOpen(t *testing.T) {
	w := newTable(t, withoutScreen)
	first := w.host.Must("start", "").Draw.Pledge
	w.ana.throw()
	w.ben.throw()
	w.ana.reveal()
	second := w.pass(evening.RevealPatience)
	if second.Draw.Pledge == first || second.Draw.Closed || !strings.Contains(fmt.Sprint(second.Draw.Voided), "Ben’s phone") {
		t.Fatalf("the next draw is %+v", second.Draw)
	}
	w.ben.Refused("throw", object("hash", sum("again")), http.StatusConflict, "without this phone")
	w.phone().Join("Zed").Refused("throw", object("hash", sum("a new tab")), http.StatusConflict, "without this phone")
	w.ana.throw()
	result := w.ana.reveal()
	if roll := w.Snapshot().Past.Last.Roll; len(roll.Voided) != 1 || result.Dropped[0].Pledge != first || len(result.Films) != 2 {
		t.Errorf("the record has %+v, and the phones %+v", roll, result)
	}
}

func TestALaptopKilledInADrawLosesNoPickAndHidesNoRoll(t *testing.T) {
	steps := []func(*table){
		func(w *table) { w.host.Must("start", "") }, func(w *table) { w.ana.throw() }, func(w *table) { w.ben.throw() },
		func(w *table) { w.ana.reveal() }, func(w *table) { w.ben.reveal() },
	}
	for taken := 1; taken <= len(steps); taken++ {
		w := newTable(t)
		for _, step := range steps[:taken] {
			step(w)
		}
		pledge := w.host.State().Draw.Pledge
		w.config.Club = club.New(w.config.Club.Path(), thursday)
		w.restart(w.host, w.ana.Client)
		state := w.host.State()
		if state.Lineup() != "Ana=Alien Ben=Heat" {
			t.Errorf("after %d steps the lineup is %s", taken, state.Lineup())
		}
		if taken == len(steps) {
			w.host.Refused("start", "", http.StatusConflict, "has not been shown")
			if resumed := w.host.Must("resume", "").Draw; resumed.Pledge != pledge || len(resumed.Throws) != 2 {
				t.Errorf("the resumed contest has %+v", resumed)
			}
		} else if len(state.Dropped) != 1 || state.Dropped[0].Pledge != pledge {
			t.Errorf("after %d steps the phones are told of %+v", taken, state.Dropped)
		} else if next := w.host.Must("start", ""); !next.Drawing || len(next.Draw.Voided) != 1 {
			t.Errorf("after %d steps the next draw is %+v", taken, next.Draw)
		}
	}
}

func TestADrawThatIsCalledOffIsOnTheRecord(t *testing.T) {
	w := newTable(t)
	pledge := w.host.Must("start", "").Draw.Pledge
	w.ana.throw()
	w.host.Must("undo", "")
	if state := w.pass(evening.ThrowPatience); state.Phase != "lobby" || len(state.Films) != 2 || state.Dropped[0].Pledge != pledge {
		t.Errorf("the state is %+v", state)
	}
}

// BenchmarkDraw times the way from the last of 64 throws until the show has its contest. Each phone sends its nonce
// as soon as its stream has the closed list.
func BenchmarkDraw(b *testing.B) {
	l := newLaptop(b)
	host := l.remote()
	var phones []*thrower
	for i := range house.MaxPicks {
		phones = append(phones, l.thrower(fmt.Sprint("Guest ", i), fmt.Sprint("Feature ", i%16*111)))
	}
	var times []time.Duration
	for b.Loop() {
		host.Must("start", "")
		var revealing sync.WaitGroup
		var lastThrow time.Time
		for _, phone := range phones {
			events := phone.Listen()
			lastThrow = time.Now()
			phone.throw()
			revealing.Go(func() {
				defer events.Close()
				for data, open := events.Next(); open && !strings.Contains(data, `"closed":true`); data, open = events.Next() {
					continue
				}
				phone.Try("reveal", object("nonce", phone.nonce))
			})
		}
		for now := l.Snapshot(); now.Showing.Drawing; now = l.Snapshot() {
			<-now.Changed()
		}
		times = append(times, time.Since(lastThrow))
		revealing.Wait()
		if throwers := l.Running().Screening().Roll.Throwers; len(throwers) != len(phones) {
			b.Fatalf("%d threw", len(throwers))
		}
		host.Must("undo", "")
	}
	b.ReportMetric(slices.Max(times).Seconds()*1000, "worst-ms")
}

func newNonce() draw.Nonce { return draw.Nonce(draw.NewSecret()[:32]) }

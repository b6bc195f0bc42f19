package cup

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A table is a cup, and the draw that it is shown. The director's tests play the cup against a real evening.
type table struct {
	*Scene
	*scenetest.Bench
	latest *evening.Snapshot
}

func newTable(t *testing.T, picks []house.Pick) *table {
	films, err := house.Merge(picks)
	if err != nil {
		t.Fatal(err)
	}
	open := &evening.Draw{Pledge: "first"}
	for _, pick := range picks {
		open.Awaited = append(open.Awaited, pick.Person)
	}
	b := &table{Bench: scenetest.New(t)}
	b.latest = &evening.Snapshot{Phase: evening.Playing, Showing: evening.Showing{Drawing: true, Draw: open, Films: films}}
	for _, pick := range picks {
		b.latest.Rows = append(b.latest.Rows, evening.Row{DraftRow: history.DraftRow{Pick: pick}})
	}
	b.Scene = New(Props{Snapshot: func() *evening.Snapshot { return b.latest }, Stage: b.Props(contest.Contest{}), Play: b.Play})
	return b
}

// change publishes a new snapshot, and lets some seconds pass.
func (b *table) change(seconds float64, alter func(*evening.Showing)) {
	next := *b.latest
	next.Showing.Draw = new(*next.Showing.Draw)
	alter(&next.Showing)
	b.latest = &next
	b.Wait(b.Scene, seconds)
}

func throws(count int) func(*evening.Showing) {
	return func(s *evening.Showing) {
		for _, name := range s.Draw.Awaited[:count] {
			s.Draw.Throws = append(slices.Clip(s.Draw.Throws), draw.Throw{Name: name})
		}
		s.Draw.Awaited = s.Draw.Awaited[count:]
	}
}

func TestEveryNameIsShownAndTheTipIsShort(t *testing.T) {
	for _, people := range []int{1, 2, 6, 13, 40, 64} {
		b := newTable(t, scenetest.Picks(people))
		b.Wait(b.Scene, 2)
		b.change(0.5, throws(people/2))
		b.change(0.2, throws(people/4))
		b.Audit(fmt.Sprint("cup-", people), b.Scene)
		texts := b.Texts(b.Scene)
		for _, pick := range scenetest.Picks(people) {
			if !slices.Contains(texts, string(pick.Person)) {
				t.Errorf("%s is not among %q", pick.Person, texts)
			}
		}
		if !slices.Contains(texts, "8") {
			t.Errorf("after 2.7 of 10 seconds the screen has %q", texts)
		}

		b.change(0, func(s *evening.Showing) {
			throws(len(s.Draw.Awaited))(s)
			s.Drawing, s.Draw.Closed = false, true
		})
		ticks := 0
		for ; b.Outcome() != Tipped && ticks < ui.TicksPerSecond; ticks++ {
			if b.Tick(); ticks == 40 {
				b.Audit(fmt.Sprint("cup-tipping-", people), b.Scene)
			}
		}
		if ticks > 48 {
			t.Errorf("%d people: the last throw takes %d ticks to reach the entrance, want 0.8 s at most", people, ticks)
		}
		rattles := len(slices.DeleteFunc(slices.Clone(b.Heard), func(cue sound.Cue) bool { return cue != sound.Rattle }))
		if rattles != people || !slices.Contains(b.Heard, sound.Pour) {
			t.Errorf("%d throws made %d rattles among %v", people, rattles, b.Heard)
		}
	}
}

func TestANameRisesFromTheCupWhenItsDieLands(t *testing.T) {
	b := newTable(t, house.Demo())
	b.change(2, throws(2))
	b.change(0.6, throws(1))
	b.change(0.12, throws(1))
	b.Audit("cup-demo", b.Scene)
	if got, want := strings.Join(b.Texts(b.Scene), "|"), "Ana|Ben|Cy|Dee|Eli|Cy|8|Throw the dice!|Waiting for Eli."; !strings.HasPrefix(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAVoidDrawSaysWhoseItWasAndStartsTheClockAgain(t *testing.T) {
	b := newTable(t, scenetest.Picks(4))
	b.change(3, throws(3))
	if !b.Shows(b.Scene, "Waiting for Maximiliana Featherstonehaugh.") {
		t.Errorf("the screen has %q", b.Texts(b.Scene))
	}
	b.change(5, func(s *evening.Showing) { s.Draw.Closed, s.Draw.Awaited = true, nil })
	b.Audit("cup-closed", b.Scene)
	const void = "A draw is void: Cy’s phone did not finish its throw."
	b.change(0.3, func(s *evening.Showing) {
		again := []house.Pick{{Person: "Ana"}, {Person: "Ben"}}
		s.Draw = &evening.Draw{Pledge: "second", Voided: []string{void}}
		for _, pick := range again {
			s.Draw.Awaited, s.Draw.Only = append(s.Draw.Awaited, pick.Person), append(s.Draw.Only, pick.Person)
		}
	})
	b.Audit("cup-void", b.Scene)
	want := "Ana|Ben|10|Throw again!|" + void + "|Tap the die on your phone. 0 of 2 have thrown."
	if got := strings.Join(b.Texts(b.Scene), "|"); !strings.HasPrefix(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAStartKeyTooManyDoesNotCloseTheDraw(t *testing.T) {
	b := newTable(t, scenetest.Picks(2))
	for _, step := range []struct {
		wait float64
		key  ui.Action
		want Outcome
	}{{0.2, ui.Start, Nothing}, {1, ui.Confirm, Nothing}, {0, ui.Start, Close}, {0, ui.Back, CallOff}} {
		b.Wait(b.Scene, step.wait)
		if b.Press(b.Scene, step.key); b.Outcome() != step.want {
			t.Errorf("%+v gave another outcome", step)
		}
	}
}

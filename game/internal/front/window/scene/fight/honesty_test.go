package fight

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
)

// An impression is all that the room gets of one tick.
type impression struct {
	Frame   uint64
	Moments []stage.Moment
	Light   float64
	Music   sound.Theme
}

// watchUntilTheyPart shows a fight in which one turn has another roll, and the odds after it are other odds. It
// returns the impressions from a turn before that one until its die lands, and the first impression after.
func watchUntilTheyPart(t *testing.T, turn, roll int) (before []impression, after impression) {
	s := show(t, withPrints(t), fightOf(t, 3, 1)).withOdds(t)
	for hit := turn + 1; hit < len(s.odds); hit++ {
		s.odds[hit] = []float64{float64(roll) / 20, 1 - float64(roll)/20, 0}
	}
	step, steps := s.step, 0
	s.step = func() (arena.Turn, bool) {
		next, ok := step()
		if steps == turn {
			next.Roll, next.Left = roll, max(s.fighters[next.Target].hp-roll, 0)
		}
		steps++
		return next, ok
	}
	canvas := newCanvas()
	s.until(func() bool { return steps == turn })
	for {
		s.Tick()
		now := impression{canvas.Fingerprint(screen, s.Draw), s.told, s.Light(), s.Music()}
		s.told = nil
		if steps > turn && s.in(landed) {
			return before, now
		}
		before = append(before, now)
	}
}

func TestTwoFightsThatBeginAlikeAreTheSameUntilADiePartsThem(t *testing.T) {
	s := show(t, withPrints(t), fightOf(t, 3, 1))
	for _, kind := range []struct {
		name string
		is   func() bool
	}{
		{"an early turn", func() bool { return s.hits == 2 }},
		{"a roll that could kill", func() bool { return s.stakes.needs > 1 }},
		{"a match point", func() bool { return s.stakes.needs > 1 && s.stakes.matchPoint }},
	} {
		s.until(func() bool { return s.in(aiming) && kind.is() })
		low, lowAfter := watchUntilTheyPart(t, s.hits, 1)
		high, highAfter := watchUntilTheyPart(t, s.hits, arena.Sides)
		if diff := cmp.Diff(low, high); diff != "" {
			t.Errorf("%s: a 1 and a 20 differ before the die lands: %s", kind.name, diff)
		}
		if lowAfter.Frame == highAfter.Frame {
			t.Errorf("%s: a 1 and a 20 look the same once the die has landed", kind.name)
		}
		if testing.Short() {
			break
		}
	}
}

func TestAShowIsTheSameHoweverOftenItIsDrawn(t *testing.T) {
	canvas := newCanvas()
	watch := func(drawEvery int) (uint64, []stage.Moment) {
		s := show(t, withPrints(t), fightOf(t, 3, 5))
		for tick := 1; !s.Done(); tick++ {
			s.Tick()
			if tick%drawEvery == 0 {
				canvas.Rehearse(screen, s.Draw)
			}
		}
		return canvas.Fingerprint(screen, s.Draw), s.told
	}
	often, toldOften := watch(5)
	seldom, toldSeldom := watch(1000)
	if often != seldom || !slices.Equal(toldOften, toldSeldom) {
		t.Error("drawing changed the show")
	}
}

func TestTheVerdictComesOnceAndNoLaterThanTheLastDie(t *testing.T) {
	bench, early := scenetest.New(t), 0
	for seed := range scenetest.Size[engine.Seed](60, 20) {
		s := show(t, bench, fightOf(t, 3, seed))
		s.until(func() bool { return s.final })
		winner, _ := s.props.Contest.Winner()
		verdicts := s.news(stage.Verdict)
		if len(verdicts) != 1 || verdicts[0].Film != winner {
			t.Fatalf("seed %d: film %d wins, and by its last die the verdicts are %+v", seed, winner, verdicts)
		}
		if verdicts[0].Steps < s.hits {
			early++
		}
		s.until(s.Done)
		at := slices.Index(s.told, verdicts[0])
		for i, m := range s.told {
			if m.Decided != (i >= at) {
				t.Fatalf("seed %d: moment %d is %+v, and the verdict is moment %d", seed, i, m, at)
			}
		}
	}
	if early == 0 {
		t.Error("no fight was certain before its last roll")
	}
}

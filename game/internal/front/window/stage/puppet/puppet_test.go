package puppet

import (
	"math"
	"slices"
	"testing"

	"supersimbros/engine/arena"
)

var stagesOwn = []*Act{Eagle, Lightning, Tumbleweed, Grave, Frost, Abduction, Shark, Lava}

func attacks() (acts []*Act) {
	for _, attack := range slices.Concat(Attacks, Specials) {
		acts = append(acts, &attack.Act, attack.Reaction)
	}
	return acts
}

func TestEveryTrackRunsForward(t *testing.T) {
	others := []*Act{Bow, WindUp, Brace, Relief, Cheer, Run}
	for _, act := range slices.Concat(attacks(), Knockouts, stagesOwn, Entrances, Dances, Gags, others) {
		tracks := []track{act.keys}
		for _, p := range act.props {
			tracks = append(tracks, p.keys)
		}
		for _, keys := range tracks {
			for i := 1; i < len(keys); i++ {
				if keys[i].at <= keys[i-1].at {
					t.Errorf("%q: a key at %v follows one at %v", act.Name, keys[i].at, keys[i-1].at)
				}
			}
		}
	}
}

// upright takes the whole turns out of a stance, since they cannot be seen.
func upright(s Stance) Stance {
	s.Turn, s.Twirl = math.Remainder(s.Turn, 1), math.Remainder(s.Twirl, 1)
	return s
}

func TestActsEndWhereTheNextCanBegin(t *testing.T) {
	for _, act := range slices.Concat(attacks(), Entrances, Gags) {
		if end, _ := act.keys.at(act.Length()); upright(end) != (Stance{}) {
			t.Errorf("%q ends off guard: %+v", act.Name, end)
		}
	}
	for _, act := range append(slices.Clone(Dances), Cheer, Run) {
		start, _ := act.keys.at(0)
		if end, _ := act.keys.at(act.Length()); upright(end) != upright(start) {
			t.Errorf("%q jumps when it repeats", act.Name)
		}
	}
	for _, act := range slices.Concat(Knockouts, stagesOwn, []*Act{Bow}) {
		if end, _ := act.keys.at(act.Length()); end.Fade < 1 || act.SoundAt <= 0 || act.SoundAt >= act.Length() {
			t.Errorf("%q ends in sight, or makes no sound", act.Name)
		}
	}
}

func TestEveryRollHasAChoiceOfMovesAndASoberOne(t *testing.T) {
	for roll := 1; roll < arena.Sides; roll++ {
		suited := slices.DeleteFunc(slices.Clone(Attacks), func(a Attack) bool { return roll < a.Least || roll > a.Most })
		if len(suited) < 3 || !slices.ContainsFunc(suited, func(a Attack) bool { return a.Sober }) {
			t.Errorf("a %d has %d moves, or no sober one", roll, len(suited))
		}
	}
	for _, attack := range slices.Concat(Attacks, Specials) {
		if attack.Length() != Recovered {
			t.Errorf("%q ends at %v", attack.Name, attack.Length())
		}
	}
}

func TestASpecialSuitsTheGenre(t *testing.T) {
	for want, genres := range map[string][]string{"Ray gun": {"Drama", "Science Fiction", "Horror"}, "High noon": {"Western"}} {
		if got := Special(genres, false, 1, 0).Name; got != want {
			t.Errorf("%q get %q, want %q", genres, got, want)
		}
	}
	if got := Special([]string{"Comedy", "War"}, true, 1, 1); !got.Sober {
		t.Errorf("a sober film gets %q", got.Name)
	}
	for grain := range uint64(20) {
		if got := Special([]string{"Drama"}, false, grain, 0); !got.Mild {
			t.Errorf("a drama gets %q", got.Name)
		}
	}
}

func TestASecondTwentyGetsAnotherSpecialIfOneSuits(t *testing.T) {
	for _, genres := range [][]string{nil, {"Science Fiction", "Horror"}} {
		if first := Special(genres, false, 1, 0); first == Special(genres, false, 1, 1) {
			t.Errorf("%q get %q twice", genres, first.Name)
		}
	}
	if got := Special([]string{"Western"}, false, 1, 1).Name; got != "High noon" {
		t.Errorf("a western's second is %q", got)
	}
}

func TestPaperTearsItsOwnWayAndSparesTheTitle(t *testing.T) {
	seen := map[edges]bool{}
	for grain := range uint64(20) {
		b := body{Puppet: Puppet{Grain: grain, Wear: 1}}
		torn := b.torn()
		seen[torn] = true
		if i := slices.IndexFunc(torn[rows*2/3:], func(row [2]float64) bool { return row != [2]float64{0, 1} }); i >= 0 {
			t.Errorf("grain %d tears the title", grain)
		}
	}
	if len(seen) < 20 {
		t.Errorf("20 posters tear in only %d ways", len(seen))
	}
}

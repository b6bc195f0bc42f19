package nim

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// duet is a game of two people, in which Ana moves first.
func duet(t *testing.T, pile int64, party bool, moves ...nim.Take) contest.Contest {
	for seed := engine.Seed(0); ; seed++ {
		c := game(t, 2, 2, contest.Options{Piles: []int64{pile}, Party: party}, seed)
		if g, _ := c.Nim(); g.Entrant(0) == 0 {
			c.Moves = moves
			return c
		}
	}
}

func TestNotesSayHowEachPersonPlayed(t *testing.T) {
	for name, test := range map[string]struct {
		contest contest.Contest
		want    []string
	}{
		"a slip": {duet(t, 4, false, 2, 2), []string{
			"Ana let 1st place slip on their 1st move: in round 1, with 4 left, taking 1 was better.",
			"Ben played perfectly and came 1st.",
		}},
		"a slip handed back": {duet(t, 4, false, 2, 1, 1), []string{
			"Ana came 1st: not perfect play, but no slip cost a place in the end.",
			"Ben let 1st place slip on their 1st move: in round 1, with 2 left, taking 2 was better.",
		}},
		"no move": {duet(t, 1, false, 1), []string{
			"Ana played perfectly and came 1st.", "Ben came 2nd without a move to make.",
		}},
		"empty piles under party rules": {duet(t, 0, true), []string{
			"Ana came 2nd without a move to make.", "Ben came 1st without a move to make.",
			"Coins, with 10 for first place: Ben 10, Ana 0.",
		}},
		"unfinished":     {duet(t, 4, false, 2), nil},
		"computers only": {game(t, 5, 0, contest.Options{}, 1), nil},
	} {
		if got := Notes(test.contest); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestNotesStayShortWithLongNamesAndACrowd(t *testing.T) {
	for _, party := range []bool{false, true} {
		c := game(t, 64, 64, contest.Options{Party: party}, 1)
		for i := range c.Entrants {
			c.Entrants[i].Backer = identity.Name(strings.Repeat("é", identity.MaxName))
		}
		for table, _ := c.Table(); !table.Game().Over(); c.Moves = append(c.Moves, nim.One) {
			if _, err := table.Play(nim.One); err != nil {
				t.Fatal(err)
			}
		}
		notes := Notes(c)
		if len(notes) < 64 {
			t.Fatalf("party %t: %d notes for 64 people", party, len(notes))
		}
		for _, note := range notes {
			if utf8.RuneCountInString(note) > longestNote {
				t.Errorf("%q is too long", note)
			}
		}
	}
}

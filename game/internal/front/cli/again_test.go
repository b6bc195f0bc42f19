package cli

import (
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestTheReplayCommandIsSafeToType(t *testing.T) {
	command := func(title string) string {
		films := house.Lineup{
			{Film: identity.Film{Title: "Heat", Year: 1995}, Backers: []identity.Name{"Ana"}, Picks: 1},
			{Film: identity.Film{Title: title}, Picks: 1},
		}
		setup := contest.Setup{Mode: contest.Nim, Piles: []int64{4}}
		return replayCommand(club.Screening{Contest: contest.Contest{Seed: 7, Films: films, Setup: setup}}, 100)
	}
	for title, want := range map[string]string{
		"E=mc2":   `supersimbros --seed 7 --mode nim --piles 4 "Ana=Heat (1995)" "=E=mc2"`,
		"$(9.99)": "supersimbros --seed 7 --mode nim --piles 4\nfollowed by the same picks, in the order above",
	} {
		if got := command(title); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

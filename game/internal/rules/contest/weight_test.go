package contest_test

import (
	"fmt"
	"math"
	"testing"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func weighed() house.Lineup {
	return house.Lineup{
		{Film: identity.Film{Title: "Heat"}, Backers: []identity.Name{"Ana", "Ben"}, Picks: 3, Boosts: []house.Boost{{Backer: 1, Drought: 4, Extra: 1}}},
		{Film: identity.Film{Title: "Up"}, Backers: []identity.Name{"Cy"}, Picks: 1},
		{Film: identity.Film{Title: "Ran"}, Backers: []identity.Name{"Dee"}, Picks: 1, Boosts: []house.Boost{{Drought: 8, Extra: 2}}},
	}
}

func TestWeightedFilmsWinTheirSharesInEveryMode(t *testing.T) {
	for _, options := range []contest.Options{{}, {Duplicate: true}, {Mode: contest.Race}, {Mode: contest.Nim}, {Mode: contest.Nim, Party: true}} {
		games := int64(20_000)
		if options.Mode == contest.Race || options.Party {
			games = 2000
		}
		c, err := contest.New(t.Context(), weighed(), options, 1)
		if err != nil {
			t.Fatal(err)
		}
		wins, err := c.Batch(t.Context(), games, nil)
		if err != nil || c.Validate() != nil || c.CheckShares(t.Context()) != nil {
			t.Fatal(err, c.Validate(), c.CheckShares(t.Context()))
		}
		for film, share := range []float64{4.0 / 8, 1.0 / 8, 3.0 / 8} {
			if rate := float64(wins[film]) / float64(games); math.Abs(rate-share) > 4*math.Sqrt(share*(1-share)/float64(games)) {
				t.Errorf("%+v: film %d wins %.4f, want %.4f", options, film, rate, share)
			}
		}
	}
}

func TestAPersonPlaysTheirExtraSeatsToo(t *testing.T) {
	c, err := contest.New(t.Context(), weighed(), contest.Options{Mode: contest.Nim, Humans: []identity.Name{"ben"}}, 1)
	var seats []string
	for _, entrant := range c.Entrants {
		seats = append(seats, fmt.Sprint(entrant.Film, entrant.Backer, map[bool]string{true: "*"}[entrant.Human]))
	}
	if err != nil || fmt.Sprint(seats) != "[0Ana 0Ben* 0 0Ben* 1Cy 2Dee 2Dee 2Dee]" {
		t.Error(seats, err)
	}
}

// With six films HP is an estimate, and the check finds it again with the films in another order.
func TestEstimatedHPPassesItsCheckUnlessItIsRaised(t *testing.T) {
	if testing.Short() {
		t.Skip("it calibrates twice")
	}
	films := weighed()
	for _, title := range []string{"Elf", "Big", "Her"} {
		films = append(films, house.Entry{Film: identity.Film{Title: title}, Picks: 1})
	}
	c, err := contest.New(t.Context(), films, contest.Options{}, 1)
	if err != nil || c.Leeway == 0 || c.CheckShares(t.Context()) != nil {
		t.Fatal(err, c.Leeway, c.CheckShares(t.Context()))
	}
	c.Entrants[2].HP += 20
	if c.CheckShares(t.Context()) == nil {
		t.Error("0.2 HP more passes")
	}
}

package wording

import (
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestWords(t *testing.T) {
	dunes := house.Lineup{{Film: identity.Film{Title: "Dune", Year: 1984}}, {Film: identity.Film{Title: "Dune", Year: 2021}}}
	for _, c := range [][2]string{
		{Percent(0.004), "<1%"}, {Percent(0.996), ">99%"}, {Percent(1), "100%"}, {Percent(0.574), "57%"},
		{Runtime(130), "2 h 10 min"}, {Runtime(120), "2 h"}, {Runtime(45), "45 min"},
		{Backers(house.Entry{Backers: []identity.Name{"Ana"}, Picks: 3}), "Ana + 2 more"},
		{Backers(house.Entry{Picks: 2}), "2 picks"},
		{Title(dunes, 1), "Dune (2021)"}, {Title(dunes[:1], 0), "Dune"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

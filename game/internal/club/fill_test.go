package club

import (
	"bytes"
	"testing"

	"supersimbros/game/internal/rules/identity"
)

var heatOf1995 = identity.Film{Title: "HEAT", Year: 1995, TMDB: 949, IMDb: "tt0113277"}

func TestLateIDsReachTheRecordAndChangeNothingElse(t *testing.T) {
	g := newGroup(t)
	show := g.start(g.request("Ana=Heat", "Ben=Dune (1984)", "Cy=Dune (2021)"))
	g.must(g.FillIDs(show.ID, identity.Film{Title: "Dune", TMDB: 841}, identity.Film{Title: "Ran", TMDB: 11645}, heatOf1995))
	past := g.snapshot()
	films := past.Unshown.Films
	if want := (identity.Film{Title: "Heat", Year: 1995, TMDB: 949, IMDb: "tt0113277"}); films[0].Film != want || films[1].TMDB+films[2].TMDB != 0 {
		t.Errorf("the films are %+v", films)
	}
	if again, err := g.Replay(show.ID); err != nil || winnerOf(again.Contest) != winnerOf(show.Contest) {
		t.Errorf("replayed as %+v, %v", again, err)
	}
	g.must(g.Correct(show.ID, 0, g.film("Heat")))
	before := g.stored()
	g.must(g.FillIDs(show.ID, heatOf1995))
	if !bytes.Equal(before, g.stored()) {
		t.Error("the catalogue overruled a correction")
	}
}

func TestLateIDsMakeNoConflict(t *testing.T) {
	for want, meanwhile := range map[string]func(*group) error{
		"Heat (1995) [Ana]": func(g *group) error { return g.FillIDs(1, identity.Film{Title: "Heat", Original: "Hitze"}) },
		"Heat (1986) [Ana]": func(g *group) error { return g.Correct(1, 0, g.film("Heat (1986)")) },
		"Up [Ana]":          func(g *group) error { return g.Correct(1, 0, g.film("Up")) },
	} {
		home := newGroup(t)
		home.play("Ana=Heat")
		old, away := home.exported(ClubFile), home.twin()
		home.must(home.FillIDs(1, heatOf1995))
		away.must(meanwhile(away))
		home.swap(away)
		home.reads(want)
		home.noConflict()
		if merged := home.take(old); !merged.Nothing() {
			t.Errorf("the old file brought %q", merged.Changes)
		}
	}
}

package club

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func TestImportingTwiceAddsNothing(t *testing.T) {
	g := newGroup(t)
	g.enter("Heat")
	list := []string{"Heat (1995)", "Dune (1984)", "Dune (2021)", "dune", "Up", "Up (2009) imdb.com/title/tt1049413"}
	if got := g.importing(list...); got != (Imported{Added: 3, AlreadyWatched: 3}) {
		t.Errorf("first: %+v", got)
	}
	before, _ := os.ReadFile(g.store.Path)
	if got := g.importing(list...); got != (Imported{AlreadyWatched: 6}) {
		t.Errorf("second: %+v", got)
	}
	if after, err := os.ReadFile(g.store.Path); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the file changed: %v", err)
	}
	if got := fmt.Sprint(g.snapshot().Rules.Watched()); got != "[Heat Dune (1984) Dune (2021) Up]" {
		t.Errorf("watched: %s", got)
	}
	g.expect(map[string]house.Rule{"imdb.com/title/tt1049413": house.NoRepeats, "Dune (2000)": 0})
}

func TestAnImportOutlivesAnUndoneNight(t *testing.T) {
	g := newGroup(t)
	entered := g.enter("Heat (1995)")
	g.importing("Heat (1995)")
	g.must(g.Undo(entered.ID))
	g.expect(map[string]house.Rule{"Heat": house.NoRepeats})
}

func TestEnteringANightAgainOnlyAddsBackers(t *testing.T) {
	g := newGroup(t)
	first := g.enter("Ana=Heat")
	if again := g.enter("ana=Heat", "Ben=heat"); again.ID != first.ID || fmt.Sprint(again.SitOut) != "[Ana Ben]" {
		t.Errorf("entered again as %+v", again)
	}
	_, err := g.Enter(0, g.lineup("Up", "Alien"))
	wantError[*invalid.Error](t, err, "one film")
}

func TestABareTitleBlocksRemakesUntilIdentified(t *testing.T) {
	for name, say := range map[string]func(*group) error{
		"identify": func(g *group) error { return g.Identify(g.film("Dune"), g.film("Dune (1984)")) },
		"correct":  func(g *group) error { return g.Correct(1, 0, g.film("Dune (1984)")) },
		"answer": func(g *group) error {
			doubt := g.snapshot().Rules.RepeatDoubts(g.film("Dune (1984)"))[0]
			return g.Remember(house.Answer{Doubt: doubt, Same: true})
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGroup(t)
			g.play("Dune")
			g.expect(map[string]house.Rule{"Dune (1984)": house.NoRepeats, "Dune (2021)": house.NoRepeats})
			g.must(say(g))
			g.expect(map[string]house.Rule{"Dune (1984)": house.NoRepeats, "Dune (2021)": 0})
		})
	}
}

func TestCorrectingToAnotherFilmDropsTheOldID(t *testing.T) {
	g := newGroup(t)
	show, _ := g.play("tmdb.org/movie/949-heat")
	g.must(g.Correct(show.ID, 0, g.film("HEAT (1995)")))
	g.expect(map[string]house.Rule{"tmdb.org/movie/949": house.NoRepeats})
	g.must(g.Correct(show.ID, 0, g.film("Up")))
	g.expect(map[string]house.Rule{"tmdb.org/movie/949": 0, "Up": house.NoRepeats})
	wantError[*invalid.Error](t, g.Correct(show.ID, 1, g.film("Up")), "no film 2")
}

func TestAYearCanBeTakenAway(t *testing.T) {
	for name, correct := range map[string]func(*group) error{
		"correct":  func(g *group) error { return g.Correct(1, 0, g.film("Dune")) },
		"identify": func(g *group) error { return g.Identify(g.film("Dune (1984)"), g.film("Dune")) },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGroup(t)
			g.play("Dune (1984) tmdb.org/movie/841")
			g.must(correct(g))
			if film := g.snapshot().Contests[0].Films[0].Film; film != g.film("Dune") {
				t.Errorf("the film is %#v", film)
			}
			g.expect(map[string]house.Rule{"Dune (2021) tmdb.org/movie/438631": house.NoRepeats})
		})
	}
}

func TestAStruckFilmIsFreeButItsBackerIsNot(t *testing.T) {
	g := newGroup(t)
	g.play("Ana=Dune (1984)")
	g.importing("Dune (1984)", "Dune (2021)")
	g.nextWeek()
	g.must(g.Strike(g.film("Dune (1984)")))
	g.expect(map[string]house.Rule{"Dune (1984)": 0, "Dune (2021)": house.NoRepeats, "Ana=Up": house.WinnersSitOut})
	wantError[*invalid.Error](t, g.Strike(g.film("Up")), "not among the watched")
}

func TestRenamingMergingAndRetiring(t *testing.T) {
	g := newGroup(t)
	g.play("Ben=Heat", "Cy=Heat")
	g.play("Benjamin=Up")
	g.nextWeek()
	wantError[*invalid.Error](t, g.Rename("Benjamin", "ben"), "merge them")
	wantError[*invalid.Error](t, g.Rename("Ben", " "), "empty")
	wantError[*invalid.Error](t, g.Rename("Zed", "Zoe"), "Nobody called Zed")
	wantError[*invalid.Error](t, g.MergePeople("Cy", "Ben"), "two people")
	g.must(g.MergePeople("Benjamin", "Ben"))
	g.must(g.Retire("cy", true))
	g.must(g.Rename("Cy", "Cyrus"))
	g.expect(map[string]house.Rule{"Ben=Alien": house.WinnersSitOut, "Benjamin=Alien": 0})
	want := []Person{{Name: "Ben", Contests: 2, Wins: 2, Expected: 2, LastSeen: 20261210}}
	if diff := cmp.Diff(want, g.snapshot().Regulars()); diff != "" {
		t.Error(diff)
	}
	if show, err := g.Replay(1); err != nil || show.Contest.Entrants[1].Backer != "Cyrus" {
		t.Errorf("replayed as %+v, %v", show, err)
	}
	g.play("Cyrus=Alien")
	if regulars := g.snapshot().Regulars(); len(regulars) != 2 {
		t.Errorf("picking did not end the retirement: %v", regulars)
	}
}

func TestALaterAnswerReplacesAnEarlier(t *testing.T) {
	g := newGroup(t)
	g.play("Ben=Heat")
	g.nextWeek()
	doubt := house.Doubt{Name: "Benjamin", KnownName: "Ben"}
	g.must(g.Remember(house.Answer{Doubt: doubt, Same: true}))
	g.must(g.Rename("Ben", "Benny"))
	g.expect(map[string]house.Rule{"Benjamin=Up": house.WinnersSitOut})
	doubt.KnownName = "Benny"
	g.must(g.Remember(house.Answer{Doubt: doubt}))
	g.expect(map[string]house.Rule{"Benjamin=Up": 0})
}

func TestTheDraftComesBackAsItWasSaved(t *testing.T) {
	g := newGroup(t)
	ana, ben := house.Pick{Person: "Ana", Film: g.film("Heat (1995)")}, house.Pick{Person: "Ben"}
	up := g.film("Up")
	draft := history.Draft{Night: g.Tonight(), Rows: []history.DraftRow{{
		Pick: ana, AsTyped: true, Since: g.Tonight(), Order: 2, Change: up, Next: up, Own: history.Own{Film: true, Next: true},
		Doubts:  []history.DraftDoubt{{Film: up, Known: ana.Film, Denied: true}},
		Waivers: []history.Waiver{{Rule: house.NoRepeats, Film: ana.Film, Wins: 1}},
		Request: history.Request{ID: 3, Kind: history.ToPick, Film: up, Rules: []house.Rule{house.TooLong}, Status: history.Waiting},
	}, {Pick: ben, Absent: true}}, Room: history.DraftRoom{Code: "K7QM2X", Guests: []history.DraftGuest{{Phone: "a", Person: "Ana"}}}}
	g.must(g.UpdateDraft(func(history.Draft) history.Draft { return draft }))
	g.nextWeek()
	if diff := cmp.Diff(draft, g.Draft()); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkImport(b *testing.B) {
	for _, kind := range []string{"distinct", "namesakes"} {
		for _, rows := range []int{10000, 100000} {
			films := make([]identity.Film, rows)
			for i := range films {
				films[i] = identity.Film{Title: "Home", Year: 1990 + i%30, TMDB: identity.TMDBID(i + 1)}
				if kind == "distinct" {
					films[i].Title = fmt.Sprint("The Film ", i)
				}
			}
			b.Run(fmt.Sprint(kind, "/", rows), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if counts, err := newGroup(b).Import(films); err != nil || counts.Added != rows {
						b.Fatal(counts, err)
					}
				}
			})
		}
	}
}

package house_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

const thursday house.Date = 20261217

func TestRefusalsNameTheCauseTheNightAndTheWayOut(t *testing.T) {
	rules := house.Past{
		Results: []house.Result{
			{Night: 20250305, Winner: mustFilm(t, "Amélie"), SitOut: []identity.Name{"Ben"}},
			{Night: 20261210, Winner: mustFilm(t, "Heat (1995)"), SitOut: []identity.Name{"Ana"}},
			{Night: thursday, Winner: mustFilm(t, "Up"), SitOut: []identity.Name{"Cy"}, Undone: true},
		},
		Listed: []identity.Film{mustFilm(t, "Dune (1984)"), mustFilm(t, "Suspiria"), mustFilm(t, "Amélie (2001)")},
	}.RulesOn(thursday)
	for pick, want := range map[string][2]string{
		"Ben=Dune (2021)": {},
		"Cy=Alien":        {},
		"ana=Alien": {"sits out: won with Heat, 10 Dec",
			"Ana sits out tonight: Heat won on 10 December."},
		"amelie": {"watched on 5 March 2025",
			"amelie cannot be put up: Amélie was watched on 5 March 2025."},
		"Heat (1995)": {"watched on 10 December", "Heat (1995) was watched on 10 December."},
		"up": {"won tonight, and was undone",
			"Up won earlier tonight, and that contest was undone."},
		"Dune": {"already watched", "Dune cannot be put up: Dune (1984) is on the list of watched films."},
		"Suspiria (2018)": {"already watched", "Suspiria (2018) cannot be put up: Suspiria is on the list of watched " +
			"films."},
	} {
		lineup, _ := house.Merge(mustPicks(t, pick))
		var got [2]string
		if refusal, refused := errors.AsType[*house.Refusal](rules.Check(lineup)); refused {
			got = [2]string{refusal.Reason(), refusal.Error()}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", pick, got, want)
		}
	}
}

func TestTheShelfFindsWhatASearchOfEveryFilmWould(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		var shelf house.Shelf
		var all []identity.Film
		for range 12 {
			film := randomFilm(random)
			seen, found := shelf.Find(film)
			if found != slices.ContainsFunc(all, film.Is) || found && !seen.Is(film) {
				t.Fatalf("looking for %#v in %#v gave %#v", film, all, seen)
			}
			shelf.Add(house.Viewing{Film: film})
			all = append(all, film)
		}
	}
}

func doubtsAbout(rules house.Rules, pick house.Pick) []house.Doubt {
	return append(rules.NameDoubts(pick.Person), rules.RepeatDoubts(pick.Film)...)
}

func TestDoubts(t *testing.T) {
	past := house.Past{People: []identity.Name{"Ben", "José", "Dee", "Cy"}}
	for _, title := range []string{"Dune", "Alien", "Rocky II", "Toy Story 2", "Heat", "Inception (2010)", "Parasite (2019)"} {
		past.Listed = append(past.Listed, mustFilm(t, title))
	}
	for text, want := range map[string]string{
		"Parasit":     "Is Parasit the same film as Parasite (2019)?",
		"Inecption":   "Is Inecption the same film as Inception (2010)?",
		"Benjamin=Up": "Is Benjamin the same person as Ben?",
		"Jose=Up":     "Is Jose the same person as José?",
		"Dune (2021)": "Is Dune (2021) the Dune that you have watched?",

		"parasite": "", "Parasit (1982)": "", "Dune": "", "Aliens": "", "Rocky III": "", "Toy Story 3": "", "Heart": "",
		"ben=Up": "", "Ty=Up": "",
	} {
		var questions []string
		for _, doubt := range doubtsAbout(past.RulesOn(thursday), mustPicks(t, text)[0]) {
			questions = append(questions, doubt.Question())
		}
		if got := strings.Join(questions, ""); got != want {
			t.Errorf("%s: asked %q, want %q", text, got, want)
		}
	}
}

func TestAnswersAreAskedOnceAndBindTheRules(t *testing.T) {
	for _, test := range []struct {
		pick    string
		same    bool
		refused bool
	}{
		{"Benjamin=Up", true, true}, {"Benjamin=Up", false, false},
		{"Parasit", true, true}, {"Parasit", false, false},
		{"Dune (2021)", true, true}, {"Dune (2021)", false, false},
	} {
		past := house.Past{
			Results: []house.Result{{Night: 20261210, Winner: mustFilm(t, "Parasite"), SitOut: []identity.Name{"Ben"}}},
			Listed:  []identity.Film{{Title: "Dune"}}, People: []identity.Name{"Ben"},
		}
		picks := mustPicks(t, test.pick)
		doubt := doubtsAbout(past.RulesOn(thursday), picks[0])[0]
		past.Answers = []house.Answer{{Doubt: doubt, Same: test.same}}
		rules := past.RulesOn(thursday)
		for _, again := range doubtsAbout(rules, picks[0]) {
			t.Errorf("%v: asked again: %s", test, again.Question())
		}
		if lineup, _ := house.Merge(picks); len(rules.Check(lineup)) > 0 != test.refused {
			t.Errorf("%v: refusals %v", test, rules.Check(lineup))
		}
		if settled := rules.Settled(picks[0]); test.same && settled != doubt.Resolve(picks[0]) {
			t.Errorf("%v: settled as %v", test, settled)
		}
		if rules.CheckFilm(mustFilm(t, "Dune (1984)")) == nil {
			t.Errorf("%v: the answer also freed the other Dune", test)
		}
	}
}

func BenchmarkRules(b *testing.B) {
	for _, watched := range []int{2000, 200000} {
		var past house.Past
		for i := range watched {
			past.Listed = append(past.Listed, identity.Film{Title: fmt.Sprintf("The Film %x", i*7919), Year: 1950 + i%70})
		}
		rules, pick := past.RulesOn(thursday), house.Pick{Film: identity.Film{Title: "The Film Noirs"}}
		b.Run(fmt.Sprint("check/", watched), func(b *testing.B) {
			for b.Loop() {
				_ = rules.CheckFilm(pick.Film)
			}
		})
		b.Run(fmt.Sprint("doubt/", watched), func(b *testing.B) {
			for b.Loop() {
				rules.RepeatDoubts(pick.Film)
			}
		})
	}
}

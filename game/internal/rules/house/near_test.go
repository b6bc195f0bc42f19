package house_test

import (
	"os"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func asks(typed, watched identity.Film) bool {
	rules := house.Past{Listed: []identity.Film{watched}}.RulesOn(thursday)
	return rules.CheckFilm(typed) == nil && len(rules.RepeatDoubts(typed)) > 0
}

func TestAWatchedFilmIsKnownAsPeopleTypeIt(t *testing.T) {
	for typed, watched := range map[string]string{
		"Alien 1979": "Alien", "Godfather 2": "The Godfather Part II", "12 Monkeys": "Twelve Monkeys",
		"Fury Road": "Mad Max: Fury Road", "Everything Everywhere": "Everything Everywhere All at Once", "Seven": "Se7en",
		"Star Wars": "Star Wars: Episode IV - A New Hope", "BTTF": "Back to the Future", "gotg": "Guardians of the Galaxy",
		"TDK": "The Dark Knight", "Azkaban": "Harry Potter and the Prisoner of Azkaban", "Tenenbaums": "The Royal Tenenbaums",
		"Knives Out 2": "Knives Out: Glass Onion", "Tron 2": "Tron: Legacy", "Jaws": "Tiburón / Jaws",
	} {
		for _, year := range []int{0, 1979} {
			if !asks(identity.Film{Title: typed}, identity.Film{Title: watched, Year: year}) {
				t.Errorf("%s got past %s (%d)", typed, watched, year)
			}
		}
		if !house.Alike(identity.AsTyped(identity.Film{Title: watched}), identity.AsTyped(identity.Film{Title: typed})) {
			t.Errorf("%s and %s are both put up, unasked", typed, watched)
		}
	}
}

func TestAYearOffByOneIsAskedAbout(t *testing.T) {
	heat := identity.Film{Title: "Heat", Year: 1995, TMDB: 949}
	for typed, want := range map[identity.Film]bool{
		{Title: "Heat", Year: 1996}: true, {Title: "heat", Year: 1994}: true, {Title: "Heat 1996"}: true,
		{Title: "Heat", Year: 1997}: false, {Title: "Heat", Year: 1996, TMDB: 1}: false,
	} {
		if asks(typed, heat) != want {
			t.Errorf("%#v: want %v", typed, want)
		}
	}
}

func TestASequelIsNoNearMatch(t *testing.T) {
	for _, pair := range [][2]string{
		{"Rocky III", "Rocky II"}, {"Rocky 3", "Rocky II"}, {"Rocky II", "Rocky"}, {"Blade Runner 2049", "Blade Runner"},
		{"Alien: Romulus", "Alien"}, {"Dune: Part Two", "Dune"}, {"Wonder Woman 1984", "Wonder Woman"},
		{"The Dark Knight Rises", "The Dark Knight"}, {"Alien 1992", "Alien (1979)"},
		{"Star Wars", "Star Wars: Episode V - The Empire Strikes Back"}, {"Mad Max", "Mad Max: Fury Road"},
	} {
		if a, b := mustFilm(t, pair[0]), mustFilm(t, pair[1]); asks(a, b) || asks(b, a) {
			t.Errorf("%s is near %s", a, b)
		}
	}
}

func TestAnAnsweredNearRepeatIsNotRaisedAgain(t *testing.T) {
	typed, watched := identity.Film{Title: "Seven"}, identity.Film{Title: "Se7en", Year: 1995}
	for _, same := range []bool{true, false} {
		rules := house.Past{Listed: []identity.Film{watched}, Answers: []house.Answer{{house.Doubt{Film: typed, KnownFilm: watched}, same}}}.RulesOn(thursday)
		if near := len(rules.RepeatDoubts(typed)) > 0; near || (rules.CheckFilm(typed) != nil) != same {
			t.Errorf("after the answer %v: near %v, refusal %v", same, near, rules.CheckFilm(typed))
		}
	}
}

// TestNearMatchErrors measures both kinds of error, which -v lists. Its limits are the figures in docs/lists.md.
func TestNearMatchErrors(t *testing.T) {
	const mostMissed, mostNeedless = 6, 9
	data, err := os.ReadFile("testdata/titles.txt")
	if err != nil {
		t.Fatal(err)
	}
	var past house.Past
	var namings [][]string
	for line := range strings.Lines(string(data)) {
		if names := strings.Split(strings.TrimSpace(line), " | "); !strings.HasPrefix(line, "#") {
			past.Listed, namings = append(past.Listed, mustFilm(t, names[0])), append(namings, names[1:])
		}
	}
	typings, missed, needless := 0, 0, 0
	shelf := past.Shelf()
	for i, film := range past.Listed {
		for _, typed := range namings[i] {
			meant := identity.Film{Title: typed}
			if typings++; !meant.Is(film) && !identity.AsTyped(meant).CouldBe(film, identity.Spell(identity.TitleKey(film.Title))) {
				missed++
				t.Logf("missed: %s for %s", typed, film)
			}
		}
		// The film is typed with no year, by a club that has watched all the others.
		for _, other := range shelf.Near(identity.AsTyped(identity.Film{Title: film.Title})) {
			if other.Film != film {
				needless++
				t.Logf("needless: %s for %s", film.Title, other.Film)
				break
			}
		}
	}
	t.Logf("missed %d of %d typings; a needless question about %d of %d films", missed, typings, needless, len(past.Listed))
	if missed > mostMissed || needless > mostNeedless {
		t.Errorf("%d missed and %d needless, where there were %d and %d", missed, needless, mostMissed, mostNeedless)
	}
}

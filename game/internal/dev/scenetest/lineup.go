package scenetest

import (
	"fmt"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
)

// Counts are the numbers of films that every layout must suit.
func Counts() []int { return []int{2, 5, 9, 16, 64} }

// Picks returns one pick for each of count films. Among the first nine are a title of 80 characters,
// one of a single letter, four other scripts and a long name.
func Picks(count int) []night.Pick {
	films := []night.Film{
		{Title: "Parasite", Year: 2019},
		{Title: "Birds of Prey (and the Fantabulous Emancipation of One Harley Quinn): A Long Cut", Year: 2020},
		{Title: "M", Year: 1931}, {Title: "Amélie", Year: 2001}, {Title: "七人の侍", Year: 1954},
		{Title: "It’s a Wonderful Life", Year: 1946}, {Title: "Иди и смотри"}, {Title: "올드보이", Year: 2003},
		{Title: "باب الحديد", Year: 1958}, {Title: "City of God", Year: 2002}, {Title: "Ex Machina", Year: 2014},
		{Title: "Heat", Year: 1995}, {Title: "Alien", Year: 1979}, {Title: "Jaws", Year: 1975},
		{Title: "The Good, the Bad and the Ugly"}, {Title: "8½", Year: 1963},
	}
	names := []night.Name{
		"Ana", "Ben", "Cy", "Maximiliana Featherstonehaugh", "Eli", "Flo", "Gus", "Hal",
		"Ivy", "Jo", "Kit", "Lou", "Mo", "Nia", "Oz", "Pia",
	}
	picks := make([]night.Pick, count)
	for i := range picks {
		picks[i] = night.Pick{Person: names[i%len(names)], Film: films[i%len(films)]}
		if round := i / len(films); round > 0 {
			picks[i].Person += night.Name(fmt.Sprint(" ", round+1))
			picks[i].Film.Title += fmt.Sprint(" ", round+1)
		}
	}
	return picks
}

// Contest sets up a contest between picks.
func Contest(t testing.TB, picks []night.Pick, options contest.Options, seed engine.Seed) contest.Contest {
	t.Helper()
	films, err := night.Merge(picks)
	if err != nil {
		t.Fatal(err)
	}
	c, err := contest.New(t.Context(), films, options, seed)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

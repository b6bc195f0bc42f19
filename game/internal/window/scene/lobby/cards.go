package lobby

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// With more films than these, cards say less.
const (
	mostInARow    = 5  // everything, under large posters
	mostWithFacts = 10 // the runtime and where to stream share a line
	mostNamed     = 16 // beyond, only the share

	cardGap     = 16
	captionLine = 31
	shareLine   = 72
)

// A card is one film of the lineup.
type card struct {
	film                     night.Film
	share, strength, backers string
	runtime, streaming       string

	cell, poster ui.Rect
	from         ui.Rect // where its poster is, on its way to its place
	age          float64
}

// shown returns the film with a title for its title card, even if only a link is known.
func (c *card) shown() night.Film {
	film := c.film
	film.Title = film.Label()
	return film
}

func (c *card) tick() {
	c.age += ui.Dt
	c.from = c.from.Toward(c.poster, ui.Pull(0.3))
}

// dealCards makes a card for each film. One that was there before slides to its new place.
func (s *Scene) dealCards() {
	films, old := s.roster.Lineup(), s.cards
	s.fair.follow(films, s.options)
	s.cards = make([]card, len(films))
	for i, entry := range films {
		details := s.details[entry.Film]
		c := card{
			film: entry.Film, share: wording.Percent(films.Share(i)), strength: s.strength(i),
			backers: wording.Backers(entry), streaming: strings.Join(details.Streaming, ", "),
		}
		if details.Runtime > 0 {
			c.runtime = wording.Runtime(int(details.Runtime.Minutes()))
		}
		s.cards[i] = c
	}
	s.placeCards()
	for i := range s.cards {
		c := &s.cards[i]
		c.from = c.poster
		if was := slices.IndexFunc(old, func(o card) bool { return o.film == c.film || o.film.Is(c.film) }); was >= 0 {
			c.from, c.age = old[was].from, old[was].age
		}
	}
}

// strength says how a film's share is made good.
func (s *Scene) strength(film int) string {
	films := s.roster.Lineup()
	picks := films[film].Picks
	switch {
	case len(films) == 1:
		return "wins outright"
	case s.options.Mode == contest.Race:
		return phrase.Counted(picks, "lane")
	case s.options.Mode == contest.Nim:
		return phrase.Counted(picks, "seat")
	case s.options.Duplicate && picks > 1:
		return fmt.Sprintf("%d×100", picks)
	}
	return s.fair.label(film, len(films) <= mostInARow)
}

func (s *Scene) hasFacts() bool {
	return slices.ContainsFunc(s.cards, func(c card) bool { return c.runtime != "" || c.streaming != "" })
}

func (s *Scene) captionHeight() float64 {
	switch n, facts := len(s.cards), s.hasFacts(); {
	case n <= mostInARow && facts:
		return shareLine + 4*captionLine + 10
	case n <= mostInARow:
		return shareLine + 2*captionLine + 14
	case n <= mostWithFacts && facts:
		return 3*captionLine + 8
	case n <= mostNamed:
		return 2*captionLine + 10
	}
	return captionLine
}

// placeCards finds the grid with the largest posters, and centres each of its rows.
func (s *Scene) placeCards() {
	const widest = 330 // of a cell
	n, caption := len(s.cards), s.captionHeight()
	room, _, _ := s.showcase()
	gap := float64(cardGap)
	if n > mostNamed {
		gap /= 2
	}
	var rows, columns int
	var cellWidth, width float64
	for tried := 1; tried <= n; tried++ {
		across := (n + tried - 1) / tried
		cell := min((room.W+gap)/float64(across)-gap, widest)
		fits := min(cell, ((room.H+gap)/float64(tried)-gap-caption)/stage.PosterShape)
		if fits > width {
			rows, columns, cellWidth, width = tried, across, cell, fits
		}
		if n > mostInARow && tried == 1 {
			width = 0 // one long row has no room for its captions
		}
	}
	if !s.hasFacts() || n > mostWithFacts {
		cellWidth = min(cellWidth, max(width, min(width*1.25, 180)))
	} else {
		cellWidth = min(cellWidth, max(width, 230))
	}
	height := width*stage.PosterShape + caption
	top := room.Centre().Y - (float64(rows)*(height+gap)-gap)/2
	for i := range s.cards {
		inRow := min(columns, n-i/columns*columns)
		left := room.Centre().X - (float64(inRow)*(cellWidth+gap)-gap)/2
		cell := ui.Box(left+float64(i%columns)*(cellWidth+gap), top+float64(i/columns)*(height+gap), cellWidth, height)
		s.cards[i].cell = cell
		s.cards[i].poster = ui.Box(cell.Centre().X-width/2, cell.Y, width, width*stage.PosterShape)
	}
}

func (s *Scene) cardAt(p ui.Point) (entry int, found bool) {
	entry = slices.IndexFunc(s.cards, func(c card) bool { return c.cell.Has(p) })
	return entry, entry >= 0
}

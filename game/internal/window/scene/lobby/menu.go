package lobby

import (
	"image"
	"slices"
	"strings"

	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

const (
	suggestPause = 0.25 // seconds without a key before TMDB is asked
	shortestHint = 2    // letters
	noOffer      = -1
)

// The menu offers films under the editor. None is highlighted until the host moves into it, so that Enter
// takes what was typed however late a suggestion arrives.
type menu struct {
	offers    []*offer
	highlight int
	query     night.Film
	rematch   bool // it is for changing a match
	due       timer
	cancels   []func()
}

// An offer is one film of the menu.
type offer struct {
	film      night.Film
	note      string
	refused   bool
	asTyped   bool // it is to have no match
	listed    bool // it comes from TMDB
	thumbnail *image.RGBA
}

func (s *Scene) closeMenu() {
	for _, cancel := range s.menu.cancels {
		cancel()
	}
	s.menu = menu{highlight: noOffer}
}

// openMenu offers the friends' films that fit what has been typed at once, and TMDB's once typing pauses.
func (s *Scene) openMenu() {
	stale := s.menu.offers
	s.closeMenu()
	typed, err := night.ParseFilm(s.editor.field.Text())
	if s.editor.column != filmColumn || err != nil || len([]rune(typed.Title)) < shortestHint {
		return
	}
	key := night.TitleKey(typed.Title)
	fits := func(film night.Film) bool { return strings.Contains(night.TitleKey(film.Title), key) }
	for i, entry := range s.roster.Lineup() {
		byName := slices.ContainsFunc(entry.Backers, night.Name(typed.Title).Is)
		if i != s.editor.row.Entry && (fits(entry.Film) || byName) {
			s.offer(&offer{film: entry.Film, note: strings.TrimSpace("back it with " + wording.Backers(entry))})
		}
	}
	if lost := s.editor.row.Lost; lost.Title != "" && fits(lost) {
		s.offer(&offer{film: lost, note: "lost last time"})
	}
	for _, old := range stale { // until the new ones come, or the menu would blink at every key
		if old.listed && fits(old.film) {
			s.offer(old)
		}
	}
	s.menu.query = typed
	s.menu.due.start(suggestPause)
}

// changeMatch offers the other films that the editor's row may mean.
func (s *Scene) changeMatch() {
	s.edit(s.editor.row, filmColumn)
	film := s.editor.row.Film
	typed := night.Film{Title: film.Title, Year: film.Year}
	if was := s.matches[film].Typed; was.Title != "" {
		typed = night.Film{Title: was.Title, Year: was.Year}
	}
	s.menu.query, s.menu.rematch = typed, true
	s.offer(&offer{film: typed, note: "as typed, with no match", asTyped: true})
	s.suggest()
}

func (s *Scene) offer(o *offer) bool {
	repeat := slices.ContainsFunc(s.menu.offers, func(other *offer) bool { return !other.asTyped && other.film.Is(o.film) })
	if repeat || len(s.menu.offers) == s.menuRoom() {
		return false
	}
	if refusal := s.roster.Rules().CheckFilm(o.film); refusal != nil && !o.asTyped {
		o.note, o.refused = refusal.Reason(), true
	}
	s.menu.offers = append(s.menu.offers, o)
	return true
}

// handleMenu takes the events that are an open menu's.
func (s *Scene) handleMenu(e ui.Event) bool {
	m := &s.menu
	if len(m.offers) == 0 || !s.editing() {
		return false
	}
	under := noOffer
	for i := range m.offers {
		if s.offerBox(i).Has(e.At) {
			under = i
		}
	}
	switch {
	case e.Action == ui.Down:
		m.highlight = min(m.highlight+1, len(m.offers)-1)
	case e.Action == ui.Up && m.highlight != noOffer:
		m.highlight--
	case e.Action == ui.Back:
		s.closeMenu()
	case e.Action == ui.Hover:
		m.highlight = under
		return false
	case e.Action == ui.Click && under != noOffer:
		s.accept(m.offers[under])
		return true
	case e.Action == ui.Confirm && m.highlight != noOffer:
		s.accept(m.offers[m.highlight])
		return true
	default:
		return false
	}
	s.play(sound.Move)
	return true
}

func (s *Scene) accept(o *offer) {
	if o.asTyped {
		s.roster.KeepAsTyped(s.editor.row, o.film)
		delete(s.matches, o.film)
	}
	s.choose(o.film)
}

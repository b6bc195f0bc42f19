package nim

import (
	"cmp"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// A player is a seat as the room has seen it so far.
type player struct {
	seat, entrant int
	film          night.Film
	title, name   string
	color         ui.Color
	person        bool

	coins int
	place int // 0 while it stands

	home, homeGoal ui.Rect
	raised         float64 // how far it has stepped up, from 0 to 1
	pestered       float64 // how closely scout bees circle it, from 0 to 1
	sinceCatch     float64
	sinceOut       float64
}

func newPlayer(c contest.Contest, game *nim.Game, seat int) *player {
	entrant := game.Entrant(seat)
	e := c.Entrants[entrant]
	return &player{
		seat: seat, entrant: entrant, film: c.Films[e.Film].Film, color: ui.FilmColor(e.Film), person: e.Human,
		title: wording.Title(c.Films, e.Film), name: nameOf(c, e), sinceCatch: catchTime,
	}
}

// nameOf returns a seat's backer, or its film's title when it has none.
func nameOf(c contest.Contest, e contest.Entrant) string {
	return cmp.Or(string(e.Backer), wording.Title(c.Films, e.Film))
}

func (p *player) out() bool { return p.place > 0 }

func (p *player) tick(moving, threatened bool) {
	approach := func(value float64, on bool, seconds float64) float64 {
		if on {
			return ui.Lerp(value, 1, ui.Pull(seconds))
		}
		return ui.Lerp(value, 0, ui.Pull(seconds))
	}
	p.raised, p.pestered = approach(p.raised, moving, 0.22), approach(p.pestered, threatened, 0.4)
	if p.sinceCatch += ui.Dt; p.out() {
		p.sinceOut += ui.Dt
	}
}

// after returns who moves after p.
func (s *Scene) after(p *player) *player {
	for step := 1; ; step++ {
		if next := s.players[(p.seat+step)%len(s.players)]; !next.out() {
			return next
		}
	}
}

// threatens reports whether some run of legal moves, good or bad, would leave p facing the hive. It is
// false while that is true of everyone, which would tell the room nothing.
func (s *Scene) threatens(p *player) bool {
	left := s.line.left()
	fewest, most := (left+1)/2, left // moves that the pile can last
	if !s.inPlay() || s.beat == chased || left > nearHive || most-fewest+1 >= s.standing() {
		return false
	}
	next := s.mover
	if s.beat == taking {
		next = s.after(next)
	}
	for moves := 0; moves <= most; moves, next = moves+1, s.after(next) {
		if next == p && moves >= fewest {
			return true
		}
	}
	return false
}

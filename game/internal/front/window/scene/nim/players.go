package nim

import (
	"cmp"
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/wording"
)

// A player is a seat as the room has seen it so far.
type player struct {
	seat, entrant int
	index         int // of its film in the lineup
	name          string
	color         ui.Color
	person        bool

	coins int
	place int // 0 while it stands

	home, homeGoal ui.Rect
	column         int     // of its home, among those who stand
	raised         float64 // how far it has stepped up, from 0 to 1
	pestered       float64 // how closely scout bees circle it, from 0 to 1
	sinceCatch     float64
	sinceScare     float64 // since it came face to face with the hive
	sinceOut       float64
	seatedAt       float64 // how long after that it joins the front row
	exit           exit
}

func newPlayer(props stage.Props, game *nim.Game, seat int) *player {
	c, entrant := props.Contest, game.Entrant(seat)
	e := c.Entrants[entrant]
	return &player{
		seat: seat, entrant: entrant, index: e.Film, color: props.Palette.Of(e.Film), person: e.Human,
		name: nameOf(c, e), sinceCatch: catchTime,
	}
}

// nameOf returns a seat's backer, or its film's title when it has none.
func nameOf(c contest.Contest, e contest.Entrant) string {
	return cmp.Or(string(e.Backer), wording.Title(c.Films, e.Film))
}

func (p *player) out() bool { return p.place > 0 }

func (p *player) tick(moving, threatened bool) {
	p.raised, p.pestered = stage.Approach(p.raised, moving, 0.22), stage.Approach(p.pestered, threatened, 0.4)
	p.sinceCatch += ui.Dt
	p.sinceScare += ui.Dt
	if p.out() {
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

const (
	mostPlates   = 16 // more seats than this are a crowd, with no room for names
	platformTop  = 396
	floor        = 772
	plateDrop    = 62 // from the floor to the middle of a plate
	widestPoster = 210
)

func linePanel() ui.Rect { return ui.Box(ui.Safe().X, 108, ui.Safe().W, 172) }
func laterRow() ui.Rect  { return ui.Box(ui.Safe().X, 288, ui.Safe().W, 42) }

func footer() ui.Rect {
	row, _ := ui.Content().CutBottom(76)
	return row
}

func newFormation(standing int) stage.Formation {
	room := ui.Box(120, platformTop, ui.Width-2*120, floor-platformTop)
	if standing > mostPlates {
		return stage.Muster(standing, room, widestPoster, 14)
	}
	// A tier needs room for the plates of the one above, which the top one does not.
	const plateRoom = 46
	return stage.Muster(standing, ui.Box(room.X, room.Y-plateRoom+10, room.W, room.H+plateRoom-10), widestPoster, plateRoom)
}

func (s *Scene) crowded() bool { return s.standing() > mostPlates }
func (s *Scene) tiered() bool  { return len(s.formation.Floors) > 1 }

// arrange gives every player who stands the place that it should move to.
func (s *Scene) arrange() {
	order := slices.DeleteFunc(slices.Clone(s.players), (*player).out)
	if s.Beat() == arriving {
		slices.SortFunc(order, func(a, b *player) int { return cmp.Compare(a.entrant, b.entrant) })
	}
	s.formation = newFormation(len(order))
	for i, p := range order {
		p.homeGoal, p.column = s.formation.Homes[i], i
	}
}

// ease moves everything a fraction of the way to its place.
func (s *Scene) ease(pull float64) {
	for _, p := range s.players {
		p.home = p.home.Toward(p.homeGoal, pull)
	}
	s.ledges.Ease(s.formation, pull)
}

// plateBox is where a player's name stands, under its poster. In a long row, every other plate stands lower, so that
// each has twice the width.
func (s *Scene) plateBox(p *player) ui.Rect {
	const roomy = 190
	foot, pitch := p.home.At(0.5, 1), s.formation.Pitch
	switch {
	case s.tiered():
		return ui.Around(foot.Add(ui.Pt(0, 25)), min(pitch-10, 320), 38)
	case pitch < roomy:
		width := min(2*pitch-10, 2*(foot.X-ui.Safe().X), 2*(ui.Safe().Right()-foot.X))
		return ui.Around(foot.Add(ui.Pt(0, 36+41*float64(p.column%2))), width, 38)
	}
	return ui.Around(foot.Add(ui.Pt(0, plateDrop)), min(pitch-10, 320), 62)
}

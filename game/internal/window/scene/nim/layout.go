package nim

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	mostPlates   = 16 // more seats than this are a crowd, with no room for names
	platformTop  = 336
	floor        = 780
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
	headroom := 64.0
	if standing > mostPlates {
		headroom = 36
	}
	return stage.Arrange(standing, ui.Box(150, platformTop, ui.Width-2*150, floor-platformTop), widestPoster, headroom)
}

func (s *Scene) crowded() bool { return s.standing() > mostPlates }
func (s *Scene) tiered() bool  { return len(s.formation.Floors) > 1 }

// arrange gives every player who stands the place that it should move to.
func (s *Scene) arrange() {
	order := slices.DeleteFunc(slices.Clone(s.players), (*player).out)
	if s.beat == arriving {
		slices.SortFunc(order, func(a, b *player) int { return cmp.Compare(a.entrant, b.entrant) })
	}
	s.formation = newFormation(len(order))
	for i, p := range order {
		p.homeGoal = s.formation.Homes[i]
	}
}

// ease moves everything a fraction of the way to its place.
func (s *Scene) ease(pull float64) {
	for _, p := range s.players {
		p.home = p.home.Toward(p.homeGoal, pull)
	}
	s.ledges.Ease(s.formation, pull)
}

// plateBox is where a player's name stands, under its poster.
func (s *Scene) plateBox(p *player) ui.Rect {
	width := min(s.formation.Pitch-10, 320)
	if s.tiered() {
		return ui.Around(p.home.At(0.5, 1).Add(ui.Pt(0, 25)), width, 38)
	}
	return ui.Around(p.home.At(0.5, 1).Add(ui.Pt(0, plateDrop)), width, 62)
}

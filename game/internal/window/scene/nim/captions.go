package nim

import (
	"fmt"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const rule = "Take 1 or 2. Face the bees and you are out."

func (s *Scene) drawHeader(c *ui.Canvas) {
	row, _ := ui.Safe().CutTop(42)
	side := stage.BadgeBox().X - row.X - 10
	left, _ := row.CutLeft(side)
	right, _ := row.CutRight(side)
	c.Text(s.status(), left, ui.Style{Face: ui.Display, Size: ui.Subheading, Tracking: 0.03, Edged: true})
	if s.beat > briefing && s.beat < finale {
		c.Text(rule, right, ui.Style{Face: ui.Display, Size: ui.Lead, Align: ui.AlignRight, Edged: true})
	}
}

func (s *Scene) status() string {
	rounds := s.table.Game().Rounds()
	switch {
	case s.beat == arriving:
		return "The players"
	case s.beat == dealing:
		return "The seats are dealt"
	case s.standing() == 1:
		return "Game over"
	case s.standing() == 2:
		return "Final round"
	case len(s.players) > 8:
		return fmt.Sprintf("Round %d of %d · %d standing", s.line.round+1, rounds, s.standing())
	}
	return fmt.Sprintf("Round %d of %d", s.line.round+1, rounds)
}

// drawHeadline fills the line's panel before there is a line, and after.
func (s *Scene) drawHeadline(c *ui.Canvas) {
	title, more := "Elimination nim", "One seat for each pick. The last one standing wins."
	switch party := s.props.Contest.Party; {
	case s.beat >= finale && party:
		title, more = s.mover.title, fmt.Sprintf("is the last one standing, and takes %d coins", nim.Prize)
	case s.beat >= finale:
		title, more = s.mover.title, "is the last one standing"
	case party:
		title = "Party nim"
		more = fmt.Sprintf("Only %d objects are in view. First place is worth %d coins.", nim.InView, nim.Prize)
	}
	below, above := linePanel().Inset(200, 12).CutBottom(48)
	c.Text(title, above, ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre, Users: true})
	c.Text(more, below, ui.Style{Color: ui.Soft, Align: ui.AlignCentre})
	for _, across := range [...]float64{0.065, 0.935} {
		centre := linePanel().At(across, 0.5)
		drawHive(c, centre)
		drawCircling(c, centre, 70, 3, 0.8, s.now+9*across)
	}
}

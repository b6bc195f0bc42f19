package nim

import (
	"fmt"
	"strconv"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

const rule = "Take 1 or 2. Face the bees and you are out."

func (s *Scene) drawHeader(c *ui.Canvas) {
	row, _ := ui.Safe().CutTop(42)
	side := stage.BadgeBox().X - row.X - 10
	left, _ := row.CutLeft(side)
	right, _ := row.CutRight(side)
	c.Text(s.status(), left, ui.Style{Face: ui.Display, Size: ui.Subheading, Tracking: 0.03, Edged: true})
	if s.Beat() > briefing {
		c.Text(rule, right, ui.Style{Face: ui.Display, Size: ui.Lead, Align: ui.AlignRight, Edged: true})
	}
}

func (s *Scene) status() string {
	rounds := s.table.Game().Rounds()
	switch {
	case s.Beat() == arriving:
		title, _ := s.headline()
		return title
	case s.Beat() == dealing:
		return "The seats are dealt"
	case s.line.round >= rounds-1:
		return "Final round"
	case len(s.players) > 8:
		return fmt.Sprintf("Round %d of %d · %d standing", s.line.round+1, rounds, rounds+1-s.line.round)
	}
	return fmt.Sprintf("Round %d of %d", s.line.round+1, rounds)
}

func (s *Scene) headline() (title, more string) {
	if s.Props.Contest.Party {
		return "Party nim", fmt.Sprintf("Only %d objects are in view. First place is worth %d coins.", nim.InView, nim.Prize)
	}
	return "Elimination nim", wording.OneEach(s.Props.Contest) + ". The last one standing wins."
}

// drawHeadline fills the line's panel before there is a line. The entrance cards take its middle.
func (s *Scene) drawHeadline(c *ui.Canvas) {
	title, more := s.headline()
	if s.Beat() > arriving || s.Age() < s.Crew.Landing(0) || s.crowded() {
		c.Text(title, linePanel(), ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Align: ui.AlignCentre})
	}
	c.Text(more, footer(), ui.Style{Size: ui.Lead, Align: ui.AlignCentre, Edged: true})
	for _, across := range [...]float64{0.065, 0.935} {
		centre := linePanel().At(across, 0.5)
		drawHive(c, centre)
		drawCircling(c, centre, 70, 3, 0.8, s.Now()+9*across)
	}
}

// drawPlate draws a player's name and, under party rules, its coins.
func (s *Scene) drawPlate(c *ui.Canvas, p *player, box ui.Rect) {
	radius := min(ui.Round, box.H/3)
	c.Fill(box, radius, ui.Ink.Mix(p.color, 0.35*p.raised))
	c.Border(box, radius, 2+2*p.raised, p.color)
	// Plates pass over each other as posters change places.
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignCentre, Users: true}
	style.Fleeting = s.Beat() == dealing || s.closing || p.home.Centre().Sub(p.homeGoal.Centre()).Length() > 2
	words := box.Inset(18, 0)
	if box.W < 240 || box.H < 50 {
		style.Size, words = ui.Small, box.Inset(9, 0)
	}
	if s.Props.Contest.Party {
		style.Align, words = ui.AlignLeft, drawCoins(c, words, p.coins, style)
	}
	c.Text(p.name, words, style)
}

// drawCoins draws a count of coins at the right of a box, and returns the rest.
func drawCoins(c *ui.Canvas, box ui.Rect, coins int, style ui.Style) ui.Rect {
	count := strconv.Itoa(coins)
	style.Align, style.Users = ui.AlignRight, false
	number, rest := box.CutRight(style.Size*0.68*float64(len(count)) + 4)
	icon, rest := rest.CutRight(style.Size)
	c.Text(count, number, style)
	drawCoin(c, icon.Centre(), style.Size*0.45)
	return rest
}

// drawWords draws one thing at a time: the entrance card, the prompt for a person's move, a call-out or the caption. In
// a crowd, whose posters have no plates of their own, it also names the mover.
func (s *Scene) drawWords(c *ui.Canvas) {
	switch {
	case s.Beat() == arriving:
		s.Crew.DrawCard(c, ui.Around(linePanel().Centre(), 1200, 150), s.Age())
	case s.Waiting():
		s.drawPrompt(c)
	case len(s.formation.Homes) > mostPlates && s.inPlay():
		s.drawPlate(c, s.mover, ui.Around(ui.Pt(ui.Width/2, floor+plateDrop+20), 420, 68))
	}
	switch {
	case s.Waiting(): // The prompt has the band.
	case s.Now() < s.calledUntil:
		s.Crew.DrawCallout(c, stage.CaptionBand().Inset(0, -7))
	default:
		s.Crew.DrawCaption(c, stage.CaptionBand())
	}
}

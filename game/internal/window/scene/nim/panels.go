package nim

import (
	"fmt"
	"strconv"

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
	if s.beat() > briefing && s.beat() < finale {
		c.Text(rule, right, ui.Style{Face: ui.Display, Size: ui.Lead, Align: ui.AlignRight, Edged: true})
	}
}

func (s *Scene) status() string {
	rounds := s.table.Game().Rounds()
	switch {
	case s.beat() == arriving:
		return "The players"
	case s.beat() == dealing:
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
	case s.beat() >= finale && party:
		title, more = s.mover.title, fmt.Sprintf("is the last one standing, and takes %d coins", nim.Prize)
	case s.beat() >= finale:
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
		drawCircling(c, centre, 70, 3, 0.8, s.now()+9*across)
	}
}

const (
	cardWidth = 336
	cardGap   = 12
	mostCards = 5
)

// drawPlate draws a player's name and, under party rules, its coins.
func (s *Scene) drawPlate(c *ui.Canvas, p *player, box ui.Rect) {
	radius := min(ui.Round, box.H/3)
	c.Fill(box, radius, ui.Ink.Mix(p.color, 0.35*p.raised))
	c.Border(box, radius, 2+2*p.raised, p.color)
	// Plates pass over each other as posters change places.
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignCentre, Users: true}
	style.Fleeting = s.beat() == dealing || p.home.Centre().Sub(p.homeGoal.Centre()).Length() > 2
	words := box.Inset(18, 0)
	if box.W < 240 || box.H < 50 {
		style.Size, words = ui.Small, box.Inset(9, 0)
	}
	if s.props.Contest.Party {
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

// drawFooter asks a person for a move. Otherwise it lists the latest to go out, after the mover's plate
// when the posters are too many to have their own.
func (s *Scene) drawFooter(c *ui.Canvas) {
	if s.Waiting() {
		s.drawPrompt(c)
		return
	}
	plates := 0
	if len(s.formation.Homes) > mostPlates && s.inPlay() {
		plates = 1
	}
	cards := min(len(s.fallen), mostCards-plates)
	row := ui.Around(footer().Centre(), float64(plates+cards)*(cardWidth+cardGap)-cardGap, footer().H-8)
	box := func(i int) ui.Rect { return ui.Box(row.X+float64(i)*(cardWidth+cardGap), row.Y, cardWidth, row.H) }
	if plates > 0 {
		s.drawPlate(c, s.mover, box(0))
	}
	for i := range cards {
		s.drawFallen(c, s.fallen[len(s.fallen)-1-i], box(plates+i))
	}
}

func (s *Scene) drawFallen(c *ui.Canvas, p *player, card ui.Rect) {
	c.Panel(card)
	poster, words := card.Inset(12, 4).CutLeft(48)
	s.props.Posters.Draw(c, p.film, stage.PosterBox(poster.At(0.4, 0.95), 36), stage.Look{Color: p.color, Dim: 0.4})
	stamp, words := words.CutRight(76)
	if p.name != p.title {
		var name ui.Rect
		name, words = words.CutBottom(30)
		c.Text(p.name, name, ui.Style{Size: ui.Small, Color: ui.Muted, Users: true})
	}
	c.Text(p.title, words, ui.Style{Face: ui.Display, Size: ui.Label, Color: ui.Soft, Users: true})
	drawStamp(c, p, stamp, 34)
}

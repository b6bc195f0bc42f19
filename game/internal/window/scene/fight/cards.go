package fight

import (
	"strconv"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func (s *Scene) drawCards(c *ui.Canvas) {
	if s.beat < aiming && s.crowded() {
		return
	}
	if len(s.layout.cards) < min(len(s.fighters), mostCards) {
		s.drawCard(c, s.attacker(), s.layout.cards[0])
		s.drawCard(c, s.target(), s.layout.cards[1])
		return
	}
	for _, f := range s.fighters {
		if !f.hasCard {
			continue
		}
		var pose ui.Pose
		if s.beat == arriving {
			pose.Fade = 1 - ui.Span(s.age, s.dropStart(f)+stage.DropTime, 0.25)
		}
		c.With(pose, func() { s.drawCard(c, f, f.card) })
	}
}

// cardParts are the boxes inside a card. A low card has its backers beside the title.
type cardParts struct {
	mark, title, backers, number, bar ui.Rect
	titleSize, numberSize             float64
}

func partsOf(card ui.Rect) cardParts {
	var p cardParts
	var words ui.Rect
	switch {
	case card.H > 120:
		p.titleSize, p.numberSize = 44, 84
		p.bar, words = card.Inset(20, 18).CutBottom(24)
		words.H -= 8
		if card.W < 400 {
			p.titleSize, p.numberSize = 38, 62
		}
	case card.H > 80:
		p.titleSize, p.numberSize = 34, 64
		p.bar, words = card.Inset(14, 9).CutBottom(11)
		words.H -= 3
	default:
		p.titleSize, p.numberSize = 30, 38
		p.bar, words = card.Inset(12, 6).CutBottom(7)
	}
	p.mark, words = words.CutLeft(18)
	p.mark = ui.Box(p.mark.X, p.mark.Y+p.mark.H*0.12, 7, p.mark.H*0.76)
	p.number, words = words.CutRight(p.numberSize*1.2 + 8)
	if card.H > 80 {
		p.title, p.backers = words.CutTop(words.H * 0.55)
	} else {
		p.title = words
	}
	return p
}

func (s *Scene) drawCard(c *ui.Canvas, f *fighter, card ui.Rect) {
	// Sizes come from the card at rest, so that no text is set again while it slides.
	card.W, card.H = s.layout.cards[0].W, s.layout.cards[0].H
	p, radius := partsOf(card), min(ui.Round, card.H/5)
	sliding := s.beat == dealing
	attacks := s.inTurn() && f == s.attacker()
	c.Fill(card, radius, ui.Glass)
	switch {
	case attacks:
		c.Border(card, radius, 5, f.color)
	case s.inTurn() && f == s.target():
		c.Border(card, radius, 3, ui.Danger)
	default:
		c.Border(card, radius, 2, ui.Rim)
	}
	c.Fill(p.mark, 3, f.color)
	s.drawHP(c, f, p.bar)

	title := ui.Style{Face: ui.Display, Size: p.titleSize, Users: true, Fleeting: sliding}
	backers := ui.Style{Size: ui.Small, Color: ui.Soft, Users: true, Fleeting: sliding}
	if f.out() {
		title.Color, backers.Color = ui.Muted, ui.Muted
		// The stamp is wider than the number that it replaces.
		extra := p.numberSize * 0.45
		if card.H <= 80 {
			extra = 56
		}
		p.title.W, p.backers.W = p.title.W-extra, p.backers.W-extra
		drawStamp(c, f, ui.Box(p.number.X-extra, p.number.Y, p.number.W+extra, p.number.H), card.H > 80)
	} else {
		number := ui.Style{Face: ui.Display, Size: p.numberSize, Align: ui.AlignRight, Fleeting: sliding}
		if f.hp <= 20 {
			number.Color = ui.Danger
		}
		c.Text(strconv.Itoa(s.shownHP(f)), p.number, number)
	}
	if card.H > 80 {
		if f.backers == "" {
			p.title.H += p.backers.H
		}
		c.Text(f.title, p.title, title)
		c.Text(f.backers, p.backers, backers)
	} else if _, rest := p.title.CutLeft(c.Text(f.title, p.title, title).W + 12); rest.W >= c.Measure(f.backers, backers) {
		c.Text(f.backers, rest, backers)
	}
	if card.H > 120 {
		s.drawRole(c, f, ui.Box(card.X+20, card.Y-24, 200, 38))
	}
}

func (s *Scene) drawRole(c *ui.Canvas, f *fighter, room ui.Rect) {
	switch {
	case !s.inTurn() || f.out():
	case f == s.attacker():
		c.Tag("ATTACKS", room, ui.AlignLeft, f.color, ui.Ink)
	case f == s.target():
		c.Tag("TARGET", room, ui.AlignLeft, ui.Danger, ui.Ink)
	case f == s.upNext():
		c.Tag("NEXT", room, ui.AlignLeft, ui.Well, ui.White)
	}
}

// upNext goes by who has been seen to stand: the engine already knows whether the target will.
func (s *Scene) upNext() *fighter {
	for step := 1; ; step++ {
		if f := s.fighters[(s.turn.Attacker+step)%len(s.fighters)]; !f.out() {
			return f
		}
	}
}

func drawStamp(c *ui.Canvas, f *fighter, box ui.Rect, tall bool) {
	landed := ui.EaseIn(ui.Span(f.sinceHit, 0.15, 0.2))
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Danger, Align: ui.AlignCentre, Fleeting: landed < 1}
	if tall {
		style.Size = box.H * 0.52
	}
	c.With(ui.Pose{Pivot: box.Centre(), Turn: -0.1, Grow: 1.5 * (1 - landed), Fade: 1 - landed}, func() {
		c.Border(c.Text("K.O. "+phrase.Ordinal(f.place), box.Inset(2, 0), style).Inset(-7, -6), 6, 3, ui.Danger)
	})
}

// shownHP counts up at one rate for all, so that more backers are seen to give more.
func (s *Scene) shownHP(f *fighter) int { return min(f.hp, int(s.counted()*s.mostHP())) }

func (s *Scene) mostHP() float64 {
	most := 0
	for _, f := range s.fighters {
		most = max(most, f.startHP)
	}
	return float64(most)
}

func (s *Scene) drawHP(c *ui.Canvas, f *fighter, bar ui.Rect) {
	radius, most := min(bar.H/2, 8), s.mostHP()
	part := func(hp float64) ui.Rect { return ui.Box(bar.X, bar.Y, bar.W*hp/most, bar.H) }
	c.Fill(bar, radius, ui.Well)
	if f.draining > float64(f.hp)+0.2 {
		c.Fill(part(f.draining), radius, ui.White)
	}
	c.Fill(part(float64(s.shownHP(f))), radius, f.color)
}

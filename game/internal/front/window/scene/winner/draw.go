package winner

import (
	"fmt"
	"math"
	"strings"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

// LogoWidth is how many pixels wide Facts.Logo need be.
const LogoWidth = 160

// The winner has the left of the stage, and the words have a column on the right.
const columnLeft = 700

const (
	titleSize = ui.Shout
	// Text is placed by the top of its capitals, and an accent such as Amélie's stands above that.
	accentRoom = 0.28 * titleSize
)

func column(top, bottom float64) ui.Rect {
	return ui.Box(columnLeft, top, ui.Safe().Right()-columnLeft, bottom-top)
}

func posterBox() ui.Rect { return stage.PosterBox(ui.Pt(366, 880), 500) }
func wordsBox() ui.Rect  { return column(104, 446) }
func panelBox() ui.Rect  { return column(456, 762) }
func awardsBox() ui.Rect { return column(774, 898) }

func creditBox() ui.Rect {
	box, _ := ui.Content().CutBottom(64)
	return box
}

func (s *Scene) color() ui.Color { return s.props.Palette.Of(s.order[0]) }

// Draw draws the winner on the left and the words on the right.
func (s *Scene) Draw(c *ui.Canvas) {
	stage.Rays(c, posterBox().Centre(), 1250, s.age*0.05, s.color().Fade(0.26))
	s.drawWinner(c)
	s.confetti.Draw(c)

	badge, _ := ui.Safe().CutTop(38)
	s.props.Badge().Draw(c, badge, ui.AlignRight)
	c.With(ui.Pose{Fade: 1 - ui.Span(s.age, 0.2, 0.4)}, func() {
		s.drawWords(c)
		s.drawCredit(c)
		if s.contested() {
			s.drawPanel(c)
			s.drawAwards(c)
		}
	})
	s.overlays.Draw(c)
}

// drawWinner has it dance under a cinema's marquee. It is no wider than a poster of 250 pixels stays sharp. A sober
// film is only hung on the wall.
func (s *Scene) drawWinner(c *ui.Canvas) {
	const dancerWidth = 296
	box, film := posterBox(), s.film()
	c.With(ui.Pose{Pivot: box.Centre(), Grow: 0.6 * (ui.Overshoot(ui.Span(s.age, 0, 0.55)) - 1)}, func() {
		if s.sober(s.order[0]) {
			s.props.Posters.Hang(c, film, box, stage.Look{Color: s.color(), Glow: 1})
			return
		}
		foot := box.At(0.5, 0.95)
		s.drawMarquee(c, box.Inset(-24, 0), foot.Y)
		s.props.Posters.DrawDancer(c, film, s.color(), foot, dancerWidth, s.props.Result.Contest.Seed, s.age)
	})
}

// drawMarquee draws an arch of bulbs over a floor. Their light runs slowly round, and never flashes.
func (s *Scene) drawMarquee(c *ui.Canvas, box ui.Rect, floor float64) {
	const spacing, bulb = 54, 9
	radius := box.W / 2
	centre := ui.Pt(box.Centre().X, box.Y+radius)
	side, curve := floor-centre.Y, math.Pi*radius
	count := int((2*side + curve) / spacing)
	arch := make([]ui.Point, count+1)
	for i := range arch {
		along := (2*side+curve)*float64(i)/float64(count) - side
		onCurve := min(max(along, 0), curve)
		arch[i] = centre.Add(ui.Polar(radius, math.Pi+onCurve/radius)).Add(ui.Pt(0, math.Abs(along-onCurve)))
	}
	c.Polygon(ui.Ink.Fade(0.45), arch...)
	c.Line(40, s.color(), arch...)
	c.Line(32, ui.Ink.Mix(s.color(), 0.2), arch...)
	for i, at := range arch[1:count] {
		lit := 0.5 + 0.5*ui.Wave(s.age-float64(i)*0.4, 0.5)
		c.Disc(at, bulb*1.9, ui.Gold.Fade(0.22*lit))
		c.Disc(at, bulb, ui.Gold.Mix(ui.White, 0.8*lit))
	}
	boards := ui.Box(box.X-30, floor-4, box.W+60, 40)
	c.Fill(boards, ui.RoundSmall, ui.Ink.Mix(s.color(), 0.35))
	c.Border(boards, ui.RoundSmall, 3, s.color())
}

func (s *Scene) drawWords(c *ui.Canvas) {
	r, rest := s.props.Result, wordsBox()
	if !s.contested() {
		rest = rest.Move(ui.Pt(0, 220))
	}
	line := func(text string, height, gap float64, style ui.Style) {
		if text != "" {
			style.Top, style.Edged, style.Users = true, true, true
			_, rest = rest.CutTop(c.Text(text, ui.Box(rest.X, rest.Y, rest.W, height), style).H + gap)
		}
	}
	line(r.Heading(), 48, accentRoom+8, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: s.color(), Tracking: 0.08})
	line(s.film().Title, 156, 30, ui.Style{Face: ui.Display, Size: titleSize, Lines: 3})
	line(s.facts(), 34, 22, ui.Style{Face: ui.Strong, Size: ui.Lead})
	line(s.backing, max(rest.H+8, 32), 0, ui.Style{Size: ui.Lead, Color: ui.Soft, Lines: 2})
}

// facts gives "2002 · 2 h 10 min · ends at 22:14 · on Teleflix, Streamly".
func (s *Scene) facts() string {
	const mostServices = 3
	var facts []string
	r, known := s.props.Result, s.props.Facts()
	if year := s.film().Year; year != 0 {
		facts = append(facts, fmt.Sprint(year))
	}
	if known.Runtime > 0 {
		facts = append(facts, wording.Runtime(int(known.Runtime.Minutes())))
		if r.Tonight() {
			facts = append(facts, "ends at "+wording.EndsAt(s.props.Now(), known.Runtime))
		}
	}
	if services := known.Streaming; len(services) > 0 {
		facts = append(facts, "on "+strings.Join(services[:min(len(services), mostServices)], ", "))
	}
	return strings.Join(facts, " · ")
}

func (s *Scene) drawCredit(c *ui.Canvas) {
	known, words := s.props.Facts(), creditBox()
	if logo := known.Logo; logo != nil {
		const height = 52
		width := height * float64(logo.Rect.Dx()) / float64(logo.Rect.Dy())
		c.Picture(logo, ui.Box(words.X, words.Centre().Y-height/2, width, height), ui.White)
		_, words = words.CutLeft(width + 20)
	}
	c.Text(known.Credit.String(), words, ui.Style{Size: ui.Small, Color: ui.Muted, Lines: 2, Edged: true})
}

// drawAwards hands them out one after another.
func (s *Scene) drawAwards(c *ui.Canvas) {
	const first, apart, landing = 1.4, 0.7, 0.35
	for i, award := range s.awards {
		box, arrived := awardsBox().Cell(i, len(s.awards), 1, 12), ui.Span(s.age, first+apart*float64(i), landing)
		c.With(ui.Pose{Pivot: box.Centre(), Grow: ui.Overshoot(arrived) - 1}, func() {
			c.Fill(box, ui.Round, ui.Glass)
			c.Border(box, ui.Round, 2, ui.Gold.Fade(0.7))
			title, rest := box.Inset(16, 8).CutTop(40)
			film, reason := rest.CutTop(rest.H / 2)
			c.Text(award.Title, title, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Gold, Align: ui.AlignCentre, Tracking: 0.05})
			c.Text(wording.ShortTitle(s.props.Result.Contest.Films, award.Film), film,
				ui.Style{Face: ui.Display, Size: ui.Normal, Color: s.props.Palette.Of(award.Film), Align: ui.AlignCentre, Users: true})
			c.Text(award.Reason, reason, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignCentre})
		})
	}
}

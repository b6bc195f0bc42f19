package fight

import (
	"math"
	"slices"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// An oddsBar shows each film's chance to win. It starts at the shares, and never looks past the last
// hit shown; when the odds of that hit are not ready, it keeps the latest that are.
type oddsBar struct {
	known            func() [][]float64
	order            []int // the films from left to right, which is the order of their turns and of the wings
	palette          stage.Palette
	titles, percents []string
	chances          []float64
	from, widths     []float64 // the widths slide from where they were to the chances, and the percents count with them
	slid             float64   // how far, from 0 to 1
	hits             int       // the number of hits after which these odds hold
	leader           int       // a film, or stage.Nobody
	ledFor           float64   // seconds since the change of lead
}

func newOddsBar(films house.Lineup, fighters []fighter, known func() [][]float64) oddsBar {
	bar := oddsBar{known: known, leader: stage.Nobody, ledFor: math.Inf(1), slid: 1}
	for _, f := range fighters {
		if !slices.Contains(bar.order, f.Film) {
			bar.order = append(bar.order, f.Film)
		}
	}
	for film := range films {
		bar.titles = append(bar.titles, wording.ShortTitle(films, film))
		bar.percents = append(bar.percents, wording.Percent(films.Share(film)))
		bar.chances = append(bar.chances, films.Share(film))
		bar.widths = append(bar.widths, films.Share(film))
	}
	return bar
}

// A film takes the lead only when its chance is this far above the last leader's, so that the lead does not flicker.
const clearLead = 0.05

// followOdds moves the bar to the odds of the last hit shown, and tells of a change of lead.
func (s *Scene) followOdds() {
	b := &s.odds
	if known := b.known(); len(known) > 0 && min(s.hits, len(known)-1) != b.hits {
		b.hits = min(s.hits, len(known)-1)
		b.chances, b.from, b.slid = known[b.hits], append(b.from[:0], b.widths...), 0
		if before := b.leader; b.findLeader() && before != stage.Nobody && !s.crew.Decided() {
			s.callLead(before)
		}
	}
	b.ledFor += ui.Dt
	if b.slid < 1 {
		b.slide(s.crew.Decided())
	}
}

// callLead tells of a new favourite, once the fight has run long enough for that to mean something.
func (s *Scene) callLead(before int) {
	if s.crew.Tension < 0.25 {
		return
	}
	s.odds.ledFor = 0
	s.crew.Tell(stage.Moment{Kind: stage.LeadChange, Film: s.odds.leader, Other: before, Strength: 0.5 * s.drama()})
}

func (b *oddsBar) slide(decided bool) {
	approach(&b.slid, true, 0.25)
	for film, chance := range b.chances {
		width := ui.Lerp(chance, b.from[film], 1-ui.EaseOut(b.slid))
		b.widths[film] = width
		if !decided { // odds that come from sampling can miss a slim chance
			width = min(width, 0.99)
		}
		b.percents[film] = wording.Percent(width)
	}
}

// findLeader reports whether another film has taken the lead.
func (b *oddsBar) findLeader() bool {
	best := slices.Index(b.chances, slices.Max(b.chances))
	for film, chance := range b.chances {
		if film != best && (b.leader == stage.Nobody || film == b.leader) && b.chances[best] < chance+clearLead {
			return false
		}
	}
	changed := best != b.leader
	b.leader = best
	return changed
}

func (b *oddsBar) draw(c *ui.Canvas, rest ui.Rect) {
	const gap, padding = 4, 12
	c.Mark(ui.Overlay, "the odds bar", rest.Inset(-4, -4))
	c.Fill(rest.Inset(-4, -4), ui.RoundSmall+3, ui.Glass)
	whole := rest.W + gap
	style := ui.Style{Face: ui.Strong, Size: ui.Label, Color: ui.Ink, Users: true}
	for _, film := range b.order {
		var part ui.Rect
		part, rest = rest.CutLeft(b.widths[film] * whole)
		part.W -= min(gap, part.W/2)
		if part.W < 0.5 {
			continue
		}
		c.Fill(part, 8, b.palette.Of(film))
		if film == b.leader && b.ledFor < 2 {
			c.Border(part.Inset(-3, -3), 10, 5, ui.White.Fade(2-b.ledFor))
		}
		percent := b.percents[film]
		room := part.Inset(padding, 0)
		spare := room.W - c.Measure(percent, style)
		if spare < -padding {
			continue
		}
		// The title's room changes in steps, so that it is not set anew on every frame.
		const step = 50
		if titleRoom := math.Floor((spare-10)/step) * step; titleRoom >= min(c.Measure(b.titles[film], style), 3*step) {
			room.X += c.Text(b.titles[film], ui.Box(room.X, room.Y, titleRoom, room.H), style).W + 10
		}
		c.Text(percent, ui.Box(room.X+min(spare, 0)/2, room.Y, 100, room.H), style)
	}
}

func (s *Scene) drawHeader(c *ui.Canvas) {
	labels, rest := ui.Safe().CutTop(40)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Tracking: 0.04, Edged: true}
	c.With(ui.Pose{Fade: s.headerFade()}, func() {
		c.Text("Chance to be tonight’s film", labels, style)
		s.odds.draw(c, ui.Box(rest.X, rest.Y+6, rest.W, 40))
	})
	if s.clock.Beat() < crowning {
		style.Align = ui.AlignRight
		c.Text(s.status, labels, style)
	}
}

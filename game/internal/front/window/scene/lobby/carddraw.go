package lobby

import (
	"math"
	"strings"

	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// draw lights up the character that has the focus, and the one under the pointer.
func (d *deck) draw(c *ui.Canvas, focused int, pointer ui.Point) {
	for _, card := range d.cards {
		c.With(ui.Pose{Fade: 1 - ui.Span(card.age, 0, 0.3)}, func() {
			_, plinth := card.cell.CutTop(card.figure.H)
			c.Fill(plinth, ui.RoundSmall, ui.Glass)
			c.Fill(ui.Box(plinth.X, plinth.Y-2, plinth.W, 5), 2, card.color)
			d.drawCaption(c, card, card.color)
		})
	}
	for i, card := range d.cards {
		d.drawCharacter(c, card, focused == i || card.cell.Has(pointer))
	}
}

// drawCharacter has a card's character run to its place, cheer once, and then wait there. A sealed one has a blank poster.
func (d *deck) drawCharacter(c *ui.Canvas, card card, lit bool) {
	place, width := card.place()
	p := puppet.Puppet{Foot: card.foot, Width: width, Facing: 1, Gaze: ui.Pt(0, 0.3), Color: card.color, Grain: uint64(card.firstRow), Now: card.age}
	// Growing the stance, and not the width, keeps the poster at one printed size.
	p.Stance.Grow, p.Stance.Fade = card.width/width-1, 1-ui.Span(card.age, 0, 0.15)
	switch {
	case card.walking:
		p.Facing = math.Copysign(1, place.X-card.foot.X)
		p.Gaze = ui.Pt(p.Facing, 0)
		p.Play(puppet.Run, puppet.Run.Loop(card.age))
	case card.arrived < puppet.Cheer.Length() && (card.sealed || !d.props.Posters.Sober(card.shown())):
		p.Play(puppet.Cheer, card.arrived)
	default:
		p.Feel(puppet.Ready, 0.6)
	}
	if lit {
		p.Glow = 0.7
	}
	if !card.sealed {
		d.props.Posters.DrawPuppet(c, card.shown(), &p)
		return
	}
	p.Draw(c, nil)
	middle := p.Box().At(0.5, 0.55)
	c.With(ui.Pose{Pivot: middle, Grow: card.width/ui.Shout - 1, Fade: p.Stance.Fade}, func() {
		c.Text("?", ui.Around(middle, ui.Shout, ui.Shout), ui.Style{Face: ui.Display, Size: ui.Shout, Align: ui.AlignCentre, Edged: true, Fleeting: true})
	})
}

func (d *deck) drawCaption(c *ui.Canvas, card card, color ui.Color) {
	_, rest := card.cell.Inset(4, 0).CutTop(card.figure.H)
	write := func(text string, height float64, style ui.Style) {
		var box ui.Rect
		box, rest = rest.CutTop(height)
		style.Align, style.Users = ui.AlignCentre, true
		c.Text(text, box, style)
	}
	strength := ui.Style{Face: ui.Strong, Size: ui.Small}
	backers, facts := ui.Style{Size: ui.Small, Color: ui.Soft}, ui.Style{Size: ui.Small, Color: ui.Good}
	switch n := len(d.cards); {
	case card.sealed && n <= mostNamed:
		_, rest = rest.CutTop(max(rest.H/2-captionLine, 0))
		write(card.backers, captionLine, strength)
		write(card.strength, captionLine, facts)
	case card.sealed:
	case d.roomy():
		_, rest = rest.CutTop(6)
		write(card.share, shareLine-6, ui.Style{Face: ui.Display, Size: ui.Title, Color: color})
		write(card.strength, captionLine, strength)
		write(card.backers, captionLine, backers)
		if card.runtime != "" {
			write(card.runtime, captionLine, backers)
			write("ends "+card.ends, captionLine, backers)
		}
		write(card.streaming, captionLine, facts)
	case n <= mostNamed:
		_, rest = rest.CutTop(6)
		share := card.share
		if both := share + " · " + card.strength; c.Measure(both, ui.Style{Face: ui.Display}) < rest.W {
			share = both
		}
		write(share, captionLine, ui.Style{Face: ui.Display, Color: color})
		backers.Face, backers.Size = ui.Display, ui.Label // narrow, so that a whole name fits
		write(card.backers, captionLine, backers)
		if n <= mostWithFacts && card.runtime != "" {
			write(strings.NewReplacer(" h ", "h", " h", "h", " min", "").Replace(card.runtime)+" → "+card.ends, captionLine, facts)
		}
	default:
		write(card.share, captionLine, ui.Style{Face: ui.Display, Size: ui.Label, Color: color})
	}
}

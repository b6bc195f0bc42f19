package lobby

import (
	"strings"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const popTime = 0.35 // seconds

// draw lights up the card that has the focus, and the one under the pointer.
func (d *deck) draw(c *ui.Canvas, focused int, pointer ui.Point) {
	for i, card := range d.cards {
		look := stage.Look{Color: ui.FilmColor(i)}
		if focused == i || card.cell.Has(pointer) {
			look.Glow = 0.7
		}
		arrived := ui.Span(card.age, 0, popTime)
		pose := ui.Pose{Pivot: card.poster.Centre(), Fade: 1 - ui.Clamp(0.2+3*arrived)}
		if card.from.Centre().Sub(pose.Pivot).Length() > 0.5 {
			pose.Shift = card.from.Centre().Sub(pose.Pivot)
		}
		c.With(pose, func() {
			c.Fill(card.cell, min(card.cell.W*0.06, ui.Round), ui.Glass)
			grown := card.from.W / card.poster.W * ui.Lerp(0.6, 1, ui.Overshoot(arrived))
			c.With(ui.Pose{Pivot: pose.Pivot, Grow: grown - 1}, func() {
				if card.sealed {
					drawBack(c, card.poster, look.Color)
				} else {
					d.props.Posters.Draw(c, card.shown(), card.poster, look)
				}
			})
			d.drawCaption(c, card, look.Color)
		})
	}
}

// drawBack draws a card that lies face down.
func drawBack(c *ui.Canvas, box ui.Rect, color ui.Color) {
	radius := box.W * 0.05
	c.Fill(box, radius, color.Mix(ui.Ink, 0.72))
	c.Border(box, radius, 3, color)
	c.Border(box.Inset(box.W*0.08, box.W*0.08), radius, 2, color.Fade(0.5))
	c.Text("?", box, ui.Style{Face: ui.Display, Size: max(box.W*0.8, ui.Small), Color: color, Align: ui.AlignCentre, Fleeting: true})
}

func (d *deck) drawCaption(c *ui.Canvas, card card, color ui.Color) {
	_, rest := card.cell.Inset(4, 0).CutTop(card.poster.H)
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
		badge := ui.Box(card.cell.X-6, card.cell.Y-6, 64, 38)
		c.Fill(badge, ui.RoundSmall, color)
		c.Text(card.share, badge, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Ink, Align: ui.AlignCentre})
		_, rest = rest.CutTop(4)
		write(card.strength, captionLine, strength)
		write(card.backers, captionLine, backers)
		if n <= mostWithFacts && card.runtime != "" {
			write(strings.NewReplacer(" h ", "h", " h", "h", " min", "").Replace(card.runtime)+" → "+card.ends, captionLine, facts)
		}
	default:
		write(card.share, captionLine, ui.Style{Face: ui.Display, Size: ui.Label, Color: color})
	}
}

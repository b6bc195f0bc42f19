package lobby

import (
	"slices"
	"strings"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const popTime = 0.35 // seconds

func (s *Scene) drawCards(c *ui.Canvas) {
	for i, card := range s.cards {
		look := stage.Look{Color: ui.FilmColor(i)}
		if s.editing() && s.editor.row.Entry == i || card.cell.Has(s.pointer) {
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
				s.props.Posters.Draw(c, card.shown(), card.poster, look)
			})
			s.drawCaption(c, card, look.Color)
		})
	}
}

func (s *Scene) drawCaption(c *ui.Canvas, card card, color ui.Color) {
	_, rest := card.cell.Inset(4, 0).CutTop(card.poster.H)
	write := func(text string, height float64, style ui.Style) {
		var box ui.Rect
		box, rest = rest.CutTop(height)
		style.Align, style.Users = ui.AlignCentre, true
		c.Text(text, box, style)
	}
	strength := ui.Style{Face: ui.Strong, Size: ui.Small}
	backers, facts := ui.Style{Size: ui.Small, Color: ui.Soft}, ui.Style{Size: ui.Small, Color: ui.Good}
	switch n := len(s.cards); {
	case n <= mostInARow:
		_, rest = rest.CutTop(6)
		write(card.share, shareLine-6, ui.Style{Face: ui.Display, Size: ui.Title, Color: color})
		write(card.strength, captionLine, strength)
		write(card.backers, captionLine, backers)
		write(card.runtime, captionLine, backers)
		write(card.streaming, captionLine, facts)
	case n <= mostNamed:
		badge := ui.Box(card.cell.X-6, card.cell.Y-6, 64, 38)
		c.Fill(badge, ui.RoundSmall, color)
		c.Text(card.share, badge, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Ink, Align: ui.AlignCentre})
		_, rest = rest.CutTop(4)
		write(card.strength, captionLine, strength)
		write(card.backers, captionLine, backers)
		if n <= mostWithFacts {
			known := slices.DeleteFunc([]string{card.runtime, card.streaming}, func(fact string) bool { return fact == "" })
			short := strings.NewReplacer(" h ", "h", " min", "").Replace(strings.Join(known, " "))
			write(short, captionLine, facts)
		}
	default:
		write(card.share, captionLine, ui.Style{Face: ui.Display, Size: ui.Label, Color: color})
	}
}

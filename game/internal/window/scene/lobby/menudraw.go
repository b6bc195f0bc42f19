package lobby

import (
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	offerHeight    = 72
	thumbnailWidth = 40
	menuGap        = 6
	// The menu opens upward only when fewer offers than this fit under the field.
	fewestBelow = 4
)

func (s *Scene) roomBelow() int {
	return int((listPanel().Bottom() - s.fieldBox().Bottom() - menuGap) / offerHeight)
}

// menuRoom returns how many offers fit.
func (s *Scene) menuRoom() int {
	if below := s.roomBelow(); below >= fewestBelow {
		return below
	}
	return int((s.fieldBox().Y - menuGap - listPanel().Y) / offerHeight)
}

func (s *Scene) offerBox(index int) ui.Rect {
	field := s.fieldBox()
	top := field.Bottom() + menuGap
	if s.roomBelow() < fewestBelow {
		top = field.Y - menuGap - offerHeight*float64(len(s.menu.offers))
	}
	return ui.Box(field.X, top+offerHeight*float64(index), field.W, offerHeight)
}

func (s *Scene) drawMenu(c *ui.Canvas) {
	if len(s.menu.offers) == 0 || !s.editing() {
		return
	}
	whole := s.offerBox(0)
	whole.H *= float64(len(s.menu.offers))
	c.Cover(whole)
	c.Glow(whole, ui.RoundSmall, 18, ui.Ink)
	c.Fill(whole, ui.RoundSmall, ui.Ink.Mix(ui.Well, 0.7))
	c.Border(whole, ui.RoundSmall, 2, ui.Rim)
	for i, o := range s.menu.offers {
		s.drawOffer(c, o, s.offerBox(i), i == s.menu.highlight)
	}
}

func (s *Scene) drawOffer(c *ui.Canvas, o *offer, box ui.Rect, highlighted bool) {
	title, note := ui.White, ui.Soft
	switch {
	case highlighted:
		c.Fill(box, ui.RoundSmall, ui.Gold)
		title, note = ui.Ink, ui.Ink
	case o.refused:
		title, note = ui.Muted, ui.Danger
	}
	left, words := box.Inset(10, 4).CutLeft(thumbnailWidth + 14)
	picture := ui.Around(ui.Pt(left.X+thumbnailWidth/2, left.Centre().Y), thumbnailWidth, thumbnailWidth*stage.PosterShape)
	switch {
	case o.thumbnail != nil:
		c.Picture(o.thumbnail, picture, ui.White)
	case o.listed || o.asTyped:
		c.Fill(picture, 4, ui.Muted.Fade(0.25))
	default:
		s.props.Posters.Draw(c, o.film, picture, stage.Look{Color: ui.Soft})
	}
	if o.note != "" {
		var under ui.Rect
		under, words = words.CutBottom(32)
		c.Text(o.note, under, ui.Style{Size: ui.Small, Color: note, Users: true})
	}
	drawFilm(c, o.film, words, ui.Style{Size: ui.Label, Color: title})
}

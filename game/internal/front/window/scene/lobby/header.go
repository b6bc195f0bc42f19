package lobby

import (
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

func headerButtons() ui.Rect { return ui.Box(rightSide().X, ui.Content().Y+4, 590, 48) }

func headerBoxes() (title, right ui.Rect) {
	header, _ := ui.Content().CutTop(headerHeight - 14)
	title, _ = header.CutLeft(listWidth)
	_, right = header.CutLeft(listWidth + gutter)
	return title, right
}

func drawTitle(c *ui.Canvas) {
	box, _ := headerBoxes()
	c.Text("Super Sim Bros.", box, ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Edged: true})
}

func drawHeader(c *ui.Canvas, now *evening.Snapshot) {
	_, right := headerBoxes()
	upper, lower := right.CutTop(58)
	_, date := upper.CutLeft(headerButtons().W + 10)
	c.Text(now.Past.Night.Long(), date, ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignRight, Edged: true})
	lower = lower.Inset(0, 6)
	if billing, color := billing(now); billing != "" {
		tag := c.Tag(billing, lower, ui.AlignLeft, color, ui.Ink)
		_, lower = lower.CutLeft(tag.W + 20)
	}
	c.Text(whichNight(now), lower, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight, Edged: true, Users: true})
}

func whichNight(now *evening.Snapshot) string {
	past := now.Past
	switch {
	case now.Unreadable != nil:
		return ""
	case past.Last == nil:
		return "Your first night"
	}
	watched, _ := past.Last.Watched()
	when := "last time"
	if past.Last.Night == past.Night {
		when = "tonight"
	}
	return fmt.Sprintf("Night %d · %s: %s", past.Number, when, watched.Label())
}

// billing says how the next contest would go on the record, if that is out of the ordinary.
func billing(now *evening.Snapshot) (string, ui.Color) {
	switch {
	case now.Phase == evening.Result:
		return "", ui.Gold
	case now.Unreadable != nil:
		return "Practice only: the history cannot be read", ui.Danger
	case now.Practising:
		return "Practice: not recorded", ui.Good
	case now.MustResume:
		return "A contest waits to be shown", ui.Gold
	}
	var words []string
	if now.Past.Next.DoubleFeature {
		words = append(words, "Double feature")
	}
	words = append(words, english.Capital(wording.Attempt(now.Past.Next.Attempt)))
	if now.Forced {
		words = append(words, "Overruled")
	}
	if len(now.Humans) > 0 {
		words = append(words, "Skill counts")
	}
	return joinKnown(" · ", words...), ui.Gold
}

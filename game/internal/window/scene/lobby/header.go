package lobby

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/ui"
)

func headerButtons() (past, settings ui.Rect) {
	both := ui.Box(rightSide().X, ui.Content().Y+4, 354, 48)
	return both.Cell(0, 2, 1, 14), both.Cell(1, 2, 1, 14)
}

func (s *Scene) drawHeader(c *ui.Canvas) {
	header, _ := ui.Content().CutTop(headerHeight - 14)
	title, _ := header.CutLeft(listWidth)
	c.Text("Super Sim Bros.", title, ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Edged: true})
	if !s.loaded {
		return
	}
	_, right := header.CutLeft(listWidth + gutter)
	upper, lower := right.CutTop(58)
	date, _ := upper.CutRight(560)
	c.Text(s.past.Night.Long(), date, ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignRight, Edged: true})
	lower = lower.Inset(0, 6)
	if billing, color := s.billing(); billing != "" {
		tag := c.Tag(billing, lower, ui.AlignLeft, color, ui.Ink)
		_, lower = lower.CutLeft(tag.W + 20)
	}
	c.Text(s.whichNight(), lower, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight, Edged: true, Users: true})
}

func (s *Scene) whichNight() string {
	switch {
	case s.unreadable != nil:
		return ""
	case s.past.Last == nil:
		return "Your first night"
	}
	winner, _ := s.past.Last.Won()
	when := "last time"
	if s.past.Last.Night == s.past.Night {
		when = "tonight"
	}
	return fmt.Sprintf("Night %d · %s: %s", s.past.Number, when, winner.Label())
}

// billing says how the next contest would go on the record, if that is out of the ordinary.
func (s *Scene) billing() (string, ui.Color) {
	switch {
	case s.unreadable != nil:
		return "Practice only: the history cannot be read", ui.Danger
	case s.practising():
		return "Practice: not recorded", ui.Good
	case s.mustResume():
		return "A contest waits to be shown", ui.Gold
	}
	var words []string
	if s.past.Next.DoubleFeature {
		words = append(words, "Double feature")
	}
	if attempt := s.past.Next.Attempt; attempt == 2 {
		words = append(words, "Second attempt")
	} else if attempt > 2 {
		words = append(words, phrase.Ordinal(attempt)+" attempt")
	}
	if s.roster.Forced() {
		words = append(words, "Overruled")
	}
	if s.options.Mode == contest.Nim && len(s.humans()) > 0 {
		words = append(words, "Skill counts")
	}
	return strings.Join(words, " · "), ui.Gold
}

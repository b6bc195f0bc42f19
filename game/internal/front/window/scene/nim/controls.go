package nim

import (
	"fmt"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	oneKey      = ui.Letter + '1'
	twoKey      = ui.Letter + '2'
	handOverKey = ui.Letter + 'c'

	patience = 2 // seconds after which a move that was asked for, and has not come, may be asked for again
)

// Handle takes a person's move, and turns the pages of the later piles.
func (s *Scene) Handle(e ui.Event) {
	switch {
	case e.Action == ui.Hover:
		before := s.aim()
		if s.pointer = e.At; s.aim() != before && s.aim() != 0 {
			s.Tell(stage.Point, s.mover.index, 1)
		}
	case e.Action == ui.Click:
		s.choose(takeAt(e.At))
	case e.Action == oneKey:
		s.choose(nim.One)
	case e.Action == twoKey, e.Action == ui.Confirm && e.Pad:
		s.choose(nim.Two)
	case e.Action == handOverKey && s.Waiting():
		s.handOver()
	case e.Action == ui.Down:
		s.later.page++
	}
}

// Hints lists the moves that a person may make now.
func (s *Scene) Hints() []ui.Hint {
	if !s.Waiting() {
		return nil
	}
	hints := []ui.Hint{{Key: "1", Label: "take one", Action: oneKey}}
	if s.table.Game().Legal(nim.Two) {
		hints = append(hints, ui.Hint{Key: "2", Label: "take two", Action: twoKey})
	}
	label := "computer plays"
	if s.parting {
		label = "again to hand over"
	}
	hints = append(hints, ui.Hint{Key: "C", Label: label, Action: handOverKey})
	if len(s.later.pages(s.line.round)) > 1 {
		hints = append(hints, ui.Hint{Key: "↓", Label: "more piles", Action: ui.Down})
	}
	return hints
}

func (s *Scene) choose(take nim.Take) {
	switch {
	case !s.Waiting() || take == 0, s.chosen != 0 && s.Now() < s.askedAt+patience:
	case !s.table.Game().Legal(take):
		s.Tell(stage.Refusal, s.mover.index, 1)
	default:
		s.chosen, s.askedAt = take, s.Now()
		s.people.Move(s.played, take)
	}
}

// handOver takes two presses, since it cannot be taken back.
func (s *Scene) handOver() {
	s.Tell(stage.Point, s.mover.index, 1)
	if s.parting {
		s.people.HandOver(s.played)
	}
	s.parting = !s.parting
}

// aim is the move that a person has chosen or is pointing at, or 0.
func (s *Scene) aim() nim.Take {
	if take := takeAt(s.pointer); s.Waiting() && s.chosen == 0 && s.table.Game().Legal(take) {
		return take
	}
	return s.chosen
}

// takeAt returns the move that a click would make, or 0.
func takeAt(at ui.Point) nim.Take {
	for take := nim.One; take <= nim.Two; take++ {
		if reach(float64(take)).Has(at) || button(take).Has(at) {
			return take
		}
	}
	return 0
}

func promptBox() ui.Rect { return ui.Around(footer().Centre(), 1160, footer().H) }

func button(take nim.Take) ui.Rect {
	buttons, _ := promptBox().CutRight(540)
	return buttons.Cell(int(take-nim.One), 2, 1, 18)
}

// drawPrompt says whose move it is, beside a button for each move.
func (s *Scene) drawPrompt(c *ui.Canvas) {
	panel, _ := promptBox().CutLeft(602)
	c.Fill(panel, ui.Round, ui.Glass)
	c.Border(panel, ui.Round, 4, s.mover.color)
	words := panel.Inset(24, 0)
	if s.Props.Contest.Party && s.crowded() {
		words = drawCoins(c, words, s.mover.coins, ui.Style{Face: ui.Strong, Size: ui.Normal})
	}
	style := ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignRight}
	call, name := words.CutRight(c.Measure("Your move", style) + 20)
	c.Text("Your move", call, style)
	c.Text(s.mover.name, name, ui.Style{Face: ui.Strong, Size: ui.Subheading, Users: true})
	for take := nim.One; take <= nim.Two; take++ {
		c.Button(button(take), ui.Button{
			Label: fmt.Sprint("Take ", int(take)), Size: ui.Subheading, Chosen: true, Primary: take == s.aim(),
			Disabled: !s.table.Game().Legal(take),
		})
	}
}

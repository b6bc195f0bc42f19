package lobby

import (
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

// seats is the sheet on which the host chooses who plays their own seat in nim. Its first switch is for everyone,
// the others for a person each, and after them comes the Done button.
type seats struct {
	evening *evening.Evening
	did     func(error) bool
	play    func(sound.Cue)
	close   func(start bool)
	focus   int
}

func (t *seats) names() []identity.Name { return t.evening.Snapshot().Seated }

func (t *seats) done() int { return 1 + len(t.names()) }

func (t *seats) grid() (columns, rows int) {
	columns = min(t.done(), max(3, (t.done()+9)/10))
	return columns, (t.done() + columns - 1) / columns
}

func (t *seats) frame() ui.SheetFrame {
	columns, rows := t.grid()
	return ui.FrameSheet(max(ui.NarrowSheet, 300*float64(columns)), 62*float64(rows))
}

func (t *seats) doneButton() *ui.Buttons { return t.frame().DoneButton(t.focus >= t.done()) }

func (t *seats) box(index int) ui.Rect {
	if index == t.done() {
		return t.doneButton().Cell(0)
	}
	columns, rows := t.grid()
	return t.frame().Content().Cell(index, columns, rows, 10)
}

func (t *seats) Handle(e ui.Event) {
	columns, _ := t.grid()
	steps := map[ui.Action]int{ui.Left: -1, ui.Previous: -1, ui.Right: 1, ui.Next: 1, ui.Up: -columns, ui.Down: columns}
	switch e.Action {
	case ui.Confirm, ui.Pause:
		t.press()
	case ui.Back, ui.Start:
		t.close(e.Action == ui.Start)
	case ui.Hover, ui.Click:
		for i := range t.done() + 1 {
			if !t.box(i).Has(e.At) {
				continue
			}
			t.focus = i
			if e.Action == ui.Click {
				t.press()
			}
		}
	default:
		t.focus = min(max(t.focus+steps[e.Action], 0), t.done())
	}
}

func (t *seats) press() {
	t.play(sound.Choose)
	switch now := t.evening.Snapshot(); {
	case t.focus > len(now.Seated):
		t.close(false)
	case t.focus == 0:
		t.did(t.evening.SetOptions(evening.Host(), func(o *evening.Options) { o.Everyone, o.Humans = !o.Everyone, nil }))
	default:
		name := now.Seated[t.focus-1]
		t.did(t.evening.SetPlays(evening.Host(), name, !now.Options.Plays(name)))
	}
}

func (t *seats) Draw(c *ui.Canvas) {
	now := t.evening.Snapshot()
	t.frame().Draw(c, "Who plays their own seat?", "The computer plays the rest. Once a person plays, skill counts.")
	drawSwitch(c, t.box(0), ui.Button{Label: "Everyone plays", Chosen: now.Options.Everyone, Focused: t.focus == 0})
	for i, name := range now.Seated {
		drawSwitch(c, t.box(1+i), ui.Button{Label: string(name), Chosen: now.Options.Plays(name), Focused: t.focus == 1+i})
	}
	t.doneButton().Draw(c)
}

func (t *seats) Hints() []ui.Hint { return ui.ButtonHints("choose", "done") }

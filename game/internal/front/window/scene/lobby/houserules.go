package lobby

import (
	"cmp"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
)

// A rulesSheet is the page "House rules". It has a row for each of the club's rules, then one for tonight's theme and
// one for how the arena treats backers, and last the Done button. Each change is in force at once.
type rulesSheet struct {
	scene   *Scene
	focus   int
	theme   ui.Field
	mistake string // why the theme cannot be taken
}

func themeRow() int     { return len(house.AllSettings()) }
func duplicateRow() int { return themeRow() + 1 }
func doneRow() int      { return themeRow() + 2 }

func (s *Scene) openRules() {
	s.commit(func() {
		sheet := &rulesSheet{scene: s}
		sheet.theme.Placeholder = "None. Type one, such as Heists"
		sheet.theme.Set(s.now.Options.Theme)
		s.over.Open(sheet)
	})
}

func rulesFrame() ui.SheetFrame { return ui.FrameSheet(ui.Content().W, 96*float64(doneRow())) }

// ruleBoxes returns the parts of a row: its name, its value and its sentence.
func ruleBoxes(row int) (name, value, sentence ui.Rect) {
	name, rest := rulesFrame().Content().Cell(row, 1, doneRow(), 0).Inset(0, 8).CutLeft(300)
	value, rest = rest.CutLeft(440)
	_, sentence = rest.CutLeft(32)
	return name, value.Inset(0, 8), sentence
}

func themeBox() ui.Rect {
	_, value, _ := ruleBoxes(themeRow())
	value.W += 340
	return value
}

func (t *rulesSheet) done() *ui.Buttons { return rulesFrame().DoneButton(t.focus == doneRow()) }

func (t *rulesSheet) Tick() { t.theme.Tick() }

func (t *rulesSheet) Typing() (ui.Rect, bool) { return themeBox(), t.focus == themeRow() }

func (t *rulesSheet) Handle(e ui.Event) {
	switch {
	case e.Action == ui.Click:
		t.click(e)
	case e.Action == ui.Back, e.Action == rulesKey, e.Action == ui.Confirm && t.focus != duplicateRow():
		t.close()
	case e.Action == ui.Up, e.Action == ui.Previous:
		t.moveTo(max(t.focus-1, 0))
	case e.Action == ui.Down, e.Action == ui.Next:
		t.moveTo(min(t.focus+1, doneRow()))
	case t.focus == themeRow():
		t.theme.Handle(e)
	case e.Action == ui.Left:
		t.step(-1)
	case e.Action == ui.Right, e.Action == ui.Confirm, e.Action == ui.Pause:
		t.step(1)
	}
}

func (t *rulesSheet) click(e ui.Event) {
	if t.done().Cell(0).Has(e.At) {
		t.close()
	}
	if themeBox().Has(e.At) {
		t.moveTo(themeRow())
		t.theme.Handle(e)
		return
	}
	for row := range doneRow() {
		if _, value, _ := ruleBoxes(row); value.Has(e.At) {
			if t.moveTo(row); t.focus == row {
				t.step(cmp.Compare(e.At.X, value.Centre().X))
			}
		}
	}
}

// moveTo gives a row the focus, unless the theme has to be mended first.
func (t *rulesSheet) moveTo(row int) {
	if t.takeTheme() {
		t.focus = row
		t.scene.play(sound.Move)
	}
}

func (t *rulesSheet) close() {
	if t.takeTheme() {
		t.scene.over.Close(t)
		t.scene.play(sound.Back)
	}
}

// takeTheme gives the evening the theme if that is being edited, and reports whether it was accepted.
func (t *rulesSheet) takeTheme() bool {
	if t.mistake = ""; t.focus != themeRow() {
		t.theme.Set(t.scene.now.Options.Theme) // The remote may have changed it.
		return true
	}
	err := t.scene.props.Evening.SetOptions(evening.Host(), func(o *evening.Options) { o.Theme = t.theme.Text() })
	if err != nil {
		t.mistake = err.Error()
		t.scene.play(sound.Refuse)
	}
	return err == nil
}

// step moves the value that has the focus to the next one up or down.
func (t *rulesSheet) step(direction int) {
	s := t.scene
	switch {
	case t.focus == duplicateRow():
		s.play(sound.Choose)
		s.setOptions(func(o *evening.Options) { o.Duplicate = !o.Duplicate })
	case t.focus < themeRow():
		setting := house.AllSettings()[t.focus]
		old := s.now.Past.Rules.Settings().Get(setting)
		if value := setting.Step(old, direction); value != old {
			s.await(func() error { return s.props.Evening.Records().SetRule(setting, value) }, func() { s.play(sound.Choose) })
		}
	}
}

func (t *rulesSheet) Draw(c *ui.Canvas) {
	now := t.scene.now
	rulesFrame().Draw(c, "House rules",
		"The first four belong to the club, and go with it to other laptops. A change counts from now on. You can still overrule a rule that refuses a pick.")
	label := func(row int, text string) (value, sentence ui.Rect) {
		name, value, sentence := ruleBoxes(row)
		c.Text(text, name, ui.Style{Face: ui.Display, Size: ui.Large})
		return value, sentence
	}
	plain := ui.Style{Size: ui.Label, Color: ui.Soft, Lines: 2}
	for row, setting := range house.AllSettings() {
		amount := now.Past.Rules.Settings().Get(setting)
		value, sentence := label(row, setting.Label())
		c.Button(value, ui.Button{Label: setting.Amount(amount), Size: ui.Large, Focused: t.focus == row})
		for _, direction := range [...]int{-1, 1} {
			drawArrow(c, value, float64(direction), setting.Step(amount, direction) != amount)
		}
		c.Text(setting.Sentence(amount), sentence, plain)
	}

	_, sentence := label(themeRow(), "Tonight’s theme")
	t.theme.Draw(c, themeBox(), t.focus == themeRow())
	_, sentence = sentence.CutLeft(themeBox().Right() + 32 - sentence.X)
	if t.mistake != "" {
		c.Text(t.mistake, sentence, ui.Style{Size: ui.Small, Color: ui.Danger, Lines: 2, Users: true})
	} else {
		c.Text("It shows on the TV and the phones. Nothing enforces it.", sentence, plain)
	}

	value, sentence := label(duplicateRow(), "In the arena")
	drawSwitch(c, value, ui.Button{Label: "Duplicate", Chosen: now.Options.Duplicate, Focused: t.focus == duplicateRow()})
	about := "A film with several backers is one fighter with more HP."
	if now.Options.Duplicate {
		about = "A film with several backers is several fighters of 100 HP. That is just as fair."
	}
	c.Text(about, sentence, plain)
	t.done().Draw(c)
}

// drawArrow draws an arrowhead at the left end of a box for a direction of −1, and at the right end for 1.
func drawArrow(c *ui.Canvas, box ui.Rect, direction float64, enabled bool) {
	at, color := box.At(0.5+0.43*direction, 0.5), ui.Gold
	if !enabled {
		color = ui.Muted.Fade(0.3)
	}
	c.Polygon(color, at.Add(ui.Pt(10*direction, 0)), at.Add(ui.Pt(-8*direction, 14)), at.Add(ui.Pt(-8*direction, -14)))
}

func (t *rulesSheet) Hints() []ui.Hint {
	hints := []ui.Hint{hint("↑ ↓", "move", ui.Down)}
	if t.focus != themeRow() && t.focus != doneRow() {
		hints = append(hints, hint("← →", "change", ui.Right))
	}
	return append(hints, hint("Esc", "done", ui.Back))
}

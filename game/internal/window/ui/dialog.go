package ui

// A Dialog asks a question over a scene. While it is open the scene passes it every event.
type Dialog struct {
	Title   string
	Body    string // up to five lines
	Choices []Choice
	Focus   int    // the choice that Enter takes
	Cancel  func() // runs on Esc; may be nil
}

// A Choice is one answer to a Dialog.
type Choice struct {
	Label string
	Do    func() // may be nil
}

func (d *Dialog) box() Rect {
	const lettersPerLine = 58
	lines := min(max(len([]rune(d.Body))/lettersPerLine+1, 2), 6)
	return Around(Point{Width / 2, Height/2 - 20}, 1180, 290+float64(lines)*42)
}

func (d *Dialog) button(index int) Rect {
	row, _ := d.box().Inset(52, 48).CutBottom(76)
	row = Around(row.Centre(), min(row.W, 420*float64(len(d.Choices))), row.H)
	return row.Cell(index, len(d.Choices), 1, 24)
}

// Ask opens the dialog that slot points to, when it is not nil, for one event. It reports whether there
// was one. An answer empties the slot before it acts, so that it can ask the next question.
func Ask(slot **Dialog, e Event) bool {
	d := *slot
	if d == nil {
		return false
	}
	if answer, answered := d.handle(e); answered {
		if *slot = nil; answer != nil {
			answer()
		}
	}
	return true
}

func (d *Dialog) handle(e Event) (answer func(), answered bool) {
	switch e.Action {
	case Left, Up, Previous:
		d.Focus = (d.Focus + len(d.Choices) - 1) % len(d.Choices)
	case Right, Down, Next:
		d.Focus = (d.Focus + 1) % len(d.Choices)
	case Confirm:
		return d.Choices[d.Focus].Do, true
	case Back:
		return d.Cancel, true
	case Hover, Click:
		for i, choice := range d.Choices {
			if d.button(i).Has(e.At) {
				d.Focus = i
				return choice.Do, e.Action == Click
			}
		}
	default:
	}
	return nil, false
}

// Draw draws the dialog over everything else. A nil dialog draws nothing.
func (d *Dialog) Draw(c *Canvas) {
	if d == nil {
		return
	}
	c.Veil()
	c.Fill(d.box(), Round, Ink)
	c.Panel(d.box())
	title, rest := d.box().Inset(52, 40).CutTop(76)
	_, body := rest.CutBottom(104)
	c.Text(d.Title, title, Style{Face: Display, Size: Title, Color: Gold, Align: AlignCentre, Users: true})
	c.Text(d.Body, body, Style{Size: Lead, Align: AlignCentre, Lines: 7, Users: true})
	for i, choice := range d.Choices {
		c.Button(d.button(i), Button{Label: choice.Label, Focused: i == d.Focus, Chosen: i == d.Focus})
	}
}

// Hints returns the keys that work in a dialog.
func (d *Dialog) Hints() []Hint {
	hints := []Hint{{"← →", "move", Next}, {"Enter", "choose", Confirm}, {"Esc", "cancel", Back}}
	if len(d.Choices) == 1 {
		return hints[1:2]
	}
	return hints
}

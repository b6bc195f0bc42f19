package ui

// A Dialog asks a question over a scene. Overlays.Ask opens it.
type Dialog struct {
	Title   string
	Body    string // up to five lines
	Choices []Choice
	Focus   int    // the choice that Enter takes
	Cancel  func() // runs on Esc; may be nil

	close func()
}

func (d *Dialog) box() Rect {
	const lettersPerLine = 58
	lines := min(max(len([]rune(d.Body))/lettersPerLine+1, 2), 6)
	return Around(Point{Width / 2, Height/2 - 20}, 1180, 290+float64(lines)*42)
}

func (d *Dialog) buttons() *Buttons {
	row, _ := d.box().Inset(52, 48).CutBottom(76)
	return &Buttons{Choices: d.Choices, Focus: d.Focus, Box: row}
}

// Handle moves the focus, or takes an answer.
func (d *Dialog) Handle(e Event) {
	switch e.Action {
	case Back:
		d.close()
		if d.Cancel != nil {
			d.Cancel()
		}
		return
	case Up:
		e.Action = Left
	case Down:
		e.Action = Right
	default:
	}
	buttons := d.buttons()
	response := buttons.Handle(e)
	d.Focus = buttons.Focus
	if response == Pressed {
		d.close()
		buttons.Press()
	}
}

// Draw draws the dialog over everything else.
func (d *Dialog) Draw(c *Canvas) {
	c.Modal(d.box())
	title, rest := d.box().Inset(52, 40).CutTop(76)
	_, body := rest.CutBottom(104)
	c.Text(d.Title, title, Style{Face: Display, Size: Title, Color: Gold, Align: AlignCentre, Users: true})
	c.Text(d.Body, body, Style{Size: Lead, Align: AlignCentre, Lines: 7, Users: true})
	d.buttons().Draw(c)
}

// Hints returns the keys that work in a dialog.
func (d *Dialog) Hints() []Hint {
	hints := ButtonHints("choose", "cancel")
	if len(d.Choices) == 1 {
		return hints[1:2]
	}
	return hints
}

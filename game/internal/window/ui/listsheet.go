package ui

// A ListSheet is a Sheet with a list: one to choose from, or a plain one to look over before saying yes.
type ListSheet struct {
	Title, Lead string
	Rows        List
	DrawRow     func(c *Canvas, row int, box Rect)
	// Choices are the buttons, and close the sheet themselves. A click on a row takes the first, and Esc the last.
	Choices []Choice
	Focus   int    // the choice that Enter takes
	Moved   func() // runs when the list has moved

	frame SheetFrame
}

// Fit lays the sheet out for a number of rows, and returns it.
func (s *ListSheet) Fit(width float64, rows int) *ListSheet {
	const rowHeight, mostVisible = 72, 8
	s.Rows.Visible = min(rows, mostVisible)
	s.frame = FrameSheet(width, rowHeight*float64(s.Rows.Visible))
	s.Rows.Box = s.frame.Content()
	s.Rows.Resize(rows)
	return s
}

func (s *ListSheet) buttons() *Buttons {
	return &Buttons{Choices: s.Choices, Focus: s.Focus, Box: s.frame.ButtonRow()}
}

// Handle acts on an event.
func (s *ListSheet) Handle(e Event) {
	buttons := s.buttons()
	response := buttons.Handle(e)
	row, onRow := s.Rows.rowAt(e.At)
	switch {
	case e.Action == Back:
		buttons.Focus, response = len(s.Choices)-1, Pressed
	case onRow && (e.Action == Hover || e.Action == Click):
		s.Rows.Choose(row)
		buttons.Focus = 0
		if e.Action == Click {
			response = Pressed
		}
	case response == Ignored && s.Rows.Handle(e):
		s.Moved()
	}
	s.Focus = buttons.Focus
	if response == Pressed {
		buttons.Press()
	}
}

// Draw draws the sheet over everything else.
func (s *ListSheet) Draw(c *Canvas) {
	s.frame.Draw(c, s.Title, s.Lead)
	s.Rows.Draw(c, func(row int, box Rect) { s.DrawRow(c, row, box) })
	s.buttons().Draw(c)
}

// Hints returns the keys that work on the sheet.
func (s *ListSheet) Hints() []Hint {
	hints := []Hint{{"↑ ↓", "list", Down}, {"← →", "button", Right}, {"Enter", "choose", Confirm}, {"Esc", "cancel", Back}}
	if s.Rows.Plain && !s.Rows.scrolls() {
		return hints[1:]
	}
	return hints
}

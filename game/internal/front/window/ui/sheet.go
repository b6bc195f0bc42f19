package ui

// A Sheet lies over a scene, among its Overlays. It may also be a Typist, and have a Tick method.
type Sheet interface {
	Handle(Event)
	Draw(*Canvas)
	Hints() []Hint
}

// The widths of a sheet.
const (
	NarrowSheet = 1180
	WideSheet   = 1480
)

const (
	sheetHead   = 190
	sheetFoot   = 140
	sheetMargin = 52
)

// A SheetFrame is the box of a sheet: a title and a lead, the sheet's own content, and a row of buttons.
type SheetFrame struct{ box Rect }

// FrameSheet returns a frame for content of some height, or of as much as the screen holds.
func FrameSheet(width, content float64) SheetFrame {
	room := Content()
	return SheetFrame{Around(room.Centre(), min(width, room.W), min(sheetHead+content+sheetFoot, room.H))}
}

// Content returns the room between the lead and the buttons.
func (f SheetFrame) Content() Rect {
	return Box(f.box.X+sheetMargin, f.box.Y+sheetHead, f.box.W-2*sheetMargin, f.box.H-sheetHead-sheetFoot)
}

// ButtonRow returns the Box of the sheet's Buttons.
func (f SheetFrame) ButtonRow() Rect {
	return Around(Pt(f.box.Centre().X, f.box.Bottom()-76), f.Content().W, 76)
}

// DoneButton returns the row of a sheet that has only that button.
func (f SheetFrame) DoneButton(focused bool) *Buttons {
	button := &Buttons{Choices: []Choice{{Label: "Done"}}, Box: f.ButtonRow(), Focus: NoFocus}
	if focused {
		button.Focus = 0
	}
	return button
}

// Draw veils the scene, and draws the panel with its title and lead.
func (f SheetFrame) Draw(c *Canvas, title, lead string) {
	c.Modal(f.box)
	head, rest := f.box.Inset(sheetMargin, 32).CutTop(76)
	under, _ := rest.CutTop(70)
	c.Text(title, head, Style{Face: Display, Size: Title, Color: Gold, Align: AlignCentre, Users: true})
	c.Text(lead, under, Style{Size: Label, Color: Soft, Align: AlignCentre, Lines: 2, Users: true})
}

// A ListSheet is a Sheet with a list: one to choose from, or a plain one to look over before saying yes.
type ListSheet struct {
	Title, Lead string
	Rows        List
	DrawRow     func(c *Canvas, row int, box Rect)
	// Choices are the buttons, and close the sheet themselves. A click on a row takes the first, and Esc the last.
	Choices []Choice
	Focus   int    // the choice that Enter takes
	Moved   func() // runs when the list has moved
	Cancel  func() // if set, it is what Esc does in place of the last choice
	Deaf    bool   // until its first tick: keys pressed before it was on the screen are no answer to it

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

// Tick notes that the sheet is on the screen.
func (s *ListSheet) Tick() { s.Deaf = false }

// Handle acts on an event.
func (s *ListSheet) Handle(e Event) {
	if s.Deaf {
		return
	}
	buttons := s.buttons()
	response := buttons.Handle(e)
	row, onRow := s.Rows.rowAt(e.At)
	switch {
	case e.Action == Back && s.Cancel != nil:
		s.Cancel()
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

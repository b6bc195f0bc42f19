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

// Draw veils the scene, and draws the panel with its title and lead.
func (f SheetFrame) Draw(c *Canvas, title, lead string) {
	c.Veil()
	c.Fill(f.box, Round, Ink)
	c.Panel(f.box)
	head, rest := f.box.Inset(sheetMargin, 32).CutTop(76)
	under, _ := rest.CutTop(70)
	c.Text(title, head, Style{Face: Display, Size: Title, Color: Gold, Align: AlignCentre, Users: true})
	c.Text(lead, under, Style{Size: Label, Color: Soft, Align: AlignCentre, Lines: 2, Users: true})
}

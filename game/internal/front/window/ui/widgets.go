package ui

import "math"

// Panel draws the dark glass that text stands on.
func (c *Canvas) Panel(box Rect) {
	c.Mark(Overlay, "a panel", box)
	c.Fill(box, Round, Glass)
	c.Border(box, Round, 2, Rim)
}

// Veil darkens all that has been drawn, for something that asks for attention on top.
func (c *Canvas) Veil() {
	c.Fill(c.Screen().Inset(-2, -2), 0, Ink.Fade(0.8))
	c.Cover(c.Screen())
}

// Modal veils all that has been drawn, and lays an opaque panel on it.
func (c *Canvas) Modal(box Rect) {
	c.Veil()
	c.Fill(box, Round, Ink)
	c.Panel(box)
}

// A Button is how a thing to press looks.
type Button struct {
	Label    string
	Size     float64 // of the label; by default it follows the box
	Primary  bool    // the main thing to do
	Chosen   bool    // the one of its group that is in force
	Focused  bool
	Disabled bool
}

// Button draws a button.
func (c *Canvas) Button(box Rect, b Button) {
	fill, label := Well.Fade(0.94), Soft
	switch {
	case b.Disabled:
		fill, label = Glass, Muted
	case b.Primary:
		fill, label = Gold, Ink
		c.Glow(box, Round, 26, Gold.Fade(0.4))
	case b.Chosen:
		fill, label = White, Ink
	case b.Focused:
		label = White
	}
	radius := min(Round, box.H/5)
	c.Fill(box, radius, fill)
	if b.Focused {
		c.focusRing(box, radius)
	}
	if b.Size == 0 {
		b.Size = max(box.H*0.54, Small)
	}
	c.Text(b.Label, box.Inset(14, 0), Style{Face: Display, Size: b.Size, Color: label, Align: AlignCentre})
}

// focusRing marks the box that Enter would act on.
func (c *Canvas) focusRing(box Rect, radius float64) { c.Border(box.Inset(-6, -6), radius+6, 4, Gold) }

// Tag draws a short label in a pill that stands in room, and returns the pill.
func (c *Canvas) Tag(text string, room Rect, align Align, fill, label Color) Rect {
	style := Style{Face: Strong, Size: Small, Color: label, Align: AlignCentre}
	const padding = 16
	width := min(c.Measure(text, style)+2*padding, room.W)
	pill := Rect{room.X + (room.W-width)*float64(align)/2, room.Y, width, room.H}
	c.Fill(pill, pill.H/2, fill)
	c.Text(text, pill.Inset(padding-1, 0), style)
	return pill
}

// Meter draws a track that is filled to a fraction.
func (c *Canvas) Meter(box Rect, fraction float64, fill Color) {
	radius := min(box.H/2, RoundSmall)
	c.Fill(box, radius, Well)
	filled, _ := box.CutLeft(box.W * Clamp(fraction))
	c.Fill(filled, radius, fill)
}

const hintHeight = 42

// A Hint says what a key does now.
type Hint struct {
	Key    string // as printed on it; "Ctrl" becomes "Cmd" on a Mac
	Label  string
	Action Action // what a click on the hint does
}

// Hints draws the strip of hints and returns each one's box. Those that do not fit are an audit's fault.
func (c *Canvas) Hints(hints []Hint) []Rect {
	key := Style{Face: Strong, Size: Small, Color: Ink, Align: AlignCentre}
	label := Style{Size: Small, Edged: true}
	const padding, gap, spacing = 12, 10, 28
	boxes := make([]Rect, len(hints))
	rest, _ := Safe().CutBottom(hintHeight)
	for i, hint := range hints {
		keyWidth := max(c.Measure(hint.Key, key)+2*padding, hintHeight)
		boxes[i], rest = rest.CutLeft(keyWidth + gap + c.Measure(hint.Label, label))
		keycap, words := boxes[i].CutLeft(keyWidth)
		c.Fill(keycap, 8, White.Mix(Soft, 0.3))
		c.Text(hint.Key, keycap, key)
		c.Text(hint.Label, words.Move(Point{X: gap}), label)
		_, rest = rest.CutLeft(spacing)
	}
	return boxes
}

// TouchHints draws the hints as buttons for a finger, and returns where each can be hit. A phone crops no edge, so they
// take the margin too.
func (c *Canvas) TouchHints(hints []Hint) []Rect {
	label := Style{Face: Display, Size: Subheading, Align: AlignCentre, Tracking: 0.02}
	const padding, spacing, height, reach = 44, 20, 88, 24
	boxes := make([]Rect, len(hints))
	rest := Box(Safe().X, Content().Bottom()+10, Safe().W, height)
	for i, hint := range hints {
		var button Rect
		button, rest = rest.CutLeft(c.Measure(hint.Label, label) + 2*padding)
		c.Fill(button, Round, Well)
		c.Border(button, Round, 2, Rim)
		c.Text(hint.Label, button, label)
		boxes[i] = button.Inset(-spacing/2, -reach)
		_, rest = rest.CutLeft(spacing)
	}
	return boxes
}

// A Code is a square of dark and light modules, without its quiet zone.
type Code interface {
	Size() int
	Dark(x, y int) bool
}

// QR draws a code, with its quiet zone, as large as fits a square box. Each module covers whole pixels, so that
// a camera sees no grey seams.
func (c *Canvas) QR(code Code, box Rect) {
	const quietZone, black = 4, 0x000000ff
	size := code.Size()
	module := max(math.Floor(box.W*c.zoom/float64(size+2*quietZone)), 1) / c.zoom
	corner := Around(box.Centre(), module*float64(size), module*float64(size)).At(0, 0)
	inPixels := c.pixel(corner)
	corner = corner.Add(Pt(math.Round(inPixels.X)-inPixels.X, math.Round(inPixels.Y)-inPixels.Y).Mul(1 / c.zoom))
	c.Fill(box, RoundSmall, White)
	for y := range size {
		for x := 0; x < size; x++ {
			from := x
			for x < size && code.Dark(x, y) {
				x++
			}
			c.Fill(Box(corner.X+module*float64(from), corner.Y+module*float64(y), module*float64(x-from), module), 0, black)
		}
	}
}

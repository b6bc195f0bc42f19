package ui

import "math"

const scrollBarWidth = 26 // wide enough to click; it is drawn thinner

// A List has any number of rows and shows a few, one of them chosen.
type List struct {
	Box     Rect
	Visible int
	Plain   bool // it is only read, so no row is chosen

	count, at, top int
}

// Count returns the number of rows.
func (l *List) Count() int { return l.count }

// At returns the chosen row.
func (l *List) At() int { return l.at }

// Resize sets the number of rows.
func (l *List) Resize(count int) {
	l.count = count
	l.Choose(l.at)
}

// Choose goes to a row, or the nearest that there is, and brings it into view.
func (l *List) Choose(row int) {
	lastTop := max(l.count-l.Visible, 0)
	if l.at = max(min(row, l.count-1), 0); l.Plain {
		l.at = min(l.at, lastTop)
		l.top = l.at
	}
	l.top = min(max(l.top, l.at-l.Visible+1), l.at, lastTop)
}

// Handle reports whether an event moved the list.
func (l *List) Handle(e Event) bool {
	before := l.at
	switch e.Action {
	case Up:
		l.Choose(l.at - 1)
	case Down:
		l.Choose(l.at + 1)
	case PageUp:
		l.Choose(l.at - l.Visible)
	case PageDown:
		l.Choose(l.at + l.Visible)
	case Home:
		l.Choose(0)
	case End:
		l.Choose(l.count)
	case Click:
		if row, found := l.rowAt(e.At); found {
			l.Choose(row)
		} else if bar := l.bar(); bar.Has(e.At) && l.scrolls() {
			l.Choose(int(math.Round((e.At.Y - bar.Y) / bar.H * float64(l.count-1))))
		}
	default:
	}
	return l.at != before
}

func (l *List) scrolls() bool { return l.count > l.Visible }

func (l *List) bar() Rect {
	bar, _ := l.Box.CutRight(scrollBarWidth)
	return bar
}

// RowBox returns where a row that is in view stands.
func (l *List) RowBox(row int) Rect {
	rows := l.Box
	if l.scrolls() {
		rows.W -= scrollBarWidth
	}
	return rows.Cell(row-l.top, 1, l.Visible, 0)
}

func (l *List) rowAt(p Point) (row int, found bool) {
	for row := l.top; row < min(l.top+l.Visible, l.count) && !l.Plain; row++ {
		if l.RowBox(row).Has(p) {
			return row, true
		}
	}
	return 0, false
}

// Draw marks the chosen row, and has drawRow draw each that is in view.
func (l *List) Draw(c *Canvas, drawRow func(row int, box Rect)) {
	for row := l.top; row < min(l.top+l.Visible, l.count); row++ {
		box := l.RowBox(row)
		if row == l.at && !l.Plain {
			c.Fill(box, RoundSmall, Well)
			c.Border(box, RoundSmall, 3, Gold)
		}
		drawRow(row, box.Inset(18, 0))
	}
	c.ScrollBar(l.bar().Inset(9, 4).Move(Pt(5, 0)), l.top, l.Visible, l.count)
}

// ScrollBar shows which of count rows are in view, unless all are.
func (c *Canvas) ScrollBar(track Rect, top, visible, count int) {
	if count <= visible {
		return
	}
	thumb, _ := track.CutTop(max(track.H*float64(visible)/float64(count), 48))
	thumb.Y += (track.H - thumb.H) * float64(top) / float64(count-visible)
	c.Fill(track, 4, Well)
	c.Fill(thumb, 4, Soft)
}

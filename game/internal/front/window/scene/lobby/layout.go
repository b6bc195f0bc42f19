package lobby

import (
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
)

const (
	headerHeight = 124
	listWidth    = 720
	gutter       = 36

	rowHeight  = 52
	noteHeight = 30 // of the second line of a row
	nameWidth  = 200
)

func body() ui.Rect {
	_, below := ui.Content().CutTop(headerHeight)
	return below
}

func listPanel() ui.Rect {
	panel, _ := body().CutLeft(listWidth)
	return panel
}

func rowsBox() ui.Rect {
	panel := listPanel()
	return ui.Box(panel.X+16, panel.Y+56, panel.W-44, 11*rowHeight+8)
}

func scrollTrack() ui.Rect { return ui.Box(rowsBox().Right()+10, rowsBox().Y, 8, rowsBox().H) }

// footBox is under the rows: a note on what has the focus, and then the row's buttons.
func footBox() ui.Rect {
	_, foot := listPanel().Inset(24, 0).CutTop(rowsBox().Bottom() - listPanel().Y + 4)
	foot.H -= 16
	return foot
}

func actionBox(index, count int) ui.Rect {
	buttons, _ := footBox().CutBottom(46)
	return buttons.Cell(index, max(count, 4), 1, 8)
}

func rightSide() ui.Rect {
	_, side := body().CutLeft(listWidth + gutter)
	return side
}

// startRow holds the modes and the start button, and optionsRow the switches above them.
func startRow() ui.Rect {
	row, _ := rightSide().CutBottom(92)
	return row
}

func optionsRow() ui.Rect { return ui.Box(startRow().X, startRow().Y-68, startRow().W, 52) }

// A line is a row that is in view.
type line struct {
	row evening.Row
	box ui.Rect
}

func (l line) cell(at column) ui.Rect {
	first, _ := l.box.CutTop(rowHeight)
	_, first = first.Inset(0, 2).CutLeft(32)
	name, film := first.CutLeft(nameWidth - 32)
	if at == nameColumn {
		return name
	}
	return film
}

func (l line) keepBox() ui.Rect {
	box, _ := l.cell(filmColumn).Inset(8, 6).CutRight(84)
	return box
}

package preferences

import "supersimbros/game/internal/window/ui"

const (
	gap        = 24
	rowHeight  = 118
	labelWidth = 220
)

func titleBox() ui.Rect { return ui.Box(ui.Content().X, ui.Content().Y, 600, 104) }

func backBox() ui.Rect { return ui.Box(ui.Content().Right()-150, ui.Content().Y+16, 150, 72) }

func bodyBox() ui.Rect { return ui.Box(ui.Content().X, 172, ui.Content().W, 660) }

func creditsBox() ui.Rect {
	box, _ := ui.Content().CutBottom(ui.Content().Bottom() - bodyBox().Bottom() - 16)
	return box
}

func tabBox(index, count int) ui.Rect {
	column, _ := bodyBox().CutLeft(400)
	return column.Cell(index, 1, count, 16)
}

func panelBox() ui.Rect {
	_, panel := bodyBox().CutLeft(tabBox(0, 1).W + gap)
	return panel
}

func pageBox() ui.Rect { return panelBox().Inset(40, 28) }

// rowBox is where a setting stands, to the right of its label. Its note goes under it.
func rowBox(row int) ui.Rect {
	page := pageBox()
	return ui.Box(page.X+labelWidth, page.Y+78+rowHeight*float64(row), page.W-labelWidth, 60)
}

func buttonBox(index int) ui.Rect {
	return ui.Box(rowBox(0).X+float64(index)*(340+gap), pageBox().Bottom()-68, 340, 68)
}

// statusBox lies between the open section's rows and its buttons.
func (s *Scene) statusBox() ui.Rect {
	top := rowBox(len(s.open.entries)+len(s.open.choices)).Y - 10
	return ui.Box(pageBox().X, top, pageBox().W, buttonBox(0).Y-16-top)
}

func (s *Scene) box(of stop) ui.Rect {
	row := rowBox(of.row)
	remove, rest := row.CutRight(170)
	switch of.kind {
	case mainButton:
		return buttonBox(0)
	case forceButton:
		return buttonBox(1)
	case removeButton:
		return remove
	case field:
		if s.open.entries[of.row].removable(s.saved) {
			row.W = rest.W - 16
		}
	case dial:
		if options := s.open.choices[of.row].options; options == nil {
			row.W = rest.W + 50
		} else {
			row.W *= float64(len(options)) / 4
		}
	}
	return row
}

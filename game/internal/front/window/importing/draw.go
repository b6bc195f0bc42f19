package importing

import (
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/preview"
)

var toneColors = map[preview.Tone]ui.Color{
	preview.Faint: ui.Muted, preview.Detail: ui.Soft, preview.Plain: ui.White, preview.Warning: ui.Gold, preview.Fault: ui.Danger,
}

// Draw draws the sheet over everything else.
func (p *previewSheet) Draw(c *ui.Canvas) {
	p.frame.Draw(c, p.heading.Title, p.heading.Lead)
	for i, choice := range p.settings.Choices {
		chosen := i < len(p.uses()) && p.uses()[i] == p.As
		c.Button(p.settings.Cell(i), ui.Button{Label: choice.Label, Chosen: chosen, Focused: p.focus == inSettings && i == p.settings.Focus})
	}
	list := p.list
	list.Plain = p.focus != inList
	list.Draw(c, func(row int, box ui.Rect) {
		if row < len(p.notes) {
			c.Text(p.notes[row], box.Inset(0, -3), ui.Style{Size: ui.Small, Color: ui.Gold, Lines: 2, Users: true})
			return
		}
		if list.Plain || row != list.At() {
			c.Fill(box.Inset(-18, 3), ui.RoundSmall, ui.Well.Fade(0.45))
		}
		p.drawRecord(c, row-len(p.notes), box)
	})
	for i, choice := range p.buttons.Choices {
		focused := p.focus == inButtons && i == p.buttons.Focus
		c.Button(p.buttons.Cell(i), ui.Button{Label: choice.Label, Focused: focused, Chosen: focused, Disabled: i == 0 && p.obstacle != ""})
	}
}

func (p *previewSheet) drawRecord(c *ui.Canvas, row int, box ui.Rect) {
	const gap = 16
	index := p.records[row]
	record := p.Records[index]
	style := ui.Style{Users: true}
	if !record.Taken && !record.Unsure {
		style.Color = ui.Muted
	}
	cell := func(width float64) ui.Rect {
		var taken ui.Rect
		taken, box = box.CutLeft(width + gap)
		taken.W -= gap
		return taken
	}
	if tick := cell(36); p.CanTake(record) {
		drawTick(c, ui.Around(tick.Centre(), 32, 32), record.Taken)
	}
	strong := ui.Style{Face: ui.Strong, Color: style.Color, Users: true}
	logged := record.Logged()
	switch {
	case p.As == lists.AsNights:
		c.Text(logged.Night.Short(0), cell(210), strong)
	case p.As == lists.AsPicks && p.named:
		c.Text(string(record.Person), cell(230), strong)
	}
	if aside := p.About(index, p.flow.props.Rules()); aside.Text != "" {
		asideStyle := ui.Style{Size: ui.Small, Color: toneColors[aside.Tone], Align: ui.AlignRight, Users: true}
		var at ui.Rect
		at, box = box.CutRight(min(c.Measure(aside.Text, asideStyle)+2, box.W/2))
		box.W -= gap
		c.Text(aside.Text, at, asideStyle)
	}
	if record.Film == (identity.Film{}) {
		c.Text(record.Text(), box, style)
	} else {
		c.Text(record.Film.String(), box, style)
	}
}

func drawTick(c *ui.Canvas, box ui.Rect, ticked bool) {
	const radius = 7
	if !ticked {
		c.Border(box, radius, 3, ui.Muted)
		return
	}
	c.Fill(box, radius, ui.Good)
	c.Line(4.5, ui.Ink, box.At(0.22, 0.52), box.At(0.43, 0.73), box.At(0.79, 0.29))
}

package importing

import (
	"cmp"
	"fmt"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Draw draws the sheet over everything else.
func (p *preview) Draw(c *ui.Canvas) {
	p.frame.Draw(c, english.Counted(p.count, useWords[p.As].noun), p.lead())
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

func (p *preview) lead() string {
	lead := "From " + p.name
	if left := len(p.Records) - p.count; left > 0 {
		lead += ", with " + english.Counted(left, "line") + " left out"
	}
	if p.unsure > 0 {
		return fmt.Sprintf("%s. Unsure of %s: tick any that are right.", lead, english.Counted(p.unsure, "line"))
	}
	return lead + ". " + cmp.Or(p.obstacle, "Nothing has changed yet.")
}

func (p *preview) drawRecord(c *ui.Canvas, row int, box ui.Rect) {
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
	if aside, color := p.aside(index); aside != "" {
		asideStyle := ui.Style{Size: ui.Small, Color: color, Align: ui.AlignRight, Users: true}
		var at ui.Rect
		at, box = box.CutRight(min(c.Measure(aside, asideStyle)+2, box.W/2))
		box.W -= gap
		c.Text(aside, at, asideStyle)
	}
	if record.Film == (identity.Film{}) {
		c.Text(record.Text(), box, style)
	} else {
		c.Text(record.Film.String(), box, style)
	}
}

// aside says the most pressing thing about a record.
func (p *preview) aside(index int) (string, ui.Color) {
	record := p.Records[index]
	switch {
	case record.Unsure:
		return record.Why(), ui.Gold
	case !record.Taken:
		return record.Why(), ui.Muted
	case p.stored[index]:
		return "already there", ui.Muted
	case p.As == lists.AsNights && record.Why() == "":
		return nightInBrief(record.Logged()), ui.Soft
	}
	rules := p.flow.props.Rules()
	switch watched := rules.CheckFilm(record.Film); {
	case p.As == lists.AsPicks && (watched != nil || rules.CheckPerson(record.Person) != nil):
		return cmp.Or(rules.CheckPerson(record.Person), watched).Reason(), ui.Danger
	case p.As == lists.AsWatched && watched != nil && watched.Rule == house.NoRepeats:
		return "already watched", ui.Muted
	}
	return record.Why(), ui.Gold
}

// nightInBrief gives "Eli and Flo · 4.5/5".
func nightInBrief(logged house.Logged) string {
	brief := english.Listed(logged.Pickers)
	if logged.Rating == 0 {
		return brief
	}
	stars := strconv.FormatFloat(logged.Rating, 'f', -1, 64) + "/5"
	if brief == "" {
		return stars
	}
	return fmt.Sprintf("%s · %s", brief, stars)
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

package pastnights

import (
	"fmt"
	"math"
	"strconv"

	"supersimbros/game/internal/host"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	legendHeight = 56
	nameWidth    = 350
)

func (p *peoplePage) draw(c *ui.Canvas) {
	people := p.scene.ledger.people
	if len(people) == 0 {
		drawMessage(c, ui.Gold, "Nobody yet", "Everyone who gives a name with their pick is listed here.",
			"See who has been lucky: each person’s wins stand beside the wins that their chances promised.")
		return
	}
	c.Panel(listPanel())
	legend, _ := listPanel().Inset(34, 12).CutTop(legendHeight)
	who, legend := legend.CutLeft(nameWidth)
	drawLabel(c, "Who", who)
	drawKey(c, "Wins", ui.Gold, legend)
	drawKey(c, "Expected wins", sky, legend.Move(ui.Pt(130, 0)))

	most := 1.0
	for _, person := range people {
		most = max(most, float64(person.Wins), person.Expected)
	}
	p.rows.Draw(c, func(row int, box ui.Rect) { p.drawRow(c, people[row], box, most) })
	c.Panel(detailPanel())
	p.drawDetail(c, p.chosen(), detailPanel().Inset(padding, padding))
}

func drawKey(c *ui.Canvas, text string, color ui.Color, box ui.Rect) {
	swatch, words := box.CutLeft(32)
	c.Fill(ui.Box(swatch.X, swatch.Centre().Y-11, 22, 22), 5, color)
	drawLabel(c, text, words)
}

func (p *peoplePage) drawRow(c *ui.Canvas, person host.Person, box ui.Rect, most float64) {
	name, bars := box.CutLeft(nameWidth)
	name.W -= 16
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Users: true}
	if person.Retired {
		style.Color = ui.Muted
		name = drawMarks(c, []mark{{"retired", ui.Soft}}, name.Inset(0, 18))
	} else if p.scene.ledger.rules.CheckPerson(person.Name) != nil {
		name = drawMarks(c, []mark{{"sits out", ui.Danger}}, name.Inset(0, 18))
	}
	c.Text(string(person.Name), name, style)

	bar := func(index int, value float64, figure string, color ui.Color) {
		lane := bars.Inset(0, 9).Cell(index, 1, 2, 0)
		filled, rest := lane.CutLeft(max((lane.W-90)*value/most, 4))
		c.Fill(filled.Inset(0, 4), min(5, filled.W/2), color)
		c.Text(figure, rest.Move(ui.Pt(10, 0)), ui.Style{Face: ui.Strong, Size: ui.Small, Color: color})
	}
	bar(0, float64(person.Wins), strconv.Itoa(person.Wins), ui.Gold)
	bar(1, person.Expected, fmt.Sprintf("%.1f", person.Expected), sky)
}

func (p *peoplePage) drawDetail(c *ui.Canvas, person host.Person, box ui.Rect) {
	name, box := box.CutTop(80)
	status, box := box.CutTop(70)
	figures, box := box.CutTop(140)
	luck, box := box.CutTop(70)
	c.Text(string(person.Name), name, ui.Style{Face: ui.Display, Size: ui.Banner, Align: ui.AlignCentre, Users: true})
	words := ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2, Users: true}
	c.Text(luckOf(person), luck, words)
	standing := "Last picked on " + person.LastSeen.Spoken(p.scene.ledger.tonight)
	if refusal := p.scene.ledger.rules.CheckPerson(person.Name); refusal != nil {
		// The title comes last, since a long one is cut.
		standing = "Sits out: won on " + refusal.Night.Spoken(refusal.Tonight) + " with " + refusal.Cause.Label()
		words.Color = ui.Danger
	}
	c.Text(standing, status, words)

	figure := func(index int, value, label string, color ui.Color) {
		number, under := figures.Cell(index, 3, 1, 0).CutTop(96)
		c.Text(value, number, ui.Style{Face: ui.Display, Size: ui.Banner, Color: color, Align: ui.AlignCentre})
		c.Text(label, under, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignCentre})
	}
	figure(0, strconv.Itoa(person.Contests), "played", ui.White)
	figure(1, strconv.Itoa(person.Wins), "won", ui.Gold)
	figure(2, fmt.Sprintf("%.1f", person.Expected), "expected", sky)
	p.drawWins(c, person, box)
}

func luckOf(person host.Person) string {
	switch lead := float64(person.Wins) - person.Expected; {
	case math.Abs(lead) < 0.5:
		return "About what the odds promised."
	case lead > 0:
		return fmt.Sprintf("Lucky so far: %.1f ahead of the odds.", lead)
	default:
		return fmt.Sprintf("Unlucky so far: %.1f behind the odds.", -lead)
	}
}

// drawWins shows the posters of a person's latest wins.
func (p *peoplePage) drawWins(c *ui.Canvas, person host.Person, box ui.Rect) {
	const most = 4
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	label, shelf := box.CutTop(60)
	drawn := 0
	for _, n := range p.scene.ledger.nights {
		if won, shown := n.Won(); drawn < most && shown && !n.Undone && person.Name.In(won.Backers) {
			poster := stage.PosterBox(shelf.Cell(drawn, most, 1, gap).At(0.5, 1), shelf.H/stage.PosterShape)
			p.scene.props.Posters.Draw(c, won.Film, poster, stage.Look{Color: ui.FilmColor(n.Winner)})
			drawn++
		}
	}
	if drawn == 0 {
		c.Text("No win yet.", box, ui.Style{Color: ui.Muted, Align: ui.AlignCentre})
		return
	}
	drawLabel(c, "Latest wins", label.Move(ui.Pt(0, 2)))
}

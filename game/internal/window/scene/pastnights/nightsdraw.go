package pastnights

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/host"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

const sky ui.Color = 0x7cc4f5ff

func (p *nightsPage) draw(c *ui.Canvas) {
	if p.rows.Count() == 0 {
		drawMessage(c, ui.Gold, "No nights yet",
			"Did you watch something last week? Enter it, and whoever picked it sits out tonight.",
			"Every contest that counts is kept here, to replay or to undo.")
		return
	}
	c.Panel(listPanel())
	p.rows.Draw(c, func(row int, box ui.Rect) { p.drawRow(c, p.scene.ledger.nights[row], box) })
	c.Panel(detailPanel())
	p.drawDetail(c, p.chosen(), detailPanel().Inset(padding, padding))
}

func marksOf(n host.Summary) (marks []mark) {
	add := func(applies bool, text string, color ui.Color) {
		if applies {
			marks = append(marks, mark{text, color})
		}
	}
	add(n.Undone, "undone", ui.Danger)
	add(n.Forced, "overruled", ui.Gold)
	add(n.Attempt == 2, "second attempt", ui.Gold)
	add(n.Attempt > 2, phrase.Ordinal(n.Attempt)+" attempt", ui.Gold)
	add(n.ByHand, "by hand", sky)
	add(n.Skill, "skill", ui.Good)
	return marks
}

// headline returns the winner and its backers, or what stands in for them until it has been shown.
func headline(n host.Summary) (title, under string) {
	switch won, shown := n.Won(); {
	case shown:
		return won.String(), wording.Backers(won)
	case n.Undone:
		return "Never shown", phrase.Counted(len(n.Films), "film")
	}
	return "Not shown yet", phrase.Counted(len(n.Films), "film")
}

func (p *nightsPage) drawPoster(c *ui.Canvas, n host.Summary, box ui.Rect) {
	won, shown := n.Won()
	if !shown {
		c.Fill(box, box.W*0.045, ui.Ink)
		c.Border(box, box.W*0.045, 3, ui.Muted)
		c.Text("?", box, ui.Style{Face: ui.Display, Size: box.W, Color: ui.Muted, Align: ui.AlignCentre})
		return
	}
	look := stage.Look{Color: ui.FilmColor(n.Winner)}
	if n.Undone {
		look.Dim = 1
	}
	p.scene.props.Posters.Draw(c, won.Film, box, look)
}

func (p *nightsPage) drawRow(c *ui.Canvas, n host.Summary, box ui.Rect) {
	poster, words := box.Inset(0, 10).CutLeft(60)
	p.drawPoster(c, n, poster)
	_, words = words.CutLeft(22)
	upper, lower := words.CutTop(words.H / 2)
	date, upper := upper.CutRight(190)
	title, under := headline(n)
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Users: true}
	if n.Undone {
		style.Color = ui.Muted
	}
	c.Text(title, upper, style)
	c.Text(n.Night.Short(p.scene.ledger.tonight), date, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight})
	c.Text(under, drawMarks(c, marksOf(n), lower.Inset(0, 3)), ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})
}

func (p *nightsPage) drawDetail(c *ui.Canvas, n host.Summary, box ui.Rect) {
	const posterWidth = 220
	top, rest := box.CutTop(posterWidth * stage.PosterShape)
	poster, words := top.CutLeft(posterWidth)
	p.drawPoster(c, n, poster)
	_, words = words.CutLeft(padding)
	date, words := words.CutTop(40)
	title, words := words.CutTop(160)
	backers, how := words.CutTop(76)

	name, under := headline(n)
	if won, shown := n.Won(); shown {
		name = won.Label()
	}
	c.Text(dated(n.Night, p.scene.ledger.tonight), date, ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})
	c.Text(name, title, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold, Lines: 3, Users: true})
	c.Text(under, backers, ui.Style{Face: ui.Strong, Lines: 2, Users: true})
	c.Text(decidedBy(n), how, ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})

	_, rest = rest.CutTop(12)
	effect, rest := rest.CutTop(70)
	c.Text(effectOf(n), effect, ui.Style{Size: ui.Label, Lines: 2, Users: true})
	drawLineup(c, n, rest)
}

func decidedBy(n host.Summary) string {
	mode := ui.Capital(n.Mode.String())
	switch {
	case n.ByHand:
		return "Entered by hand"
	case len(n.Films) == 1:
		return "The only film put up"
	case !n.Shown:
		return mode
	case n.Skill:
		return mode + " · skill counted"
	}
	return mode + " · " + wording.Percent(n.Films.Share(n.Winner)) + " chance"
}

func effectOf(n host.Summary) string {
	switch {
	case n.Undone:
		return "Undone: it counts for nothing."
	case !n.Shown:
		return "The result is sealed until it is played."
	case n.Struck:
		return "Struck off the watched films. " + sitOut(n.SitOut) + " the next night."
	}
	return sitOut(n.SitOut) + " the next night."
}

// drawLineup lists the films that did not win, or all of them until the winner has been shown.
func drawLineup(c *ui.Canvas, n host.Summary, box ui.Rect) {
	const lines = 4
	var films []int
	for film := range n.Films {
		films = append(films, film)
	}
	heading := "The lineup"
	if n.Shown {
		heading, films = "It beat", slices.Delete(films, n.Winner, n.Winner+1)
	}
	if len(films) == 0 {
		return
	}
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	label, box := box.CutTop(56)
	drawLabel(c, heading, label.Move(ui.Pt(0, 4)))
	columns := min((len(films)+lines-1)/lines, 2)
	if more := len(films) - lines*columns; more > 0 {
		c.Text(fmt.Sprintf("and %d more", more), label.Move(ui.Pt(0, 4)),
			ui.Style{Size: ui.Small, Color: ui.Muted, Align: ui.AlignRight})
	}
	for i, film := range films[:min(lines*columns, len(films))] {
		dot, row := box.Cell(i, columns, lines, 0).CutLeft(32)
		c.Disc(ui.Pt(dot.X+9, dot.Centre().Y), 9, ui.FilmColor(film))
		if columns == 1 {
			line{text: n.Films[film].String(), aside: wording.Backers(n.Films[film])}.draw(c, row, 28)
		} else {
			line{text: n.Films[film].Label()}.draw(c, row, ui.Small)
		}
	}
}

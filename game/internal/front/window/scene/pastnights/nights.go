package pastnights

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// The nightsPage lists every contest, and every night entered by hand.
type nightsPage struct {
	scene  *Scene
	search search
}

func newNightsPage(s *Scene) nightsPage {
	return nightsPage{scene: s, search: newSearch(s, "Search by film, picker or month", 5)}
}

func (p *nightsPage) list() *ui.List { return &p.search.rows }

func (p *nightsPage) chosen() club.Summary { return p.scene.ledger.nights[p.search.at()] }

func (p *nightsPage) choose(id history.ID) {
	p.search.choose(func(at int) bool { return p.scene.ledger.nights[at].ID == id })
}

func (p *nightsPage) actions() []action {
	enter := action{label: "Enter a night", do: p.scene.enterNight, adds: true}
	switch {
	case len(p.scene.ledger.nights) == 0:
		enter.label = "Enter last week’s film"
		return []action{enter, {label: "Import your past", do: p.scene.imports.Invite}}
	case p.list().Count() == 0:
		return []action{enter}
	}
	n := p.chosen()
	replay := action{label: "Replay", do: func() { p.scene.outcome = Outcome{Want: Replay, ID: n.ID} }}
	if n.ByHand || n.Undone && !n.Shown {
		replay.do = nil
	} else if !n.Shown {
		replay.label = "Play it"
	}
	undo := action{label: "Undo", do: p.undo}
	if n.Withheld {
		undo = action{label: "Restore"}
	} else if n.Undone {
		undo = action{label: "Restore", do: p.restore}
	}
	return []action{replay, undo, {label: "Correct a title", do: p.pickFilm}, enter}
}

func (p *nightsPage) undo() {
	s, n := p.scene, p.chosen()
	title, body := "Undo this contest?", "Its result stays unseen, and it stays on the record as undone."
	if won, shown := n.Won(); shown {
		title = "Undo " + won.Label() + "?"
		body = fmt.Sprintf("The win on %s will not count as watched, and nobody sits out for it.",
			n.Night.Spoken(s.ledger.tonight))
	}
	s.confirm(title, body+" You can restore it later.", "Undo", func() {
		s.change(func() error { return s.props.Club.Undo(n.ID) }, func() { s.props.Notice("Undone.") })
	})
}

func (p *nightsPage) restore() {
	s, n := p.scene, p.chosen()
	title, body := "Restore this contest?", "It will wait to be played before another can start."
	if won, shown := n.Won(); shown {
		title = "Restore " + won.Label() + "?"
		body = fmt.Sprintf("The win on %s will count again. %s",
			n.Night.Spoken(s.ledger.tonight), wording.SitOutUnder(s.ledger.rules.Settings(), n.SitOut))
	}
	s.confirm(title, body, "Restore", func() {
		s.change(func() error { return s.props.Club.Restore(n.ID) }, func() { s.props.Notice("Restored.") })
	})
}

func (p *nightsPage) pickFilm() {
	s, n := p.scene, p.chosen()
	correct := func(film int) {
		s.askFilm("Correct a title", "The result stays as it was.", "Save", n.Films[film].Film, func(to identity.Film) {
			s.change(func() error { return s.props.Club.Correct(n.ID, film, to) }, func() { s.props.Notice("Corrected.") })
		})
	}
	if len(n.Films) == 1 {
		correct(0)
		return
	}
	which := chooser{
		title: "Which title is wrong?", lead: n.Night.Full(s.ledger.tonight), verb: "Correct", choose: correct,
		line: func(film int) line { return line{text: n.Films[film].String(), aside: wording.Backers(n.Films[film])} },
	}
	which.open(s, len(n.Films)).Rows.Choose(n.Winner)
}

func (p *nightsPage) draw(c *ui.Canvas) {
	if len(p.scene.ledger.nights) == 0 {
		drawMessage(c, ui.Gold, "No nights yet",
			"Did you watch something last week? Enter it, and the house rules count it.",
			"Is your past in a spreadsheet, or on a friend’s laptop? Drop the file on this window.")
		return
	}
	p.search.draw(c, p.nightsFound(), "night", func(at int, box ui.Rect) { p.drawRow(c, p.scene.ledger.nights[at], box) })
	c.Panel(detailPanel())
	if p.list().Count() > 0 {
		p.drawDetail(c, p.chosen(), detailPanel().Inset(padding, padding))
	}
}

// nightsFound counts the listed nights as every screen does, so it may be fewer than the rows.
func (p *nightsPage) nightsFound() int {
	l := p.scene.ledger
	if len(p.search.matches) == len(l.nights) {
		return l.nightCount
	}
	found := make([]club.Summary, len(p.search.matches))
	for row, at := range p.search.matches {
		found[row] = l.nights[at]
	}
	return club.CountNights(found)
}

func (l ledger) marksOf(n club.Summary) (marks []mark) {
	add := func(applies bool, text string, color ui.Color) {
		if applies {
			marks = append(marks, mark{text, color})
		}
	}
	add(l.inConflict(n.ID), "to settle", ui.Danger)
	add(n.Undone, "undone", ui.Danger)
	add(n.Instead != identity.Film{}, "substitute", sky)
	add(n.Forced, "overruled", ui.Gold)
	add(n.Attempt > 1, wording.Attempt(n.Attempt), ui.Gold)
	add(n.ByHand, "by hand", sky)
	add(n.Skill, "skill", ui.Good)
	return marks
}

// headline returns the winner and its backers, or what stands in for them until it has been shown.
func headline(n club.Summary) (title, under string) {
	switch won, shown := n.Watched(); {
	case shown:
		return won.String(), wording.Backers(won)
	case n.Undone:
		return "Never shown", english.Counted(len(n.Films), "film")
	}
	return "Not shown yet", english.Counted(len(n.Films), "film")
}

func (p *nightsPage) drawPoster(c *ui.Canvas, n club.Summary, box ui.Rect) {
	won, shown := n.Watched()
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

func (p *nightsPage) drawRow(c *ui.Canvas, n club.Summary, box ui.Rect) {
	poster, words := box.Inset(0, 10).CutLeft((box.H - 20) / stage.PosterShape)
	p.drawPoster(c, n, poster)
	_, words = words.CutLeft(22)
	upper, lower := words.CutTop(words.H / 2)
	date, upper := upper.CutRight(190)
	title, under := headline(n)
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Users: true}
	if n.Undone {
		style.Color = ui.Muted
	}
	if len(n.Ratings) > 0 {
		var stars ui.Rect
		stars, upper = upper.CutRight(ratingWidth + 12)
		drawRating(c, n.Stars(), stars.Move(ui.Pt(12, 0)))
	}
	c.Text(title, upper, style)
	c.Text(n.Night.Short(p.scene.ledger.tonight), date, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight})
	c.Text(under, drawMarks(c, p.scene.ledger.marksOf(n), lower.Inset(0, 4)), ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})
}

func (p *nightsPage) drawDetail(c *ui.Canvas, n club.Summary, box ui.Rect) {
	const posterWidth = 220
	top, rest := box.CutTop(posterWidth * stage.PosterShape)
	poster, words := top.CutLeft(posterWidth)
	p.drawPoster(c, n, poster)
	_, words = words.CutLeft(padding)
	date, words := words.CutTop(40)
	title, words := words.CutTop(160)
	backers, how := words.CutTop(76)

	name, under := headline(n)
	if won, shown := n.Watched(); shown {
		name = won.Label()
	}
	c.Text(n.Night.Full(p.scene.ledger.tonight), date, ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})
	c.Text(name, title, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold, Lines: 3, Users: true})
	c.Text(under, backers, ui.Style{Face: ui.Strong, Lines: 2, Users: true})
	c.Text(decidedBy(n), how, ui.Style{Size: ui.Label, Color: ui.Soft, Users: true})

	_, rest = rest.CutTop(12)
	effect, rest := rest.CutTop(70)
	c.Text(effectOf(n, p.scene.ledger.rules.Settings()), effect, ui.Style{Size: ui.Label, Lines: 2, Users: true})
	if remarks := remarksOn(n); remarks != "" {
		var said ui.Rect
		said, rest = rest.CutTop(76)
		if len(n.Films) == 1 {
			said.H += rest.H / 2
		}
		c.Text(remarks, said.Inset(0, 6), ui.Style{Size: ui.Label, Color: ui.Gold, Lines: 4, Top: true, Users: true})
	}
	drawLineup(c, n, rest)
}

// remarksOn gives the note and the ratings: "“Too long” Stars: 4 from Ana, 5 from Ben."
func remarksOn(n club.Summary) string {
	var ratings, remarks []string
	for _, rating := range n.Ratings {
		ratings = append(ratings, fmt.Sprintf("%g from %s", rating.Stars, cmp.Or(rating.By, "the club")))
	}
	if n.Note != "" {
		remarks = append(remarks, "“"+n.Note+"”")
	}
	if len(ratings) > 0 {
		remarks = append(remarks, "Stars: "+strings.Join(ratings, ", ")+".")
	}
	return strings.Join(remarks, " ")
}

func decidedBy(n club.Summary) string {
	mode := english.Capital(n.Mode.String())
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

func effectOf(n club.Summary, rules house.Settings) string {
	sitOut := wording.SitOutUnder(rules, n.SitOut)
	switch {
	case n.Unwatchable:
		return "It could not be watched, so it counts for nothing."
	case n.Withheld:
		return "Undone on another computer, which kept its result."
	case n.Undone:
		return "Undone: it counts for nothing."
	case !n.Shown:
		return "The result is sealed until it is played."
	case n.Instead != identity.Film{}:
		return "Watched in place of " + n.Films[n.Winner].Label() + ", which won. " + sitOut
	case n.Struck:
		return "Struck off the watched films. " + sitOut
	}
	return sitOut
}

// drawLineup lists the films that did not win, or all of them until the winner has been shown.
func drawLineup(c *ui.Canvas, n club.Summary, box ui.Rect) {
	const labelHeight, lineHeight = 56, 40
	lines := int((box.H - labelHeight) / lineHeight)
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
	label, box := box.CutTop(labelHeight)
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
			line{text: n.Films[film].String(), aside: wording.Backers(n.Films[film])}.draw(c, row, ui.Label)
		} else {
			line{text: n.Films[film].Label()}.draw(c, row, ui.Small)
		}
	}
}

package pastnights

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

// The peoplePage lists everyone who has picked, with their luck.
type peoplePage struct {
	scene *Scene
	rows  ui.List
}

func newPeoplePage(s *Scene) peoplePage {
	_, rows := listPanel().Inset(16, 16).CutTop(legendHeight)
	return peoplePage{scene: s, rows: ui.List{Box: rows, Visible: 8}}
}

func (l ledger) findPerson(name identity.Name) int {
	return slices.IndexFunc(l.people, func(person club.Person) bool { return person.Name.Is(name) })
}

// record returns a person's figures for all time.
func (l ledger) record(name identity.Name) season.Standing { return l.records[name.Key()] }

func (p *peoplePage) list() *ui.List { return &p.rows }

func (p *peoplePage) chosen() club.Person { return p.scene.ledger.people[p.rows.At()] }

func (p *peoplePage) actions() []action {
	if p.rows.Count() == 0 {
		return []action{p.scene.firstNight()}
	}
	merge, retire := action{label: "Merge"}, action{label: "Retire", do: p.retire}
	if p.rows.Count() > 1 {
		merge.do = p.merge
	}
	if name := p.chosen().Name; p.chosen().Retired {
		retire = action{label: "Bring back", do: func() {
			p.change(name, fmt.Sprintf("%s is back in the lobby.", name),
				func() error { return p.scene.props.Club.Retire(name, false) })
		}}
	}
	return []action{{label: "Rename", do: p.rename}, merge, retire}
}

// change makes a change of people, and then chooses a person's row and shows a notice.
func (p *peoplePage) change(person identity.Name, notice string, write func() error) {
	s := p.scene
	s.change(write, func() {
		p.rows.Choose(s.ledger.findPerson(person))
		s.props.Notice(notice)
	})
}

func (p *peoplePage) rename() {
	s, from, name := p.scene, p.chosen().Name, &blank{label: "New name"}
	name.Limit = identity.MaxName
	name.Set(string(from))
	name.SelectAll()
	f := &form{
		title: "Rename " + string(from), lead: "The name changes on every past night too.", verb: "Rename",
		blanks: []*blank{name},
	}
	f.submit = func() {
		to, err := identity.ParseName(name.Text())
		if err != nil {
			f.refuse(name, err)
			return
		}
		p.change(to, fmt.Sprintf("%s is now %s.", from, to),
			func() error { return s.props.Club.Rename(from, to) })
	}
	f.open(s)
}

func (p *peoplePage) merge() {
	s, from := p.scene, p.chosen().Name
	others := slices.Delete(slices.Clone(s.ledger.people), p.rows.At(), p.rows.At()+1)
	who := chooser{
		title: fmt.Sprintf("Who is %s really?", from), verb: "Merge",
		lead: "Merge two names that belong to one person. The name that you choose here stays.",
		line: func(row int) line {
			return line{text: string(others[row].Name), aside: english.Counted(others[row].Contests, "pick")}
		},
	}
	who.choose = func(row int) {
		into := others[row].Name
		body := fmt.Sprintf("All the picks and wins of %s go to %s. This cannot be undone.", from, into)
		s.confirm(fmt.Sprintf("Merge %s into %s?", from, into), body, "Merge", func() {
			p.change(into, fmt.Sprintf("%s is now %s.", from, into),
				func() error { return s.props.Club.MergePeople(from, into) })
		})
	}
	who.open(s, len(others))
}

func (p *peoplePage) retire() {
	s, name := p.scene, p.chosen().Name
	body := "They leave the lobby, with any pick for tonight. Their past nights stay, and you can bring them back."
	s.confirm(fmt.Sprintf("Retire %s?", name), body, "Retire", func() {
		p.change(name, fmt.Sprintf("%s has retired.", name), func() error { return s.props.Club.Retire(name, true) })
	})
}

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
	for _, record := range p.scene.ledger.records {
		most = max(most, float64(record.Wins), record.ExpectedWins())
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

func (p *peoplePage) drawRow(c *ui.Canvas, person club.Person, box ui.Rect, most float64) {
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
	record := p.scene.ledger.record(person.Name)
	bar(0, float64(record.Wins), strconv.Itoa(record.Wins), ui.Gold)
	bar(1, record.ExpectedWins(), fmt.Sprintf("%.1f", record.ExpectedWins()), sky)
}

func (p *peoplePage) drawDetail(c *ui.Canvas, person club.Person, box ui.Rect) {
	name, box := box.CutTop(80)
	status, box := box.CutTop(70)
	figures, box := box.CutTop(140)
	luck, box := box.CutTop(92)
	c.Text(string(person.Name), name, ui.Style{Face: ui.Display, Size: ui.Banner, Align: ui.AlignCentre, Users: true})
	words := ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2, Users: true}
	record := p.scene.ledger.record(person.Name)
	verdict := luckOf(record)
	if unopposed := record.Unopposed(); unopposed != "" {
		verdict += " Includes " + unopposed + "."
	}
	c.Text(verdict, luck, words)
	standing := "Last picked on " + person.LastSeen.Spoken(p.scene.ledger.tonight)
	if refusal := p.scene.ledger.rules.CheckPerson(person.Name); refusal != nil {
		// The title comes last, since a long one is cut.
		standing = "Sits out: won on " + refusal.Night.Spoken(refusal.Tonight) + " with " + refusal.Cause.Label()
		words.Color = ui.Danger
	}
	c.Text(standing, status, words)

	drawFigure(c, strconv.Itoa(record.Picks), "picks", ui.White, figures.Cell(0, 3, 1, 0))
	drawFigure(c, strconv.Itoa(record.Wins), "wins", ui.Gold, figures.Cell(1, 3, 1, 0))
	drawFigure(c, fmt.Sprintf("%.1f", record.ExpectedWins()), "expected", sky, figures.Cell(2, 3, 1, 0))
	p.drawWins(c, person, box)
}

func luckOf(record season.Standing) string {
	switch lead := record.Luck(); {
	case record.Contests == 0:
		return "No luck to speak of yet."
	case math.Abs(lead) < 0.5:
		return "About what the odds promised."
	case lead > 0:
		return fmt.Sprintf("Lucky so far: %.1f ahead of the odds.", lead)
	default:
		return fmt.Sprintf("Unlucky so far: %.1f behind the odds.", -lead)
	}
}

// drawWins shows the posters of a person's latest wins.
func (p *peoplePage) drawWins(c *ui.Canvas, person club.Person, box ui.Rect) {
	const most = 4
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	label, shelf := box.CutTop(60)
	drawn := 0
	for _, n := range p.scene.ledger.nights {
		if won, _ := n.Watched(); drawn < most && n.Stands() && person.Name.In(won.Backers) {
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

package pastnights

import (
	"fmt"
	"math"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// The seasonPage shows the figures of a year, or of all time, in one of three views.
type seasonPage struct {
	scene *Scene
	years ui.List
	view  view
	leaf  int // of a view that does not fit at once
	shown int // the row of years that leaf belongs to
}

type view int

const (
	standingsView view = iota
	honoursView
	wallView
	views
)

const (
	standingsPerLeaf = 9
	postersPerLeaf   = 52 // a year of weeks
)

// A tally is a season with its honours, which are worked out off the loop.
type tally struct {
	season.Season
	films  []filmHonour
	people []personHonour
}

func tallyOf(s season.Season) tally { return tally{s, filmHonours(s), personHonours(s)} }

func yearsPanel() ui.Rect {
	panel, _ := bodyBox().CutLeft(236)
	return panel
}

func viewBox() ui.Rect {
	_, box := bodyBox().CutLeft(yearsPanel().W + gap)
	return box
}

func newSeasonPage(s *Scene) seasonPage {
	return seasonPage{scene: s, years: ui.List{Box: yearsPanel().Inset(12, 14), Visible: 6}}
}

// fill starts on the latest year, unless that has barely begun.
func (p *seasonPage) fill() {
	const enough = 4
	seasons, first := p.scene.ledger.seasons, p.years.Count() == 0
	p.years.Resize(len(seasons))
	if first && len(seasons) > 1 && seasons[1].Nights >= enough {
		p.years.Choose(1)
	}
	p.leaf, p.shown = 0, p.years.At()
}

func (p *seasonPage) list() *ui.List { return &p.years }

func (p *seasonPage) chosen() tally { return p.scene.ledger.seasons[p.years.At()] }

// follow keeps the view with the arrows, and starts another year on its first leaf.
func (p *seasonPage) follow(e ui.Event) {
	if p.scene.tab != seasonTab || p.years.Count() == 0 {
		return
	}
	if e.Action == ui.Left || e.Action == ui.Right {
		p.view, p.leaf = view(p.scene.button), 0
	}
	if p.shown != p.years.At() {
		p.shown, p.leaf = p.years.At(), 0
	}
}

func (p *seasonPage) leaves() int {
	count := func(items, perLeaf int) int { return max((items+perLeaf-1)/perLeaf, 1) }
	return [views]int{
		standingsView: count(len(p.chosen().Standings), standingsPerLeaf),
		honoursView:   1,
		wallView:      count(len(p.chosen().Winners), postersPerLeaf),
	}[p.view]
}

func (p *seasonPage) actions() []action {
	if p.years.Count() == 0 {
		return []action{p.scene.firstNight()}
	}
	all := make([]action, views)
	for v, label := range [views]string{"Standings", "Honours", "Wall of winners"} {
		all[v] = action{label: label, do: func() { p.show(view(v)) }}
	}
	all[p.view].hint = "next view"
	if p.leaf+1 < p.leaves() {
		all[p.view].hint = "more"
	}
	return all
}

// show goes to a view. Pressing the one on show leafs through it, and then goes on to the next.
func (p *seasonPage) show(v view) {
	switch {
	case v != p.view:
		p.view, p.leaf = v, 0
	case p.leaf+1 < p.leaves():
		p.leaf++
	default:
		p.view, p.leaf = (v+1)%views, 0
	}
	p.scene.button = int(p.view)
}

func (p *seasonPage) draw(c *ui.Canvas) {
	if p.years.Count() == 0 {
		drawMessage(c, ui.Gold, "No season yet", "Standings, luck, droughts and a wall of winners grow here, night by night.",
			"Is your past in a spreadsheet? Drop it on this window.")
		return
	}
	c.Panel(yearsPanel())
	p.years.Draw(c, func(row int, box ui.Rect) {
		year := p.scene.ledger.seasons[row]
		title, nights := box.Inset(0, 12).CutTop(52)
		c.Text(year.Title(), title, ui.Style{Face: ui.Display, Size: ui.Subheading, Align: ui.AlignCentre})
		c.Text(english.Counted(year.Nights, "night"), nights.Inset(-12, 0), ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignCentre})
	})
	switch p.view {
	case standingsView:
		p.drawStandings(c, p.chosen().Standings)
	case honoursView:
		p.drawHonours(c, p.chosen())
	default:
		p.drawWall(c, p.chosen().Winners)
	}
}

// A standingsRow is the cells of one line of the standings.
type standingsRow struct{ place, name, wins, luck, drought, stars ui.Rect }

func standingsRowIn(box ui.Rect) (row standingsRow) {
	row.place, box = box.CutLeft(64)
	row.name, box = box.CutLeft(290)
	row.stars, box = box.CutRight(130)
	row.drought, box = box.CutRight(170)
	row.luck, row.wins = box.CutRight(330)
	return row
}

func (p *seasonPage) drawStandings(c *ui.Canvas, all []season.Standing) {
	c.Panel(viewBox())
	if len(all) == 0 {
		c.Text("Nobody gave a name with their pick.", viewBox(), quietStyle())
		return
	}
	head, table := viewBox().Inset(padding, 14).CutTop(56)
	foot, table := table.CutBottom(44)
	labels := standingsRowIn(head)
	drawLabel(c, "Who", labels.name)
	drawLabel(c, "Wins", labels.wins)
	centred := ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft, Tracking: 0.03, Align: ui.AlignCentre}
	c.Text("Luck", labels.luck, centred)
	c.Text("Drought", labels.drought, centred)
	c.Text("Stars", labels.stars, centred)
	small := ui.Style{Size: ui.Small, Color: ui.Muted}
	c.Text("Luck: wins beyond the odds. Drought: contests since a win. Stars: for their films.", foot, small)
	if p.leaves() > 1 {
		small.Align = ui.AlignRight
		c.Text(fmt.Sprintf("%d of %d", p.leaf+1, p.leaves()), foot, small)
	}

	mostLuck := 1.0
	for _, person := range all {
		mostLuck = max(mostLuck, math.Abs(person.Luck()))
	}
	first, lines := p.leaf*standingsPerLeaf, min(max(len(all), 6), standingsPerLeaf)
	for i, person := range all[first:min(first+standingsPerLeaf, len(all))] {
		box := table.Cell(i, 1, lines, 0)
		if i%2 == 0 {
			c.Fill(box.Inset(-12, 0), ui.RoundSmall, ui.Well.Fade(0.55))
		}
		cells := standingsRowIn(box)
		drawStanding(c, person, cells, max(all[0].Wins, 1))
		drawLuck(c, person, cells.luck, mostLuck)
	}
}

func drawStanding(c *ui.Canvas, person season.Standing, row standingsRow, mostWins int) {
	nameColor, barColor := ui.White, ui.Gold.Mix(ui.Well, 0.35)
	if person.Place == 1 && person.Wins > 0 {
		nameColor, barColor = ui.Gold, ui.Gold
	} else if person.Retired {
		nameColor = ui.Muted
	}
	c.Text(strconv.Itoa(person.Place), row.place, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: nameColor})
	row.name.W -= 16
	c.Text(string(person.Name), row.name, ui.Style{Face: ui.Strong, Size: ui.Large, Color: nameColor, Users: true})
	bar, rest := row.wins.CutLeft(max((row.wins.W-100)*float64(person.Wins)/float64(mostWins), 4))
	c.Fill(ui.Around(bar.Centre(), bar.W, 30), min(6, bar.W/2), barColor)
	_, rest = rest.CutLeft(14)
	c.Text(strconv.Itoa(person.Wins), rest, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: nameColor})

	figure := ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignCentre}
	if person.Drought > 0 {
		c.Text(strconv.Itoa(person.Drought), row.drought, figure)
	}
	if person.Rated > 0 {
		drawRating(c, person.Stars, ui.Around(row.stars.Centre(), ratingWidth, row.stars.H))
	}
}

// drawLuck draws a bar from the middle of its cell, with the figure on the other side.
func drawLuck(c *ui.Canvas, person season.Standing, cell ui.Rect, most float64) {
	if person.Contests == 0 {
		return
	}
	left, right := cell.Inset(16, 0).CutLeft(cell.W/2 - 16)
	length, middle := max(right.W*math.Abs(person.Luck())/most, 2), cell.Centre()
	c.Line(2, ui.Rim, cell.At(0.5, 0), cell.At(0.5, 1))
	bar, figure := ui.Box(middle.X, middle.Y-11, length, 22), left.Move(ui.Pt(-12, 0))
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Color: ui.Good, Align: ui.AlignRight}
	text := season.Signed(person.Luck(), 1)
	if text[0] == '-' {
		bar.X, figure = middle.X-length, right.Move(ui.Pt(12, 0))
		style.Color, style.Align = ui.Danger, ui.AlignLeft
	}
	c.Fill(bar, min(5, length/2), style.Color)
	c.Text(text, figure, style)
}

// drawWall hangs the winners in the order of their nights, as large as their number allows. The first leaf has the
// latest.
func (p *seasonPage) drawWall(c *ui.Canvas, all []season.Winner) {
	const spacing, caption = 10, 42
	end := len(all) - p.leaf*postersPerLeaf
	winners, tonight := all[max(end-postersPerLeaf, 0):end], p.scene.ledger.tonight
	c.Panel(viewBox())
	head, wall := viewBox().Inset(22, 14).CutTop(48)
	span := winners[0].Night.Spoken(0)
	if last := winners[len(winners)-1].Night; last != winners[0].Night {
		span += " to " + last.Spoken(0)
	}
	drawLabel(c, span, head)
	if p.leaves() > 1 {
		c.Text(fmt.Sprintf("%d of %s", len(winners), english.Counted(len(all), "winner")), head,
			ui.Style{Size: ui.Small, Color: ui.Muted, Align: ui.AlignRight})
	}

	var columns, rows int
	var width, under float64
	for tryRows := 1; tryRows <= 4; tryRows++ {
		tryColumns, tryUnder := (len(winners)+tryRows-1)/tryRows, 0.0
		if tryRows <= 2 && tryColumns <= 8 {
			tryUnder = caption
		}
		cell := wall.Cell(0, tryColumns, tryRows, spacing)
		if fits := min(cell.W, (cell.H-tryUnder)/stage.PosterShape, 300); fits > width {
			columns, rows, width, under = tryColumns, tryRows, fits, tryUnder
		}
	}
	wall = ui.Around(wall.Centre(), min(wall.W, float64(columns)*(width+4*spacing)),
		float64(rows)*(width*stage.PosterShape+under+spacing)-spacing)
	for i, winner := range winners {
		date, room := wall.Cell(i, columns, rows, spacing).CutBottom(under)
		look := stage.Look{Color: ui.Soft}
		if best := p.chosen().BestFilms; len(best) > 0 && best[0].Night == winner.Night && best[0].Film == winner.Film {
			look = stage.Look{Color: ui.Gold, Glow: 0.8}
		}
		p.scene.props.Posters.Draw(c, winner.Film, stage.PosterBox(room.At(0.5, 1), width), look)
		if under > 0 {
			c.Text(winner.Night.Short(tonight), date, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignCentre})
		}
	}
}

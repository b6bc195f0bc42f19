package calibrate

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// mostLines is as many as the eye, and the palette, can tell apart.
const mostLines = 6

// A chart is what a plot says, apart from how it looks.
type chart struct {
	title, axis string
	lines       []line
}

// A line is one film's win chance against its HP.
type line struct {
	odds.Curve
	label string
	hp    arena.HP // where to mark it
	win   float64
}

// lineupChart has a line for each different HP in the lineup; of too many, an even spread.
func (r Request) lineupChart(ctx context.Context, a answer, progress func(float64)) (chart, error) {
	var films []int
	for film, hp := range a.HP {
		if slices.Index(a.HP, hp) == film {
			films = append(films, film)
		}
	}
	slices.SortFunc(films, func(x, y int) int { return cmp.Compare(a.HP[y], a.HP[x]) })
	c := chart{title: "Win chance against HP", axis: "One film's HP, while the others keep theirs"}
	if len(films) > mostLines {
		c.title += fmt.Sprintf(", for %d of the %d films", mostLines, len(a.HP))
		for i := range mostLines {
			films[i] = films[i*(len(films)-1)/(mostLines-1)]
		}
		films = films[:mostLines]
	}
	// The curves need a table as large as the answer's, and the two must not take up memory together.
	debug.FreeOSMemory()
	curves, err := odds.WinCurves(ctx, a.HP, films, progress)
	if err != nil {
		return chart{}, err
	}
	for i, film := range films {
		c.lines = append(c.lines, line{Curve: curves[i], label: r.label(a, film), hp: a.HP[film], win: a.Win[film]})
	}
	return c, nil
}

func (r Request) label(a answer, film int) string {
	name := fmt.Sprintf("Film %d", film+1)
	if a.groups != nil {
		name = english.Counted(a.groups[film], "backer")
	}
	if r.Titles != nil {
		const longest = 32
		title := []rune(identity.CleanText(r.Titles[film]))
		if len(title) > longest {
			title = append(title[:longest-1], '…')
		}
		// A script that the plot's font lacks would come out as boxes.
		if canDraw(string(title)) {
			name = string(title)
		}
	}
	alike := 0
	for _, hp := range a.HP[film+1:] {
		if hp == a.HP[film] {
			alike++
		}
	}
	if alike > 0 {
		name += fmt.Sprintf(" (and %s like it)", english.Counted(alike, "film"))
	}
	return fmt.Sprintf("%s: %s HP wins %s", name, a.HP[film], english.Percent(a.Win[film], 1))
}

// tableChart has a line for each number of rivals at base HP, marked at the fair HP for two backers.
func (r Request) tableChart(ctx context.Context, progress func(float64)) (chart, error) {
	c := chart{title: "Win chance against HP", axis: "One film's HP, while its rivals have 100"}
	lines := min(r.People-1, mostLines)
	for i := range lines {
		fair, err := odds.FairHP(ctx, append([]int{2}, slices.Repeat([]int{1}, i+1)...), nil)
		if err != nil {
			return chart{}, err
		}
		curves, err := odds.WinCurves(ctx, fair.HP, []int{0}, part(progress, i, lines))
		if err != nil {
			return chart{}, err
		}
		label := fmt.Sprintf("%s: two backers get %s HP", english.Counted(i+1, "rival"), fair.HP[0])
		c.lines = append(c.lines, line{Curve: curves[0], label: label, hp: fair.HP[0], win: fair.Win[0]})
	}
	return c, nil
}

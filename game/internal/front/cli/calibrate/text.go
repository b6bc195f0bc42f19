package calibrate

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/cli/columns"
	"supersimbros/game/internal/rules/identity"
)

// text lays out the answers as one table, with a note on how far to trust it.
func (r Request) text(answers []answer) string {
	var rows [][]string
	if r.wantsTable() {
		rows = r.groupingRows(answers)
	} else {
		rows = r.filmRows(answers[0])
	}
	lines := columns.Align("l"+strings.Repeat("r", len(rows[0])-1), rows)
	text := strings.Join(lines, "\n") + "\n\n" + r.accuracy(answers)
	if r.Games > 0 {
		widest, luck := gaps(answers, r.Games)
		text += fmt.Sprintf("Real fights: %d, from seed %d. The widest gap between win rate and win chance is %.2f points;\n"+
			"luck alone keeps it under about %.2f, 95 times in 100.\n", r.Games, r.Seed, 100*widest, 100*luck)
	}
	return text
}

// filmRows has a row for each film.
func (r Request) filmRows(a answer) [][]string {
	rows := [][]string{append([]string{"Film"}, r.headings()...)}
	for film := range a.HP {
		name := strconv.Itoa(film + 1)
		if r.Titles != nil {
			name = identity.CleanText(r.Titles[film])
		}
		rows = append(rows, append([]string{name}, r.figures(a, film, a.winsOf(film))...))
	}
	return rows
}

// groupingRows has a block for each grouping, in which films with equal backers have one row between them.
func (r Request) groupingRows(answers []answer) [][]string {
	rows := [][]string{append([]string{"Groups"}, r.headings()...)}
	for i, a := range answers {
		if i > 0 && a.people() > answers[i-1].people() {
			rows = append(rows, nil)
		}
		name := strings.ReplaceAll(strings.Trim(fmt.Sprint(a.groups), "[]"), " ", ",")
		if !a.Exact {
			name += " *"
		}
		for film := 0; film < len(a.groups); name = "" {
			first, wins := film, 0.0
			for ; film < len(a.groups) && a.groups[film] == a.groups[first]; film++ {
				wins += a.winsOf(film)
			}
			rows = append(rows, append([]string{name}, r.figures(a, first, wins/float64(film-first))...))
		}
	}
	return rows
}

func (a answer) winsOf(film int) float64 {
	if a.wins == nil {
		return 0
	}
	return float64(a.wins[film])
}

func (r Request) headings() []string {
	headings := []string{"Backers", "Share", "Fair HP", "Whole HP", "Formula HP", "Win chance"}
	if r.HP != nil {
		headings = []string{"HP", "Win chance"}
	}
	if r.Games > 0 {
		headings = append(headings, "Win rate")
	}
	return headings
}

func (r Request) figures(a answer, film int, wins float64) []string {
	figures := []string{a.HP[film].String()}
	if a.groups != nil {
		figures = []string{
			strconv.Itoa(a.groups[film]), english.Percent(a.share(film), 2),
			a.HP[film].String(), strconv.Itoa(a.wholeHP(film)), a.formula[film].String(),
		}
	}
	// Given HP, the chance is the whole answer, so it has all the digits that can be trusted.
	decimals := 2
	if r.HP != nil && a.Exact {
		decimals = 4
	}
	figures = append(figures, english.Percent(a.Win[film], decimals))
	if r.Games > 0 {
		figures = append(figures, english.Percent(wins/float64(r.Games), 2))
	}
	return figures
}

func (r Request) accuracy(answers []answer) string {
	const bound = "every win chance is within %.2f points, 95 times in 100.\n"
	worst := 0.0
	for _, a := range answers {
		worst = max(worst, a.Error)
	}
	points := math.Ceil(worst*100*100) / 100 // a bound is rounded up
	switch {
	case !slices.ContainsFunc(answers, func(a answer) bool { return !a.Exact }):
		return "These figures are exact.\n"
	case r.wantsTable():
		return fmt.Sprintf("* An estimate: "+bound+"The other figures are exact.\n", points)
	}
	return fmt.Sprintf("These figures are an estimate: "+bound, points)
}

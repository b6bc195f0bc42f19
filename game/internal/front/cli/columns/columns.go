// Package columns lines up text for a terminal. text/tabwriter would not do: it takes every character to be
// one cell wide.
package columns

import (
	"strings"

	"github.com/rivo/uniseg"
)

// widest keeps one very long title from pushing every row off the screen.
const widest = 48

// Align returns a line for each row. sides has an 'l' or an 'r' for each column. The first row is the header,
// and a column with nothing under its header is left out.
func Align(sides string, rows [][]string) []string {
	widths, used := make([]int, len(sides)), make([]bool, len(sides))
	for number, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], min(uniseg.StringWidth(cell), widest))
			used[i] = used[i] || number > 0 && cell != ""
		}
	}
	lines := make([]string, len(rows))
	for number, row := range rows {
		var cells []string
		for i, cell := range row {
			padding := strings.Repeat(" ", max(0, widths[i]-uniseg.StringWidth(cell)))
			switch {
			case !used[i]:
			case sides[i] == 'r':
				cells = append(cells, padding+cell)
			default:
				cells = append(cells, cell+padding)
			}
		}
		lines[number] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}

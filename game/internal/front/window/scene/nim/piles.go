package nim

import (
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
)

// Widths in the row of later piles. They are fixed so that its pages are known without a canvas.
const (
	laterLabel = 132
	digitWidth = 13
	tightGap   = 11
	looseGap   = 58
)

// laterPiles lists the piles after the one in play. Under party rules it has none.
type laterPiles struct {
	piles []int64 // by round
	page  int
}

func pileWidth(pile int64) float64 { return digitWidth * float64(len(strconv.FormatInt(pile, 10))) }

func laterRoom() float64 { return laterRow().W - laterLabel - 60 }

// pages splits the piles after a round into as few rows as will hold them.
func (l *laterPiles) pages(round int) (pages [][]int64) {
	for rest := l.piles[min(round+1, len(l.piles)):]; len(rest) > 0; {
		count := 0
		for room := laterRoom(); count < len(rest) && room >= pileWidth(rest[count])+tightGap; count++ {
			room -= pileWidth(rest[count]) + tightGap
		}
		pages, rest = append(pages, rest[:count]), rest[count:]
	}
	return pages
}

func (s *Scene) drawLaterPiles(c *ui.Canvas) {
	pages := s.later.pages(s.line.round)
	if s.Beat() < briefing || len(pages) == 0 {
		return
	}
	page := s.later.page % len(pages)
	piles, digits, round := pages[page], 0.0, s.line.round+1
	for _, earlier := range pages[:page] {
		round += len(earlier)
	}
	for _, pile := range piles {
		digits += pileWidth(pile)
	}
	gap := min((laterRoom()-digits)/float64(len(piles)), looseGap)
	row, _ := laterRow().CutLeft(laterLabel + digits + gap*float64(len(piles)) + 12)
	if page < len(pages)-1 {
		row.W += 40
	}
	c.Fill(row, row.H/2, ui.Glass)
	style := ui.Style{Face: ui.Display, Size: ui.Normal, Color: ui.Soft, Align: ui.AlignCentre}
	cell, rest := row.CutLeft(laterLabel)
	if page == 0 {
		c.Text("Next piles", cell, style)
	} else {
		c.Text("From "+english.Ordinal(round+1), cell, style)
	}
	for i, pile := range piles {
		cell, rest = rest.CutLeft(pileWidth(pile) + gap)
		kind := fruitOf(round + i)
		style.Color = kind.light.Mix(ui.White, 0.5)
		if gap == looseGap {
			var icon ui.Rect
			icon, cell = cell.CutLeft(34)
			cell.W -= 12
			centre := icon.At(0.55, 0.55)
			c.With(ui.Pose{Pivot: centre, Grow: -0.7}, func() { kind.draw(c, centre) })
			style.Color = ui.White
		}
		c.Text(strconv.FormatInt(pile, 10), cell, style)
	}
	if page < len(pages)-1 {
		c.Text("…", rest, style)
	}
}

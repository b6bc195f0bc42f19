package winner

import (
	"slices"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

const (
	boldLines   = 9   // films; the rest are faint
	chartPoints = 120 // a longer fight is thinned to about this many
)

// story sums up the winner's way, from its odds before each turn. A comeback is from under a third of the share.
func story(odds [][]float64, film int) string {
	if len(odds) == 0 || odds[len(odds)-1][film] < 1 {
		return "Chance to win, hit by hit"
	}
	lowest, led := 1.0, true
	for _, byFilm := range odds {
		lowest, led = min(lowest, byFilm[film]), led && byFilm[film] >= slices.Max(byFilm)
	}
	switch {
	case led:
		return "Led from start to finish"
	case lowest < odds[0][film]/3:
		return "Came back from " + wording.Percent(lowest)
	}
	return "Its lowest chance: " + wording.Percent(lowest)
}

// drawChart plots every film's chance. The places beside or before it are its legend.
func (s *Scene) drawChart(c *ui.Canvas, box ui.Rect) {
	odds := s.props.Odds()
	axis, plot := s.drawHeading(c, story(odds, s.order[0]), box).Inset(0, 16).CutRight(84)
	for i, label := range [...]string{"100%", "50%", "0%"} {
		down := float64(i) / 2
		c.Line(2, ui.White.Fade(0.1), plot.At(0, down), plot.At(1, down))
		c.Text(label, ui.Around(axis.At(0.5, down), axis.W, 30), ui.Style{Size: ui.Small, Color: ui.Muted, Align: ui.AlignRight})
	}
	drawn := int(float64(len(odds)) * ui.Ease(ui.Span(s.age, 0.5, 1.8)))
	for place, film := range slices.Backward(s.order) {
		path := curve(odds, film, drawn, plot)
		switch {
		case len(path) < 2:
		case place == 0:
			c.Line(13, ui.Ink, path...)
			c.Line(7, s.color(), path...)
			c.Disc(path[len(path)-1], 9, s.color())
		case place < boldLines:
			c.Line(3.5, ui.FilmColor(film), path...)
			c.Disc(path[len(path)-1], 6, ui.FilmColor(film))
		default:
			c.Line(2, ui.FilmColor(film).Fade(0.35), path...)
		}
	}
}

// curve returns a film's line through the first count positions, as far as its knockout.
func curve(odds [][]float64, film, count int, plot ui.Rect) []ui.Point {
	var path []ui.Point
	stride := len(odds)/chartPoints + 1
	for i, byFilm := range odds[:count] {
		// A crowd's estimate can be 0 for a film that still stands, so only a 0 that lasts ends the line.
		out := byFilm[film] == 0 && !slices.ContainsFunc(odds[i:], func(later []float64) bool { return later[film] > 0 })
		if i%stride == 0 || i == count-1 || out {
			path = append(path, plot.At(float64(i)/float64(max(len(odds)-1, 1)), 1-byFilm[film]))
		}
		if out {
			break
		}
	}
	return path
}

package winner

import (
	"slices"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/share"
)

const boldLines = 9 // films; the rest are faint

// story sums up the winner's way, once its chances have all been worked out. A comeback is from under a third of the
// share that it started with.
func story(chances share.Graph, film int) string {
	trailed := func(byFilm []float64) bool { return byFilm[film] < slices.Max(byFilm) }
	switch {
	case chances[len(chances)-1][film] < 1:
		return "Chance to win, hit by hit"
	case !slices.ContainsFunc(chances, trailed):
		return "Never fell behind"
	case chances[chances.Lowest(film)][film] < chances[0][film]/3:
		return "Came back from " + chances.LowestChance(film)
	}
	return "Its lowest chance: " + chances.LowestChance(film)
}

// drawChart plots every film's chance. The places beside or before it are its legend.
func (s *Scene) drawChart(c *ui.Canvas, box ui.Rect) {
	odds := share.Chances(s.props.Result.Contest, s.props.Odds())
	axis, plot := s.drawHeading(c, story(odds, s.order[0]), box).Inset(0, 16).CutRight(84)
	for i, label := range [...]string{"100%", "50%", "0%"} {
		down := float64(i) / 2
		c.Line(2, ui.White.Fade(0.1), plot.At(0, down), plot.At(1, down))
		c.Text(label, ui.Around(axis.At(0.5, down), axis.W, 30), ui.Style{Size: ui.Small, Color: ui.Muted, Align: ui.AlignRight})
	}
	drawn := int(float64(len(odds)) * ui.Ease(ui.Span(s.age, 0.5, 1.8)))
	for place, film := range slices.Backward(s.order) {
		var path []ui.Point
		points, _ := odds.Path(film, drawn)
		for _, p := range points {
			path = append(path, plot.At(p.X, 1-p.Y))
		}
		switch {
		case len(path) < 2:
		case place == 0:
			c.Line(13, ui.Ink, path...)
			c.Line(7, s.color(), path...)
			c.Disc(path[len(path)-1], 9, s.color())
		case place < boldLines:
			c.Line(3.5, s.props.Palette.Of(film), path...)
			c.Disc(path[len(path)-1], 6, s.props.Palette.Of(film))
		default:
			c.Line(2, s.props.Palette.Of(film).Fade(0.35), path...)
		}
	}
}

package calibrate

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"supersimbros/game/internal/base/atomicfile"
)

const (
	plotWidth  = 9 * vg.Inch
	plotHeight = 6 * vg.Inch
	plotMargin = 0.25 * vg.Inch
	plotDPI    = 160
	legendRow  = 18 // in points
)

// plotFormat returns "png" or "svg" by the file's name, or "" for any other.
func plotFormat(path string) string {
	if ending := strings.ToLower(filepath.Ext(path)); ending == ".png" || ending == ".svg" {
		return ending[1:]
	}
	return ""
}

func (r Request) draw(ctx context.Context, first answer, progress func(float64)) error {
	var c chart
	var err error
	if r.wantsTable() {
		c, err = r.tableChart(ctx, progress)
	} else {
		c, err = r.lineupChart(ctx, first, progress)
	}
	if err != nil {
		return err
	}
	var canvas vg.CanvasWriterTo = vgsvg.New(plotWidth, plotHeight)
	if plotFormat(r.Plot) == "png" {
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(plotWidth, plotHeight), vgimg.UseDPI(plotDPI))}
	}
	c.draw(draw.New(canvas))
	var picture bytes.Buffer
	if _, err = canvas.WriteTo(&picture); err == nil {
		err = atomicfile.Write(r.Plot, picture.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the plot to %q: %w", r.Plot, err)
	}
	return nil
}

func typeface(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func canDraw(text string) bool {
	face := font.DefaultCache.Lookup(typeface(1), 1).Face
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := face.GlyphIndex(nil, r)
		return err != nil || glyph == 0
	})
}

func (c chart) draw(page draw.Canvas) {
	// Okabe and Ito's colours, which the colour-blind can tell apart.
	palette := [mostLines]color.RGBA{
		{0x00, 0x72, 0xb2, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff},
		{0xcc, 0x79, 0xa7, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x56, 0xb4, 0xe9, 0xff},
	}
	p := c.frame()
	var marks []plot.Plotter
	for i, l := range c.lines {
		curve := &plotter.Line{LineStyle: draw.LineStyle{Color: palette[i], Width: 2}}
		for hp := max(int(p.X.Min), 1); hp < len(l.Win) && hp <= int(p.X.Max); hp++ {
			curve.XYs = append(curve.XYs, plotter.XY{X: float64(hp), Y: 100 * l.Win[hp]})
		}
		at := plotter.XY{X: l.hp.Points(), Y: 100 * l.win}
		guide := &plotter.Line{
			XYs:       plotter.XYs{{X: p.X.Min, Y: at.Y}, at, {X: at.X}},
			LineStyle: draw.LineStyle{Color: palette[i], Width: 0.75, Dashes: []vg.Length{3, 3}},
		}
		dot := &plotter.Scatter{
			XYs:        plotter.XYs{at},
			GlyphStyle: draw.GlyphStyle{Color: palette[i], Radius: 4.5, Shape: draw.CircleGlyph{}},
		}
		p.Add(guide, curve)
		marks = append(marks, dot)
		p.Legend.Add(l.label, curve, dot)
	}
	p.Add(marks...)

	// The legend has the foot of the page to itself, since a curve can pass anywhere.
	page.FillPolygon(color.White, []vg.Point{page.Min, {X: page.Max.X}, page.Max, {Y: page.Max.Y}})
	page = draw.Crop(page, plotMargin, -plotMargin, plotMargin, -plotMargin)
	legend, foot := p.Legend, vg.Length(legendRow*len(c.lines))
	p.Legend = plot.NewLegend()
	p.Draw(draw.Crop(page, 0, 0, foot+plotMargin/2, 0))
	legend.Draw(draw.Crop(page, 2*plotMargin, 0, 0, 0))
}

// frame returns the empty plot, its axes cut to where the curves move.
func (c chart) frame() *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = c.title, c.axis, "Its chance to win"
	if slices.ContainsFunc(c.lines, func(l line) bool { return !l.Exact }) {
		p.Title.Text += " (estimated)"
	}
	p.Title.TextStyle.Font, p.Title.Padding = typeface(17), 14
	p.Legend.TextStyle.Font, p.Legend.Left, p.Legend.Padding = typeface(12), true, 4
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font, axis.Label.Padding, axis.Padding = typeface(12), typeface(11), 8, 0
	}
	from, to, top := c.extent()
	p.X.Min, p.X.Max, p.X.Tick.Marker = roundAxis(from, to, "%g")
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker = roundAxis(0, top, "%g%%")
	rule := draw.LineStyle{Color: color.Gray{Y: 0xe4}, Width: 0.5}
	p.Add(&plotter.Grid{Vertical: rule, Horizontal: rule})
	return p
}

// extent returns the HP between which some curve is marked or is away from its ends, and the highest percentage.
func (c chart) extent() (from, to, top float64) {
	const flat = 0.005
	from = math.Inf(1)
	for _, l := range c.lines {
		from, to = min(from, l.hp.Points()-1), max(to, l.hp.Points())
		highest := slices.Max(l.Win)
		for hp, win := range l.Win {
			if win > flat*highest && win < 1-flat {
				from, to = min(from, float64(hp)), max(to, float64(hp))
			}
		}
		top = max(top, min(100*highest, 100))
	}
	return from, to, top
}

// roundAxis widens a range to round numbers, and puts up to about ten ticks on it.
func roundAxis(from, to float64, format string) (low, high float64, ticks plot.ConstantTicks) {
	step := 100.0
	for _, finer := range []float64{50, 20, 10, 5, 2, 1} {
		if (to-from)/finer <= 10 {
			step = finer
		}
	}
	low, high = math.Floor(from/step)*step, math.Ceil(to/step)*step
	for at := low; at <= high; at += step {
		ticks = append(ticks, plot.Tick{Value: at, Label: fmt.Sprintf(format, at)})
	}
	return low, high, ticks
}

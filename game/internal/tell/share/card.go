package share

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"path/filepath"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/titlecard"
	"supersimbros/game/internal/tell/wording"
)

// Films is where a card's poster and genres come from, as *catalog.Catalog has them.
type Films interface {
	Poster(context.Context, identity.Film) (image.Image, error)
	Known(identity.Film) catalog.Details
}

// A Printer draws result cards. Any goroutine may use it.
type Printer struct {
	Films Films
	Fonts *typeset.Fonts
	Cards *titlecard.Deck // for a film with no poster
}

// NewPrinter returns a printer with fonts of its own, for a program that has no window.
func NewPrinter(films Films, cacheFolder string) Printer {
	return Printer{Films: films, Fonts: typeset.NewFonts(filepath.Join(cacheFolder, "fonts")), Cards: new(titlecard.Deck)}
}

// The card's layout, in pixels. The champion has the left, and the words and the graph a column on the right.
const (
	cardWidth, cardHeight = 1280, 720
	margin                = 44
	columnLeft            = 492
	columnWidth           = cardWidth - margin - columnLeft
	graphBottom           = 576
	footTop               = 664
)

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	soft  = color.RGBA{0xcf, 0xc8, 0xee, 0xff}
	gold  = color.RGBA{0xff, 0xd2, 0x5e, 0xff}
	ink   = color.RGBA{0x12, 0x0c, 0x22, 0xff}
)

// Card draws a result as a PNG: the crowned winner, how it won in a headline and a graph, and who picked it.
func (p Printer) Card(ctx context.Context, r Result) (File, error) {
	won := r.Winner().Film
	poster, err := p.Films.Poster(ctx, won)
	known, setter := p.Films.Known(won), p.Fonts.NewPatientSetter()
	if err != nil {
		poster = p.Cards.Card(won, known.Genres).Draw(setter, posterWidth)
	}
	told, err := r.story(ctx)
	if err != nil {
		return File{}, err
	}

	c := card{RGBA: backdropFor(poster), setter: setter, top: margin}
	if commentary.Sober(won, known.Genres) {
		c.hang(poster)
	} else {
		c.drawChampion(poster, told.wear, rand.New(rand.NewPCG(uint64(r.Contest.Seed), 0)))
	}
	c.drawFoot(r, known.Credit)
	heading := r.Heading()
	if r.Practice {
		heading = "A practice round went to"
	}
	if r.Contest.Walkover() {
		c.top += 190
	}
	c.write(heading, soft, 30, typeset.Frame{Face: typeset.Display, Size: 34, Tracking: 0.08})
	c.write(wording.Title(r.Contest.Films, r.winner()), white, 26, typeset.Frame{Face: typeset.Display, Size: 112, Height: 112, MaxLines: 3})
	if !r.Contest.Walkover() {
		c.write(told.headline, gold, 26, typeset.Frame{Face: typeset.Display, Size: 88})
		c.drawGraph(told, r.Contest, image.Rect(columnLeft, c.top, columnLeft+columnWidth, graphBottom))
		c.top = graphBottom + 20
	}
	c.write(r.Backing(), white, 0, typeset.Frame{Face: typeset.Strong, Size: 26, Height: 56, MaxLines: 2})

	var file bytes.Buffer
	err = png.Encode(&file, c.RGBA)
	return File{Extension: ".png", Data: file.Bytes()}, err
}

// A card is a result card being drawn.
type card struct {
	*image.RGBA
	setter *typeset.Setter
	top    int // of the next text in the column
}

// backdropFor blurs and darkens a poster, and spreads rays over it from where the champion will stand.
func backdropFor(poster image.Image) *image.RGBA {
	const rays, dark, light = 14, 0.2, 0.36
	blur := picture.Scale(poster, poster.Bounds(), image.Pt(4, 3))
	backdrop := picture.Scale(blur, blur.Rect, image.Pt(cardWidth, cardHeight))
	for y := range cardHeight {
		for x := range cardWidth {
			across, down := float64(x-posterLeft-posterWidth/2), float64(y-posterTop-posterHeight/3)
			reach := math.Hypot(across, down)
			ray := min(max(0.5+math.Sin(rays*math.Atan2(down, across))*reach/rays, 0), 1)
			share := dark + (light-dark)*ray*max(1-reach/cardWidth, 0)
			pixel := backdrop.Pix[backdrop.PixOffset(x, y):]
			for channel, base := range [...]uint8{ink.R, ink.G, ink.B} {
				pixel[channel] = uint8(float64(base) + (float64(pixel[channel])-float64(base))*share)
			}
			pixel[3] = 0xff
		}
	}
	return backdrop
}

// letter sets text with the top of its capitals at a point, and returns its height.
func (c *card) letter(text string, at image.Point, colour color.RGBA, frame typeset.Frame) int {
	const smallest = 20
	frame.MinSize = min(frame.Size, smallest)
	block := c.setter.Fit(text, frame)
	for i, line := range block.Lines {
		mask := line.Outline(block.Size).Render(0, color.RGBA{})
		origin := at.Add(image.Pt(0, int(typeset.CapHeight*block.Size+float64(i)*block.Leading)))
		draw.DrawMask(c.RGBA, mask.Rect.Add(origin), image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
	return int(block.Height())
}

// letterRight is letter for one line that ends at a point.
func (c *card) letterRight(text string, end image.Point, colour color.RGBA, frame typeset.Frame) {
	frame.MinSize = frame.Size
	c.letter(text, end.Sub(image.Pt(int(c.setter.Fit(text, frame).Width()), 0)), colour, frame)
}

// write adds text to the column, and a gap after it.
func (c *card) write(text string, colour color.RGBA, gap int, frame typeset.Frame) {
	if text != "" {
		frame.Width = columnWidth
		c.top += c.letter(text, image.Pt(columnLeft, c.top), colour, frame) + gap
	}
}

func (c *card) drawFoot(r Result, credit catalog.Credit) {
	at := image.Pt(margin, footTop+10)
	c.letter("Super Sim Bros.", at, gold, typeset.Frame{Face: typeset.Display, Size: 32, Width: 200, Tracking: 0.03})
	c.letterRight(r.date().Full(0), image.Pt(cardWidth-margin, margin+5), soft, typeset.Frame{Size: 20, Width: 300})
	at = image.Pt(columnLeft, footTop+8)
	// Nothing on the card comes from JustWatch.
	words, width := (credit &^ catalog.CreditJustWatch).String(), float64(columnWidth)
	if credit.NeedsLogo() {
		logo := picture.Fit(credits.TMDBLogo(), image.Pt(110, 30))
		draw.Draw(c.RGBA, image.Rectangle{Max: logo.Bounds().Size()}.Add(at), logo, logo.Bounds().Min, draw.Over)
		at.X, width = at.X+logo.Bounds().Dx()+12, width-float64(logo.Bounds().Dx()+12)
	}
	c.letter(words, at, soft, typeset.Frame{Size: 14, Width: width, Height: 40, MaxLines: 2})
}

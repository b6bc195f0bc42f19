package share

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"path/filepath"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/rules/house"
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

// The card's layout, in pixels. The poster is no wider than one from Wikipedia can be stretched.
const (
	cardWidth, cardHeight = 1280, 720
	margin                = 48
	posterWidth           = 380
	columnLeft            = 2*margin + posterWidth + 8
	columnWidth           = cardWidth - margin - columnLeft
	footTop               = margin + posterWidth*3/2
)

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	soft  = color.RGBA{0xcf, 0xc8, 0xee, 0xff}
	gold  = color.RGBA{0xff, 0xd2, 0x5e, 0xff}
	ink   = color.RGBA{0x12, 0x0c, 0x22, 0xff}
)

// Card draws a result as a PNG: the winner, who backed it, the commentator's last word and the awards.
func (p Printer) Card(ctx context.Context, r Result) (File, error) {
	won := r.Winner().Film
	poster, err := p.Films.Poster(ctx, won)
	known, setter := p.Films.Known(won), p.Fonts.NewPatientSetter()
	if err != nil {
		poster = p.Cards.Card(won, known.Genres).Draw(setter, posterWidth)
	}
	films := r.Contest.Films
	bill := commentary.Bill{Contest: r.Contest, Club: r.Club, Sober: func(film int) bool {
		return commentary.Sober(films[film].Film, p.Films.Known(films[film].Film).Genres)
	}}
	captions, err := bill.Transcript()
	if err != nil {
		return File{}, err
	}

	c := card{RGBA: backdropFor(poster), setter: setter, top: margin}
	c.hang(poster)
	c.drawFoot(r, known.Credit)
	heading := r.Heading()
	if r.Practice {
		heading = "A practice round went to"
	}
	if r.Contest.Walkover() {
		c.top += 130
	}
	c.write(heading, gold, 38, typeset.Frame{Face: typeset.Display, Size: 44, Tracking: 0.08})
	c.write(wording.Title(films, r.winner()), white, 40, typeset.Frame{Face: typeset.Display, Size: 140, Height: 150, MaxLines: 3})
	c.write(r.Backing(), white, 32, typeset.Frame{Face: typeset.Strong, Size: 27, Height: 70, MaxLines: 2})
	if len(captions) > 0 {
		c.write("“"+captions[len(captions)-1].Text+"”", soft, 0, typeset.Frame{Size: 32, Height: 80, MaxLines: 3})
	}
	c.drawAwards(films, bill.Awards())

	var file bytes.Buffer
	err = png.Encode(&file, c.RGBA)
	return File{Extension: ".png", Type: "image/png", Data: file.Bytes()}, err
}

// A card is a result card being drawn.
type card struct {
	*image.RGBA
	setter *typeset.Setter
	top    int // of the next text in the column
}

// backdropFor blurs and darkens a poster, and spreads rays over it from where the poster will hang.
func backdropFor(poster image.Image) *image.RGBA {
	const rays, dark, light = 14, 0.2, 0.36
	blur := picture.Scale(poster, poster.Bounds(), image.Pt(4, 3))
	backdrop := picture.Scale(blur, blur.Rect, image.Pt(cardWidth, cardHeight))
	for y := range cardHeight {
		for x := range cardWidth {
			across, down := float64(x-margin-posterWidth/2), float64(y-(margin+footTop)/2)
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

func (c *card) fill(box image.Rectangle, colour color.Color) {
	draw.Draw(c.RGBA, box, image.NewUniform(colour), image.Point{}, draw.Over)
}

// hang frames a poster, whole and in its own shape.
func (c *card) hang(poster image.Image) {
	const frame = 6
	size := poster.Bounds().Size()
	scale := min(posterWidth/float64(size.X), (footTop-margin)/float64(size.Y))
	size = image.Pt(max(int(float64(size.X)*scale), 1), max(int(float64(size.Y)*scale), 1))
	box := image.Rectangle{Max: size}.Add(image.Pt(margin+(posterWidth-size.X)/2, (margin+footTop-size.Y)/2))
	c.fill(box.Inset(-frame).Add(image.Pt(10, 10)), color.RGBA{A: 0x80})
	c.fill(box.Inset(-frame), gold)
	draw.Draw(c.RGBA, box, picture.Scale(poster, poster.Bounds(), size), image.Point{}, draw.Over)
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

// write adds text to the column, and a gap after it.
func (c *card) write(text string, colour color.RGBA, gap int, frame typeset.Frame) {
	if text != "" {
		frame.Width = columnWidth
		c.top += c.letter(text, image.Pt(columnLeft, c.top), colour, frame) + gap
	}
}

func (c *card) drawAwards(films house.Lineup, awards []commentary.Award) {
	const rowHeight, gap, padding, titleWidth = 52, 8, 16, 240
	for i, award := range awards {
		top := footTop + 6 + gap - (len(awards)-i)*(rowHeight+gap)
		c.fill(image.Rect(columnLeft, top, columnLeft+columnWidth, top+rowHeight), color.RGBA{A: 0x70})
		c.letter(award.Title, image.Pt(columnLeft+padding, top+16), gold, typeset.Frame{Face: typeset.Display, Size: 28, Width: titleWidth - padding})
		c.letter(wording.Title(films, award.Film)+": "+award.Reason, image.Pt(columnLeft+padding+titleWidth, top+18), white,
			typeset.Frame{Size: 22, Width: columnWidth - titleWidth - 2*padding})
	}
}

func (c *card) drawFoot(r Result, credit catalog.Credit) {
	at := image.Pt(margin-6, footTop+44)
	c.letter("Super Sim Bros.", at, gold, typeset.Frame{Face: typeset.Display, Size: 40, Width: posterWidth, Tracking: 0.03})
	at = image.Pt(columnLeft, footTop+32)
	if credit == 0 {
		at.Y += 20
	}
	c.letter(r.date().Full(0), at, soft, typeset.Frame{Face: typeset.Strong, Size: 22, Width: columnWidth})
	at.Y += 30
	// Nothing on the card comes from JustWatch.
	words, width := (credit &^ catalog.CreditJustWatch).String(), float64(columnWidth)
	if credit.NeedsLogo() {
		logo := picture.Fit(credits.TMDBLogo(), image.Pt(110, 30))
		draw.Draw(c.RGBA, image.Rectangle{Max: logo.Bounds().Size()}.Add(at), logo, logo.Bounds().Min, draw.Over)
		at.X, width = at.X+logo.Bounds().Dx()+12, width-float64(logo.Bounds().Dx()+12)
	}
	c.letter(words, at, soft, typeset.Frame{Size: 14, Width: width, Height: 40, MaxLines: 2})
}

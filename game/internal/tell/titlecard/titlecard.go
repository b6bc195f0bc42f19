// Package titlecard makes the poster of a film that has none: generated art, lettered with its title and year.
// It needs no window.
package titlecard

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strconv"
	"sync"

	"supersimbros/assets/art"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/rules/identity"
)

// A Card is a film in one design. Any goroutine may draw it.
type Card struct {
	film   identity.Film
	design art.CardDesign
}

// For returns the card that suits a film best. Its genres may be nil.
func For(film identity.Film, genres []string) *Card {
	return &Card{film, art.CardDesigns(film.Title, genres)[0]}
}

// Design returns the card's art, for whoever letters it in another way.
func (c *Card) Design() art.CardDesign { return c.design }

// Draw returns the card at a width in pixels, in the ratio 2:3.
func (c *Card) Draw(setter *typeset.Setter, width int) *image.RGBA {
	picture, accent := c.design.Draw(width)
	w := float64(width)
	baseline := w * 1.39
	if c.film.Year != 0 {
		letter(picture, setter.Shape(strconv.Itoa(c.film.Year), typeset.Strong, 0.22), w*0.08, w*1.42, accent)
		baseline = w * 1.30
	}
	title := setter.Fit(c.film.Title, typeset.Frame{
		Face: typeset.Display, Size: w * 0.23, MinSize: w * 0.095, Width: w * 0.86, Height: w * 0.5, MaxLines: 5, Balance: true,
	})
	for i, line := range title.Lines {
		letter(picture, line, title.Size, baseline-float64(len(title.Lines)-1-i)*title.Leading, color.White)
	}
	return picture
}

func letter(picture *image.RGBA, line *typeset.Line, size, baseline float64, ink color.Color) {
	mask := line.Outline(size).Render(0, color.RGBA{})
	area := mask.Rect.Add(image.Pt(int((float64(picture.Rect.Dx())-line.Width*size)/2+0.5), int(baseline)))
	shadow := image.NewUniform(color.RGBA{A: 0x70})
	draw.DrawMask(picture, area.Add(image.Pt(0, int(size/22)+1)), shadow, image.Point{}, mask, mask.Rect.Min, draw.Over)
	draw.DrawMask(picture, area, image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// A Deck deals title cards, so that no motif comes twice in a lineup of up to 16. A film keeps its card while
// others come and go. The zero value is ready, and it is safe for concurrent use.
type Deck struct {
	mu     sync.Mutex
	lineup []identity.Film
	hands  map[identity.Film]*hand
}

// A hand is a film's designs, and the one that it shows.
type hand struct {
	genres  []string
	designs []art.CardDesign
	shown   int
	card    *Card
	picked  bool // by the host, whose choice outlasts news of the genres
}

// Seat says which films stand together now. Where two show one motif, the later gets another card.
func (d *Deck) Seat(lineup []identity.Film) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if slices.Equal(lineup, d.lineup) {
		return
	}
	// Those who were already seated come first, so that a newcomer changes nobody's card.
	seated := slices.DeleteFunc(slices.Clone(lineup), func(film identity.Film) bool { return !slices.Contains(d.lineup, film) })
	d.lineup = seated
	for _, film := range lineup {
		if !slices.Contains(d.lineup, film) {
			d.lineup = append(d.lineup, film)
			h := d.hand(film)
			d.deal(film, h, h.shown)
		}
	}
	d.lineup = slices.Clone(lineup)
}

// Card returns a film's card. It is the same pointer until the card changes. Genres that are nil are not known
// yet, and change nothing.
func (d *Deck) Card(film identity.Film, genres []string) *Card {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.hand(film)
	if len(genres) > 0 && !h.picked && !slices.Equal(genres, h.genres) {
		h.genres, h.designs, h.card = slices.Clone(genres), art.CardDesigns(film.Title, genres), nil
		d.deal(film, h, 0)
	}
	return h.card
}

// Another gives a film its next card, and after the last its first again.
func (d *Deck) Another(film identity.Film) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.hand(film)
	h.picked = true
	next := (h.shown + 1) % len(h.designs)
	before := h.card
	d.deal(film, h, next)
	if h.card == before { // every other motif is taken, and the host's wish comes first
		h.show(film, next)
	}
}

func (d *Deck) hand(film identity.Film) *hand {
	if d.hands[film] == nil {
		if d.hands == nil {
			d.hands = map[identity.Film]*hand{}
		}
		d.hands[film] = &hand{designs: art.CardDesigns(film.Title, nil)}
		d.hands[film].show(film, 0)
	}
	return d.hands[film]
}

// deal shows the design whose motif the fewest of the film's rivals show, and of those the nearest from first on.
func (d *Deck) deal(film identity.Film, h *hand, first int) {
	taken := map[string]int{}
	if slices.Contains(d.lineup, film) {
		for _, rival := range d.lineup {
			if rival != film {
				taken[d.hands[rival].card.design.Motif()]++
			}
		}
	}
	best := first
	for step := range h.designs {
		if i := (first + step) % len(h.designs); taken[h.designs[i].Motif()] < taken[h.designs[best].Motif()] {
			best = i
		}
	}
	h.show(film, best)
}

func (h *hand) show(film identity.Film, design int) {
	if h.card == nil || design != h.shown {
		h.shown, h.card = design, &Card{film, h.designs[design]}
	}
}

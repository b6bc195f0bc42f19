package poster

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestTextReadsOnEveryMotifInEveryPalette(t *testing.T) {
	const width = 40
	for motif, m := range append(soberMotifs(), tellingMotifs()...) {
		for i, p := range palettes() {
			if testing.Short() && (i+motif)%4 != 0 {
				continue
			}
			card, accent := Design{m, p, uint64(i)}.Draw(width)
			if !card.Opaque() {
				t.Errorf("%s leaves a gap", m.name)
			}
			brightestFrom := func(top float64) (most float64) {
				for y := int(top * width / sheetWidth); y < card.Rect.Dy(); y++ {
					for x := range width {
						most = max(most, luminance(card.RGBAAt(x, y)))
					}
				}
				return most
			}
			// WCAG asks for a contrast of 4.5.
			if contrast := 1.05 / (brightestFrom(titleTop) + 0.05); contrast < 4.5 {
				t.Errorf("%s in palette %d: a white title has a contrast of %.1f", m.name, i, contrast)
			}
			if contrast := (luminance(accent) + 0.05) / (brightestFrom(0.85*sheetHeight) + 0.05); contrast < 4.5 {
				t.Errorf("%s in palette %d: the accent has a contrast of %.1f", m.name, i, contrast)
			}
		}
	}
}

func motifsOf(title string, genres ...string) (names []string) {
	for _, design := range For(title, genres) {
		names = append(names, design.Motif())
	}
	return names
}

func TestWordsAndThenGenresSteerTheMotif(t *testing.T) {
	for _, c := range []struct{ title, genres, want string }{
		{"Sin City", "", "skyline"},
		{"ALIENS", "", "saucer"},
		{"The Birds", "Horror", "wires"},
		{"Unforgiven", "Western", "dunes mesas"},
		{"Whiplash", "Music,Drama", "record spotlight"},
		{"Office Space", "Comedy", "tiles spotlight"},
		{"American Psycho", "Thriller,Crime", "spiral eye shards"},
		{"Jojo Rabbit", "Comedy,War,Drama", "candle banner"},
	} {
		genres := strings.FieldsFunc(c.genres, func(r rune) bool { return r == ',' })
		if got := motifsOf(c.title, genres...)[0]; !slices.Contains(strings.Fields(c.want), got) {
			t.Errorf("%s has %s, want one of: %s", c.title, got, c.want)
		}
	}
}

func TestAFilmOfWhichNothingIsKnownGetsOnlySoberCards(t *testing.T) {
	var sober []string
	for _, m := range soberMotifs() {
		sober = append(sober, m.name)
	}
	slices.Sort(sober)
	for _, title := range []string{"Schindler's List", "Dead Poets Society", "The Lion King", "A Star Is Born", "", "羅生門"} {
		if got := slices.Sorted(slices.Values(motifsOf(title))); !slices.Equal(got, sober) || len(got) < 16 {
			t.Errorf("%q may get %q", title, got)
		}
	}
}

func TestNoCardOfASeriousFilmIsPlayful(t *testing.T) {
	for want, films := range map[gravity][][]string{
		serious: {nil, {"Comedy", "Drama"}, {"Comedy", "Thriller"}, {"Animation", "Drama"}},
		grave:   {{"Drama", "History", "War"}, {"Animation", "War"}, {"Family", "Documentary"}},
	} {
		for _, genres := range films {
			for _, d := range For("The Wedding Party", genres) {
				if d.motif.is(playful) || d.palette.bears < want {
					t.Errorf("%q may get %s, in colours that bear gravity %d", genres, d.Motif(), d.palette.bears)
				}
			}
		}
	}
}

func TestEveryGenreHasMotifsOfItsOwn(t *testing.T) {
	all := append(tellingMotifs(), soberMotifs()...)
	for genre := range strings.SplitSeq("action,adventure,animation,comedy,crime,documentary,drama,family,fantasy,history,"+
		"horror,music,mystery,romance,science fiction,thriller,war,western", ",") {
		for _, name := range motifsOf("Audacity", genre)[:2] {
			if m := all[slices.IndexFunc(all, func(m motif) bool { return m.name == name })]; !m.suits(genre) {
				t.Errorf("%s gets %s", genre, name)
			}
		}
	}
}

func TestTitlesSpreadEvenlyOverTheSoberDesigns(t *testing.T) {
	titles := 3000
	if testing.Short() {
		titles = 1000
	}
	type look struct {
		motif string
		palette
	}
	seen, twins := map[look]int{}, 0
	for i := range titles {
		d := For(fmt.Sprint("Audacity ", i), nil)[0]
		twins += seen[look{d.motif.name, d.palette}]
		seen[look{d.motif.name, d.palette}]++
	}
	looks := len(soberMotifs()) * len(slices.DeleteFunc(palettes(), func(p palette) bool { return !p.suits(serious) }))
	if oneIn := titles * (titles - 1) / 2 / twins; oneIn < looks*9/10 {
		t.Errorf("one pair in %d shares a motif and a palette, of %d", oneIn, looks)
	}
}

func luminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

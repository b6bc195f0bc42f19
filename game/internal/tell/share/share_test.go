package share

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

const thursday house.Date = 20261217

// wonBy returns tonight's recorded contest between picks, won by the first film.
func wonBy(t *testing.T, mode contest.Mode, picks ...house.Pick) Result {
	t.Helper()
	films, err := house.Merge(picks)
	if err != nil {
		t.Fatal(err)
	}
	c, err := contest.New(t.Context(), films, contest.Options{Mode: mode, Duplicate: mode == contest.Arena}, 0)
	if err != nil {
		t.Fatal(err)
	}
	for c.Order()[0] != 0 {
		c.Seed++
	}
	return Result{Screening: club.Screening{Contest: c, ID: 1, Night: thursday}, Today: thursday}
}

func pick(person identity.Name, title string) house.Pick {
	return house.Pick{Person: person, Film: identity.Film{Title: title}}
}

func TestTheLineSaysWhatWonWhoBackedItAndWhoSitsOut(t *testing.T) {
	demo := wonBy(t, contest.Race, house.Demo()...)
	with := func(change func(*Result)) Result {
		r := demo
		change(&r)
		return r
	}
	for want, r := range map[string]Result{
		"🎬 Tonight we watch Parasite (2019)! Picked by Ana and Ben. They sit out next time.": demo,
		"🎬 Tonight we watch Heat! Picked by Cy. Cy sits out next time.":                      wonBy(t, contest.Nim, pick("Cy", "Heat"), pick("", "Up")),
		"🎬 Tonight we watch Up!": wonBy(t, contest.Arena, pick("", "Up"), pick("Cy", "Heat")),
		"🎬 Tonight we watch Up! The only pick wins without a contest. Cy sits out next time.": wonBy(t, contest.Arena, pick("Cy", "Up")),
		"🎬 Tonight we watch Up! Everyone picked it, so there is no contest and nobody sits out.": wonBy(t, contest.Arena,
			pick("Cy", "Up"), pick("Ana", "Up")),
		"🎬 Tonight we watch Parasite (2019)! Picked by Ana and Ben. They sit out the next 3 nights.": with(func(r *Result) {
			r.Rules = r.Rules.With(house.SitOut, 3)
		}),
		"🎬 Tonight we watch Parasite (2019)! Picked by Ana and Ben.":         with(func(r *Result) { r.Rules = r.Rules.With(house.SitOut, 0) }),
		"🎬 A practice round went to Parasite (2019)! Picked by Ana and Ben.": with(func(r *Result) { r.Practice, r.ID = true, 0 }),
		"🎬 Won, and then undone: Parasite (2019)! Picked by Ana and Ben.":    with(func(r *Result) { r.Undone = true }),
		"🎬 The winner on 17 December: Parasite (2019)! Picked by Ana and Ben.": with(func(r *Result) {
			r.Seen, r.Today = true, thursday+7
		}),
	} {
		if got := r.Line(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnyTitleMakesAFileName(t *testing.T) {
	for title, want := range map[string]string{
		"Face/Off": "2026-12-17 Face Off", `../..\x: "y"?`: "2026-12-17 x y", "*?": "2026-12-17", "Amélie": "2026-12-17 Amélie",
		strings.Repeat("侍", 100): "2026-12-17 " + strings.Repeat("侍", 48),
	} {
		if got := wonBy(t, contest.Race, pick("Ana", title)).Name(); got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
	}
}

func TestSavingReplacesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for _, step := range [][2]string{{"one", "Heat.png"}, {"two", "Heat (2).png"}, {"one", "Heat.png"}, {"three", "Heat (3).png"}} {
		path, err := File{Extension: ".png", Data: []byte(step[0])}.Save(folder, "Heat")
		if saved, _ := os.ReadFile(path); err != nil || filepath.Base(path) != step[1] || string(saved) != step[0] {
			t.Errorf("%q went to %s as %q: %v", step[0], path, saved, err)
		}
	}
	if _, err := (File{}).Save(filepath.Join(folder, "Heat.png"), "Heat"); err == nil {
		t.Error("a file served as a folder")
	}
}

// A shelf has one poster for every film, or none.
type shelf struct {
	poster image.Image
	credit catalog.Credit
}

func (s shelf) Poster(context.Context, identity.Film) (image.Image, error) {
	if s.poster == nil {
		return nil, catalog.ErrNothing
	}
	return s.poster, nil
}

func (s shelf) Known(identity.Film) catalog.Details { return catalog.Details{Credit: s.credit} }

// cardOf also saves the card, for a look, if SUPERSIMBROS_FRAMES names a folder.
func cardOf(t *testing.T, name string, films shelf, r Result) image.Image {
	t.Helper()
	file, err := NewPrinter(films, filepath.Join(os.TempDir(), "supersimbros-test-fonts")).Card(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	if folder := os.Getenv("SUPERSIMBROS_FRAMES"); folder != "" {
		if _, err := file.Save(folder, "card-"+name); err != nil {
			t.Fatal(err)
		}
	}
	card, err := png.Decode(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// bright counts the pixels of lettering in a box.
func bright(card image.Image, box image.Rectangle) (count int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if color.GrayModel.Convert(card.At(x, y)).(color.Gray).Y > 0xa0 {
				count++
			}
		}
	}
	return count
}

func TestTheCardHasThePosterAndItsCredit(t *testing.T) {
	red := color.RGBA{0xc0, 0x20, 0x20, 0xff}
	poster := image.NewRGBA(image.Rect(0, 0, 250, 370))
	draw.Draw(poster, poster.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	r, creditBox := wonBy(t, contest.Nim, house.Demo()...), image.Rect(columnLeft, footTop, cardWidth, cardHeight)
	for name, credit := range map[string]catalog.Credit{"own": 0, "tmdb": catalog.CreditTMDB, "wikipedia": catalog.CreditWikipedia} {
		card := cardOf(t, name, shelf{poster, credit}, r)
		if got := color.RGBAModel.Convert(card.At(posterLeft+posterWidth/2, posterTop+posterHeight/2)); got != red {
			t.Errorf("%s: the poster is %v", name, got)
		}
		if credited := bright(card, creditBox) > 0; credited != (credit != 0) {
			t.Errorf("%s: credited is %v", name, credited)
		}
	}
}

func TestLongWordsStayOnTheCardInEveryMode(t *testing.T) {
	long := strings.Repeat("Amélie and the Endless Subtitle ", 5)
	for _, mode := range []contest.Mode{contest.Arena, contest.Race, contest.Nim} {
		if testing.Short() && mode == contest.Arena {
			continue // Its odds take long to work out.
		}
		card := cardOf(t, mode.String(), shelf{}, wonBy(t, mode,
			pick("Maximiliana Featherstonehaugh", long), pick("Ben", long), pick("Cy", long+"2"), pick("Dee", "M"), pick("Eli", "Up")))
		if bright(card, image.Rect(cardWidth-margin+4, 0, cardWidth, cardHeight)) > 0 {
			t.Errorf("%v: text runs into the margin", mode)
		}
		if bright(card, image.Rect(columnLeft, graphBottom-150, cardWidth, graphBottom)) == 0 {
			t.Errorf("%v: there is no graph", mode)
		}
	}
}

func TestTheHeadlineTellsHowItWasWon(t *testing.T) {
	films, _ := house.Merge(house.Demo())
	for mode, want := range map[contest.Mode]string{
		contest.Arena: "Won on 1 HP, from 3%", contest.Race: "Won from last place", contest.Nim: "Won by setting off the bees 4 times",
	} {
		c, err := contest.New(t.Context(), films, contest.Options{Mode: mode}, 8)
		if err != nil {
			t.Fatal(err)
		}
		r := Result{Screening: club.Screening{Contest: c, ID: 1, Night: thursday}, Today: thursday}
		if told, err := r.story(t.Context()); err != nil || told.headline != want {
			t.Errorf("%v: got %q and %v, want %q", mode, told.headline, err, want)
		}
		if !testing.Short() {
			cardOf(t, "demo-"+mode.String(), shelf{}, r)
		}
	}
}

// The seat that a film is dealt can raise its chance before a blow is struck.
func TestTheLowestChanceIsNeverAboveTheShare(t *testing.T) {
	c := wonBy(t, contest.Arena, pick("Ana", "Heat"), pick("Ben", "Up")).Contest
	for want, odds := range map[string][][]float64{
		"50%": {{0.57, 0.43}, {0.8, 0.2}, {1, 0}}, "3%": {{0.57, 0.43}, {0.03, 0.97}, {1, 0}}, "<1%": {{0.5, 0.5}, {0, 1}, {1, 0}},
	} {
		if got := Chances(c, odds).LowestChance(0); got != want {
			t.Errorf("%v: got %s, want %s", odds, got, want)
		}
	}
}

func TestALineEndsWhereItsFilmGoesOutForGood(t *testing.T) {
	graph := Graph{{0.5, 0.5}, {1, 0}, {0.75, 0.25}, {1, 0}, {1, 0}}
	if path, out := graph.Path(1, len(graph)); !out || !slices.Equal(path, []Point{{0, 0.5}, {0.25, 0}, {0.5, 0.25}, {0.75, 0}}) {
		t.Errorf("got %v, out %t", path, out)
	}
	if path, out := graph.Path(1, 3); out || len(path) != 3 {
		t.Errorf("the first three steps gave %v, out %t", path, out)
	}
}

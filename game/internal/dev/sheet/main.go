// Command sheet makes contact sheets of the arena, to judge it by eye. It needs a display, which can be Xvfb's.
//
//	go run ./game/internal/dev/sheet -out three.png                    three fights at the same moments
//	go run ./game/internal/dev/sheet -films 6 -every 2 -out one.png    one fight, every two seconds
//	go run ./game/internal/dev/sheet -acts specials -out moves.png     a table of moves, one to a row
package main

import (
	"context"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"

	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/dev/offscreen"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

type request struct {
	out, posters, acts string
	seed               uint64
	films, width       int
	from, until, every float64
	genres             bool
}

func main() {
	var r request
	flag.StringVar(&r.out, "out", "sheet.png", "the file to write")
	flag.Uint64Var(&r.seed, "seed", 1, "of the first fight, which also chooses its landscape")
	flag.IntVar(&r.films, "films", 0, "show one fight of this many films")
	flag.Float64Var(&r.every, "every", 2, "one fight: the seconds between frames")
	flag.Float64Var(&r.from, "from", 0, "one fight: the first second")
	flag.Float64Var(&r.until, "until", 600, "one fight: the last second")
	flag.StringVar(&r.acts, "acts", "", "show attacks, specials, knockouts, entrances, dances or gags")
	flag.IntVar(&r.width, "width", 640, "of a frame")
	flag.StringVar(&r.posters, "posters", "", "a folder of pictures to use in place of title cards")
	flag.BoolVar(&r.genres, "genres", true, "the films' genres are known")
	flag.Parse()
	if err := offscreen.Run(r.run); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A studio draws frames.
type studio struct {
	*request
	work    *ui.Work
	canvas  *ui.Canvas
	gallery *stage.Gallery
}

func (r *request) run() error {
	pictures, err := r.readPosters()
	if err != nil {
		return err
	}
	fonts, work := typeset.NewFonts(filepath.Join(os.TempDir(), "supersimbros-test-fonts")), ui.NewWork(context.Background())
	s := studio{request: r, work: work, canvas: ui.NewCanvas(fonts.NewPatientSetter())}
	s.gallery = stage.NewGallery(work, fonts, func(_ context.Context, film identity.Film) image.Image {
		if len(pictures) == 0 {
			return nil
		}
		return pictures[indexOf(film)%len(pictures)]
	})
	if r.genres {
		s.gallery.LearnGenres(func(_ context.Context, film identity.Film) []string { return []string{shelf[indexOf(film)].genre} })
	}
	var rows [][]*image.RGBA
	switch {
	case r.acts != "":
		rows, err = s.repertoire()
	case r.films > 0:
		rows, err = s.oneFight()
	default:
		rows, err = s.threeFights()
	}
	if err != nil {
		return err
	}
	return offscreen.SavePNG(r.out, paste(rows))
}

func (r *request) readPosters() (pictures []image.Image, err error) {
	if r.posters == "" {
		return nil, nil
	}
	files, err := os.ReadDir(r.posters)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(r.posters, file.Name()))
		if err != nil {
			return nil, err
		}
		decoded, err := picture.Decode(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		pictures = append(pictures, decoded)
	}
	return pictures, err
}

// frame draws a frame with a label in its corner.
func (s *studio) frame(label string, draw func(*ui.Canvas)) *image.RGBA {
	return offscreen.Frame(s.canvas, s.work, s.size(), func(c *ui.Canvas) {
		draw(c)
		c.Text(label, ui.Box(16, 0, 1200, 54), ui.Style{Face: ui.Strong, Size: ui.Subheading, Color: ui.Good, Edged: true})
	})
}

func (r *request) size() image.Point { return image.Pt(r.width, r.width*ui.Height/ui.Width) }

func paste(rows [][]*image.RGBA) *image.RGBA {
	if len(rows) == 0 {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	cell := rows[0][0].Rect.Size().Add(image.Pt(4, 4))
	sheet := image.NewRGBA(image.Rect(0, 0, cell.X*len(rows[0]), cell.Y*len(rows)))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for y, row := range rows {
		for x, frame := range row {
			draw.Draw(sheet, frame.Rect.Add(image.Pt(x*cell.X+2, y*cell.Y+2)), frame, image.Point{}, draw.Src)
		}
	}
	return sheet
}

type sample struct{ title, genre string }

var shelf = []sample{
	{"The Godfather", "Crime"}, {"Toy Story", "Animation"}, {"Alien", "Science Fiction"}, {"Jaws", "Adventure"},
	{"Barbie", "Comedy"}, {"The Shining", "Horror"}, {"Die Hard", "Action"}, {"Casablanca", "Romance"},
	{"Spirited Away", "Fantasy"}, {"Unforgiven", "Western"}, {"Whiplash", "Music"}, {"Heat", "Crime"},
	{"Get Out", "Horror"}, {"Finding Nemo", "Family"}, {"Dunkirk", "War"}, {"Mad Max: Fury Road", "Action"},
}

// indexOf finds a film on the shelf. Sequels count as the first.
func indexOf(film identity.Film) int {
	return max(slices.IndexFunc(shelf, func(s sample) bool { return s.title == film.Title }), 0)
}

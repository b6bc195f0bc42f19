package calibrate

import (
	"encoding/xml"
	"errors"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine/arena"
)

func plotted(t *testing.T, r Request, name string) string {
	t.Helper()
	r.Plot = filepath.Join(t.TempDir(), name)
	run(t, r)
	picture, err := os.ReadFile(r.Plot)
	if err != nil {
		t.Fatal(err)
	}
	return string(picture)
}

func TestThePlotNamesItsCurves(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		request Request
		want    []string
	}{
		{
			Request{Groups: []int{2, 1, 1}, Titles: []string{"<Heat> & $x$", "七人の侍", "Up"}},
			[]string{"<Heat> & $x$: 117.97 HP wins 50.0%", "1 backer (and 1 film like it): 100.00 HP wins 25.0%"},
		},
		{Request{People: 3}, []string{"1 rival: two backers get 111.50 HP", "2 rivals: two backers get 117.97 HP"}},
		{Request{Groups: []int{3}}, []string{"3 backers: 100.00 HP wins 100.0%"}},
		{Request{HP: []arena.HP{100, 100000}}, []string{"Film 1: 1.00 HP wins 0.0%", "Film 2: 1000.00 HP wins 100.0%"}},
		{
			Request{HP: []arena.HP{100, 200, 300, 400, 500, 600, 20000}},
			[]string{"Win chance against HP, for 6 of the 7 films (estimated)", "Film 1: 1.00 HP wins 0.0%"},
		},
	} {
		var svg struct {
			Texts []string `xml:"g>text"`
		}
		if err := xml.Unmarshal([]byte(plotted(t, c.request, "odds.svg")), &svg); err != nil {
			t.Fatal(err)
		}
		for _, text := range c.want {
			if !slices.Contains(svg.Texts, text) {
				t.Errorf("no %q among %q", text, svg.Texts)
			}
		}
	}
}

func TestAPNGShowsItsCurve(t *testing.T) {
	t.Parallel()
	picture, err := png.Decode(strings.NewReader(plotted(t, Request{Groups: []int{1, 1}}, "odds.PNG")))
	if err != nil {
		t.Fatal(err)
	}
	blue := 0
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, _, b, _ := picture.At(x, y).RGBA(); r == 0 && b > 0x8000 {
				blue++
			}
		}
	}
	if blue < 2*picture.Bounds().Dx() {
		t.Errorf("only %d pixels have the curve's colour", blue)
	}
}

func TestAPlotThatCannotBeWrittenKeepsTheAnswer(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "missing", "odds.svg")
	var out strings.Builder
	err := Run(t.Context(), Request{Groups: []int{2, 1, 1}, Plot: path}, &out, nil)
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "odds.svg") ||
		!strings.Contains(out.String(), "117.97") {
		t.Errorf("%v, after printing %q", err, out.String())
	}
}

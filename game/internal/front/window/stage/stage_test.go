package stage

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestABadgeSaysWhetherAContestCounts(t *testing.T) {
	for _, c := range [][2]string{
		{BadgeOf(club.Screening{Practice: true}, 0).Text, "Practice"},
		{BadgeOf(club.Screening{}, 0).Text, "Not recorded"},
		{BadgeOf(club.Screening{ID: 1, Forced: true, Billing: club.Billing{Attempt: 2}}, 0).Text, "This one counts · second attempt · rule waived"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAPictureIsCroppedNotStretchedAndDarkenedUnderText(t *testing.T) {
	tall := image.NewRGBA(image.Rect(0, 0, 100, 400))
	draw.Draw(tall, image.Rect(0, 150, 100, 250), image.White, image.Point{}, draw.Src)
	paper := wallpaper(tall, image.Pt(160, 90))
	top, middle := paper.RGBAAt(80, 5), paper.RGBAAt(80, 45)
	if top == (color.RGBA{A: 0xff}) || top.R > 90 || middle.R < 190 {
		t.Errorf("a white picture is %v at the top and %v in the middle", top, middle)
	}
}

func TestABackdropPaintsNothingUntilItsSceneryIsChosen(t *testing.T) {
	work := ui.NewWork(t.Context())
	backdrop := NewBackdrop(work)
	backdrop.Fit(image.Pt(64, 36))
	if work.Settle(); backdrop.shown != nil {
		t.Error("it painted a landscape that nobody chose")
	}
	backdrop.Change(Scenery{})
	if work.Settle(); backdrop.shown == nil {
		t.Error("it did not paint the chosen landscape")
	}
}

func TestSlabsCoverTheirPictureAndTheUpperNeedsNoPadding(t *testing.T) {
	for rows, want := range map[int][]int{1080: {1024, 56}, 512: {512}, 300: {256, 44}, 1: {1}} {
		var got []int
		next := 7
		for _, part := range (slab{picture: image.NewRGBA(image.Rect(0, 0, 4, rows)), top: 7}).cut() {
			if part.top != next || part.picture.Rect.Min.Y != next-7 {
				t.Errorf("%d rows: a slab of %v is drawn at %d, want %d", rows, part.picture.Rect, part.top, next)
			}
			got, next = append(got, part.picture.Rect.Dy()), next+part.picture.Rect.Dy()
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d rows are cut into %v, want %v", rows, got, want)
		}
	}
}

func TestAFilmHasItsFirstBackersColourUnlessThatIsTaken(t *testing.T) {
	people := make([]identity.Name, 17)
	people[0], people[2], people[3], people[16] = "Ana", "Cy", "Dee", "Quin"
	films := house.Lineup{{}, {Backers: []identity.Name{"Dee", "Cy"}}, {Backers: []identity.Name{"Ana"}}, {Backers: []identity.Name{"Quin"}}}
	want := Palette{ui.FilmColor(1), ui.FilmColor(3), ui.FilmColor(0), ui.FilmColor(4)}
	if got := PaletteOf(films, people); !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

package lobby

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/lists"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
)

func TestAListIsPreviewedFirst(t *testing.T) {
	r := afterHeat(t)
	paste := ui.Event{Action: ui.Paste, Text: "Ana=Up\nBen=Jaws (1975)\nDee=Jaws\nEli=Heat\n"}
	r.bench.Send(r.Scene, paste)
	r.shows("4 films", "Jaws (1975)", "sits out", "watched on 10 December")
	r.audit("preview")
	r.hit(ui.Back)
	r.holdsFilms()
	r.bench.Send(r.Scene, paste)
	r.hit(ui.Confirm)
	r.holdsFilms("Ben + Dee: Jaws (1975)")
	r.bench.Send(r.Scene, ui.Event{Action: ui.Paste, Text: "I, Tonya\n"}, ui.Event{Action: ui.Confirm})
	r.holdsFilms("Ben + Dee: Jaws (1975)", "Cy: I, Tonya")
}

func TestTheReadersNoticesAreShown(t *testing.T) {
	const text = "Name,Film\nAna,Heat\nBen,\nCy,Alien\n"
	list, err := lists.Read("picks.txt", strings.NewReader(text))
	if err != nil || len(list.Notices) == 0 {
		t.Fatalf("the reader gives %+v, %v", list, err)
	}
	r := newRoom(t).open()
	r.dropFile("picks.txt", []byte(text), ui.Point{})
	r.shows(list.Notices...)
}

func TestALongListCanOnlyBeWatched(t *testing.T) {
	r := newRoom(t).open()
	var file strings.Builder
	file.WriteString("Date,Name,Year,Letterboxd URI\n")
	for i := range 100 {
		fmt.Fprintf(&file, "2020-01-01,Rocky %d,1990,https://boxd.it/%d\n", i+1, i)
	}
	r.dropFile("watchlist.csv", []byte(file.String()), ui.Point{})
	r.shows("100 films", "this is a watchlist", "Too many for picks")
	r.hides("Take as picks")
	r.audit("preview-long")
	r.hit(ui.PageDown)
	r.shows("Rocky 14 (1990)")
	r.hit(ui.Left, ui.Confirm)
	r.write("Ana⏎Rocky 100⏎")
	r.shows("already watched")
}

func TestAnImageIsAPosterOnACardAndElseTheBackdrop(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	r.dropFile("poster", servicetest.PNG(red, 20, 30), r.cards[1].poster.Centre())
	r.dropFile("arena.png", servicetest.PNG(blue, 32, 18), listPanel().Centre())
	poster, err := r.catalog.Poster(t.Context(), night.Film{Title: "Alien"})
	if r.must(err); servicetest.ColourOf(poster) != red || servicetest.ColourOf(r.backdrop) != blue {
		t.Errorf("poster %v, backdrop %v", servicetest.ColourOf(poster), servicetest.ColourOf(r.backdrop))
	}
	r.dropFile("holiday.heic", []byte("ftypheic"), ui.Point{})
	r.shows("That file cannot be used")
}

package lobby

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

func TestAListIsPreviewedFirst(t *testing.T) {
	r := afterHeat(t)
	paste := ui.Event{Action: ui.Paste, Text: "Ana=Up\nBen=Jaws (1975)\nDee=Jaws\nEli=Heat\n"}
	r.send(paste)
	r.shows("4 picks", "Jaws (1975)", "sits out", "watched on 10 December")
	r.audit("preview")
	r.hit(ui.Back)
	r.holdsFilms()
	r.send(paste)
	r.hit(ui.Confirm)
	r.holdsFilms("Ben + Dee: Jaws (1975)")
	r.hit(untakeKey)
	r.holdsFilms()
	r.send(paste, ui.Event{Action: ui.Confirm})
	r.send(ui.Event{Action: ui.Paste, Text: "I, Tonya\n"}, ui.Event{Action: ui.Confirm})
	r.holdsFilms("Ben + Dee: Jaws (1975)", "Cy: I, Tonya")
}

func TestALineThatIsLeftOutIsShown(t *testing.T) {
	r := newRoom(t).open()
	r.dropFile("picks.txt", []byte("Name,Film\nAna,Heat\nBen,\nCy,Alien\n"), ui.Point{})
	r.shows("1 line left out", "Ben", "no title")
}

func TestAnEnterWhileABadFileLoadsDoesNotDismissItsError(t *testing.T) {
	r := newRoom(t).open()
	r.Handle(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"holiday.heic": {Data: []byte("ftypheic")}}})
	r.hit(ui.Confirm)
	r.shows("That file cannot be used")
}

func TestALongListCanOnlyBeWatched(t *testing.T) {
	r := newRoom(t).open()
	var file strings.Builder
	file.WriteString("Date,Name,Year,Letterboxd URI\n")
	for i := range 100 {
		fmt.Fprintf(&file, "2020-01-01,Rocky %d,1990,https://boxd.it/%d\n", i+1, i)
	}
	r.dropFile("watchlist.csv", []byte(file.String()), ui.Point{})
	r.shows("100 films", "looks like a watchlist")
	r.hides("Take as picks")
	r.audit("preview-long")
	r.hit(ui.PageDown, ui.PageDown)
	r.shows("Rocky 14 (1990)")
	r.hit(ui.Right, ui.Left, ui.Confirm)
	r.write("Ana⏎Rocky 100⏎")
	r.shows("already watched")
}

func TestAnImageIsAPosterOnACardAndElseTheBackdrop(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	r.dropFile("poster", servicetest.PNG(red, 20, 30), r.deck.cards[1].figure.Centre())
	r.dropFile("arena.png", servicetest.PNG(blue, 32, 18), listPanel().Centre())
	poster, err := r.catalog.Poster(t.Context(), identity.Film{Title: "Alien"})
	if r.must(err); servicetest.ColourOf(poster) != red || servicetest.ColourOf(r.backdrop) != blue {
		t.Errorf("poster %v, backdrop %v", servicetest.ColourOf(poster), servicetest.ColourOf(r.backdrop))
	}
	r.dropFile("holiday.heic", []byte("ftypheic"), ui.Point{})
	r.shows("That file cannot be used")
}

package pastnights

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func (r *room) hasWatched(want ...string) {
	r.t.Helper()
	if diff := cmp.Diff(want, r.watched()); diff != "" {
		r.t.Error(diff)
	}
}

func TestSearchIgnoresAccentsAndOrderAndPutsTheVeryTitleFirst(t *testing.T) {
	r := newRoom(t)
	r.watch("Amélie (2001)", "The Thing (1982)", "Super", "Up (2009)", "Face/Off", "Xanadu", "기생충")
	r.open().press(ui.Next)
	for query, want := range map[string][]string{
		"AMELIE": {"Amélie"}, "the": {"The Thing"}, "thing, the": {"The Thing"}, "up": {"Up", "Super"}, "x": {"Xanadu"},
		"faceoff": {"Face/Off"}, "200": {"Amélie", "Up"}, "up (2009)": {"Up"}, "기생": {"기생충"}, "jaws": nil,
	} {
		r.write(query)
		var got []string
		for _, at := range r.scene.films.search.matches {
			got = append(got, r.scene.ledger.films[at].Title)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", query, diff)
		}
		r.press(ui.Back)
	}
	if r.scene.Outcome().Want != Nothing {
		t.Error("Esc left, where it should have cleared the search")
	}
}

func TestASearchRunsOffTheLoopAndEnterWaitsForIt(t *testing.T) {
	r := newRoom(t)
	r.watch("Alien (1979)", "Jaws (1975)")
	r.open().press(ui.Next)
	r.scene.Handle(ui.Event{Action: ui.Type, Text: "jaw"})
	if r.scene.films.list().Count() != 2 {
		t.Error("the search ran on the loop")
	}
	r.press(ui.Right, ui.Confirm)
	r.sees("Strike off Jaws (1975)?")
}

func TestAFilmIsGivenItsYearStruckOffOrAdded(t *testing.T) {
	r := newRoom(t)
	r.watch("Alien (1979)", "Dune", "Jaws (1975)")
	r.open().click(tabBox(filmsTab))
	r.write("dun")
	r.press(ui.Confirm)
	r.write("1984")
	r.press(ui.Confirm, ui.Back, ui.End)
	r.push("Strike off")
	r.sees("Strike off Jaws (1975)?")
	r.agree()
	r.write("Heat (1995)")
	r.press(ui.Confirm, ui.Start)
	r.hasWatched("Alien (1979)", "Dune (1984)", "Heat (1995)")
}

func TestAPastedListIsImportedOnlyAfterItsPreview(t *testing.T) {
	r := newRoom(t)
	r.watch("Alien (1979)")
	paste := ui.Event{Action: ui.Paste, Text: "Alien (1979)\nHeat (1995)\nUp (2009)\n"}
	r.open().bring(paste)
	r.sees("Add to films watched", "already watched", "Up (2009)")
	r.press(ui.Back)
	r.hasWatched("Alien (1979)")
	r.push("Import your past")
	r.bring(paste)
	r.press(ui.Confirm)
	r.hasWatched("Alien (1979)", "Heat (1995)", "Up (2009)")
	r.told("Added 2 films to those watched; 1 already there.")
}

func TestDroppedFilesThatAreNotWatchedFilmsAreNotImportedByEnter(t *testing.T) {
	r := newRoom(t).open()
	for name, test := range map[string]struct{ data, says string }{
		"watchlist.csv":    {"Name,Year\nHeat,1995\n", "looks like a watchlist"},
		"poster.png":       {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "That is a picture"},
		"export/films.csv": {"Heat\n", "That is a folder"},
	} {
		r.bring(ui.Event{Action: ui.Drop, Files: fstest.MapFS{name: {Data: []byte(test.data)}}})
		r.sees(test.says)
		r.press(ui.Confirm)
		r.hasWatched()
	}
}

func manyFilms(count int) []house.Viewing {
	films := make([]house.Viewing, count)
	for i := range films {
		films[i].Film = identity.Film{Title: fmt.Sprintf("The Long Way to Station %d", i*7919%count), Year: 1950 + i%70}
	}
	return films
}

func BenchmarkIndexingWatchedFilms(b *testing.B) {
	viewings := manyFilms(200_000)
	for b.Loop() {
		indexFilms(slices.Clone(viewings))
	}
}

func BenchmarkAKeystrokeOfSearch(b *testing.B) {
	_, films := indexFilms(manyFilms(200_000))
	for b.Loop() {
		find(films, "station 12")
	}
}

func TestUndoHasNotTheFocusAfterAnImport(t *testing.T) {
	r := newRoom(t).open()
	r.push("Import your past")
	r.bring(ui.Event{Action: ui.Paste, Text: "Date,Film,Picked by\n2025-02-06,Heat,Ana\n2025-02-13,Up,Ben"})
	r.press(ui.Confirm)
	r.sees("Undo")
	if focused := r.scene.actions()[r.scene.buttons().Focus].label; focused == "Undo" {
		t.Errorf("Enter takes %s", focused)
	}
}

package lobby

import (
	"fmt"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

func TestSuggestionsAndChangingAMatch(t *testing.T) {
	r := newRoom(t)
	r.withTMDB()
	r.watched(identity.Film{Title: "The Sandwalker Returns", Year: 2001})
	r.open().hides(catalog.TMDBCredit)
	r.write("Ana⏎sandwalker")
	r.waitASecond()
	r.shows("The Sandwalker (1999)", "The Sandwalker (2017)", "already watched", catalog.TMDBCredit)
	picture := r.menu.offers[0].thumbnail
	if picture == nil || servicetest.ColourOf(picture) != servicetest.Films()[1].Poster {
		t.Error("the first suggestion lacks its thumbnail")
	}
	r.hit(ui.Down)
	r.audit("suggestions")
	r.hit(ui.Down, ui.Confirm)
	r.holdsFilms("Ana: The Sandwalker (2017)")
	r.shows("1 h 44 min", "ends 21:44", servicetest.StreamInGB, catalog.JustWatchCredit)

	r.write("Ben⏎the sandwalker⏎")
	r.hit(ui.Up)
	r.shows("On TMDB: The Sandwalker (1999)")
	r.hit(matchKey)
	r.audit("other-match")
	r.hit(ui.Down, ui.Down, ui.Down, ui.Confirm)
	r.holdsFilms("Ana + Ben: The Sandwalker (2017)")

	r.write("Cy⏎mortar⏎")
	r.hit(ui.Up, matchKey, ui.Down, ui.Confirm)
	r.write("Dee⏎Thunder⏎")
	r.open().holdsFilms("Ana + Ben: The Sandwalker (2017)", "Cy: mortar", "Dee: Thunder")
}

func TestLinksArePicksAndIdsSharpenTheRules(t *testing.T) {
	r := newRoom(t)
	r.withTMDB()
	r.watched(identity.Film{Title: "Cidade de Sal"})
	r.open().write("Ana⏎https://www.themoviedb.org/movie/105⏎Ben⏎imdb.com/title/tt9000105/⏎Cy⏎City of Salt⏎")
	r.holdsFilms("Ana + Ben: Mortar (2006)")
	r.shows("already watched")

	r.watched(identity.Film{Title: "Болотник 2"})
	r.open().write("Dee⏎Болотник 2⏎")
	r.open().holdsFilms("Ana + Ben: Mortar (2006)")
}

func TestFactsFitOnTheCards(t *testing.T) {
	r := newRoom(t)
	r.withTMDB()
	r.open()
	for i, film := range servicetest.Films()[:10] {
		r.write(fmt.Sprintf("Guest %c⏎themoviedb.org/movie/%d⏎", 'A'+i, film.ID))
		if i == 3 || i == 9 {
			r.hit(ui.Up)
			r.shows(servicetest.StreamInGB)
			r.audit(fmt.Sprint("facts-", i+1))
			r.hit(ui.Down)
		}
	}
}

func TestAFailingTMDBCostsOneNotice(t *testing.T) {
	r := newRoom(t)
	r.withTMDB().API.Break(servicetest.Garbled)
	r.open().write("Ana⏎Mortar⏎Ben⏎1911⏎")
	r.begin()
	r.holdsFilms("Ana: Mortar", "Ben: 1911")
	if len(r.now.Warnings) != 1 {
		t.Errorf("warnings: %q", r.now.Warnings)
	}
}

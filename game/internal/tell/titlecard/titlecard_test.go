package titlecard

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/rules/identity"
)

func sequels(count int) (films []identity.Film) {
	for i := range count {
		films = append(films, identity.Film{Title: fmt.Sprint("Jaws ", i+1)})
	}
	return films
}

func expectNoMotifTwice(t *testing.T, deck *Deck, films []identity.Film) {
	t.Helper()
	shownBy := map[string]identity.Film{}
	for _, film := range films {
		motif := deck.Card(film, nil).design.Motif()
		if other, twice := shownBy[motif]; twice {
			t.Errorf("%s and %s both show %s", other.Title, film.Title, motif)
		}
		shownBy[motif] = film
	}
}

func TestNoMotifComesTwiceAndNewcomersChangeNoCard(t *testing.T) {
	var deck Deck
	films, dealt := sequels(16), map[identity.Film]*Card{}
	for first, film := range slices.Backward(films) {
		deck.Card(film, nil) // as a suggestion is drawn before it is picked
		deck.Seat(films[first:])
		dealt[film] = deck.Card(film, nil)
	}
	expectNoMotifTwice(t, &deck, films)
	for film, card := range dealt {
		if deck.Card(film, nil) != card {
			t.Errorf("%s has changed its card", film.Title)
		}
	}
	for _, film := range films {
		deck.Card(film, []string{"Horror"})
	}
	expectNoMotifTwice(t, &deck, films)
}

func TestACrowdSharesTheMotifsEvenly(t *testing.T) {
	var deck Deck
	films, shown := sequels(64), map[string]int{}
	deck.Seat(films)
	for _, film := range films {
		motif := deck.Card(film, nil).design.Motif()
		shown[motif]++
		if shown[motif] > 4 {
			t.Fatalf("%s comes %d times", motif, shown[motif])
		}
	}
}

func TestAnotherCardIsNewAndNobodyElsesAndStays(t *testing.T) {
	var deck Deck
	films := sequels(5)
	deck.Seat(films)
	seen := map[string]bool{}
	for range 12 {
		motif := deck.Card(films[0], nil).design.Motif()
		if seen[motif] {
			t.Fatalf("%s came again", motif)
		}
		seen[motif] = true
		deck.Another(films[0])
		expectNoMotifTwice(t, &deck, films)
	}
	if picked := deck.Card(films[0], nil); deck.Card(films[0], []string{"Horror"}) != picked {
		t.Error("the genres overruled the host")
	}
}

// With SUPERSIMBROS_FRAMES set, this saves a sheet of their cards: first with no genres known, then with them.
func TestFamousFilmsGetTheirGenresCards(t *testing.T) {
	const width, columns = 160, 10
	famous := strings.Split(`Schindler's List=Drama,History,War
The Godfather=Drama,Crime
Toy Story=Animation,Adventure,Family,Comedy
Alien=Horror,Science Fiction
Casablanca=Drama,Romance
The Shining=Horror,Thriller
Pulp Fiction=Thriller,Crime
Star Wars=Adventure,Action,Science Fiction
Singin' in the Rain=Comedy,Romance,Music
Titanic=Drama,Romance
Apocalypse Now=Drama,War
Die Hard=Action,Thriller
Parasite=Comedy,Thriller,Drama
Spirited Away=Animation,Family,Fantasy
Blade Runner=Science Fiction,Drama,Thriller
The Good, the Bad and the Ugly=Western
12 Years a Slave=Drama,History
Jaws=Horror,Thriller,Adventure
When Harry Met Sally=Comedy,Romance,Drama
Airplane!=Comedy`, "\n")
	var films []identity.Film
	for _, line := range famous {
		title, _, _ := strings.Cut(line, "=")
		films = append(films, identity.Film{Title: title})
	}
	var deck Deck
	deck.Seat(films)
	setter := typeset.NewFonts(t.TempDir()).NewPatientSetter()
	sheet, cells := image.NewRGBA(image.Rect(0, 0, columns*width, 4*width*3/2)), 0
	hang := func(card *Card) {
		picture := card.Draw(setter, width)
		draw.Draw(sheet, picture.Rect.Add(image.Pt(cells%columns*width, cells/columns*width*3/2)), picture, image.Point{}, draw.Src)
		cells++
	}
	for _, film := range films {
		hang(deck.Card(film, nil))
	}
	for i, film := range films {
		_, genres, _ := strings.Cut(famous[i], "=")
		hang(deck.Card(film, strings.Split(genres, ",")))
	}
	if motif := deck.Card(films[0], nil).design.Motif(); !slices.Contains([]string{"candle", "horizon", "daylight"}, motif) {
		t.Errorf("%s shows %s", films[0].Title, motif)
	}
	expectNoMotifTwice(t, &deck, films)
	if folder := os.Getenv("SUPERSIMBROS_FRAMES"); folder != "" {
		save(t, filepath.Join(folder, "title-cards.png"), sheet)
	}
}

func save(t *testing.T, path string, picture image.Image) {
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, picture), os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

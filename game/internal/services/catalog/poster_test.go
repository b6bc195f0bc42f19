package catalog_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

func posterOf(film identity.Film) color.RGBA { return servicetest.Films()[film.TMDB-101].Poster }

func TestDetailsAreForTheGroupsCountry(t *testing.T) {
	films, server := online(t)
	for country, streaming := range map[string][]string{
		"GB": {servicetest.StreamInGB}, "US": {servicetest.StreamInUS}, "FR": nil,
	} {
		films.Configure(server.Settings(), country)
		got, err := films.Details(t.Context(), identity.Film{TMDB: 105})
		want := catalog.Details{
			Runtime: 104 * time.Minute, Genres: []string{servicetest.Genre}, Streaming: streaming,
			Trailer: servicetest.Trailer, Credit: catalog.CreditTMDB,
		}
		if streaming != nil {
			want.Credit |= catalog.CreditJustWatch
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", country, err, diff)
		}
	}
}

func TestAFilmWithNoPosterGetsNone(t *testing.T) {
	films, _ := online(t)
	for id, quiet := range map[identity.TMDBID]bool{0: true, 112: true, 999: true, 113: false} {
		poster, err := films.Poster(t.Context(), identity.Film{Title: "Mortar", TMDB: id})
		if poster != nil || err == nil || errors.Is(err, catalog.ErrNothing) != quiet {
			t.Errorf("film %d gave %v", id, err)
		}
	}
}

func TestWebPAtAJPEGPathIsShown(t *testing.T) {
	const webP = "RIFF\x1e\x00\x00\x00WEBPVP8L" +
		"\x11\x00\x00\x00\x2f\x13\x40\x07\x00\x07\x50\xe0\x82\x14\xac\xff\x81\x88\xe8\x7f\x00\x00"
	films, server := online(t)
	server.Images.Script("/t/p/w780/poster105.jpg", servicetest.Reply{Body: webP})
	poster, err := films.Poster(t.Context(), identity.Film{TMDB: 105})
	if got := servicetest.ColourOf(poster); err != nil || got != (color.RGBA{0x20, 0xc0, 0x60, 255}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestABadPosterIsExplainedAndNotCached(t *testing.T) {
	for fault, want := range map[servicetest.Fault]string{
		servicetest.Refusing: "HTTP 503", servicetest.Truncated: "cut short",
		servicetest.Huge: "25 MB", servicetest.NotImage: "not a JPEG",
	} {
		t.Run(string(fault), func(t *testing.T) {
			films, server := online(t)
			film := identity.Film{TMDB: 105}
			server.Images.Break(fault)
			if _, err := films.Poster(t.Context(), film); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v; want %q", err, want)
			}
			server.Images.Break(servicetest.Healthy)
			if poster, err := films.Poster(t.Context(), film); servicetest.ColourOf(poster) != posterOf(film) {
				t.Errorf("once mended: %v", err)
			}
		})
	}
}

func TestSixteenPostersLoadSideBySide(t *testing.T) {
	films, server := online(t)
	for i := range 16 {
		server.Add(servicetest.Film{ID: 300 + i, Title: "Reel", Poster: color.RGBA{uint8(i), 0, 0, 255}})
	}
	var loading sync.WaitGroup
	load := func(ctx context.Context) {
		for i := range 16 {
			loading.Go(func() {
				poster, err := films.Poster(ctx, identity.Film{TMDB: identity.TMDBID(300 + i)})
				if ctx.Err() == nil && servicetest.ColourOf(poster) != (color.RGBA{uint8(i), 0, 0, 255}) {
					t.Errorf("poster %d: %v", i, err)
				}
			})
		}
	}
	// A server that answers none sees all sixteen only if none waits for another.
	server.Images.Break(servicetest.Hanging)
	ctx, cancel := context.WithTimeout(t.Context(), 7*time.Second)
	for load(ctx); len(server.Images.Requests("/")) < 16 && ctx.Err() == nil; {
		time.Sleep(10 * time.Millisecond)
	}
	cancel()
	loading.Wait()
	server.Images.Break(servicetest.Healthy)
	load(t.Context())
	loading.Wait()
	if api, images := len(server.API.Requests("/")), len(server.Images.Requests("/")); api != 16 || images != 32 {
		t.Errorf("%d requests to the API and %d for images; want 16 and twice 16", api, images)
	}
}

func TestTheCacheStandsInForTMDBWithinItsTerms(t *testing.T) {
	t.Parallel()
	folder, server := t.TempDir(), servicetest.NewTMDB(t)
	// poster restarts the program some days after the cache was written.
	poster := func(days int, configured bool) color.RGBA {
		files, _ := filepath.Glob(filepath.Join(folder, "*", "*"))
		for _, file := range files {
			_ = os.Chtimes(file, time.Time{}, time.Now().AddDate(0, 0, -days))
		}
		films := catalog.New(folder)
		if configured {
			films.Configure(server.Settings(), "GB")
		}
		match, err := films.Match(t.Context(), typed(t, "Mortar (2005)"))
		if err != nil {
			t.Error(err)
		}
		image, _ := films.Poster(t.Context(), match.Film)
		return servicetest.ColourOf(image)
	}
	want := poster(0, true)
	asked := len(server.API.Requests("/"))
	if want.A == 0 || poster(0, true) != want || poster(140, false) != want || len(server.API.Requests("/")) != asked {
		t.Error("a fresh cache, or an offline catalog, must answer without TMDB")
	}
	server.API.Break(servicetest.Garbled)
	if poster(2, true) != want || len(server.API.Requests("/")) == asked {
		t.Error("a stale cache must ask TMDB, and answer if that fails")
	}
	got := poster(180, false)
	if left, _ := filepath.Glob(filepath.Join(folder, "*", "*")); got.A != 0 || len(left) > 0 {
		t.Errorf("after six months the poster is %v, and these are left: %v", got, left)
	}
}

// photograph returns a file of one colour that is too large to show as it is, and to hold in memory with others.
func photograph(colour color.Color) []byte {
	return append(servicetest.PNG(colour, 300, 3600), make([]byte, 3<<20)...)
}

func TestAPhotographIsShrunkOnceAndASecondDropReplacesIt(t *testing.T) {
	t.Parallel()
	folder, film := t.TempDir(), identity.Film{Title: "Mortar", Year: 2006}
	if _, err := catalog.New(folder).KeepPoster(film, bytes.NewReader(photograph(color.White))); err != nil {
		t.Fatal(err)
	}
	originals, _ := filepath.Glob(filepath.Join(folder, "own-posters", "*[0-9a-f]"))
	if len(originals) != 1 || os.WriteFile(originals[0], []byte("never read again"), 0o600) != nil {
		t.Fatalf("the originals are %v", originals)
	}
	films := catalog.New(folder)
	if poster, err := films.Poster(t.Context(), film); err != nil || poster.Bounds().Dy() != 1800 {
		t.Fatalf("the next night: %v", err)
	}
	second := color.RGBA{1, 2, 3, 255}
	_, _ = films.KeepPoster(film, bytes.NewReader(servicetest.PNG(second, 2, 3)))
	if poster, err := films.Poster(t.Context(), film); servicetest.ColourOf(poster) != second {
		t.Errorf("after the second drop: %v, %v", servicetest.ColourOf(poster), err)
	}
}

func TestALargeDownloadIsCachedSmallAndReachesPhonesSmaller(t *testing.T) {
	t.Parallel()
	folder, server, film := t.TempDir(), servicetest.NewTMDB(t), identity.Film{TMDB: 105}
	server.Images.Script("/t/p/w780/poster105.jpg", servicetest.Reply{Body: string(photograph(color.White))})
	films := catalog.New(folder)
	films.Configure(server.Settings(), "GB")
	if poster, err := films.Poster(t.Context(), film); err != nil || poster.Bounds().Dy() != 1800 {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(folder, "tmdb", "*"))
	for _, file := range files {
		if info, _ := os.Stat(file); info.Size() > 1<<20 {
			t.Errorf("%d bytes are cached", info.Size())
		}
	}
	file, _ := catalog.New(folder).PosterJPEG(t.Context(), film)
	if size, err := jpeg.DecodeConfig(bytes.NewReader(file)); err != nil || size.Height != 600 {
		t.Errorf("a phone gets %+v, %v", size, err)
	}
}

func TestTheHostsOwnPosterIsKeptAndPreferred(t *testing.T) {
	t.Parallel()
	folder, own := t.TempDir(), color.RGBA{1, 2, 3, 255}
	if _, err := catalog.New(folder).KeepPoster(typed(t, "mortar"), bytes.NewReader(servicetest.PNG(own, 2, 3))); err != nil {
		t.Fatal(err)
	}
	films := catalog.New(folder)
	films.Configure(servicetest.NewTMDB(t).Settings(), "GB")
	matched, other := identity.Film{Title: "Mortar", Year: 2006, TMDB: 105}, identity.Film{Title: "Mortar Street", TMDB: 104}
	if _, err := films.KeepPoster(matched, strings.NewReader("a letter")); !strings.Contains(fmt.Sprint(err), "not a JPEG") {
		t.Errorf("a text file gave %v", err)
	}
	for film, want := range map[identity.Film]color.RGBA{matched: own, other: posterOf(other)} {
		if poster, err := films.Poster(t.Context(), film); servicetest.ColourOf(poster) != want {
			t.Errorf("%v is %v, %v", film, servicetest.ColourOf(poster), err)
		}
	}
}

package game_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/servicetest"
)

// withoutKeys points a laptop at Wikimedia's stand-ins, and at no other service.
func (l *laptop) withoutKeys() *servicetest.Wikimedia {
	sites := servicetest.NewWikimedia(l.t)
	l.env = append(l.env, "WIKIPEDIA_API_URL="+sites.Settings().APIURL, "WIKIDATA_API_URL="+sites.Settings().DataURL)
	return sites
}

func TestWikipediasPostersReachTheShowThoughItRefusesAtFirst(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	sites := l.withoutKeys()
	sites.Wikipedia.Script(servicetest.APIPath, servicetest.Reply{Status: http.StatusTooManyRequests})
	films, picks := withPosters()
	r := l.open(append(picks, "--wikipedia", "--speed", "0.5")...)
	desktest.Await(t, "the posters", func() bool {
		frame := l.Screen()
		return coverage(frame, films[0].Poster) > 0.01 && coverage(frame, films[1].Poster) > 0.01
	})
	r.press("s")
	r.dismiss()
	if said := r.stderr.String(); strings.Count(said, "Wikipedia") != 1 || len(sites.Asked()) > 3 {
		t.Errorf("after %d requests it said:\n%s", len(sites.Asked()), said)
	}
}

// grainyJPEG returns a file with the weight of a photograph, which from afar is of one colour.
func grainyJPEG(size image.Point, of color.RGBA) string {
	picture := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio420)
	y, cb, cr := color.RGBToYCbCr(of.R, of.G, of.B)
	grain := rand.New(rand.NewPCG(1, 1))
	for i := range picture.Y {
		picture.Y[i] = y - 32 + uint8(grain.IntN(64))
	}
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = cb, cr
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	return file.String()
}

// BenchmarkSixteenPosters gives the peak memory of a fight between sixteen posters of one size, from its start until
// five seconds after the last of them has been decoded.
func BenchmarkSixteenPosters(b *testing.B) {
	for _, test := range []struct {
		name           string
		poster, screen image.Point
	}{
		{"usual", image.Pt(780, 1170), fullHD},
		{"photograph", image.Pt(3000, 4000), image.Pt(1280, 720)},
		{"largest", image.Pt(5163, 7745), image.Pt(1280, 720)},
	} {
		b.Run(test.name, func(b *testing.B) {
			file := grainyJPEG(test.poster, color.RGBA{200, 60, 60, 255})
			for b.Loop() {
				l, server := newLaptopWith(b, test.screen), servicetest.NewTMDB(b)
				home, reach := b.TempDir(), server.Settings()
				l.env = append(l.env, "SUPERSIMBROS_HOME="+home, "TMDB_API_KEY="+servicetest.TMDBKey,
					"TMDB_BASE_URL="+reach.BaseURL, "TMDB_IMAGE_URL="+reach.ImageURL)
				args := []string{"--seed", "1"} // which also fixes the landscape
				for id := 300; id < 316; id++ {
					server.Add(servicetest.Film{ID: id, Title: fmt.Sprint("Reel ", id), Poster: black})
					server.Images.Script(fmt.Sprintf("/t/p/w780/poster%d.jpg", id), servicetest.Reply{Body: file})
					args = append(args, fmt.Sprint("https://www.themoviedb.org/movie/", id))
				}
				began, r := time.Now(), l.open(args...)
				for cached(home) < 2*16 { // each film's facts and its poster
					if time.Since(began) > 5*time.Minute {
						b.Fatalf("the posters did not come:\n%s", r.stderr.String())
					}
					time.Sleep(100 * time.Millisecond)
				}
				b.ReportMetric(time.Since(began).Seconds(), "ready-s")
				time.Sleep(5 * time.Second)
				b.ReportMetric(r.megabytes("VmHWM"), "peak-MB")
				b.ReportMetric(float64(len(file))/1e6, "file-MB")
				_ = r.command.Process.Kill()
			}
		})
	}
}

// cached counts the entries in TMDB's folder of the cache.
func cached(home string) int {
	entries, _ := os.ReadDir(filepath.Join(home, "cache", "tmdb"))
	return len(entries)
}

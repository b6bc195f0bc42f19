package game_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/servicetest"
)

// coverage returns the fraction of a frame that has a colour, or a darker shade of it.
func coverage(frame *image.RGBA, of color.RGBA) float64 {
	want := [3]float64{float64(of.R), float64(of.G), float64(of.B)}
	found := 0
	for i := 0; i < len(frame.Pix); i += 4 {
		r, g, b := float64(frame.Pix[i]), float64(frame.Pix[i+1]), float64(frame.Pix[i+2])
		light := (r + g + b) / (want[0] + want[1] + want[2])
		if light > 0.6 && light < 1.05 && math.Abs(r-light*want[0])+math.Abs(g-light*want[1])+math.Abs(b-light*want[2]) < 9 {
			found++
		}
	}
	return float64(4*found) / float64(len(frame.Pix))
}

func withPosters() (films []servicetest.Film, picks []string) {
	for _, film := range servicetest.Films() {
		if film.Poster.A > 0 && !film.PosterLost && film.Released != "" && len(films) < 2 {
			films, picks = append(films, film), append(picks, film.Title+" ("+film.Released[:4]+")")
		}
	}
	return films, picks
}

func TestServedPostersAndThePaintedArenaReachTheScreenAndStayOffline(t *testing.T) {
	t.Parallel()
	l, servers := newLaptop(t), servicetest.NewAll(t)
	l.env = append(l.env, servers.Environment()...)
	films, picks := withPosters()
	look := func(r *run) {
		desktest.Await(t, "the posters and the backdrop", func() bool {
			frame := l.Screen()
			return coverage(frame, films[0].Poster) > 0.02 && coverage(frame, films[1].Poster) > 0.02 &&
				coverage(frame, servers.Fooocus.Backdrop) > 0.2
		})
		r.press("s")
		r.dismiss()
	}
	requests := func() (count int) {
		for _, server := range servers.Servers() {
			count += len(server.Requests("/"))
		}
		return count
	}
	look(l.open(picks...))
	before := requests()
	look(l.open("--replay", "--offline"))
	if after := requests(); after != before || before == 0 {
		t.Errorf("%d requests online, and %d more offline", before, after-before)
	}
}

func TestTheShowGoesOnWhenEveryServiceFails(t *testing.T) {
	for _, fault := range []servicetest.Fault{servicetest.Hanging, servicetest.Garbled} {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			l, servers := newLaptop(t), servicetest.NewAll(t)
			l.env = append(l.env, servers.Environment()...)
			for _, server := range servers.Servers() {
				server.Break(fault)
			}
			_, picks := withPosters()
			r := l.open(picks...)
			r.await("Playing")
			r.press("s")
			_, printed := r.dismiss()
			if said := r.stderr.String(); strings.Count(said, "TMDB") == 0 || strings.Contains(said+printed, servicetest.TMDBKey) {
				t.Errorf("it said:\n%s", said)
			}
		})
	}
}

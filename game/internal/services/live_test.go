package services_test

import (
	"cmp"
	"os"
	"sync"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/painter"
	"supersimbros/game/internal/services/settings"
)

// live returns the environment's settings alone, never a saved key, and only to someone who has asked.
func live(t *testing.T) settings.Settings {
	if os.Getenv("SUPERSIMBROS_LIVE") != "1" {
		t.Skip("set SUPERSIMBROS_LIVE=1 and the services' variables to try the real services")
	}
	own := map[string]string{"SUPERSIMBROS_HOME": t.TempDir()}
	with, err := settings.NewStore(func(name string) string { return cmp.Or(own[name], os.Getenv(name)) }).Load()
	if err != nil {
		t.Fatal(err)
	}
	return with
}

func mustWork(t *testing.T, with settings.Settings, service services.Service) *services.Services {
	if report := services.CheckOne(t.Context(), with, service); report.State != services.Works {
		t.Fatal(report)
	}
	s := services.New(with, t.TempDir(), false)
	t.Cleanup(s.Close)
	return s
}

func TestLiveTMDB(t *testing.T) {
	with := live(t)
	if !with.TMDB.Configured() {
		t.Skip("TMDB_API_KEY is not set")
	}
	films := mustWork(t, with, services.TMDB).Catalog
	for typed, want := range map[identity.Film]identity.TMDBID{
		{Title: "Alien", Year: 1979}: 348, {Title: "Inception"}: 27205, {IMDb: "tt0088247"}: 218,
		{Title: "Чужой", Year: 1979}: 348,
	} {
		match, err := films.Match(t.Context(), typed)
		if err != nil || match.Film.TMDB != want {
			t.Errorf("%v: %v, %v", typed, match, err)
		}
		if details, err := films.Details(t.Context(), match.Film); err != nil || details.Runtime == 0 {
			t.Errorf("%v: %+v, %v", typed, details, err)
		}
		if _, err := films.Poster(t.Context(), match.Film); err != nil {
			t.Errorf("%v: %v", typed, err)
		}
	}
}

func TestLiveWikipedia(t *testing.T) {
	with := live(t)
	with.Wikipedia.Enabled, with.TMDB = true, settings.TMDB{}
	films := mustWork(t, with, services.Wikipedia).Catalog
	want := map[identity.Film]identity.TMDBID{
		{Title: "Alien", Year: 1979}: 348, {Title: "inception"}: 27205, {Title: "Dune", Year: 1984}: 841,
		{Title: "Heat"}: 949, {Title: "Se7en"}: 807,
	}
	var matching sync.WaitGroup
	for typed, id := range want {
		matching.Go(func() {
			match, err := films.Await(t.Context(), typed)
			if err != nil || match.Film.TMDB != id || match.Details.Runtime == 0 || len(match.Details.Genres) == 0 {
				t.Errorf("%v: %#v, %v", typed, match, err)
			}
			if _, err := films.Poster(t.Context(), match.Film); err != nil {
				t.Errorf("%v: %v", typed, err)
			}
		})
	}
	matching.Wait()
}

// With an OpenAI key this pays for one image.
func TestLivePainters(t *testing.T) {
	with := live(t)
	for _, test := range []struct {
		service    services.Service
		painter    settings.Painter
		configured bool
	}{
		{services.Fooocus, settings.PainterFooocus, with.Fooocus.Configured()},
		{services.OpenAI, settings.PainterOpenAI, with.OpenAI.Configured()},
	} {
		t.Run(string(test.service), func(t *testing.T) {
			if !test.configured {
				t.Skip("not set up")
			}
			with.Painter = test.painter
			films := house.Lineup{{Film: identity.Film{Title: "Metropolis", Year: 1927}, Picks: 1}}
			s := mustWork(t, with, test.service)
			backdrop, err := s.Painter.Paint(t.Context(), painter.Request{Night: 20261217, Films: films})
			if err != nil || backdrop.Notice != "" {
				t.Errorf("%v %s", err, backdrop.Notice)
			}
		})
	}
}

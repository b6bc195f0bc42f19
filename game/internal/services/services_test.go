package services_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/painter"
	"supersimbros/game/internal/services/settings"
)

func TestMain(m *testing.M) { servicetest.Main(m) }

func picks() []house.Pick {
	return []house.Pick{{Person: "Ana", Film: identity.Film{Title: "Mortar"}}, {Film: identity.Film{Title: "../../1911"}}}
}

// hasArt does what a show does, and reports whether the first poster and the backdrop came.
func hasArt(t *testing.T, s *services.Services) (poster, backdrop bool) {
	t.Helper()
	lineup, err := house.Merge(s.Catalog.MatchAll(t.Context(), picks()).Picks)
	if err != nil {
		t.Fatal(err)
	}
	_, noPoster := s.Catalog.Poster(t.Context(), lineup[0].Film)
	_, noBackdrop := s.Painter.Paint(t.Context(), painter.Request{Night: 20261217, Films: lineup})
	return noPoster == nil, noBackdrop == nil
}

func requests(all servicetest.All) []servicetest.Request {
	var received []servicetest.Request
	for _, server := range all.Servers() {
		received = append(received, server.Requests("/")...)
	}
	return received
}

func holdsKey(text string) bool {
	keys := []string{servicetest.TMDBKey, servicetest.OpenAIKey, servicetest.FooocusKey}
	return slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(text, key) })
}

func TestNobodyIsContactedUntilConfiguredNorOffline(t *testing.T) {
	t.Parallel()
	all, folder := servicetest.NewAll(t), t.TempDir()
	keyless := all.Settings()
	keyless.TMDB.Key, keyless.OpenAI.Key, keyless.Fooocus.URL = settings.Secret{}, settings.Secret{}, ""
	online, offline := services.New(keyless, folder, false), services.New(all.Settings(), folder, true)
	defer online.Close()
	offline.UseWikipedia()
	offline.Configure(all.Settings())
	for _, s := range []*services.Services{online, offline} {
		if poster, backdrop := hasArt(t, s); poster || backdrop || s.Catalog.MatchAll(t.Context(), picks()).Problem != "" {
			t.Error("there is art, or a complaint")
		}
	}
	for _, report := range services.Check(t.Context(), keyless) {
		if report.State != services.NotSetUp {
			t.Error(report)
		}
	}
	if made, _ := os.ReadDir(folder); len(requests(all)) > 0 || len(made) > 0 {
		t.Fatalf("sent %+v, and made %v", requests(all), made)
	}

	online.Configure(all.Settings())
	for _, s := range []*services.Services{online, offline} {
		if poster, backdrop := hasArt(t, s); !poster || !backdrop {
			t.Errorf("poster %v, backdrop %v", poster, backdrop)
		}
	}
}

func TestWikipediaForOneRunOutlastsASaveAndIsSentNoName(t *testing.T) {
	t.Parallel()
	all := servicetest.NewAll(t)
	keyless := all.Settings()
	keyless.TMDB.Key = settings.Secret{}
	s := services.New(keyless, t.TempDir(), false)
	defer s.Close()
	s.UseWikipedia()
	s.Configure(keyless)
	if poster, _ := hasArt(t, s); !poster {
		t.Error("there is no poster")
	}
	for _, request := range all.Wikimedia.Asked() {
		if strings.Contains(request.Query.Encode(), "Ana") {
			t.Errorf("sent %v", request.Query)
		}
	}
}

func TestNoKeyIsCachedAndNoNameIsSent(t *testing.T) {
	t.Parallel()
	all, folder := servicetest.NewAll(t), t.TempDir()
	if poster, backdrop := hasArt(t, services.New(all.Settings(), folder, false)); !poster || !backdrop {
		t.Fatalf("poster %v, backdrop %v", poster, backdrop)
	}
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); holdsKey(path + string(data)) {
			t.Errorf("%s holds a key", path)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
	for _, request := range requests(all) {
		text := request.Query.Encode() + request.Body
		if strings.Contains(text, "Ana") || strings.Contains(text, "invented") {
			t.Errorf("a name, plot or tagline is in %+v", request)
		}
	}
}

// A slow server would answer rightly after six seconds, so that unmatched picks prove that nobody waited for it.
func TestWhateverTMDBDoesThePicksGoOnWithOneLine(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out the real time limit")
	}
	t.Parallel()
	var faults sync.WaitGroup
	for fault, reason := range map[servicetest.Fault]string{
		servicetest.Slow: "in time", servicetest.Hanging: "in time", servicetest.Refusing: "HTTP 503",
		servicetest.Truncated: "cut short", servicetest.Huge: "5 MB", servicetest.Garbled: "cannot be read",
	} {
		all := servicetest.NewAll(t)
		all.TMDB.API.Break(fault)
		s := services.New(all.Settings(), t.TempDir(), false)
		faults.Go(func() {
			got := s.Catalog.MatchAll(t.Context(), picks())
			if !slices.Equal(got.Picks, picks()) || len(got.Chosen) > 0 || len(requests(all)) > 3*len(picks()) ||
				!strings.Contains(got.Problem, reason) || strings.Contains(got.Problem, "\n") || holdsKey(got.Problem) {
				t.Errorf("%s: got %+v after %d requests", fault, got, len(requests(all)))
			}
		})
	}
	faults.Wait()
}

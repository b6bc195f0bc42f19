package painter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
)

const tonight house.Date = 20261217

// A studio is the stand-ins, a cache, and the settings with which the next painter starts.
type studio struct {
	servicetest.All
	t        *testing.T
	folder   string
	settings settings.Settings
	request  Request
}

func newStudio(t *testing.T, painter settings.Painter) *studio {
	t.Parallel()
	s := &studio{All: servicetest.NewAll(t), t: t, folder: t.TempDir()}
	s.settings = s.Settings()
	s.settings.Painter = painter
	film := identity.Film{Title: "City of Salt", Year: 2002, TMDB: 111, IMDb: "tt9000111", Original: "Cidade de Sal"}
	s.request = Request{Night: tonight, Films: house.Lineup{{Film: film, Backers: []identity.Name{"Ana"}, Picks: 1}}}
	return s
}

// restart returns a painter as a new run of the program has it, but with short pauses.
func (s *studio) restart() *Painter {
	p := New(s.folder)
	p.Configure(s.settings)
	p.patience.poll, p.patience.retry = 10*time.Millisecond, time.Millisecond
	s.t.Cleanup(p.Close)
	return p
}

func (s *studio) paints(p *Painter, want color.RGBA) Backdrop {
	s.t.Helper()
	backdrop, err := p.Paint(s.t.Context(), s.request)
	if got := servicetest.ColourOf(backdrop.Image); got != want || err != nil {
		s.t.Fatalf("got %v, %v; want %v", got, err, want)
	}
	return backdrop
}

func (s *studio) fails(p *Painter, reason string) {
	s.t.Helper()
	backdrop, err := p.Paint(s.t.Context(), s.request)
	if backdrop.Image != nil {
		s.t.Error("there is an image")
	}
	s.explains(fmt.Sprint(err), reason)
}

func (s *studio) explains(line, reason string) {
	s.t.Helper()
	if !strings.Contains(line, reason) || strings.Contains(line, "\n") || strings.Contains(line, "stand-in") {
		s.t.Errorf("got %q; want one line with %q and no key", line, reason)
	}
}

// leaveHalfWay starts a Fooocus job and stops waiting for it at 50%.
func (s *studio) leaveHalfWay(p *Painter) {
	s.t.Helper()
	s.Fooocus.Decide(servicetest.Running)
	ctx, leave := context.WithTimeout(s.t.Context(), time.Minute)
	defer leave()
	request := s.request
	request.Progress = func(done float64) {
		if done == 0.5 {
			leave()
		}
	}
	if _, err := p.Paint(ctx, request); !errors.Is(err, context.Canceled) {
		s.t.Fatalf("got %v", err)
	}
}

func TestTheSettingPicksThePainter(t *testing.T) {
	s := newStudio(t, settings.PainterAuto)
	s.paints(s.restart(), s.Fooocus.Backdrop)
	s.request.Night, s.settings.Fooocus = tonight+1, settings.Fooocus{}
	if size := s.paints(s.restart(), s.OpenAI.Backdrop).Image.Bounds().Size(); size.X*9 != size.Y*16 {
		t.Errorf("OpenAI painted %v", size)
	}
	s.request.Night, s.settings.Painter = tonight+2, settings.PainterFooocus
	s.fails(s.restart(), "no address")
	s.settings.Painter = settings.PainterNone
	s.fails(s.restart(), ErrNoPainter.Error())
	s.settings.Painter, s.settings.OpenAI.Key = settings.PainterOpenAI, settings.Secret{}
	s.fails(s.restart(), "no key")
	if prompts := len(s.OpenAI.Requests(servicetest.ChatPath)); prompts != 2 {
		t.Errorf("%d prompts for two paintings", prompts)
	}
}

func TestANightKeepsItsPaintingOffline(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.paints(s.restart(), s.Fooocus.Backdrop)
	offline := New(s.folder)
	if film := s.paints(offline, s.Fooocus.Backdrop).Film; film != (identity.Film{Title: "City of Salt", Year: 2002}) {
		t.Errorf("the subject is %#v", film)
	}
	if _, found := offline.Kept(tonight + 1); found || offline.CanPaint() {
		t.Error("another night has a backdrop, or can get one")
	}
}

func TestAPaintingOutlivesTheSceneThatAskedForIt(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	p := s.restart()
	s.leaveHalfWay(p)
	s.leaveHalfWay(p)
	s.Fooocus.Decide(servicetest.Painted)
	s.paints(p, s.Fooocus.Backdrop)
	if orders := len(s.Fooocus.Requests(servicetest.OrderPath)); orders != 1 {
		t.Errorf("%d orders", orders)
	}
}

func TestTheHostsOwnBackdropStandsUntilTheyAskForAnother(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	p, own := s.restart(), color.RGBA{1, 2, 3, 255}
	s.leaveHalfWay(p)
	work, _ := p.start(s.request)
	if _, err := p.Keep(tonight, bytes.NewReader(servicetest.PNG(own, 16, 9))); err != nil {
		t.Fatal(err)
	}
	_, err := p.Keep(tonight, strings.NewReader("a letter"))
	s.explains(fmt.Sprint(err), "not a JPEG")
	s.Fooocus.Decide(servicetest.Painted)
	if late, err := work.wait(t.Context(), nil); servicetest.ColourOf(late.Image) != own {
		t.Errorf("a late painting replaced the host's image (%v)", err)
	}
	s.paints(s.restart(), own)
	s.request.Another = true
	s.paints(p, s.Fooocus.Backdrop)
	s.request.Another = false
	s.paints(s.restart(), s.Fooocus.Backdrop)
}

func TestEveryFilmIsAsLikelyASubjectWhateverItsShare(t *testing.T) {
	films := house.Lineup{
		{Film: identity.Film{Title: "A"}, Picks: 8}, {Film: identity.Film{Title: "B"}, Picks: 1},
		{Film: identity.Film{Title: "C"}, Picks: 1},
	}
	drawn, dice := map[string]int{}, rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		drawn[drawSubject(films, dice.IntN).Title]++
	}
	for _, film := range films {
		if times := drawn[film.Title]; times < 900 || times > 1100 {
			t.Errorf("%s was drawn %d times in 3000", film.Title, times)
		}
	}
}

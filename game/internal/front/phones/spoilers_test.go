package phones

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/contest"
)

// A twin is one of several laptops that differ only in what their TVs have not shown.
type twin struct {
	*laptop
	ana, host *phonetest.Client
}

// newTwin gives every laptop the same code and secret.
func newTwin(t *testing.T, prepare ...func(*laptop)) twin {
	l := newLaptop(t, append(prepare, withPast("Eli=Jaws (1975)"), func(l *laptop) {
		const book = `{"night":20261217,"code":"K7QM2X","secret":"SSSSSSSSSSSSSSSSSSSSSSSSSS","phones":{}}`
		l.must(os.WriteFile(l.bookPath(), []byte(book), 0o600))
	})...)
	return twin{l, l.phone().Join("Ana"), l.remote()}
}

var versions = regexp.MustCompile(`"version":\d+`)

// sent returns all that a guest and the remote can fetch. How many versions there have been depends on when they
// were asked for, so that is left out. So is the pledge, which is a hash of a fresh secret.
func (w twin) sent() string {
	w.Settle()
	var all strings.Builder
	for _, phone := range []*phonetest.Client{w.ana, w.host} {
		events := phone.Listen()
		event, _ := events.Next()
		events.Close()
		all.WriteString(event)
		for _, route := range []string{"api/state", "api/season", "api/suggest?q=mortar", "keepsakes/card", "keepsakes/clip"} {
			reply := phone.Fetch(route)
			reply.Header.Del("Date")
			reply.Header.Del("Content-Length")
			fmt.Fprintln(&all, route, reply)
		}
		for _, film := range []string{"Heat", "Mortar (2006)"} {
			fmt.Fprintln(&all, phone.Try("substitute", phonetest.Object("film", film)).Body)
		}
	}
	sent := versions.ReplaceAllString(all.String(), "")
	for _, contest := range w.Snapshot().Past.Contests {
		if pledge := contest.Roll.Pledge; pledge != "" {
			sent = strings.ReplaceAll(sent, string(pledge), "the pledge")
		}
	}
	return sent
}

func (w twin) winner() int {
	winner, _ := w.Running().Screening().Contest.Winner()
	return winner
}

func TestNothingSentDependsOnTheResult(t *testing.T) {
	for _, mode := range contest.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			byWinner := map[int]twin{}
			for len(byWinner) < 2 { // A recorded contest draws its own seed.
				w := newTwin(t)
				w.ana.Pick("Alien")
				w.typeIn("Ben=Heat")
				w.host.Must("options", phonetest.Object("mode", mode.String()))
				w.host.Must("start", "")
				byWinner[w.winner()] = w
			}
			same := func(when string) {
				t.Helper()
				if diff := cmp.Diff(byWinner[0].sent(), byWinner[1].sent()); diff != "" {
					t.Errorf("%s, phones can tell the winner:\n%s", when, diff)
				}
			}
			same("before the first step")
			for _, w := range byWinner {
				w.shutDown()
				w.boot()
				w.ana.CloseIdleConnections()
				w.host.CloseIdleConnections()
			}
			same("after a restart")
			for _, w := range byWinner {
				w.host.Must("undo", "")
			}
			same("after an undo")
		})
	}
}

func TestPhonesAreNeverAheadOfTheTV(t *testing.T) {
	w := newTwin(t)
	w.ana.Pick("Alien")
	w.typeIn("Ben=Heat")
	w.host.Must("start", "")
	show := w.Running()
	w.must(show.WorkOutOdds(t.Context()))
	c := show.Screening().Contest
	fight, err := c.Fight()
	w.must(err)
	for step, more := 0, true; more; step++ {
		show.Reveal(step)
		state := w.ana.State()
		for seat := range fight.Seats() {
			if got := state.Films[c.Entrants[fight.Entrant(seat)].Film].HP; got != fight.Left(seat) {
				t.Fatalf("after %d turns a phone has %d HP, and the TV %d", step, got, fight.Left(seat))
			}
		}
		if state.Winner != nil || strings.Contains(w.host.Fetch("api/state").Body, fmt.Sprint(c.Seed)) {
			t.Fatalf("after %d turns phones have the winner or the seed", step)
		}
		_, more = fight.Step()
	}
	show.Conclude()
	if state := w.ana.State(); state.Winner == nil || *state.Winner != w.winner() {
		t.Errorf("the result is %+v", state)
	}
}

func TestNothingSentDependsOnASealedPick(t *testing.T) {
	tmdb := servicetest.NewTMDB(t)
	var lobbies, entrances []string
	// Ana's own film, a near match of it, one with a poster and a runtime, and one that nobody knows.
	for _, secret := range []string{"The Sandwalker (1999)", "The Sandwalkr", "Mortar (2006)", "Zzyzx"} {
		w := newTwin(t, withCatalog(tmdb.Settings()))
		w.host.Must("options", `{"sealed":true}`)
		w.ana.Pick("The Sandwalker (1999)")
		w.phone().Join("Cy").Pick("Thunder Girl (1984)")
		ben := w.phone().Join("Ben").Pick("Owls & Otters")
		w.Settle()
		version := w.ana.State().Version
		ben.Pick(secret)
		lobbies = append(lobbies, w.sent())
		if now := w.ana.State().Version; now != version {
			t.Errorf("with %s the version went from %d to %d", secret, version, now)
		}
		if secret == "The Sandwalkr" { // The seal opens for this question, and for no other.
			w.host.Refused("start", "", http.StatusConflict, "Is The Sandwalkr the same film as The Sandwalker (1999)?")
			you := ben.State().You
			ben.Must("same", fmt.Sprintf(`{"row":%d,"question":%q,"same":false}`, you.Row, you.Question))
		}
		w.host.Must("start", "")
		entrances = append(entrances, w.sent())
		w.Running().Reveal(1)
		if lineup := w.ana.State().Lineup(); !strings.Contains(lineup, secret) {
			t.Errorf("the entrance revealed %s, want %s in it", lineup, secret)
		}
	}
	for i := range lobbies {
		if diff := cmp.Diff(lobbies[0]+entrances[0], lobbies[i]+entrances[i]); diff != "" {
			t.Errorf("phones can tell Ben's pick:\n%s", diff)
		}
	}
}

package phones

import (
	"strings"
	"sync"
	"testing"
	"time"

	kit "supersimbros/game/internal/dev/laptop"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// A laptop is a real evening and history with the room open on loopback. The test is its keyboard and its TV.
type laptop struct {
	launch.Room
	*evening.Evening
	t       testing.TB
	options launch.Options
	config  evening.Config
	listen  string
}

// thursday is 8 pm on 17 December.
func thursday() time.Time { return time.Date(2026, 12, 17, 20, 0, 0, 0, time.UTC) }

// newLaptop lets each of prepare change it before it starts.
func newLaptop(t testing.TB, prepare ...func(*laptop)) *laptop {
	fresh := kit.New(t.TempDir(), thursday)
	l := &laptop{t: t, options: fresh.Options, config: fresh.Config, listen: "127.0.0.1:0"}
	l.config.Catalog = l.options.Services.Catalog
	for _, step := range prepare {
		step(l)
	}
	l.boot()
	t.Cleanup(l.shutDown)
	return l
}

// withoutScreen shows each result at once, as --headless does.
func withoutScreen(l *laptop) { l.config.NoScreen = true }

func withCatalog(tmdb settings.TMDB) func(*laptop) {
	return func(l *laptop) {
		with := settings.Defaults()
		with.TMDB, with.Country = tmdb, "GB"
		l.options.Services = services.New(with, l.options.Store.Folders.Cache, false)
		l.config.Catalog = l.options.Services.Catalog
	}
}

// withPast enters a night a week, up to last week, each written as "Ana=Heat (1995)".
func withPast(winners ...string) func(*laptop) {
	return func(l *laptop) {
		for i, text := range winners {
			pick, err := parse.Pick(text)
			l.must(err)
			lineup := house.Lineup{{Film: pick.Film, Backers: []identity.Name{pick.Person}, Picks: 1}}
			_, err = l.config.Club.Enter(house.Tonight(thursday()).AddDays(7*(i-len(winners))), lineup)
			l.must(err)
		}
	}
}

func (l *laptop) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

// boot keeps to the port of the first time, as the usual port does for a host.
func (l *laptop) boot() {
	l.Evening = evening.New(l.t.Context(), l.config)
	l.Load()
	l.options.Evening = l.Evening
	l.Room = NewRoom(l.options, l.listen)
	l.must(l.Open())
	l.listen = strings.Split(l.Status().Address, "/")[2]
}

func (l *laptop) shutDown() {
	l.Room.Close()
	l.Evening.Close()
}

func (l *laptop) phone() *phonetest.Client { return phonetest.NewClient(l.t, l.Status().Address) }

func (l *laptop) remote() *phonetest.Client { return l.phone().BecomeRemote(l.Status().Remote) }

// typeIn is a pick at the keyboard.
func (l *laptop) typeIn(text string) {
	l.t.Helper()
	pick, err := parse.Pick(text)
	l.must(err)
	l.must(l.Take(evening.Host(), []house.Pick{pick}))
	l.Settle()
}

// answer is the keyboard's answer to the oldest request.
func (l *laptop) answer(yes bool) {
	l.t.Helper()
	l.must(l.AnswerRequest(evening.Host(), l.Snapshot().Requests[0].ID, yes))
}

// timers stands in for the evening's clock, so that a draw waits as long as a slow machine needs.
type timers struct {
	mu   sync.Mutex
	then map[time.Duration]func()
}

func (c *timers) install(l *laptop) {
	c.then = map[time.Duration]func(){}
	l.config.After = func(wait time.Duration, then func()) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.then[wait] = then
	}
}

// expire runs out the latest wait of some length, once there is one.
func (c *timers) expire(t *testing.T, wait time.Duration) {
	var then func()
	desktest.Await(t, "the timer", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		then = c.then[wait]
		delete(c.then, wait)
		return then != nil
	})
	then()
}

func patiently(l *laptop) { new(timers).install(l) }

var autumn = withPast("Ana=Paddington 2 (2017)", "Cy=Spirited Away (2001)", "Ben=Jaws (1975)", "Ana=Arrival (2016)",
	"Dee=The Godfather Part II (1974)", "Eli=Heat (1995)")

func (l *laptop) awaitShow() *evening.Running {
	desktest.Await(l.t, "the show", func() bool { return l.Running() != nil })
	return l.Running()
}

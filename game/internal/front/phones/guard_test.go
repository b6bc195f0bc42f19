package phones

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
)

func TestWithoutTheCodeARequestLearnsNothing(t *testing.T) {
	l := newLaptop(t)
	l.phone().Join("Ana").Pick("Alien")
	address := l.Status().Address
	root, code := address[:len(address)-codeLength-1], address[len(address)-codeLength-1:len(address)-1]
	stranger := phonetest.NewClient(t, root)
	for _, route := range []string{"", "api/state", "222222/", "222222/api/events", code[:5] + "/api/state", code + "2/style.css"} {
		reply := stranger.Fetch(route)
		if said := fmt.Sprint(reply); reply.Status != http.StatusNotFound || strings.Contains(said, code) || strings.Contains(said, "Ana") {
			t.Errorf("/%s gave %s", route, said)
		}
	}
	if reply := stranger.Fetch(strings.ToLower(code)); reply.Status != http.StatusOK || !strings.Contains(reply.Body, "<title>Super Sim Bros.") {
		t.Errorf("the code as someone would type it gave %d", reply.Status)
	}
	guest := l.phone()
	if reply := guest.Fetch("host/" + code); reply.Status != http.StatusForbidden || guest.State().Remote != nil {
		t.Errorf("a wrong secret gave %d", reply.Status)
	}
	for _, route := range []string{"phones.json", "history.json", "config.toml", "package.json", "..%2fphones.json", "page/main.js"} {
		if reply := guest.Fetch(route); reply.Status != http.StatusNotFound {
			t.Errorf("%s gave %d", route, reply.Status)
		}
	}
}

func TestOtherSitesAndNamesAreRefused(t *testing.T) {
	l := newLaptop(t)
	ana := l.phone().Join("Ana")
	for _, header := range [][]string{{"Origin", "http://other.example"}, {"Sec-Fetch-Site", "cross-site"}, {"Host", "other.example"}} {
		if reply := ana.Send(http.MethodPost, "api/pick", `{"film":"Cats"}`, header...); reply.Status != http.StatusForbidden || reply.Refusal() == "" {
			t.Errorf("%q gave %+v", header, reply)
		}
	}
	holds(t, ana, "")
	page := l.phone().Fetch("")
	cookie, policy := page.Header.Get("Set-Cookie"), page.Header.Get("Content-Security-Policy")
	if !strings.Contains(cookie, "HttpOnly; SameSite=Lax") || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the page has the cookie %q and the policy %q", cookie, policy)
	}
}

func TestHeadersOver16KBAreRefused(t *testing.T) {
	l := newLaptop(t)
	for size, want := range map[int]int{16_000: 200, 16_385: 431, 20_000: 431, 30_000: 431} {
		reused := l.phone().Join("Ana" + fmt.Sprint(size))
		for name, phone := range map[string]*phonetest.Client{"new": l.phone(), "reused": reused} {
			if reply := phone.Send(http.MethodGet, "api/state", "", "X-Padding", strings.Repeat("x", size)); reply.Status != want {
				t.Errorf("%d bytes on a %s connection gave %d, want %d", size, name, reply.Status, want)
			}
		}
	}
}

// A gate is a guard with nothing behind it, for tests that run on a made-up clock.
type gate struct {
	*guard
	joined map[phoneID]bool
}

func newGate() gate {
	joined := map[phoneID]bool{}
	nothing := http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})
	return gate{newGuard(newCode(), "", func(id phoneID) bool { return joined[id] }, nothing), joined}
}

func (g gate) knock(from, code string, id phoneID) int {
	request := httptest.NewRequestWithContext(context.Background(), http.MethodGet, "http://127.0.0.1/"+code+"/", nil)
	request.RemoteAddr = from + ":50000"
	request.AddCookie(&http.Cookie{Name: cookieName, Value: string(id)})
	reply := httptest.NewRecorder()
	g.ServeHTTP(reply, request)
	return reply.Code
}

const joinedPhone phoneID = "AAAAAAAAAAAAAAAAAAAAAAAAAA"

func TestWrongGuessesAreSlowedAndNobodyElseIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate()
		g.joined[joinedPhone] = true
		began := time.Now()
		for range 110 {
			g.knock("10.0.0.9", "------", "")
		}
		if took := time.Since(began); took < 49*time.Second {
			t.Errorf("110 guesses took %v", took)
		}

		statuses := make(chan int, 100)
		for range cap(statuses) {
			go func() { statuses <- g.knock("10.0.0.9", "------", "") }()
		}
		synctest.Wait()
		began = time.Now()
		guesser, neighbour, guest := g.knock("10.0.0.9", g.code, ""), g.knock("10.0.0.2", g.code, ""), g.knock("10.0.0.9", g.code, joinedPhone)
		if guesser != http.StatusTooManyRequests || neighbour != http.StatusOK || guest != http.StatusOK || time.Since(began) > 0 {
			t.Errorf("amid a flood of guesses the right code gave %d, %d and %d", guesser, neighbour, guest)
		}
		for range cap(statuses) {
			<-statuses
		}
	})
}

func TestAFloodIsRefusedUntilItPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate()
		g.joined[joinedPhone] = true
		for id, want := range map[phoneID]int{joinedPhone: 200, "": 1000} {
			passed := 0
			for passed < 5000 && g.knock("10.0.0.9", g.code, id) == http.StatusOK {
				passed++
			}
			time.Sleep(time.Second)
			if passed != want || g.knock("10.0.0.9", g.code, id) != http.StatusOK {
				t.Errorf("%d requests passed at once, want %d and more after a second", passed, want)
			}
		}
	})
}

type countedConn struct {
	net.Conn
	from   byte
	closed *int
}

func (c countedConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(10, 0, 0, c.from)} }

func (c countedConn) Close() error {
	*c.closed++
	return nil
}

func TestConnectionsAreLimited(t *testing.T) {
	stile, closed := turnstile{byAddress: map[string]int{}}, 0
	connect := func(from byte, times int) (refused int) {
		closed = 0
		for range times {
			conn, before := countedConn{from: from, closed: &closed}, closed
			if stile.count(conn, http.StateNew); closed > before {
				stile.count(conn, http.StateClosed)
			}
		}
		return closed
	}
	if a, b, c := connect(1, 310), connect(2, 290), connect(3, 15); a != 10 || b != 0 || c != 5 {
		t.Errorf("%d, %d and %d were refused, want 10, 0 and 5", a, b, c)
	}
}

func TestTheRoomHasALimit(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, func(l *laptop) { l.config.Practice = true })
	phone := l.phone()
	for i := range evening.MaxPhones {
		phone.Jar = nil
		phone.Join(fmt.Sprint("Guest ", i))
	}
	phone.Refused("join", `{"name":"One more"}`, http.StatusConflict, "full")
}

// stalled is a phone that has stopped reading.
type stalled struct {
	http.ResponseWriter
	writing  chan struct{}
	deadline time.Time
}

func (s *stalled) SetWriteDeadline(deadline time.Time) error {
	s.deadline = deadline
	return nil
}

func (s *stalled) Write([]byte) (int, error) {
	s.writing <- struct{}{}
	<-s.writing
	return 0, net.ErrClosed
}

func TestAPhoneThatNeverReadsHoldsNobodyUp(t *testing.T) {
	l := newLaptop(t)
	deaf, gone := &stalled{ResponseWriter: httptest.NewRecorder(), writing: make(chan struct{})}, make(chan struct{})
	go func() {
		defer close(gone)
		l.Room.(*room).open.Load().http.Handler.ServeHTTP(deaf,
			httptest.NewRequestWithContext(t.Context(), http.MethodGet, l.Status().Address+"api/events", nil))
	}()
	<-deaf.writing
	events := l.phone().Listen()
	l.phone().Join("Ana").Pick("Alien")
	events.Until("the pick", func(s phonetest.State) bool { return s.Lineup() == "Ana=Alien" })
	if deaf.deadline.IsZero() {
		t.Error("its write has no deadline")
	}
	close(deaf.writing)
	<-gone
}

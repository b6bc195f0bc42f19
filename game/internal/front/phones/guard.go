package phones

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits. docs/phones.md states them.
const (
	maxBody            = 4 << 10
	maxHeader          = 16 << 10
	maxConnections     = 600
	maxConnectionsEach = 300 // from one address; a script may play all its phones from one
	readPatience       = 10 * time.Second
	writePatience      = 10 * time.Second // after this a phone that does not read is dropped
	longestWait        = 3 * time.Second  // for a turn to guess the code
)

// An allowance is a rate a second, and how much of it can be saved up.
type allowance struct {
	perSecond rate.Limit
	burst     int
}

var (
	guestRequests    = allowance{20, 200}  // by phone; a wall of posters is a burst
	strangerRequests = allowance{50, 1000} // by address, until the phone has joined
	wrongCodes       = allowance{2, 10}
)

// A meter keeps an allowance for each of many askers.
type meter struct {
	allowance
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
}

func (m *meter) of(asker string) *rate.Limiter {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.limiters[asker] == nil {
		if m.limiters == nil || len(m.limiters) > 4096 { // more askers than any Wi-Fi has addresses
			m.limiters = map[string]*rate.Limiter{}
		}
		m.limiters[asker] = rate.NewLimiter(m.perSecond, m.burst)
	}
	return m.limiters[asker]
}

func (m *meter) forget(asker string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.limiters, asker)
}

// A guard lets through the requests that carry tonight's code, come from our own page and keep to their rate.
type guard struct {
	code      string
	knows     func(phoneID) bool // it has a name or the remote
	hostNames []string
	origins   *http.CrossOriginProtection
	inside    http.Handler // sees paths without the code

	guests, strangers, guesses meter
}

// newGuard also answers to listenHost, the name that the host gave to --listen.
func newGuard(code, listenHost string, knows func(phoneID) bool, inside http.Handler) *guard {
	laptop, _ := os.Hostname()
	short, _, _ := strings.Cut(laptop, ".")
	return &guard{
		code: code, knows: knows, hostNames: []string{"localhost", listenHost, laptop, short, short + ".local"},
		origins: http.NewCrossOriginProtection(), inside: http.StripPrefix("/"+code, inside),
		guests: meter{allowance: guestRequests}, strangers: meter{allowance: strangerRequests}, guesses: meter{allowance: wrongCodes},
	}
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var errTooFast = refuse(http.StatusTooManyRequests, "That was too much at once. Wait a moment, and try again.")

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // links lead out, and the address holds the code
	header.Set("Cache-Control", "no-store")

	id := cookieOf(r)
	if err := g.check(r, id); err != nil {
		writeRefusal(w, r, err)
		return
	}
	home := "/" + g.code + "/"
	if !strings.HasPrefix(r.URL.Path, home) { // typed in small letters, or without the last slash
		_, rest, _ := strings.Cut(r.URL.EscapedPath()[1:], "/")
		http.Redirect(w, r, home+rest, http.StatusTemporaryRedirect)
		return
	}
	if id == "" {
		id = phoneID(rand.Text())
		http.SetCookie(w, &http.Cookie{
			Name: cookieName, Value: string(id), Path: home, MaxAge: 24 * 60 * 60, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		})
	}
	if r.URL.Path != "/"+g.code+uploadRoute { // That route reads no byte from anyone but a remote.
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	}
	g.inside.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), phoneKey{}, id)))
}

// headerSize counts the bytes of a request's address and headers. http.Server.MaxHeaderBytes only bounds memory: it
// lets through up to 8 KB more than it says.
func headerSize(r *http.Request) int {
	size := len(r.RequestURI) + len(r.Host)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + len(": \r\n")
		}
	}
	return size
}

func (g *guard) check(r *http.Request, id phoneID) error {
	if headerSize(r) > maxHeader {
		return refuse(http.StatusRequestHeaderFieldsTooLarge, "The request's headers are over 16 KB. Clear this site's cookies.")
	}
	if !g.knowsHost(r.Host) {
		return refuse(http.StatusForbidden, "The game does not go by this name. Use the address on the TV.")
	}
	if g.origins.Check(r) != nil {
		return refuse(http.StatusForbidden, "Only the game's own page may do that.")
	}
	address, joined := addressOf(r), g.knows(id)
	if err := g.checkCode(r, address, joined); err != nil {
		return err
	}
	if joined && !g.guests.of(string(id)).Allow() || !joined && !g.strangers.of(address).Allow() {
		return errTooFast
	}
	return nil
}

func addressOf(r *http.Request) string {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	return address
}

// knowsHost refuses a name that someone else may have pointed at the laptop. A bare address cannot be one.
func (g *guard) knowsHost(hostAndPort string) bool {
	host, _, err := net.SplitHostPort(hostAndPort)
	if err != nil {
		host = strings.Trim(hostAndPort, "[]")
	}
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	return host != "" && slices.ContainsFunc(g.hostNames, func(name string) bool { return strings.EqualFold(name, host) })
}

// checkCode makes an address that has guessed wrong too often wait its turn, even with the right code: a quick yes
// would tell as much as a slow no. A phone that has joined never waits.
func (g *guard) checkCode(r *http.Request, address string, joined bool) error {
	guesses := g.guesses.of(address)
	waited := !joined && guesses.Tokens() < 1
	if waited {
		patience, cancel := context.WithTimeout(r.Context(), longestWait)
		defer cancel()
		if guesses.Wait(patience) != nil {
			return errTooFast
		}
	}
	code, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	if !sameSecret(strings.ToUpper(code), g.code) {
		if !waited {
			guesses.Allow()
		}
		return refuse(http.StatusNotFound, "This is not tonight's address. Scan the code on the TV.")
	}
	if waited {
		g.guesses.forget(address)
	}
	return nil
}

func sameSecret(given, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}

const cookieName = "phone"

type phoneKey struct{}

func cookieOf(r *http.Request) phoneID {
	cookie, err := r.Cookie(cookieName)
	if err != nil || !isToken(cookie.Value) {
		return ""
	}
	return phoneID(cookie.Value)
}

// phoneOf returns the phone of a request that has passed the guard.
func phoneOf(r *http.Request) phoneID { return r.Context().Value(phoneKey{}).(phoneID) }

// A turnstile closes the connections that are too many, in all or from one address.
type turnstile struct {
	mu        sync.Mutex
	all       int
	byAddress map[string]int
}

// count is an http.Server's ConnState.
func (t *turnstile) count(conn net.Conn, state http.ConnState) {
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	t.mu.Lock()
	defer t.mu.Unlock()
	switch state {
	case http.StateNew:
		t.all++
		t.byAddress[address]++
		if t.all > maxConnections || t.byAddress[address] > maxConnectionsEach {
			_ = conn.Close()
		}
	case http.StateClosed:
		t.all--
		t.byAddress[address]--
		if t.byAddress[address] == 0 {
			delete(t.byAddress, address)
		}
	default:
	}
}

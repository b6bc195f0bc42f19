package phones

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	kit "supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// Phones are numbered. The last two guests share a network address, and the remote has no name.
const (
	guestCount = 4
	remote     = guestCount
)

// The club has watched Jaws, Inception and Casablanca. Eli sits out, and Fay has rated last week's film.
var (
	guestNames = []string{"Ana", "Ben", "Cy", "Eli", "Fay", "Anna", "Аna", "Martin", "Martín", "Zoe"}
	guestFilms = []string{
		"Alien", "Brazil", "Parasite", "Parasit", "Dune", "Dune (1984)", "Dune (2021)", "Jaws", "Inception", "Incepton", "Casablanka",
	}
	hostFilms = []string{"Rocky", "Vertigo", "Vertigoo", "Casablanca"} // no guest types these

	// otherFilm swaps each of the guests' films for one that the history treats alike.
	otherFilm = map[string]string{
		"Alien": "Parasit", "Parasit": "Dune", "Dune": "Brazil", "Brazil": "Dune (1984)", "Dune (1984)": "Parasite",
		"Parasite": "Dune (2021)", "Dune (2021)": "Alien", "Jaws": "Inception", "Inception": "Jaws",
		"Incepton": "Casablanka", "Casablanka": "Incepton",
	}
)

const faysStars = 5

// A night is a laptop whose routes are called with no network, and whose timers run when the test says so.
type night struct {
	*evening.Evening
	t          *testing.T
	seed       uint64
	chance     *rand.Rand
	laptop     *kit.Laptop
	server     *server
	routes     http.Handler
	hidesFilms bool // the host keeps the seal on, and stays out of practice
	log        []string

	timing sync.Mutex
	timers []func()

	model
}

func newNight(t *testing.T, seed uint64) *night {
	n := &night{t: t, seed: seed, chance: rand.New(rand.NewPCG(seed, 0)), laptop: kit.New(t.TempDir(), thursday), model: newModel()}
	n.laptop.Config.After = func(_ time.Duration, then func()) {
		n.timing.Lock()
		defer n.timing.Unlock()
		n.timers = append(n.timers, then)
	}
	club := n.laptop.Config.Club
	_, err := club.ImportNights([]house.Logged{
		{Night: 20261126, Film: identity.Film{Title: "Jaws"}, Pickers: []identity.Name{"Ana", "Fay"}},
		{Night: 20261203, Film: identity.Film{Title: "Inception"}, Pickers: []identity.Name{"Ben"}},
		{Night: 20261210, Film: identity.Film{Title: "Casablanca"}, Pickers: []identity.Name{"Eli"}},
	})
	n.must(err)
	n.must(club.Rate(3, "Fay", faysStars))
	book := fmt.Sprintf(`{"night":20261217,"code":"K7QM2X","secret":"SSSSSSSSSSSSSSSSSSSSSSSSSS","phones":{"%d":{"remote":true}}}`, remote)
	n.must(os.WriteFile(filepath.Join(filepath.Dir(club.Path()), "phones.json"), []byte(book), 0o600))
	n.boot()
	t.Cleanup(n.shutDown)
	n.send(order{remote, "options", `{"duplicate":true}`}) // Calibrating would only cost time.
	return n
}

func (n *night) boot() {
	options := n.laptop.Launch(context.Background())
	n.Evening, n.server, n.timers = options.Evening, newServer(options), nil
	n.routes = n.server.routes()
	n.Load()
	n.OpenRoom(n.server.book.Code)
	n.Settle()
}

func (n *night) shutDown() {
	n.server.stop()
	n.Close()
}

// restart is a kill: whatever the evening would save on closing is taken off the disk again.
func (n *night) restart() {
	n.log = append(n.log, "restart")
	path := filepath.Join(filepath.Dir(n.laptop.Config.Club.Path()), "draft.json")
	draft, err := os.ReadFile(path)
	n.must(err)
	n.shutDown()
	n.must(os.WriteFile(path, draft, 0o600))
	n.laptop.Config.Club = kit.New(filepath.Dir(path), thursday).Config.Club
	n.boot()
}

func (n *night) must(err error) {
	n.t.Helper()
	if err != nil {
		n.fail("%v", err)
	}
}

func (n *night) fail(format string, args ...any) {
	n.t.Helper()
	n.t.Fatalf("-night %d, after:\n%s\n\n%s", n.seed, strings.Join(n.log, "\n"), fmt.Sprintf(format, args...))
}

// An order is one request of a phone.
type order struct {
	phone       int
	route, body string
}

func (o order) String() string { return fmt.Sprint("phone ", o.phone, " ", o.route, " ", o.body) }

type reply struct {
	status int
	body   string
}

func (r reply) String() string { return fmt.Sprint(r.status, " ", r.body) }

func (n *night) call(phone int, method, route, body string) reply {
	ctx := context.WithValue(context.Background(), phoneKey{}, phoneID(fmt.Sprint(phone)))
	request, recorder := httptest.NewRequestWithContext(ctx, method, "/api/"+route, strings.NewReader(body)), httptest.NewRecorder()
	request.RemoteAddr = fmt.Sprintf("192.0.2.%d:50000", []int{1, 2, 3, 3, 4}[phone])
	n.routes.ServeHTTP(recorder, request)
	return reply{recorder.Code, recorder.Body.String()}
}

func (n *night) fetch(phone int, route string) string {
	return n.call(phone, http.MethodGet, route, "").body
}

func (n *night) serve(o order) reply {
	answer := n.call(o.phone, http.MethodPost, o.route, o.body)
	if answer.status >= http.StatusInternalServerError || answer.status == http.StatusNotFound {
		n.t.Errorf("-night %d: %v gave %v", n.seed, o, answer)
	}
	return answer
}

func (n *night) send(o order) reply {
	answer := n.serve(o)
	n.Settle()
	if answer.status == http.StatusOK {
		n.log = append(n.log, o.String())
	} else {
		n.log = append(n.log, fmt.Sprint("  (", o, " → ", strings.TrimSpace(answer.String()), ")"))
	}
	return answer
}

// object makes JSON of names and values in turn.
func object(fields ...any) string {
	values := map[string]any{}
	for pair := range slices.Chunk(fields, 2) {
		values[pair[0].(string)] = pair[1]
	}
	data, _ := json.Marshal(values)
	return string(data)
}

func oneOf[T any](n *night, items []T) (item T) {
	if at := n.chance.IntN(max(len(items), 1)); at < len(items) {
		item = items[at]
	}
	return item
}

func (n *night) either() bool { return n.chance.IntN(2) == 0 }

func (n *night) stateOf(phone int) (state phonetest.State) {
	n.must(json.Unmarshal([]byte(n.fetch(phone, "state")), &state))
	return state
}

func (n *night) anyCommand() order {
	switch roll := n.chance.IntN(100); {
	case roll < 62:
		return n.guestCommand(n.chance.IntN(guestCount))
	case roll < 66: // A prankster tries the host's routes.
		o := n.hostCommand()
		o.phone = n.chance.IntN(guestCount)
		return o
	}
	return n.hostCommand()
}

// guestCommand favours what would do something in the phone's present state.
func (n *night) guestCommand(phone int) order {
	state, name, film := n.stateOf(phone), oneOf(n, guestNames), oneOf(n, guestFilms)
	nonce := draw.Nonce(fmt.Sprintf("%032x", phone))
	switch likely := n.chance.IntN(3) > 0; {
	case likely && state.You.Name == "":
		return order{phone, "join", object("name", name)}
	case likely && state.Drawing && state.Draw.Closed:
		return order{phone, "reveal", object("nonce", nonce)}
	case likely && state.Drawing:
		return order{phone, "throw", object("hash", draw.Commit(draw.Hash(state.Draw.Pledge), nonce))}
	case likely && state.Turn != nil:
		return order{phone, oneOf(n, []string{"move", "handover"}), object("move", state.Turn.Move, "take", 1)}
	case likely && state.You.Question != "" && n.either():
		return order{phone, "same", object("row", state.You.Row, "question", state.You.Question, "same", n.either())}
	case likely && state.Phase == "result":
		return order{phone, oneOf(n, []string{"substitute", "next"}), object("film", film)}
	case likely:
		return order{phone, "pick", object("film", film, "ask", n.either())}
	}
	return oneOf(n, []order{
		{phone, "join", object("name", name)}, {phone, "join", object("name", name)}, {phone, "claim", object("name", name)},
		{phone, "leave", "{}"}, {phone, "withdraw", "{}"}, {phone, "see", "{}"}, {phone, "dice", "{}"},
		{phone, "pick", object("film", film)}, {phone, "pick", `{"film":""}`},
		{phone, "pick", `{"film":"https://www.imdb.com/title/tt0113277/"}`},
		{phone, "rate", object("stars", 1+n.chance.IntN(faysStars-1))}, {phone, "seat", object("plays", n.either())},
		{phone, "substitute", object("film", film, "overrule", n.either())}, {phone, "cheer", `{"film":0}`},
	})
}

func (n *night) hostCommand() order {
	state := n.stateOf(remote)
	row, request := oneOf(n, state.Remote.Rows), oneOf(n, state.Remote.Requests)
	likely := n.chance.IntN(3) > 0
	switch {
	case likely && request.ID != 0:
		return order{remote, "answer", object("request", request.ID, "yes", n.chance.IntN(4) > 0)}
	case likely && row.Question != "":
		return order{remote, "same", object("row", row.ID, "question", row.Question, "same", n.either(), "respell", n.either())}
	case likely && state.Remote.Resume:
		return order{remote, oneOf(n, []string{"resume", "undo"}), "{}"}
	case likely && state.Phase == "result":
		return oneOf(n, []order{
			{remote, "second", "{}"}, {remote, "undo", object("unwatchable", n.either())},
			{remote, "substitute", object("film", oneOf(n, hostFilms), "overrule", n.either())},
		})
	}
	sealed, practice := n.hidesFilms, false
	if !n.hidesFilms && n.checked {
		sealed, practice = n.either(), n.chance.IntN(5) == 0
	}
	return oneOf(n, []order{
		{remote, "start", "{}"}, {remote, "start", "{}"}, {remote, "start", "{}"}, {remote, "undo", "{}"}, {remote, "second", `{"back":true}`},
		{remote, "options", object("mode", oneOf(n, []string{"arena", "race", "nim"}), "sealed", sealed, "practice", practice)},
		{remote, "edit", object("name", oneOf(n, guestNames), "film", oneOf(n, hostFilms))},
		{remote, "edit", object("row", row.ID, "name", oneOf(n, guestNames))},
		{remote, "edit", object("row", row.ID, "absent", n.either())},
		{remote, "overrule", object("row", row.ID, "overruled", n.chance.IntN(4) > 0)},
		{remote, "remove", object("row", row.ID)}, {remote, "pause", object("paused", n.either())},
	})
}

// keyboard pastes a list, or takes the last one back.
func (n *night) keyboard() {
	text := oneOf(n, guestNames) + "=" + oneOf(n, hostFilms)
	if pick, _ := parse.Pick(text); n.chance.IntN(4) > 0 {
		n.log = append(n.log, fmt.Sprint("keyboard takes ", text, ": ", n.Take(evening.Host(), []house.Pick{pick})))
	} else {
		n.log = append(n.log, fmt.Sprint("keyboard untakes: ", n.Untake(evening.Host())))
	}
	n.Settle()
}

func (n *night) runTimers() {
	n.log = append(n.log, "time passes")
	timers := n.timers
	n.timers = nil
	for _, timer := range timers {
		timer()
	}
	n.Settle()
}

// showSome is the TV: it shows a little, or goes on to the next human move or the result.
func (n *night) showSome() {
	n.runTimers()
	running := n.Running()
	if running == nil {
		return
	}
	c := running.Screening().Contest
	switch winner, decided := c.Winner(); {
	case n.chance.IntN(3) == 0:
		running.Reveal(1)
	case decided:
		n.log = append(n.log, fmt.Sprint("the TV shows that ", c.Films[winner].Film, " wins"))
		if n.Snapshot().Phase == evening.Playing && running.Screening().Recorded() {
			n.noteWin(c.Films[winner].Film)
		}
		running.Conclude()
		if n.either() {
			running.Dismiss()
		}
	default:
		running.Reach(len(c.Moves))
	}
	n.Settle()
}

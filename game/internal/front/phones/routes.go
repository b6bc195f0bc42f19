package phones

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/invalid"
)

// routes are all that lies under tonight's code. docs/phones.md lists them.
func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, serve := range map[string]handler{
		"/":                     serveNothing,
		"GET /{$}":              servePage,
		"GET /{file}":           servePage,
		"GET /host/{secret}":    s.makeRemote,
		"GET /art/backdrop":     s.gallery.serveBackdrop,
		"GET /art/tmdb":         s.gallery.serveTMDBLogo,
		"GET /art/{key}/card":   s.gallery.serveTitleCard,
		"GET /art/{key}/poster": s.gallery.servePoster,
		"GET /keepsakes/card":   s.serveCard,
		"GET /keepsakes/clip":   s.serveClip,

		"GET /api/state":   s.serveState,
		"GET /api/events":  s.serveEvents,
		"GET /api/suggest": s.serveSuggestions,
		"GET /api/season":  s.serveSeason,

		"POST /api/join":       command(s, anyone, s.join),
		"POST /api/claim":      command(s, anyone, s.claim),
		"POST /api/leave":      command(s, anyone, s.leave),
		"POST /api/pick":       command(s, guests, s.pick),
		"POST /api/rate":       command(s, guests, s.rate),
		"POST /api/cheer":      s.cheer,
		"POST /api/same":       command(s, guestsAndRemotes, s.answerDoubt),
		"POST /api/seat":       command(s, guestsAndRemotes, s.chooseSeat),
		"POST /api/move":       command(s, guests, s.move),
		"POST /api/handover":   command(s, guestsAndRemotes, s.handOver),
		"POST /api/substitute": command(s, guestsAndRemotes, s.substitute),

		"POST /api/options":  command(s, remotes, s.setOptions),
		"POST /api/start":    command(s, remotes, s.startContest),
		"POST /api/resume":   command(s, remotes, s.resume),
		"POST /api/pause":    command(s, remotes, s.pause),
		"POST /api/skip":     command(s, remotes, s.skip),
		"POST /api/overrule": command(s, remotes, s.overrule),
		"POST /api/remove":   command(s, remotes, s.remove),
		"POST /api/admit":    command(s, remotes, s.admit),
		"POST /api/undo":     command(s, remotes, s.undo),
		"POST /api/second":   command(s, remotes, s.secondFilm),
	} {
		mux.Handle(pattern, serve)
	}
	return mux
}

// A handler answers a request, or returns why it will not.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h(w, r); err != nil {
		writeRefusal(w, r, err)
	}
}

// A caller is the phone that gives a command.
type caller struct {
	id phoneID
	evening.Asker
}

func (s *server) callerOf(r *http.Request) caller {
	id := phoneOf(r)
	p := s.book.standingOf(id)
	return caller{id, evening.Asker{Name: p.Name, Host: p.Remote}}
}

// A permit is who may give a command.
type permit func(caller) error

func anyone(caller) error { return nil }

func guests(c caller) error {
	if c.Name == "" {
		return refuse(http.StatusForbidden, "Join with your name first.")
	}
	return nil
}

func guestsAndRemotes(c caller) error {
	if c.Host {
		return nil
	}
	return guests(c)
}

func remotes(c caller) error {
	if !c.Host {
		return refuse(http.StatusForbidden, "Only the host's remote can do that.")
	}
	return nil
}

// command reads a request's body for a command, and answers with the state that follows from it.
func command[Body any](s *server, may permit, run func(caller, Body) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := obey(s, r, may, run); err != nil {
			return err
		}
		return s.serveState(w, r)
	}
}

func obey[Body any](s *server, r *http.Request, may permit, run func(caller, Body) error) error {
	c := s.callerOf(r)
	if err := may(c); err != nil {
		return err
	}
	data, err := io.ReadAll(r.Body)
	if errors.As(err, new(*http.MaxBytesError)) {
		return refuse(http.StatusRequestEntityTooLarge, "That is too much to send: the limit is %d KB.", maxBody>>10)
	}
	var body Body
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &body)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return refuse(http.StatusBadRequest, "The field %q cannot be this %s.", wrong.Field, wrong.Value)
	}
	if err != nil {
		return refuse(http.StatusBadRequest, "The body must be one JSON object.")
	}
	return run(c, body)
}

func (s *server) serveState(w http.ResponseWriter, r *http.Request) error {
	s.reached.Store(true)
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(append(s.view().appendState(nil, phoneOf(r)), '\n'))
	return nil
}

// makeRemote sends the phone on, so that the secret does not stay in its address bar.
func (s *server) makeRemote(w http.ResponseWriter, r *http.Request) error {
	if !sameSecret(r.PathValue("secret"), s.book.Secret) {
		return refuse(http.StatusForbidden, "This is not tonight's address for the host. Scan the remote's code on the TV.")
	}
	s.book.makeRemote(phoneOf(r))
	http.Redirect(w, r, "/"+s.book.Code+"/", http.StatusSeeOther)
	return nil
}

var errNoSuchThing = refuse(http.StatusNotFound, "There is nothing at this address.")

func serveNothing(http.ResponseWriter, *http.Request) error { return errNoSuchThing }

// A refusal is one that the room makes itself.
type refusal struct {
	status   int
	sentence string
}

func (r *refusal) Error() string { return r.sentence }

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

// writeRefusal answers in JSON, or in plain words to a browser that was sent to a page.
func writeRefusal(w http.ResponseWriter, r *http.Request, err error) {
	status, sentence := explain(err)
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	if strings.HasPrefix(r.Header.Get("Accept"), "text/html") {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
		_ = refusalPage.Execute(w, sentence)
		return
	}
	writeJSON(w, status, struct {
		Error string `json:"error"`
	}{sentence})
}

func explain(err error) (status int, sentence string) {
	if own, ok := errors.AsType[*refusal](err); ok {
		return own.status, own.sentence
	}
	if refused, ok := errors.AsType[*evening.Error](err); ok {
		return statusOf(refused.Kind), refused.Sentence
	}
	if errors.As(err, new(*invalid.Error)) {
		return http.StatusBadRequest, err.Error()
	}
	// Such an error may name the laptop's files, which are no guest's business.
	return http.StatusInternalServerError, "The laptop could not read or write its history. Try it there, to see why."
}

func statusOf(ground evening.Kind) int {
	switch ground {
	case evening.BadInput:
		return http.StatusBadRequest
	case evening.NotYours:
		return http.StatusForbidden
	case evening.Ruled, evening.WrongNow:
	}
	return http.StatusConflict
}

func writeJSON[Object any](w http.ResponseWriter, status int, object Object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object) // The phone has gone.
}

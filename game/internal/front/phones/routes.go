package phones

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// routes are all that lies under tonight's code. docs/phones.md lists them.
func (s *server) routes() http.Handler {
	mux, e := http.NewServeMux(), s.evening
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

		"POST /api/join":     command(s, anyone, byName(e.Join)),
		"POST /api/claim":    command(s, anyone, byName(e.Claim)),
		"POST /api/leave":    command(s, anyone, plain(e.Leave)),
		"POST /api/withdraw": command(s, anyone, plain(e.Withdraw)),

		"POST /api/pick":   command(s, s.guests, s.pick),
		"POST /api/next":   command(s, s.guests, s.pickAhead),
		"POST /api/see":    command(s, s.guests, plain(e.AskToSee)),
		"POST /api/dice":   command(s, s.guests, plain(e.WillThrow)),
		"POST /api/throw":  command(s, s.guests, s.throw),
		"POST /api/reveal": command(s, s.guests, s.reveal),
		"POST /api/cheer":  s.cheer,

		"POST /api/rate":       command(s, s.guestsAndRemotes, s.rate),
		"POST /api/same":       command(s, s.guestsAndRemotes, s.answerDoubt),
		"POST /api/seat":       command(s, s.guestsAndRemotes, s.chooseSeat),
		"POST /api/move":       command(s, s.guestsAndRemotes, s.move),
		"POST /api/handover":   command(s, s.guestsAndRemotes, s.handOver),
		"POST /api/substitute": command(s, s.guestsAndRemotes, s.substitute),

		"POST /api/options":  command(s, remotes, s.setOptions),
		"POST /api/start":    command(s, remotes, plain(s.startContest)),
		"POST /api/resume":   command(s, remotes, plain(e.Resume)),
		"POST /api/pause":    command(s, remotes, s.pause),
		"POST /api/skip":     command(s, remotes, plain(e.Skip)),
		"POST /api/edit":     command(s, remotes, s.edit),
		"POST /api/overrule": command(s, remotes, s.overrule),
		"POST /api/remove":   command(s, remotes, s.remove),
		"POST /api/answer":   command(s, remotes, s.answerRequest),
		"POST /api/admit":    command(s, remotes, s.admit),
		"POST /api/undo":     command(s, remotes, s.undo),
		"POST /api/second":   command(s, remotes, s.secondFilm),
		"POST /api/rule":     command(s, remotes, s.setRule),
		"POST /api/backup":   command(s, remotes, s.answerBackup),

		"GET /api/club":       s.serveClub,
		"POST " + uploadRoute: s.receiveUpload,
		"POST /api/preview":   s.amendUpload,
		"POST /api/import":    s.acceptUpload,
		"POST /api/settle":    command(s, remotes, s.settleConflict),
		"POST /api/untake":    command(s, remotes, plain(e.Untake)),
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

// askerOf returns the phone that sent a request.
func (s *server) askerOf(r *http.Request) evening.Asker {
	id := phoneOf(r)
	return evening.Asker{Phone: id.phone(), Address: addressOf(r), Host: s.book.isRemote(id)}
}

func (s *server) nameOf(who evening.Asker) identity.Name {
	return s.evening.Snapshot().Guest(who.Phone).Name
}

// knows reports whether a phone has a name or the remote.
func (s *server) knows(id phoneID) bool {
	return s.book.isRemote(id) || s.nameOf(evening.Guest(id.phone())) != ""
}

// A permit is who may give a command. It spares the laptop strangers' work; the evening has the last word.
type permit func(evening.Asker) error

func anyone(evening.Asker) error { return nil }

func (s *server) guests(who evening.Asker) error {
	if s.nameOf(who) == "" {
		return refuse(http.StatusForbidden, "Join with your name first.")
	}
	return nil
}

func (s *server) guestsAndRemotes(who evening.Asker) error {
	if who.Host {
		return nil
	}
	return s.guests(who)
}

func remotes(who evening.Asker) error {
	if !who.Host {
		return refuse(http.StatusForbidden, "Only the host's remote can do that.")
	}
	return nil
}

// command reads a request's body for a command, and answers with the state that follows from it. Whatever it changed
// is on the disk by then, even if it was refused and left only a request.
func command[Body any](s *server, may permit, run func(evening.Asker, Body) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := obey(s, r, may, run)
		_ = s.evening.Save() // If that fails, the evening warns the room.
		if err != nil {
			return err
		}
		return s.serveState(w, r)
	}
}

func obey[Body any](s *server, r *http.Request, may permit, run func(evening.Asker, Body) error) error {
	who := s.askerOf(r)
	if err := may(who); err != nil {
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
	return run(who, body)
}

func (s *server) serveState(w http.ResponseWriter, r *http.Request) error {
	s.reached.Store(true)
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(append(s.view().appendState(nil, s.askerOf(r)), '\n'))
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
		Error   string `json:"error"`
		Rule    bool   `json:"rule,omitempty"`    // a house rule refused it, which the host could waive
		Dispute bool   `json:"dispute,omitempty"` // see disputeError
	}{sentence, errors.As(err, new(*house.Refusal)), errors.As(err, new(disputeError))})
}

func explain(err error) (status int, sentence string) {
	if own, ok := errors.AsType[*refusal](err); ok {
		return own.status, own.sentence
	}
	if refused, ok := errors.AsType[*evening.Error](err); ok {
		return statusOf(refused.Kind), refused.Sentence
	}
	if errors.As(err, new(disputeError)) {
		return http.StatusConflict, err.Error()
	}
	if errors.As(err, new(*invalid.Error)) {
		return http.StatusBadRequest, err.Error()
	}
	// Such an error may name the laptop's files, which are no guest's business.
	return http.StatusInternalServerError, "The laptop could not read or write its history. Try it there, to see why."
}

func statusOf(kind evening.Kind) int {
	switch kind {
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

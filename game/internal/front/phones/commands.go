package phones

import (
	"net/http"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// This file has the guests' commands. Those that wait take the server's context, so they are seen through even if
// the phone goes to sleep meanwhile.

// nothing is the body of a command that needs none.
type nothing struct{}

func missing(field string) error {
	return refuse(http.StatusBadRequest, "The body needs the field %q.", field)
}

type nameBody struct {
	Name string `json:"name"`
}

// byName runs a command that takes a typed name.
func byName(run func(evening.Asker, identity.Name) error) func(evening.Asker, nameBody) error {
	return func(who evening.Asker, body nameBody) error {
		name, err := identity.ParseName(body.Name)
		if err != nil {
			return err
		}
		return run(who, name)
	}
}

// plain runs a command that takes no body.
func plain(run func(evening.Asker) error) func(evening.Asker, nothing) error {
	return func(who evening.Asker, _ nothing) error { return run(who) }
}

// A filmBody is a film as on the command line. Art, the key of one that the laptop offered, also keeps its ids.
type filmBody struct {
	Film *string `json:"film"`
	Art  artKey  `json:"art"`
}

// filmOf returns the zero film for blank text.
func (s *server) filmOf(body filmBody) (identity.Film, error) {
	if offered, found := s.gallery.find(body.Art); found {
		return offered.film, nil
	}
	if body.Film == nil {
		return identity.Film{}, missing("film")
	}
	if identity.CleanText(*body.Film) == "" {
		return identity.Film{}, nil
	}
	return parse.Film(*body.Film)
}

// pick leaves a request for a film that a house rule refuses, unless the body says not to ask.
func (s *server) pick(who evening.Asker, body struct {
	filmBody
	Ask *bool `json:"ask"`
}) error {
	film, err := s.filmOf(body.filmBody)
	if err != nil {
		return err
	}
	return s.evening.Pick(s.ctx, who, film, body.Ask == nil || *body.Ask)
}

func (s *server) pickAhead(who evening.Asker, body filmBody) error {
	film, err := s.filmOf(body)
	if err != nil {
		return err
	}
	return s.evening.PickAhead(s.ctx, who, film)
}

func (s *server) substitute(who evening.Asker, body struct {
	filmBody
	Overrule bool `json:"overrule"`
}) error {
	film, err := s.filmOf(body.filmBody)
	if err != nil {
		return err
	}
	if film == (identity.Film{}) {
		return refuse(http.StatusBadRequest, "Name the film to watch instead.")
	}
	return s.evening.Substitute(s.ctx, who, film, body.Overrule)
}

// answerDoubt answers "the same?". The question comes with it, since the row may have another by now.
func (s *server) answerDoubt(who evening.Asker, body struct {
	Row      evening.RowID `json:"row"`
	Question string        `json:"question"`
	Same     bool          `json:"same"`
	Respell  bool          `json:"respell"`
}) error {
	reply := evening.Different
	if body.Same && body.Respell {
		reply = evening.SameButRespell
	} else if body.Same {
		reply = evening.Same
	}
	_, err := s.evening.Answer(who, body.Row, body.Question, reply)
	return err
}

// rate gives a guest's own stars. A remote that has no name speaks for the whole room, as the keyboard does.
func (s *server) rate(who evening.Asker, body struct {
	Stars int `json:"stars"`
}) error {
	if who.Host && s.nameOf(who) == "" {
		who = evening.Host()
	}
	return s.evening.Rate(who, body.Stars)
}

func (s *server) chooseSeat(who evening.Asker, body struct {
	Name  identity.Name `json:"name"`
	Plays bool          `json:"plays"`
}) error {
	return s.evening.SetPlays(who, body.Name, body.Plays)
}

// cheer answers with no state, since cheers are many and change none.
func (s *server) cheer(w http.ResponseWriter, r *http.Request) error {
	err := obey(s, r, s.guests, func(who evening.Asker, body struct {
		Film int `json:"film"`
	}) error {
		return s.evening.Cheer(who, body.Film)
	})
	if err == nil {
		writeJSON(w, http.StatusOK, nothing{})
	}
	return err
}

// A moveBody counts the move, so that a double tap makes only one.
type moveBody struct {
	Move *int     `json:"move"`
	Take nim.Take `json:"take"`
}

func (s *server) move(who evening.Asker, body moveBody) error {
	if body.Move == nil {
		return missing("move")
	}
	return s.evening.Move(who, *body.Move, body.Take)
}

func (s *server) handOver(who evening.Asker, body moveBody) error {
	if body.Move == nil {
		return missing("move")
	}
	return s.evening.HandOver(who, *body.Move)
}

func (s *server) throw(who evening.Asker, body struct {
	Hash draw.Hash `json:"hash"`
}) error {
	return s.evening.Throw(who, body.Hash)
}

func (s *server) reveal(who evening.Asker, body struct {
	Nonce draw.Nonce `json:"nonce"`
}) error {
	return s.evening.Reveal(who, body.Nonce)
}

package phones

import (
	"cmp"
	"fmt"
	"net/http"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// nothing is the body of a command that needs none.
type nothing struct{}

func missing(field string) error {
	return refuse(http.StatusBadRequest, "The body needs the field %q.", field)
}

type nameBody struct {
	Name string `json:"name"`
}

// nameOf returns a typed name as the evening lists it.
func (s *server) nameOf(typed string) (identity.Name, error) {
	name, err := identity.ParseName(typed)
	if err != nil {
		return "", err
	}
	if name == "" {
		return "", refuse(http.StatusBadRequest, "Give a name to join with.")
	}
	now := s.evening.Snapshot()
	name = now.Rules.Person(name)
	row, _ := now.RowOf(name)
	return cmp.Or(row.Person, name), nil
}

func (s *server) join(c caller, body nameBody) error {
	name, err := s.nameOf(body.Name)
	if err != nil {
		return err
	}
	if c.Name != "" && !c.Name.Is(name) {
		if err := s.mayChangeName(); err != nil {
			return err
		}
	}
	before, err := s.takeName(c.id, name)
	s.book.save()
	if err == nil && before.Name != "" && !before.Name.Is(name) {
		s.retire(before)
	}
	return err
}

func (s *server) takeName(id phoneID, name identity.Name) (before phone, err error) {
	s.naming.Lock()
	defer s.naming.Unlock()
	return s.book.take(id, name, func() error {
		_, err := s.evening.Join(name)
		return err
	})
}

// mayChangeName keeps a phone from playing one nim seat after another.
func (s *server) mayChangeName() error {
	if now := s.evening.Snapshot(); now.Starting || now.Phase == evening.Playing {
		return refuse(http.StatusConflict, "Names stay as they are until the contest is over.")
	}
	return nil
}

func (s *server) leave(c caller, _ nothing) error {
	if c.Name != "" {
		if err := s.mayChangeName(); err != nil {
			return err
		}
	}
	if before := s.book.leave(c.id); before.Name != "" {
		s.retire(before)
	}
	return nil
}

// retire takes a name that a phone has given up out of the room. The phone's pick goes too, or one phone could put up
// a film under each of many names.
func (s *server) retire(before phone) {
	if before.Picked {
		_ = s.evening.Pick(s.ctx, evening.Guest(before.Name), identity.Film{}) // After a contest it is spent anyway.
	}
	s.naming.Lock()
	defer s.naming.Unlock()
	if !before.Name.In(s.book.register().joined) {
		s.evening.Leave(before.Name)
	}
}

// claim is "I am Ana", from a phone that has lost its cookie. A remote needs nobody's yes.
func (s *server) claim(c caller, body nameBody) error {
	name, err := s.nameOf(body.Name)
	if err != nil {
		return err
	}
	if err := s.book.claim(c.id, name); err != nil || !c.Host {
		return err
	}
	return s.book.answer(name, true)
}

func (s *server) admit(_ caller, body struct {
	Name identity.Name `json:"name"`
	Yes  bool          `json:"yes"`
}) error {
	return s.book.answer(body.Name, body.Yes)
}

// welcomeBack tells the evening of the phones that had joined before a restart.
func (s *server) welcomeBack() {
	for _, name := range s.book.register().joined {
		_, _ = s.evening.Join(name) // One that cannot be listed is dismissed below.
	}
	s.dismissRemoved()
}

// dismissRemoved frees the phones of those whom the host has removed or renamed.
func (s *server) dismissRemoved() {
	s.naming.Lock()
	defer s.naming.Unlock()
	listed := map[string]bool{}
	for _, row := range s.evening.Snapshot().Rows {
		if row.Joined {
			listed[row.Person.Key()] = true
		}
	}
	for _, name := range s.book.register().joined {
		if !listed[name.Key()] {
			s.book.dismiss(name, fmt.Sprintf("The host has removed or renamed %s. You can join again.", name))
		}
	}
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

// pick, like every command that waits, is seen through even if the phone goes to sleep meanwhile.
func (s *server) pick(c caller, body filmBody) error {
	film, err := s.filmOf(body)
	if err != nil {
		return err
	}
	if err := s.evening.Pick(s.ctx, c.Asker, film); err != nil {
		return err
	}
	s.book.notePick(c.id)
	return nil
}

func (s *server) substitute(c caller, body filmBody) error {
	film, err := s.filmOf(body)
	if err != nil {
		return err
	}
	if film == (identity.Film{}) {
		return refuse(http.StatusBadRequest, "Name the film to watch instead.")
	}
	return s.evening.Substitute(s.ctx, c.Asker, film, false)
}

// answerDoubt answers "the same?". The question comes with it, since the row may have another by now.
func (s *server) answerDoubt(c caller, body struct {
	Row      evening.RowID `json:"row"`
	Question string        `json:"question"`
	Same     bool          `json:"same"`
}) error {
	now := s.evening.Snapshot()
	row, _ := now.Own(c.Name)
	if row.ID != body.Row {
		if err := remotes(c); err != nil {
			return err
		}
		row, _ = now.Row(body.Row)
	}
	if row.Doubt == nil || row.Doubt.Question() != body.Question {
		return refuse(http.StatusConflict, "That question has been settled already.")
	}
	_, err := s.evening.Answer(c.Asker, row.ID, house.Answer{Doubt: *row.Doubt, Same: body.Same})
	return s.saved(err)
}

// saved waits until what a command changed is on the disk. If it cannot be, the evening warns the room.
func (s *server) saved(refusal error) error {
	if refusal == nil {
		_ = s.evening.Save()
	}
	return refusal
}

func (s *server) rate(c caller, body struct {
	Stars int `json:"stars"`
}) error {
	if body.Stars < 1 || body.Stars > history.MostStars {
		return refuse(http.StatusBadRequest, "Give from 1 to %d stars.", history.MostStars)
	}
	return s.evening.Rate(c.Asker, c.Name, body.Stars)
}

func (s *server) chooseSeat(c caller, body struct {
	Name  identity.Name `json:"name"`
	Plays bool          `json:"plays"`
}) error {
	return s.saved(s.evening.SetPlays(c.Asker, cmp.Or(body.Name, c.Name), body.Plays))
}

// cheer answers with no state, since cheers are many and change none.
func (s *server) cheer(w http.ResponseWriter, r *http.Request) error {
	err := obey(s, r, guests, func(c caller, body struct {
		Film int `json:"film"`
	}) error {
		return s.evening.Cheer(c.Asker, body.Film)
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

// move is for one's own seat only, even on a remote.
func (s *server) move(c caller, body moveBody) error {
	if body.Move == nil {
		return missing("move")
	}
	return s.evening.Move(evening.Guest(c.Name), *body.Move, body.Take)
}

func (s *server) handOver(c caller, body moveBody) error {
	if body.Move == nil {
		return missing("move")
	}
	return s.evening.HandOver(c.Asker, *body.Move)
}

// optionsState is the options as a remote sees and sets them. Those that it leaves out stay as they are.
type optionsState struct {
	Mode      string `json:"mode"`
	Duplicate *bool  `json:"duplicate"`
	Party     *bool  `json:"party"`
	Everyone  *bool  `json:"everyone"`
	Sealed    *bool  `json:"sealed"`
	Practice  *bool  `json:"practice"`
}

func (s *server) setOptions(c caller, body optionsState) error {
	mode, err := contest.ParseMode(body.Mode)
	if err != nil && body.Mode != "" {
		return refuse(http.StatusBadRequest, "The mode must be arena, race or nim.")
	}
	return s.saved(s.evening.SetOptions(c.Asker, func(o *evening.Options) {
		if body.Mode != "" {
			o.Mode = mode
		}
		for option, wanted := range map[*bool]*bool{
			&o.Duplicate: body.Duplicate, &o.Party: body.Party, &o.Everyone: body.Everyone,
			&o.Sealed: body.Sealed, &o.Practice: body.Practice,
		} {
			if wanted != nil {
				*option = *wanted
			}
		}
	}))
}

func (s *server) startContest(c caller, _ nothing) error { return s.evening.Start(s.ctx, c.Asker) }

func (s *server) resume(c caller, _ nothing) error { return s.evening.Resume(c.Asker) }

func (s *server) pause(c caller, body struct {
	Paused bool `json:"paused"`
}) error {
	return s.evening.Pause(c.Asker, body.Paused)
}

func (s *server) skip(c caller, _ nothing) error { return s.evening.Skip(c.Asker) }

type rowBody struct {
	Row       evening.RowID `json:"row"`
	Overruled bool          `json:"overruled"`
}

func (s *server) overrule(c caller, body rowBody) error {
	if body.Row == evening.NewRow {
		return missing("row")
	}
	return s.saved(s.evening.Overrule(c.Asker, body.Row, body.Overruled))
}

func (s *server) remove(c caller, body rowBody) error {
	if body.Row == evening.NewRow {
		return missing("row")
	}
	err := s.saved(s.evening.Remove(c.Asker, body.Row))
	s.dismissRemoved()
	return err
}

func (s *server) undo(c caller, body struct {
	Unwatchable bool `json:"unwatchable"`
}) error {
	if body.Unwatchable {
		return s.evening.CannotWatch(c.Asker)
	}
	return s.evening.Undo(c.Asker)
}

func (s *server) secondFilm(c caller, _ nothing) error { return s.saved(s.evening.Reopen(c.Asker)) }

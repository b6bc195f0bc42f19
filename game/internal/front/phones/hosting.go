package phones

import (
	"net/http"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// This file has the commands of the host's remote.

// optionsState is the options as a remote sees and sets them. Those that it leaves out stay as they are.
type optionsState struct {
	Mode      string  `json:"mode"`
	Duplicate *bool   `json:"duplicate"`
	Party     *bool   `json:"party"`
	Everyone  *bool   `json:"everyone"`
	Sealed    *bool   `json:"sealed"`
	Practice  *bool   `json:"practice"`
	Theme     *string `json:"theme"`
}

func (s *server) setOptions(who evening.Asker, body optionsState) error {
	mode, err := contest.ParseMode(body.Mode)
	if err != nil && body.Mode != "" {
		return refuse(http.StatusBadRequest, "The mode must be arena, race or nim.")
	}
	return s.evening.SetOptions(who, func(o *evening.Options) {
		if body.Mode != "" {
			o.Mode = mode
		}
		if body.Theme != nil {
			o.Theme = *body.Theme
		}
		for option, wanted := range map[*bool]*bool{
			&o.Duplicate: body.Duplicate, &o.Party: body.Party, &o.Everyone: body.Everyone,
			&o.Sealed: body.Sealed, &o.Practice: body.Practice,
		} {
			if wanted != nil {
				*option = *wanted
			}
		}
	})
}

func (s *server) startContest(who evening.Asker) error { return s.evening.Start(s.ctx, who) }

func (s *server) pause(who evening.Asker, body struct {
	Paused bool `json:"paused"`
}) error {
	return s.evening.Pause(who, body.Paused)
}

type rowBody struct {
	Row       evening.RowID `json:"row"`
	Overruled bool          `json:"overruled"`
}

func (s *server) overrule(who evening.Asker, body rowBody) error {
	if body.Row == evening.NewRow {
		return missing("row")
	}
	return s.evening.Overrule(who, body.Row, body.Overruled)
}

func (s *server) remove(who evening.Asker, body rowBody) error {
	if body.Row == evening.NewRow {
		return missing("row")
	}
	return s.evening.Remove(who, body.Row)
}

// An editBody has those of a row's name, film and absence that are to change.
type editBody struct {
	Row  evening.RowID `json:"row"`
	Name *string       `json:"name"`
	filmBody
	AsTyped   bool  `json:"as_typed"`  // the film is to have no match in the catalog
	Different bool  `json:"different"` // answers a disputeError
	Absent    *bool `json:"absent"`
}

// edit changes a row. With no row it adds one, or goes to the row that the name already has.
func (s *server) edit(who evening.Asker, body editBody) (err error) {
	var typed house.Pick
	id, hasFilm := body.Row, body.Film != nil || body.Art != ""
	if body.Name != nil {
		typed.Person, err = identity.ParseName(*body.Name)
	}
	if hasFilm && err == nil {
		typed.Film, err = s.filmOf(body.filmBody)
	}
	if id == evening.NewRow && typed == (house.Pick{}) && err == nil {
		return refuse(http.StatusBadRequest, "Give a name or a film.")
	}
	if err == nil {
		err = s.settleDispute(who, body, typed)
	}
	if body.Name != nil && (typed.Person != "" || id != evening.NewRow) && err == nil {
		id, err = s.evening.SetName(who, id, typed.Person)
	}
	if hasFilm && err == nil {
		if body.AsTyped && id != evening.NewRow {
			err = s.evening.KeepAsTyped(who, id, typed.Film)
		} else {
			id, err = s.evening.SetFilm(who, id, typed.Film)
		}
	}
	if body.Absent != nil && err == nil {
		err = s.evening.SetAbsent(who, id, *body.Absent)
	}
	return err
}

// A disputeError says that an edit would come to nothing, because of the host's earlier yes to "the same?".
type disputeError struct{ house.Doubt }

func (d disputeError) Error() string { return d.Question() + " The club’s answer has been yes." }

// settleDispute is the remote's way back from a yes that was given in error.
func (s *server) settleDispute(who evening.Asker, body editBody, typed house.Pick) error {
	now := s.evening.Snapshot()
	row, _ := now.Row(body.Row)
	switch doubt, disputed := now.Disputed(row, typed); {
	case !disputed:
		return nil
	case body.Different:
		return s.evening.Reconsider(who, house.Answer{Doubt: doubt})
	default:
		return disputeError{doubt}
	}
}

func (s *server) answerRequest(who evening.Asker, body struct {
	Request history.RequestID `json:"request"`
	Yes     bool              `json:"yes"`
}) error {
	return s.evening.AnswerRequest(who, body.Request, body.Yes)
}

// admit answers the phone that asks for a name, or else the one that asks to see that person's sealed pick.
func (s *server) admit(who evening.Asker, body struct {
	Name identity.Name `json:"name"`
	Yes  bool          `json:"yes"`
}) error {
	waiting := s.evening.Snapshot().Requests
	for _, kind := range []history.RequestKind{history.ToBe, history.ToSee} {
		if at := slices.IndexFunc(waiting, func(r evening.Request) bool { return r.Kind == kind && r.Person.Is(body.Name) }); at >= 0 {
			return s.evening.AnswerRequest(who, waiting[at].ID, body.Yes)
		}
	}
	return refuse(http.StatusConflict, "No phone is asking to be %s any more.", identity.CleanText(string(body.Name)))
}

func (s *server) undo(who evening.Asker, body struct {
	Unwatchable bool `json:"unwatchable"`
}) error {
	if body.Unwatchable {
		return s.evening.CannotWatch(who)
	}
	return s.evening.Undo(who)
}

func (s *server) secondFilm(who evening.Asker, body struct {
	Back bool `json:"back"`
}) error {
	if body.Back {
		return s.evening.GoBack(who)
	}
	return s.evening.Reopen(who)
}

func (s *server) setRule(_ evening.Asker, body struct {
	Name  string `json:"name"`
	Value *int   `json:"value"`
}) error {
	setting, err := house.ParseSetting(body.Name)
	switch {
	case err != nil:
		return err
	case body.Value == nil:
		return missing("value")
	}
	return s.evening.Records().SetRule(setting, *body.Value)
}

// answerBackup takes or declines the backup of a history that has gone missing.
func (s *server) answerBackup(_ evening.Asker, body struct {
	Restore *bool `json:"restore"`
}) error {
	switch {
	case body.Restore == nil:
		return missing("restore")
	case *body.Restore:
		return s.evening.Records().RestoreBackup()
	}
	return s.evening.Records().DeclineBackup()
}

// settleConflict takes one of the choices of the conflict that has a problem, as a remote was shown them.
func (s *server) settleConflict(_ evening.Asker, body struct {
	Problem string `json:"problem"`
	Choice  *int   `json:"choice"`
}) error {
	if body.Choice == nil {
		return missing("choice")
	}
	var conflict club.Conflict // The club refuses one that is not open.
	open := s.evening.Snapshot().Past.Conflicts
	if at := slices.IndexFunc(open, func(c club.Conflict) bool { return c.Problem == body.Problem }); at >= 0 {
		conflict = open[at]
	}
	return s.evening.Records().Settle(conflict, *body.Choice)
}

package phones

import (
	"path/filepath"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/identity"
)

// remoteState is what only the host's phone gets. It has no more of a sealed pick than the TV has.
type remoteState struct {
	Requests []requestState `json:"requests"` // those that wait, oldest first
	Options  optionsState   `json:"options"`
	Rows     []rowState     `json:"rows"`
	Cautions []string       `json:"cautions"` // to be read before starting
	Picks    int            `json:"picks"`
	Resume   bool           `json:"resume,omitempty"`  // a contest was cut short
	GoBack   bool           `json:"go_back,omitempty"` // from the picks for a second film
	Backup   string         `json:"backup,omitempty"`  // the file on offer for a history that has gone missing

	Unreadable string   `json:"unreadable,omitempty"` // why the history cannot be read, so that only practice is possible
	Warnings   []string `json:"warnings,omitempty"`   // all that the TV has given notice of

	Conflict  *conflictState `json:"conflict,omitempty"`  // the first of those that merges have left
	Conflicts int            `json:"conflicts,omitempty"` // how many there are
}

type conflictState struct {
	Problem string   `json:"problem"`
	Choices []string `json:"choices"`
}

type rowState struct {
	ID        evening.RowID `json:"id"`
	Name      identity.Name `json:"name"`
	Pick      string        `json:"pick,omitempty"`
	Sealed    bool          `json:"sealed,omitempty"`
	Last      string        `json:"last,omitempty"` // the pick of last time, on offer
	In        bool          `json:"in,omitempty"`
	Joined    bool          `json:"joined,omitempty"`
	Absent    bool          `json:"absent,omitempty"`
	Plays     bool          `json:"plays,omitempty"`
	Trouble   string        `json:"trouble,omitempty"`
	Refused   bool          `json:"refused,omitempty"` // by a house rule, which the host can overrule
	Overruled bool          `json:"overruled,omitempty"`
	Question  string        `json:"question,omitempty"`
	Respell   string        `json:"respell,omitempty"` // the other pick of the question, which may be the slip
}

type requestState struct {
	ID       history.RequestID     `json:"id"`
	Kind     history.RequestKind   `json:"kind"`
	Status   history.RequestStatus `json:"status"`
	Name     identity.Name         `json:"name"`
	Film     string                `json:"film,omitempty"`
	Sentence string                `json:"sentence"`
}

func requestStateOf(request evening.Request) requestState {
	return requestState{request.ID, request.Kind, request.Status, request.Person, request.Film.String(), request.Sentence}
}

func (v *view) remoteState() *remoteState {
	now, o := v.snapshot, v.snapshot.Options
	state := &remoteState{
		Options: optionsState{
			Mode: o.Mode.String(), Duplicate: &o.Duplicate, Party: &o.Party, Everyone: &o.Everyone, Sealed: &o.Sealed,
			Practice: &o.Practice, Theme: &o.Theme,
		},
		Requests: []requestState{}, Rows: []rowState{}, Cautions: []string{},
		Picks: now.Picks, Resume: now.MustResume, GoBack: now.CanGoBack, Warnings: now.Warnings,
	}
	if now.Unreadable != nil {
		state.Unreadable = english.Sentence(now.Unreadable)
	}
	for _, request := range now.Requests {
		state.Requests = append(state.Requests, requestStateOf(request))
	}
	if missing := now.Past.Missing; missing != nil {
		state.Backup = filepath.Base(missing.Backup)
	}
	if open := now.Past.Conflicts; len(open) > 0 && now.Phase != evening.Playing {
		state.Conflict, state.Conflicts = &conflictState{open[0].Problem, open[0].Choices}, len(open)
	}
	if now.Phase != evening.Picking {
		return state
	}
	for _, caution := range now.Cautions {
		state.Cautions = append(state.Cautions, caution.Sentence)
	}
	for _, row := range v.rows {
		state.Rows = append(state.Rows, rowStateOf(row, o))
	}
	return state
}

func rowStateOf(row evening.Row, options evening.Options) rowState {
	state := rowState{
		ID: row.ID, Name: row.Person, Pick: row.Film.String(), Sealed: row.Sealed, Last: row.Lost.String(), In: row.In,
		Joined: row.Joined, Absent: row.Absent, Plays: options.Plays(row.Person),
		Trouble: row.Trouble, Refused: row.Refused, Overruled: row.Overruled,
	}
	if row.Refused && !row.Picked() {
		state.Trouble = row.Barred.Sentence()
	}
	if doubt := row.Doubt; doubt != nil {
		if state.Question = doubt.Question(); doubt.BetweenPicks() {
			state.Respell = doubt.KnownFilm.String()
		}
	}
	return state
}

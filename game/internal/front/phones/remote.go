package phones

import (
	"cmp"
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// remoteState is what only the host's phone gets. It has no more of a sealed pick than the TV has.
type remoteState struct {
	Options  optionsState    `json:"options"`
	Rows     []rowState      `json:"rows"`
	Claims   []identity.Name `json:"claims"`
	Cautions []string        `json:"cautions"` // to be read before starting
	Picks    int             `json:"picks"`
	Resume   bool            `json:"resume,omitempty"` // a contest was cut short
}

type rowState struct {
	ID        evening.RowID `json:"id"`
	Name      identity.Name `json:"name"`
	Pick      string        `json:"pick,omitempty"`
	Joined    bool          `json:"joined,omitempty"`
	Trouble   string        `json:"trouble,omitempty"`
	Refused   bool          `json:"refused,omitempty"` // by a house rule, which the host can overrule
	Overruled bool          `json:"overruled,omitempty"`
	Question  string        `json:"question,omitempty"`
}

func (v *view) remoteState() *remoteState {
	now, o := v.snapshot, v.snapshot.Options
	state := &remoteState{
		Options: optionsState{
			Mode: o.Mode.String(), Duplicate: &o.Duplicate, Party: &o.Party, Everyone: &o.Everyone, Sealed: &o.Sealed, Practice: &o.Practice,
		},
		Rows: []rowState{}, Claims: append([]identity.Name{}, v.register.claimed...), Cautions: []string{},
		Picks: now.Picks, Resume: now.MustResume(),
	}
	if now.Phase != evening.Picking {
		return state
	}
	rows := v.rowsByName()
	state.Cautions = cautions(rows, now.Picks)
	for _, row := range rows {
		if row.Picked() || row.Joined || row.Awaited() || row.Refused {
			state.Rows = append(state.Rows, rowStateOf(row))
		}
	}
	return state
}

func rowStateOf(row evening.Row) rowState {
	state := rowState{
		ID: row.ID, Name: row.Person, Joined: row.Joined, Trouble: troubleOf(row),
		Refused: row.Refused || row.Wish != nil, Overruled: row.Overruled,
	}
	switch {
	case row.Sealed:
		state.Pick = "A sealed pick"
	case row.Picked():
		state.Pick = row.Film.String()
	}
	switch {
	case row.Wish != nil:
		state.Trouble = wording.RefusalInBrief(row.Wish.Refusal)
		if row.Wish.Refusal.Rule == house.WinnersSitOut {
			state.Pick = "Asks for " + cmp.Or(row.Wish.Film.Title, "a film")
		}
	case row.Refused && !row.Picked():
		state.Trouble = row.Refusals()[0].Sentence()
	}
	if row.Doubt != nil {
		state.Question = row.Doubt.Question()
	}
	return state
}

// cautions lists what the host might want to wait for.
func cautions(rows []evening.Row, picks int) []string {
	var awaited []identity.Name
	said := []string{}
	for _, row := range rows {
		switch {
		case row.Joined && row.Awaited():
			awaited = append(awaited, row.Person)
		case row.LeftOut():
			said = append(said, row.Refusals()[0].Sentence()+" That pick is left out.")
		case row.Doubt != nil && row.Picked():
			said = append(said, "Not answered: "+row.Doubt.Question())
		}
	}
	if len(awaited) > 0 {
		said = append(said, fmt.Sprintf("There is no pick yet from %s.", english.Listed(awaited)))
	}
	if picks == 1 {
		said = append(said, "There is only one pick, so it wins with no contest.")
	}
	return said
}

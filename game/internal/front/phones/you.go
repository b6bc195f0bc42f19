package phones

import (
	"slices"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// youState is the part of the state that differs from phone to phone.
type youState struct {
	Name    identity.Name `json:"name,omitempty"`
	News    string        `json:"news,omitempty"`
	Request *requestState `json:"request,omitempty"` // the latest, waiting or answered
	Stars   float64       `json:"stars,omitempty"`
	Throws  bool          `json:"throws,omitempty"`    // the laptop knows that this phone throws
	May     bool          `json:"may_throw,omitempty"` // in the draw that is open

	Film        *int       `json:"film,omitempty"`     // an index into the films
	Place       int        `json:"place,omitempty"`    // of that film, with the result
	SeatOut     bool       `json:"seat_out,omitempty"` // in nim, this person has no seat left
	CatchUp     string     `json:"catch_up,omitempty"`
	SitsOutNext string     `json:"sits_out_next,omitempty"`
	Next        *filmState `json:"next,omitempty"` // left for the next night

	Row      evening.RowID `json:"row,omitempty"`
	Pick     *filmState    `json:"pick,omitempty"`
	In       bool          `json:"in,omitempty"`      // the pick is in the lineup
	Hidden   bool          `json:"hidden,omitempty"`  // a sealed pick was typed for this person
	Change   *filmState    `json:"change,omitempty"`  // waits for the answer to the question
	Last     *filmState    `json:"last,omitempty"`    // on offer again
	Nearest  *filmState    `json:"nearest,omitempty"` // the catalog's, when it is unsure of the pick
	SitsOut  string        `json:"sits_out,omitempty"`
	Trouble  string        `json:"trouble,omitempty"` // why the pick is not in the lineup
	Question string        `json:"question,omitempty"`
	Plays    bool          `json:"plays,omitempty"`
}

func (v *view) youState(phone evening.Phone) youState {
	now := v.snapshot
	guest := now.Guest(phone)
	you := youState{Name: guest.Name, News: guest.News, Throws: guest.Throws}
	if guest.Request != nil {
		you.Request = new(requestStateOf(*guest.Request))
	}
	if guest.Name == "" {
		return you
	}
	if film, backs := v.backing[guest.Name.Key()]; backs {
		you.Film, you.Place = &film, slices.Index(now.Showing.Order, film)+1
		if showing := now.Showing; showing.Mode == contest.Nim && film < len(showing.Standings) {
			you.SeatOut = showing.Standings[film].Seated&(1<<slices.IndexFunc(showing.Films[film].Backers, guest.Name.Is)) == 0
		}
	}
	if last := now.Past.LastWeek; last != nil {
		you.Stars = last.StarsBy(guest.Name)
	}
	if bar := v.nextNight.CheckPerson(guest.Name); bar != nil && len(now.Past.Standing) > 0 && now.Phase != evening.Playing {
		you.SitsOutNext = bar.Sentence()
	}
	you.May = now.Showing.Drawing && now.Showing.Draw.MayThrow(guest.Name)
	you.CatchUp, you.Next = v.catchUps[guest.Name], v.filmIfAny(guest.Row.Next)
	if now.Phase == evening.Picking && !now.MustResume {
		v.addRow(&you, guest.Row)
	}
	return you
}

func (v *view) addRow(you *youState, row evening.Row) {
	you.Row, you.Plays = row.ID, v.snapshot.Options.Plays(row.Person)
	you.In, you.Hidden, you.Trouble, you.Change = row.In, row.Sealed, row.Trouble, v.filmIfAny(row.Change)
	if you.Pick = v.filmIfAny(row.Film); you.Pick != nil {
		you.Pick.setRuntime(row.Match.Details.Runtime)
	}
	if !row.Lost.Is(row.Film) {
		you.Last = v.filmIfAny(row.Lost)
	}
	if row.Match.Outcome == catalog.Doubtful {
		you.Nearest = v.filmIfAny(row.Match.Nearest)
	}
	if row.Barred != nil && row.Refused {
		you.SitsOut = row.Barred.Sentence()
	}
	if row.Doubt != nil {
		you.Question = row.Doubt.Question()
	}
}

func (v *view) filmIfAny(film identity.Film) *filmState {
	if film == (identity.Film{}) {
		return nil
	}
	return new(v.film(film))
}

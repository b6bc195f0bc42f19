package evening

import (
	"errors"
	"fmt"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/services/catalog"
)

// A RowID names a row for as long as it is listed.
type RowID int

// NewRow stands for the row that a command is to add.
const NewRow RowID = 0

// Out is the Entry of a row that is not in the lineup, or whose place in it is sealed.
const Out = -1

// A Row is one person, or one pick with no name.
type Row struct {
	ID RowID
	history.DraftRow
	Regular bool
	Joined  bool           // on a phone
	Lost    identity.Film  // the pick of last time, on offer
	Barred  *house.Refusal // why the person may not pick, overruled or not
	Watched *house.Refusal // why the film may not be put up, overruled or not
	Refused bool           // a refusal stands
	Problem string         // why the pick cannot be merged with the others
	In      bool           // the pick is in the lineup
	Entry   int            // an index into the lineup, or Out
	Sealed  bool           // there is a pick, and all about it is left out
	Wish    *Wish          // what a guest last asked for in vain
	Doubt   *house.Doubt   // a near match that nobody has answered for

	Looking bool          // the film is being looked up
	Match   catalog.Match // with the film's runtime and the like

	picks       int               // how often it has been given a film, or taken one into a contest
	doubted     house.Pick        // the pick that Doubt was worked out for
	beforeTaken *history.DraftRow // what the latest list replaced
}

// A Wish is a guest's pick that a house rule refused. It is kept so that the host can overrule.
type Wish struct {
	Film    identity.Film
	Refusal *house.Refusal
}

// Picked reports whether the row has a film.
func (r Row) Picked() bool { return r.Sealed || r.Film != identity.Film{} }

// Blank reports whether the row has neither name nor film.
func (r Row) Blank() bool { return r.Person == "" && !r.Picked() }

// Awaited reports whether the row is someone who could pick and has not.
func (r Row) Awaited() bool { return r.Person != "" && !r.Picked() && !r.Absent && !r.Refused }

// LeftOut reports whether a house rule keeps the row's pick out of the lineup.
func (r Row) LeftOut() bool { return r.Picked() && !r.Absent && r.Refused }

// Refusals returns the row's refusals, the person's first.
func (r Row) Refusals() house.Refusals {
	return slices.DeleteFunc(house.Refusals{r.Barred, r.Watched}, func(each *house.Refusal) bool { return each == nil })
}

// A roster is the rows of one night. It is pure, and asks package night for every rule. After a change, review
// works out what follows.
type roster struct {
	rows     []*Row
	lastID   RowID
	lineup   house.Lineup
	past     club.Overview
	force    bool
	practice bool
	joined   map[string]bool // by the name's key
	answered []house.Doubt   // even those that the history could not keep
}

// rules returns the rules in force: none in practice.
func (r *roster) rules() house.Rules {
	if r.practice {
		return house.Rules{}
	}
	return r.past.Rules
}

func (r *roster) setPractice(practice bool) {
	if practice != r.practice {
		r.practice, r.answered = practice, nil
		r.doubtAgain()
	}
}

// forced reports whether the lineup needs a rule overruled.
func (r *roster) forced() bool {
	return r.force || slices.ContainsFunc(r.rows, func(row *Row) bool { return row.In && len(row.Refusals()) > 0 })
}

func (r *roster) review() {
	r.rows = slices.DeleteFunc(r.rows, (*Row).Blank)
	regulars := map[string]club.Person{}
	for _, person := range r.past.Regulars() {
		regulars[person.Name.Key()] = person
	}
	rules := r.rules()
	var in []*Row
	for _, row := range r.rows {
		person, regular := regulars[row.Person.Key()]
		row.Regular, row.Joined, row.Lost = regular, r.joined[row.Person.Key()], person.Lost
		if row.Offer != (identity.Film{}) && r.past.Rules.CheckFilm(row.Offer) == nil {
			row.Lost = row.Offer
		}
		row.Barred, row.Watched = rules.CheckPerson(row.Person), rules.CheckFilm(row.Film)
		row.Refused = len(row.Refusals()) > 0 && !row.Overruled && !r.force
		row.Problem, row.In, row.Entry = "", false, Out
		switch {
		case !row.Picked() || row.Absent || row.Refused:
		case len(in) == house.MaxPicks:
			row.Problem = fmt.Sprintf("A contest takes %d picks at most. Remove one.", house.MaxPicks)
		default:
			in = append(in, row)
		}
	}
	r.merge(in)
	r.reviewDoubts()
}

// merge makes the lineup of as many rows as it can, and tells the others what is wrong.
func (r *roster) merge(in []*Row) {
	for r.lineup = nil; len(in) > 0; in = slices.DeleteFunc(in, func(row *Row) bool { return row.Problem != "" }) {
		lineup, err := house.Merge(picksOf(in))
		if err == nil {
			r.lineup = lineup
			break
		}
		blamed := []int{len(in) - 1}
		if bad, ok := errors.AsType[*invalid.Error](err); ok && len(bad.Picks) > 0 {
			blamed = bad.Picks
		}
		for _, i := range blamed {
			in[i].Problem = err.Error()
		}
	}
	for _, row := range in {
		row.In = true
		row.Entry = slices.IndexFunc(r.lineup, func(entry house.Entry) bool { return row.Person.In(entry.Backers) })
		if row.Entry == Out {
			row.Entry = slices.IndexFunc(r.lineup, func(entry house.Entry) bool { return entry.Is(row.Film) })
		}
	}
}

func picksOf(rows []*Row) []house.Pick {
	picks := make([]house.Pick, len(rows))
	for i, row := range rows {
		picks[i] = row.Pick
	}
	return picks
}

func (r *roster) find(is func(*Row) bool) *Row {
	if i := slices.IndexFunc(r.rows, is); i >= 0 {
		return r.rows[i]
	}
	return nil
}

func (r *roster) rowOf(name identity.Name) *Row {
	return r.find(func(row *Row) bool { return row.Person.Is(name) })
}

func (r *roster) add(saved history.DraftRow) *Row {
	r.lastID++
	row := &Row{ID: r.lastID, DraftRow: saved}
	r.rows = append(r.rows, row)
	return row
}

func (r *roster) drop(row *Row) {
	r.rows = slices.DeleteFunc(r.rows, func(other *Row) bool { return other == row })
}

// listed is the row of someone who has done nothing yet.
func listed(name identity.Name) history.DraftRow {
	return history.DraftRow{Pick: house.Pick{Person: name}}
}

// setName names a row, and returns the row that the person then has: someone who is already listed keeps their
// own, which takes over any film.
func (r *roster) setName(row *Row, name identity.Name) (*Row, error) {
	name = r.rules().Person(name)
	own, before := r.rowOf(name), row.Person
	switch {
	case own == nil || own == row:
		row.Overruled = row.Overruled && row.Person.Is(name)
		row.Person, own = name, row
	case own.Picked() && row.Picked():
		return row, refuse(Ruled, "%s already has a pick. If this is someone else, add an initial.", own.Person)
	default:
		if row.Picked() {
			r.setFilm(own, row.Film)
		}
		r.drop(row)
	}
	if !before.Is(name) {
		delete(r.joined, before.Key())
	}
	return own, nil
}

// setFilm gives a row a film, or none. Whoever picks is not absent, and a watched film needs its own overrule.
func (r *roster) setFilm(row *Row, film identity.Film) {
	rules := r.rules()
	film = rules.Settled(house.Pick{Film: film}).Film
	asTyped := r.find(func(other *Row) bool { return other.AsTyped && other.Film == film }) != nil
	row.Film, row.AsTyped, row.Wish, row.beforeTaken = film, asTyped, nil, nil
	row.picks++
	if row.Picked() {
		row.Absent, row.Offer = false, identity.Film{}
	}
	row.Overruled = row.Overruled && rules.CheckPerson(row.Person) != nil && rules.CheckFilm(row.Film) == nil
}

// identify replaces a film, in every row that has it, by the same film better known.
func (r *roster) identify(typed, as identity.Film) {
	for _, row := range r.rows {
		if row.Film == typed && !row.AsTyped {
			row.Film = as
			row.Overruled = row.Overruled && (row.Watched != nil || r.rules().CheckFilm(as) == nil)
		}
	}
}

// remove takes a row off the list. A regular stays on it, absent and with no pick.
func (r *roster) remove(row *Row) {
	if r.rowOf(row.Person) == row {
		delete(r.joined, row.Person.Key())
		if row.Regular {
			*row = Row{ID: row.ID, DraftRow: listed(row.Person)}
			row.Absent = true
			return
		}
	}
	r.drop(row)
}

// take adds a list of picks. Someone who is listed gets the list's pick in place of their own.
func (r *roster) take(picks []house.Pick) {
	for _, row := range r.rows {
		row.beforeTaken = nil
	}
	for _, pick := range picks {
		name := r.rules().Person(pick.Person)
		var before history.DraftRow
		row := r.rowOf(name)
		if row == nil || row.beforeTaken != nil {
			row = r.add(listed(name))
		} else {
			before = row.DraftRow
		}
		r.setFilm(row, pick.Film)
		row.beforeTaken = &before
	}
}

// untake puts back what the latest list replaced, but not in a row that has been given another film since.
func (r *roster) untake() {
	for _, row := range r.rows {
		if row.beforeTaken != nil {
			row.DraftRow, row.beforeTaken = *row.beforeTaken, nil
		}
	}
}

package evening

import (
	"cmp"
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

// noFilm is the film of a row that has none.
var noFilm identity.Film

// A Row is one person, or one pick with no name. The embedded fields are stored, and the others follow from them.
type Row struct {
	ID RowID
	history.DraftRow
	Regular bool
	Joined  bool          // on a phone
	Lost    identity.Film // the pick of last time, on offer again

	Barred    *house.Refusal // why the person may not pick, waived or not
	Broken    house.Refusals // the rules that the film breaks, waived or not
	Refused   bool           // one of those has not been waived
	Overruled bool           // the host has waived a rule for the row
	Problem   string         // why the pick cannot be merged with the others
	Trouble   string         // a sentence on why the pick is not in the lineup, if it is not
	In        bool           // the pick is in the lineup
	Entry     int            // an index into the lineup, or Out
	Sealed    bool           // there is a pick, and all about it is left out
	Doubt     *Doubt         // the first question that the viewer may answer

	Looking bool          // the film is being looked up
	Match   catalog.Match // with the film's runtime and the like

	phone       Phone
	doubts      []Doubt
	trial       *trial
	news        string            // for the row's phone: why a change that was waiting has been dropped
	beforeTaken *history.DraftRow // what the latest list replaced
}

// Picked reports whether the row has a film.
func (r Row) Picked() bool { return r.Sealed || r.Film != noFilm }

// Blank reports whether the row has neither name nor film.
func (r Row) Blank() bool { return r.Person == "" && !r.Picked() }

// Awaited reports whether the row is someone who could pick and has not.
func (r Row) Awaited() bool { return r.Person != "" && !r.Picked() && !r.Absent && !r.Refused }

// LeftOut reports whether a house rule keeps the row's pick out of the lineup.
func (r Row) LeftOut() bool { return r.Picked() && !r.Absent && r.Refused }

// Refusals returns the row's refusals, waived or not, the person's first.
func (r Row) Refusals() house.Refusals {
	if r.Barred == nil {
		return r.Broken
	}
	return append(house.Refusals{r.Barred}, r.Broken...)
}

// idle reports whether the row holds nothing but a name.
func (r *Row) idle() bool { return r.Equal(listed(r.Person)) }

// listed is the row of someone who has done nothing yet.
func listed(name identity.Name) history.DraftRow {
	return history.DraftRow{Pick: house.Pick{Person: name}}
}

// A roster is the rows of one night. It does no I/O, and asks package house for every rule. After any change, review
// works out what follows.
type roster struct {
	rows        []*Row
	lastID      RowID
	lastOrder   int
	lastRequest history.RequestID
	past        club.Overview
	lookups     lookups
	force       bool
	practice    bool
	sealed      bool // no row's fate may depend on another row's film, so the picks are neither compared nor merged

	lineup   house.Lineup
	picks    int           // how many rows are In
	answered []house.Doubt // the host's answers tonight, even in practice, which the history does not keep
	memo     memo
}

// rules returns the rules in force: none in practice.
func (r *roster) rules() house.Rules {
	if r.practice {
		return house.Rules{}
	}
	return r.past.Rules
}

func (r *roster) setPractice(practice bool) {
	if r.practice && !practice {
		r.answered = nil // What was said in practice does not count.
	}
	if practice != r.practice {
		r.practice, r.memo = practice, memo{}
	}
}

// review judges every row. Ending a trial changes a row, and so may change the others, which is why it repeats.
func (r *roster) review() {
	for changed := true; changed; {
		r.rows = slices.DeleteFunc(r.rows, (*Row).Blank)
		r.merge(r.judge())
		r.reviewDoubts()
		changed = r.reviewTrials()
	}
}

// judge applies the house rules to each row, and returns the rows that may go into the lineup.
func (r *roster) judge() (allowed []*Row) {
	regulars := r.regulars()
	for _, row := range r.rows {
		person, regular := regulars[row.Person.Key()]
		row.Regular, row.Lost = regular, person.Lost
		if row.Offer != noFilm && !r.sealed && r.past.Rules.CheckFilm(row.Offer) == nil {
			row.Lost = row.Offer
		}
		found := r.lookupOf(row)
		row.Looking, row.Match = found.pending, found.match
		row.Barred, row.Broken = r.rules().CheckPerson(row.Person), r.broken(row.Film, minutesOf(found.match))
		row.Refused = len(r.unwaived(row)) > 0
		row.Overruled = !row.Refused && len(row.Refusals()) > 0
		row.Problem, row.In, row.Entry = "", false, Out
		switch {
		case !row.Picked() || row.Absent || row.Refused:
		case row.Film.Title != "":
			allowed = append(allowed, row)
		case !row.Looking:
			row.Problem = needsTitle
		}
	}
	if len(allowed) > house.MaxPicks {
		byAge := slices.SortedStableFunc(slices.Values(allowed), func(a, b *Row) int { return cmp.Compare(a.Order, b.Order) })
		for _, row := range byAge[house.MaxPicks:] {
			row.Problem = fmt.Sprintf("A contest takes %d picks at most. Remove one.", house.MaxPicks)
		}
	}
	return slices.DeleteFunc(allowed, hasProblem)
}

const needsTitle = "That link does not say which film it is. Type the title."

func hasProblem(row *Row) bool { return row.Problem != "" }

// broken returns the house rules that a film of so many minutes breaks.
func (r *roster) broken(film identity.Film, minutes int) house.Refusals {
	if film == noFilm {
		return nil
	}
	refusals := house.Refusals{r.rules().CheckFilm(film), r.rules().CheckRuntime(film, minutes)}
	return slices.DeleteFunc(refusals, func(each *house.Refusal) bool { return each == nil })
}

// merge makes the lineup of as many rows as it can, and tells the others what is wrong.
func (r *roster) merge(in []*Row) {
	for r.lineup = nil; len(in) > 0 && !r.sealed; in = slices.DeleteFunc(in, hasProblem) {
		lineup, err := house.Merge(picksOf(in))
		if err == nil {
			r.lineup = r.rules().Weigh(lineup)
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
	entries := map[identity.Name]int{}
	for i, entry := range r.lineup {
		for _, backer := range entry.Backers {
			entries[backer] = i
		}
	}
	r.picks = len(in)
	for _, row := range in {
		var named bool
		row.In = true
		if row.Entry, named = entries[row.Person]; !named {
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

func (r *roster) row(id RowID) *Row { return r.find(func(row *Row) bool { return row.ID == id }) }

func (r *roster) rowOf(name identity.Name) *Row {
	key := name.Key()
	return r.find(func(row *Row) bool { return key != "" && row.Person.Key() == key })
}

func (r *roster) heldBy(phone Phone) *Row {
	return r.find(func(row *Row) bool { return phone != "" && row.phone == phone })
}

func (r *roster) add(saved history.DraftRow) *Row {
	r.lastID++
	r.lastOrder = max(r.lastOrder, saved.Order)
	row := &Row{ID: r.lastID, DraftRow: saved}
	r.rows = append(r.rows, row)
	return row
}

func (r *roster) drop(row *Row) {
	r.reset(row, history.DraftRow{})
	r.rows = slices.DeleteFunc(r.rows, func(other *Row) bool { return other == row })
}

// reset replaces all that is stored of a row.
func (r *roster) reset(row *Row, to history.DraftRow) {
	row.endTrial(nil)
	row.DraftRow, row.beforeTaken, row.news = to, nil, ""
}

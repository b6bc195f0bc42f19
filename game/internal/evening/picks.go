package evening

import (
	"cmp"
	"context"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// mostRows keeps phones from growing the list without end. It is well above the picks that a contest takes.
const mostRows = 4 * house.MaxPicks

// mayEdit refuses a change of the picks once they are in a contest. The host may prepare a second film's.
func (e *Evening) mayEdit(who Asker) error {
	switch phase := e.phase(); {
	case !e.loaded:
		return refuse(WrongNow, "The game is still starting. Try again in a moment.")
	case e.starting || phase == Playing:
		return refuse(WrongNow, "It is too late: the contest has started.")
	case phase == Result && !who.Host:
		return refuse(WrongNow, "It is too late: tonight's film has been chosen. The host can open the picks for a second film.")
	}
	return nil
}

// hostEdits runs a command of the host's on a row, which NewRow adds.
func (e *Evening) hostEdits(who Asker, id RowID, edit func(*Row) error) error {
	return e.change(func() error {
		if err := who.mustHost("change someone else's row"); err != nil {
			return err
		}
		if err := e.mayEdit(who); err != nil {
			return err
		}
		if id == NewRow {
			return edit(e.roster.add(history.DraftRow{}))
		}
		row := e.roster.find(func(row *Row) bool { return row.ID == id })
		if row == nil {
			return refuse(WrongNow, "That row has just been removed.")
		}
		return edit(row)
	})
}

// SetName names a row, and returns the row that the person then has: someone who is already listed keeps their own.
func (e *Evening) SetName(who Asker, id RowID, name identity.Name) (RowID, error) {
	err := e.hostEdits(who, id, func(row *Row) error {
		own, err := e.roster.setName(row, name)
		id = own.ID
		return err
	})
	return id, err
}

// SetFilm gives a row a film, or none, and returns the row's id. A film that a rule refuses stays in the row, out
// of the lineup.
func (e *Evening) SetFilm(who Asker, id RowID, film identity.Film) (RowID, error) {
	err := e.hostEdits(who, id, func(row *Row) error {
		e.roster.setFilm(row, film)
		id = row.ID
		return nil
	})
	return id, err
}

// KeepAsTyped gives a row a film that is to have no match.
func (e *Evening) KeepAsTyped(who Asker, id RowID, film identity.Film) error {
	return e.hostEdits(who, id, func(row *Row) error {
		e.roster.setFilm(row, film)
		row.AsTyped = true
		return nil
	})
}

// SetAbsent takes a row out of tonight's lineup, or puts it back. It keeps its film.
func (e *Evening) SetAbsent(who Asker, id RowID, absent bool) error {
	return e.hostEdits(who, id, func(row *Row) error {
		row.Absent = absent
		return nil
	})
}

// Overrule overrules a row's refusals, which grants its Wish; or it lets them stand again.
func (e *Evening) Overrule(who Asker, id RowID, overruled bool) error {
	if err := who.mustHost("overrule a house rule"); err != nil {
		return err
	}
	return e.hostEdits(who, id, func(row *Row) error {
		if overruled && row.Wish != nil {
			e.roster.setFilm(row, row.Wish.Film)
		}
		row.Overruled = overruled
		return nil
	})
}

// Remove takes a row off the list, and its phone out of the room. A regular stays listed, absent and with no pick.
func (e *Evening) Remove(who Asker, id RowID) error {
	return e.hostEdits(who, id, func(row *Row) error {
		e.roster.remove(row)
		return nil
	})
}

// Take adds a list of picks. Someone who is listed gets the list's pick in place of their own.
func (e *Evening) Take(who Asker, picks []house.Pick) error {
	return e.hostEdits(who, NewRow, func(*Row) error {
		e.roster.take(picks)
		return nil
	})
}

// Untake undoes the latest Take, except in the rows that have been given another film since.
func (e *Evening) Untake(who Asker) error {
	return e.hostEdits(who, NewRow, func(*Row) error {
		e.roster.untake()
		return nil
	})
}

// Join notes that a person is here on a phone, at any time of the evening, and returns their name as the list has it.
func (e *Evening) Join(name identity.Name) (identity.Name, error) {
	err := e.change(func() error {
		row, err := e.rowFor(name)
		if err != nil {
			return err
		}
		name = row.Person
		row.Absent = row.Absent && row.Picked() // A pick that the host has set aside stays aside.
		e.roster.joined[name.Key()] = true
		return nil
	})
	return name, err
}

// Leave notes that a person's phone has gone. Their pick stays; a newcomer who has none is no longer listed.
func (e *Evening) Leave(name identity.Name) {
	e.update(func() {
		delete(e.roster.joined, name.Key())
		if row := e.roster.rowOf(name); row != nil && !row.Regular && !row.Picked() {
			e.roster.drop(row)
		}
	})
}

// rowFor returns a person's row, and adds one for a newcomer.
func (e *Evening) rowFor(name identity.Name) (*Row, error) {
	name = e.roster.rules().Person(name)
	switch row := e.roster.rowOf(name); {
	case name == "":
		return nil, refuse(BadInput, "Give your name first.")
	case row != nil:
		return row, nil
	case len(e.roster.rows) >= mostRows:
		return nil, refuse(Ruled, "The list is full. Ask the host to remove someone.")
	}
	return e.roster.add(listed(name)), nil
}

// Pick sets the asker's own pick; the zero film withdraws it. The room sees it at once, but Pick waits until it has
// been looked up and saved. After a refusal the earlier pick stands, and what a house rule refused is the row's Wish.
func (e *Evening) Pick(ctx context.Context, who Asker, film identity.Film) error {
	var try attempt
	var refusal error
	err := e.change(func() error {
		if err := e.mayEdit(Guest(who.Name)); err != nil {
			return err
		}
		row, err := e.rowFor(who.Name)
		if err != nil {
			return err
		}
		try = attempt{row: row, earlier: row.DraftRow}
		if film != row.Film { // A double tap must not cost an overrule.
			e.roster.setFilm(row, film)
		}
		row.Absent, try.picks = false, row.picks
		e.roster.review()
		refusal = e.takeBack(try)
		return nil
	})
	if err := cmp.Or(err, refusal); err != nil {
		return err
	}
	e.waitFor(ctx, func(now *Snapshot) bool {
		own, _ := now.Own(who.Name)
		return !own.Looking
	})
	e.update(func() { refusal = e.takeBack(try) }) // Its ids may show that it has been watched.
	if refusal == nil {
		_ = e.Save() // If that fails the pick still counts, and the room is warned.
	}
	return refusal
}

// An attempt is a guest's pick that may yet be refused.
type attempt struct {
	row     *Row
	earlier history.DraftRow
	picks   int // the row's count, which moves on with another pick and with a contest
}

// takeBack restores a guest's row if its new pick cannot stand, and says why.
func (e *Evening) takeBack(try attempt) error {
	var sentence string
	switch row := try.row; {
	case row.picks != try.picks:
		return nil
	case row.LeftOut():
		row.Wish = &Wish{Film: row.Film, Refusal: row.Refusals()[0]}
		sentence = wording.Refusal(row.Wish.Refusal)
	case row.Problem != "":
		sentence = e.problemOf(row)
	default:
		return nil
	}
	try.earlier.Person = try.row.Person
	try.row.DraftRow = try.earlier
	return refuse(Ruled, "%s", sentence)
}

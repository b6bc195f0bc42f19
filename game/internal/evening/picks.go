package evening

import (
	"context"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// mostRows keeps phones from growing the list without end. It is well above the picks that a contest takes.
const mostRows = 4 * house.MaxPicks

func pickOf(film identity.Film) house.Pick { return house.Pick{Film: film} }

// mayPrepare refuses a command unless the evening is between contests.
func (e *Evening) mayPrepare() error {
	switch {
	case !e.loaded:
		return refuse(WrongNow, "The game is still starting. Try again in a moment.")
	case e.starting || e.phase() == Playing:
		return refuse(WrongNow, "It is too late: the contest has started.")
	}
	return nil
}

// mayEdit refuses a change of the picks once they are in a contest, even one that was cut short. After the result,
// and once a seal has opened, only the host may change them.
func (e *Evening) mayEdit(host bool) error {
	switch err := e.mayPrepare(); {
	case err != nil:
		return err
	case e.mustResume():
		return explained(&club.UnshownError{Contest: *e.roster.past.Unshown, Tonight: e.roster.past.Night})
	case host:
	case e.phase() == Result:
		return refuse(WrongNow, "It is too late: tonight's film has been chosen. The host can open the picks for a second film.")
	case e.room.sealOpen:
		return refuse(WrongNow, "It is too late: the picks have closed.")
	}
	return nil
}

// hostEdits runs a command of the host's on a row, which NewRow adds.
func (e *Evening) hostEdits(who Asker, id RowID, edit func(*Row) error) error {
	if err := who.mustHost("change someone else's row"); err != nil {
		return err
	}
	return e.change(func() error {
		if err := e.mayEdit(true); err != nil {
			return err
		}
		row := e.roster.row(id)
		switch {
		case id != NewRow && row == nil:
			return refuse(WrongNow, "That row has just been removed.")
		case id == NewRow && len(e.roster.rows) >= mostRows:
			return errListFull
		case id == NewRow:
			row = e.roster.add(history.DraftRow{})
		}
		return edit(row)
	})
}

var errListFull = refuse(Ruled, "The list is full. The host can remove someone.")

// Pick sets the asker's own pick; the zero film withdraws it. The room sees it at once, but Pick waits until it has
// been looked up and saved. A film that is refused or in doubt does not replace the pick that stood. If ask is set,
// one that a house rule refuses also becomes a request to the host.
func (e *Evening) Pick(ctx context.Context, who Asker, film identity.Film, ask bool) error {
	t := &trial{own: true, asks: ask, waits: true}
	err := e.asGuest(who, func(row *Row) error {
		if err := e.mayEdit(false); err != nil {
			return err
		}
		e.roster.try(row, film, t)
		return nil
	})
	if err != nil {
		return err
	}
	select {
	case <-t.over:
	case <-ctx.Done():
		return ctx.Err()
	}
	e.waitFor(ctx, func(now *Snapshot) bool { return !now.Guest(who.Phone).Row.Looking })
	_ = e.Save() // If that fails the pick still counts, and the room is warned.
	return t.err
}

// SetFilm gives a row a film, or none, and returns the row's id. A film that a rule refuses becomes the row's Request
// if the row has a pick in the lineup. Otherwise it stays in the row, out of the lineup.
func (e *Evening) SetFilm(who Asker, id RowID, film identity.Film) (RowID, error) {
	err := e.hostEdits(who, id, func(row *Row) error {
		e.roster.try(row, film, &trial{asks: true})
		id = row.ID
		return nil
	})
	return id, err
}

// KeepAsTyped gives a row a film that is to have no match.
func (e *Evening) KeepAsTyped(who Asker, id RowID, film identity.Film) error {
	return e.hostEdits(who, id, func(row *Row) error {
		e.roster.try(row, film, &trial{asks: true})
		row.AsTyped = true
		return nil
	})
}

// SetName names a row, and returns the row that the person then has: someone who is already listed keeps their own.
// The row's pick and its phone go with it. It waits if the phone has rated a film.
func (e *Evening) SetName(who Asker, id RowID, name identity.Name) (RowID, error) {
	defer e.moveRatings()
	err := e.hostEdits(who, id, func(row *Row) error {
		own, err := e.rename(row, e.roster.past.Rules.Person(name))
		id = own.ID
		return err
	})
	return id, err
}

// rename is SetName under the lock.
func (e *Evening) rename(row *Row, name identity.Name) (*Row, error) {
	r := &e.roster
	own := r.rowOf(name)
	switch {
	case name == "" && row.phone != "":
		return row, refuse(BadInput, "%s is on a phone, and needs a name. Remove the row to send them away.", row.Person)
	case own == nil || own == row:
		own = row
	case own.Picked() && row.Picked():
		return row, refuse(Ruled, "%s already has a pick. If this is someone else, add an initial.", own.Person)
	case own.phone != "" && row.phone != "":
		return row, refuse(Ruled, "%s is here on another phone. Remove one of the two first.", own.Person)
	}
	e.options.renameHuman(row.Person, name)
	if g := e.room.guest(row.phone); g != nil && g.ActedAs != "" {
		g.ActedAs, g.First = name, name // The host vouches for the new name.
	}
	if own == row {
		if !row.Person.Is(name) {
			row.Waivers = filmWaivers(row.Waivers)
		}
		row.Person = name
		return row, nil
	}
	r.carry(row, own, everything)
	if row.phone != "" {
		own.phone = row.phone
		own.vouch()
	}
	r.drop(row)
	return own, nil
}

// everything is all of a row's films.
var everything = history.Own{Film: true, Change: true, Request: true, Next: true}

// carry copies some of a row's films to another row, with their doubts and waivers.
func (r *roster) carry(from, to *Row, parts history.Own) {
	from.endTrial(nil)
	if parts.Film && from.Picked() {
		to.endTrial(nil)
		to.displace()
		displaced := to.Displaced
		to.DraftRow = to.withPickOf(from.DraftRow)
		to.Change, to.Own.Change, to.Offer, to.Displaced = noFilm, false, noFilm, displaced
	}
	if parts.Change && from.Change != noFilm {
		to.Change, to.Own.Change = from.Change, from.Own.Change
	}
	if parts.Request && from.Request.Kind == history.ToPick && !slices.Contains(from.Request.Rules, house.WinnersSitOut) {
		r.ask(to, from.Request, from.Own.Request)
		to.Request.Status = from.Request.Status
	}
	if parts.Next && from.Next != noFilm {
		to.Next, to.Own.Next = from.Next, from.Own.Next
	}
	to.Doubts = slices.Concat(to.Doubts, from.Doubts) // The review drops those about other films.
	if parts.Film {
		to.Waivers = slices.Concat(to.Waivers, slices.DeleteFunc(filmWaivers(from.Waivers), from.waivesDisplaced))
	}
}

// SetAbsent takes a row out of tonight's lineup, or puts it back. It keeps its film.
func (e *Evening) SetAbsent(who Asker, id RowID, absent bool) error {
	return e.hostEdits(who, id, func(row *Row) error {
		row.endTrial(nil)
		row.Absent = absent
		return nil
	})
}

// Remove takes a row off the list, and its phone out of the room. A regular stays listed, absent and with no pick.
// It waits if the phone has rated a film.
func (e *Evening) Remove(who Asker, id RowID) error {
	defer e.moveRatings()
	return e.hostEdits(who, id, func(row *Row) error {
		e.dismiss(row, "The host has removed "+string(row.Person)+". You can join again.")
		if row.Regular && e.roster.rowOf(row.Person) == row {
			e.roster.reset(row, listed(row.Person))
			row.Absent = true
		} else {
			e.roster.drop(row)
		}
		return nil
	})
}

// Take adds a list of picks. Someone who is listed gets the list's pick in place of their own, as with SetFilm.
func (e *Evening) Take(who Asker, picks []house.Pick) error {
	return e.hostEdits(who, NewRow, func(*Row) error {
		e.roster.take(picks)
		return nil
	})
}

func (r *roster) take(picks []house.Pick) {
	for _, row := range r.rows {
		row.beforeTaken = nil
	}
	for _, pick := range picks {
		name := r.past.Rules.Person(pick.Person)
		var before history.DraftRow
		row := r.rowOf(name)
		if row == nil || row.beforeTaken != nil { // A list that names someone twice loses neither pick.
			row = r.add(listed(name))
		} else {
			before = row.DraftRow
		}
		r.try(row, pick.Film, &trial{asks: true})
		row.beforeTaken = &before
	}
}

// Untake undoes the latest Take, except in the rows that have been given another film since.
func (e *Evening) Untake(who Asker) error {
	return e.hostEdits(who, NewRow, func(*Row) error {
		for _, row := range e.roster.rows {
			if before := row.beforeTaken; before != nil {
				if before.Person != "" || row.phone != "" {
					before.Person = row.Person
				}
				e.roster.reset(row, *before)
			}
		}
		return nil
	})
}

package evening

import (
	"cmp"
	"fmt"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/identity"
)

// MaxPhones is how many phones may have a name at once.
const MaxPhones = 128

// mostGuests bounds the phones that are remembered after they have left.
const mostGuests = 8 * MaxPhones

// A room is the phones of the night. One phone is one person: a row is held by at most one phone, and a phone holds
// at most one row. Its pick, rating, seat and throw hang on that row, and follow when its name is corrected.
type room struct {
	code     string // under which the phones joined
	open     bool
	sealOpen bool // sealed picks have closed, and the questions about them are being settled
	guests   []*guest
}

// A guest is one phone. Its Person is filled in only for the draft: the row that it holds has the name.
type guest struct {
	history.DraftGuest
	news string // why it lost its name
}

func (r *room) find(is func(*guest) bool) *guest {
	if i := slices.IndexFunc(r.guests, is); i >= 0 {
		return r.guests[i]
	}
	return nil
}

func (r *room) guest(phone Phone) *guest {
	return r.find(func(g *guest) bool { return g.Phone == phone })
}

// admit returns an asker's guest, and adds one for a new phone.
func (e *Evening) admit(who Asker) (*guest, error) {
	g := e.room.guest(who.Phone)
	if g == nil {
		e.room.guests = slices.DeleteFunc(e.room.guests, func(g *guest) bool {
			return g.ActedAs == "" && g.Claim.ID == 0 && g.news == "" && e.roster.heldBy(g.Phone) == nil
		})
		if len(e.room.guests) >= mostGuests {
			return nil, refuse(Ruled, "Too many phones have joined tonight. The host can type your pick.")
		}
		g = &guest{DraftGuest: history.DraftGuest{Phone: who.Phone}}
		e.room.guests = append(e.room.guests, g)
	}
	g.Address = cmp.Or(who.Address, g.Address)
	return g, nil
}

// OpenRoom says that phones can reach the evening under a code. Those that joined under another are forgotten.
func (e *Evening) OpenRoom(code string) {
	e.update(func() {
		if code != e.room.code {
			e.forgetPhones()
		}
		e.room.code, e.room.open = code, true
	})
}

// CloseRoom says that no phone can reach the evening. They keep their names for when it opens again.
func (e *Evening) CloseRoom() { e.update(func() { e.room.open = false }) }

func (e *Evening) forgetPhones() {
	e.room.guests = nil
	for _, row := range e.roster.rows {
		e.dismiss(row, "")
	}
}

// asGuest runs a command on the asker's own row. From then on the phone has acted, and is tied to that person.
func (e *Evening) asGuest(who Asker, command func(*Row) error) error {
	return e.change(func() error {
		row, err := e.own(who)
		if err == nil {
			err = command(row)
		}
		if err == nil {
			e.noteActed(row)
		}
		return err
	})
}

func (e *Evening) own(who Asker) (*Row, error) {
	if row := e.roster.heldBy(who.Phone); row != nil {
		return row, nil
	}
	return nil, refuse(NotYours, "Join with your name first.")
}

func (e *Evening) noteActed(row *Row) {
	g := e.room.guest(row.phone)
	g.ActedAs, g.First = row.Person, cmp.Or(g.First, row.Person)
}

// Join gives a phone a name, at any time of the evening, or corrects the one it has. A phone that has acted can become
// another known person only with the host's yes: Join then refuses, and leaves a request. It waits.
func (e *Evening) Join(who Asker, name identity.Name) error {
	defer e.moveRatings()
	return e.change(func() error {
		g, name, err := e.mayTake(who, name)
		if err != nil {
			return err
		}
		switch row := e.roster.rowOf(name); {
		case row != nil && row.phone == g.Phone:
			if !row.Regular {
				row.Person = name // Only its capitals can differ.
			}
			return nil
		case row != nil && row.phone != "":
			return refuse(Ruled, "Another phone has joined as %s. Choose another name or, if that is you, ask the host for it.", row.Person)
		case e.needsYes(g, name) && !who.Host:
			return cmp.Or(e.claim(g, name), refuse(Ruled, "This phone has already taken part as %s. The host has been asked "+
				"whether it is %s.", g.ActedAs, name))
		}
		return e.seat(g, name, false)
	})
}

// mayTake returns an asker's guest, and a name as the club knows it, unless the phone must keep the name that it has.
func (e *Evening) mayTake(who Asker, name identity.Name) (*guest, identity.Name, error) {
	if name = e.roster.past.Rules.Person(name); name == "" {
		return nil, "", refuse(BadInput, "Give a name to join with.")
	}
	if row := e.roster.heldBy(who.Phone); row != nil && !row.Person.Is(name) && e.namesFixed() {
		return nil, "", errNamesFixed
	}
	g, err := e.admit(who)
	return g, name, err
}

// namesFixed reports whether the picks are in a contest, or on their way into one.
func (e *Evening) namesFixed() bool {
	return e.starting || e.phase() == Playing || e.mustResume() || e.room.sealOpen
}

var errNamesFixed = refuse(WrongNow, "Names stay as they are until the contest is over.")

// needsYes reports whether a name would make a phone that has acted into another known person.
func (e *Evening) needsYes(g *guest, name identity.Name) bool {
	known := e.roster.rowOf(name) != nil ||
		slices.ContainsFunc(e.roster.past.People, func(p club.Person) bool { return p.Name.Is(name) })
	return known && g.ActedAs != "" && !g.ActedAs.Is(name) && !g.First.Is(name)
}

// seat gives a phone the row of a name that no other phone holds. Whatever the phone put into its old row moves with
// it. If the host vouches for the phone, it also owns what was in the new row already.
func (e *Evening) seat(g *guest, name identity.Name, vouched bool) error {
	r := &e.roster
	from, to := r.heldBy(g.Phone), r.rowOf(name)
	switch {
	case from == nil && e.phonesJoined() >= MaxPhones:
		return refuse(Ruled, "The room is full, with %d phones. The host can remove someone.", MaxPhones)
	case to == nil && len(r.rows) >= mostRows:
		return errListFull
	case to == nil:
		to = r.add(listed(name))
	}
	to.Absent = to.Absent && to.Picked() // A pick that the host has set aside stays aside.
	if from != nil {
		r.carry(from, to, from.Own)
		if g.ActedAs != "" {
			e.options.renameHuman(from.Person, to.Person)
		}
		e.vacate(from)
	}
	to.phone, g.Claim, g.news = g.Phone, history.Claim{}, ""
	if vouched {
		to.vouch()
		g.First = to.Person
	}
	if vouched || g.ActedAs != "" {
		g.ActedAs = to.Person
	}
	e.askToSee(to)
	return nil
}

// vouch notes the host's word that a row's phone is its person's, so that all in the row is the phone's own.
func (row *Row) vouch() { row.Own, row.Displaced = everything, history.Displaced{} }

func (e *Evening) phonesJoined() (count int) {
	for _, row := range e.roster.rows {
		if row.phone != "" {
			count++
		}
	}
	return count
}

// Leave gives up a phone's name, with its pick, rating and seat. A pick that the host typed stays. It waits.
func (e *Evening) Leave(who Asker) error {
	defer e.moveRatings()
	return e.change(func() error {
		g, row := e.room.guest(who.Phone), e.roster.heldBy(who.Phone)
		if row != nil && e.namesFixed() {
			return errNamesFixed
		}
		if g != nil {
			g.Claim, g.news, g.Throws = history.Claim{}, "", false
		}
		if row != nil {
			if g.ActedAs != "" {
				e.options.renameHuman(row.Person, "")
			}
			e.vacate(row)
		}
		return nil
	})
}

// vacate takes a row's phone away, with all that the phone put into it, and brings back the pick that it displaced.
// A newcomer with nothing left is not listed.
func (e *Evening) vacate(row *Row) {
	displaced := row.Displaced
	waivers := slices.DeleteFunc(slices.Clone(row.Waivers), func(w history.Waiver) bool { return !row.waivesDisplaced(w) })
	row.forget(row.Own)
	e.dismiss(row, "")
	switch {
	case row.Picked():
	case displaced.Film != noFilm:
		e.roster.setFilm(row, displaced.Film)
		row.AsTyped, row.Absent, row.Waivers = displaced.AsTyped, displaced.Absent, slices.Concat(row.Waivers, waivers)
	case !row.Regular && row.Next == noFilm:
		e.roster.drop(row)
	}
}

func (row *Row) waivesDisplaced(w history.Waiver) bool {
	return w.Film != noFilm && w.Film == row.Displaced.Film
}

// forget clears some of a row's films.
func (row *Row) forget(parts history.Own) {
	if parts.Film {
		row.endTrial(nil)
		row.DraftRow, row.beforeTaken = row.withPickOf(history.DraftRow{Offer: row.Offer}), nil
		row.Waivers = slices.DeleteFunc(slices.Clone(row.Waivers), func(w history.Waiver) bool { return w.Film != noFilm })
	}
	if parts.Change {
		row.Change, row.Own.Change = noFilm, false
	}
	if parts.Request {
		row.Request, row.Own.Request = history.Request{}, false
	}
	if parts.Next {
		row.Next, row.Own.Next = noFilm, false
	}
	row.news = ""
}

// dismiss takes a row's phone away, tells it why, and leaves the pick.
func (e *Evening) dismiss(row *Row, why string) {
	if g := e.room.guest(row.phone); g != nil {
		g.news = why
	}
	row.endTrial(nil)
	row.forget(history.Own{Request: row.Request.Kind == history.ToSee})
	row.phone, row.Own, row.Displaced = "", history.Own{}, history.Displaced{}
	row.beforeTaken = nil // It may hold what the phone had picked.
}

// Claim asks the host for a name that the phone cannot simply join with, as after a lost cookie. The remote needs
// nobody's yes. It waits.
func (e *Evening) Claim(who Asker, name identity.Name) error {
	defer e.moveRatings()
	return e.change(func() error {
		g, name, err := e.mayTake(who, name)
		if err != nil {
			return err
		}
		row := e.roster.rowOf(name)
		if heldByOther := row != nil && row.phone != "" && row.phone != g.Phone; !heldByOther && !e.needsYes(g, name) {
			return refuse(WrongNow, "No other phone has joined as %s, so you can simply join.", name)
		}
		if err := e.claim(g, name); err != nil || !who.Host {
			return err
		}
		return e.answerClaim(g, true)
	})
}

// claim lets one phone at a time ask for a name, or the host's yes could go to a prankster who asked in between.
func (e *Evening) claim(g *guest, name identity.Name) error {
	switch asking := e.room.find(func(g *guest) bool { return g.Claim.Status == history.Waiting && g.Claim.Name.Is(name) }); {
	case asking == g:
		return nil
	case asking != nil:
		return refuse(Ruled, "Another phone is asking to be %s. Have the host answer it first.", name)
	}
	if row := e.roster.rowOf(name); row != nil {
		name = row.Person
	}
	e.roster.lastRequest++
	g.Claim, g.news = history.Claim{ID: e.roster.lastRequest, Name: name, Status: history.Waiting}, ""
	return nil
}

func (e *Evening) answerClaim(g *guest, yes bool) error {
	name := g.Claim.Name
	switch {
	case !yes:
		g.Claim.Status = history.Refused
		return nil
	case e.drawing != nil || e.roster.heldBy(g.Phone) != nil && e.namesFixed():
		return errNamesFixed
	}
	if row := e.roster.rowOf(name); row != nil && row.phone != "" && row.phone != g.Phone {
		old := e.room.guest(row.phone)
		if g.Rating.Contest == 0 { // The name keeps its rating, unless the new phone brings one.
			g.Rating, old.Rating = old.Rating, history.GuestRating{}
		}
		old.First = ""
		e.dismiss(row, fmt.Sprintf("The host gave the name %s to another phone.", row.Person))
	}
	return e.seat(g, name, true)
}

// viewClaim describes a phone's request for a name.
func (e *Evening) viewClaim(g *guest) Request {
	view := Request{Person: g.Claim.Name, Request: history.Request{ID: g.Claim.ID, Kind: history.ToBe, Status: g.Claim.Status}}
	if view.Sentence = fmt.Sprintf("Another phone says that it is %s.", view.Person); g.ActedAs != "" {
		view.Sentence = fmt.Sprintf("The phone that took part as %s says that it is %s.", g.ActedAs, view.Person)
	}
	return view
}

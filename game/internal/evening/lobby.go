package evening

import (
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// A Lobby is the part of a snapshot that is about the picks. Under a seal nothing in it depends on a sealed film,
// except for what Guest gives to that film's own phone.
type Lobby struct {
	Reviews   uint64 // rises whenever anything here may have changed
	Rows      []Row
	Lineup    house.Lineup // nil while the picks are sealed
	Picks     int          // in the lineup, sealed or not
	FairHP    []arena.HP   // by film, from the formula; nil unless the films' HP would differ
	CanUntake bool
	SealOpen  bool // sealed picks have closed, and the questions about them must be answered before the draw

	Requests []Request // those that wait for the host, oldest first
	Cautions []Caution // what the host should know before starting

	Forced bool            // the lineup needs a rule waived
	Seated []identity.Name // who could play their own seat in nim
	Humans []identity.Name // who would, in the chosen mode

	guests map[Phone]GuestView
}

// A GuestView is what one phone may know of itself.
type GuestView struct {
	Name    identity.Name
	Row     Row      // blank if it has no name
	Request *Request // the latest, waiting or answered
	News    string   // why it lost its name, or why a change was dropped
	Throws  bool     // a draw waits for it
}

// Guest returns a phone's view of itself.
func (l *Lobby) Guest(phone Phone) GuestView { return l.guests[phone] }

// Row returns a row if it is still listed, and else a blank one whose id is NewRow.
func (l *Lobby) Row(id RowID) (Row, bool) {
	return l.findRow(func(row Row) bool { return row.ID == id })
}

// RowOf returns a person's row as the room may see it.
func (l *Lobby) RowOf(name identity.Name) (Row, bool) {
	return l.findRow(func(row Row) bool { return row.Person.Is(name) })
}

// Doubted returns the last pick that is in doubt.
func (l *Lobby) Doubted() (Row, bool) {
	for _, row := range slices.Backward(l.Rows) {
		if row.Doubt != nil && row.Picked() {
			return row, true
		}
	}
	return Row{}, false
}

// RequestOf returns the request that waits on a row.
func (l *Lobby) RequestOf(id RowID) (Request, bool) {
	if i := slices.IndexFunc(l.Requests, func(r Request) bool { return id != NewRow && r.Row == id }); i >= 0 {
		return l.Requests[i], true
	}
	return Request{}, false
}

// People returns the names of the rows, in the order that gives them their colours.
func (l *Lobby) People() []identity.Name {
	names := make([]identity.Name, len(l.Rows))
	for i, row := range l.Rows {
		names[i] = row.Person
	}
	return names
}

func (l *Lobby) findRow(is func(Row) bool) (Row, bool) {
	if i := slices.IndexFunc(l.Rows, is); i >= 0 {
		return l.Rows[i], true
	}
	return Row{Entry: Out}, false
}

// viewLobby is the one gate between the roster and the front ends. The caller holds mu.
func (e *Evening) viewLobby() Lobby {
	r, sealed := &e.roster, e.options.Sealed
	l := Lobby{
		Reviews: e.lobby.Reviews + 1, Picks: r.picks, SealOpen: e.room.sealOpen, Forced: r.force, Seated: r.seated(),
		Rows: make([]Row, len(r.rows)), guests: make(map[Phone]GuestView, len(e.room.guests)),
	}
	if l.Humans = e.options.inForce(l.Seated).Humans; !sealed {
		l.Lineup, l.FairHP = r.lineup, e.options.fairHP(r.lineup)
	}
	held := make(map[Phone]*Row, len(e.room.guests))
	for i, row := range r.rows {
		row.Joined, held[row.phone] = row.phone != "" && e.room.open, row
		l.Rows[i] = e.viewRow(row, Host())
		l.CanUntake = l.CanUntake || row.beforeTaken != nil
		l.Forced = l.Forced || row.In && l.Rows[i].Overruled
		if e.waiting(row) {
			l.Requests = append(l.Requests, r.viewRequest(row, sealed && row.Request.Kind == history.ToPick))
		}
	}
	for _, g := range e.room.guests {
		l.guests[g.Phone] = e.viewGuest(g, held[g.Phone])
		if g.Claim.Status == history.Waiting {
			l.Requests = append(l.Requests, e.viewClaim(g))
		}
	}
	slices.SortFunc(l.Requests, func(a, b Request) int { return int(a.ID - b.ID) })
	if e.phase() == Picking {
		l.Cautions = e.cautions(&l)
	}
	return l
}

func (e *Evening) viewGuest(g *guest, row *Row) GuestView {
	view := GuestView{News: g.news, Throws: g.Throws}
	if row != nil {
		view.Name, view.Row, view.News = row.Person, e.viewRow(row, Guest(g.Phone)), row.news
		if e.timely(row.Request) {
			hidden := e.options.Sealed && !row.Own.Request && row.Request.Kind == history.ToPick
			view.Request = new(e.roster.viewRequest(row, hidden))
		}
	}
	if g.Claim.ID != 0 {
		view.Request = new(e.viewClaim(g))
	}
	return view
}

// viewRow returns a copy of a row for its own phone, or for the whole room.
func (e *Evening) viewRow(row *Row, viewer Asker) Row {
	sees := everything
	if e.options.Sealed {
		if sees = (history.Own{}); viewer.Phone != "" {
			sees = row.Own
		}
	}
	// Fields are copied one by one, so that a new one stays hidden until someone decides who may see it.
	view := Row{
		ID: row.ID, DraftRow: listed(row.Person), Regular: row.Regular, Joined: row.Joined, Lost: row.Lost,
		Barred: row.Barred, Refused: row.Refused, Problem: row.Problem, In: row.In, Entry: Out,
		Sealed: row.Picked(), Overruled: len(row.Waivers) > 0,
	}
	view.Absent = row.Absent
	if sees.Film {
		view.Film, view.AsTyped, view.Sealed, view.Broken = row.Film, row.AsTyped, false, row.Broken
		view.Looking, view.Match, view.Overruled = row.Looking, row.Match, row.Overruled
	}
	if !e.options.Sealed {
		view.Entry = row.Entry
	}
	if sees.Change {
		view.Change, view.Looking = row.Change, view.Looking || e.roster.lookups[row.Change].pending
	}
	if sees.Next && viewer.Phone != "" {
		view.Next = row.Next
	}
	if doubts := e.doubtsFor(viewer, row); len(doubts) > 0 {
		view.Doubt = &doubts[0]
	}
	view.Trouble = e.roster.troubleOf(row, sees.Film, viewer.Host || !e.room.sealOpen)
	return view
}

// doubtsFor returns those of a row's doubts that an asker may see and answer. A guest has the open ones about their
// own films. The host has all, but under a seal only those about names.
func (e *Evening) doubtsFor(who Asker, row *Row) (doubts []Doubt) {
	if row == nil {
		return nil
	}
	for _, doubt := range row.doubts {
		mayKnow := !e.roster.sealed || doubt.Film == row.Change && row.Own.Change || doubt.Film == row.Film && row.Own.Film
		forGuest := who.Phone != "" && who.Phone == row.phone && doubt.Name == "" && doubt.DeniedBy == "" && mayKnow
		if forGuest || who.Host && (doubt.Name != "" || !e.roster.sealed) {
			doubts = append(doubts, doubt)
		}
	}
	return doubts
}

// troubleOf says why a row's pick is not in the lineup, if it is not. Only someone who may change the pick is told how to.
func (r *roster) troubleOf(row *Row, mayNameFilm, mayChange bool) string {
	switch {
	case row.Picked() && row.Absent:
		return "The host has set this pick aside."
	case hasProblem(row) && !mayChange:
		return "This cannot go in as it is, and the picks have closed. The host can put it right: say which film you mean."
	case !row.LeftOut():
		return row.Problem
	}
	switch refusal := r.unwaived(row)[0]; {
	case !mayNameFilm && refusal != row.Barred:
		return "A house rule refuses the sealed pick of " + row.who() + "."
	case mayChange:
		return wording.Refusal(refusal)
	default:
		return refusal.Sentence()
	}
}

// who names a row's person in a sentence.
func (row *Row) who() string {
	if row.Person == "" {
		return "someone with no name"
	}
	return string(row.Person)
}

package history

import (
	"slices"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// draftFormat is the newest format of the draft. Each format only adds fields, so older ones read as they are.
const draftFormat = 3

// A Draft is tonight before its contest: the rows, the phones and the options. It is kept so that they survive
// closing the program. It has a file of its own, so that typing never touches the history.
type Draft struct {
	Night    house.Date // for which it was saved
	Rows     []DraftRow
	Choices  Choices
	Reopened ID // the night's result after which the picks were opened for a second film
	Room     DraftRoom
	Answered []house.Doubt // the questions that the host has answered that night
}

// Equal reports whether two drafts say the same.
func (d Draft) Equal(other Draft) bool {
	return d.Night == other.Night && d.Reopened == other.Reopened && slices.EqualFunc(d.Rows, other.Rows, DraftRow.Equal) &&
		d.Choices.Equal(other.Choices) && d.Room.Equal(other.Room) && slices.Equal(d.Answered, other.Answered)
}

// A DraftRow is one person's place on the list, or one pick with no name. Its name or its film may be empty.
// Its slices are replaced, never changed in place, so copies may share them.
type DraftRow struct {
	house.Pick
	AsTyped bool          // the host wants no match for the film
	Since   house.Date    // the first night whose contests can end the pick
	Order   int           // a pick that was made earlier has a lower one
	Change  identity.Film // the film that is to replace the pick, once the doubts about it are answered
	Doubts  []DraftDoubt

	Displaced Displaced

	Absent  bool
	Waivers []Waiver
	Request Request // the latest; its ID is 0 if there is none

	Offer identity.Film // left in the row on a night when its person took no part
	Next  identity.Film // left after the result, for the next night
	Own   Own
}

// Equal reports whether two rows say the same.
func (r DraftRow) Equal(other DraftRow) bool {
	return r.Pick == other.Pick && r.AsTyped == other.AsTyped && r.Since == other.Since && r.Order == other.Order &&
		r.Change == other.Change && slices.Equal(r.Doubts, other.Doubts) && r.Displaced == other.Displaced &&
		r.Absent == other.Absent && slices.Equal(r.Waivers, other.Waivers) && r.Request.Equal(other.Request) &&
		r.Offer == other.Offer && r.Next == other.Next && r.Own == other.Own
}

// Displaced is a pick that was in a row before its phone came, and that the phone has changed or withdrawn. It comes
// back if the phone gives the name up, so nobody can knock a friend's film out by borrowing their name.
type Displaced struct {
	Film            identity.Film // zero if there is none
	AsTyped, Absent bool
}

// Own says which of a row's films belong to the phone that holds the row: the phone named them itself, or the host
// agreed that it is that person's. A phone sees only these under a seal, and takes only these to another name.
type Own struct {
	Film    bool `json:"film,omitempty"`
	Change  bool `json:"change,omitempty"`
	Request bool `json:"request,omitempty"`
	Next    bool `json:"next,omitempty"`
}

// A DraftDoubt is a question about one of a row's films that could not be worked out again from the history: either
// it is about another person's pick, or the guest has answered it.
type DraftDoubt struct {
	Film, Known identity.Film
	Denied      bool // the guest says that they are two films
}

// A Waiver lets a row's person past one house rule, with one film.
type Waiver struct {
	Rule house.Rule
	Film identity.Film // zero if the host let someone who sits out pick before they had named a film
	Wins int           // how often the film had won that night; a later win is not waived
}

// A Request is something that a guest has asked of the host.
type Request struct {
	ID     RequestID
	Kind   RequestKind
	Film   identity.Film
	Rules  []house.Rule // those that a yes would waive
	Status RequestStatus
}

// Equal reports whether two requests are the same, with the same answer.
func (r Request) Equal(other Request) bool {
	return r.ID == other.ID && r.Kind == other.Kind && r.Film == other.Film && slices.Equal(r.Rules, other.Rules) &&
		r.Status == other.Status
}

// A RequestID names a request. One that is changed gets a new id, so the host's yes goes to what the host read.
type RequestID int

// A RequestKind is what a request asks for.
type RequestKind string

// The kinds of request.
const (
	ToPick       RequestKind = "pick"       // a film that a house rule refuses
	ToSubstitute RequestKind = "substitute" // a film in place of a winner that cannot be watched
	ToSee        RequestKind = "see"        // a sealed pick that was typed for the guest
	ToBe         RequestKind = "name"       // the name of someone who is already known
)

// A RequestStatus is how far a request has come.
type RequestStatus string

// The statuses of a request.
const (
	Waiting RequestStatus = "waiting"
	Granted RequestStatus = "granted"
	Refused RequestStatus = "refused"
)

// A DraftRoom is the phones of one night.
type DraftRoom struct {
	Code        string       `json:"code,omitempty"` // under which they joined
	Guests      []DraftGuest `json:"phones,omitempty"`
	LastRequest RequestID    `json:"last_request,omitempty"`
	SealOpen    bool         `json:"seal_open,omitempty"` // sealed picks have closed, and their questions are being asked
}

// Equal reports whether two rooms say the same.
func (r DraftRoom) Equal(other DraftRoom) bool {
	return r.Code == other.Code && slices.Equal(r.Guests, other.Guests) && r.LastRequest == other.LastRequest &&
		r.SealOpen == other.SealOpen
}

// A Phone tells one browser from another.
type Phone string

// A DraftGuest is what is known of one phone.
type DraftGuest struct {
	Phone   Phone         `json:"id"`
	Person  identity.Name `json:"name,omitempty"`
	Address string        `json:"address,omitempty"`
	Throws  bool          `json:"throws,omitempty"`   // a draw waits for it
	ActedAs identity.Name `json:"acted_as,omitempty"` // the latest name under which it picked, rated or took a seat
	First   identity.Name `json:"first_name,omitempty"`
	Claim   Claim         `json:"claim,omitzero"`
	Rating  GuestRating   `json:"rating,omitzero"`
}

// A Claim is a phone's request for a name.
type Claim struct {
	ID     RequestID     `json:"id"`
	Name   identity.Name `json:"name"`
	Status RequestStatus `json:"status"`
}

// A GuestRating is the stars that a phone gave, kept so that they can follow it to another name.
type GuestRating struct {
	Contest ID            `json:"contest"`
	As      identity.Name `json:"as"`
	Stars   int           `json:"stars"`
	Before  int           `json:"before,omitempty"` // what that name had given already
}

// Choices are the lobby's options. They last from week to week, except for Practice and Theme.
type Choices struct {
	Mode      contest.Mode    `json:"mode,omitempty"`
	Duplicate bool            `json:"duplicate,omitempty"`
	Party     bool            `json:"party,omitempty"`
	Everyone  bool            `json:"everyone_plays,omitempty"`
	Humans    []identity.Name `json:"players,omitempty"`
	Sealed    bool            `json:"sealed,omitempty"`
	Practice  bool            `json:"practice,omitempty"`
	Theme     string          `json:"theme,omitempty"`
}

// Equal reports whether the choices are the same.
func (c Choices) Equal(other Choices) bool {
	return c.Mode == other.Mode && c.Duplicate == other.Duplicate && c.Party == other.Party &&
		c.Everyone == other.Everyone && c.Sealed == other.Sealed && slices.Equal(c.Humans, other.Humans) &&
		c.Practice == other.Practice && c.Theme == other.Theme
}

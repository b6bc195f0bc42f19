// Package history keeps the group's record in one readable, versioned JSON file, and the lobby's draft in
// a small one beside it. Writes are atomic, synced and locked, and keep a backup; a file that cannot be
// understood is never overwritten. Two copies of a history that went separate ways can be merged: see Merge.
// The package applies no house rule, and only package club writes with it.
package history

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A History is all that a group has recorded.
type History struct {
	Records []Record           // in the order of recording
	Listed  Set[identity.Film] // watched on no known night
	Retired Set[identity.Name] // no longer listed in the lobby, by the names they are filed under
	Answers Set[house.Answer]
	People  People
	Rules   Rules
	Draws   []Draw // those with no result, oldest first
	Ahead   Ahead  // only in a club file

	index *index // built by the first Add
}

// Ahead is the picks made for the coming night.
type Ahead struct {
	Night house.Date // on which they were saved
	Picks []house.Pick
}

// An ID names a record for good, on this computer. The first is 1.
type ID int

// A Key names a record on every computer.
type Key string

// NoWinner is the Winner of a contest that still waits for human moves, or whose result was withheld from a club file.
const NoWinner = -1

// A Record is one contest, or one night entered by hand. Its people go by the names they are filed under:
// see People. What has a Set method must be changed through it, or a merge could take the change back.
type Record struct {
	ID       ID
	Key      Key
	Order    int64 // sorts the records of all computers as they were recorded
	Follows  []Key // the latest records of its night that were known when it was made
	Night    house.Date
	At       time.Time       // when it was recorded
	Contest  contest.Contest // by hand: only Films, with the one film
	ByHand   bool
	Attempt  int // 1, or more after contests undone that night
	Winner   int // an index into Contest.Films, or NoWinner
	Shown    bool
	Withheld bool           // undone unseen on another computer, which kept its seed and winner
	Forced   bool           // a house rule was overruled
	Rules    house.Settings // the club's, when it was played
	Receipt  draw.Receipt   // zero by hand, and for a contest from before there were draws
	Voided   []draw.Hash    // the pledges of the night's void draws since the contest before

	Undone      Flag
	Unwatchable bool                  // it was undone because the winner could not be had
	Struck      Flag                  // the film counts as unwatched
	Instead     Edited[identity.Film] // what the backers named when the winner could not be had
	Note        Edited[string]
	Ratings     []Rating                     // by name
	Corrections map[int]Edits[identity.Film] // by index into Contest.Films
}

// A Rating is one person's stars for a night's film. 0 is withdrawn.
type Rating struct {
	By    identity.Name // "" for the whole group's, from a sheet
	Stars Edited[float64]
}

// MostStars is the best rating.
const MostStars = 5

// Stands reports whether the result has been shown and counts.
func (r Record) Stands() bool { return r.Shown && !r.Undone.On }

// Watched returns the film that a shown record led to: the winner, or what its backers named instead.
func (r Record) Watched() identity.Film {
	if r.Instead.Value != (identity.Film{}) {
		return r.Instead.Value
	}
	return r.Contest.Films[r.Winner].Film
}

// Film returns one of the contest's films with its corrections.
func (r Record) Film(index int) Edited[identity.Film] {
	return Edited[identity.Film]{Value: r.Contest.Films[index].Film, Edits: r.Corrections[index]}
}

// SetFilm corrects one of the contest's films.
func (r *Record) SetFilm(index int, to identity.Film) {
	film := r.Film(index)
	film.Set(to)
	r.putFilm(index, film)
}

func (r *Record) putFilm(index int, film Edited[identity.Film]) {
	r.Contest.Films[index].Film = film.Value
	if len(film.Edits) == 0 {
		return
	}
	if r.Corrections == nil {
		r.Corrections = map[int]Edits[identity.Film]{}
	}
	r.Corrections[index] = film.Edits
}

// Rating returns where the stars of the person filed under a name are kept, making room for them if need be.
func (r *Record) Rating(by identity.Name) *Edited[float64] {
	at, found := slices.BinarySearchFunc(r.Ratings, by.Key(), func(rating Rating, key string) int {
		return strings.Compare(rating.By.Key(), key)
	})
	if !found {
		r.Ratings = slices.Insert(r.Ratings, at, Rating{By: by})
	}
	r.Ratings[at].By = min(r.Ratings[at].By, by) // one spelling, whichever computer merges
	return &r.Ratings[at].Stars
}

// Add appends a record whose people go by their present names, and returns it as it is filed.
func (h *History) Add(record Record) *Record {
	if h.index == nil {
		h.index = newIndex(h.Records)
	}
	record.Contest = renamed(record.Contest, h.People.File)
	record.ID = h.index.lastID + 1
	// Two computers that enter the same night arrive at the same key, so that it is one night once they merge.
	for again := 0; record.Key == "" || h.index.keys[record.Key]; again++ {
		if record.ByHand {
			record.Key = byHandKey(record, again)
		} else {
			record.Key = contestKey(record, again)
		}
	}
	h.index.place(&record)
	h.Records = append(h.Records, record)
	if !record.ByHand {
		h.FollowSameFilms()
	}
	return &h.Records[len(h.Records)-1]
}

// drawnMark starts the key of a contest that came from a draw. Whoever takes it off makes that another contest, in
// conflict with the real one wherever the two meet.
const drawnMark = "drawn-"

// LostReceipt reports whether the contest came from a draw, and its receipt has been deleted.
func (r Record) LostReceipt() bool {
	return r.Receipt.Pledge == "" && strings.HasPrefix(string(r.Key), drawnMark)
}

// contestKey hashes the seed, so the key does not give it away.
func contestKey(record Record, again int) Key {
	key := keyOf(record.Night, fmt.Sprint(record.At.Unix(), " ", uint64(record.Contest.Seed)), again)
	if record.Receipt.Pledge != "" {
		return drawnMark + key
	}
	return key
}

func keyOf(date house.Date, what string, n int) Key {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d\n%s\n%d", int(date), what, n))
	return Key(hex.EncodeToString(sum[:8]))
}

// An index lets records be added without a search through the earlier ones.
type index struct {
	lastID    ID
	lastOrder int64
	keys      map[Key]bool
	latest    map[house.Date][]Key // the records of each night that no other follows
}

func newIndex(records []Record) *index {
	x := &index{keys: make(map[Key]bool, len(records)), latest: make(map[house.Date][]Key, len(records))}
	for i := range records {
		x.note(&records[i])
	}
	return x
}

// place puts a record after all the others. Its order comes from the clock, unless that has been set back.
func (x *index) place(record *Record) {
	record.Order = max(x.lastOrder+1, record.At.UnixMilli())
	record.Follows = slices.Sorted(slices.Values(x.latest[record.Night]))
	x.note(record)
}

func (x *index) note(record *Record) {
	x.lastID, x.lastOrder = max(x.lastID, record.ID), max(x.lastOrder, record.Order)
	x.keys[record.Key] = true
	followed := func(key Key) bool { return slices.Contains(record.Follows, key) }
	x.latest[record.Night] = append(slices.DeleteFunc(x.latest[record.Night], followed), record.Key)
}

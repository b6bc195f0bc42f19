package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// draftFormat 2 adds the choices, the reopened contest and a row's offer to format 1, which reads as it is.
const draftFormat = 2

// A Draft is the lobby's rows and choices, kept so that they survive closing the program. It has a file of its own,
// so that typing never touches the history.
type Draft struct {
	Night    house.Date // for which it was saved
	Rows     []DraftRow
	Choices  Choices
	Reopened ID // the night's result after which the picks were opened for a second film
}

// Equal reports whether two drafts say the same.
func (d Draft) Equal(other Draft) bool {
	return d.Night == other.Night && d.Reopened == other.Reopened && slices.Equal(d.Rows, other.Rows) &&
		d.Choices.Equal(other.Choices)
}

// A DraftRow is one row of the lobby. Its name or its film may be empty.
type DraftRow struct {
	house.Pick
	AsTyped   bool // the host wants no match for the film
	Absent    bool
	Overruled bool
	Offer     identity.Film // left in the row on a night when its person took no part
}

// Choices are the lobby's options that last from week to week.
type Choices struct {
	Mode      contest.Mode    `json:"mode,omitempty"`
	Duplicate bool            `json:"duplicate,omitempty"`
	Party     bool            `json:"party,omitempty"`
	Everyone  bool            `json:"everyone_plays,omitempty"`
	Humans    []identity.Name `json:"players,omitempty"`
	Sealed    bool            `json:"sealed,omitempty"`
}

// Equal reports whether the choices are the same.
func (c Choices) Equal(other Choices) bool {
	return c.Mode == other.Mode && c.Duplicate == other.Duplicate && c.Party == other.Party &&
		c.Everyone == other.Everyone && c.Sealed == other.Sealed && slices.Equal(c.Humans, other.Humans)
}

type storedDraft struct {
	Version  int              `json:"version"`
	Date     string           `json:"date,omitempty"`
	Rows     []storedDraftRow `json:"rows,omitempty"`
	Choices  Choices          `json:"choices,omitzero"`
	Reopened ID               `json:"reopened_after,omitempty"`
}

type storedDraftRow struct {
	Name      string     `json:"name,omitempty"`
	Film      storedFilm `json:"film,omitzero"`
	AsTyped   bool       `json:"as_typed,omitempty"`
	Absent    bool       `json:"absent,omitempty"`
	Overruled bool       `json:"overruled,omitempty"`
	Offer     storedFilm `json:"offer,omitzero"`
}

// LoadDraft returns the saved draft. One that is missing or cannot be read is empty.
func (s Store) LoadDraft() Draft {
	draft, _ := s.readDraft()
	return draft
}

// UpdateDraft saves what change makes of the saved draft, under the lock. One that could not be read is first set
// aside. Errors are *WriteError.
func (s Store) UpdateDraft(change func(Draft) Draft) error {
	if err := s.updateDraft(change); err != nil {
		return &WriteError{path: s.draftPath(), err: err}
	}
	return nil
}

func (s Store) draftPath() string { return filepath.Join(filepath.Dir(s.Path), "draft.json") }

func (s Store) updateDraft(change func(Draft) Draft) error {
	lock, err := s.lock()
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }() // The system frees the lock at exit in any case.

	path := s.draftPath()
	old, err := s.readDraft()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(path, path+".bak"); err != nil {
			return err
		}
	}
	data, err := indented(storeDraft(change(old)))
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, privateFile)
}

func (s Store) readDraft() (Draft, error) {
	data, err := atomicfile.Read(s.draftPath())
	if err != nil {
		return Draft{}, err
	}
	stored, err := parse[storedDraft](data)
	if err != nil {
		return Draft{}, err
	}
	if stored.Version < 1 || stored.Version > draftFormat {
		return Draft{}, errors.New("its format is unknown")
	}
	date, _ := house.ParseDate(stored.Date)
	draft := Draft{Night: date, Choices: stored.Choices, Reopened: stored.Reopened}
	draft.Choices.Humans = convert(stored.Choices.Humans, func(name identity.Name) identity.Name { return loadName(string(name)) })
	draft.Rows = convert(stored.Rows, func(row storedDraftRow) DraftRow {
		return DraftRow{
			Pick: house.Pick{Person: loadName(row.Name), Film: row.Film.load()}, AsTyped: row.AsTyped,
			Absent: row.Absent, Overruled: row.Overruled, Offer: row.Offer.load(),
		}
	})
	return draft, nil
}

func storeDraft(draft Draft) storedDraft {
	return storedDraft{
		Version: draftFormat, Date: draft.Night.String(), Choices: draft.Choices, Reopened: draft.Reopened,
		Rows: convert(draft.Rows, func(row DraftRow) storedDraftRow {
			return storedDraftRow{
				Name: string(row.Person), Film: storeFilm(row.Film), AsTyped: row.AsTyped,
				Absent: row.Absent, Overruled: row.Overruled, Offer: storeFilm(row.Offer),
			}
		}),
	}
}

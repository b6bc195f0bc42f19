package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

type storedDraft struct {
	Version  int              `json:"version"`
	Date     string           `json:"date,omitempty"`
	Rows     []storedDraftRow `json:"rows,omitempty"`
	Choices  Choices          `json:"choices,omitzero"`
	Reopened ID               `json:"reopened_after,omitempty"`
	Room     DraftRoom        `json:"room,omitzero"`
	Answered []storedDoubt    `json:"answered,omitempty"`
}

type storedDraftRow struct {
	Name    string         `json:"name,omitempty"`
	Film    storedFilm     `json:"film,omitzero"`
	AsTyped bool           `json:"as_typed,omitempty"`
	Since   string         `json:"since,omitempty"`
	Order   int            `json:"order,omitempty"`
	Change  storedFilm     `json:"change,omitzero"`
	Doubts  []storedDoubt  `json:"doubts,omitempty"`
	Absent  bool           `json:"absent,omitempty"`
	Waivers []storedWaiver `json:"waivers,omitempty"`
	Request storedRequest  `json:"request,omitzero"`
	Offer   storedFilm     `json:"offer,omitzero"`
	Next    storedFilm     `json:"next,omitzero"`
	Own     Own            `json:"own,omitzero"`

	Displaced storedDisplaced `json:"displaced,omitzero"`
	Overruled bool            `json:"overruled,omitempty"` // formats 1 and 2, in place of waivers
}

type storedDisplaced struct {
	Film    storedFilm `json:"film"`
	AsTyped bool       `json:"as_typed,omitempty"`
	Absent  bool       `json:"absent,omitempty"`
}

type storedDoubt struct {
	Name      string     `json:"name,omitempty"`
	KnownName string     `json:"known_name,omitempty"`
	Film      storedFilm `json:"film,omitzero"`
	Known     storedFilm `json:"known_film,omitzero"`
	Denied    bool       `json:"denied,omitempty"`
}

type storedWaiver struct {
	Rule house.Rule `json:"rule"`
	Film storedFilm `json:"film,omitzero"`
	Wins int        `json:"wins,omitempty"`
}

type storedRequest struct {
	ID     RequestID     `json:"id"`
	Kind   RequestKind   `json:"kind"`
	Film   storedFilm    `json:"film,omitzero"`
	Rules  []house.Rule  `json:"rules,omitempty"`
	Status RequestStatus `json:"status"`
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
	draft := Draft{Night: date, Choices: stored.Choices, Reopened: stored.Reopened, Room: stored.Room}
	draft.Choices.Humans = convert(stored.Choices.Humans, func(name identity.Name) identity.Name { return loadName(string(name)) })
	draft.Choices.Theme = identity.CleanText(stored.Choices.Theme)
	draft.Rows = convert(stored.Rows, func(row storedDraftRow) DraftRow { return row.load(date) })
	draft.Answered = convert(stored.Answered, func(d storedDoubt) house.Doubt {
		return house.Doubt{Name: loadName(d.Name), KnownName: loadName(d.KnownName), Film: d.Film.load(), KnownFilm: d.Known.load()}
	})
	return draft, nil
}

func (s storedDraftRow) load(savedOn house.Date) DraftRow {
	row := DraftRow{
		Pick: house.Pick{Person: loadName(s.Name), Film: s.Film.load()}, AsTyped: s.AsTyped, Own: s.Own, Order: s.Order,
		Change: s.Change.load(), Absent: s.Absent, Displaced: Displaced{s.Displaced.Film.load(), s.Displaced.AsTyped, s.Displaced.Absent},
		Doubts:  convert(s.Doubts, func(d storedDoubt) DraftDoubt { return DraftDoubt{d.Film.load(), d.Known.load(), d.Denied} }),
		Waivers: convert(s.Waivers, func(w storedWaiver) Waiver { return Waiver{w.Rule, w.Film.load(), w.Wins} }),
		Request: Request{s.Request.ID, s.Request.Kind, s.Request.Film.load(), s.Request.Rules, s.Request.Status},
		Offer:   s.Offer.load(), Next: s.Next.load(),
	}
	if row.Since, _ = house.ParseDate(s.Since); row.Since == 0 && row.Film != (identity.Film{}) {
		row.Since = savedOn
	}
	if s.Overruled { // That waived whatever stood against the row.
		row.Waivers = []Waiver{{Rule: house.WinnersSitOut, Film: row.Film}}
		if row.Film != (identity.Film{}) {
			row.Waivers = append(row.Waivers, Waiver{house.NoRepeats, row.Film, 0}, Waiver{house.UndoneWinner, row.Film, 1})
		}
	}
	return row
}

func storeDraft(draft Draft) storedDraft {
	return storedDraft{
		Version: draftFormat, Date: draft.Night.String(), Choices: draft.Choices, Reopened: draft.Reopened, Room: draft.Room,
		Answered: convert(draft.Answered, func(d house.Doubt) storedDoubt {
			return storedDoubt{Name: string(d.Name), KnownName: string(d.KnownName), Film: storeFilm(d.Film), Known: storeFilm(d.KnownFilm)}
		}),
		Rows: convert(draft.Rows, func(row DraftRow) storedDraftRow {
			r, d := row.Request, row.Displaced
			return storedDraftRow{
				Name: string(row.Person), Film: storeFilm(row.Film), AsTyped: row.AsTyped, Own: row.Own,
				Since: row.Since.String(), Order: row.Order, Change: storeFilm(row.Change), Absent: row.Absent,
				Doubts: convert(row.Doubts, func(d DraftDoubt) storedDoubt {
					return storedDoubt{Film: storeFilm(d.Film), Known: storeFilm(d.Known), Denied: d.Denied}
				}),
				Waivers: convert(row.Waivers, func(w Waiver) storedWaiver { return storedWaiver{w.Rule, storeFilm(w.Film), w.Wins} }),
				Request: storedRequest{r.ID, r.Kind, storeFilm(r.Film), r.Rules, r.Status},
				Offer:   storeFilm(row.Offer), Next: storeFilm(row.Next), Displaced: storedDisplaced{storeFilm(d.Film), d.AsTyped, d.Absent},
			}
		}),
	}
}

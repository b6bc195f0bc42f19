package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"supersimbros/game/internal/atomicfile"
	"supersimbros/game/internal/night"
)

// A Draft is the lobby's rows, kept so that they survive closing the program. It has a file of its own,
// so that typing never touches the history.
type Draft struct {
	Night night.Date // for which it was saved
	Rows  []DraftRow
}

// A DraftRow is one row of the lobby. Its name or its film may be empty.
type DraftRow struct {
	night.Pick
	AsTyped   bool // the host wants no match for the film
	Absent    bool
	Overruled bool
}

type storedDraft struct {
	Version int              `json:"version"`
	Date    string           `json:"date,omitempty"`
	Rows    []storedDraftRow `json:"rows,omitempty"`
}

type storedDraftRow struct {
	Name      string     `json:"name,omitempty"`
	Film      storedFilm `json:"film,omitzero"`
	AsTyped   bool       `json:"as_typed,omitempty"`
	Absent    bool       `json:"absent,omitempty"`
	Overruled bool       `json:"overruled,omitempty"`
}

// LoadDraft returns the saved draft. One that is missing or cannot be read is empty.
func (s Store) LoadDraft() Draft {
	stored, _ := s.readDraft()
	date, _ := night.ParseDate(stored.Date)
	return Draft{Night: date, Rows: convert(stored.Rows, func(row storedDraftRow) DraftRow {
		pick := night.Pick{Person: loadName(row.Name), Film: row.Film.load()}
		return DraftRow{Pick: pick, AsTyped: row.AsTyped, Absent: row.Absent, Overruled: row.Overruled}
	})}
}

// SaveDraft replaces the draft. One that could not be read is first set aside. Errors are *WriteError.
func (s Store) SaveDraft(draft Draft) error {
	if err := s.writeDraft(draft); err != nil {
		return &WriteError{path: s.draftPath(), err: err}
	}
	return nil
}

func (s Store) draftPath() string { return filepath.Join(filepath.Dir(s.Path), "draft.json") }

func (s Store) readDraft() (storedDraft, error) {
	data, err := atomicfile.Read(s.draftPath())
	if err != nil {
		return storedDraft{}, err
	}
	stored, err := parse[storedDraft](data)
	if err := errors.Join(err, checkVersion(stored.Version)); err != nil {
		return storedDraft{}, err
	}
	return stored, nil
}

func (s Store) writeDraft(draft Draft) error {
	rows := convert(draft.Rows, func(row DraftRow) storedDraftRow {
		return storedDraftRow{
			Name: string(row.Person), Film: storeFilm(row.Film), AsTyped: row.AsTyped,
			Absent: row.Absent, Overruled: row.Overruled,
		}
	})
	data, err := indented(storedDraft{Version: version, Date: draft.Night.String(), Rows: rows})
	if err != nil {
		return err
	}
	path := s.draftPath()
	if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
		return err
	}
	if _, err := s.readDraft(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(path, path+".bak"); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, data, privateFile)
}

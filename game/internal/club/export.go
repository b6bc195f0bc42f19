package club

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Form is a kind of file that the history can be exported as. None holds a result that has not been shown.
type Form uint8

// The forms.
const (
	ClubFile Form = iota // everything, for another computer to merge
	Sheet                // a row for each standing result, for a spreadsheet
	Diary                // the winners that were watched, for Letterboxd's importer
)

const (
	largestDiary = 1_000_000 // bytes, by Letterboxd's rule
	sharedFile   = 0o644
)

// Exported says what was written.
type Exported struct {
	Path     string
	Entries  int      // the contests of a club file, or the rows of a table
	Nights   int      // as CountNights counts them
	Warnings []string // sentences
}

// Export writes the history to a file, whole or not at all. A file that is there already is replaced only if the history
// knows everything in it, or else with force: the error's obstacle is WouldLoseData. The program's own files never are.
func (c *Club) Export(form Form, path string, force bool) (Exported, error) {
	if c.store.Owns(path) {
		return Exported{}, invalid.Errorf("\"%s\" is one of the program’s own files. Export to another, such as club.json.",
			identity.CleanText(path))
	}
	past, err := c.store.Load()
	if err != nil {
		return Exported{}, err
	}
	ahead := c.picksAhead(past)
	past, heldBack := past.Shareable()
	past.Ahead = ahead
	if err := c.checkTarget(past, form, path, force); err != nil {
		return Exported{}, err
	}
	c.keepSeal(past)
	var data []byte
	written := summaries(past)
	if form == ClubFile {
		data, err = history.Encode(past)
	} else {
		data, written = tables[form].write(written)
	}
	if err == nil {
		err = atomicfile.Write(path, data, sharedFile)
	}
	if err != nil {
		return Exported{}, cannotWrite(path, err)
	}
	done := Exported{Path: path, Entries: len(written), Nights: CountNights(written)}
	if heldBack > 0 {
		done.Warnings = append(done.Warnings, "Left out: "+english.Counted(heldBack, "contest")+" whose result has not been shown.")
	}
	if form == Diary && len(data) > largestDiary {
		done.Warnings = append(done.Warnings, "Letterboxd takes 1 MB at a time: split the file, and give each part its first line.")
	}
	return done, nil
}

// ExportInto is Export to a folder, under a name with tonight's date. If that would lose something, the name gets a number.
func (c *Club) ExportInto(form Form, folder string) (Exported, error) {
	pattern := [...]string{ClubFile: "club %s.json", Sheet: "nights %s.csv", Diary: "diary for Letterboxd %s.csv"}[form]
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Exported{}, cannotWrite(folder, err)
	}
	name := c.Tonight().String()
	for n := 2; ; n++ {
		done, err := c.Export(form, filepath.Join(folder, "Super Sim Bros "+fmt.Sprintf(pattern, name)), false)
		if ObstacleOf(err) != WouldLoseData {
			return done, err
		}
		name = fmt.Sprintf("%s (%d)", c.Tonight(), n)
	}
}

func (c *Club) checkTarget(past *history.History, form Form, path string, force bool) error {
	shown := identity.CleanText(path)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil //nolint:nilerr // It is new, or else the write will say what is wrong.
	case !info.Mode().IsRegular():
		return invalid.Errorf("\"%s\" is not a file. Name one, such as club.json.", shown)
	case force || info.Size() == 0 || info.Size() <= history.MaxFileBytes && c.covers(past, form, path):
		return nil
	}
	return WouldLoseData.errorf("\"%s\" is there already, and is not an earlier export of this history: "+
		"something in it would be lost.", shown)
}

// covers reports whether a file is of the given form, and holds nothing that the history lacks.
func (c *Club) covers(past *history.History, form Form, path string) bool {
	file, err := os.ReadFile(path)
	switch {
	case err != nil:
		return false
	case form != ClubFile:
		return tables[form].coveredBy(past, file)
	case history.CheckSize(file) != nil:
		return false
	}
	old, err := history.Decode(file)
	if err != nil {
		return false
	}
	// Merging is idempotent, so the file holds nothing new exactly if merging it changes nothing.
	without, _ := history.Merge(past, past)
	with, _ := history.Merge(past, old)
	before, beforeErr := history.Encode(without)
	after, afterErr := history.Encode(with)
	draft := c.Draft()
	unknownPick := func(pick house.Pick) bool { return !keptIn(draft, pick) }
	return beforeErr == nil && afterErr == nil && bytes.Equal(before, after) &&
		!slices.ContainsFunc(File{past: old, ahead: old.Ahead}.aheadAfter(with, history.Draft{}), unknownPick)
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("\"%s\" cannot be written: %s. Check that its folder exists, that you may write there, "+
		"and that no other program has the file open", identity.CleanText(path), english.Cause(err))
}

package history

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/identity"
)

func list(title string) func(*History) error {
	return func(past *History) error {
		past.Listed.Items = append(past.Listed.Items, identity.Film{Title: title})
		return nil
	}
}

func TestAFileThatIsNotUnderstoodIsNeverOverwritten(t *testing.T) {
	good := string(read(t, fixture(t).Path))
	edit := func(old, to string) string { return strings.Replace(good, old, to, 1) }
	for _, test := range []struct {
		content string
		fault   fault
		says    string
	}{
		{"", damaged, "it is empty"},
		{good[:len(good)/2], damaged, "cut short"},
		{strings.Repeat("\x00", 4096), damaged, "line 1"},
		{"null", damaged, "no version"},
		{"[]", damaged, "wrong kind of value"},
		{good + good, damaged, "after its end"},
		{edit(`"id": 1,`, `"id": one,`), damaged, "line 5"},
		{edit(`"undone"`, `"undun"`), damaged, `unknown field "undun"`},
		{edit(`"id": 2`, `"id": 1`), damaged, "contest 1: its id"},
		{edit(`2026-12-10`, `2026-13-10`), damaged, "not a date"},
		{edit(`T20:00`, ` 20:00`), damaged, "is not written like"},
		{edit(`"winner": 0`, `"winner": 1`), damaged, "not one of its films"},
		{edit(`"winner": 2,`, ``), damaged, "shown but has no winner"},
		{edit(`"picks": 2`, `"picks": 0`), damaged, "a pick for each backer"},
		{edit(`"race"`, `"darts"`), damaged, `no mode "darts"`},
		{edit(`"film": 2`, `"film": 9`), damaged, "contest 2"},
		{edit(`"version": 1`, `"version": 4`), newer, "Update the program"},
		{`{"contests": "elsewhere", "version": 7}`, newer, "format is 7"},
	} {
		store := fixture(t)
		must(t, os.WriteFile(store.Path, []byte(test.content), 0o600))
		must(t, os.WriteFile(store.backupPath(), []byte(good), 0o600))
		err := store.Update(list("Up"))
		bad, ok := errors.AsType[*ReadError](err)
		if !ok || bad.fault != test.fault || !strings.Contains(err.Error(), test.says) {
			t.Errorf("want fault %d with %q, got %v", test.fault, test.says, err)
		}
		if string(read(t, store.Path)) != test.content || string(read(t, store.backupPath())) != good {
			t.Errorf("%q: a file was changed", test.says)
		}
	}
}

func TestTheAdviceRecoversAllButTheLastChange(t *testing.T) {
	store := fixture(t)
	must(t, errors.Join(store.Update(list("Kept")), store.Update(list("Lost"))))
	must(t, os.WriteFile(store.Path, []byte("{"), 0o600))
	if _, err := store.Load(); err == nil || !strings.Contains(err.Error(), "history.json.bak, to history.json") {
		t.Errorf("with a backup: %v", err)
	}
	must(t, os.Rename(store.backupPath(), store.Path))
	past, err := store.Load()
	must(t, err)
	if last := past.Listed.Items[len(past.Listed.Items)-1]; len(past.Records) != 8 || last.Title != "Kept" {
		t.Errorf("recovered %d records, and films up to %s", len(past.Records), last)
	}
	must(t, os.WriteFile(store.Path, []byte("{"), 0o600))
	if _, err := store.Load(); err == nil || !strings.Contains(err.Error(), "no usable backup") {
		t.Errorf("with no backup: %v", err)
	}
}

func TestStartingAfreshKeepsTheOldBackup(t *testing.T) {
	store := fixture(t)
	old := read(t, store.Path)
	must(t, os.Rename(store.Path, store.backupPath()))
	must(t, errors.Join(store.Update(list("Up")), store.Update(list("Heat"))))
	backups, err := filepath.Glob(store.Path + "*.bak")
	must(t, err)
	if !slices.ContainsFunc(backups, func(path string) bool { return bytes.Equal(read(t, path), old) }) {
		t.Errorf("none of %v is the old backup", backups)
	}
}

func TestAChangeThatFailsOrWouldNotOpenIsNotSaved(t *testing.T) {
	store := fixture(t)
	before := read(t, store.Path)
	refused := errors.New("refused")
	err := store.Update(func(past *History) error { return errors.Join(list("Up")(past), refused) })
	if !errors.Is(err, refused) {
		t.Errorf("a failed change gave %v", err)
	}
	if err := store.Update(list("")); !errors.As(err, new(*WriteError)) {
		t.Errorf("a film with no title gave %v", err)
	}
	if !bytes.Equal(before, read(t, store.Path)) {
		t.Error("the file was changed")
	}
}

func TestTextEditedIntoTheFileIsCleaned(t *testing.T) {
	past, err := Decode([]byte(`{"version": 1, "watched": [{"title": "U\u001bp"}], "retired": ["\u202eAna"]}`))
	must(t, err)
	if past.Listed.Items[0].Title != "Up" || past.Retired.Items[0] != "Ana" {
		t.Errorf("read as %+q, %+q", past.Listed.Items[0].Title, past.Retired.Items[0])
	}
}

func TestADraftThatCannotBeReadIsSetAside(t *testing.T) {
	const newer = `{"version": 99, "rows": [{"name": "Ana"}]}`
	store := fixture(t)
	must(t, os.WriteFile(store.draftPath(), []byte(newer), 0o600))
	if rows := store.LoadDraft().Rows; rows != nil {
		t.Errorf("read as %v", rows)
	}
	must(t, errors.Join(store.UpdateDraft(unchanged), store.UpdateDraft(unchanged)))
	if kept := read(t, store.draftPath()+".bak"); string(kept) != newer {
		t.Errorf("set aside: %s", kept)
	}
}

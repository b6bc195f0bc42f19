package history

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // Git may change the fixture's line ends.
}

// fixture returns a copy of the files that format 1 wrote. They are never regenerated: every later version
// must open them as they are.
func fixture(t testing.TB) Store {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/v1")))
	return Store{Path: filepath.Join(folder, "history.json")}
}

func TestFormatOneOpens(t *testing.T) {
	past, err := fixture(t).Load()
	must(t, err)
	var got []string
	for _, r := range past.Records {
		var line strings.Builder
		fmt.Fprint(&line, r.ID, " ", r.Night, " ", r.Contest.Mode, " attempt ", r.Attempt)
		if r.Winner != NoWinner {
			fmt.Fprint(&line, ": ", r.Contest.Films[r.Winner].Film, r.Contest.Films[r.Winner].Backers)
		}
		for i, set := range []bool{r.ByHand, r.Contest.Skill(), r.Shown, r.Forced, r.Undone.On, r.Struck.On} {
			if set {
				line.WriteString([]string{" by-hand", " skill", " shown", " forced", " undone", " struck"}[i])
			}
		}
		got = append(got, line.String())
		if winner, decided := r.Contest.Winner(); decided != (r.Winner != NoWinner) || decided && winner != r.Winner {
			t.Errorf("contest %d now replays to %d (decided: %v), not %d", r.ID, winner, decided, r.Winner)
		}
	}
	got = append(got, fmt.Sprint(past.Listed.Items, past.Retired.Items))
	for _, answer := range past.Answers.Items {
		got = append(got, fmt.Sprint(answer.Question(), " ", answer.Same))
	}
	want := []string{
		"1 2026-12-10 arena attempt 1: Heat (1995) [Flo Gus] by-hand shown",
		"2 2026-12-17 arena attempt 1: Ex Machina [] shown undone",
		"3 2026-12-17 arena attempt 2: Amélie [Ana Ben] shown forced",
		"4 2026-12-17 race attempt 1: Face/Off [Dee] shown",
		"5 2026-12-24 arena attempt 1: Up [Eli Gus] shown struck",
		"6 2026-12-31 nim attempt 1: IMDb tt0083658 [Cy] skill shown",
		"7 2027-01-07 nim attempt 1: Rope [Eli] undone",
		"8 2027-01-07 nim attempt 2 skill",
		"[Dune Suspiria (1977)] [Gus]",
		"Is Benjamin the same person as Ben? true",
		"Is Dune (2021) the Dune that you have watched? false",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMigrationOnlyAddsKeysAndOrder(t *testing.T) {
	want := read(t, fixture(t).Path)
	past, err := Decode(append([]byte("\ufeff"), want...))
	must(t, err)
	got, err := Encode(past)
	must(t, err)
	got = regexp.MustCompile(`(?m)^ +"(key|order)": .*\n|^ +"follows": \[[^]]*],\n`).ReplaceAll(got, nil)
	want = bytes.Replace(want, []byte(`"version": 1`), []byte(`"version": 3`), 1)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Error(diff)
	}
}

func TestFormatOneDraftOpens(t *testing.T) {
	jaws := identity.Film{Title: "Jaws", Year: 1975}
	want := Draft{Night: 20270107, Rows: []DraftRow{
		{Pick: house.Pick{Person: "Dee", Film: jaws}, AsTyped: true, Since: 20270107, Waivers: []Waiver{
			{house.WinnersSitOut, jaws, 0}, {house.NoRepeats, jaws, 0}, {house.UndoneWinner, jaws, 1},
		}},
		{Pick: house.Pick{Person: "Ben"}, Absent: true},
	}}
	if diff := cmp.Diff(want, fixture(t).LoadDraft()); diff != "" {
		t.Error(diff)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(read(f, "testdata/v1/history.json"))
	f.Add(read(f, "testdata/v2/history.json"))
	f.Add(read(f, "testdata/v3/history.json"))
	f.Add(read(f, "testdata/v3/club.json"))
	whole, err := Decode(read(f, "testdata/v2/history.json"))
	must(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		past, err := Decode(data)
		if err != nil {
			return
		}
		for _, record := range past.Records {
			record.Contest.Winner()
		}
		if _, err := Encode(past); err != nil {
			t.Fatalf("it opens but cannot be saved: %v", err)
		}
		shareable, _ := past.Shareable()
		merged, _ := Merge(whole, shareable)
		merged.Overlaps()
		for _, record := range merged.Records {
			merged.People.Named(record)
		}
		if _, err := Encode(merged); err != nil {
			t.Fatalf("it merges but cannot be saved: %v", err)
		}
	})
}

// The file of format 2 has every kind of change, and is never regenerated either.
func TestFormatTwoOpens(t *testing.T) {
	want := read(t, "testdata/v2/history.json")
	past, err := Decode(want)
	must(t, err)
	got, err := Encode(past)
	must(t, err)
	want = bytes.Replace(want, []byte(`"version": 2`), []byte(`"version": 3`), 1)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Error(diff)
	}
	sheet, setAside, replaced, sealed := past.Records[0], past.Records[1], past.Records[2], past.Records[3]
	for _, fact := range [][2]string{
		{fmt.Sprint(sheet.Ratings[0].Stars.Value, " ", sheet.Note.Value), "4.25 tears"},
		{fmt.Sprint(setAside.Unwatchable, setAside.Film(0).Value, setAside.Film(0).Rivals()), "true Hook [Heat]"},
		{fmt.Sprint(replaced.Watched(), replaced.Undone, replaced.Struck), "Rope {false 1} {false 1}"},
		{fmt.Sprint(past.People.Named(replaced).Films[0].Backers, " ", past.People.Name("Benny")), "[Ann] Ben"},
		{fmt.Sprint(sealed.Withheld, sealed.Winner), "true -1"},
		{fmt.Sprint(past.Listed, past.Retired), "{[Dune] map[Jaws (1975):1]} {[Flo] map[Eli:1]}"},
	} {
		if fact[0] != fact[1] {
			t.Errorf("read %q, want %q", fact[0], fact[1])
		}
	}
	for _, record := range past.Records[1:3] {
		if winner, _ := record.Contest.Winner(); winner != record.Winner {
			t.Errorf("contest %d now replays to %d, not %d", record.ID, winner, record.Winner)
		}
	}
}

// Laptops on different releases must give one night one key, or merging would keep two records of it.
func TestKeysNeverChange(t *testing.T) {
	past, err := fixture(t).Load()
	must(t, err)
	film := house.Lineup{{Film: identity.Film{Title: "The Thing", Year: 1982}, Picks: 1}}
	entered := past.Add(Record{Night: 20270114, ByHand: true, Contest: contest.Contest{Films: film}})
	got := fmt.Sprint(past.Records[0].Key, " ", past.Records[2].Key, " ", past.Records[2].Order, " ", entered.Key)
	if want := "9f010dfcb1fa823e 0759156036f8dee0 1797537600001 750724a4b43cfc9f"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMigrationKeepsTheOldFile(t *testing.T) {
	store := fixture(t)
	old, err := os.ReadFile(store.Path)
	must(t, err)
	before, err := store.Load()
	must(t, err)
	if _, err := os.Stat(store.Path + ".format1"); err == nil {
		t.Error("reading migrated the file")
	}
	must(t, errors.Join(store.Update(list("Up")), store.Update(list("Heat"))))
	after, err := store.Load()
	must(t, err)
	if diff := cmp.Diff(before.Records, after.Records); diff != "" {
		t.Error(diff)
	}

	// Someone puts another old file in its place.
	other := []byte(`{"version": 1, "watched": [{"title": "Ran"}]}`)
	must(t, errors.Join(os.WriteFile(store.Path, other, 0o600), store.Update(list("Up"))))
	for ending, want := range map[string][]byte{".format1": old, ".format1.2": other} {
		if kept, err := os.ReadFile(store.Path + ending); err != nil || !bytes.Equal(kept, want) {
			t.Errorf("the copy %s is not the old file: %v", ending, err)
		}
	}
}

func TestATitleMendedInTheFileTravelsLikeAnyCorrection(t *testing.T) {
	original := read(t, "testdata/v2/history.json")
	mine, err := Decode(bytes.Replace(original, []byte(`"Hook"`), []byte(`"Help!"`), 1))
	must(t, err)
	theirs, err := Decode(original)
	must(t, err)
	merged, _ := Merge(theirs, mine)
	if film := merged.Records[1].Film(0); film.Value.Title != "Help!" || len(film.Rivals()) > 0 {
		t.Errorf("merged to %v, with the rivals %v", film.Value, film.Rivals())
	}
}

// The files of format 3 are one history, killed in mid-draw, and the club file that it sent. They are never regenerated.
func TestFormatThreeOpens(t *testing.T) {
	for name, last := range map[string]string{"history.json": "64 64 []", "club.json": "0 0 [{Ana Big} {Ben Her (2013)}]"} {
		want := read(t, "testdata/v3/"+name)
		past, err := Decode(want)
		must(t, err)
		got, err := Encode(past)
		must(t, err)
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Error(diff)
		}
		thrown, unseen, weighed := past.Records[0], past.Records[1], past.Records[2]
		for _, fact := range [][2]string{
			{fmt.Sprint(past.Rules.Settings().Get(house.SitOut), past.Rules.Rule(house.MaxMinutes).Rivals()), "0 [120]"},
			{fmt.Sprint(thrown.Receipt.Throwers(), past.Draw(thrown.Voided[0]).Missing), "[Cy Ana] [Ben]"},
			{fmt.Sprint(weighed.Contest.Films.Weights(), weighed.Rules.Get(house.CatchUp)), "[2 1] 1"},
			{fmt.Sprint(len(unseen.Receipt.Secret), len(past.Draws[2].Secret), past.Ahead.Picks), last},
		} {
			if fact[0] != fact[1] {
				t.Errorf("%s: read %q, want %q", name, fact[0], fact[1])
			}
		}
		for _, record := range []Record{thrown, weighed} {
			verified, err := draw.Verify(t.Context(), record.Receipt)
			if winner, _ := record.Contest.Winner(); err != nil || verified.Winner != record.Winner || winner != record.Winner {
				t.Errorf("%s: contest %d now replays to %d, not %d: %v", name, record.ID, winner, record.Winner, err)
			}
		}
	}
}

func TestMigrationFromFormatTwoKeepsTheOldFile(t *testing.T) {
	store, old := Store{Path: filepath.Join(t.TempDir(), "history.json")}, read(t, "testdata/v2/history.json")
	must(t, errors.Join(os.WriteFile(store.Path, old, 0o600), store.Update(list("Up"))))
	if !bytes.Equal(read(t, store.Path+".format2"), old) || !bytes.Contains(read(t, store.Path), []byte(`"version": 3`)) {
		t.Error("the old file was not kept, or the new one is not in format 3")
	}
}

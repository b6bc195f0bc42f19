package history

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/night"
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
	want = bytes.Replace(want, []byte(`"version": 1`), []byte(`"version": 2`), 1)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Error(diff)
	}
}

func TestFormatOneDraftOpens(t *testing.T) {
	want := Draft{Night: 20270107, Rows: []DraftRow{
		{Pick: night.Pick{Person: "Dee", Film: night.Film{Title: "Jaws", Year: 1975}}, AsTyped: true, Overruled: true},
		{Pick: night.Pick{Person: "Ben"}, Absent: true},
	}}
	if diff := cmp.Diff(want, fixture(t).LoadDraft()); diff != "" {
		t.Error(diff)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(read(f, "testdata/v1/history.json"))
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
	})
}

package club

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func TestTheSheetAndTheDiary(t *testing.T) {
	g := newGroup(t)
	g.importNights(
		house.Logged{Night: 20260101, Film: identity.Film{Title: "=1+1"}, Pickers: []identity.Name{"@Ana"}, Rating: 0.2, Note: "-ish, \"fine\""},
		house.Logged{Night: 20260108, Film: identity.Film{Title: `I, "Tonya"\`, Year: 2017, TMDB: 389015, IMDb: "tt5580036"}, Rating: 4.3},
		house.Logged{Night: 20260115, Film: g.film("Struck"), Pickers: []identity.Name{"Eli", "Flo"}},
		house.Logged{Night: 20260122, Film: g.film("Undone")},
	)
	g.must(g.Strike(g.film("Struck")))
	g.must(g.Undo(4))
	g.importing("Listed")
	for form, want := range map[Form]string{
		Sheet: "\ufeffDate,Title,Year,Picked by,Rating,Note,TMDB ID,IMDb ID,Original Title\r\n" +
			"2026-01-01,'=1+1,,'@Ana,0.2,\"'-ish, \"\"fine\"\"\",,,\r\n" +
			"2026-01-08,\"I, \"\"Tonya\"\"\\\",2017,,4.3,,389015,tt5580036,\r\n" +
			"2026-01-15,Struck,,Eli & Flo,,,,,\r\n",
		Diary: "Title,Year,tmdbID,imdbID,WatchedDate,Rating\n'=1+1,,,,2026-01-01,0.5\n" +
			`"I, \"Tonya\"/",2017,389015,tt5580036,2026-01-08,4.5` + "\n",
	} {
		if diff := cmp.Diff(want, string(g.exported(form))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnExportLeavesOtherFilesAlone(t *testing.T) {
	g := newGroup(t)
	g.enter("Heat")
	folder, before := filepath.Dir(g.Path()), g.stored()
	own := filepath.Join(t.TempDir(), "nights.csv")
	g.must(os.WriteFile(own, []byte("three years of typing"), 0o600))
	_, err := g.Export(Sheet, own, false)
	wantError[*invalid.Error](t, err, "not an earlier export")
	for _, path := range []string{g.Path(), filepath.Join(folder, ".", "draft.json"), g.Path() + ".bak"} {
		_, err = g.Export(ClubFile, path, true)
		wantError[*invalid.Error](t, err, "own files")
	}
	_, err = g.Export(Sheet, folder, true)
	wantError[*invalid.Error](t, err, "not a file")
	_, err = g.Export(Sheet, filepath.Join(folder, "absent", "nights.csv"), false)
	wantError[error](t, err, "folder exists")
	if kept, _ := os.ReadFile(own); string(kept) != "three years of typing" || !bytes.Equal(before, g.stored()) {
		t.Error("a file was changed")
	}
	for _, force := range []bool{true, false} {
		_, err = g.Export(Sheet, own, force)
		g.must(err)
	}
}

func TestTheSheetReadsBackToTheSameNights(t *testing.T) {
	films := []identity.Film{
		{Title: "=1+1"}, {Title: "'=quoted"}, {Title: "'71", Year: 2014}, {Title: "-30-"}, {Title: "1917"}, {Title: "9/11"},
		{Title: "Birdman or (Ignorance)", Year: 2014}, {Title: `I, "Tonya"; 2`}, {Title: "lol"}, {Title: "👍"}, {Title: "Title"}, {Title: "N/A"}, {Title: "TBD"},
		{Title: "Star Wars: Episode 4"}, {Title: "Total"}, {Title: "# Horror"}, {Title: "Ana=Heat"}, {IMDb: "tt0083658"}, {TMDB: 949},
		{Title: "Parasite", Year: 2019, TMDB: 496243, IMDb: "tt6751668", Original: "기생충"},
	}
	pickers := [][]identity.Name{nil, {"Mum and Dad"}, {"Eli & Flo", "Cy"}, {"+Ana", "Ben"}, {"Li, Wei"}, {"All"}, {"?"},
		{"Ana;Ben"}, {"A; B", "Cy"}, {";"}, {`Dee\`, `\;x;`}}
	var rows []house.Logged
	for i, film := range films {
		rows = append(rows, house.Logged{
			Night: house.Date(20260101).AddDays(i / 2), Film: film, Pickers: pickers[i%len(pickers)],
			Rating: float64(i%6) * 0.75, Note: []string{"", "@all", "not watched", "5"}[i%4],
		})
	}
	g := newGroup(t)
	g.importNights(rows...)
	if diff := cmp.Diff(rows, g.readSheet(g.exported(Sheet)), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestNoCellOfTheDiaryRunsInASpreadsheet(t *testing.T) {
	g := newGroup(t)
	for i, title := range []string{"=1+1", "@home", "+1", "-30-", `a",=1+1,`, "b;=1+1"} {
		g.importNights(house.Logged{Night: house.Date(20260101 + i), Film: identity.Film{Title: title, TMDB: identity.TMDBID(100 + i)}})
	}
	diary := string(g.exported(Diary))
	if formula := regexp.MustCompile(`(?m)(^|[,;])"?[=+@-].*`).FindString(diary); formula != "" || !strings.Contains(diary, "\n'@home,,101,") {
		t.Errorf("%q would run, in:\n%s", formula, diary)
	}
}

func TestAnEarlierExportIsReplacedWhateverHasHappenedSince(t *testing.T) {
	for _, form := range []Form{ClubFile, Sheet, Diary} {
		g, path := newGroup(t), filepath.Join(t.TempDir(), "export")
		g.importNights(g.sheet()...)
		g.enter(`Cy=I, "Tonya"`)
		for i, change := range []func() error{
			func() error { g.enter(`Dee=I, "Tonya"`); return nil },
			func() error { g.nextWeek(); g.play("Ben=Big", "Gus=Her"); return nil },
			func() error { return g.Correct(2, 0, g.film("Heat (1995)")) },
			func() error { return g.Rename("Eli", "Elias") },
			func() error { return g.Rate(2, "Ben", 4) },
			func() error { return g.Substitute(3, g.film("Elf"), false) },
			func() error { return g.Strike(g.film("Up (2009)")) },
			func() error { return g.Undo(1) },
			func() error { return nil },
		} {
			if _, err := g.Export(form, path, false); err != nil {
				t.Fatalf("form %d, after %d changes: %v", form, i, err)
			}
			g.must(change())
		}
	}
}

func TestAnExportReplacesNothingThatWouldBeLost(t *testing.T) {
	g := newGroup(t)
	g.importNights(g.sheet()...)
	other, friend, rater, waits := g.laptop(), g.twin(), g.twin(), g.twin()
	other.enter("Zed=Elf")
	friend.enter("Ben=Big")
	rater.must(rater.Rate(1, "Ben", 2))
	waits.start(waits.request("Ben=Big", "Cy=Her"))
	sheet, diary := string(g.exported(Sheet)), string(g.exported(Diary))
	for name, target := range map[string]struct {
		form    Form
		content string
	}{
		"another club’s history": {ClubFile, string(other.stored())},
		"a friend’s new night":   {ClubFile, string(friend.exported(ClubFile))},
		"a friend’s rating":      {ClubFile, string(rater.exported(ClubFile))},
		"a contest that waits":   {ClubFile, string(waits.stored())},
		"a newer format":         {ClubFile, "{\n  \"version\": 99}"},
		"a row typed in":         {Sheet, sheet + "2026-01-01,Typed,,,,,,,\r\n"},
		"a short row typed in":   {Sheet, sheet + "2024-01-05,Typed\r\n"},
		"a note typed in":        {Sheet, strings.Replace(sheet, "tears", "tears of joy", 1)},
		"a rating typed over":    {Sheet, strings.Replace(sheet, "4.25", "5", 1)},
		"a picker typed in":      {Sheet, strings.Replace(sheet, "Ran,,", "Ran,,Ana", 1)},
		"another column":         {Sheet, strings.ReplaceAll(sheet, "\r\n", ",Snacks\r\n")},
		"a sheet, by a diary":    {Diary, sheet},
		"a row in the diary":     {Diary, diary + "Typed,,,,2024-01-05,\n"},
	} {
		t.Run(name, func(t *testing.T) {
			first, err := g.ExportInto(target.form, t.TempDir())
			g.must(errors.Join(err, os.WriteFile(first.Path, []byte(target.content), 0o600)))
			if _, err := g.Export(target.form, first.Path, false); ObstacleOf(err) != WouldLoseData {
				t.Errorf("got %v", err)
			}
			second, err := g.ExportInto(target.form, filepath.Dir(first.Path))
			if kept, _ := os.ReadFile(first.Path); err != nil || string(kept) != target.content || !strings.Contains(second.Path, "2026-12-10 (2).") {
				t.Errorf("exported to %s, %v, and left %q", second.Path, err, kept)
			}
		})
	}
}

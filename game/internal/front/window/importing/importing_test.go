package importing

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A room is the least scene that can hold a flow.
type room struct {
	*ui.Overlays
	t       *testing.T
	bench   *scenetest.Bench
	flow    *Flow
	host    *club.Club
	path    string
	rules   house.Rules
	picks   []house.Pick
	notices []string
	picture Picture
}

func newRoom(t *testing.T) *room {
	r := &room{t: t, path: filepath.Join(t.TempDir(), "history.json"), bench: scenetest.New(t)}
	r.host = club.New(r.path, func() time.Time { return time.Date(2026, 12, 17, 20, 0, 0, 0, time.UTC) })
	r.Overlays = ui.NewOverlays(r.bench.Work, r.Handle)
	r.flow = New(Props{
		Overlays: r.Overlays, Club: r.host, Play: func(sound.Cue) {},
		Notice: func(notice string) { r.notices = append(r.notices, notice) }, Rules: func() house.Rules { return r.rules },
		Changed: r.reload, Picks: func(picks []house.Pick) { r.picks = picks },
	})
	r.flow.downloads = t.TempDir()
	return r
}

func (r *room) reload() {
	snapshot, err := r.host.Overview(0)
	if err != nil {
		r.t.Fatal(err)
	}
	r.rules = snapshot.Rules
}

func (r *room) Handle(e ui.Event) {
	switch {
	case r.Overlays.Handle(e):
	case e.Action == ui.Paste:
		r.flow.Paste(e.Text)
	case e.Action == ui.Drop:
		r.flow.Drop(e.Files, r.picture)
	}
}

func (r *room) Hints() []ui.Hint {
	if !r.Any() {
		return nil
	}
	return r.Overlays.Hints()
}

func (r *room) paste(text string)          { r.bench.Send(r, ui.Event{Action: ui.Paste, Text: text}) }
func (r *room) press(actions ...ui.Action) { r.bench.Press(r, actions...) }
func (r *room) click(at ui.Point)          { r.bench.Send(r, ui.Event{Action: ui.Click, At: at}) }
func (r *room) preview() *previewSheet     { return r.Top().(*previewSheet) }

func dropOf(namesAndTexts ...string) ui.Event {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return ui.Event{Action: ui.Drop, Files: files}
}

func (r *room) shows(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !r.bench.Shows(r, part) {
			r.t.Fatalf("%q is not among %q", part, r.bench.Texts(r))
		}
	}
}

func (r *room) took(want string) {
	r.t.Helper()
	if got := fmt.Sprint(r.picks); got != want || r.Any() {
		r.t.Errorf("took %s, want %s; a sheet is open: %v", got, want, r.Any())
	}
}

func (r *room) watched(want ...string) {
	r.t.Helper()
	r.reload()
	var got []string
	for _, viewing := range r.rules.Watched() {
		got = append(got, strings.TrimSpace(viewing.Night.String()+" "+viewing.String()))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("watched %q, want %q", got, want)
	}
}

const groupChat = `[17/12/2026, 18:02:11] Ana: fargo
[17/12/2026, 18:03:40] Ben: Heat (1995)
[17/12/2026, 18:04:02] Ana: haha nice one
[17/12/2026, 18:05:02] Cy: How about Spirited Away?
[17/12/2026, 18:06:15] Ben: who's bringing snacks?
[17/12/2026, 18:07:15] Dee: +1
[17/12/2026, 18:08:15] Ana: tampopo
[17/12/2026, 18:09:15] Dee: <Media omitted>`

func TestPicksAreTakenOnlyAfterTheirPreview(t *testing.T) {
	r := newRoom(t)
	if _, err := r.host.Enter(20261210, house.Lineup{{Film: identity.Film{Title: "Heat"}, Backers: []identity.Name{"Ana"}, Picks: 1}}); err != nil {
		t.Fatal(err)
	}
	r.reload()
	const list = "Ana: Up\nBen: Jaws (1975)\nEli: Heat\n"
	r.paste(list)
	r.shows("3 picks", "Jaws (1975)", "sits out", "watched on 10 December")
	r.bench.Audit("picks", r)
	r.press(ui.Back)
	r.took("[]")
	r.paste(list)
	r.press(ui.Up, ui.Confirm, ui.Down, ui.Confirm)
	r.took("[{Ana Up} {Ben Jaws (1975)}]")
}

func TestTheHostChoosesAmongAPersonsMessages(t *testing.T) {
	r := newRoom(t)
	r.paste(groupChat)
	r.shows("2 picks", "Unsure of 2 lines", "which one?", "chatter", "said +1")
	r.bench.Audit("chat", r)
	r.press(ui.Down, ui.Down, ui.Confirm) // the focus starts on the first line in doubt
	r.click(r.preview().list.RowBox(6).Centre())
	r.shows("4 picks")
	r.press(ui.Start)
	r.took("[{Ben Heat (1995)} {Cy Spirited Away} {Dee Spirited Away} {Ana tampopo}]")
}

func TestKeysPressedWhileAFileLoadsAnswerNothing(t *testing.T) {
	for text, want := range map[string]string{"\x00\x01\x02": "That file cannot be used", "Heat\nUp": "2 picks"} {
		r := newRoom(t)
		r.Handle(dropOf("films.txt", text))
		r.Handle(ui.Event{Action: ui.Confirm})
		r.bench.Wait(r, 0.1)
		r.shows(want)
	}
}

func TestASheetComesInAsNights(t *testing.T) {
	r := newRoom(t)
	sheet := dropOf("Film club.csv", "Date,Film,Picked by,Score\n5/11/2026,Heat (1995),Ana,9\n12/11/2026,Up,Eli & Flo,7\n,Big,Cy,")
	r.bench.Send(r, sheet)
	r.shows("Day or month first?", "5 November", "11 May")
	r.bench.Audit("order", r)
	r.press(ui.Back, ui.Confirm)
	r.shows("Day or month first?")
	r.press(ui.Confirm)
	r.shows("2 nights", "12 Nov 2026", "Eli and Flo · 3.5/5", "no date", "Day first")
	r.bench.Audit("nights", r)
	r.watched()
	r.press(ui.Confirm)
	r.watched("2026-11-05 Heat (1995)", "2026-11-12 Up")
	if want := "Added 2 nights. Sitting out tonight: Eli and Flo."; !slices.Equal(r.notices, []string{want}) {
		t.Errorf("notices are %q", r.notices)
	}
	r.bench.Send(r, sheet)
	r.press(ui.Confirm)
	r.shows("already there")
}

func TestTheHostSaysWhichColumnIsWhich(t *testing.T) {
	r := newRoom(t)
	r.paste("Theme\tFilm\tOr else\tYear\nHeists\tHeat\tThief\t1981\nBalloons\tUp\tThe Red Balloon\t1956")
	r.press(ui.Next, ui.Right, ui.Confirm, ui.Left, ui.Left, ui.Confirm)
	r.shows("Which column is which?", "Or else", "Thief")
	// The first column passes through Film on its way round, and gives it back.
	r.press(ui.Right, ui.Left, ui.Down, ui.Down, ui.Right)
	r.bench.Audit("columns", r)
	r.press(ui.Confirm)
	r.shows("2 films", "Thief (1981)")
	r.press(ui.Start)
	r.watched("Thief (1981)", "The Red Balloon (1956)")
}

func TestALongWatchlistIsNotTakenByOneKey(t *testing.T) {
	r := newRoom(t)
	var file strings.Builder
	file.WriteString("Date,Name,Year,Letterboxd URI\n")
	for i, pick := range scenetest.Picks(house.MaxPicks) {
		fmt.Fprintf(&file, "2020-01-01,%q,1990,https://boxd.it/a\n2020-01-01,Rocky %d,1990,https://boxd.it/a\n", pick.Film.Title, i+1)
	}
	r.bench.Send(r, dropOf("watchlist.csv", file.String()))
	r.shows("128 films", "looks like a watchlist")
	r.bench.Audit("long", r)
	r.click(r.preview().settings.Cell(0).Centre())
	r.shows("Too many for picks")
	r.press(ui.Start)
	r.click(r.preview().settings.Cell(1).Centre())
	r.press(ui.Previous, ui.Confirm)
	r.took("[]")
	r.watched()
}

func TestDroppedListsArePreviewedInTurn(t *testing.T) {
	r := newRoom(t)
	r.flow.props.Picks = nil
	r.flow.Invite()
	r.bench.Wait(r, 0.1)
	r.bench.Audit("invitation", r)
	r.bench.Send(r, dropOf("a.txt", "Heat", "b.txt", "Heat\nUp"))
	r.press(ui.Confirm)
	r.shows("b.txt", "already watched")
	r.press(ui.Confirm)
	r.watched("Heat", "Up")
}

func TestAnUnsureLineIsAddedOnlyOnceTicked(t *testing.T) {
	r := newRoom(t)
	r.flow.props.Picks = nil
	const list = "# Our club\n- Heat (1995)\n  - far too long\n- Alien (1979)\n- Up (2009)\n- Ran (1985)\n- Fargo\n- Big (1988)\n- Her (2013)\n- Us (2019)\n- It (2017)\n- No film"
	r.paste(list)
	r.shows("8 films", "Unsure of 2 lines", "unlike the rest", "no film that night?")
	r.bench.Audit("unsure", r)
	r.press(ui.Confirm, ui.Start)
	r.watched("Heat (1995)", "Alien (1979)", "Up (2009)", "Ran (1985)", "Fargo", "Big (1988)", "Her (2013)", "Us (2019)", "It (2017)")
}

func TestAnUnclearGridIsAskedAbout(t *testing.T) {
	r := newRoom(t)
	r.flow.props.Picks = nil
	r.paste("Name\tHeat\tAlien\nOda\t8\t7\nXu\t6\t9")
	r.shows("Where are the films?")
	r.bench.Audit("grid", r)
	r.press(ui.Back, ui.Start)
	r.watched()
	r.press(ui.Right, ui.Confirm, ui.Start)
	r.watched("Heat", "Alien")
}

func (r *room) download(name, text string, age time.Duration) string {
	path := filepath.Join(r.flow.downloads, name)
	if err := errors.Join(os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(-age))); err != nil {
		r.t.Fatal(err)
	}
	return path
}

func TestTheNewestListsInDownloadsAreOffered(t *testing.T) {
	r := newRoom(t)
	r.flow.props.Picks = nil
	r.download("old.txt", "Big", 90*time.Hour)
	r.download("Film club.csv", "Film,Year\nHeat,1995", time.Hour)
	r.download("settings.json", `{"theme": "dark"}`, 0)
	r.download("setup.exe", "Heat", 0)
	r.flow.Invite()
	r.bench.Wait(r, 0.1)
	r.shows("Film club.csv", "old.txt")
	if r.bench.Shows(r, "settings.json") || r.bench.Shows(r, "setup.exe") {
		t.Errorf("offered %q", r.bench.Texts(r))
	}
	r.bench.Audit("downloads", r)
	r.press(ui.Confirm, ui.Start)
	r.watched("Heat (1995)")
}

func TestAPastedPathIsOpened(t *testing.T) {
	r := newRoom(t)
	path := r.download("our films.txt", "Heat\nUp", 0)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	for _, pasted := range []string{path, `"` + path + `"` + "\r\n", "'" + path + "' ", strings.ReplaceAll(path, " ", `\ `), address.String()} {
		r.paste(pasted)
		r.shows("2 picks", "our films.txt")
		r.press(ui.Back)
	}
	for pasted, want := range map[string]string{path + ".gone": "There is no file", filepath.Dir(path): "That is a folder", `C:\Films\a.csv`: "There is no file"} {
		r.paste(pasted)
		r.shows(want)
		r.press(ui.Confirm)
	}
	for _, film := range []string{"Face/Off", "/ Slash", "Frost/Nixon (2008)", "https://letterboxd.com/film/up/", "~Heat~"} {
		if Takes(film) {
			t.Errorf("%s is taken for a path", film)
		}
	}
}

func TestAFailedWriteLosesNoTick(t *testing.T) {
	r := newRoom(t)
	r.flow.props.Picks = nil
	r.paste("Heat\nUp")
	r.press(ui.Up, ui.Confirm)
	if err := os.Mkdir(r.path, 0o700); err != nil {
		t.Fatal(err)
	}
	r.press(ui.Start)
	r.shows("Nothing was added")
	if err := os.Remove(r.path); err != nil {
		t.Fatal(err)
	}
	r.press(ui.Confirm, ui.Start)
	r.watched("Heat")
}

func TestAPictureGoesToTheScene(t *testing.T) {
	r := newRoom(t)
	r.bench.Send(r, dropOf("poster", "\x89PNG\r\n\x1a\n"))
	r.shows("That is a picture")
	r.press(ui.Confirm)
	var got []byte
	r.picture = func(file io.Reader) (func(), error) {
		data, err := io.ReadAll(file)
		if len(data) == 0 {
			err = errors.New("that file is no image")
		}
		return func() { got = data }, err
	}
	r.bench.Send(r, dropOf("a.heic", "ftypheic"), dropOf("b.heic", ""))
	if r.shows("That file is no image."); string(got) != "ftypheic" {
		t.Errorf("the scene got %q", got)
	}
}

func TestAClubIsMergedOnlyAfterItsPreview(t *testing.T) {
	theirs, r := newRoom(t), newRoom(t)
	if _, err := theirs.host.ImportNights([]house.Logged{{Night: 20261210, Film: identity.Film{Title: "Heat"}, Pickers: []identity.Name{"Ana"}}}); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(theirs.path)
	if err != nil {
		t.Fatal(err)
	}
	r.bench.Send(r, dropOf("history.json", string(file)))
	r.shows("Merge 1 new night?", "10 Dec 2026: Heat, backed by Ana")
	r.bench.Audit("merge", r)
	r.watched()
	r.press(ui.Confirm)
	r.watched("2026-12-10 Heat")
	r.bench.Send(r, dropOf("history.json", string(file)))
	r.shows("Nothing new")
	r.press(ui.Confirm)
	r.bench.Send(r, dropOf("history.json", string(file[:len(file)/2])))
	r.shows("is damaged")
}

func TestRandomKeysKeepEveryPreviewWhole(t *testing.T) {
	texts := []string{groupChat, "Date,Film,Who\n5/11/2026,Heat,Ana\n,,\n6/11/2026,,Ben", "Date,Year\n2026-01-01,1995", "lol\n👍"}
	for seed := range uint64(4) {
		r, monkey := newRoom(t), scenetest.NewMonkey(seed, []ui.Action{ui.Up, ui.Next, ui.Right})
		for step := range 400 {
			if !r.Any() {
				r.paste(texts[(step+int(seed))%len(texts)])
			}
			r.bench.Send(r, monkey.Event())
			if _, err := house.Merge(r.picks); len(r.picks) > 0 && err != nil {
				t.Fatalf("seed %d, step %d: took %v: %v", seed, step, r.picks, err)
			}
			if p, open := r.Top().(*previewSheet); open && p.heading != p.Heading(p.name) {
				t.Fatalf("seed %d, step %d: the title is %q for %d", seed, step, p.heading.Title, p.Count())
			}
		}
	}
}

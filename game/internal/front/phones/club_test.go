package phones

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/rules/identity"
)

func previewIn(t *testing.T, reply phonetest.Reply) (state previewState) {
	t.Helper()
	if reply.Status != http.StatusOK || json.Unmarshal([]byte(reply.Body), &state) != nil {
		t.Fatalf("got %d %.300s, want a preview", reply.Status, reply.Body)
	}
	return state
}

func (l *laptop) watched(title string) bool {
	return l.Snapshot().Rules.CheckFilm(identity.Film{Title: title}) != nil
}

func TestOnlyARemoteCarriesTheClubAndOnlyItsUploadMayBeLarge(t *testing.T) {
	l := newLaptop(t, autumn)
	guest, remote := l.phone().Join("Ana"), l.remote()
	var long strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&long, "Voyage %d (1999)\n", i+1)
	}
	for _, route := range []string{"upload", "preview", "import", "untake"} {
		guest.Refused(route, long.String(), http.StatusForbidden, "remote")
	}
	if got := guest.Fetch("api/club"); got.Status != http.StatusForbidden {
		t.Errorf("a guest's download gave %d", got.Status)
	}
	remote.Refused("preview", long.String(), http.StatusRequestEntityTooLarge, "4 KB")
	remote.Refused("upload?name=cat.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00", http.StatusBadRequest, "cat.png")
	remote.Refused("upload?name=club.json", "{\n  \"version\": 2, \"records\": [", http.StatusBadRequest, "club.json")
	if !testing.Short() {
		remote.Refused("upload?name=big.txt", strings.Repeat("Heat\n", 11<<20), http.StatusBadRequest, "50 MB")
	}

	shown := previewIn(t, remote.Try("upload?name=seen.txt", long.String()))
	if shown.Title != "1,000 films" || len(shown.Lines)+shown.More != 1000 || l.watched("Voyage 7") {
		t.Errorf("the preview is of %s, with %d and %d lines, or the history has changed already", shown.Title, len(shown.Lines), shown.More)
	}
	for range 2 { // A tick that is sent twice is made once.
		previewIn(t, remote.Try("preview", fmt.Sprintf(`{"upload":%d,"tick":6,"taken":false}`, shown.Upload)))
	}
	yes := fmt.Sprintf(`{"upload":%d}`, shown.Upload)
	if got := remote.Try("import", yes); !strings.Contains(got.Body, "Added 999 films") || l.watched("Voyage 7") || !l.watched("Voyage 8") {
		t.Errorf("the import gave %d %s", got.Status, got.Body)
	}
	remote.Refused("import", yes, http.StatusConflict, "no longer waiting")
}

func TestAYesIsForTheReadingThatTheHostSaw(t *testing.T) {
	l := newLaptop(t)
	remote := l.remote()
	first := previewIn(t, remote.Try("upload?name=log.csv", "Date,Title,Other\n3/4/2026,Heat,Alien\n5/6/2026,Jaws,Brazil\n"))
	if first.Question == nil || first.Accept != "" {
		t.Fatalf("the dates raised no question: %+v", first)
	}
	remote.Refused("import", fmt.Sprintf(`{"upload":%d}`, first.Upload), http.StatusConflict, "question")
	answered := previewIn(t, remote.Try("preview", fmt.Sprintf(`{"upload":%d,"answer":0}`, first.Upload)))
	other := previewIn(t, remote.Try("preview", fmt.Sprintf(`{"upload":%d,"column":2,"role":%d}`, answered.Upload, lists.Title)))
	remote.Refused("import", fmt.Sprintf(`{"upload":%d}`, answered.Upload), http.StatusConflict, "no longer waiting")
	for _, wild := range []string{`"tick":-1`, `"tick":9`, `"column":9`, `"answer":3`, `"as":9`, `"column":0,"role":200`, `"lines":-1`} {
		previewIn(t, remote.Try("preview", fmt.Sprintf(`{"upload":%d,%s}`, other.Upload, wild)))
	}
	if got := remote.Try("import", fmt.Sprintf(`{"upload":%d}`, other.Upload)); !l.watched("Brazil") || l.watched("Heat") {
		t.Errorf("the import gave %d %s, want the third column's films", got.Status, got.Body)
	}
}

func TestALineKeepsItsPlaceWhenATickEndsItsDoubt(t *testing.T) {
	remote := newLaptop(t).remote()
	const list = "- Heat (1995)\n- Alien (1979)\n- Up (2009)\n- Ran (1985)\n- No film\n- Big (1988)\n- Her (2013)\n- Us (2019)\n"
	before := previewIn(t, remote.Try("upload?name=seen.txt", list))
	before = previewIn(t, remote.Try("preview", object("upload", before.Upload, "as", int(lists.AsWatched))))
	unsure := before.Lines[0]
	if unsure.Record != 4 || unsure.Taken {
		t.Fatalf("the first line is %+v, want the unsure one", unsure)
	}
	after := previewIn(t, remote.Try("preview", object("upload", before.Upload, "tick", unsure.Record, "taken", true)))
	if got := after.Lines[0]; got.Record != unsure.Record || !got.Taken {
		t.Errorf("after the tick the first line is %+v", got)
	}
}

func TestTheClubFileKeepsTheSeal(t *testing.T) {
	l := newLaptop(t, autumn, patiently)
	remote := l.remote()
	remote.Must("options", `{"sealed":true}`)
	l.phone().Join("Ana").Pick("Zardoz").Must("dice", "{}")
	l.phone().Join("Ben").Pick("Xanadu")
	for _, step := range []string{"options", "start", "undo", "start", "start", "undo"} {
		remote.Must(step, "{}")
		if file := remote.Fetch("api/club"); !strings.Contains(file.Body, "Paddington") || strings.Contains(file.Body, "Zardoz") {
			t.Errorf("after %s the club file is %d, and has the sealed pick or lacks the past", step, file.Status)
		}
	}

	remote.Must("start", "{}")
	remote.Must("start", "{}")
	show := l.awaitShow()
	remote.Refused("upload", "Zardoz", http.StatusConflict, "under way")
	show.Conclude()
	file := remote.Fetch("api/club").Body
	if !strings.Contains(file, `"sealed": true`) || !strings.Contains(file, "unfinished_draws") {
		t.Error("once a contest has been shown, the file lacks the attempt or the void draw before it")
	}
}

func TestOnlyARemoteSettlesAConflictAndOnlyOneThatIsOpen(t *testing.T) {
	there, here := newLaptop(t, withPast("Ana=Heat")), newLaptop(t, withPast("Ana=Alien"))
	file, err := club.ReadFile("club.json", []byte(there.remote().Fetch("api/club").Body))
	here.must(err)
	merged, err := here.Records().Merge(file, true)
	here.must(err)
	guest, remote := here.phone().Join("Ben"), here.remote()
	conflict := merged.Conflicts[0]
	choosing := func(choice string) string {
		return fmt.Sprintf(`{"problem": %q, "choice": %d}`, conflict.Problem, slices.Index(conflict.Choices, choice))
	}
	guest.Refused("settle", choosing("Only Heat"), http.StatusForbidden, "remote")
	remote.Refused("settle", phonetest.Object("problem", conflict.Problem), http.StatusBadRequest, "choice")
	remote.Refused("settle", choosing("Only Jaws"), http.StatusBadRequest, "again")
	remote.Must("settle", choosing("Only Heat"))
	remote.Refused("settle", choosing("Only Alien"), http.StatusBadRequest, "settled")
	if !here.watched("Heat") || here.watched("Alien") {
		t.Errorf("the club has watched %v", here.Snapshot().Rules.Watched())
	}
}

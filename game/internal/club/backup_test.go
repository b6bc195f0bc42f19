package club

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
)

// lose deletes the history, after a last change that the backup lacks.
func (g *group) lose() {
	g.importing("The last change")
	g.must(os.Remove(g.Path()))
}

func TestTheBackupOfAMissingHistoryStaysOnOfferUntilItIsRestored(t *testing.T) {
	g := newGroup(t)
	g.enter("Ana=Heat")
	if missing := g.snapshot().Missing; missing != nil {
		t.Fatalf("nothing is missing, and yet: %+v", missing)
	}
	g.nextWeek()
	g.lose()
	if missing := g.snapshot().Missing; missing == nil || *missing != (MissingHistory{g.Path(), g.Path() + ".bak"}) {
		t.Fatalf("missing is %+v", missing)
	}
	g.play("Ben=Up")
	g.importing("Ran")
	if g.snapshot().Missing == nil {
		t.Fatal("playing on ended the offer")
	}
	g.must(g.RestoreBackup())
	g.reads("Heat [Ana]; Up [Ben]")
	g.expect(map[string]house.Rule{"Ana=Big": house.WinnersSitOut, "Ran": house.NoRepeats})
	if missing := g.snapshot().Missing; missing != nil {
		t.Errorf("restored, and still on offer: %+v", missing)
	}
}

func TestARestoredBackupKeepsTheContestThatWaits(t *testing.T) {
	g := newGroup(t)
	show := g.start(g.request("Ana=Heat", "Ben=Up"))
	g.lose()
	g.must(g.RestoreBackup())
	if waits := g.snapshot().Unshown; waits == nil || waits.ID != show.ID {
		t.Errorf("what waits is %+v", waits)
	}
}

func TestADamagedBackupIsNotRestoredAndADeclinedOneIsKept(t *testing.T) {
	g, damaged := newGroup(t), []byte(`{"version": 2, "cont`)
	g.lose()
	g.must(os.WriteFile(g.Path()+".bak", damaged, 0o600))
	wantError[*history.ReadError](t, g.RestoreBackup(), "history.json.bak is damaged")
	g.must(g.DeclineBackup())
	kept, err := filepath.Glob(g.Path() + ".*.bak")
	if err != nil || len(kept) != 1 || g.snapshot().Missing != nil {
		t.Fatalf("kept %q, with the offer %+v", kept, g.snapshot().Missing)
	}
	if data, _ := os.ReadFile(kept[0]); !bytes.Equal(data, damaged) {
		t.Errorf("kept %q", data)
	}
}

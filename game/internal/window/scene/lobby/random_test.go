package lobby

import (
	"image/color"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/window/ui"
)

func TestRandomUseNeverBreaksIt(t *testing.T) {
	shortcuts := []ui.Action{backKey, removeKey, modeKey, matchKey, absentKey, overruleKey, practiceKey}
	texts := []string{
		"Ana", "Ben", "Benjamin", "Heat", "Parasite", "Parasit", "Dune", "Dune (1984)", "Dune (2021)",
		"mortar", "=", "Cy=Alien", "imdb.com/title/tt9000105", "https://example.com", "七人の侍",
		"Ana=Up\nAna=Jaws\nAlien", strings.Repeat("long ", 80), string(servicetest.PNG(color.White, 2, 3)),
	}
	for seed := range uint64(3) {
		r, monkey := afterHeat(t), scenetest.NewMonkey(seed, shortcuts, texts...)
		if seed == 0 {
			r.withTMDB()
		}
		for step := range 1500 {
			r.Handle(monkey.Event())
			r.Tick()
			r.fair.stop() // the calibrator has tests of its own, and takes its time
			if monkey.OneIn(3) || r.backlog.Holding() {
				r.bench.Work.Flush()
			}
			if step%50 == 0 {
				r.bench.Work.Settle()
				r.bench.Texts(r.Scene)
			}
			if outcome := r.Outcome(); outcome.Want == Start && !outcome.Request.Force && !outcome.Request.Practice {
				if refusals := r.past.Rules.Check(outcome.Request.Films); refusals != nil {
					t.Fatalf("seed %d asked for a contest against the rules: %v", seed, refusals)
				}
			}
		}
		if r.bench.Work.Settle(); r.backlog.Holding() || r.backlog.Len() != 0 {
			t.Errorf("seed %d ends with %d events held", seed, r.backlog.Len())
		}
	}
}

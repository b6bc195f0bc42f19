package stage_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
)

func TestEachEntrantHasTheOnlyCardForLongEnoughToReadIt(t *testing.T) {
	const glance = 0.85 // seconds
	bench := scenetest.New(t)
	canvas := ui.NewCanvas(typeset.NewFonts(filepath.Join(os.TempDir(), "supersimbros-test-fonts")).NewPatientSetter())
	for count := 2; count <= 16; count++ {
		picks := scenetest.Picks(count)
		show := stage.NewBase[uint8](bench.Props(scenetest.Contest(t, picks, contest.Options{Mode: contest.Race}, 1)))
		seen := make([]float64, count)
		for show.Start([]stage.Beat[uint8]{{Length: show.Crew.EntranceLength}, {}}); !show.Done(); show.Tick() {
			texts := canvas.Audit(image.Pt(ui.Width, ui.Height), func(c *ui.Canvas) { show.Crew.DrawCard(c, ui.Box(0, 0, 1000, 150), show.Age()) }).Texts
			if len(texts) > 3 { // a person, a title and a fact
				t.Fatalf("%d entrants, at %.2f s: the cards have %q", count, show.Now(), texts)
			}
			for i, pick := range picks {
				if slices.Contains(texts, pick.Film.Title) {
					seen[i] += ui.Dt
				}
			}
		}
		if slices.Min(seen) < glance {
			t.Errorf("%d entrants: the cards were up for %.2f s", count, seen)
		}
	}
}

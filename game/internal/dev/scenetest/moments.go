package scenetest

import (
	"image"
	"testing"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// Listened returns props whose moments are noted in told.
func Listened(props stage.Props, told *[]stage.Moment) stage.Props {
	props.Tell = func(m stage.Moment) { *told = append(*told, m) }
	return props
}

// Times counts the moments of a kind, apart from those of a replay.
func Times(told []stage.Moment, kind stage.Kind) (count int) {
	for _, m := range told {
		if m.Kind == kind && !m.Again {
			count++
		}
	}
	return count
}

// Covered returns how many subjects, such as faces, a scene marks now, and a fault for each thing that covers one.
func (b *Bench) Covered(scene ui.Scene) (subjects int, faults []string) {
	marks, faults := b.canvas.Survey(image.Pt(ui.Width, ui.Height), scene.Draw)
	for _, mark := range marks {
		if mark.Role == ui.Subject {
			subjects++
		}
	}
	return subjects, faults
}

// Sample returns the cases of a slow test: all of them, or under -short only the first.
func Sample[T any](cases ...T) []T {
	if testing.Short() {
		return cases[:1]
	}
	return cases
}

// CatchingUp sets up a contest of four picks, in which the second counts twice and the third three times.
func CatchingUp(t testing.TB, mode contest.Mode) contest.Contest {
	t.Helper()
	films := Contest(t, Picks(4), contest.Options{Mode: contest.Race}, 0).Films
	films[1].Boosts, films[2].Boosts = []house.Boost{{Drought: 4, Extra: 1}}, []house.Boost{{Drought: 8, Extra: 2}}
	c, err := contest.New(t.Context(), films, contest.Options{Mode: mode}, 2)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

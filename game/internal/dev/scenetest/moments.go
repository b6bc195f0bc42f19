package scenetest

import (
	"image"
	"strings"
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

// Size returns how many seeds or steps a slow test takes: the full number, or under -short the quick one.
func Size[N ~int | ~uint64](full, quick N) N {
	if testing.Short() {
		return quick
	}
	return full
}

// CheckCatchUp plays the opening of a show with four picks, in which the second counts twice and the third three times.
// The show must say why, and give the third its three places. open returns the show and its crew.
func CheckCatchUp(t *testing.T, mode contest.Mode, open func(stage.Props) (stage.Show, *stage.Crew)) {
	t.Helper()
	films := Contest(t, Picks(4), contest.Options{Mode: contest.Race}, 0).Films
	films[1].Boosts, films[2].Boosts = []house.Boost{{Drought: 4, Extra: 1}}, []house.Boost{{Drought: 8, Extra: 2}}
	c, err := contest.New(t.Context(), films, contest.Options{Mode: mode}, 2)
	if err != nil {
		t.Fatal(err)
	}
	bench, name := New(t), mode.String()+"-catch-up"
	s, crew := open(bench.Props(c))
	bench.Wait(s, crew.Landing(1)+0.4)
	bench.Audit(name+"-entrance", s)
	if !bench.Shows(s, "Ben has lost four running, and counts twice") {
		t.Errorf("the entrance shows %q", bench.Texts(s))
	}
	bench.Wait(s, 6.4)
	bench.Audit(name+"-start", s)
	if bench.Shows(s, "for each pick") {
		t.Errorf("the start shows %q", bench.Texts(s))
	}
	bench.Wait(s, 9)
	bench.Audit(name, s)
	if names := strings.Count(strings.Join(bench.Texts(s), "|")+"|", "Cy|"); names < 3 {
		t.Errorf("Cy is named %d times in %q", names, bench.Texts(s))
	}
}

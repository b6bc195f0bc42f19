package music

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNotation(t *testing.T) {
	for name, c := range map[string]struct {
		part part
		want []note
	}{
		"a melody with a rest": {melody(nil, "A4:3 -:5 F#5:8"), []note{{0, 3, 69, 1}, {8, 8, 78, 1}}},
		"a second voice":       {secondVoice(nil, "A4:8 F#5:8"), []note{{0, 8, 64, 0.6}, {8, 8, 74, 0.6}}},
		"a pattern that follows the chords": {pattern(nil, "E2", "1-.. 3..."),
			[]note{{0, 2, 45, 1}, {4, 1, 48, 1}, {8, 2, 50, 1}, {12, 1, 54, 1}}},
		"a seventh without its root": {pattern(nil, "C4", ".... / c--- ...."),
			[]note{{8, 4, 66, 1}, {8, 4, 69, 1}, {8, 4, 60, 1}}},
		"a tremolo": {tremolo(melody(nil, "A4:2 -:14")), []note{{0, 1, 69, 1}, {1, 1, 69, 0.75}}},
		"a drum with a fill": {drum(nil, "x... .... / o..X"),
			[]note{{0, 1, 60, 1}, {8, 1, 60, 1}, {12, 1, 60, 0.45}, {15, 1, 60, 1.25}}},
	} {
		if diff := cmp.Diff(c.want, c.part.notes(readChords("Am D7")), cmp.AllowUnexported(note{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

type scoreName struct {
	theme Theme
	tune  int
}

func everyScore() map[scoreName]score {
	scores := map[scoreName]score{{theme: Lobby}: lobbyScore(), {theme: Victory}: victoryScore(), {theme: Suspense}: suspenseScore()}
	for i, tune := range tunes() {
		scores[scoreName{Battle, i}], scores[scoreName{Duel, i}] = tune.battle(), tune.duel()
	}
	return scores
}

func TestEveryThemeLoopsInWholeBarsAndNotSoon(t *testing.T) {
	for name, s := range everyScore() {
		least := map[Theme]int{Lobby: 60, Battle: 60, Duel: 50, Victory: 30, Suspense: 5}[name.theme]
		q := s.sequence()
		steps := len(q.steps) - q.loopStep
		if seconds := steps * q.stepFrames / SampleRate; seconds < least || steps%stepsPerBar != 0 {
			t.Errorf("%+v loops after %d steps, %d s; want whole bars and %d s", name, steps, seconds, least)
		}
		if q.stepFrames*stepsPerBeat*s.tempo != 60*SampleRate {
			t.Errorf("%+v: a step at %d beats a minute is not a whole number of frames", name, s.tempo)
		}
	}
}

// A long note a semitone above a tone of its chord is the clash that everybody hears, and most likely a slip.
func TestNoLongNoteClashesWithItsChord(t *testing.T) {
	for _, s := range everyScore() {
		for _, section := range append(s.loop, s.opening) {
			chords := readChords(section.chords)
			for _, p := range section.parts {
				for _, n := range p.notes(chords) {
					under := chords[n.step : n.step+n.steps]
					if n.steps >= stepsPerBeat && slices.ContainsFunc(under, func(c chord) bool {
						return !c.has(n.key) && c.has(n.key-1)
					}) {
						t.Errorf("%q: key %d clashes in bar %d", section.chords, n.key, n.step/stepsPerBar+1)
					}
				}
			}
		}
	}
}

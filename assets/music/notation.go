package music

import (
	"slices"
	"strconv"
	"strings"

	"supersimbros/assets/internal/synth"
)

// The notation is read only from the scores in this package, so a slip in it panics, and the tests read every score.

// A chord is a root, from 0 for C to 11 for B, and its tones in semitones above the root.
type chord struct {
	root  int
	tones []int
}

// A harmony is the chord on each step of a section.
type harmony []chord

func (c chord) has(key int) bool { return slices.Contains(c.tones, (key-c.root)%12) }

// readLetter reads a note's name from the start of a word.
func readLetter(word string) (semitone int, rest string) {
	semitone = strings.IndexByte("C D EF G A B", word[0])
	if semitone < 0 {
		panic("music: no such note: " + word)
	}
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitone + 1, rest
	}
	return semitone, word[1:]
}

func readNumber(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		panic("music: " + err.Error())
	}
	return n
}

// readKey reads a pitch such as "F#5".
func readKey(word string) int {
	semitone, octave := readLetter(word)
	return semitone + 12*(readNumber(octave)+1)
}

func readChord(word string) chord {
	root, kind := readLetter(word)
	switch kind {
	case "":
		return chord{root, []int{0, 4, 7}}
	case "m":
		return chord{root, []int{0, 3, 7}}
	case "7":
		return chord{root, []int{0, 4, 7, 10}}
	case "m7":
		return chord{root, []int{0, 3, 7, 10}}
	case "maj7":
		return chord{root, []int{0, 4, 7, 11}}
	}
	panic("music: no such chord: " + word)
}

func readChords(text string) harmony {
	var h harmony
	for bar := range strings.SplitSeq(text, "|") {
		words := strings.Fields(bar)
		for _, word := range words {
			h = append(h, slices.Repeat(harmony{readChord(word)}, stepsPerBar/len(words))...)
		}
	}
	return h
}

// melody is a part written note by note: "E5:3" is a pitch and its length in steps, "-:2" a rest, "|" a bar line.
func melody(instrument synth.Instrument, text string) part {
	return part{instrument: instrument, notes: func(h harmony) []note {
		var notes []note
		step := 0
		for bar := range strings.SplitSeq(text, "|") {
			end := step + stepsPerBar
			for word := range strings.FieldsSeq(bar) {
				pitch, length, _ := strings.Cut(word, ":")
				steps := readNumber(length)
				if pitch != "-" {
					notes = append(notes, note{step, steps, readKey(pitch), 1})
				}
				step += steps
			}
			if step != end {
				panic("music: the bar does not add up: " + bar)
			}
		}
		if step != len(h) {
			panic("music: the melody is not as long as its chords: " + text)
		}
		return notes
	}}
}

// secondVoice follows a melody from below, on the nearest tone of the chord that is at least a minor third away.
func secondVoice(instrument synth.Instrument, text string) part {
	return part{instrument: instrument, notes: func(h harmony) []note {
		notes := melody(instrument, text).notes(h)
		for i := range notes {
			n := &notes[i]
			n.key -= 3
			for !h[n.step].has(n.key) {
				n.key--
			}
			n.level = 0.6
		}
		return notes
	}}
}

// tremolo picks each of a part's notes again on every step, down strokes harder than up.
func tremolo(p part) part {
	return p.changed(func(held []note) (picked []note) {
		for _, n := range held {
			for step := n.step; step < n.step+n.steps; step++ {
				picked = append(picked, note{step, 1, n.key, n.level * (1 - 0.25*float64(step%2))})
			}
		}
		return picked
	})
}

// pattern is a part that repeats and follows the chords, in the octave that starts at the pitch lowest.
// Each character is a step, and spaces are only for the eye:
//
//	1 3 5 8   the chord's root, third, fifth and octave
//	7 t       its flat seventh and tenth
//	c         the whole chord
//	X x o     a drum: hard, plain and soft
//	-         hold the note before
//	.         rest
//
// Whatever follows a slash is a fill, which takes the place of the section's last steps.
func pattern(instrument synth.Instrument, lowest, text string) part {
	return part{instrument: instrument, notes: func(h harmony) []note {
		repeated, fill, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "/")
		if len(repeated)%stepsPerBeat != 0 || len(fill)%stepsPerBeat != 0 {
			panic("music: the pattern is not in whole beats: " + text)
		}
		signs := strings.Repeat(repeated, len(h)/len(repeated)+1)[:len(h)-len(fill)] + fill
		floor := readKey(lowest)
		var notes []note
		for step, sign := range signs {
			if sign == '.' || sign == '-' {
				continue
			}
			after := signs[step+1:]
			steps := 1 + len(after) - len(strings.TrimLeft(after, "-"))
			notes = h[step].appendNotes(notes, sign, note{step, steps, floor, 1})
		}
		return notes
	}}
}

// drum is a pattern for an instrument with no pitch.
func drum(instrument synth.Instrument, text string) part { return pattern(instrument, "C4", text) }

// appendNotes appends what a sign of a pattern stands for. The key of n is the lowest that may be used.
func (c chord) appendNotes(notes []note, sign rune, n note) []note {
	floor := n.key
	above := func(semitone int) int { return floor + (semitone+120-floor)%12 }
	root := above(c.root)
	switch sign {
	case '1':
		n.key = root
	case '3':
		n.key = root + c.tones[1]
	case '5':
		n.key = root + c.tones[2]
	case '7':
		n.key = root + 10
	case '8':
		n.key = root + 12
	case 't':
		n.key = root + 12 + c.tones[1]
	case 'c':
		// A chord with a seventh leaves its root to the bass, or the two would rub a semitone apart.
		for _, tone := range c.tones[len(c.tones)-3:] {
			n.key = above(c.root + tone)
			notes = append(notes, n)
		}
		return notes
	case 'X':
		n.level = 1.25
	case 'x':
	case 'o':
		n.level = 0.45
	default:
		panic("music: no such sign: " + string(sign))
	}
	return append(notes, n)
}

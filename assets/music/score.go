package music

import (
	"slices"

	"supersimbros/assets/internal/synth"
)

// A step is a semiquaver, and everything is in four-four.
const (
	stepsPerBeat = 4
	stepsPerBar  = 4 * stepsPerBeat
)

// A score is a theme as it is written: an opening that is played once, then sections that loop.
type score struct {
	tempo     int     // beats a minute
	swing     float64 // how late every second step comes, in steps
	transpose int     // semitones
	level     float64
	opening   section
	loop      []section
}

// A section is a run of chords and the parts played over them.
type section struct {
	chords string // "Em | C D": bars, each split evenly between its chords
	parts  []part
}

// A part is what one instrument plays in a section.
type part struct {
	instrument synth.Instrument
	notes      func(harmony) []note
	layer      layer
}

// A layer is the parts of a battle tune that come in together as the contest heats up.
type layer uint8

const (
	cold layer = iota
	warm
	hot
	boiling
)

// layerAt gives the last layer that plays at a heat. All are in well before the last two are left.
func layerAt(heat float64) layer {
	switch {
	case heat >= 0.55:
		return boiling
	case heat >= 0.35:
		return hot
	case heat >= 0.15:
		return warm
	}
	return cold
}

// level is how hard the band plays when this is its last layer.
func (l layer) level() float64 { return 1 - 0.09*float64(boiling-l) }

// from gives the part held back until a layer comes in.
func (p part) from(l layer) part {
	p.layer = l
	return p
}

// changed gives the part with its notes passed through change.
func (p part) changed(change func([]note) []note) part {
	written := p.notes
	p.notes = func(h harmony) []note { return change(written(h)) }
	return p
}

// shifted gives the part some semitones higher, with its level multiplied.
func (p part) shifted(semitones int, factor float64) part {
	return p.changed(func(notes []note) []note {
		for i := range notes {
			notes[i].key += semitones
			notes[i].level *= factor
		}
		return notes
	})
}

// A note is a pitch as it is written.
type note struct {
	step, steps int
	key         int
	level       float64
}

// A sequence is a score made ready to play.
type sequence struct {
	steps      [][]stroke
	loopStep   int
	stepFrames int
}

type stroke struct {
	instrument synth.Instrument
	note       synth.Note
	layer      layer
}

func (s score) sequence() sequence {
	if s.tempo == 0 {
		return sequence{}
	}
	q := sequence{steps: s.strokes(s.opening), stepFrames: SampleRate * 60 / (s.tempo * stepsPerBeat)}
	q.loopStep = len(q.steps)
	for _, section := range s.loop {
		q.steps = append(q.steps, s.strokes(section)...)
	}
	return q
}

// strokes lists what is struck on each step of a section.
func (s score) strokes(of section) [][]stroke {
	const breath = 0.2 // steps of silence that part a note from the next
	stepSeconds := 60 / float64(s.tempo*stepsPerBeat)
	chords := readChords(of.chords)
	steps := make([][]stroke, len(chords))
	for _, p := range of.parts {
		for _, n := range p.notes(chords) {
			steps[n.step] = append(steps[n.step], stroke{p.instrument, synth.Note{
				Key:    float64(n.key + s.transpose),
				Level:  n.level * s.level,
				Delay:  float64(n.step%2) * s.swing * stepSeconds,
				Length: (float64(n.steps) - breath) * stepSeconds,
			}, p.layer})
		}
	}
	return steps
}

// louder gives the section with every note's level multiplied.
func (s section) louder(factor float64) section {
	parts := slices.Clone(s.parts)
	for i, p := range s.parts {
		parts[i] = p.shifted(0, factor)
	}
	return section{s.chords, parts}
}

// with gives the section with more parts.
func (s section) with(parts ...part) section {
	return section{s.chords, slices.Concat(s.parts, parts)}
}

// steppedUp gives a battle tune as it is played for the last two: a tone higher, starting from one of its sections,
// and with more parts to drive it. It opens with a one-bar fill that can be entered on any step.
func (s score) steppedUp(first int, drive ...part) score {
	s.transpose, s.level = s.transpose+2, s.level*1.04
	s.loop = slices.Concat(s.loop[first:], s.loop[:first])
	for i := range s.loop {
		s.loop[i] = s.loop[i].with(drive...)
	}
	s.opening = section{"B", []part{
		pattern(bass(), "A1", "1111"),
		drum(kick(), "x.x."),
		drum(snare(), "xoxo xoxo xxxx XXXX"),
	}}
	return s
}

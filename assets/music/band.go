// Package music is the game's original music and sound effects, synthesized as they are read. It opens no file and no
// device, and the same calls always give the same samples.
//
// Samples are float32 stereo frames, left then right. They are not limited: whoever mixes them keeps the sum within ±1.
package music

import "supersimbros/assets/internal/synth"

// SampleRate is the number of frames in a second.
const SampleRate = synth.SampleRate

// A Theme is a piece of music that plays until another is chosen.
type Theme uint8

// The themes.
const (
	Silence  Theme = iota
	Lobby          // a laid-back loop
	Battle         // the fight, in the tune that SetTune has chosen
	Duel           // Battle stepped up, for the last two
	Victory        // a fanfare, then a calm loop
	Suspense       // a pulse and a drum roll; the theme that it cut short carries on afterwards
)

// A tune is one way to play Battle and Duel. Every tune's key has the notes of the effects' fanfares: B, E and F♯.
type tune struct{ battle, duel func() score }

func tunes() []tune {
	return []tune{
		{anthemScore, anthemDuel}, {surfScore, surfDuel}, {discoScore, discoDuel},
		{westernScore, westernDuel}, {swingScore, swingDuel},
	}
}

func (t tune) score(theme Theme) score {
	switch theme {
	case Lobby:
		return lobbyScore()
	case Battle:
		return t.battle()
	case Duel:
		return t.duel()
	case Victory:
		return victoryScore()
	case Suspense:
		return suspenseScore()
	default:
		return score{}
	}
}

// A Band plays the themes. It is not safe for concurrent use.
type Band struct {
	rack *synth.Rack
	tune tune
	place
	held          place // where Suspense came in
	wait          int   // frames until the next step
	layer, wanted layer
}

// A place is how far a theme has been played.
type place struct {
	theme    Theme
	sequence sequence
	step     int // the next to be played
}

// NewBand returns a Band that plays Silence.
func NewBand() *Band {
	b := &Band{tune: tunes()[0], layer: boiling, wanted: boiling}
	b.rack = synth.NewRack(b.conduct)
	return b
}

// SetTune chooses the tune of Battle and Duel, from when either next starts. Any number will do: the tunes come
// round in turn.
func (b *Band) SetTune(number uint64) {
	all := tunes()
	b.tune = all[number%uint64(len(all))]
}

// SetHeat says how far the contest has gone, from 0 to 1. More of Battle's parts play as it rises, each coming in
// on a bar line. A new Band plays them all.
func (b *Band) SetHeat(heat float64) { b.wanted = layerAt(heat) }

// SetTheme lets the notes that are sounding die away and starts a theme, unless it is playing already.
// Duel takes over from Battle at the same place in the bar, so that the beat carries on.
func (b *Band) SetTheme(theme Theme) {
	if theme == b.theme {
		return
	}
	b.rack.Damp(0.06)
	was := b.place
	switch {
	case was.theme == Suspense && theme == b.held.theme:
		b.place, b.wait = b.held.nextPhrase(), 0
	case was.theme == Battle && theme == Duel:
		b.place = place{theme, b.tune.score(theme).sequence(), was.step % stepsPerBar}
	default:
		b.place, b.wait = place{theme, b.tune.score(theme).sequence(), 0}, 0
	}
	b.held = was
}

// nextPhrase moves on to where the band can come in together.
func (p place) nextPhrase() place {
	const phrase = 4 * stepsPerBar
	loop := p.sequence.loopStep
	p.step = loop + (max(p.step-loop, 0)+phrase-1)/phrase*phrase
	if p.step >= len(p.sequence.steps) {
		p.step = loop
	}
	return p
}

// Render fills out with the next frames.
func (b *Band) Render(out []float32) { b.rack.Render(out) }

// conduct plays the notes that fall due in the next block. A loop has no seam, since only the reading of the score
// jumps back: notes and echoes ring on across it.
func (b *Band) conduct() {
	s := &b.sequence
	if len(s.steps) == 0 {
		return
	}
	if b.wait <= 0 {
		if b.step%stepsPerBar == 0 {
			b.layer = b.wanted
		}
		playing := boiling
		if b.theme == Battle {
			playing = b.layer
		}
		for _, stroke := range s.steps[b.step] {
			if stroke.layer <= playing {
				stroke.note.Level *= playing.level()
				b.rack.Play(stroke.instrument, stroke.note)
			}
		}
		b.wait += s.stepFrames
		if b.step++; b.step == len(s.steps) {
			b.step = s.loopStep
		}
	}
	b.wait -= synth.BlockFrames
}

package sound

import (
	"math"

	"supersimbros/assets/music"
)

// Sound is mixed in blocks this long, which divide the 800 frames of a tick.
const (
	blockFrames  = 32
	blockSeconds = float32(blockFrames) / SampleRate
)

type block = [2 * blockFrames]float32

const (
	switchSeconds = 0.04 // for the volume, muting and pausing
	fadeSeconds   = 0.4  // for the group's own music
)

// A desk is the signal path: the band and the group's music, ducked under the effects and the voice,
// then the limiter and the volume.
type desk struct {
	controls controls
	band     *music.Band
	effects  *music.Effects
	speaker  speaker
	playlist *playlist // trails the one in the controls while it fades out

	playlistFader, pauseFader, volumeFader fader
	ducker                                 ducker
	limiter                                limiter
}

func newDesk(c controls) *desk {
	return &desk{
		band: music.NewBand(), effects: music.NewEffects(),
		pauseFader: fader{gainIf(!c.paused)}, volumeFader: fader{c.gain()},
		ducker: ducker{fader: fader{1}}, limiter: limiter{fader: fader{1}},
	}
}

func (c controls) gain() float32 { return float32(c.volume*c.volume) * gainIf(!c.muted) }

func (c controls) inContest() bool { return c.theme == Battle || c.theme == Duel }

func (c controls) wantsPlaylist() bool {
	return c.playlist != nil && !c.playlist.spent && c.inContest() && !c.hushed
}

func gainIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

func (d *desk) obey(c controls, cues []played) {
	if c.tune != d.controls.tune {
		d.band.SetTune(c.tune)
	}
	if c.line != d.controls.line {
		d.speaker.next = c.line
	}
	d.band.SetHeat(c.heat)
	d.controls = c
	for _, p := range cues {
		d.effects.Play(p.cue, p.strength)
		if p.cue == FinalBlow {
			d.limiter.raised = finalBlocks
		}
	}
}

func (d *desk) mix() block {
	var tune, effects block
	if !d.controls.paused || d.pauseFader.gain > 0 {
		d.renderMusic(&tune)
		d.pauseFader.towards(&tune, gainIf(!d.controls.paused), switchSeconds)
	}
	d.effects.Render(effects[:])
	d.speaker.speakOver(&effects)
	d.ducker.duck(&tune, peak(&effects))
	add(&tune, &effects)
	out := d.limiter.limit(&tune)
	d.volumeFader.towards(&out, d.controls.gain(), switchSeconds)
	return out
}

func (d *desk) renderMusic(out *block) {
	wanted := d.controls.wantsPlaylist()
	switch {
	case wanted:
		d.band.SetTheme(Silence)
	case d.controls.hushed && d.controls.inContest():
		d.band.SetTheme(music.Suspense)
	default:
		d.band.SetTheme(d.controls.theme)
	}
	d.band.Render(out[:])

	if d.playlistFader.gain == 0 {
		if !wanted {
			return
		}
		d.playlist = d.controls.playlist
	}
	var own block
	d.playlist.render(&own)
	d.playlistFader.towards(&own, gainIf(wanted && d.playlist == d.controls.playlist), fadeSeconds)
	add(out, &own)
}

func add(sum, more *block) {
	for i, sample := range more {
		sum[i] += sample
	}
}

// A fader is a gain that never jumps, since a jump is a click.
type fader struct{ gain float32 }

// rampTo applies a gain that reaches target at the end of the block.
func (f *fader) rampTo(b *block, target float32) {
	if f.gain == 1 && target == 1 {
		return
	}
	slope := (target - f.gain) / blockFrames
	for i := range blockFrames {
		gain := f.gain + slope*float32(i+1)
		b[2*i] *= gain
		b[2*i+1] *= gain
	}
	f.gain = target
}

// towards moves at a pace that would cross from 0 to 1 in the given time.
func (f *fader) towards(b *block, target, seconds float32) {
	step := blockSeconds / seconds
	f.rampTo(b, max(f.gain-step, min(f.gain+step, target)))
}

func peak(b *block) float32 {
	var bits uint32 // without their sign, floats are in the order of their bits
	for _, sample := range b {
		bits = max(bits, math.Float32bits(sample)&^(1<<31))
	}
	return math.Float32frombits(bits)
}

// A ducker turns the music down while an effect is loud.
type ducker struct {
	fader
	loudness float32 // of the effects, lately
}

func (d *ducker) duck(tune *block, effectsPeak float32) {
	const (
		quiet, loud     = 0.1, 0.7 // the peaks between which ducking deepens
		deepest         = 0.6      // of the music's amplitude: −8 dB
		attack, release = 0.01, 0.18
	)
	d.loudness = max(min(effectsPeak, loud), d.loudness*(1-blockSeconds/release), quiet)
	d.towards(tune, 1-deepest*(d.loudness-quiet)/(loud-quiet), attack)
}

const (
	// topCeiling is −2 dBFS, which leaves room for the wave to swing higher between two samples. It is kept for the
	// seconds after the final blow: under one ceiling, every knockout would be as loud as the last.
	topCeiling, usualCeiling = 0.79, 0.56
	finalBlocks              = 4 * SampleRate / blockFrames
)

// A limiter keeps every sample under the ceiling. It runs one block behind, so that the gain is already down when a
// peak arrives: both ends of each ramp are safe for the block that it is applied to.
type limiter struct {
	fader
	held     block
	heldPeak float32
	raised   int // blocks for which the ceiling stays at the top
}

func (l *limiter) limit(in *block) block {
	const release = 0.3 // seconds from no gain to full
	ceiling := float32(usualCeiling)
	if l.raised > 0 {
		ceiling, l.raised = topCeiling, l.raised-1
	}
	out, inPeak := l.held, peak(in)
	l.rampTo(&out, min(l.gain+blockSeconds/release, ceiling/max(l.heldPeak, inPeak, ceiling)))
	l.held, l.heldPeak = *in, inPeak
	return out
}

// Package sound mixes the music, the effects and the voice into one stream and plays it. The game never waits for it
// and is never paced by it, and no failure of a device or a music file ends anything but the sound.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

const (
	frameBytes = 2 * 4
	maxWaiting = 16 // cues kept for the next Read
)

// A Mixer is an endless stream of the game's sound. Its methods may be called from any goroutine, and only Read does
// any synthesis. The same calls in the same order give the same samples, but for the shuffle of UseMusic.
type Mixer struct {
	mu       sync.Mutex // guards the two fields below, and is never held during work
	controls controls
	waiting  []played

	reading sync.Mutex // guards the rest
	desk    *desk
	encoded [blockFrames * frameBytes]byte
	unread  []byte // the end of encoded
}

// controls is what the game has asked for.
type controls struct {
	theme         Theme
	tune          uint64
	heat          float64
	line          *line // the latest that the voice was given
	volume        float64
	hushed        bool
	muted, paused bool
	playlist      *playlist // the group's own music, or nil
}

type played struct {
	cue      Cue
	strength float64
}

// NewMixer returns a silent Mixer at full volume.
func NewMixer() *Mixer {
	return &Mixer{controls: controls{volume: 1, heat: 1}, waiting: make([]played, 0, maxWaiting)}
}

// Play starts a cue's effect with the next Read. Strength runs from 0 to 1.
func (m *Mixer) Play(cue Cue, strength float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// The same cue twice at one instant would only be louder.
	if i := slices.IndexFunc(m.waiting, func(p played) bool { return p.cue == cue }); i >= 0 {
		m.waiting[i].strength = max(m.waiting[i].strength, strength)
		return
	}
	if len(m.waiting) == maxWaiting {
		m.waiting = slices.Delete(m.waiting, 0, 1)
	}
	m.waiting = append(m.waiting, played{cue, strength})
}

// SetTheme changes the music. Asking for the theme that is playing does nothing.
func (m *Mixer) SetTheme(theme Theme) { m.set(func(c *controls) { c.theme = theme }) }

// SetTune chooses the tune of the next contest. Any number will do: the tunes come round in turn.
func (m *Mixer) SetTune(number uint64) { m.set(func(c *controls) { c.tune = number }) }

// SetHeat says how far the contest has gone, from 0 to 1. More of the band plays as it rises.
func (m *Mixer) SetHeat(heat float64) { m.set(func(c *controls) { c.heat = heat }) }

// SetHushed cuts a contest's music for a drum roll, or lets it carry on.
func (m *Mixer) SetHushed(hushed bool) { m.set(func(c *controls) { c.hushed = hushed }) }

// Say has the voice speak a line, some seconds from now. It speaks one at a time: a line that would have to wait
// long is dropped, unless it is urgent and so cuts in.
func (m *Mixer) Say(speech Speech, delay float64, urgent bool) {
	next := &line{track: speech.track(), wait: int(delay * SampleRate), urgent: urgent}
	m.set(func(c *controls) { c.line = next })
}

// SetVolume sets the loudness from 0 to 1, on a scale whose equal steps sound about equal.
func (m *Mixer) SetVolume(volume float64) {
	if !(volume > 0) {
		volume = 0
	}
	m.set(func(c *controls) { c.volume = min(volume, 1) })
}

// SetMuted silences everything. The music carries on unheard.
func (m *Mixer) SetMuted(muted bool) { m.set(func(c *controls) { c.muted = muted }) }

// SetPaused fades the music out and keeps its place. Effects still play, so that a pause menu can be heard.
func (m *Mixer) SetPaused(paused bool) { m.set(func(c *controls) { c.paused = paused }) }

// UseMusic plays an MP3, Ogg Vorbis or WAV file, or those in a folder in a new order each time, in place of the
// Battle and Duel themes. It reads the disk, so it is not for Update. After an error the music is as it was.
func (m *Mixer) UseMusic(path string) error {
	paths, err := findMusic(path)
	if err != nil {
		return err
	}
	rand.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	list := newPlaylist(paths)
	m.set(func(c *controls) { c.playlist = list })
	return nil
}

func (m *Mixer) set(change func(*controls)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change(&m.controls)
}

// takeOrders gives the controls, and moves the waiting cues to the end of cues.
func (m *Mixer) takeOrders(cues []played) (controls, []played) {
	m.mu.Lock()
	defer m.mu.Unlock()
	cues = append(cues, m.waiting...)
	m.waiting = m.waiting[:0]
	return m.controls, cues
}

// Read fills p with little-endian float32 frames, left then right, none above −1 dBFS. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.reading.Lock()
	defer m.reading.Unlock()
	var room [maxWaiting]played
	controls, cues := m.takeOrders(room[:0])
	if m.desk == nil {
		m.desk = newDesk(controls)
	}
	m.desk.obey(controls, cues)
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			samples := m.desk.mix()
			m.unread = m.encoded[:]
			for i, sample := range &samples {
				binary.LittleEndian.PutUint32(m.unread[4*i:], math.Float32bits(sample))
			}
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

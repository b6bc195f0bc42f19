// Package soundtrack turns the moments of a show into effects, music and the announcer's lines. Moments are all that
// it knows of a contest's course, so nothing that is heard can run ahead of the picture.
package soundtrack

import (
	"cmp"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/services/voice"
)

// A Mixer plays a soundtrack, as *sound.Mixer does.
type Mixer interface {
	Play(cue sound.Cue, strength float64)
	SetTune(number uint64)
	SetHeat(heat float64)
	SetHushed(hushed bool)
	Say(speech sound.Speech, delay float64, urgent bool)
}

// Props are what a Soundtrack is handed.
type Props struct {
	Mixer   Mixer
	Contest contest.Contest
	Night   house.Date   // deals the tune; with none, the seed does
	Voice   *voice.Voice // nil for none
	Work    *ui.Work
	Warn    func(string) // is told once if the voice fails
}

// A Soundtrack is the sound of one showing of a contest. Only the loop may call it.
type Soundtrack struct {
	mixer     Mixer
	announcer *announcer
	hushed    bool
}

// New sets the music up for a show, and starts to prepare the announcer's lines, which nothing waits for.
func New(props Props) *Soundtrack {
	props.Mixer.SetTune(tuneOf(props))
	props.Mixer.SetHeat(0)
	props.Mixer.SetHushed(false)
	return &Soundtrack{mixer: props.Mixer, announcer: newAnnouncer(props)}
}

// tuneOf counts days, so that a club that meets every week or two hears every tune before any comes back.
func tuneOf(props Props) uint64 {
	if props.Night == 0 {
		return uint64(props.Contest.Seed)
	}
	return uint64(props.Night.Days())
}

// Stop gives up the lines that are still being prepared.
func (s *Soundtrack) Stop() { s.announcer.stop() }

// Proclaim has the announcer name the winner, unless the show did: it may have been skipped.
func (s *Soundtrack) Proclaim(film int) { s.announcer.proclaim(film) }

// Hear plays a moment.
func (s *Soundtrack) Hear(m stage.Moment) {
	if m.Again {
		m.Final, m.Strength = false, m.Strength/2
	} else {
		s.conduct(m)
		s.announcer.hear(m)
	}
	if own, ok := cueOf(m); ok && (m.Sound == 0 || m.Kind == stage.Blow) {
		s.mixer.Play(own, m.Strength)
	}
	if m.Sound != 0 {
		s.mixer.Play(m.Sound, cmp.Or(m.Strength, 0.7))
	}
	if !m.Again {
		s.stirCrowd(m)
	}
}

// conduct brings the band's layers in, and cuts it from a match point until that has been played.
func (s *Soundtrack) conduct(m stage.Moment) {
	s.mixer.SetHeat(m.Tension)
	switch m.Kind {
	case stage.MatchPoint:
		s.hushed = true
	case stage.Blow, stage.Survival:
		s.hushed = s.hushed && m.Final
	default:
	}
	s.mixer.SetHushed(s.hushed)
}

// plainCues are the kinds of moment that always sound the same.
var plainCues = map[stage.Kind]sound.Cue{
	stage.Entrance: sound.Drop, stage.Tally: sound.Count, stage.Deal: sound.Deal, stage.Start: sound.Go,
	stage.LeadChange: sound.Lead, stage.LastTwo: sound.LastTwo, stage.MatchPoint: sound.Heartbeat,
	stage.Knockout: sound.Knockout, stage.Replay: sound.Rewind, stage.WindUp: sound.Dash, stage.Throw: sound.Tumble,
	stage.Surge: sound.Surge, stage.Stumble: sound.Stumble, stage.Photo: sound.Shutter, stage.Home: sound.Drop,
	stage.YourMove: sound.YourMove, stage.Danger: sound.Heartbeat, stage.Take: sound.Pluck, stage.Coin: sound.Coin,
	stage.Swarm: sound.Bees, stage.Point: sound.Move, stage.Refusal: sound.Refuse,
}

// cueOf returns the sound of a moment's kind, if it has one.
func cueOf(m stage.Moment) (sound.Cue, bool) {
	switch {
	case m.Kind == stage.Roll && m.Roll == 20:
		return sound.Twenty, true
	case m.Kind == stage.Roll && m.Roll == 1:
		return sound.One, true
	case m.Kind == stage.Blow && m.Strength > 0.5:
		return sound.HeavyHit, true
	case m.Kind == stage.Blow:
		return sound.LightHit, true
	}
	cue, ok := plainCues[m.Kind]
	return cue, ok
}

// stirCrowd adds what the house makes of a moment. It keeps its roar for the end.
func (s *Soundtrack) stirCrowd(m stage.Moment) {
	switch {
	case m.Final && (m.Kind == stage.Knockout || m.Kind == stage.Home):
		s.mixer.Play(sound.FinalBlow, 1)
		s.mixer.Play(sound.Ovation, 1)
	case m.Kind == stage.Knockout && m.Strength >= 0.3:
		s.mixer.Play([]sound.Cue{sound.Ooh, sound.Groan}[m.Steps%2], m.Strength)
	case m.Kind == stage.Survival && m.Strength >= 0.25, m.Kind == stage.Photo:
		s.mixer.Play(sound.Gasp, m.Strength)
	case m.Kind == stage.Throw && m.Strength > 0 && !s.hushed:
		s.mixer.Play(sound.Heartbeat, m.Strength)
	case m.Kind == stage.Gag:
		s.mixer.Play(sound.Laugh, 0.7)
	case m.Kind == stage.Winner:
		s.mixer.Play(sound.Cheer, 1)
	}
}

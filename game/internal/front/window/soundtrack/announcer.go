package soundtrack

import (
	"context"
	"slices"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/services/voice"
)

const (
	mostIntroduced = 16 // more films than this arrive too fast to be named
	atOnce         = 3  // lines being prepared
)

// Seconds from a moment to its line, which lets the blow be heard first.
const (
	entranceDelay = 0.1
	knockoutDelay = 0.6
	winnerDelay   = 0.9
)

// An announcer names the films as they enter, fall and win. It prepares every line of every film, in the lineup's
// order, so that one that comes late or never tells nothing.
type announcer struct {
	props  Props
	script []voice.Lines
	ready  map[string]sound.Speech

	unasked []string
	cancels []func()
	awaited string // the entrance that is on the screen, if its line was not ready

	standing   []int // by film: how many of its entrants have not been seen to fall
	introduced map[int]bool
	proclaimed bool
}

func newAnnouncer(props Props) *announcer {
	films := props.Contest.Films
	a := &announcer{
		props: props, script: make([]voice.Lines, len(films)), ready: map[string]sound.Speech{},
		standing: make([]int, len(films)), introduced: map[int]bool{},
	}
	for _, entrant := range props.Contest.Entrants {
		a.standing[entrant.Film]++
	}
	if props.Voice == nil {
		return a
	}
	ui.Go(props.Work, func(context.Context) (string, error) { return props.Voice.Notice(), nil }, func(notice string, _ error) {
		if notice != "" {
			props.Warn(notice)
		}
	})
	a.script = props.Voice.Script(films)
	var entrances, winners, knockouts []string
	for _, lines := range a.script {
		if lines.Entrance != "" && len(films) <= mostIntroduced {
			entrances = append(entrances, lines.Entrance)
		}
		winners = append(winners, lines.Winner)
		knockouts = append(knockouts, lines.Knockout)
	}
	switch props.Contest.Mode {
	case contest.Race:
		knockouts = nil
	case contest.Arena, contest.Nim:
	}
	a.unasked = slices.Concat(entrances, winners, knockouts)
	for range atOnce {
		a.prepareNext()
	}
	return a
}

func (a *announcer) prepareNext() {
	if len(a.unasked) == 0 {
		return
	}
	text := a.unasked[0]
	a.unasked = a.unasked[1:]
	a.cancels = append(a.cancels, ui.Go(a.props.Work, func(ctx context.Context) (*sound.Speech, error) {
		return prepare(ctx, a.props.Voice, text)
	}, func(speech *sound.Speech, err error) {
		if err != nil {
			a.stop()
			a.props.Warn("The announcer has lost its voice: " + err.Error() + ".")
			return
		}
		if speech != nil {
			a.ready[text] = *speech
		}
		if text == a.awaited {
			a.say(text, 0, false)
		}
		a.prepareNext()
	}))
}

// prepare returns nil for a line that came out unfit to play, which is no reason to give up the others.
func prepare(ctx context.Context, v *voice.Voice, text string) (*sound.Speech, error) {
	wav, err := v.Speak(ctx, text)
	if err != nil {
		return nil, err
	}
	if speech, unfit := sound.ReadSpeech(wav); unfit == nil {
		return &speech, nil
	}
	return nil, nil
}

func (a *announcer) stop() {
	for _, cancel := range a.cancels {
		cancel()
	}
	a.unasked, a.cancels, a.awaited = nil, nil, ""
}

func (a *announcer) hear(m stage.Moment) {
	switch m.Kind {
	case stage.Introduction:
		a.awaited = ""
		if text := a.script[m.Film].Entrance; !a.introduced[m.Film] && !a.say(text, entranceDelay, false) {
			a.awaited = text
		}
		a.introduced[m.Film] = true
	case stage.Deal, stage.Start:
		a.awaited = ""
	case stage.Knockout:
		a.standing[m.Film]--
		if a.standing[m.Film] == 0 && !m.Final {
			a.say(a.script[m.Film].Knockout, knockoutDelay, false)
		}
	case stage.Winner:
		a.proclaim(m.Film)
	default:
	}
}

func (a *announcer) proclaim(film int) {
	if !a.proclaimed {
		a.proclaimed, a.awaited = true, ""
		a.say(a.script[film].Winner, winnerDelay, true)
	}
}

// say reports whether the line was ready.
func (a *announcer) say(text string, delay float64, urgent bool) bool {
	speech, ready := a.ready[text]
	if ready {
		a.props.Mixer.Say(speech, delay, urgent)
	}
	return ready
}

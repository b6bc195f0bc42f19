//go:build !js

package services

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/painter"
	"supersimbros/game/internal/services/settings"
	"supersimbros/game/internal/services/voice"
)

const checkDeadline = 10 * time.Second

// A Service is one of the four, by the name that people know.
type Service string

// The services.
const (
	TMDB      Service = "TMDB"
	OpenAI    Service = "OpenAI"
	Fooocus   Service = "Fooocus"
	Wikipedia Service = "Wikipedia" // and Wikidata with it
)

// A State is what a check found. Its values suit JSON.
type State string

// The states. A service that is NotSetUp was not contacted, and is no failure.
const (
	Works    State = "works"
	Broken   State = "broken"
	NotSetUp State = "not_set_up"
)

// A Report is the result of checking one service.
type Report struct {
	Service Service
	State   State
	Detail  string // one line of whole sentences, with no key: what works, or what is wrong and how to mend it
}

// String gives the report as a line for a terminal.
func (r Report) String() string { return fmt.Sprintf("%s: %s", r.Service, r.Detail) }

// Check tries the services side by side, within ten seconds. It buys no image and writes nothing.
func Check(ctx context.Context, with settings.Settings) []Report {
	all := []Service{TMDB, OpenAI, Fooocus, Wikipedia}
	reports := make([]Report, len(all))
	var running sync.WaitGroup
	for i, service := range all {
		running.Go(func() { reports[i] = CheckOne(ctx, with, service) })
	}
	running.Wait()
	return reports
}

// CheckOne tries one service as Check does. The settings need not have been saved.
func CheckOne(ctx context.Context, with settings.Settings, service Service) Report {
	ctx, cancel := context.WithTimeout(ctx, checkDeadline)
	defer cancel()
	trial := trialOf(service, with)
	var warning string
	var err error
	switch {
	case trial.configured:
		warning, err = trial.run(ctx)
	case trial.paints:
		err = errors.New("it is the chosen painter, but is not set up. " + trial.setUp)
	default:
		return Report{service, NotSetUp, "Not set up. " + trial.setUp + "."}
	}
	if err != nil {
		return Report{service, Broken, "Does not work: " + english.Clause(err) + "."}
	}
	detail := "Works: " + trial.proved + "."
	if trial.paints {
		detail += " It is the painter; no image was ordered."
	}
	return Report{service, Works, strings.TrimSpace(detail + " " + warning)}
}

type trial struct {
	configured, paints bool
	setUp, proved      string
	run                func(context.Context) (warning string, err error)
}

func trialOf(service Service, with settings.Settings) trial {
	switch service {
	case OpenAI:
		paints := with.ActivePainter() == settings.PainterOpenAI
		return trial{
			configured: with.OpenAI.Configured(), paints: paints,
			setUp:  "Make a key at platform.openai.com/api-keys; paste it in Settings or set OPENAI_API_KEY",
			proved: with.OpenAI.ChatModel + " wrote a prompt",
			run: func(ctx context.Context) (string, error) {
				warning, err := painter.CheckOpenAIOn(ctx, time.Now(), with.OpenAI, paints)
				if err != nil {
					return "", err
				}
				note, err := checkVoice(ctx, with)
				return strings.TrimSpace(warning + " " + note), err
			},
		}
	case Fooocus:
		return trial{
			configured: with.Fooocus.Configured(), paints: with.ActivePainter() == settings.PainterFooocus,
			setUp:  "Start Fooocus-API; give its address in Settings or set FOOOCUS_URL",
			proved: "the server answers",
			run:    func(ctx context.Context) (string, error) { return "", painter.CheckFooocus(ctx, with.Fooocus) },
		}
	case Wikipedia:
		return trial{
			configured: with.Wikipedia.Enabled,
			setUp:      "It needs no key: turn it on in Settings",
			proved:     "Wikipedia and Wikidata both answer",
			run:        func(ctx context.Context) (string, error) { return "", catalog.CheckWikipedia(ctx, with.Wikipedia) },
		}
	default:
		return trial{
			configured: with.TMDB.Configured(),
			setUp:      "Get a free key at themoviedb.org/settings/api; paste it in Settings or set TMDB_API_KEY",
			proved:     "the key is accepted and films can be looked up",
			run:        func(ctx context.Context) (string, error) { return "", catalog.CheckTMDB(ctx, with.TMDB) },
		}
	}
}

// checkVoice tries the speech server if it is the chosen voice, and returns a sentence on who speaks.
func checkVoice(ctx context.Context, with settings.Settings) (string, error) {
	switch {
	case with.Window.Voice != settings.VoiceOpenAI:
		return "", nil
	case !with.OpenAI.Speaks():
		return voice.Retired, nil
	}
	return "It is the voice, and spoke a word.", voice.CheckServer(ctx, with.OpenAI)
}

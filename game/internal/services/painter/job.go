package painter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"sync/atomic"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
)

// patience is how long each step may take.
type patience struct {
	prompt      time.Duration // GPT's answer
	request     time.Duration // one of Fooocus's answers
	standstill  time.Duration // its job making no progress, as it does while a model is fetched and loaded
	openAI      time.Duration // OpenAI's image
	poll, retry time.Duration // pauses
}

func usualPatience() patience {
	return patience{
		prompt: 12 * time.Second, request: 10 * time.Second,
		standstill: 10 * time.Minute, openAI: 4 * time.Minute,
		poll: 500 * time.Millisecond, retry: time.Second,
	}
}

// A job is one painting under way.
type job struct {
	night    house.Date
	film     identity.Film
	another  bool
	settings settings.Settings
	gallery  gallery
	patience patience

	percent  atomic.Int32
	finished chan struct{} // closed once backdrop and err are set
	backdrop Backdrop
	err      error
}

// wait reports progress until the job or ctx ends.
func (j *job) wait(ctx context.Context, report func(done float64)) (Backdrop, error) {
	ticker := time.NewTicker(j.patience.poll / 5)
	defer ticker.Stop()
	reported := int32(-1)
	for {
		if percent := j.percent.Load(); report != nil && percent > reported {
			reported = percent
			report(float64(percent) / 100)
		}
		select {
		case <-ticker.C:
		case <-j.finished:
			return j.backdrop, j.err
		case <-ctx.Done():
			return Backdrop{}, ctx.Err()
		}
	}
}

func (j *job) advance(percent int) { j.percent.Store(int32(min(max(percent, 0), 99))) }

func (j *job) run(ctx context.Context) (Backdrop, error) {
	replaced := j.gallery.ownFile(j.night)
	if !j.another {
		if kept, found := j.gallery.backdrop(j.night); found {
			return kept, nil // another job finished since the caller looked
		}
	}
	paint, err := j.brush()
	if err != nil {
		return Backdrop{}, err
	}
	backdrop := Backdrop{Film: j.film}
	prompt, err := j.prompt(ctx)
	if err != nil {
		backdrop.Notice = fmt.Sprintf("The arena's prompt is a template: %s.", english.Clause(err))
	}
	data, err := paint(ctx, prompt)
	if err != nil {
		return Backdrop{}, err
	}
	if backdrop.Image, err = picture.Decode(data); err != nil {
		return Backdrop{}, fmt.Errorf("the painter's image is %w", err)
	}
	if blank(backdrop.Image) {
		return Backdrop{}, errBlank
	}
	if err := j.gallery.hang(j.night, j.film, data); err != nil {
		backdrop.Notice = fmt.Sprintf("The arena cannot be kept for replays: %s.", english.Clause(err))
	}
	if bytes.Equal(j.gallery.ownFile(j.night), replaced) {
		j.gallery.own.Remove(j.night.String())
	} else if dropped, found := j.gallery.backdrop(j.night); found {
		return dropped, nil // the host's latest wish stands
	}
	return backdrop, nil
}

var errBlank = errors.New("the painting came back black, as one does that a content filter has stopped: ask for another in the lobby")

// blank reports whether an image is black all over, but for what compression leaves.
func blank(painting image.Image) bool {
	const faintest = 8 << 8
	bounds := painting.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if r, g, b, _ := painting.At(x, y).RGBA(); max(r, g, b) >= faintest {
				return false
			}
		}
	}
	return true
}

// brush returns the way to paint, or why there is none, before anything is spent on a prompt.
func (j *job) brush() (func(ctx context.Context, prompt string) ([]byte, error), error) {
	if j.settings.ActivePainter() == settings.PainterFooocus {
		if !j.settings.Fooocus.Configured() {
			return nil, errors.New("the painter is Fooocus, but it has no address: give one in Settings")
		}
		return j.paintWithFooocus, nil
	}
	if !j.settings.OpenAI.Configured() {
		return nil, errors.New("the painter is OpenAI, but it has no key: paste one in Settings")
	}
	if !j.another && j.gallery.paid(j.night) {
		return nil, errPaid
	}
	return j.paintWithOpenAI, nil
}

// pause sleeps, and reports whether ctx outlasted it.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}

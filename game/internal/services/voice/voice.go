// Package voice has the announcer's lines spoken into WAV files, by this computer or by OpenAI. It plays nothing, and
// knows no result: a script has the same lines for every film.
package voice

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"time"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/services/settings"
)

const (
	patience   = 20 * time.Second // for one line
	mostBytes  = 2 << 20          // of one line
	cacheBytes = 32 << 20
)

// A Voice speaks lines. It is safe for concurrent use.
type Voice struct {
	speaker speaker
	spoken  *cache.Store
}

// A speaker is whatever turns text into a WAV file.
type speaker interface {
	speak(ctx context.Context, text string) ([]byte, error)
	// name tells speakers apart that would sound different.
	name() string
	// worldly reports whether it reads every script, and digits inside words.
	worldly() bool
}

// New returns the voice that the settings ask for, or nil if that is none. With no key, this computer stands in for
// OpenAI. It does no I/O.
func New(choice settings.Voice, service settings.OpenAI, cacheFolder string) *Voice {
	v := &Voice{spoken: cache.New(filepath.Join(cacheFolder, "voice"), cache.Limits{Bytes: cacheBytes})}
	switch {
	case choice == settings.VoiceOpenAI && service.Configured():
		v.speaker = openAI{service}
	case choice == settings.VoiceOpenAI, choice == settings.VoiceComputer:
		v.speaker = thisComputer()
	default:
		return nil
	}
	return v
}

// Speak returns a line as a WAV file. A line is kept, so that a replay neither waits nor pays for it again.
func (v *Voice) Speak(ctx context.Context, text string) ([]byte, error) {
	key := v.speaker.name() + "\n" + text
	if kept, ok := v.spoken.Get(key); ok && isWAV(kept.Data) {
		return kept.Data, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	wav, err := v.speaker.speak(ctx, text)
	if err != nil {
		return nil, err
	}
	if !isWAV(wav) {
		return nil, errors.New("what came back is not speech")
	}
	_ = v.spoken.Put(key, wav) // A full disk only means asking again.
	return wav, nil
}

func isWAV(data []byte) bool { return bytes.HasPrefix(data, []byte("RIFF")) && len(data) <= mostBytes }

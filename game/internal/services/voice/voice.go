// Package voice has the announcer's lines spoken into WAV files, by this computer or by a speech server. It plays
// nothing, and knows no result: a script has the same lines for every film.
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
	maxLineMB  = 2
	cacheBytes = 32 << 20
)

// A Voice speaks lines. It is safe for concurrent use.
type Voice struct {
	speaker speaker
	spoken  *cache.Store
	retired bool // OpenAI's own voice was chosen, and this computer speaks in its place
}

// A speaker is whatever turns text into a WAV file.
type speaker interface {
	speak(ctx context.Context, text string) ([]byte, error)
	// name tells speakers apart that would sound different.
	name() string
	// readsAnyScript reports whether it reads every script, and digits inside words.
	readsAnyScript() bool
}

// Retired tells a host who has chosen OpenAI's own voice why they hear another.
const Retired = "OpenAI has retired its voice, so this computer speaks. " +
	"A compatible server can speak instead: set openai.base_url in config.toml."

// New returns the voice that the settings ask for, or nil if that is none. This computer stands in for a speech
// server that is not set up. It does no I/O.
func New(choice settings.Voice, service settings.OpenAI, cacheFolder string) *Voice {
	v := &Voice{spoken: cache.New(filepath.Join(cacheFolder, "voice"), cache.Limits{Bytes: cacheBytes})}
	switch {
	case choice == settings.VoiceOpenAI && service.Speaks():
		v.speaker = server{service}
	case choice == settings.VoiceOpenAI, choice == settings.VoiceComputer:
		v.speaker, v.retired = thisComputer(), choice == settings.VoiceOpenAI && service.Configured()
	default:
		return nil
	}
	return v
}

// Notice returns Retired the first time that it applies, and otherwise "". The cache remembers that it was given.
func (v *Voice) Notice() string {
	if !v.retired {
		return ""
	}
	if _, told := v.spoken.Get(Retired); told {
		return ""
	}
	_ = v.spoken.Put(Retired, []byte("told")) // A full disk only means saying it again.
	return Retired
}

// CheckServer has the speech server say one word, past the cache. Its error says what is wrong.
func CheckServer(ctx context.Context, service settings.OpenAI) error {
	_, err := record(ctx, server{service}, "Ready!")
	return err
}

// Speak returns a line as a WAV file. A line is kept, so that a replay neither waits nor pays for it again.
func (v *Voice) Speak(ctx context.Context, text string) ([]byte, error) {
	key := v.speaker.name() + "\n" + text
	if kept, ok := v.spoken.Get(key); ok && isWAV(kept.Data) {
		return kept.Data, nil
	}
	wav, err := record(ctx, v.speaker, text)
	if err == nil {
		_ = v.spoken.Put(key, wav) // A full disk only means asking again.
	}
	return wav, err
}

func record(ctx context.Context, from speaker, text string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	wav, err := from.speak(ctx, text)
	if err == nil && !isWAV(wav) {
		return nil, errors.New("what came back is not speech")
	}
	return wav, err
}

func isWAV(data []byte) bool {
	return bytes.HasPrefix(data, []byte("RIFF")) && len(data) <= maxLineMB<<20
}

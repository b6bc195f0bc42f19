//go:build !js

package voice

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

const (
	manner     = "You are the ring announcer of a title fight: big, delighted and quick. Say only the line."
	serverName = "the speech server"
)

// A server speaks through a route that is compatible with OpenAI's /audio/speech.
type server struct{ service settings.OpenAI }

func (s server) name() string {
	return fmt.Sprint(s.service.BaseURL, " ", s.service.SpeechModel, " ", manner)
}

func (s server) readsAnyScript() bool { return true }

// speak asks once: by the time of a second try, the line's moment would have passed.
func (s server) speak(ctx context.Context, text string) ([]byte, error) {
	config := openai.DefaultConfig(s.service.Key.Reveal())
	config.BaseURL, config.HTTPClient = settings.WebAddress(s.service.BaseURL), httpclient.Client{MaxMB: maxLineMB}
	reply, err := openai.NewClientWithConfig(config).CreateSpeech(ctx, openai.CreateSpeechRequest{
		Model: openai.SpeechModel(s.service.SpeechModel), Input: text,
		Voice: openai.VoiceAsh, Instructions: manner, ResponseFormat: openai.SpeechResponseFormatWav,
	})
	if err != nil {
		return nil, s.explain(err)
	}
	return io.ReadAll(reply)
}

// explain quotes nothing of err, which may hold part of the key.
func (s server) explain(err error) error {
	status := 0
	if refused, ok := errors.AsType[*openai.APIError](err); ok {
		status = refused.HTTPStatusCode
	} else if other, ok := errors.AsType[*openai.RequestError](err); ok {
		status = other.HTTPStatusCode
	}
	switch status {
	case 0:
		return httpclient.Explain(serverName, err)
	case http.StatusUnauthorized:
		return errors.New(serverName + " refused the key: paste another in Settings")
	case http.StatusNotFound:
		return fmt.Errorf("%s cannot speak with the model %q: name another as openai.speech_model in config.toml, "+
			"or choose the computer's voice", serverName, s.service.SpeechModel)
	}
	return httpclient.Refused(serverName, status)
}

package voice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"supersimbros/game/internal/services/settings"
)

const manner = "You are the ring announcer of a title fight: big, delighted and quick. Say only the line."

type openAI struct{ service settings.OpenAI }

func (o openAI) name() string {
	return fmt.Sprint(o.service.BaseURL, " ", o.service.SpeechModel, " ", manner)
}
func (o openAI) worldly() bool { return true }

// speak asks once: by the time of a second try, the line's moment would have passed.
func (o openAI) speak(ctx context.Context, text string) ([]byte, error) {
	config := openai.DefaultConfig(o.service.Key.Reveal())
	config.BaseURL = cmp.Or(o.service.BaseURL, config.BaseURL)
	// A redirect would carry the key elsewhere.
	config.HTTPClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := openai.NewClientWithConfig(config).CreateSpeech(ctx, openai.CreateSpeechRequest{
		Model: openai.SpeechModel(o.service.SpeechModel), Input: text,
		Voice: openai.VoiceAsh, Instructions: manner, ResponseFormat: openai.SpeechResponseFormatWav,
	})
	if err != nil {
		return nil, o.explain(err)
	}
	defer func() { _ = reply.Close() }()
	wav, err := io.ReadAll(io.LimitReader(reply, mostBytes+1))
	if err != nil {
		return nil, o.explain(err)
	}
	return wav, nil
}

// explain quotes nothing of err, which may hold part of the key.
func (o openAI) explain(err error) error {
	status := 0
	if refused, ok := errors.AsType[*openai.APIError](err); ok {
		status = refused.HTTPStatusCode
	} else if other, ok := errors.AsType[*openai.RequestError](err); ok {
		status = other.HTTPStatusCode
	}
	switch status {
	case 0:
		return errors.New("OpenAI did not answer")
	case http.StatusUnauthorized:
		return errors.New("OpenAI refused the key: paste another in Settings")
	case http.StatusNotFound:
		return fmt.Errorf("OpenAI has no model %q: name another as openai.speech_model in config.toml", o.service.SpeechModel)
	case http.StatusTooManyRequests:
		return errors.New("OpenAI is busy, or the account is at its limit")
	}
	return fmt.Errorf("OpenAI refused the request (HTTP %d)", status)
}

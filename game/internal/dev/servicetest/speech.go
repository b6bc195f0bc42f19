package servicetest

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"supersimbros/game/internal/services/settings"
)

// SpeechPath is the route of OpenAI's speech.
const SpeechPath = "/v1/audio/speech"

// Speech stands in for a server that is compatible with OpenAI's speech route, which the OpenAI stand-in lacks.
// It says every line as a hum, a twentieth of a second for each character.
type Speech struct{ *Server }

// NewSpeech starts a stand-in.
func NewSpeech(t testing.TB) *Speech {
	s := &Speech{newServer(t)}
	s.routes.HandleFunc("POST "+SpeechPath, func(w http.ResponseWriter, r *http.Request) { speak(r).send(w) })
	return s
}

// Settings returns those that reach the stand-in.
func (s *Speech) Settings() settings.OpenAI { return (&OpenAI{Server: s.Server}).Settings() }

func speak(r *http.Request) Reply {
	var request struct {
		Model, Input, Voice string
		Format              string `json:"response_format"`
	}
	key, err := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), json.NewDecoder(r.Body).Decode(&request)
	length := utf8.RuneCountInString(request.Input)
	voices := strings.Fields("alloy ash ballad cedar coral echo fable marin nova onyx sage shimmer verse")
	switch {
	case key != OpenAIKey:
		return invalid(http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+key)
	case err != nil:
		return invalid(http.StatusBadRequest, "invalid_json", "The body is not valid JSON.")
	case !slices.Contains([]string{"gpt-4o-mini-tts", "tts-1", "tts-1-hd"}, request.Model):
		return invalid(http.StatusNotFound, "model_not_found", "The model does not exist.")
	case length == 0, length > 4096, !slices.Contains(voices, request.Voice):
		return invalid(http.StatusBadRequest, "invalid_value", "Invalid value.")
	case request.Format != "wav":
		return Reply{Header: http.Header{"Content-Type": {"audio/mpeg"}}, Body: "\xff\xf3\xe4\xc4"}
	}
	return Reply{Header: http.Header{"Content-Type": {"audio/wav"}}, Body: streamedWAV(float64(length) / 20)}
}

// streamedWAV is 16-bit mono at 24 kHz. The service streams, so its header gives the largest sizes in place of true ones.
func streamedWAV(seconds float64) string {
	const rate = 24000
	wav := []byte("RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\xc0\x5d\x00\x00\x80\xbb\x00\x00\x02\x00\x10\x00" +
		"data\xff\xff\xff\xff")
	for i := range int(seconds * rate) {
		wav = binary.LittleEndian.AppendUint16(wav, uint16(int16(6000*math.Sin(2*math.Pi*300*float64(i)/rate))))
	}
	return string(wav)
}

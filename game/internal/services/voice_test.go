package services

import (
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/services/settings"
)

func TestOfflineTheVoiceContactsNothing(t *testing.T) {
	for offline, want := range map[bool]int{false: 1, true: 0} {
		service, with := servicetest.NewSpeech(t), settings.Defaults()
		with.OpenAI, with.Window.Voice = service.Settings(), settings.VoiceOpenAI
		// Offline it is this computer that speaks, if it can.
		_, _ = New(with, t.TempDir(), offline).Voice(with, t.TempDir()).Speak(t.Context(), "Heat!")
		if got := len(service.Requests("")); got != want {
			t.Errorf("offline %t: %d requests, want %d", offline, got, want)
		}
	}
}

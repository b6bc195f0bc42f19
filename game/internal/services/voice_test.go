package services

import (
	"context"
	"strings"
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

func TestTheCheckSaysWhoSpeaks(t *testing.T) {
	service, with := servicetest.NewSpeech(t), settings.Defaults()
	with.OpenAI, with.Window.Voice = service.Settings(), settings.VoiceOpenAI
	if note, err := checkVoice(t.Context(), with); err != nil || !strings.Contains(note, "spoke") || len(service.Requests("")) != 1 {
		t.Errorf("a compatible server: %q, %v", note, err)
	}
	with.OpenAI.BaseURL = ""
	ended, end := context.WithCancel(t.Context()) // so that not even a fault could reach OpenAI
	end()
	if note, err := checkVoice(ended, with); err != nil || !strings.Contains(note, "this computer speaks") {
		t.Errorf("OpenAI's own address: %q, %v", note, err)
	}
}

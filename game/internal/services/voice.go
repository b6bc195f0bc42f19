package services

import (
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/voice"
)

// Voice returns the announcer's voice as some settings have it, or nil if they have none. Offline it is this
// computer's.
func (s *Services) Voice(with settings.Settings, cacheFolder string) *voice.Voice {
	if s.offline {
		with.OpenAI = settings.OpenAI{}
	}
	return voice.New(with.Window.Voice, with.OpenAI, cacheFolder)
}

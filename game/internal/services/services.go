// Package services builds the catalog and the painter from the settings, and checks each service.
// A service that is not configured is never contacted, and offline none is.
package services

import (
	"sync"

	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/painter"
	"supersimbros/game/internal/services/settings"
	"supersimbros/game/internal/services/voice"
)

// Services are what the front ends use of the outside world. The two fields are never nil and never change.
type Services struct {
	Catalog *catalog.Catalog
	Painter *painter.Painter

	offline bool

	mu        sync.Mutex
	saved     settings.Settings
	wikipedia bool // on for this run, whatever is saved
}

// New returns the services for the settings, with their caches in a folder. It does no I/O.
func New(with settings.Settings, cacheFolder string, offline bool) *Services {
	s := &Services{Catalog: catalog.New(cacheFolder), Painter: painter.New(cacheFolder), offline: offline}
	s.Configure(with)
	return s
}

// Configure applies new settings, as after the settings screen saves. Calls under way finish on the old ones.
func (s *Services) Configure(with settings.Settings) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.saved = with
	s.apply()
}

// UseWikipedia turns Wikipedia on for this run, whatever the settings say. Offline it is still not contacted.
func (s *Services) UseWikipedia() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wikipedia = true
	s.apply()
}

// InForce returns the settings last configured, with what UseWikipedia adds.
func (s *Services) InForce() settings.Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inForce()
}

func (s *Services) inForce() settings.Settings {
	with := s.saved
	with.Wikipedia.Enabled = with.Wikipedia.Enabled || s.wikipedia
	return with
}

func (s *Services) apply() {
	with := s.inForce()
	if s.offline {
		with = settings.Settings{Country: with.Country, Painter: settings.PainterNone}
	}
	s.Catalog.Configure(with.TMDB, with.Country)
	s.Catalog.ConfigureWikipedia(with.Wikipedia)
	s.Painter.Configure(with)
}

// Close abandons any painting under way.
func (s *Services) Close() { s.Painter.Close() }

// Voice returns the announcer's voice as some settings have it, or nil if they have none. Offline it is this
// computer's.
func (s *Services) Voice(with settings.Settings, cacheFolder string) *voice.Voice {
	if s.offline {
		with.OpenAI = settings.OpenAI{}
	}
	return voice.New(with.Window.Voice, with.OpenAI, cacheFolder)
}

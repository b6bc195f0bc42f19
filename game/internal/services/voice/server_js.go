package voice

import (
	"context"
	"errors"

	"supersimbros/game/internal/services/settings"
)

// A server cannot speak in a browser, where no key can be kept. So its client is not downloaded.
type server struct{ service settings.OpenAI }

func (server) name() string         { return "" }
func (server) readsAnyScript() bool { return false }

func (server) speak(context.Context, string) ([]byte, error) { return nil, errors.ErrUnsupported }

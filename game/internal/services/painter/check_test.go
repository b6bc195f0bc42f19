package painter

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/services/settings"
)

func TestTheCheckFailsOnAPastShutdownAndWarnsOfAComingOne(t *testing.T) {
	today := time.Date(2026, time.December, 17, 20, 0, 0, 0, time.UTC)
	models := settings.Defaults().OpenAI
	for name, c := range map[string]struct {
		model, shutdown  string
		images           bool
		warning, failure string
	}{
		"past":                 {models.ImageModel, "2026-12-01", true, "", "on 1 December 2026: name another in Settings, or as openai.image_model"},
		"today":                {models.ChatModel, "2026-12-17", false, "", "openai.chat_model"},
		"tomorrow":             {models.ImageModel, "2026-12-18", true, "on 18 December 2026: before then", ""},
		"coming, for the chat": {models.ChatModel, "2027-01-14", false, "openai.chat_model", ""},
		"nothing is painted":   {models.ImageModel, "2026-12-01", false, "", ""},
		"another model":        {"gpt-4", "2026-10-23", true, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, settings.PainterOpenAI)
			s.OpenAI.Announce(c.model, c.shutdown)
			warning, err := CheckOpenAIOn(t.Context(), today, s.settings.OpenAI, c.images)
			if (warning == "") != (c.warning == "") || (err == nil) != (c.failure == "") {
				t.Fatalf("got %q, %v", warning, err)
			}
			s.explains(warning, c.warning)
			s.explains(fmt.Sprint(err), c.failure)
		})
	}
}

func TestAKeyThatMayNotListModelsPassesTheCheck(t *testing.T) {
	s := newStudio(t, settings.PainterOpenAI)
	s.OpenAI.Script("/v1/models", servicetest.OpenAIError(http.StatusForbidden, "", "", "Missing scopes: api.model.read."))
	if warning, err := CheckOpenAIOn(t.Context(), time.Now(), s.settings.OpenAI, true); warning != "" || err != nil {
		t.Errorf("got %q, %v", warning, err)
	}
}

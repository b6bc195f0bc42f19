//go:build !js

package painter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

// CheckFooocus pings the server, and paints nothing. Its error says what is wrong and how to mend it.
func CheckFooocus(ctx context.Context, service settings.Fooocus) error {
	var answer string
	err := fooocus{service, usualPatience().request}.call(ctx, "/ping", nil, &answer)
	if err == nil && answer != "pong" {
		err = errors.New("what answers there is not Fooocus-API")
	}
	if err == nil || errors.Is(err, errFooocusKey) {
		return err
	}
	return fmt.Errorf("%w. Start Fooocus-API with “python main.py” and check its address, usually 127.0.0.1:8888", err)
}

// CheckOpenAIOn has one prompt written, which proves the key, the credit and the chat model. It then looks up
// that model, and the image model if images is set, in OpenAI's list; it buys no image. Its error says how to mend
// what is wrong. The warning is whole sentences on any model that will be shut down after today, or "".
func CheckOpenAIOn(ctx context.Context, today time.Time, service settings.OpenAI, images bool) (warning string, err error) {
	service.BaseURL = settings.WebAddress(service.BaseURL)
	limits := usualPatience()
	if _, err := describe(ctx, service, identity.Film{Title: "Metropolis", Year: 1927}, limits); err != nil {
		if failed, ok := errors.AsType[httpclient.NoReply](err); ok {
			return "", fmt.Errorf("%w. Check the network and OPENAI_BASE_URL, if set", failed)
		}
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, limits.request)
	defer cancel()
	shutdowns := listModels(ctx, service)

	type use struct{ setting, model string }
	uses := []use{{"openai.chat_model", service.ChatModel}}
	if images {
		if _, listed := shutdowns[service.ImageModel]; !listed && len(shutdowns) > 0 {
			return "", missingModel("openai.image_model", service.ImageModel)
		}
		uses = append(uses, use{"openai.image_model", service.ImageModel})
	}
	var warnings []string
	for _, used := range uses {
		const spelt = "2 January 2006"
		switch shutdown := shutdowns[used.model]; {
		case shutdown.IsZero():
		case today.Before(shutdown):
			warnings = append(warnings, fmt.Sprintf("OpenAI will shut %q down on %s: before then, %s.",
				used.model, shutdown.Format(spelt), nameAnother(used.setting)))
		default:
			return "", fmt.Errorf("OpenAI shut %q down on %s: %s", used.model, shutdown.Format(spelt), nameAnother(used.setting))
		}
	}
	return strings.Join(warnings, " "), nil
}

// listModels returns each model's day of shutdown, which is zero if none is announced. A restricted key or a
// compatible server may have no list and work all the same, so a failure gives an empty one.
// The library's own list leaves the dates out.
func listModels(ctx context.Context, service settings.OpenAI) map[string]time.Time {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, openAIAddress(service)+"/models", nil)
	if err != nil {
		return nil
	}
	request.Header.Set("Authorization", "Bearer "+service.Key.Reveal())
	response, err := httpclient.Client{MaxMB: maxReplyMB}.Do(request)
	if err != nil {
		return nil
	}
	defer func() { _ = response.Body.Close() }()
	var list struct {
		Data []struct {
			ID       string `json:"id"`
			Shutdown string `json:"shutdown_date"`
		} `json:"data"`
	}
	if json.NewDecoder(response.Body).Decode(&list) != nil {
		return nil
	}
	shutdowns := map[string]time.Time{}
	for _, model := range list.Data {
		shutdowns[model.ID], _ = time.Parse(time.DateOnly, model.Shutdown)
	}
	return shutdowns
}

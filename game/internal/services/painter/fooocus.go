//go:build !js

package painter

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

const fooocusName = "the Fooocus server"

type fooocusOrder struct {
	Prompt         string          `json:"prompt"`
	NegativePrompt string          `json:"negative_prompt"`
	Size           string          `json:"aspect_ratios_selection"`
	Images         int             `json:"image_number"`
	Base64         bool            `json:"require_base64"`
	Async          bool            `json:"async_process"`
	Advanced       map[string]bool `json:"advanced_params"`
}

type fooocusImage struct {
	Base64       string `json:"base64"`
	FinishReason string `json:"finish_reason"`
}

type fooocusJob struct {
	ID       string         `json:"job_id"`
	Stage    string         `json:"job_stage"`
	Progress float64        `json:"job_progress"`
	Result   []fooocusImage `json:"job_result"`
}

// UnmarshalJSON also takes the bare array of a server that answers at once, as a job that has finished.
func (f *fooocusJob) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("[")) {
		f.Stage = "SUCCESS"
		return json.Unmarshal(data, &f.Result)
	}
	type fields fooocusJob
	return json.Unmarshal(data, (*fields)(f))
}

// paintWithFooocus orders an image and follows the job. It never asks Fooocus to stop: that would interrupt
// whichever job is running, which may be someone else's.
//
// A job's stage stays WAITING until it ends (only servers from before August 2024 say RUNNING), so its progress
// is the one sign of life. It may take as long as it likes while that rises.
func (j *job) paintWithFooocus(ctx context.Context, prompt string) ([]byte, error) {
	server := fooocus{j.settings.Fooocus, j.patience.request}
	var state fooocusJob
	err := server.call(ctx, "/v1/generation/text-to-image", &fooocusOrder{
		Prompt: prompt, NegativePrompt: "people, faces, text, letters, logo, watermark, frame",
		Size: "1344*768", Images: 1, Base64: true, Async: true, Advanced: map[string]bool{"black_out_nsfw": true},
	}, &state)
	if err != nil {
		return nil, err
	}
	query := "/v1/generation/query-job?" + url.Values{"job_id": {state.ID}}.Encode()
	furthest, moved, failures := state.Progress, time.Now(), 0
	for state.Stage == "WAITING" || state.Stage == "RUNNING" {
		if state.Progress > furthest {
			furthest, moved = state.Progress, time.Now()
		}
		if time.Since(moved) > j.patience.standstill {
			return nil, stuckAt(furthest)
		}
		j.advance(int(furthest))
		if !pause(ctx, j.patience.poll) {
			return nil, httpclient.Explain(fooocusName, ctx.Err())
		}
		var next fooocusJob
		err := server.call(ctx, query, nil, &next)
		if err == nil {
			state, failures = next, 0
			continue
		}
		failures++
		if failures == maxAttempts {
			return nil, err
		}
	}
	return state.image()
}

func stuckAt(percent float64) error {
	if percent == 0 {
		return errors.New("the Fooocus job never left the queue: the server is busy or stuck")
	}
	return fmt.Errorf("the Fooocus job is stuck at %.0f%%: its own window may say why", percent)
}

func (f *fooocusJob) image() ([]byte, error) {
	switch {
	case f.Stage == "ERROR" && f.ID == "", len(f.Result) > 0 && f.Result[0].FinishReason == "QUEUE_IS_FULL":
		return nil, errors.New("the Fooocus queue is full")
	case f.Stage != "SUCCESS":
		return nil, errors.New("the Fooocus job failed: its own window says why")
	case len(f.Result) == 0:
		return nil, errors.New("the Fooocus job ended with no image: it failed or was stopped")
	}
	// The result's URL is not followed: it holds the server's own idea of its address.
	return decodeBase64("Fooocus", f.Result[0].Base64)
}

// decodeBase64 takes the text with or without a prefix such as "data:image/png;base64,".
func decodeBase64(service, text string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(text[strings.IndexByte(text, ',')+1:])
	if err != nil || len(data) == 0 {
		return nil, fmt.Errorf("%s sent no image", service)
	}
	return data, nil
}

type fooocus struct {
	settings.Fooocus
	deadline time.Duration
}

// call posts an order, or gets a route if there is none.
func (f fooocus) call(ctx context.Context, route string, order *fooocusOrder, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, f.deadline)
	defer cancel()
	method, body := http.MethodGet, new(bytes.Buffer)
	if order != nil {
		method = http.MethodPost
		if err := json.NewEncoder(body).Encode(order); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, settings.WebAddress(f.URL)+route, body)
	if err != nil {
		return httpclient.BadAddress(fooocusName)
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("Content-Type", "application/json")
	if f.Key.IsSet() {
		request.Header.Set("X-API-KEY", f.Key.Reveal())
	}
	response, err := httpclient.Client{MaxMB: maxImageReplyMB}.Do(request)
	if err != nil {
		return httpclient.Explain(fooocusName, err)
	}
	defer func() { _ = response.Body.Close() }()
	switch response.StatusCode {
	case http.StatusOK:
	case http.StatusForbidden:
		return errFooocusKey
	default:
		return httpclient.Refused(fooocusName, response.StatusCode)
	}
	if err := json.NewDecoder(response.Body).Decode(reply); err != nil {
		return httpclient.Explain(fooocusName, err)
	}
	return nil
}

var errFooocusKey = errors.New("the Fooocus server refused the key: put the one after its --apikey in Settings, or in FOOOCUS_API_KEY")

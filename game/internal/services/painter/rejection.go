//go:build !js

package painter

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

// A rejection is an error reply from OpenAI; the zero value is none.
type rejection struct {
	status              int
	code, kind, message string
}

func rejectionIn(err error) rejection {
	if other, ok := errors.AsType[*openai.RequestError](err); ok {
		return rejection{status: other.HTTPStatusCode}
	}
	if refused, ok := errors.AsType[*openai.APIError](err); ok {
		code, _ := refused.Code.(string)
		return rejection{refused.HTTPStatusCode, code, refused.Type, refused.Message}
	}
	return rejection{}
}

// overQuota is any refusal for want of money, which waiting does not mend.
func (r rejection) overQuota() bool {
	return r.kind == "insufficient_quota" || r.code == "insufficient_quota" || r.outOfCredit() || r.overLimit()
}

func (r rejection) outOfCredit() bool { return r.code == "credit_balance_exhausted" }

// overLimit means a cap on the project or the organisation, which more credit does not lift.
func (r rejection) overLimit() bool {
	return strings.HasSuffix(r.code, "_spend_limit_exceeded") || strings.HasSuffix(r.code, "_usage_limit_exceeded") ||
		r.code == "billing_hard_limit_reached"
}

// moderated may come after the painting, so it may be billed.
func (r rejection) moderated() bool { return r.code == "moderation_blocked" }

// unbilled reports whether a failed request is sure to have cost nothing.
func unbilled(err error) bool {
	r := rejectionIn(err)
	return httpclient.NeverSent(err) || r.status/100 == 4 && r.status != http.StatusRequestTimeout && !r.moderated()
}

func despiteRateLimit[T any](ctx context.Context, wait time.Duration, call func() (T, error)) (T, error) {
	for attempt := 1; ; attempt++ {
		reply, err := call()
		r := rejectionIn(err)
		if r.status != http.StatusTooManyRequests || r.overQuota() || attempt == maxAttempts ||
			!pause(ctx, wait<<(attempt-1)) {
			return reply, err
		}
	}
}

func explainOpenAI(err error, service settings.OpenAI, setting, model string) error {
	switch r := rejectionIn(err); {
	case r.status == 0:
		return httpclient.Explain("OpenAI", err)
	case r.status == http.StatusUnauthorized: // its message quotes part of the key
		return errors.New("OpenAI refused the key: make one at platform.openai.com/api-keys and paste it in Settings")
	case r.overLimit():
		return errors.New("OpenAI's spending limit for this key has been reached: raise it under Limits at platform.openai.com")
	case r.outOfCredit():
		return errors.New("the OpenAI account is out of credit: add some at platform.openai.com")
	case r.overQuota():
		return errors.New("the OpenAI account is out of credit or over its quota: see Billing at platform.openai.com")
	case r.moderated():
		return errors.New("OpenAI declined to paint this film")
	case r.code == "model_not_found":
		return missingModel(setting, model)
	case r.message == "", r.status == http.StatusTooManyRequests:
		return httpclient.Refused("OpenAI", r.status)
	default:
		said := strings.TrimRight(fmt.Sprintf("%.160s", service.Key.Redact(identity.CleanText(r.message))), ". ")
		return fmt.Errorf("%w: %s", httpclient.Refused("OpenAI", r.status), said)
	}
}

func missingModel(setting, model string) error {
	return fmt.Errorf("OpenAI has no model %q, which may have been retired: %s", model, nameAnother(setting))
}

func nameAnother(setting string) string {
	return "name another in Settings, or as " + setting + " in config.toml"
}

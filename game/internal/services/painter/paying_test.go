package painter

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/services/settings"
)

func (s *studio) ordered(want int) {
	s.t.Helper()
	if got := len(s.OpenAI.Requests(servicetest.ImagePath)); got != want {
		s.t.Errorf("%d images were ordered; want %d", got, want)
	}
}

func TestANightPaysOnceUnlessTheHostAsks(t *testing.T) {
	s := newStudio(t, settings.PainterOpenAI)
	var programs sync.WaitGroup
	for range 4 {
		p := s.restart()
		programs.Go(func() { _, _ = p.Paint(t.Context(), s.request) })
	}
	programs.Wait()
	s.request.Films[0].Title = "A Second Feature"
	s.paints(s.restart(), s.OpenAI.Backdrop)
	s.ordered(1)
	s.request.Another = true
	s.paints(s.restart(), s.OpenAI.Backdrop)
	s.ordered(2)
}

func TestAnImageThatMayHaveBeenBilledIsNotOrderedAgain(t *testing.T) {
	for reason, reply := range map[string]servicetest.Reply{
		"HTTP 500":  {Status: 500},
		"cut short": {Body: `{"data":[{"b64_json":"iVBOR`},
		"no image":  {Body: `{"data":[]}`},
		"declined":  servicetest.OpenAIError(400, "image_generation_user_error", "moderation_blocked", "Rejected."),
	} {
		t.Run(reason, func(t *testing.T) {
			s := newStudio(t, settings.PainterOpenAI)
			s.OpenAI.Script(servicetest.ImagePath, reply)
			s.fails(s.restart(), reason)
			s.fails(s.restart(), "one paid image")
			s.ordered(1)
		})
	}
}

func TestQuittingWhileOpenAIPaintsBuysNoSecondImage(t *testing.T) {
	s := newStudio(t, settings.PainterOpenAI)
	s.OpenAI.Script(servicetest.ChatPath, servicetest.ChatReply("A quay.", "", "stop"))
	s.OpenAI.Break(servicetest.Hanging)
	p := s.restart()
	s.request.Progress = func(done float64) {
		if done > 0 && len(s.OpenAI.Requests(servicetest.ImagePath)) > 0 {
			p.Close()
		}
	}
	s.fails(p, "cancel")
	s.OpenAI.Break(servicetest.Healthy)
	s.fails(s.restart(), "one paid image")
	s.ordered(1)
}

func TestATimeOutBuysNoSecondImage(t *testing.T) {
	s := newStudio(t, settings.PainterOpenAI)
	s.OpenAI.Break(servicetest.Hanging)
	p := s.restart()
	p.patience.prompt, p.patience.openAI = time.Millisecond, 50*time.Millisecond
	s.fails(p, "in time")
	s.OpenAI.Break(servicetest.Healthy)
	s.fails(s.restart(), "one paid image")
}

func TestARequestThatWasTurnedAwayDoesNotUseUpTheNight(t *testing.T) {
	busy := servicetest.OpenAIError(429, "requests", "rate_limit_exceeded", "Slow down.")
	for reason, replies := range map[string][]servicetest.Reply{
		"refused the key":    {servicetest.OpenAIError(401, "", "invalid_api_key", "Incorrect: sk-stand-in***ghij")},
		"out of credit: add": {servicetest.OpenAIError(429, "insufficient_quota", "credit_balance_exhausted", "No.")},
		"spending limit":     {servicetest.OpenAIError(429, "insufficient_quota", "project_spend_limit_exceeded", "No.")},
		"raise it":           {servicetest.OpenAIError(429, "insufficient_quota", "organization_usage_limit_exceeded", "No.")},
		"under Limits":       {servicetest.OpenAIError(400, "billing_limit_user_error", "billing_hard_limit_reached", "No.")},
		"over its quota":     {servicetest.OpenAIError(429, "insufficient_quota", "insufficient_quota", "No.")},
		"too many requests":  slices.Repeat([]servicetest.Reply{busy}, maxAttempts),
	} {
		t.Run(reason, func(t *testing.T) {
			s := newStudio(t, settings.PainterOpenAI)
			s.OpenAI.Script(servicetest.ImagePath, replies...)
			s.fails(s.restart(), reason)
			s.ordered(len(replies))
			s.OpenAI.Script(servicetest.ImagePath, busy)
			s.paints(s.restart(), s.OpenAI.Backdrop)
		})
	}
}

func TestNothingIsBoughtIfThePaymentCannotBeNoted(t *testing.T) {
	s := newStudio(t, settings.PainterOpenAI)
	s.folder = filepath.Join(s.folder, "a file")
	if err := os.WriteFile(s.folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s.fails(s.restart(), "cannot note it")
	s.ordered(0)
}

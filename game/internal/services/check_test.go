package services_test

import (
	"image/color"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

func checkable(t *testing.T) (servicetest.All, settings.Settings) {
	t.Parallel()
	all := servicetest.NewAll(t)
	all.TMDB.Add(servicetest.Film{ID: 200, Title: "Alienist Abroad", Poster: color.RGBA{A: 255}})
	with := all.Settings()
	all.Wikimedia.Add(servicetest.Film{ID: 201, Title: "The Matrix Algebra", Poster: color.RGBA{A: 255}})
	with.Painter, with.Wikipedia.Enabled = settings.PainterOpenAI, true
	return all, with
}

func TestCheckSaysWhatWorksAndOrdersNoImage(t *testing.T) {
	all, with := checkable(t)
	with.Fooocus.URL = strings.TrimPrefix(with.Fooocus.URL, "http://") // as typed, not yet saved
	var states strings.Builder
	for _, report := range services.Check(t.Context(), with) {
		states.WriteString(string(report.Service) + " " + string(report.State) + "; ")
	}
	if states.String() != "TMDB works; OpenAI works; Fooocus works; Wikipedia works; " {
		t.Error(states.String())
	}
	if len(all.OpenAI.Requests(servicetest.ImagePath))+len(all.Fooocus.Requests(servicetest.OrderPath)) > 0 {
		t.Error("an image was ordered")
	}
}

func TestCheckWarnsOfAModelThatWillBeShutDown(t *testing.T) {
	all, with := checkable(t)
	all.OpenAI.Announce(with.OpenAI.ChatModel, "2999-01-14")
	if report := services.CheckOne(t.Context(), with, services.OpenAI); report.State != services.Works || !strings.Contains(report.Detail, "2999") {
		t.Error(report)
	}
}

func TestCheckSaysHowToMendWhatDoesNotWork(t *testing.T) {
	type (
		all  = servicetest.All
		with = *settings.Settings
	)
	wrong := settings.NewSecret("wrong-key")
	for _, test := range []struct {
		service services.Service
		remedy  string
		spoil   func(all, with)
	}{
		{services.TMDB, "themoviedb.org/settings/api", func(_ all, s with) { s.TMDB.Key = wrong }},
		{services.TMDB, "end in /3", func(a all, s with) { s.TMDB.BaseURL = a.TMDB.API.URL }},
		{services.TMDB, "TMDB_BASE_URL", func(a all, _ with) { a.TMDB.API.Break(servicetest.Garbled) }},
		{services.TMDB, "TMDB_IMAGE_URL", func(a all, _ with) { a.TMDB.Images.Break(servicetest.NotImage) }},
		{services.Wikipedia, "WIKIPEDIA_API_URL", func(a all, _ with) { a.Wikimedia.Wikipedia.Break(servicetest.Garbled) }},
		{services.Wikipedia, "posters do not", func(a all, _ with) { a.Wikimedia.Wikipedia.Break(servicetest.NotImage) }},
		{services.Wikipedia, "limit of 25 MB", func(a all, _ with) { a.Wikimedia.Wikipedia.Break(servicetest.Huge) }},
		{services.Wikipedia, "cut short", func(a all, _ with) { a.Wikimedia.Wikidata.Break(servicetest.Truncated) }},
		{services.Wikipedia, "WIKIDATA_API_URL", func(a all, s with) { s.Wikipedia.DataURL = a.Wikimedia.Wikidata.URL }},
		{services.OpenAI, "shut", func(a all, s with) { a.OpenAI.Announce(s.OpenAI.ChatModel, "2001-01-14") }},
		{services.OpenAI, "api-keys", func(_ all, s with) { s.OpenAI.Key = wrong }},
		{services.OpenAI, "chosen painter", func(_ all, s with) { s.OpenAI.Key = settings.Secret{} }},
		{services.OpenAI, "openai.chat_model", func(_ all, s with) { s.OpenAI.ChatModel = "gpt-4" }},
		{services.OpenAI, "in Settings, or as openai.image_model", func(_ all, s with) { s.OpenAI.ImageModel = "dall-e-3" }},
		{services.OpenAI, "OPENAI_BASE_URL", func(a all, _ with) { a.OpenAI.Break(servicetest.Garbled) }},
		{services.OpenAI, "openai.speech_model", func(_ all, s with) { s.Window.Voice = settings.VoiceOpenAI }}, // It has no speech route.
		{services.Fooocus, "--apikey", func(_ all, s with) { s.Fooocus.Key = wrong }},
		{services.Fooocus, "python main.py", func(a all, s with) { s.Fooocus.URL = a.OpenAI.URL }},
	} {
		t.Run(test.remedy, func(t *testing.T) {
			servers, spoilt := checkable(t)
			test.spoil(servers, &spoilt)
			report := services.CheckOne(t.Context(), spoilt, test.service)
			if line := report.String(); report.State != services.Broken || !strings.Contains(line, test.remedy) ||
				strings.Contains(line, "wrong-key") || holdsKey(line) {
				t.Error(report)
			}
		})
	}
}

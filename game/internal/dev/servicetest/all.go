package servicetest

import (
	"testing"

	"supersimbros/game/internal/settings"
)

// All is a stand-in for each service.
type All struct {
	TMDB      *TMDB
	OpenAI    *OpenAI
	Fooocus   *Fooocus
	Wikimedia *Wikimedia
}

// NewAll starts the stand-ins.
func NewAll(t testing.TB) All { return All{NewTMDB(t), NewOpenAI(t), NewFooocus(t), NewWikimedia(t)} }

// Settings returns the defaults with every service at its stand-in, so that Fooocus paints, for a group in GB.
// Wikipedia is left turned off.
func (a All) Settings() settings.Settings {
	reach := settings.Defaults()
	reach.Country = "GB"
	reach.TMDB, reach.OpenAI, reach.Fooocus = a.TMDB.Settings(), a.OpenAI.Settings(), a.Fooocus.Settings()
	reach.Wikipedia = a.Wikimedia.Settings()
	reach.Wikipedia.Enabled = false
	return reach
}

// Environment returns the variables that point the program at the stand-ins, as NAME=value.
func (a All) Environment() []string {
	reach := a.Settings()
	return []string{
		"TMDB_API_KEY=" + TMDBKey, "TMDB_BASE_URL=" + reach.TMDB.BaseURL, "TMDB_IMAGE_URL=" + reach.TMDB.ImageURL,
		"OPENAI_API_KEY=" + OpenAIKey, "OPENAI_BASE_URL=" + reach.OpenAI.BaseURL,
		"FOOOCUS_API_KEY=" + FooocusKey, "FOOOCUS_URL=" + reach.Fooocus.URL,
		"WIKIPEDIA_API_URL=" + reach.Wikipedia.APIURL, "WIKIDATA_API_URL=" + reach.Wikipedia.DataURL,
	}
}

// Servers returns every server.
func (a All) Servers() []*Server {
	return []*Server{a.TMDB.API, a.TMDB.Images, a.OpenAI.Server, a.Fooocus.Server, a.Wikimedia.Wikipedia, a.Wikimedia.Wikidata}
}

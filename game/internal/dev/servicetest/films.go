package servicetest

import (
	"fmt"
	"image/color"
)

// A Film is one that the stand-ins for TMDB and Wikipedia know.
type Film struct {
	ID         int
	Title      string
	Original   string // "" is the same as Title
	Translated string // matched by a search, and absent from its rows
	Released   string // "1999-04-16", or "" for unknown
	Votes      int
	Poster     color.RGBA // the zero value is a null poster_path
	PosterLost bool       // its path gives 404
}

// IMDb returns the film's IMDb id.
func (f Film) IMDb() string { return fmt.Sprintf("tt%07d", 9_000_000+f.ID) }

// What every film has.
const (
	Runtime    = 104 // minutes
	Genre      = "Science Fiction"
	Trailer    = "AAAAAAAAAAA" // its key at YouTube
	StreamInGB = "Teleflix"
	StreamInUS = "Streamly"
)

// Films returns what a new stand-in holds, in the order of TMDB's search results.
func Films() []Film {
	rgb := func(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }
	return []Film{
		{ID: 101, Title: "The Sandwalker", Released: "2017-06-06", Votes: 7000, Poster: rgb(250, 120, 0)},
		{ID: 102, Title: "The Sandwalker", Released: "1999-04-16", Votes: 9000, Poster: rgb(250, 0, 250)},
		{ID: 103, Title: "The Sandwalker Returns", Released: "2001-05-04", Votes: 12000, Poster: rgb(120, 0, 250)},
		{ID: 104, Title: "Mortar Street", Released: "2005-02-11", Votes: 4000, Poster: rgb(0, 0, 250)},
		{ID: 105, Title: "Mortar", Released: "2006-03-31", Votes: 1500, Poster: rgb(0, 250, 250)},
		{ID: 106, Title: "Thunder Girl", Released: "1984-07-01", Votes: 8000, Poster: rgb(120, 250, 0)},
		{ID: 107, Title: "Thunder Girl 1984", Released: "2020-12-16", Votes: 6000, Poster: rgb(250, 250, 0)},
		{ID: 108, Title: "1911", Released: "2019-12-25", Votes: 5000, Poster: rgb(250, 0, 120)},
		{ID: 109, Title: "Bogwart 2", Translated: "Болотник 2", Released: "2004-05-19", Votes: 900, Poster: rgb(0, 120, 0)},
		{ID: 110, Title: "Owls & Otters", Released: "2001-07-04", Votes: 800, Poster: rgb(0, 120, 250)},
		{ID: 111, Title: "City of Salt", Original: "Cidade de Sal", Released: "2002-08-30", Poster: rgb(120, 0, 0)},
		{ID: 112, Title: "Unfinished Harbour"},
		{ID: 113, Title: "The Lost Reel", Released: "1931-01-01", Poster: rgb(9, 9, 9), PosterLost: true},
	}
}

package art

import (
	"image"
	"image/color"
	"strings"

	"supersimbros/assets/art/internal/scenery"
)

// A Landscape is a backdrop, darkest at the top and the bottom, where text goes.
type Landscape struct {
	Sky    *image.RGBA // opaque, and as large as the screen
	Layers []Layer     // far to near: at most three, no taller together than 3/4 of the screen
	Glow   color.RGBA  // the colour of the scene's light, for the platform's edge
}

// A Layer is a strip as wide as the screen, which tiles from left to right. The nearest reaches the bottom edge.
type Layer struct {
	Picture *image.RGBA
	Top     int     // pixels from the top of the screen
	Drift   float64 // screen widths a second; nearer is faster
}

// NewLandscape paints a landscape for a screen of any shape from 4:3 to 21:9.
func NewLandscape(seed uint64, mood Mood, width, height int) Landscape {
	scene := scenery.Paint(seed, max(width, 1), max(height, 1), mood.painter(seed))
	landscape := Landscape{Sky: scene.Sky.Picture, Glow: scene.Glow.Bytes()}
	for _, strip := range scene.Strips {
		picture := *strip.Picture
		top := picture.Rect.Min
		picture.Rect = picture.Rect.Sub(top)
		landscape.Layers = append(landscape.Layers, Layer{Picture: &picture, Top: top.Y, Drift: strip.Drift})
	}
	return landscape
}

// A Mood is a kind of landscape. MoodOf gives one; the zero value leaves the choice to the seed.
type Mood uint8

// The moods.
const (
	Dusk    Mood = iota + 1 // mountains at sunset
	City                    // a neon skyline
	Desert                  // mesas and dunes
	Forest                  // haunted woods under a full moon
	Aurora                  // northern lights over ice
	Planet                  // an alien world under a ringed giant
	Sea                     // waves and a lighthouse
	Volcano                 // an eruption

	moods = iota
)

// MoodOf returns the mood that suits most of the genres, given by TMDB's English names. A genre may be repeated,
// and a tie goes to the mood named first. With no telling genre it returns the zero Mood.
func MoodOf(genres []string) Mood {
	var votes [moods + 1]int
	for _, genre := range genres {
		votes[genreMood(genre)]++
	}
	votes[0] = 0
	var best Mood
	for _, genre := range genres {
		if mood := genreMood(genre); votes[mood] > votes[best] {
			best = mood
		}
	}
	return best
}

// genreMood leaves out drama, which so many films carry that it would win every night.
func genreMood(genre string) Mood {
	switch strings.ToLower(strings.TrimSpace(genre)) {
	case "comedy", "family", "animation":
		return Dusk
	case "crime", "thriller", "music":
		return City
	case "western", "history":
		return Desert
	case "horror", "mystery":
		return Forest
	case "fantasy", "documentary":
		return Aurora
	case "science fiction":
		return Planet
	case "adventure", "romance":
		return Sea
	case "action", "war":
		return Volcano
	}
	return 0
}

// Or returns the mood itself, or for the zero Mood the one that a seed chooses.
func (m Mood) Or(seed uint64) Mood {
	if m == 0 || m > moods {
		return Mood(seed%moods) + 1
	}
	return m
}

func (m Mood) painter(seed uint64) func(*scenery.Scene) {
	return [...]func(*scenery.Scene){
		Dusk: scenery.Dusk, City: scenery.City, Desert: scenery.Desert, Forest: scenery.Forest,
		Aurora: scenery.Aurora, Planet: scenery.Planet, Sea: scenery.Sea, Volcano: scenery.Volcano,
	}[m.Or(seed)]
}

package poster

import (
	"slices"
	"strings"
)

// A motif is one picture, and the films that it suits.
type motif struct {
	name   string
	draw   func(sheet)
	words  string // of a title, that call it to mind; only those that seldom mean anything else
	genres string // that it suits; TMDB's names in lower case, with commas between
	traits trait
}

type trait uint8

const (
	// A literal motif tells a plot, so it needs one of its words, and then one of its genres if any is known.
	literal trait = 1 << iota
	// A playful motif is kept from any film that may be serious.
	playful
	// A hot motif makes sense only in warm colours, and a wet one only in the others.
	hot
	wet
)

func (m motif) is(t trait) bool { return m.traits&t != 0 }

func (m motif) looksRightIn(p palette) bool { return p.warm() && !m.is(wet) || !p.warm() && !m.is(hot) }

func (m motif) suits(genre string) bool { return slices.Contains(strings.Split(m.genres, ", "), genre) }

func (m motif) namedBy(words []string) bool {
	return slices.ContainsFunc(strings.Fields(m.words), func(word string) bool {
		return slices.Contains(words, word) || slices.Contains(words, word+"s")
	})
}

// soberMotifs say nothing of a film but that it is one, so they are never wrong. There are enough for any usual lineup.
func soberMotifs() []motif {
	return []motif{
		{"film strip", filmStrip, "film movie", "documentary", 0},
		{"projector", projector, "", "documentary", 0},
		{"reel", reel, "hollywood", "", 0},
		{"stalls", stalls, "cinema", "", 0},
		{"leader", leader, "", "", 0},
		{"aperture", aperture, "camera", "documentary", 0},
		{"curtain", curtain, "opera theatre", "", 0},
		{"horizon", horizon, "sunset sunrise dawn", "drama, history", 0},
		{"ripples", ripples, "", "", 0},
		{"arches", arches, "", "", 0},
		{"strata", strata, "", "", 0},
		{"halftone", halftone, "", "", 0},
		{"folds", folds, "paper", "", 0},
		{"threads", threads, "thread", "", 0},
		{"slats", slats, "", "", 0},
		{"lenses", lenses, "", "", 0},
		{"daylight", daylight, "window", "drama, history", 0},
		{"doorway", doorway, "door room exit hotel", "drama, horror", 0},
	}
}

// tellingMotifs each need a reason: a word, or a genre.
func tellingMotifs() []motif {
	return []motif{
		{"peaks", peaks, "mountain peak everest", "adventure", 0},
		{"dunes", dunes, "dune desert sand arabia sahara", "western", hot},
		{"mesas", mesas, "western cowboy texas", "western", hot},
		{"road", road, "road drive highway", "", 0},
		{"woods", woods, "wood forest witch", "fantasy, horror", 0},
		{"tree", tree, "tree garden autumn", "family, fantasy", 0},
		{"sail", sail, "sea ocean island pirate sail", "", wet},
		{"wires", wires, "bird crow cuckoo mockingbird", "", 0},
		{"skyline", skyline, "city york manhattan metropolis tokyo chicago", "crime", 0},
		{"stairs", stairs, "step stair staircase ladder", "", 0},
		{"lamp", lamp, "snow winter christmas midnight", "crime", 0},
		{"umbrella", umbrella, "rain umbrella", "romance", 0},
		{"orbit", orbit, "planet galaxy interstellar gravity jupiter", "science fiction", 0},
		{"eclipse", eclipse, "sun sunshine eclipse", "science fiction, fantasy", 0},
		{"moon", moon, "moon", "animation, family, fantasy", playful},
		{"balloon", balloon, "balloon", "animation, family", playful},
		{"spiral", spiral, "vertigo", "thriller", 0},
		{"eye", eye, "eye witness", "horror, thriller", 0},
		{"keyhole", keyhole, "secret mystery spy", "mystery", 0},
		{"maze", maze, "maze labyrinth", "mystery", 0},
		{"hourglass", hourglass, "time hour future", "", 0},
		{"shards", shards, "glass broken crash", "action, thriller", 0},
		{"train", train, "train express railway", "", 0},
		{"beacon", beacon, "lighthouse", "", 0},
		{"tunnel", tunnel, "tunnel portal dimension", "science fiction", 0},
		{"bloom", bloom, "flower rose magnolia", "romance", 0},
		{"chess", chess, "chess gambit", "", 0},
		{"blinds", blinds, "detective murder suspect gangster", "crime, mystery", 0},
		{"tiles", tiles, "party", "comedy, animation", playful},
		{"spotlight", spotlight, "show stage cabaret spotlight", "comedy, music", 0},
		{"flames", flames, "fire burning inferno", "action", hot},
		{"record", record, "jazz blues vinyl", "music", 0},
		{"heart", heart, "wedding valentine romance", "romance", playful},
		{"candle", candle, "candle", "history, war", 0},
		{"banner", banner, "flag", "war", 0},
		{"compass", compass, "compass treasure voyage adventure", "adventure", 0},
		{"android", android, "machina robot matrix terminator android", "science fiction", literal},
		{"shark", shark, "jaws shark", "horror, thriller, action", literal | wet},
		{"rocket", rocket, "space rocket apollo martian", "science fiction, history, adventure", literal},
		{"saucer", saucer, "alien terrestrial ufo", "science fiction", literal},
		{"manor", manor, "haunting haunted dracula halloween psycho", "horror, mystery", literal},
		{"sword", sword, "sword excalibur samurai gladiator", "action, adventure, fantasy, history", literal},
	}
}

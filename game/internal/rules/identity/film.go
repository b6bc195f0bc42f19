// Package identity says when two films are the same film and two names are the same person, and when they are
// only alike.
package identity

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"supersimbros/game/internal/rules/invalid"
)

// The limits on what people type, in characters.
const (
	MaxTitle = 300
	MaxName  = 60
)

// A TMDBID is a film's number at The Movie Database; 0 is unknown.
type TMDBID int

// An IMDbID is a film's id at IMDb, such as "tt6751668"; "" is unknown.
type IMDbID string

// A Film is what is known of a film's identity. Zero fields are unknown.
type Film struct {
	Title    string
	Year     int
	TMDB     TMDBID
	IMDb     IMDbID
	Original string // the title in the film's own language, when it differs
}

// String gives the film as a person would type it: "Heat (1995)".
func (f Film) String() string {
	if f.Year == 0 {
		return f.Label()
	}
	return fmt.Sprintf("%s (%d)", f.Label(), f.Year)
}

// Label is the title, or what stands in for it when only a link is known: "IMDb tt0113277".
func (f Film) Label() string {
	switch {
	case f.Title != "":
		return f.Title
	case f.Original != "":
		return f.Original
	case f.TMDB != 0:
		return fmt.Sprintf("TMDB %d", f.TMDB)
	case f.IMDb != "":
		return "IMDb " + string(f.IMDb)
	}
	return ""
}

// Is reports whether two films are one. Ids decide when both have one of a kind; otherwise a title or
// original title must agree and the years must not disagree. It is not transitive: a bare Dune is both Dunes.
func (f Film) Is(other Film) bool {
	return f.IsGiven(other, func() bool { return ShareAKey(f.TitleKeys(), other.TitleKeys()) })
}

// IsGiven is Is for a caller that has the title keys already. It calls titlesAgree only if ids and years leave it open.
func (f Film) IsGiven(other Film, titlesAgree func() bool) bool {
	if same, known := f.SameID(other); known {
		return same
	}
	return !f.YearDisagrees(other) && titlesAgree()
}

// ShareAKey reports whether two results of TitleKeys have a key in common.
func ShareAKey(keys, others []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(others, key) })
}

// Filled returns the film with its unknown fields taken from another record of it.
func (f Film) Filled(from Film) Film {
	return Film{
		Title:    cmp.Or(f.Title, from.Title),
		Year:     cmp.Or(f.Year, from.Year),
		TMDB:     cmp.Or(f.TMDB, from.TMDB),
		IMDb:     cmp.Or(f.IMDb, from.IMDb),
		Original: cmp.Or(f.Original, from.Original),
	}
}

// Bare reports whether only a title is known, so that the film is also any remake of it.
func (f Film) Bare() bool { return f.Year == 0 && f.TMDB == 0 && f.IMDb == "" }

// Validate returns an *invalid.Error for a film with neither title nor id, or with too long a title.
func (f Film) Validate() error {
	if f.Label() == "" {
		return invalid.Errorf("The title is empty. Give a film, such as Heat or Heat (1995).")
	}
	for _, title := range [...]string{f.Title, f.Original} {
		if length := utf8.RuneCountInString(title); length > MaxTitle {
			return invalid.Errorf("The title “%s” has %d characters; the limit is %d.", invalid.Excerpt(title), length, MaxTitle)
		}
	}
	return nil
}

// SameID compares the ids. known is false unless both films have an id of the same kind.
func (f Film) SameID(other Film) (same, known bool) {
	switch {
	case f.TMDB != 0 && other.TMDB != 0:
		return f.TMDB == other.TMDB, true
	case f.IMDb != "" && other.IMDb != "":
		return f.IMDb == other.IMDb, true
	}
	return false, false
}

// YearDisagrees reports whether both years are known and differ.
func (f Film) YearDisagrees(other Film) bool {
	return f.Year != 0 && other.Year != 0 && f.Year != other.Year
}

// TitleKeys returns the TitleKey of the title and of the original title.
func (f Film) TitleKeys() []string {
	keys := make([]string, 0, 2)
	for _, title := range [...]string{f.Title, f.Original} {
		if key := TitleKey(title); key != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

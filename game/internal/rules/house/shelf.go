package house

import (
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// A Viewing is a film that the group has watched.
type Viewing struct {
	identity.Film
	Night Date // 0 for a film from a list
}

// A Shelf is the watched films, indexed so that adding and finding cost the same however many there are.
// The zero value is empty and ready.
type Shelf struct {
	items []shelved
	index map[shelfKey][]int32
}

type shelved struct {
	Viewing
	spelling identity.Spelling
	repeat   bool // the same film stands earlier on the shelf
	claimed  bool // a bare title that a later film has been taken for
}

// A shelfKey has one of its fields set.
type shelfKey struct {
	title string
	imdb  identity.IMDbID
	tmdb  identity.TMDBID
}

// Add shelves a viewing, and reports whether its film is new. A title with no year can stand for only one film. So
// after Dune, Dune (1984) is not new, but Dune (2021) then is.
func (s *Shelf) Add(viewing Viewing) (isNew bool) {
	if s.index == nil {
		s.index = make(map[shelfKey][]int32)
	}
	keys := shelfKeys(viewing.Film)
	known := s.find(viewing.Film, keys)
	if known != nil && known.Bare() && !viewing.Bare() {
		isNew, known.claimed = known.claimed, true
	} else {
		isNew = known == nil
	}
	item := shelved{Viewing: viewing, repeat: !isNew}
	for _, key := range keys {
		// Films with the same key, year and kinds of id match the same searches, so only the first is indexed.
		// Otherwise a list of a thousand films with one title would take quadratic time.
		if !slices.ContainsFunc(s.index[key], func(i int32) bool { return answersAlike(s.items[i].Film, viewing.Film) }) {
			s.index[key] = append(s.index[key], int32(len(s.items)))
		}
		if item.spelling == (identity.Spelling{}) {
			item.spelling = identity.Spell(key.title)
		}
	}
	s.items = append(s.items, item)
	return isNew
}

// Find returns the first viewing of a film. A bare title, which may be another film of the name, is the
// last resort.
func (s *Shelf) Find(film identity.Film) (Viewing, bool) {
	if item := s.find(film, shelfKeys(film)); item != nil {
		return item.Viewing, true
	}
	return Viewing{}, false
}

// films returns each film once, in the order of shelving.
func (s *Shelf) films() []Viewing {
	all := make([]Viewing, 0, len(s.items))
	for i := range s.items {
		if !s.items[i].repeat {
			all = append(all, s.items[i].Viewing)
		}
	}
	return all
}

// near returns the films that a typed one may be. It looks at every title.
func (s *Shelf) near(typed identity.Typed) (near []Viewing) {
	for i := range s.items {
		if item := &s.items[i]; !item.repeat && typed.CouldBe(item.Film, item.spelling) {
			near = append(near, item.Viewing)
		}
	}
	return near
}

func (s *Shelf) find(film identity.Film, keys []shelfKey) *shelved {
	var best *shelved
	bestRank := 0
	for _, key := range keys {
		for _, i := range s.index[key] {
			item := &s.items[i]
			same, known := item.SameID(film)
			if known && !same || !known && item.YearDisagrees(film) {
				continue
			}
			rank := int(i)
			if item.Bare() && !film.Bare() {
				rank += len(s.items)
			}
			if best == nil || rank < bestRank {
				best, bestRank = item, rank
			}
		}
	}
	return best
}

func shelfKeys(film identity.Film) []shelfKey {
	keys := make([]shelfKey, 0, 4)
	if film.TMDB != 0 {
		keys = append(keys, shelfKey{tmdb: film.TMDB})
	}
	if film.IMDb != "" {
		keys = append(keys, shelfKey{imdb: film.IMDb})
	}
	for _, title := range film.TitleKeys() {
		keys = append(keys, shelfKey{title: title})
	}
	return keys
}

func answersAlike(a, b identity.Film) bool {
	return a.Year == b.Year && (a.TMDB == 0) == (b.TMDB == 0) && (a.IMDb == "") == (b.IMDb == "")
}

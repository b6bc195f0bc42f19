package evening

import (
	"maps"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A memo keeps the answers that are too slow to work out at every tap. The roster empties it when the history or the
// rules in force change.
type memo struct {
	regulars map[string]club.Person // by the name's key
	putUp    map[string]bool        // the title keys of the films in past contests
	typed    map[identity.Film]identity.Typed
	repeats  map[identity.Film][]house.Doubt
	people   map[identity.Name][]house.Doubt
	orders   map[history.ID][]int
	films    likenesses[identity.Film]
	names    likenesses[identity.Name]
}

// mostRemembered keeps a phone that sends film after film from filling the memory.
const mostRemembered = 4 * mostRows

// remembered returns work(key), which it calls only for a key that is not in the table.
func remembered[K comparable, V any](table *map[K]V, key K, work func(K) V) V {
	value, found := (*table)[key]
	if !found {
		if *table == nil || len(*table) >= mostRemembered {
			*table = map[K]V{}
		}
		value = work(key)
		(*table)[key] = value
	}
	return value
}

func (r *roster) regulars() map[string]club.Person {
	if r.memo.regulars == nil {
		r.memo.regulars = map[string]club.Person{}
		for _, person := range r.past.Regulars() {
			r.memo.regulars[person.Name.Key()] = person
		}
	}
	return r.memo.regulars
}

// putUpBefore reports whether a film was in a contest on an earlier night.
func (r *roster) putUpBefore(film identity.Film) bool {
	if r.memo.putUp == nil {
		r.memo.putUp = map[string]bool{}
		for _, contest := range r.past.Contests {
			for _, entry := range contest.Films {
				if contest.Night < r.past.Night {
					r.memo.putUp[identity.TitleKey(entry.Title)] = true
				}
			}
		}
	}
	return r.memo.putUp[identity.TitleKey(film.Title)]
}

func (r *roster) repeatDoubts(film identity.Film) []house.Doubt {
	return remembered(&r.memo.repeats, film, r.rules().RepeatDoubts)
}

func (r *roster) nameDoubts(name identity.Name) []house.Doubt {
	return remembered(&r.memo.people, name, r.rules().NameDoubts)
}

// orderOf returns the places of a shown contest, which takes playing it again.
func (r *roster) orderOf(shown *club.Summary) []int {
	return remembered(&r.memo.orders, shown.ID, func(history.ID) []int { return shown.Contest.Order() })
}

func (r *roster) alike(a, b identity.Film) bool {
	return house.Alike(remembered(&r.memo.typed, a, identity.AsTyped), remembered(&r.memo.typed, b, identity.AsTyped))
}

// likenesses gives, for each item of a set, the others that look like it. The set changes by an item at a time, so
// only a new item is compared with the rest.
type likenesses[T comparable] map[T][]T

// follow makes items the set.
func (l *likenesses[T]) follow(items []T, alike func(a, b T) bool) {
	near := make(likenesses[T], len(items))
	present := make(map[T]bool, len(items))
	for _, item := range items {
		present[item] = true
	}
	maps.DeleteFunc(*l, func(item T, _ []T) bool { return !present[item] })
	for item, others := range *l {
		near[item] = slices.DeleteFunc(others, func(other T) bool { return !present[other] })
	}
	for _, item := range items {
		if _, compared := near[item]; compared {
			continue
		}
		near[item] = nil
		for _, other := range items {
			if _, compared := near[other]; compared && other != item && !slices.Contains(near[item], other) && alike(item, other) {
				near[item], near[other] = append(near[item], other), append(near[other], item)
			}
		}
	}
	*l = near
}

package evening

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/identity"
)

// Rate gives last time's film from 1 to 5 stars: a guest's own, or from the keyboard the whole room's. It waits.
func (e *Evening) Rate(who Asker, stars int) error {
	e.rating.Lock()
	defer e.rating.Unlock()
	film := e.Snapshot().Past.LastWeek
	switch {
	case stars < 1 || stars > history.MostStars:
		return refuse(BadInput, "Give from 1 to %d stars.", history.MostStars)
	case film == nil:
		return refuse(WrongNow, "There is no film to rate yet.")
	}
	var person identity.Name
	if who.Phone != "" {
		e.followNames()
		err := e.asGuest(who, func(row *Row) error {
			rating := &e.room.guest(who.Phone).Rating
			if rating.Contest != film.ID {
				*rating = e.freshRating(film.ID, row.Person)
			}
			rating.Stars, person = stars, rating.As // If the name has just changed, moveRatings follows.
			return nil
		})
		if err != nil {
			return err
		}
		_ = e.Save() // First, so that no crash leaves a rating that its phone has forgotten.
	}
	return explained(e.record(func() error { return e.config.Club.Rate(film.ID, person, stars) }))
}

// freshRating notes what a person has given a film before a phone rates in their name.
func (e *Evening) freshRating(contest history.ID, person identity.Name) history.GuestRating {
	rating := history.GuestRating{Contest: contest, As: person}
	if film := e.roster.past.LastWeek; film != nil && film.ID == contest {
		rating.Before = int(film.StarsBy(person))
	}
	return rating
}

// moveRatings makes each phone's stars follow it to the name that it has now. The name that it gave up gets back what
// it had before. Call it, without mu, after any command that may have changed a phone's name.
func (e *Evening) moveRatings() {
	e.mu.Lock()
	needed := slices.ContainsFunc(e.room.guests, e.ratingIsBehind)
	e.mu.Unlock()
	if needed {
		e.rating.Lock()
		defer e.rating.Unlock()
		e.followNames()
	}
}

func (e *Evening) ratingIsBehind(g *guest) bool {
	if g.Rating.Contest == 0 {
		return false
	}
	row := e.roster.heldBy(g.Phone)
	return row == nil || !row.Person.Is(g.Rating.As)
}

// followNames is moveRatings for a caller that holds rating.
func (e *Evening) followNames() {
	for {
		e.mu.Lock()
		// A phone that has lost its name goes first, so that one which has gained it does not keep those stars as Before.
		nameless := func(g *guest) bool { return g.Rating.Contest != 0 && e.roster.heldBy(g.Phone) == nil }
		g := cmp.Or(e.room.find(nameless), e.room.find(e.ratingIsBehind))
		if g == nil {
			e.mu.Unlock()
			return
		}
		old, moved := g.Rating, history.GuestRating{}
		if row := e.roster.heldBy(g.Phone); row != nil {
			moved = e.freshRating(old.Contest, row.Person)
			moved.Stars = old.Stars
		}
		g.Rating = moved
		e.mu.Unlock()
		err := e.record(func() error {
			if err := e.config.Club.Rate(old.Contest, old.As, old.Before); err != nil || moved.As == "" {
				return err
			}
			return e.config.Club.Rate(moved.Contest, moved.As, moved.Stars)
		})
		if err != nil {
			e.update(func() { e.warn("A rating could not follow its phone to another name: " + err.Error()) })
		}
	}
}

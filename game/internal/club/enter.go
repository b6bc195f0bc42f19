package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Enter records a night that was decided without the program; date 0 is tonight. The lineup is the one
// film that was watched, and all its backers sit out next. No rule is checked, because the film has been watched.
// Entering the same film for the same night again only adds any new backers.
func (c *Club) Enter(date house.Date, films house.Lineup) (Summary, error) {
	if len(films) != 1 {
		return Summary{}, invalid.Errorf("A night entered by hand has one film, and these picks name %d. "+
			"Give only the film that was watched, once for each of its backers.", len(films))
	}
	if err := films[0].Validate(); err != nil {
		return Summary{}, err
	}
	date = c.orTonight(date)
	var entered Summary
	err := c.store.Update(func(past *history.History) error {
		i, again := c.lastOf(past, date, func(r history.Record) bool {
			return r.ByHand && r.Stands() && r.Contest.Films[0].Is(films[0].Film)
		})
		before := len(past.Records)
		if again {
			entry, listed := films[0], summariseWhole(past, past.Overlaps(), i).Films[0]
			entry.Backers = slices.DeleteFunc(slices.Clone(entry.Backers), func(name identity.Name) bool {
				return name.In(listed.Backers) || name.In(past.Records[i].Contest.Films[0].Backers)
			})
			c.join(past, i, entry)
		} else {
			bringBack(past, films[0].Backers)
			i = len(past.Records)
			c.add(past, byHand(date, films[0]))
		}
		if len(past.Records) > before {
			past.FollowSameFilms()
		}
		entered = summariseWhole(past, past.Overlaps(), i)
		return nil
	})
	return entered, err
}

func byHand(date house.Date, entry house.Entry) history.Record {
	return history.Record{
		Night: date, Contest: contest.Contest{Films: house.Lineup{entry}}, ByHand: true, Attempt: 1, Shown: true,
	}
}

// join adds an entry's year, ids and pickers, who must all be new, to a night that was entered by hand before.
func (c *Club) join(past *history.History, index int, again house.Entry) {
	record := &past.Records[index]
	entry := &record.Contest.Films[0]
	if filled := entry.Filled(again.Film); filled != entry.Film {
		record.SetFilm(0, filled)
	}
	if len(again.Backers) == 0 {
		entry.Picks = max(entry.Picks, again.Picks)
		return
	}
	past.AddPickers(index, again.Backers, c.second())
}

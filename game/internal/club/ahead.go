package club

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Ahead returns the picks for the coming night that the file carries, with the night on which they were saved.
func (f File) Ahead() history.Ahead { return f.ahead }

// picksAhead returns what the club file carries of the draft. Sealed picks stay on this computer.
func (c *Club) picksAhead(past *history.History) history.Ahead {
	draft := c.Draft()
	picks := unplayed(draft, past)
	if draft.Choices.Sealed || len(picks) == 0 {
		return history.Ahead{}
	}
	return history.Ahead{Night: cmp.Or(draft.Night, c.Tonight()), Picks: picks}
}

// keepSeal leaves out of a history, while the picks are sealed, all that names them: the void draws and the contests
// undone unseen since the last one that was shown. They travel once the next contest has been shown.
func (c *Club) keepSeal(shareable *history.History) {
	if !c.Draft().Choices.Sealed {
		return
	}
	var lastShown history.Record
	for _, record := range shareable.Records {
		if record.Shown && !record.ByHand && record.Order > lastShown.Order {
			lastShown = record
		}
	}
	shareable.Records = slices.DeleteFunc(shareable.Records, func(r history.Record) bool { return !r.Shown && r.Order > lastShown.Order })
	shareable.Draws = slices.DeleteFunc(shareable.Draws, func(d history.Draw) bool {
		claims := func(record history.Record) bool { return slices.Contains(record.Voided, d.Pledge) }
		return d.Night >= lastShown.Night && !slices.ContainsFunc(shareable.Records, claims)
	})
}

// unplayed returns the named picks of a draft that have not been in a contest. The draft does not say that itself. A
// pick counts as played if it was in a contest on the night when it was made, or if its person has played since.
func unplayed(draft history.Draft, past *history.History) (picks []house.Pick) {
	if len(draft.Rows) == 0 {
		return nil
	}
	contests := summaries(past)
	for _, row := range draft.Rows {
		pick, made := row.Pick, cmp.Or(row.Since, draft.Night)
		if row.Next != (identity.Film{}) {
			pick.Film, made = row.Next, draft.Night.AddDays(1)
		}
		played := slices.ContainsFunc(contests, func(s Summary) bool {
			film, tookPart := s.pickSince(made, pick.Person)
			return tookPart && (s.Night > made || film.Is(pick.Film))
		})
		if pick.Person != "" && pick.Film.Label() != "" && !played {
			picks = append(picks, pick)
		}
	}
	return picks
}

// aheadAfter returns the file's picks, under people's present names, once it is merged. It leaves out those who have
// a pick on this computer, and those who have played since: in a contest that the file lacks, on or after the
// night of its picks.
func (f File) aheadAfter(merged *history.History, draft history.Draft) (picks []house.Pick) {
	if len(f.ahead.Picks) == 0 {
		return nil
	}
	here := unplayed(draft, merged)
	inFile := map[history.Key]bool{}
	for _, record := range f.past.Records {
		inFile[record.Key] = true
	}
	var since []Summary
	for _, record := range merged.Records {
		if !inFile[record.Key] && record.Night >= f.ahead.Night {
			since = append(since, summarise(merged, record))
		}
	}
	for _, pick := range f.ahead.Picks {
		if filed := f.past.FiledAs(pick.Person); len(filed) > 0 {
			pick.Person = merged.People.Name(filed[0])
		}
		played := slices.ContainsFunc(since, func(s Summary) bool {
			_, tookPart := s.pickSince(f.ahead.Night, pick.Person)
			return tookPart
		})
		pickedHere := slices.ContainsFunc(here, func(own house.Pick) bool { return own.Person.Is(pick.Person) })
		if !played && !pickedHere {
			picks = append(picks, pick)
		}
	}
	return picks
}

// pickSince returns the film that a person put up in the contest, unless that was before a night or is undone.
func (s Summary) pickSince(night house.Date, person identity.Name) (identity.Film, bool) {
	if s.Undone || s.Night < night {
		return identity.Film{}, false
	}
	for _, entry := range s.Films {
		if person.In(entry.Backers) {
			return entry.Film, true
		}
	}
	return identity.Film{}, false
}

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

// picksAhead returns what the club file carries of the draft. Sealed picks stay on this computer, and so do those that
// the host has set aside.
func (c *Club) picksAhead(past *history.History) history.Ahead {
	draft := c.Draft()
	draft.Rows = slices.DeleteFunc(slices.Clone(draft.Rows), func(row history.DraftRow) bool {
		return row.Absent && row.Next == (identity.Film{})
	})
	picks := unplayed(draft, past)
	if draft.Choices.Sealed || len(picks) == 0 {
		return history.Ahead{}
	}
	return history.Ahead{Night: cmp.Or(draft.Night, c.Tonight()), Picks: picks}
}

// keptIn reports whether a draft that is not sealed still has a pick: for tonight, for next time or on offer.
func keptIn(draft history.Draft, pick house.Pick) bool {
	return !draft.Choices.Sealed && slices.ContainsFunc(draft.Rows, func(row history.DraftRow) bool {
		return row.Person.Is(pick.Person) && slices.ContainsFunc([]identity.Film{row.Film, row.Next, row.Offer}, pick.Film.Is)
	})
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

// unplayed returns the named picks of a draft that no contest has used up. Under a seal it goes by who took part and
// never by the film, or a merge's preview would confirm a guess at one.
func unplayed(draft history.Draft, past *history.History) (picks []house.Pick) {
	if len(draft.Rows) == 0 {
		return nil
	}
	contests := summaries(past)
	for _, row := range draft.Rows {
		pick, made := row.Pick, cmp.Or(row.Since, draft.Night)
		if draft.Choices.Sealed {
			made = min(made, draft.Night) // After a result, Since tells whether the film is the one that has just lost.
		}
		if row.Next != (identity.Film{}) {
			pick.Film, made = row.Next, draft.Night.AddDays(1)
		}
		played := slices.ContainsFunc(contests, func(s Summary) bool {
			if draft.Choices.Sealed {
				return !s.Undone && s.Night >= made && pickedIn(s, pick.Person)
			}
			return s.UsesUp(pick, made)
		})
		if pick.Person != "" && pick.Film.Label() != "" && !played {
			picks = append(picks, pick)
		}
	}
	return picks
}

// aheadAfter returns the file's picks, under people's present names, once it is merged. It leaves out those who have
// a pick on this computer, and those who have played since: in a contest that the file lacks, on or after the
// night of its picks. It also leaves out what nobody could have typed: a second pick, or a name or title that is refused.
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
		played := slices.ContainsFunc(since, func(s Summary) bool { return !s.Undone && pickedIn(s, pick.Person) })
		pickedHere := slices.ContainsFunc(here, func(own house.Pick) bool { return own.Person.Is(pick.Person) })
		_, badName := identity.ParseName(string(pick.Person))
		if !played && !pickedHere && badName == nil && pick.Film.Validate() == nil {
			picks, here = append(picks, pick), append(here, pick)
		}
	}
	return picks
}

// UsesUp reports whether the contest ends a pick that has stood since some night. The draft does not say that itself. It
// does if the person took part, with whatever film, or if on that very night the film ran under a name that they may have
// corrected since.
func (s Summary) UsesUp(pick house.Pick, made house.Date) bool {
	if s.Undone || s.Night < made || pick.Person == "" {
		return false
	}
	ran := func(entry house.Entry) bool { return entry.Is(pick.Film) }
	return pickedIn(s, pick.Person) || s.Night == made && slices.ContainsFunc(s.Films, ran)
}

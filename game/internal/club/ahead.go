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

// picksAhead returns what the club file carries of the draft: the named picks that have not been played.
func (c *Club) picksAhead(past *history.History) (ahead history.Ahead) {
	draft := c.Draft()
	if draft.Choices.Sealed {
		return ahead
	}
	saved, contests := cmp.Or(draft.Night, c.Tonight()), summaries(past)
	for _, row := range draft.Rows {
		played := slices.ContainsFunc(contests, func(s Summary) bool {
			film, tookPart := s.pickSince(saved, row.Person)
			return tookPart && (s.Night > saved || film.Is(row.Film))
		})
		if row.Next.Label() != "" {
			row.Film, played = row.Next, slices.ContainsFunc(contests, func(s Summary) bool {
				_, tookPart := s.pickSince(saved.AddDays(1), row.Person)
				return tookPart
			})
		}
		if row.Person != "" && row.Film.Label() != "" && !played {
			ahead.Night, ahead.Picks = saved, append(ahead.Picks, row.Pick)
		}
	}
	return ahead
}

// aheadAfter returns the file's picks, under people's present names, once it is merged. It leaves out those who
// have taken part in a contest since, with whatever film: one on or after the night of the picks that the file lacks.
func (f File) aheadAfter(merged *history.History) (picks []house.Pick) {
	inFile := map[history.Key]bool{}
	for _, record := range f.past.Records {
		inFile[record.Key] = true
	}
	var since []Summary
	for _, record := range merged.Records {
		if !inFile[record.Key] && record.Night >= f.ahead.Night && len(f.ahead.Picks) > 0 {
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
		if !played {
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

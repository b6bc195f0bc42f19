package evening

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// This file keeps the rows in step with the history: who is listed, and which picks carry over to another night.

// relist puts the regulars first, in the history's order, and the other rows after them.
func (r *roster) relist() {
	old := r.rows
	r.rows = nil
	places := map[string]int{}
	for place, person := range r.past.Regulars() {
		places[person.Name.Key()] = place
		r.rows = append(r.rows, &Row{DraftRow: listed(person.Name)})
	}
	for _, row := range old {
		row.Person = r.past.Rules.Person(row.Person)
		if place, regular := places[row.Person.Key()]; regular && r.rows[place].unused() {
			row.Person, r.rows[place] = r.rows[place].Person, row
		} else if r.worthKeeping(row) {
			r.rows = append(r.rows, row)
		}
	}
	r.number()
}

// number gives ids to the rows that have none. It goes by name, since the regulars' order follows the lineups and
// could tell who shares a sealed film.
func (r *roster) number() {
	byName := func(a, b *Row) int { return cmp.Compare(a.Person, b.Person) }
	for _, row := range slices.SortedStableFunc(slices.Values(r.rows), byName) {
		if row.ID == NewRow {
			r.lastID++
			row.ID = r.lastID
		}
	}
}

// unused reports whether nobody would miss a row.
func (row *Row) unused() bool { return !row.Picked() && row.Next == noFilm && row.phone == "" }

// worthKeeping reports whether a row that is no regular's place stays listed.
func (r *roster) worthKeeping(row *Row) bool {
	if !row.unused() {
		return true
	}
	retired := slices.ContainsFunc(r.past.People, func(p club.Person) bool { return p.Retired && p.Name.Is(row.Person) })
	formerRegular := row.Regular && row.idle()
	return row.Person != "" && r.rowOf(row.Person) == nil && !retired && !formerRegular
}

// followRenames gives the rows the names that people have in the history now. However a renaming came, from the
// window, a terminal or a merge, it shows as a backer whose name has changed in the same place of the same contest.
func (e *Evening) followRenames(before club.Overview) {
	r := &e.roster
	gone := map[identity.Name]bool{}
	for _, person := range before.People {
		gone[person.Name] = true
	}
	for _, person := range r.past.People {
		delete(gone, person.Name)
	}
	if len(gone) == 0 {
		return
	}
	lineups := map[history.ID]house.Lineup{}
	for _, contest := range r.past.Contests {
		lineups[contest.ID] = contest.Films
	}
	for _, contest := range before.Contests {
		was, now := contest.Films.Unmerged(), lineups[contest.ID].Unmerged()
		for i, pick := range was {
			if gone[pick.Person] && len(now) == len(was) && now[i].Person != "" {
				delete(gone, pick.Person)
				e.followRename(pick.Person, now[i].Person)
			}
		}
	}
}

func (e *Evening) followRename(from, to identity.Name) {
	for _, g := range e.room.guests {
		if g.Rating.As.Is(from) {
			g.Rating.As = to // The history has moved the stars already.
		}
	}
	row := e.roster.rowOf(from)
	if row == nil {
		return
	}
	if own := e.roster.rowOf(to); own != nil && own != row {
		if own.phone != "" {
			e.dismiss(row, "The host has merged "+string(from)+" into "+string(to)+", who is here on another phone.")
		}
		if own.Picked() && own.Film.Is(row.Film) {
			e.roster.setFilm(row, noFilm)
		}
	}
	if _, err := e.rename(row, to); err != nil {
		row.Person = to // Two different picks both stay, for the host to settle.
	}
}

// beginNight clears all that lasts for one night only, and puts up the picks that were left for this one.
func (e *Evening) beginNight(previous house.Date) {
	e.forgetPhones()
	e.room.sealOpen, e.reopened, e.running, e.roster.answered = false, 0, nil, nil
	e.options.Practice, e.options.Theme = e.config.Practice, ""
	for _, row := range e.roster.rows {
		row.Absent, row.Waivers, row.Request, row.Change, row.Doubts = false, nil, history.Request{}, noFilm, nil
		if row.Next != noFilm {
			e.roster.setFilm(row, row.Next)
			row.Next, row.Since = noFilm, previous.AddDays(1)
		}
	}
}

// clearPlayed clears the picks that belong to a night which has had its film. A pick that had no chance is kept as an
// offer: its contest was undone, or its person was away or has played another since. Any other pick was typed for a later
// night, and stays.
func (r *roster) clearPlayed() {
	last := r.past.Last
	if last == nil || last.Night == r.past.Night {
		return
	}
	for _, row := range r.rows {
		if !row.Picked() || row.Since > last.Night {
			continue
		}
		pick := house.Pick{Person: r.past.Rules.Person(row.Person), Film: row.Film}
		ran, counted := r.ranLastTime(pick)
		missed := !counted && (ran || row.Absent || r.past.Rules.SatOutLastTime(pick.Person) || r.usedUp(pick, row.Since))
		if missed || counted || r.past.Rules.CheckFilm(pick.Film) != nil || r.lostEarlier(pick) {
			row.forget(history.Own{Film: true})
		}
		if missed {
			row.Offer = pick.Film
		}
	}
}

// clearWinners clears the picks that won on the latest night that has a result, and so have been watched.
func (r *roster) clearWinners() {
	for _, contest := range r.lastNight() {
		winner, _ := contest.Won()
		for _, row := range r.rows {
			if contest.Stands() && !contest.Struck && holds(winner, row.Pick) {
				row.forget(history.Own{Film: true})
			}
		}
	}
}

// lastNight returns the contests of the latest night that has a result.
func (r *roster) lastNight() (contests []club.Summary) {
	for _, contest := range r.past.Contests {
		if r.past.Last != nil && contest.Night == r.past.Last.Night {
			contests = append(contests, contest)
		}
	}
	return contests
}

// ranLastTime reports whether a pick was in a contest of lastNight, and whether it was in one that is not undone.
func (r *roster) ranLastTime(pick house.Pick) (ran, counted bool) {
	for _, contest := range r.lastNight() {
		if slices.ContainsFunc(contest.Films, func(entry house.Entry) bool { return holds(entry, pick) }) {
			ran, counted = true, counted || !contest.Undone
		}
	}
	return ran, counted
}

// usedUp reports whether an earlier night has ended a pick, here or on another laptop.
func (r *roster) usedUp(pick house.Pick, made house.Date) bool {
	return slices.ContainsFunc(r.past.Contests, func(contest club.Summary) bool {
		return contest.Shown && contest.Night < r.past.Night && contest.UsesUp(pick, made)
	})
}

func (r *roster) lostEarlier(pick house.Pick) bool {
	return slices.ContainsFunc(r.past.People, func(p club.Person) bool { return p.Name.Is(pick.Person) && p.Lost.Is(pick.Film) })
}

func holds(entry house.Entry, pick house.Pick) bool {
	nameless := pick.Person == "" && entry.Picks > len(entry.Backers)
	return entry.Is(pick.Film) && (nameless || pick.Person.In(entry.Backers))
}

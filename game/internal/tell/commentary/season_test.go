package commentary

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

var people = []identity.Name{"Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"}

// lineupOf gives each of count people a film of their own.
func lineupOf(count int) house.Lineup {
	var films house.Lineup
	for i := range count {
		films = append(films, house.Entry{
			Film: identity.Film{Title: fmt.Sprint("Film ", i), Year: 1990 + i}, Backers: []identity.Name{people[i%len(people)]}, Picks: 1,
		})
	}
	return films
}

// field sets up a contest. A film's HP in the arena only grows with its picks, since fair HP is slow to find.
func field(t testing.TB, films house.Lineup, options contest.Options, seed engine.Seed) contest.Contest {
	t.Helper()
	if options.Mode == contest.Arena && !options.Duplicate {
		c := contest.Contest{Seed: seed, Films: films}
		for film, entry := range films {
			c.Entrants = append(c.Entrants, contest.Entrant{Film: film, HP: arena.BaseHP + arena.HP(entry.Picks-1)*18*arena.Point})
		}
		return c
	}
	c, err := contest.New(t.Context(), films, options, seed)
	if err != nil {
		t.Fatal(err)
	}
	for _, decided := c.Winner(); !decided; _, decided = c.Winner() {
		table, _ := c.Table()
		for more := true; more; {
			_, more = table.Step()
		}
		if c, err = c.WithMove(table.Game().Choice()); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

// A trial is one contest of a made-up club, with the results that stood before it.
type trial struct {
	Bill
	before []club.Summary
	night  house.Date
}

func summaryOf(id int, date house.Date, c contest.Contest) club.Summary {
	winner, _ := c.Winner()
	return club.Summary{ID: history.ID(id), Night: date, Films: c.Films, Mode: c.Mode, Contest: c, Winner: winner, Shown: true}
}

// seasons makes up clubs of twelve contests each, with shared and nameless picks, double features, undone
// contests, nights entered by hand and sober films.
func seasons(t testing.TB, clubs int, options ...contest.Options) []trial {
	chance := rand.New(rand.NewPCG(1, 2))
	if testing.Short() {
		clubs = min(clubs, 3)
	}
	var trials []trial
	for range clubs {
		var all, standing []club.Summary
		date, members := house.Date(20260101), 2+chance.IntN(len(people)-1)
		for id := 1; id <= 12; id++ {
			var picks []house.Pick
			for i, person := range people[:members] {
				if i > 0 && chance.IntN(12) == 0 {
					person = ""
				}
				title := fmt.Sprint("Film ", i+chance.IntN(2)*min(i, 1))
				picks = append(picks, house.Pick{Person: person, Film: identity.Film{Title: title}})
			}
			films, err := house.Merge(picks)
			if err != nil {
				t.Fatal(err)
			}
			if chance.IntN(8) > 0 {
				date = date.AddDays(7)
			}
			c := field(t, films, options[chance.IntN(len(options))], engine.Seed(chance.Uint64()))
			summary := summaryOf(id, date, c)
			summary.Undone = chance.IntN(10) == 0
			if chance.IntN(15) == 0 {
				summary.ByHand, summary.Contest = true, contest.Contest{}
			}
			all = append(all, summary)
			grave := chance.IntN(20)
			trials = append(trials, trial{before: standing, night: date, Bill: Bill{
				Contest: c, Club: Recall(all, club.Screening{Contest: c, ID: summary.ID, Night: date}),
				Sober: func(film int) bool { return film == grave },
			}})
			if !summary.Undone {
				standing = append(slices.Clip(standing), summary)
			}
		}
	}
	return trials
}

// backersOf gives the people for whom a seat of some contest stands.
func backersOf(c contest.Contest, entrant int) []identity.Name {
	e := c.Entrants[entrant]
	if len(c.Entrants) == len(c.Films) {
		return c.Films[e.Film].Backers
	} else if e.Backer == "" {
		return nil
	}
	return []identity.Name{e.Backer}
}

// waitOf counts a person's wins, and the nights before tonight on which they are known to have lost since the last.
func (t trial) waitOf(person identity.Name) (nights, wins int) {
	var lastWin house.Date
	lost := map[house.Date]bool{}
	for _, past := range t.before {
		if past.ByHand && len(past.Films[past.Winner].Backers) == 0 {
			clear(lost)
		}
		for film, entry := range past.Films {
			if person.In(entry.Backers) && film == past.Winner {
				lastWin, wins = past.Night, wins+1
			} else if person.In(entry.Backers) && !past.ByHand {
				lost[past.Night] = true
			}
		}
	}
	for date := range lost {
		if date > lastWin && date < t.night {
			nights++
		}
	}
	return nights, wins
}

func (t trial) hasGaps() bool {
	return slices.ContainsFunc(t.before, func(past club.Summary) bool { return past.ByHand })
}

// fights returns the earlier contests in the arena.
func (t trial) fights() []club.Summary {
	return slices.DeleteFunc(slices.Clone(t.before), func(past club.Summary) bool {
		return past.ByHand || past.Mode != contest.Arena || len(past.Films) < 2
	})
}

func (t trial) tryOf(film int) int {
	try := 1
	for _, past := range t.before {
		for i, entry := range past.Films {
			if entry.Title == t.Contest.Films[film].Title && i != past.Winner && !past.ByHand {
				try++
			}
		}
	}
	return try
}

// knockoutsOf counts, for each earlier fight, how often one person's pick knocked out another's.
func (t trial) knockoutsOf(by, of identity.Name) (byFight []int) {
	for _, past := range t.fights() {
		fight, _ := past.Contest.Fight()
		count := 0
		for turn, more := fight.Step(); more; turn, more = fight.Step() {
			if turn.Left == 0 && by.In(backersOf(past.Contest, fight.Entrant(turn.Attacker))) &&
				of.In(backersOf(past.Contest, fight.Entrant(turn.Target))) {
				count++
			}
		}
		byFight = append(byFight, count)
	}
	return byFight
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

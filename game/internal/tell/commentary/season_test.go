package commentary

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/game/internal/base/english"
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
// contests and sober films.
func seasons(t testing.TB, clubs int, options ...contest.Options) []trial {
	chance := rand.New(rand.NewPCG(1, 2))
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

// A claim is something that the events allow a line to say. The tests work claims out afresh from the events,
// and never from a commentator's figures.
type claim struct {
	*topic
	film, rival int // seats
	n           int
	who, them   identity.Name
}

// A witness has seen a contest up to some step.
type witness struct {
	trial
	entrants []int // by seat
	hp       []int
	roll     int
	claims   []claim
}

func (w *witness) allow(holds bool, t *topic, film, rival, n int) {
	if holds {
		w.claims = append(w.claims, claim{topic: t, film: film, rival: rival, n: n})
	}
}

func (w *witness) filmOf(seat int) int { return w.Contest.Entrants[w.entrants[seat]].Film }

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

func (w *witness) names(seat int, person identity.Name) (name, who string) {
	c, entrant := w.Contest, w.entrants[seat]
	entry, backers := c.Films[w.filmOf(seat)], backersOf(c, entrant)
	name, who = entry.Title, english.Listed(backers)
	if len(c.Entrants) > len(c.Films) && entry.Picks > 1 {
		first := slices.IndexFunc(c.Entrants, func(e contest.Entrant) bool { return e.Film == w.filmOf(seat) })
		if name = fmt.Sprintf("%s (copy %d)", entry.Title, entrant-first+1); who != "" {
			name = who + "’s " + entry.Title
		}
	}
	if person != "" {
		who = string(person)
	}
	return name, who
}

// vouch returns the topic of a claim that a line puts into words, or nil if the events support none.
func (w *witness) vouch(line Line) *topic {
	for _, c := range w.claims {
		if c.kind != line.Kind {
			continue
		}
		slots := []string{"{n}", strconv.Itoa(c.n), "{nth}", nth(c.n), "{roll}", strconv.Itoa(w.roll), "{a roll}", withArticle(w.roll)}
		subject, sober := nobody, false
		if c.film != nobody {
			name, who := w.names(c.film, c.who)
			slots = append(slots, "{film}", name, "{who}", who, "{hp}", strconv.Itoa(w.hp[c.film]))
			subject, sober = w.filmOf(c.film), w.Sober(w.filmOf(c.film))
		}
		if c.rival != nobody {
			name, who := w.names(c.rival, c.them)
			slots = append(slots, "{rival}", name, "{them}", who, "{rival hp}", strconv.Itoa(w.hp[c.rival]))
			sober = sober || w.Sober(w.filmOf(c.rival))
		}
		wordings, replacer := c.witty, strings.NewReplacer(slots...)
		if sober {
			wordings = []string{c.sober}
		}
		says := func(wording string) bool {
			return replacer.Replace(wording) == line.Text &&
				strings.Contains(wording, "{hp}") == slices.Contains(line.QuotesHP, c.film) &&
				strings.Contains(wording, "{rival hp}") == slices.Contains(line.QuotesHP, c.rival)
		}
		if subject == line.Film && slices.ContainsFunc(wordings, says) {
			return c.topic
		}
	}
	return nil
}

// waitOf counts a person's wins, and the nights before tonight on which they have picked since the last.
func (t trial) waitOf(person identity.Name) (nights, wins int) {
	var lastWin house.Date
	picked := map[house.Date]bool{}
	for _, past := range t.before {
		for film, entry := range past.Films {
			if person.In(entry.Backers) {
				picked[past.Night] = true
				if film == past.Winner {
					lastWin, wins = past.Night, wins+1
				}
			}
		}
	}
	for date := range picked {
		if date > lastWin && date < t.night {
			nights++
		}
	}
	return nights, wins
}

func (t trial) tryOf(film int) int {
	try := 1
	for _, past := range t.before {
		for i, entry := range past.Films {
			if entry.Title == t.Contest.Films[film].Title && i != past.Winner {
				try++
			}
		}
	}
	return try
}

// knockoutsOf counts, for each earlier fight, how often one person's pick knocked out another's.
func (t trial) knockoutsOf(by, of identity.Name) (byFight []int) {
	for _, past := range t.before {
		if past.Mode != contest.Arena {
			continue
		}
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

func (w *witness) allowStakes(seat int) {
	for _, person := range backersOf(w.Contest, w.entrants[seat]) {
		nights, _ := w.waitOf(person)
		w.claims = append(w.claims, claim{topic: stillWaiting, film: seat, rival: nobody, n: nights, who: person})
	}
	w.allow(true, tryingAgain, seat, nobody, w.tryOf(w.filmOf(seat)))
}

func (w *witness) allowClubWin(seat int) {
	for _, person := range w.Contest.Films[w.filmOf(seat)].Backers {
		nights, wins := w.waitOf(person)
		won := firstWin
		if wins > 0 {
			won = waitOver
		}
		w.claims = append(w.claims, claim{topic: won, film: seat, rival: nobody, n: nights, who: person})
	}
	w.allow(true, wonAtLast, seat, nobody, w.tryOf(w.filmOf(seat)))
}

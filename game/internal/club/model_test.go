package club

import (
	"maps"
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// The model is the house rules done the slow and obvious way, on plain strings.
type model []*modelContest

type modelContest struct {
	night                 house.Date
	picks                 map[string]string // person → title
	winner                string
	byHand, shown, undone bool
}

func (c *modelContest) counts() bool { return c.shown && !c.undone }

func (c *modelContest) backers(title string) (people []string) {
	for person, picked := range c.picks {
		if picked == title {
			people = append(people, person)
		}
	}
	return people
}

func (m model) barred(tonight house.Date) []string {
	barred := map[string]bool{}
	for _, c := range m {
		nightBetween := slices.ContainsFunc(m, func(d *modelContest) bool {
			return !d.undone && c.night < d.night && d.night < tonight
		})
		backers := c.backers(c.winner)
		unanimous := !c.byHand && len(backers) > 1 && len(backers) == len(c.picks)
		if c.counts() && c.night < tonight && !nightBetween && !unanimous {
			for _, person := range backers {
				barred[person] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(barred))
}

func (m model) watched() (titles []string) {
	for _, c := range m {
		if c.counts() {
			titles = append(titles, c.winner)
		}
	}
	slices.Sort(titles)
	return slices.Compact(titles)
}

func (m model) refusesFilm(tonight house.Date, title string) bool {
	return slices.ContainsFunc(m, func(c *modelContest) bool {
		return c.winner == title && c.shown && (!c.undone || c.night == tonight && !c.byHand)
	})
}

func (m model) refuses(tonight house.Date, picks map[string]string) bool {
	barred := m.barred(tonight)
	for person, title := range picks {
		if slices.Contains(barred, person) || m.refusesFilm(tonight, title) {
			return true
		}
	}
	return false
}

func (m model) waiting() bool {
	return slices.ContainsFunc(m, func(c *modelContest) bool { return !c.shown && !c.undone })
}

func (m model) billing(tonight house.Date) Billing {
	billing := Billing{Attempt: 1}
	for _, c := range slices.Backward(m) {
		if c.night == tonight && !c.undone {
			billing.DoubleFeature = true
			break
		}
		if c.night == tonight && !c.byHand {
			billing.Attempt++
		}
	}
	return billing
}

func (m model) person(tonight house.Date, name string) Person {
	person, last, lost := Person{Name: identity.Name(name)}, house.Date(0), ""
	for _, c := range m {
		title, picked := c.picks[name]
		if picked {
			person.LastSeen = max(person.LastSeen, c.night)
		}
		if !picked || !c.counts() {
			continue
		}
		person.Contests++
		person.Expected += float64(len(c.backers(title))) / float64(len(c.picks))
		if title == c.winner {
			person.Wins++
			title = ""
		}
		if c.night >= last {
			last, lost = c.night, title
		}
	}
	if !m.refusesFilm(tonight, lost) {
		person.Lost.Title = lost
	}
	return person
}

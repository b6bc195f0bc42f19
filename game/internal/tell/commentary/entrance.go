package commentary

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// A Card introduces an entrant with one fact about its film or a backer.
type Card struct {
	Who  string // empty if the fact is a whole sentence
	Fact string
}

// String gives "Dee · no win in 9 nights".
func (c Card) String() string {
	if c.Who == "" {
		return c.Fact
	}
	return c.Who + " · " + c.Fact
}

// Entrances returns a card for each of the contest's entrants. One whose pick counts extra says why. Each of the others
// gets the rarest thing that is true of it, and where there is a choice, not the same sort of thing as another.
func (b Bill) Entrances() []Card {
	players := b.players(func(entrant int) int { return entrant })
	cards := make([]Card, len(players))
	used := map[string]int{}
	for i, p := range players {
		if why := b.catchUp(i, p); why != "" {
			cards[i] = Card{Fact: why}
			continue
		}
		offers := b.introductions(p)
		chosen := offers[0]
		for _, offer := range offers {
			if used[offer.sort] < used[chosen.sort] {
				chosen = offer
			}
		}
		used[chosen.sort]++
		cards[i] = chosen.Card
	}
	return cards
}

// catchUp says what the catch-up rule has given an entrant's backers, or "" if nothing.
func (b Bill) catchUp(entrant int, p player) string {
	if number, _ := b.numberOf(entrant); number > 1 {
		return fmt.Sprintf("%s’s %s %s, for catching up", p.backers[0], nth(number), b.Contest.Mode.Place())
	}
	const most = 2 // sentences that fit on a card
	var sentences []string
	for _, backer := range p.backers {
		if sentence := b.Contest.Films.CatchUp(backer); sentence != "" && len(sentences) < most {
			sentences = append(sentences, sentence)
		}
	}
	return strings.TrimSuffix(strings.Join(sentences, " "), ".")
}

// An introduction is a card that is true of a player.
type introduction struct {
	Card
	sort string // the format of its fact, which tells cards of one sort from others
}

// introductions returns one or more, rarest first.
func (b Bill) introductions(p player) []introduction {
	var offers []introduction
	offer := func(holds bool, who, format string, args ...any) {
		if holds {
			offers = append(offers, introduction{Card{who, fmt.Sprintf(format, args...)}, format})
		}
	}
	films := b.Contest.Films
	entry, title := films[p.film], wording.Title(films, p.film)
	if club := b.Club; club != nil {
		name, m := club.longestWaiting(p.backers)
		who := string(name)
		offer(m.wait >= longWait, who, "no win in %d nights", m.wait)
		offer(b.try(p.film) >= manyTries, title, "%s try", nth(b.try(p.film)))
		offer(who != "" && m.picks == 0 && club.contests > 0 && !club.gaps, who, "first contest")
		victim, times := b.favouriteVictim(name)
		offer(times >= oldFeud, who, "has knocked out %s %d times", victim, times)
		offer(m.last == cameSecond, who, "runner-up last time")
		offer(m.last == cameLast, who, "came last, came back")
		offer(m.seconds >= run, who, "runner-up %d times", m.seconds)
		offer(m.last == cameFirst, who, "won last time out")
		offer(b.try(p.film) == 2, title, "back for a second try")
		offer(m.wins >= 2 && !club.gaps, who, "%d wins from %d picks", m.wins, m.picks)
		offer(m.wins >= 2 && club.gaps, who, "has won %d times", m.wins)
		offer(m.knockouts >= run, who, "%d career knockouts", m.knockouts)
	}
	dated := func(film int) bool { return films[film].Year != 0 }
	oldest := onlyBest(len(films), func(film int) (int, bool) { return -films[film].Year, dated(film) })
	newest := onlyBest(len(films), func(film int) (int, bool) { return films[film].Year, dated(film) })
	allDated := true
	for film := range films {
		allDated = allDated && dated(film)
	}
	offer(entry.Picks > 1, title, "brought %s", english.Counted(entry.Picks, "backer"))
	offer(allDated && p.film == oldest, title, "the veteran, from %d", entry.Year)
	offer(allDated && p.film == newest, title, "the youngster, from %d", entry.Year)
	if len(offers) > 0 {
		return offers
	}
	if len(p.backers) == 1 {
		offer(true, string(p.backers[0]), "proudly presents %s", wording.ShortTitle(films, p.film))
		offer(!b.sober(p.film), string(p.backers[0]), "swears it’s good")
	}
	offer(entry.Year != 0, title, "class of %d", entry.Year)
	offer(!b.Contest.Skill(), title, "%d-in-%d shot", entry.Weight(), films.Weight())
	offer(len(offers) == 0, title, "here to win")
	return offers
}

// favouriteVictim returns who, of tonight's other backers, has most often been knocked out by a person's picks.
func (b Bill) favouriteVictim(person identity.Name) (victim identity.Name, times int) {
	by := person.Key()
	for _, entry := range b.Contest.Films {
		for _, other := range entry.Backers {
			if count := b.Club.knockouts[pair{by, other.Key()}]; count > times {
				victim, times = other, count
			}
		}
	}
	return victim, times
}

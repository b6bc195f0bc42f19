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
	Title string // set if Fact is a label for the film, and no sentence
	Fact  string
}

// String gives "Heat · class of 1995", or "Dee has gone 9 nights without a win".
func (c Card) String() string {
	if c.Title == "" {
		return c.Fact
	}
	return c.Title + " · " + c.Fact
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
	films := b.Contest.Films
	entry := films[p.film]
	ofFilm := func(holds bool, format string, args ...any) {
		if holds {
			offers = append(offers, introduction{Card{wording.Title(films, p.film), fmt.Sprintf(format, args...)}, format})
		}
	}
	ofPerson := func(holds bool, who identity.Name, format string, args ...any) {
		if holds {
			offers = append(offers, introduction{Card{Fact: string(who) + " " + fmt.Sprintf(format, args...)}, format})
		}
	}
	if club := b.Club; club != nil {
		who, m := club.longestWaiting(p.backers)
		ofPerson(m.wait >= longWait, who, "has gone %d nights without a win", m.wait)
		ofFilm(b.try(p.film) >= manyTries, "%s try", nth(b.try(p.film)))
		ofPerson(who != "" && m.picks == 0 && club.contests > 0 && !club.gaps, who, "is here for their first contest")
		victim, times := b.favouriteVictim(who)
		ofPerson(times >= oldFeud, who, "has knocked out %s %d times", victim, times)
		ofPerson(m.last == cameSecond, who, "was runner-up last time")
		ofPerson(m.last == cameLast, who, "came last, and came back")
		ofPerson(m.seconds >= run, who, "has been runner-up %d times", m.seconds)
		ofPerson(m.last == cameFirst, who, "won last time out")
		ofFilm(b.try(p.film) == 2, "back for a second try")
		ofPerson(m.wins >= 2 && !club.gaps, who, "has %d wins from %d picks", m.wins, m.picks)
		ofPerson(m.wins >= 2 && club.gaps, who, "has won %d times", m.wins)
		ofPerson(m.knockouts >= run, who, "has %d career knockouts", m.knockouts)
	}
	dated := func(film int) bool { return films[film].Year != 0 }
	oldest := onlyBest(len(films), func(film int) (int, bool) { return -films[film].Year, dated(film) })
	newest := onlyBest(len(films), func(film int) (int, bool) { return films[film].Year, dated(film) })
	allDated := true
	for film := range films {
		allDated = allDated && dated(film)
	}
	ofFilm(entry.Picks > 1, "brought %s", english.Counted(entry.Picks, "backer"))
	ofFilm(allDated && p.film == oldest, "the veteran, from %d", entry.Year)
	ofFilm(allDated && p.film == newest, "the youngster, from %d", entry.Year)
	if len(offers) > 0 {
		return offers
	}
	if len(p.backers) == 1 {
		ofPerson(true, p.backers[0], "proudly presents %s", wording.ShortTitle(films, p.film))
		ofPerson(!b.sober(p.film), p.backers[0], "swears it’s good")
	}
	ofFilm(entry.Year != 0, "class of %d", entry.Year)
	ofFilm(!b.Contest.Skill(), "%d-in-%d shot", entry.Weight(), films.Weight())
	ofFilm(len(offers) == 0, "here to win")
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

package commentary

import (
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// What it takes for the past to be worth a line.
const (
	longWait   = 4 // nights without a win
	manyTries  = 3 // of one film, tonight's included
	oldFeud    = 3 // knockouts of one person's picks by another's, tonight's included
	provenOver = 5 // before the narrowest win is a record
)

// A Club is the group's past, as it bears on one contest. It never changes.
type Club struct {
	number    int // this is its nth result
	people    map[string]member
	tries     []int        // by film of tonight's lineup: the contests that it has lost
	knockouts map[pair]int // in the arena
	lastFight map[pair]bool
	fights    int
	narrowest int // the least HP that a winner has had left
	contests  int // with two films or more
}

// A pair is two people's keys: whose pick knocked out whose.
type pair struct{ by, of string }

// A member is one person's record.
type member struct {
	contests, wins int
	wait           int        // nights on which they picked since their last win
	counted        house.Date // the last night that wait has taken account of
	seconds        int        // second places, of three films or more
	knockouts      int
	last           place // in their last contest
}

type place uint8

const (
	midfield place = iota
	cameFirst
	cameSecond
	cameLast
)

// Recall works out the club's story for a screening, from all of the history's contests, oldest first. Only the
// results that stood before it count, so a replay reads the same; practice gets nil. It plays each old contest again,
// so it belongs off the window's loop.
func Recall(contests []club.Summary, show club.Screening) *Club {
	if show.Practice {
		return nil
	}
	films := show.Contest.Films
	c := &Club{number: 1, people: map[string]member{}, tries: make([]int, len(films)), knockouts: map[pair]int{}}
	var shelf house.Shelf
	index := map[identity.Film]int{}
	for film, entry := range films {
		shelf.Add(house.Viewing{Film: entry.Film})
		index[entry.Film] = film
	}
	for _, result := range contests {
		if result.ID == show.ID || result.Night > show.Night {
			break
		}
		if !result.Stands() {
			continue
		}
		c.number++
		c.recallPeople(result, show.Night)
		for film, entry := range result.Films {
			if same, found := shelf.Find(entry.Film); found && film != result.Winner {
				c.tries[index[same.Film]]++
			}
		}
		if !result.ByHand && result.Mode.HasHP() && len(result.Films) > 1 {
			c.recallFight(result.Contest)
		}
	}
	return c
}

func (c *Club) recallPeople(result club.Summary, tonight house.Date) {
	order := []int{result.Winner}
	if !result.ByHand {
		order = result.Contest.Order()
	}
	if len(order) > 1 {
		c.contests++
	}
	for rank, film := range order {
		for _, backer := range result.Films[film].Backers {
			key := backer.Key()
			m := c.people[key]
			m.contests++
			m.last = midfield
			switch {
			case film == result.Winner:
				m.wins, m.wait, m.counted, m.last = m.wins+1, 0, result.Night, cameFirst
			case rank == 1 && len(order) > 2:
				m.seconds, m.last = m.seconds+1, cameSecond
			case rank == len(order)-1 && len(order) > 2:
				m.last = cameLast
			}
			// The first film of a double feature does not make tonight a night without a win.
			if result.Night != m.counted && result.Night != tonight {
				m.wait, m.counted = m.wait+1, result.Night
			}
			c.people[key] = m
		}
	}
}

func (c *Club) recallFight(past contest.Contest) {
	fight, err := past.Fight()
	if err != nil {
		return
	}
	players := Bill{Contest: past}.players(fight.Entrant)
	c.lastFight = map[pair]bool{}
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		if turn.Left > 0 {
			continue
		}
		for _, by := range players[turn.Attacker].backers {
			m := c.people[by.Key()]
			m.knockouts++
			c.people[by.Key()] = m
			for _, of := range players[turn.Target].backers {
				c.knockouts[pair{by.Key(), of.Key()}]++
				c.lastFight[pair{by.Key(), of.Key()}] = true
			}
		}
	}
	if left := fight.Left(fight.Next()); c.fights == 0 || left < c.narrowest {
		c.narrowest = left
	}
	c.fights++
}

func (c *Club) narrowerThanAny(hp int) bool {
	return c != nil && c.fights >= provenOver && hp < c.narrowest
}

// try returns which try tonight's is for a film.
func (c *Club) try(film int) int {
	if c == nil {
		return 1
	}
	return c.tries[film] + 1
}

// longestWaiting returns whichever of some people has gone longest without a win, and their record.
func (c *Club) longestWaiting(people []identity.Name) (who identity.Name, record member) {
	if c == nil {
		return "", member{}
	}
	for _, name := range people {
		if m := c.people[name.Key()]; who == "" || m.wait > record.wait {
			who, record = name, m
		}
	}
	return who, record
}

// noteClubWin offers what a win means to the club.
func (b *booth) noteClubWin(seat int) {
	film := b.players[seat].film
	if who, record := b.Club.longestWaiting(b.Contest.Films[film].Backers); record.wait >= longWait {
		won := waitOver
		if record.wins == 0 {
			won = firstWin
		}
		b.facts = append(b.facts, fact{topic: won, film: seat, rival: nobody, who: who, n: record.wait})
	}
	b.note(b.Club.try(film) >= manyTries, wonAtLast, seat, nobody, b.Club.try(film))
}

// noteClubStakes offers fillers on what a win would mean, for seats that are still in.
func (b *booth) noteClubStakes(in func(seat int) bool) {
	if b.Club == nil || !b.quiet() {
		return
	}
	longest := fact{topic: stillWaiting, rival: nobody}
	oftenest := fact{topic: tryingAgain, rival: nobody}
	for seat, p := range b.players {
		if !in(seat) {
			continue
		}
		if who, record := b.Club.longestWaiting(p.backers); record.wait > longest.n {
			longest.film, longest.who, longest.n = seat, who, record.wait
		}
		if try := b.Club.try(p.film); try > oftenest.n {
			oftenest.film, oftenest.n = seat, try
		}
	}
	if longest.n >= longWait {
		b.facts = append(b.facts, longest)
	}
	if oftenest.n >= manyTries {
		b.facts = append(b.facts, oftenest)
	}
}

// noteFeud offers what has passed before between the backers of two seats, one of which has knocked out the other.
func (b *booth) noteFeud(by, fallen int) {
	if b.Club == nil {
		return
	}
	for _, who := range b.players[by].backers {
		for _, them := range b.players[fallen].backers {
			if b.Club.lastFight[pair{them.Key(), who.Key()}] {
				b.facts = append(b.facts, fact{topic: payback, film: by, rival: fallen, who: who, them: them})
			}
			if times := b.Club.knockouts[pair{who.Key(), them.Key()}] + 1; times >= oldFeud {
				b.facts = append(b.facts, fact{topic: rivalry, film: by, rival: fallen, who: who, them: them, n: times})
			}
		}
	}
}

package commentary

import (
	"math"
	"slices"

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
	provenOver = 5 // fights, before the narrowest win is a record
)

// memory is the number of contests after which the club forgets which wordings it has heard. Recall finds those by
// commentating on old contests again, so this limits its work.
const memory = 200

// A Club is the group's past, as it bears on one contest. It does not change once Recall has returned it.
type Club struct {
	tonight   house.Date
	number    int            // the contest is the nth that the club has watched
	heard     map[string]int // by wording: the number of the last contest in which it was said
	people    map[string]member
	losers    map[string][]identity.Film // by title key: a film for each contest that it lost
	knockouts map[pair]int               // in the arena
	lastFight map[pair]bool              // the knockouts of the latest fight
	fights    int
	narrowest int  // the least HP that a winner has had left
	contests  int  // with two films or more
	gaps      bool // some night was entered by hand, so who lost on it is unknown
}

// A pair is two people's keys: whose pick knocked out whose.
type pair struct{ by, of string }

// A member is one person's record.
type member struct {
	picks, wins int
	wait        int        // nights on which they are known to have lost since their last win
	counted     house.Date // the latest night of a win, or the latest that wait includes
	seconds     int        // second places, of three films or more
	knockouts   int
	last        place // in their last contest
}

type place uint8

const (
	midfield place = iota // or unknown
	cameFirst
	cameSecond
	cameLast
)

// Recall works out the club's past for a screening, from all of the history's contests, oldest first. Only those
// before the screening count, so a replay reads the same. Practice gets nil. Recall plays old contests again, with
// their commentary, so call it off the window's loop.
func Recall(contests []club.Summary, show club.Screening) *Club {
	if show.Practice {
		return nil
	}
	if end := slices.IndexFunc(contests, func(s club.Summary) bool { return s.ID == show.ID || s.Night > show.Night }); end >= 0 {
		contests = contests[:end]
	}
	c := &Club{
		number: 1, heard: map[string]int{}, people: map[string]member{}, losers: map[string][]identity.Film{}, knockouts: map[pair]int{},
	}
	for i, past := range contests {
		played := past.Shown && !past.ByHand && len(past.Films) > 1
		if played && i >= len(contests)/memory*memory { // An undone contest was heard too.
			c.recallLines(past)
		}
		switch {
		case !past.Stands():
		case past.ByHand:
			c.recallByHand(past)
		default:
			c.recallPlaces(past)
			if played && past.Mode.HasHP() {
				c.recallFight(past.Contest)
			}
		}
	}
	c.tonight = show.Night
	return c
}

// recallLines commentates on an old contest again, to learn which wordings it used. Which films get no jokes is not
// needed, because it does not change the choice.
func (c *Club) recallLines(past club.Summary) {
	c.tonight = past.Night
	if t, err := (Bill{Contest: past.Contest, Club: c}).transcribe(); err == nil {
		for _, r := range t.booth.said {
			c.heard[r.wording] = c.number
		}
	}
	c.number++
}

// recallByHand takes only the win from a night that was entered by hand. Anyone may have lost on it, and if the winner
// has no name, anyone may have won.
func (c *Club) recallByHand(past club.Summary) {
	winners := past.Films[past.Winner].Backers
	c.gaps = true
	for key, m := range c.people {
		if m.last = midfield; len(winners) == 0 {
			m.wait = 0
		}
		c.people[key] = m
	}
	c.recallWin(winners, past.Night)
}

func (c *Club) recallWin(winners []identity.Name, night house.Date) {
	for _, winner := range winners {
		m := c.people[winner.Key()]
		m.picks, m.wins, m.wait, m.counted, m.last = m.picks+1, m.wins+1, 0, night, cameFirst
		c.people[winner.Key()] = m
	}
}

func (c *Club) recallPlaces(past club.Summary) {
	c.recallWin(past.Films[past.Winner].Backers, past.Night)
	order := past.Contest.Order()
	if len(order) < 2 {
		return
	}
	c.contests++
	for i, film := range order[1:] {
		entry, key := past.Films[film], identity.TitleKey(past.Films[film].Title)
		c.losers[key] = append(c.losers[key], entry.Film)
		for _, backer := range entry.Backers {
			m := c.people[backer.Key()]
			m.picks, m.last = m.picks+1, midfield
			switch {
			case len(order) == 2:
			case i == 0:
				m.seconds, m.last = m.seconds+1, cameSecond
			case i == len(order)-2:
				m.last = cameLast
			}
			if past.Night != m.counted { // A double feature is one night.
				m.wait, m.counted = m.wait+1, past.Night
			}
			c.people[backer.Key()] = m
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
				if !of.Is(by) {
					c.knockouts[pair{by.Key(), of.Key()}]++
					c.lastFight[pair{by.Key(), of.Key()}] = true
				}
			}
		}
	}
	if left := fight.Left(fight.Next()); c.fights == 0 || left < c.narrowest {
		c.narrowest = left
	}
	c.fights++
}

// sinceHeard returns how many contests ago the club last heard a wording. It is huge for one never heard.
func (c *Club) sinceHeard(wording string) int {
	if c == nil || c.heard[wording] == 0 {
		return math.MaxInt32
	}
	return c.number - c.heard[wording]
}

func (c *Club) narrowerThanAny(hp int) bool {
	return c != nil && c.fights >= provenOver && hp < c.narrowest
}

// try returns which try this contest is for one of its films.
func (b Bill) try(film int) int {
	try, entry := 1, b.Contest.Films[film]
	if b.Club != nil {
		for _, loser := range b.Club.losers[identity.TitleKey(entry.Title)] {
			if loser.IsGiven(entry.Film, func() bool { return true }) {
				try++
			}
		}
	}
	return try
}

// longestWaiting returns whichever of some people has gone longest without a win, and their record.
func (c *Club) longestWaiting(people []identity.Name) (who identity.Name, record member) {
	if c == nil {
		return "", member{}
	}
	for _, name := range people {
		m := c.people[name.Key()]
		if m.counted == c.tonight { // Losing the first film of a double feature does not make tonight a night without a win.
			m.wait = max(m.wait-1, 0)
		}
		if who == "" || m.wait > record.wait {
			who, record = name, m
		}
	}
	return who, record
}

package commentary

import (
	"slices"

	"supersimbros/engine/race"
)

// Distances, as seconds of steady climbing.
const (
	raceSecond = race.TicksPerSecond * race.Pace
	clearAhead = raceSecond / 2
	wellAhead  = 2 * raceSecond
	adrift     = 3 * raceSecond // behind the leader, in the second half
	aWhisker   = raceSecond / 4
	aNose      = raceSecond / 15
	strungOut  = 12 * raceSecond // from the start, before places mean anything
	hush       = 8 * raceSecond  // from the line; the room does the talking
)

// RaceSpeed returns how many of the race's own seconds the show plays in one. A larger field runs faster, which makes up
// for its longer entrance.
func RaceSpeed(lanes int) float64 {
	if lanes > crowd { // It gets no entrance cards.
		return 1.75
	}
	return 1.72 + 0.027*float64(lanes)
}

// A Race commentates on the race. Its thread follows the lane that is last once the field has spread out.
type Race struct {
	booth
	lanes         []lane
	order         []int // lanes, the leader first
	leader        int   // the last lane to have been clearAhead of all
	changes       int   // of leader
	halfwayLeader int
	over          bool
}

// A lane is one climber's figures so far.
type lane struct {
	distance      int
	gait          race.Gait
	surges, slips int
	led, wasLast  bool
}

// NewRace returns the commentator of a race, before its first tick.
func NewRace(bill Bill) (*Race, error) {
	start, err := bill.Contest.Race()
	if err != nil {
		return nil, err
	}
	return newRace(bill, start), nil
}

func newRace(bill Bill, start *race.Race) *Race {
	r := &Race{booth: newBooth(bill, start.Entrant), lanes: make([]lane, start.Lanes()), leader: nobody, halfwayLeader: nobody}
	for lane := range r.lanes {
		r.order = append(r.order, lane)
	}
	return r
}

// Tick reads the race after a step that has been shown, and returns the line to show if there is one. The tick on
// which the winner crosses has one, and it is the last.
func (r *Race) Tick(shown *race.Race) (Line, bool) {
	if r.over || len(r.lanes) < 2 {
		return Line{}, false
	}
	r.read(shown)
	first, last := r.order[0], r.order[len(r.order)-1]
	height := r.lanes[first].distance
	if r.over = shown.Place(first) == 1; r.over {
		return r.sayWin()
	}
	r.note(shown.Ticks() == race.TicksPerSecond, offTheyGo, nobody, nobody, len(r.Contest.Films))
	if height >= strungOut {
		r.note(r.hero == nobody, slowStarter, last, nobody, 0)
		r.noteHero()
		r.noteLead()
	}
	if height >= race.Length/2 && len(r.lanes) > 2 && r.lanes[last].distance < height-adrift {
		r.lanes[last].wasLast = true
	}
	if r.halfwayLeader == nobody && height >= race.Length/2 && r.gap() > 0 {
		r.halfwayLeader = first
		r.note(true, halfway, first, nobody, 0)
	}
	r.noteGaits(shown)
	r.noteStandings()
	if height >= race.Length-hush || len(r.said) == 0 && shown.Ticks() < race.TicksPerSecond {
		r.offered = r.offered[:0]
	}
	return r.speak()
}

// read takes each lane's distance, and sorts the lanes. Those that have crossed go by their places.
func (r *Race) read(shown *race.Race) {
	for i := range r.lanes {
		r.lanes[i].distance = shown.Distance(i)
	}
	slices.SortStableFunc(r.order, func(a, b int) int {
		if shown.Place(a) > 0 && shown.Place(b) > 0 {
			return shown.Place(a) - shown.Place(b)
		}
		return shown.Distance(b) - shown.Distance(a)
	})
	r.shuffleBy(shown.Distance(0))
	r.rest += 1 / (race.TicksPerSecond * RaceSpeed(len(r.lanes)))
	r.progress = float64(r.lanes[r.order[0]].distance) / race.Length
}

// gap is how far the first lane is ahead of the second.
func (r *Race) gap() int { return r.lanes[r.order[0]].distance - r.lanes[r.order[1]].distance }

// leads returns the condition that a lane is alone in front.
func (r *Race) leads(lane int) func() bool {
	return func() bool { return r.order[0] == lane && r.gap() > 0 }
}

func (r *Race) rivals(a, b int) bool { return r.players[a].film != r.players[b].film }

func (r *Race) noteHero() {
	if r.hero == nobody {
		return
	}
	hero, lanes := r.hero, len(r.lanes)
	rank := func() int { return slices.Index(r.order, hero) }
	r.noteWhile(r.gap() >= clearAhead, r.leads(hero), raceHeroLeads, hero, nobody, 0)
	r.noteWhile(rank() > 0 && rank() < lanes/3+1 && lanes >= 4 && r.times(raceHeroLeads) == 0,
		func() bool { return 2*rank() < lanes }, raceHeroClimbs, hero, nobody, 0)
	r.noteWhile(r.progress > 0.55 && r.lanes[r.order[lanes-2]].distance-r.lanes[hero].distance >= clearAhead,
		func() bool { return rank() == lanes-1 }, raceHeroLast, hero, nobody, 0)
	r.note(r.threadNeglected(), raceHeroAside, hero, nobody, 0)
}

func (r *Race) noteLead() {
	first := r.order[0]
	if r.gap() < clearAhead || first == r.leader {
		return
	}
	if r.leader != nobody {
		r.changes++
		news := r.rivals(first, r.leader) && first != r.hero
		r.noteWhile(news && r.lanes[first].wasLast, r.leads(first), lastToFirst, first, r.leader, 0)
		r.noteWhile(news && r.lanes[first].led, r.leads(first), backInFront, first, r.leader, 0)
		r.noteWhile(news, r.leads(first), takesLead, first, r.leader, 0)
	}
	r.leader, r.lanes[first].led = first, true
}

// noteGaits counts surges and slips. The room sees each one, so only a habit is worth a line.
func (r *Race) noteGaits(shown *race.Race) {
	const habit = 7
	for i := range r.lanes {
		l, gait := &r.lanes[i], shown.Gait(i)
		if gait == l.gait {
			continue
		}
		l.gait = gait
		switch gait {
		case race.Surge:
			l.surges++
			r.note(l.surges >= habit, surge, i, nobody, l.surges)
		case race.Stumble:
			l.slips++
			r.note(l.slips >= habit, slips, i, nobody, l.slips)
		case race.Steady:
		}
	}
}

func (r *Race) noteStandings() {
	first, second, changes := r.order[0], r.order[1], r.changes
	together := func() bool {
		return min(r.order[0], r.order[1]) == min(first, second) && max(r.order[0], r.order[1]) == max(first, second)
	}
	r.noteWhile(r.gap() >= wellAhead, func() bool { return r.order[0] == first && r.gap() >= raceSecond }, runaway, first, second, 0)
	r.noteWhile(r.progress > 0.5 && r.rivals(first, second) && r.gap() < aWhisker,
		func() bool { return together() && r.gap() < raceSecond }, neckAndNeck, first, second, 0)
	r.noteWhile(changes > run, func() bool { return r.changes == changes }, leadChanges, nobody, nobody, changes)
	r.noteClubStakes()
	r.note(true, raceAside, nobody, nobody, 0)
}

func (r *Race) sayWin() (Line, bool) {
	first, second := r.order[0], r.order[1]
	r.note(r.gap() < aNose && r.rivals(first, second), wonByNose, first, nobody, 0)
	r.noteClubWin(first)
	r.note(r.lanes[first].wasLast, wonFromLast, first, nobody, 0)
	r.note(true, won, first, nobody, 0)
	lead := r.takeLead()
	switch {
	case first == r.hero:
		r.note(true, raceHeroEnding, first, nobody, 0)
	case !r.rivals(first, r.hero):
		r.note(true, doubleEnding, first, nobody, 0)
	default:
		r.note(true, raceEnding, first, nobody, 0)
	}
	return r.conclude(lead)
}

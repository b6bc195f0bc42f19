package commentary

import "supersimbros/engine/race"

// Distances, as seconds of steady climbing.
const (
	raceSecond = race.TicksPerSecond * race.Pace
	clearAhead = raceSecond / 2
	wellAhead  = 2 * raceSecond
	adrift     = 3 * raceSecond // behind the leader, in the second half
	aWhisker   = raceSecond / 4
	aNose      = raceSecond / 15
	strungOut  = 8 * raceSecond  // from the start, before places mean anything
	lastPush   = 10 * raceSecond // from the line
	hush       = 5 * raceSecond  // from the line; the room does the talking
)

// A Race commentates on the race.
type Race struct {
	booth
	lanes         []lane
	leader        int // the last lane to have been clearAhead of all
	changes       int // of leader
	halfwayLeader int
	pushed, over  bool
}

// A lane is one climber's figures so far.
type lane struct {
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
	return &Race{
		booth: newBooth(bill, start.Entrant), lanes: make([]lane, start.Lanes()), leader: nobody, halfwayLeader: nobody,
	}
}

// Tick reads the race after a step that has been shown, and returns the line to show if there is one. The tick on
// which the winner crosses has one, and it is the last.
func (r *Race) Tick(shown *race.Race) (Line, bool) {
	if r.over || len(r.lanes) < 2 {
		return Line{}, false
	}
	r.dealBy(shown.Distance(0))
	r.pass(1.0 / race.TicksPerSecond)
	first, second, last := frontAndBack(shown)
	height, gap := shown.Distance(first), shown.Distance(first)-shown.Distance(second)
	if r.over = shown.Place(first) == 1; r.over {
		r.noteWin(first, second, gap)
		return r.speak()
	}
	rivals := r.players[first].film != r.players[second].film
	r.note(shown.Ticks() == race.TicksPerSecond, offTheyGo, nobody, nobody, len(r.Contest.Films))
	if height >= strungOut {
		r.noteLead(first, gap)
	}
	if height >= race.Length/2 && len(r.lanes) > 2 && shown.Distance(last) < height-adrift {
		r.lanes[last].wasLast = true
	}
	if r.halfwayLeader == nobody && height >= race.Length/2 && gap > 0 {
		r.halfwayLeader = first
		r.note(true, halfway, first, nobody, 0)
	}
	if !r.pushed && height >= race.Length-lastPush && gap > 0 {
		r.pushed = true
		r.note(rivals, homeStretch, first, second, 0)
	}
	r.noteGaits(shown, first, gap)
	if height >= race.Length-hush {
		r.facts = r.facts[:0]
		return Line{}, false
	}
	r.note(rivals && gap < aWhisker, neckAndNeck, first, second, 0)
	r.note(gap >= wellAhead, runaway, first, second, 0)
	r.note(len(r.lanes) > 2 && shown.Distance(last) < height-wellAhead, backMarker, last, nobody, 0)
	r.note(r.changes >= run, leadChanges, nobody, nobody, r.changes)
	r.noteClubStakes(func(int) bool { return true })
	r.note(gap >= clearAhead, inFront, first, second, 0)
	r.note(true, climbing, nobody, nobody, 0)
	return r.speak()
}

// frontAndBack returns the first two lanes and the last. Lanes that have crossed go by their places.
func frontAndBack(shown *race.Race) (first, second, last int) {
	ahead := func(a, b int) bool {
		if shown.Place(a) > 0 && shown.Place(b) > 0 {
			return shown.Place(a) < shown.Place(b)
		}
		return shown.Distance(a) > shown.Distance(b)
	}
	second = nobody
	for lane := 1; lane < shown.Lanes(); lane++ {
		if ahead(lane, first) {
			first, second = lane, first
		} else if second == nobody || ahead(lane, second) {
			second = lane
		}
		if !ahead(lane, last) {
			last = lane
		}
	}
	return first, second, last
}

func (r *Race) noteLead(first, gap int) {
	if gap < clearAhead || first == r.leader {
		return
	}
	if r.leader != nobody {
		r.changes++
		news := r.players[first].film != r.players[r.leader].film
		r.note(news && r.lanes[first].wasLast, lastToFirst, first, r.leader, 0)
		r.note(news && r.lanes[first].led, backInFront, first, r.leader, 0)
		r.note(news, takesLead, first, r.leader, 0)
	}
	r.leader, r.lanes[first].led = first, true
}

func (r *Race) noteGaits(shown *race.Race, first, gap int) {
	for i := range r.lanes {
		l, gait := &r.lanes[i], shown.Gait(i)
		if gait == l.gait {
			continue
		}
		l.gait = gait
		switch gait {
		case race.Surge:
			l.surges++
			r.note(l.surges >= 2*run, surge, i, nobody, l.surges)
		case race.Stumble:
			l.slips++
			r.note(i == first && gap >= clearAhead, leaderSlips, i, nobody, 0)
			r.note(l.slips >= 2*run, slips, i, nobody, l.slips)
		case race.Steady:
		}
	}
}

func (r *Race) noteWin(first, second, gap int) {
	r.note(gap < aNose && r.players[first].film != r.players[second].film, wonByNose, first, second, 0)
	r.noteClubWin(first)
	r.note(r.lanes[first].wasLast, wonFromLast, first, nobody, 0)
	r.note(true, wonRace, first, nobody, 0)
}

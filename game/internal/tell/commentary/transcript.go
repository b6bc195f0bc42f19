package commentary

import "supersimbros/game/internal/rules/contest"

// A Caption is a line in its place.
type Caption struct {
	Step int // the turn, tick or move that it follows, from 0
	Line
}

// Transcript plays the contest through, and returns all that its show says. A walkover has nothing.
func (b Bill) Transcript() ([]Caption, error) {
	if b.Contest.Walkover() {
		return nil, nil
	}
	var t transcript
	var err error
	switch b.Contest.Mode {
	case contest.Arena:
		_, err = t.ofFight(b)
	case contest.Race:
		_, err = t.ofRace(b)
	case contest.Nim:
		_, err = t.ofNim(b)
	}
	return t.captions, err
}

// A transcript takes down a whole contest. Its methods return the commentator, who then has the final figures.
type transcript struct {
	captions []Caption
	steps    int
}

func (t *transcript) add(line Line, said bool) {
	if said {
		t.captions = append(t.captions, Caption{t.steps, line})
	}
	t.steps++
}

func (t *transcript) ofFight(bill Bill) (*Fight, error) {
	fight, err := bill.Contest.Fight()
	if err != nil {
		return nil, err
	}
	commentator := newFight(bill, fight)
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		t.add(commentator.Turn(turn))
	}
	return commentator, nil
}

func (t *transcript) ofRace(bill Bill) (*Race, error) {
	race, err := bill.Contest.Race()
	if err != nil {
		return nil, err
	}
	commentator := newRace(bill, race)
	for _, more := race.Step(); more; _, more = race.Step() {
		t.add(commentator.Tick(race))
	}
	return commentator, nil
}

func (t *transcript) ofNim(bill Bill) (*Nim, error) {
	table, err := bill.Contest.Table()
	if err != nil {
		return nil, err
	}
	commentator, err := NewNim(bill)
	if err != nil {
		return nil, err
	}
	for move, more := table.Step(); more; move, more = table.Step() {
		t.add(commentator.Move(move))
	}
	return commentator, nil
}

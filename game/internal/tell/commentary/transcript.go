package commentary

import "supersimbros/game/internal/rules/contest"

// A Caption is a line with the step at which it is said.
type Caption struct {
	Step int // the turn, tick or move that it follows, from 0
	Line
}

// Transcript plays the contest through, and returns all that its show says. A walkover has nothing.
func (b Bill) Transcript() ([]Caption, error) {
	if b.Contest.Walkover() {
		return nil, nil
	}
	t, err := b.transcribe()
	return t.captions, err
}

// A transcript is a whole contest's commentary, with its mode's commentator, who has the final figures.
type transcript struct {
	captions []Caption
	steps    int

	booth *booth
	fight *Fight
	race  *Race
	nim   *Nim
}

func (b Bill) transcribe() (t transcript, err error) {
	switch b.Contest.Mode {
	case contest.Arena:
		err = t.playFight(b)
	case contest.Race:
		err = t.playRace(b)
	case contest.Nim:
		err = t.playNim(b)
	}
	return t, err
}

func (t *transcript) add(line Line, said bool) {
	if said {
		t.captions = append(t.captions, Caption{t.steps, line})
	}
	t.steps++
}

func (t *transcript) playFight(bill Bill) error {
	fight, err := bill.Contest.Fight()
	if err != nil {
		return err
	}
	t.fight = newFight(bill, fight)
	t.booth = &t.fight.booth
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		t.add(t.fight.Turn(turn))
	}
	return nil
}

func (t *transcript) playRace(bill Bill) error {
	race, err := bill.Contest.Race()
	if err != nil {
		return err
	}
	t.race = newRace(bill, race)
	t.booth = &t.race.booth
	for _, more := race.Step(); more; _, more = race.Step() {
		t.add(t.race.Tick(race))
	}
	return nil
}

func (t *transcript) playNim(bill Bill) error {
	table, err := bill.Contest.Table()
	if err != nil {
		return err
	}
	if t.nim, err = NewNim(bill); err != nil {
		return err
	}
	t.booth = &t.nim.booth
	for move, more := table.Step(); more; move, more = table.Step() {
		t.add(t.nim.Move(move))
	}
	return nil
}

package evening

import (
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// reviewDoubts looks only at the rows that have changed or are in doubt, since a look reads every watched title.
func (r *roster) reviewDoubts() {
	for _, row := range r.rows {
		if row.Absent {
			row.Doubt, row.doubted = nil, house.Pick{}
		} else if row.Doubt != nil || row.doubted != row.Pick {
			row.Doubt, row.doubted = r.doubtOf(row), row.Pick
		}
	}
}

// doubtAgain has the next review look at every row.
func (r *roster) doubtAgain() {
	for _, row := range r.rows {
		row.doubted = house.Pick{}
	}
}

func (r *roster) doubtOf(row *Row) *house.Doubt {
	others := slices.DeleteFunc(slices.Clone(r.rows), func(other *Row) bool {
		return other == row || !other.Picked() || other.Absent && other.Person == ""
	})
	doubt, found := r.rules().Doubt(row.Pick, picksOf(others))
	if !found || slices.ContainsFunc(r.answered, doubt.Repeats) {
		return nil
	}
	return &doubt
}

func betweenPicks(rules house.Rules, doubt house.Doubt) bool {
	return doubt.Name == "" && rules.CheckFilm(doubt.KnownFilm) == nil
}

// BetweenPicks reports whether a doubt is about two of tonight's films, either of which may be the slip.
func (s *Snapshot) BetweenPicks(doubt house.Doubt) bool { return betweenPicks(s.Rules, doubt) }

// Doubted returns the last pick that is in doubt, since the later spelling is the one in question.
func (s *Snapshot) Doubted() (Row, bool) {
	for _, row := range slices.Backward(s.Rows) {
		if row.Doubt != nil && row.Picked() {
			return row, true
		}
	}
	return Row{}, false
}

// Disputed returns the question behind an earlier yes that would make typing a pick into a row change nothing,
// or name someone who already has a pick. Asking it again is the way back from a yes given in error.
func (s *Snapshot) Disputed(row Row, typed house.Pick) (house.Doubt, bool) {
	meant := s.Rules.Settled(typed)
	if own, listed := s.RowOf(meant.Person); listed && !meant.Person.Is(typed.Person) {
		return house.Doubt{Name: typed.Person, KnownName: meant.Person}, own.ID == row.ID || own.Picked()
	}
	return house.Doubt{Film: typed.Film, KnownFilm: meant.Film}, !meant.Film.Is(typed.Film) && meant.Film.Is(row.Film)
}

// Answer settles a row's Doubt, and returns the row that its person then has. A guest may answer for their own
// film. It waits for the history.
func (e *Evening) Answer(who Asker, id RowID, answer house.Answer) (RowID, error) {
	var lasts bool
	err := e.change(func() error {
		row := e.roster.find(func(row *Row) bool { return row.ID == id })
		switch {
		case row == nil || row.Doubt == nil || !row.Doubt.Repeats(answer.Doubt):
			return refuse(WrongNow, "That question has been settled already.")
		case !who.Host && (answer.Name != "" || !row.Person.Is(who.Name)):
			return who.mustHost("answer that")
		}
		if err := e.mayEdit(who); err != nil {
			return err
		}
		// A yes between two picks is not kept: it might turn the right spelling into the slip for good.
		lasts = !answer.Same || !betweenPicks(e.roster.rules(), answer.Doubt)
		if lasts {
			e.roster.answered = append(e.roster.answered, answer.Doubt)
		}
		if answer.Same {
			id = e.roster.resolve(row, answer.Doubt).ID
		}
		return nil
	})
	if err == nil && lasts {
		e.remember(answer)
	}
	return id, err
}

func (r *roster) resolve(row *Row, doubt house.Doubt) *Row {
	meant := doubt.Resolve(row.Pick)
	if meant.Film != row.Film {
		taken := row.beforeTaken
		r.setFilm(row, meant.Film)
		row.beforeTaken = taken
	}
	row, _ = r.setName(row, meant.Person) // There is no doubt about someone who has a pick of their own.
	return row
}

// Reconsider replaces the answer to a question that Snapshot.Disputed gave. It waits for the history.
func (e *Evening) Reconsider(who Asker, answer house.Answer) error {
	if err := who.mustHost("answer that"); err != nil {
		return err
	}
	e.remember(answer)
	return nil
}

func (e *Evening) remember(answer house.Answer) {
	if e.Snapshot().Practising {
		return
	}
	if err := e.record(func() error { return e.config.Club.Remember(answer) }); err != nil {
		e.update(func() { e.warn("That answer cannot be remembered: " + err.Error()) })
	}
}

// Respell gives every pick of one film the spelling of a row's.
func (e *Evening) Respell(who Asker, slip identity.Film, as RowID) error {
	return e.hostEdits(who, as, func(right *Row) error {
		for _, row := range e.roster.rows {
			if row.Film.Is(slip) {
				e.roster.setFilm(row, right.Film)
			}
		}
		return nil
	})
}

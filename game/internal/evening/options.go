package evening

import (
	"slices"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// Options are what the host chooses. Those of every mode are kept, so that a change of mode forgets none.
type Options struct {
	contest.Options
	Everyone bool // plays their own seat in nim, whatever Humans says
	Practice bool
	Sealed   bool // the picks are hidden until the entrance
}

// SetOptions lets change alter the options.
func (e *Evening) SetOptions(who Asker, change func(*Options)) error {
	return e.change(func() error {
		if err := who.mustHost("change the options"); err != nil {
			return err
		}
		if err := e.mayEdit(who); err != nil {
			return err
		}
		e.options.Humans = slices.Clone(e.options.Humans) // Snapshots share the old ones.
		change(&e.options)
		return nil
	})
}

// SetPlays says whether a person plays their own seat in nim. A guest may say so of themselves.
func (e *Evening) SetPlays(who Asker, person identity.Name, plays bool) error {
	return e.change(func() error {
		if !who.Host && !person.Is(who.Name) {
			return who.mustHost("choose who else plays")
		}
		if err := e.mayEdit(who); err != nil {
			return err
		}
		humans := slices.Clone(e.options.Humans)
		if e.options.Everyone && !plays {
			humans, e.options.Everyone = e.roster.seated(), false
		}
		humans = slices.DeleteFunc(humans, person.Is)
		if plays {
			humans = append(humans, person)
		}
		e.options.Humans = humans
		return nil
	})
}

// Plays reports whether a person would play their own seat in nim.
func (o Options) Plays(person identity.Name) bool { return o.Everyone || person.In(o.Humans) }

// OwnPiles reports whether the contest would use piles from the command line, which makes it practice.
func (o Options) OwnPiles() bool { return o.Mode.HasSeats() && len(o.Piles) > 0 }

func (e *Evening) practising() bool {
	return e.options.Practice || e.unreadable != nil || e.options.OwnPiles()
}

// seated returns the people who could play their own seats.
func (r *roster) seated() (names []identity.Name) {
	for _, row := range r.rows {
		if row.In && row.Person != "" {
			names = append(names, row.Person)
		}
	}
	return names
}

// inForce returns the options that bear on the chosen mode.
func (o Options) inForce(seated []identity.Name) contest.Options {
	options := contest.Options{Mode: o.Mode}
	switch o.Mode {
	case contest.Arena:
		options.Duplicate = o.Duplicate
	case contest.Nim:
		options.Party, options.Piles = o.Party, o.Piles
		for _, name := range seated {
			if o.Plays(name) {
				options.Humans = append(options.Humans, name)
			}
		}
	case contest.Race:
	}
	return options
}

package evening

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Options are what the host chooses. Those of every mode are kept, so that a change of mode forgets none.
type Options struct {
	contest.Options
	Everyone bool // plays their own seat in nim, whatever Humans says
	Practice bool
	Sealed   bool   // the picks are hidden until the entrance
	Theme    string // one line for tonight, which nothing enforces
}

// MaxTheme is the most characters that tonight's theme can have.
const MaxTheme = 80

// SetOptions lets change alter the options.
func (e *Evening) SetOptions(who Asker, change func(*Options)) error {
	return e.change(func() error {
		if err := cmp.Or(who.mustHost("change the options"), e.mayPrepare()); err != nil {
			return err
		}
		options := e.options
		options.Humans = slices.Clone(options.Humans) // Snapshots share the old ones.
		change(&options)
		options.Theme = identity.CleanText(options.Theme)
		if length := utf8.RuneCountInString(options.Theme); length > MaxTheme {
			return refuse(BadInput, "The theme has %d characters; the limit is %d.", length, MaxTheme)
		}
		if options.Practice != e.options.Practice {
			e.running = nil // A result belongs to practice or to the night, and not to both.
		}
		e.options, e.room.sealOpen = options, e.room.sealOpen && options.Sealed
		return nil
	})
}

// SetPlays says whether a person plays their own seat in nim. No name stands for the asker, and a guest may speak
// for nobody else.
func (e *Evening) SetPlays(who Asker, person identity.Name, plays bool) error {
	return e.change(func() error {
		own, err := e.own(who)
		switch {
		case person == "" && err != nil:
			return err
		case person == "":
			person = own.Person
		case !who.Host && (own == nil || !person.Is(own.Person)):
			return who.mustHost("choose who else plays")
		}
		if err := e.mayEdit(who.Host); err != nil {
			return err
		}
		if own != nil && person.Is(own.Person) {
			e.noteActed(own)
		}
		humans := slices.Clone(e.options.Humans)
		if e.options.Everyone && !plays {
			humans, e.options.Everyone = e.roster.seated(), false
		}
		if e.options.Humans = slices.DeleteFunc(humans, person.Is); plays {
			e.options.Humans = append(e.options.Humans, person)
		}
		return nil
	})
}

// renameHuman moves a person's seat in nim to another name, or with no name gives it up.
func (o *Options) renameHuman(from, to identity.Name) {
	if from.In(o.Humans) {
		o.Humans = slices.DeleteFunc(slices.Clone(o.Humans), func(name identity.Name) bool { return name.Is(from) || name.Is(to) })
		if to != "" {
			o.Humans = append(o.Humans, to)
		}
	}
}

// fairHP returns about the HP that a lineup's films would start with, or nil if they would all have the same.
func (o Options) fairHP(lineup house.Lineup) []arena.HP {
	weights := lineup.Weights()
	if !o.Mode.HasHP() || o.Duplicate || len(weights) == 0 || slices.Min(weights) == slices.Max(weights) {
		return nil
	}
	return odds.FormulaHP(weights)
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

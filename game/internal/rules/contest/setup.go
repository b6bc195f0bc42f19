package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// New sets up a contest between the films, and finds fair HP if the arena needs it. Options that cannot be
// played are an *OptionError. A walkover has no seats to play, so it keeps no piles and no humans.
func New(ctx context.Context, films house.Lineup, o Options, seed engine.Seed) (Contest, error) {
	if err := o.checkMode(); err != nil {
		return Contest{}, err
	}
	if err := checkLineup(films); err != nil {
		return Contest{}, err
	}
	c := Contest{Setup: Setup{Mode: o.Mode, Duplicate: o.Duplicate, Party: o.Party}, Seed: seed, Films: slices.Clone(films)}
	for i := range c.Films {
		c.Films[i].Backers, c.Films[i].Boosts = slices.Clone(c.Films[i].Backers), slices.Clone(c.Films[i].Boosts)
	}
	c.Entrants = c.field()
	for _, name := range o.Humans {
		if err := c.seatHuman(name); err != nil {
			return Contest{}, err
		}
	}
	if len(o.Piles) > 0 && !c.Walkover() {
		c.Piles = slices.Clone(o.Piles)
		if _, err := c.Nim(); err != nil {
			return Contest{}, PilesOption.errorf("%v", err)
		}
	}
	if c.calibrated() {
		if err := c.calibrate(ctx); err != nil {
			return Contest{}, err
		}
	}
	return c, nil
}

func checkLineup(films house.Lineup) error {
	if len(films) == 0 {
		return badOption("a contest needs at least one pick")
	}
	for _, entry := range films {
		if entry.Picks < max(len(entry.Backers), 1) || entry.Picks > engine.MaxSeats {
			return badOption("%q cannot have %d picks: a film has from 1 to %d, and one for each backer",
				entry.Title, entry.Picks, engine.MaxSeats)
		}
		if !entry.BoostsAreValid() {
			return badOption("%q has extra weight that the catch-up rule cannot give", entry.Title)
		}
	}
	if films.Picks() > engine.MaxSeats {
		return badOption("a contest takes at most %d picks, not %d", engine.MaxSeats, films.Picks())
	}
	if films.Weight() > house.MaxWeight {
		return badOption("the picks can count for at most %d, not %d", house.MaxWeight, films.Weight())
	}
	return nil
}

// calibrated reports whether each film is one entrant, however many picked it.
func (s Setup) calibrated() bool { return s.Mode.HasHP() && !s.Duplicate }

// field returns the entrants in the order of the lineup, with base HP in the arena. Unless the contest is
// calibrated, a film has one for each time that it counts.
func (c Contest) field() []Entrant {
	var entrants []Entrant
	for film, entry := range c.Films {
		standFor := make([]identity.Name, entry.Picks)
		copy(standFor, entry.Backers)
		if !c.calibrated() {
			for _, boost := range entry.Boosts {
				standFor = append(standFor, slices.Repeat(entry.Backers[boost.Backer:boost.Backer+1], boost.Extra)...)
			}
		} else if entry.Picks > 1 {
			standFor = []identity.Name{""}
		}
		for _, backer := range standFor {
			entrant := Entrant{Film: film, Backer: backer}
			if c.Mode.HasHP() {
				entrant.HP = arena.BaseHP
			}
			entrants = append(entrants, entrant)
		}
	}
	return entrants
}

// seatHuman lets a person play all of their seats.
func (c *Contest) seatHuman(name identity.Name) error {
	var backers []string
	seated := false
	for i, entrant := range c.Entrants {
		switch {
		case entrant.Backer == "":
		case entrant.Backer.Is(name):
			c.Entrants[i].Human, seated = !c.Walkover(), true
		case !slices.Contains(backers, string(entrant.Backer)):
			backers = append(backers, string(entrant.Backer))
		}
	}
	if seated {
		return nil
	}
	if len(backers) == 0 {
		return HumansOption.errorf(`%q has no seat, as no pick has a name: write picks as "Name=Title"`, name)
	}
	return HumansOption.errorf("%q has no pick, and so no seat: choose from %s", name, strings.Join(backers, ", "))
}

func (c *Contest) calibrate(ctx context.Context) error {
	groups := c.Films.Weights()
	if slices.Min(groups) == slices.Max(groups) {
		return nil
	}
	fair, err := odds.FairHP(ctx, groups, nil)
	if err != nil {
		return fmt.Errorf("finding fair HP: %w", err)
	}
	for film, hp := range fair.HP {
		c.Entrants[film].HP = hp
	}
	if !fair.Exact {
		c.Leeway = fair.Error
	}
	return nil
}

// Options are what the host chooses about a contest.
type Options struct {
	Mode      Mode
	Duplicate bool            // arena: one fighter per backer in place of fair HP
	Party     bool            // nim: party rules
	Piles     []int64         // nim: these piles, not ones drawn by the seed
	Humans    []identity.Name // nim: the people who play their own seats
}

// An OptionError says that a contest cannot be played as it was asked for. It is bad input.
type OptionError struct {
	Option Option // the one at fault, so that a front end can point to it; may be 0
	reason string
}

func (e *OptionError) Error() string { return e.reason }

// An Option is one of the Options whose value can be wrong.
type Option uint8

// The options.
const (
	PilesOption Option = iota + 1
	HumansOption
)

func (o Option) errorf(format string, args ...any) error {
	return &OptionError{Option: o, reason: fmt.Sprintf(format, args...)}
}

func badOption(format string, args ...any) error { return Option(0).errorf(format, args...) }

// checkMode refuses options that belong to another mode.
func (o Options) checkMode() error {
	if o.Mode >= modes {
		return o.Mode.unknown()
	}
	for _, option := range []struct {
		name  string
		given bool
		mode  Mode
	}{
		{"duplicates", o.Duplicate, Arena},
		{"party rules", o.Party, Nim},
		{"piles", len(o.Piles) > 0, Nim},
		{"human players", len(o.Humans) > 0, Nim},
	} {
		if option.given && option.mode != o.Mode {
			return badOption("%s are only for %v, and the mode is %v", option.name, option.mode, o.Mode)
		}
	}
	return nil
}

// Validate checks a contest that was read from a file. One that passes can be played to its end, or as far
// as its human moves go. Its errors are never an *OptionError, since the host's options are not at fault.
func (c Contest) Validate() error {
	if c.Mode >= modes {
		return fmt.Errorf("there is no %v", c.Mode)
	}
	if err := checkLineup(c.Films); err != nil {
		return errors.New(err.Error())
	}
	if !c.Mode.HasHP() && c.Duplicate || !c.Mode.HasSeats() && (c.Party || c.Skill() || len(c.Piles)+len(c.Moves) > 0) {
		return fmt.Errorf("the mode is %v, but the setup is for another", c.Mode)
	}
	if !slices.Equal(entrantsByFilm(c.Entrants), entrantsByFilm(c.field())) {
		return errors.New("the entrants do not match the films and their picks")
	}
	var err error
	switch c.Mode {
	case Arena:
		_, err = c.Fight()
	case Race:
		_, err = c.Race()
	case Nim:
		_, err = c.Table()
	}
	return err
}

func entrantsByFilm(entrants []Entrant) []int {
	films := make([]int, len(entrants))
	for i, entrant := range entrants {
		films[i] = entrant.Film
	}
	slices.Sort(films)
	return films
}

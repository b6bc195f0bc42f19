package contest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/night"
)

// New sets up a contest between the films, and finds fair HP if the arena needs it. Options that cannot be
// played are an *OptionError. A walkover has no seats to play, so it keeps no piles and no humans.
func New(ctx context.Context, films night.Lineup, o Options, seed engine.Seed) (Contest, error) {
	if err := o.checkMode(); err != nil {
		return Contest{}, err
	}
	if err := checkLineup(films); err != nil {
		return Contest{}, err
	}
	c := Contest{Setup: Setup{Mode: o.Mode, Duplicate: o.Duplicate, Party: o.Party}, Seed: seed, Films: slices.Clone(films)}
	for i := range c.Films {
		c.Films[i].Backers = slices.Clone(c.Films[i].Backers)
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
			return Contest{}, badOption("--piles: %v", err)
		}
	}
	if c.calibrated() {
		if err := c.calibrate(ctx); err != nil {
			return Contest{}, err
		}
	}
	return c, nil
}

func checkLineup(films night.Lineup) error {
	if len(films) == 0 {
		return badOption("a contest needs at least one pick")
	}
	for _, entry := range films {
		if entry.Picks < max(len(entry.Backers), 1) || entry.Picks > engine.MaxSeats {
			return badOption("%q cannot have %d picks: a film has from 1 to %d, and one for each backer",
				entry.Title, entry.Picks, engine.MaxSeats)
		}
	}
	if films.Picks() > engine.MaxSeats {
		return badOption("a contest takes at most %d picks, not %d", engine.MaxSeats, films.Picks())
	}
	return nil
}

// calibrated reports whether each film is one entrant, however many picked it.
func (s Setup) calibrated() bool { return s.Mode.HasHP() && !s.Duplicate }

// field returns the entrants in the order of the lineup, with base HP in the arena.
func (c Contest) field() []Entrant {
	var entrants []Entrant
	for film, entry := range c.Films {
		copies := entry.Picks
		if c.calibrated() {
			copies = 1
		}
		for i := range copies {
			entrant := Entrant{Film: film}
			if copies == entry.Picks && i < len(entry.Backers) {
				entrant.Backer = entry.Backers[i]
			}
			if c.Mode.HasHP() {
				entrant.HP = arena.BaseHP
			}
			entrants = append(entrants, entrant)
		}
	}
	return entrants
}

func (c *Contest) seatHuman(name night.Name) error {
	var backers []string
	for i, entrant := range c.Entrants {
		if entrant.Backer == "" {
			continue
		}
		if entrant.Backer.Is(name) {
			c.Entrants[i].Human = !c.Walkover()
			return nil
		}
		backers = append(backers, string(entrant.Backer))
	}
	if len(backers) == 0 {
		return badOption(`--human: %q has no seat, as no pick has a name: write picks as "Name=Title"`, name)
	}
	return badOption("--human: %q has no pick, and so no seat: choose from %s", name, strings.Join(backers, ", "))
}

func (c *Contest) calibrate(ctx context.Context) error {
	groups := make([]int, len(c.Films))
	for film, entry := range c.Films {
		groups[film] = entry.Picks
	}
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

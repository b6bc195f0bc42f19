package contest

import (
	"errors"
	"fmt"
	"slices"
)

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

package lists

import (
	"io"

	"supersimbros/game/internal/night"
)

// A List is the picks and notices of a Reading.
type List struct {
	Picks     []night.Pick
	Notices   []string
	Watchlist bool
}

// Films returns the list's films without their backers.
func (l List) Films() (films []night.Film) {
	for _, pick := range l.Picks {
		films = append(films, pick.Film)
	}
	return films
}

// Read opens a list and reads it as picks, or else as watched films.
func Read(name string, r io.Reader) (List, error) {
	source, err := Open(name, r)
	if err != nil {
		return List{}, err
	}
	reading, err := source.Read(Options{})
	if err == nil && reading.Check() != nil {
		reading, err = source.Read(Options{As: AsWatched})
	}
	if err != nil {
		return List{}, err
	}
	return List{reading.Picks(), reading.Notices, reading.Watchlist}, reading.Check()
}

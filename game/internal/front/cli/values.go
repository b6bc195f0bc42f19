package cli

import (
	"cmp"
	"math"
	"os"
	"strconv"
	"strings"

	"supersimbros/engine"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/cli/solve"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

const (
	slowest, fastest = 0.1, 1000
	mostMonitors     = 64
	lastYear         = 9999
)

// values are what the flags mean, once checked.
type values struct {
	request club.Request // with no films yet
	games   int64
	monitor int
	year    int // season.AllTime if not given
	speed   float64
}

func (l *commandLine) readValues() (v values, err error) {
	v.request = club.Request{
		Force:    l.Force,
		Practice: l.Practice || l.Demo || l.Seed.given || l.Games.given || l.Piles.given,
	}
	if v.request.Options, err = l.options(); err != nil {
		return v, err
	}
	if l.Date.given {
		if v.request.Night, err = house.ParseDate(l.Date.text); err != nil {
			return v, err
		}
	}
	if l.Seed.given {
		seed, err := strconv.ParseUint(l.Seed.text, 10, 64)
		if err != nil {
			return v, l.Seed.refuse("seed", "a whole number from 0 to 18446744073709551615")
		}
		v.request.Seed = new(engine.Seed(seed))
	}
	games, gamesErr := l.Games.whole("games", math.MaxInt64, "a whole number from 1, such as 100000")
	monitor, monitorErr := l.Monitor.whole("monitor", mostMonitors, "a monitor's number, from 1 to 64")
	year, yearErr := l.Year.whole("year", lastYear, "a year, such as 2026")
	v.games, v.monitor, v.year, v.speed = games, int(monitor), int(year), 1
	if l.Speed.given {
		if v.speed, err = strconv.ParseFloat(l.Speed.text, 64); err != nil || !(v.speed >= slowest && v.speed <= fastest) {
			return v, l.Speed.refuse("speed", "a number from 0.1 to 1000, such as 1.5")
		}
	}
	if l.Music.given {
		if _, err := os.Stat(l.Music.text); err != nil {
			return v, cannotOpen(l.Music.text, err)
		}
	}
	return v, cmp.Or(gamesErr, monitorErr, yearErr)
}

func (l *commandLine) options() (o contest.Options, err error) {
	o = contest.Options{Duplicate: l.Duplicate, Party: l.Party}
	if l.Mode.given {
		if o.Mode, err = contest.ParseMode(strings.ToLower(l.Mode.text)); err != nil {
			return o, err
		}
	}
	if err := l.checkMode(o.Mode); err != nil {
		return o, err
	}
	if l.Piles.given {
		if o.Piles, err = solve.ParsePiles(l.Piles.text); err != nil {
			return o, invalid.Errorf("--piles: %v", err)
		}
	}
	for _, human := range l.Human {
		name, err := identity.ParseName(human.text)
		if err != nil {
			return o, err
		}
		if name == "" {
			return o, human.refuse("human", "the name of someone with a pick")
		}
		o.Humans = append(o.Humans, name)
	}
	return o, nil
}

// whole reads a number from 1 to most; a flag that was not given is 0.
func (v value) whole(flag string, most int64, wanted string) (int64, error) {
	if !v.given {
		return 0, nil
	}
	n, err := strconv.ParseInt(v.text, 10, 64)
	if err != nil || n < 1 || n > most {
		return 0, v.refuse(flag, wanted)
	}
	return n, nil
}

func (v value) refuse(flag, wanted string) error {
	return invalid.Errorf("--%s cannot be %.40q. Give %s.", flag, v.text, wanted)
}

func cannotOpen(path string, err error) error {
	return invalid.Errorf("Cannot open \"%s\": %s. Check its name and folder.", identity.CleanText(path), english.Cause(err))
}

// seed returns the one that was asked for, or a fresh one.
func (v values) seed() engine.Seed {
	if v.request.Seed == nil {
		return contest.FreshSeed()
	}
	return *v.request.Seed
}

package calibrate

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/rules/invalid"
)

// mostPeople is as far as the table of groupings goes.
const mostPeople = 12

// ParseGroups reads the value of --groups, such as "2,1,1".
func ParseGroups(text string) ([]int, error) {
	const hint = "give each film's backers as a whole number from 1, as in --groups 2,1,1"
	var groups []int
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		// A number too large for an int comes back as the largest, and meets the limit in Run.
		backers, err := strconv.Atoi(item)
		if err != nil && !errors.Is(err, strconv.ErrRange) || backers < 1 {
			return nil, invalid.Errorf("--groups has %s: %s", shown(item), hint)
		}
		groups = append(groups, backers)
	}
	return groups, nil
}

// ParseHP reads the value of --hp, such as "117.97,100,100". It rounds to hundredths, as a fight does.
func ParseHP(text string) ([]arena.HP, error) {
	const hint = "give each film's HP as a number from 1 to 1,000, as in --hp 120,100,100"
	var hp []arena.HP
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		points, err := strconv.ParseFloat(item, 64)
		if inRange := points >= 1 && points <= arena.MaxHP.Points(); err != nil || !inRange {
			return nil, invalid.Errorf("--hp has %s: %s", shown(item), hint)
		}
		hp = append(hp, arena.HP(math.Round(points*float64(arena.Point))))
	}
	return hp, nil
}

// shown quotes one item of a list for a message.
func shown(item string) string {
	if item == "" {
		return "an empty place"
	}
	return fmt.Sprintf("%.30q", item)
}

// blame turns the engine's refusal of some groups or HP into bad input that names the flag.
func blame(flag string, err error) error {
	if refusal, ok := errors.AsType[*odds.InputError](err); ok {
		return invalid.Errorf("%s is past a limit: %v", flag, refusal)
	}
	return err
}

func (r Request) check() error {
	switch {
	case r.Plot != "" && plotFormat(r.Plot) == "":
		return invalid.Errorf("--plot cannot draw %q: end the name in .png or .svg", r.Plot)
	case r.wantsTable() && (r.People < 2 || r.People > mostPeople):
		return invalid.Errorf("--people must be from 2 to %d, not %d; for one larger party use --groups", mostPeople, r.People)
	}
	return nil
}

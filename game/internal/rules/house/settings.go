package house

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Setting is one of the house rules that a club may change. Its value is a whole number, and 0 turns it off.
type Setting uint8

// The settings.
const (
	SitOut            Setting = iota // for how many nights winners sit out
	RepeatAfterMonths                // how long after it was last watched a film may be put up again
	CatchUp                          // how many lost contests make a pick count once more
	MaxMinutes                       // the longest film that may be put up
)

// settingTable has all that differs between the settings.
var settingTable = [...]struct {
	name, label    string
	standard, most int
	choices        []int
	unit           string
	off, on        string // sentences; on has a %s for the value with its unit
}{
	SitOut: {
		"sit_out", "Winners sit out", 1, 10, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, "night",
		"Winners may pick again the next night.", "Winners sit out for %s.",
	},
	RepeatAfterMonths: {
		"repeat_after_months", "Repeats after", 0, 600, []int{0, 1, 2, 3, 6, 9, 12, 18, 24, 36, 48, 60, 120}, "month",
		"A film that the club has watched cannot be put up again.", "A film may be put up again %s after it was last watched.",
	},
	CatchUp: {
		"catch_up", "Catch-up after", 0, 100, []int{0, 1, 2, 3, 4, 5, 6, 8, 10}, "lost contest",
		"Every pick counts once, however long its picker has gone without a win.",
		"A person’s pick counts twice after %s with no win, and three times after twice as many.",
	},
	MaxMinutes: {
		"max_minutes", "Longest film", 0, 1000, []int{0, 80, 90, 100, 110, 120, 130, 140, 150, 165, 180, 210, 240}, "minute",
		"A film may be of any length.", "A film known to be longer than %s cannot be put up.",
	},
}

// AllSettings returns the settings in the order in which they are listed.
func AllSettings() []Setting { return []Setting{SitOut, RepeatAfterMonths, CatchUp, MaxMinutes} }

// ParseSetting returns the setting with a name. Any other name is an *invalid.Error that lists them.
func ParseSetting(name string) (Setting, error) {
	var names []string
	for _, setting := range AllSettings() {
		if setting.String() == name {
			return setting, nil
		}
		names = append(names, setting.String())
	}
	return 0, invalid.Errorf("There is no rule called “%s”. The rules are %s.",
		invalid.Excerpt(identity.CleanText(name)), english.Listed(names))
}

// String gives the name by which a setting is typed and stored: "sit_out".
func (s Setting) String() string { return settingTable[s].name }

// Label is a heading of two or three words.
func (s Setting) Label() string { return settingTable[s].label }

// Default is the value in a club that has not changed it.
func (s Setting) Default() int { return settingTable[s].standard }

// Most is the highest value. The lowest is 0.
func (s Setting) Most() int { return settingTable[s].most }

// Choices are the usual values in rising order, for a menu. Any other within the limits is allowed too.
func (s Setting) Choices() []int { return slices.Clone(settingTable[s].choices) }

// Step returns the next of the Choices above a value, or below it if direction is negative. With none it stays.
func (s Setting) Step(value, direction int) int {
	choices := settingTable[s].choices
	at, isChoice := slices.BinarySearch(choices, value)
	if direction < 0 {
		at--
	} else if isChoice {
		at++
	}
	if at < 0 || at == len(choices) {
		return value
	}
	return choices[at]
}

// Amount gives a value with its unit, "2 nights", or "off".
func (s Setting) Amount(value int) string {
	if value == 0 {
		return "off"
	}
	return english.Counted(value, settingTable[s].unit)
}

// Sentence says what the rule is at a value: "Winners sit out for 2 nights."
func (s Setting) Sentence(value int) string {
	if value == 0 {
		return settingTable[s].off
	}
	return fmt.Sprintf(settingTable[s].on, s.Amount(value))
}

// ParseValue reads a value for the setting. Errors are *invalid.Error, and give the limits.
func (s Setting) ParseValue(text string) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < 0 || value > s.Most() {
		return 0, invalid.Errorf("%s cannot be “%s”. Give a whole number of %ss from 1 to %d, or 0 to turn it off.",
			s, invalid.Excerpt(identity.CleanText(text)), settingTable[s].unit, s.Most())
	}
	return value, nil
}

// Check returns an *invalid.Error for a value outside the limits.
func (s Setting) Check(value int) error {
	_, err := s.ParseValue(strconv.Itoa(value))
	return err
}

// Settings are a club's value for each Setting. The zero value has the defaults. As JSON they are an object of
// numbers by name.
type Settings struct {
	aboveDefault [len(settingTable)]int
}

// Get returns a setting's value.
func (s Settings) Get(setting Setting) int { return setting.Default() + s.aboveDefault[setting] }

// With returns the settings with one changed, to a value that has passed Setting.Check.
func (s Settings) With(setting Setting, value int) Settings {
	s.aboveDefault[setting] = value - setting.Default()
	return s
}

// Equal reports whether all values are the same.
func (s Settings) Equal(other Settings) bool { return s == other }

// Sentence says what one rule is in this club.
func (s Settings) Sentence(setting Setting) string { return setting.Sentence(s.Get(setting)) }

// SitOutNights ends the sentence "Ana sits out": "the next night", or "the next 2 nights". It is "" if winners do not.
func (s Settings) SitOutNights() string { return nextNights(s.Get(SitOut)) }

func nextNights(nights int) string {
	switch nights {
	case 0:
		return ""
	case 1:
		return "the next night"
	}
	return fmt.Sprintf("the next %d nights", nights)
}

// MarshalJSON gives every setting, the unchanged ones too.
func (s Settings) MarshalJSON() ([]byte, error) {
	values := map[string]int{}
	for _, setting := range AllSettings() {
		values[setting.String()] = s.Get(setting)
	}
	return json.Marshal(values)
}

// UnmarshalJSON refuses unknown names and values outside the limits. A setting that is left out has its default.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var values map[string]int
	if json.Unmarshal(data, &values) != nil {
		return invalid.Errorf("The rules must be whole numbers, by name.")
	}
	*s = Settings{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		setting, err := ParseSetting(name)
		if err != nil {
			return err
		}
		if err := setting.Check(values[name]); err != nil {
			return err
		}
		*s = s.With(setting, values[name])
	}
	return nil
}

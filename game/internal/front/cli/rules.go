package cli

import (
	"strconv"
	"strings"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
)

// setRules changes the rules that --set-rule names, all or none, and prints them as they then are.
func (s *session) setRules() error {
	values := map[house.Setting]int{}
	for _, given := range s.SetRule {
		name, text, hasValue := strings.Cut(given.text, "=")
		setting, err := house.ParseSetting(strings.TrimSpace(name))
		if err != nil {
			return err
		}
		if !hasValue {
			return invalid.Errorf("--set-rule needs a value from 0 to %d, as in --set-rule %s=%d.", setting.Most(), setting, setting.Choices()[2])
		}
		value, err := setting.ParseValue(text)
		if err != nil {
			return err
		}
		if earlier, twice := values[setting]; twice && earlier != value {
			return invalid.Errorf("--set-rule gives %s two values. Leave one of them out.", setting)
		}
		values[setting] = value
	}
	if err := s.club.SetRules(values); err != nil {
		return err
	}
	return s.printRules()
}

func (s *session) printRules() error {
	tonight, err := s.club.Overview(0)
	if err != nil {
		return err
	}
	rules := tonight.Rules.Settings()
	if s.JSON {
		return s.printJSON(struct {
			Rules house.Settings `json:"rules"`
		}{rules})
	}
	table := newTable("lrl", "Rule", "Value", "")
	for _, setting := range house.AllSettings() {
		table.add("", setting.String(), strconv.Itoa(rules.Get(setting)), rules.Sentence(setting))
	}
	s.printTable(table)
	s.blankLine()
	s.say("", "To change one: %s --set-rule NAME=VALUE. 0 turns a rule off.", program)
	return nil
}

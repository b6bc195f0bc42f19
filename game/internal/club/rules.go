package club

import (
	"fmt"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
)

// SetRule changes one of the club's own rules from now on. A value outside its limits is an *invalid.Error.
func (c *Club) SetRule(setting house.Setting, value int) error {
	return c.SetRules(map[house.Setting]int{setting: value})
}

// SetRules is SetRule for several at once: all of them, or none.
func (c *Club) SetRules(values map[house.Setting]int) error {
	return c.store.Update(func(past *history.History) error {
		for setting, value := range values {
			if err := setting.Check(value); err != nil {
				return err
			}
			past.SetRule(setting, value)
		}
		return nil
	})
}

func ruleDisputes(past *history.History) []Conflict {
	var all []Conflict
	for _, setting := range house.AllSettings() {
		rule := past.Rules.Rule(setting)
		all = append(all, dispute[int]{
			value: rule.Value, rivals: rule.Rivals(),
			subject: func() string { return fmt.Sprintf("The rule “%s”", setting.Label()) },
			say:     func(value, _ int) string { return setting.Amount(value) },
			set:     func(past *history.History, to int) { past.SetRule(setting, to) },
		}.conflict()...)
	}
	return all
}

// compareRules notes the changes to the club's rules.
func (m *Merged) compareRules(before, after *history.History) {
	was, now := before.Rules.Settings(), after.Rules.Settings()
	for _, setting := range house.AllSettings() {
		if was.Get(setting) != now.Get(setting) {
			m.change("A house rule changes. %s", now.Sentence(setting))
		}
	}
}

package history

import (
	"cmp"
	"maps"
	"slices"

	"supersimbros/game/internal/rules/house"
)

// Rules are the club's own rules, each with its edit history. A value is kept as its difference from the rule's
// default. That way an Edited's zero value, which means "never set", is also the default.
type Rules map[house.Setting]Edited[int]

// Settings returns the present values.
func (r Rules) Settings() house.Settings {
	var settings house.Settings
	for setting, distance := range r {
		settings = settings.With(setting, setting.Default()+distance.Value)
	}
	return settings
}

// Rule returns one rule's values as people give them.
func (r Rules) Rule(setting house.Setting) Edited[int] { return shifted(r[setting], setting.Default()) }

// SetRule changes one rule, to a value that has passed Setting.Check.
func (h *History) SetRule(setting house.Setting, value int) {
	distance := h.Rules[setting]
	distance.Set(value - setting.Default())
	h.Rules = h.Rules.with(setting, distance)
}

// with returns a copy with one rule replaced. A rule that was never changed has no entry.
func (r Rules) with(setting house.Setting, distance Edited[int]) Rules {
	if distance.Value == 0 && len(distance.Edits) == 0 {
		return r
	}
	changed := Rules{}
	maps.Copy(changed, r)
	changed[setting] = distance
	return changed
}

func (r Rules) merged(other Rules) (merged Rules) {
	for _, setting := range house.AllSettings() {
		merged = merged.with(setting, r[setting].merged(other[setting]))
	}
	return merged
}

func shifted(value Edited[int], by int) Edited[int] {
	return Edited[int]{Value: value.Value + by, Edits: convert(value.Edits, func(version Version[int]) Version[int] {
		version.Value += by
		return version
	})}
}

func storeRules(rules Rules) []storedRule {
	return convert(slices.Sorted(maps.Keys(rules)), func(setting house.Setting) storedRule {
		rule := rules.Rule(setting)
		return storedRule{Name: setting.String(), Value: rule.Value, Edits: storeEdits(rule.Edits, unchanged)}
	})
}

func loadRules(stored []storedRule) (rules Rules, err error) {
	for _, rule := range stored {
		setting, err := house.ParseSetting(rule.Name)
		if err != nil {
			return nil, err
		}
		distance := loadEdited(rule.Value, rule.Edits, func(value int) int {
			err = cmp.Or(err, setting.Check(value))
			return value - setting.Default()
		})
		if err != nil {
			return nil, err
		}
		rules = rules.with(setting, distance)
	}
	return rules, nil
}

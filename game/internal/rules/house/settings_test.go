package house_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func with(setting house.Setting, value int) house.Settings {
	return house.Settings{}.With(setting, value)
}

func win(night house.Date, title string, winner identity.Name, losers ...identity.Name) house.Result {
	winners := []identity.Name{winner}
	return house.Result{Night: night, Winner: identity.Film{Title: title}, SitOut: winners, Won: winners, Lost: losers}
}

func undone(result house.Result) house.Result {
	result.Undone = true
	return result
}

func TestSettingsStepAndSurviveJSON(t *testing.T) {
	for _, setting := range house.AllSettings() {
		choices := setting.Choices()
		last := choices[len(choices)-1]
		if setting.Step(0, 1) != choices[1] || setting.Step(0, -1) != 0 || setting.Step(last, 1) != last || setting.Check(last) != nil {
			t.Errorf("%v steps wrongly", setting)
		}
		for _, value := range choices {
			var back house.Settings
			data, _ := json.Marshal(with(setting, value))
			if err := json.Unmarshal(data, &back); err != nil || back.Get(setting) != value {
				t.Errorf("%s came back as %d: %v", data, back.Get(setting), err)
			}
		}
	}
	if up, down := house.MaxMinutes.Step(125, 1), house.MaxMinutes.Step(125, -1); up != 130 || down != 120 {
		t.Errorf("125 steps to %d and %d", up, down)
	}
}

func TestWinnersSitOutAsManyNightsAsTheClubSays(t *testing.T) {
	past := house.Past{Results: []house.Result{
		win(20260101, "Jaws", "Cy"), win(20260601, "Heat", "Ana"), undone(win(20261203, "Elf", "Eli")),
		win(20261210, "Up", "Ben"), win(20261217, "Ran", "Dee"),
	}}
	barred := func(rules house.Rules) (text string) {
		for _, bar := range rules.Barred() {
			text += strings.Split(bar.Sentence(), ":")[0] + "; "
		}
		return text
	}
	for nights, want := range [][2]string{
		{"", ""},
		{"Ben sits out tonight; ", "Dee sits out the next night; "},
		{"Ben sits out tonight and 1 more night; Ana sits out tonight; ", "Dee sits out the next 2 nights; Ben sits out the next night; "},
	} {
		past.Settings = with(house.SitOut, nights)
		rules := past.RulesOn(20261217)
		if got := [2]string{barred(rules), barred(rules.NextNight())}; got != want {
			t.Errorf("sit_out %d: %q", nights, got)
		}
	}
}

func TestAFilmComesBackSoLongAfterItsLastViewing(t *testing.T) {
	past := house.Past{
		Results:  []house.Result{win(20200101, "Heat", "Ana"), win(20260831, "Heat", "Ben")},
		Listed:   []identity.Film{{Title: "Up"}},
		Settings: with(house.RepeatAfterMonths, 6),
	}
	heat, before, after := identity.Film{Title: "Heat"}, past.RulesOn(20270227), past.RulesOn(20270228)
	if got := fmt.Sprint(before.CheckFilm(heat)); got != "Heat was watched on 31 August 2026, and may be put up again from 28 February." {
		t.Error(got)
	}
	if after.CheckFilm(heat) != nil || len(after.Watched()) != 2 {
		t.Errorf("once it is due: %v, with %v watched", after.CheckFilm(heat), after.Watched())
	}
	if got := fmt.Sprint(after.CheckFilm(identity.Film{Title: "Up"})); got != "Up is on the list of watched films." {
		t.Error(got)
	}
}

func TestAListDoesNotBarForEverAFilmWhoseNightIsKnown(t *testing.T) {
	past := house.Past{
		Results:  []house.Result{win(20260831, "Heat", "Ana"), win(20260831, "Dune", "Ben")},
		Listed:   []identity.Film{{Title: "Heat", Year: 1995}, {Title: "Dune", Year: 1984}, {Title: "Dune", Year: 2021}},
		Settings: with(house.RepeatAfterMonths, 6),
	}
	due := past.RulesOn(past.RulesOn(20261217).CheckFilm(identity.Film{Title: "Heat"}).Until)
	if refusal := due.CheckFilm(identity.Film{Title: "Heat"}); refusal != nil {
		t.Errorf("on the night that was promised: %v", refusal)
	}
	if due.CheckFilm(past.Listed[1]) == nil && due.CheckFilm(past.Listed[2]) == nil {
		t.Error("one night has freed two films")
	}
}

func TestOnlyAKnownRuntimeOverTheLimitIsRefused(t *testing.T) {
	ran, rules := identity.Film{Title: "Ran"}, house.Past{Settings: with(house.MaxMinutes, 120)}.RulesOn(20261217)
	if rules.CheckRuntime(ran, 0) != nil || rules.CheckRuntime(ran, 120) != nil || (house.Rules{}).CheckRuntime(ran, 999) != nil {
		t.Error("a film within the limit is refused")
	}
	if got := fmt.Sprint(rules.CheckRuntime(ran, 121)); got != "Ran runs for 121 minutes, and the club’s limit is 120." {
		t.Error(got)
	}
}

// losing returns the rules after each person has lost so many contests.
func losing(catchUp int, droughts map[identity.Name]int) house.Rules {
	past := house.Past{Settings: with(house.CatchUp, catchUp)}
	for name, drought := range droughts {
		past.Results = append(past.Results, win(20260101, "Jaws", "Zed", name), win(20260101, "Jaws", name))
		past.Results = append(past.Results, slices.Repeat([]house.Result{win(20260101, "Jaws", "Zed", name)}, drought)...)
		past.Results = append(past.Results, undone(win(20260101, "Jaws", name)), win(20990101, "Jaws", name))
	}
	return past.RulesOn(20261217)
}

func TestCatchUpWeighsDroughts(t *testing.T) {
	lineup, _ := house.Merge(house.Demo())
	droughts := map[identity.Name]int{"Ana": 3, "ben": 8, "Dee": 4, "Eli": 40}
	weighed := losing(4, droughts).Weigh(lineup)
	if got := fmt.Sprint(weighed.Weights(), weighed.Picks(), weighed.Share(0), lineup.Weights()); got != "[4 1 2 3] 5 0.4 [2 1 1 1]" {
		t.Error(got)
	}
	for name, want := range map[identity.Name]string{
		"Ana": "", "dee": "Dee has lost four running, and counts twice.", "Eli": "Eli has lost 40 running, and counts three times.",
	} {
		if got := weighed.CatchUp(name); got != want {
			t.Errorf("%s: %q", name, got)
		}
	}
	if off := losing(0, droughts).Weigh(weighed); off.Weight() != 5 || weighed.Capped() != "" {
		t.Errorf("with the rule off: %v", off.Weights())
	}
}

func TestExtraWeightIsDroppedFromTheShortestDroughtsFirst(t *testing.T) {
	lineup, _ := house.Merge(house.Demo())
	rules := losing(1, map[identity.Name]int{"Ana": 9, "Cy": 1, "Dee": 3, "Eli": 3})
	for spare, want := range map[int]string{7: "2 3 3", 6: "1 3 3", 5: "1 3 2", 4: "1 2 2", 2: "1 1 1", 0: "1 1 1"} {
		lineup[0].Picks = house.MaxWeight - 3 - spare
		weighed := rules.Weigh(lineup)
		got := strings.Trim(fmt.Sprint(weighed.Weights()[1:]), "[]")
		if got != want || weighed.Weight() != house.MaxWeight || (weighed.Capped() == "") != (spare == 7) {
			t.Errorf("with room for %d: %v. %s", spare, weighed.Weights(), weighed.Capped())
		}
	}
}

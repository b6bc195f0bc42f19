package club

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Conflict is something on which two computers disagreed when they merged. Both versions are kept until
// someone settles it. Settling it on one computer settles it on the others at their next merge.
type Conflict struct {
	Problem string   // sentences that give both sides, and what holds meanwhile
	Choices []string // the ways to settle it
	Nights  []history.ID

	settle func(past *history.History, choice int)
}

// Settle resolves one of an Overview's conflicts. The choice is an index into its Choices.
func (c *Club) Settle(conflict Conflict, choice int) error {
	return c.store.Update(func(past *history.History) error {
		open := conflicts(past, c.Tonight())
		at := slices.IndexFunc(open, func(now Conflict) bool {
			return now.Problem == conflict.Problem && slices.Equal(now.Nights, conflict.Nights)
		})
		if at < 0 || choice < 0 || choice >= len(conflict.Choices) {
			return invalid.Errorf("That conflict has changed or been settled meanwhile. Look at it again.")
		}
		open[at].settle(past, choice)
		return nil
	})
}

// conflicts are worked out from the history alone, so every computer that has merged finds the same.
func conflicts(past *history.History, tonight house.Date) []Conflict {
	all := ruleDisputes(past)
	overlaps := past.Overlaps()
	for _, clash := range overlaps.Clashes {
		all = append(all, clashOf(past, overlaps, clash, tonight))
	}
	for _, alias := range past.People.Sorted() {
		all = append(all, namingDispute(past, alias)...)
	}
	parted := map[string]bool{}
	for i, record := range past.Records {
		all = append(all, disputesIn(past, i, tonight)...)
		for _, filed := range past.People.Namesakes(record) {
			if !parted[filed.Key()] {
				parted[filed.Key()] = true
				all = append(all, namesakeOf(past, filed, record.Night.Spoken(tonight)))
			}
		}
	}
	return all
}

func clashOf(past *history.History, overlaps history.Overlaps, clash [2]int, tonight house.Date) Conflict {
	first, second := past.Records[clash[0]], past.Records[clash[1]]
	a, b := first.Watched().String(), second.Watched().String()
	problem := fmt.Sprintf("On %s, %s won on one computer and %s on another. Both count for now.", first.Night.Spoken(tonight), a, b)
	if a == b {
		a, b = "the earlier contest", "the later contest"
	}
	switch {
	case first.Receipt.Pledge != "" && second.Receipt.Pledge == "":
		problem += " Only " + a + " has a receipt."
	case first.Receipt.Pledge == "" && second.Receipt.Pledge != "":
		problem += " Only " + b + " has a receipt."
	}
	return Conflict{
		Problem: problem, Choices: []string{"Both: it was a double feature", "Only " + a, "Only " + b}, Nights: []history.ID{first.ID, second.ID},
		settle: func(past *history.History, choice int) {
			if choice == 0 {
				past.KeepBoth(clash)
				return
			}
			for _, loser := range overlaps.Tellings(clash[2-choice]) {
				past.Records[loser].Undone.Set(true)
			}
		},
	}
}

// A dispute is a value that was given differently on different computers.
type dispute[T comparable] struct {
	value   T             // the one that holds for now
	rivals  []T           // the others
	subject func() string // lazy, because most values have no conflict to describe
	say     func(value, other T) string
	set     func(past *history.History, value T)
	minor   func(rival T) bool // reports a rival that agrees in all that matters; may be nil
}

func (d dispute[T]) conflict(nights ...history.ID) []Conflict {
	rivals := d.rivals
	if d.minor != nil {
		rivals = slices.DeleteFunc(rivals, d.minor)
	}
	if len(rivals) == 0 {
		return nil
	}
	values := append([]T{d.value}, rivals...)
	choices := []string{d.say(values[0], values[1])}
	for _, rival := range rivals {
		choices = append(choices, d.say(rival, values[0]))
	}
	return []Conflict{{
		Problem: fmt.Sprintf("%s is %s on one computer, and %s on another. The first holds for now.",
			d.subject(), choices[0], english.Listed(choices[1:])),
		Choices: choices, Nights: slices.Clone(nights),
		settle: func(past *history.History, choice int) { d.set(past, values[choice]) },
	}}
}

func disputesIn(past *history.History, index int, tonight house.Date) []Conflict {
	record := &past.Records[index]
	of := func(what string) func() string {
		return func() string { return what + " " + record.Night.Spoken(tonight) }
	}
	var all []Conflict
	for film := range record.Contest.Films {
		if record.Corrections[film] == nil {
			continue
		}
		present := record.Film(film).Value
		all = append(all, dispute[identity.Film]{
			value: present, rivals: record.FilmRivals(film), subject: of("A film of"), say: toldApart, minor: lesserNaming(present),
			set: func(past *history.History, to identity.Film) { past.Records[index].SetFilm(film, to) },
		}.conflict(record.ID)...)
	}
	if record.Instead.Edits != nil && record.Shown {
		winner := record.Film(record.Winner).Value
		all = append(all, dispute[identity.Film]{
			value: record.Instead.Value, rivals: record.Instead.Rivals(),
			subject: of("The film watched on"), minor: lesserNaming(record.Instead.Value),
			say: func(film, other identity.Film) string { return toldApart(cmp.Or(film, winner), other) },
			set: func(past *history.History, to identity.Film) { past.Records[index].Instead.Set(to) },
		}.conflict(record.ID)...)
	}
	if record.Note.Edits != nil {
		all = append(all, dispute[string]{
			value: record.Note.Value, rivals: record.Note.Rivals(),
			subject: of("The note on"), say: func(note, _ string) string { return "“" + note + "”" },
			set: func(past *history.History, to string) { past.Records[index].Note.Set(to) },
		}.conflict(record.ID)...)
	}
	for _, rating := range record.Ratings {
		if rating.Stars.Edits == nil {
			continue
		}
		all = append(all, dispute[float64]{
			value: rating.Stars.Value, rivals: rating.Stars.Rivals(), say: sayStars,
			subject: of(cmp.Or(string(past.People.Name(rating.By)), "The club") + "’s rating for"),
			set:     func(past *history.History, to float64) { past.Records[index].Rating(rating.By).Set(to) },
		}.conflict(record.ID)...)
	}
	return all
}

// lesserNaming returns a test for a rival that is the same film with fewer details, such as Heat beside Heat (1995).
func lesserNaming(film identity.Film) func(identity.Film) bool {
	return func(rival identity.Film) bool { return film.Is(rival) && film.Filled(rival) == film }
}

func sayStars(stars, _ float64) string {
	switch stars {
	case 0:
		return "withdrawn"
	case 1:
		return "1 star"
	}
	return strconv.FormatFloat(stars, 'f', -1, 64) + " stars"
}

func namingDispute(past *history.History, alias history.Alias) []Conflict {
	nameOf := func(called history.Called) identity.Name {
		if called.Merged {
			return past.People.Name(called.Name)
		}
		return called.Name
	}
	return dispute[history.Called]{
		value:   alias.Now.Value,
		rivals:  alias.Now.Rivals(),
		subject: func() string { return "The person who began as " + string(alias.Filed) },
		say:     func(called, _ history.Called) string { return string(nameOf(called)) },
		minor:   func(rival history.Called) bool { return nameOf(rival).Is(nameOf(alias.Now.Value)) },
		set:     func(past *history.History, to history.Called) { past.Call(alias.Filed, to) },
	}.conflict()
}

func namesakeOf(past *history.History, filed identity.Name, when string) Conflict {
	return Conflict{
		Problem: fmt.Sprintf("%s became %s on one computer, but on another they both picked on %s. "+
			"They stay two people in that contest.", filed, past.People.Name(filed), when),
		Choices: []string{fmt.Sprintf("Give %s their own name and nights back", filed)},
		settle:  func(past *history.History, _ int) { past.Call(filed, history.Called{Name: filed}) },
	}
}

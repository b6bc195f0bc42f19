package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Rename changes a person's name throughout the history. A name that someone else has is refused with an
// *invalid.Error; use MergePeople for that.
func (c *Club) Rename(from, to identity.Name) error {
	to, err := identity.ParseName(string(to))
	switch {
	case err != nil:
		return err
	case to == "":
		return invalid.Errorf("The name is empty. Give %s a name.", from)
	}
	return c.store.Update(func(past *history.History) error {
		if !from.Is(to) && len(past.FiledAs(to)) > 0 {
			return invalid.Errorf("There is already someone called %s. If they are one person, merge them.", to)
		}
		return call(past, from, to, history.Called{Name: to})
	})
}

// MergePeople gives all of one person's picks, wins and bars to another. Two people who picked in the same
// contest cannot be merged.
func (c *Club) MergePeople(from, into identity.Name) error {
	return c.store.Update(func(past *history.History) error {
		filed := past.FiledAs(into)
		switch {
		case len(filed) == 0:
			return nobodyCalled(into)
		case from.Is(into):
			return nil
		}
		for _, summary := range summaries(past) {
			if pickedIn(summary, from) && pickedIn(summary, into) {
				return invalid.Errorf("%s and %s both picked in one contest on %s, so they are two people.",
					from, into, summary.Night.Spoken(c.Tonight()))
			}
		}
		return call(past, from, into, history.Called{Name: filed[0], Merged: true})
	})
}

// Retire takes a person off the lobby's list, or puts them back. Their past stays, and picking again brings
// them back.
func (c *Club) Retire(name identity.Name, retire bool) error {
	return c.store.Update(func(past *history.History) error {
		filed := past.FiledAs(name)
		switch {
		case len(filed) == 0:
			return nobodyCalled(name)
		case !retire:
			bringBack(past, []identity.Name{name})
		case !name.In(retired(past)):
			past.Retired.Items = append(past.Retired.Items, filed[0])
		}
		return nil
	})
}

// Rate keeps a person's stars, 1 to 5, for the film of a night; 0 withdraws them. The empty name rates for the
// whole group.
func (c *Club) Rate(id history.ID, who identity.Name, stars int) error {
	who, err := identity.ParseName(string(who))
	switch {
	case err != nil:
		return err
	case stars < 0 || stars > history.MostStars:
		return invalid.Errorf("A rating is from 1 to %d stars.", history.MostStars)
	}
	return c.updateRecord(id, func(past *history.History, i int) error {
		if !past.Records[i].Stands() {
			return invalid.Errorf("That contest has no standing winner, so there is no film to rate.")
		}
		if !rateAgain(past, past.Overlaps().Tellings(i), who, float64(stars)) && stars > 0 {
			past.Records[i].Rating(past.People.File(who)).Set(float64(stars))
		}
		return nil
	})
}

// rateAgain changes every rating that a person has given a night, under whichever name it is filed.
func rateAgain(past *history.History, tellings []int, who identity.Name, stars float64) (found bool) {
	for _, i := range tellings {
		ratings := past.Records[i].Ratings
		for n := range ratings {
			if past.People.Name(ratings[n].By).Key() == who.Key() {
				ratings[n].Stars.Set(stars)
				found = true
			}
		}
	}
	return found
}

// call is the common part of Rename and MergePeople. The person whose name is from gets the name to, and now is the
// entry that records this in history.People.
func call(past *history.History, from, to identity.Name, now history.Called) error {
	everyone := past.FiledAs(from)
	if len(everyone) == 0 {
		return nobodyCalled(from)
	}
	for _, filed := range everyone {
		past.Call(filed, now)
	}
	// Forget any answer that made the new name a spelling of someone else's.
	past.Answers.Remove(func(a house.Answer) bool { return a.Same && a.Name.Is(to) })
	for i, answer := range past.Answers.Items {
		if answer.KnownName.Is(from) {
			answer.KnownName = to
			past.Answers.Replace(i, answer)
		}
	}
	return nil
}

// retired returns the present names of those who have retired. After a merge of two people, the one who stays decides.
func retired(past *history.History) []identity.Name {
	var names []identity.Name
	for _, filed := range past.Retired.Items {
		if past.People.Root(filed).Is(filed) {
			names = append(names, past.People.Name(filed))
		}
	}
	return names
}

func bringBack(past *history.History, names []identity.Name) {
	past.Retired.Remove(func(filed identity.Name) bool { return past.People.Name(filed).In(names) })
}

func pickedIn(summary Summary, name identity.Name) bool {
	return slices.ContainsFunc(summary.Films, func(entry house.Entry) bool { return name.In(entry.Backers) })
}

func nobodyCalled(name identity.Name) error {
	return invalid.Errorf("Nobody called %s has picked.", name)
}

package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/night"
)

// Rename changes a person's name throughout the history. The name of someone else is a *night.InputError:
// that takes MergePeople.
func (h *Host) Rename(from, to night.Name) error {
	to, err := night.ParseName(string(to))
	switch {
	case err != nil:
		return err
	case to == "":
		return night.Inputf("The name is empty. Give %s a name.", from)
	}
	return h.store.Update(func(past *history.History) error {
		if !from.Is(to) && len(past.FiledAs(to)) > 0 {
			return night.Inputf("There is already someone called %s. If they are one person, merge them.", to)
		}
		return call(past, from, to, history.Called{Name: to})
	})
}

// MergePeople gives all of one person's picks, wins and bars to another. Two people who picked in the same
// contest cannot be merged.
func (h *Host) MergePeople(from, into night.Name) error {
	return h.store.Update(func(past *history.History) error {
		filed := past.FiledAs(into)
		switch {
		case len(filed) == 0:
			return nobodyCalled(into)
		case from.Is(into):
			return nil
		}
		for _, summary := range summaries(past) {
			if pickedIn(summary, from) && pickedIn(summary, into) {
				return night.Inputf("%s and %s both picked in one contest on %s, so they are two people.",
					from, into, summary.Night.Spoken(h.Tonight()))
			}
		}
		return call(past, from, into, history.Called{Name: filed[0], Merged: true})
	})
}

// Retire takes a person off the lobby's list, or puts them back. Their past stays, and picking again brings
// them back.
func (h *Host) Retire(name night.Name, retire bool) error {
	return h.store.Update(func(past *history.History) error {
		filed := past.FiledAs(name)
		switch {
		case len(filed) == 0:
			return nobodyCalled(name)
		case !retire:
			bringBack(past, []night.Name{name})
		case !name.In(retired(past)):
			past.Retired.Items = append(past.Retired.Items, filed[0])
		}
		return nil
	})
}

// Rate keeps a person's stars, 1 to 5, for the film of a night; 0 withdraws them. The empty name rates for the
// whole group.
func (h *Host) Rate(id history.ID, who night.Name, stars int) error {
	who, err := night.ParseName(string(who))
	switch {
	case err != nil:
		return err
	case stars < 0 || stars > history.MostStars:
		return night.Inputf("A rating is from 1 to %d stars.", history.MostStars)
	}
	return h.store.Update(func(past *history.History) error {
		i, err := indexOf(past, id)
		if err != nil {
			return err
		}
		if !past.Records[i].Stands() {
			return night.Inputf("That contest has no standing winner, so there is no film to rate.")
		}
		if !rateAgain(past, past.Overlaps().Tellings(i), who, float64(stars)) && stars > 0 {
			past.Records[i].Rating(past.People.File(who)).Set(float64(stars))
		}
		return nil
	})
}

// rateAgain changes every rating that a person has given a night, under whichever name it is filed.
func rateAgain(past *history.History, tellings []int, who night.Name, stars float64) (found bool) {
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

// call gives the person called from the name to, in the way that now says.
func call(past *history.History, from, to night.Name, now history.Called) error {
	everyone := past.FiledAs(from)
	if len(everyone) == 0 {
		return nobodyCalled(from)
	}
	for _, filed := range everyone {
		past.Call(filed, now)
	}
	// The new name means this person now, whatever it was once said to mean.
	past.Answers.Remove(func(a night.Answer) bool { return a.Same && a.Name.Is(to) })
	for i, answer := range past.Answers.Items {
		if answer.KnownName.Is(from) {
			answer.KnownName = to
			past.Answers.Replace(i, answer)
		}
	}
	return nil
}

// retired gives present names. Someone who was merged into another is retired only if that one is.
func retired(past *history.History) []night.Name {
	var names []night.Name
	for _, filed := range past.Retired.Items {
		if past.People.Root(filed).Is(filed) {
			names = append(names, past.People.Name(filed))
		}
	}
	return names
}

func bringBack(past *history.History, names []night.Name) {
	past.Retired.Remove(func(filed night.Name) bool { return past.People.Name(filed).In(names) })
}

func pickedIn(summary Summary, name night.Name) bool {
	return slices.ContainsFunc(summary.Films, func(entry night.Entry) bool { return name.In(entry.Backers) })
}

func nobodyCalled(name night.Name) error { return night.Inputf("Nobody called %s has picked.", name) }

package history

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Shareable returns the history as it may leave this computer, and how many contests that leaves out. One that waits
// to be shown stays behind. One that was undone unseen goes sealed, so that the second attempt still has its first.
func (h *History) Shareable() (shareable *History, heldBack int) {
	shareable = &History{Listed: h.Listed, Retired: h.Retired, Answers: h.Answers, People: h.People}
	shareable.Rules, shareable.Draws = h.Rules, convert(h.Draws, Draw.AsVoid)
	shareable.Records = make([]Record, 0, len(h.Records))
	for _, record := range h.Records {
		switch {
		case record.Shown:
		case record.Undone.On:
			record.Withheld, record.Winner, record.Contest.Seed, record.Contest.Moves = true, NoWinner, 0, nil
			record.Receipt = withheld(record.Receipt)
		default:
			heldBack++
			continue
		}
		shareable.Records = append(shareable.Records, record)
	}
	return shareable, heldBack
}

// Merge returns all that two histories know, and how many records they had in common. It changes neither. The
// records of mine keep their ids; apart from ids, the outcome is the same whichever is mine, and however often and in
// whatever order copies meet. Where they disagree both sides are kept: see Edited.Rivals, Overlaps and Namesakes.
func Merge(mine, theirs *History) (merged *History, common int) {
	merged = &History{
		Records: append(make([]Record, 0, max(len(mine.Records), len(theirs.Records))), mine.Records...),
		Listed:  mine.Listed.merged(theirs.Listed),
		Retired: mine.Retired.merged(theirs.Retired),
		Answers: mine.Answers.merged(theirs.Answers),
		People:  People{},
		Rules:   mine.Rules.merged(theirs.Rules),
	}
	for _, alias := range slices.Concat(mine.People.Sorted(), theirs.People.Sorted()) {
		merged.People.merge(alias)
	}
	byKey, lastID := make(map[Key][]int, len(mine.Records)), ID(0)
	for i, record := range mine.Records {
		byKey[record.Key], lastID = append(byKey[record.Key], i), max(lastID, record.ID)
	}
	for _, record := range theirs.Records {
		candidates := byKey[record.Key]
		if at := slices.IndexFunc(candidates, func(i int) bool { return oneRecord(merged.Records[i], record) }); at >= 0 {
			known := &merged.Records[candidates[at]]
			*known = mergeRecords(*known, record, merged.People)
			common++
			continue
		}
		lastID++
		record.ID = lastID
		merged.Records = append(merged.Records, record)
	}
	slices.SortStableFunc(merged.Records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Key, b.Key), slices.Compare(a.Contest.Moves, b.Contest.Moves))
	})
	merged.Draws = mergeDraws(mine.Draws, theirs.Draws, merged.Records)
	return merged, common
}

// oneRecord reports whether two records with one key tell of the same thing. They do not if a game of nim was
// finished in two ways, or a file was edited; then both are kept.
func oneRecord(a, b Record) bool {
	if a.Night != b.Night || a.ByHand != b.ByHand {
		return false
	}
	if a.ByHand {
		return true
	}
	samePicks := func(a, b house.Entry) bool { return a.Picks == b.Picks && len(a.Backers) == len(b.Backers) }
	return a.Contest.Mode == b.Contest.Mode && slices.EqualFunc(a.Contest.Films, b.Contest.Films, samePicks) &&
		(a.Withheld || b.Withheld || a.Contest.Seed == b.Contest.Seed) &&
		(!a.Shown || !b.Shown || a.Winner == b.Winner && slices.Equal(a.Contest.Moves, b.Contest.Moves))
}

func mergeRecords(mine, theirs Record, people People) Record {
	merged := mine
	if theirs.Shown && !mine.Shown || mine.Withheld {
		merged = theirs
	}
	if merged.Receipt.Pledge == "" && theirs.Receipt.Pledge != "" && !theirs.Withheld {
		merged = theirs // A copy that has lost its receipt gets it back.
	}
	merged.ID, merged.Order, merged.At = mine.ID, mine.Order, mine.At
	if theirs.Order < mine.Order {
		merged.Order, merged.At = theirs.Order, theirs.At
	}
	merged.Follows = slices.Compact(slices.Sorted(slices.Values(slices.Concat(mine.Follows, theirs.Follows))))
	merged.Attempt, merged.Forced = max(mine.Attempt, theirs.Attempt), mine.Forced || theirs.Forced
	merged.Undone, merged.Struck = mine.Undone.merged(theirs.Undone), mine.Struck.merged(theirs.Struck)
	merged.Unwatchable = mine.Unwatchable && mine.Undone == merged.Undone || theirs.Unwatchable && theirs.Undone == merged.Undone
	merged.Instead, merged.Note = mine.Instead.merged(theirs.Instead), mine.Note.merged(theirs.Note)

	merged.Ratings = slices.Clone(mine.Ratings)
	for _, rating := range theirs.Ratings {
		stars := merged.Rating(rating.By)
		*stars = stars.merged(rating.Stars)
	}
	merged.Contest.Films, merged.Corrections = slices.Clone(merged.Contest.Films), nil
	for i := range merged.Contest.Films {
		merged.putFilm(i, mine.Film(i).merged(theirs.Film(i)))
	}
	if merged.ByHand {
		mergeBackers(&merged.Contest.Films[0], mine.Contest.Films[0], theirs.Contest.Films[0])
	} else if spellings := differentNames(mine, theirs); len(spellings) > 0 {
		merged.Contest = renamed(merged.Contest, func(name identity.Name) identity.Name { return cmp.Or(spellings[name], name) })
		for _, name := range sortedKeys(spellings) {
			people.link(name, spellings[name])
		}
	}
	return merged
}

// mergeBackers gives a night entered by hand everyone whom either side names.
func mergeBackers(merged *house.Entry, mine, theirs house.Entry) {
	if !slices.Equal(mine.Backers, theirs.Backers) {
		all := unionOfNames(nil, slices.Sorted(slices.Values(slices.Concat(mine.Backers, theirs.Backers))))
		merged.Backers = agreedOrder(all, mine.Backers, theirs.Backers)
	}
	merged.Picks = max(mine.Picks, theirs.Picks, len(merged.Backers))
}

// differentNames finds the people whom two copies of a contest file under different names, as they do after a
// renaming in format 1. It maps the later name in the alphabet to the earlier.
func differentNames(mine, theirs Record) map[identity.Name]identity.Name {
	var spellings map[identity.Name]identity.Name
	for film, entry := range mine.Contest.Films {
		for i, name := range entry.Backers {
			other := theirs.Contest.Films[film].Backers[i]
			if other == name {
				continue
			}
			if spellings == nil {
				spellings = map[identity.Name]identity.Name{}
			}
			spellings[max(name, other)] = min(name, other)
		}
	}
	return spellings
}

// link notes that two filed names are one person's. Format 1 does not say which is the newer, so they are rivals.
func (p People) link(from, into identity.Name) {
	if from.Is(into) {
		return
	}
	offer := func(filed identity.Name, now Called) { p.merge(Alias{Filed: filed, Now: Edited[Called]{Value: now}}) }
	if _, renamed := p[into.Key()]; !renamed {
		offer(into, Called{Name: into})
	}
	offer(into, Called{Name: from})
	offer(from, Called{Name: into, Merged: true})
}

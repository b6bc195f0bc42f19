package history

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Shareable returns the history as it may leave this computer, and how many contests that leaves out. A contest that
// waits to be shown stays behind. One that was undone before it was shown goes without its seed and winner, so that other
// computers still see why the next contest was a second attempt.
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

// Merge returns all that two histories know, and changes neither. Records are matched by key, and their fields merge as
// the CRDTs of edits.go. So the outcome is the same, apart from ids, whichever history is mine and however often and in
// whatever order copies meet. The records of mine keep their ids. Where the two disagree both sides are kept: see
// Edited.Rivals, Overlaps and Namesakes.
//
// related reports whether they share a record that only one club could have. A night entered by hand with no picker
// is not one: any two clubs may watch Die Hard on Christmas Eve.
func Merge(mine, theirs *History) (merged *History, related bool) {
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
		if at := matchOf(record, candidates, mine.Records); at >= 0 {
			known := &merged.Records[candidates[at]]
			related = related || !record.ByHand || len(pickers(record)) > 0 && len(pickers(*known)) > 0
			*known = mergeRecords(*known, record, merged.People)
			byKey[record.Key] = slices.Delete(candidates, at, at+1)
			continue
		}
		lastID++
		record.ID = lastID
		merged.Records = append(merged.Records, record)
	}
	slices.SortStableFunc(merged.Records, func(a, b Record) int {
		if order := cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Key, b.Key)); order != 0 || !a.ByHand || !b.ByHand {
			return cmp.Or(order, slices.Compare(a.Contest.Moves, b.Contest.Moves))
		}
		return slices.Compare(pickers(a), pickers(b))
	})
	merged.Draws = mergeDraws(mine.Draws, theirs.Draws, merged.Records)
	return merged, related
}

// matchOf returns which of the candidates, indexes of records with the same key, is a copy of a record; or -1.
func matchOf(record Record, candidates []int, records []Record) int {
	exact := slices.IndexFunc(candidates, func(i int) bool {
		return record.ByHand && oneRecord(records[i], record) && slices.Equal(pickers(records[i]), pickers(record))
	})
	if exact >= 0 {
		return exact
	}
	return slices.IndexFunc(candidates, func(i int) bool { return oneRecord(records[i], record) })
}

// oneRecord reports whether two records with the same key are copies of one. They are not if a game of nim was finished
// in two ways, if a file was edited, or if two nights with different pickers got the same key. Then both are kept.
func oneRecord(a, b Record) bool {
	if a.Night != b.Night || a.ByHand != b.ByHand {
		return false
	}
	if a.ByHand {
		shared := slices.ContainsFunc(pickers(a), func(name identity.Name) bool { return name.In(pickers(b)) })
		return shared || len(pickers(a)) == 0 || len(pickers(b)) == 0 || !keyedBy(format2Key, a)
	}
	samePicks := func(a, b house.Entry) bool { return a.Picks == b.Picks && len(a.Backers) == len(b.Backers) }
	return a.Contest.Mode == b.Contest.Mode && slices.EqualFunc(a.Contest.Films, b.Contest.Films, samePicks) &&
		(a.Withheld || b.Withheld || a.Contest.Seed == b.Contest.Seed) &&
		(!a.Shown || !b.Shown || a.Winner == b.Winner && slices.Equal(a.Contest.Moves, b.Contest.Moves))
}

// mergeRecords merges two copies of a record. The contest comes from the copy that knows its result.
func mergeRecords(mine, theirs Record, people People) Record {
	merged := mine
	if theirs.Shown && !mine.Shown || mine.Withheld {
		merged = theirs
	}
	for _, other := range []Record{mine, theirs} {
		if merged.Receipt.Pledge == "" && other.Receipt.Secret != "" { // Deleting a receipt from one copy does not lose it.
			merged.Receipt, merged.Rules, merged.Voided = other.Receipt, other.Rules, other.Voided
			merged.Receipt.Moves = merged.Contest.Moves
		}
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

// mergeBackers gives a night entered by hand the union of both copies' pickers.
func mergeBackers(merged *house.Entry, mine, theirs house.Entry) {
	if !slices.Equal(mine.Backers, theirs.Backers) {
		all := unionOfNames(nil, slices.Sorted(slices.Values(slices.Concat(mine.Backers, theirs.Backers))))
		merged.Backers = agreedOrder(all, mine.Backers, theirs.Backers)
	}
	merged.Picks = max(mine.Picks, theirs.Picks, len(merged.Backers))
}

// differentNames finds the people who have different names in two copies of one contest. That happens in format 1, where
// a renaming rewrote the records. It maps the later name in the alphabet to the earlier.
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

// link records that two filed names belong to one person. Format 1 does not say which name is the newer, so both become
// rival versions, and someone is asked to choose.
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

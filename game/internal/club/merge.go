package club

import (
	"errors"
	"fmt"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A File is a history from another computer, read and ready to merge.
type File struct {
	name     string
	past     *history.History
	heldBack int
	ahead    history.Ahead
}

// ReadFile reads an exported club, or a history.json of any format. Errors are *invalid.Error.
func ReadFile(name string, data []byte) (File, error) {
	name = identity.CleanText(name)
	if err := history.CheckSize(data); err != nil {
		return File{}, invalid.Errorf("%s is too large for a club file: %s. Nothing was changed. Have the club sent again.", name, err)
	}
	past, err := history.Decode(data)
	if err == nil {
		err = checkReplays(past)
	}
	switch {
	case errors.As(err, new(history.NewerError)):
		return File{}, invalid.Errorf("%s is from a newer version of Super Sim Bros: %v. Nothing was changed. "+
			"Update the program on this computer, and import it again.", name, err)
	case err != nil:
		return File{}, invalid.Errorf("%s is damaged, or is not a club file: %s. Nothing was changed. "+
			"Have the club sent again.", name, identity.CleanText(english.Clause(err)))
	}
	club := File{name: name, ahead: past.Ahead}
	club.past, club.heldBack = past.Shareable()
	return club, nil
}

// checkReplays refuses a file with a contest whose recorded winner is not the one that its draw and setup give.
func checkReplays(past *history.History) error {
	for _, record := range past.Records {
		if !record.Shown || record.ByHand {
			continue
		}
		if err := checkResult(record, past.People); err != nil {
			return fmt.Errorf("contest %d: %w", record.ID, err)
		}
	}
	return nil
}

// Merged is what merging a club does to this computer's history.
type Merged struct {
	Nights    []Summary    // those that are new here, oldest first
	Watched   int          // how many films are new on the list of those watched
	Changes   []string     // to what was here already, as sentences
	Conflicts []Conflict   // all that are open afterwards
	Ahead     []house.Pick // the file's picks for the coming night that are unplayed and new here; the caller adds them
	Warnings  []string     // sentences
	Stranger  bool         // it looks like another club, and the first warning says why
}

// Nothing reports whether the club holds nothing that this computer lacks.
func (m Merged) Nothing() bool { return len(m.Nights)+m.Watched+len(m.Changes) == 0 }

// Extent gives "3 new nights and 2 changes". An undone contest, or the second film of a night, is an "other result".
func (m Merged) Extent() string {
	var parts []string
	nights := CountNights(m.Nights)
	for i, count := range []int{nights, len(m.Nights) - nights, m.Watched, len(m.Changes)} {
		if count > 0 {
			parts = append(parts, english.Counted(count, [...]string{"new night", "other result", "watched film", "change"}[i]))
		}
	}
	return english.Listed(parts)
}

// Merge adds another computer's history to this one's, in a single write. A file that looks like another club's is
// refused with the obstacle OtherClub, unless force is set.
func (c *Club) Merge(club File, force bool) (Merged, error) {
	if err := c.checkShares(club); err != nil {
		return Merged{}, err
	}
	return apply(c.store.Update, c.merging(club, force))
}

// PreviewMerge returns what a forced Merge would, and changes nothing.
func (c *Club) PreviewMerge(club File) (Merged, error) {
	if err := c.checkShares(club); err != nil {
		return Merged{}, err
	}
	return apply(c.rehearse, c.merging(club, true))
}

func (c *Club) merging(club File, force bool) func(*history.History) (Merged, error) {
	return func(past *history.History) (Merged, error) {
		after, related := history.Merge(past, club.past)
		report := Merged{Conflicts: conflicts(after, c.Tonight()), Ahead: club.aheadAfter(after, c.Draft())}
		had, has := summaries(past), summaries(after)
		if !related && len(past.Records) > 0 && len(club.past.Records) > 0 {
			report.compareCircles(club.name, circle(past, after.People), circle(club.past, after.People))
			if !report.Stranger && len(has) == len(had)+len(summaries(club.past)) {
				report.warn("%s has no night in common with this computer, so check that it is not another club’s.", club.name)
			}
		}
		if report.Stranger && !force {
			return Merged{}, OtherClub.errorf("%s Nothing was changed.", report.Warnings[0])
		}
		if club.heldBack > 0 {
			report.warn("Left out: %s whose result has not been shown. "+
				"Show it on that computer, and send the club again.", english.Counted(club.heldBack, "contest"))
		}
		report.compareNights(had, has, c.Tonight())
		report.warnOfFutureNights(c.Tonight())
		report.warnOfUnchecked(has, c.Tonight())
		report.comparePeople(past, after)
		report.compareLists(past, after)
		report.compareRules(past, after)
		report.compareDraws(past, after)
		report.noteNewConflicts(conflicts(past, c.Tonight()))
		for _, pick := range report.Ahead {
			report.change("%s has picked %s for the coming night.", pick.Person, pick.Film)
		}
		*past = *after
		return report, nil
	}
}

// circle returns everyone who has picked in a history. It applies the given table of renamings to their names.
func circle(past *history.History, people history.People) []identity.Name {
	var names []identity.Name
	filed, keys := map[identity.Name]bool{}, map[string]bool{}
	for _, record := range past.Records {
		for _, entry := range record.Contest.Films {
			for _, backer := range entry.Backers {
				if filed[backer] {
					continue
				}
				filed[backer] = true
				if name := people.Name(backer); !keys[name.Key()] {
					keys[name.Key()], names = true, append(names, name)
				}
			}
		}
	}
	return names
}

// compareCircles decides whether an unrelated file is another club's. It is if fewer than half of the names in the smaller
// group also appear in the larger.
func (m *Merged) compareCircles(file string, ours, theirs []identity.Name) {
	known := make(map[string]bool, len(ours))
	for _, name := range ours {
		known[name.Key()] = true
	}
	strangers := slices.DeleteFunc(slices.Clone(theirs), func(name identity.Name) bool { return known[name.Key()] })
	shared := len(theirs) - len(strangers)
	m.Stranger = 2*shared < min(len(ours), len(theirs))
	if !m.Stranger {
		return
	}
	const named = 4
	if len(strangers) > named+1 {
		strangers = append(strangers[:named], identity.Name(english.Counted(len(strangers)-named, "other")))
	}
	m.warn("%s looks like another club’s: it has no night in common with "+
		"this computer, where %s never picked.", file, english.Listed(strangers))
}

// warnOfFutureNights points out new nights that have not happened yet, which come from a wrong clock or a slip in a date.
func (m *Merged) warnOfFutureNights(tonight house.Date) {
	tomorrow := tonight.AddDays(1) // which is tonight in another time zone
	ahead := slices.DeleteFunc(slices.Clone(m.Nights), func(night Summary) bool { return !night.Stands() || night.Night <= tomorrow })
	if len(ahead) == 0 {
		return
	}
	first, _ := ahead[0].Watched()
	more := ""
	if len(ahead) > 1 {
		more = ", and " + english.Counted(len(ahead)-1, "more result") + " after it"
	}
	m.warn("Dated in the future: %s on %s%s. Check the clock on both computers. If the date is wrong, undo that night "+
		"and enter it again.", first.Label(), ahead[0].Night.Spoken(0), more)
}

func (m *Merged) warn(format string, args ...any) {
	m.Warnings = append(m.Warnings, fmt.Sprintf(format, args...))
}

func (m *Merged) change(format string, args ...any) {
	m.Changes = append(m.Changes, fmt.Sprintf(format, args...))
}

func (m *Merged) compareNights(before, after []Summary, tonight house.Date) {
	known := make(map[history.ID]*Summary, len(before))
	for i := range before {
		known[before[i].ID] = &before[i]
	}
	for _, now := range after {
		was := known[now.ID]
		if was == nil {
			m.Nights = append(m.Nights, now)
			continue
		}
		for _, difference := range differences(*was, now) {
			m.change("%s: %s.", now.Night.Spoken(tonight), difference)
		}
	}
}

func differences(was, now Summary) []string {
	var all []string
	subject := "the contest"
	watched, shown := now.Watched()
	if shown {
		subject = watched.Label()
	}
	note := func(differs bool, words string) {
		if differs {
			all = append(all, subject+" "+words)
		}
	}
	for i, entry := range now.Films {
		if old := was.Films[i].Film; old != entry.Film {
			all = append(all, fmt.Sprintf("%s is corrected to %s", toldApart(old, entry.Film), toldApart(entry.Film, old)))
		}
	}
	note(now.Shown && !was.Shown, "has been shown to win")
	note(now.Undone && !was.Undone, "is undone")
	note(was.Undone && !now.Undone, "is restored")
	note(now.Instead != was.Instead, "is the film that was watched")
	note(now.Struck && !was.Struck, "is struck off the watched films")
	note(was.Struck && !now.Struck, "counts as watched again")
	note(now.ByHand && len(now.Films[0].Backers) > len(was.Films[0].Backers), "has more pickers")
	note(!slices.EqualFunc(was.Ratings, now.Ratings, func(a, b Rating) bool { return a.Stars == b.Stars }), "has new ratings")
	note(now.Note != was.Note, "has a new note")
	return all
}

// toldApart names a film. If another has the same title and year, it adds the ids in which they differ.
func toldApart(film, other identity.Film) string {
	text := film.String()
	if text != other.String() {
		return text
	}
	if film.TMDB != other.TMDB && film.TMDB != 0 {
		text += fmt.Sprint(", TMDB ", film.TMDB)
	}
	if film.IMDb != other.IMDb && film.IMDb != "" {
		text += ", IMDb " + string(film.IMDb)
	}
	if film.Original != other.Original && film.Original != "" {
		text += ", " + film.Original
	}
	return text
}

func (m *Merged) comparePeople(before, after *history.History) {
	told := map[[2]identity.Name]bool{}
	for _, filed := range circle(before, nil) {
		change := [2]identity.Name{before.People.Name(filed), after.People.Name(filed)}
		if change[0] != change[1] && !told[change] {
			told[change] = true
			m.change("%s is now %s.", change[0], change[1])
		}
	}
	wereRetired := retired(&history.History{Retired: before.Retired, People: after.People})
	gone, back := gainedAndLost(wereRetired, retired(after))
	for _, name := range gone {
		m.change("%s has retired.", name)
	}
	for _, name := range back {
		m.change("%s is back in the lobby.", name)
	}
}

func (m *Merged) compareLists(before, after *history.History) {
	listed, struck := gainedAndLost(before.Listed.Items, after.Listed.Items)
	m.Watched = len(listed)
	for _, film := range struck {
		m.change("%s leaves the list of watched films.", film)
	}
	if answered, _ := gainedAndLost(before.Answers.Items, after.Answers.Items); len(answered) > 0 {
		m.change("%s to “the same?” will be remembered.", english.Counted(len(answered), "more answer"))
	}
}

// noteNewConflicts lists opened and settled conflicts as changes, so that such a file is not reported as "nothing new".
func (m *Merged) noteNewConflicts(before []Conflict) {
	problems := func(all []Conflict) []string {
		texts := make([]string, len(all))
		for i, conflict := range all {
			texts[i] = conflict.Problem
		}
		return texts
	}
	opened, _ := gainedAndLost(problems(before), problems(m.Conflicts))
	if len(opened) > 0 && m.Nothing() {
		m.change("The other computer’s side of %s is kept.", english.Counted(len(opened), "conflict"))
	}
	if settled := len(before) - len(m.Conflicts); settled > 0 {
		m.change("The other computer has settled %s.", english.Counted(settled, "conflict"))
	}
}

func gainedAndLost[T comparable](before, after []T) (gained, lost []T) {
	without := func(items, others []T) []T {
		present := make(map[T]bool, len(others))
		for _, item := range others {
			present[item] = true
		}
		return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return present[item] })
	}
	return without(after, before), without(before, after)
}

package evening

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// draftState is what the evening knows of the draft's file, which another copy of the game may write too.
type draftState struct {
	stored history.Draft // the file, when it was last read or written
	own    history.Draft // the evening at that moment
	typing typing
	due    bool // a save is on its way
	failed bool
}

// typing is text in the host's field that has not been entered yet.
type typing struct {
	row       RowID
	was, text house.Pick
}

// Typing keeps in the draft what the host has typed into a row and not yet entered; the row itself does not change.
// A pick that arrives in the row meanwhile is saved in its place.
func (e *Evening) Typing(id RowID, reads house.Pick) {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := typing{row: id, text: reads}
	if row := e.roster.find(func(row *Row) bool { return row.ID == id }); row != nil {
		now.was = row.Pick
	}
	if now.text == now.was {
		now = typing{}
	}
	if now.row != e.draft.typing.row || now.text != e.draft.typing.text {
		e.draft.typing = now
		e.saveSoon()
	}
}

// StopTyping says that the host's field holds nothing new.
func (e *Evening) StopTyping() { e.Typing(NewRow, house.Pick{}) }

func (e *Evening) currentDraft() history.Draft {
	o, typed := e.options, e.draft.typing
	draft := history.Draft{Night: e.roster.past.Night, Reopened: e.reopened, Choices: history.Choices{
		Mode: o.Mode, Duplicate: o.Duplicate, Party: o.Party, Everyone: o.Everyone, Sealed: o.Sealed, Humans: o.Humans,
	}}
	for _, row := range e.roster.rows {
		saved := row.DraftRow
		if row.ID == typed.row && row.Pick == typed.was {
			saved = history.DraftRow{Pick: typed.text}
		}
		if saved.Pick != (house.Pick{}) && (!row.Regular || saved != listed(row.Person)) {
			draft.Rows = append(draft.Rows, saved)
		}
	}
	if typed.row == NewRow && typed.text != (house.Pick{}) {
		draft.Rows = append(draft.Rows, history.DraftRow{Pick: typed.text})
	}
	return draft
}

func (e *Evening) saveSoon() {
	if !e.draft.due && e.loaded && !e.currentDraft().Equal(e.draft.own) {
		e.draft.due = true
		e.inBackground(func() { _ = e.Save() }) // The room is warned.
	}
}

// Save waits until the draft is on the disk, joined with whatever another copy of the game has written there.
func (e *Evening) Save() error {
	e.saving.Lock()
	defer e.saving.Unlock()
	e.mu.Lock()
	e.draft.due = false
	unchanged := !e.loaded || e.currentDraft().Equal(e.draft.own)
	e.mu.Unlock()
	if unchanged {
		return nil
	}
	var written history.Draft
	err := e.config.Club.UpdateDraft(func(stored history.Draft) history.Draft {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.adopt(stored)
		written = e.currentDraft()
		return written
	})
	e.mu.Lock()
	defer e.mu.Unlock()
	if err == nil {
		e.draft.stored, e.draft.own = written, written
	} else {
		e.warn("The picks will not outlast the program: " + err.Error())
	}
	if failed := err != nil; failed != e.draft.failed {
		e.draft.failed = failed
		e.publish()
	}
	return err
}

// readDraft takes in what another copy of the game has saved.
func (e *Evening) readDraft() {
	e.saving.Lock()
	defer e.saving.Unlock()
	stored := e.config.Club.Draft()
	e.mu.Lock()
	defer e.mu.Unlock()
	clean := e.currentDraft().Equal(e.draft.own)
	if e.adopt(stored) && clean {
		e.draft.own = e.currentDraft()
	}
}

// A rowKey tells the rows of a draft apart: by name, or else by film, and then by order.
type rowKey struct {
	name   string
	film   identity.Film
	repeat int
}

func keysOf(rows []history.DraftRow) []rowKey {
	keys := make([]rowKey, len(rows))
	for i, row := range rows {
		key := rowKey{name: row.Person.Key()}
		if key.name == "" {
			key.film = row.Film
		}
		for slices.Contains(keys[:i], key) {
			key.repeat++
		}
		keys[i] = key
	}
	return keys
}

func byKey(draft history.Draft) map[rowKey]history.DraftRow {
	rows := map[rowKey]history.DraftRow{}
	for i, key := range keysOf(draft.Rows) {
		rows[key] = draft.Rows[i]
	}
	return rows
}

// adopt takes over each row that has changed in the file and not here, and reports whether the file had changed.
// A file that has gone or cannot be read has no date, and takes nothing away.
func (e *Evening) adopt(stored history.Draft) bool {
	known := e.draft.stored
	if stored.Night == 0 || stored.Equal(known) || e.starting {
		return false
	}
	mine := e.currentDraft()
	theirs, theirsBefore, own, ownBefore := byKey(stored), byKey(known), byKey(mine), byKey(e.draft.own)
	saved := make([]history.DraftRow, len(e.roster.rows))
	for i, row := range e.roster.rows {
		saved[i] = row.DraftRow
	}
	rows := map[rowKey]*Row{}
	for i, key := range keysOf(saved) {
		rows[key] = e.roster.rows[i]
	}
	for _, key := range slices.Concat(keysOf(stored.Rows), keysOf(known.Rows)) {
		switch row := rows[key]; {
		case theirs[key] == theirsBefore[key] || own[key] != ownBefore[key]:
		case row == nil:
			rows[key] = e.roster.add(theirs[key])
		case theirs[key] == history.DraftRow{} && (row.Regular || row.Joined):
			row.DraftRow = listed(row.Person)
		default:
			row.DraftRow = theirs[key]
		}
	}
	if !stored.Choices.Equal(known.Choices) && mine.Choices.Equal(e.draft.own.Choices) {
		e.choose(stored.Choices)
	}
	if stored.Reopened != known.Reopened && stored.Night == mine.Night {
		e.reopened = stored.Reopened
	}
	e.draft.stored = stored
	e.review()
	return true
}

func (e *Evening) choose(c history.Choices) {
	o := &e.options
	o.Mode, o.Duplicate, o.Party, o.Everyone, o.Sealed, o.Humans = c.Mode, c.Duplicate, c.Party, c.Everyone, c.Sealed, c.Humans
}

// restore starts the evening from a draft, or from the picks of the command line.
func (e *Evening) restore(stored history.Draft) {
	r, savedOn := &e.roster, stored.Night
	if e.config.Options == nil {
		e.choose(stored.Choices)
	}
	e.options.Sealed = stored.Choices.Sealed
	if savedOn == r.past.Night {
		e.reopened = stored.Reopened
	}
	if len(e.config.Picks) > 0 {
		e.replacePicks(e.config.Picks)
	} else {
		for _, saved := range stored.Rows {
			r.add(saved)
		}
		r.spend(savedOn, e.phase() == Picking)
		r.relist()
	}
	e.loaded, e.draft.stored = true, stored
	r.review()
	if len(e.config.Picks) == 0 {
		e.draft.own = e.currentDraft() // so that an untouched evening has nothing to save
	}
}

// replacePicks puts some picks in place of all the rows', and opens the evening for them.
func (e *Evening) replacePicks(picks []house.Pick) {
	for _, row := range e.roster.rows {
		row.DraftRow = listed(row.Person)
	}
	e.roster.relist()
	for _, pick := range picks {
		e.roster.add(history.DraftRow{Pick: pick})
	}
	e.goOn()
}

// relist puts the regulars first, as the history now has them, and lays the other rows over them.
func (r *roster) relist() {
	old := r.rows
	r.rows = nil
	for _, person := range r.past.Regulars() {
		r.add(listed(person.Name))
	}
	for _, row := range old {
		row.Person = r.past.Rules.Person(row.Person)
		idle := row.DraftRow == listed(row.Person) && !row.Joined
		switch own := r.rowOf(row.Person); {
		case own != nil && !own.Picked():
			row.Person = own.Person
			r.rows[slices.Index(r.rows, own)] = row
		case row.Picked(), row.Person != "" && own == nil && !r.retired(row.Person) && (!idle || !row.Regular), row.Joined && own == nil:
			r.rows = append(r.rows, row)
		}
	}
	r.doubtAgain()
}

func (r *roster) retired(name identity.Name) bool {
	return slices.ContainsFunc(r.past.People, func(p club.Person) bool { return p.Retired && p.Name.Is(name) })
}

// spend clears what has had its day in rows that date from some night: a pick that has won, if won is set, and one
// that is left over from an earlier night's contest. Absences and overrules last only for their night.
func (r *roster) spend(savedOn house.Date, won bool) {
	last := r.past.Last
	over := last != nil && last.Night != r.past.Night && savedOn <= last.Night // the rows' night has had its film
	for _, row := range r.rows {
		row.Person = r.past.Rules.Person(row.Person)
		missed := over && row.Picked() && (row.Absent || r.satOut(row.Person)) && !r.putUp(row.Pick)
		if missed {
			row.Offer = row.Film
		}
		if savedOn != r.past.Night {
			row.Absent, row.Overruled, row.Wish = false, false, nil
		}
		if missed || won && r.won(row.Pick) || over && r.leftOver(row.Pick) {
			row.Film, row.AsTyped = identity.Film{}, false
			row.Overruled = row.Overruled && r.past.Rules.CheckPerson(row.Person) != nil
		}
	}
}

// won reports whether a pick won on the latest night that has a result, and so has been watched.
func (r *roster) won(pick house.Pick) bool {
	return slices.ContainsFunc(r.past.Contests, func(contest club.Summary) bool {
		winner, shown := contest.Won()
		latest := r.past.Last != nil && contest.Night == r.past.Last.Night
		return latest && shown && !contest.Undone && !contest.Struck && holds(winner, pick)
	})
}

// putUp reports whether a pick was in a contest on the last night that had a result.
func (r *roster) putUp(pick house.Pick) bool {
	return slices.ContainsFunc(r.past.Contests, func(contest club.Summary) bool {
		return contest.Night == r.past.Last.Night &&
			slices.ContainsFunc(contest.Films, func(entry house.Entry) bool { return holds(entry, pick) })
	})
}

// leftOver reports whether a pick was put up, or refused as watched, on that night. Any other was typed for a
// later one.
func (r *roster) leftOver(pick house.Pick) bool {
	return r.putUp(pick) || r.past.Rules.CheckFilm(pick.Film) != nil ||
		slices.ContainsFunc(r.past.People, func(p club.Person) bool { return p.Name.Is(pick.Person) && p.Lost.Is(pick.Film) })
}

// satOut reports whether a person was barred on that night.
func (r *roster) satOut(person identity.Name) bool {
	var before house.Date
	for _, contest := range slices.Backward(r.past.Contests) {
		if contest.Undone || contest.Night >= r.past.Last.Night {
			continue
		}
		before = cmp.Or(before, contest.Night)
		if contest.Night == before && person.In(contest.SitOut) {
			return true
		}
	}
	return false
}

func holds(entry house.Entry, pick house.Pick) bool {
	nameless := pick.Person == "" && entry.Picks > len(entry.Backers)
	return entry.Is(pick.Film) && (nameless || pick.Person.In(entry.Backers))
}

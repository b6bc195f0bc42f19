package evening

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// draftState is what the evening knows of the draft's file, which another copy of the game may write too.
type draftState struct {
	stored history.Draft // the file, when it was last read or written
	own    history.Draft // the evening at that moment
	typing typing
	due    bool // a save is on its way
	failed bool
	unused bool // see Config.NoDraft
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
	if row := e.roster.row(id); row != nil {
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
	draft := history.Draft{Night: e.roster.past.Night, Reopened: e.reopened, Room: e.currentRoom(), Answered: e.roster.answered, Choices: history.Choices{
		Mode: o.Mode, Duplicate: o.Duplicate, Party: o.Party, Everyone: o.Everyone, Sealed: o.Sealed, Humans: o.Humans,
		Practice: o.Practice && !e.config.Practice, Theme: o.Theme,
	}}
	for _, row := range e.roster.rows {
		saved := row.stored()
		if row.ID == typed.row && row.Pick == typed.was && row.phone == "" {
			saved = history.DraftRow{Pick: typed.text}
		}
		if saved.Pick != (house.Pick{}) && (!row.Regular || !saved.Equal(listed(row.Person))) {
			draft.Rows = append(draft.Rows, saved)
		}
	}
	if typed.row == NewRow && typed.text != (house.Pick{}) {
		draft.Rows = append(draft.Rows, history.DraftRow{Pick: typed.text})
	}
	return draft
}

func (e *Evening) saveSoon() {
	if !e.draft.due && e.loaded && !e.draft.unused && !e.currentDraft().Equal(e.draft.own) {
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
	unchanged := !e.loaded || e.draft.unused || e.currentDraft().Equal(e.draft.own)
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

// adopt is a three-way merge between the file, the evening, and the two as they were at the last save. It takes over
// each row that has changed in the file and not here, and reports whether the file had changed.
// A file that has gone or cannot be read has no date, and takes nothing away.
func (e *Evening) adopt(stored history.Draft) bool {
	known := e.draft.stored
	if stored.Night == 0 || stored.Equal(known) || e.starting || e.draft.unused {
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
		case theirs[key].Equal(theirsBefore[key]) || !own[key].Equal(ownBefore[key]):
		case row == nil:
			rows[key] = e.roster.add(theirs[key])
		case theirs[key].Pick == house.Pick{} && (row.Regular || row.phone != ""):
			e.roster.reset(row, listed(row.Person))
		default:
			e.roster.reset(row, theirs[key])
		}
	}
	if !stored.Choices.Equal(known.Choices) && mine.Choices.Equal(e.draft.own.Choices) {
		e.choose(stored.Choices)
	}
	if !stored.Room.Equal(known.Room) && !e.room.open && stored.Night == mine.Night {
		e.restoreRoom(stored.Room)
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
	o.Mode, o.Duplicate, o.Party, o.Everyone, o.Humans = c.Mode, c.Duplicate, c.Party, c.Everyone, c.Humans
	o.Sealed, o.Practice, o.Theme = c.Sealed, c.Practice || e.config.Practice, c.Theme
}

func (e *Evening) currentRoom() history.DraftRoom {
	room := history.DraftRoom{Code: e.room.code, LastRequest: e.roster.lastRequest, SealOpen: e.room.sealOpen}
	names := map[Phone]identity.Name{}
	for _, row := range e.roster.rows {
		names[row.phone] = row.Person
	}
	for _, g := range e.room.guests {
		saved := g.DraftGuest
		saved.Person = names[g.Phone]
		room.Guests = append(room.Guests, saved)
	}
	return room
}

// restoreRoom gives each stored phone the row of its name.
func (e *Evening) restoreRoom(stored history.DraftRoom) {
	r := &e.roster
	e.room.code, e.room.sealOpen, e.room.guests = stored.Code, stored.SealOpen, nil
	r.lastRequest = max(r.lastRequest, stored.LastRequest)
	for _, row := range r.rows {
		row.phone = ""
	}
	for _, saved := range stored.Guests {
		if saved.Phone == "" || e.room.guest(saved.Phone) != nil {
			continue
		}
		e.room.guests = append(e.room.guests, &guest{DraftGuest: saved})
		if row := r.rowOf(saved.Person); row != nil {
			row.phone = saved.Phone
		} else if saved.Person != "" {
			r.add(listed(saved.Person)).phone = saved.Phone
		}
	}
}

// restore starts the evening from a draft, or from the given picks.
func (e *Evening) restore(stored history.Draft) {
	r, given := &e.roster, e.config.Given
	e.choose(stored.Choices)
	if e.config.Options != nil {
		e.options.Options, e.options.Everyone = *e.config.Options, false
	}
	e.reopened, r.answered = stored.Reopened, stored.Answered
	if len(given.Picks) == 0 {
		for _, saved := range stored.Rows {
			r.add(saved)
		}
	}
	e.restoreRoom(stored.Room)
	r.clearPlayed()
	if stored.Night != r.past.Night {
		e.beginNight(stored.Night)
	}
	if len(given.Picks) > 0 {
		e.takeGiven(given)
	}
	for _, row := range r.rows {
		row.ID = NewRow
	}
	if r.lastID = 0; e.draft.unused {
		r.number()
	} else {
		r.relist()
	}
	e.loaded, e.draft.stored = true, stored
	if e.review(); len(given.Picks) == 0 {
		e.draft.own = e.currentDraft() // so that an untouched evening has nothing to save
	}
}

// takeGiven lists picks that have been looked up already, and opens the evening for them.
func (e *Evening) takeGiven(given catalog.Matches) {
	r := &e.roster
	for _, pick := range given.Picks {
		pick = r.past.Rules.Settled(pick)
		row := r.rowOf(pick.Person)
		if row == nil || row.Picked() {
			row = r.add(listed(pick.Person))
		}
		r.setFilm(row, pick.Film)
		r.lookups[row.Film] = lookup{}
	}
	for _, match := range given.Chosen {
		r.lookups[match.Film] = lookup{match: match}
	}
	for _, match := range given.Late {
		giveUp := e.awaitLate(match)
		match.Late = false // The start has waited for it once already.
		r.lookups[match.Film] = lookup{match: match, giveUp: giveUp}
	}
	draftless := e.draft.unused
	e.goOn()
	e.draft.unused, e.options.Practice = draftless, e.config.Practice
}

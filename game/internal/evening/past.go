package evening

import (
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/identity"
)

// Load reads the history, and the first time the draft. Call it again after changing the history by other means.
// It waits.
func (e *Evening) Load() { _ = e.record(func() error { return nil }) }

// Refresh takes in what other programs have written, and the coming of another night. It waits.
func (e *Evening) Refresh() {
	now := e.Snapshot()
	if !now.Loaded {
		return
	}
	e.recording.Lock()
	anotherNight := e.config.Night == 0 && now.Past.Night != e.config.Club.Tonight() && now.Phase != Playing
	if anotherNight || e.stamp != e.config.Club.Stamp() {
		e.readPast()
	}
	e.recording.Unlock()
	e.readDraft()
}

// record changes the history, and reads it again.
func (e *Evening) record(write func() error) error {
	e.recording.Lock()
	defer e.recording.Unlock()
	err := write()
	e.readPast()
	return err
}

// readPast judges the evening by the history as it is now. The caller holds recording.
func (e *Evening) readPast() { e.readPastThen(func() {}) }

// readPastThen also takes a step that must come in the same snapshot.
func (e *Evening) readPastThen(step func()) {
	e.stamp = e.config.Club.Stamp()
	past, err := e.config.Club.Overview(e.config.Night)
	var draft history.Draft
	if !e.Snapshot().Loaded {
		draft = e.config.Club.Draft()
	}
	e.update(func() {
		r, before := &e.roster, e.roster.past.Night
		r.past, e.unreadable = past, err
		if !e.loaded {
			e.restore(draft)
		} else if before != past.Night {
			r.spend(before, true)
		}
		r.relist()
		e.noteUndone(past)
		step()
	})
}

// noteUndone learns whether the contest on the screen has been undone, or restored, by other means.
func (e *Evening) noteUndone(past club.Overview) {
	if e.running == nil {
		return
	}
	screening := &e.running.screening
	if i := slices.IndexFunc(past.Contests, func(c club.Summary) bool { return c.ID == screening.ID }); i >= 0 {
		screening.Undone = past.Contests[i].Undone
	}
	if screening.Undone && e.config.NoScreen {
		e.running = nil
	}
}

// Rate gives last time's film a person's stars, from 1 to 5; the empty name is the whole room's. A guest may give
// only their own. It waits.
func (e *Evening) Rate(who Asker, person identity.Name, stars int) error {
	if !who.Host && !person.Is(who.Name) {
		return who.mustHost("rate for someone else")
	}
	film := e.Snapshot().Past.LastWeek
	if film == nil {
		return refuse(WrongNow, "There is no film to rate yet.")
	}
	return explained(e.record(func() error { return e.config.Club.Rate(film.ID, person, stars) }))
}

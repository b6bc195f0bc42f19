package evening

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
)

// Load reads the history, and the first time the draft. It waits.
func (e *Evening) Load() {
	_ = e.record(func() error { return nil })
	e.moveRatings()
}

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

// readPastThen also takes a step that must come in the same snapshot as the new history.
func (e *Evening) readPastThen(step func()) {
	e.mu.Lock()
	night, loaded, draftless := e.config.Night, e.loaded, e.draft.unused
	if e.starting || e.phase() == Playing {
		night = e.roster.past.Night // A contest belongs to the night on which it began, even past 05:00.
	}
	e.mu.Unlock()

	var draft history.Draft
	var err error
	past := club.Overview{Night: cmp.Or(night, e.config.Club.Tonight())}
	if !draftless || !e.config.Practice {
		e.stamp = e.config.Club.Stamp()
		past, err = e.config.Club.Overview(night)
	}
	if !loaded && !draftless {
		draft = e.config.Club.Draft()
	}
	e.update(func() {
		r, before := &e.roster, e.roster.past
		r.past, r.memo, e.unreadable = past, memo{}, err
		step()
		if !e.loaded {
			e.restore(draft)
			return
		}
		e.followRenames(before)
		if !e.starting && e.phase() != Playing {
			r.clearPlayed()
		}
		if before.Night != past.Night {
			e.beginNight(before.Night)
		}
		if !e.draft.unused {
			r.relist()
		}
		e.noteUndone()
	})
}

// noteUndone learns whether the contest on the screen has been undone, or restored, by other means.
func (e *Evening) noteUndone() {
	if e.running == nil {
		return
	}
	screening, contests := &e.running.screening, e.roster.past.Contests
	if i := slices.IndexFunc(contests, func(c club.Summary) bool { return c.ID == screening.ID }); i >= 0 {
		screening.Undone = contests[i].Undone
	}
	if screening.Undone && e.config.NoScreen {
		e.running = nil
	}
}

package host

import "supersimbros/game/internal/history"

// Draft returns the lobby's rows as they were last saved, even when the history cannot be read.
func (h *Host) Draft() history.Draft { return h.store.LoadDraft() }

// UpdateDraft saves what change makes of the saved draft, with no other program in between.
func (h *Host) UpdateDraft(change func(history.Draft) history.Draft) error {
	return h.store.UpdateDraft(change)
}

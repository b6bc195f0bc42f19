package host

import "supersimbros/game/internal/history"

// Draft returns the lobby's rows as they were last saved, even when the history cannot be read.
func (h *Host) Draft() history.Draft { return h.store.LoadDraft() }

// SaveDraft keeps the lobby's rows. Nothing else changes or clears them, not even Start or Rename.
func (h *Host) SaveDraft(draft history.Draft) error { return h.store.SaveDraft(draft) }

// UpdateDraft saves what change makes of the saved draft, with no other program in between.
func (h *Host) UpdateDraft(change func(history.Draft) history.Draft) error {
	return h.store.UpdateDraft(change)
}

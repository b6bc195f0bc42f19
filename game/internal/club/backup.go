package club

import (
	"fmt"
	"path/filepath"
)

// A MissingHistory says that the history file has disappeared and left its backup behind, so that the house rules no
// longer know the earlier nights. It lasts until RestoreBackup or DeclineBackup, even if nights are recorded meanwhile.
type MissingHistory struct {
	Path   string // where the history belongs
	Backup string // the backup's path
}

// Sentence names both files, and says what follows for the rules.
func (m MissingHistory) Sentence() string {
	return fmt.Sprintf("The history %s went missing, so the house rules do not know the earlier nights. "+
		"Its backup, %s, has all but the last change.", m.Path, filepath.Base(m.Backup))
}

// Missing returns the backup that is on offer, or nil if there is none. It reads no file.
func (c *Club) Missing() *MissingHistory {
	orphans := c.store.Orphans()
	if len(orphans) == 0 {
		return nil
	}
	return &MissingHistory{Path: c.store.Path, Backup: orphans[0]}
}

// RestoreBackup brings back the nights of a missing history, and keeps those recorded since. With no backup on offer
// it does nothing.
func (c *Club) RestoreBackup() error { return c.store.RestoreOrphans() }

// DeclineBackup ends the offer and goes on without the earlier nights. The backup is kept under another name.
func (c *Club) DeclineBackup() error { return c.store.ArchiveOrphans() }

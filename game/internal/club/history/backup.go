package history

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"supersimbros/game/internal/base/atomicfile"
)

// An orphan is a backup whose history has gone missing. It may be all that is left of a club, so it stays on offer
// until someone restores or declines it. If a new history starts first, the orphan is renamed to end in orphanEnding.
const orphanEnding = ".orphan.bak"

func (s Store) backupPath() string { return s.Path + ".bak" }

// Orphans returns the paths of the backups that a missing history has left behind, the oldest first.
func (s Store) Orphans() []string {
	var paths []string
	folder := filepath.Dir(s.Path)
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed has nothing to offer.
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, filepath.Base(s.Path)) && strings.HasSuffix(name, orphanEnding) && !entry.IsDir() {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	if info, err := os.Stat(s.backupPath()); err == nil && info.Mode().IsRegular() {
		if _, err := os.Stat(s.Path); errors.Is(err, fs.ErrNotExist) {
			paths = append(paths, s.backupPath())
		}
	}
	return paths
}

// RestoreOrphans merges the orphans into the history, which keeps anything recorded since it went missing, and then
// archives them. Errors are *ReadError or *WriteError.
func (s Store) RestoreOrphans() error {
	if len(s.Orphans()) == 0 {
		return nil
	}
	err := s.Update(func(past *History) error {
		for _, path := range s.Orphans() {
			backup, err := Store{Path: path}.Load()
			if err != nil {
				return err
			}
			mine, theirs := past, backup
			if len(past.Records) == 0 {
				mine, theirs = backup, past // so that the records keep their ids
			}
			merged, _ := Merge(mine, theirs)
			*past = *merged
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.ArchiveOrphans()
}

// ArchiveOrphans takes the orphans off offer, and keeps each as history.json.<time>.bak. Errors are *WriteError.
func (s Store) ArchiveOrphans() error {
	lock, err := s.lock()
	if err != nil {
		return &WriteError{path: s.Path, err: err}
	}
	defer func() { _ = lock.Close() }() // The system frees the lock at exit in any case.
	for _, path := range s.Orphans() {
		if err := s.renameByTime(path, ".bak"); err != nil {
			return &WriteError{path: path, err: err}
		}
	}
	return nil
}

// renameByTime moves a backup out of the way, to a name that has the time when it was written.
func (s Store) renameByTime(path, ending string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return os.Rename(path, fmt.Sprintf("%s.%s%s", s.Path, info.ModTime().UTC().Format("20060102-150405.000000000"), ending))
}

// usableBackup returns the backup's path if it opens, and otherwise "".
func (s Store) usableBackup() string {
	data, err := atomicfile.Read(s.backupPath())
	if err != nil || checkOwnSize(data) != nil {
		return ""
	}
	if _, err := Decode(data); err != nil {
		return ""
	}
	return s.backupPath()
}

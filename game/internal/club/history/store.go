package history

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"supersimbros/game/internal/base/atomicfile"
)

const (
	privateFile   = 0o600
	privateFolder = 0o700
	lockPatience  = 20 * time.Second
	lockRetry     = 3 * time.Millisecond
)

// A Store is the history file at a path. Any number of goroutines and programs may use one path at once.
type Store struct {
	Path string
}

// Load reads the history; with no file yet it is empty. It takes no lock and creates nothing.
// Errors are *ReadError.
func (s Store) Load() (*History, error) {
	history, _, err := s.load()
	return history, err
}

// Update loads the history, lets change alter it and saves it, all under the lock. If change fails, its
// error is returned and nothing is saved. Other errors are *ReadError or *WriteError.
func (s Store) Update(change func(*History) error) error {
	lock, err := s.lock()
	if err != nil {
		return &WriteError{path: s.Path, err: err}
	}
	defer func() { _ = lock.Close() }() // The system frees the lock at exit in any case.

	history, old, err := s.load()
	if err != nil {
		return err
	}
	if err := change(history); err != nil {
		return err
	}
	data, err := Encode(history)
	if err == nil && !bytes.Equal(data, old.data) {
		err = s.save(data, old)
	}
	if err != nil {
		return &WriteError{path: s.Path, err: err}
	}
	return nil
}

// Owns reports whether a path names the history, or a file that is kept beside it.
func (s Store) Owns(path string) bool {
	same := func(a, b string) bool {
		first, firstErr := os.Stat(a)
		second, secondErr := os.Stat(b)
		return firstErr == nil && secondErr == nil && os.SameFile(first, second)
	}
	name := strings.ToLower(filepath.Base(path))
	ours := strings.HasPrefix(name, strings.ToLower(filepath.Base(s.Path))) || name == filepath.Base(s.draftPath())
	return same(path, s.Path) || ours && same(filepath.Dir(path), filepath.Dir(s.Path))
}

// A Stamp is the file's size and time, which show cheaply whether it has changed. The zero value is no file.
type Stamp struct{ size, modified int64 }

// Stamp looks at the file without reading it.
func (s Store) Stamp() Stamp {
	info, err := os.Stat(s.Path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// An original is the file as it was read. Its data is nil if there was none.
type original struct {
	data   []byte
	format int
}

func (s Store) load() (*History, original, error) {
	data, err := atomicfile.Read(s.Path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return &History{}, original{}, nil
	}
	if err != nil {
		return nil, original{}, &ReadError{path: s.Path, fault: unreadable, err: err}
	}
	if err := checkOwnSize(data); err != nil {
		return nil, original{}, &ReadError{path: s.Path, fault: damaged, backup: s.usableBackup(), err: err}
	}
	history, format, err := decode(data)
	if errors.As(err, new(NewerError)) {
		return nil, original{}, &ReadError{path: s.Path, fault: newer, err: err}
	}
	if err != nil {
		return nil, original{}, &ReadError{path: s.Path, fault: damaged, backup: s.usableBackup(), err: err}
	}
	return history, original{data, format}, nil
}

func (s Store) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(s.Path), privateFolder); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	// The lock is a file of its own: each save renames a new file over the history, which would drop a lock on that.
	lock := flock.New(s.Path+".lock", flock.SetPermissions(0o644))
	_, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errBusy
	}
	return lock, err
}

func (s Store) save(data []byte, old original) error {
	atomicfile.Sweep(s.Path)
	atomicfile.Sweep(s.backupPath())
	if old.data == nil {
		return s.create(data)
	}
	perm, err := s.writableMode()
	if err != nil {
		return err
	}
	if old.format < historyFormat {
		if err := s.keep(old, perm); err != nil {
			return err
		}
	}
	if err := atomicfile.Write(s.backupPath(), old.data, perm); err != nil {
		return err
	}
	return atomicfile.Write(s.Path, data, perm)
}

// keep saves a copy of a file in an earlier format before it is migrated. If a different copy exists, the new one is numbered.
func (s Store) keep(old original, perm fs.FileMode) error {
	path := fmt.Sprintf("%s.format%d", s.Path, old.format)
	for n := 2; ; n++ {
		kept, err := atomicfile.Read(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			atomicfile.Sweep(path)
			return atomicfile.Write(path, old.data, perm)
		case err != nil || bytes.Equal(kept, old.data):
			return err
		}
		path = fmt.Sprintf("%s.format%d.%d", s.Path, old.format, n)
	}
}

// create starts a history. A backup that is there already belongs to a history that went missing, so it is kept as
// an orphan.
func (s Store) create(data []byte) error {
	if err := s.renameByTime(s.backupPath(), orphanEnding); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := atomicfile.Write(s.Path, data, privateFile); err != nil {
		return err
	}
	_ = atomicfile.Write(s.backupPath(), data, privateFile) // The change is saved; the next one tries again.
	return nil
}

// writableMode returns the history's permissions, or an error if it is read-only. A rename would replace it even then.
func (s Store) writableMode() (fs.FileMode, error) {
	file, err := os.OpenFile(s.Path, os.O_WRONLY, 0)
	if err != nil {
		return 0, err
	}
	info, err := file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return 0, err
	}
	return info.Mode().Perm(), nil
}

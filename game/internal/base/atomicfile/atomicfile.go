// Package atomicfile replaces a file so that a crash or a power cut leaves the old content or the new,
// never a mixture. It takes no lock: of two writers at once, the later one wins.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Write replaces the file at path, whose folder must exist. If path is a symbolic link, the link stays and
// its target is replaced. After an error the file is as it was.
func Write(path string, data []byte, perm fs.FileMode) error {
	path = target(path)
	temp, err := os.CreateTemp(filepath.Dir(path), tempPrefix(path)+"*")
	if err != nil {
		return err
	}
	err = errors.Join(fill(temp, data, perm), temp.Close())
	if err == nil {
		err = whenFree(func() error { return os.Rename(temp.Name(), path) })
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // The first error is the one to report.
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// Sweep removes the temporary files that killed writers of path left behind. The caller must know that
// nobody is writing path now.
func Sweep(path string) {
	path = target(path)
	entries, _ := os.ReadDir(filepath.Dir(path)) // Leftovers only waste room, so failures are let pass.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), tempPrefix(path)) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

func target(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func tempPrefix(path string) string { return "." + filepath.Base(path) + ".tmp-" }

func fill(file *os.File, data []byte, perm fs.FileMode) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	_ = file.Chmod(perm) // Memory sticks and some shares have no modes.
	return file.Sync()
}

// syncFolder makes a rename last. Windows and some file systems cannot, and the new content is in place
// by now, so a failure is not one of the write.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Windows refuses to replace a file that a reader or a virus scanner has open, and to open one that is
// being replaced. Both pass in a moment.
const (
	accessDenied     = syscall.Errno(5)
	sharingViolation = syscall.Errno(32)
	longestPause     = time.Second
)

// Read is os.ReadFile for a file that another program may be replacing with Write.
func Read(path string) (data []byte, err error) {
	err = whenFree(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

func whenFree(try func() error) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		busy := runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !busy || pause > longestPause {
			return err
		}
		time.Sleep(pause)
	}
}

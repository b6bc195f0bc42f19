package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// account notes bytes just written, and sweeps on the store's first use and whenever it overflows.
func (s *Store) account(written int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bytes += written
	if !s.swept || s.bytes > s.limits.Bytes {
		s.bytes, s.swept = s.sweep(), true
	}
}

// sweep deletes what is too old, then the oldest of what does not fit, and returns the bytes that stay.
func (s *Store) sweep() int64 {
	files := s.files()
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	var held int64
	for _, file := range files {
		held += file.Size()
	}
	room := s.limits.Bytes
	if held > room {
		room -= room / 10 // so that the next write need not sweep again
	}
	for i, file := range files {
		crowded := held > room && i < len(files)-1
		if (crowded || s.expired(file.ModTime())) && os.Remove(filepath.Join(s.folder, file.Name())) == nil {
			held -= file.Size()
		}
	}
	return held
}

// files lists the entries, and any half-written ones that a crash left behind.
func (s *Store) files() []fs.FileInfo {
	listing, _ := os.ReadDir(s.folder) // a missing folder is an empty store
	var files []fs.FileInfo
	for _, item := range listing {
		stem, _, _ := strings.Cut(item.Name(), ".")
		if hash, err := hex.DecodeString(stem); err != nil || len(hash) != sha256.Size {
			continue
		}
		if info, err := item.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	return files
}

func (s *Store) expired(written time.Time) bool {
	return s.limits.Age > 0 && time.Since(written) > s.limits.Age
}

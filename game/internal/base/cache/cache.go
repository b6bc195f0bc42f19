// Package cache is a store on disk that is bounded in size and in age. A file is named by the hash of its key,
// so no key can steer a path. It deletes no file that it did not name, and creates nothing until it is written to.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Limits bound a Store.
type Limits struct {
	Bytes int64         // past this, the oldest entries go
	Age   time.Duration // counted from the writing, however often an entry is read; 0 is for ever
}

// A Store keeps bytes by key in one folder. Goroutines and programs may share it.
type Store struct {
	folder string
	limits Limits

	mu    sync.Mutex
	swept bool
	bytes int64 // held at the last sweep, plus those written since
}

// An Entry is what a Store holds for a key.
type Entry struct {
	Data []byte
	Age  time.Duration
}

// New returns the store in a folder, without touching the disk.
func New(folder string, limits Limits) *Store { return &Store{folder: folder, limits: limits} }

// Get returns the entry for a key, if there is one and it is not too old.
func (s *Store) Get(key string) (Entry, bool) {
	info, found := s.stat(key)
	if !found {
		return Entry{}, false
	}
	data, err := os.ReadFile(s.path(key))
	return Entry{Data: data, Age: time.Since(info.ModTime())}, err == nil
}

// Size returns how many bytes Get would read; 0 if it would find nothing.
func (s *Store) Size(key string) int64 {
	if info, found := s.stat(key); found {
		return info.Size()
	}
	return 0
}

func (s *Store) stat(key string) (fs.FileInfo, bool) {
	s.account(0)
	info, err := os.Stat(s.path(key))
	return info, err == nil && !s.expired(info.ModTime())
}

// Put stores data for a key. Readers see all of it or none. It does not wait for the disk, so after a power cut
// an entry may be damaged: treat one that does not decode as missing.
func (s *Store) Put(key string, data []byte) error {
	if int64(len(data)) > s.limits.Bytes {
		return fmt.Errorf("%d bytes do not fit in a cache of %d", len(data), s.limits.Bytes)
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	path := s.path(key)
	partial, err := os.CreateTemp(s.folder, filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = partial.Write(data)
	if err = errors.Join(err, partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		_ = os.Remove(partial.Name())
		return err
	}
	s.account(int64(len(data)))
	return nil
}

// Claim stores an empty entry for a key. Of all who try, in any program, one succeeds; the rest get fs.ErrExist.
func (s *Store) Claim(key string) error {
	s.account(0)
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(s.path(key), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Remove forgets a key, if it can.
func (s *Store) Remove(key string) { _ = os.Remove(s.path(key)) }

func (s *Store) path(key string) string {
	hash := sha256.Sum256([]byte(key))
	return filepath.Join(s.folder, hex.EncodeToString(hash[:]))
}

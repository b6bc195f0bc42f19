package cache

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// putAged stores 100 bytes as if some time ago.
func putAged(t *testing.T, s *Store, key string, age time.Duration) {
	t.Helper()
	then := time.Now().Add(-age)
	if err := errors.Join(s.Put(key, make([]byte, 100)), os.Chtimes(s.path(key), then, then)); err != nil {
		t.Fatal(err)
	}
}

func TestKeysCannotSteerAPath(t *testing.T) {
	root := t.TempDir()
	s := New(filepath.Join(root, "store"), Limits{Bytes: 1000})
	keys := []string{"../outside", "a/b", "CON", "", "x\x00y", "A", "a"}
	for _, key := range keys {
		if err := s.Put(key, []byte(key)); err != nil {
			t.Fatal(err)
		}
	}
	for _, key := range keys {
		if entry, found := s.Get(key); !found || string(entry.Data) != key {
			t.Errorf("%q gave %q, %v", key, entry.Data, found)
		}
	}
	if beside, _ := os.ReadDir(root); len(beside) != 1 || len(s.files()) != len(keys) {
		t.Errorf("%v beside the store, and %d files in it", beside, len(s.files()))
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	root := t.TempDir()
	_, found := New(filepath.Join(root, "store"), Limits{Bytes: 1000}).Get("a")
	if made, _ := os.ReadDir(root); found || len(made) > 0 {
		t.Errorf("found %v, and made %v", found, made)
	}
}

func TestOldEntriesAreNotServedAndGoAtTheNextStart(t *testing.T) {
	folder, limits := t.TempDir(), Limits{Bytes: 1000, Age: 10 * time.Hour}
	s := New(folder, limits)
	putAged(t, s, "old", 11*time.Hour)
	putAged(t, s, "young", 9*time.Hour)
	if _, found := s.Get("old"); found {
		t.Error("an expired entry was served")
	}
	if entry, found := New(folder, limits).Get("young"); !found || entry.Age < 8*time.Hour {
		t.Errorf("the young entry: found %v, aged %v", found, entry.Age)
	}
	if _, err := os.Stat(s.path("old")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the expired file: %v", err)
	}
}

func TestAFullStoreDropsItsOldestAndNobodyElsesFiles(t *testing.T) {
	s := New(t.TempDir(), Limits{Bytes: 1000})
	stranger := filepath.Join(s.folder, "notes.txt")
	if err := errors.Join(os.WriteFile(stranger, make([]byte, 5000), 0o600),
		os.Chtimes(stranger, time.Unix(1e9, 0), time.Unix(1e9, 0))); err != nil {
		t.Fatal(err)
	}
	for i := range 30 {
		putAged(t, s, fmt.Sprint(i), time.Duration(30-i)*time.Hour)
		if held := len(s.files()); held > 10 {
			t.Fatalf("%d entries of 100 bytes in a store of 1000", held)
		}
	}
	for i := range 30 {
		if _, found := s.Get(fmt.Sprint(i)); found && i < 20 || !found && i > 20 {
			t.Errorf("entry %d: found %v", i, found)
		}
	}
	if _, err := os.Stat(stranger); err != nil {
		t.Error(err)
	}
	if s.Put("whale", make([]byte, 1001)) == nil {
		t.Error("an entry larger than the store was accepted")
	}
}

func TestOneOfManyProgramsGetsAClaim(t *testing.T) {
	folder := t.TempDir()
	var granted atomic.Int32
	var programs sync.WaitGroup
	for range 16 {
		programs.Go(func() {
			if err := New(folder, Limits{Bytes: 1000}).Claim("night"); err == nil {
				granted.Add(1)
			} else if !errors.Is(err, fs.ErrExist) {
				t.Error(err)
			}
		})
	}
	if programs.Wait(); granted.Load() != 1 {
		t.Errorf("%d claims were granted", granted.Load())
	}
}

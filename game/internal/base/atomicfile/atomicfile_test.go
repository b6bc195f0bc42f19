package atomicfile

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAReaderNeverSeesAMixture(t *testing.T) {
	const size = 1 << 18
	path := filepath.Join(t.TempDir(), "file")
	must(t, Write(path, make([]byte, size), 0o600))
	var writers sync.WaitGroup
	defer writers.Wait()
	for fill := range byte(4) {
		writers.Go(func() {
			for range 10 {
				if err := Write(path, bytes.Repeat([]byte{fill}, size), 0o600); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for range 200 {
		data, err := Read(path)
		if err != nil || len(data) != size || bytes.Count(data, data[:1]) != size {
			t.Fatalf("read %d bytes that are not one write's: %v", len(data), err)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(folder, "taken", "inside"), 0o700))
	err := Write(filepath.Join(folder, "taken"), []byte("x"), 0o600)
	if entries, _ := os.ReadDir(folder); err == nil || len(entries) != 1 {
		t.Errorf("error %v, folder %v", err, entries)
	}
}

func TestALinkStaysALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links and modes need privileges on Windows")
	}
	file, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	must(t, Write(file, []byte("old"), 0o600))
	must(t, os.Symlink(file, link))
	must(t, Write(link, []byte("new"), 0o640))
	info, err := os.Stat(file)
	must(t, err)
	if data, _ := Read(file); string(data) != "new" || info.Mode().Perm() != 0o640 {
		t.Errorf("the target holds %q with mode %v", data, info.Mode())
	}
}

func TestSweepTakesOnlyThatFilesLeftovers(t *testing.T) {
	folder := t.TempDir()
	kept := map[string]bool{"a": true, "a.bak": true, ".b.tmp-1": true, ".a.tmp-1": false}
	for name := range kept {
		must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	Sweep(filepath.Join(folder, "a"))
	for name, want := range kept {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

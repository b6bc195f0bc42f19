// Package sitetest builds the static site as a release does, serves it on loopback, and makes receipts for it.
package sitetest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"supersimbros/game/internal/dev/desktest"
)

// A Site is served from a subfolder, by a server that knows nothing of WebAssembly.
type Site struct {
	Folder  string
	Address string

	mu    sync.Mutex
	asked []string
}

// New builds and serves a site that ends with the test.
func New(t testing.TB) *Site {
	t.Helper()
	desktest.Need(t, "go")
	module, err := exec.CommandContext(t.Context(), "go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	release, dist := filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), ".release"), t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "-C", release, "run", ".", "-only", "web", "-version", "0.0.0", "-dist", dist)
	if printed, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	s := &Site{Folder: filepath.Join(dist, "web")}
	files := http.StripPrefix("/some/folder", http.FileServerFS(os.DirFS(s.Folder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.asked = append(s.asked, r.URL.RequestURI())
		s.mu.Unlock()
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.Address = server.URL + "/some/folder/"
	return s
}

// Asked returns the address of each request since the last call.
func (s *Site) Asked() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	asked := slices.Clone(s.asked)
	s.asked = nil
	return asked
}

// NoRenderer is a script for each document, which leaves the software renderer nothing to do. WebGL still takes every
// upload and every other call.
const NoRenderer = `{
	WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};
	if (window !== top) frameElement.style.visibility = "hidden";
}`

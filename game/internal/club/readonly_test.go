//go:build unix

package club

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
)

func TestWithNoRightToWriteTheContestSaysSoAndGoesOn(t *testing.T) {
	if g, ok := asChild(t); ok {
		playWithoutRights(g)
		return
	}
	for name, modes := range map[string]struct{ folder, file, lock os.FileMode }{
		"folder": {0o555, 0o666, 0o666},
		"file":   {0o777, 0o444, 0o666},
		"lock":   {0o777, 0o666, 0o000},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGroup(t)
			g.play("Ana=Heat")
			path, folder := g.store.Path, filepath.Dir(g.store.Path)
			before, err := os.ReadFile(path)
			g.must(err)
			for file, mode := range map[string]os.FileMode{path: modes.file, path + ".lock": modes.lock, folder: modes.folder} {
				g.must(os.Chmod(file, mode))
			}
			t.Cleanup(func() { g.must(os.Chmod(folder, 0o700)) })
			if said := g.together(1)[0]; !strings.Contains(said, "history.json cannot be written: permission denied") {
				t.Errorf("the contest said %q", said)
			}
			if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
				t.Errorf("the history changed: %v", err)
			}
		})
	}
}

func playWithoutRights(g *group) {
	// Modes do not bind root, so it becomes nobody, from inside a folder that nobody could not reach.
	const nobody = 65534
	g.must(os.Chdir(filepath.Dir(g.store.Path)))
	g.store.Path = filepath.Base(g.store.Path)
	if os.Geteuid() == 0 {
		g.must(syscall.Seteuid(nobody))
		defer func() { g.must(syscall.Seteuid(0)) }()
	}
	show, err := g.Start(g.t.Context(), g.request("Up", "Alien"))
	fmt.Println(show.Unrecorded)
	if err != nil || show.Recorded() || show.Practice || winnerOf(show.Contest) == history.NoWinner {
		g.t.Errorf("got %+v, %v", show, err)
	}
	p, err := g.Redraw(g.throw(g.open(g.request("Up", "Alien")), "Ben"), draw.Unrevealed)
	g.must(err)
	if show, err = g.FinishDraw(p); err != nil || show.Unrecorded == nil || show.Recorded() || show.Receipt() == nil {
		g.t.Errorf("a draw in steps gave %+v, %v", show, err)
	}
	_, err = g.Start(g.t.Context(), g.request("Heat", "Alien"))
	wantError[*house.Refusal](g.t, err, "Heat was watched")
	wantError[*history.WriteError](g.t, g.Undo(1), "SUPERSIMBROS_HOME")
}

package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func listed(module, folder string) string {
	return fmt.Sprintf(`{"Dir": %q, "Module": {"Path": "example.com/m", "Version": "v1.0.0", "Dir": %q}}`,
		filepath.Join(module, folder), module)
}

func TestOnlyTheLicencesOfLinkedPackagesAreTaken(t *testing.T) {
	module := tree(t, map[string]string{
		"LICENSE.md": "", "NOTICE": "", "license.go": "", "a/b/b.go": "", "a/COPYING": "", "examples/LICENSE": "",
	})
	works := must(linkedModules(`{"Dir": "/go/src/fmt"}` + listed(module, "a/b") + listed(module, ".")))
	if len(works) != 1 || !slices.Equal(works[0].licences, []string{"LICENSE.md", "NOTICE", "a/COPYING"}) {
		t.Errorf("got %v", works)
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	_, err := linkedModules(listed(tree(t, map[string]string{"m.go": ""}), "."))
	if err == nil || !strings.Contains(err.Error(), "example.com/m has no licence") {
		t.Errorf("got %v", err)
	}
}

func TestTheGamesLicencesFollowItsTarget(t *testing.T) {
	r := must(newRelease(t.Context(), "..", "1.2.3"))
	linux := string(must(r.licences(t.Context(), target{"linux", "amd64"})))
	for _, want := range []string{
		"The Super Sim Bros. developers", "Bebas Neue", "TMDB's trade mark", "\nGo go1.", "The Go Authors",
		"github.com/hajimehoshi/ebiten/v2", "Marcus Geelnard", "github.com/godbus/dbus", "Chen, Yi-Cyuan",
	} {
		if !strings.Contains(linux, want) {
			t.Errorf("Linux's licences lack %q", want)
		}
	}
	windows := string(must(r.licences(t.Context(), target{"windows", "amd64"})))
	if strings.Contains(windows, "github.com/godbus/dbus") {
		t.Error("Windows has the licence of a module that only Linux links")
	}
}

func TestFreeTypeGetsItsCredit(t *testing.T) {
	module := tree(t, map[string]string{"LICENSE": "Choose.", freeTypeLicence: "The chosen terms."})
	works := must(linkedModules(strings.Replace(listed(module, "."), "example.com/m", freeType, 1)))
	text := string(must(licenceText(works)))
	if !strings.Contains(text, "work of the FreeType Team") || !strings.Contains(text, "The chosen terms.") {
		t.Errorf("got\n%s", text)
	}
}

package director

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
)

func TestANoticeCoversNeitherTheHeadingNorTheNavigation(t *testing.T) {
	for _, screen := range []struct {
		key  ui.Action
		kept []string
	}{
		{ui.None, []string{"Super Sim Bros.", "Past nights", "Settings", "Arena", "Race", "Nim", "Practice", "Esc"}},
		{ui.Command + 'p', []string{"Past nights", "Nights", "Watched", "People", "Season", "Back", "Esc"}},
		{ui.Command + ',', []string{"Settings", "Back", "Wikipedia", "TMDB", "Painter", "The show", "Sound", "save", "Esc"}},
	} {
		for _, notice := range []string{"Saved.", strings.Repeat("A long notice goes on. ", 12)} {
			e := open(t, laptop.New(t.TempDir(), thursday), contest.Options{})
			e.press(screen.key)
			e.Toast(notice)
			lines := strings.Split(e.texts(), "\n")
			for _, text := range append(screen.kept, notice) {
				if !slices.ContainsFunc(lines, func(line string) bool { return strings.EqualFold(line, text) }) {
					t.Errorf("%s: %q cannot be seen beside the notice %.20q", e.Title(), text, notice)
				}
			}
		}
	}
}

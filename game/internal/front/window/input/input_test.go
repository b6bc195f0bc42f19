package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/front/window/ui"
)

func TestKeysBecomeActions(t *testing.T) {
	for name, c := range map[string]struct {
		chord  chord
		typing bool
		want   ui.Action
	}{
		"a letter is a shortcut":        {chord{key: ebiten.KeyS, printed: "s"}, false, ui.Letter + 's'},
		"but not while typing":          {chord{key: ebiten.KeyS, printed: "s"}, true, ui.None},
		"nor is the space bar":          {chord{key: ebiten.KeySpace}, true, ui.None},
		"Ctrl works while typing":       {chord{key: ebiten.KeyP, printed: "p", command: true}, true, ui.Command + 'p'},
		"AltGr types a letter":          {chord{key: ebiten.KeyS, printed: "s", command: true, alt: true}, true, ui.None},
		"French M is where it is shown": {chord{key: ebiten.KeySemicolon, printed: "m"}, false, ui.Letter + 'm'},
		"French 1 needs no Shift":       {chord{key: ebiten.KeyDigit1, printed: "&"}, false, ui.Letter + '1'},
		"Russian goes by place":         {chord{key: ebiten.KeyS, printed: "ы"}, false, ui.Letter + 's'},
		"the number pad counts":         {chord{key: ebiten.KeyNumpad2}, false, ui.Letter + '2'},
		"Alt+Enter":                     {chord{key: ebiten.KeyEnter, alt: true}, true, ui.Fullscreen},
		"Ctrl+Enter":                    {chord{key: ebiten.KeyNumpadEnter, command: true}, true, ui.Start},
		"Shift+Tab":                     {chord{key: ebiten.KeyTab, shift: true}, true, ui.Previous},
		"Alt+Tab is the desktop's":      {chord{key: ebiten.KeyTab, alt: true}, true, ui.None},
	} {
		if got := c.chord.action(c.typing); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestTypingNeedsNoSessionAndIsNeverDoubled(t *testing.T) {
	for name, c := range map[string]struct {
		plain, committed string
		alt              bool
		want             string
	}{
		"a session that is attached to nothing": {"He", "", false, "He"},
		"a working session":                     {"He", "He", false, "He"},
		"composed on Windows, and a letter":     {"2", "七人2", false, "七人2"},
		"Alt+F on Windows":                      {"", "f", true, ""},
		"AltGr+E on Windows":                    {"€", "€", true, "€"},
		"Option+C on a Mac":                     {"ç", "", true, "ç"},
	} {
		if got := typed(c.plain, c.committed, c.alt); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAMacOpensNoTextSession(t *testing.T) {
	for goos, opens := range map[string]bool{"darwin": false, "windows": true, "linux": true} {
		if got := newTypist(goos).composer.OnNewSession() != nil; got != opens {
			t.Errorf("%s opens one: %t", goos, got)
		}
	}
}

func TestAStickMustBeClearlyPushed(t *testing.T) {
	if resting, pushed := stickAction(0.3, -0.4), stickAction(0.2, 0.9); resting != ui.None || pushed != ui.Down {
		t.Errorf("a resting stick gave %d and a pushed one %d", resting, pushed)
	}
}

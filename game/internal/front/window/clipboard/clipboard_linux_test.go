package clipboard

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"

	"supersimbros/game/internal/dev/desktest"
)

const title = "Amélie, 七人の侍 🎬"

// fakeMac puts a pbcopy and a pbpaste on the path that, like Apple's, speak MacRoman unless the locale is UTF-8.
func fakeMac(t *testing.T) board {
	folder := t.TempDir()
	const encoding = "#!/bin/sh\ncase ${LC_ALL:-${LC_CTYPE:-$LANG}} in *UTF-8) spoken=UTF-8 ;; *) spoken=MACINTOSH ;; esac\n"
	for name, script := range map[string]string{
		"pbcopy":  `iconv -c -f $spoken -t UTF-8 >"${0%/*}/board"`,
		"pbpaste": `iconv -c -f UTF-8 -t $spoken "${0%/*}/board"`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(encoding+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	return boardOf("darwin")
}

func expectRoundTrip(t *testing.T, b board) {
	t.Helper()
	if _, err := b.paste(); !errors.Is(err, ErrNoText) {
		t.Errorf("an empty clipboard gave %v", err)
	}
	if err := b.copy(title); err != nil {
		t.Fatal(err)
	}
	desktest.Await(t, "the text to come back as it went", func() bool {
		text, _ := b.paste()
		return text == title
	})
}

func TestAMacKeepsAccentsWhateverItsLocale(t *testing.T) {
	for name, locale := range map[string]string{"from the Finder": "", "from a plain terminal": "C"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("LANG", "")
			t.Setenv("LC_CTYPE", "")
			t.Setenv("LC_ALL", locale)
			expectRoundTrip(t, fakeMac(t))
		})
	}
}

func TestX11KeepsAnyScript(t *testing.T) {
	desktest.Need(t, "xclip")
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		t.Skip("the library would use this desktop's own clipboard")
	}
	t.Setenv("DISPLAY", desktest.New(t, image.Pt(320, 240)).Display)
	expectRoundTrip(t, boardOf("linux"))
}

//go:build !js

package typeset

import (
	"io"
	"log"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// A machine is the fonts that are installed, as far as they have been searched.
type machine struct {
	found sync.Map // rune → *font.Font, nil when no font has it
	asked sync.Map // runes being looked up in the background

	searching sync.Mutex
	system    *fontscan.FontMap
}

// fallback returns a font of the machine's that has r, or nil. Indexing can take seconds, so a caller
// that cannot wait gets nil for now, and sees arrivals change later.
func (f *Fonts) fallback(r rune, wait bool) *font.Font {
	if known, ok := f.found.Load(r); ok {
		return known.(*font.Font)
	}
	if wait {
		return f.search(r)
	}
	if _, already := f.asked.LoadOrStore(r, true); !already {
		go func() {
			f.search(r)
			f.arrivals.Add(1)
		}()
	}
	return nil
}

func (f *Fonts) search(r rune) *font.Font {
	f.searching.Lock()
	defer f.searching.Unlock()
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts(f.indexDir) // with no system fonts, nothing is found below
		f.system.SetQuery(fontscan.Query{Families: []string{"sans-serif"}, Aspect: font.Aspect{Weight: font.WeightBold}})
	}
	f.system.SetScript(language.LookupScript(r))
	var match *font.Font
	// ResolveFace answers with some font even when none has the rune.
	if face := f.system.ResolveFace(r); face != nil && draws(face, r) {
		match = face.Font
	}
	f.found.Store(r, match)
	if match == nil && visible(r) && f.OnMissing != nil {
		f.OnMissing(missingNotice(r))
	}
	return match
}

// lacks reports that the search for r is over, and that it should have left ink but no font has it.
func (f *Fonts) lacks(r rune) bool {
	known, searched := f.found.Load(r)
	return searched && known.(*font.Font) == nil && visible(r)
}

func visible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
}

func missingNotice(r rune) string {
	kind := "emoji or symbols"
	for script, letters := range unicode.Scripts {
		if script != "Common" && script != "Inherited" && unicode.Is(letters, r) {
			kind = strings.ReplaceAll(script, "_", " ") + " letters"
		}
	}
	return "This computer has no font for some " + kind + ", so they show as boxes. Install one, such as Noto, and restart."
}

// draws is false for a font that has r only as a coloured picture, as most emoji fonts do.
func draws(face *font.Face, r rune) bool {
	id, found := face.NominalGlyph(r)
	outline, _ := face.GlyphDataOutline(id)
	return found && (len(outline.Segments) > 0 || !visible(r))
}

// borrow returns nil: only a browser sets text for the game.
func (*Fonts) borrow(shaping.Output, []rune) *lettering { return nil }

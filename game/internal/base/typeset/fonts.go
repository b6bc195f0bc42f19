// Package typeset shapes, fits and rasterizes text on the CPU, in any script that the machine has a
// font for. It needs no window, so layouts can be tested and posters lettered in the background.
package typeset

import (
	"bytes"
	"io"
	"log"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"supersimbros/assets/fonts"
)

// A Face is one of the game's three typefaces.
type Face uint8

// The faces.
const (
	Body Face = iota
	Strong
	Display
)

// CapHeight is the height of a capital, in ems, near enough for every face.
const CapHeight = 0.71

// Leading returns the distance between two baselines, in ems.
func (f Face) Leading() float64 {
	if f == Display {
		return 0.98
	}
	return 1.28
}

// Fonts is the built-in faces and the machine's own fonts. It is safe for concurrent use.
type Fonts struct {
	// OnMissing, if set before the first text, is given a notice for each letter that no font has. Letters of one
	// script get the same notice. Any goroutine may call it.
	OnMissing func(notice string)

	builtIn  [3]*font.Font
	indexDir string
	found    sync.Map     // rune → *font.Font, nil when no font has it
	asked    sync.Map     // runes being looked up in the background
	arrivals atomic.Int64 // counts the background look-ups that have ended

	searching sync.Mutex
	system    *fontscan.FontMap
}

// NewFonts loads the built-in faces. The machine's fonts are indexed, in indexDir, only when a text needs one.
func NewFonts(indexDir string) *Fonts {
	f := &Fonts{indexDir: indexDir}
	for face, file := range [][]byte{Body: fonts.Body(), Strong: fonts.Strong(), Display: fonts.Display()} {
		parsed, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic("typeset: a built-in font is damaged: " + err.Error())
		}
		f.builtIn[face] = parsed.Font
	}
	return f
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

func has(f *font.Font, r rune) bool {
	_, ok := f.NominalGlyph(r)
	return ok
}

package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

const (
	shapingSize = 1000 // text is shaped once, at this size, and scaled
	cacheLimit  = 4096
	// Other fonts are far wider than the display face, and stand beside it a little smaller.
	displayFallbackScale = 0.86
)

// A Setter sets text for one goroutine, and remembers what it has set.
type Setter struct {
	fonts     *Fonts
	wait      bool
	arrivals  int64
	faces     map[*font.Font]*font.Face
	lines     map[lineKey]*Line
	blocks    map[blockKey]*Block
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

type lineKey struct {
	text     string
	face     Face
	tracking float64
}

// A Line is shaped text on one baseline. Its measures are in ems.
type Line struct {
	Text   string
	Width  float64
	glyphs []glyph
}

type glyph struct {
	face        *font.Face
	id          font.GID
	x, y, scale float64
	start, end  float64    // the pen before and after, in reading order
	cluster     int        // index of its first rune
	missing     bool       // no font has it
	borrowed    *lettering // in place of face and id, for a whole run
}

// NewSetter returns a Setter that never waits for the machine's fonts: letters appear once they are found.
func (f *Fonts) NewSetter() *Setter {
	return &Setter{
		fonts: f, faces: map[*font.Font]*font.Face{}, lines: map[lineKey]*Line{}, blocks: map[blockKey]*Block{},
	}
}

// NewPatientSetter returns a Setter that waits for the machine's fonts, for use off the game loop.
func (f *Fonts) NewPatientSetter() *Setter {
	s := f.NewSetter()
	s.wait = true
	return s
}

func (s *Setter) forgetStale() {
	if arrivals := s.fonts.arrivals.Load(); arrivals != s.arrivals || len(s.lines)+len(s.blocks) > cacheLimit {
		s.arrivals = arrivals
		clear(s.lines)
		clear(s.blocks)
	}
}

// Shape sets text on one line, with tracking ems of extra space between letters.
func (s *Setter) Shape(text string, face Face, tracking float64) *Line {
	s.forgetStale()
	key := lineKey{text, face, tracking}
	if line, ok := s.lines[key]; ok {
		return line
	}
	line := &Line{Text: text}
	letters := []rune(strings.Map(unbroken, text))
	for _, run := range s.visualRuns(letters, face) {
		scale := 1.0
		if face == Display && run.Face.Font != s.fonts.builtIn[Display] {
			scale = displayFallbackScale
		}
		if borrowed := s.fonts.borrow(run, letters); borrowed != nil {
			start, end := line.Width, line.Width+borrowed.width*scale+tracking
			whole := glyph{x: start, scale: scale, start: start, end: end, cluster: run.Runes.Offset, borrowed: borrowed}
			line.glyphs, line.Width = append(line.glyphs, whole), end
		} else {
			line.append(run, scale, tracking)
		}
	}
	for i, g := range line.glyphs {
		line.glyphs[i].missing = g.id == 0 && s.fonts.lacks(letters[g.cluster])
	}
	line.Width = max(line.Width-tracking, 0)
	s.lines[key] = line
	return line
}

// unbroken turns whatever would end a line or a paragraph into a space.
func unbroken(r rune) rune {
	if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}

func (l *Line) append(run shaping.Output, scale, tracking float64) {
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / shapingSize * scale }
	for _, g := range run.Glyphs {
		start, end := l.Width, l.Width+ems(g.Advance)+tracking
		placed := glyph{run.Face, g.GlyphID, start + ems(g.XOffset), ems(g.YOffset), scale, start, end, g.TextIndex(), false, nil}
		if run.Direction == di.DirectionRTL {
			placed.start, placed.end = end, start
		}
		l.glyphs, l.Width = append(l.glyphs, placed), end
	}
}

// visualRuns shapes text in runs of one font and direction, ordered from left to right.
func (s *Setter) visualRuns(text []rune, face Face) []shaping.Output {
	if len(text) == 0 {
		return nil
	}
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: direction(text), Size: fixed.I(shapingSize)}
	var runs []shaping.Output
	for _, part := range s.segmenter.Split(whole, chooser{s, face}) {
		runs = append(runs, s.shaper.Shape(part))
	}
	if len(runs) == 1 {
		return runs
	}
	// The wrapper is what knows the order of mixed directions; it is given room for a single line.
	config := shaping.WrapConfig{Direction: whole.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := s.wrapper.WrapParagraph(config, 1<<24, text, shaping.NewSliceIterator(runs))
	ordered := slices.Concat(lines...)
	slices.SortStableFunc(ordered, func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
	return ordered
}

// direction is right to left for a text with such letters and no Latin ones. The game's own sentences are English, so
// they run left to right even when they start with a title in Arabic or Hebrew.
func direction(text []rune) di.Direction {
	found := di.DirectionLTR
	for _, r := range text {
		if unicode.Is(unicode.Latin, r) {
			return di.DirectionLTR
		}
		if p, _ := bidi.LookupRune(r); p.Class() == bidi.R || p.Class() == bidi.AL {
			found = di.DirectionRTL
		}
	}
	return found
}

// A chooser finds each rune's font: the face asked for, else the bold face, else one of the machine's.
type chooser struct {
	setter *Setter
	face   Face
}

func (c chooser) ResolveFace(r rune) *font.Face {
	fonts := c.setter.fonts
	chosen := fonts.builtIn[c.face]
	if !has(chosen, r) {
		if bold := fonts.builtIn[Strong]; has(bold, r) {
			chosen = bold
		} else if other := fonts.fallback(r, c.setter.wait); other != nil {
			chosen = other
		}
	}
	if c.setter.faces[chosen] == nil {
		c.setter.faces[chosen] = font.NewFace(chosen)
	}
	return c.setter.faces[chosen]
}

// Caret returns how far from the line's left edge the caret stands before the rune at index.
func (l *Line) Caret(index int) float64 {
	x, nearest := 0.0, -1
	for _, g := range l.glyphs {
		if g.cluster == index {
			return g.start
		}
		if g.cluster < index && g.cluster >= nearest {
			x, nearest = g.end, g.cluster
		}
	}
	return x
}

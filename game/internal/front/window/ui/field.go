package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"supersimbros/game/internal/base/typeset"
)

// A Field is one line of editable text. The zero value is empty and takes 300 characters.
type Field struct {
	Placeholder string
	Limit       int  // the most characters it takes
	Secret      bool // show dots

	text          []rune
	caret, anchor int    // the selection lies between them
	composing     string // what an input method shows at the caret
	ticks         int    // since the last edit, for the blink
	carets        []float64
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.text) }

// Set replaces the text and puts the caret at its end.
func (f *Field) Set(text string) {
	f.text, f.composing, f.ticks = []rune(text), "", 0
	f.caret, f.anchor = len(f.text), len(f.text)
}

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.anchor, f.caret = 0, len(f.text) }

// Tick blinks the caret.
func (f *Field) Tick() { f.ticks++ }

// Handle edits the field and reports whether the event was one of a field's. A Click moves the caret,
// so pass on only those inside the field.
func (f *Field) Handle(e Event) bool {
	switch e.Action {
	case Type, Paste:
		f.composing = ""
		f.replace(oneLine(e.Text))
	case Compose:
		f.composing = e.Text
	case Erase, Delete:
		if f.caret == f.anchor {
			f.caret = f.step(e.Action == Delete, e.Word)
		}
		f.replace(nil)
	case Left, Right:
		to := f.step(e.Action == Right, e.Word)
		if from, until := f.selection(); from < until && !e.Shift {
			if to = from; e.Action == Right {
				to = until
			}
		}
		f.move(to, e.Shift)
	case Home:
		f.move(0, e.Shift)
	case End:
		f.move(len(f.text), e.Shift)
	case Click:
		f.move(f.nearest(e.At.X), e.Shift)
	case Command + 'a':
		f.SelectAll()
	default:
		return false
	}
	f.ticks = 0
	return true
}

func (f *Field) selection() (from, until int) { return min(f.caret, f.anchor), max(f.caret, f.anchor) }

func (f *Field) move(to int, selecting bool) {
	if f.caret = to; !selecting {
		f.anchor = to
	}
}

func (f *Field) replace(with []rune) {
	from, until := f.selection()
	limit := f.Limit
	if limit == 0 {
		limit = 300
	}
	with = with[:min(len(with), max(limit-len(f.text)+until-from, 0))]
	f.text = slices.Concat(f.text[:from], with, f.text[until:])
	f.move(from+len(with), false)
}

// step returns the place one whole letter, or one word, from the caret.
func (f *Field) step(forward, word bool) int {
	previous, at := 0, 0
	for letters := uniseg.NewGraphemes(string(f.text)); letters.Next(); {
		at += len(letters.Runes())
		if word && at < len(f.text) && (f.text[at-1] != ' ' || f.text[at] == ' ') {
			continue
		}
		if forward && at > f.caret {
			return at
		}
		if at < f.caret {
			previous = at
		}
	}
	if forward {
		return len(f.text)
	}
	return previous
}

func (f *Field) nearest(x float64) int {
	best := len(f.text)
	if len(f.carets) != best+1 {
		return best
	}
	for i, at := range f.carets {
		if (at-x)*(at-x) < (f.carets[best]-x)*(f.carets[best]-x) {
			best = i
		}
	}
	return best
}

func oneLine(text string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.Trim(text, "\r\n")))
}

// Draw draws the field. Text longer than the box scrolls to keep the caret in view.
func (f *Field) Draw(c *Canvas, box Rect, focused bool) {
	c.Fill(box, RoundSmall, Well)
	if focused {
		c.Border(box, RoundSmall, 3, Gold)
	}
	room, style := box.Inset(16, 0), Style{Size: min(Normal, max(box.H*0.56, Small)), Users: true}
	shown, composing := f.text, []rune(f.composing)
	if f.Secret {
		shown = []rune(strings.Repeat("•", len(shown)))
	}
	if len(shown)+len(composing) == 0 {
		c.Text(f.Placeholder, room.Inset(4, 0), Style{Size: style.Size, Color: Muted})
	}
	if !focused {
		c.Text(string(shown), room, style)
		return
	}

	shown = slices.Concat(shown[:f.caret], composing, shown[f.caret:])
	caret := f.caret + len(composing)
	first, line := c.scrollTo(shown, caret, room.W/style.Size)
	x := func(index int) float64 { return room.X + line.Caret(max(index-first, 0))*style.Size }
	mark := Rect{Y: box.Centre().Y - style.Size*0.6, H: style.Size * 1.2}
	if from, until := f.selection(); from < until {
		mark.X, mark.W = min(x(from), x(until)), max(x(from), x(until))-min(x(from), x(until))
		c.Fill(mark, 4, Gold.Fade(0.35))
	}
	c.Text(line.Text, Rect{room.X, room.Y, room.W + 1, room.H}, style)
	if len(composing) > 0 {
		c.Line(2, Gold, Point{x(f.caret), mark.Bottom()}, Point{x(caret), mark.Bottom()})
	}
	if f.ticks%TicksPerSecond < TicksPerSecond*2/3 {
		c.Line(3, Gold, Point{x(caret) + 1, mark.Y}, Point{x(caret) + 1, mark.Bottom()})
	}
	// Only drawing knows where the letters stand, and a click needs it.
	f.carets = f.carets[:0]
	for i := range len(shown) + 1 {
		f.carets = append(f.carets, x(i))
	}
}

// scrollTo returns the stretch of text that fits in some ems and holds the caret, and where it starts.
func (c *Canvas) scrollTo(text []rune, caret int, ems float64) (first int, line *typeset.Line) {
	shape := func(from, until int) *typeset.Line { return c.setter.Shape(string(text[from:until]), Body, 0) }
	const stride = 4
	for first < caret && shape(first, caret).Width > ems {
		first = min(first+stride, caret)
	}
	last := len(text)
	for last > caret && shape(first, last).Width > ems {
		last = max(last-stride, caret)
	}
	return first, shape(first, last)
}

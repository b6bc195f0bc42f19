package typeset

import (
	"sort"
	"strings"

	"github.com/rivo/uniseg"
)

// A Frame is the room that a text has. Lengths are in any one unit.
type Frame struct {
	Face          Face
	Size, MinSize float64 // the text shrinks from Size to MinSize before it is shortened
	Width, Height float64 // Height limits only how many lines there are
	MaxLines      int
	Tracking      float64 // ems
	Balance       bool    // even out the lines, as on a poster
}

// A Block is a text fitted to a Frame.
type Block struct {
	Lines     []*Line
	Size      float64
	Leading   float64 // between baselines
	Shortened bool    // it ends in an ellipsis
}

// Height returns the distance from the top of the first line's capitals to the last baseline.
func (b *Block) Height() float64 { return CapHeight*b.Size + float64(len(b.Lines)-1)*b.Leading }

// Width returns the length of the longest line.
func (b *Block) Width() float64 {
	widest := 0.0
	for _, line := range b.Lines {
		widest = max(widest, line.Width)
	}
	return widest * b.Size
}

type blockKey struct {
	text  string
	frame Frame
}

// Fit sets text as large as the frame allows: it wraps, then shrinks, and only then shortens.
func (s *Setter) Fit(text string, frame Frame) *Block {
	s.forgetStale()
	key := blockKey{text, frame}
	block, ok := s.blocks[key]
	if !ok {
		block = fitter{s, frame}.fit(text)
		s.blocks[key] = block
	}
	return block
}

type fitter struct {
	setter *Setter
	Frame
}

func (f fitter) shape(text string) *Line {
	return f.setter.Shape(strings.TrimRight(text, " \n"), f.Face, f.Tracking)
}

func (f fitter) fit(text string) *Block {
	const shrink = 0.94
	for size := f.Size; ; size = max(size*shrink, f.MinSize) {
		block := &Block{Size: size, Leading: f.leading(text) * size}
		room := max(1, min(f.MaxLines, 1+int((f.Height-size*0.9)/block.Leading)))
		smallest := size <= f.MinSize
		width := f.Width / size
		lines, fits := f.wrap(text, width, room, smallest)
		if !fits && !smallest {
			continue
		}
		if !fits {
			block.Shortened = true
			last := len(lines) - 1
			lines[last] = f.longestStart(strings.ReplaceAll(lines[last], "\n", " "), "…", width) + "…"
		} else if f.Balance && len(lines) > 1 {
			lines = f.balance(text, width, lines)
		}
		for _, line := range lines {
			block.Lines = append(block.Lines, f.shape(line))
		}
		return block
	}
}

// leading opens up the tight display face for accents and for scripts with taller letters.
func (f fitter) leading(text string) float64 {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= 'À' && r != '’' }) {
		return max(f.Face.Leading(), 1.1)
	}
	return f.Face.Leading()
}

// wrap breaks text into at most room lines. When they do not hold it, the last has all that is left.
func (f fitter) wrap(text string, width float64, room int, breakWords bool) (lines []string, fits bool) {
	for {
		if !strings.Contains(text, "\n") && f.shape(text).Width <= width {
			return append(lines, text), true
		}
		line := ""
		if len(lines) < room-1 {
			if line = f.wholeWords(text, width); line == "" && breakWords {
				line = f.longestStart(text, "", width)
			}
		}
		if line == "" {
			return append(lines, text), false
		}
		lines, text = append(lines, line), text[len(line):]
	}
}

func (f fitter) wholeWords(text string, width float64) string {
	end, state := 0, -1
	for end < len(text) {
		word, _, mustBreak, next := uniseg.FirstLineSegmentInString(text[end:], state)
		if f.shape(text[:end+len(word)]).Width > width {
			break
		}
		end, state = end+len(word), next
		if mustBreak {
			break
		}
	}
	return text[:end]
}

// longestStart returns the most whole letters from the start of text that fit with a suffix.
func (f fitter) longestStart(text, suffix string, width float64) string {
	ends := []int{0}
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		_, end := letters.Positions()
		ends = append(ends, end)
	}
	count := sort.Search(len(ends), func(i int) bool { return f.shape(text[:ends[i]]+suffix).Width > width })
	return strings.TrimRight(text[:ends[max(count-1, 0)]], " ")
}

func (f fitter) balance(text string, width float64, lines []string) []string {
	for {
		width *= 0.92
		narrower, fits := f.wrap(text, width, len(lines), false)
		if !fits || width < 1 {
			return lines
		}
		lines = narrower
	}
}

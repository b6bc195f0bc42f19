package typeset

import (
	"flag"
	"image/color"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"pgregory.net/rapid"
)

func texts(block *Block) (lines []string) {
	for _, line := range block.Lines {
		lines = append(lines, line.Text)
	}
	return lines
}

func TestFitWrapsThenShrinksThenShortens(t *testing.T) {
	setter := NewFonts(t.TempDir()).NewSetter()
	const title = "The Good, the Bad and the Ugly"
	for _, c := range []struct {
		width             float64
		maxLines, lines   int
		shrunk, shortened bool
	}{{900, 2, 1, false, false}, {400, 2, 2, false, false}, {450, 1, 1, true, false}, {200, 1, 1, true, true}} {
		block := setter.Fit(title, Frame{Size: 40, MinSize: 26, Width: c.width, Height: 200, MaxLines: c.maxLines})
		if len(block.Lines) != c.lines || block.Size < 40 != c.shrunk || block.Shortened != c.shortened {
			t.Errorf("%+v gave %q at size %.0f", c, texts(block), block.Size)
		}
	}
}

func TestFittedTextStaysInItsFrameAndLosesNothingSilently(t *testing.T) {
	setter := NewFonts(t.TempDir()).NewSetter()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a-zWé,\- ]{0,120}`).Draw(t, "text")
		frame := Frame{
			Size: 60, MinSize: 26, Width: float64(rapid.IntRange(60, 900).Draw(t, "width")), Height: 200,
			MaxLines: rapid.IntRange(1, 5).Draw(t, "lines"), Balance: rapid.Bool().Draw(t, "balance"),
		}
		block := setter.Fit(text, frame)
		whole := strings.ReplaceAll(strings.Join(texts(block), ""), " ", "") == strings.ReplaceAll(text, " ", "")
		if block.Width() > frame.Width+0.01 || block.Height() > frame.Height || whole == block.Shortened {
			t.Fatalf("%q, %.0f × %.0f, shortened %t", texts(block), block.Width(), block.Height(), block.Shortened)
		}
	})
}

func TestOtherScriptsComeFromTheMachinesFontsInReadingOrder(t *testing.T) {
	setter := NewFonts(t.TempDir()).NewPatientSetter()
	for _, title := range []string{"Иди и смотри", "8½", "七人の侍", "올드보이", "باب الحديد"} {
		for _, g := range setter.Shape(title, Display, 0).glyphs {
			if g.id == 0 && os.Getenv("CI") == "" {
				t.Skipf("this machine has no font for %q", title)
			} else if g.id == 0 {
				t.Fatalf("%q has a letter with no font", title)
			}
		}
	}
	arabic := setter.Shape("باب الحديد 2", Display, 0)
	if first, second, number := arabic.Caret(0), arabic.Caret(4), arabic.Caret(11); first <= second || second <= number {
		t.Errorf("the words start at %.2f, %.2f and %.2f, which is not right to left", first, second, number)
	}
	if sentence := setter.Shape("“باب الحديد” is out.", Strong, 0); sentence.Caret(4) >= sentence.Caret(14) {
		t.Error("an English sentence that starts with an Arabic title runs right to left")
	}
}

func TestLettersThatNoFontHasAreBoxesWithANotice(t *testing.T) {
	fonts := NewFonts(t.TempDir())
	fonts.system = fontscan.NewFontMap(log.New(io.Discard, "", 0)) // a machine with no fonts of its own
	var notices []string
	fonts.OnMissing = func(notice string) { notices = append(notices, notice) }
	setter := fonts.NewPatientSetter()
	setter.Shape("Amélie\u200d\ufe0f\u3000Иди", Display, 0)
	if len(notices) > 0 {
		t.Errorf("the built-in fonts do for that, and yet: %q", notices)
	}
	for _, face := range []Face{Body, Strong, Display} {
		picture := setter.Shape("올드보이", face, 0).Outline(100).Render(0, color.RGBA{})
		strokes := 0
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.RGBAAt(x, -35).A > 0x80 && picture.RGBAAt(x-1, -35).A <= 0x80 {
				strokes++
			}
		}
		if strokes != 8 {
			t.Errorf("face %d has %d upright strokes, want those of four boxes", face, strokes)
		}
	}
	notices = slices.Compact(notices)
	if len(notices) != 1 || !strings.Contains(notices[0], "Hangul") {
		t.Errorf("the notices are %q", notices)
	}
}

func TestNoLetterIsBlank(t *testing.T) {
	setter := NewFonts(t.TempDir()).NewPatientSetter()
	for _, title := range []string{"🦈", "👍", "侍", "\U00016B00", "\U0010FFFD"} {
		if len(setter.Shape(title, Display, 0).Outline(100)) == 0 {
			t.Errorf("%q leaves no ink", title)
		}
	}
}

func TestAnEdgeSurroundsTheLetters(t *testing.T) {
	line := NewFonts(t.TempDir()).NewSetter().Shape("I", Display, 0)
	picture := line.Outline(100).Render(5, color.RGBA{B: 0xff})
	var across []color.RGBA
	for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
		if c := picture.RGBAAt(x, -35); c.A == 0xff && (c.R == 0 || c.R == 0xff) && (len(across) == 0 || across[len(across)-1].R != c.R) {
			across = append(across, c)
		}
	}
	if len(across) != 3 || across[0].R != 0 || across[1].R != 0xff {
		t.Errorf("across the letter the colours are %v, want edge, white, edge", across)
	}
}

func FuzzAnyTextCanBeSet(f *testing.F) {
	for _, seed := range []string{"\ufffdG\r", "a\u2029ב", "باب 2 (x)", "e\u0301\u200d👩‍🚀", "\n\n"} {
		f.Add(seed)
	}
	setter := NewFonts(f.TempDir()).NewPatientSetter()
	f.Fuzz(func(t *testing.T, text string) {
		block := setter.Fit(text, Frame{Face: Display, Size: 30, MinSize: 26, Width: 200, Height: 90, MaxLines: 3, Balance: true})
		if len(block.Lines) < 1 || len(block.Lines) > 3 {
			t.Fatalf("%d lines", len(block.Lines))
		}
		for _, line := range block.Lines {
			line.Outline(block.Size).Render(2, color.RGBA{})
		}
	})
}

package lists

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const (
	sampleRows = 60 // enough to find a list's form
	// maxLines leaves room for headings, and for chats that give the speaker a line of their own.
	maxLines = 2*maxRows + sampleRows
)

type line struct {
	number int
	text   string
	indent int // in spaces, of which a tab is four
}

// lines yields the trimmed lines that hold something other than a rule or a code fence.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for raw := range strings.Lines(text) {
			number++
			margin := raw[:len(raw)-len(strings.TrimLeft(raw, " \t"))]
			if raw = trim(raw); !isDecoration(raw) && !yield(line{number, raw, len(margin) + 3*strings.Count(margin, "\t")}) {
				return
			}
		}
	}
}

func firstLines(text string, limit int) []line {
	first := make([]line, 0, min(limit, strings.Count(text, "\n")+1))
	for line := range lines(text) {
		if first = append(first, line); len(first) == limit {
			break
		}
	}
	return first
}

func allLines(text string) ([]line, error) {
	all := firstLines(text, maxLines+1)
	if len(all) > maxLines {
		return nil, errTooManyRows
	}
	return all, nil
}

// trim also takes off the invisible marks that chat programs and exports leave round a text.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return r <= ' ' || r > unicode.MaxASCII && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
	})
}

func isDecoration(text string) bool {
	return strings.Trim(text, "-=_*~—–•|:+,; \t") == "" || strings.HasPrefix(text, "```")
}

// words splits a text into its lower-case words and numbers.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
}

// phraseOf is a text as the tables of phrases have it: its words, with single spaces.
func phraseOf(text string) string { return strings.Join(words(text), " ") }

// linksTo reports whether a line is nothing but a link that belongs to the mention above it.
func linksTo(link, above string) bool {
	if !parse.IsLink(link) || parse.HasLink(above) {
		return false
	}
	linked, err := parse.Film(link)
	return err != nil || strings.Contains(identity.TitleKey(above), identity.TitleKey(linked.Title))
}

func count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func all[T any](items []T, matches func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !matches(item) })
}

func filter[T any](items []T, matches func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), not(matches))
}

func not[T any](matches func(T) bool) func(T) bool {
	return func(item T) bool { return !matches(item) }
}

func most[T any](items []T, matches func(T) bool) bool { return 2*count(items, matches) > len(items) }

// pattern compiles on first use, which keeps the program's start quick.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

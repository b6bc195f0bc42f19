package lists

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const (
	mostTitleWords = 12 // unless each has a capital
	sampleRows     = 60 // enough to find a list's form
	// maxLines leaves room for headings, and for chats that give the speaker a line of their own.
	maxLines = 2*maxRows + sampleRows
)

type line struct {
	number int
	text   string
	indent int // in spaces, of which a tab is four
}

// firstLines returns, trimmed, the lines that hold something other than a rule or a code fence.
func firstLines(text string, limit int) []line {
	first, number := make([]line, 0, min(limit, strings.Count(text, "\n")+1)), 0
	for raw := range strings.Lines(text) {
		margin := raw[:len(raw)-len(strings.TrimLeft(raw, " \t"))]
		number, raw = number+1, trim(raw)
		if len(first) == limit {
			break
		} else if !isDecoration(raw) {
			first = append(first, line{number, raw, len(margin) + 3*strings.Count(margin, "\t")})
		}
	}
	return first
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
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.In(r, unicode.N, unicode.M) })
}

// phraseOf is a text as the tables of phrases have it: its words, with single spaces.
func phraseOf(text string) string { return strings.Join(words(text), " ") }

// linksTo reports whether a line is nothing but a link that belongs to the mention above it.
func linksTo(link, above string) bool {
	return parse.IsLink(link) && !parse.HasLink(above) && strings.Contains(identity.TitleKey(above), identity.TitleKey(filmIn(link).Title))
}

func isStrayLink(text string) bool { return parse.IsLink(text) && filmIn(text) == identity.Film{} }

// filmIn returns no film if a text cannot be one.
func filmIn(text string) identity.Film { film, _ := parse.Film(text); return film }

func isDigit(b byte) bool          { return b >= '0' && b <= '9' }
func hasDigit(text string) bool    { return strings.ContainsFunc(text, unicode.IsDigit) }
func hasLetter(text string) bool   { return strings.ContainsFunc(text, unicode.IsLetter) }
func startsSmall(text string) bool { return unicode.IsLower(firstRune(text)) }
func firstRune(text string) rune   { r, _ := utf8.DecodeRuneInString(text); return r }
func lastRune(text string) rune    { r, _ := utf8.DecodeLastRuneInString(text); return r }

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// pattern compiles on first use, which keeps the program's start quick.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		n += one(matches(item))
	}
	return n
}

func not[T any](matches func(T) bool) func(T) bool {
	return func(item T) bool { return !matches(item) }
}
func all[T any](items []T, matches func(T) bool) bool {
	return !slices.ContainsFunc(items, not(matches))
}
func most[T any](items []T, matches func(T) bool) bool { return 2*count(items, matches) > len(items) }
func filter[T any](items []T, matches func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), not(matches))
}
func sample[T any](items []T) []T { return items[:min(len(items), sampleRows)] }
func distinct(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

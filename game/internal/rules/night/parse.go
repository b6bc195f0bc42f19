package night

import (
	"fmt"
	"strings"

	"supersimbros/engine"
)

// A number in brackets is a year only when a film could have it.
const earliestYear, latestYear = 1870, 2099

// The limits on what people type.
const (
	MaxPicks = engine.MaxSeats
	MaxTitle = 300 // characters
	MaxName  = 60  // characters
)

// An InputError says, in whole sentences, what is wrong with what was asked for and how to mend it.
// It is always returned as *InputError.
type InputError struct {
	Message string
	Picks   []int // from Merge: the picks at fault, if only some are
}

func (e *InputError) Error() string { return e.Message }

// Inputf returns an *InputError with a formatted message.
func Inputf(format string, args ...any) error {
	return &InputError{Message: fmt.Sprintf(format, args...)}
}

// opening shortens text to quote it in a message.
func opening(text string) string {
	const quoted = 40
	if runes := []rune(text); len(runes) > quoted {
		return string(runes[:quoted]) + "…"
	}
	return text
}

// ParsePick reads a mention of a film with an optional "Name=" before it. The first = outside a link ends
// the name. Errors are *InputError.
func ParsePick(text string) (Pick, error) { return parsePick(text, ParseFilm) }

// ParseArgument is ParsePick for scripts, whose titles are meant as they stand: see ParseTitle.
func ParseArgument(text string) (Pick, error) { return parsePick(text, ParseTitle) }

func parsePick(text string, parseFilm func(string) (Film, error)) (Pick, error) {
	name, title, _ := CutName(CleanText(text))
	person, err := ParseName(name)
	if err != nil {
		return Pick{}, err
	}
	if person != "" && strings.TrimSpace(title) == "" {
		return Pick{}, Inputf("The title of %s's pick is empty. Give a film, as in \"%s=Heat\".", person, person)
	}
	film, err := parseFilm(title)
	if err != nil {
		return Pick{}, err
	}
	return Pick{Person: person, Film: film}, nil
}

// CutName splits "Name=Title" at the first = outside a link.
func CutName(text string) (name, title string, found bool) {
	equals := strings.IndexByte(text, '=')
	if equals < 0 {
		return "", text, false
	}
	if start, _, linked := findLink(text); linked && start < equals {
		return "", text, false
	}
	return text[:equals], text[equals+1:], true
}

// ParseFilm returns the film of a mention, as someone typed or pasted it. Errors are *InputError.
func ParseFilm(text string) (Film, error) {
	mention, err := ReadMention(text)
	return mention.Film, err
}

// ParseTitle reads "Title" or "Title (Year)", and takes nothing else off the title. Only a text with a link
// is read as a mention. Errors are *InputError.
func ParseTitle(text string) (Film, error) {
	text = CleanText(text)
	if _, _, linked := findLink(text); linked {
		return ParseFilm(text)
	}
	film := Film{Title: text}
	if open := strings.LastIndexFunc(text, isOpener); open > 0 {
		inside, rest, closed := cutBrackets(text[open:])
		if year := yearOf(inside); closed && rest == "" && year != 0 && text[open] != '{' {
			film = Film{Title: strings.TrimSpace(text[:open]), Year: year}
		}
	}
	if err := film.Validate(); err != nil {
		return Film{}, err
	}
	return film, nil
}

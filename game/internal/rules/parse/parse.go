// Package parse reads picks, titles, links, ratings and dates as people type or paste them.
package parse

import (
	"strings"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Pick reads a mention of a film with an optional "Name=" before it. The first = outside a link ends
// the name. Errors are *invalid.Error.
func Pick(text string) (house.Pick, error) { return parsePick(text, Film) }

// Argument is Pick for scripts, whose titles are meant as they stand: see Title.
func Argument(text string) (house.Pick, error) { return parsePick(text, Title) }

func parsePick(text string, parseFilm func(string) (identity.Film, error)) (house.Pick, error) {
	name, title, _ := CutName(identity.CleanText(text))
	person, err := identity.ParseName(name)
	if err != nil {
		return house.Pick{}, err
	}
	if person != "" && strings.TrimSpace(title) == "" {
		return house.Pick{}, invalid.Errorf("The title of %s's pick is empty. Give a film, as in \"%s=Heat\".", person, person)
	}
	film, err := parseFilm(title)
	if err != nil {
		return house.Pick{}, err
	}
	return house.Pick{Person: person, Film: film}, nil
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

// Film returns the film of a mention, as someone typed or pasted it. Errors are *invalid.Error.
func Film(text string) (identity.Film, error) {
	mention, err := ReadMention(text)
	return mention.Film, err
}

// Title reads "Title" or "Title (Year)", and takes nothing else off the title. Only a text with a link
// is read as a mention. Errors are *invalid.Error.
func Title(text string) (identity.Film, error) {
	text = identity.CleanText(text)
	if _, _, linked := findLink(text); linked {
		return Film(text)
	}
	film := identity.Film{Title: text}
	if open := strings.LastIndexFunc(text, isOpener); open > 0 {
		inside, rest, closed := cutBrackets(text[open:])
		if year := identity.YearOf(inside); closed && rest == "" && year != 0 && text[open] != '{' {
			film = identity.Film{Title: strings.TrimSpace(text[:open]), Year: year}
		}
	}
	if err := film.Validate(); err != nil {
		return identity.Film{}, err
	}
	return film, nil
}

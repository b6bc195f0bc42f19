package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/services/catalog"
)

var errNoPicks = invalid.Errorf(`There are no picks. Give some, as in "Ana=Heat" "Ben=Alien", or use --picks or --demo.`)

func (l *commandLine) hasPicks() bool { return l.Demo || l.PicksFile.given || len(l.Picks) > 0 }

// matchedPicks reads the picks and looks them up. The rules know the regulars, and what the host has said that names
// and titles mean. Picks that cannot make one lineup are an error.
func (s *session) matchedPicks(rules house.Rules) (matches catalog.Matches, films house.Lineup, err error) {
	if matches.Picks, err = s.readPicks(rules); err != nil {
		return matches, nil, err
	}
	if len(matches.Picks) <= house.MaxPicks { // Merge refuses more, so they are not worth a request
		if matches, err = s.match(matches.Picks); err != nil {
			return matches, nil, err
		}
		for i, pick := range matches.Picks {
			matches.Picks[i] = rules.Settled(pick)
		}
	}
	films, err = house.Merge(matches.Picks)
	return matches, films, err
}

// lineup is matchedPicks for the commands that start no contest.
func (s *session) lineup(rules house.Rules) (house.Lineup, error) {
	_, films, err := s.matchedPicks(rules)
	for _, entry := range films {
		for _, doubt := range rules.RepeatDoubts(entry.Film) {
			if !doubt.Remake() {
				s.notice(fmt.Sprintf("%s, which %s. %s", doubt.Statement(), rules.WhenWatched(doubt.KnownFilm), asIfAnother))
			}
		}
	}
	return films, err
}

const asIfAnother = "Going on as if it is another."

func (s *session) readPicks(rules house.Rules) ([]house.Pick, error) {
	if !s.hasPicks() {
		return nil, errNoPicks
	}
	if s.Demo {
		return house.Demo(), nil
	}
	var picks []house.Pick
	if s.PicksFile.given {
		source, err := s.openList(s.PicksFile.text)
		if err != nil {
			return nil, err
		}
		reading, err := s.readList(source, lists.Options{As: lists.AsPicks, People: rules.People()})
		if err != nil {
			return nil, err
		}
		picks = reading.Picks()
	}
	for i, text := range s.Picks {
		if i > 0 && isFragment(text) {
			return nil, invalid.Errorf("\"%s\" looks like part of a title. Put quotation marks round each pick, as in "+
				"\"Ana=City of God (2002)\", or write =%[1]s if it is a film.", text)
		}
		pick, err := parse.Argument(text)
		if err != nil {
			return nil, err
		}
		picks = append(picks, pick)
	}
	return picks, nil
}

// isFragment knows the pieces into which a shell cuts a title that was typed without quotation marks.
func isFragment(text string) bool {
	isYear := len(text) == len("(1995)") && text[0] == '(' && text[5] == ')' && strings.Trim(text[1:5], "0123456789") == ""
	return isYear || slices.Contains([]string{"of", "the", "The", "and", "in", "to", "for", "on"}, text)
}

// match gives the picks their ids and says what was chosen. Only a link with no title cannot do without a catalogue.
func (s *session) match(picks []house.Pick) (catalog.Matches, error) {
	matches := s.connect().Catalog.MatchAll(s.ctx, picks)
	if err := s.ctx.Err(); err != nil {
		return matches, err
	}
	for _, match := range matches.Chosen {
		if match.Film.Title != "" {
			s.notice(match.String())
		}
	}
	if matches.Problem != "" {
		s.notice(matches.Problem)
	}
	for _, pick := range matches.Picks {
		if pick.Film.Title == "" {
			return matches, s.unresolved(pick.Film, matches)
		}
	}
	return matches, nil
}

func (s *session) unresolved(link identity.Film, matches catalog.Matches) error {
	for _, match := range matches.Chosen {
		if match.Typed == link {
			return invalid.Errorf("%s has no film for the link to %s. Check the link, or type the title.",
				match.Source, link.Label())
		}
	}
	lead := fmt.Sprintf("The link to %s needs TMDB or Wikipedia to give its title", link.Label())
	switch {
	case s.Offline:
		return invalid.Errorf("%s. Type the title, or leave out --offline.", lead)
	case !s.connect().Catalog.Online():
		return invalid.Errorf("%s. Type the title, add --wikipedia, or set TMDB_API_KEY.", lead)
	}
	return errors.New(lead + ", and no answer came: type the title, or try --check")
}

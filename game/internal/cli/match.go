package cli

import (
	"errors"
	"fmt"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/night"
)

// match gives the picks their ids and says what was chosen. Only a link with no title cannot do without a catalogue.
func (s *session) match(picks []night.Pick) ([]night.Pick, error) {
	matches := s.connect().Catalog.MatchAll(s.ctx, picks)
	if err := s.ctx.Err(); err != nil {
		return nil, err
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
			return nil, s.unresolved(pick.Film, matches)
		}
	}
	return matches.Picks, nil
}

func (s *session) unresolved(link night.Film, matches catalog.Matches) error {
	for _, match := range matches.Chosen {
		if match.Typed == link {
			return night.Inputf("%s has no film for the link to %s. Check the link, or type the title.",
				match.Source, link.Label())
		}
	}
	lead := fmt.Sprintf("The link to %s needs TMDB or Wikipedia to give its title", link.Label())
	switch {
	case s.Offline:
		return night.Inputf("%s. Type the title, or leave out --offline.", lead)
	case !s.connect().Catalog.Online():
		return night.Inputf("%s. Type the title, add --wikipedia, or set TMDB_API_KEY.", lead)
	}
	return errors.New(lead + ", and no answer came: type the title, or try --check")
}

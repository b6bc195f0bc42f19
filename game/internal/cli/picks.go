package cli

import (
	"slices"
	"strings"

	"supersimbros/game/internal/night"
)

func (l *commandLine) hasPicks() bool { return l.Demo || l.PicksFile.given || len(l.Picks) > 0 }

// lineup reads, matches and merges the picks. The rules supply what the host has said that names and titles mean.
func (s *session) lineup(rules night.Rules) (night.Lineup, error) {
	picks, err := s.readPicks()
	if err != nil {
		return nil, err
	}
	if len(picks) <= night.MaxPicks { // Merge refuses more, so they are not worth a request
		if picks, err = s.match(picks); err != nil {
			return nil, err
		}
		for i := range picks {
			picks[i] = rules.Settled(picks[i])
		}
	}
	return night.Merge(picks)
}

func (s *session) readPicks() ([]night.Pick, error) {
	if !s.hasPicks() {
		return nil, night.Inputf(`There are no picks. Give some, as in "Ana=Heat" "Ben=Alien", or use --picks or --demo.`)
	}
	if s.Demo {
		return night.Demo(), nil
	}
	var picks []night.Pick
	if s.PicksFile.given {
		list, err := s.readList(s.PicksFile.text)
		if err != nil {
			return nil, err
		}
		picks = list.Picks
	}
	for i, text := range s.Picks {
		if i > 0 && isFragment(text) {
			return nil, night.Inputf("\"%s\" looks like part of a title. Put quotation marks round each pick, as in "+
				"\"Ana=City of God (2002)\", or write =%[1]s if it is a film.", text)
		}
		pick, err := night.ParseArgument(text)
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

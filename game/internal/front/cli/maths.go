package cli

import (
	"strconv"

	"supersimbros/game/internal/front/cli/calibrate"
	"supersimbros/game/internal/front/cli/solve"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
)

func (s *session) calibrate() (err error) {
	request := calibrate.Request{People: calibrate.DefaultPeople, Games: s.games, Plot: s.Plot.text, JSON: s.JSON}
	if s.Plot.given && s.Plot.text == "" {
		return s.Plot.refuse("plot", "a file name that ends in .png or .svg")
	}
	if s.games > 0 {
		request.Seed = s.seed()
	}
	switch {
	case s.Groups.given:
		request.Groups, err = calibrate.ParseGroups(s.Groups.text)
	case s.HP.given:
		request.HP, err = calibrate.ParseHP(s.HP.text)
	case s.People.given:
		if request.People, err = strconv.Atoi(s.People.text); err != nil {
			err = s.People.refuse("people", "a whole number from 2 to 12")
		}
	case s.hasPicks():
		var films house.Lineup
		films, err = s.lineup(house.Rules{})
		for _, entry := range films {
			request.Groups, request.Titles = append(request.Groups, entry.Picks), append(request.Titles, entry.String())
		}
	}
	if err != nil {
		return err
	}
	bar := s.progressBar()
	defer bar.clear() // before the answer, which waits in s.out
	return calibrate.Run(s.ctx, request, s.out, bar.set)
}

func (s *session) solve() error {
	piles, err := solve.ParsePiles(s.Solve.text)
	if err != nil {
		return invalid.Errorf("--solve: %v", err)
	}
	return solve.Write(s.out, piles, s.JSON)
}

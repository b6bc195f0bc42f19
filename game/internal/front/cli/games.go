package cli

import (
	"math"

	"supersimbros/engine"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// playGames plays one lineup many times, to show that each film wins its share.
func (s *session) playGames() error {
	films, err := s.lineup(house.Rules{})
	if err != nil {
		return err
	}
	c, err := contest.New(s.ctx, films, s.request.Options, s.seed())
	if err != nil {
		return err
	}
	bar := s.progressBar()
	wins, err := c.Batch(s.ctx, s.games, func(done int64) { bar.set("Playing", float64(done)/float64(s.games)) })
	bar.clear()
	if err != nil {
		return err
	}
	if !s.JSON {
		s.printWins(c, wins)
		return nil
	}
	tally := filmsJSON(films)
	for i := range tally {
		tally[i].Wins = &wins[i]
	}
	return s.printJSON(struct {
		Mode  contest.Mode `json:"mode"`
		Seed  engine.Seed  `json:"seed,string"`
		Games int64        `json:"games"`
		Films []filmJSON   `json:"films"`
	}{c.Mode, c.Seed, s.games, tally})
}

func (s *session) printWins(c contest.Contest, wins []int64) {
	const z95 = 1.96
	s.say(strong, "%s: %s, seed %d", nameOf(c.Setup), english.Counted(s.games, "game"), c.Seed)
	s.blankLine()
	tally := newTable("llrrrrr", "Film", "Picked by", "HP", "Wins", "Win rate", "Share", "Margin")
	for film, entry := range c.Films {
		share, games := c.Films.Share(film), float64(s.games)
		tally.add("", entry.String(), backersOf(entry), startingHP(c, film), english.Thousands(wins[film]),
			english.Percent(float64(wins[film])/games, 2), english.Percent(share, 2),
			"±"+english.Percent(z95*math.Sqrt(share*(1-share)/games), 2))
	}
	s.printTable(tally)
	s.blankLine()
	s.say("", "A fair win rate falls within the margin of its share 19 times in 20. Nothing was recorded.")
	if c.Leeway > 0 {
		s.say("", "Fair HP for so many films is an estimate, which may move a rate by a further %.2f points.",
			100*c.Leeway)
	}
}

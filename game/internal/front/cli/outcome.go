package cli

import (
	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// An outcome is a decided contest played through. It is the result's JSON, and its text is made from it.
type outcome struct {
	Mode     contest.Mode    `json:"mode"`
	Seed     engine.Seed     `json:"seed,string"`
	Recorded bool            `json:"recorded"`
	Date     string          `json:"date,omitempty"`
	Forced   bool            `json:"forced,omitempty"`
	Undone   bool            `json:"undone,omitempty"`
	Skill    bool            `json:"skill,omitempty"`
	Films    []filmJSON      `json:"films"`
	Winner   int             `json:"winner"`
	Order    []int           `json:"order"`
	SitOut   []identity.Name `json:"sit_out"`

	Fighters   []fighter `json:"fighters,omitzero"`
	Turns      []turn    `json:"turns,omitzero"`
	Commentary []caption `json:"commentary,omitzero"`
	Lanes      []int     `json:"lanes,omitzero"`
	Seats      []int     `json:"seats,omitzero"`
	Piles      []int64   `json:"piles,omitzero"`
	Moves      []move    `json:"moves,omitzero"`
	Places     []int     `json:"places,omitzero"`
	Coins      []int     `json:"coins,omitzero"`

	Rules    *house.Settings `json:"rules,omitempty"`
	Receipt  *draw.Receipt   `json:"receipt,omitempty"`
	Voided   []string        `json:"voided,omitempty"`
	Throwers []identity.Name `json:"throwers,omitzero"` // under --verify

	Earlier []outcome `json:"earlier,omitempty"` // when one window showed several

	ticks int // of a race, until the winner crossed
}

type fighter struct {
	Film    int `json:"film"`
	StartHP int `json:"start_hp"` // whole: the coin has settled the fraction
}

type turn struct {
	Attacker int       `json:"attacker"`
	Target   int       `json:"target"`
	Roll     int       `json:"roll"`
	HPLeft   int       `json:"hp_left"`
	Odds     []float64 `json:"odds,omitempty"`
}

type move struct {
	Seat int `json:"seat"`
	Take int `json:"take"`
}

func (s *session) outcomeOf(show club.Screening) (o outcome, err error) {
	c := show.Contest
	o = outcome{
		Mode: c.Mode, Seed: c.Seed, Recorded: show.Recorded(), Forced: show.Forced, Undone: show.Undone,
		Skill: c.Skill(), Films: filmsJSON(c.Films), Order: c.Order(),
		Receipt: show.Receipt(), Voided: each(show.Roll.Voided, draw.Void.Sentence),
	}
	o.Winner = o.Order[0]
	o.SitOut = orEmpty(show.SitOut(o.Winner))
	if o.Recorded {
		o.Date, o.Rules = show.Night.String(), &show.Rules
	}
	switch c.Mode {
	case contest.Arena:
		if err = o.playFight(c); err == nil && s.Odds && !c.Walkover() {
			err = s.addOdds(c, o.Turns)
		}
		if err == nil && s.Commentary {
			o.Commentary, err = s.commentaryOn(show)
		}
	case contest.Race:
		err = o.playRace(c)
	case contest.Nim:
		err = o.playNim(c)
	}
	return o, err
}

func (o *outcome) playFight(c contest.Contest) error {
	o.Fighters, o.Turns = []fighter{}, []turn{}
	if c.Walkover() {
		return nil
	}
	fight, err := c.Fight()
	if err != nil {
		return err
	}
	for seat := range fight.Seats() {
		o.Fighters = append(o.Fighters, fighter{c.Entrants[fight.Entrant(seat)].Film, fight.Left(seat)})
	}
	for hit, more := fight.Step(); more; hit, more = fight.Step() {
		o.Turns = append(o.Turns, turn{Attacker: hit.Attacker, Target: hit.Target, Roll: hit.Roll, HPLeft: hit.Left})
	}
	return nil
}

func (s *session) addOdds(c contest.Contest, turns []turn) error {
	bar := s.progressBar()
	defer bar.clear()
	hits := 0
	return c.LiveOdds(s.ctx, func(byFilm []float64) {
		if hits > 0 {
			turns[hits-1].Odds = byFilm
		}
		bar.set("Working out the odds", float64(hits)/float64(len(turns)))
		hits++
	})
}

func (o *outcome) playRace(c contest.Contest) error {
	o.Lanes, o.Places = []int{}, []int{}
	if c.Walkover() {
		return nil
	}
	race, err := c.Race()
	if err != nil {
		return err
	}
	race.Decide()
	o.ticks = race.Ticks()
	race.Finish()
	for lane := range race.Lanes() {
		o.Lanes, o.Places = append(o.Lanes, c.Entrants[race.Entrant(lane)].Film), append(o.Places, race.Place(lane))
	}
	return nil
}

func (o *outcome) playNim(c contest.Contest) error {
	o.Seats, o.Piles, o.Moves, o.Places = []int{}, []int64{}, []move{}, []int{}
	if c.Walkover() {
		return nil
	}
	table, err := c.Table()
	if err != nil {
		return err
	}
	for played, more := table.Step(); more; played, more = table.Step() {
		o.Moves = append(o.Moves, move{played.Seat, int(played.Take)})
	}
	game := table.Game()
	o.Piles, o.Places = game.Piles(), game.Places()
	for seat := range game.Seats() {
		o.Seats = append(o.Seats, table.Entrant(seat).Film)
		if c.Party {
			o.Coins = append(o.Coins, game.Coins(seat))
		}
	}
	return nil
}

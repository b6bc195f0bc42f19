package cli

import (
	"fmt"
	"strconv"

	"supersimbros/engine/race"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// printShown prints decided contests. As JSON they are one object: the last, with the others inside it.
func (s *session) printShown(shows ...club.Screening) error {
	var outcomes []outcome
	for i, show := range shows {
		o, err := s.outcomeOf(show)
		if err != nil {
			return err
		}
		if outcomes = append(outcomes, o); s.JSON {
			continue
		}
		if i > 0 {
			s.blankLine()
		}
		s.printResult(show, o)
		s.printRoll(show)
		s.say("", "%s", s.standing(show))
	}
	if !s.JSON {
		return nil
	}
	last := outcomes[len(outcomes)-1]
	last.Earlier = outcomes[:len(outcomes)-1]
	return s.printJSON(last)
}

func (s *session) printResult(show club.Screening, o outcome) {
	c := show.Contest
	winner := c.Films[o.Winner]
	switch {
	case c.Films.Unanimous():
		s.say(winning, "%s wins without a contest: everyone chose it.", winner.Film)
	case c.Walkover():
		s.say(winning, "%s wins without a contest: it is the only pick.", winner.Film)
	default:
		s.say(strong, "%s%s: %s, %s, seed %d", nameOf(c.Setup), billingOf(show),
			english.Counted(len(c.Films), "film"), english.Counted(c.Films.Picks(), "pick"), c.Seed)
		s.printCatchUps(c.Films)
		s.blankLine()
		if s.Odds {
			s.printTurns(c, o)
		}
		if s.Commentary {
			s.printCommentary(o.Commentary)
		}
		s.printPlaces(c, o)
		s.blankLine()
		s.say(winning, "%s wins%s.", winner.Film, o.manner())
	}
	if o.Skill {
		s.say("", "People played their own seats, so skill counted.")
	}
	if len(o.SitOut) > 0 {
		s.say("", "%s %s.", wording.SitOut(o.SitOut), show.Rules.SitOutNights())
	}
}

func (s *session) printCatchUps(films house.Lineup) {
	for _, entry := range films {
		for _, sentence := range entry.CatchUps() {
			s.say("", "%s", sentence)
		}
	}
	if capped := films.Capped(); capped != "" {
		s.say("", "%s", capped)
	}
}

// printRoll says who threw and which draws were void. It is silent about a laptop that has just rolled alone.
func (s *session) printRoll(show club.Screening) {
	for _, void := range show.Roll.Voided {
		s.say("", "%s", void.Sentence())
	}
	if !show.Roll.At.IsZero() && (len(show.Roll.Throwers) > 0 || s.Replay) {
		s.say("", "%s", show.Roll.Sentence(s.club.Tonight()))
	}
}

func nameOf(setup contest.Setup) string {
	switch setup.Mode {
	case contest.Arena:
		if setup.Duplicate {
			return "Arena with duplicates"
		}
		return "Arena"
	case contest.Race:
		return "Race"
	case contest.Nim:
		if setup.Party {
			return "Party nim"
		}
	}
	return "Nim"
}

func billingOf(show club.Screening) string {
	var billing string
	if show.DoubleFeature {
		billing = ", double feature"
	}
	if show.Attempt == 2 {
		billing += ", second attempt"
	} else if show.Attempt > 2 {
		billing += fmt.Sprintf(", attempt %d", show.Attempt)
	}
	return billing
}

// standing says whether the result counts, and how to change that.
func (s *session) standing(show club.Screening) string {
	switch {
	case show.Practice:
		return "Not recorded: this was practice."
	case !show.Recorded():
		return fmt.Sprintf("Not recorded. Enter it later with %s --watched --date %s.", program, show.Night)
	case show.Undone:
		return fmt.Sprintf("Recorded for %s, and since undone.", s.dated(show.Night))
	}
	text := "Recorded for " + s.dated(show.Night)
	if show.Forced {
		text += ", with a house rule overruled"
	}
	if show.Seen { // --undo might mean a later contest
		return text + "."
	}
	return text + ". To undo it: " + s.commandFor("undo", show.Night)
}

// manner ends the sentence "Heat wins".
func (o outcome) manner() string {
	switch o.Mode {
	case contest.Arena:
		survivor := o.Turns[len(o.Turns)-1].Attacker
		left := o.Fighters[survivor].StartHP
		for _, hit := range o.Turns {
			if hit.Target == survivor {
				left = hit.HPLeft
			}
		}
		return fmt.Sprintf(" with %d HP left after %s", left, english.Counted(len(o.Turns), "turn"))
	case contest.Race:
		return fmt.Sprintf(" in %.1f seconds", float64(o.ticks)/race.TicksPerSecond)
	case contest.Nim:
		piles := make([]string, len(o.Piles))
		for i, pile := range o.Piles {
			piles[i] = strconv.FormatInt(pile, 10)
		}
		return fmt.Sprintf(" after %s, on piles of %s", english.Counted(len(o.Moves), "move"), english.Listed(piles))
	}
	return ""
}

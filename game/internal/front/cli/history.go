package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

func (s *session) listHistory() error {
	past, err := s.club.Overview(s.request.Night)
	if err != nil {
		return err
	}
	figures := season.Of(past, s.year)
	nights := slices.DeleteFunc(slices.Clone(past.Contests), func(c club.Summary) bool {
		return s.year != season.AllTime && c.Night.Year() != s.year
	})
	if s.JSON {
		return s.printHistoryJSON(past, nights, figures)
	}
	switch {
	case len(past.Contests) == 0:
		s.say("", "No night is recorded yet. To enter one: %s --watched --date YYYY-MM-DD \"Ana=Heat\"", program)
	case len(nights) == 0:
		s.say("", "No night is recorded in %d.", s.year)
	default:
		s.printNights(nights)
		s.blankLine()
		s.printSeason(figures)
	}
	s.printConflicts(past.Conflicts)
	barred := past.Rules.Barred()
	if len(barred) == 0 {
		s.say("", "Nobody sits out on %s.", s.dated(past.Night))
	}
	for _, bar := range barred {
		s.say("", "%s sits out on %s: %s won on %s.", bar.Person, s.dated(past.Night), bar.Cause.Label(),
			bar.Night.Spoken(past.Night))
	}
	s.say("", "The group has watched %s.", english.Counted(len(past.Rules.Watched()), "film"))
	s.say(faint, "History: %s", s.store.Folders.History)
	return nil
}

func (s *session) printNights(contests []club.Summary) {
	nights := newTable("llllll", "Night", "Winner", "Picked by", "Mode", "Out of", "")
	for _, c := range contests {
		won, shown := c.Won()
		winner, mode, field, row := "(not shown)", c.Mode.String(), english.Counted(len(c.Films), "film"), style("")
		if shown {
			winner = won.String()
		}
		if c.ByHand {
			mode, field = "by hand", ""
		}
		if c.Undone {
			row = faint
		}
		nights.add(row, c.Night.String(), winner, backersOf(won), mode, field, notesOn(c))
	}
	s.printTable(nights)
}

func notesOn(c club.Summary) string {
	var notes []string
	for _, note := range []struct {
		holds bool
		text  string
	}{
		{c.Undone, "undone"},
		{c.Unwatchable, "could not be watched"},
		{c.Instead != identity.Film{}, "could not be watched: " + c.Instead.String() + " instead"},
		{!c.Shown && !c.Undone, "resume it with --replay"},
		{c.Attempt > 1, fmt.Sprintf("attempt %d", c.Attempt)},
		{len(c.Roll.Voided) > 0, "after " + english.Counted(len(c.Roll.Voided), "void draw")},
		{c.NoReceipt(), "no receipt"},
		{c.Roll.OtherWinner != "", "changed: its receipt gives " + c.Roll.OtherWinner},
		{c.Forced, "rule overruled"},
		{c.Skill, "skill counted"},
		{c.Struck, "not watched"},
		{len(c.Ratings) > 0, season.Stars(c.Stars()) + " stars"},
		{c.Note != "", "“" + c.Note + "”"},
	} {
		if note.holds {
			notes = append(notes, note.text)
		}
	}
	return strings.Join(notes, ", ")
}

func (s *session) printSeason(figures season.Season) {
	if figures.Nights == 0 {
		return
	}
	s.say(strong, "%s: %s", figures.Title(), figures.Extent())
	if len(figures.Standings) > 0 {
		people := newTable("lrrrrl", "Person", "Picks", "Wins", "Expected", "Luck", "")
		for _, p := range figures.Standings {
			people.add("", string(p.Name), strconv.Itoa(p.Picks), strconv.Itoa(p.Wins),
				fmt.Sprintf("%.2f", p.ExpectedWins()), season.Signed(p.Luck(), 2), p.Unopposed())
		}
		s.printTable(people)
	}
	s.blankLine()
	honours := [][2]string{
		{"Waiting for a win", podium(figures.Droughts(), func(p season.Standing) string {
			return fmt.Sprintf("%s, %s", p.Name, english.Counted(p.Drought, "contest"))
		})},
		{"Best-rated films", podium(figures.BestFilms, func(w season.Winner) string {
			return fmt.Sprintf("%s, %s stars", w.Film, season.Stars(w.Stars))
		})},
		{"Best-rated pickers", podium(figures.BestPickers(), func(p season.Standing) string {
			return fmt.Sprintf("%s, %s stars", p.Name, season.Stars(p.Stars))
		})},
		{"Put up in vain", podium(figures.InVain, func(h season.Hopeful) string {
			return fmt.Sprintf("%s, %d times", h.Film, h.Times)
		})},
	}
	if upset := figures.Upset; upset != nil {
		honours = append(honours, [2]string{"Biggest upset", fmt.Sprintf("%s on %s, with a chance of %s",
			upset.Film, upset.Night.Spoken(s.club.Tonight()), wording.Percent(upset.Chance))})
	}
	honours = slices.DeleteFunc(honours, func(honour [2]string) bool { return honour[1] == "" })
	for _, honour := range honours {
		s.say("", "  %-18s  %s", honour[0], honour[1])
	}
	if len(honours) > 0 {
		s.blankLine()
	}
}

// podium names the first three.
func podium[T any](ranked []T, say func(T) string) string {
	return strings.Join(each(ranked[:min(len(ranked), 3)], say), "; ")
}

// commandFor gives the command that acts on a night's last contest.
func (s *session) commandFor(flag string, date house.Date) string {
	if date == s.club.Tonight() {
		return program + " --" + flag
	}
	return fmt.Sprintf("%s --%s --date %s", program, flag, date)
}

// dated gives the year unless it is tonight's, so that a slip in --date is seen.
func (s *session) dated(date house.Date) string { return date.Full(s.club.Tonight()) }

func (s *session) undo() error {
	undone, err := s.club.UndoLast(s.request.Night)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return s.printJSON(recordOf(undone))
	}
	if won, shown := undone.Won(); shown {
		s.say(strong, "Undone: %s, the winner of %s. That result no longer counts, and bars nobody.",
			won.Film, s.dated(undone.Night))
	} else {
		s.say(strong, "Undone: the contest of %s, whose result was never shown.", s.dated(undone.Night))
	}
	s.say("", "To make it count again: %s", s.commandFor("restore", undone.Night))
	return nil
}

func (s *session) restore() error {
	last, err := s.club.RestoreLast(s.request.Night)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return s.printJSON(recordOf(last))
	}
	if won, shown := last.Won(); shown {
		s.say(strong, "Restored: %s is the winner of %s again.", won.Film, s.dated(last.Night))
	} else {
		s.say(strong, "Restored: the contest of %s. See it with %s --replay.", s.dated(last.Night), program)
	}
	return nil
}

package cli

import (
	"fmt"

	"supersimbros/game/internal/night"
)

// commandFor gives the command that acts on a night's last contest.
func (s *session) commandFor(flag string, date night.Date) string {
	if date == s.host.Tonight() {
		return program + " --" + flag
	}
	return fmt.Sprintf("%s --%s --date %s", program, flag, date)
}

// dated gives the year unless it is tonight's, so that a slip in --date is seen.
func (s *session) dated(date night.Date) string { return date.Full(s.host.Tonight()) }

func (s *session) undo() error {
	undone, err := s.host.UndoLast(s.request.Night)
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
	last, err := s.host.RestoreLast(s.request.Night)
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

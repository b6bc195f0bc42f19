package cli

import (
	"path/filepath"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/invalid"
)

// offerBackup warns that the history has gone missing, before any command that would read it.
func (s *session) offerBackup(command command) {
	switch command.flag {
	case "calibrate", "solve", "check", "games", "backup":
		return
	}
	if missing := s.club.Missing(); missing != nil {
		s.notice(missing.Sentence() + " Use --backup restore to bring them back, or --backup ignore to go on without them.")
	}
}

// answerBackup restores or declines the backup of a missing history.
func (s *session) answerBackup() error {
	answer, restoring := s.club.DeclineBackup, s.Backup.text == "restore"
	switch {
	case restoring:
		answer = s.club.RestoreBackup
	case s.Backup.text != "ignore":
		return s.Backup.refuse("backup", "restore or ignore")
	}
	missing := s.club.Missing()
	if missing == nil {
		return invalid.Errorf("No history is missing, so there is no backup to %s.", s.Backup.text)
	}
	if err := answer(); err != nil {
		return err
	}
	past, err := s.club.Overview(0)
	if err != nil {
		return err
	}
	nights := club.CountNights(past.Contests)
	switch {
	case s.JSON:
		return s.printJSON(map[string]int{"nights": nights})
	case !restoring:
		s.say(strong, "Going on without the backup. It is kept in %s.", filepath.Dir(missing.Backup))
	default:
		s.say(strong, "Restored the backup. The history has %s.", english.Counted(nights, "night"))
		if past.Unshown != nil {
			s.say("", "The contest of %s waits to be shown: see it with %s --replay.", s.dated(past.Unshown.Night), program)
		}
	}
	return nil
}

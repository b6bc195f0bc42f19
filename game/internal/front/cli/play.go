package cli

import (
	"cmp"
	"os"
	"slices"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
)

const howToResume = "A contest is recorded, and its result has not been shown. " +
	"Resume it with " + program + " --replay, or set it aside with --undo."

// eveningConfig returns what the flags say of the evening, with any picks read and looked up.
func (s *session) eveningConfig() (config evening.Config, err error) {
	r := s.request
	if s.hasPicks() {
		var tonight club.Overview
		if !r.Practice {
			if tonight, err = s.club.Overview(r.Night); err != nil {
				return config, err
			}
		}
		if config.Given, r.Films, err = s.matchedPicks(tonight.Rules); err != nil {
			return config, err
		}
		for i, name := range r.Options.Humans {
			r.Options.Humans[i] = tonight.Rules.Person(name)
		}
		if r.Options.Mode.HasSeats() { // --human and --piles must fit the picks
			if _, err := contest.New(s.ctx, r.Films, r.Options, 0); err != nil {
				return config, err
			}
		}
	}
	config.Club, config.Catalog, config.Cautioned, config.Begun = s.club, s.connect().Catalog, s.caution, s.announce
	config.Night, config.Practice, config.Seed, config.Force = r.Night, r.Practice, r.Seed, r.Force
	if s.Mode.given || r.Options.Mode != contest.Default || r.Options.Duplicate {
		config.Options = &r.Options
	}
	return config, nil
}

// refusalOf returns what the command line will not play: every pick that it was given must be in the contest.
func refusalOf(now *evening.Snapshot) error {
	if now.Unreadable != nil && !now.Options.Practice {
		return now.Unreadable
	}
	if now.MustResume {
		return &club.UnshownError{Contest: *now.Past.Unshown, Tonight: now.Past.Night}
	}
	var refusals house.Refusals
	for _, row := range now.Rows {
		for _, caution := range now.Cautions {
			if caution.Row == row.ID {
				refusals = append(refusals, slices.DeleteFunc(slices.Clone(caution.Refusals), refusals.Has)...)
			}
		}
	}
	if len(refusals) > 0 {
		return refusals
	}
	return nil
}

// caution prints what the lobby and the remote would show before a start.
func (s *session) caution(cautions []evening.Caution) {
	for _, caution := range cautions {
		if caution.Kind == evening.OpenDoubt {
			caution.Sentence += " " + asIfAnother
		}
		s.notice(caution.Sentence)
	}
}

// announce says what must be said of a contest before its result.
func (s *session) announce(show club.Screening) {
	for _, refusal := range show.Overruled {
		s.notice("Overruled: " + refusal.Sentence())
	}
	if show.Unrecorded != nil {
		s.notice("This contest will not be recorded, because the history cannot be written.")
	}
}

// decide plays tonight's contest without a window.
func (s *session) decide() error {
	if !s.hasPicks() {
		return errNoPicks
	}
	config, err := s.eveningConfig()
	if err != nil {
		return err
	}
	config.NoDraft = true
	tonight := evening.New(s.ctx, config)
	defer tonight.Close()
	start := func() error {
		tonight.Load()
		if err := refusalOf(tonight.Snapshot()); err != nil {
			return err
		}
		return tonight.Start(s.ctx, evening.Host())
	}
	const retries, pause = 400, 25 * time.Millisecond
	err = start()
	for try := 0; is[*club.UnshownError](err) && s.historyIsBusy() && try < retries && s.ctx.Err() == nil; try++ {
		time.Sleep(pause)
		err = start()
	}
	if err != nil {
		return err
	}
	show := tonight.Running().Screening()
	return cmp.Or(s.reveal(show), show.Unrecorded)
}

// historyIsBusy reports whether a contest that waits to be shown may be another headless run's, about to be printed.
func (s *session) historyIsBusy() bool {
	info, err := os.Stat(s.store.Folders.History)
	return err == nil && time.Since(info.ModTime()).Abs() < time.Second
}

// reveal prints a result. It counts as shown only once it has left the program.
func (s *session) reveal(show club.Screening) error {
	err := cmp.Or(s.printShown(show), s.flush())
	switch {
	case show.Seen || !show.Recorded():
		return err
	case err != nil:
		s.notice(howToResume)
		return err
	}
	return s.club.MarkShown(show.ID)
}

func (s *session) replay() error {
	show, err := s.club.ReplayLast(s.request.Night)
	if err != nil {
		return err
	}
	if !s.Headless {
		return s.openWindow(&show)
	}
	if _, decided := show.Contest.Winner(); !decided {
		return invalid.Errorf("That contest waits for a person's move. Leave out --headless to finish it, or use --undo.")
	}
	if err := s.checkExtras(show.Contest.Mode); err != nil {
		return err
	}
	return s.reveal(show)
}

// checkExtras refuses --odds and --commentary for a past contest that has neither.
func (s *session) checkExtras(mode contest.Mode) error {
	if flag := s.firstOf("odds commentary"); flag != "" && !mode.HasOdds() {
		return invalid.Errorf("--%s works only in the arena, and that contest was %s. Leave it out.", flag, mode)
	}
	return nil
}

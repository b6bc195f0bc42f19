package cli

import (
	"cmp"
	"context"
	"os"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/invalid"
)

const howToResume = "A contest is recorded, and its result has not been shown. " +
	"Resume it with " + program + " --replay, or set it aside with --undo."

// prepare puts the picks in the request, and asks the house rules without recording anything.
func (s *session) prepare() (err error) {
	var tonight club.Overview
	if !s.request.Practice && s.hasPicks() {
		if tonight, err = s.club.Overview(s.request.Night); err != nil {
			return err
		}
	}
	if s.request.Films, err = s.lineup(tonight.Rules); err != nil {
		return err
	}
	for i, name := range s.request.Options.Humans {
		s.request.Options.Humans[i] = tonight.Rules.Person(name)
	}
	if s.Headless {
		return nil // start follows at once, and asks them itself
	}
	if tonight.Unshown != nil {
		return &club.UnshownError{Contest: *tonight.Unshown, Tonight: tonight.Night}
	}
	if refusals := tonight.Rules.Check(s.request.Films); len(refusals) > 0 && !s.Force {
		return refusals
	}
	return nil
}

// start starts the contest, and says what must be said before its result.
func (s *session) start(ctx context.Context) (club.Screening, error) {
	show, err := s.club.Start(ctx, s.request)
	for _, refusal := range show.Overruled {
		s.notice("Overruled: " + refusal.Sentence())
	}
	if show.Unrecorded != nil {
		s.notice("This contest will not be recorded, because the history cannot be written.")
	}
	return show, err
}

// decide plays tonight's contest without a window.
func (s *session) decide() error {
	if err := s.prepare(); err != nil {
		return err
	}
	const retries, pause = 400, 25 * time.Millisecond
	show, err := s.start(s.ctx)
	for try := 0; is[*club.UnshownError](err) && s.historyIsBusy() && try < retries && s.ctx.Err() == nil; try++ {
		time.Sleep(pause)
		show, err = s.start(s.ctx)
	}
	if err != nil {
		return err
	}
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
		return s.openWindow(func(context.Context) (club.Screening, error) { return show, nil })
	}
	if _, decided := show.Contest.Winner(); !decided {
		return invalid.Errorf("That contest waits for a person's move. Leave out --headless to finish it, or use --undo.")
	}
	if s.Odds && !show.Contest.Mode.HasOdds() {
		return invalid.Errorf("--odds works only in the arena, and that contest was %s. Leave it out.", show.Contest.Mode)
	}
	if s.Commentary && !show.Contest.Mode.HasHP() {
		return invalid.Errorf("--commentary works only in the arena, and that contest was %s. Leave it out.", show.Contest.Mode)
	}
	return s.reveal(show)
}

package cli

import (
	"cmp"
	"slices"
	"sync"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
)

// show opens the lobby, or plays the picks if there are any.
func (s *session) show() error { return s.openWindow(nil) }

// A sitting is what happened while the window was open.
type sitting struct {
	sync.Mutex
	begun *club.Screening
	shown []club.Screening
}

func (c *sitting) add(show club.Screening) {
	c.Lock()
	defer c.Unlock()
	again := func(earlier club.Screening) bool {
		return earlier.ID == show.ID && earlier.Contest.Seed == show.Contest.Seed &&
			(show.Recorded() || earlier.Contest.Mode == show.Contest.Mode)
	}
	if _, decided := show.Contest.Winner(); decided {
		c.shown = append(slices.DeleteFunc(c.shown, again), show)
	}
}

// launch returns what the other front ends start with: an evening that follows other programs' changes, and a room
// that is not yet open. Picks that would be refused are an error. Call closeBoth last.
func (s *session) launch(config evening.Config) (options launch.Options, closeBoth func(), err error) {
	if s.hasPicks() {
		if err := s.tryPicks(config); err != nil {
			return options, nil, err
		}
	}
	tonight := evening.New(s.ctx, config)
	go tonight.Watch()
	options = launch.Options{
		Evening: tonight, Store: s.store, Settings: s.settings, Services: s.services, Offline: s.Offline, Now: s.env.Now,
		Windowed: s.Windowed, Monitor: s.monitor, Mute: s.Mute, Music: s.Music.text, Speed: s.speed, Calm: s.Calm,
		OpenRoom: s.Phones || s.Listen.given, Warnings: s.warnings, Notice: s.notice, ReplayCommand: replayCommand,
	}
	room := s.env.Room(options, s.Listen.text)
	options.Room = room
	return options, func() {
		room.Close()
		tonight.Close()
	}, nil
}

// tryPicks judges the given picks in an evening that saves nothing, so that a refusal leaves the draft as it was.
func (s *session) tryPicks(config evening.Config) error {
	config.NoDraft = true
	trial := evening.New(s.ctx, config)
	defer trial.Close()
	trial.Load()
	return refusalOf(trial.Snapshot())
}

// openWindow shows a replay if it is given one, else the contest of any picks, else the lobby. What can be refused is
// refused before a window opens.
func (s *session) openWindow(replay *club.Screening) error {
	config, err := s.eveningConfig()
	if err != nil {
		return err
	}
	var screened sitting
	config.NoDraft, config.Shown = s.hasPicks(), screened.add
	config.Begun = func(show club.Screening) {
		s.announce(show)
		screened.Lock()
		defer screened.Unlock()
		if screened.begun == nil && s.hasPicks() {
			screened.begun = &show
		}
	}
	options, closeBoth, err := s.launch(config)
	if err != nil {
		return err
	}
	if options.Start = s.hasPicks(); replay != nil {
		options.Replay = replay.ID
	}
	err = s.env.Window(s.ctx, options)
	closeBoth()
	screened.Lock()
	defer screened.Unlock()
	if err != nil && screened.begun == nil && len(screened.shown) == 0 {
		return err
	}
	return cmp.Or(err, s.printScreening(cmp.Or(replay, screened.begun), screened.shown))
}

// printScreening prints the results that were shown, and nothing of one that was not. A signal is a failure
// only if it came before a result.
func (s *session) printScreening(begun *club.Screening, shown []club.Screening) error {
	waiting := false
	if !s.request.Practice || slices.ContainsFunc(shown, club.Screening.Recorded) {
		// The window has said so if the history cannot be read, and an empty overview does no harm here.
		now, _ := s.club.Overview(0)
		waiting = now.Unshown != nil
		for i, show := range shown { // the host may have undone or restored it since
			if at := slices.IndexFunc(now.Contests, func(c club.Summary) bool { return c.ID == show.ID }); at >= 0 {
				shown[i].Undone = now.Contests[at].Undone
			}
		}
	}
	if waiting {
		s.notice(howToResume)
	} else if begun != nil && len(shown) == 0 {
		s.notice("The window closed before the result.")
	}
	err := s.printResults(begun, shown)
	for _, show := range shown {
		err = cmp.Or(err, show.Unrecorded)
	}
	if waiting || len(shown) == 0 {
		err = cmp.Or(err, s.ctx.Err())
	}
	return err
}

func (s *session) printResults(begun *club.Screening, shown []club.Screening) error {
	switch {
	case len(shown) > 0:
		return s.printShown(shown...)
	case !s.JSON:
		return nil
	case begun != nil:
		return s.printJSON(unshownJSON{begun.Contest.Mode, begun.Recorded(), filmsJSON(begun.Contest.Films)})
	}
	return s.printJSON(struct{}{})
}

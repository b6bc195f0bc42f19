package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/contest"
)

var errNoWindow = errors.New("there is no display to open a window on: use --headless to decide in the terminal")

// show opens the lobby, or plays the picks if there are any. What can be refused is refused before a window opens.
func (s *session) show() error {
	if !s.hasPicks() {
		return s.openWindow(nil)
	}
	if err := s.prepare(); err != nil {
		return err
	}
	if s.request.Options.Mode.HasSeats() { // --human and --piles must fit the picks
		if _, err := contest.New(s.ctx, s.request.Films, s.request.Options, 0); err != nil {
			return err
		}
	}
	return s.openWindow(s.start)
}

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

// launchOptions returns what the other front ends start with, but for Begin, the evening and the room.
func (s *session) launchOptions(shown func(club.Screening)) launch.Options {
	connected := s.connect()
	return launch.Options{
		Club: s.club, Store: s.store, Settings: s.settings, Services: connected, Offline: s.Offline, Now: s.env.Now,
		Windowed: s.Windowed, Monitor: s.monitor, Mute: s.Mute, Music: s.Music.text, Speed: s.speed, Calm: s.Calm,
		Request: s.request, ModeGiven: s.Mode.given, OpenRoom: s.Phones || s.Listen.given,
		Warnings: s.warnings, Notice: s.notice, Shown: shown,
	}
}

// openEvening gives options an evening, which follows other programs' changes, and a room that is not yet open.
// The function that it returns closes both.
func (s *session) openEvening(options *launch.Options, config evening.Config) (closeBoth func()) {
	tonight := evening.New(s.ctx, config)
	go tonight.Watch()
	options.Evening = tonight
	if s.env.Room == nil {
		return tonight.Close
	}
	room := s.env.Room(*options, s.Listen.text)
	options.Room = room
	return func() {
		room.Close()
		tonight.Close()
	}
}

func (s *session) openWindow(begin func(context.Context) (club.Screening, error)) error {
	if s.env.Window == nil {
		return errNoWindow
	}
	var screened sitting
	options := s.launchOptions(screened.add)
	if begin != nil {
		options.Begin = func(ctx context.Context) (club.Screening, error) {
			begun, err := begin(ctx)
			if err == nil {
				screened.Lock()
				defer screened.Unlock()
				screened.begun = &begun
			}
			return begun, err
		}
	}
	closeEvening := s.openEvening(&options, options.EveningConfig())
	err := s.env.Window(s.ctx, options)
	closeEvening()
	screened.Lock()
	defer screened.Unlock()
	if err != nil && screened.begun == nil && len(screened.shown) == 0 {
		return err
	}
	return cmp.Or(err, s.printScreening(screened.begun, screened.shown))
}

// printScreening prints the results that were shown, and nothing of one that was not. A signal is a failure
// only if it came before a result.
func (s *session) printScreening(begun *club.Screening, shown []club.Screening) error {
	waiting := false
	if !s.request.Practice || slices.ContainsFunc(shown, club.Screening.Recorded) {
		// The window has said so if the history cannot be read, and an empty snapshot does no harm here.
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

package director

import (
	"context"
	"errors"
	"slices"

	nimrules "supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/history"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/scene/fight"
	"supersimbros/game/internal/window/scene/nim"
	"supersimbros/game/internal/window/scene/playback"
	"supersimbros/game/internal/window/scene/race"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// An origin is where a contest was asked for, and so where to go back to.
type origin uint8

const (
	fromCommandLine origin = iota
	fromLobby
	fromPastNights
)

// A screening is one contest, from its entrance until its winner is dismissed.
type screening struct {
	host.Screening
	origin   origin
	decided  bool
	odds     [][]float64
	stopOdds func()
}

// begin gets a contest, which records it, and then shows it.
func (d *Director) begin(get func(context.Context) (host.Screening, error), from origin) {
	d.busy = ui.Dt
	ui.Queue(d.work, get, func(show host.Screening, err error) {
		d.busy = 0
		s := &screening{Screening: show, origin: from, stopOdds: func() {}}
		switch {
		case d.ended:
		case err != nil:
			d.fail("That cannot be played", err, from)
		case show.Unrecorded != nil:
			d.scenery.dress(show.Night, uint64(show.Night))
			d.dialog = &ui.Dialog{
				Title: "This contest is not recorded", Body: ui.Capital(show.Unrecorded.Error()), Cancel: func() { d.goBack(s) },
				Choices: []ui.Choice{{Label: "Play anyway", Do: func() { d.screen(s) }}, {Label: "Go back", Do: func() { d.goBack(s) }}},
			}
		default:
			d.screen(s)
		}
	})
}

func (d *Director) replay(id history.ID, from origin) {
	d.begin(func(context.Context) (host.Screening, error) { return d.options.Host.Replay(id) }, from)
}

// fail explains an error over the scene, or hands it to the terminal when that is where the host is.
func (d *Director) fail(title string, err error, from origin) {
	if from == fromCommandLine {
		d.ended, d.err = true, err
		return
	}
	body := err.Error()
	if unshown, ok := errors.AsType[*host.UnshownError](err); ok {
		body = unshown.Sentence()
	}
	d.mixer.Play(sound.Refuse, 1)
	d.dialog = ui.Explain(title, ui.Capital(body))
}

// screen sets the art and the odds going, neither of which the show waits for, and starts it.
func (d *Director) screen(s *screening) {
	c := s.Contest
	_, s.decided = c.Winner()
	if s.Practice {
		d.scenery.dress(d.options.Host.Tonight(), uint64(c.Seed))
	} else {
		d.scenery.dress(s.Night, uint64(s.Night))
	}
	d.scenery.theme(s.Screening)
	d.posters.Keep(c.Films)
	if c.Walkover() {
		d.crown(s)
		return
	}
	if d.mayPaint(s) {
		d.scenery.paint(c.Films, false)
	}
	if c.Mode == contest.Arena {
		s.stopOdds = ui.Go(d.work, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, c.LiveOdds(ctx, func(byFilm []float64) { d.work.Post(func() { s.odds = append(s.odds, byFilm) }) })
		}, func(_ struct{}, err error) { d.warnOf(err) })
	}
	d.play(s)
}

// mayPaint keeps replays and the demo from using up the night's one painting.
func (d *Director) mayPaint(s *screening) bool {
	demo, _ := night.Merge(night.Demo())
	isDemo := s.Practice && slices.EqualFunc(demo, s.Contest.Films, func(a, b night.Entry) bool { return a.Is(b.Film) })
	return !s.Seen && !isDemo && d.options.Services.Painter.CanPaint()
}

func (d *Director) showOf(s *screening) (stage.Show, error) {
	props := stage.Props{Contest: s.Contest, Posters: d.posters, Play: d.mixer.Play, Calm: d.calm, Glow: d.scenery.Glow}
	switch s.Contest.Mode {
	case contest.Race:
		return race.New(props)
	case contest.Nim:
		return nim.New(props, func(take nimrules.Take, recorded func()) { d.recordMove(s, take, recorded) })
	case contest.Arena:
	}
	return fight.New(props, func() [][]float64 { return s.odds })
}

// recordMove stores a person's move before what follows from it is shown. If it cannot be stored, the
// room is told and the game goes on.
func (d *Director) recordMove(s *screening, take nimrules.Take, recorded func()) {
	moved, err := s.Contest.WithMove(take)
	if err != nil {
		d.warnOf(err)
		return
	}
	s.Contest = moved
	_, s.decided = moved.Winner()
	id := s.ID
	d.work.Write(func() error { return d.options.Host.RecordMoves(id, moved.Moves) }, func(err error) {
		d.warnOf(err)
		recorded()
	})
}

func (d *Director) play(s *screening) {
	show, err := d.showOf(s)
	if err != nil {
		d.fail("That cannot be played", err, s.origin)
		return
	}
	scene := playback.New(playback.Props{
		Show: show, Badge: stage.BadgeOf(s.Screening, d.options.Host.Tonight()), Proof: stage.NewProof(s.Screening), Speed: d.options.Speed,
		Counts: s.Recorded() && !s.Seen, CanPaint: d.mayPaint(s), Play: d.mixer.Play,
		Decided:  func() bool { return s.decided },
		Painting: func() (float64, bool) { return d.scenery.progress, d.scenery.painting },
	})
	d.enter("Playing", scene, func() {
		switch scene.Outcome() {
		case playback.Finished:
			d.crown(s)
		case playback.Leave:
			d.goBack(s)
		case playback.Late:
			d.undo(s)
		case playback.Repaint:
			d.scenery.paint(s.Contest.Films, true)
		case playback.Nothing:
		}
	})
}

func (d *Director) goBack(s *screening) {
	s.stopOdds()
	switch s.origin {
	case fromCommandLine:
		d.ended = true
	case fromLobby:
		d.openLobby(nil)
	case fromPastNights:
		d.openPastNights()
	}
}

// pickAgain returns to the lobby with the contest's picks, which the lobby has kept if they came from it.
func (d *Director) pickAgain(s *screening) {
	s.stopOdds()
	var picks []night.Pick
	if s.origin != fromLobby {
		picks = s.Contest.Films.Unmerged()
	}
	d.openLobby(picks)
}

func (d *Director) undo(s *screening) {
	d.busy = ui.Dt
	d.work.Write(func() error { return d.options.Host.Undo(s.ID) }, func(err error) {
		if d.busy = 0; err != nil {
			d.fail("The contest could not be undone", err, fromLobby)
			return
		}
		d.pickAgain(s)
	})
}

package director

import (
	"context"
	"slices"

	nimrules "supersimbros/engine/nim"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/fight"
	"supersimbros/game/internal/front/window/scene/nim"
	"supersimbros/game/internal/front/window/scene/playback"
	"supersimbros/game/internal/front/window/scene/race"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/soundtrack"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/wording"
)

// An origin is where a contest was asked for, and so where to go back to.
type origin uint8

const (
	fromCommandLine origin = iota
	fromLobby
	fromPastNights
)

// A show is a contest on the screen, from its entrance until its winner's screen is left. How far it has got is kept
// by its Running alone. The other fields are what only the window needs.
type show struct {
	*evening.Running
	origin   origin
	palette  stage.Palette
	past     *commentary.Club // nil in practice
	tonights bool             // it is the evening's contest, and no replay or demo
	again    bool             // the winner's screen has asked for a replay
	stopOdds func()
	track    *soundtrack.Soundtrack // nil until it plays
}

// screening returns the contest as it is now. Once it is played again, it is a replay.
func (s *show) screening() club.Screening {
	screening := s.Screening()
	screening.Seen = screening.Seen || s.again
	return screening
}

// resultIsSecret reports whether the room has yet to learn who wins.
func (s *show) resultIsSecret() bool { return !s.screening().Seen && !s.GivenAway() }

// counts reports whether a result that nobody has seen stands on the record.
func (s *show) counts() bool {
	screening := s.Screening()
	return screening.Recorded() && !screening.Undone && s.resultIsSecret()
}

// begin gets a contest off the loop, which may record it, and then shows it.
func (d *Director) begin(from origin, get func(context.Context) (*evening.Running, error)) {
	d.busy = ui.Dt
	ui.Queue(d.work, func(ctx context.Context) (*show, error) {
		running, err := get(ctx)
		if running == nil || err != nil {
			return nil, err
		}
		s := &show{Running: running, origin: from, tonights: running == d.evening.Running()}
		screening := running.Screening()
		s.palette = stage.PaletteOf(screening.Contest.Films, d.evening.Snapshot().People())
		if !screening.Practice {
			past, _ := d.evening.Records().Overview(screening.Night) // With no history there is no past to tell.
			s.past = commentary.Recall(past.Contests, screening)
		}
		return s, nil
	}, func(s *show, err error) {
		d.busy = 0
		switch {
		case d.ended:
		case err != nil:
			d.fail("That cannot be played", err, from)
		case s != nil:
			d.present(s)
		case d.evening.Snapshot().Showing.Drawing:
			d.openCup(from)
		}
	})
}

// beginAfter runs a command, and then shows the evening's contest or its draw.
func (d *Director) beginAfter(from origin, command func(context.Context) error) {
	d.begin(from, func(ctx context.Context) (*evening.Running, error) {
		err := command(ctx)
		return d.evening.Running(), err
	})
}

// beginRunning shows the contest that the evening already has.
func (d *Director) beginRunning(from origin) {
	d.beginAfter(from, func(context.Context) error { return nil })
}

func (d *Director) start(from origin) {
	d.beginAfter(from, func(ctx context.Context) error { return d.evening.Start(ctx, evening.Host()) })
}

func (d *Director) replay(id history.ID, from origin) {
	d.begin(from, func(context.Context) (*evening.Running, error) { return d.evening.Replay(id) })
}

// fail explains an error over the scene, or hands it to the terminal when that is where the host is.
func (d *Director) fail(title string, err error, from origin) {
	if from == fromCommandLine {
		d.ended, d.err = true, err
		return
	}
	d.mixer.Play(sound.Refuse, 1)
	d.over.Explain(title, english.Capital(err.Error()))
}

// present shows a contest. If it could not be recorded, it says so first.
func (d *Director) present(s *show) {
	d.dismiss()
	d.show = s
	if s.tonights {
		d.lastShown = s.Running
	}
	screening := s.Screening()
	if screening.Unrecorded == nil {
		d.setStage(s)
		return
	}
	d.scenery.showNight(screening.Night, uint64(screening.Night))
	goBack := func() { d.goBack(s) }
	d.over.Ask(&ui.Dialog{
		Title: "This contest is not recorded", Body: english.Capital(screening.Unrecorded.Error()), Cancel: goBack,
		Choices: []ui.Choice{{Label: "Play anyway", Do: func() { d.setStage(s) }}, {Label: "Go back", Do: goBack}},
	})
}

// setStage starts on the backdrop and the odds, and plays the show without waiting for either.
func (d *Director) setStage(s *show) {
	screening := s.Screening()
	c := screening.Contest
	if screening.Practice {
		d.scenery.showNight(d.evening.Records().Tonight(), uint64(c.Seed))
	} else {
		d.scenery.showNight(screening.Night, uint64(screening.Night))
	}
	d.scenery.suitGenre(screening)
	d.posters.Keep(c.Films)
	if c.Walkover() {
		d.finish(s)
		return
	}
	if d.mayPaint(screening) {
		d.scenery.paint(c.Films, false)
	}
	s.stopOdds = d.work.Try(s.WorkOutOdds, d.warnOf)
	d.play(s)
}

// mayPaint keeps replays and the demo from using up the night's one painting.
func (d *Director) mayPaint(s club.Screening) bool {
	demo, _ := house.Merge(house.Demo())
	isDemo := s.Practice && slices.EqualFunc(demo, s.Contest.Films, func(a, b house.Entry) bool { return a.Is(b.Film) })
	return !s.Seen && !isDemo && d.options.Services.Painter.CanPaint()
}

// sceneOf returns the fight, race or game of nim from its start. It makes no sound, and reports each moment to tell.
func (d *Director) sceneOf(s *show, tell func(stage.Moment)) (stage.Show, error) {
	props := stage.Props{
		Contest: s.Screening().Contest, Posters: d.posters, Calm: d.calm, Tell: tell,
		Glow: d.scenery.Glow, Mood: d.scenery.Mood, Club: s.past, Palette: s.palette,
	}
	switch props.Contest.Mode {
	case contest.Race:
		return race.New(props)
	case contest.Nim:
		return nim.New(props, d.peopleOf(s))
	case contest.Arena:
	}
	return fight.New(props, s.Odds)
}

// peopleOf joins nim's seats to the evening. A move is refused only if a phone has made it first, which needs no message.
func (d *Director) peopleOf(s *show) nim.People {
	ask := func(command func() error) { d.work.Write(command, func(error) {}) }
	return nim.People{
		Moves: func() []nimrules.Take { return s.Screening().Contest.Moves }, Reached: s.Reach, HandedOver: s.HandedOver,
		Move:     func(n int, take nimrules.Take) { ask(func() error { return s.Move(evening.Host(), n, take) }) },
		HandOver: func(n int) { ask(func() error { return s.HandOver(evening.Host(), n) }) },
	}
}

func (d *Director) play(s *show) {
	d.startTrack(s)
	staged, err := d.sceneOf(s, func(m stage.Moment) {
		s.track.Hear(m)
		d.report(s, m)
	})
	if err != nil {
		d.fail("That cannot be played", err, s.origin)
		return
	}
	films := s.Screening().Contest.Films
	proof := d.proofOf(s)
	proof.Sealed = s.resultIsSecret
	scene := playback.New(playback.Props{
		Show: staged, Proof: proof, Speed: d.options.Speed, CanPaint: d.mayPaint(s.screening()), Play: d.mixer.Play,
		Invitation: d.joining, Counts: s.counts, Decided: s.Decided, Cheers: s.Cheers, Palette: s.palette,
		Badge:    func() stage.Badge { return d.badgeOf(s) },
		Painting: func() (float64, bool) { return d.scenery.progress, d.scenery.painting },
		Title:    func(film int) string { return wording.ShortTitle(films, film) },
	})
	d.enter("Playing", scene, func() {
		switch scene.Outcome() {
		case playback.Finished:
			d.finish(s)
		case playback.Leave:
			d.goBack(s)
		case playback.Late:
			d.command("The contest could not be undone", d.evening.Undo)
		case playback.Repaint:
			d.scenery.paint(films, true)
		case playback.Nothing:
		}
	})
}

func (d *Director) badgeOf(s *show) stage.Badge {
	screening, tonight := s.screening(), d.evening.Records().Tonight()
	badge := stage.BadgeOf(screening, tonight)
	if badge.Age = d.age; s.Resumed() && !screening.Seen {
		badge.Roll = stage.Resumed(screening.Roll, tonight)
	}
	return badge
}

func (d *Director) startTrack(s *show) {
	if s.track != nil {
		s.track.Stop()
	}
	screening := s.Screening()
	props := soundtrack.Props{
		Mixer: d.mixer, Contest: screening.Contest, Work: d.work, Warn: d.warn,
		Voice: d.options.Services.Voice(d.options.Settings, d.options.Store.Folders.Cache),
	}
	if !screening.Practice {
		props.Night = screening.Night
	}
	s.track = soundtrack.New(props)
}

// report tells the evening and the history how far the room has seen.
func (d *Director) report(s *show, m stage.Moment) {
	s.Reveal(m.Steps)
	if m.Decided && s.GiveAway() {
		d.work.Write(s.Record, d.warnOf)
	}
	if m.Kind == stage.Winner {
		d.announce(s)
	}
}

// announce makes the result public, so that the phones and the terminal may tell it too. Doing so twice is harmless.
func (d *Director) announce(s *show) {
	if s.Decided() {
		s.GiveAway()
		d.inOrder(s.Conclude)
	}
}

// inOrder runs a job off the loop, after those that are already queued.
func (d *Director) inOrder(job func()) {
	d.work.Write(func() error {
		job()
		return nil
	}, d.warnOf)
}

// finish goes on from the show to the winner's screen.
func (d *Director) finish(s *show) {
	d.announce(s)
	if winner, _ := s.Screening().Contest.Winner(); s.track != nil {
		s.track.Proclaim(winner)
	}
	d.openWinner(s)
}

// dismiss takes the contest that is on the screen, if any, off it.
func (d *Director) dismiss() {
	s := d.show
	if s == nil {
		return
	}
	d.show = nil
	if s.stopOdds != nil {
		s.stopOdds()
	}
	if s.track != nil {
		s.track.Stop()
	}
	if s.GivenAway() {
		d.announce(s)
	}
	d.inOrder(s.Dismiss)
}

func (d *Director) goBack(s *show) {
	d.dismiss()
	switch s.origin {
	case fromCommandLine:
		d.ended = true
	case fromLobby:
		d.openLobby()
	case fromPastNights:
		d.openPastNights()
	}
}

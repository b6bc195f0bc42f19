package director

import (
	"context"
	"slices"

	nimrules "supersimbros/engine/nim"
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

// A screening is one contest, from its entrance until its winner is dismissed.
type screening struct {
	club.Screening
	running *evening.Running
	own     bool // it is the evening's, and no replay or demo
	origin  origin
	club    *commentary.Club

	decided   bool // no human move is missing
	givenAway bool
	concluded bool
	paused    bool // as the evening was last told, or said
	odds      [][]float64
	stopOdds  func()
	track     *soundtrack.Soundtrack // nil until a show plays
}

// begin gets a contest, which may record it, and then shows it.
func (d *Director) begin(from origin, get func(context.Context) (*evening.Running, error)) {
	d.busy = ui.Dt
	ui.Queue(d.work, func(ctx context.Context) (*screening, error) {
		running, err := get(ctx)
		if running == nil || err != nil {
			return nil, err
		}
		s := &screening{Screening: running.Screening(), running: running, own: running == d.evening.Running(), origin: from}
		if !s.Practice {
			past, _ := d.evening.Records().Overview(s.Night) // With no history there is no past to tell.
			s.club = commentary.Recall(past.Contests, s.Screening)
		}
		return s, nil
	}, func(s *screening, err error) {
		d.busy = 0
		switch {
		case d.ended:
		case err != nil:
			d.fail("That cannot be played", err, from)
		case s != nil:
			d.present(s)
		}
	})
}

// beginOwn is begin for a command that gives the evening its contest.
func (d *Director) beginOwn(from origin, command func(context.Context) error) {
	d.begin(from, func(ctx context.Context) (*evening.Running, error) {
		err := command(ctx)
		return d.evening.Running(), err
	})
}

func (d *Director) start(from origin) {
	d.beginOwn(from, func(ctx context.Context) error { return d.evening.Start(ctx, evening.Host()) })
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
	d.over.Explain(title, ui.Capital(err.Error()))
}

// present shows a contest, after saying so if it could not be recorded.
func (d *Director) present(s *screening) {
	d.dismiss()
	d.showing = s
	if s.own {
		d.taken = s.running
	}
	if s.Unrecorded == nil {
		d.screen(s)
		return
	}
	d.scenery.dress(s.Night, uint64(s.Night))
	d.over.Ask(&ui.Dialog{
		Title: "This contest is not recorded", Body: ui.Capital(s.Unrecorded.Error()), Cancel: func() { d.goBack(s) },
		Choices: []ui.Choice{{Label: "Play anyway", Do: func() { d.screen(s) }}, {Label: "Go back", Do: func() { d.goBack(s) }}},
	})
}

// screen sets the art and the odds going, neither of which the show waits for, and starts it.
func (d *Director) screen(s *screening) {
	c := s.Contest
	_, s.decided = c.Winner()
	if s.Practice {
		d.scenery.dress(d.evening.Records().Tonight(), uint64(c.Seed))
	} else {
		d.scenery.dress(s.Night, uint64(s.Night))
	}
	d.scenery.theme(s.Screening)
	d.posters.Keep(c.Films)
	if c.Walkover() {
		d.finish(s)
		return
	}
	if d.mayPaint(s) {
		d.scenery.paint(c.Films, false)
	}
	s.stopOdds = d.work.Try(s.running.WorkOutOdds, d.warnOf)
	d.play(s)
}

// mayPaint keeps replays and the demo from using up the night's one painting.
func (d *Director) mayPaint(s *screening) bool {
	demo, _ := house.Merge(house.Demo())
	isDemo := s.Practice && slices.EqualFunc(demo, s.Contest.Films, func(a, b house.Entry) bool { return a.Is(b.Film) })
	return !s.Seen && !isDemo && d.options.Services.Painter.CanPaint()
}

// propsOf returns what a silent show of a contest needs.
func (d *Director) propsOf(s *screening) stage.Props {
	return stage.Props{
		Contest: s.Contest, Posters: d.posters, Calm: d.calm,
		Glow: d.scenery.Glow, Mood: d.scenery.Mood, Club: s.club,
	}
}

func (d *Director) showOf(s *screening, props stage.Props) (stage.Show, error) {
	switch s.Contest.Mode {
	case contest.Race:
		return race.New(props)
	case contest.Nim:
		return nim.New(props, d.peopleOf(s))
	case contest.Arena:
	}
	return fight.New(props, func() [][]float64 { return s.odds })
}

// peopleOf joins nim's seats to the evening. A move that is refused has come from a phone first, and needs no word.
func (d *Director) peopleOf(s *screening) nim.People {
	ask := func(command func() error) { d.work.Write(command, func(error) {}) }
	return nim.People{
		Moves: func() []nimrules.Take { return s.Contest.Moves }, Reached: s.running.Reach, HandedOver: s.running.HandedOver,
		Move:     func(n int, take nimrules.Take) { ask(func() error { return s.running.Move(evening.Host(), n, take) }) },
		HandOver: func(n int) { ask(func() error { return s.running.HandOver(evening.Host(), n) }) },
	}
}

func (d *Director) play(s *screening) {
	d.startTrack(s)
	props := d.propsOf(s)
	props.Tell = func(m stage.Moment) {
		s.track.Hear(m)
		d.report(s, m)
	}
	show, err := d.showOf(s, props)
	if err != nil {
		d.fail("That cannot be played", err, s.origin)
		return
	}
	proof := d.proofOf(s)
	proof.Sealed = func() bool { return !s.Seen && !s.givenAway }
	scene := playback.New(playback.Props{
		Show: show, Proof: proof, Speed: d.options.Speed, CanPaint: d.mayPaint(s), Play: d.mixer.Play, Invitation: d.door,
		Badge:    func() stage.Badge { return stage.BadgeOf(s.Screening, d.evening.Records().Tonight()) },
		Counts:   func() bool { return s.Recorded() && !s.Seen && !s.Undone && !s.givenAway },
		Decided:  func() bool { return s.decided },
		Painting: func() (float64, bool) { return d.scenery.progress, d.scenery.painting },
		Cheers:   s.running.Cheers,
		Title:    func(film int) string { return wording.Title(s.Contest.Films, film) },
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
			d.scenery.paint(s.Contest.Films, true)
		case playback.Nothing:
		}
	})
}

func (d *Director) startTrack(s *screening) {
	if s.track != nil {
		s.track.Stop()
	}
	props := soundtrack.Props{
		Mixer: d.mixer, Contest: s.Contest, Work: d.work, Warn: d.warn,
		Voice: d.options.Services.Voice(d.options.Settings, d.options.Store.Folders.Cache),
	}
	if !s.Practice {
		props.Night = s.Night
	}
	s.track = soundtrack.New(props)
}

func (d *Director) proofOf(s *screening) *stage.Proof {
	proof := stage.NewProof(s.Screening)
	proof.Copy = func(text string) {
		d.work.Try(func(context.Context) error { return d.desktop.CopyText(text) }, func(err error) {
			if err != nil {
				d.Toast(err.Error())
			} else {
				d.toasts.flash("Copied")
			}
		})
	}
	return proof
}

// report tells the evening and the history how far the room has seen.
func (d *Director) report(s *screening, m stage.Moment) {
	s.running.Reveal(m.Steps)
	if m.Decided && !s.givenAway {
		s.givenAway = true
		s.running.GiveAway()
		d.work.Write(s.running.Record, d.warnOf)
	}
	if m.Kind == stage.Winner {
		d.conclude(s)
	}
}

// conclude announces the result. From now on the phones and the terminal may tell it too.
func (d *Director) conclude(s *screening) {
	if s.concluded || !s.decided {
		return
	}
	s.givenAway, s.concluded = true, true
	s.running.GiveAway()
	d.inOrder(s.running.Conclude)
}

func (d *Director) inOrder(job func()) {
	d.work.Write(func() error {
		job()
		return nil
	}, d.warnOf)
}

// finish goes on from the show to the winner's screen.
func (d *Director) finish(s *screening) {
	d.conclude(s)
	if winner, _ := s.Contest.Winner(); s.track != nil {
		s.track.Proclaim(winner)
	}
	d.crown(s)
}

// dismiss takes the contest that is on the screen, if any, off it.
func (d *Director) dismiss() {
	s := d.showing
	if s == nil {
		return
	}
	d.showing = nil
	if s.stopOdds != nil {
		s.stopOdds()
	}
	if s.track != nil {
		s.track.Stop()
	}
	if s.givenAway {
		d.conclude(s)
	}
	d.inOrder(s.running.Dismiss)
}

func (d *Director) goBack(s *screening) {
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

package director

import (
	"context"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/lobby"
	"supersimbros/game/internal/front/window/ui"
)

// Evening is tonight, as the window has it.
func (d *Director) Evening() *evening.Evening { return d.evening }

func (d *Director) openLobby() {
	d.dismiss()
	d.followSettings()
	tonight := d.evening.Records().Tonight()
	d.scenery.dress(tonight, uint64(tonight))
	props := lobby.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast, Now: d.options.Now,
		Evening: d.evening, Catalog: d.options.Services.Catalog, SetBackdrop: d.scenery.keep,
		Invitation: d.door, OfferPosters: d.offersPosters(),
		AnswerOffer: func(yes bool) {
			d.answerOffer(yes)
			d.evening.LookAgain()
		},
	}
	scene := lobby.New(props)
	d.enter("Lobby", scene, func() {
		switch scene.Want() {
		case lobby.Start:
			d.start(fromLobby)
		case lobby.Resume:
			d.beginOwn(fromLobby, func(context.Context) error { return d.evening.Resume(evening.Host()) })
		case lobby.Demo:
			d.begin(fromLobby, d.evening.Demo)
		case lobby.CannotWatch:
			d.askWhatInstead()
		case lobby.Phones:
			d.invite()
		case lobby.PastNights:
			d.openPastNights()
		case lobby.Season:
			d.openSeason()
		case lobby.Settings:
			d.openSettings()
		case lobby.Quit:
			d.ended = true
		case lobby.Nothing:
		}
	})
	d.leaving = scene.Close
}

// followSettings has the evening and the room take up whatever the settings' screen has changed.
func (d *Director) followSettings() {
	if d.options.Settings == d.followed {
		return
	}
	if wanted := d.options.Settings.Phones.Enabled; wanted != d.followed.Phones.Enabled {
		d.setRoom(wanted)
	}
	d.followed = d.options.Settings
	d.evening.LookAgain()
}

// command runs one of the host's that waits and leads back to the picks.
func (d *Director) command(failure string, do func(evening.Asker) error) {
	d.busy = ui.Dt
	d.work.Write(func() error { return do(evening.Host()) }, func(err error) {
		d.busy = 0
		if err != nil {
			d.fail(failure, err, fromLobby)
		} else if !d.ended {
			d.openLobby()
		}
	})
}

// pickAgain goes on from a winner to the picks for a second film.
func (d *Director) pickAgain() {
	d.command("The picks cannot be opened", func(who evening.Asker) error {
		if d.evening.Snapshot().Phase != evening.Result { // After a replay or the demo they are open already.
			return nil
		}
		return d.evening.Reopen(who)
	})
}

// followEvening does on the screen what the host's remote, or a terminal, has done to the evening.
func (d *Director) followEvening() {
	now := d.evening.Snapshot()
	if s := d.showing; s != nil {
		d.followContest(s, now)
	}
	if now == d.seen || d.busy > 0 || d.ended {
		return
	}
	d.seen, d.idle = now, 0
	for _, warning := range now.Warnings {
		d.warn(warning)
	}
	switch running := d.evening.Running(); {
	case running != nil && running != d.taken:
		d.beginOwn(fromLobby, func(context.Context) error { return nil })
	case running == nil && d.showing != nil && d.showing.own:
		d.openLobby()
	}
}

func (d *Director) followContest(s *screening, now *evening.Snapshot) {
	latest := s.running.Screening()
	s.odds = s.running.Odds()
	if len(latest.Contest.Moves) != len(s.Contest.Moves) {
		s.Contest = latest.Contest
		_, s.decided = s.Contest.Winner()
	}
	if latest.Undone != s.Undone {
		s.Undone = latest.Undone
		if s.Undone {
			d.Toast("This contest has been undone from outside the game, so it does not count.")
		}
	}
	playing := d.playback()
	if playing == nil || !s.own || s.concluded || now.Phase != evening.Playing {
		return
	}
	switch {
	case now.Showing.Skipped && s.decided:
		d.finish(s)
	case now.Showing.Paused != s.paused:
		s.paused = now.Showing.Paused
		playing.SetPaused(s.paused)
	case playing.Paused() != s.paused:
		s.paused = playing.Paused()
		_ = d.evening.Pause(evening.Host(), s.paused) // It is refused only when the contest is over.
	}
}

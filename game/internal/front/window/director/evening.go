package director

import (
	"context"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/cup"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// Evening is tonight, as the window has it.
func (d *Director) Evening() *evening.Evening { return d.evening }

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

// command runs a slow command of the host's off the loop, and then opens the lobby.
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
	d.followRemote()
	now, before := d.evening.Snapshot(), d.seen
	if now == before || d.busy > 0 || d.ended {
		return
	}
	d.seen, d.idle = now, 0
	for _, warning := range now.Warnings {
		d.warn(warning)
	}
	if now.Showing.Undone && before != nil && !before.Showing.Undone {
		d.Toast("This contest has been undone from outside the game, so it does not count.")
	}
	switch running := d.evening.Running(); {
	case d.name == cupTitle && d.show == nil: // The cup follows the draw to its end by itself.
	case now.Showing.Drawing:
		d.openCup(fromLobby)
	case running != nil && running != d.lastShown:
		d.beginRunning(fromLobby)
	case running == nil && d.show != nil && d.show.tonights:
		d.openLobby()
	}
}

// followRemote skips, pauses or carries on with the show, as the host's remote has asked.
func (d *Director) followRemote() {
	switch s, playing := d.show, d.playback(); {
	case s == nil || playing == nil:
	case s.Skipped() && !s.again:
		d.finish(s)
	case s.Paused() != playing.Paused():
		playing.SetPaused(s.Paused())
	}
}

const cupTitle = "Throw the dice"

// openCup shows the draw that is open, and goes on to its contest.
func (d *Director) openCup(from origin) {
	d.dismiss()
	night := d.evening.Snapshot().Showing.Night
	d.scenery.showNight(night, uint64(night))
	scene := cup.New(cup.Props{
		Snapshot: d.evening.Snapshot, Play: d.mixer.Play,
		Stage: stage.Props{Posters: d.posters, Calm: d.calm, Glow: d.scenery.Glow, Mood: d.scenery.Mood},
	})
	d.enter(cupTitle, scene, func() {
		switch scene.Outcome() {
		case cup.Close:
			d.commandDraw(func() error { return d.evening.Start(context.Background(), evening.Host()) })
		case cup.CallOff:
			d.commandDraw(func() error { return d.evening.Undo(evening.Host()) })
		case cup.Tipped:
			d.beginRunning(from)
		case cup.Gone:
			d.openLobby()
		case cup.Nothing:
		}
	})
}

// commandDraw runs a command on the draw that is open. If that has ended meanwhile the command is dropped, since it
// would then start or undo a whole contest.
func (d *Director) commandDraw(command func() error) {
	meant := d.evening.Snapshot().Showing.Key
	d.work.Write(func() error {
		if now := d.evening.Snapshot().Showing; now.Drawing && now.Key == meant {
			return command()
		}
		return nil
	}, d.warnOf)
}

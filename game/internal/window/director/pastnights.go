package director

import "supersimbros/game/internal/window/scene/pastnights"

func (d *Director) openPastNights() { d.enterPastNights(false) }

func (d *Director) openSeason() { d.enterPastNights(true) }

func (d *Director) enterPastNights(onSeason bool) {
	scene := pastnights.New(pastnights.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast, Host: d.options.Host,
		Night: d.options.Request.Night, Season: onSeason, Outbox: d.options.Store.Folders.Shared, Reveal: d.visit,
	})
	d.enter("Past nights", scene, func() {
		switch outcome := scene.Outcome(); outcome.Want {
		case pastnights.Back:
			d.openLobby()
		case pastnights.Replay:
			d.replay(outcome.ID, fromPastNights)
		case pastnights.Nothing:
		}
	})
}

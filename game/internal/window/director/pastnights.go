package director

import "supersimbros/game/internal/window/scene/pastnights"

func (d *Director) openPastNights() {
	scene := pastnights.New(pastnights.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast, Host: d.options.Host,
	})
	d.enter("Past nights", scene, func() {
		switch outcome := scene.Outcome(); outcome.Want {
		case pastnights.Back:
			d.openLobby(nil)
		case pastnights.Replay:
			d.replay(outcome.ID, fromPastNights)
		case pastnights.Nothing:
		}
	})
}

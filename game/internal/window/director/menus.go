package director

import (
	"context"

	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/scene/lobby"
	"supersimbros/game/internal/window/scene/pastnights"
	"supersimbros/game/internal/window/scene/preferences"
)

// openLobby shows a fresh lobby, on the saved picks unless it is given others.
func (d *Director) openLobby(picks []night.Pick) {
	request, saved := &d.options.Request, d.options.Settings
	tonight := d.options.Host.Tonight()
	d.arena.dress(tonight, uint64(tonight))
	scene := lobby.New(lobby.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast,
		Host: d.options.Host, Catalog: d.options.Services.Catalog,
		Options: request.Options, Practice: request.Practice, Force: request.Force, Night: request.Night, Picks: picks,
		OfferTMDB:     !saved.Show.TMDBOffered && !saved.TMDB.Configured() && !d.options.Offline,
		OfferAnswered: func() { d.remember(func(s *settings.Settings) { s.Show.TMDBOffered = true }) },
		SetBackdrop:   d.arena.keep,
	})
	d.enter("Lobby", scene, func() {
		switch outcome := scene.Outcome(); outcome.Want {
		case lobby.Start:
			if outcome.Request.Practice {
				outcome.Request.Seed = request.Seed
			}
			d.start(outcome.Request)
		case lobby.Demo:
			films, _ := night.Merge(night.Demo())
			d.start(host.Request{Films: films, Practice: true})
		case lobby.Resume:
			d.replay(outcome.ID, fromLobby)
		case lobby.PastNights:
			d.openPastNights()
		case lobby.Settings:
			d.openSettings()
		case lobby.Quit:
			d.ended = true
		case lobby.Nothing:
		}
	})
	d.leaving = func() {
		request.Options, request.Practice = scene.Choices()
		scene.Close()
	}
}

func (d *Director) start(request host.Request) {
	d.begin(func(ctx context.Context) (host.Show, error) { return d.options.Host.Start(ctx, request) }, fromLobby)
}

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

func (d *Director) openSettings() {
	scene := preferences.New(preferences.Props{
		Work: d.work, Play: d.mixer.Play, Notice: d.Toast,
		Store: d.options.Store, Settings: d.options.Settings, Offline: d.options.Offline,
		Saved: func(saved settings.Settings) {
			d.options.Settings = saved
			d.options.Services.Configure(saved)
			d.applySound()
			d.posters.RefreshAll()
		},
	})
	d.enter("Settings", scene, func() {
		if scene.Outcome().Want == preferences.Back {
			d.openLobby(nil)
		}
	})
}

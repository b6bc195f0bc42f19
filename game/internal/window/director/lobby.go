package director

import (
	"context"

	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/scene/lobby"
)

// openLobby shows a fresh lobby, on the saved picks unless it is given others.
func (d *Director) openLobby(picks []night.Pick) {
	request, saved := &d.options.Request, d.options.Settings
	tonight := d.options.Host.Tonight()
	d.scenery.dress(tonight, uint64(tonight))
	scene := lobby.New(lobby.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast,
		Host: d.options.Host, Catalog: d.options.Services.Catalog,
		Options: request.Options, Practice: request.Practice, Force: request.Force, Night: request.Night, Picks: picks,
		OfferTMDB:     !saved.Window.TMDBOffered && !saved.TMDB.Configured() && !d.options.Offline,
		OfferAnswered: func() { d.remember(func(s *settings.Settings) { s.Window.TMDBOffered = true }) },
		SetBackdrop:   d.scenery.keep,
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
	d.begin(func(ctx context.Context) (host.Screening, error) { return d.options.Host.Start(ctx, request) }, fromLobby)
}

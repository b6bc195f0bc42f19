//go:build !js

package director

import (
	"context"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/lobby"
	"supersimbros/game/internal/front/window/scene/pastnights"
	"supersimbros/game/internal/front/window/scene/preferences"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/settings"
)

func (d *Director) openLobby() {
	d.dismiss()
	d.followSettings()
	tonight := d.evening.Records().Tonight()
	d.scenery.showNight(tonight, uint64(tonight))
	props := lobby.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast, Now: d.options.Now,
		Evening: d.evening, Catalog: d.options.Services.Catalog, SetBackdrop: d.scenery.keep,
		Invitation: d.joining, OfferPosters: d.offersPosters(),
		AnswerOffer: func(yes bool) {
			d.answerOffer(yes)
			d.evening.LookAgain()
		},
	}
	scene := lobby.New(props)
	d.enter("Lobby", scene, func() {
		switch scene.Want() {
		case lobby.Start:
			d.startFrom(scene)
		case lobby.Resume:
			d.beginAfter(fromLobby, func(context.Context) error { return d.evening.Resume(evening.Host()) })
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

// startFrom starts the lobby's contest. If sealed picks raise a question as they open, the lobby asks it and tries again.
func (d *Director) startFrom(scene *lobby.Scene) {
	d.beginAfter(fromLobby, func(ctx context.Context) error {
		wasOpen := d.evening.Snapshot().SealOpen
		err := d.evening.Start(ctx, evening.Host())
		if err != nil && !wasOpen && d.evening.Snapshot().SealOpen {
			d.work.Post(scene.Start)
			return nil
		}
		return err
	})
}

// applySettings puts settings in force.
func (d *Director) applySettings(saved settings.Settings) {
	d.options.Settings = saved
	d.options.Services.Configure(saved)
	d.applySound()
	d.posters.RefreshAll()
}

// offersPosters reports whether the lobby should offer real posters.
func (d *Director) offersPosters() bool {
	return d.options.Settings.OffersPosters() && !d.options.Services.Catalog.Online() && !d.options.Offline
}

// answerOffer takes the host's answer to the offer of real posters, at once and for good.
func (d *Director) answerOffer(yes bool) {
	d.remember(func(s *settings.Settings) { s.Wikipedia.Offered, s.Wikipedia.Enabled = true, yes })
	d.applySettings(d.options.Settings)
}

func (d *Director) openSettings() {
	scene := preferences.New(preferences.Props{
		Work: d.work, Play: d.mixer.Play, Notice: d.Toast,
		Store: d.options.Store, Settings: d.options.Settings, Offline: d.options.Offline,
		WikipediaForRun: d.options.Services.InForce().Wikipedia.Enabled && !d.options.Settings.Wikipedia.Enabled,
		Saved:           d.applySettings,
	})
	d.enter("Settings", scene, func() {
		if scene.Done() {
			d.openLobby()
		}
	})
}

func (d *Director) openPastNights() { d.enterPastNights(false) }

func (d *Director) openSeason() { d.enterPastNights(true) }

func (d *Director) enterPastNights(onSeason bool) {
	scene := pastnights.New(pastnights.Props{
		Work: d.work, Posters: d.posters, Play: d.mixer.Play, Notice: d.Toast, Club: d.evening.Records(),
		Night: d.evening.Snapshot().Past.Night, Season: onSeason, Outbox: d.options.Store.Folders.Shared, Reveal: d.visit,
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

// share copies a result's line, saves its card and clip, and opens the sheet that says so.
func (d *Director) share(s *show, overlays *ui.Overlays) { d.makerOf(s).Open(overlays, d.visit) }

func (d *Director) receiptSaver(s *show) func() {
	return func() { d.makerOf(s).SaveReceipt(d.Toast) }
}

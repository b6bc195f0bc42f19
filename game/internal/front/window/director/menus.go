package director

import (
	"supersimbros/game/internal/front/window/scene/pastnights"
	"supersimbros/game/internal/front/window/scene/preferences"
	"supersimbros/game/internal/services/settings"
)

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
		if scene.Outcome().Want == preferences.Back {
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

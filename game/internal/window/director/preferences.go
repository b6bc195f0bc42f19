package director

import (
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/scene/preferences"
)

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

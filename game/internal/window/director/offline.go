package director

import (
	"time"

	"supersimbros/game/internal/host"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/settings"
)

// Offline returns the options of a run that keeps everything in one folder, contacts nobody and prints
// nothing, as recordings, tests and benchmarks want.
func Offline(home string, now func() time.Time) Options {
	store := settings.NewStore(func(name string) string { return map[string]string{"SUPERSIMBROS_HOME": home}[name] })
	return Options{
		Host: host.New(store.Folders.History, now), Store: store, Settings: settings.Defaults(),
		Services: services.New(settings.Defaults(), store.Folders.Cache, true), Offline: true,
		Now: now, Speed: 1, Notice: func(string) {}, Shown: func(host.Screening) {},
	}
}

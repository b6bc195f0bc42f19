// Package laptop stands in for the command line in tests, benchmarks and recordings. Its runs keep everything in one
// folder, contact nobody and print nothing.
package laptop

import (
	"context"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// A Laptop is a run that has yet to be launched. Change its options and its config first.
type Laptop struct {
	launch.Options
	Config evening.Config
}

// New returns a laptop that opens on the lobby.
func New(home string, now func() time.Time) *Laptop {
	store := settings.NewStore(func(name string) string { return map[string]string{"SUPERSIMBROS_HOME": home}[name] })
	return &Laptop{
		Options: launch.Options{
			Store: store, Settings: settings.Defaults(), Services: services.New(settings.Defaults(), store.Folders.Cache, true),
			Offline: true, Now: now, Speed: 1, Notice: func(string) {},
		},
		Config: evening.Config{Club: club.New(store.Folders.History, now)},
	}
}

// Play has the run start a contest at once, as picks on the command line do.
func (l *Laptop) Play(picks []house.Pick) {
	l.Config.Given.Picks, l.Config.NoDraft, l.Start = picks, true, true
	l.Config.Practice = l.Config.Practice || l.Config.Seed != nil
}

// Launch returns the options with a new evening, which the caller closes.
func (l *Laptop) Launch(ctx context.Context) launch.Options {
	l.Config.Catalog = l.Services.Catalog
	l.Evening = evening.New(ctx, l.Config)
	return l.Options
}

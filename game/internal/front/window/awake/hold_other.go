//go:build !darwin && !windows

package awake

import (
	"context"

	"github.com/godbus/dbus/v5"
)

const (
	screenSaver     = "org.freedesktop.ScreenSaver"
	screenSaverPath = "/org/freedesktop/ScreenSaver"
)

// hold asks the desktop's screen saver to wait, which it does for as long as the connection lasts.
func hold(ctx context.Context) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer func() { _ = bus.Close() }()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	bus.Object(screenSaver, screenSaverPath).CallWithContext(ctx, screenSaver+".Inhibit", 0, "Super Sim Bros.", "The room is watching")
	<-ctx.Done()
}

package awake

import (
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/godbus/dbus/v5"

	"supersimbros/game/internal/dev/desktest"
)

type fakeScreenSaver struct{ inhibitor atomic.Value }

func (s *fakeScreenSaver) Inhibit(sender dbus.Sender, _, _ string) (uint32, *dbus.Error) {
	s.inhibitor.Store(string(sender))
	return 1, nil
}

func TestTheScreenSaverIsHeldUntilRelease(t *testing.T) {
	desktest.Need(t, "dbus-daemon")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	address := "unix:path=" + filepath.Join(t.TempDir(), "bus")
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--session", "--print-address", "--address", address)
	_, err := desktest.Start(t, daemon).ReadString('\n')
	must(err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)

	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	must(err)
	saver := &fakeScreenSaver{}
	must(bus.Export(saver, screenSaverPath, screenSaver))
	_, err = bus.RequestName(screenSaver, 0)
	must(err)
	held := func() bool {
		var connected []string
		must(bus.BusObject().Call("org.freedesktop.DBus.ListNames", 0).Store(&connected))
		inhibitor, _ := saver.inhibitor.Load().(string)
		return slices.Contains(connected, inhibitor)
	}

	release := Keep()
	desktest.Await(t, "the screen saver to be held", held)
	release()
	desktest.Await(t, "it to be let go", func() bool { return !held() })
}

package window

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/director"
	"supersimbros/game/internal/rules/invalid"
)

const gameName = "Super Sim Bros."

// underThePointer is the monitor that Ebitengine opens on unless it is given one. The others count from 1.
const underThePointer = 0

// chooseMonitor takes the monitor asked for, else the remembered one if it is still plugged in.
func chooseMonitor(asked, remembered, connected int) (int, error) {
	switch {
	case connected == 0:
		return 0, launch.ErrNoDisplay
	case asked > connected:
		return 0, invalid.Errorf("There is no monitor %d: this computer has %d. Is the TV plugged in and switched on?",
			asked, connected)
	case asked != underThePointer:
		return asked, nil
	case remembered > connected:
		return underThePointer, nil
	}
	return remembered, nil
}

func prepareDisplay(options launch.Options) error {
	monitors := ebiten.AppendMonitors(nil)
	monitor, err := chooseMonitor(options.Monitor, options.Settings.Window.Monitor, len(monitors))
	if err != nil {
		return err
	}
	if monitor != underThePointer {
		ebiten.SetMonitor(monitors[monitor-1])
	}
	ebiten.SetWindowTitle(gameName)
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(480, 270, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(!options.Windowed)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // the backdrop covers it, and a resting window keeps its last frame
	return nil
}

// A display carries out what the director wants of the window.
type display struct {
	title         string
	pointerHidden bool
}

// follow makes at most one change a frame: a move and a switch to fullscreen at once land on the old monitor.
func (d *display) follow(director *director.Director) {
	if title := director.Title(); title != d.title {
		d.title = title
		setTitle(title)
	}
	if hidden := !director.WantsPointer(); hidden != d.pointerHidden {
		d.pointerHidden = hidden
		ebiten.SetCursorMode(map[bool]ebiten.CursorModeType{false: ebiten.CursorModeVisible, true: ebiten.CursorModeHidden}[hidden])
	}
	switch change := director.DisplayChange(); {
	case change.Fullscreen:
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
		setIcon()
	case change.NextMonitor:
		monitors := ebiten.AppendMonitors(nil)
		if len(monitors) < 2 {
			director.Toast("There is only one monitor. Plug the TV in, and extend the desktop to it.")
			return
		}
		next := (slices.Index(monitors, ebiten.Monitor()) + 1) % len(monitors)
		ebiten.SetMonitor(monitors[next])
		director.RememberMonitor(next + 1)
		director.Toast(fmt.Sprintf("Monitor %d of %d", next+1, len(monitors)))
	}
}

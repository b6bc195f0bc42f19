package director

import (
	"context"
	"fmt"

	"supersimbros/game/internal/front/window/scene/playback"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/settings"
)

const nextMonitorKey = ui.Command + 't'

// A DisplayChange is one thing that the host has asked of the window itself.
type DisplayChange struct{ Fullscreen, NextMonitor bool }

// DisplayChange returns the oldest change that has been asked for, once.
func (d *Director) DisplayChange() (change DisplayChange) {
	if len(d.display) > 0 {
		change, d.display = d.display[0], d.display[1:]
	}
	return change
}

// control takes the keys that work in every scene.
func (d *Director) control(e ui.Event) bool {
	const volumeStep = 10
	show := &d.options.Settings.Window
	switch e.Action {
	case ui.Fullscreen, ui.Letter + 'f':
		d.display = append(d.display, DisplayChange{Fullscreen: true})
	case nextMonitorKey:
		d.display = append(d.display, DisplayChange{NextMonitor: true})
	case ui.Letter + 'm', ui.Command + 'm':
		d.setSound(show.Volume, !show.Mute)
	case ui.VolumeDown:
		d.setSound(max(show.Volume-volumeStep, 0), false)
	case ui.VolumeUp:
		d.setSound(min(show.Volume+volumeStep, 100), false)
	default:
		return false
	}
	return true
}

func (d *Director) setSound(volume int, mute bool) {
	d.options.Mute = false
	d.remember(func(s *settings.Settings) { s.Window.Volume, s.Window.Mute = volume, mute })
	d.applySound()
	if screen, open := d.scene.(interface{ SetSound(volume int, mute bool) }); open {
		screen.SetSound(volume, mute)
	}
	d.mixer.Play(sound.Move, 1)
	if mute {
		d.toasts.flash("Sound off")
	} else {
		d.toasts.flash(fmt.Sprintf("Volume %d%%", volume))
	}
}

func (d *Director) applySound() {
	d.mixer.SetVolume(float64(d.options.Settings.Window.Volume) / 100)
	d.mixer.SetMuted(d.options.Settings.Window.Mute || d.options.Mute)
}

// RememberMonitor saves the monitor, counted from 1, that the next run opens on.
func (d *Director) RememberMonitor(monitor int) {
	d.remember(func(s *settings.Settings) { s.Window.Monitor = monitor })
}

// remember changes a setting now, and saves it for later runs.
func (d *Director) remember(change func(*settings.Settings)) {
	change(&d.options.Settings)
	store := d.options.Store
	ui.Queue(d.work, func(context.Context) (settings.Settings, error) { return store.Update(change) },
		func(_ settings.Settings, err error) { d.warnOf(err) })
}

func (d *Director) playback() *playback.Scene {
	playing, _ := d.scene.(*playback.Scene)
	return playing
}

// Playing reports whether a contest is on the screen.
func (d *Director) Playing() bool { return d.playback() != nil }

// WantsPointer is false while the room only watches.
func (d *Director) WantsPointer() bool { return d.attention() > 0 }

func (d *Director) attention() float64 {
	if d.Playing() && !d.over.Any() {
		return d.playback().Attention()
	}
	return 1
}

func (d *Director) paused() bool { return d.Playing() && (d.playback().Paused() || d.over.Any()) }

// calm also holds while a show runs fast, when flashes would come too close together.
func (d *Director) calm() bool {
	return d.options.Calm || d.options.Settings.Window.Calm || d.Playing() && d.playback().Speed() > 1
}

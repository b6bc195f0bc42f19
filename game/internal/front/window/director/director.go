// Package director moves between the scenes, and hands each the few functions it uses. It needs no
// window: events, ticks and a canvas are all that drive it.
package director

import (
	"context"
	"image"
	"path/filepath"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/sharing"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/soundtrack"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/settings"
)

// A Mixer plays the music and the effects, as *sound.Mixer does.
type Mixer interface {
	soundtrack.Mixer
	SetTheme(sound.Theme)
	SetPaused(bool)
	SetVolume(float64)
	SetMuted(bool)
}

// A Director runs one window's worth of scenes.
type Director struct {
	options launch.Options
	mixer   Mixer
	work    *ui.Work
	stop    context.CancelFunc
	fonts   *typeset.Fonts
	posters *stage.Gallery
	scenery scenery
	desktop sharing.Desktop // the clipboard, the browser and the clip's camera; zero without a window
	maker   *sharing.Maker  // of the last result's card and clip; may be nil

	evening     *evening.Evening
	seen        *evening.Snapshot      // the latest snapshot that the screen has followed
	lastShown   *evening.Running       // the latest of the evening's contests to be put on the screen
	show        *show                  // nil outside a show and its winner's screen
	joining     *invitation.Invitation // the phones' code; nil in a run that can have no phones
	lastRequest history.RequestID      // the latest that the host has been told of
	followed    settings.Settings      // the settings as the evening and the room last heard of them

	scene   ui.Scene
	name    string
	follow  func() // acts on the scene's outcome
	leaving func() // runs when the scene is left
	age     float64
	idle    float64 // seconds since a key, or anything else worth watching
	busy    float64 // seconds that the scene has waited for a slow command; 0 if it is not waiting
	over    *ui.Overlays
	toasts  toasts
	hints   hintStrip
	display []DisplayChange

	ended bool
	err   error
}

// New returns a director at its first scene.
func New(ctx context.Context, options launch.Options, mixer Mixer) *Director {
	ctx, stop := context.WithCancel(ctx)
	d := &Director{options: options, mixer: mixer, work: ui.NewWork(ctx), stop: stop}
	d.fonts = typeset.NewFonts(filepath.Join(options.Store.Folders.Cache, "fonts"))
	d.fonts.OnMissing = d.Warn
	d.over = ui.NewOverlays(d.work, d.Handle)
	d.posters = d.newGallery()
	d.scenery = scenery{Backdrop: stage.NewBackdrop(d.work), work: d.work, services: options.Services, warn: d.warn, tell: d.Toast}
	d.options.Settings.Window.Mute = options.Settings.Window.Mute || options.Mute
	d.applySound()
	d.hints.touch, d.toasts.atTop = options.Touch, options.Touch
	for _, warning := range options.Warnings {
		d.Toast(warning)
	}
	d.evening, d.followed = options.Evening, d.options.Settings
	if options.Room != nil {
		d.joining = &invitation.Invitation{}
		if options.OpenRoom || options.Settings.Phones.Enabled {
			d.setRoom(true)
		}
	}
	if !options.Start && options.Replay == 0 && options.Watch == nil {
		d.openLobby()
		return d
	}
	d.enter("", curtain{}, func() {})
	d.inOrder(d.evening.Load)
	switch {
	case options.Start:
		d.start(fromCommandLine)
	case options.Watch != nil:
		d.begin(fromCommandLine, func(context.Context) (*evening.Running, error) { return d.evening.ReplayOf(*options.Watch) })
	default:
		d.replay(options.Replay, fromCommandLine)
	}
	return d
}

// NewCanvas returns a canvas with the director's fonts.
func (d *Director) NewCanvas() *ui.Canvas { return ui.NewCanvas(d.fonts.NewSetter()) }

// Work is the director's background work, for a recording to wait on.
func (d *Director) Work() *ui.Work { return d.work }

// Resize tells the director the size of the screen.
func (d *Director) Resize(screen image.Point) { d.scenery.Fit(screen) }

// Title names what is on the screen, for the title bar and so for screen readers.
func (d *Director) Title() string {
	const game = "Super Sim Bros."
	switch playing := d.playback(); {
	case d.name == "":
		return game
	case playing != nil && playing.Paused():
		return "Paused · " + game
	case playing != nil && playing.Waiting():
		return "Your move · " + game
	}
	return d.name + " · " + game
}

// Idle returns for how many seconds nobody has touched anything and nothing worth watching has happened.
func (d *Director) Idle() float64 { return min(d.idle, d.age) }

// Ended reports that the window should close.
func (d *Director) Ended() bool { return d.ended }

// Close finishes what is being saved, and returns the error that ended the run, if one did.
func (d *Director) Close() error {
	d.enter("", curtain{}, func() {})
	d.dismiss()
	d.ended = true
	if d.maker != nil {
		d.maker.Close()
	}
	d.stop()
	d.work.Flush()
	return d.err
}

func (d *Director) enter(name string, scene ui.Scene, follow func()) {
	if leaving := d.leaving; leaving != nil {
		d.leaving = nil
		leaving()
	}
	d.name, d.scene, d.follow = name, scene, follow
	d.age, d.hints.boxes = 0, nil
	d.over.CloseAll()
}

// Typing reports whether a text field has the focus, and where it is.
func (d *Director) Typing() (ui.Rect, bool) {
	if d.over.Any() {
		return d.over.Typing()
	}
	if typist, ok := d.scene.(ui.Typist); ok {
		return typist.Typing()
	}
	return ui.Rect{}, false
}

// Handle takes one event.
func (d *Director) Handle(e ui.Event) {
	if d.attention() > 0 { // A touch that wakes the hints must not press one.
		e = d.hints.translate(e)
	}
	d.idle = 0
	if d.ended || d.control(e) || d.busy > 0 || d.over.Handle(e) {
		return
	}
	switch {
	case e.Action == invitation.Key && d.name != cupTitle: // A sheet would hide the draw, which cannot wait.
		d.invite()
	case e.Action == ui.Drop && d.Playing():
		d.scenery.keepDropped(e.Files)
	default:
		d.handleInScene(e)
	}
}

// handleInScene gives the scene an event. If that pauses the show or lets it carry on, the phones are told.
func (d *Director) handleInScene(e ui.Event) {
	playing := d.playback()
	wasPaused := playing != nil && playing.Paused()
	d.scene.Handle(e)
	if playing != nil && d.show != nil && playing.Paused() != wasPaused {
		d.show.SetPaused(playing.Paused())
	}
	d.follow()
}

// Tick advances everything by a sixtieth of a second.
func (d *Director) Tick() {
	arrived := d.work.Deliver()
	d.age += ui.Dt
	d.idle += ui.Dt
	if d.Playing() && !d.paused() || len(d.toasts.queue) > 0 || arrived {
		d.idle = 0
	}
	d.followEvening()
	d.followRoom()
	d.over.Tick()
	if d.busy > 0 {
		d.busy += ui.Dt
	} else if !d.over.Any() && !d.ended {
		d.scene.Tick()
		d.follow()
	}
	light, theme := stage.MenuLight, sound.Lobby
	if set, ok := d.scene.(staged); ok {
		light, theme = set.Light(), set.Music()
	}
	d.scenery.Tick(light)
	d.mixer.SetTheme(theme)
	d.mixer.SetPaused(d.paused())
	d.posters.Tick()
	d.toasts.tick()
}

// A staged scene chooses its own light and music. The others are menus.
type staged interface {
	Light() float64
	Music() sound.Theme
}

// Draw draws the backdrop, the scene and what the window adds to every scene.
func (d *Director) Draw(c *ui.Canvas) {
	const fadeIn, patience = 0.25, 0.6
	d.scenery.Draw(c)
	if playing := d.playback(); playing != nil {
		playing.Pushed = d.toasts.pushed()
	}
	c.With(ui.Pose{Fade: 1 - ui.Span(d.age+ui.Dt, 0, fadeIn)}, func() { d.scene.Draw(c) })
	hints := d.scene.Hints()
	switch {
	case d.over.Any():
		d.over.Draw(c)
		hints = d.over.Hints()
	case d.busy > patience:
		c.Veil()
		c.Text("Setting the stage…", ui.Safe(), ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
		hints = nil
	}
	c.With(ui.Pose{Fade: 1 - d.attention()}, func() { d.hints.draw(c, hints, d.toasts.pushed()) })
	d.toasts.draw(c)
}

// A curtain is the empty stage before the first scene and after the last.
type curtain struct{}

func (curtain) Handle(ui.Event)    {}
func (curtain) Tick()              {}
func (curtain) Draw(*ui.Canvas)    {}
func (curtain) Hints() []ui.Hint   { return nil }
func (curtain) Light() float64     { return 1 }
func (curtain) Music() sound.Theme { return sound.Silence }

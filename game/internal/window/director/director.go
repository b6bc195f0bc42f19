// Package director moves between the scenes, and hands each the few functions it uses. It needs no
// window: events, ticks and a canvas are all that drive it.
package director

import (
	"context"
	"image"
	"path/filepath"

	"supersimbros/game/internal/launch"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/typeset"
	"supersimbros/game/internal/window/ui"
)

// A Mixer plays the music and the effects, as *sound.Mixer does.
type Mixer interface {
	Play(cue sound.Cue, strength float64)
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

	scene   ui.Scene
	name    string
	follow  func() // acts on the scene's outcome
	leaving func() // runs when the scene is left
	age     float64
	idle    float64 // seconds since a key, or anything else worth watching
	busy    float64 // seconds spent on what the scene asked for; 0 when there is nothing
	dialog  *ui.Dialog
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
	d.posters = stage.NewGallery(d.work, d.fonts, d.fetchPoster)
	d.scenery = scenery{Backdrop: stage.NewBackdrop(d.work), work: d.work, services: options.Services, warn: d.warn, tell: d.Toast}
	d.options.Settings.Window.Mute = options.Settings.Window.Mute || options.Mute
	d.applySound()
	for _, warning := range options.Warnings {
		d.Toast(warning)
	}
	if options.Begin == nil {
		d.openLobby(options.Request.Films.Unmerged())
	} else {
		d.enter("", curtain{}, func() {})
		d.begin(options.Begin, fromCommandLine)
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
	d.age, d.dialog, d.hints.boxes = 0, nil, nil
}

// Typing reports whether a text field has the focus, and where it is.
func (d *Director) Typing() (ui.Rect, bool) {
	if typist, ok := d.scene.(ui.Typist); ok && d.dialog == nil {
		return typist.Typing()
	}
	return ui.Rect{}, false
}

// Handle takes one event.
func (d *Director) Handle(e ui.Event) {
	e, d.idle = d.hints.translate(e), 0
	if d.ended || d.control(e) || d.busy > 0 || ui.Ask(&d.dialog, e) {
		return
	}
	if e.Action == ui.Drop && d.Playing() {
		d.scenery.keepDropped(e.Files)
		return
	}
	d.scene.Handle(e)
	d.follow()
}

// Tick advances everything by a sixtieth of a second.
func (d *Director) Tick() {
	d.work.Deliver()
	d.age += ui.Dt
	if d.idle += ui.Dt; d.Playing() && !d.paused() || len(d.toasts.queue) > 0 {
		d.idle = 0
	}
	if d.busy > 0 {
		d.busy += ui.Dt
	} else if d.dialog == nil && !d.ended {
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
	c.With(ui.Pose{Fade: 1 - ui.Span(d.age+ui.Dt, 0, fadeIn)}, func() { d.scene.Draw(c) })
	hints := d.scene.Hints()
	switch {
	case d.dialog != nil:
		d.dialog.Draw(c)
		hints = d.dialog.Hints()
	case d.busy > patience:
		c.Veil()
		c.Text("Setting the stage…", ui.Safe(), ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
		hints = nil
	}
	if len(d.toasts.queue) > 0 {
		hints = nil // a toast takes their place
	}
	c.With(ui.Pose{Fade: 1 - d.attention()}, func() { d.hints.draw(c, hints) })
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

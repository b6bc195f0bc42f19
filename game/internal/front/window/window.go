// Package window is the front end on the TV: it opens the window and runs Ebitengine's loop, in which
// input becomes events, time becomes ticks, and the director draws.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/director"
	"supersimbros/game/internal/front/window/input"
	"supersimbros/game/internal/front/window/sharing"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// awakeFor is how long after the last sign of life the music plays on, and the computer is kept from sleeping.
const awakeFor = 10 * time.Minute

// Run shows the game until it is left, its window is closed or ctx ends. Call it from the main goroutine.
func Run(ctx context.Context, options launch.Options) error {
	err := run(ctx, options)
	if err != nil && ctx.Err() == nil {
		alertIfUnseen(english.Capital(err.Error()))
	}
	return err
}

func run(ctx context.Context, options launch.Options) error {
	mixer := sound.NewMixer()
	if options.Music != "" {
		if err := mixer.UseMusic(options.Music); err != nil {
			return err
		}
	}
	if err := prepareDisplay(options); err != nil {
		return err
	}
	g := newGame(ctx, options, mixer)
	err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "supersimbros", X11InstanceName: "supersimbros"})
	if g.director == nil && err != nil {
		return fmt.Errorf("%w (%w): update the graphics driver", launch.ErrNoWindow, err)
	}
	if g.director != nil {
		g.keepAwake(false)
		g.output.Stop()
		err = errors.Join(err, g.director.Close())
	}
	return err
}

type game struct {
	ctx     context.Context
	options launch.Options
	mixer   *sound.Mixer

	// These exist from the first frame, so nothing is recorded unless there is a window to show it in.
	director *director.Director
	canvas   *ui.Canvas
	input    *input.Reader
	output   *sound.Output

	size      image.Point
	clock     clock
	display   display
	rest      rest
	allowRest func()
}

func newGame(ctx context.Context, options launch.Options, mixer *sound.Mixer) *game {
	return &game{ctx: ctx, options: options, mixer: mixer, rest: rest{look: lookAtWindow}}
}

func (g *game) open() {
	tuneCollector()
	g.director = director.New(g.ctx, g.options, g.mixer)
	g.director.UseDesktop(sharing.Desktop{Copy: copyText, Open: openAddress, Shoot: sharing.NewCamera(g.director.NewCanvas)})
	g.canvas = g.director.NewCanvas()
	g.canvas.Live = true
	g.input = input.NewReader(pasteText, g.director.Toast)
	g.output = sound.Start(g.mixer, g.director.Warn)
	setIcon()
}

// Update runs once a frame, and gives the director as many ticks as the time since the last one holds.
func (g *game) Update() error {
	// A signal must end the loop this way, or X11 would be left with its screen saver off.
	if g.ctx.Err() != nil {
		return ebiten.Termination
	}
	if g.director == nil {
		g.open()
	}
	g.director.Resize(backdropSize(g.size))
	field, typing := g.director.Typing()
	for _, e := range g.input.Read(g.size, field, typing) {
		g.director.Handle(e)
	}
	for range g.clock.ticks(time.Now()) {
		g.director.Tick()
	}
	g.director.Film()
	if g.director.Ended() {
		return ebiten.Termination
	}
	g.display.follow(g.director)
	// A phone or a gamepad is no activity to the system, which would sleep while the room is still picking.
	idle := time.Duration(g.director.Idle() * float64(time.Second))
	inUse := g.director.Playing() || idle < awakeFor
	g.keepAwake(inUse)
	g.output.SetAsleep(!inUse)
	g.rest.observe(time.Now(), idle, g.size)
	return nil
}

func (g *game) keepAwake(wanted bool) {
	if wanted && g.allowRest == nil {
		g.allowRest = holdAwake()
	} else if !wanted && g.allowRest != nil {
		g.allowRest()
		g.allowRest = nil
	}
}

func (g *game) Draw(screen *ebiten.Image) {
	switch {
	case g.director == nil:
	case g.rest.wantsFrame(time.Now()):
		g.canvas.Paint(screen, g.director.Draw)
	default:
		time.Sleep(nap)
	}
}

// LayoutF asks for the display's own pixels.
func (g *game) LayoutF(width, height float64) (_, _ float64) {
	g.size = nativeSize(width, height, ebiten.Monitor())
	return float64(g.size.X), float64(g.size.Y)
}

// Layout is never called, since there is LayoutF.
func (g *game) Layout(width, height int) (_, _ int) { return width, height }

// nativeSize takes a nil monitor, which is what there is while the screen is locked or the TV is off.
func nativeSize(width, height float64, monitor *ebiten.MonitorType) image.Point {
	scale := 1.0
	if monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
}

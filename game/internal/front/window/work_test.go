//go:build linux || js

package window

import (
	"context"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// ticksPerFrame is fixed, so that a desktop and a browser draw the same frames, however fast each is.
const ticksPerFrame = 4

// A work is the milliseconds that frames spend in Update and Draw.
type work struct{ P50, P99 float64 }

// A workMeter times each frame of a game.
type workMeter struct {
	*game
	now   func() time.Duration
	began time.Duration
	spent []float64
}

func (m *workMeter) Update() error {
	m.clock = clock{last: time.Now().Add(-ticksPerFrame * time.Second / ui.TicksPerSecond)}
	m.began = m.now()
	return m.game.Update()
}

func (m *workMeter) Draw(screen *ebiten.Image) {
	m.game.Draw(screen)
	m.spent = append(m.spent, (m.now()-m.began).Seconds()*1000)
}

// measureWork plays a whole 16-film fight, on either platform.
func measureWork(home string, now func() time.Duration) (work, error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	l := laptop.New(home, time.Now)
	l.Windowed, l.Config.Seed, l.Config.Shown = true, new(engine.Seed(1)), func(club.Screening) { stop() }
	l.Play(scenetest.Picks(16))
	options := l.Launch(ctx)
	if err := prepareDisplay(options); err != nil {
		return work{}, err
	}
	m := &workMeter{game: newGame(ctx, options, sound.NewMixer()), now: now}
	if err := ebiten.RunGame(m); err != nil {
		return work{}, err
	}
	slices.Sort(m.spent)
	return work{m.spent[len(m.spent)/2], m.spent[len(m.spent)*99/100]}, nil
}

package sharing

import (
	"context"
	"errors"
	"image"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/share"
)

// In ticks.
const (
	ticksPerFrame = ui.TicksPerSecond / share.FramesPerSecond
	settling      = ui.TicksPerSecond * 3 / 4 // from the call of a match point until its picture is in place
	applause      = ui.TicksPerSecond * 5 / 2 // after the winner is proclaimed
	shortestClip  = ui.TicksPerSecond * 6
	longestClip   = ui.TicksPerSecond * 14
	stride        = 150 // how many are played, unseen, during one frame of the window
)

// queued is how many frames may wait for the encoder.
const queued = 3

var errWaiting = errors.New("the contest still waits for a person's move")

// A take films the finish. It plays the show through unseen to find it, and then again to draw it.
type take struct {
	props    Props
	backdrop *stage.Backdrop // nil until it has been painted
	show     stage.Show
	tick     int

	matchPoint, end int // the ticks of the latest match point and of the clip's end; end is 0 until the winner is proclaimed
	from            int

	frames   chan *image.RGBA // nil until the finish has been found
	pictures [queued + 2]*image.RGBA
	shot     int
}

func clipSize() image.Point { return image.Pt(share.ClipWidth, share.ClipHeight) }

func newTake(props Props) *take {
	t := &take{props: props}
	ui.Go(props.Work, func(ctx context.Context) (*stage.Backdrop, error) {
		own := ui.NewWork(ctx)
		backdrop := stage.NewBackdrop(own)
		backdrop.Change(props.Scenery)
		backdrop.Fit(clipSize())
		own.Settle()
		return backdrop, nil
	}, func(backdrop *stage.Backdrop, _ error) { t.backdrop = backdrop })
	return t
}

// advance does one frame's share of the work. It starts the encoder once the finish has been found, and reports done when
// the last picture has gone to it.
func (t *take) advance(encode func(frames <-chan *image.RGBA, count int)) (done bool, err error) {
	switch {
	case t.backdrop == nil:
	case t.show == nil:
		t.show, err = t.props.Show(t.hear)
	case t.frames == nil && t.show.Waiting():
		err = errWaiting
	case t.frames == nil:
		if t.scout() {
			err = t.rewind(encode)
		}
	case t.tick < t.from:
		t.play(min(stride, t.from-t.tick))
	case t.shot == t.count():
		close(t.frames)
		return true, nil
	case len(t.frames) < queued:
		t.shoot()
	}
	return false, err
}

func (t *take) hear(m stage.Moment) {
	switch {
	case m.Kind == stage.Replay:
		t.end = min(t.end, t.tick)
	case m.Again:
	case m.Kind == stage.MatchPoint:
		t.matchPoint = t.tick
	case m.Kind == stage.Winner:
		t.end = t.tick + applause
	}
}

// scout plays on, and reports whether it has reached the end of the finish.
func (t *take) scout() bool {
	for range stride {
		if t.show.Done() || t.end > 0 && t.tick >= t.end {
			t.end = t.tick
			return true
		}
		t.tick++
		t.show.Tick()
	}
	return false
}

// rewind chooses where to open. Chats show the first frame as a thumbnail, so it is the last match point, or earlier.
func (t *take) rewind(encode func(<-chan *image.RGBA, int)) (err error) {
	t.from = max(min(t.matchPoint+settling, t.end-shortestClip), t.end-longestClip, 0)
	if t.show, err = t.props.Show(func(stage.Moment) {}); err != nil {
		return err
	}
	t.tick, t.frames = 0, make(chan *image.RGBA, queued)
	encode(t.frames, t.count())
	return nil
}

func (t *take) count() int { return (t.end - t.from) / ticksPerFrame }

func (t *take) play(ticks int) {
	for range ticks {
		t.tick++
		t.show.Tick()
		t.backdrop.Tick(t.show.Light())
	}
}

func (t *take) shoot() {
	// There are more pictures than can be queued or in the encoder's hands, so this one is free.
	picture := &t.pictures[t.shot%len(t.pictures)]
	if *picture == nil {
		*picture = image.NewRGBA(image.Rectangle{Max: clipSize()})
	}
	t.props.Desktop.Shoot(*picture, func(c *ui.Canvas) {
		t.backdrop.Draw(c)
		t.show.Draw(c)
		t.props.Badge.Draw(c, stage.BadgeBox(), ui.AlignCentre)
	})
	t.frames <- *picture
	t.shot++
	t.play(ticksPerFrame)
}

// progress returns how much has been filmed, from 0 to 1.
func (t *take) progress() float64 {
	if t.frames == nil {
		return 0
	}
	return float64(t.shot) / float64(max(t.count(), 1))
}

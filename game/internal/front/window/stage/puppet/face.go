package puppet

import (
	"math"

	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/ui"
)

// A Face is a look in the eyes.
type Face uint8

// The faces. In a key, the zero Face leaves the puppet's own.
const (
	Ready Face = iota
	Cocky
	Fierce
	Worried
	Winded
	Groggy // on the ropes
	Scared
	Hurt
	Dizzy
	Happy
	Asleep
	Beaten
	Glum
)

const eyeSize = 0.19 // the radius of an eye

type eyes struct {
	lid, mark   *ui.Figure // a mark takes the place of the pupil
	slant, lift float64    // of the brows; a slant toward the nose is angry
	wide        float64    // the eyes swell, and the pupils shrink
	sweat       bool
	stars       bool
}

var faces = [...]eyes{
	Ready:   {slant: 0.15},
	Cocky:   {lid: figure.LowLid, slant: -0.05, lift: 0.04},
	Fierce:  {lid: figure.HighLid, slant: 0.5, lift: -0.05},
	Worried: {slant: -0.4, lift: 0.02, sweat: true},
	Winded:  {lid: figure.HighLid, slant: -0.3, sweat: true},
	Groggy:  {lid: figure.LowLid, slant: -0.35, stars: true},
	Scared:  {slant: -0.45, lift: 0.07, wide: 0.3, sweat: true},
	Hurt:    {mark: figure.Wince, slant: -0.35, wide: 0.15},
	Dizzy:   {mark: figure.Spiral, slant: -0.2, stars: true},
	Happy:   {mark: figure.Smile, slant: -0.15, lift: 0.05},
	Asleep:  {lid: figure.ShutEye, slant: -0.1},
	Beaten:  {mark: figure.Cross, slant: -0.25},
	Glum:    {lid: figure.LowLid, slant: -0.35},
}

// idle is how a puppet with a face carries itself when it has nothing else to do.
func idle(face Face, now float64) Stance {
	bob, sway := math.Abs(ui.Wave(now, 0.9)), ui.Wave(now, 0.9)
	switch face {
	case Cocky:
		return pose{Y: 0.07 * bob, Bend: -0.07, Cave: 0.05, Lead: xy(0.06*sway, 0.12+0.1*bob), Rear: xy(0.08, -0.22), Toe: xy(0.06*sway, 0), Heel: xy(-0.06*sway, 0)}
	case Worried, Scared:
		return pose{Sink: 0.07, Bend: -0.08 + 0.012*ui.Wave(now, 5), Lead: xy(-0.06, 0.42), Rear: xy(0.06, 0.45)}
	case Winded:
		pant := ui.Wave(now, 1.5)
		return pose{Sink: 0.07 + 0.03*pant, Bend: 0.17 + 0.04*pant, Cave: -0.05, Lead: xy(-0.05, -0.42), Rear: xy(0.08, -0.32)}
	case Groggy:
		reel := ui.Wave(now, 0.5)
		return pose{X: 0.05 * reel, Sink: 0.1, Bend: 0.22 * ui.Wave(now-0.3, 0.5), Cave: 0.08 * reel, Lead: xy(0, -0.55+0.06*reel), Rear: xy(0, -0.45-0.06*reel)}
	case Glum, Asleep, Beaten:
		return pose{Sink: 0.05 + 0.015*ui.Wave(now, 0.3), Bend: 0.08, Lead: xy(0, -0.45), Rear: xy(0, -0.35)}
	default:
		return pose{Sink: 0.06 * (1 - bob), Bend: 0.03 * sway, Lead: xy(0.03*sway, 0.06*bob), Rear: xy(-0.03*sway, 0.06*(1-bob))}
	}
}

func (b *body) drawEyes(c *ui.Canvas) {
	look := &faces[b.Face]
	size := eyeSize * (1 + look.wide)
	for _, side := range [...]float64{-1, 1} {
		at := b.eye(side).Sub(ui.Pt(-side*0.15*look.wide, 0.15*look.wide))
		eye := ui.Placing{At: at, Size: size, Turn: b.tilt(), Tint: b.shaded(ui.White)}
		c.Figure(figure.Eye, eye)
		if look.mark != nil {
			mark := eye
			mark.Mirrored = side > 0
			if b.Face == Dizzy {
				mark.Turn = b.Now * 9
			}
			c.Figure(look.mark, mark)
		} else {
			gaze := b.Gaze
			if look.lid != nil {
				gaze.Y = max(gaze.Y, 0.6)
			}
			c.Figure(figure.Pupil, ui.Placing{At: at.Add(gaze.Mul(size * 0.34)), Size: 0.078 * (1 - 1.2*look.wide)})
		}
		eye.Turn, eye.Tint = eye.Turn-side*look.slant*0.8, b.shaded(b.Color)
		if b.blinks() && look.mark == nil {
			c.Figure(figure.ShutEye, eye)
		} else if look.lid != nil {
			c.Figure(look.lid, eye)
		}
		eye.At, eye.Size = at.Add(ui.Polar(size+0.03+look.lift, b.tilt()-math.Pi/2)), 0.16
		c.Figure(figure.Brow, eye)
	}
	if look.sweat {
		_, run := math.Modf(b.Now*1.1 + b.quirk(0))
		at := b.head().Add(ui.Pt(-b.Facing*(0.42+0.25*run), -0.1-0.15*ui.Arc(run)+0.2*run))
		c.Figure(figure.Sweat, ui.Placing{At: at, Size: 0.1 * ui.Arc(run), Turn: b.Facing * 0.5})
	}
	if look.stars && !b.Sober {
		for i := range 3 {
			round := ui.Polar(0.45, b.Now*3.5+float64(i)*2*math.Pi/3)
			c.Figure(figure.Star, ui.Placing{At: b.head().Add(ui.Pt(round.X, round.Y*0.2-0.3)), Size: 0.1 + 0.05*round.Y, Turn: b.Now * 2})
		}
	}
}

func (b *body) blinks() bool { return math.Mod(b.Now+9*b.quirk(1), 2.6+2*b.quirk(2)) < 0.1 }

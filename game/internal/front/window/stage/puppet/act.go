// Package puppet makes a character of a poster: it has gloves, shoes and eyes outside the artwork, and paper that
// bends and tears. All that it can do is an Act, a table of keyframes, so a new move is a new row in one of this
// package's tables.
//
// Lengths are in widths of the poster. X is the way that the puppet faces, and Y is up.
package puppet

import (
	"math"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// A Stance is how far a puppet is from standing on guard. Stances add up, so a fighter can reel from one blow
// while it winds up for the next.
type Stance struct {
	X, Y   float64
	Turn   float64 // whole turns, head first
	Twirl  float64 // whole turns about its spine
	Grow   float64 // 0.1 is a tenth larger
	Squash float64 // 0.1 is a tenth wider and a tenth lower
	Fade   float64
	Near   float64 // 1 is against the glass of the TV

	Bend float64 // its top leans forward
	Cave float64 // its belly goes forward
	Sink float64 // it crouches, and then goes through the floor

	Lead, Rear ui.Point // the gloves
	Toe, Heel  ui.Point // the front shoe and the back one
	Fist, Boot float64  // the lead glove and the front shoe swell
	Tuck       float64  // 1 has no arms or legs

	// Each of these ruins the paper, from 0 to 1.
	Split, Shred, Burn, Fold, Char float64
}

// Plus returns the stance with a multiple of another added.
func (a Stance) Plus(b Stance, k float64) Stance {
	return Stance{
		X: a.X + k*b.X, Y: a.Y + k*b.Y, Turn: a.Turn + k*b.Turn, Twirl: a.Twirl + k*b.Twirl,
		Grow: a.Grow + k*b.Grow, Squash: a.Squash + k*b.Squash, Fade: a.Fade + k*b.Fade, Near: a.Near + k*b.Near,
		Bend: a.Bend + k*b.Bend, Cave: a.Cave + k*b.Cave, Sink: a.Sink + k*b.Sink,
		Lead: a.Lead.Add(b.Lead.Mul(k)), Rear: a.Rear.Add(b.Rear.Mul(k)), Toe: a.Toe.Add(b.Toe.Mul(k)), Heel: a.Heel.Add(b.Heel.Mul(k)),
		Fist: a.Fist + k*b.Fist, Boot: a.Boot + k*b.Boot, Tuck: a.Tuck + k*b.Tuck,
		Split: a.Split + k*b.Split, Shred: a.Shred + k*b.Shred, Burn: a.Burn + k*b.Burn, Fold: a.Fold + k*b.Fold, Char: a.Char + k*b.Char,
	}
}

// A key is a stance at a time, with how it is reached and the face that is worn on the way.
type key struct {
	at     float64
	ease   func(float64) float64
	face   Face
	stance Stance
}

// A track is keys in order of time.
type track []key

// The tables are written in these few words.
type pose = Stance

func xy(x, y float64) ui.Point { return ui.Pt(x, y) }

// to starts and ends gently.
func to(at float64, face Face, p pose) key { return key{at, ui.Ease, face, p} }

// slam gathers speed, as a blow or a fall does.
func slam(at float64, face Face, p pose) key {
	return key{at, func(t float64) float64 { return t * t }, face, p}
}

// fling loses speed, as a jump or a recoil does.
func fling(at float64, face Face, p pose) key {
	return key{at, func(t float64) float64 { return t * (2 - t) }, face, p}
}

// glide keeps one speed.
func glide(at float64, face Face, p pose) key {
	return key{at, func(t float64) float64 { return t }, face, p}
}

func (keys track) end() float64 { return keys[len(keys)-1].at }

// at returns the stance and the face at a time. A track starts from the guard, and stays at its last key.
func (keys track) at(t float64) (Stance, Face) {
	if t <= 0 && keys[0].at == 0 {
		return keys[0].stance, keys[0].face
	}
	before := &key{}
	for i := range keys {
		next := &keys[i]
		if t < next.at {
			part := next.ease(ui.Span(t, before.at, next.at-before.at))
			return Stance{}.Plus(before.stance, 1-part).Plus(next.stance, part), next.face
		}
		before = next
	}
	return before.stance, before.face
}

// An anchor is what a prop's X and Y are measured from.
type anchor uint8

const (
	ground anchor = iota // where the puppet stood when the act began
	glove                // the lead glove, with which it turns
	head                 // between the eyes
)

// A prop is a figure that takes part in an act, from its first key until its last.
type prop struct {
	figure  *ui.Figure
	size    float64
	on      anchor
	behind  bool
	colored bool     // in the film's colour
	tint    ui.Color // or in this one
	copies  int      // more of it follow, each lag later and scattered by up to spread
	lag     float64
	spread  float64
	keys    track
}

// An Act is something that a puppet does.
type Act struct {
	Name    string
	Sound   sound.Cue
	SoundAt float64 // when an exit or a gag makes its sound, and jolts the camera
	keys    track
	props   []prop
}

// Length returns the time of the act's last key.
func (a *Act) Length() float64 { return a.keys.end() }

// Props reports whether anything is thrown, swung or worn in the act.
func (a *Act) Props() bool { return len(a.props) > 0 }

// Loop returns the time within an act that has been repeating for a while.
func (a *Act) Loop(age float64) float64 { return math.Mod(age, a.Length()) }

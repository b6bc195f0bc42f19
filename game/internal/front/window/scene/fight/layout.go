package fight

import (
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// Every blow is struck in the ring, the middle of the stage, so the room always knows where to look. Between turns a
// fighter waits at its home in one of the two wings, over its own name plate, on the platform or on a perch of its own.
// Under the ring are the plates of the pair who are in it, with the die between them.
//
// A crowd has no ring: it fills the stage, and an attacker goes over to its target.

const (
	mostInWings = 16 // a larger field is a crowd

	arenaTop   = 150 // below the odds
	ringFloor  = 800
	crowdFloor = 766
	wingWidth  = 356
	wingPlate  = 88 // the height of a name plate there
	abreast    = 2  // fighters on a tier there

	// Widths of a poster.
	widestInWing = 150
	ringWidth    = 225
	closeWidth   = 255 // from the first match point between the last two
)

// A berth is a fighter's place at rest.
type berth struct {
	home  ui.Rect
	plate ui.Point // the size of the name plate under it
}

func (b berth) plateUnder(foot ui.Point) ui.Rect {
	return ui.Box(foot.X-b.plate.X/2, foot.Y+4, b.plate.X, b.plate.Y)
}

// ringHalf is the distance from the middle of the stage to a wing.
func ringHalf() float64 { return ui.Safe().W/2 - wingWidth }

// muster gives berths to the fighters who wait in the wing on a side. They stand two abreast, so that a plate has room for
// a long title, and are no larger than those of the fuller wing, which has most.
func muster(side float64, fighters []*fighter, most int) {
	const gap = 6
	const below = wingPlate + gap // each tier leaves room for the plates of the one above
	room := ui.Around(ui.Pt(ui.Width/2+side*(ringHalf()+wingWidth/2), 0), wingWidth, 0)
	room.Y, room.H = arenaTop-below, ringFloor-arenaTop+below
	tiers := func(count int) int { return (count + abreast - 1) / abreast }
	pitch := wingWidth / float64(min(most, abreast))
	width := min(widestInWing, pitch/puppet.Span, (room.H/float64(tiers(most))-below)/puppet.Height)
	for i, home := range stage.Stand(len(fighters), tiers(len(fighters)), room, width, pitch).Homes {
		fighters[i].berth = berth{home, ui.Pt(pitch-gap, wingPlate)}
	}
}

// crowdFormation fills the stage with a crowd, with room for an HP bar under each fighter.
func crowdFormation(count int) stage.Formation {
	const below = 32
	return stage.Muster(count, ui.Box(100, arenaTop-below, ui.Width-200, crowdFloor-arenaTop+below), ringWidth, below+1)
}

// arrange gives every fighter that stands the berth that it should move to. They stand in the order of their turns,
// and none changes wings, so that people can find their film where they last saw it.
func (s *Scene) arrange() {
	var standing []*fighter
	for i := range s.fighters {
		if f := &s.fighters[i]; !f.out() {
			standing = append(standing, f)
		}
	}
	if s.crowded = len(standing) > mostInWings; s.crowded {
		s.tiers = crowdFormation(len(standing))
		for i, f := range standing {
			f.berth = berth{s.tiers.Homes[i], ui.Pt(s.tiers.Homes[i].W, 10)}
		}
		return
	}
	s.tiers = stage.Formation{Floors: []float64{ringFloor}}
	waiting := map[float64][]*fighter{}
	for i, f := range standing {
		if f.wing == 0 {
			f.wing = sign(2*i >= len(standing))
		}
		waiting[f.wing] = append(waiting[f.wing], f)
	}
	s.fullerWing = max(len(waiting[-1]), len(waiting[1]))
	muster(-1, waiting[-1], s.fullerWing)
	muster(1, waiting[1], s.fullerWing)
}

// sign is 1 for the right, and −1 for the left.
func sign(right bool) float64 {
	if right {
		return 1
	}
	return -1
}

// ease moves the fighters' homes and the floors a fraction of the way to where they belong.
func (s *Scene) ease(pull float64) {
	for i := range s.fighters {
		f := &s.fighters[i]
		f.home = f.home.Toward(f.berth.home, max(pull, s.shot.cleared)) // The wings close ranks while they are out of sight.
	}
	s.floor = ui.Lerp(s.floor, s.tiers.Floors[0], pull)
	s.ledges.Ease(s.tiers, pull)
	s.undressed = ui.Lerp(s.undressed, ui.Clamp(float64(s.fullerWing-abreast)), pull)
}

// pairUp puts two fighters on opposite sides. One that is in the ring already stays where it is.
func (s *Scene) pairUp(a, b *fighter) {
	if b.away > a.away {
		a, b = b, a
	}
	from, to := a.berth.home.Centre().X, b.berth.home.Centre().X
	switch {
	case a.away > 0 && a.side != 0 && !s.crowded:
	case from > to-1 && from < to+1: // one is above the other
		a.side = sign(from < ui.Width/2)
	default:
		a.side = sign(from > to)
	}
	b.side = -a.side
}

// onStage reports whether a fighter should be away from its home, at its spot.
func (s *Scene) onStage(f *fighter) bool {
	switch {
	case s.in(arriving):
		return !s.crowded && s.clock.Age() < s.crew.Landing(f.entrant+1)-returnTime/2
	case s.in(lastTwo):
		return !f.out()
	case s.celebrating():
		return f == s.attacker()
	case s.crew.Again: // also behind the wipe, before the replayed turn has begun
		return f == s.attacker() || f == s.target()
	}
	return s.engaged(f)
}

// spotOf returns the box of a fighter's poster while it is on stage.
func (s *Scene) spotOf(f *fighter) ui.Rect {
	middle, width := ui.Pt(ui.Width/2, ringFloor), float64(ringWidth)
	if s.closeUp {
		width = closeWidth
	}
	fromMiddle := puppet.Reach * width / 2
	switch {
	case s.in(arriving):
		return stage.PosterBox(middle, closeWidth)
	case s.celebrating():
		return stage.PosterBox(middle, ringWidth)
	case s.crowded:
		target := s.target()
		width = 1.25 * target.home.W
		return stage.PosterBox(target.foot().Add(ui.Pt((f.side-target.side)*puppet.Reach*width/2, 0)), width)
	case s.in(lastTwo), s.faceOff() && s.between(aiming, landed):
		fromMiddle = 530
	case s.dieTakesTheRing():
		fromMiddle = (width+s.heldDie().W)/2 + 55
	}
	return stage.PosterBox(middle.Add(ui.Pt(f.side*fromMiddle, 0)), width)
}

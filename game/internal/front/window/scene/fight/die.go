package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	// Seconds.
	bounceTime = 0.5  // in a long throw
	dieRise    = 0.08 // for a natural 20 to come up into the ring
	dieHold    = 0.5  // and to be held there
)

// A die is the d20 of one turn. It shows no number until it has landed, so it cannot teeter on a false one.
type die struct {
	spin stage.Vector // radians a second
}

func (s *Scene) throwDie() {
	s.tellOfTurn(stage.Moment{Kind: stage.Throw, Strength: s.stakes.chance() * min(1, 2*s.drama())})
}

func (s *Scene) bounceDie() {
	if left := s.timing.roll - s.clock.Age(); s.stakes.matchPoint && s.clock.Age() > bounceTime/2 && left > 0 && math.Mod(left, bounceTime) > bounceTime-ui.Dt {
		s.tellOfTurn(stage.Moment{Kind: stage.Throw, Strength: s.stakes.chance()})
	}
}

// dieTakesTheRing reports that the pair should stand back for the die: a roll that could kill is thrown between
// them, and a natural 20 is held up there.
func (s *Scene) dieTakesTheRing() bool {
	return !s.crowded && !s.crew.Again && s.between(aiming, landed) && (s.stakes.lethal() || s.special())
}

// heldDie returns the box of the die while it has the ring. The higher the stakes, the larger it is.
func (s *Scene) heldDie() ui.Rect {
	if s.faceOff() {
		return ui.Around(ui.Pt(ui.Width/2, 366), 320, 320)
	}
	size := 220.0
	if s.special() {
		size = ui.Lerp(size, 290, ui.Span(s.clock.Age(), 0, dieRise))
	}
	return ui.Around(ui.Pt(ui.Width/2, 630), size, size)
}

// dieBox returns where the die is now: between the plates, or in the ring, or on its way from one to the other.
func (s *Scene) dieBox() ui.Rect {
	slot, held := s.dieSlot(), 0.0
	switch {
	case s.dieTakesTheRing() && s.stakes.lethal():
		held = 1
	case s.dieTakesTheRing():
		held = ui.EaseOut(ui.Span(s.clock.Age(), 0, dieRise))
	case s.in(striking) && !s.crowded && !s.crew.Again && (s.stakes.lethal() || s.special()):
		held = 1 - ui.EaseOut(ui.Span(s.clock.Age()+ui.Dt, 0, 0.14))
	}
	// While it is near the plates, it is small and straight above its slot.
	box := slot.Toward(s.heldDie(), held*held*held)
	return box.Move(ui.Pt(0, ui.Lerp(slot.Centre().Y, s.heldDie().Centre().Y, held)-box.Centre().Y))
}

// drawRoll draws the die, and what it needs if it could kill.
func (s *Scene) drawRoll(c *ui.Canvas) {
	switch {
	case !s.inTurn():
		return
	case s.faceOff() && s.between(rolling, landed):
		s.drawMatchPoint(c)
	case s.showsNeeds() && s.shot.words == 1 && s.target().away > 0.4:
		s.drawNeeds(c)
	}
	if !s.in(aiming) || !s.dieTakesTheRing() { // The ring is not clear until the pair has taken its places.
		s.drawDie(c, s.dieBox())
	}
}

// showsNeeds reports that the call-out band says what the roll needs. A 1 or a 20 has a call-out of its own.
func (s *Scene) showsNeeds() bool {
	return s.stakes.lethal() && s.between(aiming, landed) && !s.faceOff() && !s.crowded && !s.crew.Again && !s.crew.CallingOut()
}

func (s *Scene) drawNeeds(c *ui.Canvas) {
	panel := s.calloutBand().Inset(0, 2)
	words, faces := panel.Inset(22, 4).CutTop(58)
	need, prize := words.CutLeft(400)
	c.Panel(panel)
	c.Text(s.stakes.need, need, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold})
	c.Text(s.stakes.prize, prize, ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignRight, Lines: 2, Users: true})
	s.drawFaces(c, faces.Inset(0, 1))
}

func (s *Scene) drawMatchPoint(c *ui.Canvas) {
	panel := ui.Around(ui.Pt(ui.Width/2, 670), 660, 226)
	need, rest := panel.Inset(22, 14).CutTop(96)
	faces, prize := rest.CutTop(26)
	c.Panel(panel)
	c.Text(s.stakes.need, need, ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
	s.drawFaces(c, faces)
	c.Text(s.stakes.prize, prize.Move(ui.Pt(0, 6)), ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignCentre, Lines: 2, Users: true})
}

// drawFaces draws the die's twenty faces in a row. Those that would do it are gold and tall, and the roll is white.
func (s *Scene) drawFaces(c *ui.Canvas, row ui.Rect) {
	for face := 1; face <= arena.Sides; face++ {
		cell, color := row.Cell(face-1, arena.Sides, 1, 5), ui.Gold
		if face < s.stakes.needs {
			cell, color = cell.Inset(0, cell.H/4), ui.Muted.Fade(0.6)
		}
		if face == s.turn.Roll {
			cell, color = cell.Inset(-3, -6), ui.White
		}
		c.Fill(cell, 0, color)
	}
}

func (s *Scene) drawDie(c *ui.Canvas, box ui.Rect) {
	const burnt ui.Color = 0x8a2500ff
	at, radius, held := box.Centre(), box.W/2, s.dieTakesTheRing()
	pose := ui.Pose{Pivot: at, Grow: radius/stage.DieRadius - 1}
	face, shade := s.attacker().Color.Mix(ui.White, 0.8), s.attacker().Color.Mix(stage.DieEdge, 0.15) // whose roll it is
	left := 0.0                                                                                       // seconds until it lands
	switch {
	case s.in(aiming):
		left = s.timing.aim + s.timing.roll - s.clock.Age()
	case s.in(rolling):
		left = s.timing.roll - s.clock.Age()
		if held {
			pose.Grow = (1+pose.Grow)*ui.EaseOut(ui.Span(s.clock.Age()+ui.Dt, 0, 0.1)) - 1
			pose.Shift.Y = -0.3 * radius * math.Abs(ui.Wave(left, 0.5/bounceTime))
		}
	case s.in(landed) && s.stakes.lethal() && held:
		pose.Grow += 0.12 * (1 + pose.Grow) * (1 - ui.Span(s.clock.Age(), 0, 0.15))
	}
	switch {
	case s.turn.Roll == arena.Sides, s.turn.Roll > 0 && s.turn.Left == 0:
		face, shade = ui.Gold, ui.Gold.Mix(burnt, 0.45)
	case s.turn.Roll == 1:
		face, shade = ui.Danger, ui.Danger.Mix(burnt, 0.7)
	}
	c.With(pose, func() {
		c.Mark(ui.Subject, "the die", ui.Around(at, 2*stage.DieRadius, 2*stage.DieRadius))
		stage.DrawDie(c, at, s.die.spin.Times(left), face, shade)
		if s.turn.Roll > 0 {
			style := ui.Style{Face: ui.Display, Size: ui.Shout, Color: stage.DieEdge, Align: ui.AlignCentre, Fleeting: true, Inscribed: true}
			fills := 1.1 * ui.Title // the front face
			if radius < stage.DieRadius {
				style.Size, fills = ui.Title, 1.7*ui.Title // A small die's number spills over its face, to be read from a sofa.
				c.Disc(at, 0.68*stage.DieRadius, face)
			}
			c.With(ui.Pose{Pivot: at, Grow: fills/style.Size - 1}, func() {
				c.Text(strconv.Itoa(s.turn.Roll), ui.Around(at.Add(ui.Pt(0, 2)), 200, 150), style)
			})
		}
	})
}

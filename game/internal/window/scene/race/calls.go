package race

import (
	"slices"

	"supersimbros/engine/race"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// Seconds.
const (
	callTime = 2.4 // a call stays this long, and the next waits for it
	upsetGap = 1.1 // between the sounds of surges and stumbles
	pulseGap = 0.9 // between heartbeats
)

// Metres.
const (
	clearLead = 2  // makes a lead worth calling
	hushFrom  = 40 // from the line, which a call would hide
)

// The commentary remembers what has been said, so that a crowded race is not all noise.
type commentary struct {
	leader                       *climber // the last to be called
	phrase                       string
	led                          []int // the films that have been called
	calledAt, upsetAt, heartbeat float64
}

// react marks a surge or a stumble as it starts: one at a time, and in a crowd only at the front.
func (s *Scene) react(tick race.Tick) {
	s.teller.Steps++
	if s.beat() != racing || s.now()-s.commentary.upsetAt < upsetGap || s.field.leader().height < pace {
		return
	}
	for _, c := range s.field.order[:min(len(s.field.order), 5)] {
		box, strength := s.box(c), 1-0.12*float64(c.rank)
		word := stage.Callout{At: box.At(0.5, 0).Sub(ui.Pt(0, 30)), Size: ui.Heading, Life: 0.8}
		switch {
		case tick.Surged.Has(c.lane):
			word.Text, word.Color, word.Turn, word.Rise = "Surge!", ui.Gold, -0.12, 40
			s.tell(stage.Surge, c, strength)
			s.particles.Sparks(box.At(0.5, 1), 16, 620, ui.Gold)
		case tick.Stumbled.Has(c.lane):
			word.Text, word.Color, word.Turn, word.Rise = "Slip!", ui.Danger, 0.12, -20
			s.tell(stage.Stumble, c, strength)
			s.particles.Scraps(box.At(0.5, 0), 6, 320, c.color)
		default:
			continue
		}
		if s.commentary.upsetAt = s.now(); s.field.toGo() > hushFrom {
			s.shout(word)
		}
		return
	}
}

func (s *Scene) commentate() {
	toGo := s.field.toGo()
	if !s.stretch && toGo <= finalStretch {
		s.stretch = true
		banner := stage.Banner("Final stretch", ui.Danger, 1.3)
		banner.At.Y, banner.Size = 800, 150 // under the leaders
		s.shout(banner)
		s.tell(stage.LastTwo, s.field.leader(), 1)
	}
	if !s.closing && toGo <= matchPoint {
		s.closing = true
		s.tell(stage.MatchPoint, s.field.leader(), 1)
	}
	if s.couldBeClose() && s.now()-s.commentary.heartbeat >= pulseGap {
		s.commentary.heartbeat = s.now()
		s.tell(stage.Danger, s.field.leader(), 1)
	}
	if toGo > hushFrom && toGo < course-breakaway && s.now()-s.commentary.calledAt >= callTime {
		s.callLead()
	}
}

// callLead calls a film that has got clear in front. Two lanes of one film passing each other is no news.
func (s *Scene) callLead() {
	said, leader := &s.commentary, s.field.leader()
	if _, gap := s.field.rival(); gap < clearLead || said.leader != nil && said.leader.film == leader.film {
		return
	}
	switch {
	case said.leader == nil:
		said.phrase = "leads the way"
	case slices.Contains(said.led, leader.film):
		said.phrase = "is back in front"
	default:
		said.phrase = "takes the lead"
	}
	said.leader, said.calledAt, said.led = leader, s.now(), append(said.led, leader.film)
	s.tell(stage.LeadChange, leader, 1)
	s.particles.Sparks(s.box(leader).At(0.5, 0), 22, 700, leader.color)
}

func (s *Scene) shout(callout stage.Callout) { s.callouts = append(s.callouts, callout) }

// drawCall draws the latest change of lead, or the winner.
func (s *Scene) drawCall(c *ui.Canvas) {
	switch said := s.commentary; {
	case s.beat() >= trailing:
		winner := s.field.leader()
		drawHeadline(c, winner, "wins!", ui.Around(track().At(0.5, 0.6), track().W, 150), winner.sinceHome-0.3)
	case s.beat() == racing && said.leader != nil && s.now()-said.calledAt < callTime:
		age := s.now() - said.calledAt
		room, _ := track().CutTop(76)
		c.With(ui.Pose{Fade: ui.Span(age, callTime-0.3, 0.3)}, func() { drawHeadline(c, said.leader, said.phrase, room, age) })
	}
}

// drawHeadline pops up a film's title and a phrase, on a plate in the middle of room.
func drawHeadline(c *ui.Canvas, who *climber, phrase string, room ui.Rect, age float64) {
	if age <= 0 {
		return
	}
	plain := ui.Style{Face: ui.Display, Size: room.H * 0.72, Fleeting: true}
	title := plain
	title.Color, title.Users, title.Lines, title.Align = who.color, true, 2, ui.AlignRight
	padding, space, phraseWidth := room.H*0.4, room.H*0.16, c.Measure(phrase, plain)
	titleWidth := min(c.Measure(who.title, title), room.W-2*padding-space-phraseWidth)
	plate := ui.Around(room.Centre(), titleWidth+space+phraseWidth+2*padding, room.H)
	arrived := ui.Span(age, 0, 0.25)
	c.With(ui.Pose{Pivot: plate.Centre(), Grow: 0.4 * (ui.Overshoot(arrived) - 1), Fade: 1 - ui.EaseOut(arrived)}, func() {
		c.Glow(plate, ui.Round, 26, who.color.Fade(0.5))
		c.Fill(plate, ui.Round, ui.Ink)
		c.Border(plate, ui.Round, 4, who.color)
		left, right := plate.Inset(padding, 6).CutLeft(titleWidth)
		c.Text(who.title, left, title)
		c.Text(phrase, right.Move(ui.Pt(space, 0)), plain)
	})
}

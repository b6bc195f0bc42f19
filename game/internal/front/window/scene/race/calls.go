package race

import (
	"supersimbros/engine/race"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// Seconds.
const (
	callTime = 2.4 // between changes of lead
	upsetGap = 1.1 // between the sounds of surges and stumbles
	pulseGap = 0.9 // between heartbeats
)

// Metres.
const (
	clearLead = 2  // makes a lead worth calling
	hushFrom  = 40 // from the line, which a call would hide
)

// The calls remember what has been said, so that a crowded race is not all noise.
type calls struct {
	commentator *commentary.Race
	lastWord    commentary.Line // on the win, held back until the room has seen it

	leader                       int // the last film to be called
	calledAt, upsetAt, heartbeat float64
}

// report has the commentator read a tick that has been shown. The engine knows its winner a leap before the line.
func (s *Scene) report() {
	line, ok := s.calls.commentator.Tick(s.field.engine)
	if film, certain := s.props.Contest.CertainInRace(s.field.engine); certain && s.field.home == 0 {
		s.crew.Decide(film)
		if ok {
			s.calls.lastWord = line
		}
		return
	}
	s.crew.Steps = s.field.engine.Ticks()
	s.crew.Say(line, ok)
	if s.crew.Steps%race.TicksPerSecond == 0 {
		s.tell(stage.Progress, nil, 0)
	}
}

// react marks a surge or a stumble as it starts: one at a time, and in a crowd only at the front.
func (s *Scene) react(tick race.Tick) {
	if s.beat() != racing || s.now()-s.calls.upsetAt < upsetGap || s.field.leader().height < pace {
		return
	}
	for _, c := range s.field.order[:min(len(s.field.order), 5)] {
		box, strength := s.box(c), 1-0.12*float64(c.rank)
		word := stage.Stamp{At: box.At(0.5, -0.3).Sub(ui.Pt(0, 20)), Size: ui.Heading, Life: 0.8}
		switch {
		case tick.Surged.Has(c.lane):
			word.Text, word.Color, word.Turn, word.Rise = "Surge!", ui.Gold, -0.12, 40
			s.tell(stage.Surge, c, strength)
			s.crew.Particles.Sparks(box.At(0.5, 1), 16, 620, ui.Gold)
		case tick.Stumbled.Has(c.lane):
			word.Text, word.Color, word.Turn, word.Rise = "Slip!", ui.Danger, 0.12, -20
			s.tell(stage.Stumble, c, strength)
			s.crew.Particles.Scraps(box.At(0.5, 0), 6, 320, c.color)
		default:
			continue
		}
		if s.calls.upsetAt = s.now(); s.field.toGo() > hushFrom {
			s.crew.Stamp(word)
		}
		return
	}
}

func (s *Scene) commentate() {
	toGo := s.field.toGo()
	if !s.stretch && toGo <= finalStretch {
		s.stretch = true
		banner := stage.Banner("Final stretch", ui.Danger, 1.3)
		banner.At.Y, banner.Size = 800, ui.Shout // under the leaders
		s.crew.Stamp(banner)
		s.tell(stage.LastTwo, s.field.leader(), 1)
	}
	if !s.closing && toGo <= matchPoint {
		s.closing = true
		s.frameLine(300)
		s.tell(stage.MatchPoint, s.field.leader(), 1)
	}
	if s.couldBeClose() && s.now()-s.calls.heartbeat >= pulseGap {
		s.calls.heartbeat = s.now()
		s.tell(stage.Danger, s.field.leader(), 1)
	}
	if toGo > hushFrom && toGo < course-breakaway && s.now()-s.calls.calledAt >= callTime {
		s.callLead()
	}
}

// callLead calls a film that has got clear in front. Two lanes of one film passing each other is no news.
func (s *Scene) callLead() {
	leader := s.field.leader()
	if _, gap := s.field.rival(); gap < clearLead || s.calls.leader == leader.film {
		return
	}
	s.crew.Tell(stage.Moment{Kind: stage.LeadChange, Film: leader.film, Other: s.calls.leader, Strength: 0.6})
	s.calls.leader, s.calls.calledAt = leader.film, s.now()
	s.crew.Particles.Sparks(s.box(leader).At(0.5, 0), 22, 700, leader.color)
}

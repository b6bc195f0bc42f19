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
	hushFrom  = 40 // from the line, after which no change of lead is called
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
	if film, certain := s.Props.Contest.CertainInRace(s.field.engine); certain && s.field.home == 0 {
		s.Crew.Decide(film)
		if ok {
			s.calls.lastWord = line
		}
		return
	}
	s.Crew.Steps = s.field.engine.Ticks()
	s.Crew.Say(line, ok)
	if s.Crew.Steps%race.TicksPerSecond == 0 {
		s.Tell(stage.Progress, stage.Nobody, 0)
	}
}

// react gives a surge or a stumble its sound and its sparks as it starts: one at a time, and in a crowd only at the front.
func (s *Scene) react(tick race.Tick) {
	if s.Beat() != racing || s.Now()-s.calls.upsetAt < upsetGap || s.field.leader().height < pace {
		return
	}
	for _, c := range s.field.order[:min(len(s.field.order), 5)] {
		box, strength := s.box(c), 1-0.12*float64(c.rank)
		switch {
		case tick.Surged.Has(c.lane):
			s.Tell(stage.Surge, c.film, strength)
			s.Crew.Particles.Sparks(box.At(0.5, 1), 16, 620, ui.Gold)
		case tick.Stumbled.Has(c.lane):
			s.Tell(stage.Stumble, c.film, strength)
			s.Crew.Particles.Scraps(box.At(0.5, 0), 6, 320, c.color)
		default:
			continue
		}
		s.calls.upsetAt = s.Now()
		return
	}
}

func (s *Scene) commentate() {
	toGo := s.field.toGo()
	if !s.stretch && toGo <= finalStretch {
		s.stretch = true
		s.Crew.CallOut("Final stretch", ui.Danger, 1.5)
		s.Tell(stage.LastTwo, s.field.leader().film, 1)
	}
	if !s.closing && toGo <= matchPoint {
		s.closing = true
		s.Tell(stage.MatchPoint, s.field.leader().film, 1)
	}
	if s.closed >= panelsGone {
		s.frameLine(300)
	}
	if s.couldBeClose() && s.Now()-s.calls.heartbeat >= pulseGap {
		s.calls.heartbeat = s.Now()
		s.Tell(stage.Danger, s.field.leader().film, 1)
	}
	if toGo > hushFrom && toGo < course-breakaway && s.Now()-s.calls.calledAt >= callTime {
		s.callLead()
	}
}

// callLead calls a film that has got clear in front. Two lanes of one film passing each other is no news.
func (s *Scene) callLead() {
	leader := s.field.leader()
	if _, gap := s.field.rival(); gap < clearLead || s.calls.leader == leader.film {
		return
	}
	s.Crew.Tell(stage.Moment{Kind: stage.LeadChange, Film: leader.film, Other: s.calls.leader, Strength: 0.6})
	s.calls.leader, s.calls.calledAt = leader.film, s.Now()
	s.Crew.Particles.Sparks(s.box(leader).At(0.5, 0), 22, 700, leader.color)
}

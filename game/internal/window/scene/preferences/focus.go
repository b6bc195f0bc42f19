package preferences

import (
	"slices"
)

// A stop is something on the open section that can have the focus.
type stop struct {
	kind kind
	row  int
}

type kind uint8

const (
	mainButton  kind = iota // tests, saves or both
	forceButton             // saves what failed its test
	removeButton
	field
	dial // a choice
)

// stops lists the open section's stops in order. There is always one.
func (s *Scene) stops() (stops []stop) {
	for row, e := range s.open.entries {
		if !e.overridden {
			stops = append(stops, stop{field, row})
		}
		if e.removable(s.saved) {
			stops = append(stops, stop{removeButton, row})
		}
	}
	for row := range s.open.choices {
		stops = append(stops, stop{dial, row})
	}
	if len(s.open.entries) > 0 {
		stops = append(stops, stop{kind: mainButton})
	}
	if s.open.state == rejected && s.open.edited() {
		stops = append(stops, stop{kind: forceButton})
	}
	return stops
}

func (s *Scene) focusedEntry() *entry {
	if s.focus.kind != field {
		return nil
	}
	return s.open.entries[s.focus.row]
}

func (s *Scene) focusOn(to stop) {
	s.focus = to
	if e := s.focusedEntry(); e != nil {
		e.field.SelectAll()
	}
}

// keepFocus moves the focus off a button that has gone.
func (s *Scene) keepFocus() {
	if !slices.Contains(s.stops(), s.focus) {
		s.focusOn(s.home())
	}
}

// home is where the focus starts. It shuns the second field, where a pasted key would be seen.
func (s *Scene) home() stop {
	if first := s.stops()[0]; first.row == 0 {
		return first
	}
	return stop{kind: mainButton}
}

func (s *Scene) turnTo(sec *section) {
	s.open = sec
	s.focusOn(s.home())
}

func (s *Scene) turn(by int) {
	s.turnTo(s.sections[(slices.Index(s.sections, s.open)+by+len(s.sections))%len(s.sections)])
}

// step moves the focus, on to the next section at either end of this one.
func (s *Scene) step(by int) {
	stops := s.stops()
	if at := slices.Index(stops, s.focus) + by; at >= 0 && at < len(stops) {
		s.focusOn(stops[at])
		return
	}
	s.turn(by)
	if stops = s.stops(); by < 0 {
		s.focusOn(stops[len(stops)-1])
	} else {
		s.focusOn(stops[0])
	}
}

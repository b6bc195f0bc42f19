package preferences

import (
	"slices"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// Handle acts on an event.
func (s *Scene) Handle(e ui.Event) {
	defer s.keepFocus()
	if s.overlays.Handle(e) {
		return
	}
	switch e.Action {
	case ui.Back:
		s.leave()
	case ui.Down, ui.Next:
		s.move(s.step, 1)
	case ui.Up, ui.Previous:
		s.move(s.step, -1)
	case ui.PageDown:
		s.move(s.turn, 1)
	case ui.PageUp:
		s.move(s.turn, -1)
	case ui.Confirm, ui.Start:
		s.press()
	case ui.Click:
		s.click(e)
	default:
		s.adjust(e)
	}
}

func (s *Scene) move(how func(by int), by int) {
	s.leaving = false
	how(by)
	s.play(sound.Move)
}

// adjust types in a field, turns a dial, or goes sideways from a button.
func (s *Scene) adjust(e ui.Event) {
	if e.Action == ui.Paste && s.focus.kind != field && s.open.takesPaste() {
		s.focusOn(stop{field, 0})
	}
	by := map[ui.Action]int{ui.Left: -1, ui.Right: 1}[e.Action]
	switch entry := s.focusedEntry(); {
	case entry != nil:
		s.typeIn(entry, e)
	case by != 0 && s.focus.kind == dial:
		ch := s.open.choices[s.focus.row]
		s.choose(ch, min(max(ch.get(s.shown)+by, 0), ch.count()-1))
	case by != 0:
		s.move(s.step, by)
	}
}

func (s *Scene) typeIn(entry *entry, e ui.Event) {
	before := entry.typed()
	if e.Action == ui.Paste && entry.secret != nil {
		entry.field.SelectAll() // nobody can see where in a row of dots a key would land
	}
	entry.field.Handle(e)
	if entry.typed() != before {
		s.leaving = false
		if s.open.state != asking {
			s.open.say(untried, "")
		}
	}
}

func (s *Scene) press() {
	switch s.focus.kind {
	case field:
		s.commit(s.open)
	case button:
		s.buttons().Press()
	case removeButton:
		s.askToRemove(s.open, s.open.entries[s.focus.row])
	case dial:
		if ch := s.open.choices[s.focus.row]; ch.options != nil {
			s.choose(ch, (ch.get(s.shown)+1)%ch.count())
		}
	}
}

func (s *Scene) click(e ui.Event) {
	if backBox().Has(e.At) {
		s.leave()
		return
	}
	for i, p := range s.pages {
		if tabBox(i, len(s.pages)).Has(e.At) {
			s.move(func(int) { s.turnTo(p.section(s.shown)) }, 0)
			return
		}
	}
	stops := s.stops()
	at := slices.IndexFunc(stops, func(st stop) bool { return s.box(st).Has(e.At) })
	if at < 0 {
		return
	}
	s.focus = stops[at]
	switch s.focus.kind {
	case field:
		s.focusedEntry().field.Handle(e)
	case dial:
		ch, box := s.open.choices[s.focus.row], s.box(s.focus)
		s.choose(ch, min(int((e.At.X-box.X)/box.W*float64(ch.count())), ch.count()-1))
	default:
		s.press()
	}
}

// A stop is something on the open section that can have the focus.
type stop struct {
	kind kind
	row  int // among those of its kind
}

type kind uint8

const (
	button kind = iota // at the foot
	removeButton
	field
	dial // a choice
)

// stops lists the open section's stops in order. There is always one.
func (s *Scene) stops() (stops []stop) {
	for row := range s.open.choices {
		stops = append(stops, stop{dial, row})
	}
	for row, e := range s.open.entries {
		if !e.overridden {
			stops = append(stops, stop{field, row})
		}
		if e.removable(s.saved) {
			stops = append(stops, stop{removeButton, row})
		}
	}
	for row := range s.buttons().Choices {
		stops = append(stops, stop{button, row})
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

// home is where the focus starts. That is never the second field, which would show a pasted key in plain text.
func (s *Scene) home() stop {
	if first := s.stops()[0]; first.row == 0 {
		return first
	}
	return stop{kind: button}
}

func (s *Scene) turnTo(sec *section) {
	s.open = sec
	s.focusOn(s.home())
}

func (s *Scene) turn(by int) {
	s.turnTo(s.pages[(s.openPage()+by+len(s.pages))%len(s.pages)].section(s.shown))
}

func (s *Scene) openPage() int {
	return slices.IndexFunc(s.pages, func(p *page) bool { return p.has(s.open) })
}

// step moves the focus, on to the next page at either end of this one.
func (s *Scene) step(by int) {
	stops := s.stops()
	if at := slices.Index(stops, s.focus) + by; at >= 0 && at < len(stops) {
		s.focusOn(stops[at])
		return
	}
	s.turn(by)
	stops = s.stops()
	if by < 0 {
		s.focusOn(stops[len(stops)-1])
	} else {
		s.focusOn(stops[0])
	}
}

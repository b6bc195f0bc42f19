package preferences

import (
	"slices"

	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

// Handle acts on an event.
func (s *Scene) Handle(e ui.Event) {
	defer s.keepFocus()
	if ui.Ask(&s.dialog, e) {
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
	if e.Action == ui.Paste && s.focus.kind != field && s.home().kind == field {
		s.focusOn(s.home())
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
	if entry.field.Handle(e); entry.typed() != before {
		s.leaving = false
		if s.open.state != asking {
			s.open.say(untried, "")
		}
	}
}

func (s *Scene) press() {
	switch s.focus.kind {
	case field, mainButton:
		s.commit(s.open)
	case forceButton:
		s.play(sound.Choose)
		s.saveEdits(s.open, editsOf(s.open), done, "Saved, though it failed its test.")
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
	for i, sec := range s.sections {
		if tabBox(i, len(s.sections)).Has(e.At) {
			s.move(func(int) { s.turnTo(sec) }, 0)
			return
		}
	}
	stops := s.stops()
	at := slices.IndexFunc(stops, func(st stop) bool { return s.box(st).Has(e.At) })
	if at < 0 {
		return
	}
	switch s.focus = stops[at]; s.focus.kind {
	case field:
		s.focusedEntry().field.Handle(e)
	case dial:
		ch, box := s.open.choices[s.focus.row], s.box(s.focus)
		s.choose(ch, min(int((e.At.X-box.X)/box.W*float64(ch.count())), ch.count()-1))
	default:
		s.press()
	}
}

package preferences

import (
	"slices"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

// leave waits for what is being tested and saved, unless the host asks twice.
func (s *Scene) leave() {
	if s.leaving {
		s.stopTests()
	}
	s.leaving = true
	s.settle()
}

func (s *Scene) stopTests() {
	for _, sec := range s.sections {
		sec.stopTest()
	}
}

// settle runs after each test and save. It lets a host who is leaving go once nothing can be lost.
func (s *Scene) settle() {
	s.keepFocus()
	awaited := func(sec *section) bool { return sec.cancelTest != nil && sec.edited() }
	if !s.leaving || s.saving > 0 || slices.ContainsFunc(s.sections, awaited) {
		return
	}
	s.leaving = false
	edited := slices.DeleteFunc(slices.Clone(s.sections), func(sec *section) bool { return !sec.edited() })
	if len(edited) > 0 {
		s.askToSave(edited)
		return
	}
	for _, sec := range s.sections {
		if sec.state == works {
			s.props.Notice(sec.name + " works.")
		}
	}
	s.goBack()
}

func (s *Scene) goBack() {
	s.stopTests()
	s.play(sound.Back)
	s.outcome = Outcome{Want: Back}
}

func (s *Scene) askToSave(edited []*section) {
	names := make([]string, len(edited))
	for i, sec := range edited {
		names[i] = sec.name
	}
	save := func() {
		s.leaving = true
		for _, sec := range edited {
			s.saveEdits(sec, editsOf(sec), done, "Saved.")
		}
	}
	s.dialog = &ui.Dialog{
		Title:   "Save before you go?",
		Body:    "What you entered for " + phrase.Listed(names) + " has not been saved.",
		Choices: []ui.Choice{{Label: "Save", Do: save}, {Label: "Discard", Do: s.goBack}, {Label: "Stay"}},
	}
}

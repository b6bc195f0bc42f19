package preferences

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// needsTest reports whether committing a section would test its service.
func (s *Scene) needsTest(sec *section) bool {
	edits := editsOf(sec)
	if len(edits) == 0 {
		return !s.props.Offline && sec.configured(s.saved)
	}
	return !s.props.Offline && slices.ContainsFunc(edits, func(e edit) bool { return !e.entry.untested })
}

// verb says what committing the open section would do; "" is nothing.
func (s *Scene) verb() string {
	switch tests, saves := s.needsTest(s.open), s.open.edited(); {
	case tests && saves:
		return "test and save"
	case tests:
		return "test"
	case saves:
		return "save"
	}
	return ""
}

// buttons are those at the foot of the open section. A section of choices alone has none.
func (s *Scene) buttons() *ui.Buttons {
	sec, row := s.open, &ui.Buttons{Focus: ui.NoFocus}
	if len(sec.entries) > 0 {
		row.Choices = []ui.Choice{{Label: cmp.Or(s.verb(), "save"), Disabled: s.verb() == "", Do: func() { s.commit(sec) }}}
	}
	if sec.state == rejected && sec.edited() {
		row.Choices = append(row.Choices, ui.Choice{Label: "Save anyway", Do: func() {
			s.play(sound.Choose)
			s.saveEdits(sec, editsOf(sec), done, "Saved, though it failed its test.")
		}})
	}
	if s.focus.kind == button {
		row.Focus = s.focus.row
	}
	row.Box = buttonsBox(len(row.Choices))
	return row
}

// commit tests what was typed, and saves it unless it fails: a key that works is never lost to one that
// does not.
func (s *Scene) commit(sec *section) {
	if s.verb() == "" {
		s.play(sound.Refuse)
		return
	}
	s.play(sound.Choose)
	edits := editsOf(sec)
	sec.stopTest()
	if !s.needsTest(sec) {
		s.saveEdits(sec, edits, done, "Saved.")
		return
	}
	trial := s.saved
	trial.Wikipedia.Enabled = trial.Wikipedia.Enabled || s.props.WikipediaForRun
	for _, e := range edits {
		e.entry.set(&trial, cmp.Or(e.text, e.entry.fallback))
	}
	sec.say(asking, fmt.Sprintf("Asking %s…", sec.service))
	sec.cancelTest = ui.Go(s.props.Work, func(ctx context.Context) (services.Report, error) {
		return services.CheckOne(ctx, trial, sec.service), nil
	}, func(report services.Report, _ error) {
		sec.cancelTest = nil
		s.tested(sec, edits, report)
		s.settle()
	})
}

func (s *Scene) tested(sec *section, edits []edit, report services.Report) {
	switch {
	case report.State == services.Broken && len(edits) > 0:
		s.fail(sec, rejected, "Not saved. "+report.Detail)
	case report.State == services.Broken:
		s.fail(sec, broken, report.Detail)
	case report.State == services.NotSetUp:
		s.saveEdits(sec, edits, done, "Saved.")
	case len(edits) > 0:
		s.saveEdits(sec, edits, works, "Saved. "+report.Detail)
	default:
		sec.say(works, report.Detail)
	}
}

// fail keeps the screen open, on the section at fault if the host was on the way out.
func (s *Scene) fail(sec *section, st state, detail string) {
	if s.leaving && s.open != sec {
		s.turnTo(sec)
	}
	s.leaving = false
	sec.say(st, detail)
	s.play(sound.Refuse)
}

func (s *Scene) saveEdits(sec *section, edits []edit, st state, detail string) {
	s.save(sec, func(in *settings.Settings) {
		for _, e := range edits {
			e.entry.set(in, e.text)
		}
	}, func() {
		for _, e := range edits {
			if e.entry.typed() == e.text {
				e.entry.reset(s.saved)
			} else {
				e.entry.follow(s.saved)
			}
		}
		if sec.cancelTest == nil {
			sec.say(st, detail)
		}
	})
}

func (s *Scene) save(sec *section, change func(*settings.Settings), then func()) {
	s.saving++
	ui.Queue(s.props.Work, func(context.Context) (settings.Settings, error) { return s.props.Store.Update(change) },
		func(saved settings.Settings, err error) {
			if err != nil {
				s.fail(sec, unsaved, "Not saved: "+sec.reword(err)+".")
			} else {
				s.saved = saved
				s.props.Saved(saved)
				then()
			}
			s.saving--
			if s.saving == 0 {
				s.shown = s.saved
			}
			s.settle()
		})
}

// reword names a setting by its label on the screen, where the store names it as the file does.
func (sec *section) reword(err error) string {
	for _, e := range sec.entries {
		if rest, found := strings.CutPrefix(err.Error(), e.name+" "); found {
			return "the " + strings.ToLower(e.label) + " " + rest
		}
	}
	return err.Error()
}

func (s *Scene) choose(ch choice, to int) {
	before := s.shown
	ch.set(&s.shown, to)
	s.open = s.pages[s.openPage()].section(s.shown)
	sec := s.open
	if s.shown != before {
		// The cue follows the save, so that it is heard at the new volume.
		s.save(sec, func(in *settings.Settings) { ch.set(in, to) }, func() {
			sec.say(untried, "")
			s.play(sound.Move)
		})
	}
}

func (s *Scene) askToRemove(sec *section, e *entry) {
	remove := func() {
		sec.stopTest()
		s.save(sec, func(in *settings.Settings) { e.set(in, "") }, func() {
			e.reset(s.saved)
			sec.say(done, "Removed.")
		})
	}
	s.overlays.Ask(&ui.Dialog{
		Title:   fmt.Sprintf("Remove the %s %s?", sec.name, strings.ToLower(e.label)),
		Body:    "The game forgets it. To use it again you will have to enter it again.",
		Choices: []ui.Choice{{Label: "Remove", Do: remove}, {Label: "Keep it"}}, Focus: 1,
	})
}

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
	s.done = true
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
	s.overlays.Ask(&ui.Dialog{
		Title:   "Save before you go?",
		Body:    "What you entered for " + english.Listed(names) + " has not been saved.",
		Choices: []ui.Choice{{Label: "Save", Do: save}, {Label: "Discard", Do: s.goBack}, {Label: "Stay"}},
	})
}

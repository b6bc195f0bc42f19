package director

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
)

// coveredBy shows a notice, and returns each text that it hides or runs into.
func (e *run) coveredBy(notice string) (covered []string) {
	e.toasts.queue = nil
	before := e.canvas.Audit(e.screen, e.Draw)
	e.Toast(notice)
	after := e.canvas.Audit(e.screen, e.Draw)
	for _, text := range append(before.Texts, notice) {
		if at := slices.Index(after.Texts, text); at >= 0 {
			after.Texts = slices.Delete(after.Texts, at, at+1)
		} else {
			covered = append(covered, text)
		}
	}
	for _, fault := range after.Faults {
		if strings.Contains(fault, "overlaps") && !slices.Contains(before.Faults, fault) {
			covered = append(covered, fault)
		}
	}
	return covered
}

func TestANoticeCoversNoTextOnAnyPage(t *testing.T) {
	const start, wait = ui.Start, ui.None
	for page, keys := range map[string][]ui.Action{
		"lobby": nil, "house rules": {ui.Command + 'u'}, "past nights": {ui.Command + 'p'}, "season": {ui.Command + 's'},
		"settings": {ui.Command + ','}, "entrance": {start, wait}, "paused": {start, ui.Pause}, "is it fair": {start, stage.ProofKey},
		"winner": {start, skip, wait, wait, wait},
	} {
		options := laptop.New(t.TempDir(), thursday)
		options.Config.Given.Picks = scenetest.LongPicks(slices.Max(scenetest.Sample(3, 16)))
		e := open(t, options, contest.Options{})
		e.press(keys...)
		for _, notice := range []string{"Saved.", strings.Repeat("A long notice goes on. ", 9)} {
			if covered := e.coveredBy(notice); len(covered) > 0 {
				t.Errorf("%s: the notice %.20q covers %q", page, notice, covered)
			}
		}
	}
}

func TestANoticeCoversNoTextOfAShow(t *testing.T) {
	for _, mode := range contest.Modes() {
		for _, touch := range []bool{false, true} {
			options := laptop.New(t.TempDir(), thursday)
			options.Touch = touch
			e := open(t, options, contest.Options{Mode: mode}, "Ana=Heat", "Ben=Alien", "Cy=Up")
			e.do(e.evening.Join(evening.Guest("Zoe"), "Zoe"))
			for second := 0; e.Playing() && second < 30; second++ {
				e.do(e.evening.Cheer(evening.Guest("Zoe"), 0))
				if covered := e.coveredBy("The announcer has lost its voice: the service did not answer."); len(covered) > 0 {
					t.Fatalf("%v, touch %t, second %d: the notice covers %q", mode, touch, second, covered)
				}
				e.wait(0.7)
			}
		}
	}
}

func TestAVeryLongNoticeIsShownWholeInParts(t *testing.T) {
	e := open(t, laptop.New(t.TempDir(), thursday), contest.Options{})
	e.Toast("The cause comes first. " + strings.Repeat("Then comes a long path. ", 14) + "The way out comes last.")
	for _, part := range []string{"The cause comes first.", "The way out comes last."} {
		if e.expect("Lobby", part); len(e.canvas.Audit(e.screen, e.Draw).Cut) > 0 {
			t.Errorf("the part with %q is cut", part)
		}
		e.wait(9.1)
	}
}

func TestAHintIsClickedWhereANoticeHasPushedIt(t *testing.T) {
	e := open(t, laptop.New(t.TempDir(), thursday), contest.Options{})
	e.press(ui.Command + 'u')
	e.Toast("Saved.")
	marks, _ := e.canvas.Survey(scenetest.Screens()[0], e.Draw)
	done := marks[slices.IndexFunc(marks, func(m ui.Mark) bool { return m.Name == "done" })]
	e.Handle(ui.Event{Action: ui.Click, At: done.Box.Centre().Mul(ui.Width / float64(scenetest.Screens()[0].X))})
	if e.wait(0.1); strings.Contains(e.texts(), "Nothing enforces it") {
		t.Error("the house rules are still open")
	}
}

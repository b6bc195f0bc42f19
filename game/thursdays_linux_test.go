package game_test

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/front/window/ui"
)

func (r *run) enter(texts ...string) {
	for _, text := range texts {
		r.write(text)
		r.press("Return")
	}
}

// pressAndAwaitSheet returns once a sheet or a dialog has veiled the lobby, whose name is in gold until then.
func (r *run) pressAndAwaitSheet(key string) {
	r.t.Helper()
	const nameRow = 0.1
	desktest.Await(r.t, "the lobby's name", func() bool { return r.InRow(nameRow, ui.Gold.Opaque()) > 0 })
	r.press(key)
	desktest.Await(r.t, "a sheet", func() bool { return r.InRow(nameRow, ui.Gold.Opaque()) == 0 })
}

// fightAndQuit skips the contest that is starting, and leaves through the lobby.
func (r *run) fightAndQuit() {
	r.t.Helper()
	r.await("Playing")
	r.press("s")
	r.await("Winner: ")
	r.pressUntilGone("Winner: ", "Return")
	r.await("Lobby")
	r.pressUntilGone("Lobby", "Escape")
	r.finish(0)
}

func TestTwoThursdaysByKeyboardAlone(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	l.AddKey("eacute")
	r := l.open("--date", "2026-12-10")
	r.await("Lobby")
	r.enter("Ana", "Heat", "Ben", "Amélie", "Cy", "Face/Off")
	r.press("ctrl+Return")
	r.fightAndQuit()

	first := l.history().Contests[0]
	if len(first.Films) != 3 || first.Films[1].Title != "Amélie" || first.Films[2].Backers[0] != "Cy" {
		t.Fatalf("the first night is %+v", first)
	}
	barred := first.Films[*first.Winner].Backers[0]
	others := slices.DeleteFunc([]string{"Ana", "Ben", "Cy"}, func(name string) bool { return name == barred })

	// The winner picks again, a newcomer puts up the film just watched, and the other two keep their picks.
	r = l.open("--date", "2026-12-17")
	r.await("Lobby")
	r.press("Return", "Return", "Next")
	r.enter(barred, "Jaws")
	r.press("Next")
	r.enter("Dee", strings.ToLower(strings.ReplaceAll(first.won(), "é", "e")))
	r.pressAndAwaitSheet("ctrl+Return")
	if r.title() != "Lobby" {
		t.Fatalf("two rules are broken, and yet the window is at %q", r.title())
	}
	r.press("Right", "Return") // start without them
	r.fightAndQuit()

	past := l.history()
	second := past.Contests[len(past.Contests)-1]
	var backers []string
	for _, film := range second.Films {
		backers = append(backers, film.Backers...)
	}
	if len(past.Contests) != 2 || second.Date != "2026-12-17" || second.Forced || !slices.Equal(backers, others) {
		t.Errorf("%s won with %s, and the second night is %+v", barred, first.won(), second)
	}
}

func TestAPastedListIsPreviewedAndPicksSurviveClosing(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	l.Copy("1. Ana: I, Tonya\n2. Ben: 8½\n3. Cy: 七人の侍\n")
	r := l.open()
	r.await("Lobby")
	r.pressAndAwaitSheet("ctrl+v")
	r.press("Return")
	r.pressUntilGone("Lobby", "Escape")
	r.finish(0)

	r = l.open()
	r.await("Lobby")
	r.press("ctrl+Return")
	r.fightAndQuit()
	if films := l.history().Contests[0].Films; len(films) != 3 || films[0].Title != "I, Tonya" || films[2].Title != "七人の侍" {
		t.Errorf("the films are %+v", films)
	}
}

package director

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
)

func TestTheSharedLinkReplaysTheContestElsewhere(t *testing.T) {
	const site = "https://films.example/"
	host := laptop.New(t.TempDir(), thursday)
	host.Settings.WebURL = site
	e := open(t, host, contest.Options{}, "Ana=Heat", "Ben=Alien", "Cy=Up")
	var copied string
	e.desktop.Copy = func(text string) error { copied = text; return nil }
	e.press(ui.Letter+'s', ui.None, ui.Letter+'s')
	e.expect("Winner", "a link to watch it")
	if !strings.HasPrefix(copied, "🎬 Tonight we watch") || !strings.Contains(copied, " "+site+"#receipt=") {
		t.Fatalf("it copied %q", copied)
	}

	receipt, friend := must(draw.ReadLink(copied)), laptop.New(t.TempDir(), thursday)
	friend.Watch = new(club.FromReceipt(receipt, must(draw.Verify(t.Context(), receipt))))
	f := open(t, friend, contest.Options{})
	f.expect("Playing", "Replay · 17 Dec")
	f.press(stage.ProofKey)
	f.expect("Paused", "No phone threw the dice", "Rolled by the game alone.")
	f.press(ui.Back, ui.Letter+'s')
	f.expect(e.Title())
	if contests := f.past().Contests; len(contests) > 0 {
		t.Errorf("watching recorded %v", contests)
	}
}

func TestAFingerPressesOnlyTheHintsThatItCanSee(t *testing.T) {
	phone := laptop.New(t.TempDir(), thursday)
	phone.Touch = true
	e := open(t, phone, contest.Options{}, "Heat", "Alien", "Up")
	if texts := e.texts(); strings.Contains(texts, "Space") || strings.Contains(texts, "hold to hurry") {
		t.Errorf("a phone is told of keys:\n%s", texts)
	}
	skip := slices.IndexFunc(e.hints.hints, func(hint ui.Hint) bool { return hint.Label == "skip" })
	tap := ui.Event{Action: ui.Click, At: e.hints.boxes[skip].Centre()}
	e.wait(8)
	e.Handle(tap)
	e.expect("Playing", "skip")
	e.Handle(tap)
	e.expect("Winner")
}

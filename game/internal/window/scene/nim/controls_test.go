package nim

import (
	"math/rand/v2"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

func TestEveryWayToMove(t *testing.T) {
	bench := scenetest.New(t)
	for name, test := range map[string]struct {
		event ui.Event
		want  []nim.Take
	}{
		"key 1":         {ui.Event{Action: oneKey}, []nim.Take{1}},
		"key 2":         {ui.Event{Action: twoKey}, []nim.Take{2}},
		"gamepad A":     {ui.Event{Action: ui.Confirm, Pad: true}, []nim.Take{2}},
		"first fruit":   {ui.Event{Action: ui.Click, At: slotCentre(0)}, []nim.Take{1}},
		"second fruit":  {ui.Event{Action: ui.Click, At: slotCentre(1)}, []nim.Take{2}},
		"first button":  {ui.Event{Action: ui.Click, At: button(nim.One).Centre()}, []nim.Take{1}},
		"second button": {ui.Event{Action: ui.Click, At: button(nim.Two).Centre()}, []nim.Take{2}},
		"third fruit":   {ui.Event{Action: ui.Click, At: slotCentre(2)}, nil},
		"Enter":         {ui.Event{Action: ui.Confirm}, nil},
		"hover":         {ui.Event{Action: ui.Hover, At: slotCentre(1)}, nil},
	} {
		s := show(t, bench.Props(game(t, 2, 2, contest.Options{}, 1)))
		runUntil(t, s, s.Waiting)
		if s.Handle(test.event); !slices.Equal(s.props.Contest.Moves, test.want) {
			t.Errorf("%s made the moves %v, want %v", name, s.props.Contest.Moves, test.want)
		}
	}
}

func TestAMoveIsPlayedOnceAndOnlyWhenRecorded(t *testing.T) {
	bench := scenetest.New(t)
	var pending []func()
	c := game(t, 2, 2, contest.Options{Piles: []int64{3}}, 1)
	s, _ := New(bench.Props(c), func(_ nim.Take, recorded func()) { pending = append(pending, recorded) })
	bench.Press(s, oneKey)
	runUntil(t, s, s.Waiting)
	bench.Press(s, twoKey, oneKey, twoKey)
	bench.Wait(s, 1)
	bench.Audit("chosen", s)
	if len(pending) != 1 || s.table.Game().Left() != 3 {
		t.Fatalf("%d moves are being recorded and %d objects are left, want 1 and 3", len(pending), s.table.Game().Left())
	}
	pending[0]()
	s.Tick()
	runUntil(t, s, s.Waiting)
	bench.Press(s, twoKey)
	if len(pending) != 1 || s.table.Game().Left() != 1 || !slices.Contains(bench.Heard, sound.Refuse) {
		t.Errorf("taking 2 of the last 1 was not refused")
	}
	if bench.Shows(s, "take two") || !bench.Shows(s, "Your move") {
		t.Errorf("with 1 left the screen shows %q", bench.Texts(s))
	}
}

func TestRandomEventsPlayAGameThatResumesAndReplays(t *testing.T) {
	bench := scenetest.New(t)
	actions := []ui.Action{oneKey, twoKey, ui.Confirm, ui.Click, ui.Hover, ui.Down, ui.Up, ui.Paste, ui.Drop, ui.Type}
	for seed := range engine.Seed(10) {
		chance := rand.New(rand.NewPCG(uint64(seed), 0))
		s := show(t, bench.Props(game(t, 4, 2, contest.Options{Party: seed%2 == 1}, seed)))
		runUntil(t, s, func() bool {
			at := ui.Pt(ui.Width*chance.Float64(), ui.Height*chance.Float64())
			s.Handle(ui.Event{Action: actions[chance.IntN(len(actions))], At: at, Pad: chance.IntN(2) == 0})
			return s.Done()
		})
		played := s.props.Contest
		replay := show(t, bench.Props(played))
		runUntil(t, replay, replay.Done)
		if film, decided := played.Winner(); !decided || replay.mover.film != played.Films[film].Film ||
			replay.mover.seat != s.mover.seat {
			t.Errorf("seed %d: seat %d won, and seat %d in the replay", seed, s.mover.seat, replay.mover.seat)
		}

		last := len(played.Moves) - 1
		unfinished := played
		unfinished.Moves = slices.Clone(played.Moves[:last])
		resumed := show(t, bench.Props(unfinished))
		runUntil(t, resumed, resumed.Waiting)
		resumed.choose(played.Moves[last])
		if runUntil(t, resumed, resumed.Done); resumed.mover.seat != s.mover.seat {
			t.Errorf("seed %d: seat %d won, and seat %d once resumed", seed, s.mover.seat, resumed.mover.seat)
		}
	}
}

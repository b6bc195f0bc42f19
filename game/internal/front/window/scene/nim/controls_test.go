package nim

import (
	"math/rand/v2"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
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
		var k clerk
		s := k.show(t, bench.Props(game(t, 2, 2, contest.Options{}, 1)))
		runUntil(t, s, s.Waiting)
		if s.Handle(test.event); !slices.Equal(k.moves, test.want) {
			t.Errorf("%s made the moves %v, want %v", name, k.moves, test.want)
		}
	}
}

func TestAMoveIsPlayedOnceAndOnlyWhenStored(t *testing.T) {
	var told []stage.Moment
	bench, k := scenetest.New(t), clerk{heldUp: true}
	s := k.show(t, scenetest.Listened(bench.Props(game(t, 2, 2, contest.Options{Piles: []int64{3}}, 1)), &told))
	bench.Press(s, oneKey)
	runUntil(t, s, s.Waiting)
	bench.Press(s, twoKey, oneKey, twoKey)
	bench.Wait(s, 1)
	bench.Audit("chosen", s)
	if len(k.asked) != 1 || s.table.Game().Left() != 3 {
		t.Fatalf("%d moves are being stored and %d objects are left, want 1 and 3", len(k.asked), s.table.Game().Left())
	}
	k.moves = k.asked
	s.Tick()
	runUntil(t, s, s.Waiting)
	bench.Press(s, twoKey)
	if len(k.asked) != 1 || s.table.Game().Left() != 1 || scenetest.Times(told, stage.Refusal) != 1 {
		t.Errorf("taking 2 of the last 1 was not refused")
	}
	if bench.Shows(s, "take two") || !bench.Shows(s, "Your move") {
		t.Errorf("with 1 left the screen shows %q", bench.Texts(s))
	}
}

func TestAPhonesMoveBeatsOneThatTheKeyboardOnlyAskedFor(t *testing.T) {
	bench, k := scenetest.New(t), clerk{heldUp: true}
	s := k.show(t, bench.Props(game(t, 2, 2, contest.Options{Piles: []int64{9}}, 1)))
	runUntil(t, s, func() bool { return len(k.reached) > 0 })
	if !bench.Shows(s, "Your move") {
		t.Errorf("phones are told of a turn while the screen shows %q", bench.Texts(s))
	}
	bench.Press(s, twoKey)
	k.moves = []nim.Take{nim.One}
	bench.Wait(s, 3)
	if s.table.Game().Left() != 8 || !slices.Equal(k.reached, []int{0, 1}) || s.aim() != 0 {
		t.Errorf("%d are left, after turns %v", s.table.Game().Left(), k.reached)
	}
}

func TestTwoPressesHandASeatToTheComputer(t *testing.T) {
	bench, k := scenetest.New(t), clerk{}
	s := k.show(t, bench.Props(game(t, 2, 1, contest.Options{Piles: []int64{9}}, 1)))
	runUntil(t, s, s.Waiting)
	bench.Press(s, handOverKey)
	if bench.Audit("parting", s); len(k.handed) > 0 {
		t.Fatal("one press gave the seat away")
	}
	bench.Press(s, handOverKey)
	runUntil(t, s, func() bool {
		if s.Waiting() {
			t.Fatal("the show still asks for a move")
		}
		if len(k.reached) > len(k.moves) {
			k.moves = append(k.moves, s.table.Game().Choice())
		}
		return s.Done()
	})
}

func TestRandomEventsPlayAGameThatResumesAndReplays(t *testing.T) {
	bench := scenetest.New(t)
	actions := []ui.Action{oneKey, twoKey, ui.Confirm, ui.Click, ui.Hover, ui.Down, ui.Up, ui.Paste, ui.Drop, ui.Type}
	for seed := range engine.Seed(10) {
		chance := rand.New(rand.NewPCG(uint64(seed), 0))
		var k clerk
		s := k.show(t, bench.Props(game(t, 4, 2, contest.Options{Party: seed%2 == 1}, seed)))
		runUntil(t, s, func() bool {
			at := ui.Pt(ui.Width*chance.Float64(), ui.Height*chance.Float64())
			s.Handle(ui.Event{Action: actions[chance.IntN(len(actions))], At: at, Pad: chance.IntN(2) == 0})
			return s.Done()
		})
		played := s.Props.Contest
		played.Moves = k.moves
		replay := show(t, bench.Props(played))
		runUntil(t, replay, replay.Done)
		if film, decided := played.Winner(); !decided || replay.mover.index != film ||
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

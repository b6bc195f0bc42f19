package ui

import (
	"errors"
	"slices"
	"testing"
)

func TestKeysPressedDuringAWaitFollowItButAnswerNoDialog(t *testing.T) {
	for _, failure := range []error{nil, errors.New("no such file")} {
		work := NewWork(t.Context())
		var reached []Action
		var over *Overlays
		handle := func(e Event) {
			if !over.Handle(e) {
				reached = append(reached, e.Action)
			}
		}
		over = NewOverlays(work, handle)
		over.AwaitWrite(func() error { return failure }, func(err error) {
			if err != nil {
				over.Explain("It failed", err.Error())
			}
		})
		for _, action := range []Action{Down, Hover, Confirm} {
			handle(Event{Action: action})
		}
		if len(reached) > 0 {
			t.Fatalf("%v reached the scene during the wait", reached)
		}
		work.Settle()
		want := []Action{Down, Confirm}
		if failure != nil {
			want = nil
		}
		if !slices.Equal(reached, want) || over.Any() != (failure != nil) {
			t.Errorf("after %v the scene got %v, and a dialog is open: %v", failure, reached, over.Any())
		}
	}
}

func TestAnAnswerCanAskTheNextQuestion(t *testing.T) {
	var over Overlays
	second := &Dialog{Title: "Second"}
	over.Ask(&Dialog{Choices: []Choice{{Label: "No"}, {Label: "Yes", Do: func() { over.Ask(second) }}}})
	over.Handle(Event{Action: Right})
	over.Handle(Event{Action: Confirm})
	if over.Top() != second {
		t.Fatalf("on top is %+v", over.Top())
	}
	over.Handle(Event{Action: Back})
	if over.Any() {
		t.Errorf("%+v is still open", over.Top())
	}
}

func TestButtonsFollowTheirOwnAxisAndThePointer(t *testing.T) {
	column := Buttons{Choices: make([]Choice, 3), Focus: NoFocus, Box: Box(0, 0, 400, 300), Column: true}
	for i, step := range []struct {
		event    Event
		response Response
		focus    int
	}{
		{Event{Action: Confirm}, Ignored, NoFocus},
		{Event{Action: Right}, Ignored, NoFocus},
		{Event{Action: Up}, Moved, 2},
		{Event{Action: Down}, Moved, 0},
		{Event{Action: Hover, At: column.Cell(1).Centre()}, Moved, 1},
		{Event{Action: Click, At: Pt(900, 900)}, Ignored, 1},
		{Event{Action: Click, At: column.Cell(2).Centre()}, Pressed, 2},
	} {
		if got := column.Handle(step.event); got != step.response || column.Focus != step.focus {
			t.Errorf("step %d: response %d with the focus on %d", i, got, column.Focus)
		}
	}
}

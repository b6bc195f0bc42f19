package ui

import (
	"context"
	"slices"
)

// Overlays are all that can come between a scene and its events: the sheets and dialogs that lie over it, the
// newest on top, and waits for work that later events depend on. A scene offers them each event first, and draws
// them last. The zero value is ready, but for Await, which needs NewOverlays.
type Overlays struct {
	work   *Work
	replay func(Event)

	open  []Sheet
	asked int // how many dialogs there have been
	waits int
	held  []Event
}

// NewOverlays returns overlays that can wait. Events that a wait has held go to handle, which is the scene's Handle.
func NewOverlays(work *Work, handle func(Event)) *Overlays {
	return &Overlays{work: work, replay: handle}
}

// Open lays a sheet on top. It takes every event until it is closed.
func (o *Overlays) Open(sheet Sheet) { o.open = append(o.open, sheet) }

// Close takes a sheet away, wherever it lies.
func (o *Overlays) Close(sheet Sheet) {
	o.open = slices.DeleteFunc(o.open, func(other Sheet) bool { return other == sheet })
}

// CloseAll takes every sheet and dialog away.
func (o *Overlays) CloseAll() { o.open = nil }

// Ask lays a dialog on top. It closes before its answer is acted on, so that the answer can ask the next question.
func (o *Overlays) Ask(dialog *Dialog) {
	dialog.close = func() { o.Close(dialog) }
	o.asked++
	o.Open(dialog)
}

// Explain asks a dialog that only has something to say.
func (o *Overlays) Explain(title, body string) {
	o.Ask(&Dialog{Title: title, Body: body, Choices: []Choice{{Label: "OK"}}})
}

// Top returns the sheet or dialog that takes the events, or nil.
func (o *Overlays) Top() Sheet {
	if len(o.open) == 0 {
		return nil
	}
	return o.open[len(o.open)-1]
}

// Any reports whether a sheet or dialog is open.
func (o *Overlays) Any() bool { return len(o.open) > 0 }

// Waiting reports whether events are being held.
func (o *Overlays) Waiting() bool { return o.waits > 0 }

// Handle holds an event during a wait, or gives it to the top sheet. It reports false if the event is the scene's.
func (o *Overlays) Handle(e Event) bool {
	switch {
	case o.Waiting() && e.Action == Hover:
	case o.Waiting():
		o.held = append(o.held, e)
	case o.Any():
		o.Top().Handle(e)
	default:
		return false
	}
	return true
}

// Tick advances the top sheet, if it has a Tick method.
func (o *Overlays) Tick() {
	if moving, ok := o.Top().(interface{ Tick() }); ok {
		moving.Tick()
	}
}

// Draw draws them in order.
func (o *Overlays) Draw(c *Canvas) {
	for _, sheet := range o.open {
		sheet.Draw(c)
	}
}

// Hints returns the top sheet's hints. Call it only if there is Any.
func (o *Overlays) Hints() []Hint { return o.Top().Hints() }

// Typing reports whether a field of the top sheet has the focus, and its box. During a wait it is true, since
// what is typed then may turn out to be for a field.
func (o *Overlays) Typing() (box Rect, typing bool) {
	if typist, ok := o.Top().(Typist); ok {
		box, typing = typist.Typing()
	}
	return box, typing || o.Waiting()
}

// Await queues a job and holds events back until done has dealt with its result, so that a fast typist's keys mean
// what they would have meant to a slow one. If done asks a dialog they are dropped, for they are no answer to it.
func Await[T any](o *Overlays, job func(context.Context) (T, error), done func(T, error)) {
	o.waits++
	Queue(o.work, job, func(value T, err error) {
		asked := o.asked
		done(value, err)
		held := o.held
		o.waits, o.held = o.waits-1, nil
		if o.asked != asked {
			return
		}
		for _, e := range held {
			o.replay(e)
		}
	})
}

// AwaitWrite is Await for a job that has no value to give.
func (o *Overlays) AwaitWrite(job func() error, done func(error)) {
	Await(o, func(context.Context) (struct{}, error) { return struct{}{}, job() }, func(_ struct{}, err error) { done(err) })
}

package ui

import (
	"context"
	"sync"

	"supersimbros/game/internal/base/yield"
)

// Work runs slow things off the loop and hands their results back to it. Only the loop may call it,
// Post aside.
type Work struct {
	ctx     context.Context
	queue   chan struct{} // closed when the last queued job has ended
	pending int

	mu      sync.Mutex
	results []func()
	arrived chan struct{}
}

// NewWork returns a Work whose jobs are cancelled with ctx.
func NewWork(ctx context.Context) *Work {
	idle := make(chan struct{})
	close(idle)
	return &Work{ctx: ctx, queue: idle, arrived: make(chan struct{}, 1)}
}

// Go runs job in the background, and then done on the loop. After cancel, done is never called.
func Go[T any](w *Work, job func(context.Context) (T, error), done func(T, error)) (cancel func()) {
	ctx, cancel := context.WithCancel(w.ctx)
	w.pending++
	go func() {
		value, err := job(yield.Context(ctx))
		w.Post(func() {
			defer cancel()
			w.pending--
			if ctx.Err() == nil {
				done(value, err)
			}
		})
	}()
	return cancel
}

// Try is Go for a job that has no value to give.
func (w *Work) Try(job func(context.Context) error, done func(error)) (cancel func()) {
	return Go(w, func(ctx context.Context) (struct{}, error) { return struct{}{}, job(ctx) }, func(_ struct{}, err error) { done(err) })
}

// Queue is Go for jobs that read or write what is stored: they run one at a time, in order, and the
// program waits for them before it exits.
func Queue[T any](w *Work, job func(context.Context) (T, error), done func(T, error)) {
	before, ended := w.queue, make(chan struct{})
	w.queue = ended
	w.pending++
	go func() {
		defer close(ended)
		<-before
		value, err := job(yield.Context(w.ctx))
		w.Post(func() {
			w.pending--
			done(value, err)
		})
	}()
}

// Write queues a job that has no value to give.
func (w *Work) Write(job func() error, done func(error)) {
	Queue(w, func(context.Context) (struct{}, error) { return struct{}{}, job() }, func(_ struct{}, err error) { done(err) })
}

// Post has the loop run f. A job reports its progress this way, from any goroutine.
func (w *Work) Post(f func()) {
	w.mu.Lock()
	w.results = append(w.results, f)
	w.mu.Unlock()
	select {
	case w.arrived <- struct{}{}:
	default:
	}
}

// Deliver hands over the results that are ready, and reports whether there were any.
func (w *Work) Deliver() bool {
	w.mu.Lock()
	ready := w.results
	w.results = nil
	w.mu.Unlock()
	for _, f := range ready {
		f()
	}
	return len(ready) > 0
}

// Flush waits for the queued jobs and hands over their results.
func (w *Work) Flush() {
	for last := (chan struct{})(nil); last != w.queue; w.Deliver() {
		last = w.queue
		<-last
	}
}

// Settle waits until no job is left, which makes a recording or a test repeatable.
func (w *Work) Settle() {
	for w.Deliver(); w.pending > 0; w.Deliver() {
		<-w.arrived
	}
}

package phones

import (
	"bytes"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"supersimbros/game/internal/evening"
)

const (
	// heartbeat is how often an unchanged state is sent again, by which a phone knows that its stream is alive.
	heartbeat = 10 * time.Second
	// breath gathers changes that come together into one event.
	breath = 15 * time.Millisecond
	// scorePace is how often phones hear of scores alone, which a race changes in every frame.
	scorePace = 400 * time.Millisecond
)

// A bell wakes the streams. Each then sends the newest state, so a slow one misses some and holds nobody up.
type bell struct{ next atomic.Pointer[chan struct{}] }

func (b *bell) ring() {
	if waiting := b.next.Swap(new(make(chan struct{}))); waiting != nil {
		close(*waiting)
	}
}

// rung is closed by the next ring. The bell must have been rung once.
func (b *bell) rung() <-chan struct{} { return *b.next.Load() }

// follow passes on the evening's changes until the room closes.
func (s *server) follow(sent *view) {
	for s.awaitNews(sent) {
		sent = s.view()
		s.bell.ring()
		time.Sleep(breath)
	}
}

// awaitNews waits until there is something to add to what was sent. It reports false once the room is closed.
func (s *server) awaitNews(sent *view) bool {
	paced := time.After(scorePace)
	for seen := sent.snapshot; ; {
		select {
		case <-s.ctx.Done():
			return false
		case <-paced:
			paced = nil
		case <-seen.Changed():
			seen = s.evening.Snapshot()
		}
		if seen != sent.snapshot && (paced == nil || !onlyScoresDiffer(sent.snapshot, seen)) {
			return true
		}
	}
}

// onlyScoresDiffer reports whether a contest has merely gone on, with nothing for anyone to answer.
func onlyScoresDiffer(before, after *evening.Snapshot) bool {
	a, b := before.Showing, after.Showing
	return before.Phase == evening.Playing && after.Phase == evening.Playing && !a.Drawing && !b.Drawing &&
		before.Reviews == after.Reviews && a.Turn == b.Turn && a.Paused == b.Paused && a.Skipped == b.Skipped && len(a.Films) == len(b.Films)
}

// serveEvents sends the whole state at once, on each change and at each heartbeat.
func (s *server) serveEvents(w http.ResponseWriter, r *http.Request) error {
	s.reached.Store(true)
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{})
	beat := time.NewTimer(heartbeat)
	defer beat.Stop()
	var event, sent []byte
	for {
		rung := s.bell.rung()
		event = append(s.view().appendState(append(event[:0], "data: "...), s.askerOf(r)), "\n\n"...)
		if !bytes.Equal(event, sent) {
			if !deliver(w, control, event) {
				return nil
			}
			event, sent = sent, event
			beat.Reset(heartbeat)
		}
		select {
		case <-r.Context().Done():
			return nil
		case <-beat.C:
			sent = sent[:0]
		case <-rung:
		}
	}
}

// deliver reports whether the phone is still listening.
func deliver(w io.Writer, control *http.ResponseController, event []byte) bool {
	_ = control.SetWriteDeadline(time.Now().Add(writePatience))
	_, err := w.Write(event)
	return err == nil && control.Flush() == nil
}

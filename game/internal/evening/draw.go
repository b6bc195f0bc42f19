package evening

import (
	"errors"
	"slices"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
)

// How long a draw waits: for the throws, and then for their nonces, which need no tap.
const (
	ThrowPatience  = 10 * time.Second
	RevealPatience = 5 * time.Second
)

// A Draw is what the room may know of the dice before the result.
type Draw struct {
	Pledge  draw.Hash
	Throws  []draw.Throw
	Closed  bool
	Awaited []identity.Name // those whose throws it waits for
	Only    []identity.Name // after a void draw, the only people who may throw; nil before one
	Voided  []string        // a sentence for each draw that was given up on the way to this one
}

// MayThrow reports whether a person's throw would be taken now.
func (d *Draw) MayThrow(person identity.Name) bool {
	return !d.Closed && person != "" && (d.Only == nil || person.In(d.Only))
}

// A drawing is a draw in progress. Each step that is stored runs under recording, and names the pledge that it is
// for, so a timer that outlives its draw does nothing.
type drawing struct {
	club.Pending
	stage drawStage
	only  []identity.Name
}

type drawStage uint8

const (
	throwing  drawStage = iota
	storing             // the list is closed, and nobody is told until it is on the disk
	revealing           // the closed list is out
	ending              // the result, or the void, is being stored
)

// WillThrow notes that the asker's phone throws in draws, so that they wait for it.
func (e *Evening) WillThrow(who Asker) error {
	return e.change(func() error {
		if _, err := e.own(who); err != nil {
			return err
		}
		e.room.guest(who.Phone).Throws = true
		return nil
	})
}

// throwers returns the people whose phones have said that they throw, in alphabetical order.
func (e *Evening) throwers() (names []identity.Name) {
	for _, view := range e.lobby.guests {
		if view.Throws && view.Row.Joined {
			names = append(names, view.Name)
		}
	}
	slices.Sort(names)
	return names
}

// awaited returns the throwers whom the draw still waits for.
func (e *Evening) awaited() []identity.Name {
	d, thrown := e.drawing, map[identity.Name]bool{}
	for _, throw := range d.Throws() {
		thrown[throw.Name] = true
	}
	return slices.DeleteFunc(e.throwers(), func(name identity.Name) bool {
		return d.stage != throwing || thrown[name] || d.only != nil && !slices.Contains(d.only, name)
	})
}

// openDraw puts a draw before the room. The caller holds recording.
func (e *Evening) openDraw(pending club.Pending, only []identity.Name) {
	e.readPastThen(func() { e.starting, e.drawing = false, &drawing{Pending: pending, only: only} })
	e.config.After(ThrowPatience, func() { e.closeDraw(pending.Pledge()) })
}

// Throw takes the hash of a phone's nonce. It waits if that is the last one.
func (e *Evening) Throw(who Asker, hash draw.Hash) error {
	var pledge draw.Hash
	err := e.inDraw(who, func(d *drawing, person identity.Name) error {
		if d.only != nil && !person.In(d.only) {
			return refuse(WrongNow, "This draw follows a void one, and goes on without this phone.")
		}
		pledge = d.Pledge()
		return d.Throw(person, hash)
	})
	if err == nil {
		e.closeIfComplete(pledge)
	}
	return err
}

// Reveal takes a phone's nonce, once the list is closed. It waits if that is the last one.
func (e *Evening) Reveal(who Asker, nonce draw.Nonce) error {
	var complete draw.Hash
	err := e.inDraw(who, func(d *drawing, person identity.Name) error {
		switch d.stage {
		case throwing, storing:
			return draw.ErrNotClosed
		case ending:
			return errNoDraw
		case revealing:
		}
		if err := d.Reveal(person, nonce); err != nil {
			return err
		}
		if len(d.Missing()) == 0 {
			complete = d.Pledge()
		}
		return nil
	})
	if complete != "" {
		e.endDraw(complete)
	}
	return err
}

var errNoDraw = refuse(WrongNow, "No dice are being thrown just now.")

// inDraw runs a phone's step of the draw.
func (e *Evening) inDraw(who Asker, step func(*drawing, identity.Name) error) error {
	return e.announce(func() error {
		row, err := e.own(who)
		if err != nil {
			return err
		}
		if e.drawing == nil {
			return errNoDraw
		}
		switch err := step(e.drawing, row.Person); {
		case err == nil, errors.As(err, new(*Error)):
			return err
		case errors.Is(err, draw.ErrBadHash), errors.Is(err, draw.ErrBadNonce), errors.Is(err, draw.ErrCopied):
			return &Error{BadInput, english.Sentence(err), err}
		default:
			return &Error{WrongNow, english.Sentence(err), err}
		}
	})
}

// closeIfComplete closes a draw that waits for nobody.
func (e *Evening) closeIfComplete(pledge draw.Hash) {
	if now := e.Snapshot().Showing; now.Drawing && len(now.Draw.Awaited) == 0 {
		e.closeDraw(pledge)
	}
}

// advance moves the draw with a pledge from one stage to the next, and returns it as it then is.
func (e *Evening) advance(pledge draw.Hash, from, to drawStage) (pending club.Pending, moved bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	d := e.drawing
	if d == nil || d.Pledge() != pledge || d.stage != from || e.ctx.Err() != nil {
		return pending, false
	}
	d.Close()
	d.stage = to
	return d.Pending, true
}

// closeDraw closes the list of throws, stores it, and only then shows it.
func (e *Evening) closeDraw(pledge draw.Hash) {
	e.recording.Lock()
	pending, moved := e.advance(pledge, throwing, storing)
	if moved {
		if stored, err := e.config.Club.CloseDraw(pending); err != nil {
			e.failDraw(err)
		} else {
			e.update(func() { e.drawing.Pending, e.drawing.stage = stored, revealing })
		}
	}
	e.recording.Unlock()
	switch {
	case !moved:
	case len(pending.Throws()) == 0:
		e.endDraw(pledge)
	default:
		e.config.After(RevealPatience, func() { e.endDraw(pledge) })
	}
}

// endDraw finishes a closed draw if it has every nonce. Otherwise the draw is void, and a new one follows without
// the phones that held theirs back. It is also without any that joins from now on, so a prankster cannot keep it
// going with one new tab after another.
func (e *Evening) endDraw(pledge draw.Hash) {
	e.recording.Lock()
	pending, moved := e.advance(pledge, revealing, ending)
	missing := pending.Missing()
	switch {
	case !moved:
		e.recording.Unlock()
	case len(missing) == 0:
		if err := e.begin(e.config.Club.FinishDraw(pending)); err != nil {
			e.update(func() { e.warn(english.Sentence(err)) })
		}
	default:
		next, err := e.config.Club.Redraw(pending, draw.Unrevealed)
		if err != nil {
			e.failDraw(err)
		} else {
			e.openDraw(next, e.stillThrowing(missing))
		}
		e.recording.Unlock()
		e.closeIfComplete(next.Pledge())
	}
}

// stillThrowing returns who may throw in the draw after a void one. It is never nil.
func (e *Evening) stillThrowing(missing []identity.Name) []identity.Name {
	e.mu.Lock()
	defer e.mu.Unlock()
	names := []identity.Name{}
	for _, row := range e.roster.rows {
		if only := e.drawing.only; row.phone != "" && !row.Person.In(missing) && (only == nil || row.Person.In(only)) {
			names = append(names, row.Person)
		}
	}
	return names
}

// failDraw goes back to the picks after the history has refused a step. The caller holds recording.
func (e *Evening) failDraw(err error) {
	e.readPastThen(func() {
		e.drawing = nil
		e.warn(english.Sentence(err))
	})
}

// callOffDraw voids the draw in progress, on the record, and reports whether there was one. The caller holds recording.
func (e *Evening) callOffDraw() (found bool, err error) {
	e.mu.Lock()
	d := e.drawing
	if d != nil {
		d.Close()
		d.stage = ending
	}
	e.mu.Unlock()
	if d == nil {
		return false, nil
	}
	err = e.config.Club.VoidDraw(d.Pending, draw.CalledOff)
	e.readPastThen(func() {
		e.drawing = nil
		e.goOn()
	})
	return true, err
}

func (e *Evening) drawShowing() Showing {
	d := e.drawing
	showing := Showing{
		Key: string(d.Pledge()), Night: e.roster.past.Night, Mode: e.options.Mode, Practice: e.practising(), Drawing: true,
		Winner: history.NoWinner,
		Draw: &Draw{
			Pledge: d.Pledge(), Throws: d.Throws(), Closed: d.stage > storing, Awaited: e.awaited(), Only: d.only,
			Voided: sentencesOf(d.Voided()),
		},
	}
	if !e.options.Sealed {
		showing.Films = d.Films()
	}
	return showing
}

// finishedDraw returns the closed list of a draw that has a result. It leaves out the nonces, which tell the winner.
func finishedDraw(receipt *draw.Receipt, roll club.Roll) *Draw {
	if receipt == nil {
		return nil
	}
	view := &Draw{Pledge: receipt.Pledge, Closed: true, Voided: sentencesOf(roll.Voided)}
	for _, throw := range receipt.Throws {
		view.Throws = append(view.Throws, draw.Throw{Name: throw.Name, Hash: draw.Commit(receipt.Pledge, throw.Nonce)})
	}
	return view
}

func sentencesOf(voids []draw.Void) (sentences []string) {
	for _, void := range voids {
		sentences = append(sentences, void.Sentence())
	}
	return sentences
}

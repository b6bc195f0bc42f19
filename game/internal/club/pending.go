package club

import (
	"context"
	"errors"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
)

// A Pending is a contest that is set up and waits for its seed. It goes: OpenDraw; Throw for each phone; CloseDraw;
// Reveal for each phone; FinishDraw. Redraw or VoidDraw ends it at any point before that.
//
// It is a value, and a copy does not change with the original. Only this value can finish its draw, so one that is
// lost with its program never finishes.
type Pending struct {
	draw.Draw // zero for a chosen seed

	show   Screening // with no seed yet
	secret draw.Secret
	voided []draw.Void
}

// ErrVoid says that a draw was ended by another program, or by an earlier call.
var ErrVoid = errors.New("the draw is void, because another contest was started meanwhile; start again")

// Films returns the lineup with its weights.
func (p Pending) Films() house.Lineup { return p.show.Contest.Films }

// Voided returns the draws that have been given up since the night's last contest.
func (p Pending) Voided() []draw.Void { return slices.Clone(p.voided) }

// OpenDraw checks the house rules, sets the contest up, and stores its terms and secret, so that the pledge may be
// shown. It can take seconds when it calibrates. Any draw that was still open becomes void.
//
// A history that cannot be written is no error, in this step or a later one: the draw goes on in memory, and its
// Screening says so in Unrecorded. One that cannot be read is a *history.ReadError, since the rules cannot be checked.
func (c *Club) OpenDraw(ctx context.Context, request Request) (Pending, error) {
	return c.begin(ctx, request, c.storeOpen)
}

// CloseDraw closes the list of throws, unless Close has done so, and stores it. Send the list only after that.
func (c *Club) CloseDraw(p Pending) (Pending, error) {
	p.Close()
	err := c.stepOpen(&p, func(_ *history.History, stored *history.Draw) error {
		stored.Throws = p.Throws()
		return nil
	})
	return p, err
}

// VoidDraw gives a draw up, on the record.
func (c *Club) VoidDraw(p Pending, reason draw.Reason) error {
	defer c.live.Delete(p.Pledge())
	return c.stepOpen(&p, func(_ *history.History, stored *history.Draw) error {
		p.voidStored(stored, reason)
		return nil
	})
}

// Redraw is VoidDraw followed by a new draw with a new secret and no throws. The terms stay, so it is quick.
func (c *Club) Redraw(p Pending, reason draw.Reason) (Pending, error) {
	defer c.live.Delete(p.Pledge())
	next := p
	next.voided = append(p.Voided(), p.Void(reason))
	c.beginDraw(&next)
	err := c.stepOpen(&p, func(past *history.History, stored *history.Draw) error {
		p.voidStored(stored, reason)
		return c.storeOpen(past, &next)
	})
	next.show.Unrecorded = p.show.Unrecorded
	return next, err
}

// FinishDraw records the result with its receipt, so that the contest may be shown. It is an error while a nonce
// is missing. It does not ask the rules again: the terms bind, and a refusal now would buy a second roll.
func (c *Club) FinishDraw(p Pending) (Screening, error) {
	if _, err := p.Receipt(); err != nil {
		return Screening{}, err
	}
	defer c.live.Delete(p.Pledge())
	var added history.ID
	p.show.Roll.At = c.second()
	err := c.stepOpen(&p, func(past *history.History, stored *history.Draw) (err error) {
		if !slices.Equal(hashesOf(stored.Throws), hashesOf(p.Throws())) {
			return errors.New("the draw’s throws are not the ones that were stored when its list was closed")
		}
		past.Draws = slices.DeleteFunc(past.Draws, func(d history.Draw) bool { return d.Pledge == p.Pledge() })
		added, err = c.record(past, &p)
		return err
	})
	if err != nil {
		return Screening{}, err
	}
	return p.screening(added)
}

func hashesOf(throws []draw.Throw) (hashes []draw.Hash) {
	for _, throw := range throws {
		hashes = append(hashes, throw.Hash)
	}
	return hashes
}

// beginDraw gives a contest a new secret, and terms from its present state.
func (c *Club) beginDraw(p *Pending) {
	show := &p.show
	p.secret, show.Roll.At = c.secret(), c.second()
	p.Draw = draw.New(draw.Terms{
		Night: show.Night, Attempt: show.Attempt, Practice: show.Practice, Forced: show.Forced, Rules: show.Rules,
		Films: show.Contest.Films, Setup: show.Contest.Setup,
	}, p.secret)
}

func (c *Club) storeOpen(past *history.History, p *Pending) error {
	c.live.Store(p.Pledge(), true)
	p.voided = voidsOf(past, unclaimedVoids(past, p.show.Night))
	past.AddDraw(history.Draw{
		Void: draw.Void{Pledge: p.Pledge()}, Night: p.show.Night, At: c.second(), Terms: p.Terms(), Secret: p.secret,
	})
	return nil
}

func (p Pending) voidStored(stored *history.Draw, reason draw.Reason) {
	stored.Void, stored.Secret, stored.Throws = p.Void(reason), "", p.Throws()
}

func voidOpenDraws(past *history.History) {
	for i, stored := range past.Draws {
		past.Draws[i] = stored.AsVoid()
	}
}

// step changes the history for a draw that is being recorded. After a write has failed, it is not.
func (c *Club) step(p *Pending, change func(*history.History) error) error {
	if p.show.Practice || p.show.Unrecorded != nil {
		return nil //nolint:nilerr // The Screening reports it.
	}
	err := c.store.Update(change)
	if errors.As(err, new(*history.WriteError)) {
		p.show.Unrecorded = err
		return nil
	}
	return err
}

// stepOpen is step for a draw that must still be open.
func (c *Club) stepOpen(p *Pending, change func(*history.History, *history.Draw) error) error {
	return c.step(p, func(past *history.History) error {
		stored := past.Draw(p.Pledge())
		if stored == nil || !stored.Open() {
			return ErrVoid
		}
		return change(past, stored)
	})
}

// screening returns the contest with its seed. It has the id only if that was written.
func (p Pending) screening(id history.ID) (show Screening, err error) {
	show = p.show
	if p.Pledge() == "" {
		show.Roll = Roll{}
		return show, nil
	}
	if show.receipt, err = p.Receipt(); err != nil {
		return Screening{}, err
	}
	show.Contest.Seed = show.receipt.Seed
	if show.Unrecorded == nil {
		show.ID = id
	}
	if !show.Recorded() {
		show.Roll = Roll{At: show.Roll.At, Pledge: p.Pledge(), Throwers: show.receipt.Throwers(), Voided: p.voided}
	}
	return show, nil
}

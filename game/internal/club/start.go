package club

import (
	"context"
	"errors"
	"fmt"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// A Request asks for a contest.
type Request struct {
	Films    house.Lineup
	Options  contest.Options // piles of one's own imply practice
	Night    house.Date      // 0 is tonight
	Force    bool            // overrule the house rules
	Practice bool            // no house rules, and the history is neither read nor written
	Seed     *engine.Seed    // nil draws a fresh one; a chosen seed implies practice
}

// An UnshownError refuses a contest because an earlier one has been neither shown nor undone. Force does
// not overrule it: a second roll is always on the record as one.
type UnshownError struct {
	Contest Summary
	Tonight house.Date
}

func (e *UnshownError) Error() string {
	return e.Sentence() + " Use --replay to see it, or --undo to set it aside."
}

// Sentence says what is in the way, without the command line's way out.
func (e *UnshownError) Sentence() string {
	return fmt.Sprintf("The contest of %s was started, and its result has not been shown.",
		e.Contest.Night.Spoken(e.Tonight))
}

// Start checks the house rules, sets the contest up and records its result, so that it may then be shown.
// It can take seconds when it calibrates. The check that counts and the write are under one lock.
//
// A history that cannot be written is no error: the Screening says so in Unrecorded. One that cannot be read is
// a *history.ReadError, since the rules cannot be checked.
func (c *Club) Start(ctx context.Context, request Request) (Screening, error) {
	request.Night = c.orTonight(request.Night)
	show := Screening{
		Night:    request.Night,
		Practice: request.Practice || request.Seed != nil || len(request.Options.Piles) > 0,
	}
	if !show.Practice {
		// A first look, so that a refusal never waits for the calibrator.
		past, err := c.store.Load()
		if err == nil {
			err = show.admit(past, request)
		}
		if err != nil {
			return Screening{}, err
		}
	}
	if request.Seed == nil {
		request.Seed = new(c.seed())
	}
	var err error
	if show.Contest, err = contest.New(ctx, request.Films, request.Options, *request.Seed); err != nil {
		return Screening{}, err
	}
	if err := ctx.Err(); err != nil {
		return Screening{}, err
	}
	if show.Practice {
		return show, nil
	}
	return c.record(show, request)
}

func (c *Club) record(show Screening, request Request) (Screening, error) {
	var added history.ID
	err := c.store.Update(func(past *history.History) error {
		if err := show.admit(past, request); err != nil {
			return err
		}
		for _, entry := range show.Contest.Films {
			bringBack(past, entry.Backers)
		}
		added = c.add(past, history.Record{
			Night: show.Night, Contest: show.Contest, Attempt: show.Attempt, Forced: show.Forced,
			Winner: winnerOf(show.Contest), Shown: show.Contest.Walkover(), // one film is no secret
		}).ID
		return nil
	})
	if errors.As(err, new(*history.WriteError)) {
		show.Unrecorded = err
		return show, nil
	}
	if err != nil {
		return Screening{}, err
	}
	show.ID = added
	return show, nil
}

// admit applies the rules to a request, and notes how the show is to be announced.
func (s *Screening) admit(past *history.History, request Request) error {
	if blocking := unshown(past); blocking != nil {
		return &UnshownError{Contest: *blocking, Tonight: request.Night}
	}
	refusals := known(past).RulesOn(request.Night).Check(request.Films)
	if len(refusals) > 0 && !request.Force {
		return refusals
	}
	s.Overruled, s.Forced = refusals, len(refusals) > 0
	s.Billing = nextBilling(past.Records, request.Night)
	return nil
}

// add stamps a record and files it.
func (c *Club) add(past *history.History, record history.Record) *history.Record {
	record.At = c.now().Truncate(time.Second)
	return past.Add(record)
}

func winnerOf(c contest.Contest) int {
	if film, decided := c.Winner(); decided {
		return film
	}
	return history.NoWinner
}

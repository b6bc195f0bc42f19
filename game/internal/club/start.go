package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// A Request asks for a contest.
type Request struct {
	Films    house.Lineup    // weighed again under the lock, unless it is practice
	Options  contest.Options // piles of one's own imply practice
	Night    house.Date      // 0 is tonight
	Waived   house.Refusals  // the objections that the host overrules; any other still refuses the contest
	Force    bool            // overrule every objection
	Practice bool            // no house rules, and the history is neither read nor written
	Seed     *engine.Seed    // nil has one drawn; a chosen seed implies practice
}

func (r Request) practice() bool { return r.Practice || r.Seed != nil || len(r.Options.Piles) > 0 }

// An UnshownError refuses a contest because an earlier one has been neither shown nor undone. Force does
// not overrule it: a second roll is always on the record as one.
type UnshownError struct {
	Contest Summary
	Tonight house.Date
}

func (e *UnshownError) Error() string { return e.Sentence() }

// Sentence says what is in the way.
func (e *UnshownError) Sentence() string {
	return fmt.Sprintf("The contest of %s was started, and its result has not been shown.",
		e.Contest.Night.Spoken(e.Tonight))
}

// Start is OpenDraw and FinishDraw in one write, for a laptop that rolls alone.
func (c *Club) Start(ctx context.Context, request Request) (Screening, error) {
	var added history.ID
	pending, err := c.begin(ctx, request, func(past *history.History, p *Pending) (err error) {
		added, err = c.record(past, p)
		return err
	})
	if err != nil {
		return Screening{}, err
	}
	return pending.screening(added)
}

// begin checks the house rules, sets the contest up and begins its draw, which store then puts in the history. The
// check that counts and the write are under one lock. Calibration can take seconds, so it is done outside.
func (c *Club) begin(ctx context.Context, request Request, store func(*history.History, *Pending) error) (Pending, error) {
	request.Night = c.orTonight(request.Night)
	for {
		p, err := c.prepare(ctx, request)
		if err != nil || p.show.Practice {
			return p, err
		}
		err = c.step(&p, func(past *history.History) error {
			weighed, err := p.show.admit(past, request)
			if err != nil {
				return err
			}
			if !slices.EqualFunc(weighed, p.show.Contest.Films, sameBoosts) {
				return errReweighed
			}
			c.beginDraw(&p)
			voidOpenDraws(past)
			return store(past, &p)
		})
		if !errors.Is(err, errReweighed) {
			return p, err
		}
	}
}

// errReweighed says that another program changed the weights while the contest was being calibrated.
var errReweighed = errors.New("the weights have changed")

func sameBoosts(a, b house.Entry) bool { return slices.Equal(a.Boosts, b.Boosts) }

// prepare returns a draw that is stored nowhere. It asks the rules first, so that a refusal never waits for the
// calibration.
func (c *Club) prepare(ctx context.Context, request Request) (Pending, error) {
	show := Screening{Night: request.Night, Practice: request.practice()}
	if !show.Practice {
		past, err := c.store.Load()
		if err == nil {
			request.Films, err = show.admit(past, request)
		}
		if err != nil {
			return Pending{}, err
		}
	} else if request.Films.Weight() > request.Films.Picks() {
		request.Films = house.Rules{}.Weigh(request.Films) // practice has no house rules, and so no catch-up
	}
	var err error
	show.Contest, err = contest.New(ctx, request.Films, request.Options, 0)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return Pending{}, err
	}
	p := Pending{show: show}
	if request.Seed != nil {
		p.show.Contest.Seed = *request.Seed
	} else {
		c.beginDraw(&p)
	}
	return p, nil
}

// admit applies the rules to a request, notes how the show is to be announced, and returns the weighed lineup.
func (s *Screening) admit(past *history.History, request Request) (house.Lineup, error) {
	if blocking := unshown(past); blocking != nil {
		return nil, &UnshownError{Contest: *blocking, Tonight: request.Night}
	}
	rules := known(past).RulesOn(request.Night)
	refusals := rules.Check(request.Films)
	if standing := slices.DeleteFunc(slices.Clone(refusals), request.Waived.Has); len(standing) > 0 && !request.Force {
		return nil, standing
	}
	s.Overruled = slices.Concat(refusals, request.tooLong(rules))
	s.Forced, s.Rules, s.Billing = len(s.Overruled) > 0, rules.Settings(), nextBilling(past, len(past.Records), request.Night)
	return rules.Weigh(request.Films), nil
}

// tooLong returns the objections to films' lengths. The history has no runtimes, so only the waivers tell them.
func (r Request) tooLong(rules house.Rules) (refusals house.Refusals) {
	for _, entry := range r.Films {
		at := slices.IndexFunc(r.Waived, (&house.Refusal{Rule: house.TooLong, Film: entry.Film}).Same)
		if at < 0 {
			continue
		}
		if refusal := rules.CheckRuntime(entry.Film, r.Waived[at].Minutes); refusal != nil {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}

// record files the result of a draw that has all its nonces.
func (c *Club) record(past *history.History, p *Pending) (history.ID, error) {
	show, err := p.screening(0)
	if err != nil {
		return 0, err
	}
	for _, entry := range show.Contest.Films {
		bringBack(past, entry.Backers)
	}
	record := c.add(past, history.Record{
		Night: show.Night, Contest: show.Contest, Attempt: show.Attempt, Forced: show.Forced, Rules: show.Rules,
		Receipt: show.receipt, Voided: unclaimedVoids(past, show.Night),
		Winner: winnerOf(show.Contest), Shown: show.Contest.Walkover(), // one film is no secret
	})
	p.show.Roll = rollOf(past, *record)
	return record.ID, nil
}

// add stamps a record and files it.
func (c *Club) add(past *history.History, record history.Record) *history.Record {
	record.At = c.second()
	return past.Add(record)
}

// second is the time as the history keeps it.
func (c *Club) second() time.Time { return c.now().Truncate(time.Second) }

func winnerOf(c contest.Contest) int {
	if film, decided := c.Winner(); decided {
		return film
	}
	return history.NoWinner
}

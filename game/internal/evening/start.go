package evening

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/tell/wording"
)

// Start closes the picks, records the contest and makes it the Running one. It plays the lineup as it is: a front
// end asks first about a Doubt, a row that is LeftOut, or a lone pick. It waits, for seconds if it calibrates.
func (e *Evening) Start(ctx context.Context, who Asker) error {
	var picks int
	err := e.announce(func() error {
		if err := e.mayStart(who); err != nil {
			return err
		}
		e.starting, picks = true, e.roster.lineup.Picks()
		return nil
	})
	if err != nil {
		return err
	}
	e.AwaitMatches(ctx)
	request, err := e.request(picks)
	return e.begin(func() (club.Screening, error) {
		if err != nil {
			return club.Screening{}, err
		}
		_ = e.Save() // After a crash the picks are needed again only if the contest is set aside.
		return e.config.Club.Start(ctx, request)
	})
}

func (e *Evening) mayStart(who Asker) error {
	if err := who.mustHost("start the contest"); err != nil {
		return err
	}
	if err := e.mayEdit(who); err != nil {
		return err
	}
	if e.phase() == Result {
		return refuse(WrongNow, "Tonight's film has been chosen. Open the picks for a second film first.")
	}
	return nil
}

// request asks for the lineup's contest. It had so many picks before the last matches came in.
func (e *Evening) request(picks int) (club.Request, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	r := &e.roster
	if row := r.find(func(row *Row) bool { return row.Problem != "" }); row != nil {
		return club.Request{}, refuse(Ruled, "%s", e.problemOf(row))
	}
	if row := r.find((*Row).LeftOut); row != nil && r.lineup.Picks() < max(picks, 1) {
		return club.Request{}, refuse(Ruled, "%s", wording.Refusal(row.Refusals()[0]))
	}
	if len(r.lineup) == 0 {
		return club.Request{}, refuse(WrongNow, "Nobody has picked yet.")
	}
	for _, row := range r.rows {
		if row.In {
			row.picks++
		}
	}
	request := club.Request{
		Films: r.lineup, Options: e.options.inForce(r.seated()), Night: e.config.Night,
		Force: r.forced(), Practice: e.practising(),
	}
	if request.Practice {
		request.Seed = e.config.Seed
	}
	return request, nil
}

// Resume makes the contest that was cut short the Running one. It waits.
func (e *Evening) Resume(who Asker) error {
	var id history.ID
	err := e.announce(func() error {
		if err := cmp.Or(who.mustHost("resume a contest"), e.mayEdit(who)); err != nil {
			return err
		}
		unshown := e.roster.past.Unshown
		if unshown == nil {
			return refuse(WrongNow, "No contest waits to be resumed.")
		}
		e.starting, id = true, unshown.ID
		return nil
	})
	if err != nil {
		return err
	}
	return e.begin(func() (club.Screening, error) { return e.config.Club.Replay(id) })
}

// Screen makes a contest that was begun by other means, such as the command line, the Running one. It waits.
func (e *Evening) Screen(screening club.Screening) error {
	return e.begin(func() (club.Screening, error) { return screening, nil })
}

// begin publishes a contest and the history that has it in one snapshot, or else opens the picks again.
func (e *Evening) begin(get func() (club.Screening, error)) error {
	e.recording.Lock()
	screening, err := get()
	var running *Running
	if err == nil {
		running, err = e.newRunning(screening)
	}
	e.readPastThen(func() {
		e.starting = false
		if err == nil {
			running.sealed, e.running = e.options.Sealed, running
		}
	})
	e.recording.Unlock()
	if err == nil && e.config.NoScreen {
		running.showAtOnce()
	}
	return explained(err)
}

// explained gives the history's refusals as the evening's, without the command line's ways out.
func explained(err error) error {
	if unshown, ok := errors.AsType[*club.UnshownError](err); ok {
		return refuse(WrongNow, "%s Resume it, or set it aside.", unshown.Sentence())
	}
	if ruled, ok := errors.AsType[*house.Refusal](err); ok {
		return refuse(Ruled, "%s", wording.Refusal(ruled))
	}
	if errors.As(err, new(*invalid.Error)) || errors.As(err, new(*contest.OptionError)) {
		return refuse(BadInput, "%s", err.Error())
	}
	return err
}

// Undo sets aside the contest that is running, else one that was cut short, else tonight's result, and opens the
// picks again. It waits.
func (e *Evening) Undo(who Asker) error { return e.setAside(who, e.config.Club.Undo) }

// CannotWatch is Undo for a winner that cannot be had, and the record says so. It waits.
func (e *Evening) CannotWatch(who Asker) error {
	if e.Snapshot().Phase != Result {
		return refuse(WrongNow, "Tonight has no winner yet.")
	}
	return e.setAside(who, e.config.Club.SetAside)
}

func (e *Evening) setAside(who Asker, undo func(history.ID) error) error {
	if err := who.mustHost("undo a contest"); err != nil {
		return err
	}
	e.recording.Lock()
	defer e.recording.Unlock()
	e.mu.Lock()
	running, id := e.running, e.showing().ID
	seen := running != nil && running.givenAway
	if unshown := e.roster.past.Unshown; running == nil && unshown != nil {
		id = unshown.ID
	}
	e.mu.Unlock()
	if id == 0 && running == nil {
		return refuse(WrongNow, "There is no contest to undo.")
	}
	var err error
	if seen {
		err = running.Record()
	}
	if id != 0 && err == nil {
		err = undo(id)
	}
	if err != nil {
		return explained(err)
	}
	e.readPastThen(func() {
		e.takePicksOf(running)
		e.goOn()
	})
	return nil
}

// Reopen goes on from tonight's result to the picks for a second film. The losers' stay.
func (e *Evening) Reopen(who Asker) error {
	return e.change(func() error {
		if err := who.mustHost("open the picks again"); err != nil {
			return err
		}
		if e.phase() != Result {
			return refuse(WrongNow, "Tonight has no result to go on from.")
		}
		e.takePicksOf(e.running)
		e.goOn()
		e.roster.spend(e.roster.past.Night, true)
		return nil
	})
}

// takePicksOf lists the picks of a contest that did not come from the list.
func (e *Evening) takePicksOf(running *Running) {
	if running == nil {
		return
	}
	picks := running.screening.Contest.Films.Unmerged()
	unlisted := func(pick house.Pick) bool {
		return e.roster.find(func(row *Row) bool { return row.Person.Key() == pick.Person.Key() && row.Film.Is(pick.Film) }) == nil
	}
	if slices.ContainsFunc(picks, unlisted) {
		e.replacePicks(picks)
	}
}

// goOn leaves behind whatever contest and result there are.
func (e *Evening) goOn() {
	e.running = nil
	if last := e.roster.past.Last; last != nil {
		e.reopened = last.ID
	}
}

// Substitute records that tonight's winner cannot be watched, and that its backers name another film in its place.
// One of them may ask, but only the host can overrule a house rule. It waits.
func (e *Evening) Substitute(ctx context.Context, who Asker, film identity.Film, overrule bool) error {
	now := e.Snapshot()
	won, announced := now.Showing.Won()
	switch {
	case !announced || now.Showing.ID == 0:
		return refuse(WrongNow, "Tonight has no recorded winner to replace.")
	case overrule && !who.Host:
		return who.mustHost("overrule a house rule")
	case !who.Host && !who.Name.In(won.Backers):
		return refuse(NotYours, "Only the backers of %s, or the host, can name another film.", won.Film)
	}
	film = e.config.Catalog.MatchAll(ctx, []house.Pick{{Film: film}}).Picks[0].Film
	e.recording.Lock()
	defer e.recording.Unlock()
	if err := e.config.Club.Substitute(now.Showing.ID, film, overrule || now.Force); err != nil {
		return explained(err)
	}
	e.readPastThen(func() {
		e.running, e.reopened = nil, 0
		delete(e.keepsakes, now.Showing.ID)
	})
	return nil
}

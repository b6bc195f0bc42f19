package evening

import (
	"context"
	"errors"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Undo goes back to the picks. It calls off a draw, or else sets aside the contest that is running, one that was cut
// short, or tonight's result. If a seal has opened, it only closes that again. It waits.
func (e *Evening) Undo(who Asker) error { return e.setAside(who, e.config.Club.Undo) }

// CannotWatch is Undo for a winner that cannot be had, and the record says so. It waits.
func (e *Evening) CannotWatch(who Asker) error {
	if who.Host && e.Snapshot().Phase != Result {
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
	if drawing, err := e.callOffDraw(); drawing {
		return err
	}
	e.mu.Lock()
	running, id, sealOpen, starting := e.running, e.showing().ID, e.room.sealOpen, e.starting
	seen := running != nil && running.givenAway
	if unshown := e.roster.past.Unshown; running == nil && unshown != nil {
		id = unshown.ID
	}
	e.mu.Unlock()
	if starting || id == 0 && running == nil && !sealOpen {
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
	e.readPastThen(e.goOn)
	return nil
}

// Reopen goes on from tonight's result to the picks for a second film. The losers' stay.
func (e *Evening) Reopen(who Asker) error {
	if err := who.mustHost("open the picks again"); err != nil {
		return err
	}
	return e.change(func() error {
		if e.phase() != Result {
			return refuse(WrongNow, "Tonight has no result to go on from.")
		}
		e.goOn()
		e.roster.clearWinners()
		return nil
	})
}

// goOn leaves behind whatever contest and result there are, and opens the picks.
func (e *Evening) goOn() {
	e.running, e.room.sealOpen, e.draft.unused = nil, false, false
	if last := e.roster.past.Last; last != nil {
		e.reopened = last.ID
	}
	for _, row := range e.roster.rows {
		row.forget(history.Own{Request: row.Request.Kind == history.ToSubstitute})
	}
}

// GoBack returns from the picks for a second film to the result of the first. The picks are kept.
func (e *Evening) GoBack(who Asker) error {
	if err := who.mustHost("close the picks"); err != nil {
		return err
	}
	return e.change(func() error {
		if !e.canGoBack() {
			return refuse(WrongNow, "Tonight has no earlier result to go back to.")
		}
		e.reopened, e.options.Practice, e.room.sealOpen = 0, false, false
		return nil
	})
}

func (e *Evening) canGoBack() bool {
	return e.phase() == Picking && !e.starting && e.latestTonight() != nil
}

// Substitute names a film to watch in place of tonight's winner, whose backers still sit out. From one of those
// backers it is a request. From the host it is recorded, unless a house rule refuses it and overrule is not set.
// It waits.
func (e *Evening) Substitute(ctx context.Context, who Asker, film identity.Film, overrule bool) error {
	if overrule && !who.Host {
		return who.mustHost("overrule a house rule")
	}
	if _, err := e.Snapshot().mayReplace(who); err != nil {
		return err
	}
	film, minutes, err := e.lookUpNow(ctx, film)
	if err != nil {
		return err
	}
	if who.Host {
		return e.substitute(history.Request{Film: film}, minutes, overrule)
	}
	return e.asGuest(who, func(row *Row) error {
		if _, err := e.Snapshot().mayReplace(who); err != nil {
			return err
		}
		broken := e.roster.broken(film, minutes)
		e.roster.ask(row, history.Request{Kind: history.ToSubstitute, Film: film, Rules: rulesOf(broken)}, true)
		return nil
	})
}

// mayReplace returns the record whose winner an asker may replace.
func (s *Snapshot) mayReplace(who Asker) (history.ID, error) {
	won, announced := s.Showing.Won()
	switch {
	case !announced || s.Showing.ID == 0:
		return 0, refuse(WrongNow, "Tonight has no recorded winner to replace.")
	case !who.Host && !s.Guest(who.Phone).Name.In(won.Backers):
		return 0, refuse(NotYours, "Only the backers of %s, or the host, can name another film.", won.Film)
	}
	return s.Showing.ID, nil
}

// substitute records the film of a request, and waives the rules that it names, or all of them.
func (e *Evening) substitute(request history.Request, minutes int, waiveAll bool) error {
	e.recording.Lock()
	defer e.recording.Unlock()
	now := e.Snapshot()
	id, err := now.mayReplace(Host())
	if err != nil {
		return err
	}
	waived := func(rule house.Rule) bool { return waiveAll || now.Force || slices.Contains(request.Rules, rule) }
	var overruled house.Refusals
	if tooLong := now.Past.Rules.CheckRuntime(request.Film, minutes); tooLong != nil {
		if !waived(house.TooLong) {
			return explained(tooLong)
		}
		overruled = append(overruled, tooLong)
	}
	err = e.config.Club.Substitute(id, request.Film, false, overruled...)
	if refusal, refused := errors.AsType[*house.Refusal](err); refused && waived(refusal.Rule) {
		err = e.config.Club.Substitute(id, request.Film, true)
	}
	if err != nil {
		return explained(err)
	}
	e.readPastThen(func() {
		e.running, e.reopened, e.draft.unused = nil, 0, false
		for _, row := range e.roster.rows {
			if asked := &row.Request; asked.Kind == history.ToSubstitute && asked.Status == history.Waiting {
				if asked.Status = history.Refused; asked.Film.Is(request.Film) {
					asked.Status = history.Granted
				}
			}
		}
	})
	return nil
}

// PickAhead leaves the asker's pick for the next night, once tonight has its film. The zero film withdraws it. It waits.
func (e *Evening) PickAhead(ctx context.Context, who Asker, film identity.Film) error {
	film, minutes, err := e.lookUpNow(ctx, film)
	if err != nil {
		return err
	}
	return e.asGuest(who, func(row *Row) error {
		if e.phase() != Result || e.practising() {
			return refuse(WrongNow, "Next time's pick can be left once tonight has its film.")
		}
		rules := e.roster.past.Rules.NextNight()
		for _, refusal := range []*house.Refusal{rules.CheckPerson(row.Person), rules.CheckFilm(film), rules.CheckRuntime(film, minutes)} {
			if refusal != nil && film != noFilm {
				return explained(refusal)
			}
		}
		row.Next, row.Own.Next = film, film != noFilm
		return nil
	})
}

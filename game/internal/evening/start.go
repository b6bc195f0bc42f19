package evening

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/services/catalog"
)

// Start closes the picks and starts their contest. It plays the lineup as it is, so a front end shows the snapshot's
// Cautions first. If phones will throw, Start returns with the draw open, and a second Start closes that draw.
// Otherwise the contest is recorded and Running when it returns. It waits, for seconds if it calibrates.
func (e *Evening) Start(ctx context.Context, who Asker) error {
	if err := who.mustHost("start the contest"); err != nil {
		return err
	}
	if now := e.Snapshot().Showing; now.Drawing {
		e.closeDraw(now.Draw.Pledge)
		return nil
	}
	var picks int
	err := e.announce(func() error {
		if err := e.mayEdit(true); err != nil {
			return err
		}
		if e.phase() == Result {
			return refuse(WrongNow, "Tonight's film has been chosen. Open the picks for a second film first.")
		}
		e.starting, picks = true, e.roster.picks
		return nil
	})
	if err != nil {
		return err
	}
	e.AwaitMatches(ctx)
	var request club.Request
	var alone bool
	err = e.change(func() (err error) {
		request, err = e.request(picks)
		e.starting, alone = err == nil, len(e.throwers()) == 0 || request.Seed != nil || len(request.Films) == 1
		return err
	})
	if err != nil {
		return err
	}
	if e.config.Cautioned != nil {
		e.config.Cautioned(e.Snapshot().Cautions)
	}
	_ = e.Save() // After a crash the picks are needed again only if the contest is set aside.

	e.recording.Lock()
	if alone {
		return e.begin(e.config.Club.Start(ctx, request))
	}
	pending, err := e.config.Club.OpenDraw(ctx, request)
	if err != nil {
		return e.begin(club.Screening{}, err)
	}
	e.openDraw(pending, nil)
	e.recording.Unlock()
	return nil
}

// request returns the contest to ask the club for. The lineup had so many picks before the last matches came in.
func (e *Evening) request(picks int) (club.Request, error) {
	r := &e.roster
	if err := e.openSeal(); err != nil {
		return club.Request{}, err
	}
	if row := r.find(hasProblem); row != nil {
		return club.Request{}, &Error{Ruled, row.Problem, invalid.Errorf("%s", row.Problem)}
	}
	if row := r.find((*Row).LeftOut); row != nil && r.picks < max(picks, 1) {
		return club.Request{}, refuse(Ruled, "%s", r.troubleOf(row, !e.options.Sealed, true))
	}
	if r.picks == 0 {
		return club.Request{}, refuse(WrongNow, "Nobody has picked yet.")
	}
	request := club.Request{
		Films: r.lineup, Options: e.options.inForce(r.seated()), Night: r.past.Night, Force: r.force, Practice: e.practising(),
	}
	for _, row := range r.rows {
		row.endTrial(nil)
		if row.In {
			row.Since, request.Waived = r.past.Night, append(request.Waived, row.Refusals()...)
		}
	}
	if request.Practice {
		request.Seed = e.config.Seed
	}
	return request, nil
}

// openSeal compares and merges sealed picks for the first time. If that raises a question, the picks stay closed
// until the host has settled it. If not, the seal is back in place before the next snapshot.
func (e *Evening) openSeal() error {
	r := &e.roster
	if !e.options.Sealed {
		return nil
	}
	doubtsBefore := make(map[*Row][]history.DraftDoubt, len(r.rows))
	for _, row := range r.rows {
		doubtsBefore[row] = row.Doubts
	}
	r.sealed = false
	r.review()
	var questions []string
	for _, row := range r.rows {
		if hasProblem(row) {
			questions = append(questions, row.Problem)
		}
		for _, doubt := range row.doubts {
			if doubt.Name == "" && row.In {
				questions = append(questions, doubt.Question())
			}
		}
	}
	if e.room.sealOpen = len(questions) > 0; e.room.sealOpen {
		slices.Sort(questions)
		return refuse(Ruled, "The picks have closed. %s Settle that, and start again.", strings.Join(slices.Compact(questions), " "))
	}
	for _, row := range r.rows { // A pick that is left out may have gained a doubt, which names someone's sealed film.
		row.Doubts = doubtsBefore[row]
	}
	return nil
}

// Resume makes the contest that was cut short the Running one. It waits.
func (e *Evening) Resume(who Asker) error {
	var id history.ID
	err := e.announce(func() error {
		if err := cmp.Or(who.mustHost("resume a contest"), e.mayPrepare()); err != nil {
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
	e.recording.Lock()
	return e.begin(e.config.Club.Replay(id))
}

// begin publishes a contest and the history that has it in one snapshot. Given an error, it opens the picks again.
// The caller holds recording, and begin releases it.
func (e *Evening) begin(screening club.Screening, err error) error {
	var running *Running
	if err == nil {
		running, err = e.newRunning(screening)
	}
	e.readPastThen(func() {
		e.starting, e.drawing = false, nil
		if err == nil {
			e.contests++
			running.sealed, running.key, e.running = e.options.Sealed, keyOf(screening.ID, screening.Roll, e.contests), running
			e.fillIDs()
		}
	})
	e.recording.Unlock()
	if err == nil && e.config.Begun != nil {
		e.config.Begun(screening)
	}
	if err == nil && e.config.NoScreen {
		running.showAtOnce()
	}
	return explained(err)
}

// Replay returns a recorded contest to show. If its result has not been shown, that resumes it. Otherwise it is no
// part of the evening, and no snapshot has it. It waits.
func (e *Evening) Replay(id history.ID) (*Running, error) {
	screening, err := e.config.Club.Replay(id)
	if err != nil || screening.Seen {
		return e.aside(screening, err)
	}
	if err := e.Resume(Host()); err != nil {
		return nil, err
	}
	return e.Running(), nil
}

// Demo returns a practice contest of the built-in picks. It is played in an evening of its own, so tonight's picks
// stay as they are and no snapshot has it. It waits.
func (e *Evening) Demo(ctx context.Context) (*Running, error) {
	demo := New(ctx, Config{
		Club: e.config.Club, Catalog: e.config.Catalog, Given: catalog.Matches{Picks: house.Demo()}, Practice: true, NoDraft: true,
	})
	defer demo.Close()
	demo.Load()
	if err := demo.Start(ctx, Host()); err != nil {
		return nil, err
	}
	return e.aside(demo.Running().Screening(), nil)
}

// ReplayOf returns a contest from outside the history to show, such as a receipt's. No snapshot has it.
func (e *Evening) ReplayOf(screening club.Screening) (*Running, error) {
	return e.aside(screening, nil)
}

func (e *Evening) aside(screening club.Screening, err error) (*Running, error) {
	if err != nil {
		return nil, explained(err)
	}
	return e.newRunning(screening)
}

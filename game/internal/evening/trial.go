package evening

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/identity"
)

// A trial is a new film's first moments in a row. The room sees the film at once, but the pick that stood is kept
// until the catalog has answered. If a rule refuses the new film, or there is a doubt about it, that pick comes back.
type trial struct {
	own   bool // the row's phone named the film, and not the host
	asks  bool // a refusal is to become a request to the host
	waits bool // a command is waiting for the outcome, and will report it

	before history.DraftRow
	stood  bool // the pick before was in the lineup
	over   chan struct{}
	err    error // why the film was refused; read it once over is closed
}

// try puts a film into a row on trial. The zero film withdraws the pick.
func (r *roster) try(row *Row, film identity.Film, t *trial) {
	row.endTrial(nil)
	row.Change, row.Own.Change, row.news = noFilm, false, ""
	if row.Request.Kind == history.ToPick && row.Request.Status != history.Granted {
		row.Request, row.Own.Request = history.Request{}, false
	}
	t.before, t.stood, t.over = row.DraftRow, row.In, make(chan struct{})
	row.trial = t
	repeated := t.own && row.Own.Film && film != noFilm && (film == row.Film || film == row.Match.Typed)
	if repeated { // A double tap must not make the pick a later one, or reopen its doubts.
		row.Absent = false
		row.endTrial(nil)
		return
	}
	if row.displace(); !t.own {
		row.Displaced = history.Displaced{} // The host has the last word.
	}
	r.setFilm(row, film)
	row.Own.Film = t.own && row.Picked()
	if !row.Picked() {
		row.endTrial(nil)
	}
}

// displace keeps a pick that the row's phone did not make, before the phone replaces it.
func (row *Row) displace() {
	if row.Picked() && !row.Own.Film {
		row.Displaced = history.Displaced{Film: row.Film, AsTyped: row.AsTyped, Absent: row.Absent}
	}
}

// setFilm gives a row a film, or none. Whoever picks is not absent.
func (r *roster) setFilm(row *Row, film identity.Film) {
	film = r.rules().Settled(pickOf(film)).Film
	asTyped := !r.sealed && r.find(func(other *Row) bool { return other.AsTyped && other.Film == film }) != nil
	row.Film, row.AsTyped, row.Since, row.Order, row.beforeTaken = film, asTyped, 0, 0, nil
	if row.Picked() {
		r.lastOrder++
		row.Since, row.Order, row.Absent, row.Offer = r.past.Night, r.lastOrder, false, noFilm
		// A new film after tonight's result outlasts that result. If it runs in a second contest, that sets Since back.
		if ran, _ := r.ranLastTime(row.Pick); len(r.past.Standing) > 0 && !ran {
			row.Since = r.past.Night.AddDays(1)
		}
	} else {
		row.Own.Film = false
	}
}

// endTrial lets the row's film stand as it is, and reports an outcome to whoever waits.
func (row *Row) endTrial(err error) {
	if t := row.trial; t != nil {
		row.trial, t.err = nil, err
		close(t.over)
	}
}

// stored is the row as the draft keeps it. A film on trial is kept as a change, so a crash never loses the pick that
// stood.
func (row *Row) stored() history.DraftRow {
	if t := row.trial; t != nil && t.stood {
		saved := row.withPickOf(t.before)
		saved.Change, saved.Own.Change = row.Film, t.own
		return saved
	}
	return row.DraftRow
}

// withPickOf returns the row with the pick that it had earlier.
func (row *Row) withPickOf(before history.DraftRow) history.DraftRow {
	now := row.DraftRow
	now.Film, now.AsTyped, now.Since, now.Order = before.Film, before.AsTyped, before.Since, before.Order
	now.Absent, now.Offer, now.Own.Film, now.Displaced = before.Absent, before.Offer, before.Own.Film, before.Displaced
	return now
}

// reviewTrials decides the trials that can be decided, and tries again the changes whose doubts have gone. It reports
// whether it changed a row's film.
func (r *roster) reviewTrials() (changed bool) {
	for _, row := range r.rows {
		switch {
		case row.trial != nil:
			changed = r.decide(row) || changed
		case row.Change != noFilm && !row.inDoubt(row.Change):
			r.try(row, row.Change, &trial{own: row.Own.Change})
			changed = true
		}
	}
	return changed
}

// decide ends a row's trial if it can, and reports whether the earlier pick came back.
func (r *roster) decide(row *Row) bool {
	t, film := row.trial, row.Film
	refusals, doubted := r.unwaived(row), row.inDoubt(film)
	// The host can answer whether a watched title was this film or a namesake, which may lift the refusal.
	askFirst := doubted && (!t.own || len(refusals) == 0)
	var err error
	switch {
	case !t.own && !t.stood: // The host sees the trouble on the row, and there is no pick to lose.
		row.endTrial(nil)
		return false
	case film.Title == "" && row.Looking:
		return false
	case film.Title == "":
		err = refuse(BadInput, needsTitle)
	case askFirst && t.stood:
		row.DraftRow = row.stored()
		row.endTrial(nil)
		return true
	case len(refusals) > 0:
		err = explained(refusals)
		if t.asks {
			r.ask(row, history.Request{Kind: history.ToPick, Film: film, Rules: rulesOf(refusals)}, t.own)
		}
	case row.Problem != "":
		err = refuse(Ruled, "%s", row.Problem)
	default:
		if !row.Looking {
			row.endTrial(nil)
		}
		return false
	}
	if t.own && !t.waits {
		row.news = err.Error()
	}
	row.DraftRow = row.withPickOf(t.before)
	row.endTrial(err)
	return true
}

// identify replaces a film, wherever a row has it, by the same film as the catalog knows it.
func (r *roster) identify(typed, as identity.Film) {
	better := func(film *identity.Film) {
		if *film == typed {
			*film = as
		}
	}
	for _, row := range r.rows {
		if row.AsTyped && row.Film == typed {
			continue
		}
		row.Doubts, row.Waivers = slices.Clone(row.Doubts), slices.Clone(row.Waivers)
		better(&row.Film)
		better(&row.Change)
		better(&row.Displaced.Film)
		better(&row.Request.Film)
		for i := range row.Doubts {
			better(&row.Doubts[i].Film)
			better(&row.Doubts[i].Known)
		}
		for i := range row.Waivers {
			better(&row.Waivers[i].Film)
		}
		if row.trial != nil {
			better(&row.trial.before.Film)
		}
	}
}

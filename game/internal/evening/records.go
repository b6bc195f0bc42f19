package evening

import (
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Records is the host's way to the club's history. Each method is the club.Club method of the same name, and the
// evening takes in a change before it returns. All of them wait.
type Records struct{ evening *Evening }

// Records returns the history, for the keyboard and the host's remote.
func (e *Evening) Records() Records { return Records{e} }

func (r Records) club() *club.Club { return r.evening.config.Club }

// recorded is Evening.record for a change that has an outcome.
func recorded[T any](r Records, write func() (T, error)) (outcome T, err error) {
	err = r.evening.record(func() (err error) {
		outcome, err = write()
		return err
	})
	return outcome, err
}

// Path is where the history is kept.
func (r Records) Path() string { return r.club().Path() }

// Tonight returns the night that it is now.
func (r Records) Tonight() house.Date { return r.club().Tonight() }

// Overview reads the history for a night.
func (r Records) Overview(date house.Date) (club.Overview, error) { return r.club().Overview(date) }

// ExportInto writes an export, with the picks as they are now, into a folder.
func (r Records) ExportInto(form club.Form, folder string) (club.Exported, error) {
	_ = r.evening.Save() // The room is warned.
	return r.club().ExportInto(form, folder)
}

// PreviewNights says what ImportNights would do.
func (r Records) PreviewNights(rows []house.Logged) (club.NightsImported, error) {
	return r.club().PreviewNights(rows)
}

// PreviewMerge says what Merge would do.
func (r Records) PreviewMerge(file club.File) (club.Merged, error) {
	return r.club().PreviewMerge(file)
}

// Import adds watched films.
func (r Records) Import(films []identity.Film) (club.Imported, error) {
	return recorded(r, func() (club.Imported, error) { return r.club().Import(films) })
}

// ImportNights adds the nights of a sheet.
func (r Records) ImportNights(rows []house.Logged) (club.NightsImported, error) {
	return recorded(r, func() (club.NightsImported, error) { return r.club().ImportNights(rows) })
}

// Merge takes in another laptop's club file, with the picks that it carries for the coming night.
func (r Records) Merge(file club.File, force bool) (club.Merged, error) {
	merged, err := recorded(r, func() (club.Merged, error) { return r.club().Merge(file, force) })
	if err == nil {
		r.evening.update(func() { r.evening.takeAhead(merged.Ahead, file.Ahead().Night) })
	}
	return merged, err
}

// takeAhead lists picks that were made on another laptop. It never replaces one that was made here.
func (e *Evening) takeAhead(picks []house.Pick, madeOn house.Date) {
	r := &e.roster
	for _, pick := range picks {
		row := r.rowOf(r.past.Rules.Person(pick.Person))
		if row == nil && len(r.rows) < mostRows {
			row = r.add(listed(pick.Person))
		}
		switch {
		case row == nil || row.Next != noFilm:
		case e.phase() != Picking || e.mayEdit(true) != nil: // It is too late for tonight.
			row.Next = pick.Film
		case row.Picked() && e.latestTonight() != nil: // The row's own pick is for a second film.
			row.Next = pick.Film
		case !row.Picked():
			absent := row.Absent
			r.setFilm(row, pick.Film)
			row.Absent = absent
			if last := r.past.Last; last == nil || last.Night < madeOn {
				row.Since = min(madeOn, row.Since) // The other laptop's clock may be ahead.
			}
		}
	}
}

// Enter records a night that was decided some other way.
func (r Records) Enter(date house.Date, films house.Lineup) (club.Summary, error) {
	return recorded(r, func() (club.Summary, error) { return r.club().Enter(date, films) })
}

// Undo sets a contest aside.
func (r Records) Undo(id history.ID) error {
	return r.evening.record(func() error { return r.club().Undo(id) })
}

// Restore makes an undone contest stand again.
func (r Records) Restore(id history.ID) error {
	return r.evening.record(func() error { return r.club().Restore(id) })
}

// Correct changes one film of a contest.
func (r Records) Correct(id history.ID, film int, to identity.Film) error {
	return r.evening.record(func() error { return r.club().Correct(id, film, to) })
}

// Identify says which film a watched title was.
func (r Records) Identify(watched, as identity.Film) error {
	return r.evening.record(func() error { return r.club().Identify(watched, as) })
}

// Strike makes a film unwatched.
func (r Records) Strike(watched identity.Film) error {
	return r.evening.record(func() error { return r.club().Strike(watched) })
}

// Settle chooses one side of a conflict.
func (r Records) Settle(conflict club.Conflict, choice int) error {
	return r.evening.record(func() error { return r.club().Settle(conflict, choice) })
}

// Rename changes a person's name. They keep their pick and their phone.
func (r Records) Rename(from, to identity.Name) error {
	return r.evening.record(func() error { return r.club().Rename(from, to) })
}

// MergePeople makes two people one.
func (r Records) MergePeople(from, into identity.Name) error {
	return r.evening.record(func() error { return r.club().MergePeople(from, into) })
}

// Retire takes a person off the list, with their pick and their phone, or puts them back.
func (r Records) Retire(name identity.Name, retire bool) error {
	e := r.evening
	err := e.record(func() error { return r.club().Retire(name, retire) })
	if err == nil && retire {
		e.update(func() {
			if row := e.roster.rowOf(name); row != nil && !e.namesFixed() {
				e.dismiss(row, "The host has retired "+string(name)+". You can join again.")
				e.roster.drop(row)
			}
		})
	}
	return err
}

// SetRule changes one of the club's own rules.
func (r Records) SetRule(setting house.Setting, value int) error {
	return explained(r.evening.record(func() error { return r.club().SetRule(setting, value) }))
}

// RestoreBackup brings back the nights of a history file that has gone missing.
func (r Records) RestoreBackup() error { return r.evening.record(r.club().RestoreBackup) }

// DeclineBackup goes on without them.
func (r Records) DeclineBackup() error { return r.evening.record(r.club().DeclineBackup) }

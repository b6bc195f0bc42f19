package history

import (
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// FillFilm gives one of the contest's films the fields that it lacks, unless someone has corrected it. Unlike SetFilm it
// makes the new version at step 0, so that a correction made meanwhile on another computer, at step 1, wins the merge.
func (r *Record) FillFilm(index int, from identity.Film) {
	film := r.Film(index)
	versions, filled := film.versions(), film.Value.Filled(from)
	if filled == film.Value || versions[len(versions)-1].Step > 0 || r.FilmRivals(index) != nil {
		return
	}
	versions = versions.then(filled)
	versions[len(versions)-1].Step = 0
	r.putFilm(index, versions.edited())
}

// FilmRivals is Edited.Rivals for one of the contest's films, without the versions that FillFilm made: those are
// nobody's opinion, so they are in conflict with nothing.
func (r Record) FilmRivals(index int) []identity.Film {
	film := r.Film(index)
	film.Edits = slices.DeleteFunc(slices.Clone(film.Edits), func(version Version[identity.Film]) bool {
		return version.Step == 0 && slices.ContainsFunc(r.Corrections[index], func(first Version[identity.Film]) bool {
			return first.Step == 0 && first.Replaced && first.Value.Filled(version.Value) == version.Value
		})
	})
	return film.Rivals()
}

package evening

import (
	"fmt"
	"math"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// A Doubt is an open question about a row: whether its name is a regular's, or its film a watched one or another
// person's pick.
type Doubt struct {
	house.Doubt
	Watched  string        // if it is about a watched film, when that was: "was watched on 3 December"
	DeniedBy identity.Name // the guest who says that it is not the watched film, which leaves it to the host
}

// BetweenPicks reports whether the doubt is about two of tonight's films.
func (d Doubt) BetweenPicks() bool { return d.Name == "" && d.Watched == "" }

// Question asks it, with what the one who answers needs to know.
func (d Doubt) Question() string {
	question := d.Doubt.Question()
	if d.Watched != "" && !d.Remake() {
		question += fmt.Sprintf(" That %s.", d.Watched)
	}
	if d.DeniedBy != "" {
		question += fmt.Sprintf(" %s says that it is another.", d.DeniedBy)
	}
	return question
}

// inDoubt reports whether a question about one of the row's films has had no answer at all.
func (row *Row) inDoubt(film identity.Film) bool {
	return slices.ContainsFunc(row.doubts, func(d Doubt) bool { return d.Film == film && d.DeniedBy == "" })
}

// films returns the row's change and its pick, as far as it has them.
func (row *Row) films() []identity.Film {
	return slices.DeleteFunc([]identity.Film{row.Change, row.Film}, func(film identity.Film) bool { return film == noFilm })
}

// reviewDoubts works out every row's open questions.
func (r *roster) reviewDoubts() {
	if !r.sealed {
		r.comparePicks()
	}
	for _, row := range r.rows {
		r.dropStaleDoubts(row)
		row.doubts = nil
		if row.Absent {
			continue
		}
		for _, doubt := range r.nameDoubts(row.Person) {
			// If the regular has a pick too, then the host who typed this name meant someone else.
			if known := r.rowOf(doubt.KnownName); row.phone != "" || known == nil || !known.Picked() {
				row.doubts = append(row.doubts, Doubt{Doubt: doubt})
			}
		}
		for _, film := range row.films() {
			row.doubts = append(row.doubts, r.filmDoubts(row, film)...)
		}
		row.doubts = slices.DeleteFunc(row.doubts, func(d Doubt) bool { return r.isAnswered(d.Doubt) })
	}
}

func (r *roster) isAnswered(doubt house.Doubt) bool {
	return r.rules().Answered(doubt) || slices.ContainsFunc(r.answered, doubt.Repeats)
}

func (r *roster) filmDoubts(row *Row, film identity.Film) (doubts []Doubt) {
	repeats := r.repeatDoubts(film)
	for _, stored := range row.Doubts {
		// Another person's pick may be a watched film that was waived. Then the question is about that.
		doubt := house.Doubt{Film: film, KnownFilm: stored.Known}
		if stored.Film == film && !stored.Denied && !slices.ContainsFunc(repeats, doubt.Repeats) {
			doubts = append(doubts, Doubt{Doubt: doubt})
		}
	}
	for _, repeat := range repeats {
		doubt := Doubt{Doubt: house.Doubt{Film: film, KnownFilm: repeat.KnownFilm}, Watched: r.rules().WhenWatched(repeat.KnownFilm)}
		if slices.Contains(row.Doubts, history.DraftDoubt{Film: film, Known: repeat.KnownFilm, Denied: true}) {
			doubt.DeniedBy = row.Person
		}
		doubts = append(doubts, doubt)
	}
	return doubts
}

// dropStaleDoubts forgets the stored doubts about films that the row no longer has, and those that the catalog has
// settled. Nothing that another guest does drops one.
func (r *roster) dropStaleDoubts(row *Row) {
	if len(row.Doubts) == 0 {
		return
	}
	row.Doubts = slices.DeleteFunc(slices.Clone(row.Doubts), func(d history.DraftDoubt) bool {
		held := d.Film == row.Film || d.Film == row.Change || row.trial != nil && d.Film == row.trial.before.Film
		return !held || !d.Denied && (!r.alike(d.Film, d.Known) || r.isKnown(d.Film) && !r.isKnown(d.Known))
	})
}

// comparePicks stores a doubt on each row whose film looks like a misspelling of another row's pick.
func (r *roster) comparePicks() {
	var films []identity.Film
	firstPicked := map[identity.Film]int{}
	for _, row := range r.rows {
		films = append(films, row.films()...)
		if order, seen := firstPicked[row.Film]; row.In && (!seen || row.Order < order) {
			firstPicked[row.Film] = row.Order
		}
	}
	r.memo.films.follow(films, r.alike)
	for _, row := range r.rows {
		for _, film := range row.films() {
			for _, other := range r.memo.films[film] {
				// A change is not compared with the pick that it replaces, unless someone else has that too.
				theirs := r.find(func(each *Row) bool { return each != row && each.In && each.Film == other }) != nil
				if theirs && !row.hasDoubt(film, other) && r.yields(film, other, firstPicked) {
					row.Doubts = append(slices.Clip(row.Doubts), history.DraftDoubt{Film: film, Known: other})
				}
			}
		}
	}
}

func (row *Row) hasDoubt(film, known identity.Film) bool {
	return slices.ContainsFunc(row.Doubts, func(d history.DraftDoubt) bool { return d.Film == film && d.Known == known })
}

// yields reports whether a film is the likelier slip of two. The spelling that the club or the catalog knows wins,
// and failing that the earlier one.
func (r *roster) yields(film, other identity.Film, firstPicked map[identity.Film]int) bool {
	if known := r.isKnown(other); known != r.isKnown(film) {
		return known
	}
	if r.find(func(row *Row) bool { return row.hasDoubt(other, film) }) != nil {
		return false // Picking again does not turn a question round.
	}
	order, picked := firstPicked[film]
	if !picked {
		order = math.MaxInt
	}
	return firstPicked[other] <= order
}

func (r *roster) isKnown(film identity.Film) bool {
	return r.lookups[film].match.Outcome == catalog.Found || r.putUpBefore(film)
}

// Disputed returns the question behind an earlier yes that would make typing a pick into a row change nothing,
// or name someone who already has a pick. Asking it again is the way back from a yes given in error.
func (s *Snapshot) Disputed(row Row, typed house.Pick) (house.Doubt, bool) {
	meant := s.Rules.Settled(typed)
	if own, listed := s.RowOf(meant.Person); listed && !meant.Person.Is(typed.Person) {
		return house.Doubt{Name: typed.Person, KnownName: meant.Person}, own.ID == row.ID || own.Picked()
	}
	return house.Doubt{Film: typed.Film, KnownFilm: meant.Film}, !meant.Film.Is(typed.Film) && meant.Film.Is(row.Film)
}

// A Reply answers "the same?".
type Reply uint8

// The replies.
const (
	Different Reply = iota
	Same
	SameButRespell // of two picks: the slip is in the other one. Only the host may say so
)

// Answer settles the doubt that has a Question, and returns the row that its person then has. A guest's answer
// settles their own pick tonight. The host's settles every row with that doubt, and the club remembers it. It waits.
func (e *Evening) Answer(who Asker, id RowID, question string, reply Reply) (RowID, error) {
	defer e.moveRatings()
	var lasting *house.Answer
	err := e.change(func() error {
		row := e.roster.row(id)
		if !who.Host && (row == nil || row != e.roster.heldBy(who.Phone) || reply == SameButRespell) {
			return who.mustHost("answer that")
		}
		doubts := e.doubtsFor(who, row)
		at := slices.IndexFunc(doubts, func(d Doubt) bool { return d.Question() == question })
		if at < 0 {
			return refuse(WrongNow, "That question has been settled already.")
		}
		doubt := doubts[at]
		if err := e.mayEdit(who.Host || e.room.sealOpen); err != nil {
			return err
		}
		if !who.Host {
			e.roster.answerOwn(row, doubt, reply)
			return nil
		}
		own, err := e.answerForAll(row, doubt, reply)
		// A yes between two picks is not kept: it might turn the right spelling into the slip for good.
		if id = own.ID; err == nil && (reply == Different || !doubt.BetweenPicks()) {
			lasting = &house.Answer{Doubt: doubt.Doubt, Same: reply != Different}
			e.roster.answered = append(slices.Clip(e.roster.answered), doubt.Doubt)
		}
		return err
	})
	if lasting != nil {
		e.remember(*lasting)
	}
	return id, err
}

func (r *roster) answerOwn(row *Row, doubt Doubt, reply Reply) {
	if reply == Same {
		r.resolve(row, doubt.Doubt)
		return
	}
	denial := history.DraftDoubt{Film: doubt.Film, Known: doubt.KnownFilm}
	row.Doubts = slices.DeleteFunc(slices.Clone(row.Doubts), func(d history.DraftDoubt) bool { return d == denial })
	denial.Denied = true
	row.Doubts = append(row.Doubts, denial)
}

func (e *Evening) answerForAll(row *Row, doubt Doubt, reply Reply) (*Row, error) {
	switch {
	case reply == Different:
		return row, nil
	case doubt.Name != "":
		return e.rename(row, doubt.KnownName)
	case reply == SameButRespell && doubt.BetweenPicks():
		doubt.Film, doubt.KnownFilm = doubt.KnownFilm, doubt.Film
	}
	for _, each := range e.roster.rows {
		each.Doubts = slices.DeleteFunc(slices.Clone(each.Doubts), func(d history.DraftDoubt) bool {
			return doubt.Repeats(house.Doubt{Film: d.Film, KnownFilm: d.Known})
		})
		if slices.Contains(each.films(), doubt.Film) {
			e.roster.resolve(each, doubt.Doubt)
		}
	}
	return row, nil
}

// resolve gives a row the film that a yes settles on, in place of the one in doubt.
func (r *roster) resolve(row *Row, doubt house.Doubt) {
	taken, t := row.beforeTaken, &trial{own: row.Own.Change}
	if doubt.Film != row.Change { // The pick itself was the slip, so it is not one to go back to.
		t.own, row.In = row.Own.Film, false
		r.setFilm(row, noFilm)
	}
	r.try(row, doubt.Resolve(row.Pick).Film, t)
	row.beforeTaken = taken
}

// Reconsider replaces the answer to a question that Snapshot.Disputed gave. It waits.
func (e *Evening) Reconsider(who Asker, answer house.Answer) error {
	if err := who.mustHost("answer that"); err != nil {
		return err
	}
	e.remember(answer)
	return nil
}

func (e *Evening) remember(answer house.Answer) {
	if e.Snapshot().Practising {
		return
	}
	if err := e.record(func() error { return e.config.Club.Remember(answer) }); err != nil {
		e.update(func() { e.warn("That answer cannot be remembered: " + err.Error()) })
	}
}

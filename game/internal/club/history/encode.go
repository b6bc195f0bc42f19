package history

import (
	"bytes"
	"encoding/json"
	"fmt"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Encode returns a history as a file of the newest format. It refuses what Decode would, so that no mistake of a
// caller's can leave a file that does not open.
func Encode(history *History) ([]byte, error) {
	stored := storedHistory{
		Version:  historyFormat,
		Contests: append([]storedRecord{}, convert(history.Records, storeRecord)...),
		Watched:  convert(history.Listed.Items, storeFilm),
		Retired:  convert(history.Retired.Items, storeName),
		Answers:  convert(history.Answers.Items, storeAnswer),
		People:   convert(history.People.Sorted(), storeAlias),
		Removed: storedRemovals{
			Watched: storeRemovals(history.Listed, storeFilm),
			Retired: storeRemovals(history.Retired, storeName),
			Answers: storeRemovals(history.Answers, storeAnswer),
		},
		Rules: storeRules(history.Rules), Draws: convert(history.Draws, storeDraw),
		Ahead: storedAhead{Date: history.Ahead.Night.String(), Picks: convert(history.Ahead.Picks, storePick)},
	}
	if _, err := stored.load(); err != nil {
		return nil, fmt.Errorf("the change would damage it (%w)", err)
	}
	return indented(stored)
}

func indented[T any](stored T) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(stored)
	return data.Bytes(), err
}

func storeRecord(record Record) storedRecord {
	stored := storedRecord{
		ID: int(record.ID), Key: string(record.Key), Order: record.Order,
		Follows: convert(record.Follows, func(key Key) string { return string(key) }),
		Date:    record.Night.String(), RecordedAt: record.At,
		Films: convert(record.Contest.Films, storeEntry), Attempt: record.Attempt,
		Shown: record.Shown, Sealed: record.Withheld, Forced: record.Forced,
		Undone: record.Undone.On, Restored: record.Undone.Cleared, Unwatchable: record.Unwatchable,
		Struck: record.Struck.On, Unstruck: record.Struck.Cleared,
		Instead: storeFilm(record.Instead.Value), InsteadWas: storeEdits(record.Instead.Edits, storeFilm),
		Note: record.Note.Value, NoteWas: storeEdits(record.Note.Edits, unchanged),
		Ratings: convert(record.Ratings, storeRating), Rules: record.Rules, Receipt: storeReceipt(record.Receipt),
		Voided: convert(record.Voided, func(pledge draw.Hash) string { return string(pledge) }),
	}
	for film, edits := range record.Corrections {
		stored.Films[film].Edits = storeEdits(edits, storeFilm)
	}
	if !record.ByHand {
		stored.Setup = storeSetup(record.Contest)
	}
	if record.Winner != NoWinner {
		stored.Winner = &record.Winner
	}
	return stored
}

func storeSetup(c contest.Contest) *storedSetup {
	return &storedSetup{
		Mode: c.Mode.String(), Seed: uint64(c.Seed), Duplicate: c.Duplicate, Party: c.Party, Piles: c.Piles,
		Moves: convert(c.Moves, storeTake),
		Entrants: convert(c.Entrants, func(e contest.Entrant) storedEntrant {
			return storedEntrant{Film: e.Film, Backer: string(e.Backer), HP: int32(e.HP), Human: e.Human}
		}),
	}
}

func storeEntry(entry house.Entry) storedEntry {
	return storedEntry{
		storedFilm: storeFilm(entry.Film), Backers: convert(entry.Backers, storeName), Picks: entry.Picks,
		Boosts: convert(entry.Boosts, func(boost house.Boost) storedBoost { return storedBoost(boost) }),
	}
}

func storePick(pick house.Pick) storedPick {
	return storedPick{Name: string(pick.Person), Film: storeFilm(pick.Film)}
}

func storeFilm(f identity.Film) storedFilm {
	return storedFilm{Title: f.Title, Year: f.Year, TMDB: int(f.TMDB), IMDb: string(f.IMDb), Original: f.Original}
}

func storeName(name identity.Name) string { return string(name) }

func storeAnswer(answer house.Answer) storedAnswer {
	return storedAnswer{
		Name: string(answer.Name), KnownName: string(answer.KnownName),
		Film: storeFilm(answer.Film), KnownFilm: storeFilm(answer.KnownFilm), Same: answer.Same,
	}
}

func storeRating(rating Rating) storedRating {
	return storedRating{By: string(rating.By), Stars: rating.Stars.Value, Edits: storeEdits(rating.Stars.Edits, unchanged)}
}

func storeAlias(alias Alias) storedAlias {
	return storedAlias{
		Filed: string(alias.Filed), storedCalled: storeCalled(alias.Now.Value), Edits: storeEdits(alias.Now.Edits, storeCalled),
	}
}

func storeCalled(called Called) storedCalled {
	if called.Merged {
		return storedCalled{MergedInto: string(called.Name)}
	}
	return storedCalled{Name: string(called.Name)}
}

func storeEdits[T comparable, S any](edits Edits[T], store func(T) S) []storedVersion[S] {
	return convert(edits, func(v Version[T]) storedVersion[S] {
		return storedVersion[S]{Step: v.Step, Value: store(v.Value), Replaced: v.Replaced}
	})
}

func storeRemovals[T comparable, S any](set Set[T], store func(T) S) []storedRemoval[S] {
	return convert(sortedKeys(set.Removed), func(item T) storedRemoval[S] {
		return storedRemoval[S]{Value: store(item), Times: set.Removed[item]}
	})
}

func unchanged[T any](value T) T { return value }

// convert gives nil for an empty slice.
func convert[From, To any](from []From, one func(From) To) []To {
	if len(from) == 0 {
		return nil
	}
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = one(item)
	}
	return to
}

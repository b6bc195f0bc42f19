package lists

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/rules/identity"
)

// speakers maps each word of the names in a list to its person's Name.Key, or to "" if two people share the word.
type speakers map[string]string

func (s speakers) add(name identity.Name) {
	for _, word := range words(string(name)) {
		if key, found := s[word]; !found {
			s[word] = name.Key()
		} else if key != name.Key() {
			s[word] = ""
		}
	}
}

// backedIn returns the key of the person whose film a message backs, as "same as Ben" and "+1 Ben" do, or "".
func (s speakers) backedIn(record *Record) (key string) {
	agrees := strings.Contains(record.text, "+1")
	for word := range strings.FieldsFuncSeq(record.text, identity.IsPunctuation) {
		word = strings.ToLower(word)
		switch named := s[word]; {
		case named != "" && named == record.Person.Key():
		case named != "" && (key == "" || key == named):
			key = named
		case sameWords.Has(word):
			agrees = true
		case !backingWords.Has(word):
			return ""
		}
	}
	if !agrees {
		return ""
	}
	return key
}

// byPerson groups the records that are taken and have a name, under the name as it was first given.
func (r *reader) byPerson() (groups [][]*Record) {
	places := map[string]int{}
	for _, record := range r.where(func(record *Record) bool { return record.Taken && record.Person != "" }) {
		key := record.Person.Key()
		if _, known := places[key]; !known {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], record)
		record.Person = groups[places[key]][0].Person
	}
	return groups
}

// choosePicks leaves each person one film, or none and a doubt. In a chat, a message has to show that it is a film.
// In a list, a person's only answer is one unless it is plainly a sentence.
func (r *reader) choosePicks(chat bool) {
	groups := r.byPerson()
	r.followBackers(groups)
	var open []*Record
	titles := count(groups, func(theirs []*Record) bool { return isTitleCase(theirs[0].Film.Title) })
	for _, theirs := range groups {
		switch only := theirs[0]; {
		case chat || len(theirs) > 1 || only.Film.Label() == "":
		case !only.exact && roleOf(string(only.Person)) == otherColumn: // "Place: Ana's"
			only.weight = doubtful
		case !isSpoken(only.Film.Title, titles > 1 && 2*titles > len(groups) && only.Film.Year == 0):
			only.weight = max(only.weight, titled)
		}
		// Any word has a capital at the start of a message, so the catalogue is asked about that too.
		if candidates := candidatesIn(theirs); !agree(candidates, titled) || chat && count(words(candidates[0].Film.Title), hasLetter) == 1 {
			open = append(open, filter(candidates, func(record *Record) bool { return record.weight < marked })...)
		}
	}
	slices.SortStableFunc(open, func(a, b *Record) int { return b.Line - a.Line })
	r.reweigh(open)
	acceptUsualCapitals(groups)
	for _, theirs := range groups {
		r.chooseAmong(theirs, chat)
	}
}

// followBackers gives "same as Ben" Ben's film. If Ben named several, it is in doubt.
func (r *reader) followBackers(groups [][]*Record) {
	people, backs, films := speakers{}, map[*Record]string{}, map[string]Record{}
	for _, theirs := range groups {
		people.add(theirs[0].Person)
	}
	for _, theirs := range groups {
		for _, record := range theirs {
			if key := people.backedIn(record); key != "" && !record.exact {
				backs[record], record.Film, record.weight = key, identity.Film{}, chatter
			}
		}
		if candidates := candidatesIn(theirs); len(candidates) > 0 {
			film := *heaviest(candidates)
			if !agree(candidates, plain) {
				film.weight = quoted
			}
			films[film.Person.Key()] = film
		}
	}
	for _, record := range r.where(func(record *Record) bool { return backs[record] != "" }) {
		backed := films[backs[record]]
		record.Film, record.weight = backed.Film, min(max(backed.weight, quoted), titled)
		if _, found := films[record.Person.Key()]; !found {
			films[record.Person.Key()] = *record
		}
	}
}

// candidatesIn returns those of a person's messages that could be their film.
func candidatesIn(theirs []*Record) []*Record {
	least := min(max(heaviest(theirs).weight, weak), quoted)
	return filter(theirs, func(record *Record) bool { return record.weight >= least })
}

func heaviest(records []*Record) *Record {
	return slices.MaxFunc(records, func(a, b *Record) int { return cmp.Compare(a.weight, b.weight) })
}

// agree reports whether some records all name one film, and one of them weighs enough.
func agree(records []*Record, least weight) bool {
	if len(records) == 0 {
		return false
	}
	best := heaviest(records)
	return best.weight >= least && all(records, func(other *Record) bool { return other == best || other.Film.Is(best.Film) })
}

// acceptUsualCapitals takes a message that lacks a title's capitals for a title if others write theirs the same way.
// "fargo" counts if half of the people use small letters, and one of those wrote a single word or began with an article.
// "Hable con ella" counts if another title is written like a sentence too, and everyone has sent just one message.
func acceptUsualCapitals(groups [][]*Record) {
	var best []*Record
	for _, theirs := range groups {
		best = append(best, heaviest(theirs))
	}
	best = filter(best, func(record *Record) bool { return record.weight > chatter })
	small := filter(best, func(record *Record) bool { return record.weight >= plain && startsSmall(record.Film.Title) })
	named := slices.ContainsFunc(small, func(record *Record) bool { return record.weight > plain || !strings.Contains(record.Film.Title, " ") })
	usual := filter(best, func(record *Record) bool { return record.weight >= plain && isSentenceCase(record.Film.Title) })
	if named && 2*len(small) >= len(best) {
		usual = filter(best, func(record *Record) bool { return record.weight == plain })
	} else if !all(groups, func(theirs []*Record) bool { return len(theirs) == 1 }) || agree(usual, plain) {
		return
	}
	for _, record := range usual {
		record.weight = max(record.weight, titled)
	}
}

// chooseAmong takes one of a person's messages, or leaves every candidate in doubt. A later message replaces the
// earlier ones only if it says that it is the choice, or gives a year or a link where none of them was written as a title.
func (r *reader) chooseAmong(theirs []*Record, chat bool) {
	candidates := candidatesIn(theirs)
	from, wasTitled := 0, false
	for i, record := range candidates {
		if chat && !record.exact && (record.weight == chosen || record.weight == marked && !wasTitled) {
			from = i
		}
		wasTitled = wasTitled || record.weight >= titled
	}
	for _, record := range candidates[:from] {
		r.note(record, replaced, describe(record))
	}
	candidates = candidates[from:]
	why := rival
	if agree(candidates, titled) {
		candidates, why = []*Record{heaviest(candidates)}, nil
	} else if len(candidates) > 0 && candidates[0].Line == candidates[len(candidates)-1].Line {
		why = maybeChatter
	}
	for _, record := range candidates {
		r.mark(record, why)
	}
	for _, record := range theirs {
		if record.Taken && record.weight <= weak {
			r.mark(record, smallTalk)
		} else if record.Taken && record != candidates[0] {
			r.note(record, saidAgain, describe(record))
		}
	}
}

// keepLastAnswers leaves each person their last answer to a form. The stamps are by line, since a sheet may have been sorted.
func (r *reader) keepLastAnswers(stamps map[int]string) {
	for _, theirs := range r.byPerson() {
		best := theirs[0]
		for _, other := range theirs[1:] {
			if !stampedBefore(stamps[other.Line], stamps[best.Line]) {
				best, other = other, best
			}
			r.note(other, replaced, describe(other))
		}
	}
}

// stampedBefore is true only if every layout that fits both stamps says so.
func stampedBefore(stamp, other string) (earlier bool) {
	for _, date := range []string{"1/2/2006", "2/1/2006", "2006-01-02", "2006/01/02", "2.1.2006"} {
		for _, clock := range []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", "T15:04:05Z07:00"} {
			mine, err := time.Parse(date+clock, stamp)
			if theirs, otherErr := time.Parse(date+clock, other); err == nil && otherErr == nil {
				if earlier = mine.Before(theirs); !earlier {
					return false
				}
			}
		}
	}
	return earlier
}

func describe(record *Record) string { return string(record.Person) + ": " + record.Film.String() }

// lookUp asks the catalogue, if there is one, about the first of some records. A long list costs no more requests
// than a lobby of picks does.
func (r *reader) lookUp(records []*Record) (exists map[identity.Film]bool) {
	const mostLookups = 24
	var films []identity.Film
	for _, record := range records {
		if len(films) < mostLookups && record.Film.Title != "" && !slices.Contains(films, record.Film) {
			films = append(films, record.Film)
		}
	}
	if r.options.Catalog == nil || len(films) == 0 {
		return nil
	}
	return r.options.Catalog(films)
}

// reweigh lets the catalogue settle doubtful messages. That a sentence ends in a film does not show that it is a pick,
// and nearly every single word is some film's title.
func (r *reader) reweigh(open []*Record) {
	answers := r.lookUp(open)
	for _, record := range open {
		switch exists, answered := answers[record.Film]; {
		case !answered:
		case !exists && record.weight == titled:
			record.weight = weak
		case !exists:
			record.weight = chatter
		case record.weight == plain, record.weight != quoted && strings.Contains(record.Film.Title, " "):
			record.weight = titled
		}
	}
}

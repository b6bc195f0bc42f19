package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/rules/identity"
)

// mostLookups keeps a long chat from costing more requests than a lobby of picks does.
const mostLookups = 24

// byPerson returns the records that are taken for each person who has a name, in the order of their first.
func (r *reader) byPerson() (groups [][]*Record) {
	places := map[string]int{}
	for i := range r.Records {
		record := &r.Records[i]
		if !record.Taken || record.Person == "" {
			continue
		}
		key := record.Person.Key()
		place, known := places[key]
		if !known {
			place, places[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[place] = append(groups[place], record)
	}
	return groups
}

// choosePicks leaves each person one record, under the name as they first gave it.
func (r *reader) choosePicks(choose func(theirs []*Record)) {
	for _, theirs := range r.byPerson() {
		for _, record := range theirs {
			record.Person = theirs[0].Person
		}
		if len(theirs) > 1 {
			choose(theirs)
		}
	}
}

// skipChatter leaves out some records if they weigh too little to be a film.
func (r *reader) skipChatter(weighed func(Record) bool) {
	for i := range r.Records {
		if record := &r.Records[i]; record.Taken && record.weight <= sentence && weighed(*record) {
			r.mark(record, smallTalk, record.text)
		}
	}
}

// byWeight takes a person's last message that is written as a title, or else their weightiest. Between two
// that are as faint it asks, and meanwhile keeps the first.
func (r *reader) byWeight(theirs []*Record) {
	best := cmp.Or(lastTitled(theirs), slices.MaxFunc(theirs, func(a, b *Record) int { return cmp.Compare(a.weight, b.weight) }))
	for _, other := range theirs {
		switch {
		case other == best:
		case other.weight == best.weight && best.weight < titled && !other.Film.Is(best.Film):
			r.doubtBetween(other, best, "%s wrote both %s and %s, and either could be the film. Take out the other line, "+
				"or add the film's year in brackets")
		case other.Line < best.Line && other.weight >= titled:
			r.mark(other, replaced, describe(other))
		default:
			r.mark(other, outweighed, describe(other))
		}
	}
}

// lastTitled returns the last film that is written as a title, or nil. Saying it again must not lose its year, so of
// several such messages in a row it takes the first of the weightiest.
func lastTitled(records []*Record) (best *Record) {
	for _, earlier := range slices.Backward(records) {
		switch {
		case earlier.weight < titled:
		case best != nil && !earlier.Film.Is(best.Film):
			return best
		case best == nil || earlier.weight >= best.weight:
			best = earlier
		}
	}
	return best
}

// onlyOnce is for lists in which nothing says which of a person's films is meant.
func (r *reader) onlyOnce(theirs []*Record) {
	weights := make([]weight, len(theirs))
	for i, record := range theirs {
		weights[i] = certain
		if record.Film.Bare() {
			weights[i] = weighTitle(record.Film.Title, nil)
		}
	}
	heaviest := slices.Max(weights)
	var last *Record
	for i, record := range theirs {
		switch {
		case weights[i] <= sentence && heaviest > sentence:
			r.mark(record, smallTalk, record.text)
			continue
		case last != nil:
			r.doubtBetween(last, record, "%s is named twice, for %s and for %s. Each person has one pick; "+
				"if they are two people, add an initial")
		}
		last = record
	}
}

// doubtBetween keeps one of two records until someone has chosen. The format takes the person and both films.
func (r *reader) doubtBetween(left, kept *Record, format string) {
	earlier, later := left, kept
	if later.Line < earlier.Line {
		earlier, later = later, earlier
	}
	if r.doubt == nil {
		r.ask(later.Line, fmt.Errorf(format, later.Person,
			fmt.Sprintf("%s (line %d)", excerpt(earlier.Film.String()), earlier.Line), excerpt(later.Film.String())))
	}
	r.mark(left, rival, describe(left))
	kept.why, kept.Sure = rival, Unsure
}

// byStamp takes the last answer to a form. Stamps has them by line, for sheets that were sorted afterwards.
func (r *reader) byStamp(theirs []*Record, stamps map[int]string) {
	best := theirs[0]
	for _, other := range theirs[1:] {
		if !stampedBefore(stamps[other.Line], stamps[best.Line]) {
			best, other = other, best
		}
		r.mark(other, replaced, describe(other))
	}
}

func stampedBefore(stamp, other string) bool {
	earlier := false
	for _, date := range []string{"1/2/2006", "2/1/2006", "2006-01-02", "2006/01/02", "2.1.2006"} {
		for _, clock := range []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", "T15:04:05Z07:00"} {
			mine, err := time.Parse(date+clock, stamp)
			if err != nil {
				continue
			}
			theirs, err := time.Parse(date+clock, other)
			if err == nil && !mine.Before(theirs) {
				return false // where day and month could be either, the order of the lines decides
			}
			earlier = earlier || err == nil
		}
	}
	return earlier
}

func describe(record *Record) string { return string(record.Person) + ": " + record.Film.String() }

// consultCatalog weighs again the messages that could change who picks what. Plain chatter is never sent.
func (r *reader) consultCatalog() {
	if r.options.Catalog == nil {
		return
	}
	var open []*Record
	for _, theirs := range r.byPerson() {
		likely := count(theirs, func(record *Record) bool { return record.weight >= faint })
		for _, record := range theirs {
			if record.weight == faint || record.weight == titled && likely > 1 || record.weight == sentence && likely == 0 {
				open = append(open, record)
			}
		}
	}
	slices.SortFunc(open, func(a, b *Record) int { return b.Line - a.Line })
	var films []identity.Film
	for _, record := range open {
		if len(films) < mostLookups && !slices.Contains(films, record.Film) {
			films = append(films, record.Film)
		}
	}
	if len(films) == 0 {
		return
	}
	answers := r.options.Catalog(films)
	for _, record := range open {
		switch exists, answered := answers[record.Film]; {
		case !answered:
		case !exists && record.weight == titled:
			record.weight = unlisted
		case !exists:
			record.weight = sentence
		case strings.Contains(record.Film.Title, " "): // nearly every single word is some film's title
			record.weight = titled
		}
	}
}

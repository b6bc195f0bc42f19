// Package preview words what importing a list or merging a club would do, and what it did. The window and the host's
// remote both show these words.
package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Tone is how much attention a remark asks for.
type Tone string

// The tones, from the least to the most.
const (
	Faint   Tone = "faint"
	Detail  Tone = "detail"
	Plain   Tone = "plain"
	Warning Tone = "warning"
	Fault   Tone = "fault"
)

// A Remark is a line of a preview, or a few words beside one.
type Remark struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone"`
}

// Words are what a use is called: as a setting, as the button that takes the list, and as the thing that is counted.
type Words struct{ Setting, Verb, Noun string }

// WordsFor returns a use's words.
func WordsFor(use lists.Use) Words {
	return [...]Words{
		lists.AsPicks:   {"Tonight’s picks", "Take as picks", "pick"},
		lists.AsWatched: {"Films watched", "Add to films watched", "film"},
		lists.AsNights:  {"Past nights", "Add as past nights", "night"},
	}[use]
}

// Uses returns what a list may be read for.
func Uses(allowPicks bool) []lists.Use {
	if allowPicks {
		return []lists.Use{lists.AsPicks, lists.AsWatched, lists.AsNights}
	}
	return []lists.Use{lists.AsWatched, lists.AsNights}
}

// A History takes lists in, as *club.Club does.
type History interface {
	Import([]identity.Film) (club.Imported, error)
	ImportNights([]house.Logged) (club.NightsImported, error)
	PreviewNights([]house.Logged) (club.NightsImported, error)
}

// A List is a reading, with how it was read and what the history already has of it.
type List struct {
	*lists.Reading
	Options lists.Options
	stored  map[int]bool // the records that are nights in the history already
}

// OpenList reads a source for the use that it most likely has. That is picks only if they are allowed. It fails if
// the host could make nothing of the list, even by ticking lines or naming columns.
func OpenList(history History, source *lists.Source, options lists.Options, allowPicks bool) (List, error) {
	reading, err := source.Read(lists.Options{As: lists.AsWatched, Tonight: options.Tonight, People: options.People})
	if err != nil {
		return List{}, err
	}
	if options.As = reading.Suits(); options.As == lists.AsPicks && !allowPicks {
		options.As = lists.AsWatched
	}
	list, err := ReadList(history, source, options)
	if err == nil && list.As != lists.AsNights && !slices.ContainsFunc(list.Records, list.CanTake) && len(list.Left()) == 0 {
		return List{}, list.Check()
	}
	return list, err
}

// ReadList reads a source by some options, and sets it beside the history.
func ReadList(history History, source *lists.Source, options lists.Options) (List, error) {
	reading, err := source.Read(options)
	if err != nil {
		return List{}, err
	}
	list := List{Reading: reading, Options: options, stored: map[int]bool{}}
	if reading.As != lists.AsNights || reading.Count() == 0 {
		return list, nil
	}
	counts, err := history.PreviewNights(reading.Nights())
	taken := 0
	for i, record := range reading.Records {
		if record.Taken && err == nil {
			list.stored[i] = !counts.IsNew[taken]
			taken++
		}
	}
	return list, err
}

// A Heading stands over a preview.
type Heading struct {
	Title, Lead string
	Accept      string // the label of the button that says yes
	Wary        bool   // a yes is probably a mistake
}

// Heading says where a list is from, how many of its lines are taken or unsure, and any obstacle to taking it.
// It takes a pass over every record.
func (l List) Heading(name string) Heading {
	taken, words, lead := l.Count(), WordsFor(l.As), "From "+name
	if left := len(l.Records) - taken; left > 0 {
		lead += ", with " + english.Counted(left, "line") + " left out"
	}
	if unsure := l.CountUnsure(); unsure > 0 {
		lead += ". Unsure of " + english.Counted(unsure, "line") + ": tick any that are right."
	} else {
		lead += ". " + cmp.Or(l.Obstacle(), "Nothing has changed yet.")
	}
	return Heading{english.Counted(taken, words.Noun), lead, words.Verb, l.Watchlist && l.As != lists.AsPicks}
}

// Notes returns the sentences to show above a preview's lines.
func (l List) Notes() (notes []string) {
	if l.Watchlist && l.As != lists.AsPicks {
		notes = append(notes, "This looks like a watchlist: films to watch, not films watched.")
	}
	if l.Count()+l.CountUnsure() == 0 && len(l.Columns) > 0 {
		notes = append(notes, "Nothing in this table can be taken yet. Choose Columns, and say which is which.")
	}
	return append(notes, l.Overall...)
}

// Shown returns the indexes of the records that a preview lists. For picks, each person's latest messages stand
// together. For an import, the unsure lines come first.
func (l List) Shown() (shown []int) {
	const mostSkipped, mostUnsure = 6, 24 // of one person's messages
	places, later := map[string]int{}, map[string]int{}
	ranks := make([]int, len(l.Records))
	for i, record := range slices.Backward(l.Records) {
		key := record.Person.Key()
		if later[key]++; l.As != lists.AsPicks || key == "" || record.Taken || later[key] <= mostSkipped || record.Unsure && later[key] <= mostUnsure {
			shown = append(shown, i)
		}
		places[key] = i
	}
	for _, i := range shown {
		if ranks[i] = i; l.As == lists.AsPicks && l.Records[i].Person != "" {
			ranks[i] = places[l.Records[i].Person.Key()]
		} else if l.As != lists.AsPicks && l.Records[i].Unsure {
			ranks[i] = -1
		}
	}
	slices.Reverse(shown)
	slices.SortStableFunc(shown, func(a, b int) int { return ranks[a] - ranks[b] })
	return shown
}

// Obstacle says why the records that are ticked cannot be used, or is "".
func (l List) Obstacle() string {
	switch taken := l.Count(); {
	case l.As == lists.AsPicks && taken > house.MaxPicks:
		return fmt.Sprintf("Too many for picks: a contest takes %d.", house.MaxPicks)
	case taken > 0:
		return ""
	case l.As == lists.AsNights && !slices.ContainsFunc(l.Records, l.CanTake):
		return "No line has both a film and a past date."
	}
	return "No line is ticked."
}

// About says the most pressing thing about a record.
func (l List) About(index int, rules house.Rules) Remark {
	record := l.Records[index]
	switch {
	case record.Unsure:
		return Remark{record.Why(), Warning}
	case !record.Taken:
		return Remark{record.Why(), Faint}
	case l.stored[index]:
		return Remark{"already there", Faint}
	case l.As == lists.AsNights && record.Why() == "":
		return Remark{nightInBrief(record.Logged()), Detail}
	}
	switch watched := rules.CheckFilm(record.Film); {
	case l.As == lists.AsPicks && (watched != nil || rules.CheckPerson(record.Person) != nil):
		return Remark{cmp.Or(rules.CheckPerson(record.Person), watched).Reason(), Fault}
	case l.As == lists.AsWatched && watched != nil && watched.Rule == house.NoRepeats:
		return Remark{"already watched", Faint}
	}
	return Remark{record.Why(), Warning}
}

// nightInBrief gives "Eli and Flo · 4.5/5".
func nightInBrief(logged house.Logged) string {
	brief := english.Listed(logged.Pickers)
	if logged.Rating == 0 {
		return brief
	}
	stars := strconv.FormatFloat(logged.Rating, 'f', -1, 64) + "/5"
	if brief == "" {
		return stars
	}
	return fmt.Sprintf("%s · %s", brief, stars)
}

// Store writes a list of films watched or of past nights to the history, and says what was added.
func (l List) Store(history History) (outcome string, err error) {
	if l.As == lists.AsWatched {
		counts, err := history.Import(l.Films())
		return fmt.Sprintf("Added %s to those watched%s.", english.Counted(counts.Added, "film"), already(counts.AlreadyWatched)), err
	}
	counts, err := history.ImportNights(l.Nights())
	outcome = fmt.Sprintf("Added %s%s.", english.Counted(counts.Added, "night"), already(counts.AlreadyThere))
	if len(counts.SitOut) > 0 {
		outcome += " Sitting out tonight: " + english.Listed(counts.SitOut) + "."
	}
	return outcome, err
}

func already(count int) string {
	if count == 0 {
		return ""
	}
	return "; " + english.Thousands(int64(count)) + " already there"
}

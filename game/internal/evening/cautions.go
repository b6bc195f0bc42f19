package evening

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Caution is something that the host should know before starting. Every front end shows the same list.
type Caution struct {
	Kind     CautionKind
	Row      RowID // the row that it is about, or the first of them; NewRow if there is none
	Sentence string
	Refusals house.Refusals // of LeftOut, unless the pick is sealed
}

// A CautionKind is what a caution is about.
type CautionKind uint8

// The kinds of caution, in the order in which they are listed. Only the first stops a start.
const (
	Unmergeable    CautionKind = iota + 1 // a pick cannot be merged with the others
	LeftOut                               // a house rule keeps a pick out
	WaitingRequest                        // a request has had no answer
	OpenDoubt                             // "the same?" has had no answer
	MissingPick                           // someone who is here has not picked
	OnePerson                             // two names look alike, or come from one phone or address
	LonePick                              // a single pick would win with no contest
)

// cautions lists them in an order that does not depend on the films. The caller holds mu.
func (e *Evening) cautions(l *Lobby) []Caution {
	var all []Caution
	add := func(kind CautionKind, row RowID, sentence string) {
		if !slices.ContainsFunc(all, func(c Caution) bool { return c.Sentence == sentence }) {
			all = append(all, Caution{Kind: kind, Row: row, Sentence: sentence})
		}
	}
	var awaited []*Row
	for i, row := range e.roster.rows {
		switch view := l.Rows[i]; {
		case row.Problem != "":
			add(Unmergeable, row.ID, row.Problem)
		case row.LeftOut():
			caution := Caution{Kind: LeftOut, Row: row.ID, Sentence: view.Trouble + " That pick is left out."}
			if !view.Sealed {
				caution.Refusals = e.roster.unwaived(row)
			}
			all = append(all, caution)
		case row.Awaited() && (row.Joined || !row.Regular):
			awaited = append(awaited, row)
		}
		for _, doubt := range e.doubtsFor(Host(), row) {
			if row.Picked() && !row.Refused {
				add(OpenDoubt, row.ID, doubt.caution())
			}
		}
	}
	for _, request := range l.Requests {
		add(WaitingRequest, request.Row, request.Sentence)
	}
	if len(awaited) > 0 {
		add(MissingPick, awaited[0].ID, fmt.Sprintf("There is no pick yet from %s.", namesOf(awaited)))
	}
	all = append(all, e.suspects()...)
	if l.Picks == 1 && !e.practising() {
		add(LonePick, NewRow, "There is only one pick, so it wins with no contest.")
	}
	slices.SortStableFunc(all, func(a, b Caution) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Sentence, b.Sentence))
	})
	return all
}

// caution states the doubt, for a list in which it cannot be answered.
func (d Doubt) caution() string {
	if d.Watched == "" {
		return d.Statement() + "."
	}
	sentence := fmt.Sprintf("%s, which %s.", d.Statement(), d.Watched)
	if d.DeniedBy != "" {
		sentence += fmt.Sprintf(" %s says that it is another.", d.DeniedBy)
	}
	return sentence
}

// suspects lists the signs that one person has two picks, or is dodging a night of sitting out.
func (e *Evening) suspects() (all []Caution) {
	r := &e.roster
	add := func(row *Row, format string, args ...any) {
		all = append(all, Caution{Kind: OnePerson, Row: row.ID, Sentence: fmt.Sprintf(format, args...)})
	}
	var names []identity.Name
	named, byAddress := map[identity.Name]*Row{}, map[string][]*Row{}
	for _, row := range r.rows {
		if row.Person == "" || !row.In && row.Barred == nil {
			continue
		}
		names, named[row.Person] = append(names, row.Person), row
		g := e.room.guest(row.phone)
		if g != nil && g.Address != "" {
			byAddress[g.Address] = append(byAddress[g.Address], row)
		}
		if g != nil && row.In && row.Barred == nil && r.rules().CheckPerson(g.First) != nil {
			add(row, "%s first took part as %s, who sits out.", row.Person, g.First)
		}
	}
	r.memo.names.follow(names, identity.NearNames)
	for _, name := range names {
		for _, other := range r.memo.names[name] {
			if a, b := named[name], named[other]; name < other && r.mayBeOnePerson(a, b) {
				add(a, "The names %s and %s look alike.", name, other)
			}
		}
	}
	for _, address := range slices.Sorted(maps.Keys(byAddress)) {
		if rows := byAddress[address]; len(rows) > 1 && slices.ContainsFunc(rows, func(row *Row) bool { return row.In }) {
			add(rows[0], "%s have joined from one network address, as two tabs of one phone would.", namesOf(rows))
		}
	}
	return all
}

// mayBeOnePerson reports whether two rows with like names deserve a caution of their own.
func (r *roster) mayBeOnePerson(a, b *Row) bool {
	pair := house.Doubt{Name: a.Person, KnownName: b.Person}
	asked := func(d Doubt) bool { return d.Repeats(pair) }
	settled := a.Regular && b.Regular || r.isAnswered(pair)
	return (a.In || b.In) && !settled && !slices.ContainsFunc(a.doubts, asked) && !slices.ContainsFunc(b.doubts, asked)
}

// namesOf lists rows' people in alphabetical order.
func namesOf(rows []*Row) string {
	names := make([]identity.Name, len(rows))
	for i, row := range rows {
		names[i] = row.Person
	}
	slices.Sort(names)
	return english.Listed(names)
}

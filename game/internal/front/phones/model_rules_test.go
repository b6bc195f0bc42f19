package phones

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A model is what the test itself remembers of a night, from the commands that it sent.
type model struct {
	checked bool // the night is checked step by step, and is no twin
	acted   [guestCount]bool
	names   [guestCount][]string // all that each phone has had since it first acted
	backed  bool                 // a guest has answered that their film is another, which may be one that the host typed
	seen    sight                // the latest
	vouched bool                 // the host has said that some phone is some person
	spelled string               // the questions that the host has answered, which may give a typed pick a guest's spelling
	others  othersPicks
	waived  map[waiver]int // how many yeses the host has given
}

// othersPicks are the picks of people with no phone, for as long as only guests have acted.
type othersPicks struct {
	films map[identity.Name]identity.Film
	upTo  *evening.Snapshot
}

// A waiver names a person for sitting out, and a film for the other rules.
type waiver struct {
	rule    house.Rule
	subject string
}

func newModel() model { return model{waived: map[waiver]int{}} }

// A sight is all that can be seen at one moment: by each phone, by the TV, and on the disk.
type sight struct {
	phones [remote + 1]phonetest.State
	*evening.Snapshot
	draft history.Draft
}

// look sees the night once it has come to rest.
func (n *night) look() sight {
	n.Settle()
	n.checked = true
	if now := n.Snapshot(); now != n.seen.Snapshot {
		n.seen = sight{Snapshot: now, draft: n.laptop.Config.Club.Draft()}
		for phone := range n.seen.phones {
			n.seen.phones[phone] = n.stateOf(phone)
		}
	}
	return n.seen
}

func (s sight) saved(name identity.Name) (row history.DraftRow) {
	if at := slices.IndexFunc(s.draft.Rows, func(row history.DraftRow) bool { return row.Person.Is(name) }); at >= 0 {
		row = s.draft.Rows[at]
	}
	return row
}

func (s sight) holder(name identity.Name) int {
	return slices.IndexFunc(s.phones[:], func(state phonetest.State) bool { return name.Is(identity.Name(state.You.Name)) })
}

func (s sight) warns(words ...string) bool {
	return slices.ContainsFunc(s.phones[remote].Remote.Cautions, func(caution string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(caution, word) })
	})
}

// noteYes remembers what the host is about to allow.
func (n *night) noteYes(o order, before sight) {
	var body struct {
		Request        history.RequestID
		Row            evening.RowID
		Yes, Overruled bool
	}
	n.must(json.Unmarshal([]byte(o.body), &body))
	n.vouched = n.vouched || o.phone == remote && (o.route == "edit" && body.Row != 0 || o.route == "same")
	if o.phone == remote && o.route == "same" {
		n.spelled += o.body
	}
	if o.phone != remote || !body.Yes && !body.Overruled {
		return
	}
	row, _ := before.Row(body.Row)
	for _, request := range before.Requests {
		if request.ID == body.Request {
			row, _ = before.Row(request.Row)
			n.vouched = n.vouched || request.Kind == history.ToBe || request.Kind == history.ToSee
		}
	}
	saved, rules := before.saved(row.Person), before.Past.Rules
	film, named := saved.Film, []house.Rule{house.WinnersSitOut, house.NoRepeats, house.UndoneWinner}
	if saved.Request.Kind == history.ToPick && saved.Request.Status == history.Waiting {
		film, named = saved.Request.Film, saved.Request.Rules
	}
	for _, refusal := range []*house.Refusal{rules.CheckPerson(row.Person), rules.CheckFilm(film)} {
		if refusal != nil && slices.Contains(named, refusal.Rule) {
			n.waived[waiverOf(refusal)]++
		}
	}
}

func waiverOf(refusal *house.Refusal) waiver {
	if refusal.Rule == house.WinnersSitOut {
		return waiver{refusal.Rule, refusal.Person.Key()}
	}
	return waiver{refusal.Rule, refusal.Film.Title}
}

// noteWin ends the waivers of a film that has won: a yes covers nothing that comes later.
func (n *night) noteWin(film identity.Film) {
	if film.Year == 0 && film.Title != "Dune" { // There are two Dunes, which the waivers above do not tell apart.
		delete(n.waived, waiver{house.NoRepeats, film.Title})
		delete(n.waived, waiver{house.UndoneWinner, film.Title})
	}
}

// noteNames is for after requests whose order is unknown: the test forgets who has acted, and learns it anew.
func (n *night) noteNames() {
	for phone := range guestCount {
		n.names[phone] = append(n.names[phone], guestNames...)
	}
}

// checkAlways checks what must hold at every moment.
func (n *night) checkAlways(s sight) {
	n.checkOnePersonAPhone(s)
	n.checkRequests(s)
	if s.Phase == evening.Playing {
		for phone, state := range s.phones {
			if state.Winner != nil || state.Receipt != nil || state.Result != nil {
				n.fail("phone %d has the result before the TV", phone)
			}
		}
	}
	if s.Phase == evening.Picking && !s.MustResume {
		n.checkLobby(s)
		n.checkCautions(s)
	}
}

func (n *night) checkOnePersonAPhone(s sight) {
	for phone, state := range s.phones {
		if name := identity.Name(state.You.Name); name != "" && s.holder(name) != phone {
			n.fail("two phones are %s", name)
		}
	}
	for _, row := range s.draft.Rows {
		for _, film := range []identity.Film{row.Film, row.Next} {
			respelled := film.Title == "Casablanka" && strings.Contains(n.spelled, film.Title) // The host types Casablanca.
			if slices.Contains(guestFilms, film.String()) && !respelled && s.holder(row.Person) < 0 {
				n.fail("%s's %s has outlived the phone that picked it", row.Person, film)
			}
		}
	}
	fay := s.Past.LastWeek.StarsBy("Fay")
	if s.holder("Fay") < 0 && fay != faysStars {
		n.fail("Fay is not here, and her rating is %v", fay)
	}
	for _, rating := range s.Past.LastWeek.Ratings {
		if rating.By != "Fay" && s.holder(rating.By) < 0 {
			n.fail("the rating of %s has outlived its phone", rating.By)
		}
	}
	if d := s.Showing.Draw; s.Showing.Drawing {
		for _, throw := range d.Throws {
			if s.holder(throw.Name) < 0 {
				n.fail("the throw of %s has no phone", throw.Name)
			}
		}
	}
}

func (n *night) checkRequests(s sight) {
	for phone, state := range s.phones {
		request := state.You.Request
		sameID := func(r phonetest.Request) bool { return r.ID == request.ID }
		at := slices.IndexFunc(s.phones[remote].Remote.Requests, sameID)
		switch {
		case request.Status != "waiting":
		case at < 0 || int(s.Requests[at].ID) != request.ID:
			n.fail("phone %d waits for %+v, which the host has not been asked", phone, request)
		case s.Phase == evening.Picking && !s.warns(s.Requests[at].Sentence):
			n.fail("the start does not warn of %+v", request)
		}
	}
}

func (n *night) checkLobby(s sight) {
	used := map[waiver]int{}
	for _, row := range s.Rows {
		film := s.saved(row.Person).Film
		for _, refusal := range []*house.Refusal{s.Rules.CheckPerson(row.Person), s.Rules.CheckFilm(film)} {
			if !row.In || refusal == nil {
				continue
			}
			if used[waiverOf(refusal)]++; used[waiverOf(refusal)] > n.waived[waiverOf(refusal)] {
				n.fail("%s is in with %s, and the host has not waived this: %s", row.Person, film, refusal.Sentence())
			}
		}
		if row.In && film.Title == "" {
			n.fail("%s is in, and the disk has no title for that", row.Person)
		}
	}
	for phone, state := range s.phones {
		you := state.You
		if you.Pick != nil && s.saved(identity.Name(you.Name)).Film.String() != you.Pick.Label {
			n.fail("phone %d has picked %s, and the disk does not have that", phone, you.Pick.Label)
		}
		typedByHost := you.Pick != nil && slices.Contains(hostFilms[:3], you.Pick.Label) && !n.backed
		if s.Options.Sealed && typedByHost && !n.vouched {
			n.fail("phone %d sees the sealed %s with no yes from the host", phone, you.Pick.Label)
		}
	}
}

func (n *night) checkCautions(s sight) {
	for _, row := range s.Rows {
		name := string(row.Person)
		if row.Joined && !row.Picked() && !row.Absent && s.Rules.CheckPerson(row.Person) == nil && !s.warns("no pick yet", name) {
			n.fail("the start does not warn that %s has not picked", name)
		}
		if row.In && !row.Sealed && len(s.Rules.RepeatDoubts(row.Film)) > 0 && !s.warns(row.Film.String(), "may be the same film") {
			n.fail("%s may have been watched, and the start does not say so", row.Film)
		}
		for _, other := range s.Rows {
			both := row.In && other.In && row.ID != other.ID
			asked := s.Rules.Answered(house.Doubt{Name: row.Person, KnownName: other.Person}) || s.Practising
			strangers := !row.Regular || !other.Regular
			if both && strangers && !asked && identity.NearNames(row.Person, other.Person) && !s.warns(name, string(other.Person)) {
				n.fail("the start does not warn that %s looks like %s", name, other.Person)
			}
			if both && s.holder(row.Person) == 2 && s.holder(other.Person) == 3 && !s.warns("one network address", name) {
				n.fail("the start does not warn that %s and %s share an address", name, other.Person)
			}
		}
	}
}

// checkCommand compares the night before and after one command.
func (n *night) checkCommand(o order, answer reply, before, after sight) {
	if o.phone != remote {
		n.checkGuestCommand(o, answer, before, after)
	}
	if before.Phase == evening.Picking && !before.MustResume && after.Phase == evening.Playing && n.Running() != nil {
		films := n.Running().Screening().Contest.Films
		for phone, state := range before.phones {
			you := state.You
			at := slices.IndexFunc(films, func(e house.Entry) bool { return identity.Name(you.Name).In(e.Backers) })
			if you.In != (at >= 0) || you.In && you.Pick != nil && films[at].Title != you.Pick.Title {
				n.fail("phone %d was told %+v, and the contest has %v", phone, you, films)
			}
		}
	}
	for phone := range guestCount {
		if n.acted[phone] {
			n.names[phone] = append(n.names[phone], after.phones[phone].You.Name)
		}
	}
}

func (n *night) checkGuestCommand(o order, answer reply, before, after sight) {
	was, is, done := before.phones[o.phone].You, after.phones[o.phone].You, answer.status == http.StatusOK
	if diff := cmp.Diff(binding(before), binding(after)); diff != "" {
		n.fail("a guest changed what binds the club:\n%s", diff)
	}
	if o.route == "join" && done && n.acted[o.phone] && !slices.Contains(n.names[o.phone], is.Name) {
		if _, known := before.RowOf(identity.Name(is.Name)); known {
			n.fail("phone %d has acted, and became %s with no yes", o.phone, is.Name)
		}
	}
	if done && slices.Contains([]string{"pick", "rate", "seat", "next"}, o.route) {
		n.acted[o.phone] = true
	}
	if o.route == "pick" && done && before.MustResume {
		n.fail("phone %d was told that its pick is in, and the contest that waits to be resumed lacks it", o.phone)
	}
	if o.route != "same" {
		n.checkOthersPicks(before, after)
	}
	n.backed = n.backed || o.route == "same" && done
	kept := is.Pick != nil && was.Pick != nil && is.Pick.Label == was.Pick.Label
	if o.route == "pick" && was.In && was.Pick != nil && (!done || is.Change != nil) && after.Phase == evening.Picking && (!kept || !is.In) {
		n.fail("a refused or doubtful change cost phone %d its pick: %+v became %+v", o.phone, was, is)
	}
	if o.route == "same" && was.In && was.Change != nil && is.Pick == nil && !is.Hidden {
		n.fail("an answer about a change cost phone %d its pick", o.phone)
	}
	for phone := range guestCount {
		was, is := before.phones[phone].You, after.phones[phone].You
		if phone == o.phone || after.Phase != evening.Picking {
			continue
		}
		if was.Name != is.Name || !cmp.Equal(labelOf(was.Pick), labelOf(is.Pick)) || was.Question != "" && is.Question == "" {
			n.fail("phone %d changed phone %d from %+v to %+v", o.phone, phone, was, is)
		}
	}
}

// checkOthersPicks checks that a phone which has borrowed a name leaves that person's pick as it found it.
func (n *night) checkOthersPicks(before, after sight) {
	if n.others.upTo != before.Snapshot {
		n.others.films = map[identity.Name]identity.Film{}
	}
	n.others.upTo = after.Snapshot
	for _, row := range before.draft.Rows {
		if before.holder(row.Person) < 0 && row.Film.Title != "" {
			n.others.films[row.Person] = row.Film
		}
	}
	for name, film := range n.others.films {
		if now := after.saved(name).Film; after.holder(name) < 0 && now != film {
			n.fail("guests have changed the pick of %s, who has no phone, from %s to %q", name, film, now)
		}
	}
}

func labelOf(film *phonetest.Film) string {
	if film == nil {
		return ""
	}
	return film.Label
}

// binding describes all that is the host's to decide.
func binding(s sight) (decided []string) {
	for _, contest := range s.Past.Contests {
		if contest.Shown {
			decided = append(decided, fmt.Sprint(contest.ID, contest.Instead, contest.Undone))
		}
	}
	for _, title := range guestFilms {
		film := identity.Film{Title: title}
		decided = append(decided, fmt.Sprint(s.Past.Rules.CheckFilm(film) != nil, s.Past.Rules.RepeatDoubts(film)))
	}
	o := s.Options
	return append(decided, fmt.Sprint(o.Mode, o.Sealed, o.Practice, o.Theme, s.Past.Rules.Settings()))
}

// checkRestart checks that every phone is told the same after a kill, unless a contest was on the TV.
func (n *night) checkRestart(before, after sight) {
	if before.Phase == evening.Playing || before.Showing.Practice {
		if recorded := before.Showing.ID != 0; recorded && !after.MustResume && after.Phase != evening.Result && !before.Options.Practice {
			n.fail("the contest has vanished")
		}
		return
	}
	for phone := range before.phones {
		if diff := cmp.Diff(lasting(before.phones[phone]), lasting(after.phones[phone])); diff != "" {
			n.fail("after a restart phone %d is told otherwise:\n%s", phone, diff)
		}
	}
}

// lasting returns the parts of a state that a restart must not change.
func lasting(s phonetest.State) []string {
	you := s.You
	parts := []string{fmt.Sprint(s.Phase, s.Practice, you.Name, labelOf(you.Pick), labelOf(you.Change), you.In, you.Question, you.Request, you.Stars)}
	for _, film := range s.Films {
		parts = append(parts, fmt.Sprint(film.Title, slices.Sorted(slices.Values(film.Backers))))
	}
	if s.Remote != nil {
		parts = append(parts, fmt.Sprint(s.Remote.Requests), strings.Join(s.Remote.Cautions, "\n"))
	}
	return slices.Sorted(slices.Values(parts))
}

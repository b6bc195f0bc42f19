package evening

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func pick(person identity.Name, title string) house.Pick {
	return house.Pick{Person: person, Film: identity.Film{Title: title}}
}

const lastWeek, tonight house.Date = 20261210, 20261217

// afterHeat is the roster of a draft, a week after Ana's Heat beat Ben's Alien and a nameless Jaws. Gus has retired.
func afterHeat(savedOn house.Date, rows ...history.DraftRow) *roster {
	films, _ := house.Merge([]house.Pick{pick("Ana", "Heat"), pick("Ben", "Alien"), pick("", "Jaws")})
	contests := []club.Summary{{Night: lastWeek, Films: films, Shown: true}}
	past := house.Past{Results: []house.Result{{Night: lastWeek, Winner: films[0].Film, SitOut: films[0].Backers}}}
	r := &roster{past: club.Overview{
		Night: tonight, Rules: past.RulesOn(tonight), Contests: contests, Last: &contests[0],
		People: []club.Person{{Name: "Ana"}, {Name: "Ben", Lost: films[1].Film}, {Name: "Gus", Retired: true}},
	}}
	for _, row := range rows {
		r.add(row)
	}
	r.spend(savedOn, true)
	r.relist()
	r.review()
	return r
}

func listing(r *roster) string {
	var rows []string
	for _, row := range r.rows {
		rows = append(rows, fmt.Sprintf("%s=%s", row.Person, row.Film))
	}
	return strings.Join(rows, " ")
}

func TestADraftLosesOnlyWhatIsSpent(t *testing.T) {
	var rows []history.DraftRow
	for _, each := range []house.Pick{pick("Dee", "Up"), pick("ana", "Heat"), pick("Ben", "Alien"), pick("", "Jaws"), pick("Gus", "")} {
		rows = append(rows, history.DraftRow{Pick: each})
	}
	for saved, want := range map[house.Date]string{
		tonight:     "Ana= Ben=Alien Dee=Up =Jaws",
		tonight - 1: "Ana= Ben=Alien Dee=Up =Jaws",
		lastWeek:    "Ana= Ben= Dee=Up",
	} {
		if got := listing(afterHeat(saved, rows...)); got != want {
			t.Errorf("saved on %v: got %q, want %q", saved, got, want)
		}
	}
}

func TestAbsencesAndOverrulesLastOneNight(t *testing.T) {
	rows := []history.DraftRow{{Pick: pick("Ana", "Up"), AsTyped: true, Overruled: true}, {Pick: pick("Ben", ""), Absent: true}}
	for saved, lasts := range map[house.Date]bool{tonight: true, tonight - 1: false} {
		r := afterHeat(saved, rows...)
		if ana, ben := r.rows[0], r.rows[1]; ana.Overruled != lasts || ben.Absent != lasts || !ana.AsTyped {
			t.Errorf("saved on %v: got %+v and %+v", saved, ana.DraftRow, ben.DraftRow)
		}
	}
}

func TestAnOverruleCoversOnlyWhatTheHostSaw(t *testing.T) {
	r := afterHeat(0)
	ana := r.rows[0]
	ana.Overruled = true
	r.setFilm(ana, identity.Film{Title: "Up"})
	r.review()
	if !ana.In || !r.forced() {
		t.Error("a new film undid the overrule of a bar")
	}
	r.identify(ana.Film, identity.Film{Title: "Up", Original: "Heat"})
	r.review()
	if !ana.LeftOut() {
		t.Error("a match with a watched film was overruled unseen")
	}
	ana.Overruled = true
	r.setFilm(ana, identity.Film{Title: "Heat"})
	r.review()
	if !ana.LeftOut() || r.forced() {
		t.Error("another watched film was overruled unseen")
	}
}

func TestAListThatNamesSomeoneTwiceLosesNeitherPick(t *testing.T) {
	var r roster
	r.take([]house.Pick{pick("Ana", "Up"), pick("Ben", "Jaws"), pick("ana", "Heat")})
	r.review()
	if listing(&r) != "Ana=Up Ben=Jaws ana=Heat" || len(r.lineup) != 1 || r.rows[2].Problem == "" {
		t.Fatalf("%q gives %v", listing(&r), r.lineup)
	}
	r.remove(r.rows[0])
	r.review()
	if len(r.lineup) != 2 {
		t.Errorf("%q gives %v", listing(&r), r.lineup)
	}
}

func TestOnePickTooManyIsTheOneAtFault(t *testing.T) {
	var r roster
	r.take(slices.Repeat([]house.Pick{pick("", "Up")}, house.MaxPicks+1))
	r.review()
	if r.lineup.Picks() != house.MaxPicks || r.rows[house.MaxPicks].Problem == "" {
		t.Errorf("the lineup has %d picks", r.lineup.Picks())
	}
}

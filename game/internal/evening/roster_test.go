package evening

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func pick(person identity.Name, title string) house.Pick {
	return house.Pick{Person: person, Film: identity.Film{Title: title}}
}

func listing(r *roster) string {
	var rows []string
	for _, row := range r.rows {
		rows = append(rows, fmt.Sprintf("%s=%s", row.Person, row.Film))
	}
	return strings.Join(rows, " ")
}

// afterHeat opens a draft that was saved some days ago, a week after Ana's Heat beat Ben's Alien and a nameless Jaws.
// Gus has retired.
func afterHeat(t *testing.T, daysAgo int, rows ...history.DraftRow) *group {
	c := newGroup(t)
	_, err := c.config.Club.Enter(20261201, house.Lineup{{Film: identity.Film{Title: "Big"}, Picks: 1, Backers: []identity.Name{"Gus"}}})
	c.must(cmp.Or(err, c.config.Club.Retire("Gus", true)))
	c.must(c.Take(Host(), []house.Pick{pick("Ana", "Heat"), pick("Ben", "Alien"), pick("", "Jaws")}))
	c.win("Heat")
	c.Close()
	c.weeks.Add(1)
	c.must(c.config.Club.UpdateDraft(func(history.Draft) history.Draft {
		return history.Draft{Night: c.config.Club.Tonight().AddDays(-daysAgo), Rows: rows}
	}))
	c.Evening = c.another()
	return c
}

func TestADraftLosesOnlyWhatIsSpent(t *testing.T) {
	var rows []history.DraftRow
	for _, each := range []house.Pick{pick("Dee", "Up"), pick("ana", "Heat"), pick("Ben", "Alien"), pick("", "Jaws"), pick("Gus", "")} {
		rows = append(rows, history.DraftRow{Pick: each})
	}
	for daysAgo, want := range map[int]string{ // A winner that was typed again since stays, and is refused in the open.
		0: "Ana=Heat Ben=Alien Dee=Up =Jaws",
		1: "Ana=Heat Ben=Alien Dee=Up =Jaws",
		7: "Ana= Ben= Dee=Up",
	} {
		if got := listing(&afterHeat(t, daysAgo, rows...).roster); got != want {
			t.Errorf("saved %d days ago: got %q, want %q", daysAgo, got, want)
		}
	}
}

func TestAbsencesAndWaiversLastOneNight(t *testing.T) {
	rows := []history.DraftRow{
		{Pick: pick("Ana", "Up"), AsTyped: true, Waivers: []history.Waiver{{Rule: house.WinnersSitOut}}}, {Pick: pick("Ben", ""), Absent: true},
	}
	for daysAgo, lasts := range map[int]bool{0: true, 1: false} {
		c := afterHeat(t, daysAgo, rows...)
		if ana, ben := c.row("Ana"), c.row("Ben"); ana.Overruled != lasts || ben.Absent != lasts || !ana.AsTyped {
			t.Errorf("saved %d days ago: got %+v and %+v", daysAgo, ana, ben)
		}
	}
}

func TestAListThatNamesSomeoneTwiceLosesNeitherPick(t *testing.T) {
	var r roster
	r.take([]house.Pick{pick("Ana", "Up"), pick("Ben", "Jaws"), pick("ana", "Heat")})
	r.review()
	if listing(&r) != "Ana=Up Ben=Jaws ana=Heat" || len(r.lineup) != 1 || r.rows[2].Problem == "" {
		t.Fatalf("%q gives %v", listing(&r), r.lineup)
	}
	r.drop(r.rows[0])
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

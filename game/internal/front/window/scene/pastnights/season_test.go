package pastnights

import (
	"fmt"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// years gives a room a sheet of old nights, and then some weeks of rated contests.
func (r *room) years() *room {
	people := []identity.Name{"Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus"}
	titles := []string{
		"Heat", "Alien", "Jaws", "Up", "Arrival", "Whiplash", "Spirited Away", "Rear Window", "Moonlight", "Paddington 2",
		"Knives Out", "Fargo", "Parasite", "City of God", "Ex Machina", "It’s a Wonderful Life", "Amélie", "Face/Off", "Brazil",
		"Everything Everywhere All at Once", "The Thing", "Vertigo", "Tár",
	}
	var rows []house.Logged
	for week := range 60 {
		rows = append(rows, house.Logged{
			Night: house.Date(20241107).AddDays(7 * week), Film: identity.Film{Title: titles[week%len(titles)], Year: 1950 + week},
			Pickers: []identity.Name{people[week*week%len(people)]}, Rating: float64(5+week%5) / 2, Note: "Ben fell asleep",
		})
	}
	_, err := r.host.ImportNights(rows)
	r.must(err)
	for week := range 12 {
		picks := []string{"Gus=Dune (2021)"}
		for seat, person := range people[:3+week%4] {
			picks = append(picks, fmt.Sprint(person, "=", titles[(week*3+seat)%len(titles)]))
		}
		show := r.play(7*(12-week), picks...)
		r.must(r.host.Rate(show.ID, "Ana", 1+week%5))
		r.must(r.host.Rate(show.ID, "Ben", 3+week%3))
	}
	return r
}

func TestTheSeasonHasEveryViewForEachYear(t *testing.T) {
	r := newRoom(t).years()
	r.props.Season = true
	r.open().sees("2026", "12 nights", "Luck", "Drought", "Gus")
	r.audit("season-standings")
	r.press(ui.Right)
	r.sees("Best-rated film", "Biggest upset", "% chance", "Most put up in vain", "Luckiest", "Longest wait")
	r.audit("season-honours")
	r.press(ui.Confirm)
	r.sees("24 September 2026 to 10 December 2026")
	r.audit("season-wall")

	r.press(ui.Up)
	r.sees("52 of 72 winners")
	r.audit("season-wall-full")
	r.press(ui.Confirm)
	r.sees("20 of 72 winners", "7 November 2024 to")
	r.press(ui.End, ui.Left)
	r.sees("No film has won against the odds yet.")
	r.audit("season-honours-sheet")
}

func TestLongNamesAndACrowdFitTheSeason(t *testing.T) {
	r := newRoom(t)
	for _, daysAgo := range []int{14, 7} {
		show := r.start(daysAgo, scenetest.Picks(12))
		r.must(r.host.MarkShown(show.ID))
		r.must(r.host.Rate(show.ID, "Ana", 4))
	}
	r.props.Season = true
	r.open().sees("1 of 2")
	for step := range 4 {
		r.audit(fmt.Sprint("season-crowd-", step))
		r.press(ui.Confirm)
	}
	r.sees("1 of 2")
}

func TestEveryPageCountsNightsAndWinsAlike(t *testing.T) {
	r := newRoom(t)
	r.enter(21, "Ana=Heat")
	r.enter(21, "Ana=Ran")
	r.play(14, "Ana=Up")
	r.must(r.host.Undo(r.play(7, "Ben=Big", "Cy=Her").ID))
	r.open()
	for page, want := range map[tab]string{
		nightsTab: "|2 nights|", seasonTab: "|2 nights|", clubTab: "|2|nights|", peopleTab: "|3|picks|3|wins|3.0|expected|",
	} {
		r.click(tabBox(page))
		if texts := strings.Join(r.Texts(r.scene), "|"); !strings.Contains(texts, want) {
			t.Errorf("%s is not in %s", want, texts)
		}
	}
}

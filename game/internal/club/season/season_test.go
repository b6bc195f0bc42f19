package season

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// result makes a shown contest that its first pick won.
func result(t *testing.T, date house.Date, picks string, stars ...float64) club.Summary {
	var parsed []house.Pick
	for text := range strings.SplitSeq(picks, ",") {
		pick, err := parse.Pick(text)
		if err != nil {
			t.Fatal(err)
		}
		parsed = append(parsed, pick)
	}
	films, err := house.Merge(parsed)
	if err != nil {
		t.Fatal(err)
	}
	summary := club.Summary{Night: date, Films: films, Shown: true}
	for _, given := range stars {
		summary.Ratings = append(summary.Ratings, club.Rating{Stars: given})
	}
	return summary
}

func sampleClub(t *testing.T) club.Overview {
	undone, unshown := result(t, 20260115, "Cy=Dune,Ana=Elf", 5), result(t, 20270101, "Cy=Dune,Ben=Her")
	undone.Undone, unshown.Shown, unshown.Winner = true, false, -1
	replaced := result(t, 20260122, "Ben=Lost,Cy=Dune (2021),Dee=Rope")
	replaced.Instead = identity.Film{Title: "Rope"}
	return club.Overview{
		People: []club.Person{{Name: "Dee", Retired: true}},
		Contests: []club.Summary{
			result(t, 20251225, "Cy=Jaws", 5),
			result(t, 20260101, "Ana=Heat,Ben=Up,Cy=Dune,Dee=Up", 4, 5),
			result(t, 20260108, "Ben=Up,Cy=dune,Dee=Rope", 3),
			undone,
			replaced,
			result(t, 20260122, "Ana=Ran", 2),
			unshown,
		},
	}
}

func TestAYearsStandings(t *testing.T) {
	year := Of(sampleClub(t), 2026)
	want := []Standing{
		{Name: "Ben", Place: 1, Picks: 3, Wins: 2, Contests: 3, Won: 2, Expected: 7.0 / 6, LongestDrought: 1, Stars: 3, Rated: 1},
		{Name: "Ana", Place: 2, Picks: 2, Wins: 2, Contests: 1, Won: 1, Expected: 0.25, Stars: 3.25, Rated: 2},
		{Name: "Cy", Place: 3, Picks: 3, Contests: 3, Expected: 11.0 / 12, Drought: 3, LongestDrought: 3},
		{Name: "Dee", Place: 4, Picks: 3, Contests: 3, Expected: 7.0 / 6, Drought: 3, LongestDrought: 3, Retired: true},
	}
	if diff := cmp.Diff(want, year.Standings, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
	if record := year.Standings[1]; record.Luck() != 0.75 || record.ExpectedWins() != 1.25 {
		t.Errorf("Ana has luck %v: a night with no contest must not count", record.Luck())
	}
}

func TestOnlyEqualWinsAndLuckShareAPlace(t *testing.T) {
	past := club.Overview{Contests: []club.Summary{
		result(t, 20260101, "Ana=Heat,Ben=Heat,Dee=Up"), result(t, 20260108, "Cy=Ran,Eli=Big"),
	}}
	var places []string
	for _, row := range Of(past, AllTime).Standings {
		places = append(places, fmt.Sprint(row.Place, " ", row.Name))
	}
	if got := strings.Join(places, ", "); got != "1 Cy, 2 Ana, 2 Ben, 4 Dee, 5 Eli" {
		t.Errorf("the places are %s", got)
	}
}

func TestHonours(t *testing.T) {
	past := sampleClub(t)
	year, all := Of(past, 2026), Of(past, AllTime)
	names := func(rows []Standing) (names []identity.Name) {
		for _, row := range rows {
			names = append(names, row.Name)
		}
		return names
	}
	for _, figure := range [][2]string{
		{fmt.Sprint(Years(past)), "[2026 2025]"},
		{year.Title() + ": " + year.Extent(), "2026: 3 nights, 3 contests"},
		{all.Title() + ": " + all.Extent(), "All time: 4 nights, 3 contests"},
		{fmt.Sprint(names(year.ByLuck()), names(year.Droughts())), "[Ben Ana Cy Dee] [Cy]"},
		{fmt.Sprint(names(year.BestPickers()), names(all.BestPickers())), "[Ana Ben] [Cy Ana Ben]"},
		{fmt.Sprint(year.BestFilms[0].Film, " ", Stars(year.BestFilms[0].Stars), " ", all.BestFilms[0].Film), "Heat 4.5 Jaws"},
		{fmt.Sprint(year.InVain), "[{Dune (2021) 3 [Cy]}]"},
		{fmt.Sprint(year.Upset.Film, year.Upset.Chance, year.Upset.Field), "Heat 0.25 3"},
		{fmt.Sprint(len(year.Winners), year.Winners[2].Film), "4 Rope"},
		{fmt.Sprint(Of(past, 2025).Upset, Of(past, 2027).Nights), "<nil> 0"},
		{Signed(-0.04, 1) + Signed(-0.06, 1) + Signed(10, 2), "+0.0-0.1+10.00"},
	} {
		if figure[0] != figure[1] {
			t.Errorf("got %q, want %q", figure[0], figure[1])
		}
	}
}

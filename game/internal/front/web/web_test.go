package web

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/sitetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/invalid"
)

func prepare(t *testing.T, order Order, shown func(string)) (launch.Options, error) {
	home := t.TempDir()
	options, err := Prepare(t.Context(), order, laptop.New(home, nil).Store, shown)
	t.Cleanup(func() {
		if err == nil {
			options.Evening.Close()
		}
		if kept, _ := os.ReadDir(home); len(kept) > 0 {
			t.Errorf("the page's evening kept %v", kept)
		}
	})
	return options, err
}

func TestPicksBecomeAPracticeContestWithALink(t *testing.T) {
	for picks, want := range map[string]string{
		"Ana: Heat\nBen: Alien (1979)\nCy: Heat\nSpirited Away":                          "Heat[Ana Cy] Alien (1979)[Ben] Spirited Away[]",
		"Ana=Heat\r\nBen=Up\r\n":                                                         "Heat[Ana] Up[Ben]",
		"[17/12/2026, 19:02:11] Ana: Heat (1995)\n[17/12/2026, 19:03:40] Ben: Up (2009)": "Heat (1995)[Ana] Up (2009)[Ben]",
		"Heat": "Heat[]",
		" \n":  "Parasite (2019)[Ana Ben] City of God (2002)[Cy] Ex Machina (2014)[Dee] It's a Wonderful Life (1946)[Eli]",
	} {
		var link string
		options, err := prepare(t, Order{Picks: picks, Mode: contest.Race}, func(shown string) { link = shown })
		must(t, err)
		options.Evening.Load()
		must(t, options.Evening.Start(t.Context(), evening.Host()))
		if link != "" || options.Services.Catalog.Online() {
			t.Errorf("before the result the link is %q, and the catalog is online: %v", link, options.Services.Catalog.Online())
		}
		options.Evening.Running().Conclude()
		receipt, err := draw.ReadLink(link)
		must(t, err)
		verified, err := draw.Verify(t.Context(), receipt)
		must(t, err)
		var films []string
		for _, entry := range verified.Contest.Films {
			films = append(films, fmt.Sprint(entry.Film, "", entry.Backers))
		}
		if got := strings.Join(films, " "); got != want || !verified.Terms.Practice || verified.Contest.Mode != contest.Race {
			t.Errorf("%q gives %s, under %+v", picks, got, verified.Terms)
		}
	}
}

func TestAnOrderThatCannotBeShownSaysWhy(t *testing.T) {
	var crowd strings.Builder
	for i := range 65 {
		fmt.Fprintf(&crowd, "Rocky %d (1980)\n", i)
	}
	for want, order := range map[string]Order{
		"64":                   {Picks: crowd.String()},
		"Ana":                  {Picks: "Ana=Heat\nAna=Up"},
		"does not give the":    {Picks: "Heat\nBen=https://www.imdb.com/title/tt0078748/"},
		"cut short or damaged": {Link: sitetest.Receipt(t, contest.Nim, nil, "Heat", "Up").Link("")[:99]},
	} {
		_, err := prepare(t, order, nil)
		if !errors.As(err, new(*invalid.Error)) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want it to say %q", err, want)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

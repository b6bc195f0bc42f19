package wiki

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/dev/servicetest"
)

// connected runs a test on a false clock. The folder of its cache cannot be made, as on a full disk.
func connected(t *testing.T, test func(*testing.T, *Client, *servicetest.Wikimedia)) {
	t.Parallel()
	sites := servicetest.NewWikimedia(t)
	synctest.Test(t, func(t *testing.T) {
		client := New(cache.New("\x00", cache.Limits{Bytes: 1 << 20}))
		client.Connect(Options{APIURL: sites.Settings().APIURL, DataURL: sites.Settings().DataURL, Transport: sites})
		test(t, client, sites)
	})
}

func TestAPageIsAFilmsOnlyIfItSaysSo(t *testing.T) {
	for page, want := range map[[2]string]Article{
		{"Heat (1995 film)", "1995 film by Michael Mann"}:                     {Title: "Heat", Year: 1995},
		{"Alien (film)", "1979 science fiction horror film by Ridley Scott"}:  {Title: "Alien", Year: 1979},
		{"The Hunt (2012 Danish film)", ""}:                                   {Title: "The Hunt", Year: 2012},
		{"1917 (2019 film)", "British war film"}:                              {Title: "1917", Year: 2019},
		{"2001: A Space Odyssey", "1968 film directed by Stanley Kubrick"}:    {Title: "2001: A Space Odyssey", Year: 1968},
		{"Hoop Dreams", "1994 American documentary"}:                          {Title: "Hoop Dreams", Year: 1994},
		{"Lady Bird (film)", "2017 coming-of-age film"}:                       {Title: "Lady Bird", Year: 2017},
		{"I Am Curious (Yellow)", "1967 Swedish film"}:                        {Title: "I Am Curious (Yellow)", Year: 1967},
		{"Next Year", "Upcoming film about the summer of 1969"}:               {Title: "Next Year"},
		{"Heat", "Type of energy transfer"}:                                   {},
		{"Dune (novel)", "1965 science fiction novel by Frank Herbert"}:       {},
		{"Dune (film)", "Topics referred to by the same term"}:                {},
		{"Batman in film", "Film adaptations of the DC superhero"}:            {},
		{"The Lord of the Rings (film series)", "2001–2003 film trilogy"}:     {},
		{"Purple Rain (album)", "1984 soundtrack album for the film"}:         {},
		{"Jaws (soundtrack)", "1975 film score by John Williams"}:             {},
		{"Chernobyl (miniseries)", "2019 historical drama television series"}: {},
	} {
		var got Article
		if reply := (pageReply{Title: page[0], Description: page[1]}); reply.saysFilm() {
			got = reply.article()
		}
		if got != want {
			t.Errorf("%q gave %+v", page, got)
		}
	}
}

func TestATitleIsNeverASearchsOperator(t *testing.T) {
	for title, want := range map[string]string{
		`M*A*S*H`: "M A S H", `"Crocodile" Dundee`: "Crocodile Dundee", `insource:/x/ -y`: "insource /x/ y",
		`Spider-Man`: "Spider-Man", `Ready OR NOT?`: "Ready or not", `Cats & Dogs`: "Cats & Dogs", `?!`: "",
	} {
		if got := withoutOperators(title); got != want {
			t.Errorf("%s gave %q", title, got)
		}
	}
}

func TestFactsTakeTheStatementsThatStand(t *testing.T) {
	claim := func(rank, value string) string {
		return fmt.Sprintf(`{"rank":%q,"mainsnak":{"datavalue":{"value":%s}}}`, rank, value)
	}
	lasting := func(rank, amount, unit string) string {
		return claim(rank, fmt.Sprintf(`{"amount":%q,"unit":"http://www.wikidata.org/entity/%s"}`, amount, unit))
	}
	for _, test := range []struct {
		property string
		claims   []string
		want     Facts
	}{
		{"P4947", []string{claim("deprecated", `"9"`), claim("normal", `"7"`), claim("preferred", `"603"`)}, Facts{TMDB: 603}},
		{"P4947", []string{`{"rank":"normal","mainsnak":{"snaktype":"somevalue"}}`, claim("normal", `"-4"`)}, Facts{}},
		{"P345", []string{claim("normal", `"nm0000206"`), claim("normal", `{"id":1}`), claim("normal", `"tt0133093"`)}, Facts{IMDb: "tt0133093"}},
		{"P577", []string{claim("normal", `{"time":"+1999-06-17T00:00:00Z"}`), claim("normal", `{"time":"+1932-00-00T00:00:00Z"}`)}, Facts{Year: 1932}},
		{"P2047", []string{lasting("normal", "+4080", "Q11574")}, Facts{Runtime: 68 * time.Minute}},
		{"P2047", []string{lasting("normal", "+200", "Q7727"), lasting("preferred", "+2.5", "Q25235")}, Facts{Runtime: 150 * time.Minute}},
		{"P2047", []string{lasting("normal", "+1e99", "Q7727"), lasting("normal", "+90", "Q3710")}, Facts{}},
		{"P136", []string{claim("normal", `{"id":"Q130232"}`), claim("normal", `{"id":"Q1|Q2"}`)}, Facts{Genres: []string{"Q130232"}}},
	} {
		var entity entityReply
		_ = json.Unmarshal(fmt.Appendf(nil, `{"claims":{%q:[%s]}}`, test.property, strings.Join(test.claims, ",")), &entity)
		if diff := cmp.Diff(test.want, entity.facts()); diff != "" {
			t.Errorf("%s:\n%s", test.claims, diff)
		}
	}
}

func TestImagesComeOnlyFromWikimediaOrTheHostOfItsAPI(t *testing.T) {
	var contacted []string
	over := newLink(Options{APIURL: "http://mirror.test:8080/w/api.php", Transport: transportFunc(func(r *http.Request) {
		contacted = append(contacted, r.URL.String())
	})})
	allowed := []string{
		"https://upload.wikimedia.org/a%28b%29.jpg?utm_source=x", "https://thumb.wikimedia.org/a.png", "http://mirror.test:8080/a.jpg",
	}
	for _, address := range append(slices.Clone(allowed),
		"http://upload.wikimedia.org/a.jpg", "https://upload.wikimedia.org.other.test/a.jpg",
		"https://upload.wikimedia.org@other.test/a.jpg", "http://mirror.test:8081/a.jpg", "file:///a.jpg", "/a.jpg",
	) {
		_, _ = over.image(t.Context(), address)
	}
	if !slices.Equal(contacted, allowed) {
		t.Errorf("contacted %v", contacted)
	}
}

// A transportFunc sees each request, and sends none.
type transportFunc func(*http.Request)

func (see transportFunc) RoundTrip(r *http.Request) (*http.Response, error) {
	see(r)
	return nil, errors.New("no network")
}

func TestManyNamesAreSplitToFitTheAPI(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		var names []string
		for i := range 60 {
			names = append(names, fmt.Sprint("Short ", i), fmt.Sprint(strings.Repeat("千", 30), i))
		}
		for range 2 {
			articles, err := client.Pages(t.Context(), Start, append(names, "mortar")...)
			if err != nil || articles[len(names)].Title != "Mortar" || len(sites.Asked()) != 3 {
				t.Errorf("%v, after %d requests", err, len(sites.Asked()))
			}
		}
	})
}

func TestADeletedItemCostsTheOthersNothingButARequest(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		sites.Wikidata.Script(servicetest.APIPath, servicetest.Reply{Body: `{"error":{"code":"no-such-entity","id":"Q7"}}`})
		var asking sync.WaitGroup
		for item, want := range map[string]int{"Q7": 0, "Q5000105": 105} {
			asking.Go(func() {
				if facts, err := client.Facts(t.Context(), Start, Article{Item: item}); facts.TMDB != want || err != nil {
					t.Errorf("%s gave %+v, %v", item, facts, err)
				}
			})
		}
		asking.Wait()
	})
}

func TestAWallOfPostersLeavesRequestsForAPickAndStopsWhenTurnedOff(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		failures := make(chan error, 30)
		for i := range cap(failures) {
			go func() {
				_, err := client.Search(t.Context(), Art, fmt.Sprint("winner ", i))
				failures <- err
			}()
		}
		time.Sleep(90 * time.Second)
		began := time.Now()
		if _, err := client.Search(t.Context(), Pick, "Mortar"); err != nil || time.Since(began) > time.Second {
			t.Errorf("the pick waited %v: %v", time.Since(began), err)
		}
		client.Disconnect()
		asked, unasked := len(sites.Asked()), 0
		for range cap(failures) {
			if errors.Is(<-failures, ErrUnasked) {
				unasked++
			}
		}
		if unasked != 18 || len(sites.Asked()) != asked || sites.Refused() > 0 {
			t.Errorf("%d were not asked; %d requests, of which %d were refused", unasked, len(sites.Asked()), sites.Refused())
		}
	})
}

func TestAnImageHostsRetryAfterIsObeyed(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		articles, _ := client.Pages(t.Context(), Pick, "Mortar")
		address, _ := url.Parse(articles[0].Poster)
		sites.Wikipedia.Script(address.Path, servicetest.Reply{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"20"}}})
		began, size := time.Now(), 0
		err := client.Image(t.Context(), articles[0].Poster, func(data []byte) error { size = len(data); return nil })
		if err != nil || size == 0 || time.Since(began) != 20*time.Second {
			t.Errorf("%d bytes after %v: %v", size, time.Since(began), err)
		}
	})
}

func acceptAny([]byte) error { return nil }

func TestARefusedOriginalHoldsUpNoThumbnail(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		sites.RefuseOriginals()
		for i, name := range []string{"Narrow", "Narrower"} {
			film := servicetest.Film{ID: 300 + i, Poster: color.RGBA{A: 255}}
			sites.AddPages(servicetest.Page{Name: name, Description: "1950 film", Width: 220 - i, Film: film})
		}
		articles, _ := client.Pages(t.Context(), Pick, "Narrow", "Narrower", "Mortar")
		waiting, giveUp := context.WithCancel(t.Context())
		var originals sync.WaitGroup
		for _, article := range articles[:2] {
			originals.Go(func() { _ = client.Image(waiting, article.Poster, acceptAny) })
		}
		time.Sleep(time.Second)
		began := time.Now()
		if err := client.Image(t.Context(), articles[2].Poster, acceptAny); err != nil || time.Since(began) > 0 {
			t.Errorf("a poster of the usual size came after %v: %v", time.Since(began), err)
		}
		if _, err := client.Pages(t.Context(), Pick, "1911"); err != nil || time.Since(began) > time.Second {
			t.Errorf("the API answered after %v: %v", time.Since(began), err)
		}
		time.Sleep(9 * time.Minute)
		if asked := sites.Wikipedia.Requests("/wikipedia/en/poster"); len(asked) != 1 {
			t.Errorf("%d originals were asked for within the pause", len(asked))
		}
		giveUp()
		originals.Wait()
	})
}

func TestTheAPIsPauseHoldsUpNoImage(t *testing.T) {
	connected(t, func(t *testing.T, client *Client, sites *servicetest.Wikimedia) {
		articles, _ := client.Pages(t.Context(), Pick, "Mortar")
		sites.Wikipedia.Script(servicetest.APIPath, servicetest.Reply{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"50"}}})
		soon, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		if _, err := client.Pages(soon, Pick, "1911"); !errors.Is(err, ErrLate) {
			t.Errorf("the API gave %v", err)
		}
		began := time.Now()
		if err := client.Image(t.Context(), articles[0].Poster, acceptAny); err != nil || time.Since(began) > 0 {
			t.Errorf("the poster came after %v: %v", time.Since(began), err)
		}
	})
}

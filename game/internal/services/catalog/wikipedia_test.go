package catalog_test

import (
	"errors"
	"fmt"
	"image/color"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/settings"
)

// A keyless catalog has Wikipedia alone.
type keyless struct {
	*catalog.Catalog
	*servicetest.Wikimedia
	t      *testing.T
	folder string
}

// withoutKey runs a test on a false clock, so that minutes take no time and a slow machine misses no deadline.
func withoutKey(t *testing.T, test func(*testing.T, *keyless)) {
	t.Parallel()
	sites, folder := servicetest.NewWikimedia(t), t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		k := &keyless{Wikimedia: sites, t: t, folder: folder}
		k.restart(sites.Settings())
		test(t, k)
		time.Sleep(time.Minute) // for a request that has outlived its caller
	})
}

func (k *keyless) restart(with settings.Wikipedia) {
	k.Catalog = catalog.New(k.folder)
	k.SetTransport(k.Wikimedia)
	k.ConfigureWikipedia(with)
}

// settled matches a pick as the lobby does, waiting for what is late.
func (k *keyless) settled(text string) catalog.Match {
	film := typed(k.t, text)
	match, err := k.Match(k.t.Context(), film)
	if match.Late {
		match, err = k.Await(k.t.Context(), film)
	}
	if err != nil {
		k.t.Errorf("%s: %v", text, err)
	}
	return match
}

func (k *keyless) colourOf(film identity.Film) color.RGBA {
	poster, _ := k.Poster(k.t.Context(), film)
	return servicetest.ColourOf(poster)
}

func picksOf(t *testing.T, texts ...string) (picks []house.Pick) {
	for _, text := range texts {
		picks = append(picks, house.Pick{Film: typed(t, text)})
	}
	return picks
}

func reel(id int, title, released string, votes int) servicetest.Film {
	return servicetest.Film{ID: id, Title: title, Released: released, Votes: votes, Poster: color.RGBA{uint8(id), 7, 7, 255}}
}

// addTraps adds the pages that lead a careless client to a wrong poster.
func (k *keyless) addTraps() {
	type page = servicetest.Page
	k.Add(reel(201, "Owlman", "1989", 8000), reel(202, "The Owlman", "2022", 11000))
	k.AddPages(
		page{Name: "Ember", Description: "Glowing coal", Film: reel(210, "Ember", "", 0)},
		page{Name: "Ember (1995 film)", Description: "1995 film by Ada Example", Infobox: true, Film: reel(211, "Ember", "1995", 900)},
		page{Name: "Ember (1986 film)", Infobox: true, Film: reel(212, "Ember", "1986", 10)},
		page{Name: "Ember (film series)", Description: "Film series", Infobox: true, Film: reel(213, "Ember", "", 9999)},
		page{Name: "Ember 2", RedirectTo: "Ember (1995 film)"},
		page{Name: "Ember Returns", RedirectTo: "Ember (1995 film)#Sequel"},
		page{Name: "Tidewater", Description: "1974 novel by Ben Example", Infobox: true, Film: reel(214, "Tidewater", "1974", 0)},
		page{Name: "Sunfall", Description: "1982 video game based on the film", Film: reel(215, "Sunfall", "1982", 0)},
		page{Name: "Quarry (2012 Danish film)", Infobox: true, Film: reel(216, "Quarry", "2012", 5)},
		page{Name: "Quarry (2012 French film)", Infobox: true, Film: reel(217, "Quarry", "2012", 4)},
		page{Name: "Undescribed", Infobox: true, Film: reel(218, "Undescribed", "1961-05-05", 0)},
		page{Name: "Stop: Or Not!", Description: "Film", Infobox: true, Film: reel(219, "Stop: Or Not!", "2003-01-01", 0)},
		page{Name: "Making Of", Description: "2001 film", Text: "Moonhaven", Infobox: true, Film: reel(220, "Making Of", "2001", 0)},
	)
}

func TestWithNoKeyAPickGetsItsFilmAndItsPoster(t *testing.T) {
	for _, test := range []struct {
		why, typed string
		id         identity.TMDBID
		becomes    string
	}{
		{"the year picks the remake", "The Sandwalker (2017)", 101, "The Sandwalker (2017)"},
		{"with no year, the better known", "The Sandwalker", 102, "The Sandwalker (1999)"},
		{"small letters and no article", "sandwalker (2017)", 101, "The Sandwalker (2017)"},
		{"capitals", "MORTAR STREET", 104, "Mortar Street (2005)"},
		{"a year off by one", "Mortar (2005)", 105, "Mortar (2005)"},
		{"a number in the title", "Thunder Girl 1984", 107, "Thunder Girl 1984 (2020)"},
		{"a number as the title", "1911", 108, "1911 (2019)"},
		{"a translation", "Болотник 2", 109, "Болотник 2 (2004)"},
		{"and for an ampersand", "Owls and Otters", 110, "Owls & Otters (2001)"},
		{"the original title", "cidade de sal", 111, "cidade de sal (2002)"},
		{"neither the coal nor the series", "Ember", 211, "Ember (1995)"},
		{"the year in a page's name", "Ember (1986)", 212, "Ember (1986)"},
		{"the very text", "Owlman (1989)", 201, "Owlman (1989)"},
		{"the year from Wikidata", "Undescribed (1961)", 218, "Undescribed (1961)"},
		{"a title full of operators", "stop: -or NOT!", 219, "Stop: Or Not! (2003)"},
		{"a link that spells its title", "https://www.themoviedb.org/movie/101-the-sandwalker", 101, "The Sandwalker (2017)"},
		{"a link that spells none", "https://www.imdb.com/title/tt9000105/", 105, "Mortar (2006)"},
	} {
		t.Run(test.why, func(t *testing.T) {
			withoutKey(t, func(t *testing.T, k *keyless) {
				k.addTraps()
				match := k.settled(test.typed)
				imdb := identity.IMDbID(servicetest.Film{ID: int(test.id)}.IMDb())
				if got := match.Film; got.TMDB != test.id || got.IMDb != imdb || got.String() != test.becomes {
					t.Fatalf("got %#v", match)
				}
				want := catalog.Details{Runtime: 104 * time.Minute, Genres: []string{servicetest.Genre}, Credit: catalog.CreditWikipedia}
				if diff := cmp.Diff(want, match.Details) + cmp.Diff(want, k.Known(match.Film)); diff != "" {
					t.Error(diff)
				}
				asked := len(k.Asked())
				poster := reel(int(test.id), "", "", 0).Poster
				if test.id < 200 {
					poster = posterOf(match.Film)
				}
				if got := k.colourOf(match.Film); got != poster || len(k.Asked()) != asked {
					t.Errorf("the poster is %v, after %d more requests", got, len(k.Asked())-asked)
				}
			})
		})
	}
}

func TestWhenUnsureThereIsNoPosterAndNoID(t *testing.T) {
	for why, text := range map[string]string{
		"another year":                  "Mortar (1980)",
		"a part of a title":             "Street",
		"a sequel that redirects back":  "Ember 2",
		"a redirect to a section":       "Ember Returns",
		"a novel with a film's infobox": "Tidewater (1974)",
		"a game of the film":            "Sunfall (1982)",
		"two films of one year":         "Quarry (2012)",
		"a mention in another article":  "Moonhaven (2001)",
		"a bar in the title":            "Nothing|Mortar (2006)",
		"an id that nobody has":         "https://www.themoviedb.org/movie/999-mortar",
	} {
		t.Run(why, func(t *testing.T) {
			withoutKey(t, func(t *testing.T, k *keyless) {
				k.addTraps()
				for range 2 { // the second time from the cache
					match := k.settled(text)
					if match.Film != typed(t, text) || !strings.Contains(match.String(), "stays as typed") {
						t.Errorf("got %#v", match)
					}
					if _, err := k.Poster(t.Context(), match.Film); !errors.Is(err, catalog.ErrNothing) {
						t.Errorf("the poster gave %v", err)
					}
				}
			})
		})
	}
}

func TestOnlyAnUprightPictureFromTheRightHostIsAPoster(t *testing.T) {
	elsewhere := servicetest.NewTMDB(t).Images
	sites, films := servicetest.NewWikimedia(t), catalog.New(t.TempDir())
	page := func(id int, name string) servicetest.Page {
		return servicetest.Page{Name: name, Description: "1950 film", Infobox: true, Film: reel(id, name, "1950", 0)}
	}
	still, foreign := page(230, "Wide"), page(231, "Foreign")
	still.Still, foreign.ImageURL = true, elsewhere.URL+"/t/p/w780/poster101.jpg"
	sites.AddPages(still, foreign, page(232, "Bounced"), page(233, "Misdescribed"))
	sites.Wikipedia.Script("/wikipedia/en/thumb/poster232.jpg/250px-poster232.jpg",
		servicetest.Reply{Status: http.StatusFound, Header: http.Header{"Location": {foreign.ImageURL}}})
	sites.Wikipedia.Script("/wikipedia/en/thumb/poster233.jpg/250px-poster233.jpg",
		servicetest.Reply{Body: string(servicetest.PNG(color.White, 40, 20))})
	films.ConfigureWikipedia(sites.Settings())
	for _, title := range []string{"Wide", "Foreign", "Bounced", "Misdescribed"} {
		if poster, err := films.Poster(t.Context(), identity.Film{Title: title, Year: 1950}); poster != nil || err == nil {
			t.Errorf("%s has a poster", title)
		}
	}
	if sent := elsewhere.Requests("/"); len(sent) > 0 || len(sites.Wikipedia.Requests("/wikipedia/en/")) != 2 {
		t.Errorf("another host got %v, and Wikipedia %v", sent, sites.Wikipedia.Requests("/wikipedia/en/"))
	}
}

// remade adds films that each have a namesake, so that only a search finds one by its bare title.
func (k *keyless) remade(count int) (titles []string) {
	for i := range count {
		title := fmt.Sprintf("Reel%c", 'a'+i)
		k.Add(reel(300+2*i, title, "1990", 9), reel(301+2*i, title, "2010", 1))
		titles = append(titles, title)
	}
	return titles
}

func TestEightPicksGetTheirPostersAtOnceHoweverTheyAreSpread(t *testing.T) {
	for _, gap := range []time.Duration{0, 300 * time.Millisecond, 2 * time.Second, 6 * time.Second, 9 * time.Second, 20 * time.Second} {
		for _, year := range []string{"", " (1990)"} {
			t.Run(gap.String()+year, func(t *testing.T) {
				withoutKey(t, func(t *testing.T, k *keyless) { checkEightPicks(t, k, gap, year) })
			})
		}
	}
}

func checkEightPicks(t *testing.T, k *keyless, gap time.Duration, year string) {
	var picks []house.Pick
	var posters, matches sync.WaitGroup
	for i, title := range k.remade(8) {
		film := typed(t, title+year)
		picks = append(picks, house.Pick{Film: film})
		posters.Go(func() {
			began := time.Now()
			match, _ := k.Match(t.Context(), film)
			if match.Late {
				matches.Go(func() { _, _ = k.Await(t.Context(), film) })
			}
			if k.colourOf(match.Film) != reel(300+2*i, "", "", 0).Poster || time.Since(began) > 6*time.Second {
				t.Errorf("%v has no poster, or the wrong one, after %v", film, time.Since(began))
			}
		})
		time.Sleep(gap)
	}
	posters.Wait()
	for i, pick := range k.MatchAll(t.Context(), picks).Picks {
		if pick.Film.TMDB != identity.TMDBID(300+2*i) {
			t.Errorf("the contest starts with %#v", pick.Film)
		}
	}
	matches.Wait()
	if k.Refused() > 0 {
		t.Errorf("%d requests were over the limit", k.Refused())
	}
}

func TestAListWithYearsCostsTwoRequestsAndThenNone(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		var picks []house.Pick
		for _, title := range k.remade(16) {
			picks = append(picks, house.Pick{Film: identity.Film{Title: title, Year: 2010}})
		}
		first := k.MatchAll(t.Context(), picks)
		for i, pick := range first.Picks {
			if pick.Film.TMDB != identity.TMDBID(301+2*i) || k.colourOf(pick.Film).R != uint8(301+2*i) {
				t.Errorf("got %#v", pick.Film)
			}
		}
		for _, request := range append(k.Wikipedia.Requests("/"), k.Wikidata.Requests("/")...) {
			if agent := request.Header.Get("User-Agent"); !strings.HasPrefix(agent, "SuperSimBros/") {
				t.Errorf("%s was asked for by %q", request.Path, agent)
			}
		}
		for _, with := range []settings.Wikipedia{k.Settings(), {}} {
			k.restart(with)
			if again := k.MatchAll(t.Context(), picks); !slices.Equal(again.Picks, first.Picks) || k.colourOf(again.Picks[0].Film).A == 0 {
				t.Errorf("from the cache: %+v", again)
			}
		}
		if asked, images := len(k.Asked()), len(k.Wikipedia.Requests("/wikipedia/en/")); asked != 2 || images != 16 {
			t.Errorf("%d requests and %d images; want 2 and 16", asked, images)
		}
	})
}

func TestPostersThatTheLimitHoldsUpComeLaterAndDelayNoStart(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		began := time.Now()
		all := k.MatchAll(t.Context(), picksOf(t, k.remade(16)...))
		identified := slices.DeleteFunc(slices.Clone(all.Picks), func(p house.Pick) bool { return p.Film.TMDB == 0 })
		if time.Since(began) > time.Second || len(identified) != 8 || !strings.Contains(all.Problem, "no more requests") {
			t.Errorf("after %v, %d films have ids: %s", time.Since(began), len(identified), all.Problem)
		}
		var loading sync.WaitGroup
		for i, pick := range all.Picks {
			loading.Go(func() {
				if got := k.colourOf(pick.Film); got.R != uint8(300+2*i) {
					t.Errorf("%v is %v", pick.Film, got)
				}
			})
		}
		loading.Wait()
		if k.Refused() > 0 {
			t.Errorf("%d requests were over the limit", k.Refused())
		}
	})
}

func TestAContactEarnsMoreRequests(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		with := k.Settings()
		with.Contact = "ana@example.org"
		k.ConfigureWikipedia(with)
		if all := k.MatchAll(t.Context(), picksOf(t, k.remade(16)...)); all.Problem != "" || all.Picks[15].Film.TMDB == 0 {
			t.Errorf("got %+v", all)
		}
	})
}

func TestSuggestionsLeaveTheRequestsThatPicksNeed(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		suggestions, err := k.Suggest(t.Context(), typed(t, "Sandwalker"))
		var listed []string
		for _, suggestion := range suggestions {
			listed = append(listed, suggestion.Film.String())
		}
		if want := "The Sandwalker (1999); The Sandwalker (2017); The Sandwalker Returns (2001)"; strings.Join(listed, "; ") != want {
			t.Fatalf("got %v, %v", listed, err)
		}
		if thumbnail, err := k.Thumbnail(t.Context(), suggestions[1]); servicetest.ColourOf(thumbnail) != posterOf(identity.Film{TMDB: 101}) {
			t.Errorf("the thumbnail: %v", err)
		}
		if match := k.settled(listed[1]); match.Film.TMDB != 101 || len(k.Wikipedia.Requests(servicetest.APIPath)) != 1 {
			t.Errorf("choosing one gave %v, after %v", match, k.Asked())
		}
		for i := range 20 {
			if _, err := k.Suggest(t.Context(), typed(t, fmt.Sprint("typing ", i))); err != nil {
				t.Error(err)
			}
		}
		var texts []string
		for _, title := range k.remade(8) {
			texts = append(texts, title+" (2010)")
		}
		if all := k.MatchAll(t.Context(), picksOf(t, texts...)); all.Problem != "" || len(k.Asked()) != 6 {
			t.Errorf("%d requests, of which three may be for suggestions: %s", len(k.Asked()), all.Problem)
		}
	})
}

func TestARefusalIsWaitedOutAndNeverTakenForAnAnswer(t *testing.T) {
	tooMany := func(retryAfter ...string) servicetest.Reply {
		return servicetest.Reply{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": retryAfter}, Body: "<html>"}
	}
	for name, test := range map[string]struct {
		reply servicetest.Reply
		pause time.Duration
	}{
		"seconds":       {tooMany("40"), 40 * time.Second},
		"a date":        {tooMany("Sat, 01 Jan 2000 00:00:31 GMT"), 30 * time.Second}, // the false clock starts that day
		"no header":     {tooMany(), 5 * time.Second},
		"failed search": {servicetest.Reply{Body: `{"error":{"code":"cirrussearch-backend-error"}}`}, time.Second},
		"busy search":   {servicetest.Reply{Body: `{"error":{"code":"cirrussearch-too-busy-error"}}`}, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			withoutKey(t, func(t *testing.T, k *keyless) {
				k.Wikipedia.Script(servicetest.APIPath, test.reply)
				began := time.Now()
				all := k.MatchAll(t.Context(), picksOf(t, "Mortar"))
				if waited := time.Since(began); waited > 2*time.Second || (all.Problem == "") != (test.pause < 3*time.Second) {
					t.Errorf("the start waited %v: %s", waited, all.Problem)
				}
				if got := k.colourOf(all.Picks[0].Film); got != posterOf(identity.Film{TMDB: 105}) {
					t.Errorf("the poster is %v", got)
				}
				if asked := k.Asked(); asked[1].At.Sub(asked[0].At) < test.pause {
					t.Errorf("it asked again after %v", asked[1].At.Sub(asked[0].At))
				}
			})
		})
	}
}

func TestAFailingSiteCostsOneLineAndIsNotCached(t *testing.T) {
	for fault, want := range map[servicetest.Fault]string{
		servicetest.Refusing: "HTTP 503", servicetest.Garbled: "cannot be read", servicetest.Truncated: "cannot be read",
	} {
		for _, site := range []string{"Wikipedia", "Wikidata"} {
			t.Run(site+" "+string(fault), func(t *testing.T) {
				withoutKey(t, func(t *testing.T, k *keyless) {
					server := map[string]*servicetest.Server{"Wikipedia": k.Wikipedia, "Wikidata": k.Wikidata}[site]
					server.Break(fault)
					picks := picksOf(t, "Mortar (2006)", "1911", "Bogwart 2")
					all := k.MatchAll(t.Context(), picks)
					if !strings.Contains(all.Problem, site) || !strings.Contains(all.Problem, want) || len(k.Asked()) > 4 {
						t.Errorf("after %d requests: %s", len(k.Asked()), all.Problem)
					}
					if shown := k.colourOf(all.Picks[0].Film).A != 0; shown != (site == "Wikidata") {
						t.Errorf("a poster is shown: %v", shown)
					}
					server.Break(servicetest.Healthy)
					time.Sleep(15 * time.Second)
					if all := k.MatchAll(t.Context(), picks); all.Problem != "" || all.Picks[2].Film.TMDB != 109 {
						t.Errorf("once mended: %+v", all)
					}
				})
			})
		}
	}
}

func TestAStaleCacheIsRenewedAndStandsInWhenThatFails(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		want := k.settled("Mortar Street").Film
		asked := len(k.Asked())
		files, _ := filepath.Glob(filepath.Join(k.folder, "wikipedia", "*"))
		for _, file := range files {
			_ = os.Chtimes(file, time.Time{}, time.Now().AddDate(0, 0, -8))
		}
		k.Wikipedia.Break(servicetest.Garbled)
		k.Wikidata.Break(servicetest.Garbled)
		k.restart(k.Settings())
		if got := k.settled("Mortar Street").Film; got != want || len(k.Asked()) == asked {
			t.Errorf("got %#v after %d requests", got, len(k.Asked())-asked)
		}
	})
}

func TestARareGenreIsNamedForTheShow(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		k.AddPages(servicetest.Page{
			Name: "Shambles", Description: "2004 film", Infobox: true,
			Film: reel(240, "Shambles", "2004", 0), GenreItem: servicetest.RareGenreItem,
		})
		film := k.settled("Shambles").Film
		if got := k.Genres(t.Context(), film); !slices.Equal(got, []string{"Comedy", "Horror"}) || len(k.Asked()) != 3 {
			t.Errorf("got %v after %d requests", got, len(k.Asked()))
		}
	})
}

func TestABareTitleThatWasNeverMatchedIsNotLookedUp(t *testing.T) {
	withoutKey(t, func(t *testing.T, k *keyless) {
		k.settled("Mortar")
		if got := k.colourOf(identity.Film{Title: "Mortar"}); got.A != 0 {
			t.Error("a pick that is kept as typed shows the poster of the match that was turned down")
		}
	})
}

func TestTMDBLeadsAndWikipediaFillsIn(t *testing.T) {
	for _, fault := range []servicetest.Fault{servicetest.Healthy, servicetest.Garbled, servicetest.Hanging} {
		t.Run(string(fault), func(t *testing.T) {
			if fault == servicetest.Hanging && testing.Short() {
				t.Skip("it waits out TMDB's real head start")
			}
			films, server := online(t)
			sites := servicetest.NewWikimedia(t)
			films.ConfigureWikipedia(sites.Settings())
			server.API.Break(fault)
			match, err := films.Await(t.Context(), typed(t, "the sandwalker (2017)"))
			if want := (identity.Film{Title: "The Sandwalker", Year: 2017, TMDB: 101, IMDb: "tt9000101"}); match.Film != want || err != nil {
				t.Fatalf("got %#v, %v", match, err)
			}
			width, credit := 250, catalog.CreditWikipedia
			if fault == servicetest.Healthy {
				width, credit = 780, catalog.CreditTMDB|catalog.CreditJustWatch
			}
			poster, err := films.Poster(t.Context(), match.Film)
			if err != nil || poster.Bounds().Dx() != width || films.Known(match.Film).Credit != credit {
				t.Errorf("the poster gave %v, and the credit is %q", err, films.Known(match.Film).Credit)
			}
			if fault == servicetest.Garbled && !strings.Contains(match.Problem, "TMDB") {
				t.Errorf("the problem is %q", match.Problem)
			}
		})
	}
}

func TestAPosterThatTMDBLacksComesFromWikipediaWithItsCredit(t *testing.T) {
	films, server := online(t)
	sites, film := servicetest.NewWikimedia(t), reel(250, "Unlisted", "1977-01-01", 0)
	sites.Add(film)
	server.Add(servicetest.Film{ID: film.ID, Title: film.Title, Released: film.Released})
	films.ConfigureWikipedia(sites.Settings())
	match, _ := films.Await(t.Context(), typed(t, "Unlisted"))
	poster, err := films.Poster(t.Context(), match.Film)
	if credit := match.Details.Credit.String(); servicetest.ColourOf(poster) != film.Poster ||
		!strings.Contains(credit, "TMDB") || !strings.Contains(credit, "Wikipedia") {
		t.Errorf("the poster gave %v, and the credit is %q", err, credit)
	}
}

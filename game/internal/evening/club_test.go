package evening

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

func TestCatchUpShowsInTheLobbyAsItIsPlayed(t *testing.T) {
	c := newGroup(t)
	c.must(c.Records().SetRule(house.CatchUp, 1))
	c.picks("Ana=Heat", "Dee=Alien")
	c.win("Heat")
	c.nextWeek().picks("Dee=Alien", "Ben=Up")
	lobby := c.Snapshot()
	if lobby.Lineup.Share(0) != 2.0/3 || lobby.Picks != 2 || lobby.FairHP[0] <= lobby.FairHP[1] {
		t.Errorf("the lobby has %+v, with HP %v", lobby.Lineup, lobby.FairHP)
	}
	if played := c.start().Screening().Contest.Films; !slices.Equal(played.Weights(), lobby.Lineup.Weights()) {
		t.Errorf("the contest has %+v", played)
	}
}

func TestAFilmThatIsTooLongIsRefusedUntilThatIsWaived(t *testing.T) {
	c := newGroup(t)
	c.catalog.Configure(servicetest.NewTMDB(t).Settings(), "GB")
	c.must(c.Records().SetRule(house.MaxMinutes, 60))
	c.picks("Ana=Zzyzx", "Ben=Qwfp") // Nobody knows how long these are.
	c.refused(c.try("Ana=Mortar (2006)"), Ruled, "60")
	c.holds("Ana: Zzyzx, Ben: Qwfp")
	c.must(c.AnswerRequest(Host(), c.Snapshot().Requests[0].ID, true))
	c.holds("Ana: Mortar (2006), Ben: Qwfp")
	if !c.start().Screening().Forced {
		t.Error("the record does not say that a rule was waived")
	}
}

// clubFile returns what Send the club would write.
func (c *group) clubFile() club.File {
	exported, err := c.Records().ExportInto(club.ClubFile, c.t.TempDir())
	c.must(err)
	data, err := os.ReadFile(exported.Path)
	c.must(err)
	file, err := club.ReadFile("club.json", data)
	c.must(err)
	return file
}

func (c *group) merge(file club.File) {
	_, err := c.Records().Merge(file, true)
	c.must(err)
}

func TestPicksMadeAheadTravelWithTheClub(t *testing.T) {
	first, next := newGroup(t), newGroup(t)
	first.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	first.win("Heat")
	ahead := func(name identity.Name, title string) error {
		return first.PickAhead(t.Context(), phoneOf(name), identity.Film{Title: title})
	}
	first.refused(ahead("Ana", "Up"), Ruled, "sits out")
	first.refused(ahead("Ben", "Heat"), Ruled, "Heat")
	first.must(ahead("Ben", "Brazil"))
	first.must(ahead("Cy", "Rocky"))
	file := first.clubFile()
	first.nextWeek().holds("Ben: Brazil, Cy: Rocky")

	next.nextWeek().picks("Cy=Vertigo")
	next.merge(file)
	next.restart().holds("Ben: Brazil, Cy: Vertigo")
	next.win("Vertigo")
	next.nextWeek().merge(file)
	next.holds("")

	first.set(func(o *Options) { o.Sealed = true })
	if picks := first.clubFile().Ahead().Picks; len(picks) > 0 {
		t.Errorf("the file has the sealed %v", picks)
	}
}

func TestPicksThatWerePlayedElsewhereGoAtTheMergeAndNotAtARestart(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	here.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws", "Dee=Up")
	there.nextWeek().picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	there.win("Heat")
	here.nextWeek().nextWeek().merge(there.clubFile())
	here.holds("Dee: Up")
	here.picks("Ben=Alien", "Cy=Jaws")
	here.start()
	here.must(here.restart().Undo(Host()))
	here.holds("Ben: Alien, Cy: Jaws, Dee: Up")
}

func TestARenamedGuestKeepsTheirPhoneAndPick(t *testing.T) {
	for name, rename := range map[string]func(*group) error{
		"in the window": func(c *group) error { return c.Records().Rename("Ben", "Benjamin") },
		"elsewhere": func(c *group) error {
			defer c.Refresh()
			return c.config.Club.Rename("Ben", "Benjamin")
		},
	} {
		c := newGroup(t)
		c.picks("Ana=Heat", "Ben=Alien")
		c.win("Heat")
		c.nextWeek().picks("Ben=Up")
		c.must(rename(c))
		if own := c.Snapshot().Guest("Ben"); own.Name != "Benjamin" || !own.Row.Regular || own.Row.Film.Title != "Up" {
			t.Errorf("renamed %s, the phone has %+v", name, own)
		}
	}
}

// A slowCatalog knows the ids of films only once it is released. Until then its matches have an outcome, and are Late.
type slowCatalog struct {
	outcome  catalog.Outcome
	released chan struct{}
}

func (s slowCatalog) Match(_ context.Context, film identity.Film) (catalog.Match, error) {
	return catalog.Match{Outcome: s.outcome, Typed: film, Film: film, Late: true}, nil
}

func (s slowCatalog) MatchAll(ctx context.Context, picks []house.Pick) catalog.Matches {
	all := catalog.Matches{Picks: picks}
	for _, pick := range picks {
		match, _ := s.Match(ctx, pick.Film)
		if all.Late = append(all.Late, match); match.Outcome != catalog.Unknown {
			all.Chosen = append(all.Chosen, match)
		}
	}
	return all
}

func (s slowCatalog) Await(ctx context.Context, film identity.Film) (catalog.Match, error) {
	select {
	case <-s.released:
	case <-ctx.Done():
	}
	found := film
	found.IMDb = identity.IMDbID("tt" + strings.Repeat("1", len(film.Title)))
	return catalog.Match{Outcome: catalog.Found, Typed: film, Film: found}, ctx.Err()
}

func TestIDsThatComeAfterTheStartReachTheRecord(t *testing.T) {
	for name, test := range map[string]struct {
		outcome catalog.Outcome
		given   bool
	}{
		"with no answer":                   {},
		"with half an answer":              {outcome: catalog.Found},
		"from the command line":            {given: true},
		"half known from the command line": {outcome: catalog.Found, given: true},
	} {
		t.Run(name, func(t *testing.T) {
			c, slow := newGroup(t), slowCatalog{test.outcome, make(chan struct{})}
			if c.config.Catalog = slow; test.given {
				c.config.Given = slow.MatchAll(t.Context(), []house.Pick{pick("Ana", "Heat"), pick("Ben", "Alien")})
			}
			if c.restart(); !test.given {
				c.picks("Ana=Heat", "Ben=Alien")
			}
			running := c.start()
			close(slow.released)
			ctx, stop := context.WithTimeout(t.Context(), 20*time.Second)
			defer stop()
			c.waitFor(ctx, func(now *Snapshot) bool { return now.Rows[0].Film.IMDb != "" && now.Rows[1].Film.IMDb != "" })
			c.Settle()
			running.Conclude()
			past, err := c.config.Club.Overview(0)
			c.must(err)
			if films := past.Last.Films; films[0].IMDb != "tt1111" || films[1].IMDb != "tt11111" {
				t.Errorf("the record has %+v", films)
			}
		})
	}
}

func TestATooLongSubstituteIsOnRecordAsOverruled(t *testing.T) {
	long := identity.Film{Title: "Mortar", Year: 2006}
	for who, overrule := range map[string]func(*group) error{
		"the host": func(c *group) error {
			c.refused(c.Substitute(t.Context(), Host(), long, false), Ruled, "60")
			return c.Substitute(t.Context(), Host(), long, true)
		},
		"a backer": func(c *group) error {
			c.must(c.Substitute(t.Context(), phoneOf("Ana"), long, false))
			c.Settle()
			request := c.Snapshot().Requests[0]
			if !strings.Contains(request.Sentence, "limit is 60") {
				t.Errorf("the request reads %q", request.Sentence)
			}
			return c.AnswerRequest(Host(), request.ID, true)
		},
	} {
		c := newGroup(t)
		c.catalog.Configure(servicetest.NewTMDB(t).Settings(), "GB")
		c.must(c.Records().SetRule(house.MaxMinutes, 60))
		c.picks("Ana=Zzyzx", "Ben=Qwfp")
		c.win("Zzyzx")
		c.must(overrule(c))
		if last := c.Snapshot().Past.Last; !last.Forced || !last.Instead.Is(long) {
			t.Errorf("named by %s, the substitute is %s, and forced is %t", who, last.Instead, last.Forced)
		}
	}
}

func TestAWinnerThatWasReplacedAndThenUndoneDoesNotRunAgain(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.win("Heat")
	c.must(c.Substitute(t.Context(), Host(), identity.Film{Title: "Ronin"}, false))
	c.must(c.CannotWatch(Host()))
	c.holds("Ben: Alien")
}

func TestAPickMadeAheadGivesWayOnceItsPersonHasPlayedAnother(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	here.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	there.nextWeek().picks("Ana=Up", "Ben=Rocky", "Dee=Big")
	there.win("Big")
	there.must(there.PickAhead(t.Context(), phoneOf("Ana"), identity.Film{Title: "Brazil"}))
	here.nextWeek().nextWeek().merge(there.clubFile())
	here.holds("Ana: Brazil, Cy: Jaws")
	if offer := here.row("Ben").Lost; offer.Title != "Alien" {
		t.Errorf("Ben is offered %q", offer)
	}
}

func TestAPickMadeAheadDoesNotBringBackSomeoneWhoIsAway(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	there.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	there.must(there.SetAbsent(Host(), there.row("Ana").ID, true))
	ben, err := here.SetName(Host(), NewRow, "Ben")
	here.must(err)
	here.must(here.SetAbsent(Host(), ben, true))
	here.merge(there.clubFile())
	here.holds("Cy: Jaws")
	here.must(here.SetAbsent(Host(), here.row("Ben").ID, false))
	here.holds("Ben: Alien, Cy: Jaws")
}

func TestAnExportReplacesOneWhosePicksAreStillOnThisLaptop(t *testing.T) {
	c, folder := newGroup(t), t.TempDir()
	c.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	first, err := c.Records().ExportInto(club.ClubFile, folder)
	c.must(err)
	c.must(c.SetAbsent(Host(), c.row("Cy").ID, true))
	c.win("Heat")
	c.must(c.nextWeek().Save())
	_, err = c.config.Club.Export(club.ClubFile, first.Path, false)
	c.must(err)
}

func TestAPickThatWasPlayedStaysPlayedUnderACorrectedName(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.win("Heat")
	c.must(c.Join(phoneOf("Ana"), "Anastasia"))
	c.must(c.Join(phoneOf("Ben"), "Benedict"))
	if picks := c.clubFile().Ahead().Picks; len(picks) > 0 {
		t.Errorf("the club file has %v", picks)
	}
	c.nextWeek().holds("")
}

func TestPicksThatArriveWhileASealsQuestionWaitsAreForTonight(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	there.picks("Cy=Jaws")
	here.set(func(o *Options) { o.Sealed = true })
	here.picks("Ana=Parasite", "Ben=Parasit")
	here.refused(here.Start(t.Context(), Host()), Ruled, "closed")
	here.merge(there.clubFile())
	if !here.row("Cy").In {
		t.Errorf("Cy has %+v", here.row("Cy"))
	}
}

func TestAFriendsLosingFilmCanBeTypedForNextTime(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	c.win("Heat")
	c.must(c.Reopen(Host()))
	c.picks("Cy=Alien")
	c.nextWeek().holds("Cy: Alien")
}

func TestASubstituteIsNotSaidToHaveWon(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.win("Heat")
	c.must(c.Substitute(t.Context(), Host(), identity.Film{Title: "Ronin"}, false))
	c.nextWeek().refused(c.try("Ana=Up"), Ruled, "Heat won")
	c.refused(c.try("Ben=Ronin"), Ruled, "Ronin was watched")
}

func TestAPickFromALaptopWhoseClockIsAheadEndsLikeAnyOther(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	there.nextWeek().nextWeek().picks("Ana=Heat")
	here.merge(there.clubFile())
	_, err := here.Records().Enter(0, house.Lineup{{Film: identity.Film{Title: "Heat"}, Picks: 1, Backers: []identity.Name{"Ana"}}})
	here.must(err)
	if ana := here.nextWeek().row("Ana"); ana.Picked() {
		t.Errorf("Ana still has %s", ana.Film)
	}
}

func TestAMergesPreviewDoesNotDependOnASealedFilm(t *testing.T) {
	for name, play := range map[string]func(here, there *group){
		"that ran here, before a second film": func(here, there *group) {
			here.picks("Ana=Heat", "Ben=Alien")
			here.win("Heat")
			there.merge(here.clubFile())
			here.must(here.Reopen(Host()))
		},
		"that the file names": func(_, there *group) {
			there.picks("Ana=Heat", "Ben=Alien")
			there.win("Heat")
		},
	} {
		var changes [2][]string
		for i, sealed := range []string{"Ben=Alien", "Ben=Jaws"} {
			here, there := newGroup(t), newGroup(t)
			play(here, there)
			here.set(func(o *Options) { o.Sealed = true })
			here.picks(sealed)
			there.nextWeek().picks("Ben=Brazil")
			merged, err := here.Records().PreviewMerge(there.clubFile())
			here.must(err)
			changes[i] = merged.Changes
		}
		if !slices.Equal(changes[0], changes[1]) {
			t.Errorf("a film %s gives %q, and another %q", name, changes[0], changes[1])
		}
	}
}

func TestAPickForNextTimeThatArrivesBeforeASecondFilmIsKept(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	there.picks("Ana=Heat", "Ben=Alien")
	there.win("Heat")
	here.merge(there.clubFile())
	here.must(here.Reopen(Host()))
	here.picks("Ben=Alien")
	there.must(there.PickAhead(t.Context(), phoneOf("Ben"), identity.Film{Title: "Brazil"}))
	here.merge(there.clubFile())
	here.holds("Ben: Alien")
	here.nextWeek().holds("Ben: Brazil")
}

func TestAPickGivesWayToAnotherThatItsPersonPlayedElsewhereThatDay(t *testing.T) {
	for name, beforeTheMerge := range map[string]func(here *group, played club.File){
		"that night":             func(*group, club.File) {},
		"a week later":           func(here *group, _ club.File) { here.nextWeek() },
		"after an earlier merge": func(here *group, played club.File) { here.merge(played); here.nextWeek() },
	} {
		t.Run(name, func(t *testing.T) {
			here, there := newGroup(t), newGroup(t)
			here.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
			there.picks("Ana=Up", "Ben=Rocky", "Dee=Big")
			there.win("Big")
			beforeTheMerge(here, there.clubFile())
			there.must(there.PickAhead(t.Context(), phoneOf("Ana"), identity.Film{Title: "Brazil"}))
			here.merge(there.clubFile())
			here.nextWeek().holds("Ana: Brazil, Cy: Jaws")
			if offer := here.row("Ben").Lost; offer.Title != "Alien" {
				t.Errorf("Ben is offered %q", offer)
			}
		})
	}
}

func TestOnceASealHasOpenedOnlyTheHostIsToldToAddAYear(t *testing.T) {
	c := newGroup(t)
	c.set(func(o *Options) { o.Sealed = true })
	c.picks("Ana=Dune (1984)", "Ben=Dune (2021)", "Cy=Dune", "Dee=Thing")
	_, err := c.Records().Import([]identity.Film{{Title: "Thing", Year: 1982}})
	c.must(err)
	c.refused(c.Start(t.Context(), Host()), Ruled, "Add the year")
	for phone, want := range map[Phone]string{"Cy": "The host", "Dee": "1982"} {
		if trouble := c.Snapshot().Guest(phone).Row.Trouble; strings.Contains(trouble, "year") || !strings.Contains(trouble, want) {
			t.Errorf("%s is told %q", phone, trouble)
		}
	}
	if trouble := c.row("Cy").Trouble; !strings.Contains(trouble, "Add the year") {
		t.Errorf("the host is told %q", trouble)
	}
	_, err = c.SetFilm(Host(), c.row("Cy").ID, identity.Film{Title: "Dune", Year: 2021})
	c.must(err)
	if films := c.start().Screening().Contest.Films; len(films) != 2 || films.Picks() != 3 {
		t.Errorf("the contest has %+v", films)
	}
}

func TestAPickThatRanOnlyInAnUndoneContestIsOfferedNextTime(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.win("Heat")
	c.must(c.Reopen(Host()))
	c.picks("Cy=Jaws", "Dee=Up")
	c.win("Up")
	c.must(c.Undo(Host()))
	c.nextWeek().holds("")
	for name, want := range map[identity.Name]string{"Ana": "", "Ben": "Alien", "Cy": "Jaws"} {
		if offer := c.row(name).Lost; offer.Title != want {
			t.Errorf("%s is offered %q, want %q", name, offer, want)
		}
	}
}

func TestAPickForASecondFilmThatIsNotPlayedWaitsForNextTime(t *testing.T) {
	here, there := newGroup(t), newGroup(t)
	here.picks("Ana=Heat", "Ben=Alien")
	here.win("Heat")
	here.must(here.Reopen(Host()))
	here.picks("Ben=Jaws")
	there.nextWeek().merge(here.clubFile())
	there.holds("Ben: Jaws")
	here.nextWeek().holds("Ben: Jaws")
}

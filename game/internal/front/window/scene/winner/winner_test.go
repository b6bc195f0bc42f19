package winner

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/share"
	"supersimbros/game/internal/tell/wording"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A room is a winner's screen with what it has asked of the window.
type room struct {
	*Scene
	facts   Facts
	visited []string
	shared  int
	undone  bool
}

func crown(bench *scenetest.Bench, show club.Screening, odds [][]float64, notes ...string) *room {
	result := share.Result{Screening: show, Today: 20261217}
	r := &room{undone: show.Undone, facts: Facts{
		Details: catalog.Details{
			Runtime: 130 * time.Minute, Streaming: []string{"Teleflix", "Streamly"}, Credit: catalog.CreditTMDB | catalog.CreditJustWatch,
		},
		Links: catalog.LinksFor(result.Winner().Film, "GB"), Logo: ui.Shrink(credits.TMDBLogo(), LogoWidth),
	}}
	r.Scene = New(Props{
		Result: result, Proof: stage.NewProof(show, 0), Posters: bench.Posters, Notes: notes, Play: bench.Play,
		Badge:  func() stage.Badge { return stage.BadgeOf(show, 0) },
		Undone: func() bool { return r.undone },
		Odds:   func() [][]float64 { return odds },
		Now:    func() time.Time { return time.Date(2026, 12, 17, 20, 4, 0, 0, time.UTC) },
		Facts:  func() Facts { return r.facts },
		Visit:  func(address string) { r.visited = append(r.visited, address) },
		Share:  func(*ui.Overlays) { r.shared++ },
	})
	bench.Wait(r, 4)
	return r
}

// wonBy finds a contest that a given film wins.
func wonBy(t *testing.T, film int, picks []house.Pick, mode contest.Mode) contest.Contest {
	c := scenetest.Contest(t, picks, contest.Options{Mode: mode}, 0)
	for c.Order()[0] != film {
		c.Seed++
	}
	return c
}

func TestLongTitlesAreWholeInTheFinishingOrderAndTheAwards(t *testing.T) {
	bench := scenetest.New(t)
	for _, count := range scenetest.Sample(16, 6, 12) {
		r := crown(bench, club.Screening{Contest: wonBy(t, 2, scenetest.LongPicks(count), contest.Race)}, nil)
		if bench.Audit(fmt.Sprint("winner-long-", count), r); len(bench.Cut(r)) > 0 {
			t.Errorf("%d films: %q are cut", count, bench.Cut(r))
		}
	}
}

func TestItIsLegibleInEveryModeAndCount(t *testing.T) {
	bench, note := scenetest.New(t), strings.Repeat("Ana let first place slip. ", 5)
	for _, count := range append(scenetest.Counts(), 1) {
		for _, mode := range []contest.Mode{contest.Arena, contest.Nim} {
			c := wonBy(t, min(int(mode), count-1, 1), scenetest.Picks(count), mode)
			var odds [][]float64
			if mode == contest.Arena && count > 1 && count < 10 {
				if err := c.LiveOdds(t.Context(), func(byFilm []float64) { odds = append(odds, byFilm) }); err != nil {
					t.Fatal(err)
				}
			}
			notes := map[contest.Mode][]string{contest.Nim: {note, note, note}}[mode]
			bench.Audit(fmt.Sprintf("winner-%v-%d", mode, count), crown(bench, club.Screening{Contest: c, ID: 1}, odds, notes...))
		}
	}
}

func TestItSaysWhenTheFilmEndsAndWhoSitsOut(t *testing.T) {
	bench, c := scenetest.New(t), wonBy(t, 1, house.Demo(), contest.Race)
	texts := bench.Texts(crown(bench, club.Screening{Contest: c, ID: 1}, nil))
	for _, want := range []string{
		"City of God", "2002 · 2 h 10 min · ends at 22:14 · on Teleflix, Streamly", "Picked by Cy. Cy sits out next time.",
		catalog.TMDBCredit + " Streaming data by JustWatch.", "Best Post-Credits Scene",
	} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
	if bench.Shows(crown(bench, club.Screening{Contest: c, Practice: true}, nil), "sits out") {
		t.Error("somebody sits out after practice")
	}
}

func TestOnlyAStandingResultCanBeChanged(t *testing.T) {
	bench, c := scenetest.New(t), wonBy(t, 0, scenetest.Picks(2), contest.Arena)
	for _, step := range []struct {
		show club.Screening
		key  ui.Action
		want Outcome
	}{
		{club.Screening{ID: 1}, undoKey, Unwatchable}, {club.Screening{ID: 1}, secondKey, Second},
		{club.Screening{Practice: true}, undoKey, Done}, {club.Screening{ID: 1, Undone: true}, secondKey, Done},
	} {
		step.show.Contest = c
		s := crown(bench, step.show, nil)
		bench.Press(s, step.key)
		got := s.Outcome()
		if step.key == secondKey && got != Nothing {
			t.Error("it did not ask first")
		}
		if got == Nothing {
			bench.Press(s, ui.Confirm)
			got = s.Outcome()
		}
		if got != step.want {
			t.Errorf("key %d did not lead to outcome %d", step.key, step.want)
		}
	}
}

func TestTheStoryIsTrueToTheOdds(t *testing.T) {
	for want, odds := range map[string][][]float64{
		"Never fell behind":         {{0.6, 0.4}, {0.55, 0.45}, {1, 0}},
		"Came back from 9%":         {{0.5, 0.5}, {0.09, 0.91}, {1, 0}},
		"Its lowest chance: 17%":    {{0.5, 0.5}, {0.17, 0.83}, {1, 0}},
		"Chance to win, hit by hit": {{0.5, 0.5}, {0.09, 0.91}},
	} {
		if got := story(odds, 0); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPlaceComesIntoViewByItself(t *testing.T) {
	bench := scenetest.New(t)
	for count, turns := range map[int]int{9: 0, 16: 0, 64: 3} {
		c := scenetest.Contest(t, scenetest.Picks(count), contest.Options{}, 1)
		r := crown(bench, club.Screening{Contest: c, ID: 1}, nil)
		texts := bench.Texts(r)
		for turn := range turns {
			bench.Wait(r, pageTime)
			texts = append(texts, bench.Texts(r)...)
			bench.Audit(fmt.Sprint("winner-page-", turn+2), r)
		}
		for place, film := range c.Order() {
			at := slices.Index(texts, english.Ordinal(place+1))
			if at < 0 || texts[at+1] != wording.ShortTitle(c.Films, film) {
				t.Errorf("of %d films, %s is not shown in place %d", count, c.Films[film].Title, place+1)
			}
		}
	}
}

func TestAPageTurnedByHandStays(t *testing.T) {
	bench := scenetest.New(t)
	r := crown(bench, club.Screening{Contest: wonBy(t, 0, house.Demo(), contest.Nim)}, nil, "First note.", "Second note.", "Third note.")
	bench.Press(r, ui.Up)
	if bench.Wait(r, 2*pageTime); !bench.Shows(r, "Third note.") || !bench.Shows(r, "4th") {
		t.Errorf("it shows %q", bench.Texts(r))
	}
}

func TestAnAccentClearsTheHeading(t *testing.T) {
	picks := []house.Pick{{Film: identity.Film{Title: "Amélie"}}, {Film: identity.Film{Title: "Up"}}}
	bench := scenetest.New(t)
	bench.Audit("winner-accent", crown(bench, club.Screening{Contest: wonBy(t, 0, picks, contest.Race)}, nil))
	setter := typeset.NewFonts(t.TempDir()).NewSetter()
	ink := setter.Shape("AMÉLIE", ui.Display, 0).Outline(titleSize).Render(0, color.RGBA{})
	if above := float64(-ink.Rect.Min.Y) - typeset.CapHeight*titleSize; above < 10 || above > accentRoom {
		t.Errorf("the accent stands %.0f above the capitals, and has %.0f", above, float64(accentRoom))
	}
}

func TestTheWaysToTheFilmOpenByKeyOrClick(t *testing.T) {
	bench := scenetest.New(t)
	r := crown(bench, club.Screening{Contest: wonBy(t, 1, scenetest.Picks(2), contest.Race)}, nil)
	bench.Press(r, watchKey, ui.Confirm, ui.Right)
	bench.Audit("winner-ways", r)
	searches := r.facts.Links
	r.facts.Links.Trailer = catalog.Link{Label: "Trailer", Site: "YouTube", URL: "https://youtu.be/late"}
	bench.Wait(r, 0.1)
	bench.Press(r, ui.Confirm)
	bench.Send(r, ui.Event{Action: ui.Click, At: r.overlays.Top().(*ways).codeBox(2).Centre()})
	if want := []string{searches.Watch.URL, "https://youtu.be/late", searches.Letterboxd.URL}; !slices.Equal(r.visited, want) {
		t.Errorf("it opened %q, want %q", r.visited, want)
	}
	if bench.Press(r, ui.Back, shareKey); r.Outcome() != Nothing || r.shared != 1 {
		t.Errorf("after Esc and S it has shared %d times", r.shared)
	}
}

func TestAResultUndoneFromElsewhereSaysSo(t *testing.T) {
	bench := scenetest.New(t)
	r := crown(bench, club.Screening{Contest: wonBy(t, 0, scenetest.Picks(2), contest.Race), ID: 1}, nil)
	r.undone = true
	if bench.Wait(r, 0.1); !bench.Shows(r, "Won, and then undone") || bench.Shows(r, "sits out") || bench.Shows(r, "double feature") {
		t.Errorf("it shows %q", bench.Texts(r))
	}
}

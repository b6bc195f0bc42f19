package club

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// years plays a host and the model side by side.
type years struct {
	*group
	random *rand.Rand
	model  model
	met    map[string]int
}

func TestYearsOfNightsFollowTheModel(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes the history many hundreds of times")
	}
	y := &years{group: newGroup(t), random: rand.New(rand.NewPCG(3, 3)), met: map[string]int{}}
	for end := y.clock.AddDate(3, 0, 0); y.clock.Before(end); {
		for range 1 + y.random.IntN(4) {
			y.step()
			y.compare()
		}
		y.clock = y.clock.AddDate(0, 0, 7*(1+y.random.IntN(2)))
	}
	t.Log(y.met)
	for _, event := range []string{
		"refused", "forced", "double feature", "second attempt", "undo", "restore", "quit", "blocked", "unanimous", "lone",
		"by hand",
	} {
		if y.met[event] == 0 {
			t.Errorf("no night had the case %q", event)
		}
	}
}

func (y *years) note(event string, happened bool) {
	if happened {
		y.met[event]++
	}
}

func (y *years) step() {
	roll := y.random.IntN(20)
	waiting := slices.IndexFunc(y.model, func(c *modelContest) bool { return !c.shown && !c.undone })
	switch {
	case waiting >= 0 && roll >= 10:
		y.must(y.MarkShown(history.ID(waiting + 1)))
		y.model[waiting].shown = true
	case roll < 4 && len(y.model) > 0:
		i := max(0, len(y.model)-1-roll/2*y.random.IntN(4))
		y.model[i].undone = !y.model[i].undone
		y.note("undo", y.model[i].undone)
		y.note("restore", !y.model[i].undone)
		if y.model[i].undone {
			y.must(y.Undo(history.ID(i + 1)))
		} else {
			y.must(y.Restore(history.ID(i + 1)))
		}
	case roll == 4:
		title, date := fmt.Sprint("Elsewhere ", len(y.model)), y.Tonight().AddDays(-y.random.IntN(10))
		_, err := y.Enter(date, y.lineup("Ana="+title, "Eli="+title))
		y.must(err)
		y.note("by hand", true)
		y.model = append(y.model, &modelContest{
			night: date, picks: map[string]string{"Ana": title, "Eli": title}, winner: title, byHand: true, shown: true,
		})
	default:
		y.contest()
	}
}

// drawPicks leaves people out at random, and draws from a shortlist that slowly moves on.
func (y *years) drawPicks() (map[string]string, house.Lineup) {
	picks, people := map[string]string{}, []string{"Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus"}
	first, shortlist := 2*len(y.model)+y.random.IntN(3), 1+y.random.IntN(6)
	var texts []string
	for _, i := range y.random.Perm(len(people))[:1+y.random.IntN(5)] {
		picks[people[i]] = fmt.Sprint("Film ", first+y.random.IntN(shortlist))
		texts = append(texts, people[i]+"="+picks[people[i]])
	}
	return picks, y.lineup(texts...)
}

func (y *years) contest() {
	picks, films := y.drawPicks()
	mode, force := contest.Mode(y.random.IntN(3)), y.random.IntN(4) == 0
	show, err := y.Start(y.t.Context(), Request{
		Films: films, Force: force, Options: contest.Options{Mode: mode, Duplicate: mode == contest.Arena},
	})
	blocked, refuses := y.model.waiting(), y.model.refuses(y.Tonight(), picks)
	refused := !blocked && refuses && !force
	if errors.As(err, new(*UnshownError)) != blocked || errors.As(err, new(house.Refusals)) != refused {
		y.t.Fatalf("%v, %v: got %v; the model says blocked %v, refused %v", y.Tonight(), picks, err, blocked, refused)
	}
	y.note("blocked", blocked)
	y.note("refused", refused)
	if blocked || refused {
		return
	}
	y.must(errors.Join(err, show.Unrecorded))
	if want := y.model.billing(y.Tonight()); show.Forced != refuses || show.Billing != want {
		y.t.Fatalf("%v: got %+v, want forced %v and %+v", y.Tonight(), show, refuses, want)
	}
	shown := len(films) == 1 || y.random.IntN(2) > 0
	if shown {
		y.must(y.MarkShown(show.ID))
	}
	y.model = append(y.model, &modelContest{
		night: y.Tonight(), picks: picks, winner: films[winnerOf(show.Contest)].Title, shown: shown,
	})
	y.note("forced", show.Forced)
	y.note("double feature", show.DoubleFeature)
	y.note("second attempt", show.Attempt > 1)
	y.note("quit", !shown)
	y.note("unanimous", films.Unanimous())
	y.note("lone", len(picks) == 1)
	if y.random.IntN(5) == 0 { // Someone comes late.
		y.must(y.Undo(show.ID))
		y.model[len(y.model)-1].undone = true
		y.contest()
	}
}

func (y *years) compare() {
	type state struct {
		Barred, Watched []string
		People          []Person
		Waiting         bool
	}
	snapshot := y.snapshot()
	got := state{People: snapshot.People, Waiting: snapshot.Unshown != nil}
	want := state{Barred: y.model.barred(y.Tonight()), Watched: y.model.watched(), Waiting: y.model.waiting()}
	for _, bar := range snapshot.Rules.Barred() {
		got.Barred = append(got.Barred, string(bar.Person))
	}
	for _, viewing := range snapshot.Rules.Watched() {
		got.Watched = append(got.Watched, viewing.Title)
	}
	slices.Sort(got.Barred)
	slices.Sort(got.Watched)
	for _, person := range snapshot.People {
		want.People = append(want.People, y.model.person(y.Tonight(), string(person.Name)))
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		y.t.Fatalf("%v (-model +host):\n%s", y.Tonight(), diff)
	}
}

package commentary

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func transcriptOf(t testing.TB, bill Bill) []Caption {
	t.Helper()
	captions, err := bill.Transcript()
	if err != nil {
		t.Fatal(err)
	}
	return captions
}

var everyMode = []contest.Options{{}, {Duplicate: true}, {Mode: contest.Race}, {Mode: contest.Nim}, {Mode: contest.Nim, Party: true}}

func TestTheSeedAddsNothingToWhatIsShown(t *testing.T) {
	one := field(t, lineupOf(3), contest.Options{}, 1)
	seating := func(c contest.Contest) [3]int {
		fight, _ := c.Fight()
		return [3]int{fight.Entrant(0), fight.Entrant(1), fight.Entrant(2)}
	}
	for other, tried := one, 0; tried < 20; {
		if other.Seed++; seating(other) != seating(one) {
			continue
		}
		tried++
		fight, _ := one.Fight()
		own, _ := NewFight(Bill{Contest: one})
		guest, _ := NewFight(Bill{Contest: other})
		for turn, more := fight.Step(); more; turn, more = fight.Step() {
			want, _ := own.Turn(turn)
			if got, _ := guest.Turn(turn); !reflect.DeepEqual(got, want) {
				t.Fatalf("under seed %d the same turns gave %q, not %q", other.Seed, got.Text, want.Text)
			}
		}
	}
}

func TestAReplayReadsTheSameYearsLater(t *testing.T) {
	var all []club.Summary
	for id := 1; id <= 30; id++ {
		c := field(t, lineupOf(5), contest.Options{}, engine.Seed(id))
		all = append(all, summaryOf(id, house.Date(20260101).AddDays(id/2), c))
	}
	for i, summary := range all {
		show := club.Screening{Contest: summary.Contest, ID: summary.ID, Night: summary.Night}
		then, now := Bill{Contest: show.Contest, Club: Recall(all[:i], show)}, Bill{Contest: show.Contest, Club: Recall(all, show)}
		if !reflect.DeepEqual(transcriptOf(t, then), transcriptOf(t, now)) || !slices.Equal(then.Entrances(), now.Entrances()) ||
			!slices.Equal(then.Awards(), now.Awards()) {
			t.Errorf("contest %d is told differently in a replay", summary.ID)
		}
	}
	if Recall(all, club.Screening{Contest: all[0].Contest, Practice: true}) != nil {
		t.Error("practice has a past")
	}
}

func TestUsersTextIsOnlyText(t *testing.T) {
	films := house.Lineup{{Film: identity.Film{Title: "{rival} %s"}, Picks: 1}, {Film: identity.Film{Title: "{"}, Picks: 1}}
	bill := Bill{Contest: field(t, films, contest.Options{}, 1), Sober: func(int) bool { return true }}
	captions := transcriptOf(t, bill)
	if got := captions[len(captions)-1].Text; !strings.Contains(got, "“{rival} %s”") && !strings.Contains(got, "“{”") {
		t.Errorf("the last line is %q", got)
	}
}

func TestEveryCountAndModeIsTold(t *testing.T) {
	for _, options := range everyMode {
		for _, count := range []int{2, engine.MaxSeats} {
			bill := Bill{Contest: field(t, lineupOf(count), options, 5)}
			winner, _ := bill.Contest.Winner()
			if captions := transcriptOf(t, bill); captions[len(captions)-1].Film != winner {
				t.Errorf("%v of %d ends on %q", options.Mode, count, captions[len(captions)-1].Text)
			}
		}
		walkover := Bill{Contest: field(t, lineupOf(1), options, 5)}
		if len(transcriptOf(t, walkover))+len(walkover.Awards()) > 0 {
			t.Errorf("a walkover in %v has a story", options.Mode)
		}
	}
}

func TestNightsEnteredByHandSayNothingOfLosses(t *testing.T) {
	films := lineupOf(3)
	var past []club.Summary
	for id, winner := range []int{0, 0, 0, 0, 0} {
		past = append(past, club.Summary{ID: history.ID(id + 1), Night: house.Date(20260101 + id), Films: films, Winner: winner, ByHand: true, Shown: true})
	}
	for seed := range engine.Seed(40) {
		c := field(t, films, contest.Options{}, seed)
		bill := Bill{Contest: c, Club: Recall(past, club.Screening{Contest: c, ID: 99, Night: 20260201})}
		all := fmt.Sprint(bill.Entrances(), bill.Awards(), transcriptOf(t, bill))
		if claim := regexp.MustCompile(`picks|nights|(th|rd|nd) try|put up \d|first contest|first win`).FindString(all); claim != "" {
			t.Fatalf("seed %d says %q in %s", seed, claim, all)
		}
	}
}

// recordOf lists all that an entrance card may truly say of a person.
func (t trial) recordOf(person identity.Name) []string {
	nights, wins := t.waitOf(person)
	picks, seconds, last := 0, 0, "is here for their first contest"
	for _, past := range t.before {
		order := past.Contest.Order()
		if past.ByHand {
			order, last = []int{past.Winner}, ""
		}
		rank := slices.IndexFunc(order, func(film int) bool { return person.In(past.Films[film].Backers) })
		if rank < 0 {
			continue
		}
		picks++
		last = map[int]string{0: "won last time out", 1: "was runner-up last time"}[rank]
		if rank > 1 && rank == len(order)-1 {
			last = "came last, and came back"
		} else if rank == 1 && len(order) > 2 {
			seconds++
		}
	}
	facts := []string{
		last, fmt.Sprintf("has gone %d nights without a win", nights), fmt.Sprintf("has %d wins from %d picks", wins, picks),
		fmt.Sprintf("has been runner-up %d times", seconds),
	}
	if t.hasGaps() {
		facts[2] = fmt.Sprintf("has won %d times", wins)
	}
	for _, other := range people {
		facts = append(facts, fmt.Sprintf("has knocked out %s %d times", other, total(t.knockoutsOf(person, other))))
	}
	knockouts := 0
	for _, past := range t.fights() {
		fight, _ := past.Contest.Fight()
		for turn, more := fight.Step(); more; turn, more = fight.Step() {
			if turn.Left == 0 && person.In(backersOf(past.Contest, fight.Entrant(turn.Attacker))) {
				knockouts++
			}
		}
	}
	return append(facts, fmt.Sprintf("has %d career knockouts", knockouts))
}

func TestEntranceCardsAreTrue(t *testing.T) {
	for _, trial := range seasons(t, 15, contest.Options{}, contest.Options{Duplicate: true}) {
		for entrant, card := range trial.Entrances() {
			film := trial.Contest.Entrants[entrant].Film
			entry, try := trial.Contest.Films[film], trial.tryOf(film)
			facts := []string{
				nth(try) + " try", "back for a " + nth(try) + " try", fmt.Sprintf("brought %d backers", entry.Picks),
				fmt.Sprintf("%d-in-%d shot", entry.Picks, trial.Contest.Films.Picks()),
			}
			for i, label := range facts {
				facts[i] = entry.Title + " · " + label
			}
			for _, who := range backersOf(trial.Contest, entrant) {
				for _, fact := range append(trial.recordOf(who), "proudly presents "+entry.Title, "swears it’s good") {
					facts = append(facts, string(who)+" "+fact)
				}
			}
			if !slices.Contains(facts, card.String()) {
				t.Fatalf("%q is not among %q", card, facts)
			}
		}
	}
}

func TestEntrancesWithNoPast(t *testing.T) {
	films, _ := house.Merge(house.Demo())
	got := fmt.Sprint(Bill{Contest: field(t, films, contest.Options{}, 1)}.Entrances())
	want := "[Parasite · brought 2 backers Cy proudly presents City of God Dee swears it’s good " +
		"It's a Wonderful Life · the veteran, from 1946]"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestThoseWhoCountExtraAreToldWhyAndToldApart(t *testing.T) {
	films := lineupOf(4)
	for i := range films {
		films[i].Year = 0
	}
	films[3].Boosts = []house.Boost{{Drought: 4, Extra: 1}}
	const why = "Dee has lost four running, and counts twice"
	for mode, want := range map[contest.Mode]string{
		contest.Arena: "[Film 2 · 1-in-5 shot " + why + "]",
		contest.Race:  "[Film 2 · 1-in-5 shot " + why + " Dee’s second lane, for catching up]",
		contest.Nim:   "[Film 2 · 1-in-5 shot " + why + " Dee’s second seat, for catching up]",
	} {
		if got := fmt.Sprint(Bill{Contest: field(t, films, contest.Options{Mode: mode}, 1)}.Entrances()[2:]); got != want {
			t.Errorf("%v: got %s", mode, got)
		}
	}
	players := Bill{Contest: field(t, films, contest.Options{Mode: contest.Nim}, 1)}.players(func(seat int) int { return seat })
	if got := players[2].name + players[3].name + players[4].name; got != "“Film 2”Dee’s first “Film 3”Dee’s second “Film 3”" {
		t.Errorf("the seats are called %s", got)
	}
}

func TestTwoOrThreeLosersGetAwards(t *testing.T) {
	for _, trial := range seasons(t, 15, everyMode...) {
		awards, order := trial.Awards(), trial.Contest.Order()
		if len(awards) < 2 || len(awards) > 3 {
			t.Fatalf("%d films in %v have the awards %v", len(order), trial.Contest.Mode, awards)
		}
		for _, award := range awards {
			placed := map[string]int{"came second": order[1], "came last": order[len(order)-1], "first out": order[len(order)-1]}
			film, byPlace := placed[award.Reason]
			if award.Film == order[0] || byPlace && film != award.Film || trial.Sober(award.Film) != (award.Title == soberAward) {
				t.Errorf("%+v, with the order %v", award, order)
			}
		}
	}
}

func TestAwardsInTheArenaGiveTrueFigures(t *testing.T) {
	for _, trial := range seasons(t, 15, contest.Options{}, contest.Options{Duplicate: true}) {
		for _, award := range trial.Awards() {
			fight, _ := trial.Contest.Fight()
			its := func(seat int) bool { return trial.Contest.Entrants[fight.Entrant(seat)].Film == award.Film }
			figures := map[string]int{"put up": trial.tryOf(award.Film)}
			count := func(figure string, holds bool) {
				if holds {
					figures[figure]++
				}
			}
			for turn, more := fight.Step(); more; turn, more = fight.Step() {
				spared := turn.Left > 0 && turn.Left+turn.Roll <= 20
				count("survived", its(turn.Target) && spared)
				count("had", its(turn.Attacker) && spared && fight.Standing() == 2)
				count("cut", its(turn.Attacker) && turn.Left == 0)
				count("rolled ones", its(turn.Attacker) && turn.Roll == 1)
				count("rolled twenties", its(turn.Attacker) && turn.Roll == 20)
				if its(turn.Attacker) {
					figures["dealt"] += turn.Roll
				}
			}
			holds := award.Reason == "came second" || award.Reason == "first out"
			for figure, n := range figures {
				verb, noun, _ := strings.Cut(figure, " ")
				holds = holds || strings.HasPrefix(award.Reason, fmt.Sprint(verb, " ", n, " ", noun)) || award.Reason == fmt.Sprint(figure, " ", n, " times")
			}
			if !holds {
				t.Errorf("%+v, but its figures are %v", award, figures)
			}
		}
	}
}

func TestGraveGenresAreSober(t *testing.T) {
	for genres, want := range map[string]bool{"Drama,History": true, "War": true, "Documentary": true, "Comedy,Action": false, "": false} {
		if Sober(identity.Film{Title: "Heat"}, strings.Split(genres, ",")) != want {
			t.Errorf("%q: want %v", genres, want)
		}
	}
}

func TestGraveTitlesAreSoberWithNoCatalogue(t *testing.T) {
	for title, want := range map[string]bool{
		"Schindler’s List": true, "the pianist": true, "Hotel Rwanda": true, "The Diary of Anne Frank": true, "12 Years a Slave": true,
		"Star Wars": false, "The Piano": false, "Frank": false, "": false,
	} {
		if Sober(identity.Film{Title: title}, nil) != want {
			t.Errorf("%q: want %v", title, want)
		}
	}
}

func BenchmarkRecall(b *testing.B) {
	for _, nights := range []int{1500, 15000} {
		var all []club.Summary
		for id := 1; id <= nights; id++ {
			all = append(all, summaryOf(id, house.Date(19800101).AddDays(id), field(b, lineupOf(6), contest.Options{}, engine.Seed(id))))
		}
		last := all[nights-1]
		b.Run(fmt.Sprint(nights), func(b *testing.B) {
			for b.Loop() {
				Recall(all, club.Screening{Contest: last.Contest, ID: last.ID, Night: last.Night})
			}
		})
	}
}

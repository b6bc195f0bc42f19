package club

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func TestTheRulesAsTheyStandDecideTonight(t *testing.T) {
	g := newGroup(t)
	wantError[*invalid.Error](t, g.SetRule(house.SitOut, 11), "from 1 to 10")
	g.must(g.SetRule(house.SitOut, 0))
	show, _ := g.play("Ana=Heat")
	g.nextWeek()
	g.expect(map[string]house.Rule{"Ana=Up": 0})
	g.must(g.SetRule(house.SitOut, 1))
	g.expect(map[string]house.Rule{"Ana=Up": house.WinnersSitOut})
	if last := g.snapshot().Last; show.SitOut(0) != nil || last.Rules.Get(house.SitOut) != 0 {
		t.Errorf("the record was played under %+v", last.Rules)
	}
}

func TestCatchUpIsOnTheRecordAndOutlastsTheRule(t *testing.T) {
	g := newGroup(t)
	g.must(errors.Join(g.SetRule(house.SitOut, 0), g.SetRule(house.CatchUp, 1)))
	first, _ := g.play("Ana=Heat", "Ben=Up")
	loser := 1 - winnerOf(first.Contest)
	g.nextWeek()
	request := g.request("Ana=Alien", "Ben=Jaws")
	beforehand := g.snapshot().Rules.Weigh(request.Films)
	second := g.start(request)
	if films := second.Contest.Films; films.Share(loser) != 2.0/3 || beforehand.Share(loser) != 2.0/3 || len(second.Contest.Entrants) != 3 {
		t.Fatalf("the weights are %v, and were %v", films.Weights(), beforehand.Weights())
	}
	name := second.Contest.Films[loser].Backers[0]
	if got := g.snapshot().Rules.Drought(name); got != 1 {
		t.Errorf("an unshown result moves the drought to %d", got)
	}
	g.must(errors.Join(g.MarkShown(second.ID), g.SetRule(house.CatchUp, 0), g.Rename(name, "Zed")))
	past := g.twin().snapshot()
	if got := past.People[loser].Expected; math.Abs(got-(1.0/2+2.0/3)) > 1e-9 {
		t.Errorf("expected wins are %v", got)
	}
	if got := past.Last.Films.CatchUp("Zed"); got != "Zed lost last time, and counts twice." {
		t.Error(got)
	}
}

func TestRulesMergeLikeOtherEdits(t *testing.T) {
	home := newGroup(t)
	away := home.laptop()
	home.must(home.SetRule(house.SitOut, 0))
	away.must(away.SetRule(house.MaxMinutes, 150))
	old := home.exported(ClubFile)
	home.swap(away)
	if rules := away.snapshot().Rules.Settings(); rules.Get(house.SitOut) != 0 || rules != home.snapshot().Rules.Settings() {
		t.Errorf("merged to %+v", rules)
	}
	home.must(home.SetRule(house.SitOut, 1))
	away.must(away.SetRule(house.SitOut, 2))
	home.swap(away)
	open := home.snapshot().Conflicts
	if len(open) != 1 || fmt.Sprint(open[0].Choices) != "[2 nights 1 night]" {
		t.Fatalf("the conflicts are %+v", open)
	}
	home.must(home.Settle(open[0], 1))
	away.take(home.exported(ClubFile))
	away.take(old)
	if there := away.snapshot(); there.Rules.Settings().Get(house.SitOut) != 1 || len(there.Conflicts) > 0 {
		t.Errorf("once settled: %+v, %v", there.Rules.Settings(), there.Conflicts)
	}
}

func (g *group) draft(sealed bool, picks ...string) {
	g.must(g.UpdateDraft(func(history.Draft) history.Draft {
		draft := history.Draft{Night: g.Tonight(), Choices: history.Choices{Sealed: sealed}}
		for _, pick := range g.lineup(picks...).Unmerged() {
			draft.Rows = append(draft.Rows, history.DraftRow{Pick: pick})
		}
		return draft
	}))
}

func TestPicksAheadTravelUntilTheyArePlayed(t *testing.T) {
	home := newGroup(t)
	home.enter("Ana=Elf")
	away := home.twin()
	home.nextWeek()
	home.draft(true, "Ben=Heat")
	if bytes.Contains(home.exported(ClubFile), []byte("Heat")) {
		t.Error("a sealed pick left the laptop")
	}
	home.draft(false, "Ana=Big", "Ben=Heat", "Cy=Up", "Dee=Ran", "Nameless")
	file := home.exported(ClubFile)
	away.must(away.Rename("Ana", "Anna"))
	expect := func(when, want string) {
		t.Helper()
		if got := fmt.Sprint(away.take(file).Ahead); got != want {
			t.Errorf("%s: %s", when, got)
		}
	}
	expect("at first", "[{Anna Big} {Ben Heat} {Cy Up} {Dee Ran}]")
	away.clock = home.clock.AddDate(0, 0, 2)
	away.draft(false, "Cy=Jaws")
	expect("with a pick made here", "[{Anna Big} {Ben Heat} {Dee Ran}]")
	away.play("Ben=Heat", "Cy=Jaws")
	expect("after the night", "[{Anna Big} {Dee Ran}]")
	if bytes.Contains(away.stored(), []byte("picks_ahead")) {
		t.Error("the picks were kept in the history")
	}
	home.take(away.exported(ClubFile))
	if ahead := home.club(home.exported(ClubFile)).Ahead(); fmt.Sprint(ahead) != "{2026-12-17 [{Ana Big} {Dee Ran}]}" {
		t.Errorf("the old draft goes out as %v", ahead)
	}
}

func TestAPickLeftAfterTheResultTravelsEvenIfItHasJustLost(t *testing.T) {
	home := newGroup(t)
	home.draft(false, "Ana=Heat", "Ben=Up")
	show, _ := home.play("Ana=Heat", "Ben=Up")
	loser := 1 - winnerOf(show.Contest)
	again := show.Contest.Films.Unmerged()[loser]
	home.must(home.UpdateDraft(func(draft history.Draft) history.Draft {
		draft.Rows[loser].Next = again.Film
		return draft
	}))
	if ahead := home.laptop().take(home.exported(ClubFile)).Ahead; len(ahead) != 1 || ahead[0] != again {
		t.Errorf("the picks ahead are %v, want %v", ahead, again)
	}
}

func TestOnlyPicksThatCouldHaveBeenTypedComeFromAFile(t *testing.T) {
	home := newGroup(t)
	home.enter("Ana=Elf")
	file := home.edited(func(past *history.History, _ *history.Record) {
		past.Ahead = history.Ahead{Night: home.Tonight().AddDays(7), Picks: []house.Pick{
			{Person: "Ben", Film: home.film("Heat")},
			{Person: "ben", Film: home.film("Up")},
			{Person: "\u3164", Film: home.film("Ran")},
			{Person: "Cy", Film: identity.Film{Title: strings.Repeat("a", identity.MaxTitle+1)}},
		}}
	})
	if got := fmt.Sprint(home.laptop().take(file).Ahead); got != "[{Ben Heat}]" {
		t.Errorf("the picks ahead are %s", got)
	}
}

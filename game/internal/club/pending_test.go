package club

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func nonceOf(name identity.Name) draw.Nonce { return draw.Nonce(fmt.Sprintf("%032x", string(name))) }

func (g *group) open(request Request) Pending {
	g.t.Helper()
	p, err := g.OpenDraw(g.t.Context(), request)
	g.must(err)
	return p
}

// throw has people throw, and closes the list.
func (g *group) throw(p Pending, names ...identity.Name) Pending {
	g.t.Helper()
	for _, name := range names {
		g.must(p.Throw(name, draw.Commit(p.Pledge(), nonceOf(name))))
	}
	p, err := g.CloseDraw(p)
	g.must(err)
	return p
}

func (g *group) finish(p Pending) Screening {
	g.t.Helper()
	for _, name := range p.Missing() {
		g.must(p.Reveal(name, nonceOf(name)))
	}
	show, err := g.FinishDraw(p)
	g.must(errors.Join(err, show.Unrecorded))
	return show
}

// restarted is the same laptop after the program was killed.
func (g *group) restarted() *group {
	again := &group{t: g.t, Club: New(g.Path(), g.now)}
	again.secret = g.secret
	return again
}

func TestADrawEndsInARecordWithItsReceipt(t *testing.T) {
	g := newGroup(t)
	p := g.open(g.request("Ana=Heat", "Ben=Up"))
	if !bytes.Contains(g.stored(), []byte(p.Pledge())) || p.Pledge() == "" || len(g.snapshot().Voided) > 0 {
		t.Errorf("the open draw is not stored, or reads as void: %s", g.stored())
	}
	p = g.throw(p, "Ben", "Ana")
	if !bytes.Contains(g.stored(), []byte(p.Throws()[1].Hash)) {
		t.Error("the closed list is not stored")
	}
	if _, err := g.FinishDraw(p); err == nil {
		t.Fatal("it finished without the nonces")
	}
	show := g.finish(p)
	waiting := g.snapshot().Unshown
	if got := waiting.Roll.Sentence(g.Tonight()); got != "Rolled on 10 December at 20:00 by Ben and Ana." ||
		waiting.Roll.Pledge != p.Pledge() || waiting.Receipt != nil {
		t.Errorf("before the show: %s %+v", got, waiting)
	}
	if _, err := g.FinishDraw(p); err == nil {
		t.Error("it finished twice")
	}
	g.must(g.MarkShown(show.ID))
	after := g.snapshot()
	verified, err := draw.Verify(t.Context(), *after.Last.Receipt)
	if err != nil || verified.Winner != after.Last.Winner || verified.Contest.Seed != show.Contest.Seed || len(after.Voided) > 0 {
		t.Errorf("verified %+v, %v; void: %v", verified, err, after.Voided)
	}
	g.must(g.Undo(show.ID))
	if aside := g.snapshot().SetAside; len(aside) != 1 || aside[0].Pledge != p.Pledge() {
		t.Errorf("set aside: %v", aside)
	}
}

func TestAWithheldNonceVoidsTheDrawOnTheRecord(t *testing.T) {
	for _, practice := range []bool{false, true} {
		g := newGroup(t)
		request := g.request("Ana=Heat", "Ben=Up")
		request.Practice = practice
		first := g.throw(g.open(request), "Ana", "Ben")
		g.must(first.Reveal("Ana", nonceOf("Ana")))
		second, err := g.Redraw(first, draw.Unrevealed)
		g.must(err)
		if second.Pledge() == first.Pledge() || second.Terms() != first.Terms() || second.Closed() || len(second.Throws()) > 0 {
			t.Errorf("the new draw is %+v", second)
		}
		show := g.finish(g.throw(second, "Ana"))
		const why = "A draw is void: Ben’s phone did not finish its throw."
		if voided := show.Roll.Voided; len(voided) != 1 || voided[0].Sentence() != why || show.Attempt > 1 {
			t.Errorf("the result tells of %v, as attempt %d", voided, show.Attempt)
		}
		if practice {
			if _, err := os.Stat(g.Path()); err == nil || show.Receipt() == nil {
				t.Error("practice was stored, or has no receipt")
			}
			continue
		}
		g.must(first.Reveal("Ben", nonceOf("Ben")))
		if _, err := g.FinishDraw(first); !errors.Is(err, ErrVoid) {
			t.Errorf("finishing the void draw: %v", err)
		}
		g.must(g.MarkShown(show.ID))
		away := g.laptop()
		g.swap(away)
		if there := away.snapshot(); !slices.Equal(there.Voided, []Dropped{{first.Pledge(), why}}) || len(there.Last.Roll.Voided) != 1 {
			t.Errorf("the other laptop has %v and %+v", there.Voided, there.Last.Roll)
		}
	}
}

func TestADrawThatWasCutShortIsVoidAndBlocksNothing(t *testing.T) {
	for _, closed := range []bool{false, true} {
		g := newGroup(t)
		p := g.open(g.request("Ana=Heat", "Ben=Up"))
		if closed {
			p = g.throw(p, "Ana")
			g.must(p.Reveal("Ana", nonceOf("Ana")))
		}
		again := g.restarted()
		if voided := again.snapshot().Voided; len(voided) != 1 || !strings.Contains(voided[0].Sentence, "stopped") {
			t.Errorf("after a restart: %v", voided)
		}
		if !bytes.Contains(g.stored(), []byte(p.secret)) || bytes.Contains(g.exported(ClubFile), []byte(p.secret)) {
			t.Error("the secret must be stored, and stay out of the club file")
		}
		if show := again.start(g.request("Ana=Heat", "Ben=Up")); len(show.Roll.Voided) != 1 || len(show.Roll.Throwers) > 0 {
			t.Errorf("the next contest: %+v", show.Roll)
		}
		if _, err := g.FinishDraw(p); !errors.Is(err, ErrVoid) {
			t.Errorf("finishing it after all: %v", err)
		}
	}
}

func TestADrawSentOffWhileOpenIsNotVoidOnceItHasFinished(t *testing.T) {
	g := newGroup(t)
	away := g.laptop()
	p := g.open(g.request("Ana=Heat", "Ben=Up"))
	away.take(g.exported(ClubFile))
	g.must(g.MarkShown(g.finish(g.throw(p, "Ana")).ID))
	away.swap(g)
	if here, there := g.snapshot().Voided, away.snapshot().Voided; len(here)+len(there) > 0 {
		t.Errorf("void here: %v; there: %v", here, there)
	}
}

func TestOnlyTheStoredListCanFinish(t *testing.T) {
	g := newGroup(t)
	open := g.open(g.request("Ana=Heat", "Ben=Up"))
	g.throw(open, "Ana")
	if _, err := g.FinishDraw(open); err == nil {
		t.Error("a copy from before the throw finished without it")
	}
}

func TestAChosenSeedAndAWalkoverTakeNoThrows(t *testing.T) {
	g := newGroup(t)
	chosen := g.open(Request{Films: g.lineup("Heat", "Up"), Seed: new(engine.Seed(7))})
	if show := g.finish(chosen); chosen.Pledge() != "" || show.Receipt() != nil || show.Contest.Seed != 7 || show.Roll.Sentence(0) != "" {
		t.Errorf("a chosen seed gave %+v", show)
	}
	alone := g.open(g.request("Ana=Heat"))
	if show := g.finish(alone); !show.Contest.Walkover() || !show.Recorded() || g.snapshot().Unshown != nil {
		t.Errorf("a walkover gave %+v", show)
	}
}

func TestAWaiverPassesOnlyItsOwnObjection(t *testing.T) {
	g := newGroup(t)
	g.enter("Ana=Heat", "Ben=Heat")
	g.must(g.SetRule(house.MaxMinutes, 120))
	g.nextWeek()
	rules := g.snapshot().Rules
	request := g.request("ana=Up", "Ben=Alien", "Cy=Heat")
	request.Waived = house.Refusals{rules.CheckPerson("Ana"), {Rule: house.UndoneWinner, Film: g.film("Heat")}}
	_, err := g.Start(t.Context(), request)
	if left, _ := errors.AsType[house.Refusals](err); len(left) != 2 || left[0].Person != "Ben" || left[1].Rule != house.NoRepeats {
		t.Errorf("refused with %v", err)
	}
	request.Waived = append(request.Waived, rules.CheckRuntime(g.film("Ran"), 162))
	for _, c := range []struct {
		picks     []string
		overruled int
	}{{[]string{"Cy=Up", "Dee=Jaws"}, 0}, {[]string{"Ana=Alien", "Dee=Rope"}, 1}, {[]string{"Cy=Ran", "Dee=Elf"}, 1}} {
		request.Films = g.lineup(c.picks...)
		show := g.start(request)
		if len(show.Overruled) != c.overruled || g.snapshot().Unshown.Forced != (c.overruled > 0) {
			t.Errorf("%v overruled %v", c.picks, show.Overruled)
		}
		g.must(g.Undo(show.ID))
	}
}

func TestAReceiptHasTheHumanMoves(t *testing.T) {
	g := newGroup(t)
	show := g.start(Request{
		Films: g.lineup("Ana=Heat", "Ben=Up"), Options: contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana"}},
	})
	for winnerOf(show.Contest) == history.NoWinner {
		show.Contest.Moves = append(show.Contest.Moves, nim.One)
	}
	g.must(errors.Join(g.RecordMoves(show.ID, show.Contest.Moves), g.MarkShown(show.ID)))
	away := g.laptop()
	g.swap(away)
	for _, receipt := range []*draw.Receipt{show.Receipt(), away.snapshot().Last.Receipt} {
		if verified, err := draw.Verify(t.Context(), *receipt); err != nil || verified.Winner != winnerOf(show.Contest) || len(receipt.Moves) == 0 {
			t.Errorf("%+v: %v", receipt, err)
		}
	}
}

func TestAMergeChecksEachReceipt(t *testing.T) {
	g := newGroup(t)
	first := g.finish(g.throw(g.open(g.request("Ana=Heat", "Ben=Up")), "Ana"))
	g.must(g.MarkShown(first.ID))
	g.nextWeek()
	g.play("Cy=Alien", "Dee=Jaws")
	winner := winnerOf(first.Contest)
	for why, forge := range map[string]func(record *history.Record, other history.Record){
		"its seed does not come from": func(r *history.Record, _ history.Record) { r.Receipt.Throws = nil },
		"its pledge does not come":    func(r *history.Record, _ history.Record) { r.Receipt.Terms += " " },
		"for another night":           func(r *history.Record, other history.Record) { r.Receipt = other.Receipt },
		"for another attempt":         func(r *history.Record, _ history.Record) { r.Attempt++ },
		"for another set of rules":    func(r *history.Record, _ history.Record) { r.Rules = r.Rules.With(house.SitOut, 0) },
		"for another setup":           func(r *history.Record, _ history.Record) { r.Contest.Entrants[winner].HP *= 5 },
		"for another set of picks":    func(r *history.Record, _ history.Record) { slices.Reverse(r.Contest.Films) },
		"another set of picks": func(r *history.Record, _ history.Record) {
			films := r.Contest.Films
			films[0].Backers, films[1].Backers = films[1].Backers, films[0].Backers
		},
		"for another seed": func(r *history.Record, _ history.Record) {
			for r.Winner == winner {
				r.Contest.Seed++
				r.Winner = winnerOf(r.Contest)
			}
		},
	} {
		past, err := history.Decode(g.exported(ClubFile))
		g.must(err)
		forge(&past.Records[0], past.Records[1])
		forged, err := history.Encode(past)
		g.must(err)
		_, err = ReadFile("club.json", forged)
		wantError[*invalid.Error](t, err, why)
	}

	g.must(g.store.Update(func(past *history.History) error {
		past.Records[0].SetFilm(winner, first.Contest.Films[1-winner].Film)
		past.Records[1].SetFilm(0, g.film("Aliens (1986)"))
		past.Call("Ana", history.Called{Name: "Anna"})
		return nil
	}))
	if merged := g.laptop().take(g.exported(ClubFile)); len(merged.Nights) != 2 {
		t.Errorf("after corrections: %+v", merged)
	}
}

func TestAReceiptOutlivesACopyThatLacksIt(t *testing.T) {
	g := newGroup(t)
	g.play("Ana=Heat", "Ben=Up")
	whole := g.club(g.exported(ClubFile)).past
	stripped := g.club(g.exported(ClubFile)).past
	stripped.Records[0].Receipt = draw.Receipt{}
	for _, sides := range [][2]*history.History{{whole, stripped}, {stripped, whole}} {
		if merged, _ := history.Merge(sides[0], sides[1]); len(merged.Records) != 1 || merged.Records[0].Receipt.Secret == "" {
			t.Errorf("merged to %+v", merged.Records)
		}
	}
}

// The laptop ran an honest draw over terms in which its own film has five times the HP.
func TestAMergeRefusesADrawOverAnUnfairSetup(t *testing.T) {
	g := newGroup(t)
	p := g.open(g.request("Ana=Heat", "Ben=Up"))
	p.show.Contest.Entrants[0].HP *= 5
	p, err := g.Redraw(p, draw.CalledOff)
	g.must(err)
	g.must(g.MarkShown(g.finish(p).ID))
	away, file := g.laptop(), g.club(g.exported(ClubFile))
	_, previewErr := away.PreviewMerge(file)
	_, err = away.Merge(file, true)
	for _, err := range []error{previewErr, err} {
		wantError[*invalid.Error](t, err, "not fair, on 10 December: Heat has 500.00 HP")
	}
}

func TestAReceiptHoldsForPeopleWhoHadSwappedNames(t *testing.T) {
	g := newGroup(t)
	g.must(g.SetRule(house.SitOut, 0))
	g.play("Ana=Heat", "Ben=Up")
	g.must(errors.Join(g.Rename("Ana", "Cy"), g.Rename("Ben", "Ana"), g.Rename("Cy", "Ben")))
	g.nextWeek()
	g.play("Ana=Big", "Ben=Her")
	if merged := g.laptop().take(g.exported(ClubFile)); len(merged.Nights) != 2 {
		t.Errorf("merged %+v", merged)
	}
}

package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/playback"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/commentary"
)

// withAudience wraps a show as the window does, with a badge and a room that never stops cheering.
func withAudience(s *showing) *playback.Scene {
	films, sent := len(s.props.Contest.Films), 0
	return playback.New(playback.Props{
		Show: s, Speed: 1, Title: func(film int) string { return s.props.Contest.Films[film].Title },
		Badge: func() stage.Badge {
			return stage.Badge{Text: "This one counts · attempt 2 · rule waived", Color: ui.Good}
		},
		Painting: func() (float64, bool) { return 0, false },
		Cheers: func() []evening.Cheer {
			sent++
			return []evening.Cheer{{From: "Prankster", Film: sent % films}, {From: identity.Name(fmt.Sprint("Guest ", sent%7)), Film: sent % films}}
		},
	})
}

// coverings surveys a frame, and returns what hides a face, the die or a plate, and whether the attacker is out of view.
func coverings(canvas *ui.Canvas, scene ui.Scene) (faults []string, subjects int) {
	visible := ui.Box(0, stage.BadgeBox().Bottom(), ui.Width, ui.Height-stage.BadgeBox().Bottom())
	marks, faults := canvas.Survey(screen, scene.Draw)
	for _, mark := range marks {
		if mark.Role == ui.Actor && !visible.Holds(mark.Box) {
			faults = append(faults, mark.Name+" has left the stage")
		}
		hidesPlate := func(plate ui.Mark) bool { return plate.Name == "a name plate" && plate.Box.Overlaps(mark.Box) }
		if mark.Name == "the damage" && slices.ContainsFunc(marks, hidesPlate) {
			faults = append(faults, "the damage is over a bystander's plate")
		}
		if mark.Role == ui.Subject || mark.Role == ui.Passing {
			subjects++
		}
	}
	return faults, subjects
}

func TestNothingImportantIsCovered(t *testing.T) {
	counts, seeds := scenetest.Sample(3, 2, 6, 12, 16), scenetest.Sample[engine.Seed](3, 8)
	canvas := newCanvas()
	for _, films := range counts {
		for _, seed := range seeds {
			s := show(t, scenetest.New(t), fightOf(t, films, seed))
			scene, faulty, ticks := withAudience(s), 0, 0
			for ; !s.Done(); ticks++ {
				scene.Tick()
				faults, subjects := coverings(canvas, scene)
				if s.in(striking) && subjects != 3 {
					faults = append(faults, fmt.Sprint("a blow shows two faces and a die, not ", subjects, " of them"))
				}
				if len(faults) > 0 {
					if faulty++; faulty <= 3 {
						t.Errorf("%d films, seed %d, at %.2f s: %q", films, seed, s.clock.Now(), faults)
					}
				}
			}
			if faulty > 0 {
				t.Errorf("%d films, seed %d: %d of %d ticks have a fault", films, seed, faulty, ticks)
			}
		}
	}
}

func TestANatural20IsHeldLargeForHalfASecondAndItsSpecialHasTheStage(t *testing.T) {
	bench, canvas, twenties := scenetest.New(t), newCanvas(), 0
	for _, films := range []int{3, 16} {
		s := show(t, bench, fightOf(t, films, 8))
		for s.until(s.special); !s.Done() && !s.crew.Again; s.until(s.special) {
			twenties++
			held := 0
			for ; s.in(landed); s.Tick() {
				if die, _ := markOf(canvas, s, "the die"); die.W >= 200 {
					held++
				}
			}
			if held < ui.TicksPerSecond/2 {
				t.Errorf("%d films, at %.1f s: a 20 was large for %d ticks", films, s.clock.Now(), held)
			}
			s.until(func() bool { return s.in(frozen) })
			for _, name := range []string{"the odds bar", "a name plate"} {
				if _, shown := markOf(canvas, s, name); shown {
					t.Errorf("%d films, at %.1f s: a special shares the stage with %s", films, s.clock.Now(), name)
				}
			}
			s.until(func() bool { return !s.special() })
		}
	}
	if twenties < 5 {
		t.Errorf("only %d were seen", twenties)
	}
}

func markOf(canvas *ui.Canvas, s *showing, name string) (box ui.Rect, found bool) {
	marks, _ := canvas.Survey(screen, s.Draw)
	if i := slices.IndexFunc(marks, func(m ui.Mark) bool { return m.Name == name }); i >= 0 {
		return marks[i].Box, true
	}
	return box, false
}

// Each frame of a blow names both films and both people on their own sides, and gives the roll. From the hit on,
// the damage stands behind the victim, and it is never seen outside its turn.
func TestEveryFrameOfABlowSaysWhoHitsWhomAndForHowMuch(t *testing.T) {
	canvas := newCanvas()
	s := show(t, scenetest.New(t), fightOf(t, 6, 4))
	for ; !s.Done(); s.Tick() {
		marks, _ := canvas.Survey(screen, s.Draw)
		inHalf := func(name string, side float64) bool {
			return slices.ContainsFunc(marks, func(m ui.Mark) bool {
				return m.Name == name && side*(m.Box.Centre().X-ui.Width/2) >= 0 && s.pairRow().Holds(m.Box)
			})
		}
		damage := slices.IndexFunc(marks, func(m ui.Mark) bool { return strings.HasPrefix(m.Name, "−") })
		if !s.between(landed, following) {
			if damage >= 0 && !s.in(leaving) {
				t.Fatalf("at %.2f s, %s hangs over another beat", s.clock.Now(), marks[damage].Name)
			}
			continue
		}
		for _, f := range []*fighter{s.attacker(), s.target()} {
			if !inHalf(f.Title, f.side) || !inHalf(f.Backers, f.side) || f.side*(f.box().Centre().X-ui.Width/2) <= 0 {
				t.Fatalf("at %.2f s, %s is not over its own title and person", s.clock.Now(), f.Title)
			}
		}
		if s.between(frozen, following) {
			victim := s.puppet(s.target())
			behind := damage >= 0 && s.target().side*(marks[damage].Box.Centre().X-s.crew.Camera.See(victim.Extent().Centre()).X) > 0
			if !behind || marks[damage].Name != fmt.Sprint("−", s.turn.Roll) || !ui.ScreenBox(screen).Holds(marks[damage].Box) {
				t.Fatalf("at %.2f s, the damage of a %d is not in view behind its victim", s.clock.Now(), s.turn.Roll)
			}
		}
	}
}

func TestHitsForIsFollowedByTheRollFromItsLandingToTheEndOfTheTurn(t *testing.T) {
	canvas := newCanvas()
	for _, films := range scenetest.Sample(2, 6, 12, 16, 24) {
		s := show(t, scenetest.New(t), fightOf(t, films, 8))
		for ; !s.Done(); s.Tick() {
			if !s.inTurn() {
				continue
			}
			verb := map[bool]string{true: "Hits for", false: "Is hit for"}[s.attacker().side < 0]
			words, _ := markOf(canvas, s, verb)
			die, _ := markOf(canvas, s, "the die")
			read := strings.Join(canvas.Audit(screen, func(c *ui.Canvas) {
				if s.drawAmount(c); s.dieSlot().Has(die.Centre()) {
					s.drawDie(c, die)
				}
			}).Texts, " ")
			want := []string{verb, verb + " ?"}
			if s.between(landed, leaving) {
				want = []string{fmt.Sprint(verb, " ", s.sealed.Roll)}
			}
			if !s.pairRow().Holds(words) || !slices.Contains(want, read) {
				t.Fatalf("%d films, at %.2f s: %q is at %v, want one of %q in the row", films, s.clock.Now(), read, words, want)
			}
		}
	}
}

func TestTheWingsCloseRanksOutOfSight(t *testing.T) {
	s, canvas := show(t, scenetest.New(t), fightOf(t, 12, 8)), newCanvas()
	for s.until(s.inTurn); s.standing > 2; s.Tick() {
		if s.wingFade() > 0.5 {
			continue
		}
		marks, _ := canvas.Survey(screen, s.drawHomePlates)
		plates := slices.DeleteFunc(marks, func(m ui.Mark) bool { return m.Name != "a name plate" })
		for i, plate := range plates {
			if slices.ContainsFunc(plates[:i], func(m ui.Mark) bool { return m.Box.Overlaps(plate.Box) }) {
				t.Fatalf("at %.2f s, the plate at %v is over another", s.clock.Now(), plate.Box)
			}
		}
	}
}

func TestFreezeAndKnockbackGrowWithTheRoll(t *testing.T) {
	measure := func(roll int) (freeze int, knockback float64) {
		s := show(t, scenetest.New(t), fightOf(t, 3, 1))
		s.until(func() bool { return s.in(rolling) })
		s.sealed.Roll, s.sealed.Left = roll, s.target().hp-roll
		s.until(func() bool { return s.in(striking) })
		s.attack = &puppet.Attacks[slices.IndexFunc(puppet.Attacks, func(a puppet.Attack) bool { return a.Name == "Jab" })]
		for ; s.hits == 0 || s.in(frozen) || s.in(following); s.Tick() {
			victim := s.puppet(s.target())
			if knockback = max(knockback, -victim.Stance.X); s.in(frozen) {
				freeze++
			}
		}
		return freeze, knockback
	}
	lastFreeze, lastKnockback := measure(2)
	for _, roll := range []int{10, 15, 19} {
		freeze, knockback := measure(roll)
		if freeze < lastFreeze+2 || knockback < lastKnockback+0.1 {
			t.Errorf("a %d freezes for %d ticks and knocks back %.2f widths, after %d and %.2f", roll, freeze, knockback, lastFreeze, lastKnockback)
		}
		lastFreeze, lastKnockback = freeze, knockback
	}
}

func TestACaptionWaitsForItsBlowToSettleAndLeavesWithItsFact(t *testing.T) {
	canvas, cutShort := newCanvas(), 0
	for seed := range engine.Seed(6) {
		if testing.Short() && cutShort > 0 {
			break
		}
		s := show(t, scenetest.New(t), fightOf(t, 3, seed))
		witness := witnessOf(t, s)
		var line commentary.Line
		for !s.final {
			hits := s.hits
			_, wasUp := markOf(canvas, s, line.Text)
			if s.Tick(); s.hits > hits {
				next, said := witness.Turn(s.turn)
				if _, up := markOf(canvas, s, line.Text); line.Stale() && up {
					t.Errorf("seed %d: %q is up and no longer true", seed, line.Text)
				} else if line.Stale() && wasUp {
					cutShort++
				}
				if said {
					line = next
				}
				if _, up := markOf(canvas, s, next.Text); up {
					t.Errorf("seed %d: %q went up with its blow", seed, next.Text)
				}
			}
		}
	}
	if cutShort == 0 {
		t.Error("no caption stopped being true while it was up")
	}
}

func TestEntranceCardsComeOneAtATimeUnderTheirOwnFighter(t *testing.T) {
	canvas := newCanvas()
	s := show(t, scenetest.New(t), fightOf(t, 16, 1))
	for entrant, who := range s.crew.Cast {
		s.until(func() bool { return s.clock.Age() > s.crew.Landing(entrant)+0.2 })
		marks, _ := canvas.Survey(screen, s.Draw)
		card, _ := markOf(canvas, s, "an entrance card")
		var printed []string
		for _, m := range marks {
			if card.Holds(m.Box) {
				printed = append(printed, m.Name)
			}
		}
		f := s.fighterOf(entrant)
		title := s.props.Contest.Films[who.Film].Title
		if len(printed) != 4 || !slices.Contains(printed, title) || !slices.Contains(printed, who.Backers) || f.box().Centre().X != card.Centre().X {
			t.Errorf("%s is at %v, and the card at %v has %q", who.Title, f.box(), card, printed)
		}
	}
}

func TestLongTitlesAndNamesAreWholeOnThePlatesInTheWings(t *testing.T) {
	bench := scenetest.New(t)
	for count := 2; count <= mostInWings; count++ {
		picks := scenetest.LongPicks(count)
		s := show(t, bench, scenetest.Contest(t, picks, contest.Options{}, 1))
		s.until(func() bool { return s.in(dealing) })
		bench.Audit(fmt.Sprint("fight-long-", count), s)
		plates := plateScene{s}
		if cut := bench.Cut(plates); len(cut) > 0 || len(bench.Texts(plates)) != 3*count {
			t.Errorf("%d films: %q are cut, of %q", count, cut, bench.Texts(plates))
		}
	}
}

// A plateScene draws only the plates in a show's wings, with their perches.
type plateScene struct{ *showing }

func (s plateScene) Draw(c *ui.Canvas) { s.drawHomePlates(c) }

func TestNoPerchIsLeftStandingEmpty(t *testing.T) {
	s, canvas := show(t, scenetest.New(t), fightOf(t, 6, 4)), newCanvas()
	s.until(func() bool { return s.in(gong) })
	scenery := func() uint64 {
		return canvas.Fingerprint(screen, func(c *ui.Canvas) { s.drawSet(c); s.drawHomePlates(c) })
	}
	occupied := scenery()
	for i := range s.fighters {
		s.fighters[i].away = 1
	}
	bare := canvas.Fingerprint(screen, func(c *ui.Canvas) { s.props.Set().DrawPlatform(c, s.floor, s.props.Glow()) })
	if occupied == bare || scenery() != bare {
		t.Error("with nobody at home, the stage has more than the platform")
	}
}

func TestAtRestNothingOverlapsAndTheOddsAreInTheOrderOfTheStage(t *testing.T) {
	bench := scenetest.New(t)
	for count := 2; count <= engine.MaxSeats; count++ {
		if count > 18 && count%8 != 0 {
			continue
		}
		s := show(t, bench, fightOf(t, count, 1))
		var boxes []ui.Rect
		for _, f := range s.fighters {
			p := puppet.Puppet{Foot: f.foot(), Width: f.home.W}
			boxes = append(boxes, p.Box(), f.berth.plateUnder(p.Foot))
		}
		for i, box := range boxes {
			if slices.ContainsFunc(boxes[:i], box.Overlaps) || box.Y < arenaTop-0.01 || !ui.Safe().Holds(box) || !s.crowded && box.Overlaps(s.pairRow()) {
				t.Fatalf("%d fighters: box %d, %v, is out of place", count, i, box)
			}
		}
		inReadingOrder := slices.SortedFunc(slices.Values(s.fighters), func(a, b fighter) int {
			return cmp.Or(cmp.Compare(a.wing, b.wing), cmp.Compare(a.home.Y, b.home.Y), cmp.Compare(a.home.X, b.home.X))
		})
		for i, f := range inReadingOrder {
			if s.Scene.odds.order[i] != f.Film {
				t.Fatalf("%d fighters: number %d on the stage is film %d, and on the bar %d", count, i, f.Film, s.Scene.odds.order[i])
			}
		}
	}
}

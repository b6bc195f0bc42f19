package club

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supersimbros/engine"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

var clubs = flag.Uint64("clubs", 12, "how many random clubs each test of three laptops tries")

// laptops are three computers of one club, edited and merged at random. Few names, films and dates make them collide.
type laptops struct {
	t      *testing.T
	random *rand.Rand
	all    []*group
	files  [][]byte            // every file that was ever sent
	shown  map[engine.Seed]int // the winner of every contest that was
	met    map[string]int
}

func TestThreeLaptops(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes the history many hundreds of times")
	}
	met := map[string]int{}
	for seed := range *clubs {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			first := newGroup(t)
			l := &laptops{
				t: t, random: rand.New(rand.NewPCG(seed, 14)), shown: map[engine.Seed]int{}, met: met,
				all: []*group{first, first.laptop(), first.laptop()},
			}
			for range 60 {
				l.step()
			}
			l.checkAlgebra()
			l.meet()
			l.checkNothingIsLost()
			l.checkOldCopiesChangeNothing()
			l.checkAnEditArrivesAsItWasMade()
			l.checkConflictsCanBeSettled()
		})
	}
	t.Log(met)
	for _, event := range []string{"play", "enter", "sheet", "undo", "restore", "correct", "strike", "substitute", "rate",
		"rename", "merge people", "retire", "answer", "rule", "void", "settle", "conflict"} {
		if met[event] == 0 {
			t.Errorf("no club had the case %q", event)
		}
	}
}

func oneOf[T any](l *laptops, items ...T) T { return items[l.random.IntN(len(items))] }

func (l *laptops) name() identity.Name {
	return oneOf[identity.Name](l, "Ana", "ana", "Ben", "Benny", "Cy", "Dee")
}

func (l *laptops) film() identity.Film {
	return identity.Film{Title: oneOf(l, "Heat", "Up", "Dune", "Ran", "Her", "Big"), Year: oneOf(l, 0, 0, 1984, 2021)}
}

func (l *laptops) date() house.Date { return house.Date(20261201).AddDays(l.random.IntN(6)) }

func (l *laptops) step() {
	g := oneOf(l, l.all...)
	g.clock = g.clock.Add(time.Duration(l.random.IntN(5)-2) * time.Second) // Clocks disagree, stand still and go back.
	switch roll := l.random.IntN(10); {
	case roll == 0:
		l.files = append(l.files, oneOf(l, g.exported(ClubFile), g.stored()))
		l.files = slices.DeleteFunc(l.files, func(file []byte) bool { return file == nil })
	case roll < 3 && len(l.files) > 0:
		g.take(oneOf(l, l.files...))
	default:
		l.edit(g)
	}
}

func (l *laptops) edit(g *group) {
	past := g.snapshot()
	var some Summary
	if len(past.Contests) > 0 {
		some = oneOf(l, past.Contests...)
	}
	type edit struct {
		name string
		do   func() error
	}
	chosen := oneOf(l,
		edit{"play", func() error { return l.play(g) }},
		edit{"play", func() error { return l.play(g) }},
		edit{"enter", func() error {
			_, err := g.Enter(l.date(), house.Lineup{{Film: l.film(), Backers: []identity.Name{l.name()}, Picks: 1}})
			return err
		}},
		edit{"sheet", func() error {
			_, err := g.ImportNights([]house.Logged{{
				Night: l.date(), Film: l.film(), Pickers: []identity.Name{l.name()}, Rating: oneOf(l, 0, 3.5, 4), Note: oneOf(l, "", "fun", "long"),
			}})
			return err
		}},
		edit{"list", func() error { _, err := g.Import([]identity.Film{l.film()}); return err }},
		edit{"undo", func() error { return oneOf(l, g.Undo, g.SetAside)(some.ID) }},
		edit{"restore", func() error {
			restored, err := g.RestoreLast(0)
			if err == nil && !restored.Shown {
				err = g.MarkShown(restored.ID)
			}
			return err
		}},
		edit{"correct", func() error { return g.Correct(some.ID, l.random.IntN(2), l.film()) }},
		edit{"identify", func() error { return g.Identify(l.film(), l.film()) }},
		edit{"strike", func() error { return g.Strike(l.film()) }},
		edit{"substitute", func() error { return g.Substitute(some.ID, l.film(), true) }},
		edit{"rate", func() error { return g.Rate(some.ID, l.name(), l.random.IntN(6)) }},
		edit{"rename", func() error { return g.Rename(l.name(), l.name()) }},
		edit{"merge people", func() error { return g.MergePeople(l.name(), l.name()) }},
		edit{"retire", func() error { return g.Retire(l.name(), l.random.IntN(3) > 0) }},
		edit{"answer", func() error {
			return g.Remember(house.Answer{Doubt: house.Doubt{Name: "Benjamin", KnownName: l.name()}, Same: l.random.IntN(2) == 0})
		}},
		edit{"rule", func() error { return g.SetRule(oneOf(l, house.SitOut, house.CatchUp), l.random.IntN(3)) }},
		edit{"void", func() error { return g.VoidDraw(g.open(Request{Films: g.lineup("Elf", "Jaws")}), draw.CalledOff) }},
		edit{"settle", func() error {
			if len(past.Conflicts) == 0 {
				return invalid.Errorf("There is nothing to settle.")
			}
			conflict := oneOf(l, past.Conflicts...)
			return g.Settle(conflict, l.random.IntN(len(conflict.Choices)))
		}},
	)
	if err := chosen.do(); err == nil {
		l.met[chosen.name]++
	} else if !errors.As(err, new(*invalid.Error)) {
		l.t.Fatalf("%s: %v", chosen.name, err)
	}
}

func (l *laptops) play(g *group) error {
	films, err := house.Merge([]house.Pick{{Person: l.name(), Film: l.film()}, {Person: l.name(), Film: l.film()}, {Film: l.film()}})
	if err != nil {
		return err
	}
	mode := oneOf(l, contest.Arena, contest.Race, contest.Nim)
	show := g.start(Request{Films: films, Night: l.date(), Force: true, Options: contest.Options{Mode: mode, Duplicate: mode == contest.Arena}})
	if l.random.IntN(5) == 0 {
		return g.Undo(show.ID)
	}
	l.shown[show.Contest.Seed] = winnerOf(show.Contest)
	return g.MarkShown(show.ID)
}

// checkAlgebra compares whole files, and so also what no screen shows yet.
func (l *laptops) checkAlgebra() {
	g := l.all[0]
	a, b, c := g.club(l.all[0].exported(ClubFile)).past, g.club(l.all[1].exported(ClubFile)).past, g.club(l.all[2].exported(ClubFile)).past
	merge := func(mine, theirs *history.History) *history.History {
		merged, _ := history.Merge(mine, theirs)
		return merged
	}
	same := func(law string, first, second *history.History, options ...cmp.Option) {
		options = append(options, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(history.History{}), cmpopts.IgnoreFields(history.Record{}, "ID"))
		if diff := cmp.Diff(first, second, options...); diff != "" {
			l.t.Fatalf("merging is not %s:\n%s", law, diff)
		}
	}
	same("idempotent", a, merge(a, a))
	same("idempotent", merge(a, b), merge(merge(a, b), b))
	same("commutative", merge(a, b), merge(b, a))
	same("associative", merge(merge(a, b), c), merge(a, merge(b, c)), inAnyOrder[identity.Film](), inAnyOrder[identity.Name](), inAnyOrder[house.Answer]())
}

func inAnyOrder[T comparable]() cmp.Option {
	return cmpopts.SortSlices(func(a, b T) bool { return fmt.Sprintf("%#v", a) < fmt.Sprintf("%#v", b) })
}

// meet has each laptop take the files that the others sent at one moment, in an order of its own.
func (l *laptops) meet() {
	var files [][]byte
	for _, g := range l.all {
		files = append(files, g.exported(ClubFile))
	}
	l.files = append(l.files, files...)
	for _, g := range l.all {
		for _, i := range l.random.Perm(len(files)) {
			g.take(files[i])
		}
	}
	l.all[0].agreesWith(l.all[1])
	l.all[0].agreesWith(l.all[2])
}

func (l *laptops) checkNothingIsLost() {
	g, replayed := oneOf(l, l.all...), map[engine.Seed]int{}
	for _, summary := range g.snapshot().Contests {
		if summary.Shown && !summary.ByHand {
			show, err := g.Replay(summary.ID)
			g.must(err)
			replayed[show.Contest.Seed] = winnerOf(show.Contest)
		}
	}
	for seed, winner := range l.shown {
		if again, found := replayed[seed]; !found || again != winner {
			l.t.Errorf("the contest with seed %d is lost, or has another winner", seed)
		}
	}
}

func (l *laptops) checkOldCopiesChangeNothing() {
	g := oneOf(l, l.all...)
	before := g.stored()
	for _, file := range l.files {
		if merged := g.take(file); !merged.Nothing() || !bytes.Equal(before, g.stored()) {
			l.t.Fatalf("an old copy brought %+v:\n%s", merged, cmp.Diff(string(before), string(g.stored())))
		}
	}
}

func (l *laptops) checkAnEditArrivesAsItWasMade() {
	editor := oneOf(l, l.all...)
	for range 5 {
		l.edit(editor)
	}
	made := editor.view()
	l.meet()
	if diff := cmp.Diff(made, editor.view(), cmpopts.EquateEmpty()); diff != "" {
		l.t.Fatalf("the others' files changed what was made:\n%s", diff)
	}
}

func (l *laptops) checkConflictsCanBeSettled() {
	g := oneOf(l, l.all...)
	for round := 0; len(g.snapshot().Conflicts) > 0; round++ {
		conflict := g.snapshot().Conflicts[0]
		if round == 200 {
			l.t.Fatalf("this never ends: %s", conflict.Problem)
		}
		l.met["conflict"]++
		g.must(g.Settle(conflict, l.random.IntN(len(conflict.Choices))))
	}
	l.meet()
	oneOf(l, l.all...).noConflict()
}

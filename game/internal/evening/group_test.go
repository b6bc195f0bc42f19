package evening

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/wording"
)

// A group is a group with a real history and catalog, and the evening that it has open.
type group struct {
	*Evening
	t       *testing.T
	config  Config
	catalog *catalog.Catalog
	weeks   atomic.Int64
}

// newGroup is at 8 pm on Thursday 10 December, with no past.
func newGroup(t *testing.T) *group {
	folder := t.TempDir()
	c := &group{t: t, catalog: catalog.New(filepath.Join(folder, "cache"))}
	now := func() time.Time { return time.Date(2026, 12, 10+7*int(c.weeks.Load()), 20, 0, 0, 0, time.UTC) }
	c.config = Config{Club: club.New(filepath.Join(folder, "history.json"), now), Catalog: c.catalog}
	return c.restart()
}

// another opens a second copy of the game.
func (c *group) another() *Evening {
	e := New(c.t.Context(), c.config)
	c.t.Cleanup(e.Close)
	e.Load()
	e.OpenRoom("K7QM2X")
	e.Settle()
	return e
}

func (c *group) restart() *group {
	if c.Evening != nil {
		c.Close()
	}
	c.Evening = c.another()
	return c
}

func (c *group) nextWeek() *group {
	c.Close()
	c.weeks.Add(1)
	return c.restart()
}

func (c *group) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// refused checks the kind of a refusal, and a part of its sentence.
func (c *group) refused(err error, kind Kind, part string) {
	c.t.Helper()
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Kind != kind || !strings.Contains(refusal.Sentence, part) {
		c.t.Fatalf("got %#v, want kind %d with %q", err, kind, part)
	}
}

// try has a guest put up a pick, written as "Ana=Heat".
func (c *group) try(text string) error {
	pick, err := parse.Pick(text)
	if err != nil {
		return err
	}
	return cmp.Or(c.Join(phoneOf(pick.Person), pick.Person), c.Pick(c.t.Context(), phoneOf(pick.Person), pick.Film, true))
}

// phoneOf is the phone that a person joins with.
func phoneOf(name identity.Name) Asker { return Guest(Phone(name)) }

func (c *group) picks(texts ...string) {
	c.t.Helper()
	for _, text := range texts {
		c.must(c.try(text))
	}
}

func (c *group) row(name identity.Name) Row {
	c.t.Helper()
	row, found := c.Snapshot().RowOf(name)
	if !found {
		c.t.Fatalf("%s is not listed", name)
	}
	return row
}

func lineupOf(e *Evening) string {
	var entries []string
	for _, entry := range e.Snapshot().Lineup {
		entries = append(entries, wording.Backers(entry)+": "+entry.String())
	}
	return strings.Join(entries, ", ")
}

// holds checks the lineup, written as "Ana + Ben: Heat (1995), Cy: Alien".
func (c *group) holds(want string) {
	c.t.Helper()
	if got := lineupOf(c.Evening); got != want {
		c.t.Fatalf("the lineup is %q, want %q", got, want)
	}
}

func (c *group) start() *Running {
	c.t.Helper()
	c.must(c.Start(c.t.Context(), Host()))
	return c.Running()
}

// win plays the lineup, undoing unseen contests until a given film wins one.
func (c *group) win(title string) {
	c.t.Helper()
	for {
		running := c.start()
		contest := running.Screening().Contest
		if winner, _ := contest.Winner(); contest.Films[winner].Title == title {
			running.Conclude()
			running.Dismiss()
			return
		}
		c.must(c.Undo(Host()))
	}
}

func (c *group) set(change func(*Options)) {
	c.t.Helper()
	c.must(c.SetOptions(Host(), change))
}

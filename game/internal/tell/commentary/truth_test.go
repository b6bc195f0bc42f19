package commentary

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"supersimbros/engine/nim"
	"supersimbros/engine/race"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// These tests work out what each topic claims again, from the engine's events and never from a commentator's figures.
// A line is checked when it is said, and after every later step until it is stale or has been replaced.

// A witness follows one contest.
type witness struct {
	*testing.T
	trial
	heard    map[*topic]bool
	entrants []int // by seat
	steps    []step
	saidAt   []int // by line: an index into steps
}

// A step is how things stood after a turn, tick or move.
type step struct {
	by, target, roll int
	before           []int // by seat: HP, distance or coins
	after            []int
	out              []bool

	tick        race.Tick
	round, left int // in nim
}

// A claim reports whether a fact that was said after some steps is true after the latest.
type claim func(w *witness, f fact, then []step) bool

func TestEveryLineIsTrueForAsLongAsItShows(t *testing.T) {
	heard := map[*topic]bool{}
	for _, trial := range seasons(t, 128, contest.Options{}, contest.Options{}, contest.Options{Duplicate: true}) {
		(&witness{T: t, trial: trial, heard: heard}).watchFight()
	}
	for _, trial := range seasons(t, 8, contest.Options{Mode: contest.Race}) {
		(&witness{T: t, trial: trial, heard: heard}).watchRace()
	}
	for _, trial := range seasons(t, 16, contest.Options{Mode: contest.Nim}, contest.Options{Mode: contest.Nim, Party: true},
		contest.Options{Mode: contest.Nim, Humans: people[:1]}) {
		(&witness{T: t, trial: trial, heard: heard}).watchNim()
	}
	oneBlow := field(t, lineupOf(2), contest.Options{}, 1)
	oneBlow.Entrants[0].HP, oneBlow.Entrants[1].HP = 100, 100
	(&witness{T: t, trial: trial{Bill: Bill{Contest: oneBlow}}, heard: heard}).watchFight()

	if written := strings.Count(wordsSource(t), "&topic{"); len(heard) != written && !testing.Short() {
		t.Errorf("only %d of the %d topics came up, so the rest have not been checked", len(heard), written)
	}
}

func wordsSource(t *testing.T) (source string) {
	files, _ := filepath.Glob("words_*.go")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		source += string(text)
	}
	return source
}

func (w *witness) now() step { return w.steps[len(w.steps)-1] }

func (w *witness) filmOf(seat int) int { return w.Contest.Entrants[w.entrants[seat]].Film }

func (w *witness) filmIsIn(seat int, at step) bool {
	for other, out := range at.out {
		if !out && w.filmOf(other) == w.filmOf(seat) {
			return true
		}
	}
	return false
}

// review takes a step, and checks every line of a booth that has not gone stale.
func (w *witness) review(b *booth, latest step, line Line, holds claim) {
	w.steps = append(w.steps, latest)
	if len(w.saidAt) < len(b.said) {
		w.saidAt = append(w.saidAt, len(w.steps)-1)
		if r := b.said[len(b.said)-1]; line.Text != w.text(b, r, latest) || line.Stale() {
			w.Fatalf("seed %d: got %+v, want %q", w.Contest.Seed, line, w.text(b, r, latest))
		}
	}
	for i, r := range b.said {
		if r.line.Stale() || i < len(b.said)-1 && w.saidAt[i+1] < len(w.steps)-2 {
			continue // It has left the screen.
		}
		then := w.steps[:w.saidAt[i]+1]
		said := then[len(then)-1]
		hasLeft := func(seat int) bool { return seat != nobody && latest.out[seat] && !said.out[seat] }
		withHPNow := said
		withHPNow.after = latest.after
		if hasLeft(r.film) || hasLeft(r.rival) || strings.Contains(r.wording+r.plain, "{hp}") && w.text(b, r, said) != w.text(b, r, withHPNow) ||
			!holds(w, r.fact, then) || r.lead.topic != nil && !holds(w, r.lead, then) {
			w.Fatalf("%v, seed %d: %q, said at step %d, is not true at step %d", w.Contest.Mode, w.Contest.Seed, w.text(b, r, said), len(then), len(w.steps))
		}
		if w.heard[r.topic] = true; r.lead.topic != nil {
			w.heard[r.lead.topic] = true
		}
	}
}

// text fills a remark's wording with the witness's own names and figures.
func (w *witness) text(b *booth, r remark, at step) string {
	fill := func(wording string, f fact) string {
		slots := []string{"{n}", strconv.Itoa(f.n), "{nth}", nth(f.n), "{roll}", strconv.Itoa(at.roll), "{a roll}", withArticle(at.roll)}
		for _, party := range []struct {
			seat      int
			person    identity.Name
			name, who string
		}{{f.film, f.who, "{film}", "{who}"}, {f.rival, f.them, "{rival}", "{them}"}, {b.hero, "", "{hero}", "{}"}} {
			if party.seat != nobody {
				name, backers := w.names(party.seat)
				slots = append(slots, party.name, name, party.who, cmp.Or(string(party.person), strings.Join(backers, "?")))
			}
		}
		if f.film != nobody {
			entry := w.Contest.Films[w.filmOf(f.film)]
			wins := strings.TrimSuffix(fmt.Sprintf("“%s” wins for %s", entry.Title, english.Listed(entry.Backers)), " for ")
			slots = append(slots, "{hp}", strconv.Itoa(at.after[f.film]), "{wins}", wins)
		}
		return strings.NewReplacer(slots...).Replace(wording)
	}
	wording := r.wording
	sober := func(seat int) bool { return seat != nobody && w.sober(w.filmOf(seat)) }
	if sober(r.film) || sober(r.rival) || sober(b.hero) && aboutHero.MatchString(wording) || r.line.Text == fill(r.plain, r.fact) && b.wantsPlain(r.fact) {
		wording = r.plain
	}
	if r.lead.topic != nil {
		return strings.TrimSpace(fill(r.lead.plain, r.lead) + " " + fill(wording, r.fact))
	}
	return fill(wording, r.fact)
}

var aboutHero = regexp.MustCompile(`(?i)hero|villain|avenge`)

func (w *witness) names(seat int) (name string, backers []string) {
	c, entrant := w.Contest, w.entrants[seat]
	entry := c.Films[w.filmOf(seat)]
	for _, backer := range backersOf(c, entrant) {
		backers = append(backers, string(backer))
	}
	name = "“" + entry.Title + "”"
	switch first := slices.IndexFunc(c.Entrants, func(e contest.Entrant) bool { return e.Film == w.filmOf(seat) }); {
	case len(c.Entrants) == len(c.Films) || entry.Picks == 1:
		return name, backers
	case len(backers) == 0:
		return fmt.Sprintf("%s (copy %d)", name, entrant-first+1), nil
	}
	return backers[0] + "’s " + name, backers
}

// clubClaim covers the topics that every mode has.
func clubClaim(w *witness, f fact) bool {
	switch f.topic {
	case stillWaiting, drought:
		nights, _ := w.waitOf(f.who)
		return f.who.In(backersOf(w.Contest, w.entrants[f.film])) && nights == f.n && !w.now().out[f.film]
	case firstWin, waitOver:
		backers := w.Contest.Films[w.filmOf(f.film)].Backers
		nights, wins := w.waitOf(backers[0])
		return len(backers) == 1 && nights == f.n && (f.topic == waitOver || wins == 0 && !w.hasGaps())
	case tryingAgain, wonAtLast:
		return f.n == w.tryOf(w.filmOf(f.film)) && !w.now().out[f.film]
	case won:
		winner, _ := w.Contest.Winner()
		return w.filmOf(f.film) == winner
	}
	w.Fatalf("the topic of %q has no claim", cmp.Or(f.plain, f.witty[0]))
	return false
}

func count(steps []step, holds func(step) bool) int {
	return len(slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return !holds(s) }))
}

// streak counts the last of some steps for which something holds.
func streak(steps []step, holds func(step) bool) (length int) {
	for length < len(steps) && holds(steps[len(steps)-1-length]) {
		length++
	}
	return length
}

// lead returns how far a seat's figure is above all the others.
func lead(figures []int, seat int) int {
	return figures[seat] - slices.Max(slices.Delete(slices.Clone(figures), seat, seat+1))
}

func (w *witness) watchRace() {
	running, _ := w.Contest.Race()
	r, _ := NewRace(w.Bill)
	for lane := range running.Lanes() {
		w.entrants = append(w.entrants, running.Entrant(lane))
	}
	for won := false; !won; {
		latest := step{out: make([]bool, running.Lanes())}
		latest.tick, _ = running.Step()
		for lane := range running.Lanes() {
			latest.after, won = append(latest.after, running.Distance(lane)), won || running.Place(lane) == 1
		}
		line, said := r.Tick(running)
		if won && !said {
			w.Fatalf("seed %d: the win has no line", w.Contest.Seed)
		}
		w.review(&r.booth, latest, line, func(w *witness, f fact, then []step) bool { return raceClaim(w, f, then, r.hero) })
	}
}

func raceClaim(w *witness, f fact, then []step, hero int) bool {
	said, now := then[len(then)-1].after, w.now().after
	ever := func(holds func([]int) bool) bool {
		return slices.ContainsFunc(then, func(s step) bool { return holds(s.after) })
	}
	led := func(lane int) bool { return ever(func(d []int) bool { return lead(d, lane) > 0 }) }
	wasLast := func() bool {
		return ever(func(d []int) bool { return d[f.film] == slices.Min(d) && lead(d, f.film) < -wellAhead })
	}
	ahead := func(lane int) int {
		return len(slices.DeleteFunc(slices.Clone(now), func(d int) bool { return d <= now[lane] }))
	}
	switch f.topic {
	case offTheyGo:
		return f.n == len(w.Contest.Films)
	case raceAside:
		return true
	case slowStarter:
		return said[f.film] == slices.Min(said) && slices.Max(said) < race.Length/4
	case raceHeroLeads:
		return f.film == hero && lead(now, hero) > 0
	case raceHeroClimbs:
		return f.film == hero && 2*ahead(hero) < len(now)
	case raceHeroLast:
		return f.film == hero && now[hero] == slices.Min(now)
	case raceHeroAside, raceHeroEnding:
		return f.film == hero
	case raceEnding, doubleEnding:
		return f.film != hero && (w.filmOf(f.film) == w.filmOf(hero)) == (f.topic == doubleEnding)
	case lastToFirst:
		return lead(now, f.film) > 0 && wasLast()
	case takesLead, backInFront:
		return lead(now, f.film) > 0 && led(f.rival)
	case halfway:
		first := slices.IndexFunc(then, func(s step) bool { return slices.Max(s.after) >= race.Length/2 })
		return lead(then[first].after, f.film) >= 0
	case slips:
		return f.n == count(then, func(s step) bool { return s.tick.Stumbled.Has(f.film) })
	case surge:
		return f.n == count(then, func(s step) bool { return s.tick.Surged.Has(f.film) })
	case neckAndNeck:
		return ahead(f.film) <= 1 && ahead(f.rival) <= 1 && max(now[f.film]-now[f.rival], now[f.rival]-now[f.film]) < raceSecond
	case runaway:
		return lead(now, f.film) >= raceSecond
	case leadChanges:
		leaders := []int{}
		for _, s := range w.steps {
			if first := slices.Index(s.after, slices.Max(s.after)); s.after[first] >= strungOut && lead(s.after, first) >= clearAhead {
				leaders = append(leaders, first)
			}
		}
		return f.n == len(slices.Compact(leaders))-1
	case wonByNose:
		return lead(now, f.film) < aNose
	case wonFromLast:
		return wasLast()
	}
	return clubClaim(w, f)
}

func (w *witness) watchNim() {
	table, _ := w.Contest.Table()
	game := table.Game()
	n, _ := NewNim(w.Bill)
	coins := func() (held []int) {
		for seat := range game.Seats() {
			held = append(held, game.Coins(seat))
		}
		return held
	}
	for seat := range game.Seats() {
		w.entrants = append(w.entrants, game.Entrant(seat))
	}
	for !game.Over() {
		before := coins()
		move, _ := table.Step()
		latest := step{by: move.Seat, roll: int(move.Take), before: before, after: coins(), round: game.Round(), left: game.Left()}
		for _, place := range game.Places() {
			latest.out = append(latest.out, place > 1)
		}
		line, said := n.Move(move)
		if game.Over() && !said {
			w.Fatalf("seed %d: the last move has no line", w.Contest.Seed)
		}
		w.review(&n.booth, latest, line, nimClaim)
	}
}

func nimClaim(w *witness, f fact, then []step) bool {
	said, now := then[len(then)-1], w.now()
	own := slices.DeleteFunc(slices.Clone(then), func(s step) bool { return s.by != f.film })
	switch f.topic {
	case nimOpener:
		return len(then) == 1 && f.n == len(w.Contest.Films)
	case nimAside:
		return true
	case twoCoins:
		return said.after[f.film]-said.before[f.film] == 2
	case coin:
		return said.after[f.film]-said.before[f.film] == 1 && said.after[f.film] == f.n
	case greedy:
		return f.n == streak(own, func(s step) bool { return s.roll == int(nim.Two) })
	case dainty:
		return f.n == streak(own, func(s step) bool { return s.roll == int(nim.One) })
	case beesNear:
		return now.left <= 4
	case beesFar:
		return now.left > 4
	case wellFed:
		return len(own)+count(own, func(s step) bool { return s.roll == 2 }) > 5
	case stungSpare, stungOut:
		return said.out[f.film] && said.by == f.rival && w.filmIsIn(f.film, said) == (f.topic == stungSpare)
	case skillEnding:
		return w.Contest.Entrants[w.entrants[f.film]].Human && !now.out[f.film]
	case nimEnding:
		return !now.out[f.film] && now.out[f.rival] && !then[len(then)-2].out[f.rival]
	}
	return clubClaim(w, f)
}

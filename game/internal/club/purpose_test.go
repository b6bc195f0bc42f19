package club

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A win is what the test follows from laptop to laptop: someone's film was watched on a date.
type win struct {
	night  house.Date
	title  string
	picker identity.Name
}

// A decision is a person's act that makes a win stand (play, enter, restore) or not (undo). Importing a file is none.
type decision struct {
	win
	stands bool
	clear  bool      // the win was named on the screen, and the act had its full effect there
	knew   knowledge // what its laptop knew at the time
}

// knowledge is a set of decisions. A club file carries its laptop's, and a sheet carries none.
type knowledge map[*decision]bool

type member struct {
	*group
	knows knowledge
	seen  map[win]bool // every win that has reached this laptop, by any way
}

type sentFile struct {
	form  Form
	data  []byte
	knows knowledge
	wins  []win
}

// A friends is three laptops that play, enter, undo and restore at random, and pass old and new files around. Few
// names, films and dates make them collide.
type friends struct {
	t       *testing.T
	random  *rand.Rand
	members []*member
	files   []sentFile
	log     []string
	paired  map[win]bool // wins that have shared a sheet's row with another picker
	checked map[bool]int // how often an undone win had to stand (true) or stay undone (false)
}

func TestNoNightIsLostOrReturnsUnlessSomeoneMeantIt(t *testing.T) {
	checked := map[bool]int{}
	seeds := *clubs
	if testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			first := newGroup(t)
			f := &friends{t: t, random: rand.New(rand.NewPCG(seed, 19)), paired: map[win]bool{}, checked: checked}
			for _, g := range []*group{first, first.laptop(), first.laptop()} {
				f.members = append(f.members, &member{g, knowledge{}, map[win]bool{}})
			}
			for range 50 {
				f.step(f.members[f.random.IntN(3)])
			}
			for _, file := range []sentFile{f.send(f.members[0], ClubFile), f.send(f.members[1], ClubFile), f.send(f.members[2], ClubFile)} {
				for _, m := range f.members {
					f.receive(m, file)
					f.check(m)
				}
			}
			first.agreesWith(f.members[1].group)
			first.agreesWith(f.members[2].group)
		})
	}
	if checked[true] == 0 || checked[false] == 0 {
		t.Errorf("undone wins were hardly checked: %v", checked)
	}
}

func (f *friends) note(m *member, act ...any) {
	f.log = append(f.log, fmt.Sprintln("laptop", slices.Index(f.members, m), act))
}

func (f *friends) pick() string {
	return []string{"Ana", "Ben", "Cy"}[f.random.IntN(3)] + "=" + []string{"Heat", "Up"}[f.random.IntN(2)]
}

func (f *friends) step(m *member) {
	m.clock = m.clock.Add(time.Duration(f.random.IntN(5)-2) * time.Second)
	date, listed := house.Date(20261201).AddDays(f.random.IntN(3)), m.snapshot().Contests
	switch roll := f.random.IntN(12); {
	case roll == 0:
		request := m.request(f.pick(), "Dee=Ran")
		request.Night, request.Force = date, true
		show := m.start(request)
		m.must(m.MarkShown(show.ID))
		contests := m.snapshot().Contests
		f.decide(m, "plays", contests[slices.IndexFunc(contests, func(s Summary) bool { return s.ID == show.ID })], true)
	case roll < 3:
		films := m.lineup(f.pick())
		_, err := m.Enter(date, films)
		m.must(err)
		f.decide(m, "enters", Summary{Night: date, Films: films, Shown: true, ByHand: true}, true)
	case roll < 6 && len(listed) > 0:
		night := listed[f.random.IntN(len(listed))]
		if night.Stands() {
			m.must(m.Undo(night.ID))
			f.decide(m, "undoes", night, false)
		} else if roll == 3 {
			m.must(m.Restore(night.ID))
			f.decide(m, "restores", night, true)
		}
	case roll < 8 && len(listed) > 0:
		f.send(m, []Form{ClubFile, Sheet}[roll%2])
	case len(f.files) > 0:
		f.receive(m, f.files[f.random.IntN(len(f.files))])
	}
	f.check(m)
}

func winsOf(night Summary) (wins []win) {
	won, _ := night.Won()
	for _, picker := range won.Backers {
		wins = append(wins, win{night.Night, won.Title, picker})
	}
	return wins
}

// hides reports whether a listed contest may stand for a win that was entered by hand with another picker.
func hides(night Summary, w win) bool {
	return !night.ByHand && night.Night == w.night && night.Films[night.Winner].Title == w.title
}

func find(listed []Summary, w win) (named, hidden bool) {
	for _, night := range listed {
		named = named || night.Stands() && slices.Contains(winsOf(night), w)
		hidden = hidden || night.Stands() && hides(night, w)
	}
	return named, hidden
}

func (f *friends) decide(m *member, verb string, night Summary, stands bool) {
	wins, knew := winsOf(night), maps.Clone(m.knows)
	f.note(m, verb, wins, "by hand:", night.ByHand)
	for _, w := range wins {
		named, _ := find(m.snapshot().Contests, w)
		m.seen[w], m.knows[&decision{w, stands, stands || !named, knew}] = true, true
	}
	for w := range m.seen {
		if hides(night, w) && !slices.Contains(wins, w) && verb != "plays" {
			m.knows[&decision{w, stands, false, knew}] = true
		}
	}
}

func (f *friends) send(m *member, form Form) sentFile {
	f.note(m, "sends file", len(f.files), "as a sheet:", form == Sheet)
	file := sentFile{form, m.exported(form), maps.Clone(m.knows), slices.Collect(maps.Keys(m.seen))}
	if form == Sheet {
		file.knows, file.wins = nil, nil
		for _, night := range m.snapshot().Contests {
			if night.Stands() {
				for _, w := range winsOf(night) {
					file.wins, f.paired[w] = append(file.wins, w), f.paired[w] || len(winsOf(night)) > 1
				}
			}
		}
	}
	f.files = append(f.files, file)
	return file
}

func (f *friends) receive(m *member, file sentFile) {
	f.note(m, "takes file", slices.IndexFunc(f.files, func(sent sentFile) bool { return &sent.data[0] == &file.data[0] }))
	if file.form == ClubFile {
		m.take(file.data)
	} else if len(file.wins) > 0 {
		m.importNights(m.readSheet(file.data)...)
	}
	maps.Copy(m.knows, file.knows)
	listed := m.snapshot().Contests
	for _, w := range file.wins {
		// A row whose film stands as a contest adds nothing, not even another picker.
		if _, hidden := find(listed, w); file.form == ClubFile || !hidden {
			m.seen[w] = true
		}
	}
}

func (g *group) readSheet(data []byte) []house.Logged {
	g.t.Helper()
	source, err := lists.Open("nights.csv", bytes.NewReader(data))
	g.must(err)
	reading, err := source.Read(lists.Options{As: lists.AsNights, Tonight: g.Tonight()})
	g.must(err)
	return reading.Nights()
}

// lastWord returns what must hold of a win, by the decision that was made knowing of all decisions to the contrary. Where
// two people decided without knowing of each other, either outcome is right.
func (m *member) lastWord(w win) (mustStand, mustNot, everUndone bool) {
	about := slices.DeleteFunc(slices.Collect(maps.Keys(m.knows)), func(d *decision) bool { return d.win != w })
	for _, d := range about {
		last := d.clear && !slices.ContainsFunc(about, func(other *decision) bool { return other.stands != d.stands && !d.knew[other] })
		mustStand, mustNot, everUndone = mustStand || last && d.stands, mustNot || last && !d.stands, everUndone || !d.stands
	}
	return mustStand || !everUndone, mustNot, everUndone
}

// standsForAnother reports whether a night that names a win has another picker, who was not undone. A sheet's row with
// both is one entry, so it keeps both names.
func (m *member) standsForAnother(w win) bool {
	return slices.ContainsFunc(m.snapshot().Contests, func(night Summary) bool {
		return night.Stands() && slices.Contains(winsOf(night), w) && slices.ContainsFunc(winsOf(night), func(other win) bool {
			_, undone, _ := m.lastWord(other)
			return !undone
		})
	})
}

func (f *friends) check(m *member) {
	listed := m.snapshot().Contests
	for w := range m.seen {
		mustStand, mustNot, everUndone := m.lastWord(w)
		if everUndone && mustStand != mustNot {
			f.checked[mustStand]++
		}
		switch named, hidden := find(listed, w); {
		case mustStand && !named && !hidden:
			f.t.Fatalf("%v is lost:\n%s", w, strings.Join(f.log, ""))
		case mustNot && named && (!f.paired[w] || !m.standsForAnother(w)):
			f.t.Fatalf("%v has returned:\n%s", w, strings.Join(f.log, ""))
		}
	}
}

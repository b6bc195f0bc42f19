package phones

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
)

func (l *laptop) bookPath() string {
	return filepath.Join(filepath.Dir(l.options.Store.Folders.History), "phones.json")
}

func TestOfManyPhonesOneGetsAName(t *testing.T) {
	l := newLaptop(t)
	statuses := make([]int, 8)
	var taps sync.WaitGroup
	for i := range statuses {
		phone := l.phone()
		taps.Go(func() { statuses[i] = phone.Try("join", `{"name":"Ana"}`).Status })
	}
	taps.Wait()
	if slices.Sort(statuses); statuses[0] != http.StatusOK || statuses[1] != http.StatusConflict || statuses[7] != http.StatusConflict {
		t.Errorf("the answers were %v", statuses)
	}
}

func TestADoubleTapDoesAThingOnce(t *testing.T) {
	l := newLaptop(t)
	l.typeIn("Ben=Heat")
	ana := l.remote()
	twice := func(command, body string) []int {
		statuses := make([]int, 2)
		var taps sync.WaitGroup
		for i := range statuses {
			taps.Go(func() { statuses[i] = ana.Try(command, body).Status })
		}
		taps.Wait()
		slices.Sort(statuses)
		return statuses
	}
	got := slices.Concat(twice("join", `{"name":"Ana"}`), twice("pick", `{"film":"Alien"}`), twice("start", ""))
	if want := []int{200, 200, 200, 200, 200, 409}; !slices.Equal(got, want) || len(l.Snapshot().Past.Contests) != 1 {
		t.Errorf("the answers were %v, want %v and one contest", got, want)
	}
	holds(t, ana, "Ben=Heat Ana=Alien")
}

func TestAPickAsTheContestStartsIsInItOrRefused(t *testing.T) {
	l := newLaptop(t, func(l *laptop) { l.config.Practice = true })
	l.typeIn("Host=Heat")
	host := l.remote()
	host.Must("options", `{"mode":"race"}`)
	var phones []*phonetest.Client
	for i := range 6 {
		phones = append(phones, l.phone().Join(fmt.Sprint("Guest ", i)))
	}
	for round := range 10 {
		film := func(i int) string { return fmt.Sprintf("Film %d of round %d", i, round) }
		replies := make([]phonetest.Reply, len(phones))
		var taps sync.WaitGroup
		for i, phone := range phones {
			taps.Go(func() { replies[i] = phone.Try("pick", phonetest.Object("film", film(i))) })
		}
		lineup := host.Must("start", "").Lineup()
		taps.Wait()
		for i, reply := range replies {
			in := strings.Contains(lineup, film(i))
			if in != (reply.Status == http.StatusOK) || !in && !strings.Contains(reply.Refusal(), "too late") {
				t.Errorf("%s got %d %q, and the contest has %s", film(i), reply.Status, reply.Refusal(), lineup)
			}
		}
		host.Must("undo", "")
	}
}

func TestALostCookieNeedsTheHostsYes(t *testing.T) {
	l := newLaptop(t)
	old, fresh, prankster := l.phone().Join("Ana").Pick("Alien"), l.phone(), l.phone()
	prankster.Must("claim", `{"name":"ana"}`)
	fresh.Refused("claim", `{"name":"Ana"}`, http.StatusConflict, "Have the host answer it first")
	prankster.Refused("pick", `{"film":"Cats"}`, http.StatusForbidden, "Join")
	if asked := l.Snapshot().Requests; len(asked) != 1 || asked[0].Person != "Ana" {
		t.Errorf("the TV asks about %+v", asked)
	}
	l.answer(false)
	prankster.Listen().Until("the host's no", func(s phonetest.State) bool { return s.You.Request.Status == "refused" })

	fresh.Must("claim", `{"name":"Ana"}`)
	l.remote().Must("admit", `{"name":"Ana","yes":true}`)
	if you := fresh.State().You; you.Name != "Ana" || you.Pick.Title != "Alien" {
		t.Errorf("the new phone is %+v", you)
	}
	if you := old.State().You; you.Name != "" || !strings.Contains(you.News, "to another phone") {
		t.Errorf("the old phone is %+v", you)
	}
}

func TestRemovingSomeoneAtTheKeyboardFreesTheirPhone(t *testing.T) {
	l := newLaptop(t)
	ana := l.phone().Join("Ana").Pick("Alien")
	row, _ := l.Snapshot().RowOf("Ana")
	l.must(l.Remove(evening.Host(), row.ID))
	ana.Listen().Until("word of it", func(s phonetest.State) bool { return strings.Contains(s.You.News, "removed") })
	ana.Refused("pick", `{"film":"Alien"}`, http.StatusForbidden, "Join")
	holds(t, ana.Join("Ana").Pick("Up"), "Ana=Up")
}

// The files are copied while the program runs, so the second laptop has only what a power cut would have left.
func TestAllThatWasAcknowledgedOutlastsAKill(t *testing.T) {
	before := newLaptop(t)
	before.phone().Join("Cy").Pick("Heat")
	ana, ben, remote := before.phone().Join("Ana").Pick("Alien"), before.phone().Join("Ben"), before.remote()
	after := newLaptop(t, func(l *laptop) {
		files, _ := filepath.Glob(filepath.Join(filepath.Dir(before.bookPath()), "*.json"))
		for _, file := range files {
			data, err := atomicfile.Read(file)
			l.must(err)
			l.must(os.WriteFile(filepath.Join(filepath.Dir(l.bookPath()), filepath.Base(file)), data, 0o600))
		}
		before.shutDown()
		l.listen = before.listen
	})
	for _, phone := range []*phonetest.Client{ana, ben, remote} {
		phone.CloseIdleConnections()
	}
	holds(t, ben.Pick("Up"), "Cy=Heat Ana=Alien Ben=Up")
	after.phone().Refused("join", `{"name":"Ana"}`, http.StatusConflict, "Another phone")

	remote.Must("start", "")
	after.shutDown()
	after.boot()
	remote.CloseIdleConnections()
	if state := remote.State(); !state.Remote.Resume || state.Winner != nil {
		t.Errorf("after a restart in mid-show the remote has %+v", state)
	}
	if state := remote.Must("resume", ""); state.Phase != "contest" {
		t.Errorf("the resumed contest is %+v", state)
	}
}

func TestAnotherNightOrADamagedFileGetsAnotherCode(t *testing.T) {
	l := newLaptop(t)
	for name, change := range map[string]func(){
		"next week": func() {
			l.config.Club = club.New(l.options.Store.Folders.History, func() time.Time { return thursday().AddDate(0, 0, 7) })
		},
		"a damaged file": func() { l.must(os.WriteFile(l.bookPath(), []byte(`{"night":20261217,"code":""}`), 0o600)) },
	} {
		ana, old := l.remote().Join("Ana"), l.Status()
		l.shutDown()
		change()
		l.boot()
		if reply := ana.Fetch("api/state"); reply.Status != http.StatusNotFound || l.Status().Remote[len(old.Address):] == old.Remote[len(old.Address):] {
			t.Errorf("after %s the old address gives %d, and the remote's is %s", name, reply.Status, l.Status().Remote)
		}
	}
}

func TestAFolderThatCannotBeWrittenCostsOnlyANotice(t *testing.T) {
	var notices []string
	l := newLaptop(t, func(l *laptop) {
		l.must(os.MkdirAll(filepath.Join(l.bookPath(), "in the way"), 0o700))
		l.options.Notice = func(text string) { notices = append(notices, text) }
	})
	holds(t, l.phone().Join("Ana").Pick("Alien"), "Ana=Alien")
	if len(notices) != 3 || !strings.Contains(notices[0], "join again if the game is restarted") {
		t.Errorf("the notices are %q", notices)
	}
}

func TestTheRoomKeepsToOnePortAndFollowsTheNetworks(t *testing.T) {
	l := newLaptop(t)
	l.Room.Close()
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	l.must(err)
	l.must(os.Remove(l.bookPath()))
	if err := NewRoom(l.options, taken.Addr().String()).Open(); err == nil || !strings.Contains(err.Error(), "choose another address") {
		t.Errorf("a port in use gave %v", err)
	}

	const card = "3c:22:fb:01:02:03"
	r := &room{options: l.options, usual: taken.Addr().String(), adapters: func() []adapter {
		return []adapter{madeUp("docker0", card, "172.17.0.1"), madeUp("wlan0", card, "192.168.1.20")}
	}}
	defer r.Close()
	l.must(r.Open())
	first := r.Status()
	if !strings.HasPrefix(first.Address, "http://192.168.1.20:") || first.Addresses != 2 || first.Reached {
		t.Errorf("the room opened as %+v", first)
	}
	phonetest.NewClient(t, strings.Replace(first.Address, "192.168.1.20", "127.0.0.1", 1)).State()
	desktest.Await(t, "word that a phone got through", func() bool { return r.Status().Reached })
	if r.NextAddress(); !strings.HasPrefix(r.Status().Address, "http://172.17.0.1:") {
		t.Errorf("the next address is %s", r.Status().Address)
	}

	if r.Close(); r.Status().Open {
		t.Error("the room is still open")
	}
	l.must(taken.Close())
	l.must(r.Open())
	if again := r.Status().Address; again != first.Address {
		t.Errorf("the room reopened at %s, want %s", again, first.Address)
	}
}

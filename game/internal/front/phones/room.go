// Package phones is the front end that guests hold: a small web server for the room's Wi-Fi, and the page that it
// sends. It applies no rule itself. It turns requests into commands of the evening and snapshots into JSON, so a
// phone can learn only what the room has been shown. It keeps only the code and which phones are remotes.
package phones

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/share"
)

// usualAddress is every IPv4 address of the laptop, at the port that the manual names.
const usualAddress = "0.0.0.0:7420"

// A room is the server while it is open, and nothing while it is closed.
type room struct {
	options  launch.Options
	listen   string // as the host gave it, or ""
	usual    string
	adapters func() []adapter

	switching sync.Mutex
	open      atomic.Pointer[server]
}

// NewRoom returns a closed room for the options' Evening. It will listen at a HOST:PORT, or everywhere for "".
func NewRoom(options launch.Options, listen string) launch.Room {
	return &room{options: options, listen: listen, usual: usualAddress, adapters: laptopAdapters}
}

func (r *room) Open() error {
	r.switching.Lock()
	defer r.switching.Unlock()
	if r.open.Load() != nil {
		return nil
	}
	return r.openLocked()
}

func (r *room) openLocked() error {
	s := newServer(r.options)
	listener, err := r.bind(s.ctx, s.book.lastPort())
	if err != nil {
		s.stop()
		return err
	}
	s.door = newDoor(r.listen, listener.Addr().(*net.TCPAddr).Port, r.adapters)
	s.book.setPort(s.door.port)
	s.start(listener)
	r.open.Store(s)
	go r.renewAtDawn(s)
	status := r.Status()
	r.options.Notice("Phones: " + status.Address)
	r.options.Notice("Host: " + status.Remote)
	return nil
}

// bind keeps to tonight's port if it can, so that phones find the laptop again after a restart.
func (r *room) bind(ctx context.Context, lastPort int) (listener net.Listener, err error) {
	var config net.ListenConfig
	if r.listen != "" {
		if listener, err = config.Listen(ctx, "tcp", r.listen); err != nil {
			return nil, fmt.Errorf("phones cannot be served at %s (%w): choose another address, or port 0 for a free one", r.listen, err)
		}
		return listener, nil
	}
	host, usualPort, _ := net.SplitHostPort(r.usual)
	ports := []string{usualPort, "0"}
	if lastPort != 0 {
		ports = slices.Insert(ports, 0, strconv.Itoa(lastPort))
	}
	for _, port := range ports {
		if listener, err = config.Listen(ctx, "tcp4", net.JoinHostPort(host, port)); err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("phones cannot be served (%w): allow the game in the firewall, and try again", err)
}

func (r *room) Close() {
	r.switching.Lock()
	defer r.switching.Unlock()
	if s := r.open.Swap(nil); s != nil {
		s.close()
	}
}

func (r *room) Status() launch.RoomStatus {
	s := r.open.Load()
	if s == nil {
		return launch.RoomStatus{}
	}
	status := *s.door.status.Load()
	status.Address += s.book.Code + "/"
	status.Remote = status.Address + "host/" + s.book.Secret
	status.Reached = s.reached.Load()
	return status
}

func (r *room) NextAddress() {
	if s := r.open.Load(); s != nil {
		s.door.next()
	}
}

// renewAtDawn closes a room whose night has ended, and opens it again with a new code and no phones. A contest that
// is playing is seen through first.
func (r *room) renewAtDawn(s *server) {
	s.every(time.Second, func() {
		if now := s.evening.Snapshot(); s.evening.Records().Tonight() == s.book.Night || now.Starting || now.Phase == evening.Playing {
			return
		}
		r.switching.Lock()
		defer r.switching.Unlock()
		if r.open.CompareAndSwap(s, nil) {
			s.close()
			s.evening.Refresh()
			if err := r.openLocked(); err != nil {
				r.options.Notice(err.Error())
			}
		}
	})
}

// A door is the address that the room is told to use.
type door struct {
	host     string // "" if the server listens everywhere, and any address of the laptop will do
	port     int
	adapters func() []adapter
	status   atomic.Pointer[launch.RoomStatus]

	mu     sync.Mutex
	ways   []string // the addresses at which phones might reach the laptop
	chosen string   // by the host; else the best is shown
}

func newDoor(listen string, port int, adapters func() []adapter) *door {
	d := &door{port: port, adapters: adapters}
	host, _, _ := net.SplitHostPort(listen)
	if address, _ := netip.ParseAddr(host); !address.IsUnspecified() {
		d.host = host
	}
	d.look()
	return d
}

// look finds the laptop's addresses, which change when it joins a network or a hotspot.
func (d *door) look() {
	ways := []string{d.host}
	if d.host == "" {
		ways = rankWays(d.adapters())
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.ways = ways
	d.publish()
}

func (d *door) next() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.chosen = d.ways[(d.shown()+1)%len(d.ways)]
	d.publish()
}

func (d *door) shown() int { return max(slices.Index(d.ways, d.chosen), 0) }

func (d *door) publish() {
	shown := d.ways[d.shown()]
	address, _ := netip.ParseAddr(shown)
	d.status.Store(&launch.RoomStatus{
		Open: true, Address: "http://" + net.JoinHostPort(shown, strconv.Itoa(d.port)) + "/",
		Addresses: len(d.ways), Loopback: address.IsLoopback() || shown == "localhost",
	})
}

// A server is a room from its opening to its closing.
type server struct {
	ctx     context.Context
	stop    context.CancelFunc
	evening *evening.Evening
	catalog *catalog.Catalog
	book    *guestbook
	gallery *gallery
	shelf   *shelf
	site    string // where links to contests lead; "" for none
	inbox   inbox
	printer func() share.Printer
	door    *door
	http    *http.Server
	reached atomic.Bool
	running sync.WaitGroup

	reckoning sync.Mutex // of a season
	viewing   sync.Mutex
	lastView  *view
	bell      bell
}

func newServer(options launch.Options) *server {
	s := &server{evening: options.Evening, catalog: options.Services.Catalog, site: options.Settings.Site(), lastView: &view{}}
	s.ctx, s.stop = context.WithCancel(context.Background())
	path := filepath.Join(filepath.Dir(options.Store.Folders.History), "phones.json")
	s.book = openGuestbook(path, s.evening.Records().Tonight(), options.Notice)
	s.gallery = newGallery(s.ctx, s.catalog, s.book.invitation)
	s.shelf = openShelf(options.Store.Folders.Cache)
	s.bell.ring()
	s.printer = sync.OnceValue(func() share.Printer {
		printer := share.NewPrinter(s.catalog, options.Store.Folders.Cache)
		printer.Cards = &s.gallery.cards
		return printer
	})
	return s
}

func (s *server) start(listener net.Listener) {
	s.http = &http.Server{
		Handler: newGuard(s.book.Code, s.door.host, s.knows, s.routes()), ConnState: (&turnstile{byAddress: map[string]int{}}).count,
		ReadTimeout: readPatience, WriteTimeout: time.Minute, IdleTimeout: time.Minute, MaxHeaderBytes: maxHeader,
		ErrorLog: log.New(io.Discard, "", 0), // or any stranger could write to the terminal
	}
	s.running.Go(func() {
		s.awaitEvening()
		s.evening.OpenRoom(s.book.Code)
		first := s.view()
		s.running.Go(func() { s.follow(first) })
		_ = s.http.Serve(listener) // It ends only when the room is closed.
	})
	s.running.Go(func() { s.shelf.stock(s.ctx, s.evening) })
	s.running.Go(func() { s.every(5*time.Second, s.door.look) })
}

func (s *server) awaitEvening() {
	for now := s.evening.Snapshot(); !now.Loaded && s.ctx.Err() == nil; now = s.evening.Snapshot() {
		select {
		case <-now.Changed():
		case <-s.ctx.Done():
		}
	}
}

// every runs a chore again and again until the room closes.
func (s *server) every(period time.Duration, chore func()) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
			chore()
		}
	}
}

func (s *server) close() {
	s.stop()
	_ = s.http.Close()
	s.running.Wait()
	s.evening.CloseRoom()
}

// Package lobby is the screen for tonight's picks and the choice of contest. The evening owns those. The lobby keeps
// what is about the screen: the focus, scrolling, menus and the text being typed.
package lobby

import (
	"context"
	"image"
	"io"
	"time"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/importing"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// Props are what the lobby is handed.
type Props struct {
	Work    *ui.Work
	Posters *stage.Gallery
	Play    func(cue sound.Cue, strength float64)
	Notice  func(string)
	Now     func() time.Time
	Evening *evening.Evening
	Catalog Catalog

	Invitation *invitation.Invitation // nil in a run that can have no phones

	OfferPosters bool
	AnswerOffer  func(yes bool)    // called once
	SetBackdrop  func(image.Image) // called on the loop
}

// A Catalog knows films, as *catalog.Catalog does.
type Catalog interface {
	importing.Catalog
	Online() bool
	Credit() catalog.Credit
	Suggest(context.Context, identity.Film) ([]catalog.Suggestion, error)
	Thumbnail(context.Context, catalog.Suggestion) (image.Image, error)
	KeepPoster(identity.Film, io.Reader) (image.Image, error)
}

// A Want is what the host asks of the window.
type Want uint8

// The wants.
const (
	Nothing Want = iota
	Start        // the evening's contest
	Resume       // the one that was cut short
	Demo
	CannotWatch // tonight's winner
	Phones
	PastNights
	Season
	Settings
	Quit
)

// typingPause is how long after a key the field's text goes into the draft, in seconds, so that a word is one write.
const typingPause = 0.4

// A Scene is the lobby.
type Scene struct {
	props   Props
	want    Want
	over    *ui.Overlays
	imports *importing.Flow
	now     *evening.Snapshot
	ready   bool // the history and the draft have been read

	list    list
	menu    menu
	deck    deck
	credits credits
	control controlID // has the focus, unless it is noControl and the list has
	pointer ui.Point

	request      history.RequestID // the one that is on the screen
	requestIsNew timer
	cautionsRead []string // the sentences that the host has chosen to start in spite of

	offering  bool  // real posters
	unrated   bool  // the room would rather not rate last time's film
	matching  bool  // the start waits for the catalog
	typingDue timer // runs after a key
	quitting  timer // runs between a first Esc and the second
}

// New returns a lobby, and has the evening read the history.
func New(props Props) *Scene {
	s := &Scene{props: props, now: props.Evening.Snapshot(), offering: props.OfferPosters}
	s.over = ui.NewOverlays(props.Work, s.Handle)
	s.menu = menu{props: &s.props, list: &s.list, highlight: noOffer}
	s.deck = deck{props: &s.props}
	s.imports = importing.New(importing.Props{
		Overlays: s.over, Club: props.Evening.Records(), Catalog: props.Catalog, Play: s.play, Notice: props.Notice,
		Rules: func() house.Rules { return s.now.Rules }, Changed: s.refresh, Picks: s.take,
	})
	s.list.follow(s.now)
	s.reload(func() {
		s.ready = true
		s.list.editFirst()
		switch {
		case s.now.Options.Practice:
		case s.now.Unreadable != nil:
			s.explainUnreadable()
		case s.now.MustResume:
			s.offerResume()
		case s.now.Past.Missing != nil:
			s.offerBackup()
		}
	})
	return s
}

// await runs a command that waits, with events held back, and goes on once the screen has caught up with it.
func (s *Scene) await(command func() error, then func()) {
	s.over.AwaitWrite(command, func(err error) {
		if s.did(err) {
			then()
		}
		s.refresh()
	})
}

func (s *Scene) reload(then func()) {
	s.await(func() error {
		s.props.Evening.Load()
		return nil
	}, then)
}

// did brings the screen up to date after a command, and tells the host if it was refused.
func (s *Scene) did(err error) bool {
	s.follow()
	if err != nil {
		s.play(sound.Refuse)
		s.props.Notice(err.Error())
	}
	return err == nil
}

func (s *Scene) follow() {
	s.now = s.props.Evening.Snapshot()
	s.list.follow(s.now)
	s.followRequests()
}

// refresh brings all that is shown up to date with the evening.
func (s *Scene) refresh() {
	s.follow()
	if _, found := findControl(s.controls(), s.control); !found {
		s.control = noControl
	}
	s.credits.follow(&s.props, s.now)
	s.deck.deal(s.now, s.showcase().cards)
}

// Want returns what the host has asked for, once.
func (s *Scene) Want() (want Want) {
	want, s.want = s.want, Nothing
	return want
}

// Close enters whatever is still in the field, so that nothing typed is lost.
func (s *Scene) Close() {
	if s.over.Waiting() {
		s.props.Work.Flush() // What was typed while the disk was busy counts too.
	}
	s.menu.close()
	if s.list.editor.changed() {
		s.follow()
		if _, err := s.put(s.list.editor.reads()); err != nil {
			s.keepTyping()
			return
		}
	}
	s.props.Evening.StopTyping()
}

func (s *Scene) keepTyping() {
	if e := &s.list.editor; e.changed() && !e.row.Sealed {
		s.props.Evening.Typing(e.row.ID, e.reads())
	} else {
		s.props.Evening.StopTyping()
	}
}

// Handle takes an event, or keeps it for later if its meaning depends on work that is under way.
func (s *Scene) Handle(e ui.Event) {
	if s.want != Nothing {
		return
	}
	s.pointer = e.At // A key puts the pointer away, or what it rests on would go on being explained.
	if e.Action != ui.Back && e.Action != ui.Hover {
		s.quitting = 0
	}
	switch {
	case s.over.Handle(e), s.handleMenu(e), s.handleAnywhere(e):
	case s.control != noControl:
		s.handleControl(e)
	default:
		s.handleEditor(e)
	}
	if e.Action != ui.Hover {
		s.refresh()
		if !s.list.editor.changed() {
			s.keepTyping()
		} else if !s.typingDue.running() {
			s.typingDue.start(typingPause)
		}
	}
}

// Tick advances the lobby, and takes in what the phones have done.
func (s *Scene) Tick() {
	if latest := s.props.Evening.Snapshot(); latest != s.now && s.ready {
		if latest.Picks > s.now.Picks {
			s.play(sound.Drop)
		}
		s.refresh()
	}
	if s.ready && s.deck.room != s.showcase().cards {
		s.refresh()
	}
	s.over.Tick()
	s.list.editor.field.Tick()
	s.menu.tick()
	s.deck.tick()
	s.quitting.tick()
	s.requestIsNew.tick()
	if s.typingDue.tick() {
		s.keepTyping()
	}
}

// Draw draws the lobby.
func (s *Scene) Draw(c *ui.Canvas) {
	drawTitle(c)
	c.Panel(listPanel())
	if !s.ready {
		return
	}
	drawHeader(c, s.now)
	s.list.draw(c, s.control == noControl, s.editing(), s.pointer)
	s.drawFoot(c)
	s.drawShowcase(c)
	drawControls(c, s.controls(), s.control, s.pointer)
	if s.editing() {
		s.menu.draw(c)
	}
	s.over.Draw(c)
}

// Typing reports whether a field has the focus, and its box.
func (s *Scene) Typing() (ui.Rect, bool) {
	if s.over.Any() {
		return s.over.Typing()
	}
	return s.list.fieldBox(), s.over.Waiting() || s.editing()
}

func (s *Scene) editing() bool { return s.control == noControl && !s.over.Any() }

func (s *Scene) play(cue sound.Cue) { s.props.Play(cue, 1) }

// A timer counts ticks down. The zero value is stopped.
type timer int

func (t *timer) start(seconds float64) { *t = timer(seconds * ui.TicksPerSecond) }

func (t *timer) running() bool { return *t > 0 }

// tick reports whether the time has just run out.
func (t *timer) tick() bool {
	if !t.running() {
		return false
	}
	*t--
	return *t == 0
}

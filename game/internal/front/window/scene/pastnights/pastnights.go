// Package pastnights is the screen of the group's history: its nights, its watched films, its people, its season,
// and the file that holds them. It changes the history only through its Club, and knows no winner that has not been
// shown.
package pastnights

import (
	"cmp"
	"slices"
	"strings"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/front/window/importing"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Club is what the screen reads and changes, with the methods of *club.Club. The window passes the evening, which
// also keeps tonight's rows and phones in step with a change of people. Every method but Path is called off the loop.
type Club interface {
	importing.Club
	Path() string
	Overview(date house.Date) (club.Overview, error)
	ExportInto(form club.Form, folder string) (club.Exported, error)

	Enter(date house.Date, films house.Lineup) (club.Summary, error)
	Undo(id history.ID) error
	Restore(id history.ID) error
	Correct(id history.ID, film int, to identity.Film) error
	Identify(watched, as identity.Film) error
	Strike(watched identity.Film) error
	Settle(conflict club.Conflict, choice int) error

	Rename(from, to identity.Name) error
	MergePeople(from, into identity.Name) error
	Retire(name identity.Name, retire bool) error

	RestoreBackup() error
	DeclineBackup() error
}

// Props are what the screen is handed.
type Props struct {
	Work    *ui.Work
	Posters *stage.Gallery
	Play    func(cue sound.Cue, strength float64)
	Notice  func(string)
	Club    Club

	Night  house.Date          // the lobby's, on which people sit out; 0 is tonight
	Season bool                // open on the season's page
	Outbox string              // the folder that exports go to
	Reveal func(folder string) // shows a folder in the system's file manager, without waiting
}

// A Want is where the host wants to go.
type Want uint8

// The wants.
const (
	Nothing Want = iota
	Back
	Replay // a recorded contest, which may not have been shown yet: see Outcome.ID
)

// An Outcome is what the screen asks of the window.
type Outcome struct {
	Want Want
	ID   history.ID
}

// newKey adds what the page lists: a night or a film.
const newKey = ui.Command + 'n'

// A Scene is the screen.
type Scene struct {
	props   Props
	outcome Outcome

	ledger   ledger
	loaded   bool
	overlays *ui.Overlays
	imports  *importing.Flow
	waited   float64 // seconds for which events have been held

	tab    tab
	nights nightsPage
	films  filmsPage
	people peoplePage
	season seasonPage
	club   clubPage
	button int // the action that Enter takes
}

type tab int

const (
	nightsTab tab = iota
	filmsTab
	peopleTab
	seasonTab
	clubTab
	tabs
)

// A page is what one tab shows: a list, and what can be done with its chosen row.
type page interface {
	list() *ui.List
	actions() []action // at least one of them applies
	draw(*ui.Canvas)
}

// An action is a button under a page.
type action struct {
	label string
	do    func() // nil while it does not apply
	adds  bool   // newKey presses it
	hint  string // what Enter does, if the label does not say
}

// New returns the screen, and starts to read the history.
func New(props Props) *Scene {
	s := &Scene{props: props}
	s.overlays = ui.NewOverlays(props.Work, s.Handle)
	s.imports = importing.New(importing.Props{
		Overlays: s.overlays, Club: props.Club, Play: s.play, Notice: props.Notice,
		Rules: func() house.Rules { return s.ledger.rules }, Changed: s.showImported,
	})
	s.nights, s.films, s.people = newNightsPage(s), newFilmsPage(s), newPeoplePage(s)
	s.season, s.club = newSeasonPage(s), newClubPage(s)
	if props.Season {
		s.tab = seasonTab
	}
	s.change(func() error { return nil }, s.offerBackup)
	return s
}

// Outcome returns what the screen wants, and clears it.
func (s *Scene) Outcome() Outcome {
	outcome := s.outcome
	s.outcome = Outcome{}
	return outcome
}

func (s *Scene) page() page {
	return [tabs]page{&s.nights, &s.films, &s.people, &s.season, &s.club}[s.tab]
}

func (s *Scene) play(cue sound.Cue) { s.props.Play(cue, 1) }

// search returns the page's search, if it has one and nothing lies over it.
func (s *Scene) search() *search {
	found := [tabs]*search{nightsTab: &s.nights.search, filmsTab: &s.films.search}[s.tab]
	if found == nil || len(found.index) == 0 || s.overlays.Any() {
		return nil
	}
	return found
}

// Tick blinks the caret and lets the poster catch up with the list.
func (s *Scene) Tick() {
	s.waited += ui.Dt
	if !s.overlays.Waiting() {
		s.waited = 0
	}
	if search := s.search(); search != nil {
		search.field.Tick()
	}
	s.films.tick()
	s.overlays.Tick()
}

// Typing reports whether a field has the focus, and that field's box.
func (s *Scene) Typing() (ui.Rect, bool) {
	if s.search() != nil {
		return searchBox(), true
	}
	return s.overlays.Typing()
}

// Handle acts on an event. One that comes while the history is being read or written waits its turn.
func (s *Scene) Handle(e ui.Event) {
	switch search := s.search(); {
	case s.outcome.Want != Nothing, s.overlays.Handle(e), s.takeList(e):
	case search != nil && search.edit(e):
	default:
		s.browse(e)
	}
}

// takeList starts an import if the event brings a file, or more text than a search would take.
func (s *Scene) takeList(e ui.Event) bool {
	switch {
	case s.ledger.unreadable != nil:
		return false
	case e.Action == ui.Drop && e.Files != nil:
		s.imports.Drop(e.Files, nil)
	case e.Action == ui.Paste && (s.search() == nil || importing.Takes(e.Text)):
		s.imports.Paste(e.Text)
	default:
		return false
	}
	return true
}

// showImported turns to the page on which an import has left its mark.
func (s *Scene) showImported() {
	before := s.ledger
	s.nights.search.field.Set("")
	s.films.search.field.Set("")
	s.change(func() error { return nil }, func() {
		switch now := s.ledger; {
		case len(now.conflicts) > len(before.conflicts):
			s.turnTo(clubTab)
		case len(now.nights) > len(before.nights):
			s.turnTo(nightsTab)
		case len(now.films) > len(before.films):
			s.turnTo(filmsTab)
		}
		if s.tab == nightsTab { // an imported night cannot be replayed, so the focus would pass on to Undo
			s.button = max(0, s.newButton())
		}
	})
}

func (s *Scene) browse(e ui.Event) {
	switch e.Action {
	case ui.Back:
		s.leave()
	case ui.Next, ui.Pause:
		s.turnTo((s.tab + 1) % tabs)
	case ui.Previous:
		s.turnTo((s.tab + tabs - 1) % tabs)
	case newKey:
		s.press(s.newButton())
	case ui.Hover:
		if s.tab != seasonTab { // whose buttons say which view is on show
			s.steer(e)
		}
	default:
		s.steer(e)
		s.season.follow(e)
	}
}

// steer offers an event to the buttons, the header and the list.
func (s *Scene) steer(e ui.Event) {
	buttons := s.buttons()
	switch response := buttons.Handle(e); {
	case response == ui.Pressed:
		s.press(buttons.Focus)
	case response == ui.Moved:
		s.play(sound.Move)
		s.button = buttons.Focus
	case e.Action == ui.Click && s.clickHeader(e.At):
	case s.page().list().Handle(e):
		s.play(sound.Move)
	}
}

func (s *Scene) clickHeader(at ui.Point) bool {
	if backBox().Has(at) {
		s.leave()
	}
	for t := range tabs {
		if tabBox(t).Has(at) {
			s.turnTo(t)
		}
	}
	return headerBox().Has(at)
}

func (s *Scene) leave() {
	s.play(sound.Back)
	s.outcome = Outcome{Want: Back}
}

func (s *Scene) turnTo(t tab) {
	if t != s.tab && s.ledger.unreadable == nil {
		s.tab, s.button = t, 0
		s.season.view, s.season.leaf = standingsView, 0
		s.play(sound.Move)
	}
}

func (s *Scene) actions() []action {
	if s.ledger.unreadable != nil {
		return []action{{label: "Try again", do: s.reload}}
	}
	return s.page().actions()
}

// buttons are the page's actions. The focus passes on from one that does not apply to the chosen row.
func (s *Scene) buttons() *ui.Buttons {
	actions := s.actions()
	buttons := &ui.Buttons{Box: buttonRow(), Focus: s.button % len(actions)}
	for _, a := range actions {
		buttons.Choices = append(buttons.Choices, ui.Choice{Label: a.label, Do: a.do, Disabled: a.do == nil})
	}
	for actions[buttons.Focus].do == nil {
		buttons.Focus = (buttons.Focus + 1) % len(actions)
	}
	return buttons
}

func (s *Scene) press(button int) {
	if button < 0 {
		s.play(sound.Refuse)
		return
	}
	s.play(sound.Choose)
	s.button = button
	s.actions()[button].do()
}

// newButton is the one that newKey presses, or -1.
func (s *Scene) newButton() int {
	return slices.IndexFunc(s.actions(), func(a action) bool { return a.adds })
}

// confirm asks before a change. Enter alone makes none.
func (s *Scene) confirm(title, body, label string, do func()) {
	s.overlays.Ask(&ui.Dialog{
		Title: title, Body: body, Choices: []ui.Choice{{Label: label, Do: do}, {Label: "Cancel"}}, Focus: 1,
	})
}

// Hints lists the keys that work now.
func (s *Scene) Hints() []ui.Hint {
	back := ui.Hint{Key: "Esc", Label: "back", Action: ui.Back}
	switch {
	case !s.loaded:
		return []ui.Hint{back}
	case s.overlays.Any():
		return s.overlays.Hints()
	case s.ledger.unreadable != nil:
		return []ui.Hint{{Key: "Enter", Label: "try again", Action: ui.Confirm}, back}
	}
	rows, buttons := "choose", "button"
	if s.tab == seasonTab {
		rows, buttons = "year", "view"
	}
	var hints []ui.Hint
	if s.page().list().Count() > 1 {
		hints = append(hints, ui.Hint{Key: "↑ ↓", Label: rows, Action: ui.Down})
	}
	actions, focused := s.actions(), s.buttons().Focus
	if len(actions) > 1 {
		hints = append(hints, ui.Hint{Key: "← →", Label: buttons, Action: ui.Right})
	}
	hints = append(hints,
		ui.Hint{Key: "Enter", Label: cmp.Or(actions[focused].hint, strings.ToLower(actions[focused].label)), Action: ui.Confirm},
		ui.Hint{Key: "Tab", Label: "next page", Action: ui.Next})
	if at := s.newButton(); at >= 0 && at != focused {
		hints = append(hints, ui.Hint{Key: "Ctrl+N", Label: strings.ToLower(actions[at].label), Action: newKey})
	}
	if search := s.search(); search != nil && search.field.Text() != "" {
		back.Label = "clear search"
	}
	return append(hints, back)
}

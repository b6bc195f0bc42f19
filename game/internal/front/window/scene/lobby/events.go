package lobby

import (
	"fmt"
	"io"
	"math"
	"slices"

	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/importing"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// The shortcuts. None is a letter that macOS or the window keeps for itself.
const (
	backKey     = ui.Command + 'b'
	removeKey   = ui.Command + 'd'
	cardKey     = ui.Command + 'e'
	modeKey     = ui.Command + 'g'
	refuseKey   = ui.Command + 'j'
	matchKey    = ui.Command + 'l'
	absentKey   = ui.Command + 'n'
	overruleKey = ui.Command + 'o'
	pastKey     = ui.Command + 'p'
	practiceKey = ui.Command + 'r'
	seasonKey   = ui.Command + 's'
	rulesKey    = ui.Command + 'u'
	allowKey    = ui.Command + 'y'
	untakeKey   = ui.Command + 'z'
	settingsKey = ui.Command + ','
)

const (
	rowsToAPage  = 8
	quitPatience = 4 // seconds that a first Esc waits for the second
)

// handleMenu takes the events that are an open menu's.
func (s *Scene) handleMenu(e ui.Event) bool {
	if !s.editing() {
		return false
	}
	chosen, taken := s.menu.handle(e)
	switch {
	case chosen != nil && chosen.asTyped:
		if s.did(s.props.Evening.KeepAsTyped(evening.Host(), s.list.editor.row.ID, chosen.film)) {
			s.choose(chosen.film)
		}
	case chosen != nil:
		s.choose(chosen.film)
	case taken:
		s.play(sound.Move)
	}
	return taken
}

// handleAnywhere takes the events that mean the same wherever the focus is.
func (s *Scene) handleAnywhere(e ui.Event) bool {
	switch e.Action {
	case ui.Start, ui.Pause:
		if e.Action == ui.Pause && !e.Pad {
			return false
		}
		s.commit(s.Start)
	case pastKey:
		s.want = PastNights
	case rulesKey:
		s.openRules()
	case allowKey, refuseKey:
		s.answerRequest(e.Action == allowKey)
	case seasonKey:
		s.want = Season
	case settingsKey:
		s.want = Settings
	case modeKey:
		modes := contest.Modes()
		s.play(sound.Choose)
		s.setOptions(func(o *evening.Options) { o.Mode = modes[(slices.Index(modes, o.Mode)+1)%len(modes)] })
	case practiceKey:
		s.togglePractice()
	case untakeKey:
		if s.now.CanUntake && s.did(s.props.Evening.Untake(evening.Host())) {
			s.play(sound.Back)
			s.edit(s.list.awaited(0))
		}
	case ui.Click:
		s.click(e)
	case ui.Drop:
		s.drop(e)
	case ui.Paste:
		if s.editing() && !importing.Takes(e.Text) {
			return false
		}
		s.imports.Paste(e.Text)
	default:
		return false
	}
	return true
}

// drop makes an image the poster of the card that it fell on, or else the backdrop. Any other file is a list.
func (s *Scene) drop(e ui.Event) {
	card, onCard := s.cardAt(e.At)
	s.imports.Drop(e.Files, func(file io.Reader) (func(), error) {
		if onCard {
			_, err := s.props.Catalog.KeepPoster(card.shown(), file)
			return func() {
				s.props.Posters.Refresh(card.shown())
				s.props.Notice(fmt.Sprintf("%s has a new poster.", card.shown()))
			}, err
		}
		_, decoded, err := picture.Read(file)
		if err != nil {
			return nil, fmt.Errorf("that file is %w", err)
		}
		return func() {
			s.props.SetBackdrop(decoded)
			s.props.Notice("That is the backdrop now. For a poster, drop an image on its character.")
		}, nil
	})
}

func (s *Scene) handleEditor(e ui.Event) {
	for _, action := range s.rowActions() {
		if e.Action == action.hint.Action {
			action.do()
			return
		}
	}
	switch editor := &s.list.editor; e.Action {
	case ui.Confirm:
		s.enter()
	case ui.Back:
		switch {
		case editor.changed():
			s.edit(editor.row.ID, editor.column)
		case s.quitting.running():
			s.want = Quit
		default: // It takes two, since one Esc too many on the way back from another screen is easily made.
			s.quitting.start(quitPatience)
		}
		s.play(sound.Back)
	case ui.Next, ui.Previous:
		s.commit(func() { s.tab(e.Action == ui.Next) })
	case ui.Up, ui.Down, ui.PageUp, ui.PageDown:
		by := map[ui.Action]int{ui.Up: -1, ui.Down: 1, ui.PageUp: -rowsToAPage, ui.PageDown: rowsToAPage}[e.Action]
		s.commit(func() { s.move(by) })
	default:
		s.typeIn(e)
	}
}

func (s *Scene) typeIn(e ui.Event) {
	if e.Pad && e.Action == ui.Right {
		s.commit(func() { s.focus(startButton) })
		return
	}
	if s.now.MustResume { // The picks are locked, and the note under the list says so.
		return
	}
	if e.Action == ui.Compose {
		e.Text = identity.CleanText(e.Text) // It is drawn as it comes, and must be one line.
	}
	editor := &s.list.editor
	before := editor.field.Text()
	if !editor.field.Handle(e) {
		return
	}
	editor.composing = e.Action == ui.Compose && e.Text != ""
	if editor.field.Text() != before {
		editor.mistake = ""
		s.menu.open(s.now)
	}
}

func (s *Scene) tab(forward bool) {
	rows := s.list.rows
	cell := 2*s.list.index() + int(s.list.editor.column) - 1
	if forward {
		cell += 2
	}
	switch controls := s.controls(); {
	case cell < 0:
		s.focus(controls[len(controls)-1].id)
	case cell == 2*len(rows):
		s.focus(controls[0].id)
	default:
		s.edit(rows[cell/2].ID, column(cell%2))
		s.play(sound.Move)
	}
}

// move goes up or down the list, and off its end to the start button. The blank row wants its name first,
// and the others are mostly visited for their film.
func (s *Scene) move(by int) {
	rows, from, at := s.list.rows, s.list.editor.row, s.list.editor.column
	to := rows[min(max(s.list.index()+by, 0), len(rows)-1)]
	switch {
	case to.ID == from.ID && by == 1:
		s.focus(startButton)
		return
	case to.Blank():
		at = nameColumn
	case from.Blank():
		at = filmColumn
	}
	s.edit(to.ID, at)
	s.play(sound.Move)
}

func (s *Scene) focus(id controlID) {
	s.menu.close()
	s.control = id
	s.play(sound.Move)
}

func (s *Scene) handleControl(e ui.Event) {
	controls := s.controls()
	at, found := findControl(controls, s.control)
	switch {
	case !found, e.Action == ui.Back, e.Action == ui.Up && s.control == startButton:
		s.focus(noControl)
	case e.Action == ui.Confirm || e.Action == ui.Pause:
		controls[at].press(s.play)
	case e.Action == ui.Next && at == len(controls)-1:
		s.edit(s.list.rows[0].ID, nameColumn)
	case e.Action == ui.Next:
		s.focus(controls[at+1].id)
	case e.Action == ui.Previous && at == 0:
		s.edit(evening.NewRow, filmColumn)
	case e.Action == ui.Previous:
		s.focus(controls[at-1].id)
	default:
		way := map[ui.Action]ui.Point{ui.Left: {X: -1}, ui.Right: {X: 1}, ui.Up: {Y: -1}, ui.Down: {Y: 1}}[e.Action]
		if next := nearest(controls, controls[at].box, way); next != noControl || e.Action == ui.Left {
			s.focus(next)
		}
	}
}

// nearest returns the control that lies next in a direction, or noControl.
func nearest(controls []control, from ui.Rect, way ui.Point) controlID {
	best, least := noControl, math.Inf(1)
	for _, c := range controls {
		offset := c.box.Centre().Sub(from.Centre())
		along, across := offset.X*way.X+offset.Y*way.Y, math.Abs(offset.X*way.Y+offset.Y*way.X)
		onAnotherRow := way.X != 0 && across > 1
		if distance := along + across/4; along > 1 && !onAnotherRow && distance < least {
			best, least = c.id, distance
		}
	}
	return best
}

func (s *Scene) click(e ui.Event) {
	for _, c := range s.controls() {
		if c.box.Has(e.At) {
			c.press(s.play)
			return
		}
	}
	actions := s.rowActions()
	for i, action := range actions {
		if s.list.editor.mistake == "" && actionBox(i, len(actions)).Has(e.At) {
			action.do()
			return
		}
	}
	lines := s.list.lines(s.list.top)
	if card, found := s.cardAt(e.At); found {
		s.clickCard(card)
	} else if i := slices.IndexFunc(lines, func(l line) bool { return l.box.Has(e.At) }); i >= 0 {
		s.clickLine(lines[i], e)
	} else if rows := s.list.rows; s.list.scrolls() && scrollTrack().Inset(-12, 0).Has(e.At) {
		to := rows[int(float64(len(rows)-1)*ui.Span(e.At.Y, scrollTrack().Y+20, scrollTrack().H-40))]
		s.commit(func() { s.edit(to.ID, filmColumn) })
	}
}

func (s *Scene) clickLine(l line, e ui.Event) {
	editor, at := &s.list.editor, filmColumn
	if e.At.X < l.cell(filmColumn).X {
		at = nameColumn
	}
	switch current := l.row.ID == editor.row.ID; {
	case offered(l.row) && l.keepBox().Has(e.At) && (!current || !editor.changed()):
		s.commit(func() {
			s.edit(l.row.ID, filmColumn)
			if editor.canKeep() {
				s.choose(l.row.Lost)
			}
		})
	case s.editing() && current && at == editor.column:
		s.typeIn(e)
	default:
		s.commit(func() { s.edit(l.row.ID, at) })
		s.play(sound.Move)
	}
}

// cardAt returns the card at a point, if it is on show and face up.
func (s *Scene) cardAt(p ui.Point) (card, bool) {
	i := slices.IndexFunc(s.deck.cards, func(c card) bool { return c.cell.Has(p) && !c.sealed })
	if i < 0 || s.showcase().exhibit != theCards {
		return card{}, false
	}
	return s.deck.cards[i], true
}

// wouldBack reports whether a click on a card would make it the pick of the person in the editor's row.
func (s *Scene) wouldBack() bool {
	return s.editing() && !s.list.editor.row.Picked() && s.list.editor.reads().Person != ""
}

// clickCard backs a film, or else goes to the first row that has it.
func (s *Scene) clickCard(card card) {
	switch {
	case !s.wouldBack():
		s.commit(func() { s.edit(card.firstRow, filmColumn) })
	case s.list.editor.column == filmColumn:
		s.choose(card.film)
	default:
		s.commit(func() { s.choose(card.film) })
	}
}

package lobby

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/wording"
)

// drawFoot explains whatever has the focus, and draws the buttons of the editor's row.
func (s *Scene) drawFoot(c *ui.Canvas) {
	box, actions := footBox(), s.rowActions()
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	_, box = box.CutTop(6)
	note, color := s.footNote()
	if len(actions) > 0 && s.list.editor.mistake == "" {
		box.H = actionBox(0, len(actions)).Y - box.Y - 4
		for i, action := range actions {
			button := actionBox(i, len(actions))
			c.Button(button, ui.Button{Label: action.hint.Label, Size: ui.Label, Chosen: button.Has(s.pointer)})
		}
	}
	c.Text(note, box, ui.Style{Size: ui.Small, Color: color, Lines: 4, Users: true})
}

func (s *Scene) footNote() (string, ui.Color) {
	controls := s.controls()
	about, focused := findControl(controls, s.control)
	if !focused {
		about = slices.IndexFunc(controls, func(c control) bool { return c.box.Has(s.pointer) })
	}
	_, overCard := s.cardAt(s.pointer)
	switch {
	case s.quitting.running() && s.now.Unsaved:
		return "Press Esc again to quit. The picks could not be saved, and will be lost.", ui.Gold
	case s.quitting.running():
		return "Press Esc again to quit. The picks are kept.", ui.Gold
	case s.list.editor.mistake != "":
		return s.list.editor.mistake, ui.Danger
	case about >= 0:
		return controls[about].about, ui.Soft
	case s.now.MustResume:
		return "The picks are locked, because a contest between them was cut short. Press Ctrl+Enter to resume it or set it aside.", ui.Gold
	case overCard && s.wouldBack():
		return "Click a poster to back that film.", ui.Soft
	}
	return s.aboutCell()
}

func (s *Scene) aboutCell() (string, ui.Color) {
	e, online := &s.list.editor, s.props.Catalog.Online()
	switch row := e.row; {
	case e.overtaken() && e.column == filmColumn && row.Picked():
		return fmt.Sprintf("%s has just picked %s. Esc keeps that, and Enter replaces it.", row.Person, row.Film), ui.Gold
	case row.Blank() && e.column == nameColumn:
		return "Type a name and press Enter. You can also paste a list, or drop a file on the window.", ui.Soft
	case row.Absent:
		return "Not in tonight's contest. Typing a film brings them back.", ui.Soft
	case row.Problem != "":
		return row.Problem, ui.Danger
	case row.Refused && len(row.Refusals()) == 0:
		return row.Trouble, ui.Danger
	case row.Refused:
		return wording.RefusalInBrief(row.Refusals()[0]), ui.Danger
	case row.Doubt != nil && !e.changed():
		return row.Doubt.Statement() + ". Press Enter to answer.", ui.Gold
	case e.canKeep():
		return fmt.Sprintf("Enter keeps the pick of last time: %s.", row.Lost), ui.Soft
	case row.Sealed && !e.changed():
		return "Sealed until the entrance. Typing a film replaces it.", ui.Soft
	case row.Picked() && !e.changed():
		return joinKnown(" · ", aboutPick(row, s.deck.cards, online), s.now.Lineup.CatchUp(row.Person)), ui.Soft
	case e.column == nameColumn:
		return "Type a name and press Enter.", ui.Soft
	case online:
		return "Type a film, or paste a link to it.", ui.Soft
	}
	return "Type a film and press Enter. A year in brackets tells remakes apart.", ui.Soft
}

// aboutPick says what a row's film was matched to, and all that its card may be too small for.
func aboutPick(row evening.Row, cards []card, online bool) string {
	var parts []string
	switch match := row.Match; {
	case row.Looking && online:
		parts = append(parts, "Looking it up…")
	case row.AsTyped:
		parts = append(parts, "As typed, with no match")
	case match.Outcome == catalog.Found:
		parts = append(parts, fmt.Sprintf("On %s: %s", match.Source, match.Nearest))
	case match.Outcome == catalog.Doubtful:
		parts = append(parts, fmt.Sprintf("As typed. Nearest on %s: %s", match.Source, match.Nearest))
	case match.Outcome == catalog.Missing:
		parts = append(parts, fmt.Sprintf("As typed: %s has no such film", match.Source))
	}
	if row.Entry != evening.Out && row.Entry < len(cards) {
		card := cards[row.Entry]
		parts = append(parts, card.share+" to win", card.strength, card.runtime, card.streaming)
	}
	return joinKnown(" · ", parts...)
}

func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Hints lists the keys that work now: as many as fit, the likeliest first.
func (s *Scene) Hints() []ui.Hint {
	if s.over.Any() {
		return s.over.Hints()
	}
	if s.editing() && len(s.menu.offers) > 0 {
		return s.menu.hints()
	}
	editor := &s.list.editor
	enter, escape := hint("Enter", "next", ui.Confirm), hint("Esc", "quit", ui.Back)
	switch {
	case s.control != noControl:
		enter.Label, escape.Label = "choose", "back"
	case editor.canKeep():
		enter.Label = "keep"
	case editor.changed() && editor.column == filmColumn:
		enter.Label, escape.Label = "add pick", "undo"
	case editor.changed():
		escape.Label = "undo"
	}
	hints := []ui.Hint{enter}
	if len(s.now.Requests) > 0 {
		hints = append(hints, hint("Ctrl+Y", "allow it", allowKey), hint("Ctrl+J", "refuse", refuseKey))
	}
	if s.now.Picks > 0 && s.now.Phase == evening.Picking {
		hints = append(hints, hint("Ctrl+Enter", "start", ui.Start))
	}
	if s.now.CanUntake {
		hints = append(hints, hint("Ctrl+Z", "undo the list", untakeKey))
	}
	for _, action := range s.rowActions() {
		hints = append(hints, action.hint)
	}
	if s.control != noControl {
		hints = append(hints, hint("Ctrl+G", "mode", modeKey), hint("Ctrl+R", "practice", practiceKey))
	}
	if s.props.Invitation != nil {
		hints = append(hints, hint("Ctrl+K", "phones", invitation.Key))
	}
	hints = append(hints, hint("Ctrl+P", "past nights", pastKey), hint("Ctrl+U", "house rules", rulesKey), hint("Ctrl+S", "season", seasonKey),
		hint("Ctrl+,", "settings", settingsKey), hint("Tab", "move", ui.Next))
	return fitHints(hints, escape)
}

func hint(key, label string, action ui.Action) ui.Hint {
	return ui.Hint{Key: key, Label: label, Action: action}
}

// fitHints returns as many as the strip holds before a last one. Widths are on the generous side, since hints are
// chosen without a canvas to measure them.
func fitHints(hints []ui.Hint, last ui.Hint) []ui.Hint {
	const padding, letter = 62, 13.6
	width := func(h ui.Hint) float64 { return padding + letter*float64(utf8.RuneCountInString(h.Key+h.Label)) }
	room := ui.Safe().W - width(last)
	for i, h := range hints {
		room -= width(h)
		if room < 0 {
			return append(hints[:i], last)
		}
	}
	return append(hints, last)
}

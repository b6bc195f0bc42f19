package lobby

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/roster"
	"supersimbros/game/internal/window/ui"
)

// drawFoot explains whatever has the focus, and draws the buttons of the editor's row.
func (s *Scene) drawFoot(c *ui.Canvas) {
	box, actions := footBox(), s.rowActions()
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	_, box = box.CutTop(6)
	note, color := s.footNote()
	if len(actions) > 0 && s.editor.mistake == "" {
		box.H = actionBox(0, len(actions)).Y - box.Y - 4
		for i, action := range actions {
			button := actionBox(i, len(actions))
			c.Button(button, ui.Button{Label: action.hint.Label, Size: ui.Label, Chosen: button.Has(s.pointer)})
		}
	}
	c.Text(note, box, ui.Style{Size: ui.Small, Color: color, Lines: 4, Users: true})
}

func (s *Scene) footNote() (string, ui.Color) {
	row := s.editor.row
	controls := s.controls()
	about := slices.IndexFunc(controls, func(c control) bool { return c.id == s.control })
	if about < 0 {
		about = slices.IndexFunc(controls, func(c control) bool { return c.box.Has(s.pointer) })
	}
	_, overCard := s.cardAt(s.pointer)
	switch {
	case s.quitting.running():
		return s.quitNote(), ui.Gold
	case s.editor.mistake != "":
		return s.editor.mistake, ui.Danger
	case about >= 0:
		return controls[about].about, ui.Soft
	case overCard && s.wouldBack():
		return "Click a card to back that film.", ui.Soft
	case row.Blank() && s.editor.column == nameColumn:
		return "Type a name and press Enter. You can also paste a list, or drop a file on the window.", ui.Soft
	case row.Absent:
		return "Not in tonight's contest. Typing a film brings them back.", ui.Soft
	case row.Problem != "":
		return row.Problem, ui.Danger
	case row.Refused:
		return inBrief(row.Refusals()[0]), ui.Danger
	case s.canKeep():
		return fmt.Sprintf("Enter keeps the pick that lost last time: %s.", row.Lost), ui.Soft
	case row.Picked() && !s.editor.changed():
		return s.aboutPick(row), ui.Soft
	case s.editor.column == nameColumn:
		return "Type a name and press Enter.", ui.Soft
	case s.props.Catalog.Online():
		return "Type a film, or paste its TMDB or IMDb link.", ui.Soft
	}
	return "Type a film and press Enter. A year in brackets tells remakes apart.", ui.Soft
}

// aboutPick says what a row's film was matched to, and all that its card may be too small for.
func (s *Scene) aboutPick(row *roster.Row) string {
	var parts []string
	if match := s.aboutMatch(row.Film); match != "" {
		parts = append(parts, match)
	}
	if row.Entry != roster.Out && row.Entry < len(s.cards) {
		card := s.cards[row.Entry]
		parts = append(parts, card.share+" to win", card.strength, card.runtime, card.streaming)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (s *Scene) aboutMatch(film night.Film) string {
	switch match := s.matches[film]; {
	case s.matching[film] && s.props.Catalog.Online():
		return "Looking it up…"
	case s.roster.AsTyped(film):
		return "As typed, with no match"
	case match.Outcome == catalog.Found:
		return fmt.Sprintf("On TMDB: %s", match.Nearest)
	case match.Outcome == catalog.Doubtful:
		return fmt.Sprintf("As typed. Nearest on TMDB: %s", match.Nearest)
	case match.Outcome == catalog.Missing:
		return "As typed: TMDB has no such film"
	}
	return ""
}

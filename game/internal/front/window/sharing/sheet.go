package sharing

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
)

const rowHeight = 104

// A sheet says how the line, the card and the clip are getting on, and where they are.
type sheet struct {
	maker   *Maker
	line    string
	frame   ui.SheetFrame
	buttons ui.Buttons
	close   func()
}

// Open shares the result, and lays a sheet on a scene's overlays that says where it all is. visit opens a folder.
func (m *Maker) Open(overlays *ui.Overlays, visit func(address string)) {
	m.watched = true
	m.Share()
	// The fonts have no emoji.
	line := strings.TrimPrefix(m.props.Result.Line(), "🎬 ")
	if m.props.Result.Message() != m.props.Result.Line() {
		line += " (And a link to watch it.)"
	}
	s := &sheet{maker: m, line: line, frame: ui.FrameSheet(ui.WideSheet, 3*rowHeight)}
	s.close = func() {
		m.watched = false
		overlays.Close(s)
	}
	s.buttons = ui.Buttons{Box: s.frame.ButtonRow(), Choices: []ui.Choice{
		{Label: "OK", Do: s.close}, {Label: "Open the folder", Do: func() { visit(m.props.Folder) }},
	}}
	overlays.Open(s)
}

func (s *sheet) Handle(e ui.Event) {
	if e.Action == ui.Back {
		s.close()
	} else if s.buttons.Handle(e) == ui.Pressed {
		s.buttons.Press()
	}
}

func (s *sheet) Hints() []ui.Hint { return ui.ButtonHints("choose", "back") }

func (s *sheet) Draw(c *ui.Canvas) {
	m := s.maker
	s.frame.Draw(c, "For the group chat", "The files go in "+m.props.Folder)
	filmed := 1.0
	if m.take != nil {
		filmed = m.take.progress()
	}
	s.drawRow(c, 0, "The line", m.line, "Copied", s.line, 0)
	s.drawRow(c, 1, "The card", m.card.task, "Saved", m.card.describe(), 0)
	s.drawRow(c, 2, "The clip", m.clip.task, "Saved", m.clip.describe(), filmed)
	s.buttons.Draw(c)
}

func (k keepsake) describe() string {
	return fmt.Sprintf("%s · %.1f\u00a0MB", filepath.Base(k.path), max(float64(len(k.file.Data))/1e6, 0.1))
}

func (s *sheet) drawRow(c *ui.Canvas, row int, name string, t task, done, detail string, progress float64) {
	box := s.frame.Content().Cell(row, 1, 3, 10)
	c.Fill(box, ui.RoundSmall, ui.Well.Fade(0.5))
	label, rest := box.Inset(24, 4).CutLeft(190)
	state, rest := rest.CutRight(190)
	c.Text(name, label, ui.Style{Face: ui.Display, Size: ui.Subheading})
	state = ui.Around(state.Centre(), state.W, 44)
	style := ui.Style{Size: ui.Label, Lines: 2, Users: true}
	switch {
	case t.busy:
		c.Tag("Working…", state, ui.AlignRight, ui.Soft, ui.Ink)
		c.Meter(ui.Around(rest.Centre(), rest.W, 20), progress, ui.Gold)
	case errors.Is(t.err, errNoFinish):
		style.Color = ui.Soft
		c.Text(english.Sentence(t.err), rest, style)
	case t.err != nil:
		c.Tag("Failed", state, ui.AlignRight, ui.Danger, ui.Ink)
		c.Text(english.Sentence(t.err), rest, style)
	default:
		c.Tag(done, state, ui.AlignRight, ui.Good, ui.Ink)
		c.Text(detail, rest, style)
	}
}

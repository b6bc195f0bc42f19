package pastnights

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/front/window/ui"
)

// The clubPage sends the history out, says where it is kept, and lists what merging has left to settle.
type clubPage struct {
	scene *Scene
	rows  ui.List // of conflicts
}

func newClubPage(s *Scene) clubPage {
	_, rows := listPanel().Inset(16, 16).CutTop(130)
	return clubPage{scene: s, rows: ui.List{Box: rows, Visible: 4}}
}

func (p *clubPage) list() *ui.List { return &p.rows }

func (p *clubPage) actions() []action {
	all := []action{
		{label: "Send the club", do: p.exporter(club.ClubFile)},
		{label: "Import", do: p.scene.imports.Invite},
		{label: "Spreadsheet", do: p.exporter(club.Sheet), hint: "save a spreadsheet"},
		{label: "Letterboxd", do: p.exporter(club.Diary), hint: "save a diary"},
		{label: "Show the file", do: func() { p.scene.props.Reveal(filepath.Dir(p.scene.props.Club.Path())) }},
	}
	if l := p.scene.ledger; len(l.seasons) == 0 {
		all[2].do, all[3].do = nil, nil
		if len(l.nights)+len(l.films) == 0 {
			all[0].do, all[4].do = nil, nil
		}
	}
	if p.scene.ledger.missing != nil {
		return slices.Insert(all, 0, action{label: "Backup", do: p.scene.offerBackup, hint: "see the backup"})
	}
	if p.rows.Count() > 0 {
		return slices.Insert(all, 0, action{label: "Settle", do: p.settle})
	}
	return all
}

// offerBackup asks what to do about a history that has gone missing, if one has. Esc leaves the question open.
func (s *Scene) offerBackup() {
	if s.ledger.missing == nil || s.ledger.unreadable != nil {
		return
	}
	answer := func(write func() error, notice string) func() {
		return func() { s.change(write, func() { s.props.Notice(notice) }) }
	}
	s.overlays.Ask(&ui.Dialog{
		Title: "Restore the backup?", Body: s.ledger.missing.Sentence(),
		Choices: []ui.Choice{
			{Label: "Restore it", Do: answer(s.props.Club.RestoreBackup, "The backup is restored.")},
			{Label: "Go on without it", Do: answer(s.props.Club.DeclineBackup, "The backup is kept beside the history.")},
		},
	})
}

func (p *clubPage) exporter(form club.Form) func() {
	s := p.scene
	words := [...]struct{ title, next string }{
		club.ClubFile: {"The club is ready to send", "Put it in the group chat. Whoever hosts next drops it on their window."},
		club.Sheet:    {"The spreadsheet is saved", "It has a row for each night."},
		club.Diary:    {"The diary is saved", "Upload it at letterboxd.com/import."},
	}[form]
	return func() {
		await(s, func() (club.Exported, error) { return s.props.Club.ExportInto(form, s.props.Outbox) }, func(done club.Exported) {
			saved := fmt.Sprintf("“%s”, with %s, is in %s.", filepath.Base(done.Path), english.Counted(done.Nights, "night"), s.props.Outbox)
			s.overlays.Ask(&ui.Dialog{
				Title: words.title, Body: strings.Join(slices.Concat([]string{saved, words.next}, done.Warnings), " "),
				Choices: []ui.Choice{{Label: "Show the file", Do: func() { s.props.Reveal(s.props.Outbox) }}, {Label: "Done"}},
			})
		})
	}
}

func (p *clubPage) settle() {
	s, conflict := p.scene, p.scene.ledger.conflicts[p.rows.At()]
	chooser{
		title: "Which is right?", lead: conflict.Problem, verb: "Settle",
		line: func(row int) line { return line{text: conflict.Choices[row]} },
		choose: func(row int) {
			s.change(func() error { return s.props.Club.Settle(conflict, row) }, func() {
				s.button = 0
				s.props.Notice("Settled. Send the club, and the other laptops will follow.")
			})
		},
	}.open(s, len(conflict.Choices))
}

func (l ledger) inConflict(id history.ID) bool {
	return slices.ContainsFunc(l.conflicts, func(conflict club.Conflict) bool { return slices.Contains(conflict.Nights, id) })
}

func (p *clubPage) draw(c *ui.Canvas) {
	c.Panel(listPanel())
	if p.rows.Count() > 0 {
		p.drawConflicts(c)
	} else {
		drawSteps(c, listPanel().Inset(2*padding, padding))
	}
	c.Panel(detailPanel())
	p.drawFile(c, detailPanel().Inset(padding+10, padding))
}

func drawHeading(c *ui.Canvas, text string, color ui.Color, box ui.Rect) (rest ui.Rect) {
	heading, rest := box.CutTop(76)
	c.Text(text, heading, ui.Style{Face: ui.Display, Size: ui.Heading, Color: color})
	return rest
}

func drawSteps(c *ui.Canvas, box ui.Rect) {
	steps := [][2]string{
		{"Send the club", "It is saved as one file, for the group chat. The file holds no keys, and no result that has not been shown."},
		{"They drop it on their window", "They see what will change, and their laptop then knows what is watched and who sits out."},
		{"They send it back", "Files merge in any order, any number of times. An old one never takes a change back."},
	}
	box = drawHeading(c, "When a friend hosts", ui.Gold, box)
	for i, step := range steps {
		number, words := box.Cell(i, 1, len(steps), 0).Inset(0, 20).CutLeft(110)
		disc := ui.Around(ui.Pt(number.X+38, number.Y+44), 76, 76)
		c.Oval(disc, ui.Gold)
		c.Text(fmt.Sprint(i+1), disc, ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Ink, Align: ui.AlignCentre})
		title, body := words.CutTop(52)
		c.Text(step[0], title, ui.Style{Face: ui.Strong, Size: ui.Large})
		c.Text(step[1], body.Move(ui.Pt(0, 12)), ui.Style{Size: ui.Label, Color: ui.Soft, Lines: 2, Top: true})
	}
}

func (p *clubPage) drawConflicts(c *ui.Canvas) {
	rest := drawHeading(c, english.Counted(p.rows.Count(), "thing")+" to settle", ui.Danger, listPanel().Inset(34, 16))
	lead, _ := rest.CutTop(40)
	c.Text("Two laptops disagreed. Both sides are kept until you choose.", lead, ui.Style{Size: ui.Label, Color: ui.Soft})
	p.rows.Draw(c, func(row int, box ui.Rect) {
		c.Text(p.scene.ledger.conflicts[row].Problem, box.Inset(0, 8), ui.Style{Size: ui.Label, Lines: 3, Users: true})
	})
}

func (p *clubPage) drawFile(c *ui.Canvas, box ui.Rect) {
	l := p.scene.ledger
	path, box := drawHeading(c, "The history is kept in", ui.Gold, box).CutTop(190)
	c.Fill(path.Inset(0, 8), ui.RoundSmall, ui.Well)
	c.Text(p.scene.props.Club.Path(), path.Inset(20, 16), ui.Style{Face: ui.Strong, Size: ui.Label, Lines: 4, Users: true})
	figures, box := box.CutTop(170)
	for i, figure := range []struct {
		count int
		label string
	}{{l.nightCount, "nights"}, {len(l.films), "films watched"}, {len(l.people), "people"}} {
		drawFigure(c, english.Thousands(int64(figure.count)), figure.label, ui.White, figures.Inset(0, 14).Cell(i, 3, 1, 0))
	}
	c.Line(2, ui.Rim, box.At(0, 0), box.At(1, 0))
	c.Text("Is your past in a spreadsheet? Drop it on this window, and each row becomes a night, with its date, "+
		"pickers and rating.", box.Inset(0, 16), ui.Style{Size: ui.Label, Color: ui.Soft, Lines: 4})
}

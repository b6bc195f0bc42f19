package lobby

import (
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// cellPadding puts a cell's text where its field will show it.
const cellPadding = 16

// draw marks the editor's row if the list has the focus, and shows the caret if keys reach it.
func (l *list) draw(c *ui.Canvas, focused, typing bool, pointer ui.Point) {
	heads, style := line{box: rowsBox().Move(ui.Pt(0, -48))}, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft}
	c.Text("Who", heads.cell(nameColumn).Inset(cellPadding, 0), style)
	c.Text("Film", heads.cell(filmColumn).Inset(cellPadding, 0), style)
	if l.picks > 0 {
		style.Color, style.Align = ui.Muted, ui.AlignRight
		c.Text(english.Counted(l.picks, "pick"), heads.cell(filmColumn), style)
	}
	lines := l.lines(l.top)
	for i, line := range lines {
		var editor *editor
		if focused && line.row.ID == l.editor.row.ID {
			editor = &l.editor
		}
		if editor != nil || line.box.Has(pointer) {
			c.Fill(line.box, ui.RoundSmall, ui.Well.Fade(0.45))
		}
		drawRow(c, line, ui.FilmColor(l.top+i), editor, typing)
	}
	c.ScrollBar(scrollTrack(), l.top, len(lines), len(l.rows))
}

// drawRow draws a row with its person's colour. It takes the editor only if that stands on the row.
func drawRow(c *ui.Canvas, l line, color ui.Color, editor *editor, typing bool) {
	row, current := l.row, editor != nil
	drawMark(c, row, color, ui.Pt(l.box.X+15, l.box.Y+rowHeight/2))
	for _, at := range [...]column{nameColumn, filmColumn} {
		editing := current && at == editor.column
		if editing {
			editor.field.Draw(c, l.cell(at), typing)
		}
		switch typed := editing && (editor.field.Text() != "" || editor.composing); {
		case typed, editing && editor.changed():
		case at == nameColumn:
			drawName(c, l, editing)
		default:
			drawPick(c, l, current)
		}
	}
	if hasNote(row) {
		box := l.cell(filmColumn).Inset(cellPadding, 0)
		box.Y, box.H = box.Bottom(), noteHeight
		drawNote(c, row, box)
	}
}

// drawMark shows a row's state by shape as well as by colour.
func drawMark(c *ui.Canvas, row evening.Row, own ui.Color, at ui.Point) {
	stroke := func(color ui.Color, dx, dy float64) { c.Line(3, color, at.Add(ui.Pt(-dx, -dy)), at.Add(ui.Pt(dx, dy))) }
	switch {
	case row.Joined && (row.In || row.Awaited()):
		drawPhone(c, row, own, at)
	case row.In:
		c.Disc(at, 10, own)
	case row.Blank():
		stroke(ui.Muted, 9, 0)
		stroke(ui.Muted, 0, 9)
	case row.Awaited():
		c.Hoop(ui.Around(at, 18, 18), 2.5, own)
	case row.LeftOut() || row.Problem != "":
		stroke(ui.Danger, 7, 7)
		stroke(ui.Danger, 7, -7)
	default:
		stroke(ui.Muted, 8, 0)
	}
}

// drawPhone marks someone who has joined: its screen lights up once they have picked.
func drawPhone(c *ui.Canvas, row evening.Row, color ui.Color, at ui.Point) {
	phone := ui.Around(at, 18, 30)
	if row.In {
		c.Fill(phone, 4, color)
	}
	c.Border(phone, 4, 2.5, color.Mix(ui.White, 0.4))
}

func drawName(c *ui.Canvas, l line, editing bool) {
	box := l.cell(nameColumn).Inset(cellPadding, 0)
	box.W += cellPadding / 2
	style := ui.Style{Face: ui.Strong, Users: true}
	if !l.row.In && !l.row.Awaited() {
		style.Color = ui.Muted
	}
	switch {
	case l.row.Person != "":
		c.Text(string(l.row.Person), box, style)
	case editing:
		c.Text("Name", box.Move(ui.Pt(6, 0)), ui.Style{Color: ui.Muted})
	case l.row.Blank():
		c.Text("Add", box, ui.Style{Color: ui.Muted})
	default:
		c.Text("no name", box, ui.Style{Size: ui.Small, Color: ui.Muted})
	}
}

func drawPick(c *ui.Canvas, l line, current bool) {
	row, box := l.row, l.cell(filmColumn).Inset(cellPadding, 0)
	quiet := ui.Style{Size: ui.Label, Color: ui.Muted, Users: true}
	if current && !row.Picked() {
		_, box = box.CutLeft(6) // clear of the caret
	}
	switch {
	case row.Absent:
		c.Text("not here tonight", box, quiet)
	case row.Sealed && row.In:
		c.Text("ready", box, ui.Style{Face: ui.Strong, Color: ui.Good})
	case row.Sealed:
		c.Text("sealed", box, quiet)
	case row.Picked() && !row.In:
		drawFilm(c, row.Film, box, ui.Style{Color: ui.Muted})
	case row.Picked():
		drawFilm(c, row.Film, box, ui.Style{})
	case row.Refused:
		drawReason(c, "", row.Barred, box, quiet)
	case offered(row):
		box.W -= l.keepBox().W + 4
		drawFilm(c, row.Lost, box, quiet)
		c.Button(l.keepBox(), ui.Button{Label: "Keep", Size: ui.Label, Chosen: current})
	case current:
		c.Text("Title, or Title (Year)", box, quiet)
	case row.Joined:
		c.Text("choosing…", box, quiet)
	case !row.Blank():
		c.Text("no pick yet", box, quiet)
	}
}

// drawFilm writes a film on one line. A title that is too long gives way, and never its year.
func drawFilm(c *ui.Canvas, film identity.Film, box ui.Rect, style ui.Style) {
	style.Users = true
	smallest := style
	smallest.Size = ui.Small
	if film.Year == 0 || c.Measure(film.String(), smallest) < box.W-2 {
		c.Text(film.String(), box, style)
		return
	}
	year := fmt.Sprintf("(%d)", film.Year)
	yearBox, titleBox := box.CutRight(c.Measure(year, smallest) + 2)
	titleBox.W -= 6
	c.Text(film.Label(), titleBox, smallest)
	c.Text(year, yearBox, smallest)
}

// hasNote reports whether a row needs a second line.
func hasNote(row evening.Row) bool {
	return !row.Absent && (row.Problem != "" || row.LeftOut() || row.Overruled || changeWaits(row))
}

// changeWaits reports whether another film will replace the row's pick once a question about it is answered.
func changeWaits(row evening.Row) bool { return row.Change != identity.Film{} && !row.Looking }

func drawNote(c *ui.Canvas, row evening.Row, box ui.Rect) {
	plain := ui.Style{Size: ui.Small, Color: ui.Danger, Users: true}
	switch refusals := row.Refusals(); {
	case row.Problem != "":
		c.Text(row.Problem, box, plain)
	case changeWaits(row):
		plain.Color = ui.Gold
		c.Text("may change to "+row.Change.String(), box, plain)
	case row.Refused && len(refusals) == 0:
		c.Text("a house rule refuses it", box, plain)
	case row.Refused:
		drawReason(c, "", refusals[len(refusals)-1], box, plain)
	case len(refusals) == 0:
		plain.Color = ui.Gold
		c.Text("overruled", box, plain)
	default:
		drawReason(c, "overruled · ", refusals[0], box, ui.Style{Color: ui.Gold})
	}
}

// drawReason writes a refusal on one line. A winner's title that is too long gives way, and never the date.
func drawReason(c *ui.Canvas, prefix string, refusal *house.Refusal, box ui.Rect, style ui.Style) {
	style.Size, style.Users = ui.Small, true
	text := prefix + refusal.Reason()
	if refusal.Rule == house.WinnersSitOut && c.Measure(text, style) > box.W {
		text = prefix + "sits out: won on " + refusal.Night.Short(refusal.Tonight)
	}
	c.Text(text, box, style)
}

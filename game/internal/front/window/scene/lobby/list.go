package lobby

import (
	"slices"
	"strings"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

type column uint8

const (
	nameColumn column = iota
	filmColumn
)

// The editor is the one text field, which stands on a name or a film of the list.
type editor struct {
	row       evening.Row
	column    column
	field     ui.Field
	before    string // what the field held at first
	composing bool
	mistake   string // why what it holds cannot be taken
	byName    bool   // the row was reached by typing a name, so another name is likely to come next
}

func (e *editor) changed() bool { return e.field.Text() != e.before }

// cell returns the text of the row that the editor stands on.
func (e *editor) cell() string {
	if e.column == nameColumn {
		return string(e.row.Person)
	}
	return e.row.Film.String()
}

// parse returns the row's pick with the field's text in it. A name's field also takes "Ana=Heat".
func (e *editor) parse() (pick house.Pick, err error) {
	pick, text := e.row.Pick, identity.CleanText(e.field.Text())
	switch {
	case !e.changed():
	case e.column == nameColumn && (strings.Contains(text, "=") || strings.Contains(text, "://")):
		return parse.Pick(text)
	case e.column == nameColumn:
		pick.Person, err = identity.ParseName(text)
	case text == "":
		pick.Film = identity.Film{}
	default:
		pick.Film, err = parse.Film(text)
	}
	return pick, err
}

// reads is parse for the draft, which keeps even text that makes no sense yet.
func (e *editor) reads() house.Pick {
	pick, err := e.parse()
	if err == nil {
		return pick
	}
	pick, text := e.row.Pick, identity.CleanText(e.field.Text())
	if e.column == filmColumn {
		pick.Film = identity.Film{Title: text}
	} else {
		pick.Person = identity.Name([]rune(text)[:min(len([]rune(text)), identity.MaxName)])
	}
	return pick
}

func (e *editor) fill() {
	e.before = e.cell()
	e.field.Set(e.before)
	e.field.SelectAll()
}

// overtaken reports whether a phone has changed the cell while the host was typing in it.
func (e *editor) overtaken() bool { return e.changed() && e.before != e.cell() }

// canKeep reports whether Enter would take the pick of last time.
func (e *editor) canKeep() bool { return e.column == filmColumn && offered(e.row) && !e.changed() }

func offered(row evening.Row) bool { return row.Awaited() && row.Lost != identity.Film{} }

// A list is the evening's rows on the screen, with a blank one at the end for the next person, and the editor.
type list struct {
	rows   []evening.Row
	picks  int
	editor editor
	top    int // the first row in view
}

// follow takes the evening's rows, and leaves alone what the host is typing.
func (l *list) follow(now *evening.Snapshot) {
	blank, _ := now.Row(evening.NewRow)
	l.rows, l.picks = append(slices.Clone(now.Rows), blank), now.Picks
	if now.Phase == evening.Result {
		l.clearWinners(now.Showing)
		l.picks = 0
	}
	e := &l.editor
	row, listed := blank, false
	if at := l.index(); at >= 0 {
		row, listed = l.rows[at], true
	}
	if !listed && !e.changed() {
		*e = editor{}
	}
	e.row = row
	if !e.changed() && e.before != e.cell() {
		e.fill()
	}
	l.scroll()
}

// clearWinners keeps the picks that have just won from looking like mistakes, now that they count as watched.
func (l *list) clearWinners(result evening.Showing) {
	for i := range l.rows {
		if row := &l.rows[i]; row.Broken != nil && row.Film.Is(result.Films[result.Winner].Film) {
			row.Broken, row.Refused, row.Overruled, row.In = nil, false, false, true
		}
	}
}

func (l *list) index() int {
	return slices.IndexFunc(l.rows, func(row evening.Row) bool { return row.ID == l.editor.row.ID })
}

// edit puts the editor on a cell, with its text selected. Whatever it held is dropped.
func (l *list) edit(id evening.RowID, at column) {
	row := l.rows[len(l.rows)-1]
	if i := slices.IndexFunc(l.rows, func(row evening.Row) bool { return row.ID == id }); i >= 0 {
		row = l.rows[i]
	}
	l.editor = editor{row: row, column: at, byName: l.editor.byName && l.editor.row.ID == row.ID}
	l.editor.fill()
	l.scroll()
}

// awaited returns the first person without a phone, from a row on, who has yet to pick; or else a new name.
func (l *list) awaited(from int) (evening.RowID, column) {
	for _, row := range l.rows[from:] {
		if row.Awaited() && !row.Joined {
			return row.ID, filmColumn
		}
	}
	return evening.NewRow, nameColumn
}

// next returns the thing to type after a finished row.
func (l *list) next() (evening.RowID, column) {
	if l.editor.byName {
		return evening.NewRow, nameColumn
	}
	return l.awaited(l.index() + 1)
}

// editFirst starts on a winner that could not be watched, since that is the pick to replace.
func (l *list) editFirst() {
	for _, row := range l.rows {
		if row.LeftOut() && len(row.Broken) > 0 && row.Broken[0].Rule == house.UndoneWinner {
			l.edit(row.ID, filmColumn)
			return
		}
	}
	l.edit(l.awaited(0))
}

// nextToBack returns a friend's film for the editor's row: that of the nearest row above, and after each the next.
func (l *list) nextToBack() (entry int, found bool) {
	var entries []int
	at, own := l.index(), l.editor.row.Entry
	for step := 1; step < len(l.rows); step++ {
		friend := l.rows[(at-step+len(l.rows))%len(l.rows)]
		if friend.Entry != evening.Out && !slices.Contains(entries, friend.Entry) {
			entries = append(entries, friend.Entry)
		}
	}
	if len(entries) == 0 {
		return 0, false
	}
	entry = entries[(slices.Index(entries, own)+1)%len(entries)]
	return entry, entry != own
}

// lines returns the rows that are in view when one of them is at the top.
func (l *list) lines(top int) []line {
	var lines []line
	room := rowsBox()
	for _, row := range l.rows[min(top, len(l.rows)):] {
		height := float64(rowHeight)
		if hasNote(row) {
			height += noteHeight
		}
		if height > room.H {
			break
		}
		var box ui.Rect
		box, room = room.CutTop(height)
		lines = append(lines, line{row, box})
	}
	return lines
}

func (l *list) scrolls() bool { return len(l.lines(0)) < len(l.rows) }

// scroll keeps the editor's row and its neighbours in view, and leaves no room unused.
func (l *list) scroll() {
	at, rows := l.index(), len(l.rows)
	l.top = min(l.top, max(at-1, 0))
	for l.top+len(l.lines(l.top)) < min(at+2, rows) {
		l.top++
	}
	for l.top > 0 && l.top-1+len(l.lines(l.top-1)) == rows {
		l.top--
	}
}

func (l *list) fieldBox() ui.Rect {
	for _, line := range l.lines(l.top) {
		if line.row.ID == l.editor.row.ID {
			return line.cell(l.editor.column)
		}
	}
	return ui.Rect{}
}

// Package invitation draws the way into the phones' room: its code and address, who has come, and what may be wrong
// when nobody has.
package invitation

import (
	"fmt"
	"runtime"
	"strings"

	"supersimbros/game/internal/base/qr"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

const (
	// Key opens the room, and then shows its code over any screen.
	Key = ui.Command + 'k'
	// CodeSide gives a room's code 16 pixels a module at 1080p, which scans from the sofa.
	CodeSide = 37 * 16
	// ColumnWords is the height that DrawSmall needs under the code.
	ColumnWords = 122
	// NarrowestColumn is the least width in which DrawSmall has room for the address.
	NarrowestColumn = 37*6 + 2*margin

	margin       = 12
	patience     = 30 // seconds without a phone before the causes are listed
	arrivingTime = 15 // seconds after a phone has joined in which more are expected
)

// An Invitation follows the room's status. The zero value is that of a closed room.
type Invitation struct {
	launch.RoomStatus

	code, remote  qr.Code
	joined, ready int
	waited        float64 // seconds that this address has been on show
	quiet         float64 // seconds since a phone joined
}

// Tick takes the room as it is now, and reports whether anything on show has changed.
func (i *Invitation) Tick(status launch.RoomStatus, now *evening.Snapshot) (changed bool) {
	before, wasStuck, wasArriving := *i, i.stuck(), i.arriving()
	if status.Address != i.Address {
		i.code, _ = qr.Encode(status.Address) // An address is far shorter than a code can hold.
		i.remote, _ = qr.Encode(status.Remote)
		i.waited, i.quiet = 0, 0
	}
	i.RoomStatus, i.joined, i.ready = status, 0, 0
	for _, row := range now.Rows {
		if row.Joined {
			i.joined++
		}
		if row.Joined && row.In {
			i.ready++
		}
	}
	i.waited, i.quiet = i.waited+ui.Dt, i.quiet+ui.Dt
	if i.joined > before.joined {
		i.quiet = 0
	}
	return status.Address != before.Address || status.Open != before.Open ||
		i.stuck() != wasStuck || i.arriving() != wasArriving
}

// arriving reports whether people are likely to be scanning.
func (i *Invitation) arriving() bool { return i.Open && (i.joined == 0 || i.quiet < arrivingTime) }

// ColumnWidth returns how wide DrawSmall should be beside the posters. It shrinks once people have stopped joining,
// and is 0 if there is no open room.
func (i *Invitation) ColumnWidth() float64 {
	switch {
	case i == nil || !i.Open:
		return 0
	case i.arriving():
		return 37*10 + 2*margin
	}
	return 37*7 + 2*margin
}

func (i *Invitation) stuck() bool {
	return i.Open && i.joined == 0 && !i.Reached && i.waited > patience
}

// Draw draws the code as large as box allows, with its words on the right.
func (i *Invitation) Draw(c *ui.Canvas, box ui.Rect) {
	words := drawCode(c, i.code, box, "Scan to join")
	address, rest := words.CutTop(76)
	i.drawAddress(c, address, ui.AlignLeft)
	_, rest = rest.CutTop(18)
	switch {
	case i.Loopback && i.joined == 0:
		drawAdvice(c, rest, "No network", wording.NoNetwork)
	case i.stuck():
		drawAdvice(c, rest, "Nobody gets in?", wording.ConnectingAdvice(runtime.GOOS)...)
	case i.joined == 0:
		drawAdvice(c, rest, "", "Point a phone's camera at the code.", "No app, no account: just this Wi-Fi.")
	default:
		tally, rest := rest.CutTop(64)
		c.Text(i.tally(), tally, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: ui.Good})
		drawAdvice(c, rest, "", "Pick on your phone. The keyboard still works for anyone without one.")
	}
}

// DrawRemote is Draw for the code that makes a phone the host's remote.
func (i *Invitation) DrawRemote(c *ui.Canvas, box ui.Rect) {
	drawAdvice(c, drawCode(c, i.remote, box, "The host's remote"), "",
		"A phone that scans this can start, pause, overrule and undo.", "Let only the host scan it.")
}

// DrawSmall draws the code in a column, for latecomers.
func (i *Invitation) DrawSmall(c *ui.Canvas, column ui.Rect) {
	box, _ := column.CutTop(column.W + ColumnWords)
	c.Panel(box)
	code, rest := box.Inset(margin, margin).CutTop(box.W - 2*margin)
	c.QR(i.code, code)
	tally, address := rest.CutBottom(42)
	i.drawAddress(c, address.Inset(0, 5), ui.AlignCentre)
	c.Text(i.tally(), tally, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Good, Align: ui.AlignCentre})
}

func (i *Invitation) tally() string {
	if i.joined == 0 {
		return "Scan to join"
	}
	return fmt.Sprintf("%d joined · %d ready", i.joined, i.ready)
}

// drawAddress writes it as someone would type it, on two lines.
func (i *Invitation) drawAddress(c *ui.Canvas, box ui.Rect, align ui.Align) {
	machine, rest, _ := strings.Cut(strings.TrimPrefix(i.Address, "http://"), ":")
	style := ui.Style{Face: ui.Strong, Align: align, Users: true}
	c.Text(machine, box.Cell(0, 1, 2, 0), style)
	c.Text(":"+rest, box.Cell(1, 1, 2, 0), style)
}

// drawCode returns the room that is left beside the code, under the heading.
func drawCode(c *ui.Canvas, code qr.Code, box ui.Rect, heading string) ui.Rect {
	side := min(box.H, CodeSide)
	left, words := box.CutLeft(side)
	c.QR(code, ui.Around(left.Centre(), side, side))
	_, words = words.CutLeft(24)
	top, words := words.CutTop(76)
	c.Text(heading, top, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold})
	return words
}

func drawAdvice(c *ui.Canvas, box ui.Rect, alarm string, sentences ...string) {
	if alarm != "" {
		var top ui.Rect
		top, box = box.CutTop(46)
		c.Text(alarm, top, ui.Style{Face: ui.Display, Size: ui.Large, Color: ui.Danger, Top: true})
	}
	for _, sentence := range sentences {
		if box.H < 2*ui.Small {
			return // Something more urgent has the room.
		}
		ink := c.Text(sentence, box, ui.Style{Size: ui.Small, Color: ui.Soft, Lines: 6, Top: true})
		_, box = box.CutTop(ink.H + 24)
	}
}

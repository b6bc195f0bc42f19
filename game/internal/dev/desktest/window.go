package desktest

import (
	"io"
	"log"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it remarks on every server that asks for no password

// A Window is one that a test watches, as a window manager would.
type Window struct {
	ID string // as xdotool takes it

	desk  *Desk
	x     *xgb.Conn
	id    xproto.Window
	pings uint32
}

// Window returns the window that xdotool knows by an id.
func (d *Desk) Window(id string) *Window {
	d.t.Helper()
	number, err := strconv.ParseUint(id, 10, 32)
	if err != nil {
		d.t.Fatalf("%q is no window: %v", id, err)
	}
	x, err := xgb.NewConnDisplay(d.Display)
	if err != nil {
		d.t.Fatal(err)
	}
	// Answers to pings come to the root window.
	root := xproto.Setup(x).DefaultScreen(x).Root
	xproto.ChangeWindowAttributes(x, root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify})
	return &Window{ID: id, desk: d, x: x, id: xproto.Window(number)}
}

// Title returns the window's title, and "" once it has closed.
func (w *Window) Title() string {
	title, _ := w.title()
	return title
}

func (w *Window) title() (title string, open bool) {
	const longest = 1 << 10
	reply, err := xproto.GetProperty(w.x, false, w.id, w.atom("_NET_WM_NAME"), xproto.GetPropertyTypeAny, 0, longest).Reply()
	if err != nil {
		return "", false
	}
	return string(reply.Value), true
}

// Settle waits until the program has acted on all the input so far, or has closed the window. The order of keys
// within one frame is not known, so a test settles between them.
func (w *Window) Settle() {
	w.desk.t.Helper()
	// The first is answered as the input is taken, and the second no sooner than the frame after.
	w.ping()
	w.ping()
}

func (w *Window) ping() {
	w.desk.t.Helper()
	w.pings++
	ping := xproto.ClientMessageEvent{
		Format: 32, Window: w.id, Type: w.atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(w.atom("_NET_WM_PING")), w.pings, uint32(w.id), 0, 0}),
	}
	xproto.SendEvent(w.x, false, w.id, xproto.EventMaskNoEvent, string(ping.Bytes()))
	Await(w.desk.t, "the window to answer", func() bool {
		for event, _ := w.x.PollForEvent(); event != nil; event, _ = w.x.PollForEvent() {
			answer, ok := event.(xproto.ClientMessageEvent)
			if ok && answer.Data.Data32[1] == w.pings && answer.Data.Data32[2] == uint32(w.id) {
				return true
			}
		}
		_, open := w.title()
		return !open
	})
}

func (w *Window) atom(name string) xproto.Atom {
	w.desk.t.Helper()
	reply, err := xproto.InternAtom(w.x, false, uint16(len(name)), name).Reply()
	if err != nil {
		w.desk.t.Fatal(err)
	}
	return reply.Atom
}

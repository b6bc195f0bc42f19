// Package desktest gives a test a desktop of its own: an Xvfb server whose screen it can read and whose
// keys it can press, and speakers that it can hear. Without the programs for them the test is skipped, except in CI, where it fails.
package desktest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Patience is how long anything may take on a busy machine before a test calls it a hang.
const Patience = 90 * time.Second

// Need skips a test that lacks a program. In CI, which installs them all, it fails instead.
// The quick tier, go test -short, starts no such program, so there it always skips.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("-short does not start %s", strings.Join(programs, " or "))
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is missing, and this test may not be skipped in CI", program)
		} else if err != nil {
			t.Skipf("this test needs %s, which is not installed", program)
		}
	}
}

// Await polls until a condition holds.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A Desk is one X server, which ends with its test.
type Desk struct {
	Display string // as the DISPLAY variable names it
	t       testing.TB
	folder  string
	size    image.Point
}

// New starts a server with one screen.
func New(t testing.TB, size image.Point) *Desk {
	t.Helper()
	Need(t, "Xvfb", "xdotool")
	d := &Desk{t: t, folder: t.TempDir(), size: size}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-fbdir", d.folder, "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its lock
	number, err := Start(t, server).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d.Display = ":" + strings.TrimSpace(number)
	return d
}

// Command returns a command that runs on the desk. It inherits nothing but PATH, and so has no keys,
// no sound and no session bus unless the test gives it its own.
func (d *Desk) Command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(d.t.Context(), program, args...)
	command.Env = append(Deaf(d.folder), "DISPLAY="+d.Display, "PATH="+os.Getenv("PATH"), "LANG=C.UTF-8")
	return command
}

// Do runs xdotool, and returns what it printed; nothing if it failed.
func (d *Desk) Do(args ...string) string {
	printed, _ := d.Command("xdotool", args...).Output()
	return strings.TrimSpace(string(printed))
}

// AddKey gives the keyboard a key for an X keysym. Without one xdotool borrows a key for an instant, and a
// busy program may read it after it has been given back.
func (d *Desk) AddKey(keysym string) {
	d.t.Helper()
	Need(d.t, "xmodmap")
	if printed, err := d.Command("xmodmap", "-e", "keycode any = "+keysym).CombinedOutput(); err != nil {
		d.t.Fatalf("xmodmap: %v: %s", err, printed)
	}
}

// At returns the colour of the screen at fractions of its width and height.
func (d *Desk) At(across, down float64) color.RGBA {
	d.t.Helper()
	row := d.rows(int(down*float64(d.size.Y)), 1)
	return row.RGBAAt(int(across*float64(d.size.X)), 0)
}

// InRow counts a colour's pixels in the row at a fraction of the screen's height.
func (d *Desk) InRow(down float64, c color.RGBA) int {
	d.t.Helper()
	return bytes.Count(d.rows(int(down*float64(d.size.Y)), 1).Pix, []byte{c.R, c.G, c.B, c.A})
}

// Screen returns the whole screen.
func (d *Desk) Screen() *image.RGBA {
	d.t.Helper()
	return d.rows(0, d.size.Y)
}

// rows reads from the server's frame buffer, an XWD file that ends with the pixels as BGRX.
func (d *Desk) rows(first, count int) *image.RGBA {
	d.t.Helper()
	file, err := os.Open(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var header [20]uint32
	rows := image.NewRGBA(image.Rect(0, 0, d.size.X, count))
	if err = binary.Read(file, binary.BigEndian, &header); err == nil {
		const paletteEntry = 12
		_, err = file.ReadAt(rows.Pix, int64(header[0])+int64(header[19])*paletteEntry+int64(first*rows.Stride))
	}
	if err != nil {
		d.t.Fatal(err)
	}
	for i := 0; i < len(rows.Pix); i += 4 {
		rows.Pix[i], rows.Pix[i+2], rows.Pix[i+3] = rows.Pix[i+2], rows.Pix[i], 0xff
	}
	return rows
}

// Copy puts text on the clipboard.
func (d *Desk) Copy(text string) {
	d.t.Helper()
	Need(d.t, "xclip")
	owner := d.Command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	Start(d.t, owner)
	Await(d.t, "the clipboard", func() bool {
		held, _ := d.Command("xclip", "-out", "-selection", "clipboard").Output()
		return string(held) == text
	})
}

package game_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
)

// scanTV waits until a frame of the TV has a QR code, and returns its text.
func (r *run) scanTV() (text string) {
	r.t.Helper()
	desktest.Await(r.t, "a code on the TV", func() bool {
		frame, err := gozxing.NewBinaryBitmapFromImage(r.Screen())
		if err != nil {
			r.t.Fatal(err)
		}
		code, err := qrcode.NewQRCodeReader().Decode(frame, nil)
		if err == nil {
			text = code.GetText()
		}
		return err == nil
	})
	return text
}

// remoteOf finds the host's address in the game's folder, since standard error can be read only after the run.
func remoteOf(t *testing.T, home, address string) string {
	var stored struct{ Secret string }
	data, err := os.ReadFile(filepath.Join(home, "phones.json"))
	if err != nil || json.Unmarshal(data, &stored) != nil {
		t.Fatalf("%v: %s", err, data)
	}
	return address + "host/" + stored.Secret
}

// openRoom starts the real window with its room on loopback.
func openRoom(t *testing.T, args ...string) (r *run, address, remote string) {
	l, home := newLaptop(t), t.TempDir()
	l.env = []string{"SUPERSIMBROS_HOME=" + home}
	r = l.open(append(args, "--listen", "127.0.0.1:0", "--offline", "--mute")...)
	address = r.scanTV()
	return r, address, remoteOf(t, home, address)
}

// stop interrupts a run, as Ctrl+C does, and returns its output.
func (r *run) stop() string {
	r.t.Helper()
	if err := r.command.Process.Signal(os.Interrupt); err != nil {
		r.t.Fatal(err)
	}
	return r.finish(0)
}

// throwAtOnce has phones throw as soon as they have a die, since the real program waits only ten seconds for them.
func throwAtOnce(phones ...*phonetest.Phone) {
	for _, phone := range phones {
		phonetest.Evaluate[bool](phone, `new MutationObserver(() => document.querySelector("button.table:enabled")?.click())
			.observe(document.body, {childList: true, subtree: true})`)
	}
}

func TestANightFromPhonesWithTheRealWindow(t *testing.T) {
	browser := phonetest.NewBrowser(t)
	r, address, remote := openRoom(t, "--json")
	ana, ben, cy := browser.Scan(remote).Type("Ana\n"), browser.Scan(address).Type("Ben\n"), browser.Scan(address).Type("Cy\n")
	r.write("Dee")
	ana.Sees("Put up a film").Type("Alien (1979)\n").Sees("Your pick")
	ben.Sees("Put up a film").Type("Heat (1995)\n").Sees("Your pick")
	cy.Tap("Back Heat").Sees("67% chance")
	r.press("Return") // The keyboard's row has waited, whatever the phones added meanwhile.
	r.write("Up")
	r.press("Return")
	cy.Sees("25% Dee")

	throwAtOnce(ana, ben, cy)
	ana.Tap("Remote").Tap("Fight!").Sees("one network address").Tap("Start")
	ben.Sees("to win").Tap("Cheer!")
	ana.Tap("Pause")
	cy.Sees("The host has paused the show")
	ana.Tap("Carry on").Tap("Skip").Sees("Skip to the result?").Tap("Skip")
	winner, _, _ := strings.Cut(r.await("Winner: "), " (")
	for _, phone := range []*phonetest.Phone{ana, ben, cy} {
		phone.Sees("Tonight we watch" + winner).Sees("Your record").SeesNo("Show this to the room")
	}
	if card := phonetest.NewClient(t, address).Fetch("keepsakes/card"); card.Header.Get("Content-Type") != "image/png" {
		t.Errorf("the card came as %d %v", card.Status, card.Header)
	}

	ana.Tap("Remote").Tap("Pick a second film").Tap("Yes")
	r.await("Lobby")
	ben.Sees("In the room")
	if got := parse[result](t, r.stop()); !got.Recorded || got.won() != winner || len(got.Films) != 3 {
		t.Errorf("the TV showed %s, and the program printed %+v", winner, got)
	}
	if want := fmt.Sprintf("Phones: %s\nHost: %s\n", address, remote); !strings.Contains(r.stderr.String(), want) {
		t.Errorf("standard error lacks %q", want)
	}
}

func TestNimFromPhonesWithTheRealWindow(t *testing.T) {
	browser := phonetest.NewBrowser(t)
	r, address, remote := openRoom(t, "--json", "--mode", "nim", "--piles", "5", "--speed", "4")
	seats := map[string]*phonetest.Phone{"Ana": browser.Scan(remote).Type("Ana\n"), "Ben": browser.Scan(address).Type("Ben\n")}
	for name, film := range map[string]string{"Ana": "Alien", "Ben": "Heat"} {
		seats[name].Sees("Put up a film").Type(film + "\n").Sees("Your pick").Tap("Play my own seat").SwitchedOn()
	}
	events := phonetest.NewClient(t, address).Listen()
	throwAtOnce(seats["Ana"], seats["Ben"])
	seats["Ana"].Tap("Remote").Tap("Play!").Tap("Start")

	// Whoever takes the last of the five leaves the other with none.
	var mover string
	takes := []int{1, 2, 2}
	for move, take := range takes {
		mover = events.Until("a turn", func(s phonetest.State) bool { return s.Turn != nil && s.Turn.Move == move }).Turn.Who
		seats[map[string]string{"Ana": "Ben", "Ben": "Ana"}[mover]].Sees(mover + "’s turn")
		seats[mover].Sees("Your turn").Tap(fmt.Sprint("Take ", take))
	}
	winner := r.await("Winner: ")
	seats[mover].Sees("Your film won!")
	got := parse[result](t, r.stop())
	if got.won() != winner || len(got.Moves) != len(takes) || got.Moves[0].Take != 1 || got.Moves[2].Take != 2 {
		t.Errorf("the TV showed %s, and the program printed %+v", winner, got)
	}
}

// A headlessRoom is the real program with phones and no window, and Cy's pick of Heat.
type headlessRoom struct {
	command         *exec.Cmd
	printed         *bufio.Reader
	address, remote string
}

func openHeadlessRoom(t *testing.T) headlessRoom {
	command := exec.CommandContext(t.Context(), program, "--headless", "--phones", "--listen", "127.0.0.1:0", "--offline", "Cy=Heat")
	command.Env = []string{"SUPERSIMBROS_HOME=" + t.TempDir()}
	stderr, err := command.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	printed, notices := desktest.Start(t, command), bufio.NewReader(stderr)
	first, _ := notices.ReadBytes('\n')
	second, _ := notices.ReadBytes('\n')
	addresses := regexp.MustCompile(`^Phones: (http://127\.0\.0\.1:\d+/\w{6}/)\nHost: (\S+/host/\w{26})\n$`).FindSubmatch(bytes.Join([][]byte{first, second}, nil))
	if addresses == nil {
		t.Fatalf("standard error began %q %q", first, second)
	}
	return headlessRoom{command, printed, string(addresses[1]), string(addresses[2])}
}

func TestARoomWithNoWindow(t *testing.T) {
	room := openHeadlessRoom(t)
	state := phonetest.NewClient(t, room.address).BecomeRemote(room.remote).Join("Ana").Pick("Alien").Must("start", "")
	if state.Phase != "result" || state.Lineup() != "Cy=Heat Ana=Alien" {
		t.Fatalf("the start gave %+v", state)
	}
	for line := ""; !strings.HasPrefix(line, state.Films[*state.Winner].Title+" wins"); {
		var err error
		if line, err = room.printed.ReadString('\n'); err != nil {
			t.Fatalf("the winner was not printed: %v", err)
		}
	}
	if err := errors.Join(room.command.Process.Signal(os.Interrupt), room.command.Wait()); err != nil {
		t.Errorf("Ctrl+C gave %v, want status 0", err)
	}
}

func TestANightWithOnlyAPhoneEndsInAReceiptThatHolds(t *testing.T) {
	browser, room := phonetest.NewBrowser(t), openHeadlessRoom(t)
	ana := browser.Scan(room.remote).Type("Ana\n").Sees("Put up a film").Type("Alien\n").Sees("Your pick")
	throwAtOnce(ana)
	ana.Tap("Remote").Tap("Fight!").Sees("Tonight we watch")
	winner := phonetest.Evaluate[string](ana, `document.querySelector("h1").textContent`)
	_, receipt := ana.Save("Save the receipt")

	verify := exec.CommandContext(t.Context(), program, "--verify", "-")
	verify.Env, verify.Stdin = []string{"SUPERSIMBROS_HOME=" + t.TempDir()}, bytes.NewReader(receipt)
	if said, err := verify.CombinedOutput(); err != nil || !strings.Contains(string(said), winner+" wins") {
		t.Errorf("the phone showed %s, and --verify gave %v: %s", winner, err, said)
	}
	if threw := bytes.Contains(receipt, []byte(`"nonce"`)); threw != strings.Contains(ana.Text(), "Your throw is in this result") {
		t.Errorf("the receipt is %s, and the phone shows %s", receipt, ana.Text())
	}
}

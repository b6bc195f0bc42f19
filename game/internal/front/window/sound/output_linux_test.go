package sound

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
)

const childVariable = "SOUND_TEST_CHILD"

// A process can open its output only once, so each test starts a child, which takes orders on its standard input.
func TestMain(tests *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(tests.Run())
	}
	m := NewMixer()
	output := Start(m, func(notice string) { fmt.Println(notice) })
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); {
		switch orders.Text() {
		case "battle":
			m.SetTheme(Battle)
		case "sleep", "wake":
			output.SetAsleep(orders.Text() == "sleep")
		case "tick":
			m.Play(Count, 1)
		}
	}
	output.Stop()
	fmt.Println("alive")
}

type child struct {
	testing.TB
	orders io.WriteCloser
	said   *bufio.Reader
	stderr *bytes.Buffer
	cmd    *exec.Cmd
}

func startChild(tb testing.TB, env ...string) child {
	c := child{TB: tb, cmd: exec.CommandContext(tb.Context(), os.Args[0]), stderr: new(bytes.Buffer)}
	folder := tb.TempDir()
	c.cmd.Stderr, c.cmd.Env = c.stderr, slices.Concat(desktest.Deaf(folder), env, []string{childVariable + "=1", "GOCOVERDIR=" + folder})
	var err error
	if c.orders, err = c.cmd.StdinPipe(); err != nil {
		tb.Fatal(err)
	}
	c.said = desktest.Start(tb, c.cmd)
	return c
}

func (c child) expectNoticeAndSurvival(want string) {
	hang := time.AfterFunc(desktest.Patience, func() { _ = c.cmd.Process.Kill() })
	defer hang.Stop()
	if got, _ := c.said.ReadString('\n'); strings.TrimSpace(got) != want {
		c.Errorf("the notice is %q, want %q", got, want)
	}
	fmt.Fprint(c.orders, strings.Repeat("tick\n", 1000))
	_ = c.orders.Close()
	rest, _ := io.ReadAll(c.said)
	if err := c.cmd.Wait(); err != nil || string(rest) != "alive\n" || c.stderr.Len() > 0 {
		c.Errorf("it went on to say %q, ended with %v, and wrote to standard error:\n%s", rest, err, c.stderr)
	}
}

func TestWithNoDeviceThereIsOneNoticeAndNoNoise(t *testing.T) {
	t.Parallel()
	startChild(t).expectNoticeAndSurvival(noDeviceNotice)
}

// ALSA tries each of its plug-ins in turn, and their libraries complain on their own account.
func TestAPlugInWithNoServerMakesNoNoise(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	config := filepath.Join(folder, "asound.conf")
	if err := os.WriteFile(config, []byte("pcm.default { type jack; playback_ports { 0 left; 1 right } }"), 0o600); err != nil {
		t.Fatal(err)
	}
	startChild(t, "ALSA_CONFIG_PATH="+config, "JACK_DEFAULT_SERVER=supersimbros-test-has-none").expectNoticeAndSurvival(noDeviceNotice)
}

func TestASleepingOutputIsSilentAndNotTakenForLost(t *testing.T) {
	t.Parallel()
	speakers := desktest.NewSpeakers(t)
	c := startChild(t, speakers.Variable)
	fmt.Fprintln(c.orders, "battle")
	speakers.AwaitSound()
	fmt.Fprintln(c.orders, "sleep")
	longEnough := int(checksUntilLost*checkInterval.Seconds()+1) * desktest.BlocksPerSecond
	for quiet, deadline := 0, time.Now().Add(desktest.Patience); quiet < longEnough; quiet++ {
		if speakers.Loud() {
			quiet = 0
		}
		if time.Now().After(deadline) {
			t.Fatal("it did not fall silent")
		}
	}
	fmt.Fprintln(c.orders, "wake")
	speakers.AwaitSound()
	_ = c.orders.Close()
	if said, _ := io.ReadAll(c.said); string(said) != "alive\n" {
		t.Errorf("it said %q", said)
	}
}

func TestSoundComesOutAndLosingTheServerEndsOnlyTheSound(t *testing.T) {
	t.Parallel()
	speakers := desktest.NewSpeakers(t)
	c := startChild(t, speakers.Variable)
	fmt.Fprintln(c.orders, "battle")
	speakers.AwaitSound()
	speakers.Unplug()
	c.expectNoticeAndSurvival(lostDeviceNotice)
}

package desktest

import (
	"bufio"
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// Deaf returns the variables that keep a program from the machine's own sound and buses.
func Deaf(folder string) []string {
	nowhere := filepath.Join(folder, "nothing")
	return []string{
		"HOME=" + folder, "XDG_RUNTIME_DIR=" + folder, "PULSE_SERVER=unix:" + nowhere, "ALSA_CONFIG_PATH=" + os.DevNull,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + nowhere, "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + nowhere,
	}
}

// Speakers are a PulseAudio server of a test's own, which plays nowhere and is recorded as it goes.
type Speakers struct {
	Variable  string // points a program at them
	t         testing.TB
	server    *exec.Cmd
	recording io.Reader
}

// NewSpeakers starts a server, which ends with its test.
func NewSpeakers(t testing.TB) *Speakers {
	t.Helper()
	Need(t, "pulseaudio", "pactl", "parec")
	folder, err := os.MkdirTemp("", "sound") // TempDir can be too long for a socket's path
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	socket := filepath.Join(folder, "socket")
	s := &Speakers{Variable: "PULSE_SERVER=unix:" + socket, t: t}
	command := func(program string, args ...string) *exec.Cmd {
		c := exec.CommandContext(t.Context(), program, args...)
		c.Env = append(Deaf(folder), s.Variable)
		return c
	}
	s.server = command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"--disable-shm", "--realtime=no", "--high-priority=no",
		"-L", "module-null-sink sink_name=tv rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	Start(t, s.server)
	Await(t, "PulseAudio", func() bool { return command("pactl", "info").Run() == nil })
	s.recording = Start(t, command("parec", "-d", "tv.monitor", "--latency-msec=5", "--format=float32le", "--rate=48000", "--raw"))
	return s
}

// Start starts a command that ends with the test's context, and returns its standard output.
func Start(t testing.TB, command *exec.Cmd) *bufio.Reader {
	t.Helper()
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	return bufio.NewReader(out)
}

// BlocksPerSecond is how many times Loud can be asked in a second of sound.
const BlocksPerSecond = 200

// Loud waits for the next block of the recording, and reports whether anything is heard in it.
func (s *Speakers) Loud() bool {
	block := make([]float32, 2*48000/BlocksPerSecond)
	if err := binary.Read(s.recording, binary.LittleEndian, block); err != nil {
		s.t.Fatal("the recording has ended: ", err)
	}
	return slices.Max(block) > 0.05
}

// AwaitSound reads the recording until something is heard.
func (s *Speakers) AwaitSound() {
	s.t.Helper()
	for range int(Patience.Seconds()) * BlocksPerSecond {
		if s.Loud() {
			return
		}
	}
	s.t.Fatal("nothing was heard")
}

// Unplug kills the server, as pulling the cable would.
func (s *Speakers) Unplug() { _ = s.server.Process.Kill() }

// Package front_test checks that the front ends agree.
package front_test

import (
	"bytes"
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/cli"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/phones"
	"supersimbros/game/internal/front/window/director"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

func run(t *testing.T, home string, window func(context.Context, launch.Options) error, args ...string) (stderr string) {
	var stdout, notices bytes.Buffer
	status := cli.Run(t.Context(), args, cli.Env{
		Stdout: &stdout, Stderr: &notices, Window: window, Room: phones.NewRoom,
		Getenv: func(name string) string { return map[string]string{"SUPERSIMBROS_HOME": home}[name] },
		Now:    func() time.Time { return time.Date(2026, 12, 17, 20, 0, 0, 0, time.UTC) },
	})
	if status != 0 {
		t.Fatalf("%q gave status %d: %s", args, status, &notices)
	}
	return notices.String()
}

// shownOnStart presses the start key in the lobby, and returns the words that the TV then has.
func shownOnStart(ctx context.Context, options launch.Options) string {
	screen := image.Pt(192, 108)
	tv := director.New(ctx, options, sound.NewMixer())
	defer func() { _ = tv.Close() }()
	tv.Resize(screen)
	wait := func() {
		for range ui.TicksPerSecond {
			tv.Work().Settle()
			tv.Tick()
		}
	}
	wait()
	tv.Handle(ui.Event{Action: ui.Start})
	wait()
	return strings.Join(tv.NewCanvas().Audit(screen, tv.Draw).Texts, " ")
}

func TestTheKeyboardTheRemoteAndTheTerminalGiveTheSameCautions(t *testing.T) {
	want := []string{
		"Heat was watched on 10 December. That pick is left out.",
		"Eli asks to put up Up. Eli sits out tonight: Heat won on 10 December.",
		"There is no pick yet from Cy.",
		"Eli, Martin and Martín have joined from one network address, as two tabs of one phone would.",
		"The names Martin and Martín look alike.",
	}
	home := t.TempDir()
	run(t, home, nil, "--watched", "--date", "2026-12-10", "Eli=Heat")
	var onRemote []string
	var onTV string
	terminal := run(t, home, func(ctx context.Context, options launch.Options) error {
		options.Evening.Load()
		if err := options.Room.Open(); err != nil {
			return err
		}
		room := options.Room.Status()
		phone := func() *phonetest.Client { return phonetest.NewClient(t, room.Address) }
		remote := phone().BecomeRemote(room.Remote)
		remote.Must("edit", `{"name":"Dee","film":"Heat"}`)
		phone().Join("Eli").Try("pick", `{"film":"Up"}`)
		phone().Join("Cy")
		phone().Join("Martin").Pick("Alien")
		phone().Join("Martín").Pick("Jaws")
		onRemote, onTV = remote.State().Remote.Cautions, shownOnStart(ctx, options)
		return options.Evening.Start(ctx, evening.Host())
	}, "--offline", "--listen", "127.0.0.1:0")

	if !slices.Equal(onRemote, want) {
		t.Errorf("the remote has %q", onRemote)
	}
	if !strings.Contains(terminal, "\n"+strings.Join(want, "\n")+"\n") {
		t.Errorf("the terminal has\n%s", terminal)
	}
	for _, caution := range want {
		if !strings.Contains(onTV, caution) {
			t.Errorf("the TV lacks %q. It has: %s", caution, onTV)
		}
	}
}

package game_test

import (
	"bytes"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/front/window/sound"
)

func TestTheFightIsHeardAndGoesOnWhenTheSoundIsLost(t *testing.T) {
	t.Parallel()
	l, speakers := newLaptop(t), desktest.NewSpeakers(t)
	l.env = append(l.env, speakers.Variable)
	r := l.open("--demo", "--seed", "1", "--speed", "8")
	speakers.AwaitSound()
	speakers.Unplug()
	if r.dismiss(); !strings.Contains(r.stderr.String(), "The sound output was lost") {
		t.Errorf("it said %q", &r.stderr)
	}
}

// BenchmarkHitToSound watches and listens to the opening of a duel with silent music. A hit is seen when the white
// of the HP bars grows, and heard when the quiet before it ends. Positive times mean that the sound is late.
func BenchmarkHitToSound(b *testing.B) {
	var silence bytes.Buffer
	music := filepath.Join(b.TempDir(), "silence.wav")
	if sound.WriteWAV(&silence, make([]float32, 2*sound.SampleRate)) != nil || os.WriteFile(music, silence.Bytes(), 0o644) != nil {
		b.Fatal("cannot write ", music)
	}
	for b.Loop() {
		l, speakers := newLaptop(b), desktest.NewSpeakers(b)
		l.env = append(l.env, speakers.Variable)
		r := l.open("Heat", "Alien", "--seed", "3", "--music", music, "--calm")
		var seen, heard []time.Time
		wasWhite, quiet := 0, 0
		for range 20 * desktest.BlocksPerSecond {
			if quiet++; speakers.Loud() {
				if quiet > desktest.BlocksPerSecond/50 {
					heard = append(heard, time.Now())
				}
				quiet = 0
			}
			const bars = 835.0 / 1080
			white := l.InRow(bars, color.RGBA{0xff, 0xff, 0xff, 0xff})
			if white > wasWhite {
				seen = append(seen, time.Now())
			}
			wasWhite = white
		}
		_ = r.command.Process.Kill()
		var late []float64
		for _, at := range seen {
			nearest := slices.MinFunc(heard, func(a, b time.Time) int { return int(a.Sub(at).Abs() - b.Sub(at).Abs()) })
			late = append(late, nearest.Sub(at).Seconds()*1000)
		}
		b.Logf("late by, in ms: %.0f", late)
		slices.Sort(late)
		b.ReportMetric(float64(len(late)), "hits")
		b.ReportMetric(late[len(late)/2], "median-ms")
		b.ReportMetric(math.Max(-late[0], late[len(late)-1]), "worst-ms")
	}
}

package calibrate

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"supersimbros/engine/odds"
)

// plainTry is one of the inventor's tries: 900,000 games by a plain loop over the rules, on one core.
func plainTry(hp []int) (wins []int) {
	type fighter struct{ film, hp int }
	dice := rand.New(rand.NewPCG(1, 2))
	wins = make([]int, len(hp))
	room := make([]fighter, len(hp))
	for range 900_000 {
		living := room
		for film := range living {
			living[film] = fighter{film, hp[film]}
		}
		dice.Shuffle(len(living), func(i, j int) { living[i], living[j] = living[j], living[i] })
		for next := 0; len(living) > 1; {
			target := dice.IntN(len(living) - 1)
			if target >= next {
				target++
			}
			if living[target].hp -= dice.IntN(20) + 1; living[target].hp <= 0 {
				living = slices.Delete(living, target, target+1)
				if target < next {
					next--
				}
			}
			if next++; next == len(living) {
				next = 0
			}
		}
		wins[living[0].film]++
	}
	return wins
}

// A program is the built game.
type program struct{ path, home string }

func build(b *testing.B) program {
	b.Helper()
	p := program{path: filepath.Join(b.TempDir(), "supersimbros"), home: b.TempDir()}
	compiler := exec.CommandContext(b.Context(), "go", "build", "-o", p.path, "supersimbros/cmd/supersimbros")
	compiler.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := compiler.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return p
}

// run returns the whole process's time, and its peak memory in MB.
func (p program) run(b *testing.B, args string) (time.Duration, float64) {
	b.Helper()
	command := exec.CommandContext(b.Context(), p.path, strings.Fields(args)...)
	command.Dir, command.Env = p.home, []string{"SUPERSIMBROS_HOME=" + p.home}
	start := time.Now()
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return time.Since(start), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
}

func list(values []int) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = strconv.Itoa(value)
	}
	return strings.Join(items, ",")
}

// BenchmarkAgainstPlainLoop times the whole process and plainTry in turn. x-baseline is the one over the other.
func BenchmarkAgainstPlainLoop(b *testing.B) {
	p := build(b)
	for _, c := range []struct {
		name   string
		groups []int
		args   string
	}{
		{"calibrate 2,1,1", []int{2, 1, 1}, ""},
		{"calibrate 4,3,2,1", []int{4, 3, 2, 1}, ""},
		{"calibrate 3,2,1,1,1", []int{3, 2, 1, 1, 1}, ""},
		{"calibrate 16 films", withSingles(13, 3, 2, 2), ""},
		{"900000 games of 2,1,1", []int{2, 1, 1}, "--games 900000 --seed 1 Ana=Up Ben=Up Cy=Heat Dee=Jaws"},
	} {
		if c.args == "" {
			c.args = "--calibrate --groups " + list(c.groups)
		}
		var whole []int
		for _, hp := range odds.FormulaHP(c.groups) {
			whole = append(whole, int(hp.Points()+0.5))
		}
		b.Run(c.name, func(b *testing.B) {
			var ours, baseline time.Duration
			peak := 0.0
			for b.Loop() {
				took, memory := p.run(b, c.args)
				start := time.Now()
				wins := plainTry(whole)
				ours, baseline, peak = ours+took, baseline+time.Since(start), max(peak, memory)
				if wins[0] != slices.Max(wins) {
					b.Fatalf("the baseline's favourite did not win most: %v", wins)
				}
			}
			b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
			b.ReportMetric(baseline.Seconds()*1000/float64(b.N), "baseline-ms")
			b.ReportMetric(float64(ours)/float64(baseline), "x-baseline")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

// BenchmarkAtTheLimits runs the whole process on the inputs that take the most time or memory.
func BenchmarkAtTheLimits(b *testing.B) {
	p := build(b)
	for _, c := range []struct{ name, args string }{
		{"largest table", "--groups 60,1,1,1,1 --plot odds.png"},
		{"four films at 400", "--hp 400,399,398,397 --plot odds.png"},
		{"three films at 1000", "--hp 1000,999,998 --plot odds.png"},
		{"longest fights", "--plot odds.png --hp " + list(append(slices.Repeat([]int{780}, 58), 1000, 999, 790, 785, 783, 781))},
		{"one favourite and 31 others", "--groups " + list(withSingles(31, 33))},
		{"63 films", "--groups " + list(withSingles(62, 2))},
		{"12 people", "--people 12 --plot odds.png"},
	} {
		b.Run(c.name, func(b *testing.B) {
			peak := 0.0
			for b.Loop() {
				_, memory := p.run(b, "--calibrate "+c.args)
				peak = max(peak, memory)
			}
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

package odds

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/arena"
)

func TestLiveOddsMatchAPlainSearch(t *testing.T) {
	t.Parallel()
	s := search{}
	var live Live
	for _, c := range []struct {
		left [tableFilms]int8
		most float64
	}{
		{[...]int8{0, 0, 9, 0, 0}, 0},
		{[...]int8{45, 0, 0, 38, 0}, 1e-6},
		{[...]int8{0, 24, 7, 0, 15}, 1e-6},
		{[...]int8{12, 3, 0, 9, 5}, 0.01},
		{[...]int8{3, 8, 1, 5, 2}, 0.01},
	} {
		var left []int
		for _, hp := range c.left {
			left = append(left, int(hp))
		}
		for next := range left {
			if left[next] == 0 {
				continue
			}
			want := s.chances(position{left: c.left, next: int8(next)})
			if got := must(live.Chances(t.Context(), left, next)); !within(got, want[:], c.most) {
				t.Errorf("%v with seat %d next: got %v, want %v", left, next, got, want)
			}
		}
	}
}

func TestLiveOddsDependOnThePositionAlone(t *testing.T) {
	t.Parallel()
	var used Live
	must(used.Chances(t.Context(), []int{300, 20, 90, 90}, 1))
	for _, left := range [][]int{{60, 0, 41, 77}, {60, 12, 41, 77, 100, 3}} {
		fresh := must(new(Live).Chances(t.Context(), left, 2))
		if again := must(used.Chances(t.Context(), left, 2)); !slices.Equal(fresh, again) {
			t.Errorf("%v: %v at first, and %v after another fight", left, fresh, again)
		}
	}
}

func leftIn(fight *arena.Fight) []int {
	left := make([]int, fight.Seats())
	for seat := range left {
		left[seat] = fight.Left(seat)
	}
	return left
}

// Each fight is stopped once, so that the trials are independent.
func TestFilmsWinAsOftenAsTheirLiveOddsSay(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs ten thousand fights to tell anything")
	}
	t.Parallel()
	for _, c := range []struct {
		hp            []arena.HP
		fights, turns int
	}{
		{hpOf(117.97, 100, 100), 10000, 25},
		{hpOf(128.66, 117.08, 100, 100, 100), 600, 50},
	} {
		var live Live
		var bands [11]struct{ shown, won, said, variance float64 } // by the nearest tenth
		for game := range c.fights {
			fight := must(arena.New(c.hp, engine.Seed(game)))
			for range game % c.turns {
				fight.Step()
			}
			chances := must(live.Chances(t.Context(), leftIn(fight), fight.Next()))
			winner := fight.Finish()
			for seat, chance := range chances {
				band := &bands[int(math.Round(10*chance))]
				band.shown, band.said, band.variance = band.shown+1, band.said+chance, band.variance+chance*(1-chance)
				if seat == winner {
					band.won++
				}
			}
		}
		t.Logf("%d films: of %.0f shown at about 30%% (on average %.1f%%), %.1f%% won",
			len(c.hp), bands[3].shown, 100*bands[3].said/bands[3].shown, 100*bands[3].won/bands[3].shown)
		if bands[3].shown < 300 {
			t.Error("too few films were shown at 30% to tell")
		}
		for tenth, band := range bands {
			if !(math.Abs(band.won-band.said) <= 3.5*math.Sqrt(band.variance)+1) {
				t.Errorf("%d films shown at %d0%% won %.0f times, not %.0f", len(c.hp), tenth, band.won, band.said)
			}
		}
	}
}

func BenchmarkLiveOddsOfAWholeFight(b *testing.B) {
	for _, films := range []int{4, 16, 64} {
		b.Run(fmt.Sprintf("%d films", films), func(b *testing.B) {
			for b.Loop() {
				var live Live
				fight := must(arena.New(slices.Repeat([]arena.HP{arena.BaseHP}, films), 1))
				for fighting := true; fighting; _, fighting = fight.Step() {
					must(live.Chances(b.Context(), leftIn(fight), fight.Next()))
				}
			}
		})
	}
}

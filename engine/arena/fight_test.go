package arena_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/internal/property"
)

func mustFight(t rapid.TB, hp []arena.HP, seed engine.Seed) *arena.Fight {
	fight, err := arena.New(hp, seed)
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func TestEveryTurnKeepsTheRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		anyHP := rapid.Map(rapid.Int32Range(1_00, 1000_00), func(hp int32) arena.HP { return arena.HP(hp) })
		hp := rapid.SliceOfN(anyHP, 1, engine.MaxSeats).Draw(t, "hp")
		seed := engine.Seed(rapid.Uint64().Draw(t, "seed"))
		fight := mustFight(t, hp, seed)
		left := startingHP(t, fight, hp)

		attacker, standing := 0, len(hp)
		for turn, ok := fight.Step(); ok; turn, ok = fight.Step() {
			if turn.Attacker != attacker {
				t.Fatalf("%+v: it is seat %d's turn", turn, attacker)
			}
			if turn.Target == attacker || left[turn.Target] == 0 || turn.Roll < 1 || turn.Roll > 20 {
				t.Fatalf("%+v is no attack with HP %v", turn, left)
			}
			if left[turn.Target] = max(left[turn.Target]-turn.Roll, 0); left[turn.Target] == 0 {
				standing--
			}
			for attacker = (attacker + 1) % len(hp); left[attacker] == 0; {
				attacker = (attacker + 1) % len(hp)
			}
			if turn.Left != left[turn.Target] || fight.Left(turn.Target) != turn.Left ||
				fight.Standing() != standing || fight.Next() != attacker {
				t.Fatalf("after %+v: %d stand and %d is next, with HP %v", turn, fight.Standing(), fight.Next(), left)
			}
		}
		if standing != 1 {
			t.Fatalf("the fight ended with %d standing", standing)
		}
		fight.Reset(seed)
		if got := fight.Finish(); got != attacker || fight.Left(got) != left[attacker] {
			t.Fatalf("Finish gives seat %d, and stepping seat %d", got, attacker)
		}
	})
}

// startingHP returns the HP by seat, having checked that each entrant has one seat and its own HP, rounded.
func startingHP(t *rapid.T, fight *arena.Fight, hp []arena.HP) []int {
	left, seated := make([]int, len(hp)), map[int]bool{}
	for seat := range left {
		entrant := fight.Entrant(seat)
		left[seat] = fight.Left(seat)
		if seated[entrant] || math.Abs(float64(left[seat])-hp[entrant].Points()) >= 1 {
			t.Fatalf("seat %d holds entrant %d with %d HP", seat, entrant, left[seat])
		}
		seated[entrant] = true
	}
	return left
}

func TestFinishingIsSteppingToTheEnd(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		hp := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) arena.HP {
			return arena.HP(rapid.Int32Range(int32(arena.Point), int32(arena.MaxHP)).Draw(t, "hundredths"))
		}), 1, 7).Draw(t, "hp")
		seed := engine.Seed(rapid.Uint64().Draw(t, "seed"))
		stepped, finished := mustFight(t, hp, seed), mustFight(t, hp, seed)
		for range rapid.IntRange(0, 40).Draw(t, "turns first") {
			finished.Step()
		}
		for stepped.Standing() > 1 {
			stepped.Step()
		}
		if winner := finished.Finish(); winner != stepped.Next() || finished.Next() != winner || finished.Standing() != 1 {
			t.Fatalf("seat %d won, and by steps seat %d", winner, stepped.Next())
		}
		for seat := range hp {
			if finished.Left(seat) != stepped.Left(seat) {
				t.Fatalf("seat %d has %d HP, and by steps %d", seat, finished.Left(seat), stepped.Left(seat))
			}
		}
	})
}

func TestChancesMatchTheExactOnes(t *testing.T) {
	const games = 100_000
	for hp, want := range map[arena.HP]float64{
		100_00: 0.3333333, 118_00: 0.5002336, 120_00: 0.5187544, 150_00: 0.7623907, 200_00: 0.9580119,
	} {
		fight, wins := mustFight(t, []arena.HP{hp, arena.BaseHP, arena.BaseHP}, 0), 0.0
		for game := range uint64(games) {
			if fight.Reset(engine.Seed(hp).Game(game)); fight.Entrant(fight.Finish()) == 0 {
				wins++
			}
		}
		if got := wins / games; math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/games) {
			t.Errorf("%v HP wins %.4f of fights against two of 100, want %.4f", hp, got, want)
		}
	}
}

func TestEachFighterSettlesItsFractionWithItsOwnCoin(t *testing.T) {
	const games = 32_000
	fight := mustFight(t, []arena.HP{111_25, 111_25}, 0)
	var roundedUp [3]float64
	for seed := range engine.Seed(games) {
		fight.Reset(seed)
		roundedUp[fight.Left(0)+fight.Left(1)-2*111]++
	}
	for count, chance := range []float64{9.0 / 16, 6.0 / 16, 1.0 / 16} {
		if want := chance * games; math.Abs(roundedUp[count]-want) > 4*math.Sqrt(want) {
			t.Errorf("%d rounded up in %v fights, want about %v", count, roundedUp[count], want)
		}
	}
}

func TestFightsPastTheLimitsAreRefused(t *testing.T) {
	for _, hp := range [][]arena.HP{
		nil, {arena.BaseHP, 99}, {arena.MaxHP + 1, arena.BaseHP}, slices.Repeat([]arena.HP{arena.BaseHP}, 65),
	} {
		if _, err := arena.New(hp, 0); err == nil {
			t.Errorf("HP %v was taken", hp)
		}
	}
}

func TestAFightDoesNotAllocate(t *testing.T) {
	fight := mustFight(t, []arena.HP{117_97, 100_00, 100_00}, 0)
	if allocs := testing.AllocsPerRun(20, func() { fight.Reset(1); fight.Step(); fight.Finish() }); allocs != 0 {
		t.Errorf("%v allocations in a fight", allocs)
	}
}

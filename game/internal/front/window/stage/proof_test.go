package stage_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// panel is a Proof as a scene of its own.
type panel struct{ *stage.Proof }

func (panel) Tick() {}

func TestIsItFairFitsAndKeepsTheSeedUntilTheResult(t *testing.T) {
	const seed, details, copyKey = "9223372036854775808", ui.Letter + 'd', ui.Letter + 'c'
	pledge := strings.Repeat("0d", 32)
	for _, people := range []int{2, 5, 64} {
		bench, picks := scenetest.New(t), scenetest.Picks(people)
		roll := club.Roll{At: time.Date(2026, time.December, 17, 20, 4, 0, 0, time.UTC), Pledge: draw.Hash(pledge)}
		if people > 2 {
			for _, pick := range picks {
				roll.Throwers = append(roll.Throwers, pick.Person)
			}
			roll.Voided = []draw.Void{{Reason: draw.CalledOff}, {Reason: draw.Unrevealed, Missing: roll.Throwers[3:4]}}
		}
		if people == 5 {
			picks[4].Film = picks[0].Film
		}
		p := panel{stage.NewProof(club.Screening{Contest: scenetest.Contest(t, picks, contest.Options{}, 1<<63), Roll: roll}, 20261217)}
		sealed, copied := true, ""
		p.Sealed, p.Copy, p.SaveReceipt = func() bool { return sealed }, func(text string) { copied = text }, func() {}
		p.Command = func(show club.Screening, longest int) string {
			return fmt.Sprint("supersimbros --seed ", uint64(show.Contest.Seed), strings.Repeat(` "Ana=Heat"`, min(longest, 1000)/11))
		}

		bench.Audit(fmt.Sprint("proof-", people), p)
		want := map[int]string{2: "No phone threw the dice", 5: "2 of 5 picks", 64: "64 phones threw the dice"}[people]
		if !bench.Shows(p, want) || !bench.Shows(p, "at 20:04") || bench.Shows(p, pledge[:8]) {
			t.Errorf("the front shows %q", bench.Texts(p))
		}
		front := bench.Shows(p, "laptop")
		if bench.Press(p, details, copyKey); front || bench.Shows(p, "laptop") {
			t.Error("it speaks of a laptop, which is untrue in a browser")
		}
		if bench.Shows(p, seed) || !bench.Shows(p, pledge[:32]) || copied != pledge {
			t.Errorf("sealed, it copies %q and shows %q", copied, bench.Texts(p))
		}
		sealed = false
		bench.Press(p, copyKey)
		bench.Audit(fmt.Sprint("proof-details-", people), p)
		if !bench.Shows(p, "Seed "+seed) || !strings.HasPrefix(copied, "supersimbros --seed "+seed) {
			t.Errorf("afterwards it copies %q and shows %q", copied, bench.Texts(p))
		}
	}
}

func TestIsItFairDoesNotVouchForAChangedWinner(t *testing.T) {
	bench, picks := scenetest.New(t), scenetest.Picks(64)
	roll := club.Roll{Pledge: "0d", OtherWinner: "Heat (1995), backed by Ana", Voided: []draw.Void{{Reason: draw.CalledOff}}}
	for _, pick := range picks {
		roll.Throwers = append(roll.Throwers, pick.Person)
	}
	p := panel{stage.NewProof(club.Screening{Contest: scenetest.Contest(t, picks[:3], contest.Options{}, 1), Roll: roll}, 20261217)}
	if bench.Audit("proof-changed", p); !bench.Shows(p, roll.OtherWinner) || bench.Shows(p, "nobody could choose") {
		t.Errorf("it shows %q", bench.Texts(p))
	}
}

package draw

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// fixture is a receipt that was made with sha256sum. Every later version must verify it as it is.
func fixture(t testing.TB) Receipt {
	data, err := os.ReadFile("testdata/receipt.json")
	must(t, err)
	receipt, err := Read(bytes.NewReader(data))
	must(t, err)
	return receipt
}

func TestTheFixtureHolds(t *testing.T) {
	verified, err := Verify(t.Context(), fixture(t))
	must(t, err)
	if got := fmt.Sprint(verified.Contest.Films[verified.Winner].Film, verified.Throwers, verified.Terms.Night); got != "Amélie (2001) [Ana Cy] 2026-12-10" {
		t.Error(got)
	}
}

func TestEveryKindOfSetupHolds(t *testing.T) {
	films := twoToOne()
	films[1].Title = "七人の侍 🎬 & <Up>"
	films[1].Boosts = []house.Boost{{Drought: 5, Extra: 2}}
	for _, lineup := range []house.Lineup{films, twoToOne()[:1]} {
		for _, options := range []contest.Options{{}, {Duplicate: true}, {Mode: contest.Race}, {Mode: contest.Nim, Party: true}} {
			terms := termsFor(t, lineup, options)
			terms.Rules = terms.Rules.With(house.CatchUp, 2)
			receipt, err := Read(bytes.NewReader(run(t, New(terms, NewSecret()), newNonce()).File()))
			must(t, err)
			verified, err := Verify(t.Context(), receipt)
			if err != nil || !reflect.DeepEqual(verified.Terms, terms) || verified.Winner != winnerOf(terms, receipt.Seed) {
				t.Errorf("%+v: %+v, %v", options, verified, err)
			}
		}
	}
}

func TestVerifyNamesWhatIsWrong(t *testing.T) {
	// rigged changes the terms as a dishonest laptop would, with hashes that fit.
	rigged := func(oldNew ...string) func(*Receipt) {
		return func(r *Receipt) {
			r.Terms = strings.NewReplacer(oldNew...).Replace(r.Terms)
			r.Pledge = pledgeOf(r.Secret, r.Terms)
		}
	}
	const cysPick = `"picks":1,"weight":1`
	for _, c := range []struct {
		forge func(*Receipt)
		want  string
	}{
		{func(r *Receipt) { r.Terms = strings.Replace(r.Terms, "Up", "Us", 1) }, "its pledge does not come"},
		{func(r *Receipt) { r.Secret = NewSecret() }, "its pledge does not come"},
		{func(r *Receipt) { r.Secret = "" }, "its secret is not"},
		{func(r *Receipt) { r.Seed++ }, "its seed does not come"},
		{func(r *Receipt) { r.Throws[0], r.Throws[1] = r.Throws[1], r.Throws[0] }, "its seed does not come"},
		{func(r *Receipt) { r.Throws = []Revealed{{Nonce: r.Throws[0].Nonce + "\n" + r.Throws[1].Nonce}} }, "its throw 1"},
		{func(r *Receipt) { r.Throws = make([]Revealed, MaxThrows+1) }, "more than 256"},
		{func(r *Receipt) { r.Moves = []nim.Take{1} }, "the setup is for another"},
		{rigged("11150", "11160"), "Amélie (2001) has 111.60 HP, but its share of 66.7% needs 111.50"},
		{rigged("10000", "9900"), "Up has 99.00 HP"},
		{rigged(`"arena"`, `"race"`), "the entrants do not match"},
		{rigged(`"film":1`, `"film":7`), "the entrants do not match"},
		{rigged(cysPick, `"picks":1,"weight":2`), "Up has a weight of 2"},
		{rigged(cysPick, `"picks":1,"weight":2,"catch_up":[{"backer":0,"lost":9,"extra":1}]`), "catch-up rule does not give"},
		{rigged(`"catch_up":0`, `"catch_up":9`, cysPick, `"picks":1,"weight":2,"catch_up":[{"backer":3,"lost":9,"extra":1}]`), "cannot give"},
		{rigged(`"version":1`, `"version":2`), "newer version"},
		{rigged(`"attempt"`, `"favourite"`), "unknown field"},
		{rigged(`"sit_out":1`, `"sit_out":99`), "sit_out cannot be"},
	} {
		receipt := fixture(t)
		c.forge(&receipt)
		if _, err := Verify(t.Context(), receipt); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	unfinished := run(t, New(termsFor(t, twoToOne(), contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana", "Cy"}}), testSecret))
	if _, err := Verify(t.Context(), unfinished); err == nil || !strings.Contains(err.Error(), "moves end") {
		t.Errorf("without its moves: %v", err)
	}
}

func TestReadSaysWhyAFileIsNoReceipt(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                              "empty",
		`{"terms": "`:                      "not one whole JSON object",
		`[]`:                               "not one whole JSON object",
		`{"seed": "1"}`:                    "neither",
		`{"terms": {}}`:                    "“terms” has the wrong kind",
		`{"terms": "", "seed": 1}`:         "“seed”",
		`{"terms": "", "seed": "x"}`:       "“seed”",
		strings.Repeat(" ", largestFile+1): "larger than 8 MB",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

// The hashes are made to fit, or the fuzzer would never get past them.
func FuzzVerify(f *testing.F) {
	f.Add(fixture(f).Terms)
	films := twoToOne()
	films[1].Boosts = []house.Boost{{Drought: 1, Extra: 1}}
	terms := termsFor(f, films, contest.Options{Mode: contest.Nim, Piles: []int64{3, 4, 5}})
	terms.Rules = terms.Rules.With(house.CatchUp, 1)
	f.Add(terms.text())
	f.Fuzz(func(t *testing.T, text string) {
		receipt := Receipt{Terms: text, Secret: testSecret, Pledge: pledgeOf(testSecret, text), Seed: seedOf(testSecret, nil)}
		verified, err := Verify(t.Context(), receipt)
		if err != nil {
			return
		}
		if winner := verified.Contest.Films[verified.Winner]; winner.Label() == "" || len(winner.CatchUps()) > len(winner.Backers) {
			t.Errorf("the winner is %+v", winner)
		}
	})
}

package draw

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

var testSecret = Secret(strings.Repeat("0123456789abcdef", 4))

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func termsFor(t testing.TB, films house.Lineup, options contest.Options) Terms {
	t.Helper()
	c, err := contest.New(t.Context(), films, options, 0)
	must(t, err)
	return Terms{Night: 20261210, Attempt: 1, Films: c.Films, Setup: c.Setup}
}

func twoToOne() house.Lineup {
	return house.Lineup{
		{Film: identity.Film{Title: "Amélie", Year: 2001}, Backers: []identity.Name{"Ana", "Ben"}, Picks: 2},
		{Film: identity.Film{Title: "Up"}, Backers: []identity.Name{"Cy"}, Picks: 1},
	}
}

// run takes a draw through all its steps, with one thrower for each nonce.
func run(t testing.TB, d Draw, nonces ...Nonce) Receipt {
	t.Helper()
	name := func(i int) identity.Name { return identity.Name(fmt.Sprint("Guest ", i)) }
	for i, nonce := range nonces {
		must(t, d.Throw(name(i), Commit(d.Pledge(), nonce)))
	}
	d.Close()
	for i, nonce := range slices.Backward(nonces) {
		must(t, d.Reveal(name(i), nonce))
	}
	receipt, err := d.Receipt()
	must(t, err)
	return receipt
}

func nonceOf(digit string) Nonce { return Nonce(strings.Repeat(digit, 32)) }

func seededHex(random *rand.Rand, size int) string {
	var text strings.Builder
	for range size / 8 {
		fmt.Fprintf(&text, "%016x", random.Uint64())
	}
	return text.String()
}

// The answers come from sha256sum, as in: printf '%s\n%s' "$secret" "$terms" | sha256sum
func TestKnownAnswers(t *testing.T) {
	d := New(termsFor(t, twoToOne(), contest.Options{}), testSecret)
	if d.Terms() != fixture(t).Terms {
		t.Errorf("the terms are %s", d.Terms())
	}
	for _, c := range [][2]string{
		{string(d.Pledge()), "ad78855ee8fbe86d2d72eb4eb361c6b2eb4c8798d52bd6c7e10393af7e9e239e"},
		{string(Commit(d.Pledge(), nonceOf("a"))), "6b495f7c281eaa4f2d58a41b7c3f62f9ce02fccd5081c090a214e28c2aedfbdf"},
		{fmt.Sprintf("%016x", uint64(run(t, d, nonceOf("a"), nonceOf("c")).Seed)), "7612045db0261706"},
		{fmt.Sprintf("%016x", uint64(run(t, d).Seed)), "a8ae6e6ee929abea"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestStepsOutOfTurnChangeNothing(t *testing.T) {
	d := New(termsFor(t, twoToOne(), contest.Options{}), NewSecret())
	ana, ben := newNonce(), newNonce()
	expect := func(got, want error) {
		t.Helper()
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	expect(d.Throw("Ana", Commit(d.Pledge(), ben)), nil)
	snapshot := d
	expect(d.Throw("ana", Commit(d.Pledge(), ana)), nil) // her page was reloaded
	expect(d.Throw("Ben", Commit(d.Pledge(), ana)), ErrCopied)
	expect(d.Throw("Ben", Hash(strings.Repeat("A", 64))), ErrBadHash)
	expect(d.Throw("Ben", "abc"), ErrBadHash)
	expect(d.Throw("Ben", Commit(d.Pledge(), ben)), nil)
	expect(d.Throw("Eve", Commit(d.Pledge(), "two\nlines")), nil)
	expect(d.Reveal("Ana", ana), ErrNotClosed)
	d.Close()
	expect(d.Throw("Cy", Commit(d.Pledge(), newNonce())), ErrClosed)
	expect(d.Reveal("Cy", ana), ErrNoThrow)
	expect(d.Reveal("Ben", ana), ErrBadNonce)
	expect(d.Reveal("Eve", "two\nlines"), ErrBadNonce)
	expect(d.Reveal("Ana", ana), nil)
	d.Close()
	if _, err := d.Receipt(); err == nil || fmt.Sprint(d.Missing(), len(d.Throws())) != "[Ben Eve] 3" {
		t.Errorf("missing %v of %v: %v", d.Missing(), d.Throws(), err)
	}
	if got := d.Void(Unrevealed).Sentence(); !strings.Contains(got, "Ben and Eve") {
		t.Error(got)
	}
	if want := []Throw{{"Ana", Commit(d.Pledge(), ben)}}; !slices.Equal(snapshot.Throws(), want) || snapshot.Closed() {
		t.Errorf("the copy has changed: %v", snapshot.Throws())
	}
}

func TestEveryDigitOfEveryNonceChangesTheSeed(t *testing.T) {
	d := New(termsFor(t, twoToOne(), contest.Options{}), testSecret)
	nonces := []Nonce{nonceOf("a"), nonceOf("b"), nonceOf("c")}
	seeds := map[engine.Seed]bool{run(t, d, nonces...).Seed: true}
	for i, nonce := range nonces {
		for digit := range len(nonce) {
			changed := slices.Clone(nonces)
			changed[i] = nonce[:digit] + "0" + nonce[digit+1:]
			seeds[run(t, d, changed...).Seed] = true
		}
	}
	if len(seeds) != 1+3*32 {
		t.Errorf("%d different seeds", len(seeds))
	}
}

func winnerOf(terms Terms, seed engine.Seed) int {
	film, _ := contest.Contest{Setup: terms.Setup, Films: terms.Films, Seed: seed}.Winner()
	return film
}

// withinShare allows four standard deviations.
func withinShare(wins, draws int, share float64) bool {
	return math.Abs(float64(wins)/float64(draws)-share) < 4*math.Sqrt(share*(1-share)/float64(draws))
}

func TestFilmsWinTheirSharesOverManyDraws(t *testing.T) {
	films, err := house.Merge(house.Demo())
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for mode, draws := range []int{contest.Arena: 4000, contest.Race: 1000, contest.Nim: 4000} {
		if testing.Short() {
			draws /= 5
		}
		terms := termsFor(t, films, contest.Options{Mode: contest.Mode(mode)})
		wins := make([]int, len(films))
		for range draws {
			d := New(terms, Secret(seededHex(random, secretBytes)))
			wins[winnerOf(terms, run(t, d, Nonce(seededHex(random, nonceBytes)), nonceOf("0")).Seed)]++
		}
		for film := range films {
			if !withinShare(wins[film], draws, films.Share(film)) {
				t.Errorf("%v: wins %v of %d", terms.Setup.Mode, wins, draws)
			}
		}
	}
}

// The cheat has the laptop's secret and terms, sees every hash, and throws last. It tries nonces until its film wins
// on its best guess at the other nonce. Given that nonce it always wins, which shows that the attack is a real one.
func TestALastThrowerWithTheLaptopsFilesWinsOnlyItsShare(t *testing.T) {
	const cheatsFilm = 1
	draws := 3000
	if testing.Short() {
		draws = 500
	}
	terms := termsFor(t, twoToOne(), contest.Options{})
	random := rand.New(rand.NewPCG(3, 4))
	winsGuessing := func(guess func(honest Nonce, hash Hash) Nonce) (wins int) {
		for range draws {
			secret, honest := Secret(seededHex(random, secretBytes)), Nonce(seededHex(random, nonceBytes))
			d := New(terms, secret)
			guessed := []Revealed{{Nonce: guess(honest, Commit(d.Pledge(), honest))}, {}}
			for guessed[1].Nonce == "" || winnerOf(terms, seedOf(secret, guessed)) != cheatsFilm {
				guessed[1].Nonce = Nonce(seededHex(random, nonceBytes))
			}
			if winnerOf(terms, run(t, d, honest, guessed[1].Nonce).Seed) == cheatsFilm {
				wins++
			}
		}
		return wins
	}
	if wins := winsGuessing(func(_ Nonce, hash Hash) Nonce { return Nonce(hash[:32]) }); !withinShare(wins, draws, 1.0/3) {
		t.Errorf("the cheat won %d of %d", wins, draws)
	}
	if wins := winsGuessing(func(honest Nonce, _ Hash) Nonce { return honest }); wins != draws {
		t.Errorf("knowing the nonce, the cheat won only %d of %d", wins, draws)
	}
}

func newNonce() Nonce { return Nonce(NewSecret()[:2*nonceBytes]) }

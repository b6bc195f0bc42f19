package solve_test

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/front/cli/solve"
	"supersimbros/game/internal/rules/invalid"
)

func answer(t *testing.T, position string, asJSON bool) string {
	t.Helper()
	piles, err := solve.ParsePiles(position)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := solve.Write(&out, piles, asJSON); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheAnswerInWords(t *testing.T) {
	const want = `4 players sit in a ring, and player 1 moves first.
If everyone plays their best, player 4 wins and player 1 finishes 4th.
Player 1 can take 1 or 2: both lead to the same places.

Round  Players  Pile  Period  Plays like  Who goes out   Modulus
1      4        12    6       0           player 1, 4th  210
2      3        9     4       1           player 3, 3rd  20
3      2        7     3       1           player 2, 2nd  3

Period: with the later piles as they are, the places repeat each time this pile
grows by so much. It therefore plays like its remainder.
Modulus: the least such step that works whatever the other piles are.
`
	if diff := cmp.Diff(want, answer(t, " 12, 9 ,7", false)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for position, want := range map[string]string{
		"0,4":                          "has no move and is out at once",
		"1":                            "must take 1",
		"7,5":                          "should take 2",
		strings.Repeat("0,", 11) + "0": "player 1, 13th",
		strings.Repeat("0,", 20) + "0": "player 2, 21st",
	} {
		if got := answer(t, position, false); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in\n%s", position, want, got)
		}
	}
}

func TestTheAnswerInJSON(t *testing.T) {
	for position, want := range map[string]string{
		"12,9,7": `{"places":[4,2,3,1],"best_takes":[1,2],"periods":[6,4,3],"moduli":["210","20","3"]}`,
		"0":      `{"places":[2,1],"best_takes":[],"periods":[3],"moduli":["3"]}`,
	} {
		if got := answer(t, position, true); got != want+"\n" {
			t.Errorf("%s: got %s, want %s", position, got, want)
		}
	}
}

func TestTheLargestPosition(t *testing.T) {
	var got struct {
		Places []int
		Moduli []string
	}
	position := strings.Join(slices.Repeat([]string{"1000000000000000000"}, 63), ",")
	if err := json.Unmarshal([]byte(answer(t, position, true)), &got); err != nil {
		t.Fatal(err)
	}
	if len(got.Places) != 64 || got.Moduli[0] != "3338439022749352894850937301110059135634718172012268000" {
		t.Errorf("%d places, and the first modulus is %s", len(got.Places), got.Moduli[0])
	}
}

func TestBadPilesNameTheirCause(t *testing.T) {
	for position, want := range map[string]string{
		" ":                            "no piles",
		"3,,4":                         "pile 2 is missing",
		"3,":                           "pile 2 is missing",
		"3,-1":                         "pile 2 is negative",
		"-99999999999999999999":        "pile 1 is negative",
		"1000000000000000001":          "the limit is 10^18",
		"99999999999999999999":         "the limit is 10^18",
		"1.5":                          `"1.5", which is not a whole number`,
		"\x1b[2J":                      `"\x1b[2J"`,
		strings.Repeat("x", 500):       `"` + strings.Repeat("x", 30) + `"`,
		strings.Repeat("1,", 63) + "1": "the limit is 64 players",
	} {
		_, err := solve.ParsePiles(position)
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want an InputError with %q", position, err, want)
		}
	}
	if _, ok := errors.AsType[*invalid.Error](solve.Write(io.Discard, []int64{-1}, false)); !ok {
		t.Error("a negative pile was solved")
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	reader.CloseWithError(io.ErrShortWrite)
	for _, asJSON := range []bool{false, true} {
		if err := solve.Write(closed, []int64{4}, asJSON); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("JSON %t: error %v", asJSON, err)
		}
	}
}

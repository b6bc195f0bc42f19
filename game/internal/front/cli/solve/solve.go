// Package solve answers --solve: it reads a position of elimination nim and writes its solution, in words
// or as JSON. The mathematics belongs to engine/nim.
package solve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/cli/columns"
	"supersimbros/game/internal/rules/invalid"
)

const (
	example = "write the piles from the first round to the last, such as 12,9,7"
	// longestQuote is how many characters of a bad pile an error repeats.
	longestQuote = 30
)

// ParsePiles reads piles such as "12,9,7", each from 0 to 10^18. Anything else is a *invalid.Error.
func ParsePiles(text string) ([]int64, error) {
	if strings.TrimSpace(text) == "" {
		return nil, invalid.Errorf("there are no piles: %s", example)
	}
	if count := strings.Count(text, ",") + 1; count >= engine.MaxSeats {
		return nil, invalid.Errorf("%d piles need %d players, and the limit is %d players: give at most %d piles",
			count, count+1, engine.MaxSeats, engine.MaxSeats-1)
	}
	var piles []int64
	for field := range strings.SplitSeq(text, ",") {
		pile, problem := parsePile(strings.TrimSpace(field))
		if problem != "" {
			return nil, invalid.Errorf("pile %d %s", len(piles)+1, problem)
		}
		piles = append(piles, pile)
	}
	return piles, nil
}

func parsePile(field string) (pile int64, problem string) {
	// Out of range, ParseInt gives the nearest int64, which the limits below refuse.
	pile, err := strconv.ParseInt(field, 10, 64)
	switch {
	case field == "":
		return 0, "is missing: " + example
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Sprintf("is %.*q, which is not a whole number: %s", longestQuote, field, example)
	case pile < 0:
		return 0, "is negative: a pile holds 0 or more objects"
	case pile > nim.MaxSolvedPile:
		return 0, "is too large: the limit is 10^18"
	}
	return pile, ""
}

// answer is the JSON form of a solution. Moduli are strings because they outgrow any JSON reader's numbers.
type answer struct {
	Places    []int      `json:"places"`
	BestTakes []nim.Take `json:"best_takes"`
	Periods   []int      `json:"periods"`
	Moduli    []string   `json:"moduli"`
}

// Write solves the position and writes the solution. A position past the limits is a *invalid.Error.
func Write(w io.Writer, piles []int64, asJSON bool) error {
	solution, err := nim.Solve(piles)
	if err != nil {
		return invalid.Errorf("%v", err)
	}
	// With no move to make, best_takes is an empty list and not null.
	a := answer{Places: solution.Places, BestTakes: append([]nim.Take{}, solution.BestTakes...), Periods: solution.Periods}
	for round := range piles {
		a.Moduli = append(a.Moduli, nim.Modulus(len(a.Places)-round).String())
	}
	if asJSON {
		return json.NewEncoder(w).Encode(a)
	}
	var text bytes.Buffer
	a.explain(&text, piles)
	_, err = text.WriteTo(w)
	return err
}

func (a answer) explain(w io.Writer, piles []int64) {
	fmt.Fprintf(w, "%d players sit in a ring, and player 1 moves first.\n", len(a.Places))
	fmt.Fprintf(w, "If everyone plays their best, player %d wins and player 1 finishes %s.\n",
		a.player(1), english.Ordinal(a.Places[0]))
	fmt.Fprintf(w, "%s\n\n", a.advice(piles[0]))

	rows := [][]string{{"Round", "Players", "Pile", "Period", "Plays like", "Who goes out", "Modulus"}}
	for round, pile := range piles {
		players, period := len(a.Places)-round, a.Periods[round]
		rows = append(rows, []string{
			fmt.Sprint(round + 1), fmt.Sprint(players), fmt.Sprint(pile), fmt.Sprint(period),
			fmt.Sprint(pile % int64(period)),
			fmt.Sprintf("player %d, %s", a.player(players), english.Ordinal(players)), a.Moduli[round],
		})
	}
	fmt.Fprintln(w, strings.Join(columns.Align("lllllll", rows), "\n"))
	fmt.Fprint(w, `
Period: with the later piles as they are, the places repeat each time this pile
grows by so much. It therefore plays like its remainder.
Modulus: the least such step that works whatever the other piles are.
`)
}

func (a answer) advice(pile int64) string {
	switch {
	case len(a.BestTakes) == 0:
		return "Player 1 faces an empty pile, so has no move and is out at once."
	case pile == 1:
		return "Player 1 must take 1, the last object of the pile."
	case len(a.BestTakes) == 1:
		return fmt.Sprintf("Player 1 should take %d: the other move ends in a worse place.", a.BestTakes[0])
	}
	return "Player 1 can take 1 or 2: both lead to the same places."
}

// player returns who finishes in a place, counting the mover as player 1.
func (a answer) player(place int) int { return slices.Index(a.Places, place) + 1 }

package draw

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// A Receipt is all that is needed to check a draw and play its contest again. It gives the winner away, so nobody
// gets it before the result has been shown.
type Receipt struct {
	Terms  string      `json:"terms"`
	Pledge Hash        `json:"pledge"`
	Secret Secret      `json:"secret"`
	Throws []Revealed  `json:"throws"`
	Seed   engine.Seed `json:"seed,string"`
	Moves  []nim.Take  `json:"moves,omitempty"` // the human moves of nim
}

// A Revealed is a throw with its nonce.
type Revealed struct {
	Name  identity.Name `json:"name"`
	Nonce Nonce         `json:"nonce"`
}

// Throwers returns who threw, in the order of the list.
func (r Receipt) Throwers() []identity.Name {
	var names []identity.Name
	for _, throw := range r.Throws {
		names = append(names, cmp.Or(cleanName(throw.Name), "Someone"))
	}
	return names
}

// File returns the receipt as a file for Read.
func (r Receipt) File() []byte {
	data, _ := json.MarshalIndent(r, "", "  ") // A receipt always marshals.
	return append(data, '\n')
}

// largestFile leaves room for the JSON of a long contest around its receipt.
const largestFile = 8 << 20

// Read takes a receipt from JSON: the receipt itself, or an object with a "receipt", such as a contest's JSON. That is
// UTF-8, or has a byte order mark. Its errors are clauses, such as "it is empty".
func Read(from io.Reader) (Receipt, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), largestFile+1))
	switch {
	case err != nil:
		return Receipt{}, err
	case len(data) > largestFile:
		return Receipt{}, fmt.Errorf("it is larger than %d MB", largestFile>>20)
	case len(bytes.TrimSpace(data)) == 0:
		return Receipt{}, errors.New("it is empty")
	}
	var outer struct{ Terms, Receipt json.RawMessage }
	err = json.Unmarshal(data, &outer)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Receipt{}, fmt.Errorf("%w, at line %d", plainly(err), 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	}
	if err != nil {
		return Receipt{}, plainly(err)
	}
	if outer.Receipt != nil {
		data = outer.Receipt
	} else if outer.Terms == nil {
		return Receipt{}, errors.New("it has neither the “terms” of a receipt nor a “receipt” inside it")
	}
	var receipt Receipt
	if err := json.Unmarshal(data, &receipt); err != nil {
		return Receipt{}, plainly(err)
	}
	return receipt, nil
}

// plainly words an error of package json without the names of Go's types.
func plainly(err error) error {
	wrong, isType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isType && wrong.Field != "":
		return fmt.Errorf("“%s” has the wrong kind of value", wrong.Field)
	case isType || errors.As(err, new(*json.SyntaxError)):
		return errors.New("it is not one whole JSON object")
	case strings.Contains(err.Error(), ",string struct tag"):
		return errors.New("“seed” must be a whole number in quotation marks")
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

// Verified is what a receipt that holds says.
type Verified struct {
	Terms    Terms
	Contest  contest.Contest // with the seed and the human moves
	Winner   int             // an index into the films
	Throwers []identity.Name
}

// Verify checks a receipt: the hashes, that the setup gives each film its share, and that there is a winner. It can
// take seconds for a large arena. An error is the context's, or a clause that names what is wrong.
func Verify(ctx context.Context, r Receipt) (Verified, error) {
	verified, err := Replay(r)
	if err != nil {
		return Verified{}, err
	}
	if err := verified.Contest.CheckShares(ctx); err != nil {
		return Verified{}, fmt.Errorf("its setup is not fair: %w", err)
	}
	return verified, nil
}

// Replay is the quick part of Verify: all of it but Contest.CheckShares.
func Replay(r Receipt) (Verified, error) {
	if err := r.checkHashes(); err != nil {
		return Verified{}, err
	}
	terms, err := ReadTerms(r.Terms)
	if err != nil {
		return Verified{}, fmt.Errorf("its terms are not valid: %s", english.Clause(err))
	}
	c := contest.Contest{Setup: terms.Setup, Films: terms.Films, Seed: r.Seed, Moves: r.Moves}
	if err := c.Validate(); err != nil {
		return Verified{}, fmt.Errorf("its contest is not valid: %w", err)
	}
	winner, decided := c.Winner()
	if !decided {
		return Verified{}, errors.New("its moves end before the game does")
	}
	return Verified{Terms: terms, Contest: c, Winner: winner, Throwers: r.Throwers()}, nil
}

func (r Receipt) checkHashes() error {
	// Each part has a fixed length, so that no two lists of parts join into the same text.
	badNonce := slices.IndexFunc(r.Throws, func(throw Revealed) bool { return !isHex(throw.Nonce, nonceBytes) })
	switch {
	case !isHex(r.Secret, secretBytes):
		return errors.New("its secret is not 64 hex digits")
	case len(r.Throws) > MaxThrows:
		return fmt.Errorf("it has more than %d throws", MaxThrows)
	case badNonce >= 0:
		return fmt.Errorf("the nonce of its throw %d is not 32 hex digits", badNonce+1)
	case pledgeOf(r.Secret, r.Terms) != r.Pledge:
		return errors.New("its pledge does not come from its secret and terms, so one of the three has been changed")
	case seedOf(r.Secret, r.Throws) != r.Seed:
		return errors.New("its seed does not come from its secret and nonces, so the seed or the throws have been changed")
	}
	return nil
}

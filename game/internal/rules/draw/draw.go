// Package draw makes a contest's seed from everyone's throws, by commit and reveal, so that nobody can choose it.
// It is pure: it keeps no file, clock or connection. docs/fairness.md has the protocol and what it promises.
//
// The laptop commits to the terms and a secret with the pledge (New). Each phone commits to a nonce with a hash
// (Throw). Once the list is closed (Close) the phones send their nonces (Reveal), and the seed is a hash of the secret
// and all of them. The Receipt lets anyone check that afterwards (Verify).
package draw

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/engine"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// MaxThrows is the most throws that one draw takes.
const MaxThrows = 256

const secretBytes, nonceBytes = 32, 16

// A Hash is a SHA-256 sum, as 64 lower-case hex digits.
type Hash string

// A Secret is the laptop's 32 random bytes, as hex.
type Secret string

// A Nonce is a thrower's 16 random bytes, as hex.
type Nonce string

// NewSecret returns a secret that nobody can foresee.
func NewSecret() Secret {
	bytes := make([]byte, secretBytes)
	_, _ = rand.Read(bytes) // It never fails.
	return Secret(hex.EncodeToString(bytes))
}

// Valid reports whether the hash is written as the protocol asks.
func (h Hash) Valid() bool { return isHex(h, sha256.Size) && string(h) == strings.ToLower(string(h)) }

func isHex[S ~string](text S, size int) bool {
	bytes, err := hex.DecodeString(string(text))
	return err == nil && len(bytes) == size
}

// sum is the protocol's H: SHA-256 of its arguments, joined by line feeds.
func sum(parts ...string) [sha256.Size]byte { return sha256.Sum256([]byte(strings.Join(parts, "\n"))) }

func hashOf(parts ...string) Hash { return Hash(fmt.Sprintf("%x", sum(parts...))) }

// Commit returns the hash that a thrower sends for a nonce.
func Commit(pledge Hash, nonce Nonce) Hash { return hashOf(string(pledge), string(nonce)) }

func pledgeOf(secret Secret, terms string) Hash { return hashOf(string(secret), terms) }

func seedOf(secret Secret, throws []Revealed) engine.Seed {
	parts := []string{string(secret)}
	for _, throw := range throws {
		parts = append(parts, string(throw.Nonce))
	}
	digest := sum(parts...)
	return engine.Seed(binary.BigEndian.Uint64(digest[:]))
}

// Why a throw or a nonce is refused. None of them changes the draw.
var (
	ErrClosed    = errors.New("the list of throws is closed")
	ErrFull      = fmt.Errorf("a draw takes at most %d throws", MaxThrows)
	ErrBadHash   = errors.New("a throw’s hash must be 64 lower-case hex digits")
	ErrCopied    = errors.New("someone else has thrown that hash")
	ErrNotClosed = errors.New("the list of throws is not closed yet")
	ErrNoThrow   = errors.New("there is no throw of yours in this draw")
	ErrBadNonce  = errors.New("the nonce must be the 32 hex digits from which the throw’s hash was made")
)

// A Throw is one person's commitment to a nonce.
type Throw struct {
	Name identity.Name `json:"name"`
	Hash Hash          `json:"hash"`
}

// A Draw is one run of the protocol. A copy does not change with the original, so it can serve as a snapshot.
type Draw struct {
	terms  string
	secret Secret
	pledge Hash
	throws []Throw
	nonces []Nonce // by throw once the list is closed; "" until it is revealed
	closed bool
}

// New begins a draw. Store its terms and secret before anyone sees its pledge.
func New(terms Terms, secret Secret) Draw {
	text := terms.text()
	return Draw{terms: text, secret: secret, pledge: pledgeOf(secret, text)}
}

// Terms returns the text of the terms.
func (d Draw) Terms() string { return d.terms }

// Pledge returns the hash of the secret and the terms.
func (d Draw) Pledge() Hash { return d.pledge }

// Throws returns the list so far, in order.
func (d Draw) Throws() []Throw { return slices.Clone(d.throws) }

// Closed reports whether the list is final.
func (d Draw) Closed() bool { return d.closed }

func (d Draw) placeOf(name identity.Name) int {
	key := name.Key()
	return slices.IndexFunc(d.throws, func(throw Throw) bool { return throw.Name.Key() == key })
}

// Throw adds a person's throw. A second one takes the place of their first, as after a page is reloaded: until the
// list is closed nobody knows anything that would make one throw better than another.
func (d *Draw) Throw(name identity.Name, hash Hash) error {
	at := d.placeOf(name)
	holder := slices.IndexFunc(d.throws, func(throw Throw) bool { return throw.Hash == hash })
	switch {
	case d.closed:
		return ErrClosed
	case !hash.Valid():
		return ErrBadHash
	case holder >= 0 && holder != at:
		return ErrCopied
	case at >= 0:
		d.throws = slices.Clone(d.throws)
		d.throws[at].Hash = hash
	case len(d.throws) == MaxThrows:
		return ErrFull
	default:
		d.throws = append(slices.Clip(d.throws), Throw{Name: name, Hash: hash})
	}
	return nil
}

// Close makes the list final. Store the list before anyone is told.
func (d *Draw) Close() {
	if !d.closed {
		d.closed, d.nonces = true, make([]Nonce, len(d.throws))
	}
}

// Reveal takes the nonce of a person's throw. Sending it again is harmless.
func (d *Draw) Reveal(name identity.Name, nonce Nonce) error {
	at := d.placeOf(name)
	switch {
	case !d.closed:
		return ErrNotClosed
	case at < 0:
		return ErrNoThrow
	case !isHex(nonce, nonceBytes) || Commit(d.pledge, nonce) != d.throws[at].Hash:
		return ErrBadNonce
	}
	d.nonces = slices.Clone(d.nonces)
	d.nonces[at] = nonce
	return nil
}

// Missing returns those who have thrown and whose nonce has not come.
func (d Draw) Missing() []identity.Name {
	var names []identity.Name
	for i, throw := range d.throws {
		if !d.closed || d.nonces[i] == "" {
			names = append(names, throw.Name)
		}
	}
	return names
}

// Receipt ends the draw. It is an error while a nonce is missing: a draw that could finish without one would let
// that thrower choose between two results.
func (d Draw) Receipt() (Receipt, error) {
	if missing := d.Missing(); len(missing) > 0 {
		return Receipt{}, fmt.Errorf("the draw still waits for %s", english.Listed(missing))
	}
	receipt := Receipt{Terms: d.terms, Pledge: d.pledge, Secret: d.secret, Throws: make([]Revealed, len(d.throws))}
	for i, throw := range d.throws {
		receipt.Throws[i] = Revealed{Name: throw.Name, Nonce: d.nonces[i]}
	}
	receipt.Seed = seedOf(d.secret, receipt.Throws)
	return receipt, nil
}

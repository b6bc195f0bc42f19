package draw

import (
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// A Reason is why a draw has no result. Its values are stored.
type Reason string

// The reasons.
const (
	Unrevealed Reason = "unrevealed" // a nonce did not come in time
	CalledOff  Reason = "called_off" // the host went back to the picks
	CutShort   Reason = "cut_short"  // the program stopped
)

// A Void is a draw that ended without a result.
type Void struct {
	Pledge  Hash
	Reason  Reason
	Missing []identity.Name // for Unrevealed: whose nonces did not come
}

// Void returns what is kept of a draw that is given up.
func (d Draw) Void(reason Reason) Void {
	void := Void{Pledge: d.pledge, Reason: reason}
	if reason == Unrevealed {
		void.Missing = d.Missing()
	}
	return void
}

// Sentence says why the draw is void, and whose throw it waited for.
func (v Void) Sentence() string {
	switch {
	case v.Reason == CalledOff:
		return "A draw is void: the host called it off."
	case v.Reason == CutShort:
		return "A draw is void: the game stopped before it was finished."
	case len(v.Missing) == 1:
		return fmt.Sprintf("A draw is void: %s’s phone did not finish its throw.", v.Missing[0])
	case len(v.Missing) > 1:
		return fmt.Sprintf("A draw is void: the phones of %s did not finish their throws.", english.Listed(v.Missing))
	}
	return "A draw is void: a phone did not finish its throw."
}

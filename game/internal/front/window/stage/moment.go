package stage

import "supersimbros/game/internal/front/window/sound"

// A Kind is what happens in a Moment.
type Kind uint8

// The kinds of moment. Unless it says otherwise, Film is whom it is about, and Strength how large it is.
const (
	Entrance     Kind = iota // a poster lands on the stage
	Introduction             // its entrance card goes up
	Tally                    // a number counts up or down; Strength rises to 1
	Deal                     // the posters go to their places
	Start                    // "Fight!", "Go!"
	LeadChange               // Film has become the favourite, in place of Other
	LastTwo                  // Film and Other are left, or the race enters its final stretch
	MatchPoint               // what comes next could end the contest; Strength is the chance that it does
	Knockout                 // Film is out, by the hand of Other
	Verdict                  // this frame gives the result away; it comes once, and may be well before Winner
	Winner                   // Film is proclaimed
	Replay                   // the finish is shown again
	Captioned                // Text goes up on the caption strip
	Gag                      // something silly that changes nothing

	WindUp   // Film goes for Other
	Throw    // the die tumbles; Strength is the chance that the roll knocks Other out
	Roll     // the die lands
	Blow     // Film hits Other; Strength is the roll, from 0 to 1
	Survival // Film outlives a roll that could have finished it; Strength is the chance that it had to
	Exit     // the beaten Film meets its end: the glass, the shredder, the sea

	Surge    // a runner speeds up
	Stumble  // a runner trips
	Photo    // the shutter of a photo finish
	Home     // a runner crosses the line; the winner's is Final
	Progress // the race has run on; it is told only to keep Steps and Tension fresh

	YourMove // a person is to play
	Danger   // the mover is near the hive; Strength is how near
	Take     // fruit is picked
	Coin     // a coin is won
	Swarm    // the bees come out
	Point    // a person points at a move
	Refusal  // a person asks for a move that cannot be made
)

// Nobody is the Film or the Other of a moment that is about no film.
const Nobody = -1

// A Moment is something that the room has just seen happen. Sound, captions and phones listen to them, so that
// none can run ahead of the picture.
type Moment struct {
	Kind        Kind
	Film, Other int       // indexes into the lineup, for the kinds that name them
	Strength    float64   // from 0 to 1
	Roll        int       // of a Roll, Blow, Survival or Knockout in the arena
	Sound       sound.Cue // what a move, an exit or a gag sounds like; zero for the kind's own sound
	Text        string
	Final       bool // it belongs to the blow, the line or the sting that ends the contest

	// A Teller fills in the rest.

	Steps   int     // how many of the engine's steps the room has now been shown
	Decided bool    // the result has been given away, by this frame or an earlier one
	Tension float64 // how far the contest is seen to have run, from 0 to 1
	Again   bool    // it is part of the replay, and no news
}

// A Teller tells a show's moments to its listener, and stamps each with how much has been shown.
// The show keeps the fields up to date.
type Teller struct {
	Steps   int
	Tension float64
	Again   bool

	decided bool
	listen  func(Moment) // may be nil
}

// Tell tells a moment.
func (t *Teller) Tell(m Moment) {
	m.Steps, m.Decided, m.Tension, m.Again = t.Steps, t.decided, t.Tension, t.Again
	if t.listen != nil {
		t.listen(m)
	}
}

// Decide tells the Verdict, unless it has been told. Call it on the tick whose frame first gives away that a
// film wins.
func (t *Teller) Decide(film int) {
	if !t.decided {
		t.decided = true
		t.Tell(Moment{Kind: Verdict, Film: film, Other: Nobody})
	}
}

// Decided reports whether the Verdict has been told.
func (t *Teller) Decided() bool { return t.decided }

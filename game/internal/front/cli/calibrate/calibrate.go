// Package calibrate answers --calibrate: fair HP for some groups or for every grouping, or the win chances
// for some HP, as text, JSON and a plot. It reads no flags, draws no progress bar and records nothing.
package calibrate

import (
	"context"
	"fmt"
	"io"

	"supersimbros/engine"
	"supersimbros/engine/arena"
)

// DefaultPeople is how far the table of groupings goes unless --people says otherwise.
const DefaultPeople = 6

// A Request asks about Groups or about HP, or with neither about every grouping of up to People.
type Request struct {
	Groups []int    // backers, by film
	Titles []string // optional, by film
	HP     []arena.HP
	People int   // read only without Groups and HP; 0 is refused, as for --people 0
	Games  int64 // real fights with which to check each answer; 0 for none
	Seed   engine.Seed
	Plot   string // a .png or .svg file to write; "" for none
	JSON   bool
}

// Run writes the answer to stdout. progress may be nil; it is called on the caller's goroutine, and done rises
// to 1 for each label in turn. Bad input is a *invalid.Error, and is found before any work is done.
func Run(ctx context.Context, r Request, stdout io.Writer, progress func(label string, done float64)) error {
	if err := r.check(); err != nil {
		return err
	}
	stage := func(label string) func(float64) {
		return func(done float64) {
			if progress != nil {
				progress(label, done)
			}
		}
	}
	answers, err := r.answers(ctx, stage("Calibrating"))
	if err != nil {
		return err
	}
	if r.Games > 0 {
		if err := r.play(ctx, answers, stage("Playing")); err != nil {
			return err
		}
	}
	// A plot that cannot be written must not cost the answer, so its error waits.
	var plotErr error
	if r.Plot != "" {
		if plotErr = r.draw(ctx, answers[0], stage("Drawing")); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if r.JSON {
		err = r.writeJSON(stdout, answers)
	} else {
		_, err = io.WriteString(stdout, r.text(answers))
	}
	if err != nil {
		return fmt.Errorf("cannot print the answer: %w", err)
	}
	return plotErr
}

// wantsTable reports whether the request is for every grouping.
func (r Request) wantsTable() bool { return r.Groups == nil && r.HP == nil }

// part returns the progress of step i of n equal steps.
func part(progress func(float64), i, n int) func(float64) {
	return func(done float64) { progress((float64(i) + done) / float64(n)) }
}

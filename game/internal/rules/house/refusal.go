package house

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/rules/identity"
)

// A Rule is a reason to refuse a pick.
type Rule uint8

// The house rules.
const (
	NoRepeats     Rule = iota + 1 // the group has watched the film
	WinnersSitOut                 // the person backed a winner on the night before
	UndoneWinner                  // the film won tonight, and that contest was undone
)

// A Refusal is a house rule's objection to one person or film. As an error it is always *Refusal.
type Refusal struct {
	Rule    Rule
	Person  identity.Name // WinnersSitOut: who
	Film    identity.Film // NoRepeats, UndoneWinner: the film as it was put up
	Cause   identity.Film // the film that won or was watched, as the history has it
	Night   Date          // when it did; 0 for a film from a list
	Tonight Date          // the night that was asked about
}

// Error gives the sentence and the way out on the command line.
func (r *Refusal) Error() string {
	if r.unsure() {
		return r.Sentence() + " If that was another film of the name, give it its year in the lobby, " +
			"or use --force to overrule."
	}
	if r.Rule == NoRepeats && r.Film.Bare() && r.Cause.Year != 0 {
		return r.Sentence() + " If this is another film of the name, add its year in brackets, " +
			"or use --force to overrule."
	}
	return r.Sentence() + " Use --force to overrule."
}

// Sentence names the person or film and the night: "Ana sits out tonight: Heat won on 10 December."
func (r *Refusal) Sentence() string {
	if r.Rule == WinnersSitOut {
		return fmt.Sprintf("%s sits out tonight: %s won on %s.", r.Person, r.Cause.Label(), r.Night.Spoken(r.Tonight))
	}
	if r.Rule == UndoneWinner {
		return fmt.Sprintf("%s won earlier tonight, and that contest was undone.", r.Cause)
	}
	when := "is on the list of watched films"
	if r.Night != 0 {
		when = "was watched on " + r.Night.Spoken(r.Tonight)
	}
	if r.Film.String() == r.Cause.String() {
		return fmt.Sprintf("%s %s.", r.Film, when)
	}
	return fmt.Sprintf("%s cannot be put up: %s %s.", r.Film, r.Cause, when)
}

// Reason is short enough for a row of the lobby: "sits out: won with Heat, 10 Dec", "watched on 5 March".
func (r *Refusal) Reason() string {
	switch {
	case r.Rule == WinnersSitOut:
		return fmt.Sprintf("sits out: won with %s, %s", r.Cause.Label(), r.Night.Short(r.Tonight))
	case r.Rule == UndoneWinner:
		return "won tonight, and was undone"
	case r.Night == 0:
		return "already watched"
	case r.Night == r.Tonight:
		return "watched tonight"
	}
	return "watched on " + r.Night.Spoken(r.Tonight)
}

// unsure reports whether the film is refused for a watched title with no year, which may have been
// another film of that name.
func (r *Refusal) unsure() bool { return r.Rule == NoRepeats && r.Cause.Bare() && !r.Film.Bare() }

// Refusals are all the objections to a lineup. errors.As finds both them and the first *Refusal.
type Refusals []*Refusal

// Error gives a line to each refusal.
func (rs Refusals) Error() string {
	lines := make([]string, len(rs))
	for i, refusal := range rs {
		lines[i] = refusal.Error()
	}
	return strings.Join(lines, "\n")
}

func (rs Refusals) Unwrap() []error {
	errs := make([]error, len(rs))
	for i, refusal := range rs {
		errs[i] = refusal
	}
	return errs
}

package house

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// A Rule is a reason to refuse a pick.
type Rule uint8

// The house rules.
const (
	NoRepeats     Rule = iota + 1 // the group has watched the film
	WinnersSitOut                 // the person backed a winner on one of the last nights
	UndoneWinner                  // the film won tonight, and that contest was undone
	TooLong                       // the film is longer than the club allows
)

var ruleNames = [...]string{NoRepeats: "no_repeats", WinnersSitOut: "winners_sit_out", UndoneWinner: "undone_winner", TooLong: "too_long"}

// MarshalText gives the rule's name, which files and JSON rely on.
func (r Rule) MarshalText() ([]byte, error) {
	if r == 0 || int(r) >= len(ruleNames) {
		return nil, fmt.Errorf("there is no house rule %d", r)
	}
	return []byte(ruleNames[r]), nil
}

// UnmarshalText reads a rule's name.
func (r *Rule) UnmarshalText(name []byte) error {
	at := slices.Index(ruleNames[:], string(name))
	if at < 1 {
		return fmt.Errorf("there is no house rule %q", name)
	}
	*r = Rule(at)
	return nil
}

// A Refusal is a house rule's objection to one person or film. As an error it is always *Refusal.
type Refusal struct {
	Rule    Rule
	Person  identity.Name // WinnersSitOut: who
	Film    identity.Film // the other rules: the film as it was put up
	Cause   identity.Film // the film that won or was watched, as the history has it
	Night   Date          // when it did; 0 for a film from a list
	Tonight Date          // the night that was asked about

	MoreNights     int  // WinnersSitOut: for how many nights after this one
	NextNight      bool // WinnersSitOut: it is about the night after Tonight
	Until          Date // NoRepeats: the first night on which it may be put up again; 0 is never
	Minutes, Limit int  // TooLong: the film's runtime, and the club's limit
}

// Same reports whether two refusals are one objection: the same rule, against the same person or film.
func (r *Refusal) Same(other *Refusal) bool {
	if r.Rule == WinnersSitOut {
		return other.Rule == r.Rule && r.Person.Is(other.Person)
	}
	return other.Rule == r.Rule && r.Film.Is(other.Film)
}

func (r *Refusal) Error() string { return r.Sentence() }

// Sentence names the person or film and the night: "Ana sits out tonight: Heat won on 10 December."
func (r *Refusal) Sentence() string {
	switch r.Rule {
	case WinnersSitOut:
		return fmt.Sprintf("%s sits out %s: %s won on %s.", r.Person, r.nights(), r.Cause.Label(), r.Night.Spoken(r.Tonight))
	case UndoneWinner:
		return fmt.Sprintf("%s won earlier tonight, and that contest was undone.", r.Cause)
	case TooLong:
		return fmt.Sprintf("%s runs for %d minutes, and the club’s limit is %d.", r.Film, r.Minutes, r.Limit)
	default:
		return r.repeatSentence()
	}
}

func (r *Refusal) nights() string {
	switch {
	case r.NextNight:
		return nextNights(r.MoreNights + 1)
	case r.MoreNights > 0:
		return "tonight and " + english.Counted(r.MoreNights, "more night")
	}
	return "tonight"
}

func (r *Refusal) repeatSentence() string {
	when := "is on the list of watched films"
	if r.Night != 0 {
		when = "was watched on " + r.Night.Spoken(r.Tonight)
	}
	if r.Until != 0 {
		when += ", and may be put up again from " + r.Until.Spoken(r.Tonight)
	}
	if r.Film.String() == r.Cause.String() {
		return fmt.Sprintf("%s %s.", r.Film, when)
	}
	return fmt.Sprintf("%s cannot be put up: %s %s.", r.Film, r.Cause, when)
}

// Reason is short enough for a row of the lobby: "sits out: won with Heat, 10 Dec", "watched on 5 March".
func (r *Refusal) Reason() string {
	switch {
	case r.Rule == WinnersSitOut && r.MoreNights > 0:
		return fmt.Sprintf("sits out %d nights: won with %s, %s", r.MoreNights+1, r.Cause.Label(), r.Night.Short(r.Tonight))
	case r.Rule == WinnersSitOut:
		return fmt.Sprintf("sits out: won with %s, %s", r.Cause.Label(), r.Night.Short(r.Tonight))
	case r.Rule == UndoneWinner:
		return "won tonight, and was undone"
	case r.Rule == TooLong:
		return fmt.Sprintf("%d minutes: the limit is %d", r.Minutes, r.Limit)
	case r.Until != 0:
		return fmt.Sprintf("watched: free again on %s", r.Until.Short(r.Tonight))
	case r.Night == 0:
		return "already watched"
	case r.Night == r.Tonight:
		return "watched tonight"
	}
	return "watched on " + r.Night.Spoken(r.Tonight)
}

// MayBeRemake reports whether a film is refused only for want of a year that would tell it apart.
func (r *Refusal) MayBeRemake() bool {
	return r.Rule == NoRepeats && r.Film.Bare() && r.Cause.Year != 0
}

// Unsure reports whether the film is refused for a watched title with no year, which may have been
// another film of that name.
func (r *Refusal) Unsure() bool { return r.Rule == NoRepeats && r.Cause.Bare() && !r.Film.Bare() }

// Refusals are all the objections to a lineup. errors.As finds both them and the first *Refusal.
type Refusals []*Refusal

// Has reports whether one of them is the same objection as a refusal.
func (rs Refusals) Has(refusal *Refusal) bool { return slices.ContainsFunc(rs, refusal.Same) }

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

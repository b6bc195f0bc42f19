package evening

import (
	"errors"
	"fmt"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/tell/wording"
)

// A Phone tells one browser from another.
type Phone = history.Phone

// An Asker is who gives a command. It has no name: the evening looks up whose phone it is at the moment when it acts,
// so that commands which overlap cannot act under two names.
type Asker struct {
	Phone   Phone  // "" for the keyboard
	Address string // the phone's, on the network
	Host    bool   // the keyboard, or the host's remote
}

// Host is the keyboard, which may do anything.
func Host() Asker { return Asker{Host: true} }

// Guest is a phone that may act only for its own person.
func Guest(phone Phone) Asker { return Asker{Phone: phone} }

func (a Asker) mustHost(deed string) error {
	if a.Host {
		return nil
	}
	return refuse(NotYours, "Only the host can %s.", deed)
}

// A Kind is a kind of reason to refuse a command.
type Kind uint8

// The kinds of Error.
const (
	BadInput Kind = iota + 1
	NotYours
	Ruled    // a house rule, or another pick, is in the way
	WrongNow // it is too late for that, or too early
)

// An Error says why a command was refused, in words that suit any front end. It is always returned as a pointer.
type Error struct {
	Kind     Kind
	Sentence string
	cause    error
}

func (e *Error) Error() string { return e.Sentence }

// Unwrap returns the typed error behind the sentence, if there is one, so that a front end can add its own way out.
func (e *Error) Unwrap() error { return e.cause }

func refuse(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Sentence: fmt.Sprintf(format, args...)}
}

// explained turns the club's refusals into an *Error, and leaves its failures as they are.
func explained(err error) error {
	if unshown, ok := errors.AsType[*club.UnshownError](err); ok {
		return &Error{WrongNow, unshown.Sentence() + " The host must resume it, or set it aside.", err}
	}
	if ruled, ok := errors.AsType[*house.Refusal](err); ok {
		return &Error{Ruled, wording.Refusal(ruled), err}
	}
	if errors.As(err, new(*invalid.Error)) || errors.As(err, new(*contest.OptionError)) {
		return &Error{BadInput, err.Error(), err}
	}
	return err
}

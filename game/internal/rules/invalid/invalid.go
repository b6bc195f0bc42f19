// Package invalid has the error for bad input, which every front end shows as it stands.
package invalid

import "fmt"

// An Error says, in whole sentences, what is wrong with what was asked for and how to mend it.
// It is always returned as a pointer.
type Error struct {
	Message string
	Picks   []int // from house.Merge: the picks at fault, if only some are
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an *Error with a formatted message.
func Errorf(format string, args ...any) error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// Excerpt shortens text to quote it in a message.
func Excerpt(text string) string {
	if start := fmt.Sprintf("%.60s", text); len(start) < len(text) {
		return start + "…"
	}
	return text
}

package phrase

import "strings"

// Clause returns an error's words for use inside a sentence. Windows ends its own errors with a full stop.
func Clause(err error) string { return strings.TrimRight(err.Error(), ". \r\n") }

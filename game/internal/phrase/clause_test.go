package phrase

import (
	"errors"
	"testing"
)

func TestAClauseHasNoFullStopOfItsOwn(t *testing.T) {
	for said, want := range map[string]string{
		"open ../a.txt: Access is denied.": "open ../a.txt: Access is denied", "permission denied": "permission denied",
	} {
		if got := Clause(errors.New(said)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

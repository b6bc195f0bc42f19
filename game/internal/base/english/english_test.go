package english

import (
	"errors"
	"testing"
)

func TestPhrases(t *testing.T) {
	names := []string{"Ana", "Ben", "Cy"}
	for want, got := range map[string]string{
		"999":             Thousands(999),
		"1,002,030":       Thousands(1_002_030),
		"0 films":         Counted(0, "film"),
		"1 film":          Counted(1, "film"),
		"1,000 films":     Counted(1000, "film"),
		"1st 2nd 3rd 4th": Ordinal(1) + " " + Ordinal(2) + " " + Ordinal(3) + " " + Ordinal(4),
		"11th 21st 113th": Ordinal(11) + " " + Ordinal(21) + " " + Ordinal(113),
		"66.7%":           Percent(2.0/3, 1),
		"":                Listed(names[:0]),
		"Ana":             Listed(names[:1]),
		"Ana and Ben":     Listed(names[:2]),
		"Ana, Ben and Cy": Listed(names),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAClauseHasNoFullStopOfItsOwn(t *testing.T) {
	for said, want := range map[string]string{
		"open ../a.txt: Access is denied.": "open ../a.txt: Access is denied", "permission denied": "permission denied",
	} {
		if got := Clause(errors.New(said)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

package english

import (
	"strings"
	"testing"
)

func TestPhrasesAreFoundWholeOrNotAtAll(t *testing.T) {
	table := NewPhrases("my pick|my pick is|über|ok")
	for text, want := range map[string]struct {
		has, among bool
		rest       string
	}{
		"my pick":             {true, true, "my pick"},
		"My pick is: Heat":    {false, false, "Heat"},
		"my pick isadora":     {false, true, "isadora"},
		"Über - Heat":         {false, false, "Heat"},
		"okja":                {false, false, "okja"},
		"that was my pick ok": {false, true, "that was my pick ok"},
		"that was my":         {false, false, "that was my"},
		"":                    {false, false, ""},
	} {
		rest, found := table.CutFrom(text)
		has, among := table.Has(text), table.Among(strings.Fields(text))
		if has != want.has || among != want.among || rest != want.rest || found != (rest != text) {
			t.Errorf("%q: has %t, among %t, cut to %q (%t); want %+v", text, has, among, rest, found, want)
		}
	}
}

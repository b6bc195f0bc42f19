package calibrate

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/rules/invalid"
)

func wantInputError(t *testing.T, input any, err error, mention string) {
	t.Helper()
	if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), mention) {
		t.Errorf("%v gives %v, want bad input that mentions %s", input, err, mention)
	}
}

func TestParseGroups(t *testing.T) {
	t.Parallel()
	if got, err := ParseGroups("61, 2 ,1"); err != nil || !slices.Equal(got, []int{61, 2, 1}) {
		t.Error(got, err)
	}
	for text, mention := range map[string]string{
		"0": `"0"`, "2,,1": "empty", "1.5": `"1.5"`, "-5": `"-5"`, "": "empty", "2,1,": "empty", "two": `"two"`,
		"\x1b[2J": `\x1b`, "64,1": "64", "1,99999999999999999999": "64", strings.Repeat("1,", 64) + "1": "64",
	} {
		groups, err := ParseGroups(text)
		if err == nil {
			err = Run(t.Context(), Request{Groups: groups}, io.Discard, nil)
		}
		wantInputError(t, text, err, mention)
	}
}

func TestParseHP(t *testing.T) {
	t.Parallel()
	if got, err := ParseHP("117.97, 1,1000,1.006"); err != nil || !slices.Equal(got, []arena.HP{11797, 100, 100000, 101}) {
		t.Error(got, err)
	}
	for text, mention := range map[string]string{
		"NaN": `"NaN"`, "Inf": `"Inf"`, "-5": `"-5"`, "0.999": "from 1", "1000.001": "1,000", "1e999": "1,000",
		"5,,5": "empty", "": "empty", strings.Repeat("1,", 64) + "1": "64",
	} {
		hp, err := ParseHP(text)
		if err == nil {
			err = Run(t.Context(), Request{HP: hp}, io.Discard, nil)
		}
		wantInputError(t, text, err, mention)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	t.Parallel()
	for mention, r := range map[string]Request{
		"not 0":         {},
		"2 to 12":       {People: 13},
		"1 to 64 films": {Groups: []int{}},
		"at least 1":    {Groups: []int{0}},
		"HP must be":    {HP: []arena.HP{0}},
		".png or .svg":  {People: 2, Plot: "odds.pdf"},
	} {
		wantInputError(t, r, Run(t.Context(), r, io.Discard, nil), mention)
	}
}

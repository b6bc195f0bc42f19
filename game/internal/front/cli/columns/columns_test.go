package columns

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestColumnsGoByWidthOnATerminal(t *testing.T) {
	got := Align("llr", [][]string{{"Film", "Unused", "HP"}, {"七人の侍", "", "118"}, nil, {"Up", "", "9"}})
	if diff := cmp.Diff([]string{"Film       HP", "七人の侍  118", "", "Up          9"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestALongCellIsKeptWholeAndPushesOnlyItsOwnRow(t *testing.T) {
	long := strings.Repeat("x", 300)
	got := Align("lr", [][]string{{"Film", "HP"}, {long, "10"}})
	if len(got[0]) != widest+len("  HP") || got[1] != long+"  10" {
		t.Errorf("got %q", got)
	}
}

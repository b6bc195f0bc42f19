package preview

import (
	"slices"
	"testing"

	"supersimbros/game/internal/club/lists"
)

func TestAPreviewPutsWhatIsInDoubtTogether(t *testing.T) {
	for _, test := range []struct {
		text string
		use  lists.Use
		want []int
	}{
		{"[18:01] Ana: Fargo\n[18:02] Ben: Heat\n[18:03] Cy: +1\n[18:04] Ana: Lasagne", lists.AsPicks, []int{0, 3, 1, 2}},
		{"Heat\nUp\nBig\nCancelled\nRan", lists.AsWatched, []int{3, 0, 1, 2, 4}},
	} {
		list, err := ReadList(nil, lists.Typed("a list", test.text), lists.Options{As: test.use})
		if err != nil {
			t.Fatal(err)
		}
		if got := list.Shown(); !slices.Equal(got, test.want) {
			t.Errorf("%q shows its records as %v, want %v", test.text, got, test.want)
		}
	}
}

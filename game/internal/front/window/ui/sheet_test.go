package ui

import (
	"slices"
	"testing"
)

func TestAListSheetAnswersToKeysAndClicks(t *testing.T) {
	var did []string
	choice := func(label string) Choice { return Choice{Label: label, Do: func() { did = append(did, label) }} }
	sheet := (&ListSheet{Choices: []Choice{choice("yes"), choice("no")}, Moved: func() {}}).Fit(NarrowSheet, 100)
	for _, action := range []Action{End, Up, Confirm, Right, Confirm, Left, Back} {
		sheet.Handle(Event{Action: action})
	}
	if sheet.Rows.At() != 98 || !sheet.Rows.Box.Has(sheet.Rows.RowBox(98).Centre()) {
		t.Errorf("row %d is chosen, at %v", sheet.Rows.At(), sheet.Rows.RowBox(98))
	}
	sheet.Handle(Event{Action: Click, At: sheet.buttons().Cell(1).Centre()})
	sheet.Handle(Event{Action: Click, At: sheet.Rows.RowBox(95).Centre()})
	if want := []string{"yes", "no", "no", "no", "yes"}; !slices.Equal(did, want) || sheet.Rows.At() != 95 {
		t.Errorf("did %q on row %d, want %q on 95", did, sheet.Rows.At(), want)
	}
}

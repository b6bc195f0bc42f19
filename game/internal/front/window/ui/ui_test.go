package ui

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/base/typeset"
)

func TestFieldEditing(t *testing.T) {
	key := func(a Action) Event { return Event{Action: a} }
	typed := func(text string) Event { return Event{Action: Type, Text: text} }
	for name, c := range map[string]struct {
		events []Event
		want   string
	}{
		"types at the caret":            {[]Event{typed("Hat"), key(Left), key(Left), typed("e")}, "Heat"},
		"erases a letter with its mark": {[]Event{typed("Ame\u0301"), key(Erase)}, "Am"},
		"deletes forward":               {[]Event{typed("xUp"), key(Home), key(Delete)}, "Up"},
		"erases a word":                 {[]Event{typed("City of God"), {Action: Erase, Word: true}}, "City of "},
		"replaces a selection":          {[]Event{typed("Alien"), {Action: Left, Shift: true}, {Action: Left, Shift: true}, typed("ce")}, "Alice"},
		"replaces everything":           {[]Event{typed("Alien"), key(Command + 'a'), typed("Up")}, "Up"},
		"pastes one clean line":         {[]Event{{Action: Paste, Text: "Ex\tMachina\x1b\n"}}, "Ex Machina"},
		"keeps only what is committed":  {[]Event{{Action: Compose, Text: "しち"}, typed("七"), {Action: Compose, Text: "に"}}, "七"},
		"stops at its limit":            {[]Event{typed(strings.Repeat("é", 299)), typed("ab")}, strings.Repeat("é", 299) + "a"},
		"has nothing to erase":          {[]Event{key(Erase), key(Delete), key(Left), key(Right)}, ""},
	} {
		var f Field
		for _, e := range c.events {
			f.Handle(e)
		}
		if f.Text() != c.want {
			t.Errorf("%s: got %q, want %q", name, f.Text(), c.want)
		}
	}
}

func TestTheAuditFindsEachKindOfFault(t *testing.T) {
	canvas, box := NewCanvas(typeset.NewFonts(t.TempDir()).NewSetter()), Box(200, 200, 300, 40)
	for want, draw := range map[string]func(*Canvas){
		"cut":         func(c *Canvas) { c.Text(strings.Repeat("long ", 20), box, Style{}) },
		"too small":   func(c *Canvas) { c.With(Pose{Pivot: box.Centre(), Grow: -0.3}, func() { c.Text("a", box, Style{}) }) },
		"safe margin": func(c *Canvas) { c.Text("a", box.Move(Pt(-150, 0)), Style{}) },
		"overlaps":    func(c *Canvas) { c.Text("a", box, Style{}); c.Text("b", box, Style{}) },
		"":            func(c *Canvas) { c.Text("a", box, Style{}); c.Veil(); c.Text("b", box, Style{}) },
	} {
		faults := strings.Join(canvas.Audit(image.Pt(1280, 720), draw).Faults, "\n")
		if !strings.Contains(faults, want) || want == "" && faults != "" {
			t.Errorf("want %q, got %q", want, faults)
		}
	}
}

func TestQueuedJobsRunInOrderAndCancelledOnesSayNothing(t *testing.T) {
	work := NewWork(t.Context())
	var ran, told []int
	for i := range 50 {
		work.Write(func() error { ran = append(ran, i); return nil }, func(error) { told = append(told, i) })
	}
	cancel := Go(work, func(context.Context) (int, error) { return -1, nil }, func(i int, _ error) { told = append(told, i) })
	cancel()
	work.Settle()
	if len(ran) != 50 || !slices.IsSorted(ran) || !slices.Equal(ran, told) {
		t.Errorf("ran %v and told %v", ran, told)
	}
}

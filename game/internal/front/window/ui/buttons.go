package ui

// A Choice is what a button says and does.
type Choice struct {
	Label    string
	Do       func() // may be nil
	Disabled bool   // it keeps its place, but takes no focus and no press
}

// NoFocus is the Focus of Buttons while something else has it.
const NoFocus = -1

// Buttons share a box equally, as a row or as a column, and one of them has the focus.
type Buttons struct {
	Choices []Choice
	Focus   int // the choice that Enter takes, or NoFocus
	Box     Rect
	Column  bool
}

// A Response is what an event did to Buttons.
type Response uint8

// The responses.
const (
	Ignored Response = iota
	Moved            // the focus is on another button
	Pressed          // the button that has the focus was chosen: call Press
)

// Cell returns the box of a button. However few there are, none is wider than looks well.
func (b *Buttons) Cell(index int) Rect {
	const gap, widest = 24, 420
	count := len(b.Choices)
	if b.Column {
		return b.Box.Cell(index, 1, count, gap)
	}
	return Around(b.Box.Centre(), min(b.Box.W, widest*float64(count)), b.Box.H).Cell(index, count, 1, gap)
}

// Handle follows the arrows along the buttons, Tab, the pointer and Enter. It presses nothing itself, so that
// its owner can play a sound or close first.
func (b *Buttons) Handle(e Event) Response {
	back, on := Left, Right
	if b.Column {
		back, on = Up, Down
	}
	before := b.Focus
	switch e.Action {
	case back, Previous:
		b.step(max(b.Focus, 0), -1)
	case on, Next:
		b.step(b.Focus, 1)
	case Confirm:
		if b.Focus != NoFocus && !b.Choices[b.Focus].Disabled {
			return Pressed
		}
	case Hover, Click:
		for i, choice := range b.Choices {
			if b.Cell(i).Has(e.At) && !choice.Disabled {
				b.Focus = i
				if e.Action == Click {
					return Pressed
				}
			}
		}
	default:
	}
	if b.Focus != before {
		return Moved
	}
	return Ignored
}

// step gives the focus to the next button that can take it.
func (b *Buttons) step(from, by int) {
	for range b.Choices {
		from = (from + by + len(b.Choices)) % len(b.Choices)
		if !b.Choices[from].Disabled {
			b.Focus = from
			return
		}
	}
}

// Press does what the button that has the focus stands for.
func (b *Buttons) Press() {
	if do := b.Choices[b.Focus].Do; do != nil {
		do()
	}
}

// Draw draws the buttons.
func (b *Buttons) Draw(c *Canvas) {
	for i, choice := range b.Choices {
		focused := i == b.Focus
		c.Button(b.Cell(i), Button{Label: choice.Label, Focused: focused, Chosen: focused, Disabled: choice.Disabled})
	}
}

// ButtonHints returns the keys of a sheet that has only a row of buttons, given what Enter and Esc do there.
func ButtonHints(enter, escape string) []Hint {
	return []Hint{{"← →", "move", Next}, {"Enter", enter, Confirm}, {"Esc", escape, Back}}
}

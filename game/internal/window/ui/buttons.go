package ui

// A Choice is what a button says and does.
type Choice struct {
	Label string
	Do    func() // may be nil
}

// NoFocus is the Focus of Buttons while something else has it.
const NoFocus = -1

// Buttons share a box equally, as a row or as a column, and one of them has the focus.
type Buttons struct {
	Choices []Choice
	Focus   int // the choice that Enter takes, or NoFocus
	Box     Rect
	Column  bool
	Size    float64 // of the labels; by default it follows the box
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
	count, before := len(b.Choices), b.Focus
	switch e.Action {
	case back, Previous:
		b.Focus = (max(b.Focus, 0) + count - 1) % count
	case on, Next:
		b.Focus = (b.Focus + 1) % count
	case Confirm:
		if b.Focus != NoFocus {
			return Pressed
		}
	case Hover, Click:
		for i := range b.Choices {
			if b.Cell(i).Has(e.At) {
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

// Press does what the button that has the focus stands for.
func (b *Buttons) Press() {
	if do := b.Choices[b.Focus].Do; do != nil {
		do()
	}
}

// Draw draws the buttons.
func (b *Buttons) Draw(c *Canvas) {
	for i, choice := range b.Choices {
		c.Button(b.Cell(i), Button{Label: choice.Label, Size: b.Size, Focused: i == b.Focus, Chosen: i == b.Focus})
	}
}

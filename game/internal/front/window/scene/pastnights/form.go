package pastnights

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

const (
	blankHeight   = 126
	problemHeight = 76
)

// A form is a sheet with fields to fill in.
type form struct {
	title, lead string
	verb        string
	blanks      []*blank
	submit      func()
	focus       int

	scene   *Scene
	problem string
}

// A blank is one field of a form.
type blank struct {
	ui.Field
	label string
	note  func() string // says how the text is understood; may be nil
	step  func(by int)  // gives the field two arrows; may be nil
}

func (f *form) open(s *Scene) {
	f.scene = s
	s.overlays.Open(f)
}

// buttons are for the pointer, since the keys stay with the fields.
func (f *form) buttons() *ui.Buttons {
	return &ui.Buttons{Box: f.frame().ButtonRow(), Choices: []ui.Choice{
		{Label: f.verb, Do: f.send}, {Label: "Cancel", Do: func() { f.scene.cancel(f) }},
	}}
}

func (f *form) frame() ui.SheetFrame {
	return ui.FrameSheet(ui.NarrowSheet, blankHeight*float64(len(f.blanks))+problemHeight)
}

// rowBox is where a blank's field and arrows stand, to the right of its label.
func (f *form) rowBox(index int) ui.Rect {
	content := f.frame().Content()
	_, row := ui.Box(content.X, content.Y+blankHeight*float64(index)+8, content.W, 64).CutLeft(210)
	return row
}

func (f *form) fieldBox(index int) ui.Rect {
	box := f.rowBox(index)
	if f.blanks[index].step != nil {
		box.W = f.arrowBox(index, -1).X - 12 - box.X
	}
	return box
}

func (f *form) arrowBox(index, by int) ui.Rect {
	arrows, _ := f.rowBox(index).CutRight(300)
	return arrows.Cell((by+1)/2, 2, 1, 12)
}

func (f *form) Tick() { f.blanks[f.focus].Tick() }

func (f *form) Typing() (ui.Rect, bool) { return f.fieldBox(f.focus), true }

func (f *form) moveTo(index int) {
	f.focus = (index + len(f.blanks)) % len(f.blanks)
	f.blanks[f.focus].SelectAll()
}

// refuse says what is wrong with one of the blanks, and goes to it.
func (f *form) refuse(b *blank, err error) {
	f.focus = slices.Index(f.blanks, b)
	f.scene.fail(err)
}

func (f *form) Handle(e ui.Event) {
	b := f.blanks[f.focus]
	switch action := e.Action; {
	case action == ui.Back:
		f.scene.cancel(f)
	case action == ui.Start, action == ui.Confirm && f.focus == len(f.blanks)-1:
		f.send()
	case action == ui.Up && b.step != nil:
		b.step(1)
	case action == ui.Down && b.step != nil:
		b.step(-1)
	case action == ui.Confirm, action == ui.Next, action == ui.Down:
		f.moveTo(f.focus + 1)
	case action == ui.Previous, action == ui.Up:
		f.moveTo(f.focus - 1)
	case action == ui.Click:
		f.click(e)
	case b.Handle(e):
		f.problem = ""
	}
}

func (f *form) send() {
	f.problem = ""
	f.submit()
	if f.problem == "" {
		f.scene.play(sound.Choose)
	}
}

func (f *form) click(e ui.Event) {
	for i, b := range f.blanks {
		if f.fieldBox(i).Has(e.At) {
			f.focus = i
			b.Handle(e)
		}
		for _, by := range []int{-1, 1} {
			if b.step != nil && f.arrowBox(i, by).Has(e.At) {
				b.step(by)
			}
		}
	}
	if buttons := f.buttons(); buttons.Handle(e) == ui.Pressed {
		buttons.Press()
	}
}

func (f *form) Draw(c *ui.Canvas) {
	f.frame().Draw(c, f.title, f.lead)
	f.buttons().Draw(c)
	content := f.frame().Content()
	for i, b := range f.blanks {
		row := f.rowBox(i)
		c.Text(b.label, ui.Box(content.X, row.Y, row.X-content.X, row.H), ui.Style{Face: ui.Strong})
		b.Draw(c, f.fieldBox(i), i == f.focus)
		if b.step != nil {
			c.Button(f.arrowBox(i, -1), ui.Button{Label: "Earlier"})
			c.Button(f.arrowBox(i, 1), ui.Button{Label: "Later"})
		}
		if b.note != nil {
			under := ui.Box(row.X+16, row.Bottom()+4, row.W-16, 40)
			c.Text(b.note(), under, ui.Style{Size: ui.Small, Color: ui.Soft, Users: true})
		}
	}
	problem, _ := content.CutBottom(problemHeight)
	c.Text(f.problem, problem.Inset(0, -14),
		ui.Style{Size: ui.Label, Color: ui.Danger, Align: ui.AlignCentre, Lines: 3, Users: true})
}

func (f *form) Hints() []ui.Hint {
	hints := []ui.Hint{{Key: "Enter", Label: "next", Action: ui.Confirm}}
	if f.focus == len(f.blanks)-1 {
		hints[0].Label = "save"
	}
	if len(f.blanks) > 1 {
		hints = append(hints, ui.Hint{Key: "Tab", Label: "other field", Action: ui.Next})
	}
	if f.blanks[f.focus].step != nil {
		hints = append(hints, ui.Hint{Key: "↑ ↓", Label: "later, earlier", Action: ui.Down})
	}
	return append(hints, ui.Hint{Key: "Esc", Label: "cancel", Action: ui.Back})
}

// askFilm opens a form for a film's title and year, filled in from one that may be zero.
func (s *Scene) askFilm(heading, lead, verb string, from identity.Film, done func(identity.Film)) *form {
	title, year := &blank{label: "Title"}, &blank{label: "Year"}
	title.Set(from.Title)
	year.Placeholder = "If you know it"
	if from.Year != 0 {
		year.Set(strconv.Itoa(from.Year))
	}
	f := &form{title: heading, lead: lead, verb: verb, blanks: []*blank{title, year}}
	f.submit = func() {
		film, err := parseFilm(title.Text())
		if err != nil {
			f.refuse(title, err)
			return
		}
		released, err := parseYear(year.Text())
		if err != nil {
			f.refuse(year, err)
			return
		}
		film.Year = cmp.Or(film.Year, released)
		done(film)
	}
	f.open(s)
	return f
}

func parseFilm(text string) (identity.Film, error) {
	if identity.CleanText(text) == "" {
		return identity.Film{}, invalid.Errorf("Type the film’s title.")
	}
	return parse.Film(text)
}

// parseYear leaves it to package parse to say which years a film may have.
func parseYear(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	film, err := parse.Film("Title (" + text + ")")
	if err != nil || strconv.Itoa(film.Year) != text || film.Year == 0 {
		return 0, invalid.Errorf("Give the year as four digits, such as 1995, or leave it empty.")
	}
	return film.Year, nil
}

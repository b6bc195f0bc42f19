package director

import (
	"context"
	"errors"
	"fmt"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/wording"
)

// undo answers "can't watch it" on a winner's screen.
func (d *Director) undo(s *show) {
	d.over.AwaitWrite(func() error {
		d.evening.Load() // This comes after the result's announcement, which may still be on its way.
		return nil
	}, func(error) {
		if now := d.evening.Snapshot(); now.Phase == evening.Result && now.Showing.ID == s.Screening().ID {
			d.askWhatInstead()
		} else {
			d.over.Explain("That is not tonight's latest film", "An earlier contest can be undone under Past nights.")
		}
	})
}

// askWhatInstead offers the two ways on from a winner that cannot be watched.
func (d *Director) askWhatInstead() {
	won, announced := d.evening.Snapshot().Showing.Won()
	if !announced {
		return
	}
	body := fmt.Sprintf("%s stays unwatched either way. If its own backers name another film, their win stands.", won.Film)
	if d.evening.Snapshot().Rules.Settings().Get(house.SitOut) > 0 {
		body += " After another contest only the new winner's backers sit out."
	}
	d.over.Ask(&ui.Dialog{
		Title: "Can't watch it?", Body: body,
		Choices: []ui.Choice{
			{Label: "Another contest", Do: func() { d.command("It cannot be set aside", d.evening.CannotWatch) }},
			{Label: "Name another film", Do: func() { d.over.Open(&substitute{director: d, won: won}) }},
			{Label: "Cancel"},
		},
	})
}

// A substitute is the sheet on which a winner's backers name another film.
type substitute struct {
	director *Director
	won      house.Entry
	field    ui.Field
	focus    int
	mistake  string
	ruledOut string // the text that a house rule has refused
}

func (t *substitute) frame() ui.SheetFrame { return ui.FrameSheet(ui.NarrowSheet, 150) }

func (t *substitute) fieldBox() ui.Rect {
	box, _ := t.frame().Content().CutTop(64)
	return box
}

func (t *substitute) overruling() bool { return t.ruledOut != "" && t.ruledOut == t.field.Text() }

func (t *substitute) buttons() *ui.Buttons {
	take := ui.Choice{Label: "Watch that", Do: t.submit}
	if t.overruling() {
		take.Label = "Overrule"
	}
	cancel := ui.Choice{Label: "Cancel", Do: func() { t.director.over.Close(t) }}
	return &ui.Buttons{Choices: []ui.Choice{take, cancel}, Focus: t.focus, Box: t.frame().ButtonRow()}
}

func (t *substitute) submit() {
	d, text, overrule := t.director, t.field.Text(), t.overruling()
	ui.Await(d.over, func(ctx context.Context) (identity.Film, error) {
		film, err := parse.Film(text)
		if err != nil {
			return film, err
		}
		return film, d.evening.Substitute(ctx, evening.Host(), film, overrule)
	}, func(_ identity.Film, err error) {
		if err == nil {
			d.openLobby()
			return
		}
		d.mixer.Play(sound.Refuse, 1)
		t.mistake = err.Error()
		if refusal, ok := errors.AsType[*evening.Error](err); ok && refusal.Kind == evening.Ruled {
			t.ruledOut, t.focus = text, ui.NoFocus // An Enter too many must not overrule.
			t.field.SelectAll()
		}
	})
}

func (t *substitute) Handle(e ui.Event) {
	before := t.field.Text()
	switch buttons := t.buttons(); {
	case e.Action == ui.Back:
		t.director.over.Close(t)
	case (e.Action != ui.Click || t.fieldBox().Has(e.At)) && t.field.Handle(e):
		if t.field.Text() != before {
			t.mistake, t.focus = "", 0
		}
	default:
		response := buttons.Handle(e)
		t.focus = buttons.Focus
		if response == ui.Pressed {
			buttons.Press()
		}
	}
}

func (t *substitute) Tick() { t.field.Tick() }

func (t *substitute) Typing() (ui.Rect, bool) { return t.fieldBox(), true }

func (t *substitute) Draw(c *ui.Canvas) {
	lead := fmt.Sprintf("It takes the place of %s.", t.won.Film)
	if len(t.won.Backers) > 0 {
		lead = fmt.Sprintf("The choice goes to %s. %s", wording.Backers(t.won), lead)
	}
	t.frame().Draw(c, "Which film instead?", lead)
	t.field.Placeholder = "Title, or Title (Year)"
	t.field.Draw(c, t.fieldBox(), true)
	_, under := t.frame().Content().CutTop(72)
	c.Text(t.mistake, under, ui.Style{Size: ui.Small, Color: ui.Danger, Align: ui.AlignCentre, Lines: 2, Users: true})
	t.buttons().Draw(c)
}

func (t *substitute) Hints() []ui.Hint {
	return []ui.Hint{
		{Key: "Enter", Label: "choose", Action: ui.Confirm}, {Key: "Tab", Label: "move", Action: ui.Next},
		{Key: "Esc", Label: "cancel", Action: ui.Back},
	}
}

package importing

import (
	"context"
	"slices"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/preview"
)

// A part of the preview can have the focus.
type part uint8

const (
	inSettings part = iota
	inList
	inButtons
	parts
)

// A previewSheet is where the host puts a reading right.
type previewSheet struct {
	flow   *Flow
	name   string
	source *lists.Source
	next   func()
	preview.List
	// These take a pass over every record, so they are kept between frames.
	heading  preview.Heading
	obstacle string

	notes   []string // the first rows of the list
	records []int    // the other rows
	named   bool     // some record has a person

	frame    ui.SheetFrame
	settings ui.Buttons
	list     ui.List
	buttons  ui.Buttons
	focus    part
	seen     bool // keys pressed before it was on the screen are no answer to it
}

func newPreview(f *Flow, name string, source *lists.Source, next func()) *previewSheet {
	p := &previewSheet{flow: f, name: name, source: source, next: next, focus: inButtons}
	f.props.Overlays.Open(p)
	return p
}

// show lays out a reading, and leads to the first thing in doubt.
func (p *previewSheet) show(found preview.List) {
	p.List = found
	p.tally()
	p.named = slices.ContainsFunc(p.Records, func(r lists.Record) bool { return r.Person != "" })
	p.notes, p.records = p.Notes(), p.Shown()
	p.layOut()
	p.list.Choose(0)
	if p.buttons.Focus = 0; p.heading.Wary {
		p.buttons.Focus = 1
	}
	doubt := slices.IndexFunc(p.records, func(i int) bool { return p.Records[i].Unsure })
	switch {
	case p.Question != nil:
		p.ask()
	case doubt >= 0 && p.focus == inButtons:
		p.focus = inList
		p.list.Choose(len(p.notes) + doubt + 1) // so that its rival is in view too
		p.list.Choose(len(p.notes) + doubt)
	}
}

func (p *previewSheet) tally() {
	p.heading, p.obstacle = p.Heading(p.name), p.Obstacle()
}

func (p *previewSheet) layOut() {
	const rowHeight, fewestRows, mostRows, settingsHeight, gap = 63, 4, 8, 58, 22
	rows := len(p.notes) + len(p.records)
	// The sheet only grows, so that its buttons stay under the pointer.
	p.list.Visible = max(p.list.Visible, min(max(rows, fewestRows), mostRows))
	p.frame = ui.FrameSheet(ui.WideSheet, settingsHeight+gap+rowHeight*float64(p.list.Visible))
	p.settings.Box, p.list.Box = p.frame.Content().CutTop(settingsHeight)
	_, p.list.Box = p.list.Box.CutTop(gap)
	p.list.Resize(rows)

	p.settings.Choices = nil
	for _, use := range p.uses() {
		p.offer(preview.WordsFor(use).Setting, func(o *lists.Options) { o.As = use })
	}
	if len(p.Columns) > 0 {
		p.settings.Choices = append(p.settings.Choices, ui.Choice{Label: "Columns…", Do: p.chooseColumns})
	}
	switch p.OpenOrder {
	case parse.DayFirst:
		p.offer("Day first", func(o *lists.Options) { o.Order = parse.MonthFirst })
	case parse.MonthFirst:
		p.offer("Month first", func(o *lists.Options) { o.Order = parse.DayFirst })
	case parse.UnknownOrder:
	}
	p.settings.Focus = min(p.settings.Focus, len(p.settings.Choices)-1)
	p.buttons.Box = p.frame.ButtonRow()
	p.buttons.Choices = []ui.Choice{{Label: p.heading.Accept, Do: p.accept}, {Label: "Cancel", Do: p.cancel}}
}

func (p *previewSheet) uses() []lists.Use { return preview.Uses(p.flow.props.Picks != nil) }

func (p *previewSheet) offer(label string, change func(*lists.Options)) {
	p.settings.Choices = append(p.settings.Choices, ui.Choice{Label: label, Do: func() { p.readAgain(change) }})
}

// readAgain reads the list another way.
func (p *previewSheet) readAgain(change func(*lists.Options)) {
	options := p.Options
	change(&options)
	if options.As == p.As && options.Order == p.Options.Order && options.Shape == p.Options.Shape && slices.Equal(options.Roles, p.Options.Roles) {
		return // the ticks stay
	}
	p.flow.await("It cannot be read that way", func(ctx context.Context, _ house.Rules) (func(), error) {
		found, err := preview.ReadList(p.flow.props.Club, p.source, p.flow.withCatalog(ctx, options))
		return func() { p.show(found) }, err
	})
}

// ask puts the question that the list raises.
func (p *previewSheet) ask() {
	dialog := &ui.Dialog{Title: p.Question.Title, Body: p.Question.Text}
	for _, answer := range p.Question.Answers {
		dialog.Choices = append(dialog.Choices, ui.Choice{Label: answer.Label, Do: func() {
			p.readAgain(func(o *lists.Options) { *o = answer.Options })
		}})
	}
	p.flow.props.Overlays.Ask(dialog)
}

func (p *previewSheet) chooseColumns() {
	p.flow.props.Overlays.Open(newColumnSheet(p.flow, p.Columns, func(roles []lists.Role) {
		p.readAgain(func(o *lists.Options) { o.Roles = roles })
	}))
}

func (p *previewSheet) accept() {
	props := p.flow.props
	switch {
	case p.Question != nil:
		p.ask()
		return
	case p.obstacle != "":
		props.Play(sound.Refuse)
		return
	}
	props.Play(sound.Choose)
	if p.As == lists.AsPicks {
		props.Overlays.Close(p)
		props.Picks(p.Picks())
		p.next()
		return
	}
	// The preview stays until the history is written, so that a failure loses no tick.
	p.flow.await("Nothing was added", func(context.Context, house.Rules) (func(), error) {
		outcome, err := p.Store(props.Club)
		return func() {
			props.Overlays.Close(p)
			props.Notice(outcome)
			props.Changed()
			p.next()
		}, err
	})
}

func (p *previewSheet) cancel() {
	p.flow.props.Play(sound.Back)
	p.flow.props.Overlays.Close(p)
}

// Tick notes that the preview is on the screen.
func (p *previewSheet) Tick() { p.seen = true }

// Handle moves the focus between the settings, the list and the buttons, and acts on the one that has it.
func (p *previewSheet) Handle(e ui.Event) {
	switch {
	case !p.seen:
	case e.Action == ui.Back:
		p.cancel()
	case e.Action == ui.Start:
		p.accept()
	case e.Action == ui.Next:
		p.moveTo((p.focus + 1) % parts)
	case e.Action == ui.Previous:
		p.moveTo((p.focus + parts - 1) % parts)
	case e.Action == ui.Hover || e.Action == ui.Click:
		p.point(e)
	case p.focus == inList:
		p.handleList(e)
	case e.Action == ui.Up && p.focus == inButtons:
		p.moveTo(inList)
		if p.list.Count() <= p.list.Visible {
			p.list.Choose(p.list.Count())
		}
	case e.Action == ui.Down, e.Action == ui.PageDown, e.Action == ui.PageUp:
		p.moveTo(inList)
		if e.Action != ui.Down {
			p.list.Handle(e)
		}
	case p.focus == inSettings:
		p.press(&p.settings, e)
	default:
		p.press(&p.buttons, e)
	}
}

func (p *previewSheet) moveTo(focus part) {
	if focus == inSettings {
		p.settings.Focus = slices.Index(p.uses(), p.As)
	}
	p.focus = focus
	p.flow.props.Play(sound.Move)
}

func (p *previewSheet) press(buttons *ui.Buttons, e ui.Event) {
	switch buttons.Handle(e) {
	case ui.Moved:
		p.flow.props.Play(sound.Move)
	case ui.Pressed:
		buttons.Press()
	case ui.Ignored:
	}
}

func (p *previewSheet) handleList(e ui.Event) {
	switch {
	case e.Action == ui.Confirm, e.Action == ui.Pause:
		p.toggle()
	case p.list.Handle(e):
		p.flow.props.Play(sound.Move)
	case e.Action == ui.Up, e.Action == ui.Left:
		p.moveTo(inSettings)
	case e.Action == ui.Down, e.Action == ui.Right:
		p.moveTo(inButtons)
	}
}

func (p *previewSheet) point(e ui.Event) {
	switch {
	case p.settings.Box.Has(e.At):
		p.focus = inSettings
		p.press(&p.settings, e)
	case p.buttons.Box.Has(e.At):
		p.focus = inButtons
		p.press(&p.buttons, e)
	case p.list.Box.Has(e.At) && e.Action == ui.Click:
		p.focus = inList
		if p.list.Handle(e); p.list.RowBox(p.list.At()).Has(e.At) {
			p.toggle()
		}
	}
}

func (p *previewSheet) toggle() {
	row := p.list.At() - len(p.notes)
	if row < 0 || row >= len(p.records) || !p.Toggle(p.records[row]) {
		p.flow.props.Play(sound.Refuse)
		return
	}
	p.tally()
	p.flow.props.Play(sound.Choose)
}

// Hints returns the keys that work on the part that has the focus.
func (p *previewSheet) Hints() []ui.Hint {
	back := ui.Hint{Key: "Esc", Label: "cancel", Action: ui.Back}
	if p.focus == inList {
		return []ui.Hint{
			{Key: "↑ ↓", Label: "line", Action: ui.Down}, {Key: "Enter", Label: "tick", Action: ui.Confirm},
			{Key: "←", Label: "read as", Action: ui.Left}, {Key: "→", Label: "done", Action: ui.Right}, back,
		}
	}
	return []ui.Hint{
		{Key: "↑ ↓", Label: "change the list", Action: ui.Down}, {Key: "← →", Label: "button", Action: ui.Right},
		{Key: "Enter", Label: "choose", Action: ui.Confirm}, back,
	}
}

package lobby

import (
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/wording"
)

type controlID uint8

const (
	noControl controlID = iota
	startButton
	practiceSwitch
	sealedSwitch
	partySwitch
	seatsButton
	demoButton
	enterPastButton
	cannotWatchButton
	secondFilmButton
	phonesButton
	rulesButton
	pastButton
	settingsButton
	firstModeButton                         // plus the mode
	firstAnswerButton = firstModeButton + 8 // plus its place in the question's bar
)

// A control is a button or a switch outside the list.
type control struct {
	id       controlID
	box      ui.Rect
	look     ui.Button
	isSwitch bool // look.Chosen is whether it is on
	star     bool // it is drawn as one
	about    string
	do       func()
}

func (c control) press(play func(sound.Cue)) {
	if c.id != startButton && c.id != practiceSwitch { // Those have sounds of their own.
		play(sound.Choose)
	}
	c.do()
}

func findControl(controls []control, id controlID) (int, bool) {
	at := slices.IndexFunc(controls, func(c control) bool { return c.id == id })
	return at, at >= 0
}

// controls returns those on show, in the order of the Tab key.
func (s *Scene) controls() []control {
	var controls []control
	if s.now.Phase != evening.Result {
		controls = slices.Concat(s.modeButtons(), s.switches(), []control{s.startControl()})
	}
	controls = append(controls, s.showcaseButtons()...)
	header := []control{
		{
			id: rulesButton, look: ui.Button{Label: "House rules"}, do: s.openRules,
			about: "Sitting out, repeats, catch-up, the longest film, and tonight's theme.",
		},
		{
			id: pastButton, look: ui.Button{Label: "Past nights"}, do: s.goTo(PastNights),
			about: "Replay or undo a contest, enter a night by hand, and see who has been lucky.",
		},
		{
			id: settingsButton, look: ui.Button{Label: "Settings"}, do: s.goTo(Settings),
			about: "Real posters, painted arenas, the voice and your country.",
		},
	}
	if s.props.Invitation != nil {
		header = slices.Insert(header, 0, control{
			id: phonesButton, look: ui.Button{Label: "Phones", Chosen: s.props.Invitation.Open}, do: s.goTo(Phones),
			about: "Everyone picks, plays and cheers from their own phone, over this Wi-Fi.",
		})
	}
	rest := headerButtons()
	for i := range header {
		const padding, letterWidth, gap = 36, 11.5, 10
		header[i].look.Size = ui.Normal
		header[i].box, rest = rest.CutLeft(padding + letterWidth*float64(len(header[i].look.Label)))
		_, rest = rest.CutLeft(gap)
	}
	return append(controls, header...)
}

func (s *Scene) goTo(want Want) func() { return func() { s.want = want } }

func (s *Scene) setOptions(change func(*evening.Options)) {
	s.did(s.props.Evening.SetOptions(evening.Host(), change))
}

// describe returns what a mode is, and the word that starts it.
func describe(mode contest.Mode) (about, start string) {
	switch mode {
	case contest.Race:
		return "The posters climb to a finish line, with a lane for each backer.", "Race!"
	case contest.Nim:
		return "Take one or two from the pile; whoever finds it empty is out. People can play their own seats.", "Play!"
	case contest.Arena:
	}
	return "The posters fight with a twenty-sided die. A film with more backers gets more HP.", "Fight!"
}

const modesWidth, startWidth = 540, 396

func (s *Scene) modeButtons() (buttons []control) {
	row, _ := startRow().CutLeft(modesWidth)
	for i, mode := range contest.Modes() {
		about, _ := describe(mode)
		buttons = append(buttons, control{
			id: firstModeButton + controlID(mode), box: row.Cell(i, len(contest.Modes()), 1, 14), about: about,
			look: ui.Button{Label: mode.String(), Chosen: mode == s.now.Options.Mode},
			do:   func() { s.setOptions(func(o *evening.Options) { o.Mode = mode }) },
		})
	}
	return buttons
}

func (s *Scene) switches() (switches []control) {
	left, _ := optionsRow().CutLeft(modesWidth)
	right, _ := optionsRow().CutRight(startWidth)
	options := s.now.Options
	add := func(id controlID, box ui.Rect, label, about string, field func(*evening.Options) *bool) {
		on := *field(&options)
		switches = append(switches, control{
			id: id, box: box, look: ui.Button{Label: label, Chosen: on}, isSwitch: true, about: about,
			do: func() { s.setOptions(func(o *evening.Options) { *field(o) = !on }) },
		})
	}
	if options.Mode.HasSeats() {
		add(partySwitch, left.Cell(0, 2, 1, 14), "Party rules",
			"Only the next 13 objects can be seen, some are coins, and only first place counts.",
			func(o *evening.Options) *bool { return &o.Party })
		switches = append(switches, seatsControl(s.now, left.Cell(1, 2, 1, 14), s.chooseSeats))
	}
	if options.Sealed || s.props.Invitation != nil && s.props.Invitation.Open {
		add(sealedSwitch, right.Cell(0, 2, 1, 14), "Sealed", "The TV shows only who is ready, and the entrance reveals the films.",
			func(o *evening.Options) *bool { return &o.Sealed })
		right = right.Cell(1, 2, 1, 14)
	}
	return append(switches, control{
		id: practiceSwitch, box: right, look: ui.Button{Label: "Practice", Chosen: s.now.Practising}, isSwitch: true,
		about: "Practice is not recorded, and no house rule applies.", do: s.togglePractice,
	})
}

func (s *Scene) togglePractice() {
	s.play(sound.Choose)
	switch {
	case s.now.Unreadable != nil:
		s.explainUnreadable()
	case s.now.Options.OwnPiles():
		s.setOptions(func(o *evening.Options) { o.Practice, o.Piles = false, nil })
	default:
		s.setOptions(func(o *evening.Options) { o.Practice = !o.Practice })
	}
}

func (s *Scene) chooseSeats() {
	s.commit(func() {
		sheet := &seats{evening: s.props.Evening, did: s.did, play: s.play}
		sheet.close = func(start bool) {
			s.over.Close(sheet)
			if start {
				s.Start()
			}
		}
		s.over.Open(sheet)
	})
}

func seatsControl(now *evening.Snapshot, box ui.Rect, choose func()) control {
	button := control{
		id: seatsButton, box: box, look: ui.Button{Label: "Who plays?", Size: ui.Lead}, do: choose,
		about: "The computer plays every seat. Choose people to play their own, and skill counts.",
	}
	switch {
	case now.Options.Everyone:
		button.look.Label, button.look.Chosen = "Everyone plays", true
		button.about = "Skill counts. Everyone who has a name and a pick plays their own seat."
	case len(now.Humans) > 0:
		button.look.Label, button.look.Chosen = english.Counted(len(now.Humans), "player"), true
		button.about = "Skill counts. Playing: " + english.Listed(now.Humans) + "."
	}
	return button
}

func (s *Scene) startControl() control {
	box, _ := startRow().CutRight(startWidth)
	_, label := describe(s.now.Options.Mode)
	about := "The result is recorded before the show starts."
	if when := wording.SitOutWhen(s.now.Rules.Settings()); when != "" {
		about += " The winner's backers sit out " + when + "."
	}
	switch {
	case s.now.MustResume:
		label, about = "Resume", "A contest was cut short. Resume it, or set it aside."
	case s.matching || s.now.Starting:
		label = "One moment"
	case len(s.now.Lineup) == 1:
		label, about = "Watch it!", "One film wins without a contest."
	case s.now.Practising:
		about = "This one is practice: it is not recorded."
	}
	return control{
		id: startButton, box: box, about: about, do: func() { s.commit(s.Start) },
		look: ui.Button{Label: label, Size: ui.Title, Primary: true, Disabled: s.now.Picks == 0 && !s.now.MustResume},
	}
}

func drawControls(c *ui.Canvas, controls []control, focus controlID, pointer ui.Point) {
	lit := slices.IndexFunc(controls, func(c control) bool { return c.star && (c.id == focus || c.box.Has(pointer)) })
	for i, control := range controls {
		look := control.look
		look.Focused = control.id == focus
		switch {
		case control.isSwitch:
			drawSwitch(c, control.box, look)
		case control.star:
			c.Button(control.box, ui.Button{Focused: look.Focused})
			drawStar(c, control.box.Centre(), i <= lit)
		default:
			c.Button(control.box, look)
		}
		if control.box.Has(pointer) {
			c.Fill(control.box, min(ui.Round, control.box.H/5), ui.White.Fade(0.12))
		}
	}
}

func drawSwitch(c *ui.Canvas, box ui.Rect, look ui.Button) {
	c.Button(box, ui.Button{Focused: look.Focused})
	track, words := box.Inset(16, 12).CutRight(52)
	fill, label, knob := ui.Ink, ui.Soft, track.X+track.H/2
	if look.Chosen {
		fill, label, knob = ui.Good, ui.White, track.Right()-track.H/2
	}
	c.Fill(track, track.H/2, fill)
	c.Disc(ui.Pt(knob, track.Centre().Y), track.H/2-4, ui.White)
	c.Text(look.Label, words.Inset(0, -8), ui.Style{Face: ui.Display, Size: ui.Lead, Color: label, Users: true})
}

func drawStar(c *ui.Canvas, centre ui.Point, lit bool) {
	corners := ui.FivePoints(centre, 19, 8)
	if lit {
		c.Star(ui.Gold, centre, corners[:]...)
	} else {
		c.Outline(2.5, ui.Gold, corners[:]...)
	}
}

package lobby

import (
	"slices"

	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/ui"
)

type controlID uint8

const (
	noControl controlID = iota
	startButton
	practiceSwitch
	variantSwitch // the mode's one switch
	seatsButton
	demoButton
	enterPastButton
	setUpButton
	skipButton
	pastButton
	settingsButton
	firstModeButton // plus the mode
)

// A control is a button or a switch outside the list.
type control struct {
	id       controlID
	box      ui.Rect
	look     ui.Button
	isSwitch bool // look.Chosen is whether it is on
	about    string
	do       func()
}

// controls returns those on show, in the order of the Tab key.
func (s *Scene) controls() []control {
	past, settings := headerButtons()
	return slices.Concat(s.modeButtons(), s.switches(), []control{s.startControl()}, s.welcomeButtons(), []control{
		{
			id: pastButton, box: past, look: ui.Button{Label: "Past nights", Size: ui.Lead}, do: s.goTo(PastNights),
			about: "Replay or undo a contest, enter a night by hand, and see who has been lucky.",
		},
		{
			id: settingsButton, box: settings, look: ui.Button{Label: "Settings", Size: ui.Lead}, do: s.goTo(Settings),
			about: "Real posters, painted arenas and your country.",
		},
	})
}

func (s *Scene) goTo(want Want) func() { return func() { s.leave(Outcome{Want: want}) } }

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

func (s *Scene) modeButtons() (buttons []control) {
	row, _ := startRow().CutLeft(540)
	for i, mode := range modes() {
		about, _ := describe(mode)
		buttons = append(buttons, control{
			id: firstModeButton + controlID(mode), box: row.Cell(i, len(modes()), 1, 14), about: about,
			look: ui.Button{Label: mode.String(), Chosen: mode == s.options.Mode}, do: func() { s.options.Mode = mode },
		})
	}
	return buttons
}

func (s *Scene) switches() []control {
	left, _ := optionsRow().CutLeft(540)
	right, _ := optionsRow().CutRight(startWidth)
	variant := func(label, about string, on *bool) control {
		return control{
			id: variantSwitch, box: left.Cell(0, 2, 1, 14), look: ui.Button{Label: label, Chosen: *on}, isSwitch: true,
			about: about, do: func() { *on = !*on },
		}
	}
	var switches []control
	switch s.options.Mode {
	case contest.Arena:
		switches = append(switches, variant("Duplicate",
			"One 100 HP fighter for each backer, in place of one fighter with more HP. It is just as fair.",
			&s.options.Duplicate))
	case contest.Nim:
		switches = append(switches, variant("Party rules",
			"Only the next 13 objects can be seen, some are coins, and only first place counts.", &s.options.Party,
		), s.seatsControl(left.Cell(1, 2, 1, 14)))
	case contest.Race:
	}
	return append(switches, control{
		id: practiceSwitch, box: right, look: ui.Button{Label: "Practice", Chosen: s.practising()}, isSwitch: true,
		about: "Practice is not recorded, and no house rule applies.", do: s.togglePractice,
	})
}

func (s *Scene) seatsControl(box ui.Rect) control {
	button := control{
		id: seatsButton, box: box, look: ui.Button{Label: "Who plays?", Size: ui.Lead}, do: s.chooseSeats,
		about: "The computer plays every seat. Choose people to play their own, and skill counts.",
	}
	if humans := s.humans(); len(humans) > 0 {
		button.look.Label, button.look.Chosen = phrase.Counted(len(humans), "player"), true
		button.about = "Skill counts. Playing: " + phrase.Listed(humans) + "."
	}
	return button
}

const startWidth = 396

func (s *Scene) startControl() control {
	box, _ := startRow().CutRight(startWidth)
	_, label := describe(s.options.Mode)
	about := "The result is recorded before the show starts. The winner's backers sit out next time."
	films := s.roster.Lineup()
	switch {
	case s.mustResume():
		label, about = "Resume", "A contest was cut short. Resume it, or set it aside."
	case s.whenKnown != nil:
		label = "One moment"
	case len(films) == 1:
		label, about = "Watch it!", "One film wins without a contest."
	case s.practising():
		about = "This one is practice: it is not recorded."
	}
	return control{
		id: startButton, box: box, about: about, do: func() { s.commit(s.start) },
		look: ui.Button{Label: label, Size: ui.Title, Primary: true, Disabled: len(films) == 0 && !s.mustResume()},
	}
}

func (s *Scene) drawControls(c *ui.Canvas) {
	for _, control := range s.controls() {
		look := control.look
		look.Focused = control.id == s.control
		if control.isSwitch {
			drawSwitch(c, control.box, look)
		} else {
			c.Button(control.box, look)
		}
		if control.box.Has(s.pointer) {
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

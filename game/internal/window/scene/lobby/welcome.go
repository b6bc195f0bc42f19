package lobby

import (
	"slices"
	"strconv"

	"supersimbros/game/internal/roster"
	"supersimbros/game/internal/window/ui"
)

func (s *Scene) welcomeBox() ui.Rect {
	room, _, _ := s.showcase()
	return room.Inset(44, 32)
}

// welcomeButtons returns the buttons of an empty lobby, and those of the offer to set up TMDB.
func (s *Scene) welcomeButtons() (buttons []control) {
	if len(s.cards) == 0 {
		row, _ := s.welcomeBox().CutBottom(68)
		buttons = append(buttons, control{
			id: demoButton, box: row.Cell(0, 2, 1, 20), look: ui.Button{Label: "Watch a demo"}, do: s.goTo(Demo),
			about: "A fight between four built-in picks. It is not recorded.",
		}, control{
			id: enterPastButton, box: row.Cell(1, 2, 1, 20), look: ui.Button{Label: "Enter past nights"},
			do: s.goTo(PastNights), about: "Enter what you have already watched and who won, so that the house rules know.",
		})
	}
	if s.offering {
		_, offer, _ := s.showcase()
		row, _ := offer.Inset(12, 11).CutRight(310)
		buttons = append(buttons, control{
			id: setUpButton, box: row.Cell(0, 2, 1, 12), look: ui.Button{Label: "Set up", Size: ui.Lead, Chosen: true},
			about: "A free key from TMDB brings real posters, suggestions as you type, runtimes and where to stream.",
			do:    func() { s.answerOffer(); s.leave(Outcome{Want: Settings}) },
		}, control{
			id: skipButton, box: row.Cell(1, 2, 1, 12), look: ui.Button{Label: "No thanks", Size: ui.Lead}, do: s.answerOffer,
			about: "Everything works without it, and Settings can set it up later.",
		})
	}
	return buttons
}

func (s *Scene) answerOffer() {
	s.offering = false
	s.props.OfferAnswered()
}

func (s *Scene) drawWelcome(c *ui.Canvas) {
	if len(s.cards) > 0 {
		return
	}
	room, _, _ := s.showcase()
	c.Panel(room)
	heading, steps := "Let the posters fight it out", []string{
		"Everyone puts up one film. Type a name and press Enter, then their film and Enter again.",
		"The posters fight. Every pick has the same chance, so friends can back one film together.",
		"Watch the winner. It cannot come up again, and its backers sit out next time.",
	}
	if slices.ContainsFunc(s.roster.Rows(), func(row *roster.Row) bool { return row.Regular }) {
		heading, steps = "What is everyone putting up?", []string{
			"Type each person's film and press Enter, or keep the pick that lost last time.",
			"Friends can back one film together: click its card, and it gets a share for each of them.",
			"Anyone without a pick stays out of it. Newcomers go on the last line.",
		}
	}
	top, rest := s.welcomeBox().CutTop(76)
	_, rest = rest.CutBottom(84)
	c.Text(heading, top, ui.Style{Face: ui.Display, Size: ui.Title})
	for i, step := range steps {
		number, words := rest.Cell(i, 1, len(steps), 0).CutLeft(76)
		centre := ui.Pt(number.X+26, number.Centre().Y)
		c.Disc(centre, 26, ui.FilmColor(i))
		c.Text(strconv.Itoa(i+1), ui.Around(centre, 52, 52), ui.Style{
			Face: ui.Display, Size: ui.Large, Color: ui.Ink, Align: ui.AlignCentre,
		})
		c.Text(step, words, ui.Style{Color: ui.Soft, Lines: 2})
	}
}

func (s *Scene) drawOfferOfTMDB(c *ui.Canvas) {
	if s.offering {
		_, box, _ := s.showcase()
		c.Panel(box)
		_, words := box.Inset(24, 0).CutRight(310)
		c.Text("Real posters? TMDB has them, with a free key.", words, ui.Style{Size: ui.Label})
	}
}

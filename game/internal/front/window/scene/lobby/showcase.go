package lobby

import (
	"fmt"
	"slices"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// An exhibit is what has the main place beside the list.
type exhibit uint8

const (
	theWelcome exhibit = iota
	theCards
	theCode
	theWinner
)

// roomForSteps is the height that the welcome needs. Only a long question leaves less.
const roomForSteps = 400

// A showcase is the layout of the room beside the list. A box that is not wanted is empty.
type showcase struct {
	exhibit                                        exhibit
	theme, cards, code, catchUp, question, credits ui.Rect
}

func (s *Scene) showcase() (layout showcase) {
	room, _ := rightSide().CutTop(optionsRow().Y - rightSide().Y - 14)
	door := s.props.Invitation
	open := door != nil && door.Open
	switch {
	case s.now.Phase == evening.Result:
		layout.exhibit, room = theWinner, rightSide()
	case s.now.Picks > 0:
		layout.exhibit = theCards
	case open:
		layout.exhibit = theCode
	}
	if s.now.Options.Theme != "" && layout.exhibit != theWinner {
		layout.theme, room = room.CutTop(50)
	}
	takeFoot := func(height float64) (foot ui.Rect) {
		foot, room = room.CutBottom(height)
		room.H -= 8
		return foot
	}
	// The credits' room is kept whenever they may come, so that the cards do not jump.
	if credit := s.props.Catalog.Credit() | s.credits.due; credit != 0 && layout.exhibit != theCode {
		layout.credits = takeFoot(creditsHeight(credit))
	}
	if q := s.question(); q.text != "" && (layout.exhibit != theCode || q.urgent) {
		layout.question = takeFoot(q.height())
	}
	if text := catchUpNote(s.now.Lineup); text != "" && layout.exhibit == theCards {
		layout.catchUp = takeFoot(textHeight(text))
	}
	if width := min(door.ColumnWidth(), room.H-invitation.ColumnWords); layout.exhibit == theCards && width >= invitation.NarrowestColumn {
		layout.code, room = room.CutRight(width)
		room.W -= cardGap
	}
	layout.cards = room
	return layout
}

// textHeight returns a height that holds small text across the showcase. Layout has no canvas to measure with, so it
// counts bytes, which errs on the large side in every script.
func textHeight(text string) float64 {
	const bytesPerLine, mostLines, lineHeight = 62, 8, 34
	return 12 + lineHeight*float64(min(len(text)/bytesPerLine+1, mostLines))
}

// catchUpNote says whose picks count more than once. The note under the list has the sentence of each person.
func catchUpNote(films house.Lineup) string {
	const mostNamed = 2
	var sentences []string
	for _, entry := range films {
		sentences = append(sentences, entry.CatchUps()...)
	}
	if more := len(sentences) - mostNamed; more > 1 {
		sentences = append(sentences[:mostNamed], fmt.Sprintf("%d more picks count extra.", more))
	}
	return joinKnown(" ", append(sentences, films.Capped())...)
}

func (s *Scene) showcaseButtons() (buttons []control) {
	layout := s.showcase()
	row, _ := layout.cards.Inset(44, 32).CutBottom(68)
	left, right := row.Cell(0, 2, 1, 20), row.Cell(1, 2, 1, 20)
	switch layout.exhibit {
	case theWelcome:
		if layout.cards.H < roomForSteps {
			break
		}
		buttons = []control{{
			id: demoButton, box: left, look: ui.Button{Label: "Watch a demo"}, do: s.goTo(Demo),
			about: "A fight between four built-in picks. It is not recorded.",
		}, {
			id: enterPastButton, box: right, look: ui.Button{Label: "Enter past nights"}, do: s.goTo(PastNights),
			about: "Enter what you have already watched and who won, so that the house rules know.",
		}}
	case theWinner:
		buttons = []control{{
			id: cannotWatchButton, box: left, look: ui.Button{Label: "Can't watch it"}, do: s.goTo(CannotWatch),
			about: "Hold another contest, or let the winner's backers name another film. The record says which.",
		}, {
			id: secondFilmButton, box: right, look: ui.Button{Label: "Second film"},
			about: "A double feature: the other picks stay, and the winner's backers may pick again.",
			do: func() {
				if s.did(s.props.Evening.Reopen(evening.Host())) {
					s.edit(s.list.awaited(0))
				}
			},
		}}
	case theCards, theCode:
	}
	if layout.question.H > 0 {
		q := s.question()
		q.place(layout.question)
		buttons = append(buttons, q.answers...)
	}
	return buttons
}

func (s *Scene) drawShowcase(c *ui.Canvas) {
	layout := s.showcase()
	switch layout.exhibit {
	case theWelcome:
		if layout.cards.H >= roomForSteps {
			drawWelcome(c, layout.cards, s.now)
		}
	case theCards:
		focused := evening.Out
		if s.editing() {
			focused = s.list.editor.row.Entry
		}
		s.deck.draw(c, focused, s.pointer)
		if layout.code.W > 0 {
			s.props.Invitation.DrawSmall(c, layout.code)
		}
	case theCode:
		c.Panel(layout.cards)
		s.props.Invitation.Draw(c, layout.cards.Inset(13, 13))
	case theWinner:
		drawWinner(c, layout.cards, s.now, s.props.Posters)
	}
	if layout.question.H > 0 {
		s.question().draw(c, layout.question)
	}
	if layout.theme.H > 0 {
		c.Text("Tonight’s theme: "+s.now.Options.Theme, layout.theme.Move(ui.Pt(0, -6)), ui.Style{
			Face: ui.Display, Size: ui.Subheading, Color: ui.Gold, Align: ui.AlignCentre, Edged: true, Users: true,
		})
	}
	if layout.catchUp.H > 0 {
		c.Fill(layout.catchUp, ui.RoundSmall, ui.Glass)
		c.Text(catchUpNote(s.now.Lineup), layout.catchUp.Inset(16, 0), ui.Style{Size: ui.Small, Color: ui.Gold, Align: ui.AlignCentre, Lines: 8, Users: true})
	}
	if layout.credits.H > 0 {
		s.credits.draw(c, layout.credits, s.menu.offers)
	}
}

func drawWelcome(c *ui.Canvas, room ui.Rect, now *evening.Snapshot) {
	c.Panel(room)
	rules := now.Past.Rules.Settings()
	chances := "Every pick has the same chance, so friends can back one film together."
	if rules.Get(house.CatchUp) > 0 {
		chances = "Each pick has its share of the chances, and more after a run of losses."
	}
	again := "It cannot come up again"
	if months := rules.Get(house.RepeatAfterMonths); months > 0 {
		again += " for " + house.RepeatAfterMonths.Amount(months)
	}
	if when := wording.SitOutWhen(rules); when != "" {
		again += ", and its backers sit out " + when
	}
	heading, steps := "Let the posters fight it out", []string{
		"Everyone puts up one film. Type a name and press Enter, then their film and Enter again.",
		"The posters fight. " + chances,
		"Watch the winner. " + again + ".",
	}
	if slices.ContainsFunc(now.Rows, func(row evening.Row) bool { return row.Regular }) {
		heading, steps = "What is everyone putting up?", []string{
			"Type each person's film and press Enter, or keep the pick that lost last time.",
			"Friends can back one film together: click its card, and it gets a share for each of them.",
			"Anyone without a pick stays out of it. Newcomers go on the last line.",
		}
	}
	top, rest := room.Inset(44, 32).CutTop(76)
	_, rest = rest.CutBottom(76)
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

func drawWinner(c *ui.Canvas, room ui.Rect, now *evening.Snapshot, posters *stage.Gallery) {
	showing := now.Showing
	won, _ := showing.Won()
	c.Panel(room)
	_, above := room.Inset(44, 40).CutBottom(96)
	width := min(above.H/stage.PosterShape, 340)
	left, words := above.CutLeft(width + 40)
	posters.Draw(c, titled(won.Film), ui.Around(ui.Pt(left.X+width/2, left.Centre().Y), width, width*stage.PosterShape),
		stage.Look{Color: ui.Gold, Glow: 0.7})

	lead, words := words.CutTop(min(90, words.H/4))
	title, words := words.CutTop(words.H / 2)
	c.Text("Tonight we watch", lead, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: ui.Soft})
	c.Text(won.Label(), title, ui.Style{Face: ui.Display, Size: ui.Shout, Color: ui.Gold, Lines: 5, Users: true})
	var picked, instead, sitOut string
	if len(won.Backers) > 0 {
		picked = "Picked by " + wording.Backers(won) + "."
	}
	if winner := showing.Films[showing.Winner]; winner.Film != won.Film {
		instead = "It stands in for " + winner.Label() + "."
	}
	if when := wording.SitOutWhen(now.Past.Rules.Settings()); when != "" && len(showing.SitOut) > 0 {
		sitOut = "Sitting out " + when + ": " + english.Listed(showing.SitOut) + "."
	}
	c.Text(joinKnown(" ", picked, instead, sitOut), words.Inset(0, 12), ui.Style{Color: ui.Soft, Lines: 5, Top: true, Users: true})
}

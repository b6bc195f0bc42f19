package lobby

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"

	logos "supersimbros/assets/credits"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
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

// A showcase is the layout of the room beside the list. A box that is not wanted is empty.
type showcase struct {
	exhibit                        exhibit
	cards, code, question, credits ui.Rect
}

func (s *Scene) showcase() (layout showcase) {
	room, _ := rightSide().CutTop(optionsRow().Y - rightSide().Y - 14)
	door := s.props.Invitation
	open := door != nil && door.Open
	switch {
	case s.now.Phase == evening.Result:
		layout.exhibit, room = theWinner, rightSide()
	case open && len(s.now.Requests) == 0 && (s.now.Picks == 0 || door.Arriving() && s.onlyPhonesHavePicked()):
		return showcase{exhibit: theCode, code: room, cards: room} // The cards are dealt, unseen, behind it.
	case s.now.Picks > 0:
		layout.exhibit = theCards
	}
	// The credits' room is kept whenever they may come, so that the cards do not jump.
	if credit := s.props.Catalog.Credit() | s.credits.due; credit != 0 {
		layout.credits, room = room.CutBottom(creditsHeight(credit))
		room.H -= 6
	}
	if s.question().text != "" {
		layout.question, room = room.CutBottom(86)
		room.H -= 12
	}
	if open && layout.exhibit == theCards {
		layout.code, room = room.CutRight(invitation.SmallWidth)
		room.W -= cardGap
	}
	layout.cards = room
	return layout
}

// onlyPhonesHavePicked tells a room that is still scanning from a host who has gone on at the keyboard.
func (s *Scene) onlyPhonesHavePicked() bool {
	return !slices.ContainsFunc(s.now.Rows, func(row evening.Row) bool { return row.In && !row.Joined })
}

// A question stands in a bar under the cards. It never takes the focus, so it can be ignored.
type question struct {
	text    string
	answers []control
}

func (s *Scene) question() question {
	answer := func(label, about string, do func()) control {
		return control{look: ui.Button{Label: label, Size: ui.Lead}, about: about, do: do}
	}
	switch film := s.now.Past.LastWeek; {
	case len(s.now.Requests) > 0:
		request := s.now.Requests[0]
		say := func(yes bool) func() {
			return func() {
				s.await(func() error { return s.props.Evening.AnswerRequest(evening.Host(), request.ID, yes) }, func() {})
			}
		}
		return question{request.Sentence, []control{
			answer("Allow it", "This allows only what is asked here.", say(true)),
			answer("Refuse", "Everything stays as it is.", say(false)),
		}}
	case s.now.Phase == evening.Result:
	case s.offering:
		take := func(yes bool) func() {
			return func() {
				s.offering = false
				s.props.AnswerOffer(yes)
			}
		}
		q := question{"Real posters, with no account? The titles that you type are sent to Wikipedia.", []control{
			answer("Yes please", "Film titles, and nothing else, are sent to Wikipedia and Wikidata for posters, runtimes "+
				"and suggestions.", take(true)),
			answer("No thanks", "Nothing is sent anywhere, and the game draws its own title cards. Settings can turn it on "+
				"later.", take(false)),
		}}
		q.answers[0].look.Chosen = true
		return q
	case len(s.now.Past.Conflicts) > 0:
		return question{"Two laptops disagree about the club's past.", []control{
			answer("Settle it", "Both sides are kept until you choose, under Past nights.", s.goTo(PastNights)),
		}}
	case film != nil && len(film.Ratings) == 0 && !s.unrated && !s.now.Practising:
		watched, _ := film.Watched()
		q := question{text: fmt.Sprintf("How was %s?", watched.Label())}
		for stars := 1; stars <= 5; stars++ {
			star := answer("", fmt.Sprintf("The room gives it %s.", english.Counted(stars, "star")), func() {
				s.await(func() error { return s.props.Evening.Rate(evening.Host(), stars) }, func() {
					s.props.Notice(fmt.Sprintf("%s gets %s.", watched.Label(), english.Counted(stars, "star")))
				})
			})
			star.star = true
			q.answers = append(q.answers, star)
		}
		q.answers = append(q.answers, answer("Skip", "Rating is optional.", func() { s.unrated = true }))
		return q
	}
	return question{}
}

// place lays the answers out from the right of the bar, and returns the room that is left for the text.
func (q question) place(bar ui.Rect) ui.Rect {
	rest := bar.Inset(16, 17)
	for i := range slices.Backward(q.answers) {
		answer, width := &q.answers[i], 140.0
		if answer.star {
			width = rest.H + 6
		}
		answer.id = firstAnswerButton + controlID(i)
		answer.box, rest = rest.CutRight(width)
		rest.W -= 10
	}
	return rest.Inset(8, -12)
}

func (s *Scene) showcaseButtons() (buttons []control) {
	layout := s.showcase()
	row, _ := layout.cards.Inset(44, 32).CutBottom(68)
	left, right := row.Cell(0, 2, 1, 20), row.Cell(1, 2, 1, 20)
	switch layout.exhibit {
	case theWelcome:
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
		drawWelcome(c, layout.cards, s.now)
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
		c.Panel(layout.code)
		s.props.Invitation.Draw(c, layout.code.Inset(13, 13))
	case theWinner:
		drawWinner(c, layout.cards, s.now.Showing, s.props.Posters)
	}
	if layout.question.H > 0 {
		q := s.question()
		c.Panel(layout.question)
		c.Text(q.text, q.place(layout.question), ui.Style{Size: ui.Label, Lines: 2, Users: true})
	}
	if layout.credits.H > 0 {
		s.credits.draw(c, layout.credits, s.menu.offers)
	}
}

func drawWelcome(c *ui.Canvas, room ui.Rect, now *evening.Snapshot) {
	c.Panel(room)
	heading, steps := "Let the posters fight it out", []string{
		"Everyone puts up one film. Type a name and press Enter, then their film and Enter again.",
		"The posters fight. Every pick has the same chance, so friends can back one film together.",
		"Watch the winner. It cannot come up again, and its backers sit out next time.",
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

func drawWinner(c *ui.Canvas, room ui.Rect, showing evening.Showing, posters *stage.Gallery) {
	won, _ := showing.Won()
	c.Panel(room)
	_, above := room.Inset(44, 40).CutBottom(96)
	width := min(above.H/stage.PosterShape, 340)
	left, words := above.CutLeft(width + 40)
	posters.Draw(c, titled(won.Film), ui.Around(ui.Pt(left.X+width/2, left.Centre().Y), width, width*stage.PosterShape),
		stage.Look{Color: ui.Gold, Glow: 0.7})

	lead, words := words.CutTop(90)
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
	if len(showing.SitOut) > 0 {
		sitOut = "Sitting out next time: " + english.Listed(showing.SitOut) + "."
	}
	c.Text(joinKnown(" ", picked, instead, sitOut), words.Inset(0, 12), ui.Style{Color: ui.Soft, Lines: 5, Top: true, Users: true})
}

const logoWidth = 84

// credits name the sources of what is on show.
type credits struct {
	due   catalog.Credit // for the rows
	asked bool
	logo  *image.RGBA
}

func creditsHeight(credit catalog.Credit) float64 {
	if credit == catalog.CreditWikipedia {
		return 44
	}
	return 104
}

func (k *credits) follow(props *Props, now *evening.Snapshot) {
	k.due = 0
	for _, row := range now.Rows {
		k.due |= row.Match.Details.Credit
	}
	if !k.asked && (k.due | props.Catalog.Credit()).NeedsLogo() {
		k.asked = true
		ui.Go(props.Work, func(context.Context) (*image.RGBA, error) {
			return ui.Shrink(logos.TMDBLogo(), logoWidth), nil
		}, func(logo *image.RGBA, _ error) { k.logo = logo })
	}
}

func (k *credits) draw(c *ui.Canvas, box ui.Rect, offers []*offer) {
	credit := k.due
	for _, o := range offers {
		credit |= o.credit
	}
	if credit == 0 {
		return
	}
	c.Fill(box, ui.RoundSmall, ui.Glass)
	words := box.Inset(14, 0)
	if credit.NeedsLogo() && k.logo != nil {
		var left ui.Rect
		left, words = words.CutLeft(logoWidth + 20)
		height := logoWidth * float64(k.logo.Rect.Dy()) / float64(k.logo.Rect.Dx())
		c.Picture(k.logo, ui.Box(left.X, left.Centre().Y-height/2, logoWidth, height), ui.White) // TMDB allows no tint.
	}
	c.Text(credit.String(), words, ui.Style{Size: ui.Small, Color: ui.Soft, Lines: 4})
}

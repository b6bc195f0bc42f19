package lobby

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// A question stands in a bar under the cards. It never takes the focus, so typing goes on while it waits.
type question struct {
	text    string
	answers []control
	urgent  bool   // it has a bar of its own size, with the answers under the text, and is shown even beside the large code
	note    string // beside the answers of an urgent question
}

func answer(label, about string, do func()) control {
	return control{look: ui.Button{Label: label, Size: ui.Lead}, about: about, do: do}
}

// question returns the most pressing one. Its text is "" if there is none.
func (s *Scene) question() question {
	switch film := s.now.Past.LastWeek; {
	case len(s.now.Requests) > 0:
		return s.requestQuestion()
	case s.now.MustResume:
		return question{text: "A contest was cut short. The picks are locked until it is resumed or set aside.", answers: []control{
			answer("Choose", "Resume that same contest, or set it aside and change the picks.", s.offerResume),
		}}
	case s.now.SealOpen:
		return question{text: "The sealed picks have closed. A question about them must be settled before the draw.", answers: []control{
			answer("Settle it", "Answer the question, and the contest starts.", func() { s.commit(s.Start) }),
			answer("Reopen", "The picks are sealed again, and guests can change theirs.", func() { s.command(s.props.Evening.Undo) }),
		}}
	case s.now.Past.Missing != nil:
		return question{text: "The history has gone missing, but it has a backup.", answers: []control{
			answer("Choose", "Restore the backup, or go on without the earlier nights.", s.offerBackup),
		}}
	case s.now.Phase == evening.Result:
	case s.now.CanGoBack:
		first, _ := s.now.Past.Last.Watched()
		return question{text: fmt.Sprintf("Tonight already has %s.", first.Label()), answers: []control{
			answer("Go back", "No second film after all. The first result stands, and these picks are kept.", func() { s.command(s.props.Evening.GoBack) }),
		}}
	case s.offering:
		return s.postersQuestion()
	case len(s.now.Past.Conflicts) > 0:
		return question{text: "Two laptops disagree about the club's past.", answers: []control{
			answer("Settle it", "Both sides are kept until you choose, under Past nights.", s.goTo(PastNights)),
		}}
	case film != nil && len(film.Ratings) == 0 && !s.unrated && !s.now.Practising:
		watched, _ := film.Watched()
		return s.ratingQuestion(watched.Label())
	}
	return question{}
}

// command runs a slow command of the host's, and holds keys back until it is done.
func (s *Scene) command(do func(evening.Asker) error) {
	s.await(func() error { return do(evening.Host()) }, func() {})
}

func (s *Scene) requestQuestion() question {
	q := question{text: s.now.Requests[0].Sentence, urgent: true, note: "A request", answers: []control{
		answer("Allow it", "This allows only what is asked here.", func() { s.answerRequest(true) }),
		answer("Refuse", "Everything stays as it is.", func() { s.answerRequest(false) }),
	}}
	if count := len(s.now.Requests); count > 1 {
		q.note = fmt.Sprintf("The first of %d requests", count)
	}
	return q
}

// readingTime is how long a request is on the screen before it can be answered, in seconds. Otherwise a key pressed
// twice would answer the next one unread.
const readingTime = 0.5

// followRequests notices that another request has come to the front.
func (s *Scene) followRequests() {
	if len(s.now.Requests) == 0 || s.now.Requests[0].ID == s.request {
		return
	}
	s.request = s.now.Requests[0].ID
	s.requestIsNew.start(readingTime)
	s.play(sound.YourMove)
}

func (s *Scene) answerRequest(yes bool) {
	if id := s.request; len(s.now.Requests) > 0 && !s.requestIsNew.running() {
		s.command(func(host evening.Asker) error { return s.props.Evening.AnswerRequest(host, id, yes) })
	}
}

func (s *Scene) postersQuestion() question {
	take := func(yes bool) func() {
		return func() {
			s.offering = false
			s.props.AnswerOffer(yes)
		}
	}
	q := question{text: "Real posters, with no account? The titles that you type are sent to Wikipedia.", answers: []control{
		answer("Yes please", "Film titles, and nothing else, are sent to Wikipedia and Wikidata for posters, runtimes "+
			"and suggestions.", take(true)),
		answer("No thanks", "Nothing is sent anywhere, and the game draws its own title cards. Settings can turn it on "+
			"later.", take(false)),
	}}
	q.answers[0].look.Chosen = true
	return q
}

func (s *Scene) ratingQuestion(film string) question {
	q := question{text: fmt.Sprintf("How was %s?", film)}
	for stars := 1; stars <= 5; stars++ {
		star := answer("", fmt.Sprintf("The room gives it %s.", english.Counted(stars, "star")), func() {
			s.await(func() error { return s.props.Evening.Rate(evening.Host(), stars) }, func() {
				s.props.Notice(fmt.Sprintf("%s gets %s.", film, english.Counted(stars, "star")))
			})
		})
		star.star = true
		q.answers = append(q.answers, star)
	}
	q.answers = append(q.answers, answer("Skip", "Rating is optional.", func() { s.unrated = true }))
	return q
}

const barHeight = 86

func (q question) height() float64 {
	if q.urgent {
		return barHeight + textHeight(q.text)
	}
	return barHeight
}

// place lays the answers out from the right of the bar's foot, and returns the room that is left beside them.
func (q question) place(bar ui.Rect) ui.Rect {
	foot, _ := bar.CutBottom(barHeight)
	rest := foot.Inset(16, 17)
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

// draw draws all but the answers, which are among the lobby's controls.
func (q question) draw(c *ui.Canvas, bar ui.Rect) {
	c.Panel(bar)
	if !q.urgent {
		c.Text(q.text, q.place(bar), ui.Style{Size: ui.Label, Lines: 2, Users: true})
		return
	}
	c.Border(bar, ui.Round, 3, ui.Gold)
	words, _ := bar.Inset(24, 12).CutTop(textHeight(q.text))
	c.Text(q.text, words, ui.Style{Size: ui.Lead, Lines: 8, Users: true})
	c.Text(q.note, q.place(bar), ui.Style{Face: ui.Display, Size: ui.Large, Color: ui.Gold})
}

package lobby

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

// start asks for the contest once every match is in, every doubt is settled, and the host knows of any pick
// that would be left out.
func (s *Scene) start() {
	switch {
	case s.now.Phase == evening.Result:
		s.focus(secondFilmButton)
		s.props.Notice("Tonight has its film. For another contest, choose Second film.")
	case s.now.MustResume():
		s.offerResume()
	default:
		s.matching = true
		ui.Await(s.over, func(ctx context.Context) (*evening.Snapshot, error) {
			s.props.Evening.AwaitMatches(ctx)
			return nil, nil
		}, func(*evening.Snapshot, error) {
			s.matching = false
			s.follow()
			s.askAboutAll(s.checkPicks)
			s.refresh()
		})
	}
}

func (s *Scene) checkPicks() {
	var leftOut []evening.Row
	for _, row := range s.now.Rows {
		if row.Problem != "" {
			s.edit(row.ID, filmColumn)
			s.play(sound.Refuse)
			s.over.Explain("One thing to mend first", row.Problem)
			return
		}
		if row.LeftOut() {
			leftOut = append(leftOut, row)
		}
	}
	switch {
	case len(leftOut) > 0:
		s.askAboutRules(leftOut)
	case s.now.Picks == 0:
		s.edit(s.list.awaited(0))
		s.play(sound.Refuse)
		s.props.Notice("Nobody has picked yet. Type a name, Enter, a film, Enter.")
	case s.now.Picks == 1 && !s.now.Practising: // An Enter too many must not end the night at the first pick.
		film := "It"
		if len(s.now.Lineup) == 1 {
			film = s.now.Lineup[0].String()
		}
		s.over.Ask(&ui.Dialog{
			Title: "Only one pick",
			Body:  film + " would win without a contest, and whoever picked it would sit out next time.",
			Choices: []ui.Choice{
				{Label: "Add more picks", Do: func() { s.edit(s.list.awaited(0)) }}, {Label: "Watch it", Do: s.goTo(Start)},
			},
		})
	default:
		s.play(sound.Choose)
		s.want = Start
	}
}

func (s *Scene) askAboutRules(leftOut []evening.Row) {
	const mostSentences = 3
	var sentences []string
	for _, row := range leftOut {
		for _, refusal := range row.Refusals() {
			if sentence := wording.Refusal(refusal); !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	if more := len(sentences) - mostSentences; more > 0 {
		sentences = append(sentences[:mostSentences], "And "+english.Counted(more, "more refusal")+".")
	}
	overrule := func() {
		for _, row := range leftOut {
			s.did(s.props.Evening.Overrule(evening.Host(), row.ID, true))
		}
		s.checkPicks()
	}
	choices := []ui.Choice{{Label: "Change the picks", Do: func() { s.edit(leftOut[0].ID, filmColumn) }}}
	if s.now.Picks > 0 {
		choices = append(choices, ui.Choice{Label: "Start without", Do: s.goTo(Start)})
	}
	s.play(sound.Refuse)
	s.over.Ask(&ui.Dialog{
		Title: "House rules", Body: strings.Join(sentences, " "),
		Choices: append(choices, ui.Choice{Label: "Overrule and start", Do: overrule}),
	})
}

func (s *Scene) offerResume() {
	past := s.now.Past
	when := "Earlier tonight"
	if past.Unshown.Night != past.Night {
		when = "On " + past.Unshown.Night.Spoken(past.Night)
	}
	setAside := func() { s.await(func() error { return s.props.Evening.Undo(evening.Host()) }, func() {}) }
	s.over.Ask(&ui.Dialog{
		Title: "A contest was cut short",
		Body: fmt.Sprintf("%s a contest between %s was started, and nobody has seen its result. Resume it to "+
			"play that same contest. If you set it aside, it stays on the record as undone.",
			when, english.Counted(len(past.Unshown.Films), "film")),
		Choices: []ui.Choice{{Label: "Resume", Do: s.goTo(Resume)}, {Label: "Set aside", Do: setAside}, {Label: "Not now"}},
	})
}

func (s *Scene) explainUnreadable() {
	tryAgain := func() {
		s.reload(func() {
			if s.now.Unreadable != nil {
				s.explainUnreadable()
			} else {
				s.edit(s.list.awaited(0))
			}
		})
	}
	s.over.Ask(&ui.Dialog{
		Title: "The history cannot be read", Body: s.now.Unreadable.Error(),
		Choices: []ui.Choice{{Label: "Practise"}, {Label: "Try again", Do: tryAgain}},
	})
}

package lobby

import (
	"context"
	"fmt"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// start asks for the contest once every match is in, every doubt is settled, and the host has read the cautions.
func (s *Scene) start() {
	switch {
	case s.now.Phase == evening.Result:
		s.focus(secondFilmButton)
		s.props.Notice("Tonight has its film. For another contest, choose Second film.")
	case s.now.MustResume:
		s.offerResume()
	default:
		s.matching = true
		ui.Await(s.over, func(ctx context.Context) (*evening.Snapshot, error) {
			s.props.Evening.AwaitMatches(ctx)
			return nil, nil
		}, func(*evening.Snapshot, error) {
			s.matching = false
			s.follow()
			s.askAboutAll(s.checkCautions)
			s.refresh()
		})
	}
}

// checkCautions shows the evening's cautions, if it has any, and lets the host start all the same.
func (s *Scene) checkCautions() {
	cautions := s.now.Cautions
	switch {
	case len(cautions) > 0 && cautions[0].Kind == evening.Unmergeable:
		s.edit(cautions[0].Row, filmColumn)
		s.play(sound.Refuse)
		s.over.Explain("One thing to mend first", cautions[0].Sentence)
	case s.now.Picks == 0 && (len(cautions) == 0 || cautions[0].Kind != evening.LeftOut):
		s.edit(s.list.awaited(0))
		s.play(sound.Refuse)
		s.props.Notice("Nobody has picked yet. Type a name, Enter, a film, Enter.")
	case len(cautions) > 0:
		s.play(sound.Refuse)
		s.over.Ask(s.cautionDialog(cautions))
	default:
		s.play(sound.Choose)
		s.want = Start
	}
}

// cautionDialog's first choice never starts, so that an Enter too many cannot end the night.
func (s *Scene) cautionDialog(cautions []evening.Caution) *ui.Dialog {
	var sentences []string
	for _, caution := range cautions {
		sentences = append(sentences, caution.Sentence)
	}
	first := cautions[0]
	back, goOn := ui.Choice{Label: "Not yet"}, ui.Choice{Label: "Start anyway", Do: s.goTo(Start)}
	dialog := &ui.Dialog{Title: "Before you start", Body: strings.Join(sentences, " "), Choices: []ui.Choice{back, goOn}}
	switch first.Kind {
	case evening.LeftOut:
		goOn.Label, dialog.Title = "Start without", "House rules"
		dialog.Choices = []ui.Choice{{Label: "Change the picks", Do: func() { s.edit(first.Row, filmColumn) }}}
		if s.now.Picks > 0 {
			dialog.Choices = append(dialog.Choices, goOn)
		}
		dialog.Choices = append(dialog.Choices, ui.Choice{Label: "Overrule and start", Do: func() {
			for _, caution := range cautions {
				if caution.Kind == evening.LeftOut {
					s.did(s.props.Evening.Overrule(evening.Host(), caution.Row, true))
				}
			}
			s.checkCautions()
		}})
	case evening.LonePick:
		goOn.Label, dialog.Title = "Watch it", "Only one pick"
		dialog.Choices = []ui.Choice{{Label: "Add more picks", Do: func() { s.edit(s.list.awaited(0)) }}, goOn}
	default:
	}
	return dialog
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
			"play that same contest. If you set it aside, it stays on the record as undone. %s",
			when, english.Counted(len(past.Unshown.Films), "film"), past.Unshown.Roll.Sentence(past.Night)),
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

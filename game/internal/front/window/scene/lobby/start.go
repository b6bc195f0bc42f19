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
)

// Start asks for the contest once every match is in, every doubt is settled, and the host has read the cautions.
func (s *Scene) Start() {
	if s.follow(); !s.now.SealOpen { // After a seal has opened, this is the same start going on.
		s.cautionsRead = nil
	}
	switch {
	case s.now.Phase == evening.Result:
		s.focus(secondFilmButton)
		s.props.Notice("Tonight has its film. For another contest, choose Second film.")
	case s.now.MustResume:
		s.offerResume()
	default:
		s.matching = true
		ui.Await(s.over, func(ctx context.Context) (struct{}, error) {
			s.props.Evening.AwaitMatches(ctx)
			return struct{}{}, nil
		}, func(struct{}, error) {
			s.matching = false
			s.follow()
			s.askAboutAll(s.checkCautions)
			s.refresh()
		})
	}
}

// checkCautions asks for the contest, unless the evening has cautions that the host has not read.
func (s *Scene) checkCautions() {
	cautions := s.now.Cautions
	unread := func(caution evening.Caution) bool { return !slices.Contains(s.cautionsRead, caution.Sentence) }
	switch {
	case len(cautions) > 0 && cautions[0].Kind == evening.Unmergeable:
		s.edit(cautions[0].Row, filmColumn)
		s.play(sound.Refuse)
		s.over.Explain("One thing to mend first", cautions[0].Sentence)
	case s.now.Picks == 0 && (len(cautions) == 0 || cautions[0].Kind != evening.LeftOut):
		s.edit(s.list.awaited(0))
		s.play(sound.Refuse)
		s.props.Notice("Nobody has picked yet. Type a name, Enter, a film, Enter.")
	case slices.ContainsFunc(cautions, unread):
		s.play(sound.Refuse)
		s.showCautions(cautions)
	default:
		s.play(sound.Choose)
		s.want = Start
	}
}

// showCautions lists them all. The first choice never starts, so that an Enter too many cannot end the night.
func (s *Scene) showCautions(cautions []evening.Caution) {
	goOn := func(overrule bool) {
		s.cautionsRead = nil
		for _, caution := range cautions {
			if overrule && caution.Kind == evening.LeftOut {
				s.did(s.props.Evening.Overrule(evening.Host(), caution.Row, true))
			} else {
				s.cautionsRead = append(s.cautionsRead, caution.Sentence)
			}
		}
		s.follow()
		s.checkCautions() // Phones may have added one while the list was open.
	}
	first, title := cautions[0], "Before you start"
	back, start := ui.Choice{Label: "Not yet"}, ui.Choice{Label: "Start anyway", Do: func() { goOn(false) }}
	choices := []ui.Choice{back, start}
	switch first.Kind {
	case evening.LeftOut:
		start.Label, start.Disabled = "Start without", s.now.Picks == 0
		choices = []ui.Choice{
			{Label: "Change the picks", Do: func() { s.edit(first.Row, filmColumn) }}, start,
			{Label: "Overrule and start", Do: func() { goOn(true) }},
		}
	case evening.LonePick:
		start.Label, title = "Watch it", "Only one pick"
		choices = []ui.Choice{{Label: "Add more picks", Do: func() { s.edit(s.list.awaited(0)) }}, start}
	default:
	}
	s.over.Open(newCautionSheet(s.over, title, cautions, choices, s.play))
}

// newCautionSheet is a list of cautions that scrolls, so that there is room for any number of any length.
func newCautionSheet(over *ui.Overlays, title string, cautions []evening.Caution, choices []ui.Choice, play func(sound.Cue)) *ui.ListSheet {
	type row struct {
		text  string
		first bool // of its caution
	}
	var rows []row
	for _, caution := range cautions {
		for i, piece := range cutIntoRows(caution.Sentence) {
			rows = append(rows, row{piece, i == 0})
		}
	}
	var t *ui.ListSheet
	for i, choice := range choices {
		choices[i].Do = func() {
			if over.Close(t); choice.Do != nil {
				choice.Do()
			}
		}
	}
	t = &ui.ListSheet{
		Title: title, Lead: english.Counted(len(cautions), "thing") + " to know.", Choices: choices,
		Rows: ui.List{Plain: true}, Deaf: true, Moved: func() { play(sound.Move) },
		Cancel: func() { over.Close(t) }, // The last choice would start the contest.
		DrawRow: func(c *ui.Canvas, i int, box ui.Rect) {
			bullet, words := box.CutLeft(36)
			if rows[i].first {
				c.Disc(bullet.At(0.25, 0.5), 8, ui.Gold)
			}
			c.Text(rows[i].text, words, ui.Style{Size: ui.Label, Lines: 2, Users: true})
		},
	}
	if t.Fit(ui.WideSheet, len(rows)); len(rows) > t.Rows.Visible {
		t.Lead += " Press ↓ to read the rest."
	}
	return t
}

// cutIntoRows cuts a sentence, between words, into pieces that fit two lines of the sheet.
func cutIntoRows(sentence string) (pieces []string) {
	const mostBytes = 160
	for len(sentence) > mostBytes {
		cut := strings.LastIndexByte(sentence[:mostBytes], ' ')
		if cut <= 0 {
			cut = len(strings.ToValidUTF8(sentence[:mostBytes], ""))
		}
		pieces, sentence = append(pieces, sentence[:cut]), strings.TrimSpace(sentence[cut:])
	}
	return append(pieces, sentence)
}

func (s *Scene) offerResume() {
	past := s.now.Past
	when := "Earlier tonight"
	if past.Unshown.Night != past.Night {
		when = "On " + past.Unshown.Night.Spoken(past.Night)
	}
	setAside := func() { s.command(s.props.Evening.Undo) }
	s.over.Ask(&ui.Dialog{
		Title: "A contest was cut short",
		Body: fmt.Sprintf("%s a contest between %s was started, and nobody has seen its result. %s Resume it to "+
			"play that same contest. If you set it aside, it stays on the record as undone.",
			when, english.Counted(len(past.Unshown.Films), "film"), past.Unshown.Roll.Sentence(past.Night)),
		Choices: []ui.Choice{{Label: "Resume", Do: s.goTo(Resume)}, {Label: "Set aside", Do: setAside}, {Label: "Not now"}},
	})
}

func (s *Scene) offerBackup() {
	records := s.props.Evening.Records()
	choose := func(command func() error, outcome string) func() {
		return func() {
			s.await(command, func() {
				s.props.Notice(outcome)
				s.edit(s.list.awaited(0))
			})
		}
	}
	s.over.Ask(&ui.Dialog{Title: "The history is missing", Body: s.now.Past.Missing.Sentence(), Choices: []ui.Choice{
		{Label: "Restore the backup", Do: choose(records.RestoreBackup, "The earlier nights are back.")},
		{Label: "Go on without it", Do: choose(records.DeclineBackup, "The club goes on without the earlier nights.")},
		{Label: "Not now"},
	}})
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

package importing

import (
	"context"
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
)

// openClub reads another laptop's club off the loop, and returns what shows how a merge would go.
func (f *Flow) openClub(name string, data []byte) (show func(), err error) {
	file, err := club.ReadFile(name, data)
	if err != nil {
		return nil, err
	}
	merged, err := f.props.Club.PreviewMerge(file)
	return func() {
		f.props.Play(sound.Drop)
		if merged.Nothing() && len(merged.Warnings)+len(merged.Ahead) == 0 {
			f.props.Overlays.Explain("Nothing new", "This computer has all that "+name+" has.")
			return
		}
		f.props.Overlays.Open(newMergeSheet(f, name, file, merged))
	}, err
}

// A mergeSheet lists what a merge would change.
type mergeSheet struct {
	ui.ListSheet
	seen bool // keys pressed before it was on the screen are no answer to it
}

func newMergeSheet(f *Flow, name string, file club.File, merged club.Merged) *mergeSheet {
	type row struct {
		text  string
		color ui.Color
	}
	var rows []row
	for _, warning := range merged.Warnings {
		rows = append(rows, row{warning, ui.Gold})
	}
	for _, conflict := range merged.Conflicts {
		rows = append(rows, row{conflict.Problem, ui.Danger})
	}
	for _, pick := range merged.Ahead {
		rows = append(rows, row{fmt.Sprintf("For the coming night: %s picks %s", pick.Person, pick.Film), ui.Good})
	}
	for _, change := range merged.Changes {
		rows = append(rows, row{change, ui.Soft})
	}
	if merged.Watched > 0 {
		rows = append(rows, row{english.Counted(merged.Watched, "film") + " more on the list of those watched", ui.White})
	}
	for i := range merged.Nights {
		rows = append(rows, row{nightInWords(merged.Nights[len(merged.Nights)-1-i]), ui.White})
	}
	s := &mergeSheet{}
	s.ListSheet = ui.ListSheet{
		Title: "Merge " + merged.Extent() + "?", Lead: "From " + name + ". Nothing here is lost, and nothing has changed yet.",
		Rows: ui.List{Plain: true}, Moved: func() { f.props.Play(sound.Move) },
		DrawRow: func(c *ui.Canvas, i int, box ui.Rect) {
			c.Text(rows[i].text, box, ui.Style{Size: ui.Label, Color: rows[i].color, Lines: 2, Users: true})
		},
		Choices: []ui.Choice{
			{Label: "Merge", Do: func() { f.merge(s, file) }},
			{Label: "Cancel", Do: func() { f.props.Overlays.Close(s) }},
		},
	}
	switch {
	case merged.Stranger:
		s.Title, s.Choices[0].Label, s.Focus = "Another club?", "Merge all the same", 1
	case merged.Nothing() && len(merged.Ahead) > 0:
		s.Title = "Merge " + english.Counted(len(merged.Ahead), "pick") + "?"
	case merged.Nothing():
		s.Title, s.Choices = "Nothing new", []ui.Choice{{Label: "OK", Do: s.Choices[1].Do}}
	}
	s.Fit(ui.WideSheet, len(rows))
	return s
}

// nightInWords gives "10 Dec 2026: Heat (1995), backed by Ana and Ben".
func nightInWords(summary club.Summary) string {
	date := summary.Night.Short(0)
	if summary.Winner < 0 || summary.Winner >= len(summary.Films) {
		return date + ": a contest that was undone unseen"
	}
	winner := summary.Films[summary.Winner]
	words := date + ": " + winner.String()
	if len(winner.Backers) > 0 {
		words += ", backed by " + english.Listed(winner.Backers)
	}
	if summary.Undone {
		words += " (undone)"
	}
	return words
}

func (s *mergeSheet) Tick() { s.seen = true }

func (s *mergeSheet) Handle(e ui.Event) {
	if s.seen {
		s.ListSheet.Handle(e)
	}
}

// merge takes the club in. The host has seen any warning, so it is forced.
func (f *Flow) merge(sheet ui.Sheet, file club.File) {
	f.props.Play(sound.Choose)
	f.await("Nothing was merged", func(context.Context, house.Rules) (func(), error) {
		merged, err := f.props.Club.Merge(file, true)
		return func() {
			f.props.Overlays.Close(sheet)
			outcome := "Merged " + merged.Extent() + "."
			if merged.Nothing() {
				outcome = "There were no new nights."
			}
			if len(merged.Ahead) > 0 {
				outcome += " It brought " + english.Counted(len(merged.Ahead), "pick") + " for the coming night. Any made here are kept."
			}
			if len(merged.Conflicts) > 0 {
				outcome += " " + english.Counted(len(merged.Conflicts), "conflict") + " to settle under Past nights."
			}
			f.props.Notice(outcome)
			f.props.Changed()
		}, err
	})
}

package importing

import (
	"context"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/preview"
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
		heading, lines := preview.OfMerge(name, merged)
		if heading.Accept == "" && len(lines) == 0 {
			f.props.Overlays.Explain(heading.Title, heading.Lead)
			return
		}
		f.props.Overlays.Open(newMergeSheet(f, file, heading, lines))
	}, err
}

// newMergeSheet lists what a merge would change.
func newMergeSheet(f *Flow, file club.File, heading preview.Heading, lines []preview.Remark) *ui.ListSheet {
	var s *ui.ListSheet
	cancel := func() { f.props.Overlays.Close(s) }
	s = &ui.ListSheet{
		Title: heading.Title, Lead: heading.Lead, Rows: ui.List{Plain: true}, Deaf: true, Moved: func() { f.props.Play(sound.Move) },
		DrawRow: func(c *ui.Canvas, i int, box ui.Rect) {
			c.Text(lines[i].Text, box, ui.Style{Size: ui.Label, Color: toneColors[lines[i].Tone], Lines: 2, Users: true})
		},
		Choices: []ui.Choice{{Label: heading.Accept, Do: func() { f.merge(s, file) }}, {Label: "Cancel", Do: cancel}},
	}
	if heading.Wary {
		s.Focus = 1
	} else if heading.Accept == "" {
		s.Choices = []ui.Choice{{Label: "OK", Do: cancel}}
	}
	return s.Fit(ui.WideSheet, len(lines))
}

// merge takes the club in. The host has seen any warning, so it is forced.
func (f *Flow) merge(sheet ui.Sheet, file club.File) {
	f.props.Play(sound.Choose)
	f.await("Nothing was merged", func(context.Context, house.Rules) (func(), error) {
		merged, err := f.props.Club.Merge(file, true)
		return func() {
			f.props.Overlays.Close(sheet)
			f.props.Notice(preview.Merged(merged))
			f.props.Changed()
		}, err
	})
}

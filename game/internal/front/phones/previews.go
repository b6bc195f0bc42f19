package phones

import (
	"cmp"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/preview"
)

// firstLines is how many lines a preview has until the remote asks for more.
const firstLines = 60

// previewState is what the remote shows of an upload. page/club.js describes the same fields.
type previewState struct {
	Upload int              `json:"upload"`
	Title  string           `json:"title"`
	Lead   string           `json:"lead"`
	Accept string           `json:"accept,omitempty"` // the button's label, unless there is nothing to accept
	Wary   bool             `json:"wary,omitempty"`   // accepting is probably a mistake
	Notes  []preview.Remark `json:"notes,omitempty"`
	More   int              `json:"more,omitempty"` // how many notes or lines are not sent

	Lines    []recordLineState `json:"lines,omitempty"`
	Uses     []useState        `json:"uses,omitempty"`
	Question *questionState    `json:"question,omitempty"`
	DayFirst *bool             `json:"day_first,omitempty"` // how dates such as 3/4 were read, if that is open
	Columns  []columnState     `json:"columns,omitempty"`
	Roles    []string          `json:"roles,omitempty"` // that a column can be given
}

type recordLineState struct {
	Record  int            `json:"record"`
	Text    string         `json:"text"`
	Label   string         `json:"label,omitempty"` // the person or the night
	Remark  preview.Remark `json:"remark"`
	Taken   bool           `json:"taken,omitempty"`
	CanTake bool           `json:"can_take,omitempty"`
}

type useState struct {
	As     lists.Use `json:"as"`
	Label  string    `json:"label"`
	Chosen bool      `json:"chosen,omitempty"`
}

type questionState struct {
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Answers []string `json:"answers"`
}

type columnState struct {
	Header  string `json:"header"`
	Example string `json:"example"`
	Role    string `json:"role"`
}

func (u *upload) preview(now *evening.Snapshot, lines int) previewState {
	if lines = max(lines, firstLines); u.source == nil {
		return u.mergePreview(lines)
	}
	return u.listPreview(now, lines)
}

func (u *upload) headed(heading preview.Heading) previewState {
	return previewState{Upload: u.id, Title: heading.Title, Lead: heading.Lead, Accept: heading.Accept, Wary: heading.Wary}
}

func (u *upload) mergePreview(lines int) previewState {
	heading, notes := preview.OfMerge(u.name, u.merged)
	state := u.headed(heading)
	state.Notes, state.More = notes[:min(lines, len(notes))], max(len(notes)-lines, 0)
	return state
}

func (u *upload) listPreview(now *evening.Snapshot, lines int) previewState {
	state, shown := u.headed(u.list.Heading(u.name)), u.shown
	state.More = max(len(shown)-lines, 0)
	if u.list.Question != nil || u.list.Obstacle() != "" {
		state.Accept = ""
	}
	if question := u.list.Question; question != nil {
		state.Question = &questionState{Title: question.Title, Text: question.Text}
		for _, answer := range question.Answers {
			state.Question.Answers = append(state.Question.Answers, answer.Label)
		}
	}
	for _, note := range u.list.Notes() {
		state.Notes = append(state.Notes, preview.Remark{Text: note, Tone: preview.Warning})
	}
	for _, index := range shown[:min(lines, len(shown))] {
		state.Lines = append(state.Lines, u.line(index, now))
	}
	u.addSettings(&state, now)
	return state
}

func (u *upload) line(index int, now *evening.Snapshot) recordLineState {
	record := u.list.Records[index]
	line := recordLineState{
		Record: index, Text: cmp.Or(record.Film.String(), record.Text()), Taken: record.Taken, CanTake: u.list.CanTake(record),
		Remark: u.list.About(index, now.Rules),
	}
	if night := record.Logged().Night; u.list.As == lists.AsNights && night != 0 {
		line.Label = night.Short(0)
	} else if u.list.As == lists.AsPicks {
		line.Label = string(record.Person)
	}
	return line
}

// addSettings adds the other ways in which the list could be read.
func (u *upload) addSettings(state *previewState, now *evening.Snapshot) {
	for _, use := range preview.Uses(now.Phase == evening.Picking) {
		state.Uses = append(state.Uses, useState{use, preview.WordsFor(use).Setting, use == u.list.As})
	}
	if order := u.list.OpenOrder; order != parse.UnknownOrder {
		state.DayFirst = new(order == parse.DayFirst)
	}
	for _, column := range u.list.Columns {
		state.Columns = append(state.Columns, columnState{column.Header, column.Example, column.Role.String()})
	}
	for role := range lists.Note + 1 {
		state.Roles = append(state.Roles, role.String())
	}
}

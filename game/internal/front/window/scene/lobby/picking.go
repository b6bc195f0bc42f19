package lobby

import (
	"cmp"
	"fmt"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// edit gives the focus to a cell of the list.
func (s *Scene) edit(id evening.RowID, at column) {
	s.menu.close()
	s.control = noControl
	s.list.edit(id, at)
}

// enter finishes a field.
func (s *Scene) enter() {
	e := &s.list.editor
	switch row := e.row; {
	case e.column == nameColumn:
		pick, _ := e.parse()
		s.commit(func() {
			s.edit(e.row.ID, filmColumn)
			e.byName = row.Blank()
			if pick.Film != row.Film {
				s.picked()
			} else {
				s.play(sound.Move)
			}
		})
	case e.canKeep():
		s.choose(row.Lost)
	case e.changed():
		s.commit(s.picked)
	case row.Blank():
		s.edit(row.ID, nameColumn)
		if s.now.Picks > 0 {
			s.focus(startButton)
		}
	default: // A second Enter leaves even a refused pick as it is.
		s.askAbout(row.ID, func() {
			s.play(sound.Move)
			s.edit(s.list.next())
		})
	}
}

// commit takes what the field holds into its row, asks about any near match, and then goes on. With text
// that cannot be taken it says why, and stays.
func (s *Scene) commit(then func()) {
	e := &s.list.editor
	if !e.changed() {
		then()
		return
	}
	take := func() {
		pick, err := e.parse()
		id := e.row.ID
		if err == nil {
			id, err = s.put(pick)
		}
		if err != nil {
			s.menu.close()
			e.mistake = err.Error()
			s.play(sound.Refuse)
			return
		}
		s.edit(id, e.column)
		s.askAbout(id, then)
	}
	doubt, disputed := s.now.Disputed(e.row, e.reads())
	if !disputed {
		take()
		return
	}
	s.menu.close()
	s.over.Ask(askSame(doubt.Question(), func(reply evening.Reply) {
		answer := house.Answer{Doubt: doubt, Same: reply == evening.Same}
		s.await(func() error { return s.props.Evening.Reconsider(evening.Host(), answer) }, take)
	}))
}

// put changes the editor's row where a pick differs from it, and returns the row that then holds the pick.
func (s *Scene) put(pick house.Pick) (id evening.RowID, err error) {
	row, tonight := s.list.editor.row, s.props.Evening
	id = row.ID
	if pick.Person != row.Person {
		id, err = tonight.SetName(evening.Host(), id, pick.Person)
	}
	if pick.Film != row.Film && err == nil {
		left, _ := tonight.Snapshot().Row(id) // A row that has lost its name and has no film is gone.
		id, err = tonight.SetFilm(evening.Host(), left.ID, pick.Film)
	}
	s.follow()
	return id, err
}

// choose gives the editor's row a film that was offered, and moves on.
func (s *Scene) choose(film identity.Film) {
	id, err := s.props.Evening.SetFilm(evening.Host(), s.list.editor.row.ID, film)
	if s.did(err) {
		s.edit(id, filmColumn)
		s.askAbout(id, s.picked)
	}
}

// picked moves on from a pick that stands. A refused one keeps the cursor, so that the next title replaces it.
func (s *Scene) picked() {
	row := s.list.editor.row
	if request, asked := s.now.RequestOf(row.ID); row.LeftOut() || row.Problem != "" || asked && request.Kind == history.ToPick {
		s.play(sound.Refuse)
		s.props.Notice(cmp.Or(row.Trouble, request.Sentence))
		return
	}
	if row.Picked() {
		s.play(sound.Drop)
	} else {
		s.play(sound.Move)
	}
	s.edit(s.list.next())
}

// take puts in the picks of a list, once its preview has been agreed to.
func (s *Scene) take(picks []house.Pick) {
	_, _ = s.put(s.list.editor.reads()) // The list replaces the field, whatever became of its text.
	if s.did(s.props.Evening.Take(evening.Host(), picks)) {
		s.edit(s.list.awaited(0))
		s.askAboutAll(func() { s.edit(s.list.awaited(0)) })
	}
	s.refresh()
}

func askSame(question string, answer func(evening.Reply)) *ui.Dialog {
	return &ui.Dialog{Title: "The same?", Body: question, Choices: []ui.Choice{
		{Label: "Yes, the same", Do: func() { answer(evening.Same) }},
		{Label: "No", Do: func() { answer(evening.Different) }},
	}}
}

// askAbout asks "the same?" for each near match of a row, and then goes on.
func (s *Scene) askAbout(id evening.RowID, then func()) {
	row, _ := s.now.Row(id)
	if row.Doubt == nil {
		then()
		return
	}
	answer := func(reply evening.Reply) {
		s.await(func() (err error) {
			id, err = s.props.Evening.Answer(evening.Host(), id, row.Doubt.Question(), reply)
			return err
		}, func() {
			s.edit(id, s.list.editor.column)
			s.askAbout(id, then)
		})
	}
	s.edit(id, s.list.editor.column)
	dialog := askSame(row.Doubt.Question(), answer)
	if row.Doubt.BetweenPicks() {
		dialog.Body += fmt.Sprintf(" Yes keeps the spelling %s.", row.Doubt.KnownFilm)
		dialog.Choices = append(dialog.Choices, ui.Choice{Label: "Yes, but keep the other", Do: func() { answer(evening.SameButRespell) }})
	}
	s.over.Ask(dialog)
}

// askAboutAll is askAbout for every pick.
func (s *Scene) askAboutAll(then func()) {
	if row, found := s.now.Doubted(); found {
		s.askAbout(row.ID, func() { s.askAboutAll(then) })
	} else {
		then()
	}
}

// A rowAction is something to do to the editor's row. It is a key, a hint and a button under the list.
type rowAction struct {
	hint ui.Hint
	do   func()
}

// rowActions returns what can be done to the editor's row now, the likeliest first.
func (s *Scene) rowActions() (actions []rowAction) {
	e, tonight, host := &s.list.editor, s.props.Evening, evening.Host()
	row := e.row
	if !s.editing() || row.Blank() || s.now.MustResume {
		return nil
	}
	add := func(key, label string, action ui.Action, do func()) {
		actions = append(actions, rowAction{hint(key, label, action), do})
	}
	set := func(command func(evening.Asker, evening.RowID, bool) error, to bool, then func()) func() {
		return func() {
			s.commit(func() {
				if s.did(command(host, e.row.ID, to)) {
					s.play(sound.Choose)
					then()
				}
			})
		}
	}
	stay := func() {}
	switch request, _ := s.now.RequestOf(row.ID); {
	case s.now.Force || row.Absent:
	case row.Refused || request.Kind == history.ToPick:
		add("Ctrl+O", "overrule", overruleKey, set(tonight.Overrule, true, stay))
	case row.Overruled:
		add("Ctrl+O", "enforce", overruleKey, set(tonight.Overrule, false, stay))
	}
	if _, found := s.list.nextToBack(); found {
		add("Ctrl+B", "back a film", backKey, s.backFriend)
	}
	if row.Film.Title != "" && s.props.Catalog.Online() {
		add("Ctrl+L", "other match", matchKey, func() {
			s.commit(func() {
				s.edit(e.row.ID, filmColumn)
				s.menu.openForMatch(s.now)
			})
		})
	}
	if row.Entry != evening.Out && row.Match.Outcome != catalog.Found { // A film that was found has its own poster.
		add("Ctrl+E", "other card", cardKey, func() {
			s.props.Posters.Cards.Another(titled(s.now.Lineup[row.Entry].Film))
			s.play(sound.Choose)
		})
	}
	if row.Absent {
		add("Ctrl+N", "is here", absentKey, set(tonight.SetAbsent, false, stay))
	} else {
		add("Ctrl+N", "not here", absentKey, set(tonight.SetAbsent, true, func() { s.edit(s.list.next()) }))
	}
	add("Ctrl+D", "remove", removeKey, s.remove)
	return actions
}

// backFriend stays on the row, so that the key can go on to the next friend's film.
func (s *Scene) backFriend() {
	back := func() {
		entry, found := s.list.nextToBack()
		if !found {
			return
		}
		id, err := s.props.Evening.SetFilm(evening.Host(), s.list.editor.row.ID, s.now.Lineup[entry].Film)
		if s.did(err) {
			s.edit(id, filmColumn)
			s.play(sound.Drop)
		}
	}
	if s.list.editor.column == nameColumn {
		s.commit(back)
	} else {
		back()
	}
}

func (s *Scene) remove() {
	row, at := s.list.editor.row, s.list.index()
	if !s.did(s.props.Evening.Remove(evening.Host(), row.ID)) {
		return
	}
	s.play(sound.Back)
	if _, stays := s.now.Row(row.ID); stays {
		s.props.Notice(fmt.Sprintf("%s is a regular, and stays listed. People retire under Past nights.", row.Person))
	}
	if next := s.list.rows[min(at, len(s.list.rows)-1)]; next.Blank() {
		s.edit(next.ID, nameColumn)
	} else {
		s.edit(next.ID, filmColumn)
	}
}

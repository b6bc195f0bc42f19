package director

import (
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/settings"
)

// setRoom opens or closes the phones' room, if the run has one.
func (d *Director) setRoom(open bool) {
	room := d.options.Room
	if room == nil {
		return
	}
	d.work.Write(func() error {
		if open {
			return room.Open()
		}
		room.Close()
		return nil
	}, func(err error) {
		if err != nil {
			d.options.Notice(err.Error())
			d.over.CloseAll()
			d.over.Explain("Phones cannot join", err.Error())
		}
	})
}

// chooseRoom is setRoom for the host's own choice, which is remembered.
func (d *Director) chooseRoom(open bool) {
	d.remember(func(s *settings.Settings) { s.Phones.Enabled = open })
	d.followed.Phones.Enabled = open
	d.setRoom(open)
}

// invite opens the room if it is closed, and shows its code unless the lobby is about to.
func (d *Director) invite() {
	if d.joining == nil || d.over.Any() {
		return
	}
	d.mixer.Play(sound.Choose, 1)
	if !d.joining.Open {
		d.chooseRoom(true)
		if d.name == "Lobby" && d.evening.Snapshot().Picks == 0 {
			return
		}
	}
	d.over.Open(&roomSheet{director: d})
}

// followRoom keeps the invitation up to date, and tells a host who cannot see the lobby of a request.
func (d *Director) followRoom() {
	if d.joining == nil {
		return
	}
	now := d.evening.Snapshot()
	if d.joining.Tick(d.options.Room.Status(), now) {
		d.idle = 0
	}
	for _, request := range now.Requests {
		if request.ID > d.lastRequest && d.name != "Lobby" {
			d.Toast(request.Sentence + " Press Ctrl+K to answer.")
		}
		d.lastRequest = max(d.lastRequest, request.ID)
	}
}

// answerRequest gives the host's yes or no.
func (d *Director) answerRequest(id history.RequestID, yes bool) {
	d.work.Write(func() error { return d.evening.AnswerRequest(evening.Host(), id, yes) }, func(err error) {
		if err != nil {
			d.Toast(err.Error())
		}
	})
}

// A roomSheet shows the room's code over any screen, with all that the host can do about the room.
type roomSheet struct {
	director *Director
	remote   bool // the remote's code is on show
	focus    int
}

func (t *roomSheet) panel() ui.Rect {
	return ui.Around(ui.Content().Centre(), ui.WideSheet, invitation.CodeSide+220)
}

func (t *roomSheet) buttons() *ui.Buttons {
	d := t.director
	room, door := d.options.Room, d.joining
	choices := []ui.Choice{{Label: "Done", Do: func() { d.over.Close(t) }}}
	if waiting := d.evening.Snapshot().Requests; len(waiting) > 0 {
		choices = append(choices, ui.Choice{Label: "Allow it", Do: func() { d.answerRequest(waiting[0].ID, true) }},
			ui.Choice{Label: "Refuse", Do: func() { d.answerRequest(waiting[0].ID, false) }})
	} else {
		other := ui.Choice{Label: "Host's remote", Do: func() { t.remote = !t.remote }}
		if t.remote {
			other.Label = "Everyone's code"
		}
		choices = append(choices, other,
			ui.Choice{Label: "Another address", Do: room.NextAddress, Disabled: door.Addresses < 2},
			ui.Choice{Label: "Turn phones off", Do: func() {
				d.over.Close(t)
				d.chooseRoom(false)
			}})
	}
	row, _ := t.panel().Inset(52, 40).CutBottom(76)
	return &ui.Buttons{Choices: choices, Focus: min(t.focus, len(choices)-1), Box: row}
}

func (t *roomSheet) Handle(e ui.Event) {
	if e.Action == ui.Back || e.Action == invitation.Key {
		t.director.over.Close(t)
		return
	}
	buttons := t.buttons()
	response := buttons.Handle(e)
	t.focus = buttons.Focus
	if response != ui.Pressed {
		return
	}
	if len(t.director.evening.Snapshot().Requests) > 0 {
		t.focus = 0 // The buttons are about to change.
	}
	t.director.mixer.Play(sound.Choose, 1)
	buttons.Press()
}

func (t *roomSheet) Draw(c *ui.Canvas) {
	door := t.director.joining
	c.Modal(t.panel())
	room, _ := t.panel().Inset(120, 52).CutTop(invitation.CodeSide)
	switch waiting := t.director.evening.Snapshot().Requests; {
	case len(waiting) > 0:
		heading, words := room.CutTop(110)
		c.Text(english.Counted(len(waiting), "request"), heading, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold, Align: ui.AlignCentre})
		c.Text(waiting[0].Sentence, words, ui.Style{Size: ui.Large, Align: ui.AlignCentre, Lines: 13, Users: true})
	case !door.Open:
		c.Text("Opening the room…", room, ui.Style{Face: ui.Display, Size: ui.Title, Align: ui.AlignCentre})
	case t.remote:
		door.DrawRemote(c, room)
	default:
		door.Draw(c, room)
	}
	t.buttons().Draw(c)
}

func (t *roomSheet) Hints() []ui.Hint { return ui.ButtonHints("choose", "done") }

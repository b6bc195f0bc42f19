package pastnights

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/history"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// The nightsPage lists every contest, and every night entered by hand.
type nightsPage struct {
	scene *Scene
	rows  ui.List
}

func newNightsPage(s *Scene) nightsPage {
	return nightsPage{scene: s, rows: ui.List{Box: listPanel().Inset(16, 16), Visible: 6}}
}

func (p *nightsPage) list() *ui.List { return &p.rows }

func (p *nightsPage) chosen() host.Summary { return p.scene.ledger.nights[p.rows.At()] }

func (p *nightsPage) choose(id history.ID) {
	p.rows.Choose(slices.IndexFunc(p.scene.ledger.nights, func(n host.Summary) bool { return n.ID == id }))
}

func (p *nightsPage) actions() []action {
	enter := action{label: "Enter a night", do: p.scene.enterNight, adds: true}
	if p.rows.Count() == 0 {
		enter.label = "Enter last week’s film"
		return []action{enter}
	}
	n := p.chosen()
	replay := action{label: "Replay", do: func() { p.scene.outcome = Outcome{Want: Replay, ID: n.ID} }}
	if n.ByHand || n.Undone && !n.Shown {
		replay.do = nil
	} else if !n.Shown {
		replay.label = "Play it"
	}
	undo := action{label: "Undo", do: p.undo}
	if n.Undone {
		undo = action{label: "Restore", do: p.restore}
	}
	return []action{replay, undo, {label: "Correct a title", do: p.pickFilm}, enter}
}

func (p *nightsPage) undo() {
	s, n := p.scene, p.chosen()
	title, body := "Undo this contest?", "Its result stays unseen, and it stays on the record as undone."
	if won, shown := n.Won(); shown {
		title = "Undo " + won.Label() + "?"
		body = fmt.Sprintf("The win on %s will not count as watched, and nobody sits out for it.",
			n.Night.Spoken(s.ledger.tonight))
	}
	s.confirm(title, body+" You can restore it later.", "Undo", func() {
		s.change(func() error { return s.props.Host.Undo(n.ID) }, func() { s.props.Notice("Undone.") })
	})
}

func (p *nightsPage) restore() {
	s, n := p.scene, p.chosen()
	title, body := "Restore this contest?", "It will wait to be played before another can start."
	if won, shown := n.Won(); shown {
		title = "Restore " + won.Label() + "?"
		body = fmt.Sprintf("The win on %s will count again. %s the night after it.",
			n.Night.Spoken(s.ledger.tonight), sitOut(n.SitOut))
	}
	s.confirm(title, body, "Restore", func() {
		s.change(func() error { return s.props.Host.Restore(n.ID) }, func() { s.props.Notice("Restored.") })
	})
}

func (p *nightsPage) pickFilm() {
	s, n := p.scene, p.chosen()
	correct := func(film int) {
		s.askFilm("Correct a title", "The result stays as it was.", "Save", n.Films[film].Film, func(to night.Film) {
			s.change(func() error { return s.props.Host.Correct(n.ID, film, to) }, func() { s.props.Notice("Corrected.") })
		})
	}
	if len(n.Films) == 1 {
		correct(0)
		return
	}
	which := chooser{
		title: "Which title is wrong?", lead: dated(n.Night, s.ledger.tonight), verb: "Correct", choose: correct,
		line: func(film int) line { return line{text: n.Films[film].String(), aside: wording.Backers(n.Films[film])} },
	}
	which.open(s, len(n.Films)).Rows.Choose(n.Winner)
}

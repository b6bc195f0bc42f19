package pastnights

import (
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// The filmsPage lists the watched films.
type filmsPage struct {
	scene  *Scene
	search search

	// Posters are fetched, so the one on show waits until the list has come to rest.
	poster, passing identity.Film
	rested          float64
}

func newFilmsPage(s *Scene) filmsPage {
	return filmsPage{scene: s, search: newSearch(s, "Type to search", 9)}
}

func (p *filmsPage) list() *ui.List { return &p.search.rows }

func (p *filmsPage) chosen() house.Viewing { return p.scene.ledger.films[p.search.at()] }

func (p *filmsPage) show(film identity.Film) {
	l, title := p.scene.ledger, identity.TitleKey(film.Label())
	// Comparing keys first spares a long list the slower Is.
	p.search.choose(func(at int) bool { return l.filmsIndex[at].title == title && l.films[at].Is(film) })
}

func (p *filmsPage) tick() {
	const rest = 0.12
	if p.list().Count() == 0 {
		return
	}
	if film := p.chosen().Film; film != p.passing {
		p.passing, p.rested = film, 0
	}
	p.rested += ui.Dt
	if p.rested > rest || p.poster == (identity.Film{}) {
		p.poster = p.passing
	}
}

func (p *filmsPage) actions() []action {
	add := []action{{label: "Add a film", do: p.add, adds: true}, {label: "Import a list", do: p.scene.imports.Invite}}
	if len(p.scene.ledger.films) == 0 {
		return add
	}
	correct, strike := action{label: "Correct title or year"}, action{label: "Strike off"}
	if p.list().Count() > 0 {
		correct.do, strike.do = p.correct, p.strike
	}
	return append([]action{correct, strike}, add...)
}

func (p *filmsPage) correct() {
	s, watched := p.scene, p.chosen().Film
	f := s.askFilm("Correct a film", "With its year, a film is told apart from its remakes.", "Save", watched,
		func(as identity.Film) {
			s.change(func() error { return s.props.Club.Identify(watched, as) }, func() {
				p.show(as)
				s.props.Notice("Corrected.")
			})
		})
	if watched.Bare() {
		f.moveTo(1)
	}
}

func (p *filmsPage) strike() {
	s, watched := p.scene, p.chosen()
	body := "It will no longer count as watched, so it can be put up again."
	if watched.Night != 0 {
		body += " The night that it won still stands."
	}
	s.confirm("Strike off "+watched.String()+"?", body, "Strike off", func() {
		s.change(func() error { return s.props.Club.Strike(watched.Film) }, func() {
			s.props.Notice(watched.String() + " can be put up again.")
		})
	})
}

func (p *filmsPage) add() {
	s, sought := p.scene, identity.Film{}
	if p.list().Count() == 0 {
		sought, _ = parse.Film(p.search.field.Text())
	}
	s.askFilm("Add a watched film", "It cannot be put up again. Nobody sits out for it.", "Add", sought,
		func(film identity.Film) {
			var counts club.Imported
			s.change(func() (err error) {
				counts, err = s.props.Club.Import([]identity.Film{film})
				return err
			}, func() {
				p.show(film)
				s.button = s.newButton()
				if counts.Added == 0 {
					s.props.Notice(film.String() + " was already watched.")
				} else {
					s.props.Notice(film.String() + " is added.")
				}
			})
		})
}

func (p *filmsPage) draw(c *ui.Canvas) {
	tonight := p.scene.ledger.tonight
	if len(p.scene.ledger.films) == 0 {
		drawMessage(c, ui.Gold, "No watched films yet", p.scene.ledger.rules.Settings().Sentence(house.RepeatAfterMonths),
			"Winners come here by themselves. To add what you watched before, paste a list or drop its file on this window.")
		return
	}
	p.search.draw(c, p.list().Count(), "film", func(at int, box ui.Rect) {
		film := p.scene.ledger.films[at]
		aside := film.Night.Short(tonight)
		if film.Bare() && aside == "" {
			aside = "no year"
		}
		line{text: film.String(), aside: aside}.draw(c, box, ui.Normal)
	})
	c.Panel(detailPanel())
	if p.list().Count() == 0 {
		c.Text("Seen it all the same? Press Enter to add it.", detailPanel().Inset(120, 0), quietStyle())
		return
	}
	p.drawDetail(c, p.chosen(), detailPanel().Inset(padding, padding))
}

func (p *filmsPage) drawDetail(c *ui.Canvas, film house.Viewing, box ui.Rect) {
	const posterWidth = 264
	top, words := box.CutTop(posterWidth * stage.PosterShape)
	if p.poster != (identity.Film{}) {
		p.scene.props.Posters.Draw(c, p.poster, stage.PosterBox(top.At(0.5, 1), posterWidth), stage.Look{Color: ui.Gold})
	}
	title, words := words.CutTop(120)
	source, advice := words.CutTop(44)
	c.Text(film.String(), title.Inset(0, 10),
		ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignCentre, Lines: 2, Users: true})
	from, note := "Added by you", "It cannot be put up again."
	if film.Night != 0 {
		from = "Watched on " + film.Night.Full(p.scene.ledger.tonight)
	}
	switch refusal := p.scene.ledger.rules.CheckFilm(film.Film); {
	case refusal == nil:
		note = "It may be put up again."
	case refusal.Until != 0:
		note = "It may be put up again from " + refusal.Until.Spoken(p.scene.ledger.tonight) + "."
	case film.Bare():
		note = "It has no year, so every film of this title is refused."
	}
	c.Text(from, source, ui.Style{Align: ui.AlignCentre, Users: true})
	c.Text(note, advice, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2})
}

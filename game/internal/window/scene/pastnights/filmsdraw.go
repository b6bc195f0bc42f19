package pastnights

import (
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func searchBox() ui.Rect { return ui.Box(listPanel().X+16, listPanel().Y+20, 700, 64) }

func (p *filmsPage) draw(c *ui.Canvas) {
	tonight := p.scene.ledger.tonight
	if len(p.scene.ledger.films) == 0 {
		drawMessage(c, ui.Gold, "No watched films yet", "A film that the group has watched cannot be put up again.",
			"Winners come here by themselves. To add what you watched before, paste a list or drop its file on this window.")
		return
	}
	c.Panel(listPanel())
	p.search.Draw(c, searchBox(), p.scene.searching())
	_, tally := ui.Box(searchBox().X, searchBox().Y, listPanel().W-50, searchBox().H).CutLeft(searchBox().W + gap)
	c.Text(phrase.Counted(p.rows.Count(), "film"), tally, ui.Style{Face: ui.Strong, Color: ui.Soft, Align: ui.AlignRight})
	p.rows.Draw(c, func(row int, box ui.Rect) {
		film := p.film(row)
		aside := film.Night.Short(tonight)
		if film.Bare() && aside == "" {
			aside = "no year"
		}
		line{text: film.String(), aside: aside}.draw(c, box, ui.Normal)
	})
	c.Panel(detailPanel())
	if p.rows.Count() == 0 {
		quiet := ui.Style{Size: ui.Lead, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2}
		c.Text("No watched film matches.", p.rows.Box, quiet)
		c.Text("Seen it all the same? Press Enter to add it.", detailPanel().Inset(120, 0), quiet)
		return
	}
	p.drawDetail(c, p.film(p.rows.At()), detailPanel().Inset(padding, padding))
}

func (p *filmsPage) drawDetail(c *ui.Canvas, film night.Viewing, box ui.Rect) {
	const posterWidth = 264
	top, words := box.CutTop(posterWidth * stage.PosterShape)
	if p.poster != (night.Film{}) {
		p.scene.props.Posters.Draw(c, p.poster, stage.PosterBox(top.At(0.5, 1), posterWidth), stage.Look{Color: ui.Gold})
	}
	title, words := words.CutTop(120)
	source, advice := words.CutTop(44)
	c.Text(film.String(), title.Inset(0, 10),
		ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignCentre, Lines: 2, Users: true})
	from, note := "Added by you", "It cannot be put up again."
	if film.Night != 0 {
		from = "Watched on " + dated(film.Night, p.scene.ledger.tonight)
	}
	if film.Bare() {
		note = "It has no year, so every film of this title is refused."
	}
	c.Text(from, source, ui.Style{Align: ui.AlignCentre, Users: true})
	c.Text(note, advice, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2})
}

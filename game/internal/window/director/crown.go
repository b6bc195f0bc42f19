package director

import (
	"context"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/share"
	"supersimbros/game/internal/window/scene/nim"
	"supersimbros/game/internal/window/scene/winner"
	"supersimbros/game/internal/window/sharing"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// crown shows the winner. From now on the history and the terminal may tell it too.
func (d *Director) crown(s *screening) {
	id := s.ID
	d.work.Write(func() error { return d.options.Host.MarkShown(id) }, d.warnOf)
	d.options.Shown(s.Screening)

	result := share.Result{Screening: s.Screening, Today: d.options.Host.Tonight()}
	badge := stage.BadgeOf(s.Screening, result.Today)
	maker := d.newMaker(result, badge)
	scene := winner.New(winner.Props{
		Result: result, Badge: badge, Proof: stage.NewProof(s.Screening), Posters: d.posters, Notes: notesOn(s.Contest),
		Now: d.options.Now, Play: d.mixer.Play, Facts: d.factsOn(result.Winner().Film), Visit: d.visit,
		Odds:  func() [][]float64 { return s.odds },
		Share: func(overlays *ui.Overlays) { maker.Open(overlays, d.visit) },
	})
	d.enter("Winner: "+result.Winner().String(), scene, func() {
		switch scene.Outcome() {
		case winner.Done:
			d.goBack(s)
		case winner.Replay:
			s.Seen = true
			d.play(s)
		case winner.Unwatchable:
			d.undo(s)
		case winner.Second:
			d.pickAgain(s)
		case winner.Nothing:
		}
	})
}

// factsOn starts to fetch what is known of a film, and returns a function that gives it so far.
func (d *Director) factsOn(film night.Film) func() winner.Facts {
	films := d.options.Services.Catalog
	facts := winner.Facts{Links: catalog.LinksFor(film, d.options.Settings.Country)}
	ui.Go(d.work, func(ctx context.Context) (found winner.Facts, _ error) {
		found.Details, _ = films.Details(ctx, film) // The poster's fetch reports any failure.
		found.Links = films.Links(film)
		if found.Credit.NeedsLogo() {
			found.Logo = ui.Shrink(credits.TMDBLogo(), winner.LogoWidth)
		}
		return found, nil
	}, func(found winner.Facts, _ error) { facts = found })
	return func() winner.Facts { return facts }
}

func notesOn(c contest.Contest) []string {
	switch c.Mode {
	case contest.Nim:
		return nim.Notes(c)
	case contest.Arena, contest.Race:
	}
	return nil
}

func (d *Director) newMaker(result share.Result, badge stage.Badge) *sharing.Maker {
	return sharing.NewMaker(sharing.Props{
		Result: result, Work: d.work, Folder: d.options.Store.Folders.Shared, Scenery: d.scenery.current, Badge: badge,
		Printer: share.Printer{Films: d.options.Services.Catalog, Fonts: d.fonts, Cards: &d.posters.Cards},
		OnCard:  func(share.File) {}, OnClip: func(share.File) {},
	})
}

// visit opens a web page or a folder on this computer.
func (d *Director) visit(address string) {
	var desktop sharing.Desktop
	ui.Go(d.work, func(context.Context) (struct{}, error) { return struct{}{}, desktop.Visit(address) },
		func(_ struct{}, err error) {
			if err != nil {
				d.Toast(ui.Sentence(err.Error()))
			}
		})
}

package director

import (
	"context"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/scene/nim"
	"supersimbros/game/internal/front/window/scene/winner"
	"supersimbros/game/internal/front/window/sharing"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/share"
)

// crown shows the winner. With phones in the room, it starts on their card and clip at once.
func (d *Director) crown(s *screening) {
	result := d.resultOf(s)
	if d.door != nil && d.door.Open {
		d.makerOf(s).Make()
	}
	scene := winner.New(winner.Props{
		Result: result, Proof: d.proofOf(s), Posters: d.posters, Notes: nim.Notes(s.Contest),
		Now: d.options.Now, Play: d.mixer.Play, Facts: d.factsOn(result.Winner().Film), Visit: d.visit,
		Badge:  func() stage.Badge { return stage.BadgeOf(s.Screening, result.Today) },
		Undone: func() bool { return s.Undone },
		Odds:   func() [][]float64 { return s.odds },
		Share:  func(overlays *ui.Overlays) { d.makerOf(s).Open(overlays, d.visit) },
	})
	done := false
	d.enter("Winner: "+result.Winner().String(), scene, func() {
		switch scene.Outcome() {
		case winner.Done:
			done = true
		case winner.Replay:
			s.Seen = true
			d.play(s)
			return
		case winner.Unwatchable:
			done = false
			d.undo(s)
		case winner.Second:
			d.pickAgain()
			return
		case winner.Nothing:
		}
		// Going back to the command line ends the program, and would lose a clip that has been asked for.
		if done && s.origin == fromCommandLine && d.maker != nil && d.maker.Saving() {
			d.toasts.flash("Finishing the clip…")
		} else if done {
			d.goBack(s)
		}
	})
}

func (d *Director) resultOf(s *screening) share.Result {
	return share.Result{Screening: s.Screening, Today: d.evening.Records().Tonight(), Club: s.club}
}

// factsOn starts to fetch what is known of a film, and returns a function that gives it so far.
func (d *Director) factsOn(film identity.Film) func() winner.Facts {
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

// UseDesktop lets the director use the real clipboard, browser and graphics card. Only a window calls it.
func (d *Director) UseDesktop() { d.desktop = sharing.NewDesktop(d.NewCanvas) }

// Film does a frame's worth of work on a clip, if one is being made. A window calls it once a frame.
func (d *Director) Film() {
	if d.maker != nil {
		d.maker.Film()
	}
}

// makerOf returns the maker of a result's card and clip, which outlives its screen and its replays.
func (d *Director) makerOf(s *screening) *sharing.Maker {
	result := d.resultOf(s)
	if d.maker != nil && d.maker.Makes(result) {
		return d.maker
	}
	if d.maker != nil {
		d.maker.Close()
	}
	named := func(file share.File) evening.File {
		return evening.File{Name: result.Name() + file.Extension, Data: file.Data}
	}
	d.maker = sharing.NewMaker(sharing.Props{
		Result: result, Work: d.work, Desktop: d.desktop, Folder: d.options.Store.Folders.Shared, Warn: d.Toast,
		Printer: share.Printer{Films: d.options.Services.Catalog, Fonts: d.fonts, Cards: &d.posters.Cards},
		Scenery: d.scenery.current, Badge: stage.BadgeOf(s.Screening, result.Today),
		Show: func(tell func(stage.Moment)) (stage.Show, error) {
			props := d.propsOf(s)
			props.Tell = tell
			return d.showOf(s, props)
		},
		OnCard: func(card share.File) {
			d.inOrder(func() { s.running.Keep(func(k *evening.Keepsakes) { k.Card = named(card) }) })
		},
		OnClip: func(clip share.File) {
			d.inOrder(func() { s.running.Keep(func(k *evening.Keepsakes) { k.Clip = named(clip) }) })
		},
	})
	return d.maker
}

// visit opens a web page or a folder on this computer.
func (d *Director) visit(address string) {
	desktop := d.desktop
	d.toasts.flash("Opening it on this computer…")
	d.work.Try(func(context.Context) error { return desktop.Visit(address) }, func(err error) {
		if err != nil {
			d.Toast(ui.Sentence(err.Error()))
		}
	})
}

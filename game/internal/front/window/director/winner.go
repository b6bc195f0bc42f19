package director

import (
	"context"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/base/english"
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

// openWinner shows the winner. With phones in the room, it starts on their card and clip at once.
func (d *Director) openWinner(s *show) {
	result := d.resultOf(s)
	if d.joining != nil && d.joining.Open {
		d.makerOf(s).Make()
	}
	scene := winner.New(winner.Props{
		Result: result, Proof: d.proofOf(s), Posters: d.posters, Notes: nim.Notes(result.Contest), Odds: s.Odds,
		Now: d.options.Now, Play: d.mixer.Play, Facts: d.factsOn(result.Winner().Film), Visit: d.visit, Palette: s.palette,
		Badge:  func() stage.Badge { return d.badgeOf(s) },
		Undone: func() bool { return s.Screening().Undone },
		Share:  func(overlays *ui.Overlays) { d.share(s, overlays) },
	})
	done := false
	d.enter("Winner: "+result.Winner().String(), scene, func() {
		switch scene.Outcome() {
		case winner.Done:
			done = true
		case winner.Replay:
			s.again = true
			s.SetPaused(false)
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

func (d *Director) resultOf(s *show) share.Result {
	return share.Result{Screening: s.screening(), Today: d.evening.Records().Tonight(), Site: d.options.Settings.Site(), Club: s.past}
}

// proofOf returns the panel "Is it fair?" for a contest.
func (d *Director) proofOf(s *show) *stage.Proof {
	proof := stage.NewProof(s.screening(), d.evening.Records().Tonight())
	proof.Copy = func(text string) {
		d.work.Try(func(context.Context) error { return d.desktop.CopyText(text) }, func(err error) {
			if err != nil {
				d.Toast(err.Error())
			} else {
				d.toasts.flash("Copied")
			}
		})
	}
	proof.Palette, proof.Command = s.palette, d.options.ReplayCommand
	proof.SaveReceipt = d.receiptSaver(s)
	return proof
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
func (d *Director) UseDesktop(desktop sharing.Desktop) { d.desktop = desktop }

// Film does a frame's worth of work on a clip, if one is being made. A window calls it once a frame.
func (d *Director) Film() {
	if d.maker != nil {
		d.maker.Film()
	}
}

// makerOf returns the maker of a result's card and clip, which outlives its screen and its replays.
func (d *Director) makerOf(s *show) *sharing.Maker {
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
		Scenery: d.scenery.current, Badge: stage.BadgeOf(result.Screening, result.Today),
		Show:      func(tell func(stage.Moment)) (stage.Show, error) { return d.sceneOf(s, tell) },
		OnCard:    func(card share.File) { s.Keep(func(k *evening.Keepsakes) { k.Card = named(card) }) },
		OnClip:    func(clip share.File) { s.Keep(func(k *evening.Keepsakes) { k.Clip = named(clip) }) },
		OnFilming: func(filming bool) { s.Keep(func(k *evening.Keepsakes) { k.Filming = filming }) },
	})
	return d.maker
}

// visit opens a web page or a folder on this computer.
func (d *Director) visit(address string) {
	desktop := d.desktop
	d.toasts.flash("Opening it…")
	d.work.Try(func(context.Context) error { return desktop.Visit(address) }, func(err error) {
		if err != nil {
			d.Toast(english.Sentence(err))
		}
	})
}

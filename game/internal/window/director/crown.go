package director

import (
	"context"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/window/scene/nim"
	"supersimbros/game/internal/window/scene/winner"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// crown shows the winner. From now on the history and the terminal may tell it too.
func (d *Director) crown(s *screening) {
	film, _ := s.Contest.Winner()
	id := s.ID
	d.work.Write(func() error { return d.options.Host.MarkShown(id) }, d.warnOf)
	d.options.Shown(s.Screening)

	var details catalog.Details
	won := s.Contest.Films[film].Film
	ui.Go(d.work, func(ctx context.Context) (catalog.Details, error) {
		return d.options.Services.Catalog.Details(ctx, won)
	},
		func(found catalog.Details, _ error) { details = found })

	tonight := d.options.Host.Tonight()
	scene := winner.New(winner.Props{
		Screening: s.Screening, Tonight: s.Practice || !s.Seen || s.Night == tonight, Badge: stage.BadgeOf(s.Screening, tonight),
		Proof: stage.NewProof(s.Screening), Posters: d.posters, Notes: notesOn(s.Contest), Now: d.options.Now, Play: d.mixer.Play,
		Odds:    func() [][]float64 { return s.odds },
		Details: func() catalog.Details { return details },
	})
	d.enter("Winner: "+won.String(), scene, func() {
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

func notesOn(c contest.Contest) []string {
	switch c.Mode {
	case contest.Nim:
		return nim.Notes(c)
	case contest.Arena, contest.Race:
	}
	return nil
}

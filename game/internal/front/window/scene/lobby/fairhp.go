package lobby

import (
	"context"
	"fmt"
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// calibratePause spares the calibrator the lineups that last only a moment, in seconds.
const calibratePause = 0.5

// fairHP is the HP on the cards: the formula's at once, and the calibrator's when it is ready.
type fairHP struct {
	groups []int      // nil when every film has base HP
	hp     []arena.HP // by film
	exact  bool
	due    timer
	cancel func()
}

func (f *fairHP) follow(films house.Lineup, options contest.Options) {
	var groups []int
	for _, entry := range films {
		groups = append(groups, entry.Picks)
	}
	if !options.Mode.HasHP() || options.Duplicate || len(groups) == 0 || slices.Min(groups) == slices.Max(groups) {
		groups = nil
	}
	if !slices.Equal(groups, f.groups) {
		f.stop()
		*f = fairHP{groups: groups}
		if groups != nil {
			f.hp = odds.FormulaHP(groups)
		}
	}
	if groups != nil && !f.exact && f.cancel == nil && !f.due.running() {
		f.due.start(calibratePause)
	}
}

func (f *fairHP) stop() {
	if f.cancel != nil {
		f.cancel()
	}
	f.cancel, f.due = nil, 0
}

func (f *fairHP) label(film int, roomy bool) string {
	switch {
	case f.groups == nil || f.hp[film] == arena.BaseHP:
		return "100 HP"
	case !roomy:
		return fmt.Sprintf("%.0f HP", f.hp[film].Points())
	case f.exact:
		return fmt.Sprintf("%v HP", f.hp[film])
	}
	return fmt.Sprintf("about %.0f HP", f.hp[film].Points())
}

// tick starts the calibrator when it is due, and has it call ready.
func (f *fairHP) tick(work *ui.Work, ready func()) {
	if !f.due.tick() {
		return
	}
	groups := f.groups
	f.cancel = ui.Go(work, func(ctx context.Context) (odds.Result, error) {
		return odds.FairHP(ctx, groups, nil)
	}, func(fair odds.Result, err error) {
		if err == nil { // Else the formula stays, and starting the contest reports the error.
			f.hp, f.exact = fair.HP, true
			ready()
		}
	})
}

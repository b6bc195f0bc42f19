package pastnights

import (
	"fmt"
	"testing"
	"testing/fstest"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/ui"
)

// season gives a room some weeks of every kind of night.
func (r *room) season() *room {
	r.enter(400, "Flo=Heat (1995)", "Gus=Heat (1995)")
	crowd := r.start(49, scenetest.Picks(9))
	r.must(r.host.MarkShown(crowd.ID))
	r.play(42, "Ana=Alien (1979)", "Ben=Jaws (1975)", "Cy=Up (2009)")
	r.play(35, "Dee=Arrival (2016)", "Eli=Whiplash (2014)")
	r.enter(28, "Ana=Spirited Away (2001)")
	r.must(r.host.Undo(r.play(14, "Ana=Rear Window (1954)", "Cy=Moonlight (2016)").ID))
	r.play(14, "Ana=Paddington 2 (2017)", "Ben=Knives Out (2019)", "Cy=Fargo (1996)")
	r.play(7, "Ana=Parasite (2019)", "Ben=Parasite (2019)", "Cy=City of God (2002)", "Dee=Ex Machina (2014)",
		"Eli=It’s a Wonderful Life (1946)")
	r.watch("Dune", "Amélie (2001)", "Face/Off (1997)", "8½ (1963)", "I, Tonya (2017)", "Brazil")
	r.must(r.host.Retire("Gus", true))
	return r
}

func TestEveryEmptyPageIsLegible(t *testing.T) {
	r := newRoom(t).open()
	for page := range tabs {
		r.audit(fmt.Sprint("empty-", page))
		r.press(ui.Next)
	}
}

func TestEveryPageAndSheetIsLegible(t *testing.T) {
	r := newRoom(t).season()
	r.start(0, r.picks("Flo=Jaws 2", "Hal=Vertigo (1958)"))
	r.open().audit("unshown")
	r.press(ui.Down)
	r.sees("by hand", "undone", "second attempt", "overruled")
	r.audit("nights")
	r.press(ui.End, ui.Up)
	r.audit("crowd")
	r.push("Correct a title")
	r.audit("which")
	r.press(ui.Confirm)
	r.audit("correct")
	r.press(ui.Back, newKey, ui.Next)
	r.write("Ana, Bne")
	r.press(ui.Start)
	r.sees("New here: Bne.")
	r.audit("enter")

	r.press(ui.Back, ui.Next)
	r.audit("films")
	r.write("zz")
	r.audit("no-match")
	r.push("Import a list")
	r.audit("invitation")
	list := "Name,Year\nHeat,1995\n,1990\nRan,1985\nTár,2022\nJaws,soon\nM,1931\nHer,2013\nElf,2003\n"
	r.bring(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"watchlist.csv": {Data: []byte(list)}}})
	r.audit("preview")

	r.press(ui.Back, ui.Next, ui.Down)
	r.audit("people")
	r.press(ui.End)
	r.audit("retired")
	r.push("Merge")
	r.press(ui.Confirm)
	r.audit("merge")
}

func TestRandomUseNeverPanicsOrDamagesTheHistory(t *testing.T) {
	texts := []string{"Heat", "Ana", "1995", "a\nb=c\n", "imdb.com/title/tt0113277", ",,+"}
	for _, seed := range scenetest.Sample[uint64](0, 1) {
		monkey, r := scenetest.NewMonkey(seed, []ui.Action{newKey}, texts...), newRoom(t)
		if seed > 0 {
			r.season()
		}
		r.begin()
		for step := range 4000 {
			r.scene.Handle(monkey.Event())
			if monkey.OneIn(3) {
				r.Work.Settle()
			}
			r.scene.Tick()
			r.scene.Outcome()
			r.scene.Typing()
			if step%10 == 0 {
				r.Texts(r.scene)
			}
		}
		r.Work.Settle()
		if r.scene.overlays.Waiting() || len(r.past().Contests) == 0 {
			t.Errorf("seed %d: busy is %t, with %d nights", seed, r.scene.overlays.Waiting(), len(r.past().Contests))
		}
	}
}

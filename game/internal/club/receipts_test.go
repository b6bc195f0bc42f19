package club

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// edited returns the club file after someone has changed its last contest in a text editor.
func (g *group) edited(edit func(*history.History, *history.Record)) []byte {
	past, err := history.Decode(g.exported(ClubFile))
	g.must(err)
	edit(past, &past.Records[len(past.Records)-1])
	data, err := history.Encode(past)
	g.must(err)
	return data
}

func TestAFileThatContradictsItsOwnDrawIsRefused(t *testing.T) {
	g := newGroup(t)
	request := g.request("Ana=Heat", "Ben=Up")
	request.Films[0].TMDB, request.Films[1].TMDB = 949, 14160
	g.must(g.MarkShown(g.start(request).ID))
	for name, test := range map[string]struct {
		edit func(r *history.Record, winner int)
		why  string
	}{
		"no receipt":    {func(r *history.Record, _ int) { r.Receipt = draw.Receipt{} }, "receipt is missing"},
		"another film":  {func(r *history.Record, w int) { r.Contest.Films[w].Film = g.film("Barbie") }, "won, not Barbie"},
		"another title": {func(r *history.Record, w int) { r.Contest.Films[w].Title = "Barbie" }, "won, not Barbie"},
		"another name":  {func(r *history.Record, w int) { r.Contest.Films[w].Backers[0] = "Zed" }, "another set of picks"},
	} {
		t.Run(name, func(t *testing.T) {
			data := g.edited(func(_ *history.History, r *history.Record) { test.edit(r, r.Winner) })
			_, err := ReadFile("club.json", data)
			wantError[*invalid.Error](t, err, test.why)
			if _, err := newGroup(t).holding(data).ReplayLast(0); err == nil || !strings.Contains(err.Error(), test.why) {
				t.Errorf("as a laptop's own history it replays, with %v", err)
			}
		})
	}
}

// An honest laptop could have written each of these files.
func TestAMergeSaysWhatNoReceiptVouchesFor(t *testing.T) {
	g := newGroup(t)
	g.play("Cy=Alien", "Dee=Jaws")
	g.nextWeek()
	_, won := g.play("Ana=Heat", "Ben=Up")
	otherWinner := "receipt gives another winner: " + won.String() + ", backed by " + string(won.Backers[0])
	for name, test := range map[string]struct {
		edit func(*history.History, *history.Record)
		want string
	}{
		"a correction": {func(_ *history.History, r *history.Record) { r.SetFilm(r.Winner, g.film("Barbie")) }, otherWinner},
		"swapped names": {func(past *history.History, _ *history.Record) {
			past.Call("Ana", history.Called{Name: "Ben"})
			past.Call("Ben", history.Called{Name: "Ana"})
		}, otherWinner},
		"an older release": {func(_ *history.History, r *history.Record) { r.Key, r.Receipt = "0123456789abcdef", draw.Receipt{} }, "no receipt"},
		"late ids and a renaming": {func(past *history.History, r *history.Record) {
			r.FillFilm(r.Winner, identity.Film{Year: 1995, TMDB: 949})
			past.Call(won.Backers[0], history.Called{Name: "Flo"})
		}, ""},
	} {
		away, file := g.laptop(), g.club(g.edited(test.edit))
		merged, err := away.PreviewMerge(file)
		g.must(err)
		says := func(warning string) bool {
			return strings.Contains(warning, "17 December") && strings.Contains(warning, test.want)
		}
		if slices.ContainsFunc(merged.Warnings, says) != (test.want != "") || len(merged.Warnings) > 1 {
			t.Errorf("%s: the warnings are %q", name, merged.Warnings)
		}
		_, err = away.Merge(file, false)
		g.must(err)
		show, err := away.ReplayLast(0)
		g.must(err)
		if rolled := show.Roll.Sentence(0); strings.Contains(rolled, otherWinner) != (test.want == otherWinner) {
			t.Errorf("%s: a replay says %q", name, rolled)
		}
	}
}

func TestNightsFromBeforeTheFirstDrawBringNoWarning(t *testing.T) {
	g := newGroup(t).holding(formatOne(t))
	g.must(g.Undo(8))
	g.clock = g.clock.AddDate(1, 0, 0)
	g.play("Yan=Ikiru", "Zed=Tampopo")
	if merged := g.laptop().take(g.exported(ClubFile)); len(merged.Warnings) > 0 {
		t.Errorf("the warnings are %q", merged.Warnings)
	}
}

func TestAConflictSaysWhichSideHasAReceipt(t *testing.T) {
	g := newGroup(t)
	g.play("Ana=Heat", "Ben=Up")
	g.take(g.edited(func(_ *history.History, r *history.Record) {
		r.Key, r.Receipt = "0123456789abcdef", draw.Receipt{}
		r.Order++
	}))
	g.onlyConflict("Only the earlier contest has a receipt")
}

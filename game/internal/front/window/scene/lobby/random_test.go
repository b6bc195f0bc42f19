package lobby

import (
	"image/color"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

func TestRandomUseNeverBreaksIt(t *testing.T) {
	shortcuts := []ui.Action{backKey, removeKey, modeKey, matchKey, absentKey, overruleKey, practiceKey, untakeKey, cardKey}
	texts := []string{
		"Ana", "Ben", "Benjamin", "Heat", "Parasite", "Parasit", "Dune", "Dune (1984)", "Dune (2021)",
		"mortar", "=", "Cy=Alien", "imdb.com/title/tt9000105", "https://example.com", "七人の侍",
		"Ana=Up\nAna=Jaws\nAlien", strings.Repeat("long ", 80), string(servicetest.PNG(color.White, 2, 3)),
	}
	for _, seed := range scenetest.Sample[uint64](0, 1, 2) {
		r, monkey := afterHeat(t), scenetest.NewMonkey(seed, shortcuts, texts...)
		if seed == 0 {
			r.withTMDB()
		}
		if seed == 1 {
			r.props.Invitation = &invitation.Invitation{}
			r.comeBack()
		}
		for step := range scenetest.Size(1500, 400) {
			r.Handle(monkey.Event())
			r.Tick()
			if monkey.OneIn(3) || r.over.Waiting() {
				r.bench.Work.Flush()
			}
			if step%50 == 0 {
				r.bench.Work.Settle()
				r.bench.Texts(r.Scene)
			}
			if r.Want() == Start && !r.now.Forced && !r.now.Practising {
				if refusals := r.now.Past.Rules.Check(r.now.Lineup); refusals != nil {
					t.Fatalf("seed %d asked for a contest against the rules: %v", seed, refusals)
				}
			}
			r.phonesCutIn(monkey, step, identity.Name(texts[step%3]), texts[step%len(texts)][:1])
		}
		r.settle()
		if r.over.Waiting() {
			t.Errorf("seed %d ends with events held", seed)
		}
	}
}

// phonesCutIn now and then has a phone pick or, if the room is open, join while the host is on another screen.
func (r *room) phonesCutIn(monkey *scenetest.Monkey, step int, name identity.Name, title string) {
	if monkey.OneIn(40) {
		_ = r.evening.Pick(r.t.Context(), evening.Guest("Ben"), identity.Film{Title: title}, false)
	}
	if r.props.Invitation != nil && monkey.OneIn(30) {
		_ = r.evening.Join(evening.Guest(evening.Phone(name)), name)
		r.pass(openRoom(), float64(step%20))
		r.comeBack()
	}
}

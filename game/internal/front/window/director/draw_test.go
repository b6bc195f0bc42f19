package director

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
)

// A drawRun is a run in which Ana, Ben and Cy have picked on phones that throw. Its draws have no clock: the test
// decides when time is up.
type drawRun struct {
	*run
	timeUp func() // ends the wait that was started last
}

func threeWillThrow(t *testing.T, home string) *drawRun {
	e, options := &drawRun{}, laptop.New(home, thursday)
	options.Config.After = func(_ time.Duration, then func()) { e.timeUp = then }
	e.run = guestsPick(t, options)
	e.evening.OpenRoom("K7QM2X")
	for _, name := range []identity.Name{"Ana", "Ben", "Cy"} {
		e.do(cmp.Or(e.evening.Join(phoneOf(name), name), e.evening.WillThrow(phoneOf(name))))
	}
	return e
}

func phoneOf(name identity.Name) evening.Asker { return evening.Guest(evening.Phone(name)) }

func nonceOf(name identity.Name) draw.Nonce { return draw.Nonce(fmt.Sprintf("%032x", name)) }

func (e *drawRun) throw(names ...identity.Name) {
	for _, name := range names {
		e.do(e.evening.Throw(phoneOf(name), draw.Commit(e.evening.Snapshot().Showing.Draw.Pledge, nonceOf(name))))
	}
}

func (e *drawRun) reveal(names ...identity.Name) {
	for _, name := range names {
		e.do(e.evening.Reveal(phoneOf(name), nonceOf(name)))
	}
}

func TestADrawGoesFromTheCupToAReceiptThatHolds(t *testing.T) {
	e := threeWillThrow(t, t.TempDir())
	e.press(ui.Start)
	e.expect(cupTitle, "Ana", "Ben", "Cy", "0 of 3 have thrown")
	e.throw("Ana", "Ben", "Cy")
	e.reveal("Ana", "Ben")
	e.timeUp()
	e.wait(0.1)
	e.expect(cupTitle, "Cy’s phone did not finish its throw", "0 of 2 have thrown")
	e.throw("Ana", "Ben")
	e.reveal("Ana", "Ben")
	e.wait(0.3)
	e.expect("Playing", "This one counts")

	screening := e.show.Screening()
	seed, pledge := fmt.Sprint(uint64(screening.Contest.Seed)), string(screening.Roll.Pledge)
	e.press(stage.ProofKey)
	e.expect("Paused", "33%", "1 of 3 picks", "Rolled on 17 December at 20:00 by Ana and Ben.", "1 void draw", "Cy’s phone")
	e.press(ui.Letter+'d', ui.Letter+'s')
	e.expect("Paused", pledge[:32], pledge[32:], "The seed is sealed")
	receipts := filepath.Join(e.options.Store.Folders.Shared, "*.json")
	if strings.Contains(e.texts(), seed) || len(must(filepath.Glob(receipts))) > 0 {
		t.Fatal("the seed or the receipt is out before the result")
	}
	e.press(ui.Back, skip, stage.ProofKey, ui.Letter+'d')
	e.expect("Winner", "Seed "+seed)
	e.press(ui.Letter + 's')
	e.expect("Winner", "The receipt is saved")
	receipt := must(draw.Read(strings.NewReader(string(must(os.ReadFile(must(filepath.Glob(receipts))[0]))))))
	if _, err := draw.Verify(t.Context(), receipt); err != nil || string(receipt.Pledge) != pledge {
		t.Errorf("the saved receipt %+v gives %v", receipt, err)
	}
}

func TestTheKeyboardCallsOffOrClosesADrawThatTheRemoteStarted(t *testing.T) {
	e := threeWillThrow(t, t.TempDir())
	e.do(e.evening.Start(t.Context(), evening.Host()))
	e.expect(cupTitle)
	e.press(ui.Back)
	e.expect("Lobby", "Heat")
	e.do(e.evening.Start(t.Context(), evening.Host()))
	e.do(e.evening.Undo(evening.Host()))
	e.expect("Lobby")
	e.press(ui.Start, ui.None, ui.Start)
	e.expect("Playing", "This one counts · this laptop rolled alone")
	if voided := e.show.Screening().Roll.Voided; len(voided) != 2 {
		t.Errorf("the void draws are %+v, want two", voided)
	}
}

func TestTheCupIsTheSameWhateverFilmIsSealed(t *testing.T) {
	frameWith := func(title string) uint64 {
		e := threeWillThrow(t, t.TempDir())
		e.do(e.evening.SetOptions(evening.Host(), func(o *evening.Options) { o.Sealed = true }))
		e.do(e.evening.Pick(t.Context(), phoneOf("Cy"), identity.Film{Title: title}, false))
		e.press(ui.Start)
		e.throw("Cy", "Ana")
		e.expect(cupTitle, "Waiting for Ben.")
		return e.canvas.Fingerprint(e.screen, e.scene.Draw)
	}
	if frameWith("Heat") != frameWith("Brazil") {
		t.Error("the cup shows whether Cy backs Ana's film")
	}
}

func TestAResumedContestSaysWhenItWasRolledAndByWhom(t *testing.T) {
	home := t.TempDir()
	first := threeWillThrow(t, home)
	first.press(ui.Start)
	first.throw("Ana", "Ben", "Cy")
	first.reveal("Ana", "Ben", "Cy")
	first.wait(0.5)
	if first.expect("Playing"); strings.Contains(first.texts(), "rolled") {
		t.Errorf("a fresh contest that the room rolled shows %s", first.texts())
	}
	first.do(first.Close())

	e := open(t, laptop.New(home, thursday), contest.Options{})
	e.expect("Lobby", "Rolled on 17 December at 20:00 by Ana, Ben and Cy.")
	e.press(ui.Confirm)
	e.wait(4)
	e.expect("Playing", "resumed: rolled 20:00 by Ana, Ben and Cy")
}

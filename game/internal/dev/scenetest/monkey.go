package scenetest

import (
	"math/rand/v2"
	"testing/fstest"

	"supersimbros/game/internal/front/window/ui"
)

// A Monkey presses keys, types, clicks, pastes and drops at random, and the same way for the same seed.
type Monkey struct {
	chance  *rand.Rand
	actions []ui.Action
	texts   []string
}

// NewMonkey returns a monkey that knows every plain action, a scene's shortcuts, and some texts beside its own
// awkward ones. It favours Enter, typing and clicks, or it would seldom finish anything.
func NewMonkey(seed uint64, shortcuts []ui.Action, texts ...string) *Monkey {
	m := &Monkey{
		chance: rand.New(rand.NewPCG(seed, 1)),
		texts:  append([]string{"", " ", "\x00\n\xff\n", "기생충"}, texts...),
		actions: append([]ui.Action{
			ui.Confirm, ui.Confirm, ui.Confirm, ui.Confirm, ui.Confirm, ui.Type, ui.Type, ui.Type, ui.Type,
			ui.Click, ui.Click, ui.Command + 'a',
		}, shortcuts...),
	}
	for action := ui.Up; action <= ui.Drop; action++ {
		m.actions = append(m.actions, action)
	}
	return m
}

// Event returns the monkey's next event.
func (m *Monkey) Event() ui.Event {
	text := m.texts[m.chance.IntN(len(m.texts))]
	return ui.Event{
		Action: m.actions[m.chance.IntN(len(m.actions))], Text: text, Shift: m.OneIn(8), Pad: m.OneIn(9),
		At:    ui.Pt(m.chance.Float64()*ui.Width, m.chance.Float64()*ui.Height),
		Files: fstest.MapFS{"file": {Data: []byte(text)}},
	}
}

// OneIn is true once in n calls, on average.
func (m *Monkey) OneIn(n int) bool { return m.chance.IntN(n) == 0 }

package phones

import (
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
)

// diceState is what every phone is told of the draws. docs/fairness.md has the protocol.
type diceState struct {
	Drawing bool          `json:"drawing,omitempty"` // there is no seed yet
	Draw    *drawState    `json:"draw,omitempty"`
	Rolled  string        `json:"rolled,omitempty"`  // when and by whom
	Changed bool          `json:"changed,omitempty"` // the result is not the one that the receipt gives
	Receipt *draw.Receipt `json:"receipt,omitempty"`

	// A phone that threw in a draw expects to find its pledge in Draw or in one of these.
	Results []draw.Hash    `json:"results,omitempty"` // of tonight's contests that stand, or wait to be shown
	Dropped []droppedState `json:"dropped,omitempty"` // tonight's draws that are void or set aside
}

type drawState struct {
	Pledge  draw.Hash       `json:"pledge"`
	Throws  []draw.Throw    `json:"throws"`
	Closed  bool            `json:"closed"`
	Voided  []string        `json:"voided"`
	Awaited []identity.Name `json:"awaited,omitempty"`
}

type droppedState struct {
	Pledge   draw.Hash `json:"pledge"`
	Sentence string    `json:"sentence"`
}

func diceStateOf(now *evening.Snapshot) diceState {
	showing, past := now.Showing, now.Past
	state := diceState{Drawing: showing.Drawing, Rolled: showing.Roll.Sentence(past.Night), Receipt: showing.Receipt}
	state.Changed = showing.Roll.OtherWinner != ""
	if d := showing.Draw; d != nil {
		state.Draw = &drawState{d.Pledge, append([]draw.Throw{}, d.Throws...), d.Closed, append([]string{}, d.Voided...), d.Awaited}
	}
	rolled := slices.Clone(past.Standing)
	if past.Unshown != nil {
		rolled = append(rolled, *past.Unshown)
	}
	if now.MustResume {
		state.Rolled = past.Unshown.Roll.Sentence(past.Night)
	}
	for _, contest := range rolled {
		if contest.Roll.Pledge != "" {
			state.Results = append(state.Results, contest.Roll.Pledge)
		}
	}
	for _, dropped := range slices.Concat[[]club.Dropped](past.Voided, past.SetAside) {
		state.Dropped = append(state.Dropped, droppedState(dropped))
	}
	return state
}

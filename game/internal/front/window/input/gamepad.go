package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"supersimbros/game/internal/front/window/ui"
)

func buttonAction(button ebiten.StandardGamepadButton) ui.Action {
	return map[ebiten.StandardGamepadButton]ui.Action{
		ebiten.StandardGamepadButtonRightBottom: ui.Confirm,      // A
		ebiten.StandardGamepadButtonRightRight:  ui.Back,         // B
		ebiten.StandardGamepadButtonRightLeft:   ui.Letter + '1', // X
		ebiten.StandardGamepadButtonRightTop:    ui.Letter + 's', // Y
		ebiten.StandardGamepadButtonCenterRight: ui.Pause,
		ebiten.StandardGamepadButtonLeftTop:     ui.Up,
		ebiten.StandardGamepadButtonLeftBottom:  ui.Down,
		ebiten.StandardGamepadButtonLeftLeft:    ui.Left,
		ebiten.StandardGamepadButtonLeftRight:   ui.Right,
	}[button]
}

// stickAction is the way that a stick is clearly pushed.
func stickAction(x, y float64) ui.Action {
	const pushed = 0.6
	switch {
	case y < -pushed:
		return ui.Up
	case y > pushed:
		return ui.Down
	case x < -pushed:
		return ui.Left
	case x > pushed:
		return ui.Right
	}
	return ui.None
}

func (r *Reader) readGamepads() {
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		for _, button := range inpututil.AppendJustPressedStandardGamepadButtons(pad, nil) {
			if action := buttonAction(button); action != ui.None {
				r.press(ui.Event{Action: action, Pad: true}, func() bool { return ebiten.IsStandardGamepadButtonPressed(pad, button) })
			}
		}
		action := stickAction(
			ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical))
		if action != r.sticks[pad] && action != ui.None {
			r.add(ui.Event{Action: action, Pad: true})
		}
		r.sticks[pad] = action
	}
}

func shoulderHeld() bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(pad ebiten.GamepadID) bool {
		return ebiten.IsStandardGamepadButtonPressed(pad, ebiten.StandardGamepadButtonFrontTopRight)
	})
}

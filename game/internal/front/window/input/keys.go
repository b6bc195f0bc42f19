package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"supersimbros/game/internal/front/window/ui"
)

// A chord is a key with the modifiers held at the time.
type chord struct {
	key                 ebiten.Key
	printed             string // on the key, in the keyboard's layout
	command, shift, alt bool
}

// down counts a key that went down and up within one slow frame.
func down(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) }

func (r *Reader) readKeys(typing bool) {
	command := down(ebiten.KeyControl) || runtime.GOOS == "darwin" && down(ebiten.KeyMeta)
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		c := chord{key, ebiten.KeyName(key), command, down(ebiten.KeyShift), down(ebiten.KeyAlt)}
		switch action := c.action(typing); action {
		case ui.None:
		case ui.Command + 'v':
			r.startPaste()
		default:
			e := ui.Event{Action: action, Shift: c.shift, Word: c.command || c.alt}
			r.press(e, func() bool { return ebiten.IsKeyPressed(key) })
		}
	}
	// Layouts put these two on different keys, so they go by the character.
	for _, typed := range ebiten.AppendInputChars(nil) {
		switch {
		case typing:
		case typed == '-':
			r.add(ui.Event{Action: ui.VolumeDown})
		case typed == '+' || typed == '=':
			r.add(ui.Event{Action: ui.VolumeUp})
		}
	}
}

func (c chord) action(typing bool) ui.Action {
	enter := c.key == ebiten.KeyEnter || c.key == ebiten.KeyNumpadEnter
	letter := c.letter()
	switch {
	case enter && c.alt, c.key == ebiten.KeyF11, letter == 'f' && c.command && !c.alt:
		return ui.Fullscreen
	case enter && c.command:
		return ui.Start
	case enter:
		return ui.Confirm
	case c.key == ebiten.KeyTab && c.alt: // the desktop's own
		return ui.None
	case c.key == ebiten.KeyTab && c.shift:
		return ui.Previous
	case c.key == ebiten.KeySpace && !typing:
		return ui.Pause
	case letter != 0 && c.alt: // AltGr comes as Ctrl+Alt, and types a letter
		return ui.None
	case letter != 0 && c.command:
		return ui.Command + letter
	case letter != 0 && !typing:
		return ui.Letter + letter
	}
	return map[ebiten.Key]ui.Action{
		ebiten.KeyArrowUp: ui.Up, ebiten.KeyArrowDown: ui.Down, ebiten.KeyArrowLeft: ui.Left, ebiten.KeyArrowRight: ui.Right,
		ebiten.KeyTab: ui.Next, ebiten.KeyEscape: ui.Back, ebiten.KeyPageUp: ui.PageUp, ebiten.KeyPageDown: ui.PageDown,
		ebiten.KeyHome: ui.Home, ebiten.KeyEnd: ui.End, ebiten.KeyBackspace: ui.Erase, ebiten.KeyDelete: ui.Delete,
	}[c.key]
}

// letter is the one printed on the key. On a layout without Latin letters it is the one at that place
// of a US keyboard.
func (c chord) letter() ui.Action {
	switch {
	case c.key >= ebiten.KeyDigit0 && c.key <= ebiten.KeyDigit9:
		return '0' + ui.Action(c.key-ebiten.KeyDigit0)
	case c.key >= ebiten.KeyNumpad0 && c.key <= ebiten.KeyNumpad9:
		return '0' + ui.Action(c.key-ebiten.KeyNumpad0)
	case len(c.printed) == 1 && (c.printed == "," || c.printed >= "a" && c.printed <= "z"):
		return ui.Action(c.printed[0])
	case len(c.printed) == 1:
		return 0
	case c.key == ebiten.KeyComma:
		return ','
	case c.key >= ebiten.KeyA && c.key <= ebiten.KeyZ:
		return 'a' + ui.Action(c.key-ebiten.KeyA)
	}
	return 0
}

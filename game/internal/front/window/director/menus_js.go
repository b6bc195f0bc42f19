package director

import "supersimbros/game/internal/front/window/ui"

// In a browser the page round the show does the work of the menus: it takes the picks, and offers the link and the
// receipt. So every way to a menu ends the run, and none of their scenes is downloaded.

func (d *Director) openLobby()                { d.ended = true }
func (d *Director) openPastNights()           { d.ended = true }
func (d *Director) share(*show, *ui.Overlays) { d.ended = true }
func (d *Director) receiptSaver(*show) func() { return nil }

package winner

import (
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/base/qr"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
)

const codeSide = 372

// ways is the sheet that leads to the film: a QR code and a button for each link.
type ways struct {
	scene   *Scene
	frame   ui.SheetFrame
	buttons ui.Buttons
	links   catalog.Links
	codes   []qr.Code // by link
}

func (s *Scene) openWays() {
	w := &ways{scene: s, frame: ui.FrameSheet(ui.WideSheet, codeSide+56)}
	w.buttons.Box = w.frame.ButtonRow()
	w.Tick()
	s.overlays.Open(w)
}

// Tick takes up the film's own pages in place of searches, when they arrive.
func (w *ways) Tick() {
	links := w.scene.props.Facts().Links
	if links == w.links {
		return
	}
	w.links, w.codes, w.buttons.Choices = links, nil, nil
	for _, link := range links.All() {
		code, _ := qr.Encode(link.URL) // Links are kept short enough.
		w.codes = append(w.codes, code)
		w.buttons.Choices = append(w.buttons.Choices, ui.Choice{Label: link.Label, Do: func() { w.scene.props.Visit(link.URL) }})
	}
}

func (w *ways) codeBox(link int) ui.Rect {
	return ui.Box(w.buttons.Cell(link).Centre().X-codeSide/2, w.frame.Content().Y, codeSide, codeSide)
}

func (w *ways) Handle(e ui.Event) {
	for link := range w.codes {
		if w.codeBox(link).Has(e.At) { // A code is as good as its button.
			e.At = w.buttons.Cell(link).Centre()
		}
	}
	if e.Action == ui.Back || e.Action == watchKey {
		w.scene.overlays.Close(w)
	} else if w.buttons.Handle(e) == ui.Pressed {
		w.buttons.Press()
	}
}

func (w *ways) Hints() []ui.Hint { return ui.ButtonHints("open it here", "back") }

func (w *ways) Draw(c *ui.Canvas) {
	lead := "Scan a code with a phone, or open it here."
	if services := w.scene.props.Facts().Streaming; len(services) > 0 {
		lead = "It streams on " + english.Listed(services) + ". " + catalog.JustWatchCredit
	}
	w.frame.Draw(c, w.scene.film().String(), lead)
	for i, link := range w.links.All() {
		box, site := w.codeBox(i), link.Site
		if link.Search {
			site = "Search " + site
		}
		c.QR(w.codes[i], box)
		c.Text(site, ui.Box(box.X, box.Bottom()+6, box.W, 44), ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignCentre})
	}
	w.buttons.Draw(c)
}

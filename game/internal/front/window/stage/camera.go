package stage

import "supersimbros/game/internal/front/window/ui"

// Flashes come no closer than this, in seconds, which keeps them under three a second.
const flashGap = 0.4

// A Camera shakes, zooms, pans and rations flashes.
type Camera struct {
	Focus ui.Point // what it zooms toward
	Zoom  float64  // what it eases to; 0.1 is a tenth closer
	Pan   ui.Point // what it eases to: how far the picture is moved

	calm               func() bool
	now, lastFlash     float64
	zoomed, unsteadied float64
	panned             ui.Point
}

// newCamera returns a camera that neither shakes nor flashes while calm says so.
func newCamera(calm func() bool) *Camera { return &Camera{calm: calm, lastFlash: -flashGap} }

// Shake jolts the picture by up to some units.
func (cam *Camera) Shake(reach float64) {
	if !cam.calm() {
		cam.unsteadied = max(cam.unsteadied, reach)
	}
}

// Flash reports whether something may flash now, and counts it if so.
func (cam *Camera) Flash() bool {
	if cam.calm() || cam.now-cam.lastFlash < flashGap {
		return false
	}
	cam.lastFlash = cam.now
	return true
}

// Tick settles the shake and eases the zoom and the pan.
func (cam *Camera) Tick() {
	cam.now += ui.Dt
	cam.unsteadied *= 1 - ui.Pull(0.38)
	pull := ui.Pull(0.7)
	cam.zoomed, cam.panned = ui.Lerp(cam.zoomed, cam.Zoom, pull), cam.panned.Toward(cam.Pan, pull)
}

// Frame sets the camera moving until it has a subject at a point of the screen, zoomed by some amount.
func (cam *Camera) Frame(subject, at ui.Point, zoom float64) {
	cam.Zoom, cam.Pan = zoom, at.Sub(cam.Focus).Sub(subject.Sub(cam.Focus).Mul(1+zoom))
}

// Wide sets the camera moving back to where it shows the stage as it is.
func (cam *Camera) Wide() { cam.Zoom, cam.Pan = 0, ui.Point{} }

// Scale returns how much larger things look now.
func (cam *Camera) Scale() float64 { return 1 + cam.zoomed }

// See returns where on the screen a point of the stage is now.
func (cam *Camera) See(p ui.Point) ui.Point {
	return cam.Focus.Add(p.Sub(cam.Focus).Mul(cam.Scale())).Add(cam.Pose().Shift)
}

// Find returns the point of the stage that is now at a point of the screen. It undoes See.
func (cam *Camera) Find(p ui.Point) ui.Point {
	return cam.Focus.Add(p.Sub(cam.Pose().Shift).Sub(cam.Focus).Mul(1 / cam.Scale()))
}

// Pose is how the camera sees the stage now.
func (cam *Camera) Pose() ui.Pose {
	shake := ui.Pt(ui.Wave(cam.now, 17), 0.7*ui.Wave(cam.now, 23))
	return ui.Pose{Pivot: cam.Focus, Grow: cam.zoomed, Shift: shake.Mul(cam.unsteadied).Add(cam.panned)}
}

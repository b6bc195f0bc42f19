package stage

import (
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// A Base is the part of a show that does not depend on its mode. A scene embeds it, and starts its timeline.
type Base[B ~uint8] struct {
	Timeline[B]
	Props Props
	Crew  *Crew
}

// NewBase returns the base of a show.
func NewBase[B ~uint8](props Props) Base[B] { return Base[B]{Props: props, Crew: NewCrew(props)} }

// Tick advances the timeline and the crew.
func (b *Base[B]) Tick() {
	b.Timeline.Tick()
	b.Crew.Tick()
}

// Tell tells a moment that is about one film, or about Nobody.
func (b *Base[B]) Tell(kind Kind, film int, strength float64) {
	b.Crew.Tell(Moment{Kind: kind, Film: film, Other: Nobody, Strength: strength})
}

// Enter poses an entrant's puppet during the entrance, which must be the present beat. It glows while its card is up.
func (b *Base[B]) Enter(p *puppet.Puppet, entrant int) {
	p.Feel(puppet.Ready, 1)
	b.Crew.Enter(p, entrant, b.Age())
	p.Glow = b.Crew.introduced(entrant, b.Age())
}

// KeepBelow ducks a puppet under a height on the screen, wherever the camera looks and however it shakes.
func (b *Base[B]) KeepBelow(p *puppet.Puppet, top float64) {
	const shake = 16
	camera := b.Crew.Camera
	p.Duck(p.Foot.Y - (camera.See(p.Foot).Y-top-shake)/camera.Scale())
}

// Approach returns a value one tick nearer to 1 if on is set, and to 0 if not. It all but arrives in some seconds.
func Approach(value float64, on bool, seconds float64) float64 {
	if on {
		return ui.Lerp(value, 1, ui.Pull(seconds))
	}
	return ui.Lerp(value, 0, ui.Pull(seconds))
}

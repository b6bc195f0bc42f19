package stage

import (
	"math/rand/v2"
	"slices"

	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/wording"
)

// A Character is one of a contest's entrants, as every show presents it.
type Character struct {
	Film           int    // an index into the lineup
	Title, Backers string // the title is the short one; only the entrance card has it in full
	Color          ui.Color
	Grain          uint64 // a seed for its looks: where it tears, and which special it starts with

	card            commentary.Card
	entrance, dance *puppet.Act
}

// A Crew is what every show is made with: its characters, camera, particles, call-outs and captions, and the teller
// of its moments. It also runs the entrance and the finish, which are the same in every mode.
type Crew struct {
	*Teller
	Cast      []Character // by entrant
	Chance    *rand.Rand  // random numbers for looks only; the contest has its own dice
	Camera    *Camera
	Particles *Particles

	props   Props
	now     float64
	stamps  []Stamp
	callout callout
	caption caption
	waiting waitingLine
	finish  finish
}

// NewCrew returns the crew of a show.
func NewCrew(props Props) *Crew {
	chance := Cosmetics(props.Contest.Seed)
	crew := &Crew{
		Teller: &Teller{listen: props.Tell}, Chance: chance, Camera: newCamera(props.Calm), Particles: NewParticles(chance), props: props,
	}
	entrances, dances := NewDeck(chance, puppet.Entrances), NewDeck(chance, puppet.Dances)
	cards := props.Bill().Entrances()
	for i, entrant := range props.Contest.Entrants {
		crew.Cast = append(crew.Cast, Character{
			Film: entrant.Film, Title: wording.ShortTitle(props.Contest.Films, entrant.Film), Backers: wording.BackersOf(props.Contest, i),
			Color: props.Palette.Of(entrant.Film), Grain: chance.Uint64(), card: cards[i], entrance: entrances.Deal(), dance: dances.Deal(),
		})
	}
	return crew
}

// Tick advances the camera, the particles, the words and the finish.
func (crew *Crew) Tick() {
	crew.now += ui.Dt
	crew.Camera.Tick()
	crew.Particles.Tick()
	for i := range crew.stamps {
		crew.stamps[i].age += ui.Dt
	}
	crew.stamps = slices.DeleteFunc(crew.stamps, Stamp.over)
	crew.callout.age += ui.Dt
	crew.caption.age += ui.Dt
	crew.sayWaitingLine()
	crew.tickFinish()
}

func (crew *Crew) film(entrant int) identity.Film {
	return crew.props.Contest.Films[crew.Cast[entrant].Film].Film
}

// Genres returns what is known so far of the genres of an entrant's film.
func (crew *Crew) Genres(entrant int) []string { return crew.props.Posters.Genres(crew.film(entrant)) }

// Sober reports whether an entrant's film gets no slapstick.
func (crew *Crew) Sober(entrant int) bool { return crew.props.Posters.Sober(crew.film(entrant)) }

// Puppet returns an entrant standing on a point, with a poster of some width, facing the middle of the stage.
// Pose it, and hand it to DrawPuppet.
func (crew *Crew) Puppet(entrant int, foot ui.Point, width float64) puppet.Puppet {
	who, facing := &crew.Cast[entrant], 1.0
	if foot.X > ui.Width/2+1 {
		facing = -1
	}
	return puppet.Puppet{
		Foot: foot, Width: width, Facing: facing, Gaze: ui.Pt(facing*0.7, 0.2), Color: who.Color, Grain: who.Grain,
		Sober: crew.Sober(entrant), Now: crew.now,
	}
}

// DrawPuppet draws an entrant's puppet.
func (crew *Crew) DrawPuppet(c *ui.Canvas, entrant int, p *puppet.Puppet) {
	crew.props.Posters.DrawPuppet(c, crew.film(entrant), p)
}

// A Deck deals things in a shuffled order, and all of them before any comes again.
type Deck[T any] struct {
	cards []T
	next  int
}

// NewDeck shuffles a copy of some things.
func NewDeck[T any](chance *rand.Rand, things []T) *Deck[T] {
	deck := &Deck[T]{}
	for _, i := range chance.Perm(len(things)) {
		deck.cards = append(deck.cards, things[i])
	}
	return deck
}

// Deal returns the next thing.
func (d *Deck[T]) Deal() T {
	d.next++
	return d.cards[(d.next-1)%len(d.cards)]
}

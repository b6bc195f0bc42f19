package stage

import (
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

const mostIntroduced = 16 // more entrants are a crowd, which drops in all but at once and gets no cards

func (crew *Crew) crowd() bool { return len(crew.Cast) > mostIntroduced }

// entranceGap returns the seconds from one entrant to the next.
func (crew *Crew) entranceGap() float64 {
	count := float64(len(crew.Cast))
	if crew.crowd() {
		return 2.2 / count
	}
	return min(0.72+3/count, 1.5)
}

// Landing returns the second of the entrance at which an entrant is in its place, and its card goes up.
func (crew *Crew) Landing(entrant int) float64 {
	return 0.2 + float64(entrant)*crew.entranceGap() + puppet.Landed
}

// EntranceLength returns the seconds that it takes everyone to come on, and the last card to be read.
func (crew *Crew) EntranceLength() float64 {
	if crew.crowd() {
		return crew.Landing(len(crew.Cast)-1) + 1.5
	}
	return crew.Landing(len(crew.Cast))
}

// Usher plays a tick of the entrance, some seconds into it. home gives the box of an entrant's poster, whose lower
// edge is its floor.
func (crew *Crew) Usher(age float64, home func(entrant int) ui.Rect) {
	for entrant := range crew.Cast {
		if !Reached(age, crew.Landing(entrant)) {
			continue
		}
		box, film := home(entrant), crew.Cast[entrant].Film
		crew.Particles.Dust(box.At(0.5, 1), box.W)
		crew.Camera.Shake(box.W / 50)
		crew.Tell(Moment{Kind: Entrance, Film: film, Other: Nobody, Strength: ui.Clamp(box.W / 200)})
		if !crew.crowd() {
			crew.Tell(Moment{Kind: Introduction, Film: film, Other: Nobody, Text: crew.Cast[entrant].card.String()})
		}
	}
}

// Arrived returns how far an entrant's name plate should have faded in, some seconds into the entrance.
func (crew *Crew) Arrived(entrant int, age float64) float64 {
	return ui.Span(age, crew.Landing(entrant), 0.25)
}

// Enter poses an entrant's puppet, some seconds into the entrance.
func (crew *Crew) Enter(p *puppet.Puppet, entrant int, age float64) {
	act := crew.Cast[entrant].entrance
	if p.Sober || crew.crowd() {
		act = puppet.Entrances[0]
	}
	if age -= crew.Landing(entrant) - puppet.Landed; age < 0 {
		p.Stance.Fade = 1
	} else {
		p.Play(act, age)
	}
}

// introduced returns how far an entrant's card is turned to the room, some seconds into the entrance. It is up until the
// next entrant lands.
func (crew *Crew) introduced(entrant int, age float64) float64 {
	const turnOver = 0.07
	if crew.crowd() {
		return 0
	}
	return ui.Span(age, crew.Landing(entrant), turnOver) - ui.Span(age, crew.Landing(entrant+1)-turnOver, turnOver)
}

// DrawCard draws the entrance card that is up some seconds into the entrance, in a box 150 to 170 high.
func (crew *Crew) DrawCard(c *ui.Canvas, box ui.Rect, age float64) {
	for entrant := range crew.Cast {
		if shown := crew.introduced(entrant, age); shown > 0 {
			c.With(ui.Pose{Pivot: box.Centre(), Flip: 1 - ui.EaseOut(shown)}, func() { crew.drawCard(c, entrant, box) })
		}
	}
}

// drawCard draws an entrant's poster, its title and who picked it, and one fact about either.
func (crew *Crew) drawCard(c *ui.Canvas, entrant int, card ui.Rect) {
	who := &crew.Cast[entrant]
	c.Mark(ui.Overlay, "an entrance card", card)
	c.Fill(card, ui.RoundSmall, ui.Glass)
	poster, words := card.CutLeft(card.H / PosterShape)
	heading, fact := words.CutTop(card.H * 0.44)
	c.Fill(heading, 0, who.Color)
	c.Border(card, ui.RoundSmall, 4, who.Color)
	crew.props.Posters.Draw(c, crew.film(entrant), poster, Look{Color: who.Color})

	style := ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Ink, Align: ui.AlignRight, Users: true}
	factStyle := ui.Style{Face: ui.Strong, Size: ui.Subheading, Lines: 2, Users: true}
	heading = heading.Inset(18, 0)
	backers, _ := heading.CutRight(heading.W * 0.42)
	heading.W -= c.Text(who.Backers, backers, style).W + 30
	style.Align, style.Lines = ui.AlignLeft, 2
	c.Text(wording.Title(crew.props.Contest.Films, who.Film), heading, style)
	c.Text(english.Capital(who.card.Fact), fact.Inset(18, 10), factStyle)
}

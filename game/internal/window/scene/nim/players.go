package nim

import (
	"cmp"
	"slices"
	"strconv"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// A player is a seat as the room has seen it so far.
type player struct {
	seat, entrant int
	index         int // of its film in the lineup
	film          night.Film
	title, name   string
	color         ui.Color
	person        bool

	coins int
	place int // 0 while it stands

	home, homeGoal ui.Rect
	raised         float64 // how far it has stepped up, from 0 to 1
	pestered       float64 // how closely scout bees circle it, from 0 to 1
	sinceCatch     float64
	sinceOut       float64
}

func newPlayer(c contest.Contest, game *nim.Game, seat int) *player {
	entrant := game.Entrant(seat)
	e := c.Entrants[entrant]
	return &player{
		seat: seat, entrant: entrant, index: e.Film, film: c.Films[e.Film].Film, color: ui.FilmColor(e.Film), person: e.Human,
		title: wording.Title(c.Films, e.Film), name: nameOf(c, e), sinceCatch: catchTime,
	}
}

// nameOf returns a seat's backer, or its film's title when it has none.
func nameOf(c contest.Contest, e contest.Entrant) string {
	return cmp.Or(string(e.Backer), wording.Title(c.Films, e.Film))
}

func (p *player) out() bool { return p.place > 0 }

func (p *player) tick(moving, threatened bool) {
	approach := func(value float64, on bool, seconds float64) float64 {
		if on {
			return ui.Lerp(value, 1, ui.Pull(seconds))
		}
		return ui.Lerp(value, 0, ui.Pull(seconds))
	}
	p.raised, p.pestered = approach(p.raised, moving, 0.22), approach(p.pestered, threatened, 0.4)
	if p.sinceCatch += ui.Dt; p.out() {
		p.sinceOut += ui.Dt
	}
}

// after returns who moves after p.
func (s *Scene) after(p *player) *player {
	for step := 1; ; step++ {
		if next := s.players[(p.seat+step)%len(s.players)]; !next.out() {
			return next
		}
	}
}

// wordLift is how far above a poster a word about it stands.
const wordLift = 32

func (s *Scene) drawPlatform(c *ui.Canvas) {
	stage.Platform(c, floor, s.props.Glow())
	s.ledges.Draw(c, s.props.Glow())
	for _, p := range s.players {
		if !p.out() {
			s.drawFooting(c, p)
		}
	}
	for _, p := range s.players {
		if !p.out() && p != s.mover {
			s.drawPoster(c, p)
		}
	}
	s.drawPoster(c, s.mover)
	for _, p := range s.players {
		if !p.out() {
			s.drawOverhead(c, p)
		}
	}
	s.particles.Draw(c)
}

// drawFooting draws what is behind and below a poster: its spotlight, its shadow and its plate.
func (s *Scene) drawFooting(c *ui.Canvas, p *player) {
	pose, home := s.pose(p), p.home
	if pose.Fade >= 1 {
		return
	}
	if p.raised > 0.02 {
		top, foot := ui.Pt(home.Centre().X, platformTop), home.At(0.5, 1)
		narrow, wide := ui.Pt(home.W*0.4, 0), ui.Pt(home.W*0.85, 0)
		light := p.color.Mix(ui.White, 0.4).Fade(0.4 * p.raised)
		c.Gradient(light.Fade(0), light, top.Sub(narrow), top.Add(narrow), foot.Add(wide), foot.Sub(wide))
		c.Oval(ui.Around(foot, 2*wide.X, home.W*0.2), light)
	}
	stage.Shadow(c, home.Move(pose.Shift), home.Bottom())
	if len(s.formation.Homes) <= mostPlates {
		var arrival ui.Pose
		if s.beat() == arriving {
			arrival.Fade = 1 - ui.Span(s.age(), s.dropStart(p)+stage.DropTime, 0.2)
		}
		c.With(arrival, func() { s.drawPlate(c, p, s.plateBox(p)) })
	}
}

func (s *Scene) drawPoster(c *ui.Canvas, p *player) {
	dim := 0.3 * s.alarm
	if s.tiered() && s.inPlay() {
		dim = 0.4
	}
	look := stage.Look{Color: p.color, Glow: p.raised, Dim: dim * (1 - max(p.raised, p.pestered))}
	if s.beat() >= finale {
		look.Glow = 1
	}
	if p.out() {
		look.Wear, look.Glow = 0.6, 0
	}
	c.With(s.pose(p), func() {
		if p.pestered > 0.02 {
			c.Glow(p.home, 8, 20+p.home.W*0.1, ui.Danger.Fade(0.9*p.pestered))
		}
		s.props.Posters.Draw(c, p.film, p.home, look)
		if p.person && !s.handedOver(p) {
			drawPerson(c, p.home.At(0.06, 0.04), 8+p.home.W*0.06)
		}
	})
}

// drawPerson marks a seat that a person plays.
func drawPerson(c *ui.Canvas, centre ui.Point, radius float64) {
	c.Disc(centre, radius+3, ui.Ink)
	c.Disc(centre, radius, ui.Gold)
	c.Disc(centre.Add(ui.Pt(0, -0.3*radius)), 0.3*radius, ui.Ink)
	c.Fill(ui.Around(centre.Add(ui.Pt(0, 0.36*radius)), 1.1*radius, 0.52*radius), 0.25*radius, ui.Ink)
}

// drawOverhead draws what hangs over a poster: scout bees, its seat as that is dealt, or a word on its move.
func (s *Scene) drawOverhead(c *ui.Canvas, p *player) {
	pose := s.pose(p)
	head := p.home.At(0.5, -pose.Grow).Add(pose.Shift)
	if p.pestered > 0.05 {
		c.With(ui.Pose{Fade: 1 - p.pestered}, func() {
			drawCircling(c, head, 14+p.home.W*0.3, 3, 0.6+p.home.W/450, s.now()+float64(p.seat))
		})
	}
	style := ui.Style{Face: ui.Display, Size: ui.Subheading, Color: ui.Gold, Align: ui.AlignCentre, Edged: true, Fleeting: true}
	var text string
	switch {
	case s.beat() == dealing && s.age() > 0.4+0.3*float64(p.seat)/float64(len(s.players)):
		if text = strconv.Itoa(p.seat + 1); s.tiered() {
			head, style.Size = p.home.Centre().Add(ui.Pt(0, wordLift)), 36
			c.Disc(p.home.Centre(), 24, ui.Ink)
		}
	case s.tiered() || p != s.mover:
	case s.Waiting():
		text = "Your move"
	case s.beat() == facing, s.beat() == chased:
		text, style.Color = "Bees!", ui.Danger
	case s.beat() == taking:
		text, style.Color = "Takes "+strconv.Itoa(len(s.picked)), ui.White
	}
	c.Text(text, ui.Around(head.Sub(ui.Pt(0, wordLift)), 260, 56), style)
}

// pose says how a poster has moved from its home.
func (s *Scene) pose(p *player) ui.Pose {
	if s.beat() == arriving {
		return stage.Drop(p.home, s.age()-s.dropStart(p))
	}
	// The smaller a poster is, the more it must grow to be picked out.
	pose := ui.Pose{Pivot: p.home.At(0.5, 1), Grow: p.raised * max(0.06, 0.6*(170/p.home.W-1))}
	pose.Squash = stage.Breath(s.now(), p.seat) + 0.07*ui.Arc(ui.Span(p.sinceCatch, 0, catchTime))
	if !s.tiered() {
		pose.Shift.Y = -28 * p.raised
	}
	switch {
	case s.beat() == dealing:
		pose.Shift.Y = -stage.Hop(p.home, s.age())
	case s.beat() >= finale:
		rise, sway := stage.Dance(s.age())
		pose.Shift.Y, pose.Turn = -rise, sway
	case p.out():
		t := s.progress()
		pose.Shift = pose.Shift.Add(flight(p, t))
		pose.Turn = 0.25*ui.Span(t, bolts, 0.1) + 0.12*ui.Wave(p.sinceOut, 2.8)
		pose.Fade = ui.Span(t, 0.9, 0.1)
	case p == s.mover && s.beat() == taking:
		pose.Turn = -0.06 * ui.Arc(s.progress())
	case !s.props.Calm():
		pose.Turn = 0.012 * p.pestered * (1 + p.raised) * ui.Wave(s.now()+float64(p.seat), 9)
	}
	return pose
}

const (
	mostPlates   = 16 // more seats than this are a crowd, with no room for names
	platformTop  = 336
	floor        = 780
	plateDrop    = 62 // from the floor to the middle of a plate
	widestPoster = 210
)

func linePanel() ui.Rect { return ui.Box(ui.Safe().X, 108, ui.Safe().W, 172) }
func laterRow() ui.Rect  { return ui.Box(ui.Safe().X, 288, ui.Safe().W, 42) }

func footer() ui.Rect {
	row, _ := ui.Content().CutBottom(76)
	return row
}

func newFormation(standing int) stage.Formation {
	headroom := 64.0
	if standing > mostPlates {
		headroom = 36
	}
	return stage.Arrange(standing, ui.Box(150, platformTop, ui.Width-2*150, floor-platformTop), widestPoster, headroom)
}

func (s *Scene) crowded() bool { return s.standing() > mostPlates }
func (s *Scene) tiered() bool  { return len(s.formation.Floors) > 1 }

// arrange gives every player who stands the place that it should move to.
func (s *Scene) arrange() {
	order := slices.DeleteFunc(slices.Clone(s.players), (*player).out)
	if s.beat() == arriving {
		slices.SortFunc(order, func(a, b *player) int { return cmp.Compare(a.entrant, b.entrant) })
	}
	s.formation = newFormation(len(order))
	for i, p := range order {
		p.homeGoal = s.formation.Homes[i]
	}
}

// ease moves everything a fraction of the way to its place.
func (s *Scene) ease(pull float64) {
	for _, p := range s.players {
		p.home = p.home.Toward(p.homeGoal, pull)
	}
	s.ledges.Ease(s.formation, pull)
}

// plateBox is where a player's name stands, under its poster.
func (s *Scene) plateBox(p *player) ui.Rect {
	width := min(s.formation.Pitch-10, 320)
	if s.tiered() {
		return ui.Around(p.home.At(0.5, 1).Add(ui.Pt(0, 25)), width, 38)
	}
	return ui.Around(p.home.At(0.5, 1).Add(ui.Pt(0, plateDrop)), width, 62)
}

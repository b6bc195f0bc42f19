package race

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// Seconds into the photo finish.
const (
	printAt   = 0.7 // until then the race is only frozen
	verdictAt = 2.3
)

const (
	// The print enlarges the gap, so that even the least can be seen from the sofa.
	leastGap, mostGap = 16, 120

	printPaper, emulsion ui.Color = 0xf6f1e4ff, 0x241c45ff
)

// A photo is the moment that the winner touched the line, and its nearest rival had not.
type photo struct {
	winner, rival *climber
	gap           float64 // metres; 0 in a dead heat
	flashed       bool
}

func (s *Scene) takePhoto() {
	rival, gap := s.field.rival()
	s.photo = photo{winner: s.field.leader(), rival: rival, gap: gap, flashed: s.Crew.Camera.Flash()}
	s.Tell(stage.Photo, stage.Nobody, 1)
}

// drop is how far below the line a poster is in the print.
func (p photo) drop(c *climber) float64 {
	if c == p.winner || p.gap == 0 {
		return 0
	}
	return ui.Lerp(leastGap, mostGap, p.gap/photoGap)
}

func (p photo) verdict() string {
	switch {
	case p.gap == 0:
		return "Dead heat: the dice decide"
	case p.gap < 0.01:
		return "By a hair"
	case p.gap < 0.995:
		return fmt.Sprintf("By %.0f cm", p.gap*100)
	}
	return fmt.Sprintf("By %.1f m", p.gap)
}

func (s *Scene) drawPhoto(c *ui.Canvas) {
	if s.photo.flashed && s.Age() < 0.3 {
		c.Fill(c.Screen(), 0, ui.White.Fade(0.6*(1-s.Age()/0.3)))
	}
	if s.Age() < printAt {
		corner := s.Crew.Camera.See(ui.Pt(track().X, lineRow-110))
		drawViewfinder(c, ui.Box(corner.X, corner.Y, track().W*s.Crew.Camera.Scale(), 600), ui.Span(s.Age(), 0, 0.2))
		return
	}
	shown := min(ui.Span(s.Age(), printAt, 0.35), 1-ui.Span(s.Age(), photoTime-0.25, 0.25))
	c.With(ui.Pose{Fade: 1 - shown}, c.Veil)
	sheet := ui.Around(ui.Pt(ui.Width/2, 540), 1040, 820)
	aloft := 1 - ui.EaseOut(shown)
	pose := ui.Pose{Pivot: sheet.Centre(), Turn: 0.12*aloft - 0.02, Grow: 0.2 * aloft, Fade: 1 - shown}
	c.With(pose, func() { s.drawPrint(c, sheet) })
}

func drawViewfinder(c *ui.Canvas, box ui.Rect, closed float64) {
	const arm = 70
	box = box.Inset(-30*(1-closed), -30*(1-closed))
	for _, corner := range corners(ui.Box(0, 0, 1, 1)) {
		at := box.At(corner.X, corner.Y)
		c.Line(8, ui.White, at.Add(ui.Pt(arm*(1-2*corner.X), 0)), at, at.Add(ui.Pt(0, arm*(1-2*corner.Y))))
	}
}

func (s *Scene) drawPrint(c *ui.Canvas, sheet ui.Rect) {
	p, judged := s.photo, ui.Span(s.Age(), verdictAt, 0.25)
	c.Fill(sheet, 8, printPaper)
	caption, picture := sheet.Inset(30, 30).CutBottom(96)
	c.Gradient(emulsion, ui.Ink, corners(picture)...)
	flag, _ := picture.CutTop(72)
	chequer(c, flag, 2)
	pair := []*climber{p.winner, p.rival}
	if p.rival.lane < p.winner.lane {
		slices.Reverse(pair)
	}
	for i, who := range pair {
		const width = 228
		x := picture.At(0.29+0.42*float64(i), 0).X
		for _, side := range [...]float64{-1, 1} {
			c.Fill(ui.Box(x+side*125-5, flag.Bottom(), 10, picture.H-flag.H-54), 0, who.color.Fade(0.45))
		}
		box := ui.Box(x-width/2, flag.Bottom()+p.drop(who)+4, width, width*stage.PosterShape)
		caught := s.caught(who, box, judged)
		s.Crew.DrawPuppet(c, who.entrant, &caught)
		name := ui.Style{Face: ui.Display, Size: ui.Large, Color: who.color, Align: ui.AlignCentre, Users: true}
		c.Text(who.title, ui.Around(ui.Pt(x, picture.Bottom()-28), 390, 46), name)
		if who != p.winner && p.gap > 0 {
			c.Fill(ui.Box(box.X, flag.Bottom(), box.W, p.drop(who)), 0, ui.Danger.Fade(0.6*judged))
		}
	}
	c.Line(4, ui.Danger, flag.At(0, 1), flag.At(1, 1))
	// The picture comes up out of blank paper.
	if blank := 1 - ui.Ease(ui.Span(s.Age(), printAt+0.2, verdictAt-printAt-0.3)); blank > 0 {
		c.Fill(picture.Inset(-1, -1), 0, printPaper.Mix(ui.Muted, 0.4).Fade(blank))
	}

	caption = caption.Move(ui.Pt(0, 16))
	style := ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Ink}
	_, rest := caption.CutLeft(c.Text("Photo finish", caption, style).W + 30)
	if judged > 0 {
		style.Align, style.Color = ui.AlignRight, ui.Danger.Mix(ui.Ink, 0.3).Fade(judged)
		c.Text(p.verdict(), rest, style)
	}
}

// caught poses a climber in the print, straining for the line until it is told the verdict.
func (s *Scene) caught(who *climber, box ui.Rect, judged float64) puppet.Puppet {
	p := s.Crew.Puppet(who.entrant, footOf(box), box.W)
	p.Now, p.Face, p.Gaze = 1, puppet.Scared, ui.Pt(p.Facing, 0)
	p.Stance = puppet.Stance{Lead: ui.Pt(-0.08, 0.55), Rear: ui.Pt(0.08, 0.35), Toe: ui.Pt(0.15, 0.12)}
	switch {
	case judged == 0:
	case who == s.photo.winner:
		p.Face, p.Glow = puppet.Happy, judged
	default:
		p.Face, p.Dim = puppet.Glum, 0.5*judged
	}
	return p
}

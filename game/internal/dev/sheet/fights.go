package main

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"supersimbros/engine"
	"supersimbros/game/internal/front/window/scene/fight"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func lineup(count, first int) (house.Lineup, error) {
	names := strings.Fields("Ana Ben Cy Dee Eli Flo Gus Hal Ivy Jo Kit Lou Mo Nia Oz Pia")
	var picks []house.Pick
	for i := range count {
		pick := house.Pick{Person: identity.Name(names[i%len(names)]), Film: identity.Film{Title: shelf[(first+i)%len(shelf)].title}}
		if round := i / len(shelf); round > 0 {
			pick.Person += identity.Name(fmt.Sprint(" ", round+1))
			pick.Film.Title += fmt.Sprint(" ", round+1)
		}
		picks = append(picks, pick)
	}
	return house.Merge(picks)
}

// watch plays a fight, and keeps a frame of each second that keep wants. It is told the moments of the latest tick.
func (s *studio) watch(count, first int, seed uint64, keep func(now float64, told []stage.Moment) bool) ([]*image.RGBA, error) {
	films, err := lineup(count, first)
	if err != nil {
		return nil, err
	}
	c, err := contest.New(context.Background(), films, contest.Options{}, engine.Seed(seed))
	if err != nil {
		return nil, err
	}
	var odds [][]float64
	if count <= len(shelf) {
		if err := c.LiveOdds(context.Background(), func(byFilm []float64) { odds = append(odds, byFilm) }); err != nil {
			return nil, err
		}
	}
	backdrop := stage.NewBackdrop(s.work)
	backdrop.Change(stage.Scenery{Seed: seed})
	backdrop.Fit(s.size())
	var told []stage.Moment
	show, err := fight.New(stage.Props{
		Contest: c, Posters: s.gallery, Calm: func() bool { return false }, Glow: backdrop.Glow, Mood: backdrop.Mood,
		Tell: func(m stage.Moment) { told = append(told, m) },
	}, func() [][]float64 { return odds })
	if err != nil {
		return nil, err
	}
	for _, entry := range films {
		s.gallery.Genres(entry.Film)
	}
	s.work.Settle()

	var frames []*image.RGBA
	for tick := 1; !show.Done(); tick++ {
		told = told[:0]
		show.Tick()
		backdrop.Tick(show.Light())
		if now := float64(tick) * ui.Dt; keep(now, told) {
			frames = append(frames, s.frame(fmt.Sprintf("%.1f s", now), func(c *ui.Canvas) {
				backdrop.Draw(c)
				show.Draw(c)
				stage.Badge{Text: "Practice", Color: ui.Soft}.Draw(c, stage.BadgeBox(), ui.AlignCentre)
			}))
		}
	}
	return frames, nil
}

func (s *studio) oneFight() ([][]*image.RGBA, error) {
	due := s.from
	frames, err := s.watch(s.films, 0, s.seed, func(now float64, _ []stage.Moment) bool {
		if now < due || now > s.until {
			return false
		}
		due += s.every
		return true
	})
	return slices.Collect(slices.Chunk(frames, max(ui.Width/s.width, 1))), err
}

// A shot is taken some seconds after the first moment that suits it.
type shot struct {
	suits func(stage.Moment) bool
	after float64
}

var shots = []shot{
	{func(m stage.Moment) bool { return m.Kind == stage.Entrance && m.Film == 1 }, 0.4},
	{func(m stage.Moment) bool { return m.Kind == stage.Blow && m.Steps > 3 && m.Roll > 9 }, 0.12},
	{func(m stage.Moment) bool { return m.Kind == stage.Blow && (m.Roll == 20 || m.Final) }, 0.1},
	{func(m stage.Moment) bool { return m.Kind == stage.Throw && m.Strength > 0 }, 0.2},
	{func(m stage.Moment) bool { return m.Kind == stage.Knockout }, 0.85},
	{func(m stage.Moment) bool { return m.Kind == stage.MatchPoint }, 2},
	{func(m stage.Moment) bool { return m.Kind == stage.Knockout && m.Final }, 1.7},
	{func(m stage.Moment) bool { return m.Kind == stage.Winner }, 1.2},
}

func (s *studio) threeFights() ([][]*image.RGBA, error) {
	rows := make([][]*image.RGBA, len(shots))
	first := 0
	for i, count := range []int{3, 6, 10} {
		due := make([]float64, len(shots))
		var taken []int
		frames, err := s.watch(count, first, s.seed+uint64(i), func(now float64, told []stage.Moment) bool {
			for j, shot := range shots {
				if due[j] == 0 && slices.ContainsFunc(told, shot.suits) {
					due[j] = now + shot.after
				}
				if due[j] > 0 && now >= due[j] && !slices.Contains(taken, j) {
					taken = append(taken, j)
					return true
				}
			}
			return false
		})
		if err != nil {
			return nil, err
		}
		for k, j := range taken {
			rows[j] = append(rows[j], frames[k])
		}
		first += count
	}
	return rows, nil
}

// repertoire draws each act of a table in a row of frames.
func (s *studio) repertoire() (rows [][]*image.RGBA, _ error) {
	tables := map[string][]*puppet.Act{
		"entrances": puppet.Entrances, "dances": puppet.Dances, "gags": puppet.Gags,
		"knockouts": append(slices.Clone(puppet.Knockouts), puppet.Bow, puppet.Eagle, puppet.Lightning, puppet.Tumbleweed,
			puppet.Grave, puppet.Frost, puppet.Abduction, puppet.Shark, puppet.Lava),
	}
	for _, act := range tables[s.acts] {
		var row []*image.RGBA
		for _, part := range []float64{0.15, 0.3, 0.45, 0.6, 0.72, 0.85} {
			row = append(row, s.pose(act, part*act.Length(), nil))
		}
		rows = append(rows, row)
	}
	for _, attack := range map[string][]puppet.Attack{"attacks": puppet.Attacks, "specials": puppet.Specials}[s.acts] {
		var row []*image.RGBA
		for _, at := range []float64{0.35, 0.7, 1, 1.15, 1.4, 1.7} {
			row = append(row, s.pose(&attack.Act, at, attack.Reaction))
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("there is no table of %q", s.acts)
	}
	return rows, nil
}

// pose draws a puppet in an act, with a target if there is a reaction.
func (s *studio) pose(act *puppet.Act, at float64, reaction *puppet.Act) *image.RGBA {
	const width, floor = 270, 980
	actor := puppet.Puppet{Foot: ui.Pt(ui.Width/2, floor), Width: width, Facing: 1, Color: ui.FilmColor(0), Gaze: ui.Pt(1, 0), Now: at}
	target := actor
	if reaction != nil {
		actor.Foot.X -= puppet.Reach * width / 2
		target.Foot.X, target.Facing, target.Color, target.Gaze = actor.Foot.X+puppet.Reach*width, -1, ui.FilmColor(1), ui.Pt(-1, 0)
	}
	actor.Play(act, at)
	if reaction != nil && at >= puppet.Impact {
		target.Play(reaction, 0.6*(at-puppet.Impact))
	}
	return s.frame(act.Name, func(c *ui.Canvas) {
		c.Fill(c.Screen(), 0, ui.Well)
		stage.Props{}.Set().Draw(c, floor, ui.White)
		if reaction != nil {
			s.gallery.DrawPuppet(c, identity.Film{Title: shelf[1].title}, &target)
		}
		s.gallery.DrawPuppet(c, identity.Film{Title: shelf[3].title}, &actor)
	})
}

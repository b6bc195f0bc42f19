package puppet

import (
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/ui"
)

// Knockouts are the ways for a beaten fighter to leave any stage. Their clocks run in seconds from the blow, and
// each ends out of sight.
var Knockouts = []*Act{
	{Name: "Into the glass", Sound: sound.Glass, SoundAt: 0.35, keys: track{
		to(0, Hurt, struck), slam(0.35, Scared, starfish.Plus(pose{Near: 1, Turn: -1.02}, 1)), fling(0.42, Beaten, starfish.Plus(pose{Near: 1, Turn: -1.02, Squash: 0.1}, 1)),
		to(0.85, Beaten, starfish.Plus(pose{Near: 1, Turn: -1.02, Y: -0.1, Squash: 0.06}, 1)), slam(1.5, Beaten, starfish.Plus(pose{Near: 1, Turn: -1.04, Y: -2.6, Bend: 0.3}, 1)),
		glide(1.55, Beaten, pose{Near: 1, Turn: -1.04, Y: -2.8, Fade: 1}),
	}, props: []prop{{figure: figure.Cracks, size: 1.3, keys: track{
		glide(0.35, 0, pose{Near: 1, Y: 1.2, Grow: -0.4}), fling(0.42, 0, pose{Near: 1, Y: 1.2}), slam(1.55, 0, pose{Near: 1, Y: 1.2, Fade: 1}),
	}}}},
	{Name: "Torn in two", Sound: sound.Tear, SoundAt: 0.35, keys: track{
		to(0, Hurt, struck), fling(0.3, Scared, pose{Split: 0.01}), to(0.6, Scared, pose{Split: 0.4, Lead: xy(0.1, 0.5), Rear: xy(-0.1, 0.5)}),
		to(0.8, Scared, pose{Split: 0.45}), slam(1.15, Beaten, pose{Split: 1, Squash: 0.6, Tuck: 1}), slam(1.5, Beaten, pose{Split: 1, Squash: 0.7, Tuck: 1, Fade: 1}),
	}},
	{Name: "The shredder", Sound: sound.Shred, SoundAt: 0.45, keys: track{
		to(0, Hurt, struck), fling(0.4, Scared, pose{Y: 1, Tuck: 1, Grow: -0.28}), glide(0.5, Scared, pose{Y: 0.8, Tuck: 1, Grow: -0.28}),
		glide(1.3, Scared, pose{Y: -0.25, Tuck: 1, Grow: -0.28, Shred: 1}), slam(1.6, Beaten, pose{Tuck: 1, Grow: -0.28, Shred: 1, Squash: 0.8, Fade: 1}),
	}, props: []prop{{figure: figure.Shredder, size: 0.8, keys: track{
		glide(0.05, 0, pose{Y: 0.1, Grow: -1}), fling(0.35, 0, pose{Y: 0.76}), to(1.4, 0, pose{Y: 0.76}), slam(1.6, 0, pose{Y: 0.1, Grow: -1}),
	}}}},
	{Name: "Paper plane", Sound: sound.Glide, SoundAt: 0.5, keys: track{
		to(0, Hurt, struck), to(0.35, Scared, pose{Fold: 1, Tuck: 1, Y: 0.3}), to(0.55, Scared, pose{Fold: 1, Tuck: 1, X: 0.3, Y: 0.4, Turn: -0.25, Grow: -0.2}),
		glide(0.75, Scared, pose{Fold: 1, Tuck: 1, X: -1.3, Y: 0.7, Turn: -0.12, Grow: -0.3}), glide(0.92, Dizzy, pose{Fold: 1, Tuck: 1, X: -1.3, Y: 1.8, Turn: 0.15, Grow: -0.35}),
		glide(1.1, Dizzy, pose{Fold: 1, Tuck: 1, X: 0.2, Y: 2, Turn: 0.28, Grow: -0.4}), slam(1.6, Dizzy, pose{Fold: 1, Tuck: 1, X: 7, Y: 2.4, Turn: 0.2, Grow: -0.7, Fade: 1}),
	}},
	{Name: "Film burn", Sound: sound.Burn, SoundAt: 0.2, keys: crumbling, props: []prop{ashes, {figure: figure.Flame, size: 0.33, copies: 4, lag: 0.03, spread: 0.45, keys: track{
		glide(0.2, 0, pose{Y: 1.8, Grow: -1}), fling(0.45, 0, pose{Y: 1.9}), glide(1, 0, pose{Y: 0.4}), slam(1.15, 0, pose{Y: 0.2, Grow: -1}),
	}}}},
	Orbit,
	{Name: "Straight to the bin", Sound: sound.Bonk, SoundAt: 1.1, keys: track{
		to(0, Hurt, struck), to(0.2, Scared, pose{Cave: 0.4, Bend: -0.5, Grow: -0.2, Y: 0.3}),
		to(0.4, Hurt, pose{Cave: -0.5, Bend: 0.7, Grow: -0.6, Y: 0.7, Tuck: 1}), glide(0.42, Hurt, pose{Grow: -0.6, Y: 0.7, Fade: 1}), glide(1.55, Hurt, pose{Fade: 1}),
	}, props: []prop{
		{figure: figure.Wad, size: 0.4, colored: true, keys: track{glide(0.38, 0, pose{Y: 1.1}), fling(0.75, 0, pose{X: -0.3, Y: 2.6, Turn: -0.6}), slam(1.1, 0, pose{X: -0.6, Y: 0.6, Turn: -1.2})}},
		{figure: figure.Bin, size: 0.62, keys: track{
			glide(0.3, 0, pose{X: -0.6, Grow: -1}), fling(0.55, 0, pose{X: -0.6, Y: 0.55}), to(1.1, 0, pose{X: -0.6, Y: 0.55}),
			fling(1.2, 0, pose{X: -0.6, Y: 0.6, Turn: -0.04}), to(1.35, 0, pose{X: -0.6, Y: 0.55, Turn: 0.02}), slam(1.55, 0, pose{X: -0.6, Grow: -1}),
		}},
	}},
	{Name: "The hook", Sound: sound.Whiff, SoundAt: 0.9, keys: track{
		to(0, Hurt, struck), to(0.4, Dizzy, pose{Bend: 0.3}), to(0.75, Scared, pose{}), to(0.9, Scared, pose{Cave: -0.5, X: -0.1}),
		slam(1.35, Scared, pose{X: -12, Cave: -0.8, Lead: xy(1, 0), Toe: xy(0.8, 0.3), Heel: xy(0.9, 0.2)}), glide(1.4, Scared, pose{X: -13, Fade: 1}),
	}, props: []prop{{figure: figure.Hook, size: 2.4, keys: track{
		glide(0.2, 0, pose{X: -12, Y: 0.8}), fling(0.7, 0, pose{X: -1.35, Y: 0.8}), to(0.9, 0, pose{X: -1.9, Y: 0.8}), slam(1.35, 0, pose{X: -14, Y: 0.8}),
	}}}},
}

// Orbit is the knockout that takes the least room.
var Orbit = &Act{Name: "Into orbit", Sound: sound.Twinkle, SoundAt: 0.95, keys: track{
	to(0, Hurt, struck), glide(0.95, Dizzy, starfish.Plus(pose{X: -1.6, Y: 2.3, Turn: -4, Grow: -1}, 1)), glide(1.45, Dizzy, pose{Grow: -1, Fade: 1}),
}, props: []prop{{figure: figure.Twinkle, size: 0.55, keys: track{
	glide(0.85, 0, pose{X: -1.6, Y: 2.3, Grow: -1}), fling(1.1, 0, pose{X: -1.6, Y: 2.3, Turn: 0.25}), slam(1.45, 0, pose{X: -1.6, Y: 2.3, Turn: 0.5, Grow: -1}),
}}}}

// Bow is the knockout of a sober film.
var Bow = &Act{Name: "A last bow", Sound: sound.Wind, SoundAt: 0.4, keys: track{
	to(0, Hurt, struck), fling(0.3, Hurt, pose{X: -0.3, Bend: -0.4}), to(0.8, Asleep, pose{X: -0.3, Sink: 0.22, Bend: 0.45, Lead: xy(0, -0.5), Rear: xy(0, -0.4)}),
	slam(1.5, Asleep, pose{X: -0.3, Sink: 0.22, Bend: 0.6, Lead: xy(0, -0.5), Rear: xy(0, -0.4), Fade: 1}),
}}

// The knockouts that belong to one stage each.
var (
	Eagle = &Act{Name: "Carried off", Sound: sound.Wind, SoundAt: 0.5, keys: track{
		to(0, Hurt, struck), to(0.65, Dizzy, pose{Bend: 0.2}), slam(1.5, Scared, starfish.Plus(pose{X: 6, Y: 4.5, Turn: 0.06}, 1)), glide(1.55, Scared, pose{X: 6.5, Y: 5, Fade: 1}),
	}, props: []prop{{figure: figure.Eagle, size: 1.1, keys: track{
		glide(0.1, 0, pose{X: -6, Y: 6, Turn: 0.08}), fling(0.65, 0, pose{Y: 2.55}), slam(1.5, 0, pose{X: 6.3, Y: 7, Turn: -0.06}),
	}}}}
	Lightning = &Act{Name: "Lightning", Sound: sound.Thunder, SoundAt: 0.3, keys: crumbling, props: []prop{
		ashes, {figure: figure.Bolt, size: 1.25, keys: track{glide(0.28, 0, pose{Y: 2}), slam(0.8, 0, pose{Y: 1.9, Fade: 1})}},
		{figure: figure.Puff, size: 0.8, tint: 0x6a668cff, keys: track{glide(0, 0, pose{Y: 3.1, Grow: -1}), fling(0.25, 0, pose{Y: 3.1}), slam(1.4, 0, pose{Y: 3.3, Fade: 1})}},
	}}
	Tumbleweed = &Act{Name: "Tumbleweed", Sound: sound.Wind, SoundAt: 0.4, keys: track{
		to(0, Hurt, struck), to(0.65, Dizzy, pose{Bend: -0.2}), glide(1.5, Dizzy, starfish.Plus(pose{X: 8, Y: 0.3, Turn: 2, Grow: -0.2}, 1)), glide(1.6, Dizzy, pose{X: 9, Turn: 2.2, Fade: 1}),
	}, props: []prop{{figure: figure.Weed, size: 1.3, behind: true, keys: track{
		glide(0, 0, pose{X: -7, Y: 1.2, Turn: -1.5, Fade: 1}), glide(0.1, 0, pose{X: -6, Y: 1.2, Turn: -1.3}), glide(0.65, 0, pose{Y: 1.1}),
		glide(1.5, 0, pose{X: 8, Y: 1.2, Turn: 2}), glide(1.6, 0, pose{X: 9, Y: 1.2, Turn: 2.2, Fade: 1}),
	}}}}
	Grave = &Act{Name: "Six feet under", Sound: sound.Scream, SoundAt: 0.45, keys: sinking, props: []prop{
		pool(0x1a1230ff),
		{figure: figure.Claw, size: 0.7, copies: 1, lag: 0.05, spread: 0.5, keys: track{glide(0.2, 0, pose{Grow: -1}), fling(0.5, 0, pose{Y: 0.65}), slam(1.05, 0, pose{Grow: -1})}},
		{figure: figure.Tomb, size: 0.7, keys: track{glide(1, 0, pose{Grow: -1}), fling(1.15, 0, pose{Y: 0.65}), to(1.45, 0, pose{Y: 0.65}), slam(1.6, 0, pose{Y: 0.65, Fade: 1})}},
	}}
	Frost = &Act{Name: "On ice", Sound: sound.Freeze, SoundAt: 0.25, keys: track{
		to(0, Hurt, struck), fling(0.25, Scared, frozen), to(0.75, Scared, frozen), slam(1.5, Scared, frozen.Plus(pose{X: -10}, 1)), glide(1.55, Scared, pose{X: -11, Fade: 1}),
	}, props: []prop{
		{figure: figure.IceBlock, size: 1.25, keys: track{glide(0.15, 0, pose{Grow: -1}), fling(0.3, 0, pose{Y: 1.15}), to(0.75, 0, pose{Y: 1.15}), slam(1.5, 0, pose{X: -10, Y: 1.15})}},
	}}
	Abduction = &Act{Name: "Beamed up", Sound: sound.Beam, SoundAt: 0.35, keys: track{
		to(0, Hurt, struck), to(0.45, Scared, pose{}), slam(1.2, Scared, starfish.Plus(pose{Y: 2.5, Twirl: 2, Grow: -0.9}, 1)), glide(1.22, Scared, pose{Y: 2.5, Twirl: 2, Grow: -1, Fade: 1}),
		glide(1.6, Scared, pose{Fade: 1}),
	}, props: []prop{
		{figure: figure.Beam, size: 1.4, keys: track{glide(0.35, 0, pose{Y: 1.35, Fade: 1}), to(0.5, 0, pose{Y: 1.35}), slam(1.25, 0, pose{Y: 1.35, Fade: 0.6})}},
		{figure: figure.Saucer, size: 1.1, keys: track{
			glide(0, 0, pose{X: -6, Y: 5, Turn: 0.05}), fling(0.35, 0, pose{Y: 2.75}), to(1.25, 0, pose{Y: 2.75}), slam(1.6, 0, pose{X: 8, Y: 6, Turn: -0.05}),
		}},
	}}
	Shark = &Act{Name: "A bigger boat", Sound: sound.Splash, SoundAt: 0.45, keys: track{
		to(0, Hurt, struck), to(0.4, Scared, pose{}), fling(0.75, Scared, starfish.Plus(pose{Y: 1.9, Turn: 0.4, Grow: -0.25}, 1)),
		slam(1.05, Scared, pose{Y: 0.9, Turn: 0.5, Grow: -0.75, Tuck: 1}), glide(1.08, Scared, pose{Y: 0.9, Turn: 0.5, Grow: -0.8, Fade: 1}), glide(1.55, Scared, pose{Fade: 1}),
	}, props: []prop{pool(0x4d9dffff), {figure: figure.Shark, size: 1.25, behind: true, keys: track{
		glide(0.35, 0, pose{Squash: 0.5, Grow: -1}), fling(0.6, 0, pose{Y: 1.15}), to(1.08, 0, pose{Y: 1.15}), fling(1.2, 0, pose{Y: 1, Squash: 0.15}), slam(1.45, 0, pose{Squash: 0.5, Grow: -1}),
	}}}}
	Lava = &Act{Name: "Into the lava", Sound: sound.Sizzle, SoundAt: 0.45, keys: track{
		to(0, Hurt, struck), to(0.4, Scared, pose{}), glide(1.2, Asleep, pose{Sink: 1.9, Char: 0.8, Lead: xy(-0.5, 1.3), Rear: xy(0.4, 0.3), Fist: 0.4}),
		slam(1.55, Asleep, pose{Sink: 2.3, Char: 1, Lead: xy(-0.5, 1.3), Rear: xy(0.4, 0.3), Fade: 1}),
	}, props: []prop{pool(ember), {figure: figure.Flame, size: 0.35, copies: 4, lag: 0.1, spread: 0.6, keys: track{
		glide(0.4, 0, pose{Y: 0.2, Grow: -1}), fling(0.7, 0, pose{Y: 0.45}), slam(1.15, 0, pose{Y: 0.8, Grow: -1}),
	}}}}
)

// What several knockouts share.
var (
	struck   = pose{Bend: -0.4, Cave: -0.2}
	starfish = pose{Lead: xy(0.25, 0.6), Rear: xy(-0.25, 0.7), Toe: xy(0.25, 0.05), Heel: xy(-0.25, 0.05)}
	frozen   = pose{Bend: -0.1, Lead: xy(-0.1, 0.7), Rear: xy(0.1, 0.7)}

	crumbling = track{
		to(0, Hurt, struck), to(0.28, Scared, pose{}), fling(0.4, Scared, starfish.Plus(pose{Char: 0.9}, 1)), to(0.5, Scared, pose{Char: 0.9, Burn: 0.02}),
		glide(1, Scared, pose{Char: 1, Burn: 1, Tuck: 1}), to(1.4, Glum, pose{Char: 1, Burn: 1, Tuck: 1}), slam(1.6, Asleep, pose{Char: 1, Burn: 1, Tuck: 1, Fade: 1}),
	}
	sinking = track{
		to(0, Hurt, struck), to(0.5, Scared, pose{}), slam(1.05, Scared, pose{Sink: 2, Lead: xy(0, 0.9), Rear: xy(0, 1)}),
		glide(1.1, Scared, pose{Sink: 2.2, Tuck: 1, Fade: 1}), glide(1.6, Scared, pose{Sink: 2.2, Fade: 1}),
	}
	ashes = prop{figure: figure.Ash, size: 0.6, behind: true, keys: track{
		glide(0.5, 0, pose{Grow: -1}), glide(1, 0, pose{Y: 0.22}), to(1.4, 0, pose{Y: 0.22}), slam(1.6, 0, pose{Y: 0.22, Fade: 1}),
	}}
)

// pool opens in the floor under a fighter.
func pool(color ui.Color) prop {
	return prop{figure: figure.Pool, size: 1.15, tint: color, behind: true, keys: track{
		glide(0.1, 0, pose{Grow: -1}), fling(0.4, 0, pose{}), to(1.35, 0, pose{}), slam(1.55, 0, pose{Grow: -1}),
	}}
}

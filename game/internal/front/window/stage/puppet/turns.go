package puppet

import (
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage/figure"
)

// Landed is the second of an entrance at which the puppet is in its place. A flourish follows.
const Landed = 0.7

// Entrances are the ways to come on. Their clocks run in seconds. The first suits a sober film, and a crowd.
var Entrances = []*Act{
	{Name: "Drop", keys: track{
		to(0, Fierce, pose{Y: 14}), glide(0.3, Fierce, pose{Y: 9, Squash: -0.15}), slam(Landed, Fierce, pose{Squash: -0.15, Lead: xy(0, 0.8), Rear: xy(0, 0.8)}),
		fling(0.8, Fierce, pose{Sink: 0.2, Squash: 0.2, Bend: 0.3, Lead: xy(0, -0.6)}), to(1.1, Fierce, pose{Sink: 0.15, Bend: 0.25, Lead: xy(0, -0.6)}), to(1.4, Ready, pose{}),
	}},
	{Name: "Parachute", keys: track{
		to(0, Happy, cheering.Plus(pose{X: -1.2, Y: 4.5, Turn: 0.04}, 1)), glide(0.35, Happy, cheering.Plus(pose{X: 0.4, Y: 2, Turn: -0.04}, 1)), glide(Landed, Happy, cheering),
		fling(0.82, Happy, pose{Sink: 0.2, Squash: 0.12}), to(1.4, Ready, pose{}),
	}, props: []prop{{figure: figure.Parachute, size: 1.1, colored: true, behind: true, keys: track{
		glide(0, 0, pose{X: -1, Y: 7.2, Turn: 0.04}), glide(0.35, 0, pose{X: 0.2, Y: 4.7, Turn: -0.04}), glide(Landed, 0, pose{Y: 2.7}),
		slam(1.3, 0, pose{X: -0.9, Y: 1.2, Turn: -0.12, Squash: 0.4, Fade: 1}),
	}}}},
	{Name: "Cartwheel", keys: track{
		to(0, Happy, starfish.Plus(pose{X: -9, Turn: -3, Y: 0.2, Fade: 1}, 1)), glide(0.08, Happy, starfish.Plus(pose{X: -8, Turn: -2.7, Y: 0.2}, 1)), glide(Landed, Happy, starfish),
		fling(0.85, Happy, cheering.Plus(pose{Bend: 0.3}, 1)), to(1.15, Cocky, cheering.Plus(pose{Bend: -0.15}, 1)), to(1.4, Ready, pose{}),
	}},
	{Name: "Trapdoor", keys: track{
		to(0, Asleep, pose{Sink: 2.1, Tuck: 1}), to(0.2, Cocky, pose{Sink: 1.65, Tuck: 1}), to(0.35, Cocky, pose{Sink: 1.65, Tuck: 1}),
		fling(0.55, Happy, cheering.Plus(pose{Y: 0.9, Squash: -0.2}, 1)), slam(Landed, Happy, pose{}),
		to(0.85, Ready, pose{Bend: 0.4}), to(1.05, Ready, pose{Bend: -0.25}), to(1.4, Ready, pose{}),
	}, props: []prop{{figure: figure.Pool, size: 0.9, tint: 0x1a1230ff, behind: true, keys: track{
		glide(0, 0, pose{Grow: -1}), fling(0.12, 0, pose{}), slam(Landed, 0, pose{Grow: -1}),
	}}}},
	{Name: "Skateboard", keys: track{
		to(0, Cocky, pose{X: -9, Y: 0.2, Fade: 1}), glide(0.06, Cocky, pose{X: -8, Y: 0.2, Sink: 0.15}), glide(0.45, Cocky, pose{X: -1.5, Y: 0.2, Sink: 0.15, Bend: -0.3}),
		fling(0.58, Happy, cheering.Plus(pose{X: -0.5, Y: 0.8, Twirl: 0.5}, 1)), slam(Landed, Happy, pose{Twirl: 1}),
		fling(0.85, Cocky, pose{Twirl: 1, Sink: 0.15, Lead: xy(0.3, 0.3)}), to(1.4, Ready, pose{Twirl: 1}),
	}, props: []prop{{figure: figure.Skateboard, size: 0.75, behind: true, keys: track{
		glide(0.06, 0, pose{X: -8, Y: 0.2}), glide(0.45, 0, pose{X: -1.5, Y: 0.2}), glide(1.1, 0, pose{X: 6, Y: 0.2, Fade: 1}),
	}}}},
	{Name: "A puff of smoke", keys: track{
		to(0, Cocky, pose{Fade: 1}), to(0.55, Cocky, pose{Fade: 1}), to(Landed, Cocky, pose{Bend: 0.6, Lead: xy(-0.4, -0.2), Rear: xy(-0.3, 0.6)}),
		to(1, Cocky, pose{Bend: 0.6, Lead: xy(-0.4, -0.2), Rear: xy(-0.3, 0.6)}), to(1.4, Ready, pose{}),
	}, props: []prop{{figure: figure.Puff, size: 0.7, colored: true, copies: 3, lag: 0.04, spread: 0.7, keys: track{
		glide(0.25, 0, pose{Y: 0.5, Grow: -1}), fling(0.6, 0, pose{Y: 1}), slam(0.95, 0, pose{Y: 1.7, Grow: -1}),
	}}}},
}

var cheering = pose{Lead: xy(0.1, 0.85), Rear: xy(-0.1, 0.95)}

// Dances are the ways to celebrate. They repeat, and their clocks run in seconds. The first suits a sober film.
var Dances = []*Act{
	{Name: "Curtain call", keys: track{
		to(0.5, Happy, cheering), to(0.9, Happy, cheering.Plus(pose{Bend: -0.12}, 1)),
		to(1.4, Asleep, pose{Bend: 0.55, Sink: 0.1, Lead: xy(-0.4, -0.3), Rear: xy(-0.3, 0.4)}), to(2.1, Happy, pose{}),
	}},
	{Name: "Disco", keys: track{
		to(0, Cocky, discoDown), fling(0.25, Cocky, discoUp), to(0.5, Cocky, discoDown), fling(0.75, Cocky, discoUp), to(1, Cocky, discoDown),
		to(1.5, Happy, discoUp.Plus(pose{Twirl: 1, Y: 0.2}, 1)), to(1.75, Cocky, discoDown.Plus(pose{Twirl: 1}, 1)),
	}},
	{Name: "Cancan", keys: track{
		fling(0.2, Happy, cheering.Plus(pose{Y: 0.25, Bend: -0.25, Toe: xy(0.55, 0.7)}, 1)), slam(0.4, Happy, pose{Sink: 0.1}),
		fling(0.6, Happy, cheering.Plus(pose{Y: 0.25, Bend: 0.25, Heel: xy(-0.55, 0.7)}, 1)), slam(0.8, Happy, pose{}),
	}},
	{Name: "Backflips", keys: track{
		to(0.2, Fierce, pose{Sink: 0.22, Squash: 0.15}), fling(0.55, Happy, pose{Y: 0.6, Turn: -0.5, Sink: 0.15}), slam(0.85, Happy, pose{Turn: -1}),
		fling(1, Happy, cheering.Plus(pose{Turn: -1, Cave: 0.15}, 1)), to(1.3, Happy, cheering.Plus(pose{Turn: -1}, 1)), to(1.5, Happy, pose{Turn: -1}),
	}},
	{Name: "Noodle", keys: track{
		to(0, Happy, noodle), to(0.3, Happy, pose{Bend: -0.45, Cave: 0.25, Lead: xy(-0.1, 1), Rear: xy(-0.4, -0.1), Sink: 0.1}), to(0.6, Happy, noodle),
	}},
	{Name: "Moonwalk", keys: track{
		to(0, Cocky, pose{X: 0.3, Bend: 0.2}), glide(0.3, Cocky, pose{X: 0.1, Bend: 0.2, Toe: xy(-0.4, 0.08), Heel: xy(0.4, 0)}), glide(0.6, Cocky, pose{X: -0.1, Bend: 0.2, Heel: xy(0, 0.08)}),
		glide(0.9, Cocky, pose{X: -0.3, Bend: 0.2, Toe: xy(-0.4, 0.08), Heel: xy(0.4, 0)}), to(1.35, Cocky, pose{X: 0.3, Twirl: 2, Y: 0.12, Lead: xy(0, 1)}),
		to(1.7, Cocky, pose{X: 0.3, Twirl: 2, Bend: 0.2}),
	}, props: []prop{{figure: figure.Shades, size: 0.42, on: head, keys: track{glide(0, 0, pose{}), glide(1.7, 0, pose{})}}}},
	{Name: "The cup", keys: track{
		to(0, Happy, pose{Lead: xy(0.1, 0.3), Sink: 0.12}), fling(0.28, Happy, cheering.Plus(pose{Y: 0.35, Bend: -0.15}, 1)), slam(0.56, Happy, pose{Lead: xy(0.1, 0.3), Sink: 0.12}),
	}, props: []prop{{figure: figure.Trophy, size: 0.42, on: glove, keys: track{glide(0, 0, pose{Y: 0.4}), glide(0.56, 0, pose{Y: 0.4})}}}},
}

var (
	discoUp   = pose{Cave: -0.18, Bend: 0.1, Lead: xy(0.35, 1.15), Rear: xy(0.1, -0.3), Heel: xy(-0.15, 0)}
	discoDown = pose{Cave: 0.18, Bend: -0.1, Sink: 0.1, Lead: xy(-0.1, -0.55), Rear: xy(0.1, -0.3)}
	noodle    = pose{Bend: 0.45, Cave: -0.25, Lead: xy(0.4, -0.1), Rear: xy(0.1, 1.1), Sink: 0.1}
)

// Gags are what a bystander gets up to, now and then. They change nothing, and their clocks run in seconds.
var Gags = []*Act{
	{Name: "Dozing", keys: track{
		to(0.5, Asleep, pose{Bend: 0.3, Lead: xy(0, -0.5), Rear: xy(0, -0.4)}), to(2, Asleep, pose{Bend: 0.65, Sink: 0.15, Lead: xy(0, -0.5), Rear: xy(0, -0.4)}),
		fling(2.15, Scared, cheering.Plus(pose{Y: 0.3, Bend: -0.2}, 1)), slam(2.5, Scared, pose{}),
	}, Sound: sound.Honk, SoundAt: 2, props: []prop{{figure: figure.Snore, size: 0.17, on: head, copies: 2, lag: 0.35, keys: track{
		glide(0.3, 0, pose{X: 0.2, Y: 0.2, Grow: -0.6}), glide(1.3, 0, pose{X: 0.6, Y: 0.9, Grow: 0.4}),
	}}}},
	{Name: "Popcorn", Sound: sound.Pluck, SoundAt: 0.6, keys: track{
		to(0.3, Cocky, pose{Rear: xy(1.2, 0.3)}), to(0.6, Happy, pose{Rear: xy(0.6, 0.7)}), to(0.9, Cocky, pose{Rear: xy(1.2, 0.3)}), to(1.2, Happy, pose{Rear: xy(0.6, 0.7)}),
		to(1.5, Cocky, pose{Rear: xy(1.2, 0.3)}), to(1.8, Happy, pose{Rear: xy(0.6, 0.7)}), to(2.4, Ready, pose{}),
	}, props: []prop{{figure: figure.Popcorn, size: 0.38, on: glove, keys: track{
		glide(0, 0, pose{Grow: -1}), fling(0.2, 0, pose{Y: 0.25}), to(2.1, 0, pose{Y: 0.25}), slam(2.4, 0, pose{Grow: -1}),
	}}}},
	{Name: "Selfie", Sound: sound.Shutter, SoundAt: 1.2, keys: track{
		to(0.4, Cocky, pose{Bend: -0.25, Lead: xy(0.35, 0.9)}), to(1.1, Cocky, pose{Bend: -0.3, Cave: 0.12, Lead: xy(0.35, 0.9), Rear: xy(0.1, 0.8), Heel: xy(-0.2, 0.35)}),
		to(1.8, Happy, pose{Bend: 0.2, Lead: xy(0, 0.4)}), to(2.3, Ready, pose{}),
	}, props: []prop{
		{figure: figure.Phone, size: 0.25, on: glove, keys: track{glide(0.1, 0, pose{X: 0.25, Turn: -0.3}), glide(2.1, 0, pose{X: 0.25, Turn: -0.3})}},
		{figure: figure.Twinkle, size: 0.35, on: glove, keys: track{glide(1.2, 0, pose{Y: 0.3}), fling(1.5, 0, pose{Y: 0.3, Grow: -1})}},
	}},
	{Name: "Pigeon", Sound: sound.Glide, SoundAt: 0.1, keys: track{
		to(0.6, Ready, pose{}), fling(0.75, Worried, pose{Squash: 0.1}), to(1.7, Glum, pose{Squash: 0.05}), to(1.9, Fierce, cheering), to(2.4, Fierce, pose{}),
	}, props: []prop{{figure: figure.Pigeon, size: 0.33, on: head, keys: track{
		glide(0, 0, pose{X: -3, Y: 2.5, Fade: 1}), fling(0.6, 0, pose{Y: 0.48}), to(1, 0, pose{Y: 0.48}), to(1.15, 0, pose{Y: 0.45, Turn: 0.15}), to(1.3, 0, pose{Y: 0.48}),
		to(1.45, 0, pose{Y: 0.45, Turn: 0.15}), to(1.8, 0, pose{Y: 0.48}), slam(2.4, 0, pose{X: 3, Y: 3, Turn: -0.1, Fade: 1}),
	}}}},
	{Name: "Microphone in shot", Sound: sound.Boing, SoundAt: 1.7, keys: track{
		to(0.7, Ready, pose{}), to(1.4, Glum, pose{Bend: -0.3}), fling(1.7, Fierce, pose{Y: 0.2, Lead: xy(-0.3, 1.3)}), to(2.3, Cocky, pose{}),
	}, props: []prop{{figure: figure.Microphone, size: 1.4, keys: track{
		glide(0, 0, pose{X: 0.6, Y: 5.5, Fade: 1}), fling(0.7, 0, pose{X: 0.3, Y: 3.35}), to(1.7, 0, pose{X: 0.2, Y: 3.25}), fling(2.1, 0, pose{X: 1, Y: 6, Fade: 1}),
	}}}},
}

// Relief is how a fighter takes it when it has outlived a roll that could have finished it.
var Relief = &Act{keys: track{
	to(0.45, Ready, pose{}), to(0.65, Asleep, pose{Bend: -0.15, Lead: xy(-0.3, 0.85)}), to(0.95, Asleep, pose{Bend: 0.1, Lead: xy(0.2, 0.8)}), to(1.2, Ready, pose{}),
}}

// Cheer is a jump for joy, for one who leads or looks on. It can repeat.
var Cheer = &Act{keys: track{fling(0.22, Happy, cheering.Plus(pose{Y: 0.3}, 1)), slam(0.44, Happy, cheering), to(0.6, Happy, pose{})}}

// Run is two strides on the spot, for one who is on the move. It repeats.
var Run = &Act{keys: track{
	to(0, Ready, stride), to(0.13, Ready, pose{Y: 0.06, Toe: xy(-0.45, 0.1), Heel: xy(0.55, 0.15), Lead: xy(0.1, 0.2), Rear: xy(-0.1, -0.1)}), to(0.26, Ready, stride),
}}

var stride = pose{Toe: xy(0.15, 0.15), Heel: xy(-0.15, 0.1), Lead: xy(-0.1, -0.1), Rear: xy(0.1, 0.2)}

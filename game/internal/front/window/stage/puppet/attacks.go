package puppet

import (
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage/figure"
)

// An attack's clock reads 0 when the die lands, Impact when the blow does, and Recovered when all is over.
// The show decides how fast it runs.
const (
	Impact    = 1.0
	Recovered = 2.0
)

// Reach is how far an attacker stands from the middle of its target.
const Reach = 1.75

// An Attack is what one fighter does to another once the die has landed. Every attack hits.
type Attack struct {
	Act
	Least, Most int      // the rolls that it suits
	Sober       bool     // it suits a film of war, history or fact
	Genres      []string // of a special, by TMDB's names
	Mild        bool     // of a special: it will do for a film whose genre is not known
	Aim         float64  // how high it lands
	Reaction    *Act     // the target's, in seconds from the blow
}

// WindUp is the one way to begin, so that nothing tells of a roll before it lands. It runs from 0 to 1.
var WindUp = &Act{keys: track{to(1, Fierce, pose{X: -0.1, Bend: -0.2, Sink: 0.1, Lead: xy(-0.2, 0.3), Rear: xy(-0.1, 0.15)})}}

// Brace is how a target waits for a roll that could finish it. It runs from 0 to 1.
var Brace = &Act{keys: track{to(1, Scared, pose{X: -0.05, Bend: -0.12, Sink: 0.04})}}

var rest = to(Recovered, Ready, pose{})

// Attacks are the moves for every roll but 20.
var Attacks = []Attack{
	{Least: 1, Most: 1, Aim: 0.3, Reaction: unimpressed, Act: Act{Name: "Banana skin", Sound: sound.Whiff, keys: track{
		to(0.25, Fierce, pose{X: 0.2, Bend: 0.15, Toe: xy(0.2, 0)}),
		fling(0.65, Scared, pose{X: 0.3, Y: 0.75, Turn: -0.2, Lead: xy(0, 0.7), Rear: xy(-0.2, 0.7), Toe: xy(0.3, 0.3)}),
		slam(1, Scared, pose{X: 0.3, Y: -0.5, Turn: -0.25, Toe: xy(0.1, -0.1)}),
		to(1.55, Dizzy, pose{X: 0.2, Y: -0.5, Turn: -0.25, Bend: 0.3}), rest,
	}, props: []prop{{figure: figure.Peel, size: 0.34, keys: track{
		glide(0, 0, pose{X: 0.65, Y: 0.13}), glide(0.25, 0, pose{X: 0.65, Y: 0.13}), fling(0.9, 0, pose{X: 1.3, Y: 2.9, Turn: 1.5}),
		slam(1.3, 0, pose{X: Reach, Y: 2.15, Turn: 2}), slam(2, 0, pose{X: Reach, Y: 2.15, Turn: 2, Fade: 1}),
	}}}}},
	{Least: 1, Most: 1, Aim: 0.3, Reaction: unimpressed, Act: Act{Name: "Shoelaces", Sound: sound.Whiff, keys: track{
		to(0.3, Fierce, pose{X: -0.45, Bend: -0.25, Toe: xy(0.1, 0.3)}),
		glide(0.7, Scared, pose{X: -0.1, Y: 0.25, Turn: 0.1, Bend: -0.3, Lead: xy(0.2, 0.7), Rear: xy(-0.2, 0.7), Heel: xy(-0.3, 0.3)}),
		slam(1, Scared, pose{X: 0.3, Y: -0.5, Turn: 0.25, Lead: xy(-0.1, 0.9)}),
		to(1.55, Dizzy, pose{X: 0.3, Y: -0.5, Turn: 0.25, Lead: xy(-0.1, 0.9), Heel: xy(-0.4, 0.1)}), rest,
	}}},
	{Least: 1, Most: 1, Sober: true, Aim: 1.2, Reaction: unimpressed, Act: Act{Name: "Paper cut", Sound: sound.Whiff, keys: track{
		to(0.45, Fierce, pose{X: -0.2, Bend: -0.45, Lead: xy(-0.5, 1.1), Fist: 1.6}),
		to(0.8, Worried, pose{X: 0.1, Bend: 0.1, Lead: xy(0.2, 0.4), Fist: -0.5}),
		slam(1, Worried, pose{X: 0.1, Bend: 0.1, Lead: xy(0.45, 0.2), Fist: -0.6}),
		to(1.5, Glum, pose{X: 0.1, Bend: 0.25, Lead: xy(0.2, -0.4), Fist: -0.5}), rest,
	}}},

	{Least: 2, Most: 7, Sober: true, Aim: 1.3, Reaction: flinch, Act: Act{Name: "Jab", Sound: sound.Punch, keys: track{
		to(0.5, Fierce, pose{Bend: -0.15, Lead: xy(-0.2, 0.2)}),
		slam(1, Fierce, pose{X: 0.1, Bend: 0.2, Lead: xy(0.45, 0.3), Fist: 0.3}), rest,
	}}},
	{Least: 2, Most: 5, Aim: 0.15, Reaction: hopping, Act: Act{Name: "Toe stamp", Sound: sound.Bonk, keys: track{
		to(0.6, Cocky, pose{X: 0.3, Bend: -0.2, Toe: xy(0.6, 0.7), Boot: 0.8}),
		slam(1, Cocky, pose{X: 0.4, Bend: -0.1, Sink: 0.1, Toe: xy(0.7, 0.05), Boot: 0.9}), rest,
	}}},
	{Least: 2, Most: 8, Aim: 1.6, Reaction: spun, Act: Act{Name: "Slap", Sound: sound.Slap, keys: track{
		to(0.55, Cocky, pose{Bend: -0.3, Twirl: -0.1, Lead: xy(-0.4, 1.1)}),
		slam(1, Fierce, pose{X: 0.2, Bend: 0.3, Lead: xy(0.4, 0.6), Fist: 0.4}),
		fling(1.3, Cocky, pose{X: 0.2, Bend: 0.4, Lead: xy(0.3, -0.3)}), rest,
	}}},
	{Least: 4, Most: 10, Aim: 1.5, Reaction: spun, Act: Act{Name: "Wet fish", Sound: sound.Slap, keys: track{
		to(0.55, Cocky, pose{Bend: -0.3, Lead: xy(-0.3, 0.9)}),
		slam(1, Fierce, pose{Bend: 0.25, Lead: xy(0.1, 0.5)}), fling(1.4, Happy, pose{Bend: 0.3, Lead: xy(0.1, -0.2)}), rest,
	}, props: []prop{swung(figure.Fish, 0.75)}}},
	{Least: 6, Most: 12, Aim: 0.9, Reaction: thrown, Act: Act{Name: "Belly bump", Sound: sound.Boing, keys: track{
		to(0.55, Cocky, pose{X: -0.15, Cave: -0.3, Bend: 0.1, Lead: xy(0, 0.6), Rear: xy(0, 0.6)}),
		slam(1, Happy, pose{X: 0.45, Y: 0.15, Cave: 0.5, Bend: -0.2, Lead: xy(-0.4, 0.9), Rear: xy(-0.4, 0.6)}),
		fling(1.4, Happy, pose{Cave: -0.15}), rest,
	}}},
	{Least: 6, Most: 13, Sober: true, Aim: 0.8, Reaction: folded, Act: Act{Name: "Kick", Sound: sound.Kick, keys: track{
		to(0.5, Fierce, pose{Bend: 0.15, Toe: xy(-0.4, 0.2)}),
		slam(1, Fierce, pose{X: 0.2, Y: 0.1, Turn: -0.05, Bend: -0.3, Toe: xy(0.85, 0.45), Boot: 1.1, Lead: xy(-0.1, 0.5)}), rest,
	}}},
	{Least: 8, Most: 14, Aim: 1.6, Reaction: rattled, Act: Act{Name: "Headbutt", Sound: sound.Bonk, keys: track{
		to(0.6, Fierce, pose{Bend: -0.75, Cave: 0.15}),
		slam(1, Hurt, pose{X: 0.3, Bend: 0.85, Lead: xy(-0.4, -0.3), Rear: xy(-0.4, 0.2)}), fling(1.4, Dizzy, pose{Bend: -0.25}), rest,
	}}},
	{Least: 8, Most: 15, Sober: true, Aim: 1.1, Reaction: folded, Act: Act{Name: "One-two", Sound: sound.Punch, keys: track{
		to(0.25, Fierce, pose{X: -0.1, Lead: xy(-0.2, 0.1)}), to(0.55, Fierce, pose{Bend: -0.1, Lead: xy(0.3, 0.5), Rear: xy(-0.4, 0.2)}),
		slam(1, Fierce, pose{X: 0.3, Bend: 0.3, Lead: xy(0.3, 0.6), Rear: xy(1.6, 0.25), Heel: xy(-0.2, 0.1)}), rest,
	}}},
	{Least: 10, Most: 17, Aim: 1.1, Reaction: spun, Act: Act{Name: "Spin cycle", Sound: sound.Spin, keys: track{
		glide(0.4, Fierce, pose{Twirl: 0.6, Lead: xy(0.45, 0), Rear: xy(-0.45, 0.15)}),
		glide(1, Fierce, pose{X: 0.25, Y: 0.15, Twirl: 2, Lead: xy(0.5, 0), Rear: xy(-0.5, 0.15), Fist: 0.4}),
		fling(Recovered, Dizzy, pose{Twirl: 3}),
	}}},
	{Least: 11, Most: 18, Aim: 1.8, Reaction: flattened, Act: Act{Name: "Mallet", Sound: sound.Bonk, keys: track{
		to(0.6, Fierce, pose{Y: 0.2, Bend: -0.45, Lead: xy(-0.4, 1.1)}),
		slam(1, Fierce, pose{Y: 0.15, Bend: 0.35, Lead: xy(0, 0.65)}), fling(1.3, Cocky, pose{Bend: 0.4, Lead: xy(0, 0)}), rest,
	}, props: []prop{swung(figure.Mallet, 0.7)}}},
	{Least: 13, Most: 19, Sober: true, Aim: 1.5, Reaction: launched, Act: Act{Name: "Uppercut", Sound: sound.Punch, keys: track{
		to(0.6, Fierce, pose{X: 0.2, Sink: 0.22, Squash: 0.2, Lead: xy(0.1, -0.5), Fist: 0.5}),
		slam(1, Fierce, pose{X: 0.4, Y: 0.2, Squash: -0.12, Bend: -0.1, Lead: xy(0.3, 0.4), Fist: 1.2}),
		fling(1.45, Fierce, pose{X: 0.4, Y: 0.7, Bend: -0.25, Lead: xy(0.1, 1.1), Fist: 0.8}), slam(Recovered, Ready, pose{}),
	}}},
	{Least: 14, Most: 19, Sober: true, Aim: 1.1, Reaction: thrown, Act: Act{Name: "Dropkick", Sound: sound.Kick, keys: track{
		fling(0.55, Fierce, pose{X: -0.35, Y: 0.6, Turn: -0.1, Sink: 0.15}),
		slam(1, Fierce, pose{X: 0.15, Y: 0.15, Turn: -0.25, Toe: xy(0, -0.15), Heel: xy(0.1, -0.15), Boot: 0.8, Lead: xy(0, 0.6), Rear: xy(0, 0.6)}),
		fling(1.5, Cocky, pose{X: -0.2, Y: 0.7, Turn: -0.7}), slam(Recovered, Cocky, pose{Turn: -1}),
	}}},
	{Least: 15, Most: 19, Aim: 1.7, Reaction: rattled, Act: Act{Name: "Frying pan", Sound: sound.Slam, keys: track{
		to(0.6, Fierce, pose{Bend: -0.55, Lead: xy(-0.5, 1), Rear: xy(0.7, 1.1)}),
		slam(1, Fierce, pose{Bend: 0.35, Lead: xy(0, 0.5), Rear: xy(1.2, 0.6)}), fling(1.3, Cocky, pose{Bend: 0.45}), rest,
	}, props: []prop{swung(figure.Pan, 0.75)}}},
	{Least: 16, Most: 19, Aim: 1.9, Reaction: flattened, Act: Act{Name: "Body slam", Sound: sound.Slam, keys: track{
		fling(0.65, Happy, pose{X: 1.1, Y: 1.9, Turn: 0.2, Lead: xy(0.2, 0.7), Rear: xy(-0.2, 0.7)}),
		slam(1, Fierce, pose{X: Reach, Y: 1.2, Turn: 0.25, Bend: -0.2}), fling(1.15, Fierce, pose{X: Reach, Y: 0.1, Turn: 0.25, Bend: 0.2}),
		fling(1.6, Happy, pose{X: 0.8, Y: 1, Turn: -0.4}), slam(Recovered, Ready, pose{Turn: -1}),
	}}},
}

// The reactions to a blow.
var (
	unimpressed = &Act{keys: track{
		fling(0.08, Hurt, pose{Bend: -0.06}), to(0.3, Cocky, pose{Lead: xy(0.15, 0.3), Rear: xy(-0.15, 0.4), Y: 0.05}),
		to(0.7, Cocky, pose{Lead: xy(0.15, 0.3), Rear: xy(-0.15, 0.4)}), to(0.9, Cocky, pose{}),
	}}
	flinch = &Act{keys: track{
		to(0, Hurt, pose{Bend: -0.2}), fling(0.1, Hurt, pose{X: -0.1, Bend: -0.45}), to(0.3, Hurt, pose{Bend: 0.12}), to(0.45, Ready, pose{}),
	}}
	hopping = &Act{keys: track{
		to(0, Scared, pose{Squash: -0.1}), fling(0.13, Scared, pose{Y: 0.45, Toe: xy(0.25, 0.45), Boot: 0.9, Lead: xy(0, -0.4)}),
		slam(0.26, Hurt, pose{Toe: xy(0.25, 0.45), Boot: 0.6, Lead: xy(0, -0.4)}), fling(0.39, Hurt, pose{Y: 0.3, Toe: xy(0.25, 0.45), Boot: 0.9}),
		slam(0.55, Hurt, pose{}),
	}}
	spun = &Act{keys: track{
		to(0, Hurt, pose{Bend: -0.3}), fling(0.45, Dizzy, pose{X: -0.15, Twirl: 2, Bend: -0.15, Lead: xy(0.3, 0), Rear: xy(-0.3, 0)}), to(0.65, Dizzy, pose{Twirl: 2}),
	}}
	folded = &Act{keys: track{
		to(0, Scared, pose{Cave: -0.3, Bend: 0.1}), fling(0.14, Scared, pose{X: -0.3, Y: 0.12, Cave: -0.45, Bend: 0.4, Lead: xy(0.4, 0), Rear: xy(0.5, 0)}),
		to(0.4, Hurt, pose{X: -0.2, Cave: -0.2, Bend: 0.35, Sink: 0.1}), to(0.62, Ready, pose{}),
	}}
	rattled = &Act{keys: track{
		to(0, Hurt, pose{Bend: -0.35}), fling(0.08, Hurt, pose{Bend: -0.8}), to(0.2, Dizzy, pose{Bend: 0.55, Cave: -0.15}),
		to(0.32, Dizzy, pose{Bend: -0.4, Cave: 0.12}), to(0.44, Dizzy, pose{Bend: 0.22}), to(0.6, Dizzy, pose{}),
	}}
	flattened = &Act{keys: track{
		to(0, Hurt, pose{Squash: 0.15}), fling(0.07, Beaten, pose{Squash: 0.68, Sink: 0.2}), to(0.33, Beaten, pose{Squash: 0.62, Sink: 0.2}),
		fling(0.48, Dizzy, pose{Squash: -0.22, Y: 0.2}), to(0.66, Dizzy, pose{}),
	}}
	launched = &Act{keys: track{
		to(0, Hurt, pose{Bend: -0.4, Squash: -0.1}), fling(0.28, Hurt, pose{X: -0.2, Y: 1.1, Turn: -0.5, Bend: -0.4, Lead: xy(0.2, 0.5), Rear: xy(-0.2, 0.5)}),
		slam(0.54, Dizzy, pose{Turn: -1}), fling(0.6, Dizzy, pose{Turn: -1, Squash: 0.25}), to(0.74, Dizzy, pose{Turn: -1}),
	}}
	thrown = &Act{keys: track{
		to(0, Hurt, pose{Cave: -0.35}), fling(0.25, Hurt, pose{X: -0.8, Y: 0.2, Turn: -0.07, Cave: -0.35, Bend: 0.2, Lead: xy(0.5, 0.2), Toe: xy(0.4, 0.3)}),
		to(0.4, Hurt, pose{X: -0.8, Sink: 0.15, Bend: -0.2}), to(0.68, Ready, pose{}),
	}}
)

package puppet

import (
	"slices"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/ui"
)

// Special returns the move for a film's next 20, when it has done some already. It goes through those of its genres,
// the main one first, or else through the mild ones, from a place that its grain picks.
func Special(genres []string, sober bool, grain uint64, done int) *Attack {
	var mild, suited []*Attack
	for i := range Specials {
		switch special := &Specials[i]; {
		case sober && special.Sober:
			return special
		case special.Mild:
			mild = append(mild, special)
		}
	}
	for _, genre := range genres {
		if i := slices.IndexFunc(Specials, func(a Attack) bool { return slices.Contains(a.Genres, genre) }); i >= 0 {
			suited = append(suited, &Specials[i])
		}
	}
	if suited = slices.Compact(suited); len(suited) > 0 {
		return suited[done%len(suited)]
	}
	return mild[(int(grain%uint64(len(mild)))+done)%len(mild)]
}

// Specials are the moves for a roll of 20.
var Specials = []Attack{
	{Genres: []string{"Action"}, Aim: 1, Reaction: singed, Act: Act{Name: "Big budget", Sound: sound.Explosion, keys: track{
		to(0.2, Cocky, pose{X: -0.3, Bend: -0.3, Lead: xy(-0.2, 0.8)}), fling(0.35, Cocky, pose{X: -0.3, Bend: 0.25, Lead: xy(0.3, 0.5)}),
		to(0.9, Cocky, pose{X: -0.8, Bend: -0.1, Lead: xy(0, -0.4)}), to(1.7, Cocky, pose{X: -0.9, Bend: -0.1, Lead: xy(0, -0.4)}), rest,
	}, props: []prop{
		{figure: figure.Bomb, size: 0.45, keys: track{
			glide(0, 0, pose{X: 0.6, Y: 1.1, Grow: -1}), to(0.2, 0, pose{Y: 2}), fling(0.45, 0, pose{X: 0.8, Y: 2.4, Turn: 0.5}),
			slam(0.7, 0, pose{X: 1.25, Y: 0.35, Turn: 1}), slam(1, 0, pose{X: 1.25, Y: 0.45, Turn: 1, Grow: 0.6}),
		}},
		worn(figure.Shades, 0.42, 0), popped(figure.Blast, 1.6, pose{X: Reach - 0.2, Y: 1}),
	}}},
	{Genres: []string{"Science Fiction"}, Aim: 1.1, Reaction: singed, Act: Act{Name: "Ray gun", Sound: sound.Laser, keys: aiming, props: []prop{
		held(figure.RayGun, 0.45),
		{figure: figure.Twinkle, size: 0.5, tint: 0x9dff6eff, keys: track{glide(0.4, 0, pose{X: 0.45, Y: 1.1, Grow: -1}), slam(0.95, 0, pose{X: 0.45, Y: 1.1, Turn: 1})}},
		{figure: figure.Ray, size: 1.1, keys: track{glide(0.95, 0, pose{X: 1.3, Y: 1.1}), slam(1.6, 0, pose{X: 1.3, Y: 1.1, Squash: 0.3, Fade: 1})}},
	}}},
	{Genres: []string{"Western"}, Aim: 1.1, Reaction: spun, Act: Act{Name: "High noon", Sound: sound.Gunshot, keys: aiming, props: []prop{
		worn(figure.Stetson, 0.6, 0.35), popped(figure.Blast, 0.45, pose{X: 0.7, Y: 1.2}),
		{figure: figure.Revolver, size: 0.42, on: glove, keys: track{
			glide(0.3, 0, pose{X: 0.25, Turn: -3}), fling(0.85, 0, pose{X: 0.25}), to(1, 0, pose{X: 0.25}), fling(1.8, 0, pose{X: 0.25, Turn: -0.25}),
		}},
		{figure: figure.Weed, size: 0.25, keys: track{glide(0, 0, pose{X: 2.8, Y: 0.2, Grow: -1}), glide(0.1, 0, pose{X: 2.4, Y: 0.2}), glide(1, 0, pose{X: -1.2, Y: 0.2, Turn: -2})}},
	}}},
	{Genres: []string{"Horror", "Mystery"}, Aim: 1.4, Reaction: spooked, Act: Act{Name: "Jump scare", Sound: sound.Scream, keys: track{
		to(0.3, Cocky, pose{Char: 0.9, Sink: 0.15}), to(0.85, Cocky, pose{Char: 0.9, Sink: 0.2, X: -0.2}),
		slam(1, Fierce, pose{Grow: 0.2, Bend: 0.3, Lead: xy(0.2, 0.9), Rear: xy(-0.1, 1)}), to(1.6, Happy, pose{Bend: -0.2}), rest,
	}, props: []prop{{figure: figure.Ghost, size: 0.6, keys: track{
		glide(0.1, 0, pose{Y: 1.2, Fade: 1}), to(0.8, 0, pose{X: -0.4, Y: 2.1, Fade: 0.3}), slam(1, 0, pose{X: 0.7, Y: 1.5, Grow: 1.1}),
		slam(1.8, 0, pose{X: 1, Y: 1.9, Grow: 1.4, Fade: 1}),
	}}}}},
	{Genres: []string{"Comedy"}, Aim: 1.5, Reaction: creamed, Act: Act{Name: "Custard pie", Sound: sound.Honk, keys: throwing, props: []prop{
		{figure: figure.Pie, size: 0.5, keys: track{
			glide(0, 0, pose{X: 0.5, Y: 1.2, Turn: -0.25, Grow: -1}), to(0.3, 0, pose{X: -0.5, Y: 2.3, Turn: -0.25}),
			to(0.75, 0, pose{X: -0.9, Y: 2.2, Turn: -0.3}), slam(1, 0, pose{X: Reach - 0.4, Y: 1.6}),
		}},
	}}},
	{Genres: []string{"Romance"}, Aim: 1.3, Reaction: flattened, Act: Act{Name: "Heartbreaker", Sound: sound.Kiss, keys: track{
		to(0.25, Asleep, pose{X: -0.3, Bend: -0.2, Lead: xy(-0.4, 0.7), Heel: xy(-0.2, 0.4)}),
		to(0.5, Happy, pose{X: -0.3, Bend: 0.3, Lead: xy(0.3, 0.6), Heel: xy(-0.2, 0.4)}), to(1.6, Happy, pose{X: -0.3, Bend: -0.1}), rest,
	}, props: []prop{
		{figure: figure.Heart, size: 0.9, keys: track{
			glide(0.3, 0, pose{X: 0.3, Y: 1.7, Grow: -0.9}), fling(0.85, 0, pose{X: Reach, Y: 2.9}), slam(1, 0, pose{X: Reach, Y: 2.3}),
			fling(1.1, 0, pose{X: Reach, Y: 1.3}), slam(1.6, 0, pose{X: Reach, Y: 1.3, Fade: 1}),
		}},
		stream(figure.Heart, 0.16, 0),
	}}},
	{Genres: []string{"Fantasy"}, Mild: true, Aim: 1.2, Reaction: shrunk, Act: Act{Name: "Abracadabra", Sound: sound.Magic, keys: aiming, props: []prop{
		worn(figure.Wizard, 0.55, 0.6), held(figure.Wand, 0.5), stream(figure.Star, 0.17, 0), popped(figure.Puff, 1.1, pose{X: Reach, Y: 1.2}),
	}}},
	{Genres: []string{"Crime", "Thriller"}, Mild: true, Aim: 0.6, Reaction: launched, Act: Act{Name: "Getaway car", Sound: sound.Engine, keys: vaulting, props: []prop{
		{figure: figure.Car, size: 1.2, colored: true, keys: track{
			glide(0.3, 0, pose{X: -9, Y: 0.62}), glide(1, 0, pose{X: 0.3, Y: 0.62, Turn: -0.01}), slam(2, 0, pose{X: 14, Y: 0.62}),
		}},
	}}},
	{Genres: []string{"Music"}, Mild: true, Aim: 1.2, Reaction: rattled, Act: Act{Name: "Power chord", Sound: sound.Roar, keys: track{
		to(0.25, Fierce, pose{X: -0.4, Bend: 0.4, Rear: xy(0.4, -0.3)}), to(0.5, Fierce, pose{X: -0.4, Bend: -0.4, Rear: xy(0, 1.2)}),
		to(0.75, Fierce, pose{X: -0.4, Y: 0.6, Bend: -0.5, Rear: xy(-0.3, 1.2)}), slam(1, Hurt, pose{X: -0.3, Sink: 0.22, Bend: 0.5, Rear: xy(0.4, -0.4)}),
		to(1.6, Happy, pose{X: -0.3, Bend: -0.4, Rear: xy(0, 1)}), rest,
	}, props: []prop{
		{figure: figure.Guitar, size: 0.85, on: glove, keys: track{glide(0, 0, pose{X: -0.3, Turn: -0.07}), glide(1.9, 0, pose{X: -0.3, Turn: -0.07})}},
		stream(figure.Note, 0.25, ui.Gold),
	}}},
	{Genres: []string{"Animation", "Family"}, Mild: true, Aim: 2, Reaction: flattened, Act: Act{Name: "Anvil", Sound: sound.Bonk, keys: pointing, props: []prop{dropped(figure.Anvil, 0.95)}}},
	{Genres: []string{"Adventure"}, Mild: true, Aim: 0.9, Reaction: flattened, Act: Act{Name: "Boulder", Sound: sound.Slam, keys: vaulting, props: []prop{rolled(figure.Boulder)}}},

	{Mild: true, Aim: 0.9, Reaction: flattened, Act: Act{Name: "The reel thing", Sound: sound.Slam, keys: vaulting, props: []prop{rolled(figure.Reel)}}},
	{Mild: true, Aim: 1.2, Reaction: rattled, Act: Act{Name: "Popcorn storm", Sound: sound.Explosion, keys: aiming, props: []prop{
		{figure: figure.Popcorn, size: 0.5, on: glove, keys: track{glide(0, 0, pose{Grow: -1}), to(0.3, 0, pose{Y: 0.3}), to(0.6, 0, pose{Turn: 0.25}), glide(1.8, 0, pose{Turn: 0.25})}},
		stream(figure.Kernel, 0.24, 0), stream(figure.Kernel, 0.15, ui.Gold),
	}}},
	{Mild: true, Aim: 1.9, Reaction: flattened, Act: Act{Name: "Director’s cut", Sound: sound.Sword, keys: pointing, props: []prop{
		{figure: figure.Clapper, size: 1.3, keys: track{glide(0.1, 0, pose{X: Reach, Fade: 1}), to(0.3, 0, pose{X: Reach}), slam(1.7, 0, pose{X: Reach})}},
		{figure: figure.Clapper, size: 1.3, keys: track{
			glide(0.1, 0, pose{X: Reach, Y: 2.3, Fade: 1}), to(0.8, 0, pose{X: Reach + 0.2, Y: 2.7, Turn: 0.08}), slam(1, 0, pose{X: Reach, Y: 1.95, Turn: 0.02}),
			fling(1.08, 0, pose{X: Reach, Y: 0.75}), slam(1.7, 0, pose{X: Reach, Y: 0.9, Fade: 1}),
		}},
	}}},
	{Mild: true, Aim: 2, Reaction: flattened, Act: Act{Name: "Five stars", Sound: sound.Magic, keys: pointing, props: []prop{
		{figure: figure.Star, size: 0.6, copies: 4, lag: 0.12, spread: 0.7, keys: track{
			glide(0.55, 0, pose{X: Reach - 2, Y: 7}), slam(1, 0, pose{X: Reach, Y: 1.9, Turn: 1}), fling(1.1, 0, pose{X: Reach, Y: 0.9, Turn: 1.1}), slam(1.5, 0, pose{X: Reach + 0.6, Y: 1.4, Turn: 1.5, Grow: -1}),
		}},
	}}},
	{Sober: true, Aim: 1.3, Reaction: thrown, Act: Act{Name: "Haymaker", Sound: sound.Punch, keys: track{
		to(0.4, Fierce, pose{X: -0.3, Bend: -0.4, Lead: xy(-1.5, 0.5), Fist: 0.8}), to(0.8, Fierce, pose{X: -0.5, Bend: -0.6, Sink: 0.15, Lead: xy(-1.9, 0.6), Fist: 1.8}),
		slam(1, Fierce, pose{X: 0.2, Bend: 0.45, Lead: xy(0.3, 0.3), Fist: 1.8, Heel: xy(-0.3, 0.3)}), rest,
	}}},
}

// What an attacker does while its props do the work.
var (
	aiming = track{
		to(0.3, Cocky, pose{X: -0.9, Bend: -0.1}), to(0.95, Fierce, pose{X: -0.9, Sink: 0.08, Lead: xy(0.1, 0.1)}),
		fling(1.15, Fierce, pose{X: -1.1, Bend: -0.35, Lead: xy(0.1, 0.15)}), to(1.7, Cocky, pose{X: -0.9}), rest,
	}
	throwing = track{
		to(0.3, Cocky, pose{X: -0.3, Bend: -0.3, Lead: xy(-0.8, 1)}), to(0.75, Happy, pose{X: -0.4, Bend: -0.55, Lead: xy(-1.1, 1), Toe: xy(0.2, 0.5)}),
		slam(1, Fierce, pose{Bend: 0.45, Lead: xy(0.3, 0.4), Heel: xy(-0.3, 0.3)}), to(1.6, Happy, pose{Bend: -0.25}), rest,
	}
	pointing = track{
		to(0.3, Cocky, pose{X: -0.5, Bend: -0.2, Lead: xy(0.1, 1.1)}), to(0.8, Cocky, pose{X: -0.6, Bend: -0.25, Lead: xy(0.15, 1.2)}),
		slam(1, Fierce, pose{X: -0.6, Bend: 0.2, Lead: xy(0.3, -0.2)}), to(1.6, Happy, pose{X: -0.5, Bend: -0.15}), rest,
	}
	vaulting = track{
		to(0.3, Cocky, pose{Bend: -0.3, Rear: xy(-0.3, 0.9)}), to(0.55, Cocky, pose{Sink: 0.2, Squash: 0.15}),
		fling(1, Happy, pose{Y: 1.35, Turn: -0.27, Toe: xy(0.4, 0.3), Heel: xy(-0.4, 0.3), Lead: xy(0.2, 0.7), Rear: xy(-0.2, 0.7)}),
		slam(1.7, Happy, pose{Turn: -1}), to(Recovered, Cocky, pose{Turn: -1}),
	}
)

// The reactions that only a special gets.
var (
	singed = &Act{keys: track{
		to(0, Scared, pose{Cave: -0.2}), fling(0.1, Scared, pose{X: -0.3, Y: 0.3, Char: 1, Lead: xy(0.3, 0.8), Rear: xy(-0.3, 0.8), Toe: xy(0.3, 0.2), Heel: xy(-0.3, 0.2)}),
		slam(0.35, Scared, pose{X: -0.3, Char: 1}), to(0.85, Glum, pose{X: -0.3, Char: 1, Bend: 0.2}), to(1.1, Ready, pose{}),
	}, props: []prop{{figure: figure.Puff, size: 0.22, on: head, tint: 0x8d88a8ff, copies: 2, lag: 0.15, keys: track{
		glide(0.3, 0, pose{Y: 0.2, Grow: -0.5}), fling(0.8, 0, pose{X: -0.2, Y: 0.9, Fade: 1}),
	}}}}
	spooked = &Act{keys: track{
		to(0, Scared, pose{Bend: -0.3}), fling(0.2, Scared, pose{X: -0.4, Y: 0.9, Squash: -0.3, Lead: xy(0.2, 1), Rear: xy(-0.2, 1), Toe: xy(0, -0.7), Heel: xy(0, -0.7)}),
		slam(0.55, Scared, pose{X: -0.4, Bend: -0.3}), to(0.9, Scared, pose{}),
	}}
	creamed = &Act{keys: track{
		to(0, Hurt, pose{Bend: -0.3}), fling(0.12, Hurt, pose{X: -0.2, Bend: -0.7}), to(0.4, Glum, pose{X: -0.2, Lead: xy(0, -0.4)}), to(1.3, Glum, pose{}),
	}, props: []prop{{figure: figure.Splat, size: 0.55, on: head, keys: track{
		glide(0, 0, pose{Y: -0.1}), to(0.4, 0, pose{Y: -0.15}), slam(1.3, 0, pose{Y: -0.9, Fade: 1}),
	}}}}
	shrunk = &Act{keys: track{
		to(0, Scared, pose{}), fling(0.12, Scared, pose{Grow: -0.72}), fling(0.35, Fierce, pose{Grow: -0.72, Y: 0.3, Lead: xy(0, 1)}),
		slam(0.5, Fierce, pose{Grow: -0.72}), fling(0.65, Fierce, pose{Grow: -0.72, Y: 0.3, Lead: xy(0, 1)}), slam(0.8, Fierce, pose{Grow: -0.72}),
		fling(0.95, Dizzy, pose{Grow: 0.12}), to(1.1, Dizzy, pose{}),
	}}
)

// swung is a thing in the lead glove that comes over the top.
func swung(f *ui.Figure, size float64) prop {
	return prop{figure: f, size: size, on: glove, keys: track{
		glide(0, 0, pose{Turn: -0.25, Grow: -1}), fling(0.55, 0, pose{X: size * 0.8, Turn: -0.42}), slam(1, 0, pose{X: size * 0.8, Turn: -0.06}),
		fling(1.35, 0, pose{X: size * 0.8, Turn: 0.05}), slam(1.8, 0, pose{Turn: 0.05, Grow: -1}),
	}}
}

// held is a thing in the lead glove that points ahead.
func held(f *ui.Figure, size float64) prop {
	return prop{figure: f, size: size, on: glove, keys: track{
		glide(0, 0, pose{Turn: -0.4, Grow: -1}), fling(0.35, 0, pose{X: size * 0.6}), to(1.7, 0, pose{X: size * 0.6}), slam(2, 0, pose{Grow: -1}),
	}}
}

// worn is a thing that drops on to the head, and stays some way above the eyes.
func worn(f *ui.Figure, size, above float64) prop {
	return prop{figure: f, size: size, on: head, keys: track{
		glide(0, 0, pose{Y: 1.5, Fade: 1}), fling(0.25, 0, pose{Y: above}), to(1.8, 0, pose{Y: above}), to(2, 0, pose{Y: above, Fade: 1}),
	}}
}

// popped is a thing that bursts out with the blow.
func popped(f *ui.Figure, size float64, at pose) prop {
	return prop{figure: f, size: size, keys: track{
		glide(Impact, 0, at.Plus(pose{Grow: -0.3}, 1)), fling(1.15, 0, at), slam(1.45, 0, at.Plus(pose{Grow: -1, Y: 0.3}, 1)),
	}}
}

// stream is many of a thing, the first of which reaches the target with the blow.
func stream(f *ui.Figure, size float64, tint ui.Color) prop {
	return prop{figure: f, size: size, tint: tint, copies: 11, lag: 0.05, spread: 2.5 * size, keys: track{
		glide(0.7, 0, pose{X: 0.2, Y: 1.1, Grow: -0.6}), glide(1, 0, pose{X: Reach - 0.3, Y: 1.3, Turn: 0.1}), fling(1.3, 0, pose{X: Reach + 0.3, Y: 2, Turn: 0.3, Fade: 1}),
	}}
}

// dropped is a thing that falls on the target.
func dropped(f *ui.Figure, size float64) prop {
	return prop{figure: f, size: size, keys: track{
		glide(0.5, 0, pose{X: Reach, Y: 9}), slam(1, 0, pose{X: Reach, Y: 2.3}), fling(1.08, 0, pose{X: Reach, Y: 1.1}),
		to(1.4, 0, pose{X: Reach, Y: 1.15}), fling(1.9, 0, pose{X: Reach + 1, Y: 3, Turn: 0.3, Fade: 1}),
	}}
}

// rolled is a thing that rolls in from behind the attacker, and over the target.
func rolled(f *ui.Figure) prop {
	return prop{figure: f, size: 0.95, keys: track{
		glide(0.2, 0, pose{X: -9, Y: 0.9, Turn: -1.6}), glide(1, 0, pose{X: 0.45, Y: 0.9}), glide(1.3, 0, pose{X: Reach + 0.3, Y: 1.3, Turn: 0.4}),
		slam(2, 0, pose{X: 14, Y: 0.9, Turn: 2.5}),
	}}
}

package figure

// What is thrown, swung or summoned.
var (
	Mallet = thing(bar(tan, -0.85, 0, 0.4, 0, 0.07), box(red, 0.3, -0.5, 0.9, 0.5), box(cream, 0.26, -0.62, 0.94, -0.44), box(cream, 0.26, 0.44, 0.94, 0.62))
	Pan    = thing(bar(brown, -0.85, 0, 0, 0, 0.08), disc(steel, 0.4, 0, 0.52), bare(disc(slate, 0.4, 0, 0.42)), bare(oval(white, 0.4, 0, 0.28, 0.22)), bare(disc(yellow, 0.44, 0, 0.11)))
	Fish   = thing(poly(blue, -0.92, -0.35, -0.45, 0, -0.92, 0.35), poly(blue, -0.1, -0.2, 0.05, -0.52, 0.4, -0.25), oval(steel, 0.18, 0, 0.72, 0.3),
		bare(oval(ice, 0.15, 0.12, 0.5, 0.12)), disc(white, 0.6, -0.07, 0.1), bare(disc(black, 0.62, -0.07, 0.05)))
	Peel = thing(poly(yellow, 0, -0.2, -0.9, 0.55, -0.2, 0.4), poly(yellow, 0, -0.2, 0.9, 0.55, 0.2, 0.4), poly(cream, -0.2, 0.1, 0, -0.5, 0.2, 0.1, 0, 0.62))
	Bomb = thing(bar(tan, 0.35, -0.4, 0.6, -0.68, 0.05), bar(slate, 0.15, -0.2, 0.32, -0.38, 0.16), disc(slate, -0.12, 0.22, 0.68),
		bare(oval(steel, -0.38, -0.02, 0.13, 0.2)), spikes(yellow, 0.64, -0.68, 0.26, 0.12, 7))
	Blast = thing(spikes(orange, 0, 0, 0.88, 0.55, 11), bare(spikes(yellow, 0, 0, 0.66, 0.36, 9)), bare(spikes(white, 0, 0, 0.36, 0.2, 7)))
	Puff  = thing(blob(disc(white, -0.5, 0.15, 0.4), disc(white, 0.5, 0.15, 0.4), disc(white, -0.15, -0.25, 0.45), disc(white, 0.28, -0.15, 0.38), disc(white, 0, 0.3, 0.4))...)
	Pie   = thing(append(blob(disc(white, 0.25, -0.45, 0.32), disc(white, 0.35, 0, 0.4), disc(white, 0.25, 0.45, 0.32)),
		poly(tan, -0.3, -0.6, 0.1, -0.85, 0.1, 0.85, -0.3, 0.6), disc(red, 0.76, 0, 0.15))...)
	Splat = thing(blob(disc(cream, 0, -0.1, 0.55), bar(cream, 0, 0, -0.65, -0.55, 0.16), bar(cream, 0, 0, 0.7, -0.4, 0.18),
		bar(cream, -0.28, 0, -0.28, 0.78, 0.13), bar(cream, 0.25, 0, 0.25, 0.55, 0.15), bar(cream, 0, 0, 0.1, -0.78, 0.14))...)
	Heart = thing(append(blob(disc(red, -0.42, -0.3, 0.48), disc(red, 0.42, -0.3, 0.48), poly(red, -0.78, 0.02, 0, -0.3, 0.78, 0.02, 0, 0.85)),
		bare(oval(pink, -0.5, -0.42, 0.18, 0.14)))...)
	Ghost = thing(append(blob(dome(white, 0, -0.15, 0.58, 0.75), poly(white, -0.58, -0.2, 0.58, -0.2, 0.55, 0.75, 0.25, 0.55, 0, 0.85, -0.3, 0.6, -0.75, 0.85),
		bar(white, 0.4, 0.1, 0.8, -0.2, 0.13)), bare(oval(black, -0.1, -0.35, 0.11, 0.17)), bare(oval(black, 0.28, -0.35, 0.11, 0.17)), bare(oval(black, 0.1, 0.15, 0.16, 0.24)))...)
	RayGun = thing(bar(slate, -0.45, 0.1, -0.6, 0.6, 0.15), bar(steel, 0, 0, 0.75, 0, 0.08), oval(red, -0.3, 0, 0.55, 0.33),
		oval(yellow, 0.35, 0, 0.05, 0.28), oval(yellow, 0.55, 0, 0.05, 0.2), disc(lime, 0.8, 0, 0.13))
	Ray      = thing(bare(bar(0x9dff6e80, -0.8, 0, 0.8, 0, 0.19)), bare(bar(lime, -0.8, 0, 0.8, 0, 0.11)), bare(bar(white, -0.8, 0, 0.8, 0, 0.05)))
	Revolver = thing(bar(brown, -0.5, 0, -0.68, 0.5, 0.17), box(steel, -0.2, -0.28, 0.92, -0.08), box(slate, -0.5, -0.34, 0.05, 0.1))
	Stetson  = thing(dome(tan, 0, 0.25, 0.48, 0.8), box(brown, -0.47, 0.04, 0.47, 0.25), slice(tan, 0, 0.2, 0.92, 0.28, 0, 1))
	Wand     = thing(bar(coal, -0.85, 0, 0.4, 0, 0.06), spikes(yellow, 0.55, 0, 0.36, 0.17, 5))
	Wizard   = thing(poly(0x7a5cf0ff, -0.5, 0.6, -0.2, -0.9, 0.5, 0.6), oval(0x7a5cf0ff, 0, 0.65, 0.9, 0.18), bare(spikes(yellow, -0.05, 0.1, 0.22, 0.1, 5)))
	Anvil    = thing(append(blob(poly(slate, -0.3, -0.1, 0.3, -0.1, 0.2, 0.3, 0.55, 0.6, -0.55, 0.6, -0.2, 0.3), poly(slate, -0.7, -0.5, 0.92, -0.5, 0.4, -0.05, -0.7, -0.1)),
		bare(box(steel, -0.66, -0.47, 0.6, -0.39)))...)
	Boulder = thing(spikes(0x9c8f86ff, 0, 0, 0.94, 0.9, 6), bare(oval(0x7d7069ff, -0.35, 0.3, 0.25, 0.18)), bare(disc(0x7d7069ff, 0.4, -0.25, 0.16)),
		bare(oval(0xbfb3a8ff, -0.25, -0.5, 0.3, 0.14)))
	Car = thing(poly(white, -0.55, -0.05, -0.4, -0.45, 0.2, -0.45, 0.48, -0.05), bare(poly(slate, -0.42, -0.08, -0.33, -0.37, 0.15, -0.37, 0.34, -0.08)),
		bar(white, -0.72, 0.13, 0.72, 0.13, 0.21), disc(coal, -0.5, 0.34, 0.19), disc(coal, 0.5, 0.34, 0.19),
		bare(disc(steel, -0.5, 0.34, 0.08)), bare(disc(steel, 0.5, 0.34, 0.08)), disc(yellow, 0.85, 0.05, 0.07))
	Guitar = thing(append(append(blob(bar(tan, -0.2, 0, 0.85, 0, 0.06)), blob(disc(red, -0.55, 0, 0.38), disc(red, -0.15, 0, 0.28))...), bare(disc(black, -0.25, 0, 0.12)))...)
	Note   = limb(blob(oval(white, -0.3, 0.5, 0.42, 0.33), bar(white, 0.03, 0.45, 0.03, -0.72, 0.09), bar(white, 0.05, -0.7, 0.6, -0.35, 0.14))...)
	Reel   = thing(disc(steel, 0, 0, 0.93), disc(coal, 0, -0.53, 0.21), disc(coal, 0.5, -0.16, 0.21), disc(coal, 0.31, 0.43, 0.21),
		disc(coal, -0.31, 0.43, 0.21), disc(coal, -0.5, -0.16, 0.21), bare(disc(black, 0, 0, 0.09)))
	Clapper = thing(box(coal, -0.9, -0.14, 0.9, 0.14), bare(poly(white, -0.6, -0.14, -0.35, -0.14, -0.5, 0.14, -0.75, 0.14)),
		bare(poly(white, 0, -0.14, 0.25, -0.14, 0.1, 0.14, -0.15, 0.14)), bare(poly(white, 0.6, -0.14, 0.85, -0.14, 0.7, 0.14, 0.45, 0.14)))
	Popcorn = thing(append(blob(disc(cream, -0.38, -0.42, 0.27), disc(cream, 0, -0.6, 0.3), disc(cream, 0.38, -0.42, 0.27)),
		poly(white, -0.62, -0.3, 0.62, -0.3, 0.42, 0.9, -0.42, 0.9), bare(poly(red, -0.42, -0.3, -0.16, -0.3, -0.11, 0.9, -0.29, 0.9)),
		bare(poly(red, 0.42, -0.3, 0.16, -0.3, 0.11, 0.9, 0.29, 0.9)))...)
	Kernel = limb(blob(disc(cream, -0.35, 0.2, 0.45), disc(cream, 0.35, 0.25, 0.42), disc(cream, 0, -0.3, 0.5))...)
)

// What ends a fighter.
var (
	Cracks = thing(bare(spikes(0xffffffd0, 0, 0, 1, 0.035, 7)), bare(spikes(0xb8f0ffb0, 0, 0, 0.6, 0.03, 12)), bare(spikes(0xffffff60, 0, 0, 0.2, 0.15, 8)))

	Shredder = thing(bar(slate, -0.8, 0, -0.9, 0.92, 0.03), bar(slate, 0.8, 0, 0.9, 0.92, 0.03), box(steel, -0.88, -0.62, 0.88, -0.1),
		bare(bar(black, -0.6, -0.52, 0.6, -0.52, 0.03)), disc(red, 0.66, -0.3, 0.07), bare(box(slate, -0.7, -0.36, 0.1, -0.24)))
	Flame = thing(append(blob(disc(orange, 0, 0.38, 0.52), poly(orange, -0.5, 0.25, -0.45, -0.4, -0.2, -0.15, 0.05, -0.9, 0.3, -0.2, 0.48, -0.35, 0.52, 0.3)),
		bare(disc(yellow, 0, 0.5, 0.3)), bare(poly(yellow, -0.28, 0.4, 0.03, -0.25, 0.28, 0.4)))...)
	Ash = thing(dome(slate, 0, 0.4, 0.9, 0.55), bare(disc(orange, -0.3, 0.2, 0.05)), bare(disc(orange, 0.35, 0.25, 0.04)))
	Bin = thing(poly(steel, -0.65, -0.7, 0.65, -0.7, 0.5, 0.9, -0.5, 0.9), bar(slate, -0.68, -0.7, 0.68, -0.7, 0.08),
		bare(bar(slate, -0.3, -0.4, -0.24, 0.65, 0.04)), bare(bar(slate, 0, -0.4, 0, 0.65, 0.04)), bare(bar(slate, 0.3, -0.4, 0.24, 0.65, 0.04)))
	Wad     = limb(spikes(white, 0, 0, 0.8, 0.62, 6), bare(bar(slate, -0.4, -0.2, 0.1, 0.1, 0.04)), bare(bar(slate, 0.1, 0.1, 0.2, -0.45, 0.04)))
	Twinkle = limb(bare(spikes(white, 0, 0, 1, 0.14, 4)))
	Hook    = fine(blob(bar(tan, -0.95, 0, 0.72, 0, 0.025), bar(tan, 0.72, 0, 0.86, -0.04, 0.025), bar(tan, 0.86, -0.04, 0.9, -0.14, 0.025),
		bar(tan, 0.9, -0.14, 0.84, -0.23, 0.025), bar(tan, 0.84, -0.23, 0.68, -0.25, 0.025))...)

	Eagle = thing(poly(0x6b4228ff, -0.1, 0, 0.1, -0.8, 0.6, -0.9, 0.35, 0), bar(yellow, -0.1, 0.3, -0.12, 0.62, 0.04), bar(yellow, 0.12, 0.3, 0.14, 0.62, 0.04),
		poly(white, -0.92, 0, -0.4, 0.1, -0.88, 0.4), oval(brown, 0, 0.15, 0.55, 0.26), poly(yellow, 0.68, -0.12, 0.93, 0.08, 0.66, 0.1),
		disc(white, 0.55, -0.02, 0.2), bare(disc(black, 0.6, -0.06, 0.04)), poly(brown, -0.3, 0.1, -0.85, -0.65, -0.5, -0.6, -0.25, -0.85, 0.25, 0.05))
	Bolt = thing(blob(poly(yellow, -0.05, -0.92, 0.3, -0.92, 0.05, -0.1, -0.28, 0.05), poly(yellow, -0.05, -0.1, 0.26, -0.22, -0.08, 0.85))...)
	Weed = thing(tangle(26)...)
	Tomb = thing(append(blob(dome(steel, 0, -0.25, 0.6, 0.62), box(steel, -0.6, -0.27, 0.6, 0.8)), bare(box(slate, -0.06, -0.55, 0.06, 0.2)),
		bare(box(slate, -0.27, -0.34, 0.27, -0.22)), box(slate, -0.75, 0.72, 0.75, 0.93))...)
	Claw = thing(blob(bar(green, 0, 0.9, 0, 0, 0.15), disc(green, 0, -0.1, 0.28), bar(green, -0.15, -0.2, -0.42, -0.68, 0.08), bar(green, 0, -0.2, -0.08, -0.85, 0.08),
		bar(green, 0.12, -0.2, 0.25, -0.78, 0.08), bar(green, 0.15, 0, 0.55, -0.3, 0.08))...)
	IceBlock = thing(bare(box(0x9fe4ff90, -0.66, -0.95, 0.66, 0.95)), bare(poly(0xffffff90, -0.66, -0.3, -0.1, -0.95, 0.15, -0.95, -0.66, 0)),
		bare(box(ice, -0.68, -0.97, 0.68, -0.92)), bare(box(ice, -0.68, -0.95, -0.63, 0.95)), bare(box(ice, 0.63, -0.95, 0.68, 0.95)), bare(box(ice, -0.68, 0.9, 0.68, 0.95)))
	Saucer = thing(dome(ice, 0, -0.08, 0.4, 0.45), disc(green, 0, -0.2, 0.15), oval(steel, 0, 0.05, 0.94, 0.24),
		bare(disc(yellow, -0.55, 0.06, 0.06)), bare(disc(yellow, 0, 0.13, 0.06)), bare(disc(yellow, 0.55, 0.06, 0.06)))
	Beam  = thing(bare(poly(0x9dff6e55, -0.15, -1, 0.15, -1, 0.6, 1, -0.6, 1)), bare(poly(0xffffff35, -0.07, -1, 0.07, -1, 0.35, 1, -0.35, 1)))
	Shark = thing(poly(slate, -0.4, 0.2, -0.9, 0.65, -0.4, 0.62), poly(slate, 0.4, 0.2, 0.9, 0.65, 0.4, 0.62), dome(0x7f93b8ff, 0, 0.94, 0.6, 1.85),
		bare(dome(white, 0, 0.94, 0.42, 1.3)), oval(0x9c2038ff, 0, 0.05, 0.36, 0.34), bare(poly(white, -0.3, -0.16, -0.12, -0.28, -0.16, 0.02)),
		bare(poly(white, -0.12, -0.28, 0.12, -0.28, 0, 0)), bare(poly(white, 0.3, -0.16, 0.12, -0.28, 0.16, 0.02)), bare(poly(white, -0.24, 0.32, -0.02, 0.39, -0.12, 0.14)),
		bare(poly(white, 0.24, 0.32, 0.02, 0.39, 0.12, 0.14)), bare(disc(black, -0.24, -0.48, 0.05)), bare(disc(black, 0.24, -0.48, 0.05)))
	Pool = thing(oval(white, 0, 0, 0.94, 0.16), bare(oval(pale, 0, 0.02, 0.7, 0.09)))
)

// What comes on with an entrance, a dance or a gag.
var (
	Parachute = thing(bare(bar(cream, -0.85, -0.15, -0.3, 0.95, 0.012)), bare(bar(cream, 0.85, -0.15, 0.3, 0.95, 0.012)),
		bare(bar(cream, 0, -0.15, 0, 0.95, 0.012)), dome(white, 0, -0.15, 0.92, 0.75), bare(dome(0xb0b0b0ff, 0, -0.15, 0.35, 0.75)))
	Skateboard = thing(disc(cream, -0.55, 0.17, 0.11), disc(cream, 0.55, 0.17, 0.11), bar(red, -0.85, 0, 0.85, 0, 0.06))
	Trophy     = thing(disc(orange, -0.55, -0.45, 0.22), disc(orange, 0.55, -0.45, 0.22), bar(yellow, 0, 0, 0, 0.6, 0.09),
		slice(yellow, 0, -0.8, 0.55, 1, 0, 1), box(brown, -0.4, 0.58, 0.4, 0.88), bare(oval(white, -0.25, -0.5, 0.06, 0.18)))
	Shades = thing(bar(black, -0.9, -0.2, 0.9, -0.2, 0.05), slice(coal, -0.43, -0.22, 0.4, 0.6, 0, 1), slice(coal, 0.43, -0.22, 0.4, 0.6, 0, 1),
		bare(bar(white, -0.6, -0.05, -0.45, -0.12, 0.04)), bare(bar(white, 0.26, -0.05, 0.41, -0.12, 0.04)))
	Snore  = limb(blob(bar(white, -0.5, -0.6, 0.5, -0.6, 0.14), bar(white, 0.5, -0.6, -0.5, 0.6, 0.14), bar(white, -0.5, 0.6, 0.5, 0.6, 0.14))...)
	Phone  = limb(box(coal, -0.8, -0.45, 0.8, 0.45), bare(box(ice, -0.68, -0.35, 0.68, 0.35)))
	Pigeon = thing(bar(orange, 0, 0.5, 0, 0.9, 0.04), poly(slate, -0.92, 0, -0.3, 0.1, -0.4, 0.45), oval(steel, 0, 0.25, 0.55, 0.38),
		poly(orange, 0.6, -0.45, 0.92, -0.3, 0.6, -0.22), disc(slate, 0.42, -0.32, 0.28), disc(white, 0.48, -0.38, 0.1), bare(disc(black, 0.5, -0.38, 0.05)),
		bare(oval(slate, -0.12, 0.25, 0.32, 0.18)))
	Microphone = fine(bar(steel, 0.9, -0.95, 0.05, 0.6, 0.02), bar(slate, -0.2, 0.72, 0.15, 0.62, 0.12))
)

// What stands about on a stage.
var (
	Post   = thing(bar(steel, 0, -0.85, 0, 0.9, 0.07), bar(red, 0, -0.72, 0, -0.52, 0.13), bar(white, 0, -0.22, 0, -0.02, 0.13), bar(blue, 0, 0.28, 0, 0.48, 0.13))
	Cactus = thing(blob(bar(green, 0, -0.72, 0, 0.8, 0.17), bar(green, -0.48, -0.35, -0.48, 0.1, 0.12), bar(green, -0.48, 0.12, 0, 0.2, 0.12),
		bar(green, 0.46, -0.55, 0.46, -0.12, 0.12), bar(green, 0.46, -0.1, 0, 0, 0.12))...)
	Barrel = thing(poly(brown, -0.5, -0.6, 0.5, -0.6, 0.62, 0.15, 0.5, 0.93, -0.5, 0.93, -0.62, 0.15), bar(slate, -0.54, -0.25, 0.54, -0.25, 0.05), bar(slate, -0.54, 0.58, 0.54, 0.58, 0.05))
	Tank   = thing(bar(slate, -0.3, 0.2, -0.42, 0.92, 0.035), bar(slate, 0.3, 0.2, 0.42, 0.92, 0.035), bar(slate, -0.3, 0.25, 0.4, 0.85, 0.02),
		box(brown, -0.42, -0.55, 0.42, 0.25), poly(coal, -0.52, -0.55, 0, -0.92, 0.52, -0.55), bare(box(coal, -0.42, -0.2, 0.42, -0.15)))
	Aerial  = thing(bar(steel, 0, -0.8, 0, 0.92, 0.025), bar(steel, -0.4, -0.5, 0.4, -0.5, 0.02), bar(steel, -0.28, -0.25, 0.28, -0.25, 0.02), disc(pink, 0, -0.85, 0.07))
	Pumpkin = thing(bar(green, 0, -0.3, 0.12, -0.55, 0.08), oval(orange, 0, 0.3, 0.85, 0.63), bare(poly(black, -0.5, 0.25, -0.3, -0.05, -0.12, 0.25)),
		bare(poly(black, 0.5, 0.25, 0.3, -0.05, 0.12, 0.25)), bare(slice(black, 0, 0.45, 0.45, 0.25, 0, 1)))
	Penguin = thing(oval(orange, 0.15, 0.87, 0.35, 0.07), oval(coal, 0, 0.05, 0.5, 0.83), bare(oval(white, 0.14, 0.25, 0.3, 0.56)),
		poly(orange, 0.32, -0.52, 0.72, -0.4, 0.36, -0.3), disc(white, 0.15, -0.52, 0.09), bare(disc(black, 0.18, -0.52, 0.05)))
	Crystal = thing(poly(pale, -0.5, 0.93, -0.72, 0, -0.5, -0.25, -0.1, 0.93), poly(pale, 0.1, 0.93, 0.5, 0.05, 0.74, 0.25, 0.5, 0.93),
		poly(white, -0.25, 0.93, -0.28, -0.55, 0, -0.9, 0.26, -0.55, 0.22, 0.93))
	Rocket = thing(poly(red, -0.5, 0.93, -0.2, 0.2, 0.2, 0.2, 0.5, 0.93, 0, 0.65), oval(white, 0, -0.1, 0.27, 0.82), bare(dome(red, 0, -0.6, 0.2, 0.32)), disc(blue, 0, -0.2, 0.12))
	Mast   = thing(bar(brown, 0, -0.9, 0, 0.92, 0.035), poly(cream, 0.06, -0.65, 0.7, 0.45, 0.06, 0.45), poly(red, -0.04, -0.9, -0.4, -0.8, -0.04, -0.7))
	Buoy   = thing(disc(white, 0, 0.2, 0.72), bare(bar(red, -0.38, -0.18, 0.38, 0.58, 0.18)), bare(bar(red, 0.38, -0.18, -0.38, 0.58, 0.18)), disc(coal, 0, 0.2, 0.32))
	Seat   = limb(blob(dome(0x8f1f38ff, 0, -0.1, 0.86, 0.42), box(0x8f1f38ff, -0.86, -0.12, 0.86, 0.88))...)
)

package poster

import "supersimbros/assets/art/internal/paint"

// A palette is five tones from dark to light, and one colour that stands out from them.
type palette struct {
	dark, deep, mid, bright, pale, pop paint.Colour
	bears                              gravity // the gravest film that it suits
}

func (p palette) tone(t float64) paint.Colour {
	return paint.Ramp{p.dark, p.deep, p.mid, p.bright, p.pale}.Tone(t)
}

func palettes() []palette {
	var all []palette
	for _, p := range []struct {
		bears gravity
		rgbs  [6]uint32
	}{
		{serious, [6]uint32{0x1c0709, 0x6e1610, 0xd9421a, 0xffa22e, 0xffeebb, 0x2fc4b2}}, // ember
		{serious, [6]uint32{0x04161a, 0x0b4146, 0x128a80, 0x6fd6b0, 0xf4f3d2, 0xff6b3d}}, // lagoon
		{serious, [6]uint32{0x060b26, 0x14286e, 0x2563d0, 0x62c6f5, 0xe9f8ff, 0xffc531}}, // cobalt
		{light, [6]uint32{0x160724, 0x48156b, 0xb02c8c, 0xff7e8a, 0xffe6c7, 0xffd23f}},   // orchid
		{serious, [6]uint32{0x120d0c, 0x520d14, 0xc8141f, 0xf2684a, 0xf8ecd6, 0xffc247}}, // scarlet
		{serious, [6]uint32{0x08150c, 0x1b4526, 0x4c8f35, 0xbdd94e, 0xfaf8d4, 0xf2542d}}, // moss
		{serious, [6]uint32{0x17110a, 0x5a3a10, 0xd9920f, 0xffcf33, 0xfff6d6, 0xd8262c}}, // mustard
		{grave, [6]uint32{0x0b0d12, 0x29303d, 0x667386, 0xc0c7cc, 0xf7f3ea, 0xee2b33}},   // noir
		{light, [6]uint32{0x0c0828, 0x2c1c78, 0x6a48d7, 0xb9a0ff, 0xf6eeff, 0x45f0c8}},   // violet
		{serious, [6]uint32{0x0a1428, 0x1f3a5f, 0xd1495b, 0xf7a35c, 0xfff0d0, 0x5fd4e0}}, // sunset
		{light, [6]uint32{0x210a1a, 0x70153f, 0xe63b6f, 0xffa3b0, 0xfff1ea, 0x35d0d6}},   // rose
		{grave, [6]uint32{0x071720, 0x14485e, 0x3a93ad, 0xa5dde0, 0xfbf7ea, 0xf03e4d}},   // glacier
		{grave, [6]uint32{0x1a0e10, 0x57292a, 0xb5603c, 0xeab676, 0xfdf0d8, 0x1fb5b0}},   // clay
		{light, [6]uint32{0x0b0620, 0x31106b, 0x0f8fc4, 0x3df0e0, 0xeafffb, 0xff3d9a}},   // neon
		{serious, [6]uint32{0x06171c, 0x0f4a50, 0xe0712b, 0xffbe55, 0xfff3d9, 0xe8323c}}, // tangerine
		{light, [6]uint32{0x03130f, 0x073d2e, 0x0b9a5b, 0x6ff09a, 0xefffe6, 0xffd447}},   // emerald
		{grave, [6]uint32{0x0b0f22, 0x18245c, 0x3b55a5, 0xf5c860, 0xfff4d2, 0xf2503f}},   // gilt
		{serious, [6]uint32{0x170a1e, 0x4a1c4f, 0xe2553c, 0xffc145, 0xfff5cf, 0x7ae0c3}}, // plum
		{serious, [6]uint32{0x05121c, 0x0d3b5c, 0x1f9bb0, 0xffd98a, 0xfffbe6, 0xff5e4d}}, // shore
		{light, [6]uint32{0x130826, 0x3a1580, 0xe0338f, 0xff9f5a, 0xfff0c9, 0x3ee6ff}},   // arcade
		{grave, [6]uint32{0x0d1410, 0x25402f, 0x6b8f5e, 0xe3cf8c, 0xfbf4dc, 0xd9432f}},   // sage
		{serious, [6]uint32{0x0a0a14, 0x3a1030, 0xa01646, 0xf0584a, 0xffdfb0, 0xffd24a}}, // claret
		{light, [6]uint32{0x080e24, 0x1c2f7a, 0x5b6fe0, 0xffb3c7, 0xfff2f0, 0xffd54f}},   // periwinkle
		{light, [6]uint32{0x0c0c0c, 0x2b2a26, 0xc9a20a, 0xffe11a, 0xfffbd9, 0xe5252a}},   // hazard
		{light, [6]uint32{0x04141a, 0x0a4452, 0x12a0a0, 0xffb199, 0xfff3e6, 0xf2385a}},   // flamingo
		{light, [6]uint32{0x100a20, 0x33205e, 0x2f8f7a, 0xb5e853, 0xf7ffd6, 0xff4f9e}},   // potion
		{serious, [6]uint32{0x0c1020, 0x26305c, 0xe8502a, 0xff9d5c, 0xfdeedd, 0x49b8f0}}, // signal
		{serious, [6]uint32{0x040c1c, 0x0a2c5c, 0x0e78b8, 0x5fe0c8, 0xf0ffe8, 0xff8a3d}}, // reef
		{serious, [6]uint32{0x180c08, 0x4d2412, 0xc4561a, 0xf0a830, 0xfbe9c0, 0x2a9d8f}}, // seventies
		{serious, [6]uint32{0x120c1c, 0x3c2c58, 0x9a5f9c, 0xf2b2a8, 0xfff3e2, 0x38c7b0}}, // heather
	} {
		c := paint.Hexes(p.rgbs[:]...)
		all = append(all, palette{c[0], c[1], c[2], c[3], c[4], c[5], p.bears})
	}
	return all
}

// warm reports whether the palette could be sand or fire.
func (p palette) warm() bool { return p.mid.R > 2*p.mid.B }

// suits keeps sweet colours from a serious film, and sombre ones from a light film.
func (p palette) suits(film gravity) bool {
	return p.bears >= film && (film != light || p.bears != grave)
}

package share

import (
	"bytes"
	"cmp"
	"compress/lzw"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// FramesPerSecond is the pace of every animation.
const FramesPerSecond = 20

const (
	frameDelay = 100 / FramesPerSecond // a GIF counts in hundredths of a second
	// A pixel that has changed by less than this squared distance is left as it was, which keeps the file small.
	unnoticed = 9 * 9
	// frameOverhead covers a frame's headers and its palette.
	frameOverhead = 1024
)

var errNoFrames = errors.New("the clip has no frames")

// A GIF encodes an animation a frame at a time, keeping a byte for each pixel. Each frame holds only what has changed.
// The zero value is ready, and has no limit on its size.
type GIF struct {
	// With both set, the file stays under Limit bytes for up to Frames frames, by dropping some if it must.
	Limit, Frames int

	animation gif.GIF
	palette   *palette
	shown     []uint8 // the RGBA of each pixel when it was last written
	added     int
	spent     int // bytes, at most
}

// Add adds an opaque frame, which it does not keep. All frames have the size of the first, and start at (0, 0).
func (g *GIF) Add(frame *image.RGBA) {
	first := g.added == 0
	g.added++
	if !first && g.overBudget(len(frame.Pix)/4) {
		g.animation.Delay[len(g.animation.Delay)-1] += frameDelay
		return
	}
	if first {
		g.shown = make([]uint8, len(frame.Pix))
	}
	if pixels := sample(frame); first || !g.palette.suits(pixels) {
		g.palette = newPalette(pixels)
	}
	picture := image.NewPaletted(frame.Rect, g.palette.colours)
	for at := range picture.Pix {
		now, before := rgb(frame.Pix[4*at:]), g.shown[4*at:]
		if first || distance(now, rgb(before)) >= unnoticed {
			picture.Pix[at] = g.palette.index(now)
			copy(before, now[:])
		}
	}
	g.animation.Image = append(g.animation.Image, picture)
	g.animation.Delay = append(g.animation.Delay, frameDelay)
	if g.Limit > 0 {
		g.spent += encodedSize(picture)
	}
}

// overBudget reports whether the next frame must be dropped. The limit is spread evenly over the frames, with some
// extra at the start, and room is always kept for one frame that does not compress.
func (g *GIF) overBudget(pixels int) bool {
	if g.Limit == 0 {
		return false
	}
	budget := g.Limit - 2*pixels - 2*frameOverhead
	const headStart = FramesPerSecond
	return g.spent > budget/(g.Frames+headStart)*(min(g.added, g.Frames)+headStart)
}

// Bytes returns the file.
func (g *GIF) Bytes() ([]byte, error) {
	if g.added == 0 {
		return nil, errNoFrames
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &g.animation)
	return file.Bytes(), err
}

func encodedSize(picture *image.Paletted) int {
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, 8)
	_, _ = packer.Write(picture.Pix) // A buffer takes everything.
	_ = packer.Close()
	const block = 255 // bytes, each run of which is led by its length
	return packed.Len() + packed.Len()/block + frameOverhead
}

type rgb [3]uint8

func distance(a, b rgb) int {
	red, green, blue := int(a[0])-int(b[0]), int(a[1])-int(b[1]), int(a[2])-int(b[2])
	return red*red + green*green + blue*blue
}

func sample(frame *image.RGBA) []rgb {
	const stride = 37 // a prime, so that the sample does not fall in columns
	var pixels []rgb
	for at := 0; at < len(frame.Pix); at += 4 * stride {
		pixels = append(pixels, rgb(frame.Pix[at:]))
	}
	return pixels
}

// cacheBits is how many of each channel's bits tell two colours apart in a palette's cache.
const cacheBits = 6

// A palette is up to 255 colours after the transparent one, which is at index 0.
type palette struct {
	colours color.Palette
	means   []rgb
	nearest []uint8 // by a colour's top bits; 0 until it has been looked up
	misfit  int     // on the pixels that it was made for
}

// newPalette chooses colours for some pixels by repeatedly splitting the cluster of them that varies most.
func newPalette(pixels []rgb) *palette {
	clusters := []cluster{newCluster(pixels)}
	for len(clusters) < 255 {
		slices.SortFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.scatter, a.scatter) })
		if clusters[0].scatter == 0 {
			break
		}
		lower, upper := clusters[0].split()
		clusters = append(clusters[1:], lower, upper)
	}
	p := &palette{colours: color.Palette{color.RGBA{}}, means: []rgb{{}}, nearest: make([]uint8, 1<<(3*cacheBits))}
	for _, c := range clusters {
		p.means = append(p.means, c.mean)
		p.colours = append(p.colours, color.RGBA{c.mean[0], c.mean[1], c.mean[2], 0xff})
	}
	p.misfit = p.misfitOn(pixels)
	return p
}

func (p *palette) index(colour rgb) uint8 {
	const drop = 8 - cacheBits
	known := &p.nearest[int(colour[0]>>drop)<<(2*cacheBits)|int(colour[1]>>drop)<<cacheBits|int(colour[2]>>drop)]
	if *known == 0 {
		least := 1 << 30
		for i, mean := range p.means[1:] {
			if gap := distance(colour, mean); gap < least {
				*known, least = uint8(i+1), gap
			}
		}
	}
	return *known
}

// misfitOn returns the mean squared distance of some pixels from their colours in the palette.
func (p *palette) misfitOn(pixels []rgb) int {
	sum := 0
	for _, pixel := range pixels {
		sum += distance(pixel, p.means[p.index(pixel)])
	}
	return sum / len(pixels)
}

// suits reports whether the palette is still good for a frame. A cut or a flash calls for another.
func (p *palette) suits(pixels []rgb) bool {
	const slack = 8
	return p.misfitOn(pixels) <= p.misfit*3/2+slack
}

// A cluster is some pixels, with their mean and the channel in which they differ most.
type cluster struct {
	pixels  []rgb
	mean    rgb
	channel int
	scatter int64
}

func newCluster(pixels []rgb) cluster {
	c, count := cluster{pixels: pixels}, int64(len(pixels))
	for channel := range 3 {
		var sum, squares int64
		for _, p := range pixels {
			sum, squares = sum+int64(p[channel]), squares+int64(p[channel])*int64(p[channel])
		}
		c.mean[channel] = uint8(sum / count)
		if scatter := squares - sum*sum/count; scatter > c.scatter {
			c.channel, c.scatter = channel, scatter
		}
	}
	return c
}

// split parts a scattered cluster at its mean.
func (c cluster) split() (lower, upper cluster) {
	cut := 0
	for i, p := range c.pixels {
		if p[c.channel] <= c.mean[c.channel] {
			c.pixels[i], c.pixels[cut] = c.pixels[cut], p
			cut++
		}
	}
	return newCluster(c.pixels[:cut]), newCluster(c.pixels[cut:])
}

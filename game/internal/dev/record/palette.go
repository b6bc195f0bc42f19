package main

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// A cluster is some pixels, with their mean and the channel in which they differ most.
type cluster struct {
	pixels  [][3]uint8
	mean    [3]int
	channel int
	scatter int
}

func newCluster(pixels [][3]uint8) cluster {
	c := cluster{pixels: pixels}
	for channel := range 3 {
		sum, squares := 0, 0
		for _, p := range pixels {
			sum, squares = sum+int(p[channel]), squares+int(p[channel])*int(p[channel])
		}
		c.mean[channel] = sum / len(pixels)
		if scatter := squares - sum*sum/len(pixels); scatter > c.scatter {
			c.channel, c.scatter = channel, scatter
		}
	}
	return c
}

// paletteOf chooses colours for frames by splitting the most scattered cluster of a sample again and again.
func paletteOf(frames []*image.RGBA, colours int) color.Palette {
	const stride = 211 // a prime, so that the sample does not fall in columns
	var sample [][3]uint8
	for i, frame := range frames {
		for at := i % stride * 4; at < len(frame.Pix); at += stride * 4 {
			sample = append(sample, [3]uint8(frame.Pix[at:]))
		}
	}
	clusters := []cluster{newCluster(sample)}
	for len(clusters) < colours {
		slices.SortFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.scatter, a.scatter) })
		widest := clusters[0]
		if widest.scatter == 0 {
			break
		}
		slices.SortFunc(widest.pixels, func(a, b [3]uint8) int { return cmp.Compare(a[widest.channel], b[widest.channel]) })
		cut := slices.IndexFunc(widest.pixels, func(p [3]uint8) bool { return int(p[widest.channel]) > widest.mean[widest.channel] })
		clusters = append(clusters[1:], newCluster(widest.pixels[:cut]), newCluster(widest.pixels[cut:]))
	}
	var palette color.Palette
	for _, c := range clusters {
		palette = append(palette, color.RGBA{uint8(c.mean[0]), uint8(c.mean[1]), uint8(c.mean[2]), 0xff})
	}
	return palette
}

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"supersimbros/game/internal/dev/offscreen"
	"supersimbros/game/internal/front/window/director"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/share"
)

const (
	afterword = 9 * ui.TicksPerSecond // of the winner's screen, for its fanfare
	keyDelay  = 5                     // ticks from a cue until its picture is at its best
	mostOfOne = 2                     // key frames of one cue

	ticksPerPicture = ui.TicksPerSecond / share.FramesPerSecond
)

type recording struct {
	*request
	director *director.Director
	mixer    *speaker

	canvas  *ui.Canvas
	samples []float32
	clip    share.GIF
}

// A speaker is a mixer that notes when key frames are due: after the first few of each cue.
type speaker struct {
	*sound.Mixer
	tick  int
	heard map[sound.Cue]int
	due   map[int]bool
}

func newSpeaker() *speaker {
	return &speaker{Mixer: sound.NewMixer(), heard: map[sound.Cue]int{}, due: map[int]bool{}}
}

func (s *speaker) Play(cue sound.Cue, strength float64) {
	s.Mixer.Play(cue, strength)
	if s.heard[cue]++; s.heard[cue] > mostOfOne {
		return
	}
	switch cue {
	case sound.Count, sound.Drop:
	case sound.Deal, sound.Cheer:
		s.due[s.tick+1], s.due[s.tick+80] = true, true
	case sound.Go, sound.LastTwo, sound.Knockout, sound.Bees, sound.Shutter, sound.Lead:
		s.due[s.tick+25] = true
	default:
		s.due[s.tick+keyDelay] = true
	}
}

func (r *recording) play() error {
	r.canvas = r.director.NewCanvas()
	r.director.Resize(r.size)
	for left := afterword; left > 0; r.mixer.tick++ {
		r.director.Evening().Settle()
		r.director.Work().Settle()
		r.director.Tick()
		if r.lobby || strings.HasPrefix(r.director.Title(), "Winner") {
			left--
		}
		if len(r.stills) > 0 {
			if err := r.keepStill(); err != nil || r.mixer.tick == slices.Max(r.stills) {
				return err
			}
			continue
		}
		if err := r.keepFrame(left == afterword/2); err != nil {
			return err
		}
		if err := r.keepSound(); err != nil {
			return err
		}
	}
	var wav bytes.Buffer
	if err := sound.WriteWAV(&wav, r.samples); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(r.out, "sound.wav"), wav.Bytes(), 0o644); err != nil || !r.animation {
		return err
	}
	animation, err := r.clip.Bytes()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.out, "show.gif"), animation, 0o644)
}

func (r *recording) frame() *image.RGBA {
	return offscreen.Frame(r.canvas, r.director.Work(), r.size, r.director.Draw)
}

func (r *recording) saveFrame() error {
	return offscreen.SavePNG(filepath.Join(r.out, fmt.Sprintf("%06.2fs.png", float64(r.mixer.tick)*ui.Dt)), r.frame())
}

func (r *recording) keepStill() error {
	if !slices.Contains(r.stills, r.mixer.tick) {
		return nil
	}
	return r.saveFrame()
}

func (r *recording) keepFrame(last bool) error {
	now := float64(r.mixer.tick) * ui.Dt
	inStretch := now >= r.from && now < r.until
	switch {
	case last:
		return offscreen.SavePNG(filepath.Join(r.out, "end.png"), r.frame())
	case inStretch && r.animation:
		if r.mixer.tick%ticksPerPicture == 0 {
			r.clip.Add(r.frame())
		}
	case inStretch, r.until == 0 && r.mixer.due[r.mixer.tick]:
		return r.saveFrame()
	}
	return nil
}

func (r *recording) keepSound() error {
	tick := make([]float32, 2*sound.SampleRate/ui.TicksPerSecond)
	err := binary.Read(r.mixer, binary.LittleEndian, tick)
	r.samples = append(r.samples, tick...)
	return err
}

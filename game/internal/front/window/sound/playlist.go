package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
)

const (
	chunkSamples = 500 * len(block{}) // a third of a second
	// Records are mastered far louder than the built-in themes, and would bury the effects.
	playlistGain = 0.25
)

// A playlist plays the group's files in turn, for ever. It decodes one chunk ahead in the background, so that a slow
// disk is not heard, and holds no goroutine or open file between chunks, so it needs no closing.
type playlist struct {
	spent   bool // nothing can be played any more, so the built-in themes take over
	playing []float32
	at      int
	ready   chan []float32

	// These belong to the goroutine that is decoding.
	paths []string
	next  int
	track *track
}

func newPlaylist(paths []string) *playlist {
	p := &playlist{paths: paths, ready: make(chan []float32, 1), playing: make([]float32, chunkSamples), at: chunkSamples}
	go p.decode(make([]float32, chunkSamples))
	return p
}

// render waits for the decoder if it must, so that a recording made faster than real time has no gaps.
func (p *playlist) render(out *block) {
	if !p.spent && p.at == chunkSamples {
		used := p.playing
		p.playing, p.at = <-p.ready, 0
		if p.spent = p.playing == nil; !p.spent {
			go p.decode(used)
		}
	}
	if p.spent {
		return
	}
	for i, sample := range p.playing[p.at:][:len(out)] {
		out[i] = sample * playlistGain
	}
	p.at += len(out)
}

// decode fills a chunk and hands it over, passing over files that cannot be played. It hands over nil if none can.
func (p *playlist) decode(chunk []float32) {
	for rest, tries := chunk, 0; len(rest) > 0; {
		if p.track != nil {
			if n := p.track.read(rest); n > 0 {
				rest, tries = rest[n:], 0
				continue
			}
		}
		if tries++; tries > len(p.paths) {
			p.ready <- nil
			return
		}
		p.track, _ = openTrack(p.paths[p.next])
		p.next = (p.next + 1) % len(p.paths)
	}
	p.ready <- chunk
}

// findMusic lists the files to play. A folder is good if any one of them can be played.
func findMusic(path string) ([]string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no music at %q: give an MP3, Ogg or WAV file, or a folder of them", path)
	case err != nil:
		return nil, unreadable(path, err)
	case !info.IsDir():
		return []string{path}, checkTrack(path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && isMusicName(name) {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("the folder %q has no MP3, Ogg or WAV files: give the folder that holds the songs", path)
	}
	for i, track := range paths {
		if err = checkTrack(track); err == nil {
			return paths[i:], nil
		}
	}
	return nil, err
}

// isMusicName passes over hidden files, such as those a Mac leaves beside each song on a USB stick.
func isMusicName(name string) bool {
	return !strings.HasPrefix(name, ".") &&
		slices.Contains([]string{".mp3", ".ogg", ".oga", ".wav"}, strings.ToLower(filepath.Ext(name)))
}

func checkTrack(path string) error {
	t, err := openTrack(path)
	if err == nil {
		var first block
		if t.read(first[:]) > 0 {
			return nil
		}
		err = errors.New("it holds no sound")
	}
	if _, isDisk := errors.AsType[*fs.PathError](err); isDisk {
		return unreadable(path, err)
	}
	return fmt.Errorf("cannot play %q: %w; give an MP3, Ogg Vorbis or WAV file", path, err)
}

func unreadable(path string, err error) error {
	return fmt.Errorf("cannot read the music at %q: %s", path, english.Cause(err))
}

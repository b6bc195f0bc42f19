package sound

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// A source is a music file being decoded, at its own rate and with its own channels.
type source struct {
	rate, channels int
	read           func(samples []float32) (int, error)
}

var errDamaged = errors.New("it is damaged")

// openSource goes by what a file holds, not by its name.
func openSource(path string) (s source, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return source{}, err
	}
	if !info.Mode().IsRegular() {
		return source{}, errors.New("it is not an ordinary file")
	}
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	r := bufio.NewReaderSize(&reopener{path: path}, 128<<10)
	head, err := r.Peek(4)
	switch {
	case errors.Is(err, io.EOF):
		return source{}, errors.New("it is empty")
	case err != nil:
		return source{}, err
	case string(head) == "RIFF":
		s, err = openWAV(r)
	case string(head) == "OggS":
		s, err = openOgg(r)
	case bytes.HasPrefix(head, []byte("ID3")), head[0] == 0xff && head[1] >= 0xe0, string(head) == "\x00\x00\x00\x00":
		s, err = openMP3(r)
	default:
		err = errors.New("it is some other kind of file")
	}
	if err != nil {
		return source{}, err
	}
	return s, s.check()
}

func (s source) check() error {
	if s.rate < 1000 || s.rate > 768000 || s.channels < 1 || s.channels > 32 {
		return fmt.Errorf("it claims %d channels at %d Hz", s.channels, s.rate)
	}
	return nil
}

// readSafely gives the number of samples read, which is zero at the end. The decoders panic on some damaged files.
func (s source) readSafely(samples []float32) (n int) {
	defer func() { _ = recover() }()
	n, _ = s.read(samples)
	return n
}

func openOgg(r io.Reader) (source, error) {
	decoder, err := oggvorbis.NewReader(r)
	if err != nil {
		return source{}, errors.New("it is damaged, or an Ogg file of another kind, such as Opus")
	}
	return source{decoder.SampleRate(), decoder.Channels(), decoder.Read}, nil
}

func openMP3(r io.Reader) (source, error) {
	decoder, err := mp3.NewDecoder(r)
	if err != nil {
		return source{}, errors.New("it is damaged, or not MPEG-1 or MPEG-2 layer 3")
	}
	// The decoder gives 16-bit stereo, whatever the file holds.
	return source{decoder.SampleRate(), 2, readPCM(decoder, 2, decodeInteger)}, nil
}

// A reopener reads a file without keeping it open, so that it can be moved or its drive ejected during the show.
type reopener struct {
	path   string
	offset int64
}

func (r *reopener) Read(p []byte) (int, error) {
	file, err := os.Open(r.path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	n, err := file.ReadAt(p, r.offset)
	r.offset += int64(n)
	return n, err
}

package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
)

// WAV is read here because Ebitengine's decoder turns down the 24-bit and float files that audio editors save.

const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe // the real encoding follows the usual fields
)

type wavChunk struct {
	ID   [4]byte
	Size uint32
}

type wavFormat struct {
	Encoding, Channels   uint16
	Rate, BytesPerSecond uint32
	FrameBytes, Bits     uint16
}

func openWAV(r io.Reader) (source, error) {
	var riff [12]byte
	if _, err := io.ReadFull(r, riff[:]); err != nil || string(riff[8:]) != "WAVE" {
		return source{}, errors.New("it is some other kind of file")
	}
	var format wavFormat
	for {
		var chunk wavChunk
		if binary.Read(r, binary.LittleEndian, &chunk) != nil {
			return source{}, errDamaged
		}
		if string(chunk.ID[:]) == "data" {
			return format.source(io.LimitReader(r, int64(chunk.Size)))
		}
		body := io.LimitReader(r, int64(chunk.Size)+int64(chunk.Size%2))
		if string(chunk.ID[:]) == "fmt " && format.read(body) != nil {
			return source{}, errDamaged
		}
		if _, err := io.Copy(io.Discard, body); err != nil {
			return source{}, err
		}
	}
}

func (f *wavFormat) read(r io.Reader) error {
	if err := binary.Read(r, binary.LittleEndian, f); err != nil || f.Encoding != wavExtensible {
		return err
	}
	var extension [5]uint16
	err := binary.Read(r, binary.LittleEndian, &extension)
	f.Encoding = extension[4]
	return err
}

func (f *wavFormat) source(data io.Reader) (source, error) {
	var decode func([]byte) float32
	switch {
	case f.Encoding == wavInteger && f.Bits == 8:
		decode = func(b []byte) float32 { return float32(b[0])/128 - 1 }
	case f.Encoding == wavInteger && (f.Bits == 16 || f.Bits == 24 || f.Bits == 32):
		decode = decodeInteger
	case f.Encoding == wavFloat && f.Bits == 32:
		decode = func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) }
	default:
		return source{}, errors.New("it is not plain WAV of 8 to 32 bits")
	}
	return source{int(f.Rate), int(f.Channels), readPCM(data, int(f.Bits/8), decode)}, nil
}

// decodeInteger reads a signed little-endian sample of up to four bytes.
func decodeInteger(b []byte) float32 {
	var sample uint32
	for _, next := range b {
		sample = sample>>8 | uint32(next)<<24
	}
	return float32(int32(sample)) / (1 << 31)
}

func readPCM(r io.Reader, width int, decode func([]byte) float32) func([]float32) (int, error) {
	var raw []byte
	return func(samples []float32) (int, error) {
		raw = slices.Grow(raw[:0], len(samples)*width)[:len(samples)*width]
		n, err := io.ReadFull(r, raw)
		for i := range n / width {
			samples[i] = decode(raw[i*width:][:width])
		}
		return n / width, err
	}
}

// WriteWAV writes frames at SampleRate, left then right, as a 16-bit WAV file, which any player opens.
func WriteWAV(w io.Writer, samples []float32) error {
	const headerBytes = 44
	size := 2 * len(samples)
	if len(samples)%2 != 0 || int64(size) > math.MaxUint32-headerBytes {
		return errors.New("a WAV file holds whole stereo frames, and under 4 GB of them")
	}
	header := struct {
		RIFF        wavChunk
		Kind        [4]byte
		FormatChunk wavChunk
		Format      wavFormat
		Data        wavChunk
	}{
		wavChunk{[4]byte([]byte("RIFF")), uint32(headerBytes - 8 + size)}, [4]byte([]byte("WAVE")),
		wavChunk{[4]byte([]byte("fmt ")), 16}, wavFormat{wavInteger, 2, SampleRate, 4 * SampleRate, 4, 16},
		wavChunk{[4]byte([]byte("data")), uint32(size)},
	}
	if err := binary.Write(w, binary.LittleEndian, header); err != nil {
		return err
	}
	data := make([]byte, 0, size)
	for _, sample := range samples {
		rounded := math.Round(float64(max(-1, min(1, tame(sample)))) * math.MaxInt16)
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(rounded)))
	}
	_, err := w.Write(data)
	return err
}

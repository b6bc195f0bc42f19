package sound

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeFile(t *testing.T, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func writeTone(t *testing.T, folder, name string, hz, seconds float64) string {
	t.Helper()
	samples := make([]float32, 2*int(seconds*SampleRate))
	for i := range samples {
		samples[i] = float32(0.8 * math.Cos(2*math.Pi*hz*float64(i/2)/SampleRate))
	}
	var file bytes.Buffer
	if err := WriteWAV(&file, samples); err != nil {
		t.Fatal(err)
	}
	return writeFile(t, folder, name, file.Bytes())
}

func playingOwn(t *testing.T, path string) *Mixer {
	t.Helper()
	m := playing(Battle)
	if err := m.UseMusic(path); err != nil {
		t.Fatal(err)
	}
	return m
}

// isTone reports whether nine tenths of the sound, in both channels, is at one pitch.
func isTone(samples []float32, hz float64) bool {
	var sines, cosines, energy float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i/2) / SampleRate)
		sines, cosines, energy = sines+sin*float64(sample), cosines+cos*float64(sample), energy+float64(sample*sample)
	}
	return energy > 1e-3 && 2*(sines*sines+cosines*cosines)/float64(len(samples)) > 0.9*energy
}

// Each file in testdata is a fifth of a second of 440 Hz, made with SoX and LAME.
func toneFiles(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob("testdata/tone-*")
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no tones: %v", err)
	}
	return paths
}

func TestEveryFormatPlaysAtItsOwnPitch(t *testing.T) {
	for _, path := range toneFiles(t) {
		m := playingOwn(t, path)
		listen(m, 6)
		if !isTone(listen(m, 4), 440) {
			t.Errorf("%s does not sound as 440 Hz", path)
		}
	}
}

func TestAFolderIsShuffledAndComesRoundAgainWithoutClicks(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, folder, "0 broken.mp3", []byte("not music"))
	writeTone(t, folder, "1 七.WAV", 110, 0.5)
	writeFile(t, folder, "2 broken.ogg", []byte("OggS and no more"))
	writeTone(t, folder, "3.wav", 201, 0.5)
	writeTone(t, folder, ".hidden.wav", 900, 0.5)
	var all []float32
	for opened := map[bool]int{}; len(opened) < 2; {
		m := playingOwn(t, folder)
		all = listen(m, 30)
		low, order := isTone(all[len(all)/2:], 110), []float64{110, 201, 110}
		if low {
			order = []float64{201, 110, 201}
		}
		for i, hz := range order {
			samples := listen(m, 30)
			if all = append(all, samples...); !isTone(samples[len(samples)/2:], hz) {
				t.Fatalf("song %d is not the one at %g Hz", i+2, hz)
			}
		}
		if opened[low]++; opened[low] > 40 {
			t.Fatal("the same song always comes first")
		}
	}
	if got, own := steepest(all), 0.8*playlistGain*2*math.Pi*201/SampleRate; got > 1.2*own {
		t.Errorf("a step of %g in tones whose own is %g", got, own)
	}
}

func TestOwnMusicReplacesOnlyTheFight(t *testing.T) {
	m := playingOwn(t, toneFiles(t)[0])
	m.SetTheme(Lobby)
	if !slices.Equal(listen(m, 20), listen(playing(Lobby), 20)) {
		t.Error("the lobby's music changed")
	}
}

func TestTheBattleThemeTakesOverWhenTheFilesGo(t *testing.T) {
	path := writeTone(t, t.TempDir(), "song.wav", 110, 3)
	m := playingOwn(t, path)
	listen(m, 1)
	for os.Remove(path) != nil { // Windows refuses during the instant of a read
		if _, err := os.Stat(path); err != nil {
			t.Fatal(err)
		}
	}
	listen(m, 150)
	if samples := listen(m, 30); isTone(samples, 110) || decibels(samples) < -35 {
		t.Errorf("want the battle theme, got %.0f dB", decibels(samples))
	}
}

func TestBadMusicIsNamedAndExplained(t *testing.T) {
	folder, onlyBroken := t.TempDir(), t.TempDir()
	writeFile(t, onlyBroken, "song.mp3", []byte("ID3 cut short"))
	for path, want := range map[string]string{
		filepath.Join(folder, "missing.mp3"):   "there is no music at",
		t.TempDir():                            "has no MP3, Ogg or WAV files",
		onlyBroken:                             "damaged",
		writeFile(t, folder, "empty.mp3", nil): "it is empty",
		writeFile(t, folder, "song.m4a", []byte("\x00\x00\x00 ftypM4A ")):   "other kind of file",
		writeFile(t, folder, "opus.ogg", []byte("OggS\x00\x02OpusHead")):    "Opus",
		writeFile(t, folder, "cut.wav", []byte("RIFF\x00\x00\x00\x00WAVE")): "damaged",
		writeTone(t, folder, "nothing.wav", 440, 0):                         "holds no sound",
	} {
		m := playing(Battle)
		err := m.UseMusic(path)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), filepath.Base(path)) {
			t.Errorf("%s: got %v, want its name and %q", path, err, want)
		}
		if !slices.Equal(listen(m, 2), listen(playing(Battle), 2)) {
			t.Errorf("%s changed the music", path)
		}
	}
}

func FuzzDamagedFilesNeitherPanicNorBlare(f *testing.F) {
	for _, path := range toneFiles(f) {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data[:len(data)*9/10])
		copy(data[len(data)/2:], bytes.Repeat([]byte{0xff, 0x7f, 0xff}, 50))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m := playing(Battle)
		_ = m.UseMusic(writeFile(t, t.TempDir(), "song", data))
		if got := highest(listen(m, 15)); !(got < 0.8) {
			t.Errorf("a peak of %g", got)
		}
	})
}

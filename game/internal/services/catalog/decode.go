package catalog

import (
	"errors"
	"fmt"
	"image"
	"os"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/base/picture"
)

// largeFile is the size past which a poster's file must wait its turn to be in memory: sixteen may come to 400 MB.
const largeFile = 2 << 20

var largeTurns = make(chan struct{}, 2)

func takeLargeTurn() (done func()) {
	largeTurns <- struct{}{}
	return func() { <-largeTurns }
}

// largestPoster is the size to which a larger one is shrunk: the winner's fills that much of a 4K television.
var largestPoster = image.Pt(1200, 1800)

func decodePoster(source string, data []byte) (image.Image, error) {
	poster, err := picture.DecodeWithin(data, largestPoster)
	if err != nil {
		return nil, fmt.Errorf("%s's poster is %w", source, err)
	}
	return poster, nil
}

// decodeEntry returns nil for a poster that is missing or damaged.
func decodeEntry(store *cache.Store, key string) image.Image {
	if store.Size(key) > largeFile {
		defer takeLargeTurn()()
	}
	entry, found := store.Get(key)
	if !found {
		return nil
	}
	poster, _ := picture.DecodeWithin(entry.Data, largestPoster)
	return poster
}

// decodeDownload returns a poster, and the file to cache for it. A large file waits for its turn on the disk.
func decodeDownload(source string, data []byte) (poster image.Image, file []byte, err error) {
	if len(data) <= largeFile {
		return decodeAndShrink(source, data)
	}
	fetchBack := setAside(data)
	defer takeLargeTurn()()
	return decodeAndShrink(source, fetchBack())
}

func decodeAndShrink(source string, data []byte) (poster image.Image, file []byte, err error) {
	poster, err = decodePoster(source, data)
	if err != nil {
		return nil, nil, err
	}
	if small := shrunkCopy(poster); small != nil {
		return poster, small, nil
	}
	return poster, data, nil
}

// setAside moves bytes to a temporary file, if it can, until they are fetched back.
func setAside(data []byte) (fetchBack func() []byte) {
	file, err := os.CreateTemp("", "supersimbros-poster-")
	if err != nil {
		return func() []byte { return data }
	}
	_, err = file.Write(data)
	if errors.Join(err, file.Close()) != nil {
		_ = os.Remove(file.Name())
		return func() []byte { return data }
	}
	return func() []byte {
		stored, _ := os.ReadFile(file.Name()) // a lost file then fails to decode
		_ = os.Remove(file.Name())
		return stored
	}
}

// shrunkCopy returns a file of a poster that had to be shrunk, and nil for any other.
func shrunkCopy(poster image.Image) []byte {
	size := poster.Bounds().Size()
	if size.X < largestPoster.X && size.Y < largestPoster.Y {
		return nil
	}
	return picture.JPEG(poster, 92)
}

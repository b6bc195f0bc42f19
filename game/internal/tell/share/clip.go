package share

import (
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"supersimbros/game/internal/base/quiet"
)

// A clip's size in pixels.
const (
	ClipWidth  = 640
	ClipHeight = 360
)

const (
	// ClipLimit is the most bytes that chats take.
	ClipLimit = 8_000_000

	ffmpegPatience = 2 * time.Minute
)

// Clip encodes the frames that arrive, up to count of them, until their channel is closed. It gives an MP4 if
// ffmpeg is on the path and makes one, and otherwise a GIF.
func Clip(ctx context.Context, frames <-chan *image.RGBA, count int) (File, error) {
	video := startVideo(ctx)
	defer video.discard()
	// The GIF is made in any case, since frames are too large to keep until ffmpeg has been seen to work.
	animation := GIF{Limit: ClipLimit, Frames: count}
	for {
		select {
		case <-ctx.Done():
			return File{}, ctx.Err()
		case frame, more := <-frames:
			if more {
				video.add(frame)
				animation.Add(frame)
				continue
			}
		}
		if data := video.finish(); len(data) > 0 && len(data) < ClipLimit && animation.added > 0 {
			return File{Extension: ".mp4", Data: data}, nil
		}
		data, err := animation.Bytes()
		return File{Extension: ".gif", Data: data}, err
	}
}

// A video is a running ffmpeg. Nil is one that could not be started, and does nothing.
type video struct {
	ffmpeg *exec.Cmd
	input  io.WriteCloser
	folder string
	stop   context.CancelFunc
}

const videoName = "clip.mp4"

func startVideo(ctx context.Context) *video {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil
	}
	folder, err := os.MkdirTemp("", "supersimbros-clip")
	if err != nil {
		return nil
	}
	v := &video{folder: folder}
	ctx, v.stop = context.WithTimeout(ctx, ffmpegPatience)
	v.ffmpeg = quiet.Command(ctx, program,
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", ClipWidth, ClipHeight),
		"-framerate", strconv.Itoa(FramesPerSecond), "-i", "-",
		"-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-maxrate", "3M", "-bufsize", "3M", "-threads", "1",
		// Phones play only this pixel format, and chats show a preview only if the index comes first.
		"-pix_fmt", "yuv420p", "-movflags", "+faststart", filepath.Join(folder, videoName))
	if v.input, err = v.ffmpeg.StdinPipe(); err == nil {
		err = v.ffmpeg.Start()
	}
	if err != nil {
		v.discard()
		return nil
	}
	return v
}

func (v *video) add(frame *image.RGBA) {
	if v != nil {
		_, _ = v.input.Write(frame.Pix) // If ffmpeg has gone, finish finds out.
	}
}

// finish returns the file, or nothing if ffmpeg failed.
func (v *video) finish() []byte {
	if v == nil {
		return nil
	}
	_ = v.input.Close()
	if v.ffmpeg.Wait() != nil {
		return nil
	}
	data, _ := os.ReadFile(filepath.Join(v.folder, videoName))
	return data
}

func (v *video) discard() {
	if v != nil {
		v.stop()
		_ = v.ffmpeg.Wait() // It may have been waited for, or never started.
		_ = os.RemoveAll(v.folder)
	}
}

// Command record plays a seeded show with nobody watching, and saves its key frames and its sound.
// It needs a display, which can be Xvfb's. It reads and writes nothing of the user's.
//
//	go run ./game/internal/dev/record -out frames
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/offscreen"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/director"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

type request struct {
	out              string
	options          contest.Options
	seed             uint64
	films            int
	size             image.Point
	backdrop         string
	lobby, animation bool
	from, until      float64
	stills           []int // ticks
}

func main() {
	var r request
	flag.StringVar(&r.out, "out", "frames", "the folder to write")
	flag.TextVar(&r.options.Mode, "mode", contest.Arena, "arena, race or nim")
	flag.BoolVar(&r.options.Party, "party", false, "nim: party rules")
	flag.Uint64Var(&r.seed, "seed", 8, "the contest's seed")
	flag.IntVar(&r.films, "films", 0, "this many hard titles, in place of the demo's picks")
	flag.IntVar(&r.size.X, "width", 1920, "of a frame")
	flag.IntVar(&r.size.Y, "height", 1080, "of a frame")
	flag.StringVar(&r.backdrop, "backdrop", "", "an image file to use as the backdrop")
	flag.BoolVar(&r.lobby, "lobby", false, "save the lobby with these picks, and no contest")
	flag.Float64Var(&r.from, "from", 0, "save every frame from this second…")
	flag.Float64Var(&r.until, "until", 0, "…until this one")
	flag.BoolVar(&r.animation, "gif", false, "save that stretch as one animated GIF")
	flag.Func("at", "save only the frames at these seconds, such as 5,20.5, and stop there", r.setStills)
	flag.Parse()
	if err := offscreen.Run(r.run); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (r *request) setStills(list string) error {
	for field := range strings.SplitSeq(list, ",") {
		second, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return err
		}
		r.stills = append(r.stills, int(math.Round(second*ui.TicksPerSecond)))
	}
	return nil
}

func (r *request) run() (err error) {
	home, err := os.MkdirTemp("", "supersimbros-record")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(home)) }()
	options, err := r.stage(home)
	if err != nil {
		return err
	}
	defer options.Evening.Close()
	recording := recording{request: r, mixer: newSpeaker()}
	recording.director = director.New(context.Background(), options, recording.mixer)
	return errors.Join(recording.play(), recording.director.Close())
}

// stage sets up a group with no past and no services, on a fixed evening.
func (r *request) stage(home string) (launch.Options, error) {
	now := func() time.Time { return time.Date(2026, time.December, 17, 20, 4, 0, 0, time.UTC) }
	l := laptop.New(home, now)
	picks := house.Demo()
	if r.films > 0 {
		picks = scenetest.Picks(r.films)
	}
	if l.Config.Options, l.Config.Given.Picks = &r.options, picks; !r.lobby {
		l.Config.Seed = new(engine.Seed(r.seed))
		l.Play(picks)
	}
	o := l.Launch(context.Background())
	if r.backdrop != "" {
		file, err := os.Open(r.backdrop)
		if err != nil {
			return o, err
		}
		_, err = o.Services.Painter.Keep(l.Config.Club.Tonight(), file)
		return o, errors.Join(err, file.Close())
	}
	return o, nil
}

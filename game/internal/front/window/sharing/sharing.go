// Package sharing makes a result's card and clip in the window, a little on each frame so that the loop never
// stalls, and tells the room where they are.
package sharing

import (
	"context"
	"errors"
	"fmt"
	"image"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/share"
)

// Props are what a Maker is handed.
type Props struct {
	Result  share.Result
	Work    *ui.Work
	Desktop Desktop
	Printer share.Printer
	Folder  string // where files are saved

	// Show returns the contest's show from its start, silent but for what it tells.
	Show    func(tell func(stage.Moment)) (stage.Show, error)
	Scenery stage.Scenery
	Badge   stage.Badge

	Warn func(sentence string) // of a failure that no sheet is open to show
	// OnCard and OnClip hear of each file once it has been made.
	OnCard, OnClip func(share.File)
	// OnFilming, if set, hears when work on the clip starts, and when it ends for any reason.
	OnFilming func(bool)
}

var errNoFinish = errors.New("there was no contest, so there is no finish to film")

// A Maker makes what there is to share of one result. Only the loop may call it.
type Maker struct {
	props      Props
	started    bool
	watched    bool // its sheet is open
	line       task
	card, clip keepsake
	take       *take // while the clip is being filmed

	stop    context.CancelFunc
	encoded chan struct{} // closed when the clip's encoder has tidied up
}

// A task is something that the host has asked for.
type task struct {
	busy bool
	err  error
}

// A keepsake is a file on its way to the folder.
type keepsake struct {
	task      // saving it
	made bool // or failed to be
	file share.File
	flaw error // why it could not be made
	path string
}

// NewMaker returns a maker that does nothing until it is asked.
func NewMaker(props Props) *Maker { return &Maker{props: props} }

// Makes reports whether a result is the maker's own, as it still stands.
func (m *Maker) Makes(result share.Result) bool {
	own := m.props.Result
	return own.ID == result.ID && own.Contest.Seed == result.Contest.Seed && own.Line() == result.Line()
}

// Make starts on the card and the clip, unless it has. It saves neither.
func (m *Maker) Make() {
	if m.started {
		return
	}
	m.started = true
	p := m.props
	ui.Go(p.Work, func(ctx context.Context) (share.File, error) { return p.Printer.Card(ctx, p.Result) },
		func(file share.File, err error) { m.finish(&m.card, file, err, p.OnCard) })
	switch {
	case p.Result.Contest.Walkover():
		m.finish(&m.clip, share.File{}, errNoFinish, nil)
	case p.Desktop.Shoot == nil:
		m.finish(&m.clip, share.File{}, errNoDesktop, nil)
	default:
		m.take = newTake(p)
		m.noteFilming(true)
	}
}

func (m *Maker) noteFilming(filming bool) {
	if m.props.OnFilming != nil {
		m.props.OnFilming(filming)
	}
}

// SaveReceipt saves the draw's receipt, if there is one, beside the card and the clip. It tells how that went.
func (m *Maker) SaveReceipt(tell func(sentence string)) {
	receipt := m.props.Result.Receipt()
	if receipt == nil {
		return
	}
	file, folder, name := share.File{Extension: ".json", Data: receipt.File()}, m.props.Folder, m.props.Result.Name()+" receipt"
	ui.Queue(m.props.Work, func(context.Context) (string, error) { return file.Save(folder, name) },
		func(path string, err error) {
			if err != nil {
				tell(fmt.Sprintf("The receipt could not be saved in %s (%s). Check the folder, and save it again.", folder, english.Cause(err)))
			} else {
				tell("The receipt is saved as " + path)
			}
		})
}

// Share copies the line, and saves the card and the clip as soon as they are made.
func (m *Maker) Share() {
	m.line.busy = true
	desktop, line := m.props.Desktop, m.props.Result.Message()
	m.props.Work.Try(func(context.Context) error { return desktop.CopyText(line) }, func(err error) { m.line = task{err: err} })
	m.Make()
	for _, k := range []*keepsake{&m.card, &m.clip} {
		if !k.busy {
			k.busy = true
			m.save(k)
		}
	}
}

// Saving reports whether a file that the host has asked for is not yet in the folder.
func (m *Maker) Saving() bool { return m.card.busy || m.clip.busy }

func (m *Maker) finish(k *keepsake, file share.File, err error, tell func(share.File)) {
	k.made, k.file, k.flaw = true, file, err
	if err == nil {
		tell(file)
	}
	if k == &m.clip {
		m.noteFilming(false)
	}
	m.save(k)
}

// save writes a keepsake once it is both made and asked for.
func (m *Maker) save(k *keepsake) {
	if !k.made || !k.busy {
		return
	}
	if k.flaw != nil {
		m.settle(k, k.flaw)
		return
	}
	file, folder, name := k.file, m.props.Folder, m.props.Result.Name()
	ui.Queue(m.props.Work, func(context.Context) (string, error) { return file.Save(folder, name) },
		func(path string, err error) {
			if err != nil {
				err = fmt.Errorf("it could not be saved (%s): check the folder, and share again", english.Cause(err))
			}
			k.path = path
			m.settle(k, err)
		})
}

func (m *Maker) settle(k *keepsake, err error) {
	k.task = task{err: err}
	if err != nil && !m.watched {
		m.props.Warn("Sharing failed: " + err.Error() + ".")
	}
}

// Film does a frame's worth of work on the clip, if there is any. Call it once a frame.
func (m *Maker) Film() {
	if m.take == nil {
		return
	}
	switch done, err := m.take.advance(m.encode); {
	case err != nil:
		m.take = nil
		m.finish(&m.clip, share.File{}, err, nil)
	case done:
		m.take = nil
	}
}

// encode starts the encoder. It is no job of Work's, because it waits on the loop, which may wait on Work.
func (m *Maker) encode(frames <-chan *image.RGBA, count int) {
	var ctx context.Context
	ctx, m.stop = context.WithCancel(context.Background())
	m.encoded = make(chan struct{})
	go func() {
		defer close(m.encoded)
		file, err := share.Clip(ctx, frames, count)
		m.props.Work.Post(func() { m.finish(&m.clip, file, err, m.props.OnClip) })
	}()
}

// Close gives up a clip that is not yet made.
func (m *Maker) Close() {
	m.noteFilming(false)
	m.take = nil
	if m.stop != nil {
		m.stop()
		<-m.encoded
	}
}

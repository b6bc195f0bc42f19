// Package importing is the window's one way in for a list or a club's file: dropped, pasted, named by a pasted path,
// or chosen from Downloads. It reads in the background, shows a preview for the host to put right, and changes nothing
// before a yes. What the preview says is decided in packages lists and preview. A scene holds a Flow, which opens its
// sheets on that scene's overlays.
package importing

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/adrg/xdg"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/preview"
)

// A Club keeps the history, as *club.Club does.
type Club interface {
	preview.History
	Tonight() house.Date
	PreviewMerge(club.File) (club.Merged, error)
	Merge(file club.File, force bool) (club.Merged, error)
}

// A Catalog knows films, as *catalog.Catalog does.
type Catalog interface {
	Existing(context.Context) func([]identity.Film) map[identity.Film]bool
}

// Props are what a flow needs. Its functions are called on the loop.
type Props struct {
	Overlays *ui.Overlays
	Club     Club
	Catalog  Catalog // may be nil; it helps to tell which doubtful lines are films
	Play     func(sound.Cue)
	Notice   func(string)
	Rules    func() house.Rules
	Changed  func()             // the history has been written
	Picks    func([]house.Pick) // takes tonight's, one at most for each person; nil where picks have no place
}

// A Picture deals with a dropped image off the loop, and returns what is left to do on it.
type Picture func(io.Reader) (then func(), err error)

// A Flow takes in lists for one scene.
type Flow struct {
	props     Props
	downloads string // the folder whose newest lists are offered
}

// New returns a flow.
func New(props Props) *Flow { return &Flow{props: props, downloads: xdg.UserDirs.Download} }

// Takes reports whether a pasted text is a list or a file's path, and not something for a text field.
func Takes(text string) bool { return lists.IsList(text) || pathIn(text) != "" }

// Paste previews a pasted text, or the file that it names.
func (f *Flow) Paste(text string) {
	if path := pathIn(text); path != "" {
		f.openFile(path)
		return
	}
	f.await("That is not a list", func(ctx context.Context, rules house.Rules) (func(), error) {
		return f.open(ctx, rules, "the pasted text", strings.NewReader(text), func() {})
	})
}

// Drop previews dropped files one after another, for as long as the host takes them. With a nil picture,
// images are refused.
func (f *Flow) Drop(files fs.FS, picture Picture) { f.dropFrom(0, files, picture) }

func (f *Flow) dropFrom(index int, files fs.FS, picture Picture) {
	f.await("That file cannot be used", func(ctx context.Context, rules house.Rules) (func(), error) {
		names, err := ui.DroppedNames(files)
		if err != nil || index >= len(names) {
			return func() {}, err
		}
		name, more := identity.CleanText(names[index]), index+1 < len(names)
		return ui.ReadDropped(files, names[index], func(file io.Reader) (func(), error) {
			content := bufio.NewReader(file)
			if !isImage(name, content) {
				return f.open(ctx, rules, name, content, func() {
					if more {
						f.dropFrom(index+1, files, picture)
					}
				})
			}
			if picture == nil {
				return nil, errPicture
			}
			then, err := picture(content)
			return func() {
				if then(); more {
					f.props.Notice(fmt.Sprintf("Only %s was used. Drop pictures one at a time.", name))
				}
			}, err
		})
	})
}

var errPicture = errors.New("that is a picture. Drop a list of films here, or the picture on a card in the lobby")

var imageEndings = english.NewPhrases(".png|.jpg|.jpeg|.webp|.gif|.bmp|.heic|.avif|.tif|.tiff|.svg")

// isImage goes by the name too, so that an image of a kind that cannot be decoded is refused as one.
func isImage(name string, content *bufio.Reader) bool {
	const sniffed = 512
	head, _ := content.Peek(sniffed) // whoever reads on meets the error
	kind := http.DetectContentType(head)
	// Any text that starts with "BM" passes for a bitmap.
	return strings.HasPrefix(kind, "image/") && kind != "image/bmp" || imageEndings.Has(strings.ToLower(path.Ext(name)))
}

// await runs a job off the loop and then what it returns, or shows its error under a title.
func (f *Flow) await(failure string, job func(context.Context, house.Rules) (then func(), err error)) {
	over, rules, waiting := f.props.Overlays, f.props.Rules(), &waitSheet{}
	over.Open(waiting)
	ui.Await(over, func(ctx context.Context) (func(), error) { return job(ctx, rules) }, func(then func(), err error) {
		over.Close(waiting)
		if err != nil {
			f.props.Play(sound.Refuse)
			over.Explain(failure, explanation(err))
			return
		}
		then()
	})
}

// explanation fits an error to a dialog.
func explanation(err error) string {
	const longest = 330 // characters
	text := []rune(english.Sentence(err))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}

// open reads a list for the use that it most likely has, and returns what shows it. Next runs once it is taken.
func (f *Flow) open(ctx context.Context, rules house.Rules, name string, content io.Reader, next func()) (show func(), err error) {
	source, err := lists.Open(name, content)
	if err != nil {
		return nil, err
	}
	if data, isClub := source.Club(); isClub {
		return f.openClub(name, data)
	}
	options := f.withCatalog(ctx, lists.Options{Tonight: f.props.Club.Tonight(), People: rules.People()})
	found, err := preview.OpenList(f.props.Club, source, options, f.props.Picks != nil)
	return func() {
		f.props.Play(sound.Drop)
		newPreview(f, name, source, next).show(found)
	}, err
}

// withCatalog lets a reading ask the catalogue for as long as ctx lasts.
func (f *Flow) withCatalog(ctx context.Context, options lists.Options) lists.Options {
	if f.props.Catalog != nil {
		options.Catalog = f.props.Catalog.Existing(ctx)
	}
	return options
}

// A waitSheet says that a file is being read, once that has taken long enough to wonder.
type waitSheet struct{ ticks int }

func (*waitSheet) Handle(ui.Event)  {}
func (*waitSheet) Hints() []ui.Hint { return nil }
func (w *waitSheet) Tick()          { w.ticks++ }

func (w *waitSheet) Draw(c *ui.Canvas) {
	const patience = 20 // ticks
	if w.ticks < patience {
		return
	}
	box := ui.Around(ui.Content().Centre(), 520, 150)
	c.Modal(box)
	c.Text("One moment…", box, ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignCentre})
}

package importing

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// fullPath matches a full path of any system, so that one from another computer is not taken for a film either.
var fullPath = regexp.MustCompile(`^(?:/[^/\s][^/\n]*/|[A-Za-z]:[\\/]|\\\\\w)[^\n]*$`)

// pathIn returns the path that a pasted text is, as file managers and terminals copy one, or "".
func pathIn(text string) string {
	path := strings.ReplaceAll(strings.Trim(strings.TrimSpace(text), `"'`), `\ `, " ")
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		if path = address.Path; len(path) > 2 && path[2] == ':' { // /C:/Users
			path = path[1:]
		}
	}
	if rest, found := strings.CutPrefix(path, "~/"); found {
		path = filepath.Join(xdg.Home, rest)
	}
	if !fullPath.MatchString(path) {
		return ""
	}
	return path
}

// openFile previews a file on this computer.
func (f *Flow) openFile(path string) {
	f.await("That file cannot be used", func(ctx context.Context, rules house.Rules) (func(), error) {
		switch info, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("there is no file at %s. Check the path, or drop the file on this window", identity.CleanText(path))
		case err == nil && !info.Mode().IsRegular():
			return nil, errors.New("that is a folder or a device. Name a file, such as watched.csv")
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // it was only read
		content := bufio.NewReader(file)
		if isImage(path, content) {
			return nil, errPicture
		}
		return f.open(ctx, rules, identity.CleanText(filepath.Base(path)), content, func() {})
	})
}

var listEndings = english.NewPhrases(".csv|.tsv|.txt|.md|.xlsx|.zip|.json")

// newestLists returns the newest files in a folder that can be imported. A folder that cannot be read has none.
func newestLists(ctx context.Context, folder string) (found []fs.FileInfo) {
	const mostOffered, mostTried = 4, 16
	entries, _ := os.ReadDir(folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if entry.Type().IsRegular() && listEndings.Has(strings.ToLower(filepath.Ext(entry.Name()))) && entry.Name()[0] != '.' {
			if info, err := entry.Info(); err == nil {
				files = append(files, info)
			}
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range files[:min(len(files), mostTried)] {
		if len(found) < mostOffered && ctx.Err() == nil && canImport(filepath.Join(folder, info.Name()), info.Size()) {
			found = append(found, info)
		}
	}
	return found
}

// canImport opens a small file to see whether it is a list or a club's. A large one would keep the host waiting, so
// it is trusted unless it is a ZIP, which could hold anything.
func canImport(path string, size int64) bool {
	const mostTried = 5 << 20 // bytes
	if size > mostTried {
		return !strings.EqualFold(filepath.Ext(path), ".zip")
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // it was only read
	_, err = lists.Open(path, file)
	return err == nil
}

// Invite offers the newest lists in Downloads, and takes a drop or a paste while it is open.
func (f *Flow) Invite() {
	f.await("Downloads cannot be read", func(ctx context.Context, _ house.Rules) (func(), error) {
		files := newestLists(ctx, f.downloads)
		return func() { f.props.Overlays.Open(newInvitation(f, files)) }, nil
	})
}

// An invitation is the sheet that Import opens.
type invitation struct {
	ui.ListSheet
	flow  *Flow
	files []fs.FileInfo
}

func newInvitation(f *Flow, files []fs.FileInfo) *invitation {
	i := &invitation{flow: f, files: files}
	i.ListSheet = ui.ListSheet{
		Title: "Import", DrawRow: i.drawRow, Moved: func() { f.props.Play(sound.Move) },
		Lead: "Choose one of your newest downloads, drop a file on this window, or paste a list or a file’s path. " +
			"You will see it all before anything changes.",
		Choices: []ui.Choice{
			{Label: "Open", Do: func() {
				f.props.Overlays.Close(i)
				f.openFile(filepath.Join(f.downloads, files[i.Rows.At()].Name()))
			}},
			{Label: "Close", Do: func() { f.props.Play(sound.Back); f.props.Overlays.Close(i) }},
		},
	}
	rows := len(files)
	if rows == 0 {
		i.Lead = "Drop a file on this window, or paste a list or a file’s path. You will see it all before anything changes."
		i.Choices, i.Rows.Plain, rows = i.Choices[1:], true, len(whatWorks)
	}
	i.Fit(ui.NarrowSheet, rows)
	return i
}

var whatWorks = [...]string{
	"The club’s spreadsheet, with dates, pickers and ratings",
	"A club’s file, sent from another laptop",
	"One title a line, or an export of Letterboxd, IMDb or Trakt",
}

func (i *invitation) drawRow(c *ui.Canvas, row int, box ui.Rect) {
	if len(i.files) == 0 {
		c.Text(whatWorks[row], box, ui.Style{Align: ui.AlignCentre})
		return
	}
	date, name := box.CutRight(220)
	c.Text(identity.CleanText(i.files[row].Name()), name, ui.Style{Face: ui.Strong, Users: true})
	c.Text(i.files[row].ModTime().Format("2 Jan 2006"), date, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignRight})
}

func (i *invitation) Handle(e ui.Event) {
	switch e.Action {
	case ui.Paste:
		i.flow.props.Overlays.Close(i)
		i.flow.Paste(e.Text)
	case ui.Drop:
		i.flow.props.Overlays.Close(i)
		i.flow.Drop(e.Files, nil)
	default:
		i.ListSheet.Handle(e)
	}
}

func (i *invitation) Hints() []ui.Hint {
	if len(i.files) == 0 {
		return []ui.Hint{{Key: "Ctrl+V", Label: "paste"}, {Key: "Esc", Label: "close", Action: ui.Back}}
	}
	return append([]ui.Hint{{Key: "Ctrl+V", Label: "paste"}}, i.ListSheet.Hints()...)
}

package phones

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"time"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/share"
)

var errNoKeepsake = refuse(http.StatusNotFound, "There is nothing to save just now.")

// A shelf keeps the latest card and clip in the cache folder, so that phones can still save them after a restart.
type shelf struct {
	path  string
	found shelved // what was there when the room opened
}

// shelved is the shelf's file. Files go by the pledge of their contest, which no other contest can have.
type shelved struct {
	Pledge     draw.Hash
	Card, Clip evening.File
}

func openShelf(cache string) *shelf {
	s := &shelf{path: filepath.Join(cache, "keepsakes.gob")}
	data, _ := atomicfile.Read(s.path)
	if gob.NewDecoder(bytes.NewReader(data)).Decode(&s.found) != nil {
		s.found = shelved{}
	}
	return s
}

// keepsakes returns a result's files: those of this run, or else those that an earlier run made of the same contest.
func (s *shelf) keepsakes(showing evening.Showing) evening.Keepsakes {
	files := showing.Keepsakes
	if _, announced := showing.Won(); !announced || showing.Roll.Pledge != s.found.Pledge {
		return files
	}
	if files.Card.Data == nil {
		files.Card = s.found.Card
	}
	if files.Clip.Data == nil {
		files.Clip = s.found.Clip
	}
	return files
}

// stock stores each recorded contest's files as they are made, until ctx ends.
func (s *shelf) stock(ctx context.Context, e *evening.Evening) {
	stored := s.found
	for closing := false; ; {
		now := e.Snapshot()
		files := s.keepsakes(now.Showing)
		latest := shelved{now.Showing.Roll.Pledge, files.Card, files.Clip}
		made := now.Showing.ID != 0 && latest.Pledge != "" && (files.Card.Data != nil || files.Clip.Data != nil)
		if made && !reflect.DeepEqual(latest, stored) {
			stored = latest
			_ = s.write(latest) // Phones still get them from memory.
		}
		if closing {
			return
		}
		select {
		case <-now.Changed():
		case <-ctx.Done():
			closing = true
		}
	}
}

func (s *shelf) write(files shelved) error {
	var data bytes.Buffer
	_ = gob.NewEncoder(&data).Encode(files) // It has only text and bytes.
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(s.path, data.Bytes(), 0o600)
}

// asksForAnother reports whether a request's ?contest= names a contest that is not the one on the screen.
func asksForAnother(r *http.Request, now *evening.Snapshot) bool {
	contest := r.URL.Query().Get("contest")
	return contest != "" && contest != now.Showing.Key
}

// hasCard reports whether the result has a card: it was fought for, and its winner is what will be watched.
func hasCard(now *evening.Snapshot) bool {
	return now.Phase == evening.Result && !now.Showing.ByHand && now.Showing.Instead == identity.Film{}
}

// serveCard sends the window's card, or draws one where there is no window.
func (s *server) serveCard(w http.ResponseWriter, r *http.Request) error {
	now := s.evening.Snapshot()
	if !hasCard(now) || asksForAnother(r, now) {
		return errNoKeepsake
	}
	if card := s.shelf.keepsakes(now.Showing).Card; card.Data != nil {
		return serveFile(w, r, card)
	}
	show, found := s.evening.Shown(now.Showing.Key)
	if !found {
		return errNoKeepsake
	}
	result := share.Result{Screening: show, Today: now.Past.Night}
	data, err := s.gallery.fetch(r.Context(), now.Showing.Key+result.Line(), func() ([]byte, error) {
		result.Club = commentary.Recall(now.Past.Contests, show)
		card, err := s.printer().Card(s.ctx, result)
		return card.Data, err
	})
	if err != nil {
		return refuse(http.StatusInternalServerError, "The card could not be drawn. Try again.")
	}
	return serveFile(w, r, evening.File{Name: result.Name() + ".png", Data: data})
}

func (s *server) serveClip(w http.ResponseWriter, r *http.Request) error {
	now := s.evening.Snapshot()
	if asksForAnother(r, now) {
		return errNoKeepsake
	}
	return serveFile(w, r, s.shelf.keepsakes(now.Showing).Clip)
}

func serveFile(w http.ResponseWriter, r *http.Request, file evening.File) error {
	if file.Data == nil {
		return errNoKeepsake
	}
	w.Header().Set("Content-Type", cmp.Or(kinds[path.Ext(file.Name)], http.DetectContentType(file.Data)))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": file.Name}))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.Data))
	return nil
}

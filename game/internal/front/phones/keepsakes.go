package phones

import (
	"bytes"
	"mime"
	"net/http"
	"time"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/share"
)

var errNoKeepsake = refuse(http.StatusNotFound, "There is nothing to save just now.")

// hasCard reports whether the result has a card: it was fought for, and its winner is what will be watched.
func hasCard(now *evening.Snapshot) bool {
	return now.Phase == evening.Result && !now.Showing.ByHand && now.Showing.Instead == identity.Film{}
}

// serveCard sends the window's card, or draws one where there is no window or it has been restarted.
func (s *server) serveCard(w http.ResponseWriter, r *http.Request) error {
	now := s.evening.Snapshot()
	if card := now.Showing.Keepsakes.Card; card.Data != nil && hasCard(now) {
		return serveFile(w, r, card)
	}
	show, found := s.evening.Shown(now.Showing.Key)
	if !found || !hasCard(now) {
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
	return serveFile(w, r, s.evening.Snapshot().Showing.Keepsakes.Clip)
}

func serveFile(w http.ResponseWriter, r *http.Request, file evening.File) error {
	if file.Data == nil {
		return errNoKeepsake
	}
	w.Header().Set("Content-Type", http.DetectContentType(file.Data))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": file.Name}))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.Data))
	return nil
}

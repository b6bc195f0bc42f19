package phones

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/preview"
)

// This file lets the remote carry the club: it downloads the club file, and uploads a club file or a list. An upload
// changes nothing until the host has seen its preview and said yes.

// uploadRoute is the one route whose body may be large. Its limits are those of lists.Open.
const uploadRoute = "/api/upload"

// uploadPatience is how long a file may take to arrive and be read.
const uploadPatience = 5 * time.Minute

// An inbox holds the one upload that waits for the host's yes.
type inbox struct {
	sync.Mutex
	upload   *upload
	readings int
}

// An upload is a club file, or else a list.
type upload struct {
	id   int // new for each way of reading it, so that a tick or a yes is about what the host saw
	name string

	file   club.File
	merged club.Merged

	source *lists.Source // nil for a club file
	list   preview.List
	shown  []int // the records in the order of the preview, which a tick must not change
}

func (s *server) serveClub(w http.ResponseWriter, r *http.Request) error {
	if err := remotes(s.askerOf(r)); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "supersimbros-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	exported, err := s.evening.Records().ExportInto(club.ClubFile, folder)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(exported.Path)
	if err != nil {
		return err
	}
	return serveFile(w, r, evening.File{Name: filepath.Base(exported.Path), Data: data})
}

// remotesBetweenContests may bring files in. While a result waits to be shown, "already there" could give it away.
func (s *server) remotesBetweenContests(who evening.Asker) error {
	if now := s.evening.Snapshot(); who.Host && (now.Starting || now.Phase == evening.Playing || now.MustResume) {
		return refuse(http.StatusConflict, "A contest is under way. Bring the file in once its result has been shown.")
	}
	return remotes(who)
}

// receiveUpload takes a file as the body, with its name in ?name=, and answers with its preview.
func (s *server) receiveUpload(w http.ResponseWriter, r *http.Request) error {
	if err := s.remotesBetweenContests(s.askerOf(r)); err != nil {
		return err
	}
	bePatient(w)

	u := &upload{name: cmp.Or(identity.CleanText(r.URL.Query().Get("name")), "the pasted text")}
	source, err := lists.Open(u.name, r.Body)
	if _, cut := io.Copy(io.Discard, r.Body); cut != nil { // A browser reads no answer until it has sent everything.
		return refuse(http.StatusBadRequest, "The file did not arrive whole. Send it again.")
	}
	if err != nil {
		return err
	}
	if data, isClub := source.Club(); isClub {
		err = s.readClub(u, data)
	} else {
		u.source = source
		err = s.readList(r.Context(), u, lists.Options{})
	}
	if err != nil {
		return err
	}
	s.inbox.Lock()
	defer s.inbox.Unlock()
	s.inbox.hold(u)
	writeJSON(w, http.StatusOK, u.preview(s.evening.Snapshot(), 0))
	return nil
}

func bePatient(w http.ResponseWriter) {
	control, deadline := http.NewResponseController(w), time.Now().Add(uploadPatience)
	_, _ = control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline)
}

func (i *inbox) hold(u *upload) {
	i.readings++
	u.id, i.upload = i.readings, u
}

func (i *inbox) find(id int) (*upload, error) {
	if i.upload == nil || i.upload.id != id {
		return nil, refuse(http.StatusConflict, "That file is no longer waiting on the laptop. Choose it again.")
	}
	return i.upload, nil
}

func (s *server) readClub(u *upload, data []byte) (err error) {
	if u.file, err = club.ReadFile(u.name, data); err == nil {
		u.merged, err = s.evening.Records().PreviewMerge(u.file)
	}
	return err
}

// readList reads an upload by some options, or the first time for the use that it most likely has.
func (s *server) readList(ctx context.Context, u *upload, options lists.Options) (err error) {
	now := s.evening.Snapshot()
	options.Tonight, options.People = s.evening.Records().Tonight(), now.Past.Rules.People()
	options.Catalog = s.catalog.Existing(ctx)
	if u.list.Reading == nil {
		u.list, err = preview.OpenList(s.evening.Records(), u.source, options, now.Phase == evening.Picking)
	} else {
		u.list, err = preview.ReadList(s.evening.Records(), u.source, options)
	}
	if err == nil {
		u.shown = u.list.Shown()
	}
	return err
}

// An amendment puts a list's preview right in one way, or asks for more of its lines.
type amendment struct {
	Upload int `json:"upload"`
	Lines  int `json:"lines"`

	Tick   *int `json:"tick"` // a record, to be Taken or not
	Taken  bool `json:"taken"`
	Column *int `json:"column"` // to have the Role

	Role     lists.Role `json:"role"`
	As       *lists.Use `json:"as"`
	DayFirst *bool      `json:"day_first"`
	Answer   *int       `json:"answer"` // to the list's question
}

func within[Item any](index *int, items []Item) bool {
	return index != nil && *index >= 0 && *index < len(items)
}

// optionsFor returns how to read a list again, and reports false if the amendment asks for no such thing.
func (a amendment) optionsFor(u *upload) (lists.Options, bool) {
	options, reading := u.list.Options, u.list.Reading
	switch {
	case a.As != nil && *a.As <= lists.AsNights:
		options.As = *a.As
	case a.DayFirst != nil && *a.DayFirst:
		options.Order = parse.DayFirst
	case a.DayFirst != nil:
		options.Order = parse.MonthFirst
	case reading.Question != nil && within(a.Answer, reading.Question.Answers):
		options = reading.Question.Answers[*a.Answer].Options
	case within(a.Column, reading.Columns) && a.Role <= lists.Note:
		options.Roles = make([]lists.Role, len(reading.Columns))
		for i, column := range reading.Columns {
			if column.Role != a.Role { // A role is one column's.
				options.Roles[i] = column.Role
			}
		}
		options.Roles[*a.Column] = a.Role
	default:
		return options, false
	}
	return options, true
}

func (s *server) amendUpload(w http.ResponseWriter, r *http.Request) error {
	return obey(s, r, s.remotesBetweenContests, func(_ evening.Asker, a amendment) error {
		bePatient(w)
		s.inbox.Lock()
		defer s.inbox.Unlock()
		u, err := s.inbox.find(a.Upload)
		if err == nil && u.source != nil {
			u, err = s.amend(r.Context(), u, a)
		}
		if err == nil {
			writeJSON(w, http.StatusOK, u.preview(s.evening.Snapshot(), a.Lines))
		}
		return err
	})
}

// amend leaves the upload as it was if the list cannot be read in the new way.
func (s *server) amend(ctx context.Context, u *upload, a amendment) (*upload, error) {
	if within(a.Tick, u.list.Records) && u.list.Records[*a.Tick].Taken != a.Taken {
		u.list.Toggle(*a.Tick)
	}
	options, again := a.optionsFor(u)
	if !again {
		return u, nil
	}
	next := *u
	err := s.readList(ctx, &next, options)
	if err == nil {
		s.inbox.hold(&next)
	}
	return &next, err
}

// acceptUpload is the host's yes to a preview. It answers with a sentence.
func (s *server) acceptUpload(w http.ResponseWriter, r *http.Request) error {
	return obey(s, r, s.remotesBetweenContests, func(who evening.Asker, body struct {
		Upload int `json:"upload"`
	}) error {
		bePatient(w)
		s.inbox.Lock()
		defer s.inbox.Unlock()
		u, err := s.inbox.find(body.Upload)
		if err != nil {
			return err
		}
		outcome, err := s.takeIn(who, u)
		if err != nil {
			return err
		}
		s.inbox.upload = nil
		_ = s.evening.Save() // If that fails, the evening warns the room.
		writeJSON(w, http.StatusOK, struct {
			Outcome string `json:"outcome"`
			Untake  bool   `json:"untake,omitempty"` // the route of that name undoes it
		}{outcome, u.source != nil && u.list.As == lists.AsPicks})
		return nil
	})
}

func (s *server) takeIn(who evening.Asker, u *upload) (outcome string, err error) {
	switch {
	case u.source == nil:
		merged, err := s.evening.Records().Merge(u.file, true) // The host has seen any warning.
		return preview.Merged(merged), err
	case u.list.Question != nil:
		return "", refuse(http.StatusConflict, "Answer the question about the list first.")
	case u.list.Obstacle() != "":
		return "", refuse(http.StatusConflict, "%s", u.list.Obstacle())
	case u.list.As == lists.AsPicks:
		picks := u.list.Picks()
		return "Took " + english.Counted(len(picks), "pick") + ".", s.evening.Take(who, picks)
	}
	return u.list.Store(s.evening.Records())
}

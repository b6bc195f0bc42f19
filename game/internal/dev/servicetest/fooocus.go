package servicetest

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/color"
	"net/http"
	"sync"
	"testing"

	"supersimbros/game/internal/services/settings"
)

// The key that the Fooocus stand-in demands, and its routes.
const (
	FooocusKey = "stand-in-fooocus-key"
	OrderPath  = "/v1/generation/text-to-image"
	JobPath    = "/v1/generation/query-job"
)

// A Fate is what becomes of Fooocus's jobs.
type Fate string

// The fates.
const (
	Painted     Fate = ""
	PaintedBare Fate = "bare base64" // as older releases send it, with no "data:" prefix
	Failed      Fate = "failed"
	Stopped     Fate = "stopped"
	QueueFull   Fate = "queue full"
	Filtered    Fate = "filtered" // black, and yet a success, if the order asks for the content filter
	Crawling    Fate = "crawling" // one per cent further at each poll
	Waiting     Fate = "waiting"  // queued, until the fate changes
	Running     Fate = "running"  // half done, until the fate changes
)

// Fooocus stands in for Fooocus-API 0.5, started with --apikey. A job is half done at its first poll, and then ends.
// As on the real server, its stage is WAITING all the while, and only its progress moves.
type Fooocus struct {
	*Server
	Backdrop color.RGBA // what it paints

	mu   sync.Mutex
	fate Fate
	jobs map[string]*order
}

type order struct {
	Size     string `json:"aspect_ratios_selection"`
	Images   int    `json:"image_number"`
	Base64   bool   `json:"require_base64"`
	Async    bool   `json:"async_process"`
	Advanced struct {
		Filter bool `json:"black_out_nsfw"`
	} `json:"advanced_params"`
	polls int
}

// NewFooocus starts a stand-in.
func NewFooocus(t testing.TB) *Fooocus {
	s := &Fooocus{Server: newServer(t), Backdrop: color.RGBA{200, 0, 100, 255}, jobs: map[string]*order{}}
	s.handle("GET /ping", func(*http.Request) (int, any) { return http.StatusOK, "pong" })
	s.handle("POST "+OrderPath, s.order)
	s.handle("GET "+JobPath, s.poll)
	return s
}

// Settings returns those that reach the stand-in.
func (s *Fooocus) Settings() settings.Fooocus {
	return settings.Fooocus{URL: s.URL, Key: settings.NewSecret(FooocusKey)}
}

// Decide sets the fate of all jobs, those under way included.
func (s *Fooocus) Decide(fate Fate) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fate = fate
}

func (s *Fooocus) handle(pattern string, route func(*http.Request) (int, any)) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-API-KEY") != FooocusKey {
			sendJSON(w, http.StatusForbidden, object{"detail": "Forbidden"})
			return
		}
		s.mu.Lock()
		status, body := route(r)
		s.mu.Unlock()
		sendJSON(w, status, body)
	})
}

func (s *Fooocus) order(r *http.Request) (int, any) {
	var body json.RawMessage
	var fields object
	job := &order{Size: "1152*896", Images: 1}
	valid := json.NewDecoder(r.Body).Decode(&body) == nil &&
		json.Unmarshal(body, &fields) == nil && json.Unmarshal(body, job) == nil
	for _, value := range fields {
		valid = valid && value != nil
	}
	turnedAway := []object{{"base64": nil, "url": nil, "seed": "", "finish_reason": "QUEUE_IS_FULL"}}
	switch {
	case !valid || job.Images < 1 || job.Images > 32:
		return http.StatusUnprocessableEntity, object{"detail": []object{{"msg": "Input is not valid"}}}
	case s.fate == QueueFull && job.Async:
		return http.StatusOK, jobState("", "ERROR", 0, turnedAway)
	case s.fate == QueueFull:
		return http.StatusOK, turnedAway
	case !job.Async:
		return http.StatusOK, s.images(job)
	}
	id := fmt.Sprintf("00000000-0000-4000-8000-%012d", len(s.jobs))
	s.jobs[id] = job
	return http.StatusOK, jobState(id, "WAITING", 0, nil)
}

func (s *Fooocus) poll(r *http.Request) (int, any) {
	id := r.FormValue("job_id")
	job := s.jobs[id]
	if job == nil {
		return http.StatusNotFound, jobState("", "ERROR", 0, nil)
	}
	job.polls++
	switch {
	case s.fate == Waiting:
		return http.StatusOK, jobState(id, "WAITING", 0, nil)
	case s.fate == Crawling && job.polls < 100:
		return http.StatusOK, jobState(id, "WAITING", job.polls, nil)
	case s.fate == Running || job.polls == 1:
		return http.StatusOK, jobState(id, "WAITING", 50, nil)
	}
	if images := s.images(job); len(images) > 0 || s.fate == Stopped {
		return http.StatusOK, jobState(id, "SUCCESS", 100, images)
	}
	return http.StatusOK, jobState(id, "ERROR", 0, nil)
}

func (s *Fooocus) images(job *order) []object {
	var width, height int
	if _, err := fmt.Sscanf(job.Size, "%d*%d", &width, &height); err != nil || s.fate == Failed || s.fate == Stopped {
		return []object{}
	}
	image := object{"base64": nil, "url": s.URL + "/files/arena.png", "seed": "1", "finish_reason": "SUCCESS"}
	if job.Base64 {
		colour := s.Backdrop
		if s.fate == Filtered && job.Advanced.Filter {
			colour = color.RGBA{A: 255}
		}
		text := base64.StdEncoding.EncodeToString(s.picture(colour, width, height))
		if s.fate != PaintedBare {
			text = "data:image/png;base64," + text
		}
		image["base64"] = text
	}
	return []object{image}
}

func jobState(id, stage string, progress int, result []object) object {
	return object{
		"job_id": id, "job_type": "Text to Image", "job_stage": stage, "job_progress": progress,
		"job_status": nil, "job_step_preview": nil, "job_result": result,
	}
}

package servicetest

import (
	"cmp"
	"encoding/json"
	"image/color"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"supersimbros/game/internal/services/settings"
)

// What the OpenAI stand-in accepts and answers, and its routes.
const (
	OpenAIKey   = "sk-stand-in-0123456789abcdefghij"
	Description = "A salt flat under two moons."
	ChatPath    = "/v1/chat/completions"
	ImagePath   = "/v1/images/generations"

	chatModel, imageModel = "gpt-6-luna", "gpt-image-2.6-flare"
)

// OpenAI stands in for OpenAI. It serves two models, and takes any other for retired.
type OpenAI struct {
	*Server
	Backdrop color.RGBA // what it paints

	mu        sync.Mutex
	shutdowns map[string]*string // by model; nil until a day is announced
}

// NewOpenAI starts a stand-in.
func NewOpenAI(t testing.TB) *OpenAI {
	s := &OpenAI{
		Server: newServer(t), Backdrop: color.RGBA{0, 200, 100, 255},
		shutdowns: map[string]*string{chatModel: nil, imageModel: nil},
	}
	s.handle("POST "+ChatPath, s.chat)
	s.handle("POST "+ImagePath, s.image)
	s.handle("GET /v1/models", s.models)
	return s
}

// Announce lists a model with a day of shutdown, such as "2026-12-01". OpenAI goes on listing one after its day.
func (s *OpenAI) Announce(model, shutdown string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shutdowns[model] = &shutdown
}

func (s *OpenAI) models(openAIRequest) Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	var listed []object
	for model, shutdown := range s.shutdowns {
		listed = append(listed, object{"id": model, "object": "model", "created": 1, "owned_by": "system", "shutdown_date": shutdown})
	}
	return jsonReply(object{"object": "list", "data": listed})
}

// Settings returns those that reach the stand-in.
func (s *OpenAI) Settings() settings.OpenAI {
	reach := settings.Defaults().OpenAI
	reach.Key, reach.BaseURL = settings.NewSecret(OpenAIKey), s.URL+"/v1"
	return reach
}

// OpenAIError returns an error reply in OpenAI's shape.
func OpenAIError(status int, kind, code, message string) Reply {
	reply := jsonReply(object{"error": object{"message": message, "type": kind, "param": nil, "code": code}})
	reply.Status = status
	return reply
}

// ChatReply returns a chat completion in OpenAI's shape.
func ChatReply(content, refusal, finishReason string) Reply {
	message := object{"role": "assistant", "content": content, "refusal": refusal}
	return jsonReply(object{"choices": []object{{"index": 0, "message": message, "finish_reason": finishReason}}})
}

func jsonReply(body object) Reply {
	text, _ := json.Marshal(body)
	return Reply{Header: http.Header{"Content-Type": {"application/json"}}, Body: string(text)}
}

type openAIRequest struct {
	Model, Prompt, Quality, Size, Style string
	Messages                            []object
	Temperature                         *float64
	ResponseFormat                      string `json:"response_format"`
	MaxTokens                           int    `json:"max_tokens"`
	MaxCompletionTokens                 int    `json:"max_completion_tokens"`
	ReasoningEffort                     string `json:"reasoning_effort"`
}

func (s *OpenAI) handle(pattern string, route func(openAIRequest) Reply) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		var request openAIRequest
		switch key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "); {
		case key != OpenAIKey:
			invalid(http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+key).send(w)
		case r.Method == http.MethodPost && json.NewDecoder(r.Body).Decode(&request) != nil:
			invalid(http.StatusBadRequest, "invalid_json", "The body is not valid JSON.").send(w)
		default:
			route(request).send(w)
		}
	})
}

func invalid(status int, code, message string) Reply {
	return OpenAIError(status, "invalid_request_error", code, message)
}

func (s *OpenAI) chat(r openAIRequest) Reply {
	reasons := r.ReasoningEffort != "none"
	switch {
	case r.Model != chatModel:
		return invalid(http.StatusNotFound, "model_not_found", "The model does not exist.")
	case len(r.Messages) == 0, r.MaxTokens != 0, r.ReasoningEffort == "minimal", reasons && r.Temperature != nil:
		return invalid(http.StatusBadRequest, "unsupported_parameter", "Unsupported parameter.")
	case reasons && r.MaxCompletionTokens > 0 && r.MaxCompletionTokens < 1000:
		return ChatReply("", "", "length")
	}
	return ChatReply(Description, "", "stop")
}

func (s *OpenAI) image(r openAIRequest) Reply {
	size, known := map[string][2]int{
		"1024x1024": {1024, 1024}, "1536x1024": {1536, 1024}, "1024x1536": {1024, 1536}, "1536x864": {1536, 864},
	}[cmp.Or(r.Size, "1024x1024")]
	switch {
	case r.Model != imageModel:
		return invalid(http.StatusNotFound, "model_not_found", "The model does not exist.")
	case r.ResponseFormat != "", r.Style != "":
		return invalid(http.StatusBadRequest, "unknown_parameter", "Unknown parameter.")
	case !known, r.Prompt == "", !slices.Contains([]string{"", "low", "medium", "high", "auto"}, r.Quality):
		return invalid(http.StatusBadRequest, "invalid_value", "Invalid value.")
	}
	return jsonReply(object{"created": 1, "data": []object{{"b64_json": s.picture(s.Backdrop, size[0], size[1])}}})
}

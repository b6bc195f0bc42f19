package servicetest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"time"
)

func (s *Server) answer(w http.ResponseWriter, r *http.Request, fault Fault) {
	switch fault {
	case Healthy, NotImage:
		s.routes.ServeHTTP(w, r)
	case Slow, Hanging:
		var delay <-chan time.Time
		if fault == Slow {
			delay = time.After(SlowBy)
		}
		select {
		case <-delay:
			s.routes.ServeHTTP(w, r)
		case <-r.Context().Done():
		case <-s.stopping:
		}
	case Refusing:
		http.Error(w, "Service Unavailable: "+r.URL.String(), http.StatusServiceUnavailable)
	case Truncated:
		whole := httptest.NewRecorder()
		s.routes.ServeHTTP(whole, r)
		w.Header().Set("Content-Length", strconv.Itoa(whole.Body.Len()))
		_, _ = w.Write(whole.Body.Next(whole.Body.Len() / 2))
	case Huge:
		_, err := io.WriteString(w, `{"padding":"`)
		megabyte := bytes.Repeat([]byte("A"), 1<<20)
		for sent := 0; sent < 64 && err == nil; sent++ {
			_, err = w.Write(megabyte)
		}
	case Garbled:
		_, _ = io.WriteString(w, webPage)
	}
}

const webPage = "<html><body>Sign in to use this network</body></html>"

// picture returns a flat image, unless the server is to send something else in its place.
func (s *Server) picture(colour color.Color, width, height int) []byte {
	s.mu.Lock()
	fault := s.fault
	s.mu.Unlock()
	if fault == NotImage {
		return []byte(webPage)
	}
	return PNG(colour, width, height)
}

// PNG returns an image file of one colour.
func PNG(colour color.Color, width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{colour}))
	return file.Bytes()
}

// ColourOf returns the colour in the middle of an image, and no colour for nil.
func ColourOf(picture image.Image) color.RGBA {
	if picture == nil {
		return color.RGBA{}
	}
	middle := picture.Bounds().Min.Add(picture.Bounds().Size().Div(2))
	return color.RGBAModel.Convert(picture.At(middle.X, middle.Y)).(color.RGBA)
}

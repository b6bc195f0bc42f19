package servicetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// RefuseOriginals makes every original image a 429 with a pause of ten minutes, as some networks get. Thumbnails pass.
func (s *Wikimedia) RefuseOriginals() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusesOriginals = true
}

func (p Page) imageSize() (width, height int) {
	if p.Still {
		return 1000, 784
	}
	width = cmp.Or(p.Width, 260)
	return width, width * 37 / 25
}

// standardWidths are the only ones to which Wikimedia scales an image.
func standardWidths() []int { return []int{20, 40, 60, 120, 250, 330, 500, 960, 1280, 1920, 3840} }

// describeImage names the thumbnail of the next standard width, or the original if that is no wider.
func (s *Wikimedia) describeImage(page Page, r *http.Request) object {
	asked, _ := strconv.Atoi(cmp.Or(r.FormValue("pithumbsize"), "50"))
	step, _ := slices.BinarySearch(standardWidths(), min(asked, 3840))
	width, height := page.imageSize()
	path, content := posterName(page.Film), "thumbnail_unscaled"
	if standard := standardWidths()[step]; standard < width {
		path, content = fmt.Sprintf("thumb/%s/%dpx-%[1]s", path, standard), "thumbnail"
		width, height = asked, height*asked/width
	}
	own := s.Wikipedia.URL + "/wikipedia/en/" + path + "?utm_source=en.wikipedia.org&utm_campaign=api&utm_content=" + content
	return object{"source": cmp.Or(page.ImageURL, own), "width": width, "height": height}
}

func (s *Wikimedia) original(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	refuses := s.refusesOriginals
	s.mu.Unlock()
	if refuses {
		w.Header().Set("Retry-After", "600")
		http.Error(w, "<html><body>Too many requests</body></html>", http.StatusTooManyRequests)
		return
	}
	s.sendImage(w, r, 0)
}

func (s *Wikimedia) thumbnail(w http.ResponseWriter, r *http.Request) {
	digits, _, _ := strings.Cut(r.PathValue("scaled"), "px-")
	if width, _ := strconv.Atoi(digits); slices.Contains(standardWidths(), width) {
		s.sendImage(w, r, width)
	} else {
		http.Error(w, "Use a standard thumbnail size.", http.StatusBadRequest)
	}
}

// sendImage scales the image to a width, unless that is 0.
func (s *Wikimedia) sendImage(w http.ResponseWriter, r *http.Request, scaled int) {
	found := s.where(func(page Page) bool { return posterName(page.Film) == r.PathValue("name") && !page.Film.PosterLost })
	switch {
	case anonymous(w, r):
	case len(found) == 0:
		http.NotFound(w, r)
	default:
		width, height := found[0].imageSize()
		scaled = cmp.Or(scaled, width)
		_, _ = w.Write(s.Wikipedia.picture(found[0].Film.Poster, scaled, height*scaled/width))
	}
}

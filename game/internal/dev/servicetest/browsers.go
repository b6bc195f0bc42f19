package servicetest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const wikipediaHost, wikidataHost, imageHost = "en.wikipedia.org", "www.wikidata.org", "upload.wikimedia.org"

// WikimediaHosts are the names for which ForBrowsers answers.
func WikimediaHosts() []string { return []string{wikipediaHost, wikidataHost, imageHost} }

// ForBrowsers serves the stand-ins over HTTPS under their real names, and returns its address and port on 127.0.0.1.
// As on the real sites, another site's page may read the API only with origin=*, and an image only with no header of
// its own.
func (s *Wikimedia) ForBrowsers(t testing.TB) string {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host == imageHost {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		} else if r.FormValue("origin") == "*" {
			w.Header().Set("Access-Control-Allow-Origin", "*")
			w.Header().Set("Access-Control-Allow-Headers", "api-user-agent")
		}
		if r.Method == http.MethodOptions {
			return
		}
		site, reply := s.Wikipedia, httptest.NewRecorder()
		if r.Host == wikidataHost {
			site = s.Wikidata
		}
		site.serve(reply, r)
		w.WriteHeader(reply.Code)
		_, _ = io.WriteString(w, strings.ReplaceAll(reply.Body.String(), s.Wikipedia.URL, "https://"+imageHost))
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

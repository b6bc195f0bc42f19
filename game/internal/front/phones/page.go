package phones

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"image/png"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"supersimbros/assets/art"
)

//go:embed page/*.html page/*.css page/*.js page/*.woff2 page/*.txt
var pageFolder embed.FS

// An asset is one file of the page, ready to send.
type asset struct {
	kind          string
	plain, zipped []byte // zipped is nil where it would save nothing
	tag           string
}

// kinds does not come from package mime, which takes them from the registry on Windows, where .js may be text/plain.
var kinds = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".woff2": "font/woff2", ".png": "image/png", ".txt": "text/plain; charset=utf-8", ".json": "application/json",
}

// comments matches a script's JSDoc and its whole lines of comment, which are of no use to a phone.
var comments = regexp.MustCompile(`(?s:/\*\*.*?\*/)|(?m:^ *//.*)`)

var assets = sync.OnceValue(func() map[string]asset {
	var icon bytes.Buffer
	_ = png.Encode(&icon, art.Icon(96)) // a buffer takes everything
	all := map[string]asset{"icon.png": newAsset("icon.png", icon.Bytes())}
	entries, _ := pageFolder.ReadDir("page")
	for _, entry := range entries {
		data, _ := pageFolder.ReadFile("page/" + entry.Name())
		if path.Ext(entry.Name()) == ".js" && !bytes.Contains(data, []byte("@license")) {
			data = comments.ReplaceAll(data, nil)
		}
		all[entry.Name()] = newAsset(entry.Name(), data)
	}
	all[""] = all["index.html"]
	return all
})

func newAsset(name string, data []byte) asset {
	sum := sha256.Sum256(data)
	a := asset{kind: kinds[path.Ext(name)], plain: data, tag: fmt.Sprintf(`W/"%x"`, sum[:8])}
	if strings.HasPrefix(a.kind, "text/") {
		var zipped bytes.Buffer
		zipper := gzip.NewWriter(&zipped)
		_, _ = zipper.Write(data)
		_ = zipper.Close()
		a.zipped = zipped.Bytes()
	}
	return a
}

func servePage(w http.ResponseWriter, r *http.Request) error {
	a, found := assets()[strings.TrimPrefix(r.URL.Path, "/")]
	if !found {
		return errNoSuchThing
	}
	header, body := w.Header(), a.plain
	header.Set("Content-Type", a.kind)
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", a.tag)
	header.Set("Vary", "Accept-Encoding")
	if a.zipped != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = a.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	return nil
}

// refusalPage needs no other file, since whoever sees it may not have the code.
var refusalPage = template.Must(template.New("").Parse(`<!doctype html><html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="dark">
<title>Not here</title><h1>{{.}}</h1>
`))

package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestTheSitesAddressMustReachTheGame(t *testing.T) {
	for variable, takes := range map[string]bool{"publishedAt": true, "renamed": false} {
		r := release{version: "1.2.3", webURL: "https://films.example/game/", root: tree(t, map[string]string{
			"go.mod":                               "module supersimbros\n",
			"game/internal/services/settings/s.go": "package settings\nvar " + variable + " string\nfunc Site() string { return " + variable + " }\n",
			"game/main.go":                         "package game\nimport \"supersimbros/game/internal/services/settings\"\nfunc Main() { println(settings.Site()) }\n",
			"cmd/supersimbros/main.go":             "package main\nimport (\"os\"; \"supersimbros/game\")\nfunc main() { game.Main(); os.Stdout.WriteString(\"supersimbros 1.2.3\") }\n",
		})}
		if _, err := r.compile(t.Context(), target{runtime.GOOS, runtime.GOARCH}); (err == nil) != takes {
			t.Errorf("with the variable %s: %v", variable, err)
		}
	}
}

func TestAnAddressIsChecked(t *testing.T) {
	for address, good := range map[string]bool{
		"": true, "https://films.example/game/": true, "films.example": false, "https://a.example/ -X b=c": false, "https://a.example/#x": false,
	} {
		if err := checkURL("-web-url", address); (err == nil) != good {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func TestThePageLinksToTheDownloadsOnlyIfTheirAddressIsKnown(t *testing.T) {
	for address, want := range map[string]string{"": "", "https://films.example/get": `href="https://films.example/get"`} {
		page := must(release{root: "..", version: "1.2.3", downloadsURL: address}.index(1234))
		if got := regexp.MustCompile(`href="http[^"]*"`).Find(page); string(got) != want || !strings.Contains(string(page), `max="1234"`) {
			t.Errorf("with %q the page links to %q:\n%s", address, got, page)
		}
	}
}

func TestASiteReplacesTheLastAndIsServedOnLoopback(t *testing.T) {
	folder := tree(t, map[string]string{"stale.js": ""})
	if err := saveSite(folder, []file{{path: "index.html", data: []byte("the page")}}, io.Discard); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(folder, "stale.js")); err == nil {
		t.Error("a file of the last build is still there")
	}
	ctx, stop := context.WithCancel(t.Context())
	said, out := io.Pipe()
	ended := make(chan error)
	go func() { ended <- serve(ctx, folder, out) }()
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(must(bufio.NewReader(said).ReadString('\n')))
	response, err := http.DefaultClient.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, address, nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if got := string(must(io.ReadAll(response.Body))); got != "the page" {
		t.Errorf("it serves %q", got)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}

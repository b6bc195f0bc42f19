// Release builds the downloads into dist/, or the site into dist/web. From the top of a clone:
//
//	go -C .release run . [-version 1.2.3] [-only linux/amd64,windows]
//	go -C .release run . -only web
//	go -C .release run . -serve
//
// It needs only Go, on any system. It publishes nothing.
package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"
)

const (
	product = "Super Sim Bros."
	program = "supersimbros"
)

// A request is what the flags ask for.
type request struct {
	version, only, dist  string
	webURL, downloadsURL string
	serve                bool
}

func main() {
	var asked request
	flag.StringVar(&asked.version, "version", "", "the version, such as 1.2.3 (default: from git)")
	flag.StringVar(&asked.only, "only", "", "the systems, system/processor pairs or web to build, with commas between (default: all but web)")
	flag.StringVar(&asked.dist, "dist", "dist", "the folder to build into, from the top of the clone")
	flag.StringVar(&asked.webURL, "web-url", "", "where the site is published, which becomes the downloads' default web_url")
	flag.StringVar(&asked.downloadsURL, "downloads-url", "", "where the downloads are published, for a link on the site")
	flag.BoolVar(&asked.serve, "serve", false, "build only the site, and serve it to this computer")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "release: %q is not a flag. Try -help.\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(asked); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(asked request) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if asked.serve {
		asked.only = browsers.system()
	}
	targets, err := chooseTargets(asked.only)
	if err := cmp.Or(err, checkURL("-web-url", asked.webURL), checkURL("-downloads-url", asked.downloadsURL)); err != nil {
		return err
	}
	r, err := newRelease(ctx, "..", asked.version)
	if err != nil {
		return err
	}
	r.webURL, r.downloadsURL = asked.webURL, asked.downloadsURL
	dist := asked.dist
	if !filepath.IsAbs(dist) {
		dist = filepath.Join(r.root, dist)
	}
	if err := r.build(ctx, targets, dist); err != nil || !asked.serve {
		return err
	}
	return serve(ctx, filepath.Join(dist, browsers.system()), os.Stdout)
}

func checkURL(name, address string) error {
	if address != "" && !regexp.MustCompile(`^https?://[^\s'"?#/][^\s'"?#]*$`).MatchString(address) {
		return fmt.Errorf("%s must be a web address that starts with https://, and has no ? or #", name)
	}
	return nil
}

// build saves nothing unless every target can be built.
func (r release) build(ctx context.Context, targets []target, dist string) (err error) {
	var archives, site []file
	for _, t := range targets {
		fmt.Fprintln(os.Stderr, "Building", r.version, "for", t)
		if t == browsers {
			site, err = r.site(ctx)
		} else {
			var archive file
			archive, err = r.download(ctx, t)
			archives = append(archives, archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	if site != nil {
		err = saveSite(filepath.Join(dist, browsers.system()), site, os.Stdout)
	}
	if err != nil || archives == nil {
		return err
	}
	return save(dist, archives, os.Stdout)
}

// download builds the game for a target, and returns its archive.
func (r release) download(ctx context.Context, t target) (file, error) {
	binary, err := r.compile(ctx, t)
	if err != nil {
		return file{}, err
	}
	licences, err := r.licences(ctx, t)
	if err != nil {
		return file{}, err
	}
	return r.pack(t, binary, licences)
}

// save writes the archives and their checksums, in the form that sha256sum reads, and lists them on out.
// It replaces files of the same names and leaves the rest of the folder alone.
func save(folder string, archives []file, out io.Writer) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	sums := file{path: "checksums.txt"}
	for _, archive := range archives {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(archive.data), archive.path)
	}
	for _, f := range append(archives, sums) {
		name := filepath.Join(folder, f.path)
		if err := os.WriteFile(name, f.data, f.mode()); err != nil {
			return err
		}
		fmt.Fprintln(out, name)
	}
	return nil
}

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"time"

	"supersimbros/assets/art"
)

const (
	siteSource   = "game/internal/front/web/site"
	phonesSource = "game/internal/front/phones/page"
	wasmPackages = "./game/wasm/..."
)

// browsers is the target of the site.
var browsers = target{"js", "wasm"}

// site returns the files of the static site.
func (r release) site(ctx context.Context) ([]file, error) {
	show, check, err := r.compileWasm(ctx)
	if err != nil {
		return nil, err
	}
	goRoot, err := r.output(ctx, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	source := filepath.Join(r.root, siteSource)
	files, copyErr := copies(
		filepath.Join(source, "*.js"), filepath.Join(source, "*.css"), filepath.Join(source, "stage.html"),
		filepath.Join(r.root, phonesSource, "*.woff2"), filepath.Join(r.root, phonesSource, "theme.css"),
		filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	index, indexErr := r.index(len(show))
	licences, licencesErr := r.licences(ctx, browsers)
	icon, iconErr := iconPNG(180)
	backdrop, backdropErr := backdropJPEG()
	return append(files,
		file{path: "index.html", data: index}, file{path: "show.wasm", data: show}, file{path: "check.wasm", data: check},
		file{path: "licences.txt", data: licences}, file{path: "icon.png", data: icon}, file{path: "backdrop.jpg", data: backdrop},
	), errors.Join(copyErr, indexErr, licencesErr, iconErr, backdropErr)
}

func (r release) compileWasm(ctx context.Context) (show, check []byte, err error) {
	scratch, err := os.MkdirTemp("", program)
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", scratch}
	// These do next to nothing during a show, and are smaller without inlining.
	for _, seldom := range []string{"./game/internal/club/...", "./game/internal/evening", "./game/internal/services/...", "github.com/yuin/..."} {
		args = append(args, "-gcflags="+seldom+"=-l")
	}
	if _, err := r.output(ctx, browsers.env(), "go", append(args, wasmPackages)...); err != nil {
		return nil, nil, err
	}
	show, showErr := os.ReadFile(filepath.Join(scratch, "show"))
	check, checkErr := os.ReadFile(filepath.Join(scratch, "check"))
	return show, check, errors.Join(showErr, checkErr)
}

// copies reads the files that match some patterns. Only a pattern's last part may have a wildcard.
func copies(patterns ...string) (files []file, err error) {
	for _, pattern := range patterns {
		folder, wanted := filepath.Split(pattern)
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if matches, _ := path.Match(wanted, entry.Name()); !matches {
				continue
			}
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path: entry.Name(), data: data})
		}
	}
	return files, nil
}

func (r release) index(showBytes int) ([]byte, error) {
	page, err := template.ParseFiles(filepath.Join(r.root, siteSource, "index.html"))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, struct {
		Version, Downloads string
		ShowBytes          int
	}{r.version, r.downloadsURL, showBytes})
	return filled.Bytes(), err
}

func backdropJPEG() ([]byte, error) {
	land := art.NewLandscape(3, art.Dusk, 1920, 1080)
	for _, layer := range land.Layers {
		draw.Draw(land.Sky, layer.Picture.Rect.Add(image.Pt(0, layer.Top)), layer.Picture, image.Point{}, draw.Over)
	}
	var encoded bytes.Buffer
	err := jpeg.Encode(&encoded, land.Sky, &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}

// saveSite writes the site in a folder, in place of any earlier one, and names the folder on out.
func saveSite(folder string, files []file, out io.Writer) error {
	if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(folder, f.path), f.data, f.mode()); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, folder)
	return nil
}

// serve serves a folder to this computer alone, on a free port that it names on out, until ctx ends.
func serve(ctx context.Context, folder string, out io.Writer) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Open http://%s/ and stop with Ctrl-C.\n", listener.Addr())
	server := &http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

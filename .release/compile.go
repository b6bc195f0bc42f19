package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	mainPackage     = "./cmd/" + program
	versionVariable = "supersimbros/game/internal/front/cli.version"
	webURLVariable  = "supersimbros/game/internal/services/settings.publishedAt"
)

// compile returns the game's executable for a target.
func (r release) compile(ctx context.Context, t target) (binary []byte, err error) {
	scratch, err := os.MkdirTemp("", program)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	if t.os == "windows" {
		// The linker takes resources only from the package's own folder.
		object := filepath.Join(r.root, mainPackage, "resources_windows_"+t.arch+".syso")
		if err := r.writeWindowsResources(object, t); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, os.Remove(object)) }()
	}

	// Windows gets a console program, so that flags print. The window lets go of a console that it did not inherit.
	built := filepath.Join(scratch, program+".exe")
	_, err = r.output(ctx, t.env(), "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X "+versionVariable+"="+r.version+" -X "+webURLVariable+"="+r.webURL, "-o", built, mainPackage)
	if err != nil {
		return nil, err
	}
	if t == (target{runtime.GOOS, runtime.GOARCH}) {
		if err := r.checkStamp(ctx, built); err != nil {
			return nil, err
		}
	}
	binary, err = os.ReadFile(built)
	if err == nil && !bytes.Contains(binary, []byte(r.webURL)) {
		return nil, fmt.Errorf("the game lacks the site's address: has %s moved?", webURLVariable)
	}
	return binary, err
}

// checkStamp asks the game for its version, because the linker ignores a variable that it cannot find.
func (r release) checkStamp(ctx context.Context, executable string) error {
	got, err := r.output(ctx, nil, executable, "--version")
	if err == nil && got != program+" "+r.version {
		return fmt.Errorf("the game calls itself %q, not %s: has %s moved?", got, r.version, versionVariable)
	}
	return err
}

// A target is a system and a processor, by Go's names for them.
type target struct{ os, arch string }

func (t target) String() string {
	if t == browsers {
		return t.system()
	}
	return t.os + "/" + t.arch
}

// system returns the name that people know the system by.
func (t target) system() string {
	switch t.os {
	case "darwin":
		return "macos"
	case "js":
		return "web"
	}
	return t.os
}

// env returns the settings of a build that runs on every processor of the target's kind.
func (t target) env() []string {
	return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
}

func (t target) answersTo(name string) bool {
	system, arch, hasArch := strings.Cut(name, "/")
	return (system == t.os || system == t.system()) && (!hasArch || arch == t.arch)
}

// chooseTargets reads a list such as "linux/amd64,windows". An empty list means every download, but not the site.
func chooseTargets(list string) ([]target, error) {
	all := []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
	}
	if list == "" {
		return all, nil
	}
	all = append(all, browsers)
	names := strings.Split(list, ",")
	for _, name := range names {
		if !slices.ContainsFunc(all, func(t target) bool { return t.answersTo(name) }) {
			return nil, fmt.Errorf("there is no download for %q: choose from %v", name, all)
		}
	}
	return slices.DeleteFunc(all, func(t target) bool { return !slices.ContainsFunc(names, t.answersTo) }), nil
}

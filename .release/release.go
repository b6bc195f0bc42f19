package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A release is one version of the source.
type release struct {
	root    string    // the top of the source
	version string    // such as 1.2.3 or 0.0.0-g1a2b3c4
	date    time.Time // the last commit's, so that the same commit gives the same archives

	webURL, downloadsURL string // where the site and the downloads are published; "" if that is not known
}

// newRelease describes the source at root. An empty version means the one that git gives.
func newRelease(ctx context.Context, root, version string) (release, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return release{}, err
	}
	if _, err := os.Stat(filepath.Join(root, mainPackage)); err != nil {
		return release{}, errors.New("the game's source is not here: run go -C .release run . from the top of a clone")
	}
	r := release{root: root, date: time.Now().UTC()}
	if version == "" {
		if version, err = r.describe(ctx); err != nil {
			return release{}, fmt.Errorf("git cannot name the version, so give one with -version: %w", err)
		}
	}
	r.version = strings.TrimPrefix(version, "v")
	// Windows keeps each number in 16 bits.
	if !regexp.MustCompile(`^\d{1,4}\.\d{1,4}\.\d{1,4}(-[0-9A-Za-z.-]+)?$`).MatchString(r.version) {
		return release{}, fmt.Errorf("%q is not a version: give -version one like 1.2.3 or 1.2.3-beta.1", version)
	}
	if stamp, err := r.output(ctx, nil, "git", "log", "-1", "--no-show-signature", "--format=%ct"); err == nil {
		if seconds, err := strconv.ParseInt(stamp, 10, 64); err == nil {
			r.date = time.Unix(seconds, 0).UTC()
		}
	}
	return r, nil
}

// describe names the commit by its nearest version tag, or as 0.0.0 and its hash when there is none.
func (r release) describe(ctx context.Context) (string, error) {
	name, err := r.output(ctx, nil, "git", "describe", "--tags", "--match=v[0-9]*", "--always", "--dirty")
	if err != nil || strings.HasPrefix(name, "v") {
		return name, err
	}
	return "0.0.0-g" + name, nil
}

// number returns the version's three numbers alone, which is all that macOS and Windows compare.
func (r release) number() string {
	number, _, _ := strings.Cut(r.version, "-")
	return number
}

// output runs a command at the top of the source, and returns what it printed.
func (r release) output(ctx context.Context, env []string, name string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Stderr = r.root, &complaint
	command.Env = append(command.Environ(), env...)
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

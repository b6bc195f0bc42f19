package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// freeType offers a choice of licences. The one chosen is in a folder of its own, and asks for a credit.
const (
	freeType        = "github.com/golang/freetype"
	freeTypeLicence = "licenses/ftl.txt"
	freeTypeCredit  = "This software is based in part on the work of the FreeType Team, under the FreeType License.\n"
)

// A work is something that the program contains, with its licence files.
type work struct {
	name, version string
	folder        string
	licences      []string // within folder, with forward slashes
}

// licences returns the licences of everything in a target's program, as one text.
func (r release) licences(ctx context.Context, t target) ([]byte, error) {
	goEnv, err := r.output(ctx, nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	programs, own := mainPackage, []work{{product, r.version, r.root, []string{"LICENSE", "assets/fonts/OFL.txt", "assets/credits/NOTICE"}}}
	if t == browsers {
		programs = wasmPackages
	} else {
		own = append(own, work{"js-sha256", "in the phones' page", filepath.Join(r.root, phonesSource), []string{"sha256.LICENSE.txt"}})
	}
	packages, err := r.output(ctx, t.env(), "go", "list", "-deps", "-json=Dir,Module", programs)
	if err != nil {
		return nil, err
	}
	modules, err := linkedModules(packages)
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(goEnv, "\n")
	return licenceText(slices.Concat(own, []work{{"Go", goVersion, goRoot, []string{"LICENSE", "PATENTS"}}}, modules))
}

// linkedModules reads the output of go list. A package's licences are in its own folder and those above it.
func linkedModules(packages string) ([]work, error) {
	modules := map[string]work{}
	for decoder := json.NewDecoder(strings.NewReader(packages)); decoder.More(); {
		var p struct {
			Dir    string
			Module *struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module == nil || p.Module.Main {
			continue
		}
		within, err := filepath.Rel(p.Module.Dir, p.Dir)
		if err != nil {
			return nil, err
		}
		found, err := licencesAbove(os.DirFS(p.Module.Dir), filepath.ToSlash(within))
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be handed on", p.Module.Path)
		}
		if p.Module.Path == freeType {
			found = append(found, freeTypeLicence)
		}
		found = append(found, modules[p.Module.Path].licences...)
		slices.Sort(found)
		modules[p.Module.Path] = work{p.Module.Path, p.Module.Version, p.Module.Dir, slices.Compact(found)}
	}
	return slices.SortedFunc(maps.Values(modules), func(a, b work) int { return cmp.Compare(a.name, b.name) }), nil
}

func licencesAbove(module fs.FS, folder string) ([]string, error) {
	var found []string
	for ; ; folder = path.Dir(folder) {
		entries, err := fs.ReadDir(module, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && isLicence(entry.Name()) {
				found = append(found, path.Join(folder, entry.Name()))
			}
		}
		if folder == "." {
			return found, nil
		}
	}
}

func isLicence(name string) bool {
	name = strings.ToUpper(name)
	starts := func(word string) bool { return strings.HasPrefix(name, word) }
	return path.Ext(name) != ".GO" &&
		slices.ContainsFunc([]string{"LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE", "PATENTS"}, starts)
}

func licenceText(works []work) ([]byte, error) {
	text := []byte("The licences of " + product + " and of everything built into it.\n")
	if slices.ContainsFunc(works, func(w work) bool { return w.name == freeType }) {
		text = append(text, freeTypeCredit...)
	}
	rule := strings.Repeat("=", 78)
	for _, w := range works {
		for _, name := range w.licences {
			licence, err := fs.ReadFile(os.DirFS(w.folder), name)
			if err != nil {
				return nil, fmt.Errorf("the licence of %s in %s: %w", w.name, w.folder, err)
			}
			text = fmt.Appendf(text, "\n%s\n%s %s: %s\n%[1]s\n\n%[5]s\n",
				rule, w.name, w.version, name, bytes.TrimRight(licence, "\r\n"))
		}
	}
	return text, nil
}

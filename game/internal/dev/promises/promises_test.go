package promises

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite docs/api.txt from the code")

const (
	root        = "../../../.."
	listingFile = root + "/docs/api.txt"
	howToUpdate = "go test ./game/internal/dev/promises -update"
	heading     = "# Every exported name outside internal/. Each line is a promise: later releases only add to them.\n" +
		"# After exporting a name, run: " + howToUpdate + "\n"
)

func TestExportedNamesKeepTheirPromises(t *testing.T) {
	var code strings.Builder
	code.WriteString(heading)
	for _, pkg := range load(t, publicFolders(t)) {
		if lines := list(pkg); len(lines) > 0 {
			code.WriteString("\n" + strings.Join(lines, "\n") + "\n")
		}
	}
	if *update {
		if err := os.WriteFile(listingFile, []byte(code.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	promised, err := os.ReadFile(listingFile)
	if err != nil {
		t.Fatal(err)
	}
	if broken := missing(string(promised), code.String()); broken != "" {
		t.Errorf("A removed or changed line breaks a promise. The code no longer has:\n%s"+
			"Put it back, and give what is new a name of its own.", broken)
	}
	if added := missing(code.String(), string(promised)); added != "" {
		t.Errorf("docs/api.txt does not list:\n%sUn-export it, or promise it for good with: %s", added, howToUpdate)
	}
}

// missing returns the lines of one listing that another lacks.
func missing(listing, from string) string {
	others := strings.Split(strings.ReplaceAll(from, "\r", ""), "\n")
	var lacking strings.Builder
	for line := range strings.Lines(listing) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !slices.Contains(others, line) {
			lacking.WriteString("\t" + line + "\n")
		}
	}
	return lacking.String()
}

// publicFolders finds the folders that another module could import. Walking them here, and not in the go command,
// lets the test cache see when a file changes.
func publicFolders(t *testing.T) (folders []string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		name, _ := filepath.Rel(root, path)
		if name == "." {
			return nil
		}
		if slices.Contains([]string{"internal", "testdata"}, entry.Name()) || strings.ContainsAny(entry.Name()[:1], "._") {
			return fs.SkipDir
		}
		sources, err := fs.Glob(os.DirFS(path), "*.go")
		name = filepath.ToSlash(name)
		if isProgram := strings.HasPrefix(name, "cmd/") || strings.HasPrefix(name, "game/wasm/"); len(sources) > 0 && !isProgram {
			folders = append(folders, "./"+name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return folders
}

// load reads the packages' types from the compiler's own output, which is quick once they have been built.
func load(t *testing.T, folders []string) (packages []*types.Package) {
	t.Helper()
	var complaint strings.Builder
	command := exec.CommandContext(t.Context(), "go", "list", "-export", "-f={{.ImportPath}} {{.Export}}")
	command.Args, command.Dir, command.Stderr = append(command.Args, folders...), root, &complaint
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &complaint)
	}
	for line := range strings.Lines(string(out)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func TestAListingHasWhatCallersRelyOnAndNoMore(t *testing.T) {
	files := token.NewFileSet()
	source, err := parser.ParseFile(files, "p.go", `package p
		type HP int32
		const (Full HP = 100; Half = 0.5; Name = "Ana"; hidden = 1)
		var Err error
		type Health = HP
		type inner struct{ Lent int }
		func (inner) Promoted() {}
		type Fight struct { inner; HP; Seats []int "json"; secret bool }
		func (f *Fight) Step(each func(done int), more ...HP) (turn int, ok bool) { return }
		func (Fight) rest() {}
		type Pair[T comparable] struct{ A T }
		type Roller interface{ Roll() int }
		func First[T any](all []T) T { return all[0] }`, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("p", files, []*ast.File{source}, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"p: var Err error",
		"p: type Fight struct",
		"p: field Fight.Lent int",
		"p: field Fight.HP HP embedded",
		"p: field Fight.Seats []int `json`",
		"p: method (Fight) Promoted()",
		"p: method (*Fight) Step(func(int), ...HP) (int, bool)",
		"p: func First[T any]([]T) T",
		"p: const Full HP = 100",
		"p: type HP int32",
		"p: const Half untyped float = 0.5",
		"p: type Health = HP",
		`p: const Name untyped string = "Ana"`,
		"p: type Pair[T comparable] struct",
		"p: type Pair is comparable",
		"p: field Pair.A T",
		"p: type Roller interface{Roll() int}",
	}
	if diff := cmp.Diff(want, list(pkg)); diff != "" {
		t.Error(diff)
	}
}

func TestAChangedLineIsMissed(t *testing.T) {
	promised, code := "# old\r\np: func A()\r\n\r\np: func B()\r\n", "# new\np: func A()\np: func B() int\n"
	if got := missing(promised, code); got != "\tp: func B()\n" {
		t.Errorf("broken: got %q", got)
	}
	if got := missing(code, promised); got != "\tp: func B() int\n" {
		t.Errorf("added: got %q", got)
	}
}

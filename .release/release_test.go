package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheVersionComesFromGitWithOrWithoutTags(t *testing.T) {
	root := tree(t, map[string]string{"cmd/supersimbros/main.go": "package main"})
	git := func(args ...string) string {
		return must(release{root: root}.output(t.Context(), []string{
			"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_COMMITTER_DATE=2026-03-04T20:00:00Z",
		}, "git", append([]string{"-c", "user.name=Ana", "-c", "user.email=ana@example.com"}, args...)...))
	}
	expect := func(want string) {
		t.Helper()
		r := must(newRelease(t.Context(), root, ""))
		if r.version != want || r.date.String() != "2026-03-04 20:00:00 +0000 UTC" {
			t.Errorf("got %s of %s, want %s of the commit's date", r.version, r.date, want)
		}
	}
	git("init")
	if _, err := newRelease(t.Context(), root, ""); err == nil || !strings.Contains(err.Error(), "-version") {
		t.Errorf("with no commit: got %v, want advice to use -version", err)
	}
	git("add", ".")
	git("commit", "-m", "Start")
	expect("0.0.0-g" + git("rev-parse", "--short", "HEAD"))
	git("tag", "v1.2.3")
	expect("1.2.3")
	git("rm", "--cached", "cmd/supersimbros/main.go")
	expect("1.2.3-dirty")
}

func TestAGivenVersionIsChecked(t *testing.T) {
	root := tree(t, map[string]string{"cmd/supersimbros/main.go": "package main"})
	if r := must(newRelease(t.Context(), root, "v1.20.3-beta.1")); r.version != "1.20.3-beta.1" || r.number() != "1.20.3" {
		t.Errorf("got %s, numbered %s", r.version, r.number())
	}
	for _, bad := range []string{"1.2", "latest", "1.2.3 -X a=b", "1.2.3-../up", "70000.0.0"} {
		if _, err := newRelease(t.Context(), root, bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestChoosingTargets(t *testing.T) {
	for list, want := range map[string]string{
		"":                    "[linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64]",
		"windows,linux/arm64": "[linux/arm64 windows/amd64 windows/arm64]",
		"web,linux/amd64":     "[linux/amd64 web]",
		"macos/arm64,darwin":  "[darwin/amd64 darwin/arm64]",
	} {
		if got := fmt.Sprint(must(chooseTargets(list))); got != want {
			t.Errorf("%q gives %s, want %s", list, got, want)
		}
	}
	for _, bad := range []string{"plan9", "linux/386", "linux,"} {
		if _, err := chooseTargets(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestAStampThatDoesNotTakeIsAnError(t *testing.T) {
	r := release{version: "1.2.3", root: tree(t, map[string]string{
		"go.mod":                   "module supersimbros\n",
		"cmd/supersimbros/main.go": "package main\nfunc main() {}\n",
	})}
	_, err := r.compile(t.Context(), target{runtime.GOOS, runtime.GOARCH})
	if err == nil || !strings.Contains(err.Error(), versionVariable+" moved") {
		t.Errorf("got %v, want an error that names the variable", err)
	}
}

func TestAFailedBuildLeavesNoResourcesInTheSource(t *testing.T) {
	r := release{version: "1.2.3", root: tree(t, map[string]string{
		"go.mod": "module supersimbros\n", "cmd/supersimbros/main.go": "not Go",
	})}
	_, err := r.compile(t.Context(), target{"windows", "arm64"})
	if err == nil || !strings.Contains(err.Error(), "main.go") {
		t.Errorf("got %v, want the compiler's complaint", err)
	}
	if left := must(os.ReadDir(filepath.Join(r.root, mainPackage))); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestChecksumsAreInTheFormOfSHA256Sum(t *testing.T) {
	dist := filepath.Join(t.TempDir(), "dist")
	if err := save(dist, []file{{path: "a.zip", data: []byte("abc")}}, io.Discard); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"a.zip":         "abc",
		"checksums.txt": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n",
	} {
		if got := string(must(os.ReadFile(filepath.Join(dist, name)))); got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

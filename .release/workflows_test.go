package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWorkflowsBuildWithTheNewestPatchOfGo(t *testing.T) {
	series := regexp.MustCompile(`(?m)^go (\d+\.\d+)`).FindStringSubmatch(readText(t, "../go.mod"))[1]
	newest := regexp.MustCompile(`go-version: ` + regexp.QuoteMeta(series) + `\.x\b.*\n +check-latest: true`)
	for _, name := range []string{"check.yml", "release.yml"} {
		text := readText(t, "../.github/workflows/"+name)
		if got, want := len(newest.FindAllString(text, -1)), strings.Count(text, "actions/setup-go"); got != want || want == 0 {
			t.Errorf("%s: %d of %d set-ups take the newest Go %s", name, got, want, series)
		}
	}
}

func TestAReleaseDoesNotDependOnAWindowOnAMac(t *testing.T) {
	_, step, _ := strings.Cut(readText(t, "../.github/workflows/check.yml"), "- name: Watch a fight")
	step, _, _ = strings.Cut(step, "run: .ci/watch")
	if !strings.Contains(step, "continue-on-error: ${{ runner.os == 'macOS' }}") || !strings.Contains(step, "timeout-minutes:") {
		t.Errorf("the step is:\n%s", step)
	}
}

package voice

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
)

func computer(t *testing.T) *Voice {
	return New(settings.VoiceComputer, settings.OpenAI{}, t.TempDir())
}

func film(title string, backers ...identity.Name) house.Entry {
	return house.Entry{Film: identity.Film{Title: title}, Backers: backers}
}

func TestAFilmIsNamedAsItCanBeSaid(t *testing.T) {
	for title, want := range map[string]string{
		"Heat":                  "Heat",
		"Amélie":                "Amélie",
		"Rocky II":              "Rocky 2",
		"V for Vendetta":        "V for Vendetta",
		"1917":                  "19 17",
		"Blade Runner 2049":     "Blade Runner 20 49",
		"2001: A Space Odyssey": "2001 A Space Odyssey",
		"The 40-Year-Old":       "The 40 Year Old",
		"M*A*S*H":               "MASH",
		"Cats & Dogs":           "Cats and Dogs",
		"It’s Alive":            "It's Alive",
		"Birds of Prey (and the Fantabulous Emancipation of One Harley Quinn)": "Birds of Prey",
		"The Assassination of Jesse James by the Coward Robert Ford":           "Ana's pick",
		"Se7en": "Ana's pick", "8½": "Ana's pick", "七人の侍": "Ana's pick", "Шрек 2": "Ana's pick", "🍿": "Ana's pick",
		"[[volm 0]] <break/> -v": "volm 0 break v",
	} {
		got := computer(t).Script(house.Lineup{film(title, "李", "Ana")})[0]
		if got != (Lines{want + "!", want + " is out!", want + " wins!"}) {
			t.Errorf("%q: got %q, want %q", title, got, want)
		}
	}
}

func TestRemakesGoByTheirBackersAndTheNamelessByNothing(t *testing.T) {
	script := computer(t).Script(house.Lineup{film("Dune", "Ana"), film("dune", "Ben"), film("기생충")})
	if script[0].Winner != "Ana's pick wins!" || script[1].Winner != "Ben's pick wins!" ||
		script[2] != (Lines{"", "That one is out!", "We have a winner!"}) {
		t.Errorf("got %q", script)
	}
}

func TestOffIsNoVoice(t *testing.T) {
	if New(settings.Defaults().Window.Voice, servicetest.NewSpeech(t).Settings(), t.TempDir()) != nil {
		t.Error("there is a voice by default")
	}
}

func TestThisComputerSpeaks(t *testing.T) {
	if _, err := exec.LookPath(thisComputer()[0]); err != nil {
		if os.Getenv("CI") == "" || runtime.GOOS != "linux" {
			t.Skip(err)
		}
		t.Fatal(err)
	}
	v := computer(t)
	short, err := v.Speak(t.Context(), "Up!")
	long, err2 := v.Speak(t.Context(), "--help Everything Everywhere All at Once is out!")
	if err != nil || err2 != nil || len(long) < 2*len(short) {
		t.Errorf("%d and %d bytes: %v, %v", len(short), len(long), err, err2)
	}
}

func TestAProgramThatIsMissingOrFailsIsNamed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	folder, name := t.TempDir(), thisComputer()[0]
	t.Setenv("PATH", folder)
	for _, step := range []struct{ script, want string }{
		{"", name + " is not installed"},
		{"exit 3", name + " failed"},
		{"exit 0", name + " wrote no speech"},
		{"echo hello > " + lineFile, "not speech"},
	} {
		if step.script != "" {
			if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+step.script), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := computer(t).Speak(t.Context(), "Heat!"); err == nil || !strings.Contains(err.Error(), step.want) {
			t.Errorf("%q: got %v, want %q", step.script, err, step.want)
		}
	}
}

func TestThisComputerSpeaksInOpenAIsPlaceAndSaysSoOnce(t *testing.T) {
	for _, address := range []string{"", "https://api.openai.com/v1", "https://EU.api.openai.com:443/v1"} {
		service, folder := settings.OpenAI{Key: settings.NewSecret("k"), BaseURL: address}, t.TempDir()
		if notice := New(settings.VoiceComputer, service, folder).Notice(); notice != "" {
			t.Errorf("someone who chose the computer is told %q", notice)
		}
		for run, want := range []string{Retired, ""} {
			v := New(settings.VoiceOpenAI, service, folder)
			if got := v.Notice(); got != want || v.speaker.name() != thisComputer().name() {
				t.Errorf("%q, run %d: %s speaks, with the notice %q", address, run, v.speaker.name(), got)
			}
		}
	}
}

func TestAServerIsAskedOnceForALineAndReadsAnyScript(t *testing.T) {
	service, folder := servicetest.NewSpeech(t), t.TempDir()
	for range 2 {
		v := New(settings.VoiceOpenAI, service.Settings(), folder)
		line := v.Script(house.Lineup{film("七人の侍", "Ana")})[0].Winner
		if wav, err := v.Speak(t.Context(), line); err != nil || len(wav) < 20000 {
			t.Fatalf("%d bytes, %v", len(wav), err)
		}
	}
	if asked := service.Requests(servicetest.SpeechPath); len(asked) != 1 || !strings.Contains(asked[0].Body, "七人の侍 wins!") {
		t.Errorf("it was asked %+v", asked)
	}
}

func TestAServersFaultsAreExplainedAndNotKept(t *testing.T) {
	service := servicetest.NewSpeech(t)
	v := New(settings.VoiceOpenAI, service.Settings(), t.TempDir())
	fails := func(want string) {
		t.Helper()
		_, err := v.Speak(t.Context(), "Heat!")
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), servicetest.OpenAIKey) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for fault, want := range map[servicetest.Fault]string{
		servicetest.Refusing: "HTTP 503", servicetest.Truncated: "cut short",
		servicetest.Garbled: "not speech", servicetest.Huge: "limit of 2 MB",
	} {
		service.Break(fault)
		fails(want)
	}
	service.Break(servicetest.Healthy)
	for want, reply := range map[string]servicetest.Reply{
		"refused the key":     servicetest.OpenAIError(http.StatusUnauthorized, "", "invalid_api_key", servicetest.OpenAIKey),
		"openai.speech_model": servicetest.OpenAIError(http.StatusNotFound, "", "model_not_found", "No such model."),
		"too many requests":   servicetest.OpenAIError(http.StatusTooManyRequests, "insufficient_quota", "", ""),
		"not speech":          {Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {service.URL + "/elsewhere"}}},
	} {
		service.Script(servicetest.SpeechPath, reply)
		fails(want)
	}
	if _, err := v.Speak(t.Context(), "Heat!"); err != nil || len(service.Requests("/elsewhere")) > 0 {
		t.Errorf("once it is mended: %v", err)
	}
}

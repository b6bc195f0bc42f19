package voice

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"supersimbros/game/internal/base/quiet"
)

// The line reaches PowerShell as data on its standard input, and never as part of the script.
const speakWithDotNet = `$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; ` +
	`$line = (New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)).ReadToEnd(); ` +
	`$voice = New-Object Speech.Synthesis.SpeechSynthesizer; $voice.Rate = 1; ` +
	`$voice.SetOutputToWaveFile([IO.Path]::Combine($PWD.ProviderPath, '` + lineFile + `')); $voice.Speak($line); $voice.Dispose()`

const lineFile = "line.wav"

// A program is a command that reads a line from its standard input, and writes lineFile where it is run.
type program []string

func thisComputer() program { return programOf(runtime.GOOS) }

func programOf(system string) program {
	switch system {
	case "darwin":
		return program{"say", "--data-format=LEI16@22050", "-o", lineFile, "-f", "-"}
	case "windows":
		return program{"powershell", "-NoProfile", "-NonInteractive", "-Command", speakWithDotNet}
	}
	return program{"espeak-ng", "-v", "en", "-p", "35", "-b", "1", "-w", lineFile, "--stdin"}
}

func (p program) name() string         { return strings.Join(p, " ") }
func (p program) readsAnyScript() bool { return false }

func (p program) speak(ctx context.Context, text string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "supersimbros-voice-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	command := quiet.Command(ctx, p[0], p[1:]...)
	command.Dir, command.Stdin, command.WaitDelay = folder, strings.NewReader(text), time.Second
	err = command.Run()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("%s is not installed: install it, or turn the voice off in Settings", p[0])
	}
	if err != nil {
		return nil, fmt.Errorf("%s failed (%w)", p[0], err)
	}
	wav, err := os.ReadFile(filepath.Join(folder, lineFile))
	if err != nil {
		return nil, fmt.Errorf("%s wrote no speech", p[0])
	}
	return wav, nil
}

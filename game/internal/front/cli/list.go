package cli

import (
	"os"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

// openList takes in a file, or standard input for "-".
func (s *session) openList(path string) (*lists.Source, error) {
	type result struct {
		source *lists.Source
		err    error
	}
	// A terminal or a pipe can keep a read waiting for ever, and Ctrl-C must still work.
	opened := make(chan result, 1)
	go func() {
		source, err := s.awaitList(path)
		opened <- result{source, err}
	}()
	select {
	case <-s.ctx.Done():
		return nil, s.ctx.Err()
	case done := <-opened:
		return done.source, done.err
	}
}

func (s *session) awaitList(path string) (*lists.Source, error) {
	if path == "-" {
		if isTerminal(s.env.Stdin, s.env.Getenv) {
			s.notice("Type one film on each line. End with Ctrl-D, or on Windows with Ctrl-Z and Enter.")
		}
		return lists.Open("standard input", s.env.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	defer file.Close() //nolint:errcheck // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, invalid.Errorf("\"%s\" is a folder. Name a file in it, such as watched.csv.", identity.CleanText(path))
	}
	return lists.Open(path, file)
}

// readList says what the reader chose and skipped, or refuses where the window would ask.
func (s *session) readList(source *lists.Source, options lists.Options) (*lists.Reading, error) {
	reading, err := source.Read(options)
	if err != nil {
		return nil, err
	}
	err = reading.Check()
	switch {
	case err != nil && reading.OpenOrder != parse.UnknownOrder && options.Order == parse.UnknownOrder:
		return nil, invalid.Errorf("%v Add --dates dmy if the day comes first, or --dates mdy if the month does.", err)
	case err != nil:
		return nil, err
	}
	for _, notice := range reading.Notices {
		s.notice(notice)
	}
	return reading, nil
}

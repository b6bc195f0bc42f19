package cli

import (
	"cmp"
	"io"
	"os"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

// openList takes in a file, or standard input for "-".
func (s *session) openList(path string) (*lists.Source, error) {
	name := path
	if path == "-" {
		name = "standard input"
	}
	return readInput(s, path, "Type one film on each line.", "Name a file in it, such as watched.csv.",
		func(from io.Reader) (*lists.Source, error) { return lists.Open(name, from) })
}

// readInput reads a file, or standard input for "-". A terminal is given the prompt, and a folder is refused with the
// advice. A terminal or a pipe can keep a read waiting for ever, so it returns as soon as Ctrl-C is pressed.
func readInput[T any](s *session, path, prompt, advice string, read func(io.Reader) (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		from, err := s.openInput(path, prompt, advice)
		if err == nil {
			value, err = read(from)
			_ = from.Close() // It was only read.
		}
		done <- err
	}()
	select {
	case <-s.ctx.Done():
		return none, s.ctx.Err()
	case err := <-done:
		return value, err
	}
}

func (s *session) openInput(path, prompt, advice string) (io.ReadCloser, error) {
	if path == "-" {
		if isTerminal(s.env.Stdin, s.env.Getenv) {
			s.notice(prompt + " End with Ctrl-D, or on Windows with Ctrl-Z and Enter.")
		}
		return io.NopCloser(s.env.Stdin), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, invalid.Errorf("\"%s\" is a folder. %s", identity.CleanText(path), advice)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	return file, nil
}

// readList says what the reader chose and left out, or refuses where the window would ask. The catalogue, if one
// is on, is asked about doubtful lines first.
func (s *session) readList(source *lists.Source, options lists.Options) (*lists.Reading, error) {
	options.Catalog = func(films []identity.Film) map[identity.Film]bool {
		return s.connect().Catalog.Existing(s.ctx)(films) // Most lists need no settings, so those are loaded only now.
	}
	reading, err := source.Read(options)
	if err = cmp.Or(err, s.ctx.Err()); err != nil {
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

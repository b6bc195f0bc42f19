package cli

import (
	"cmp"
	"context"
	"os"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

// openList takes in a file, or standard input for "-".
func (s *session) openList(path string) (*lists.Source, error) {
	return unlessStopped(s.ctx, func() (*lists.Source, error) { return s.awaitList(path) })
}

// unlessStopped waits for a read, or for ctx to end. A terminal or a pipe can keep a read waiting for ever, and
// Ctrl-C must still work.
func unlessStopped[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case err := <-done:
		return value, err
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

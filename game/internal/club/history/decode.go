package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// A NewerError is a format that this program does not know.
type NewerError struct{ Format int }

func (e NewerError) Error() string {
	return fmt.Sprintf("its format is %d, and this version reads up to %d", e.Format, historyFormat)
}

// Decode reads a history of any format. Its errors are clauses, such as "it is cut short", or a NewerError.
func Decode(data []byte) (*History, error) {
	history, _, err := decode(data)
	return history, err
}

func decode(data []byte) (history *History, format int, err error) {
	stored, err := parse[storedHistory](data)
	if err != nil {
		// A newer format may have any shape.
		var header struct{ Version int }
		if json.Unmarshal(withoutBOM(data), &header) != nil || header.Version <= historyFormat {
			return nil, 0, err
		}
		stored.Version = header.Version
	}
	switch {
	case stored.Version > historyFormat:
		return nil, 0, NewerError{stored.Version}
	case stored.Version < 1:
		return nil, 0, errors.New("it has no version")
	}
	history, err = stored.load()
	return history, stored.Version, err
}

// parse refuses unknown fields, since the next write would lose them.
func parse[T any](data []byte) (stored T, err error) {
	data = withoutBOM(data)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&stored); err != nil {
		return stored, explain(data, err)
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return stored, errors.New("there is more text after its end")
	}
	return stored, nil
}

// withoutBOM drops the mark that Notepad may add.
func withoutBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// explain says where a person with a text editor should look.
func explain(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d has the wrong kind of value", line(wrong.Offset))
	}
	if moment, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("the time %q is not written like 2026-12-10T20:00:00Z", moment.Value)
	}
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short")
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

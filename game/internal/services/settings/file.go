package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/BurntSushi/toml"

	"supersimbros/game/internal/base/atomicfile"
)

// A file is config.toml as its owner left it, with keys that this release does not know.
type file struct {
	values   map[string]any
	comments []byte // the lines that are only a comment
}

// readFile takes a missing file for an empty one. It quotes nothing from a damaged file, which may hold keys.
func readFile(path string) (file, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return file{}, fmt.Errorf("the settings cannot be read: %w", err)
	}
	read := file{values: map[string]any{}}
	if err := toml.Unmarshal(data, &read.values); err != nil {
		syntax, _ := errors.AsType[toml.ParseError](err)
		return file{}, fmt.Errorf("line %d of %s is not valid TOML, so the file is ignored: mend it or delete it",
			max(syntax.Position.Line, 1), path)
	}
	for _, field := range new(Settings).fields() {
		if _, present := read.values[field.table]; present && read.table(field) == nil {
			return file{}, fmt.Errorf("%s in %s must be a [%[1]s] table, so the file is ignored: mend it or delete it",
				field.table, path)
		}
	}
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if line = bytes.TrimSpace(line); bytes.HasPrefix(line, []byte("#")) {
			read.comments = append(append(read.comments, line...), '\n')
		}
	}
	return read, nil
}

func (f file) table(of field) map[string]any {
	if of.table == "" {
		return f.values
	}
	table, _ := f.values[of.table].(map[string]any)
	return table
}

func (f file) get(of field) (value any, found bool) {
	value, found = f.table(of)[of.key]
	return value, found
}

// put sets a value. Empty text removes it, which brings the default back.
func (f file) put(of field, value any) {
	switch table := f.table(of); {
	case value == "":
		delete(table, of.key)
	case table == nil:
		f.values[of.table] = map[string]any{of.key: value}
	default:
		table[of.key] = value
	}
}

// write saves the file so that its owner alone can read it.
func (f file) write(path string) error {
	text := bytes.NewBuffer(f.comments)
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	if err := encoder.Encode(f.values); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, text.Bytes(), 0o600)
}

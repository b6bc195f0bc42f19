//go:build !js

package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supersimbros/game/internal/base/atomicfile"
)

// A file is config.toml as its owner left it, with comments, and with keys that this release does not know.
type file struct {
	mark   []byte // a byte order mark, if the file had one
	text   []byte // in UTF-8, as which it is saved
	values map[string]any
}

// readFile takes a missing file for an empty one. It quotes nothing from a damaged file, which may hold keys.
func readFile(path string) (file, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return file{}, fmt.Errorf("the settings cannot be read: %w", err)
	}
	var read file
	read.text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what it cannot decode.
	if !bytes.Equal(read.text, data) {
		read.mark = []byte("\ufeff")
	}
	if err := toml.Unmarshal(read.text, &read.values); err != nil {
		syntax, _ := errors.AsType[toml.ParseError](err)
		return file{}, fmt.Errorf("line %d of %s is not valid TOML, so the file is ignored: mend it or delete it",
			max(syntax.Position.Line, 1), path)
	}
	for _, field := range new(Settings).fields() {
		_, isTable := read.values[field.table].(map[string]any)
		if _, present := read.values[field.table]; present && !isTable && field.table != "" {
			return file{}, fmt.Errorf("%s in %s must be a [%[1]s] table, so the file is ignored: mend it or delete it",
				field.table, path)
		}
	}
	return read, nil
}

func (f *file) get(of field) (value any, found bool) {
	table := f.values
	if of.table != "" {
		table, _ = f.values[of.table].(map[string]any)
	}
	value, found = table[of.key]
	return value, found
}

// put sets one value, and leaves every other byte as it is. Empty text brings the default back.
func (f *file) put(of field, value any) error {
	if _, found := f.get(of); !found && value == "" {
		return nil
	}
	edited := file{mark: f.mark, text: withValue(f.text, of, value)}
	err := toml.Unmarshal(edited.text, &edited.values)
	if got, _ := edited.get(of); err != nil || got != value {
		return fmt.Errorf("%s cannot be written into config.toml: change it there by hand", of.name())
	}
	*f = edited
	return nil
}

// write saves the file so that its owner alone can read it.
func (f *file) write(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, slices.Concat(f.mark, f.text), 0o600)
}

//go:build !js

package settings

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// withValue returns valid TOML text with one setting changed or added. It splices the text at offsets that the parser
// reports, because decoding and encoding again would lose the comments, the order and the spacing.
//
// The decoder in file.go reports no offsets, hence a second library. That library's decoder cannot replace ours: it
// refuses files that people have, such as one with both "show.calm = true" and a [show] heading.
func withValue(text []byte, of field, value any) []byte {
	spelt, _ := json.Marshal(value) // TOML reads JSON's strings, whole numbers and booleans.
	e := editor{text: text, field: of, value: string(spelt), newline: "\n"}
	if bytes.Contains(text, []byte("\r\n")) {
		e.newline = "\r\n"
	}
	e.planForNewTable()

	var parser unstable.Parser
	parser.Reset(text)
	var table []string
	for parser.NextExpression() && !e.found {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			e.visit(node, table, false)
			continue
		}
		var end int
		if table, end = keyOf(node); slices.Equal(table, []string{of.table}) {
			e.planLineAfter(end, of.key)
		}
	}
	return slices.Concat(text[:e.from], []byte(e.insert), text[e.to:])
}

// An editor looks for the place of one setting. Its plan is to put insert in place of text[from:to], and it takes a
// new plan at each better place: the setting's own value, or else the end of the last line of its table.
type editor struct {
	text           []byte
	field          field
	value, newline string

	from, to int
	insert   string
	found    bool // the setting is in the text already
}

// visit looks at one "key = value" of a table, which is inline if it is written between braces.
func (e *editor) visit(pair *unstable.Node, table []string, inline bool) {
	key, keyEnd := keyOf(pair)
	path, end := slices.Concat(table, key), int(pair.Raw.Offset+pair.Raw.Length)
	wanted := []string{e.field.table, e.field.key}
	if e.field.table == "" {
		wanted = wanted[1:]
	}
	isOwnTable := slices.Equal(table, wanted[:len(wanted)-1])
	switch {
	case slices.Equal(path, wanted):
		valueStart := end - len(bytes.TrimLeft(e.text[keyEnd:end], " \t="))
		e.from, e.to, e.insert, e.found = valueStart, end, e.value, true
	case isOwnTable && inline:
		e.planAt(end, ", "+e.field.key+" = "+e.value)
	case isOwnTable:
		e.planLineAfter(end, e.field.key)
	case slices.Equal(path, []string{e.field.table}): // show = { volume = 5 }
		e.planAt(int(pair.Value().Raw.Offset)+len("{"), e.field.key+" = "+e.value)
		for inner := pair.Value().Children(); inner.Next() && !e.found; {
			e.visit(inner.Node(), path, true)
		}
	case len(table) == 0 && key[0] == e.field.table: // show.volume = 5
		e.planLineAfter(end, e.field.name())
	}
}

func (e *editor) planAt(offset int, insert string) { e.from, e.to, e.insert = offset, offset, insert }

// planLineAfter adds a line under the one that holds offset, so that a comment there stays with its own value.
func (e *editor) planLineAfter(offset int, key string) {
	lineEnd := len(e.text)
	if rest := bytes.IndexAny(e.text[offset:], "\r\n"); rest >= 0 {
		lineEnd = offset + rest
	}
	e.planAt(lineEnd, e.newline+key+" = "+e.value)
}

// planForNewTable starts a table at the end of the text. A setting that has no table must come before them all.
func (e *editor) planForNewTable() {
	line, gap := e.field.key+" = "+e.value+e.newline, e.newline
	if len(e.text) == 0 {
		gap = ""
	}
	if e.field.table == "" {
		e.planAt(0, line+gap)
	} else {
		e.planAt(len(e.text), gap+"["+e.field.table+"]"+e.newline+line)
	}
}

// keyOf returns the parts of a heading's or a pair's dotted key, and the offset at which it ends.
func keyOf(node *unstable.Node) (parts []string, end int) {
	for key := node.Key(); key.Next(); {
		part := key.Node()
		parts, end = append(parts, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
	}
	return parts, end
}

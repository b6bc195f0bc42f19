package lists

import (
	"fmt"
	"iter"
	"strings"
)

const (
	maxColumns     = 1000
	maxCurlyQuoted = 2000 // bytes
)

var errTooManyColumns = fmt.Errorf("it has too many columns: a table can have at most %d columns. "+
	"Put one film on each line", maxColumns)

// A row is one record of a table. Its cells are unquoted but not trimmed, and last until the next row is read.
type row struct {
	line   int
	cells  []string
	quoted bool // some cell was
}

// cell returns a trimmed cell; short rows and the column -1 read as empty.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return trim(r.cells[column])
}

// width leaves out empty cells at the end.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cell(width-1) == "" {
		width--
	}
	return width
}

func (r row) String() string { return strings.Trim(strings.Join(r.cells, " "), " ") }

// rows yields the rows that hold something. It does not use encoding/csv, which either refuses a stray quotation
// mark or lets an unclosed one swallow the rows below, and knows nothing of spaces round quotes or of curly ones.
func rows(text string, separator byte) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		s := scanner{rest: text, separator: separator, line: 1}
		var current row
		for s.rest != "" {
			if err := s.next(&current); err != nil {
				yield(row{}, err)
				return
			}
			if !current.isDecoration() && !yield(current, nil) {
				return
			}
		}
	}
}

func (r row) isDecoration() bool {
	for i := range r.cells {
		if !isDecoration(r.cell(i)) {
			return false
		}
	}
	return true
}

type scanner struct {
	rest      string
	separator byte
	line      int
}

func (s *scanner) next(r *row) error {
	*r = row{line: s.line, cells: r.cells[:0]}
	if s.separator == '|' {
		s.rest = strings.TrimPrefix(strings.TrimLeft(s.rest, " "), "|")
	}
	for len(r.cells) < maxColumns {
		cell, quoted, err := s.quotedCell()
		if err != nil {
			return err
		}
		if !quoted {
			cell = s.bareCell()
		}
		r.cells, r.quoted = append(r.cells, cell), r.quoted || quoted
		if s.rest == "" {
			return nil
		}
		end := s.rest[0]
		if s.rest = s.rest[1:]; end == '\n' {
			s.line++
			return nil
		}
	}
	return fmt.Errorf("line %d: %w", r.line, errTooManyColumns)
}

func (s *scanner) bareCell() string {
	end := 0
	for end < len(s.rest) && !s.endsCell(end) {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	if s.separator == '|' {
		return strings.ReplaceAll(cell, `\|`, "|")
	}
	return cell
}

func (s *scanner) endsCell(at int) bool {
	escaped := s.separator == '|' && at > 0 && s.rest[at-1] == '\\'
	return s.rest[at] == '\n' || s.rest[at] == s.separator && !escaped
}

// quotedCell reads a cell that is quoted as a whole. One that only starts with a quotation is left for bareCell.
func (s *scanner) quotedCell() (cell string, quoted bool, err error) {
	start := strings.TrimLeft(s.rest, " \u00a0")
	var after string
	switch {
	case s.separator == '|':
		return "", false, nil
	case strings.HasPrefix(start, `"`):
		end := closingQuote(start)
		if end < 0 {
			return "", false, s.unclosed()
		}
		cell, after = strings.ReplaceAll(start[1:end], `""`, `"`), start[end+1:]
	case strings.HasPrefix(start, "“"):
		end := strings.Index(start[:min(len(start), maxCurlyQuoted)], "”")
		if end < 0 || strings.Contains(start[:end], "\n") {
			return "", false, nil
		}
		cell, after = start[len("“"):end], start[end+len("”"):]
	default:
		return "", false, nil
	}
	breaks := strings.Count(cell, "\n")
	if after = strings.TrimLeft(after, " \u00a0"); after == "" || after[0] == '\n' || after[0] == s.separator {
		s.rest, s.line = after, s.line+breaks
		return cell, true, nil
	}
	if breaks > 0 {
		return "", false, s.unclosed()
	}
	return "", false, nil
}

func (s *scanner) unclosed() error {
	return fmt.Errorf("line %d: a quotation mark is never closed. Close it or take it out", s.line)
}

func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return i
		}
		i++
	}
	return -1
}

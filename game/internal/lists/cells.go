package lists

import (
	"strings"

	"supersimbros/game/internal/night"
)

// formulaStarts are the characters with which a spreadsheet takes a cell for a formula.
const formulaStarts = "=+-@"

// TextCell writes users' text for a table so that a spreadsheet keeps it as text, and this package reads it back.
func TextCell(text string) string {
	if isGuarded("'" + text) {
		return "'" + text
	}
	return text
}

// isGuarded reports whether a cell starts with the apostrophe that TextCell adds.
func isGuarded(cell string) bool {
	rest := strings.TrimLeft(cell, "'")
	return rest != cell && rest != "" && strings.IndexByte(formulaStarts, rest[0]) >= 0
}

// PickersCell writes names for one cell so that they read back as the same people, even one called "Eli & Flo".
func PickersCell(names []night.Name) string {
	parts := make([]string, len(names))
	plain := true
	for i, name := range names {
		parts[i] = string(name)
		plain = plain && !strings.ContainsAny(parts[i], "&,/+; ")
	}
	if plain {
		return TextCell(strings.Join(parts, " & "))
	}
	return TextCell(strings.Join(parts, "; ") + ";")
}

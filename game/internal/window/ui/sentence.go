package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence makes a sentence of a phrase, such as an error's.
func Sentence(text string) string {
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!") {
		return Capital(text)
	}
	return strings.TrimSuffix(Capital(text), ".") + "."
}

// Package english writes numbers and lists as they stand in an English sentence. It knows nothing of the game.
package english

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Thousands gives "1,000,000".
func Thousands(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// Counted gives "1 film" or "12,000 films".
func Counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Thousands(int64(n)) + " " + noun
}

// Ordinal gives "1st", "2nd" or "11th".
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; n/10%10 != 1 && last >= 1 && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// Percent gives "12.5%" for 0.125 and one decimal.
func Percent(fraction float64, decimals int) string {
	return strconv.FormatFloat(100*fraction, 'f', decimals, 64) + "%"
}

// Listed gives "Ana", "Ana and Ben" or "Ana, Ben and Cy".
func Listed[S ~string](items []S) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			text.WriteString(" and ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(string(item))
	}
	return text.String()
}

// Clause returns an error's words for use inside a sentence. Windows ends its own errors with a full stop.
func Clause(err error) string { return strings.TrimRight(err.Error(), ". \r\n") }

// Cause is Clause without the system call and the path that a file's error starts with. That path may be a temporary
// file's, or hold control characters.
func Cause(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return Clause(err)
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives an error's message with a capital, and a full stop unless it ends in a mark of its own.
func Sentence(err error) string {
	text := Capital(Clause(err))
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!") {
		return text
	}
	return text + "."
}

package season

import (
	"fmt"
	"strconv"
	"strings"

	"supersimbros/game/internal/phrase"
)

// Title gives "2026" or "All time".
func (s Season) Title() string { return YearTitle(s.Year) }

// YearTitle gives "2026", or "All time" for AllTime.
func YearTitle(year int) string {
	if year == AllTime {
		return "All time"
	}
	return strconv.Itoa(year)
}

// Extent gives "41 nights, 37 contests".
func (s Season) Extent() string {
	if s.Contests == 0 {
		return phrase.Counted(s.Nights, "night")
	}
	return phrase.Counted(s.Nights, "night") + ", " + phrase.Counted(s.Contests, "contest")
}

// Signed gives luck to so many decimals, as "+1.3" or "-0.4", and never a negative zero.
func Signed(luck float64, decimals int) string {
	text := fmt.Sprintf("%+.*f", decimals, luck)
	if strings.Trim(text, "-0.") == "" {
		return "+" + text[1:]
	}
	return text
}

// Stars gives a mean rating as "4.3".
func Stars(mean float64) string { return fmt.Sprintf("%.1f", mean) }

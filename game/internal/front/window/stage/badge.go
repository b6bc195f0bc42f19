package stage

import (
	"strings"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// A Badge says whether a contest counts.
type Badge struct {
	Text  string
	Color ui.Color
}

// BadgeOf returns the badge of a show that is played on the night tonight.
func BadgeOf(show club.Screening, tonight house.Date) Badge {
	words, color := []string{"This one counts"}, ui.Good
	switch {
	case show.Practice:
		words[0], color = "Practice", ui.Soft
	case !show.Recorded():
		words[0], color = "Not recorded", ui.Danger
	case show.Undone && !show.Seen:
		words[0], color = "Undone: this does not count", ui.Danger
	case show.Undone:
		words, color = []string{"Replay", "undone"}, ui.Soft
	case show.Seen:
		words, color = []string{"Replay", show.Night.Short(tonight)}, ui.Soft
	case show.Night != tonight: // Another date has other rules, and no attempts so far.
		words[0], color = "Counts for "+show.Night.Spoken(tonight)+", not tonight", ui.Gold
	}
	switch {
	case show.Attempt > 1:
		words = append(words, wording.Attempt(show.Attempt))
	case show.DoubleFeature:
		words = append(words, "double feature")
	}
	if show.Forced {
		words = append(words, "rule waived")
	}
	if show.Contest.Skill() {
		words = append(words, "skill counts")
	}
	return Badge{strings.Join(words, " · "), color}
}

// Draw draws the badge in room.
func (b Badge) Draw(c *ui.Canvas, room ui.Rect, align ui.Align) {
	style := ui.Style{Face: ui.Display, Size: ui.Label, Color: b.Color, Align: ui.AlignCentre, Tracking: 0.03}
	width := min(c.Measure(b.Text, style)+40, room.W)
	pill := ui.Box(room.X+(room.W-width)*float64(align)/2, room.Y, width, room.H)
	c.Mark(ui.Overlay, "the badge", pill)
	c.Fill(pill, pill.H/2, ui.Glass)
	c.Border(pill, pill.H/2, 2, b.Color)
	c.Text(b.Text, pill.Inset(12, 0), style)
}

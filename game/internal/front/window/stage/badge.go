package stage

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// A Badge says whether a contest counts, and anything that the room should know of who rolled it.
type Badge struct {
	Text, Roll string // Roll may be empty
	Color      ui.Color
	Age        float64 // seconds on the screen. If Text and Roll do not fit side by side, they take turns
}

// BadgeOf returns the badge of a show that is played on the night tonight.
func BadgeOf(show club.Screening, tonight house.Date) Badge {
	words, color := []string{"This one counts"}, ui.Good
	switch {
	case show.Practice:
		words[0], color = "Practice", ui.Soft
	case !show.Recorded() && !show.Seen:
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
	badge := Badge{Text: strings.Join(words, " · "), Color: color}
	if rolledAlone(show.Roll) && !show.Practice && !show.Seen && !show.Contest.Walkover() {
		badge.Roll = "this laptop rolled alone"
	}
	return badge
}

func rolledAlone(roll club.Roll) bool { return roll.Rolled() && len(roll.Throwers) == 0 }

// Resumed returns the Roll of a resumed contest's badge: "rolled 10 Dec, 20:04 by Ana and 4 more".
func Resumed(roll club.Roll, tonight house.Date) string {
	if roll.At.IsZero() {
		return "resumed"
	}
	when, who := roll.At.Format("15:04"), english.Listed(roll.Throwers)
	if day := house.DateOf(roll.At); day != tonight {
		when = day.Short(tonight) + ", " + when
	}
	switch count := len(roll.Throwers); {
	case count == 0:
		who = "the laptop alone"
	case count > 3:
		who = fmt.Sprintf("%s and %d more", roll.Throwers[0], count-1)
	}
	return fmt.Sprintf("resumed: rolled %s by %s", when, who)
}

// Draw draws the badge in room.
func (b Badge) Draw(c *ui.Canvas, room ui.Rect, align ui.Align) {
	style := ui.Style{Face: ui.Display, Size: ui.Label, Color: b.Color, Align: ui.AlignCentre, Tracking: 0.03}
	const padding, turnSeconds = 40, 4
	text := b.Text
	switch both := b.Text + " · " + b.Roll; {
	case b.Roll == "":
	case c.Measure(both, style)+padding <= room.W:
		text = both
	case int(b.Age/turnSeconds)%2 == 1:
		text, style.Users = b.Roll, true
	}
	width := min(c.Measure(text, style)+padding, room.W)
	pill := ui.Box(room.X+(room.W-width)*float64(align)/2, room.Y, width, room.H)
	c.Mark(ui.Overlay, "the badge", pill)
	c.Fill(pill, pill.H/2, ui.Glass)
	c.Border(pill, pill.H/2, 2, b.Color)
	c.Text(text, pill.Inset(12, 0), style)
}

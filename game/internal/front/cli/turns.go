package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/commentary"
)

// printTurns gives each film a column when there are few, and otherwise gives only the favourite's chance.
func (s *session) printTurns(c contest.Contest, o outcome) {
	const mostColumns, headerLength = 8, 10
	header, align := []string{"Turn", "Attacker", "Target", "Roll", "HP left"}, "rllrr"
	if len(c.Films) > mostColumns {
		header, align = append(header, "Chance", "Favourite"), align+"rl"
	} else {
		for _, entry := range c.Films {
			header = append(header, shortened(entry.Label(), headerLength))
			align += "r"
		}
	}
	turns := newTable(align, header...)
	for i, hit := range o.Turns {
		title := func(seat int) string { return c.Films[o.Fighters[seat].Film].Label() }
		cells := []string{
			strconv.Itoa(i + 1), title(hit.Attacker), title(hit.Target), strconv.Itoa(hit.Roll), strconv.Itoa(hit.HPLeft),
		}
		if best := slices.Max(hit.Odds); len(c.Films) > mostColumns {
			cells = append(cells, english.Percent(best, 1), c.Films[slices.Index(hit.Odds, best)].Label())
		} else {
			for _, chance := range hit.Odds {
				cells = append(cells, english.Percent(chance, 1))
			}
		}
		turns.add("", cells...)
	}
	s.printTable(turns)
	s.blankLine()
}

func shortened(text string, most int) string {
	characters := []rune(printable(text))
	if len(characters) <= most {
		return string(characters)
	}
	return strings.TrimSpace(string(characters[:most-1])) + "…"
}

// A caption is a line of commentary, after the turn that it is about.
type caption struct {
	Turn int             `json:"turn"` // an index into the turns
	Kind commentary.Kind `json:"kind"`
	Text string          `json:"text"`
}

// commentaryOn gives the lines that the window shows for the same fight.
func (s *session) commentaryOn(show club.Screening) ([]caption, error) {
	var past club.Overview
	if !show.Practice {
		past, _ = s.club.Overview(show.Night) // With no history there is no past to tell.
	}
	sober := make([]bool, len(show.Contest.Films))
	for film, entry := range show.Contest.Films {
		sober[film] = commentary.Sober(entry.Film, s.connect().Catalog.Known(entry.Film).Genres)
	}
	said, err := commentary.Bill{
		Contest: show.Contest, Club: commentary.Recall(past.Contests, show), Sober: func(film int) bool { return sober[film] },
	}.Transcript()
	return orEmpty(each(said, func(c commentary.Caption) caption { return caption{c.Step, c.Kind, c.Text} })), err
}

func (s *session) printCommentary(captions []caption) {
	lines := newTable("rl", "Turn", "Commentary")
	for _, line := range captions {
		lines.add("", strconv.Itoa(line.Turn+1), line.Text)
	}
	s.printTable(lines)
	s.blankLine()
}

func (s *session) printPlaces(c contest.Contest, o outcome) {
	places := newTable("rllrrl", "", "Film", "Picked by", "Share", "HP", "")
	for place, film := range o.Order {
		entry, row := c.Films[film], style("")
		if place == 0 {
			row = winning
		}
		places.add(row, strconv.Itoa(place+1), entry.String(), backersOf(entry), english.Percent(c.Films.Share(film), 1),
			startingHP(c, film), o.fate(c, film))
	}
	s.printTable(places)
}

// startingHP is empty outside the arena.
func startingHP(c contest.Contest, film int) string {
	if !c.Mode.HasHP() {
		return ""
	}
	hp := c.Entrants[slices.IndexFunc(c.Entrants, func(e contest.Entrant) bool { return e.Film == film })].HP.String()
	if copies := c.Films[film].Weight(); c.Duplicate && copies > 1 {
		return fmt.Sprintf("%d × %s", copies, hp)
	}
	return hp
}

// fate says how a film's last fighter fell, or what its seats gathered under party rules.
func (o outcome) fate(c contest.Contest, film int) string {
	for i, hit := range slices.Backward(o.Turns) {
		if film != o.Winner && hit.HPLeft == 0 && o.Fighters[hit.Target].Film == film {
			return fmt.Sprintf("out on turn %d, to %s", i+1, c.Films[o.Fighters[hit.Attacker].Film].Label())
		}
	}
	if o.Coins == nil {
		return ""
	}
	coins := 0
	for seat, held := range o.Coins {
		if o.Seats[seat] == film {
			coins += held
		}
	}
	return english.Counted(coins, "coin")
}

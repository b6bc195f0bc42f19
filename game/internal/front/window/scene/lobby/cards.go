package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// With more films than these, cards say less.
const (
	mostWithFacts = 10 // the runtime and the end share a line
	mostNamed     = 16 // beyond, only the share

	narrowestInARow  = 165 // of a cell with the large caption
	narrowestCaption = 150 // of one with the small caption
	longestWalk      = 560
	cardGap          = 16
	captionLine      = 31
	shareLine        = 72
)

// A card is one film of the lineup, or one sealed pick: a character, with a caption under its feet.
type card struct {
	film                     identity.Film
	firstRow                 evening.RowID
	sealed                   bool
	share, strength, backers string
	runtime, ends, streaming string

	color ui.Color

	cell, figure ui.Rect // the whole card, and the part that its character stands in
	walker
}

// A walker is a card's character, on its way to its place or standing there.
type walker struct {
	foot    ui.Point
	width   float64 // of its poster
	age     float64
	arrived float64 // seconds since it first reached its place
	walking bool
}

// A character's size, in widths of its poster. Neighbours' gloves may overlap a little.
const (
	figureHeight = puppet.Height
	figureWidth  = 1.5
)

func (c *card) place() (foot ui.Point, width float64) {
	return c.figure.At(0.5, 1), c.figure.H / figureHeight
}

func (c *card) tick() {
	const stride = 1000 * ui.Dt
	foot, width := c.place()
	distance := foot.Sub(c.foot).Length()
	c.age, c.walking = c.age+ui.Dt, distance > stride
	c.foot, c.width = c.foot.Toward(foot, stride/max(distance, stride)), ui.Lerp(c.width, width, ui.Pull(0.25))
	if !c.walking || c.arrived > 0 {
		c.arrived += ui.Dt
	}
}

// titled returns a film with a title for its title card, even if only a link is known.
func titled(film identity.Film) identity.Film {
	film.Title = film.Label()
	return film
}

func (c card) shown() identity.Film { return titled(c.film) }

func (c card) is(other card) bool {
	if c.sealed || other.sealed {
		return c.sealed == other.sealed && c.firstRow == other.firstRow
	}
	return c.film == other.film || c.film.Is(other.film)
}

// A deck is the cards on show.
type deck struct {
	props *Props
	now   *evening.Snapshot
	room  ui.Rect
	cards []card
}

func (d *deck) tick() {
	for i := range d.cards {
		d.cards[i].tick()
	}
}

// deal makes a card for each film. A new one walks on from the side of the list, and the others make room.
func (d *deck) deal(now *evening.Snapshot, room ui.Rect) {
	old := d.cards
	d.now, d.room, d.cards = now, room, nil
	palette := stage.PaletteOf(now.Lineup, now.People())
	for i := range now.Lineup {
		d.cards = append(d.cards, d.cardOf(i))
		d.cards[i].color = palette.Of(i)
	}
	var films []identity.Film
	for _, c := range d.cards {
		films = append(films, c.shown())
	}
	d.props.Posters.Cards.Seat(films)
	for i, row := range now.Rows {
		if row.Sealed && row.In {
			d.cards = append(d.cards, card{firstRow: row.ID, sealed: true, strength: "ready", backers: string(row.Person), color: ui.FilmColor(i)})
		}
	}
	d.place()
	for i := range d.cards {
		c := &d.cards[i]
		c.foot, c.width = c.place()
		c.foot.X = max(room.X+c.width/2, c.foot.X-longestWalk)
		if was := slices.IndexFunc(old, c.is); was >= 0 {
			c.walker = old[was].walker
		}
	}
}

func (d *deck) cardOf(film int) card {
	entry := d.now.Lineup[film]
	c := card{film: entry.Film, share: wording.Percent(d.now.Lineup.Share(film)), strength: d.strength(film), backers: wording.Backers(entry)}
	for _, row := range slices.Backward(d.now.Rows) {
		if row.Entry != film {
			continue
		}
		c.firstRow = row.ID
		details := row.Match.Details
		c.streaming = cmp.Or(strings.Join(details.Streaming, ", "), c.streaming)
		if details.Runtime > 0 {
			c.runtime, c.ends = wording.Runtime(int(details.Runtime.Minutes())), wording.EndsAt(d.props.Now(), details.Runtime)
		}
	}
	return c
}

// strength says how a film's share is made good.
func (d *deck) strength(film int) string {
	films, options := d.now.Lineup, d.now.Options
	picks := films[film].Weight()
	switch {
	case len(films) == 1:
		return "wins outright"
	case !options.Mode.HasHP():
		return english.Counted(picks, options.Mode.Place())
	case options.Duplicate && picks > 1:
		return fmt.Sprintf("%d×100", picks)
	case d.now.FairHP == nil:
		return "100 HP"
	}
	return fmt.Sprintf("%.0f HP", d.now.FairHP[film].Points())
}

// roomy reports whether the cards stand in one row, with all there is to say under them.
func (d *deck) roomy() bool {
	count := len(d.now.Lineup)
	if d.now.Options.Sealed {
		count = d.now.Picks
	}
	const leastHeight = 330
	return float64(count)*(narrowestInARow+cardGap) <= d.room.W+cardGap && d.room.H >= leastHeight
}

func (d *deck) hasFacts() bool {
	return slices.ContainsFunc(d.cards, func(c card) bool { return c.runtime != "" || c.streaming != "" })
}

func (d *deck) captionHeight() float64 {
	switch n, facts := len(d.cards), d.hasFacts(); {
	case d.roomy() && facts:
		return shareLine + 5*captionLine + 10
	case d.roomy():
		return shareLine + 2*captionLine + 14
	case n <= mostWithFacts && facts:
		return 3*captionLine + 8
	case n <= mostNamed:
		return 2*captionLine + 10
	}
	return captionLine
}

// place finds the grid with the largest posters, and centres each of its rows.
func (d *deck) place() {
	const widest, roomForTwoRows = 330, 380 // a cell's width, and a height
	n, caption := len(d.cards), d.captionHeight()
	room := d.room
	gap, slimness := float64(cardGap), figureWidth
	if n > mostNamed {
		gap, slimness = gap/2, 1.25
	}
	var rows, columns int
	var cellWidth, width float64
	for tried := 1; tried <= n; tried++ {
		across := (n + tried - 1) / tried
		cell := min((room.W+gap)/float64(across)-gap, widest)
		fits := min(cell/slimness, ((room.H+gap)/float64(tried)-gap-caption)/figureHeight)
		if fits > width || tried == 1 {
			rows, columns, cellWidth, width = tried, across, cell, fits
		}
		if tried == 1 && cell < narrowestCaption && room.H > roomForTwoRows {
			width = 0 // one long row has no room for its captions
		}
	}
	if !d.hasFacts() || n > mostWithFacts {
		cellWidth = min(cellWidth, max(width*slimness, 200))
	} else {
		cellWidth = min(cellWidth, max(width*slimness, 230))
	}
	width = max(width, 16)
	height := width*figureHeight + caption
	top := room.Centre().Y - (float64(rows)*(height+gap)-gap)/2
	for i := range d.cards {
		inRow := min(columns, n-i/columns*columns)
		left := room.Centre().X - (float64(inRow)*(cellWidth+gap)-gap)/2
		cell := ui.Box(left+float64(i%columns)*(cellWidth+gap), top+float64(i/columns)*(height+gap), cellWidth, height)
		d.cards[i].cell = cell
		d.cards[i].figure, _ = cell.CutTop(width * figureHeight)
	}
}

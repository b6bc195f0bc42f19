package lobby

import (
	"context"
	"image"
	"slices"
	"strings"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/wording"
)

const (
	suggestPause = 0.25 // seconds without a key before the catalog is asked
	shortestHint = 2    // letters
	noOffer      = -1

	offerHeight    = 72
	thumbnailWidth = 40
	menuGap        = 6
	fewestBelow    = 4 // The menu opens upward only when fewer offers fit under the field.
)

// The menu offers films under the editor. None is highlighted until the host moves into it, so that Enter
// takes what was typed however late a suggestion arrives.
type menu struct {
	props *Props
	list  *list

	offers    []*offer
	highlight int
	query     identity.Film
	rules     house.Rules
	rematch   bool // it is for changing a match
	due       timer
	cancels   []func()
}

// An offer is one film of the menu.
type offer struct {
	film      identity.Film
	note      string
	refused   bool
	asTyped   bool           // it is to have no match
	credit    catalog.Credit // of the source that suggests it, if one does
	thumbnail *image.RGBA
}

func (o *offer) listed() bool { return o.credit != 0 }

func (m *menu) close() {
	for _, cancel := range m.cancels {
		cancel()
	}
	*m = menu{props: m.props, list: m.list, highlight: noOffer}
}

// open offers the friends' films that fit what has been typed at once, and the catalog's once typing pauses.
func (m *menu) open(now *evening.Snapshot) {
	stale, editor := m.offers, &m.list.editor
	m.close()
	typed, err := parse.Film(editor.field.Text())
	if editor.column != filmColumn || err != nil || len([]rune(typed.Title)) < shortestHint {
		return
	}
	m.query, m.rules = typed, now.Rules
	key := identity.TitleKey(typed.Title)
	fits := func(film identity.Film) bool { return strings.Contains(identity.TitleKey(film.Title), key) }
	for i, entry := range now.Lineup {
		byName := slices.ContainsFunc(entry.Backers, identity.Name(typed.Title).Is)
		if i != editor.row.Entry && (fits(entry.Film) || byName) {
			m.add(&offer{film: entry.Film, note: strings.TrimSpace("back it with " + wording.Backers(entry))})
		}
	}
	if lost := editor.row.Lost; lost.Title != "" && fits(lost) {
		m.add(&offer{film: lost, note: "the pick of last time"})
	}
	for _, old := range stale { // They stay until the new ones come, or the menu would blink at every key.
		if old.listed() && fits(old.film) {
			m.add(old)
		}
	}
	m.due.start(suggestPause)
}

// openForMatch offers the other films that the editor's row may mean.
func (m *menu) openForMatch(now *evening.Snapshot) {
	row := m.list.editor.row
	typed := identity.Film{Title: row.Film.Title, Year: row.Film.Year}
	if was := row.Match.Typed; was.Title != "" {
		typed = identity.Film{Title: was.Title, Year: was.Year}
	}
	m.query, m.rules, m.rematch = typed, now.Rules, true
	m.add(&offer{film: typed, note: "as typed, with no match", asTyped: true})
	m.suggest()
}

func (m *menu) add(o *offer) bool {
	repeat := slices.ContainsFunc(m.offers, func(other *offer) bool { return !other.asTyped && other.film.Is(o.film) })
	if repeat || len(m.offers) >= m.room() {
		return false
	}
	if refusal := m.rules.CheckFilm(o.film); refusal != nil && !o.asTyped {
		o.note, o.refused = refusal.Reason(), true
	}
	m.offers = append(m.offers, o)
	return true
}

func (m *menu) tick() {
	if m.due.tick() {
		m.suggest()
	}
}

// suggest says nothing of a failure: the evening does, when the pick is matched.
func (m *menu) suggest() {
	query := m.query
	m.cancels = append(m.cancels, ui.Go(m.props.Work, func(ctx context.Context) ([]catalog.Suggestion, error) {
		return m.props.Catalog.Suggest(ctx, query)
	}, func(found []catalog.Suggestion, _ error) {
		old := m.offers
		if m.highlight == noOffer { // Else the host is choosing, and nothing may move.
			m.offers = slices.DeleteFunc(slices.Clone(old), (*offer).listed)
		}
		for _, suggestion := range found {
			o := &offer{film: suggestion.Film, note: suggestion.Film.Original, credit: suggestion.Credit}
			if i := slices.IndexFunc(old, func(was *offer) bool { return was.film == o.film }); i >= 0 {
				o.thumbnail = old[i].thumbnail
			}
			if row := m.list.editor.row; m.rematch && row.Match.Outcome == catalog.Found && o.film.Is(row.Film) {
				o.note = "the match now"
			}
			if m.add(o) && o.thumbnail == nil {
				m.fetchThumbnail(o, suggestion)
			}
		}
	}))
}

func (m *menu) fetchThumbnail(o *offer, of catalog.Suggestion) {
	m.cancels = append(m.cancels, ui.Go(m.props.Work, func(ctx context.Context) (*image.RGBA, error) {
		picture, err := m.props.Catalog.Thumbnail(ctx, of)
		if err != nil {
			return nil, err
		}
		return ui.Shrink(picture, thumbnailWidth), nil
	}, func(small *image.RGBA, _ error) { o.thumbnail = small }))
}

// handle reports whether an event was the menu's, and returns the offer that it chose, if any.
func (m *menu) handle(e ui.Event) (chosen *offer, taken bool) {
	if len(m.offers) == 0 {
		return nil, false
	}
	under := noOffer
	for i := range m.offers {
		if m.box(i).Has(e.At) {
			under = i
		}
	}
	switch {
	case e.Action == ui.Down:
		m.highlight = min(m.highlight+1, len(m.offers)-1)
	case e.Action == ui.Up && m.highlight != noOffer:
		m.highlight--
	case e.Action == ui.Back:
		m.close()
	case e.Action == ui.Hover:
		m.highlight = under
		return nil, false
	case e.Action == ui.Click && under != noOffer:
		return m.offers[under], true
	case e.Action == ui.Confirm && m.highlight != noOffer:
		return m.offers[m.highlight], true
	default:
		return nil, false
	}
	return nil, true
}

func (m *menu) hints() []ui.Hint {
	enter := "take it as typed"
	if m.highlight != noOffer {
		enter = "take this film"
	} else if m.rematch {
		enter = "leave it"
	}
	return []ui.Hint{hint("↓", "choose a film", ui.Down), hint("Enter", enter, ui.Confirm), hint("Esc", "close", ui.Back)}
}

func (m *menu) roomBelow() int {
	return int((listPanel().Bottom() - m.list.fieldBox().Bottom() - menuGap) / offerHeight)
}

// room returns how many offers fit.
func (m *menu) room() int {
	if below := m.roomBelow(); below >= fewestBelow {
		return below
	}
	return int((m.list.fieldBox().Y - menuGap - listPanel().Y) / offerHeight)
}

func (m *menu) box(index int) ui.Rect {
	field := m.list.fieldBox()
	top := field.Bottom() + menuGap
	if m.roomBelow() < fewestBelow {
		top = field.Y - menuGap - offerHeight*float64(len(m.offers))
	}
	return ui.Box(field.X, top+offerHeight*float64(index), field.W, offerHeight)
}

func (m *menu) draw(c *ui.Canvas) {
	if len(m.offers) == 0 {
		return
	}
	whole := m.box(0)
	whole.H *= float64(len(m.offers))
	c.Cover(whole)
	c.Glow(whole, ui.RoundSmall, 18, ui.Ink)
	c.Fill(whole, ui.RoundSmall, ui.Ink.Mix(ui.Well, 0.7))
	c.Border(whole, ui.RoundSmall, 2, ui.Rim)
	for i, o := range m.offers {
		m.drawOffer(c, o, m.box(i), i == m.highlight)
	}
}

func (m *menu) drawOffer(c *ui.Canvas, o *offer, box ui.Rect, highlighted bool) {
	title, note := ui.White, ui.Soft
	switch {
	case highlighted:
		c.Fill(box, ui.RoundSmall, ui.Gold)
		title, note = ui.Ink, ui.Ink
	case o.refused:
		title, note = ui.Muted, ui.Danger
	}
	left, words := box.Inset(10, 4).CutLeft(thumbnailWidth + 14)
	picture := ui.Around(ui.Pt(left.X+thumbnailWidth/2, left.Centre().Y), thumbnailWidth, thumbnailWidth*stage.PosterShape)
	switch {
	case o.thumbnail != nil:
		c.Picture(o.thumbnail, picture, ui.White)
	case o.listed() || o.asTyped:
		c.Fill(picture, 4, ui.Muted.Fade(0.25))
	default:
		m.props.Posters.Draw(c, o.film, picture, stage.Look{Color: ui.Soft})
	}
	if o.note != "" {
		var under ui.Rect
		under, words = words.CutBottom(32)
		c.Text(o.note, under, ui.Style{Size: ui.Small, Color: note, Users: true})
	}
	drawFilm(c, o.film, words, ui.Style{Size: ui.Label, Color: title})
}

package pastnights

import (
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

// A search is a list under a field, which narrows it to what has been typed.
type search struct {
	scene   *Scene
	field   ui.Field
	rows    ui.List
	index   []findable
	matches []int // into index, one for each row
}

// A findable is the keys by which a row is found.
type findable struct {
	title string // its identity.TitleKey
	words string // all that a search may name
}

func findableBy(title string, words ...string) findable {
	return findable{identity.TitleKey(title), searchKey(strings.Join(words, " "))}
}

// searchKey is identity.TitleKey with the articles kept, since whoever is typing The Thing has typed "The" first.
// TitleKey drops an article only at either end of a title, so the text is wrapped in two other words.
func searchKey(text string) string {
	return strings.TrimSuffix(strings.TrimPrefix(identity.TitleKey("x "+text+" x"), "x"), "x")
}

// find returns the place of each row that holds every word of a query, those of that very title first.
func find(index []findable, query string) []int {
	words, title := strings.Fields(query), identity.TitleKey(query)
	for i, word := range words {
		words[i] = searchKey(word)
	}
	var exact, others []int
	for i, row := range index {
		if title != "" && row.title == title {
			exact = append(exact, i)
		} else if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(row.words, word) }) {
			others = append(others, i)
		}
	}
	return append(exact, others...)
}

func searchBox() ui.Rect { return ui.Box(listPanel().X+16, listPanel().Y+20, 700, 64) }

func newSearch(s *Scene, invitation string, visible int) search {
	_, rows := listPanel().Inset(16, 16).CutTop(84)
	return search{scene: s, rows: ui.List{Box: rows, Visible: visible}, field: ui.Field{Placeholder: invitation}}
}

// at returns the place in the index of the chosen row.
func (s *search) at() int { return s.matches[s.rows.At()] }

func (s *search) fill(index []findable, matches []int) {
	s.index, s.matches = index, matches
	s.rows.Resize(len(matches))
}

// choose goes to the first row that is wanted, and drops a search that hides it.
func (s *search) choose(wanted func(at int) bool) {
	if s.field.Text() != "" && !slices.ContainsFunc(s.matches, wanted) {
		s.field.Set("")
		s.fill(s.index, find(s.index, ""))
	}
	s.rows.Choose(slices.IndexFunc(s.matches, wanted))
}

// edit takes the events that belong to the field. The plain arrows stay with the list and the buttons.
func (s *search) edit(e ui.Event) bool {
	before := s.field.Text()
	switch e.Action {
	case ui.Back:
		if before == "" {
			return false
		}
		s.field.Set("")
	case ui.Left, ui.Right, ui.Home, ui.End:
		return (e.Shift || e.Word) && s.field.Handle(e)
	case ui.Click:
		return searchBox().Has(e.At) && s.field.Handle(e)
	default:
		if !s.field.Handle(e) {
			return false
		}
	}
	if s.field.Text() != before {
		s.filter()
	}
	return true
}

// filter searches off the loop, since a list can be of any length.
func (s *search) filter() {
	index, query := s.index, s.field.Text()
	await(s.scene, func() ([]int, error) { return find(index, query), nil }, func(matches []int) {
		s.fill(index, matches)
		s.rows.Choose(0)
	})
}

// draw draws the list's panel. It counts what was found as so many of a noun, and gives drawRow a place in the index.
func (s *search) draw(c *ui.Canvas, found int, noun string, drawRow func(at int, box ui.Rect)) {
	c.Panel(listPanel())
	s.field.Draw(c, searchBox(), s.scene.search() == s)
	_, count := ui.Box(searchBox().X, searchBox().Y, listPanel().W-50, searchBox().H).CutLeft(searchBox().W + gap)
	c.Text(english.Counted(found, noun), count, ui.Style{Face: ui.Strong, Color: ui.Soft, Align: ui.AlignRight})
	s.rows.Draw(c, func(row int, box ui.Rect) { drawRow(s.matches[row], box) })
	if s.rows.Count() == 0 {
		c.Text("No "+noun+" matches.", s.rows.Box, quietStyle())
	}
}

package preferences

import (
	"cmp"
	"slices"
	"strings"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// A section is the settings that a page shows together. Its entries are tested and saved as one; its choices are
// saved as they change.
type section struct {
	name, about string
	service     services.Service // "" if it has none
	configured  func(settings.Settings) bool
	entries     []*entry
	choices     []choice

	state      state
	detail     string
	cancelTest func() // nil unless a test is under way
}

// A state is how a section's last test or save went.
type state uint8

const (
	untried state = iota
	asking
	works
	done     // saved or removed, with no test
	broken   // what is saved failed its test
	rejected // what is typed failed its test, and has not been saved
	unsaved  // the store refused
)

func (st state) color() ui.Color {
	switch st {
	case works, done:
		return ui.Good
	case broken, rejected, unsaved:
		return ui.Danger
	case asking:
		return ui.Gold
	default:
		return ui.Soft
	}
}

func (sec *section) say(st state, detail string) { sec.state, sec.detail = st, detail }

func (sec *section) edited() bool { return slices.ContainsFunc(sec.entries, (*entry).edited) }

// takesPaste reports whether the first entry is a key or an address, to which a paste goes from anywhere on the page.
func (sec *section) takesPaste() bool {
	return len(sec.entries) > 0 && sec.entries[0].variable != "" && !sec.entries[0].overridden
}

func (sec *section) stopTest() {
	if sec.cancelTest != nil {
		sec.cancelTest()
		sec.cancelTest = nil
		sec.say(untried, "")
	}
}

// longestEntry leaves room for any service's token.
const longestEntry = 2000

// An entry is a setting that is typed or pasted. It has either secret or text.
type entry struct {
	label, note string
	prompt      string // in the empty field
	name        string // in the store's errors
	variable    string // of the environment, which beats it
	fallback    string // what empty text stands for
	untested    bool   // no test depends on it
	column      column
	rowLabel    string // for a leftHalf, the label of the row that it shares
	secret      func(*settings.Settings) *settings.Secret
	text        func(*settings.Settings) *string

	overridden bool
	field      ui.Field
	saved      string // what the field holds until it is edited; never a key
}

// A column is the part of its row that an entry takes. A rightHalf shares the row of the entry before it.
type column uint8

const (
	wholeRow column = iota
	leftHalf
	rightHalf
)

// An edit is an entry's text at the moment when the host asked for it to be saved.
type edit struct {
	entry *entry
	text  string
}

func (e *entry) typed() string { return strings.TrimSpace(e.field.Text()) }

func (e *entry) edited() bool { return e.typed() != e.saved }

func (e *entry) set(in *settings.Settings, text string) {
	if e.secret != nil {
		*e.secret(in) = settings.NewSecret(text)
	} else {
		*e.text(in) = text
	}
}

// removable is true of a saved key or address: the settings that turn a service on.
func (e *entry) removable(in settings.Settings) bool {
	if e.variable == "" || e.overridden {
		return false
	}
	return e.secret != nil && e.secret(&in).IsSet() || e.text != nil && *e.text(&in) != ""
}

// follow takes note of what is saved, and leaves the field's text alone.
func (e *entry) follow(saved settings.Settings) {
	e.field.Limit, e.field.Secret, e.field.Placeholder = longestEntry, e.secret != nil, cmp.Or(e.prompt, e.fallback)
	if e.secret == nil {
		e.saved = *e.text(&saved)
	} else if e.secret(&saved).IsSet() {
		e.field.Placeholder = "A key is saved. Paste another to replace it."
	}
}

// reset makes the field show what is saved.
func (e *entry) reset(saved settings.Settings) {
	e.follow(saved)
	e.field.Set(e.saved)
}

func editsOf(sec *section) (edits []edit) {
	for _, e := range sec.entries {
		if e.edited() {
			edits = append(edits, edit{e, e.typed()})
		}
	}
	return edits
}

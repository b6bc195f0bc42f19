package preferences

import (
	"cmp"
	"strings"

	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/ui"
)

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
	secret      func(*settings.Settings) *settings.Secret
	text        func(*settings.Settings) *string

	overridden bool
	field      ui.Field
	saved      string // what the field holds until it is edited; never a key
}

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

func editsOf(sections ...*section) (edits []edit) {
	for _, sec := range sections {
		for _, e := range sec.entries {
			if e.edited() {
				edits = append(edits, edit{e, e.typed()})
			}
		}
	}
	return edits
}

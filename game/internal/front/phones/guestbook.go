package phones

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A phoneID is the value of a phone's cookie. Whoever has it is that phone, so it goes to no other.
type phoneID string

// A phone is what the room knows of one browser.
type phone struct {
	Name   identity.Name `json:"name,omitempty"`
	Remote bool          `json:"remote,omitempty"`
	Picked bool          `json:"picked,omitempty"` // it made its person's pick, which goes if it gives the name up
}

// A claim is a phone that asks for a name which another holds.
type claim struct {
	name identity.Name
	by   phoneID
}

// An invitation is how the room is reached on one night.
type invitation struct {
	Night  house.Date `json:"night"`
	Code   string     `json:"code"`
	Secret string     `json:"secret"` // of the remote
}

// storedBook is the file. It is of use for one night only, so one that cannot be read is simply begun again.
type storedBook struct {
	invitation
	Port   int               `json:"port"`
	Phones map[phoneID]phone `json:"phones"`
}

// A guestbook knows which phone is whose. A change is on disk before its method returns, so that it outlasts a restart.
type guestbook struct {
	invitation
	path   string
	warn   func(string)
	latest atomic.Pointer[register]

	mu     sync.Mutex
	port   int
	phones map[phoneID]phone
	claims []claim
	news   map[phoneID]string // why a phone lost its name, or did not get one

	saving  sync.Mutex
	saved   uint64 // the version on disk
	warning sync.Once
}

// The code is read from across a room, so it has none of the letters that look like digits.
const (
	codeLetters = "234567ABCDEFGHJKMNPQRSTUVWXYZ"
	codeLength  = 6
)

func newCode() string {
	var code []rune
	for len(code) < codeLength {
		if letter := rune(rand.Text()[0]); strings.ContainsRune(codeLetters, letter) {
			code = append(code, letter)
		}
	}
	return string(code)
}

// openGuestbook takes up a night's book, or begins one with a fresh code.
func openGuestbook(path string, tonight house.Date, warn func(string)) *guestbook {
	var stored storedBook
	data, _ := atomicfile.Read(path)
	if json.Unmarshal(data, &stored) != nil || stored.Night != tonight || !stored.whole() {
		stored = storedBook{invitation: invitation{tonight, newCode(), rand.Text()}, Phones: map[phoneID]phone{}}
	}
	b := &guestbook{
		invitation: stored.invitation, path: path, warn: warn, port: stored.Port, phones: stored.Phones, news: map[phoneID]string{},
	}
	b.latest.Store(&register{changed: make(chan struct{})})
	b.publish()
	return b
}

func (s storedBook) whole() bool {
	return len(s.Code) == codeLength && strings.Trim(s.Code, codeLetters) == "" && isToken(s.Secret) && s.Phones != nil
}

// isToken reports whether text has the form of rand.Text.
func isToken(text string) bool {
	return len(text) >= 26 && len(text) <= 64 && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// edit makes a change under the lock, and saves it unless it is refused.
func (b *guestbook) edit(change func() error) error {
	b.mu.Lock()
	err := change()
	if err == nil {
		b.publish()
	}
	b.mu.Unlock()
	if err == nil {
		b.save()
	}
	return err
}

// save writes the newest version, so that many changes at once share a write.
func (b *guestbook) save() {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.Lock()
	version, stored := b.register().version, storedBook{b.invitation, b.port, maps.Clone(b.phones)}
	b.mu.Unlock()
	if version == b.saved {
		return
	}
	b.saved = version
	if err := stored.write(b.path); err != nil {
		b.warning.Do(func() {
			b.warn(fmt.Sprintf("Phones will have to scan and join again if the game is restarted: %v.", err))
		})
	}
}

func (s storedBook) write(path string) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}

func (b *guestbook) lastPort() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.port
}

func (b *guestbook) setPort(port int) {
	_ = b.edit(func() error {
		b.port = port
		return nil
	})
}

// A standing is one phone's place in the book.
type standing struct {
	phone
	claiming identity.Name
	news     string
}

// known reports whether the phone has a name or the remote.
func (s standing) known() bool { return s.phone != phone{} }

// A register is the whole book at one version. Nothing changes it.
type register struct {
	version uint64
	changed chan struct{}   // closed when there is a newer one
	joined  []identity.Name // in alphabetical order
	claimed []identity.Name // oldest first
	phones  map[phoneID]standing
}

// register never waits.
func (b *guestbook) register() *register { return b.latest.Load() }

func (b *guestbook) standingOf(id phoneID) standing { return b.register().phones[id] }

func (b *guestbook) publish() {
	old := b.register()
	r := &register{version: old.version + 1, changed: make(chan struct{}), phones: map[phoneID]standing{}}
	for id, news := range b.news {
		r.phones[id] = standing{news: news}
	}
	for id, p := range b.phones {
		r.phones[id] = standing{phone: p, news: b.news[id]}
		if p.Name != "" {
			r.joined = append(r.joined, p.Name)
		}
	}
	for _, c := range b.claims {
		claimant := r.phones[c.by]
		claimant.claiming = c.name
		r.phones[c.by], r.claimed = claimant, append(r.claimed, c.name)
	}
	slices.Sort(r.joined)
	b.latest.Store(r)
	close(old.changed)
}

func (b *guestbook) holder(name identity.Name) (phoneID, bool) {
	for id, p := range b.phones {
		if p.Name.Is(name) {
			return id, true
		}
	}
	return "", false
}

// update changes a phone's entry, which exists only while it says something.
func (b *guestbook) update(id phoneID, change func(*phone)) {
	p := b.phones[id]
	change(&p)
	if p == (phone{}) {
		delete(b.phones, id)
	} else {
		b.phones[id] = p
	}
}

func (b *guestbook) makeRemote(id phoneID) {
	_ = b.edit(func() error {
		b.update(id, func(p *phone) { p.Remote = true })
		return nil
	})
}

func (b *guestbook) notePick(id phoneID) {
	if !b.standingOf(id).Picked {
		_ = b.edit(func() error {
			b.update(id, func(p *phone) { p.Picked = p.Name != "" })
			return nil
		})
	}
}

// take gives a phone a name that no other holds, if admit agrees, and returns what the phone was before. The caller
// saves, so that a crowd that joins at once does not queue for the disk.
func (b *guestbook) take(id phoneID, name identity.Name, admit func() error) (before phone, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before = b.phones[id]
	if holder, held := b.holder(name); held && holder != id {
		return before, refuse(http.StatusConflict,
			"Another phone has joined as %s. Choose another name or, if that is you, ask the host for it.", name)
	}
	if before == (phone{}) && len(b.phones) >= maxPhones {
		return before, refuse(http.StatusConflict, "The room is full, with %d phones. The host can remove someone.", maxPhones)
	}
	if err := admit(); err != nil {
		return before, err
	}
	b.seat(id, name, before.Picked && before.Name.Is(name))
	b.publish()
	return before, nil
}

func (b *guestbook) seat(id phoneID, name identity.Name, picked bool) {
	b.update(id, func(p *phone) { p.Name, p.Picked = name, picked })
	b.claims = slices.DeleteFunc(b.claims, func(c claim) bool { return c.by == id })
	delete(b.news, id)
}

// leave gives up a phone's name and its claim, and returns what the phone was before.
func (b *guestbook) leave(id phoneID) (before phone) {
	_ = b.edit(func() error {
		before = b.phones[id]
		b.seat(id, "", false)
		return nil
	})
	return before
}

// dismiss takes a name from the phone that holds it, which is told why.
func (b *guestbook) dismiss(name identity.Name, why string) {
	_ = b.edit(func() error {
		if id, held := b.holder(name); held {
			b.seat(id, "", false)
			b.news[id] = why
		}
		return nil
	})
}

// claim asks the host for a name that another phone holds. One phone may ask at a time, or the host's yes could go to
// a prankster who asked in between.
func (b *guestbook) claim(id phoneID, name identity.Name) error {
	return b.edit(func() error {
		holder, held := b.holder(name)
		switch {
		case !held:
			return refuse(http.StatusConflict, "No phone has joined as %s, so you can simply join.", name)
		case b.phones[id].Name != "":
			return refuse(http.StatusConflict, "This phone has joined as %s. Give that name up first.", b.phones[id].Name)
		case slices.ContainsFunc(b.claims, func(c claim) bool { return c.name.Is(name) && c.by != id }):
			return refuse(http.StatusConflict, "Another phone is asking to be %s. Have the host answer it first.", name)
		}
		b.seat(id, "", false)
		b.claims = append(b.claims, claim{b.phones[holder].Name, id})
		return nil
	})
}

// answer settles the claim to a name.
func (b *guestbook) answer(name identity.Name, yes bool) error {
	return b.edit(func() error {
		at := slices.IndexFunc(b.claims, func(c claim) bool { return c.name.Is(name) })
		if at < 0 {
			return refuse(http.StatusConflict, "No phone is asking to be %s any more.", name)
		}
		asked := b.claims[at]
		if !yes {
			b.claims = slices.Delete(b.claims, at, at+1)
			b.news[asked.by] = fmt.Sprintf("The host said no: %s stays with the other phone.", asked.name)
			return nil
		}
		holder, held := b.holder(name)
		picked := b.phones[holder].Picked
		if held {
			b.seat(holder, "", false)
			b.news[holder] = fmt.Sprintf("The host gave the name %s to another phone.", asked.name)
		}
		b.seat(asked.by, asked.name, picked)
		return nil
	})
}

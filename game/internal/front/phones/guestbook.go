package phones

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
)

// A phoneID is the value of a phone's cookie. Whoever has it is that phone, so it goes to no other.
type phoneID string

// phone is the id as the evening knows it: a hash, so that the draft holds nobody's cookie.
func (id phoneID) phone() evening.Phone {
	sum := sha256.Sum256([]byte(id))
	return evening.Phone(hex.EncodeToString(sum[:12]))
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
	Port   int                     `json:"port"`
	Phones map[phoneID]storedPhone `json:"phones"`
}

type storedPhone struct {
	Remote bool `json:"remote,omitempty"`
}

// A guestbook keeps tonight's code and port, and which phones are the host's. Whose phone is whose is the evening's
// business. A change is on disk before its method returns, so that it outlasts a restart.
type guestbook struct {
	invitation
	path    string
	warn    func(string)
	warning sync.Once
	editing sync.Mutex
	latest  atomic.Pointer[storedBook]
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
		stored = storedBook{invitation: invitation{tonight, newCode(), rand.Text()}, Phones: map[phoneID]storedPhone{}}
	}
	b := &guestbook{invitation: stored.invitation, path: path, warn: warn}
	b.latest.Store(&stored)
	return b
}

func (s storedBook) whole() bool {
	return len(s.Code) == codeLength && strings.Trim(s.Code, codeLetters) == "" && isToken(s.Secret) && s.Phones != nil
}

// isToken reports whether text has the form of rand.Text.
func isToken(text string) bool {
	return len(text) >= 26 && len(text) <= 64 && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// edit changes a copy of the book, so that readers never wait, and saves it.
func (b *guestbook) edit(change func(*storedBook)) {
	b.editing.Lock()
	defer b.editing.Unlock()
	stored := *b.latest.Load()
	stored.Phones = maps.Clone(stored.Phones)
	change(&stored)
	b.latest.Store(&stored)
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

func (b *guestbook) lastPort() int { return b.latest.Load().Port }

func (b *guestbook) setPort(port int) { b.edit(func(s *storedBook) { s.Port = port }) }

func (b *guestbook) isRemote(id phoneID) bool { return b.latest.Load().Phones[id].Remote }

func (b *guestbook) makeRemote(id phoneID) {
	b.edit(func(s *storedBook) { s.Phones[id] = storedPhone{Remote: true} })
}

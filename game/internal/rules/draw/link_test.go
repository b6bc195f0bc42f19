package draw

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestALinkGivesItsReceiptBackFromAnyMessage(t *testing.T) {
	want := fixture(t)
	link := want.Link("https://films.example/night/")
	for _, text := range []string{link, "🎬 Heat! Watch it: " + link + ".", link + "==", "<" + link + ">\nand more"} {
		got, err := ReadLink(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%.30q…: %v %s", text, err, diff)
		}
	}
}

func TestALinkThatIsCutAnywhereIsDamaged(t *testing.T) {
	link := fixture(t).Link("")
	for end := len(linkMark); end < len(link); end++ {
		if _, err := ReadLink(link[:end]); !errors.Is(err, ErrDamagedLink) {
			t.Fatalf("the first %d of %d characters give %v", end, len(link), err)
		}
	}
}

func TestOnlyALinkLongerThanAnyContestsIsHuge(t *testing.T) {
	var films house.Lineup
	for i := range house.MaxPicks {
		long := func(letters int) string { return strings.Repeat(string(rune(0x20000+i)), letters) }
		film := identity.Film{Title: long(identity.MaxTitle), Original: long(identity.MaxTitle)}
		films = append(films, house.Entry{Film: film, Backers: []identity.Name{identity.Name(long(identity.MaxName))}, Picks: 1})
	}
	link := run(t, New(termsFor(t, films, contest.Options{Mode: contest.Race}), NewSecret())).Link("")
	if _, err := ReadLink(link); err != nil {
		t.Errorf("a link of %d characters: %v", len(link), err)
	}
	if _, err := ReadLink(link + strings.Repeat("A", longestLink)); !errors.Is(err, ErrHugeLink) {
		t.Errorf("a huge link gives %v", err)
	}
}

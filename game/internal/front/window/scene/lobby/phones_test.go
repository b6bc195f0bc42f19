package lobby

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

func openRoom() launch.RoomStatus {
	return launch.RoomStatus{Open: true, Address: "http://192.168.100.200:7420/K7QM2X/", Addresses: 1}
}

func withPhones(t *testing.T) *room {
	r := newRoom(t)
	r.props.Invitation = &invitation.Invitation{}
	r.open().evening.OpenRoom("K7QM2X")
	r.pass(openRoom(), 0.1)
	return r
}

// pass lets some seconds go by with the room in a state.
func (r *room) pass(status launch.RoomStatus, seconds float64) {
	for range int(seconds * ui.TicksPerSecond) {
		r.props.Invitation.Tick(status, r.evening.Snapshot())
	}
	r.settle()
}

func (r *room) phonePicks(name identity.Name, title string) error {
	phone := evening.Guest(evening.Phone(name))
	err := r.evening.Join(phone, name)
	r.must(err)
	if title != "" {
		err = r.evening.Pick(r.t.Context(), phone, identity.Film{Title: title}, true)
	}
	r.pass(openRoom(), 0.1)
	return err
}

func TestTheTVShowsTheCodeWhoHasJoinedAndWhyNobodyMay(t *testing.T) {
	r := withPhones(t)
	r.shows("Scan to join", "192.168.100.200", ":7420/K7QM2X/")
	r.audit("phones-open")
	r.pass(openRoom(), 31)
	r.shows("guest network", "VPN", "firewall", "hotspot")
	r.audit("phones-stuck")

	r.watched(identity.Film{Title: "Jaws"})
	r.evening.Load()
	r.must(r.phonePicks("Ana", "Heat"))
	r.must(r.phonePicks("Ben", "Alien"))
	r.must(r.phonePicks("Cy", ""))
	if r.phonePicks("Dee", "Jaws") == nil {
		t.Fatal("a watched film was taken")
	}
	r.shows("4 joined · 2 ready", "Heat", "choosing…", "Dee asks to put up Jaws")
	r.hides("firewall")
	r.audit("phones-arriving")
	r.pass(openRoom(), 16)
	r.shows("4 joined · 2 ready", "50%", "/K7QM2X/")
	r.audit("phones-picking")

	r.clickButton("Sealed")
	r.hides("Heat")
	r.hides("Alien")
	r.audit("phones-sealed")
}

func TestTheCodeStandsBesideThePostersAndShrinksOncePeopleHaveJoined(t *testing.T) {
	r := withPhones(t)
	r.must(r.phonePicks("Ana", "Heat"))
	r.must(r.phonePicks("Ben", "Alien"))
	r.comeBack()
	r.shows("2 joined · 2 ready", "50%")
	arriving := r.showcase().code
	r.audit("phones-two")
	r.pass(openRoom(), 16)
	r.shows("2 joined · 2 ready", "50%")
	if settled := r.showcase(); settled.code.W >= arriving.W || settled.code.Overlaps(settled.cards) {
		t.Errorf("the code went from %v to %v, beside the posters in %v", arriving, settled.code, settled.cards)
	}
	r.audit("phones-come-back")
}

func TestAPhoneAndTheKeyboardLeaveEachOthersTextAlone(t *testing.T) {
	r := withPhones(t)
	r.write("Ana⏎Ali")
	r.must(r.phonePicks("Ben", "Jaws"))
	r.must(r.phonePicks("Ana", "Heat"))
	r.shows("Ali", "Ana has just picked Heat")
	r.holdsFilms("Ana: Heat", "Ben: Jaws")
	r.hit(ui.Back)
	r.hit(ui.PageDown)
	r.write("C")
	r.must(r.phonePicks("Dee", "Up"))
	r.write("y⏎Alien⏎")
	r.holdsFilms("Ana: Heat", "Ben: Jaws", "Dee: Up", "Cy: Alien")
}

func TestAClaimWaitsForTheHostWithoutTakingTheKeys(t *testing.T) {
	r := withPhones(t)
	r.must(r.phonePicks("Ana", ""))
	r.must(r.evening.Claim(evening.Guest("another"), "Ana"))
	r.pass(openRoom(), 0.1)
	r.hit(ui.PageDown)
	r.write("Ben⏎Heat⏎")
	r.audit("phones-claim")
	r.holdsFilms("Ben: Heat")
	r.clickButton("Allow it")
	if name := r.evening.Snapshot().Guest("another").Name; name != "Ana" {
		t.Errorf("the other phone is %q", name)
	}
}

func TestRequestsAreWholeAndAnsweredOneKeyEach(t *testing.T) {
	r, long := withPhones(t), scenetest.Picks(2)[1].Film
	r.watched(long, identity.Film{Title: "Jaws"})
	r.evening.Load()
	_ = r.phonePicks("Maximiliana Featherstonehaugh", long.Title)
	r.audit("request-alone")
	_ = r.phonePicks("Ben", "Jaws")
	r.must(r.phonePicks("Cy", "Heat"))
	r.must(r.phonePicks("Dee", "Up"))
	r.shows(r.now.Requests[0].Sentence, "The first of 2 requests")
	r.audit("requests")
	r.hit(allowKey, allowKey)
	r.shows("Ben asks to put up Jaws")
	r.waitASecond()
	r.hit(refuseKey)
	r.hides("asks to")
	r.holdsFilms("Maximiliana Featherstonehaugh: "+long.Title, "Cy: Heat", "Dee: Up")
}

func TestAChangeThatIsInDoubtShowsUnderThePickThatStands(t *testing.T) {
	r := withPhones(t)
	r.must(r.phonePicks("Ana", "Parasite"))
	r.must(r.phonePicks("Ben", "Jaws"))
	r.must(r.phonePicks("Ben", "Parasit"))
	r.holdsFilms("Ana: Parasite", "Ben: Jaws")
	r.hit(ui.Up)
	r.shows("may change to Parasit", "Parasit may be the same film as Parasite. Press Enter to answer.")
	r.audit("change")
	r.hit(ui.Confirm, ui.Confirm)
	r.holdsFilms("Ana + Ben: Parasite")
}

func TestEveryCautionCanBeReadAndANewOneIsNotSkipped(t *testing.T) {
	r := withPhones(t)
	r.watched(identity.Film{Title: "Jaws"})
	r.evening.Load()
	for i, pick := range scenetest.Picks(64) {
		title := map[int]string{0: "Heat", 1: "Up"}[i]
		if i%6 == 5 {
			title = "Jaws"
		}
		_ = r.phonePicks(pick.Person, title)
	}
	r.hit(ui.Start)
	r.shows("11 things to know. Press ↓ to read the rest.")
	r.audit("cautions")
	var read []string
	for range 2 * len(r.now.Cautions) {
		for _, text := range r.bench.Texts(r.Scene) {
			if !slices.Contains(read, text) {
				read = append(read, text)
			}
		}
		r.hit(ui.Down)
	}
	for _, caution := range r.now.Cautions {
		for _, piece := range cutIntoRows(caution.Sentence) {
			if !slices.Contains(read, piece) || !strings.Contains(caution.Sentence, piece) {
				t.Errorf("%q of %q was never shown", piece, caution.Sentence)
			}
		}
	}
	r.hit(ui.Back)
	r.wants(Nothing)
	r.hit(ui.Start)
	_ = r.phonePicks("Zoe", "Jaws")
	r.hit(ui.Right, ui.Confirm)
	r.wants(Nothing)
	r.hit(ui.Right, ui.Confirm)
	r.wants(Start)
}

func TestAPickWalksOnAndChangesNobodysColour(t *testing.T) {
	r := withPhones(t)
	r.must(r.phonePicks("Ana", ""))
	r.must(r.phonePicks("Ben", "Alien"))
	r.waitASecond()
	bens := r.deck.cards[0].color
	r.must(r.phonePicks("Ana", "Heat"))
	r.must(r.phonePicks("Cy", "Up"))
	if cys := r.deck.cards[2]; !cys.walking || r.deck.cards[1].color != bens || r.deck.cards[0].color == bens {
		t.Errorf("the cards are %+v, and Ben's was %x", r.deck.cards, bens)
	}
	r.waitASecond()
	if place, _ := r.deck.cards[2].place(); r.deck.cards[2].foot.Sub(place).Length() > 0.1 {
		t.Errorf("after a second it is at %v, not %v", r.deck.cards[2].foot, place)
	}
}

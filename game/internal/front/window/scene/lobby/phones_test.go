package lobby

import (
	"testing"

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

func TestComingBackToTheLobbyWhilePhonesAreArriving(t *testing.T) {
	r := withPhones(t)
	r.must(r.phonePicks("Ana", "Heat"))
	r.must(r.phonePicks("Ben", "Alien"))
	r.comeBack()
	r.shows("Scan to join", "2 joined · 2 ready")
	r.pass(openRoom(), 16)
	r.shows("50%")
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

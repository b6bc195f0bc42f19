package lobby

import (
	"testing"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

func TestEitherOfTwoPicksMayBeTheSlip(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Parasit⏎Ben⏎Parasite⏎⏎")
	r.holdsFilms("Ana + Ben: Parasit")
	r.open().write("Cy⏎Parasite⏎")
	r.shows("Is Parasite the same film as Parasit?")
	r.audit("respell")
	r.hit(ui.Left, ui.Confirm)
	r.holdsFilms("Ana + Ben + Cy: Parasite")
}

func TestAYesInErrorIsTakenBackByTypingTheFilmAgain(t *testing.T) {
	r := newRoom(t)
	r.watched(identity.Film{Title: "Whiplash"})
	r.open().write("Ana⏎Whiplush⏎⏎")
	r.open().hit(ui.Up)
	r.write("Whiplush⏎⏎")
	r.holdsFilms()
	r.write("Whiplush⏎")
	r.hit(ui.Right, ui.Confirm)
	r.open().holdsFilms("Ana: Whiplush")
}

func TestAYesInErrorIsTakenBackByTypingTheNameAgain(t *testing.T) {
	r := afterHeat(t)
	r.hit(ui.PageDown)
	r.write("Benjamin⏎⏎Jaws⏎Benjamin⏎")
	r.shows("Is Benjamin the same person as Ben?")
	r.hit(ui.Right, ui.Confirm)
	r.write("Up⏎")
	r.open().holdsFilms("Ben: Jaws", "Benjamin: Up")
}

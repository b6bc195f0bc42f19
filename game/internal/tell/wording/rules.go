package wording

import (
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
)

// SitOutWhen ends the sentence "Ana sits out" under a club's rules: "next time", or "the next 2 nights". It is "" in a
// club whose winners do not sit out.
func SitOutWhen(rules house.Settings) string {
	if rules.Get(house.SitOut) == 1 {
		return "next time"
	}
	return rules.SitOutNights()
}

// OneEach says how a contest's fighters, lanes or seats were given out: "One lane for each pick".
func OneEach(c contest.Contest) string {
	if c.Films.Weight() > c.Films.Picks() {
		return "A " + c.Mode.Place() + " a pick, and more to catch up"
	}
	return "One " + c.Mode.Place() + " for each pick"
}

// Drawn says which night a receipt is for, and whether the house rules applied. It has no full stop.
func Drawn(terms draw.Terms, tonight house.Date) string {
	clause := "It was drawn for " + terms.Night.Full(tonight)
	switch {
	case terms.Practice:
		clause += ", as practice"
	case terms.Forced:
		clause += ", with a house rule overruled"
	}
	return clause
}

package servicetest

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// RareGenreItem is a genre that only Wikidata can name: "zombie comedy".
const RareGenreItem = "Q9900001"

func (p Page) item() string { return fmt.Sprint("Q", 5_000_000+p.Film.ID) }

func (s *Wikimedia) wikidata(w http.ResponseWriter, r *http.Request) {
	ids := strings.Split(r.FormValue("ids"), "|")
	switch {
	case r.FormValue("action") == "query" && r.FormValue("list") == "search":
		s.holders(w, r)
	case r.FormValue("action") != "wbgetentities":
		apiError(w, "badvalue")
	case len(ids) > 50:
		apiError(w, "toomanyvalues")
	default:
		entities := object{}
		for _, id := range ids {
			entities[id] = s.entity(id, r.FormValue("props"))
		}
		sendJSON(w, http.StatusOK, object{"entities": entities, "success": 1})
	}
}

// holders finds the items that have a statement of a TMDB or an IMDb id.
func (s *Wikimedia) holders(w http.ResponseWriter, r *http.Request) {
	statement := strings.TrimPrefix(r.FormValue("srsearch"), "haswbstatement:")
	hits := []object{}
	for _, page := range s.where(func(page Page) bool { return page.Film.ID != 0 }) {
		if statement == "P345="+page.Film.IMDb() || statement == fmt.Sprint("P4947=", page.Film.ID) {
			hits = append(hits, object{"ns": 0, "title": page.item()})
		}
	}
	sendJSON(w, http.StatusOK, object{"batchcomplete": "", "query": object{"searchinfo": object{"totalhits": len(hits)}, "search": hits}})
}

func (s *Wikimedia) entity(id, props string) object {
	entity := object{"type": "item", "id": id}
	label := map[string]string{"Q471839": "science fiction film", RareGenreItem: "zombie comedy"}[id]
	found := s.where(func(page Page) bool { return page.Film.ID != 0 && page.item() == id })
	switch {
	case len(found) > 0:
		label = found[0].Film.Title
		if strings.Contains(props, "claims") {
			entity["claims"] = found[0].claims()
		}
		if strings.Contains(props, "sitelinks") {
			entity["sitelinks"] = object{"enwiki": object{"site": "enwiki", "title": found[0].Name, "badges": []string{}}}
		}
	case label == "":
		return object{"id": id, "missing": ""}
	}
	if strings.Contains(props, "labels") {
		entity["labels"] = object{"en": object{"language": "en", "value": label}}
	}
	return entity
}

// claims has the traps of real ones: a deprecated id and a re-release come first, and one value is unknown.
func (p Page) claims() object {
	const entity = "http://www.wikidata.org/entity/"
	statement := func(rank, kind string, value any) object {
		snak := object{"snaktype": "value", "datavalue": object{"value": value, "type": kind}}
		return object{"type": "statement", "rank": rank, "mainsnak": snak}
	}
	released := func(date string) object {
		return statement("normal", "time", object{"time": "+" + date + "T00:00:00Z", "precision": 11})
	}
	claims := object{
		"P31":   []object{statement("normal", "wikibase-entityid", object{"id": "Q11424"})},
		"P4947": []object{statement("deprecated", "string", "999999"), statement("normal", "string", strconv.Itoa(p.Film.ID))},
		"P345": []object{
			{"type": "statement", "rank": "normal", "mainsnak": object{"snaktype": "somevalue"}},
			statement("normal", "string", p.Film.IMDb()),
		},
		"P2047": []object{statement("normal", "quantity", object{"amount": fmt.Sprint("+", Runtime), "unit": entity + "Q7727"})},
		"P136":  []object{statement("normal", "wikibase-entityid", object{"id": cmp.Or(p.GenreItem, "Q471839")})},
	}
	if p.Film.Released != "" {
		claims["P577"] = []object{released("2026-00-00"), released(p.Film.Released)}
	}
	return claims
}

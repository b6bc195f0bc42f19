package verdict

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"supersimbros/game/internal/dev/sitetest"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
)

func TestAReceiptHoldsInEveryFormThatItComesIn(t *testing.T) {
	receipt := sitetest.Receipt(t, contest.Race, nil, "Ana=Heat (1995)", "Ben=Heat (1995)", "Cy=Alien")
	verified, err := draw.Replay(receipt)
	if err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(receipt.File()))
	for form, input := range map[string]string{
		"file": string(receipt.File()), "UTF-16": wide, "contest": `{"receipt":` + string(receipt.File()) + `}`,
		"fragment": receipt.Link(""), "message": "🎬 Heat! Watch it: " + receipt.Link("https://films.example/"),
	} {
		got := Of(t.Context(), []byte(input), 20270301)
		if !got.Holds || got.Contest.Winner != verified.Winner || got.Contest.Link != receipt.Link("") {
			t.Fatalf("as a %s: %+v", form, got)
		}
		if film := got.Contest.Films[0]; film != (Film{Title: "Heat", Year: 1995, Backers: "Ana + Ben", Share: 2.0 / 3, Percent: "67%"}) {
			t.Errorf("as a %s, the first film is %+v", form, film)
		}
		if said := strings.Join(got.Sentences, " "); !strings.Contains(said, "17 December 2026") || !strings.Contains(said, "Ana threw") {
			t.Errorf("as a %s: %s", form, said)
		}
	}
}

func TestWhatIsWrongIsSaidAndNoContestIsOffered(t *testing.T) {
	honest := sitetest.Receipt(t, contest.Arena, nil, "Heat", "Alien")
	reseeded := honest
	reseeded.Seed++
	loaded := sitetest.Receipt(t, contest.Arena, func(terms *draw.Terms) { terms.Setup.Entrants[0].HP *= 2 }, "Heat", "Alien")
	for want, input := range map[string]string{
		"This receipt does not hold Its seed does not come from": reseeded.Link(""),
		"This receipt does not hold Its setup is not fair":       string(loaded.File()),
		"This link does not work It is cut short or damaged.":    honest.Link("")[:200],
		"This link does not work It is far longer":               "#receipt=" + strings.Repeat("A", 9<<20),
		"That is not a receipt It is empty.":                     " ",
		"That is not a receipt It is not one whole JSON object":  "Ana=Heat",
	} {
		got := Of(t.Context(), []byte(input), 20261217)
		if said := got.Heading + " " + got.Sentences[0]; got.Holds || got.Contest != nil || !strings.HasPrefix(said, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

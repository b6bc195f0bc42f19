// Package verdict checks a receipt for the site, with the code of --verify, and words the answer. It is all that the
// checker downloads, so it imports only the rules and their wording.
package verdict

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

// A Verdict is what the page says of a receipt.
type Verdict struct {
	Holds     bool     `json:"holds"`
	Heading   string   `json:"heading"`
	Sentences []string `json:"sentences"`
	Contest   *Contest `json:"contest,omitempty"` // if it holds
}

// A Contest is that of a receipt that holds.
type Contest struct {
	Films   []Film    `json:"films"`
	Winner  int       `json:"winner"` // an index into Films
	Pledge  draw.Hash `json:"pledge"`
	Link    string    `json:"link"`    // from its # on
	Receipt string    `json:"receipt"` // as a file
}

// A Film is one of a contest's.
type Film struct {
	Title   string  `json:"title"`
	Year    int     `json:"year,omitempty"`
	Backers string  `json:"backers"`
	Share   float64 `json:"share"`
	Percent string  `json:"percent"`
}

// Of checks the receipt in a file, or in a text that has a link. It can take seconds for a large arena.
func Of(ctx context.Context, input []byte, tonight house.Date) Verdict {
	receipt, err := draw.Read(bytes.NewReader(input))
	if err != nil {
		var linkErr error
		switch receipt, linkErr = draw.ReadLink(string(input)); {
		case errors.Is(linkErr, draw.ErrNoLink):
			return refusal("That is not a receipt", err, "Save one from a phone or from the winner’s screen, or paste a contest’s whole link.")
		case linkErr != nil:
			return refusal("This link does not work", linkErr, "Ask for it again, or for the receipt as a file.")
		}
	}
	verified, err := draw.Verify(ctx, receipt)
	if err != nil {
		return refusal("This receipt does not hold", err, "Do not go by the result that it claims.")
	}
	c := &Contest{Winner: verified.Winner, Pledge: receipt.Pledge, Link: receipt.Link(""), Receipt: string(receipt.File())}
	films := verified.Contest.Films
	for i, entry := range films {
		c.Films = append(c.Films, Film{
			Title: entry.Label(), Year: entry.Year, Backers: wording.Backers(entry), Share: films.Share(i), Percent: wording.Percent(films.Share(i)),
		})
	}
	return Verdict{Holds: true, Heading: "This receipt holds", Sentences: []string{drawn(verified.Terms, tonight), chances(verified.Contest), thrown(verified)}, Contest: c}
}

func refusal(heading string, cause error, wayOut string) Verdict {
	return Verdict{Heading: heading, Sentences: []string{english.Sentence(cause), wayOut}}
}

func drawn(terms draw.Terms, tonight house.Date) string {
	sentence := wording.Drawn(terms, tonight)
	if terms.Attempt > 1 {
		sentence += fmt.Sprintf(" (%s)", wording.Attempt(terms.Attempt))
	}
	return sentence + "."
}

func chances(c contest.Contest) string {
	switch {
	case c.Walkover():
		return "There was one film, so it won without a contest."
	case c.Skill():
		return "People played seats, so skill counted and the chances were not promised."
	}
	return "Each film had its fair chance, and the winner follows from the dice."
}

func thrown(verified draw.Verified) string {
	if len(verified.Throwers) == 0 {
		return "Nobody threw: one device rolled alone, so you are trusting its owner not to have rolled again."
	}
	return english.Listed(verified.Throwers) + " threw the dice. If one of their phones was honest, nobody could choose the result."
}

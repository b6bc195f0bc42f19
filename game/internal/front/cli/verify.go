package cli

import (
	"io"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/tell/wording"
)

// verify checks a receipt and prints its contest. It reads no history.
func (s *session) verify() error {
	receipt, err := readInput(s, s.Verify.text, "Paste the receipt.", "Name a receipt in it.", s.readReceipt)
	if err != nil {
		return err
	}
	verified, err := draw.Verify(s.ctx, receipt)
	if s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	if err != nil {
		return invalid.Errorf("The receipt does not hold: %s.", english.Clause(err))
	}
	terms, show := verified.Terms, club.FromReceipt(receipt, verified)
	if err := s.checkExtras(show.Contest.Mode); err != nil {
		return err
	}
	o, err := s.outcomeOf(show)
	if err != nil {
		return err
	}
	o.Receipt, o.Throwers = &receipt, orEmpty(verified.Throwers)
	if !terms.Practice {
		o.Recorded, o.Date, o.Rules = true, terms.Night.String(), &terms.Rules
		if terms.Rules.Get(house.SitOut) > 0 {
			o.SitOut = orEmpty(terms.Films.SitOut(o.Winner))
		}
	}
	if s.JSON {
		return s.printJSON(o)
	}
	s.printResult(show, o)
	s.printVerified(verified, receipt.Pledge)
	return nil
}

func (s *session) printVerified(verified draw.Verified, pledge draw.Hash) {
	s.say(good, "The receipt holds. %s.", wording.Drawn(verified.Terms, s.club.Tonight()))
	if len(verified.Throwers) == 0 {
		s.say("", "Nobody threw: the laptop rolled alone.")
	} else {
		s.say("", "%s threw.", english.Listed(verified.Throwers))
	}
	s.say(faint, "Pledge: %s", pledge)
}

func (s *session) readReceipt(from io.Reader) (draw.Receipt, error) {
	name := identity.CleanText(s.Verify.text)
	if name == "-" {
		name = "Standard input"
	}
	receipt, err := draw.Read(from)
	if err != nil {
		return receipt, invalid.Errorf("%s is not a receipt: %s. Save one from a phone or the winner’s screen, or take "+
			"the output of --replay --headless --json.", name, english.Clause(err))
	}
	return receipt, nil
}

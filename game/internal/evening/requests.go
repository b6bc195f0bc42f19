package evening

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// A Request is something that a guest has asked of the host, as one viewer may see it. Under a seal, only the guest's
// own copy has the film.
type Request struct {
	history.Request
	Row      RowID // NewRow for a request for a name
	Person   identity.Name
	Sentence string         // what is asked, and each rule that a yes would waive
	Refusals house.Refusals // those rules' objections, as far as the viewer may know them
}

// ask makes a row's request, in place of any earlier one.
func (r *roster) ask(row *Row, request history.Request, own bool) {
	r.lastRequest++
	request.ID, request.Status = r.lastRequest, history.Waiting
	row.Request, row.Own.Request = request, own
}

func rulesOf(refusals house.Refusals) (rules []house.Rule) {
	for _, refusal := range refusals {
		rules = append(rules, refusal.Rule)
	}
	return rules
}

// viewRequest describes a row's request. With hidden set it says nothing about the film, not even which rule that
// breaks.
func (r *roster) viewRequest(row *Row, hidden bool) Request {
	view := Request{Request: row.Request, Row: row.ID, Person: row.Person}
	who, film := cmp.Or(string(row.Person), "Someone"), row.Request.Film
	objections := r.broken(film, minutesOf(r.lookups[film].match))
	if row.Barred != nil {
		objections = append(house.Refusals{row.Barred}, objections...)
	}
	var reasons []string
	for _, refusal := range objections {
		if slices.Contains(view.Rules, refusal.Rule) && (!hidden || refusal == row.Barred) {
			view.Refusals, reasons = append(view.Refusals, refusal), append(reasons, wording.Refusal(refusal))
		}
	}
	switch {
	case view.Kind == history.ToSee:
		view.Sentence = fmt.Sprintf("A phone has joined as %s, and asks to see the sealed pick that was typed for them.", who)
	case view.Kind == history.ToSubstitute:
		view.Sentence = fmt.Sprintf("%s asks to watch %s in place of the winner.", who, film)
	case hidden:
		view.Sentence = who + " asks to put up a sealed film."
		if len(view.Rules) > len(view.Refusals) {
			reasons = append(reasons, "A house rule refuses that film.")
		}
		view.Film, view.Rules = noFilm, rulesOf(view.Refusals)
	default:
		view.Sentence = fmt.Sprintf("%s asks to put up %s.", who, film)
	}
	view.Sentence = strings.Join(append([]string{view.Sentence}, reasons...), " ")
	return view
}

// AnswerRequest grants or refuses a waiting request. A yes waives only the rules that the request names. It waits.
func (e *Evening) AnswerRequest(who Asker, id history.RequestID, yes bool) error {
	if err := who.mustHost("answer a request"); err != nil {
		return err
	}
	defer e.moveRatings()
	var substitute history.Request
	err := e.change(func() error {
		if g := e.room.find(func(g *guest) bool { return g.Claim.ID == id && g.Claim.Status == history.Waiting }); g != nil {
			return e.answerClaim(g, yes)
		}
		row := e.roster.find(func(row *Row) bool { return row.Request.ID == id && e.waiting(row) })
		switch {
		case row == nil:
			return errNoRequest
		case !yes:
			row.Request.Status = history.Refused
		case row.Request.Kind == history.ToSubstitute:
			substitute = row.Request
		case row.Request.Kind == history.ToSee:
			row.Request.Status = history.Granted
			row.vouch()
		default:
			return e.grantPick(row)
		}
		return nil
	})
	if substitute.ID == 0 {
		return err
	}
	_, minutes, err := e.lookUpNow(e.ctx, substitute.Film)
	if err != nil {
		return err
	}
	return e.substitute(substitute, minutes, false)
}

var errNoRequest = refuse(WrongNow, "That request has been answered or taken back.")

// waiting reports whether a row's request needs an answer now.
func (e *Evening) waiting(row *Row) bool {
	return row.Request.Status == history.Waiting && e.timely(row.Request)
}

// timely reports whether a request belongs to this part of the evening.
func (e *Evening) timely(request history.Request) bool {
	if request.Kind == history.ToSubstitute {
		return e.phase() == Result
	}
	return request.ID != 0 && e.phase() == Picking
}

func (e *Evening) grantPick(row *Row) error {
	if err := e.mayEdit(true); err != nil {
		return err
	}
	e.roster.waive(row, row.Request.Film, row.Request.Rules)
	row.Request.Status = history.Granted
	e.roster.try(row, row.Request.Film, &trial{own: row.Own.Request, asks: true})
	return nil
}

// Withdraw takes back a phone's request, or a change that waits for an answer. It also clears the answer to a request.
func (e *Evening) Withdraw(who Asker) error {
	return e.change(func() error {
		if g := e.room.guest(who.Phone); g != nil {
			g.Claim, g.news = history.Claim{}, ""
		}
		if row := e.roster.heldBy(who.Phone); row != nil {
			row.forget(history.Own{Request: row.Own.Request, Change: row.Own.Change})
		}
		return nil
	})
}

// AskToSee asks the host to show the asker a sealed pick that was typed for them.
func (e *Evening) AskToSee(who Asker) error {
	return e.asGuest(who, func(row *Row) error {
		if !e.askToSee(row) {
			return refuse(WrongNow, "No pick of yours is hidden from you.")
		}
		return nil
	})
}

func (e *Evening) askToSee(row *Row) (hidden bool) {
	hidden = e.options.Sealed && row.Picked() && !row.Own.Film
	if hidden && row.Request.Status != history.Waiting {
		e.roster.ask(row, history.Request{Kind: history.ToSee}, true)
	}
	return hidden
}

// Overrule grants a row's request for a film or, if it has none, waives the rules that refuse the row as it is.
// With overruled false it refuses the request, or else takes the row's waivers back.
func (e *Evening) Overrule(who Asker, id RowID, overruled bool) error {
	if err := who.mustHost("overrule a house rule"); err != nil {
		return err
	}
	return e.hostEdits(who, id, func(row *Row) error {
		asked := row.Request.Kind == history.ToPick && row.Request.Status == history.Waiting
		switch {
		case asked && overruled:
			return e.grantPick(row)
		case asked:
			row.Request.Status = history.Refused
		case overruled:
			e.roster.waive(row, row.Film, rulesOf(e.roster.unwaived(row)))
		default:
			row.Waivers = nil
			if row.Request.Kind == history.ToPick {
				row.Request.Status = history.Refused
			}
		}
		return nil
	})
}

func (r *roster) waive(row *Row, film identity.Film, rules []house.Rule) {
	for _, rule := range rules {
		row.Waivers = append(slices.Clip(row.Waivers), history.Waiver{Rule: rule, Film: film, Wins: r.winsTonight(film)})
	}
}

// unwaived returns those of a row's refusals that no waiver covers.
func (r *roster) unwaived(row *Row) (standing house.Refusals) {
	for _, refusal := range row.Refusals() {
		covers := func(w history.Waiver) bool { return w.Rule == refusal.Rule && r.covers(w, row.Film) }
		if !r.force && !slices.ContainsFunc(row.Waivers, covers) {
			standing = append(standing, refusal)
		}
	}
	return standing
}

// covers reports whether a waiver holds for a film. It must be that very film, as it was typed or matched: a bare
// title would match every remake. A film that has won since it was waived needs a new yes.
func (r *roster) covers(w history.Waiver, film identity.Film) bool {
	sameID, _ := film.SameID(w.Film)
	same := sameID || film == w.Film || film != noFilm && film == r.lookups[w.Film].match.Typed
	if w.Rule == house.WinnersSitOut {
		return same || w.Film == noFilm
	}
	return same && r.winsTonight(film) <= w.Wins
}

// winsTonight counts the contests that the room has seen a film win tonight, undone or not.
func (r *roster) winsTonight(film identity.Film) (wins int) {
	for _, contest := range slices.Backward(r.past.Contests) {
		if contest.Night < r.past.Night {
			break
		}
		if winner, shown := contest.Won(); shown && contest.Night == r.past.Night && winner.Is(film) {
			wins++
		}
	}
	return wins
}

// filmWaivers returns the waivers that go with a pick to another name: all but a waiver of sitting out.
func filmWaivers(waivers []history.Waiver) []history.Waiver {
	return slices.DeleteFunc(slices.Clone(waivers), func(w history.Waiver) bool { return w.Rule == house.WinnersSitOut })
}

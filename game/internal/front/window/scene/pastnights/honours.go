package pastnights

import (
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// An honour is a title of the season. Until someone has earned it, it has no figure, and its reason says how to.
type honour struct {
	title, figure, reason string
	color                 ui.Color
}

type filmHonour struct {
	honour
	film identity.Film
	next []line // the runners-up
}

type personHonour struct {
	honour
	name identity.Name
}

const runnersUp = 2

func filmHonours(s season.Season) []filmHonour {
	best := filmHonour{honour: honour{"Best-rated film", "", "Rate last week’s film in the lobby, or from a phone.", ui.Gold}}
	for place, winner := range s.BestFilms[:min(len(s.BestFilms), 1+runnersUp)] {
		if place == 0 {
			best.film, best.figure, best.reason = winner.Film, season.Stars(winner.Stars)+" stars", pickedBy(winner.Backers)
		} else {
			best.next = append(best.next, line{text: winner.Film.Label(), aside: season.Stars(winner.Stars)})
		}
	}
	upset := filmHonour{honour: honour{"Biggest upset", "", "No film has won against the odds yet.", ui.Good}}
	if winner := s.Upset; winner != nil {
		upset.film, upset.figure, upset.reason = winner.Film, wording.Percent(winner.Chance)+" chance", pickedBy(winner.Backers)
		upset.next = []line{{text: "Beat " + english.Counted(winner.Field-1, "film")}, {text: "on " + winner.Night.Spoken(0)}}
	}
	vain := filmHonour{honour: honour{"Most put up in vain", "", "No film has lost twice without winning.", sky}}
	for place, hopeful := range s.InVain[:min(len(s.InVain), 1+runnersUp)] {
		times := fmt.Sprint(hopeful.Times, " times")
		if place == 0 {
			vain.film, vain.figure, vain.reason = hopeful.Film, times, pickedBy(hopeful.Backers)
		} else {
			vain.next = append(vain.next, line{text: hopeful.Film.Label(), aside: times})
		}
	}
	return []filmHonour{best, upset, vain}
}

func pickedBy(backers []identity.Name) string {
	if len(backers) == 0 {
		return ""
	}
	return "Picked by " + english.Listed(backers)
}

func personHonours(s season.Season) []personHonour {
	const noticeable = 0.05
	picker := personHonour{honour: honour{"Best picker", "", "No ratings yet", ui.Gold}}
	if all := s.BestPickers(); len(all) > 0 {
		picker.name, picker.figure = all[0].Name, season.Stars(all[0].Stars)
		picker.reason = "stars, over " + english.Counted(all[0].Rated, "film")
	}
	lucky := personHonour{honour: honour{"Luckiest", "", "Nobody yet", ui.Good}}
	unlucky := personHonour{honour: honour{"Unluckiest", "", "Nobody yet", ui.Danger}}
	if all := s.ByLuck(); len(all) > 0 {
		award := func(to *personHonour, person season.Standing) {
			to.name, to.figure = person.Name, season.Signed(person.Luck(), 1)
			to.reason = fmt.Sprintf("won %d, due %.1f", person.Wins, person.ExpectedWins())
		}
		if first := all[0]; first.Luck() > noticeable {
			award(&lucky, first)
		}
		if last := all[len(all)-1]; last.Luck() < -noticeable {
			award(&unlucky, last)
		}
	}
	dry := personHonour{honour: honour{"Longest wait", "", "Nobody yet", sky}}
	if all := s.Droughts(); len(all) > 0 {
		dry.name, dry.figure, dry.reason = all[0].Name, fmt.Sprint(all[0].Drought), "lost in a row"
	}
	return []personHonour{picker, lucky, unlucky, dry}
}

func (p *seasonPage) drawHonours(c *ui.Canvas, t tally) {
	people, films := viewBox().CutBottom(216)
	films.H -= gap
	for i, h := range t.films {
		p.drawFilmHonour(c, h, films.Cell(i, len(t.films), 1, gap))
	}
	for i, h := range t.people {
		box := h.drawCard(c, people.Cell(i, len(t.people), 1, gap))
		if h.figure == "" {
			continue
		}
		who, reason := box.CutTop(84)
		who.W -= c.Text(h.figure, who, ui.Style{Face: ui.Display, Size: ui.Title, Color: h.color, Align: ui.AlignRight}).W + 12
		c.Text(string(h.name), who, ui.Style{Face: ui.Display, Size: ui.Title, Users: true})
		c.Text(h.reason, reason, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignRight})
	}
}

// drawCard draws all of an honour that nobody has earned, and otherwise returns the room for its holder.
func (h honour) drawCard(c *ui.Canvas, card ui.Rect) ui.Rect {
	c.Panel(card)
	title, box := card.Inset(24, 16).CutTop(54)
	c.Text(h.title, title, ui.Style{Face: ui.Display, Size: ui.Large, Color: h.color, Tracking: 0.03})
	if h.figure == "" {
		c.Text(h.reason, box, ui.Style{Size: ui.Label, Color: ui.Muted, Align: ui.AlignCentre, Lines: 3})
	}
	return box
}

func (p *seasonPage) drawFilmHonour(c *ui.Canvas, h filmHonour, card ui.Rect) {
	const posterWidth = 176
	box := h.drawCard(c, card)
	if h.figure == "" {
		return
	}
	top, rest := box.Move(ui.Pt(0, 6)).CutTop(posterWidth * stage.PosterShape)
	poster, words := top.CutLeft(posterWidth)
	p.scene.props.Posters.Draw(c, h.film, poster, stage.Look{Color: h.color, Glow: 0.4})
	_, words = words.CutLeft(20)
	figure, words := words.CutTop(60)
	reason, title := words.CutBottom(76)
	c.Text(h.figure, figure, ui.Style{Face: ui.Display, Size: ui.Heading, Color: h.color})
	c.Text(h.film.Label(), title, ui.Style{Face: ui.Strong, Size: ui.Lead, Lines: 3, Users: true})
	c.Text(h.reason, reason, ui.Style{Size: ui.Small, Color: ui.Soft, Lines: 2, Users: true})
	_, rest = rest.CutTop(16)
	for i, next := range h.next {
		next.color = ui.Soft
		next.draw(c, rest.Cell(i, 1, runnersUp, 0), ui.Small)
	}
}

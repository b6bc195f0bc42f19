package stage

import (
	"fmt"
	"math"
	"strings"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/wording"
)

const (
	// ProofKey opens and closes the panel.
	ProofKey = ui.Letter + 'i'

	detailsKey = ui.Letter + 'd'
	copyKey    = ui.Letter + 'c'
	receiptKey = ui.Letter + 's'

	proofRows    = 8   // films on a page
	longestPicks = 190 // bytes of a command's picks that can be read off a TV
)

// A Proof is the panel "Is it fair?". Its front is for the sofa: each film's share, who threw the dice and when. Its
// back has the details for a sceptic: the pledge and, once the result has been shown, the seed and the receipt.
// A browser shows it too, so it does not say what kind of device rolled.
type Proof struct {
	// Sealed, if set, reports that the result has not been shown. The seed and the receipt would tell it.
	Sealed func() bool
	// Copy, if set, puts text on the clipboard.
	Copy func(string)
	// Command, if set, words the command that plays a contest again, with at most longest bytes of picks in it.
	Command func(show club.Screening, longest int) string
	// SaveReceipt, if set, saves the contest's receipt as a file.
	SaveReceipt func()
	Palette     Palette

	show    club.Screening
	tonight house.Date
	page    int
	details bool
	over    *ui.Overlays
}

// NewProof describes a contest that is shown on the night tonight.
func NewProof(show club.Screening, tonight house.Date) *Proof {
	return &Proof{show: show, tonight: tonight}
}

func (p *Proof) pages() int { return (len(p.show.Contest.Films) + proofRows - 1) / proofRows }

func (p *Proof) sealed() bool { return p.Sealed != nil && p.Sealed() }

func (p *Proof) canSave() bool {
	return p.SaveReceipt != nil && p.show.Roll.Pledge != "" && !p.sealed()
}

// copyable returns what the copy key takes, and its name. Both are "" if there is nothing.
func (p *Proof) copyable() (text, name string) {
	switch {
	case p.Copy == nil || !p.details:
	case !p.sealed() && p.Command != nil:
		return p.Command(p.show, math.MaxInt), "the command"
	case p.show.Roll.Pledge != "":
		return string(p.show.Roll.Pledge), "the pledge"
	}
	return "", ""
}

// Open lays the panel over a scene, front first.
func (p *Proof) Open(over *ui.Overlays) {
	p.over, p.details = over, false
	over.Open(p)
}

// Handle turns the pages, copies, saves and closes.
func (p *Proof) Handle(e ui.Event) {
	switch e.Action {
	case ui.Back, ui.Confirm, ui.Click, ProofKey:
		p.over.Close(p)
	case detailsKey, ui.Left, ui.Right:
		p.details = !p.details
	case copyKey, ui.Command + 'c':
		if text, _ := p.copyable(); text != "" {
			p.Copy(text)
		}
	case receiptKey:
		if p.canSave() {
			p.SaveReceipt()
		}
	case ui.Down, ui.PageDown:
		p.page = (p.page + 1) % p.pages()
	case ui.Up, ui.PageUp:
		p.page = (p.page + p.pages() - 1) % p.pages()
	default:
	}
}

// Hints lists the keys that work while the panel is open.
func (p *Proof) Hints() []ui.Hint {
	hints := []ui.Hint{{Key: "Esc", Label: "back", Action: ui.Back}, {Key: "D", Label: "details", Action: detailsKey}}
	if p.details {
		hints[1].Label = "hide the details"
	}
	if _, name := p.copyable(); name != "" {
		hints = append(hints, ui.Hint{Key: "C", Label: "copy " + name, Action: copyKey})
	}
	if p.canSave() {
		hints = append(hints, ui.Hint{Key: "S", Label: "save the receipt", Action: receiptKey})
	}
	if p.pages() > 1 {
		hints = append(hints, ui.Hint{Key: "↑ ↓", Label: fmt.Sprintf("films, page %d of %d", p.page+1, p.pages()), Action: ui.Down})
	}
	return hints
}

// Draw draws the panel over everything else: the films on the left, and the dice on the right.
func (p *Proof) Draw(c *ui.Canvas) {
	panel := ui.Content().Inset(0, 6)
	c.Modal(panel)
	heading, rest := panel.Inset(48, 32).CutTop(92)
	c.Text("Is it fair?", heading, ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold})
	films, dice := rest.Move(ui.Pt(0, 6)).CutLeft(800)
	_, dice = dice.CutLeft(64)
	c.Line(2, ui.Rim, ui.Pt(dice.X-32, dice.Y+12), ui.Pt(dice.X-32, dice.Bottom()-12))
	p.drawFilms(&column{c, films})
	if p.details {
		p.drawDetails(&column{c, dice})
	} else {
		p.drawThrowers(&column{c, dice})
	}
}

// A column is a box that is filled from the top down.
type column struct {
	*ui.Canvas
	rest ui.Rect
}

func (c *column) take(height float64) (box ui.Rect) {
	box, c.rest = c.rest.CutTop(height)
	return box
}

func (c *column) heading(text string, color ui.Color) {
	c.Text(text, c.take(72), ui.Style{Face: ui.Display, Size: ui.Heading, Color: color})
}

// paragraph writes text in as much height as it needs, up to a limit.
func (c *column) paragraph(text string, tallest float64, style ui.Style) {
	gap := max(26, 0.8*style.Size)
	box, _ := c.rest.CutTop(tallest)
	style.Top, style.Lines = true, int(tallest/ui.Small)
	c.take(c.Text(text, box.Move(ui.Pt(0, 4)), style).H + gap)
}

// drawFilms draws a page of the films. The fewer there are, the larger.
func (p *Proof) drawFilms(c *column) {
	const tallestRow = 130
	contest := p.show.Contest
	c.heading("Each film’s chance", ui.White)
	c.paragraph(whyFair(contest, p.details), 80, ui.Style{Size: ui.Lead, Color: ui.Soft})
	rowHeight := min(c.rest.H/float64(min(len(contest.Films), proofRows)), tallestRow)
	large := ui.Style{Face: ui.Display, Size: math.Round(0.45 * rowHeight), Users: true}
	quiet := ui.Style{Size: max(math.Round(0.23*rowHeight), ui.Small), Color: ui.Soft, Align: ui.AlignRight}
	for film := p.page * proofRows; film < min((p.page+1)*proofRows, len(contest.Films)); film++ {
		share, color, reason := contest.Films.Share(film), p.Palette.Of(film), p.reasonFor(film)
		percent, row := c.take(rowHeight).CutLeft(1.25 * rowHeight)
		words, bar := row.CutTop(0.62 * rowHeight)
		beside, title := words.CutRight(c.Measure(reason, quiet) + 20)
		c.Text(wording.Percent(share), percent, ui.Style{Face: ui.Display, Size: math.Round(0.7 * rowHeight), Color: color})
		c.Text(wording.ShortTitle(contest.Films, film), title, large)
		c.Text(reason, beside, quiet)
		c.Meter(ui.Box(bar.X, bar.Y, bar.W, 0.16*rowHeight), share, color)
	}
}

func whyFair(c contest.Contest, inDetail bool) string {
	switch {
	case c.Skill():
		return "People play seats here, so skill counts and these chances are not promised."
	case inDetail && c.Mode.HasHP() && !c.Duplicate:
		return "Each film’s HP makes its chance equal its share. A weighted coin settles the fraction."
	case inDetail:
		return "All places are alike, and the seed shuffles them."
	case c.Films.Weight() > c.Films.Picks():
		return "Every pick is one share. The club’s catch-up rule adds more after a run of losses."
	}
	return "Every pick has the same chance, so a film with two backers has twice as much."
}

// reasonFor says what a film's share comes from or, among the details, how the contest gives it that share.
func (p *Proof) reasonFor(film int) string {
	c := p.show.Contest
	weight := c.Films[film].Weight()
	switch {
	case !p.details && c.Films.Weight() > c.Films.Picks():
		return fmt.Sprintf("%d of %d shares", weight, c.Films.Weight())
	case !p.details:
		return fmt.Sprintf("%d of %d picks", weight, c.Films.Picks())
	case !c.Mode.HasHP():
		return english.Counted(weight, c.Mode.Place())
	case c.Duplicate:
		return fmt.Sprint(weight, " × 100 HP")
	}
	return c.Entrants[film].HP.String() + " HP" + coinOf(c, film)
}

// coinOf gives the whole HP that a coin made of a film's fraction, or "" if it has none.
func coinOf(c contest.Contest, film int) string {
	if c.Entrants[film].HP%arena.Point == 0 {
		return ""
	}
	if fight, err := c.Fight(); err == nil {
		for seat := range fight.Seats() {
			if fight.Entrant(seat) == film {
				return fmt.Sprint(", coin: ", fight.Left(seat))
			}
		}
	}
	return ""
}

func (p *Proof) drawThrowers(c *column) {
	const forPromise, forVoids = 165, 190 // heights that a long list of throwers leaves
	roll, plain := p.show.Roll, ui.Style{Face: ui.Strong, Size: ui.Subheading, Users: true}
	quiet := ui.Style{Size: ui.Lead, Color: ui.Soft}
	switch {
	case !roll.Rolled():
		c.heading("Nobody threw the dice", ui.Gold)
		c.paragraph("This contest was given its seed, so whoever chose that could know the winner.", 200, plain)
	case roll.OtherWinner != "":
		c.heading("Changed since the draw", ui.Danger)
		c.paragraph(roll.Sentence(p.tonight), c.rest.H-forVoids-60, plain)
	case rolledAlone(roll):
		c.heading("No phone threw the dice", ui.Gold)
		c.paragraph(roll.Sentence(p.tonight), 130, plain)
		c.paragraph("With no throws, you are trusting whoever ran the game. On a movie night where phones have joined, "+
			"everyone throws a die and nobody can choose the result.", 170, quiet)
	default:
		c.heading(english.Counted(len(roll.Throwers), "phone")+" threw the dice", ui.Good)
		c.paragraph(roll.Sentence(p.tonight), c.rest.H-forPromise-forVoids*float64(min(len(roll.Voided), 1)), plain)
		c.paragraph("The result comes from all the throws together. If one of these phones is honest, nobody could choose it.", forPromise-40, quiet)
	}
	if len(roll.Voided) == 0 {
		return
	}
	var sentences []string
	for _, void := range roll.Voided {
		sentences = append(sentences, void.Sentence())
	}
	c.heading(english.Counted(len(sentences), "void draw")+" came first", ui.Danger)
	c.paragraph(strings.Join(sentences, "\n"), c.rest.H-16, ui.Style{Size: ui.Lead, Users: true})
}

func (p *Proof) drawDetails(c *column) {
	quiet, figures := ui.Style{Size: ui.Small, Color: ui.Soft}, ui.Style{Face: ui.Strong, Size: ui.Label, Color: ui.Gold}
	pledge := string(p.show.Roll.Pledge)
	if pledge != "" {
		c.heading("The pledge", ui.White)
		c.paragraph("A hash of the game’s secret and the setup, fixed before anyone threw.", 70, quiet)
		c.paragraph(pledge[:len(pledge)/2], 40, figures)
		c.paragraph(pledge[len(pledge)/2:], 40, figures)
	}
	if p.sealed() {
		c.heading("The seed is sealed", ui.White)
		c.paragraph("It would give the winner away, so it appears here with the result.", 70, quiet)
		return
	}
	c.heading(fmt.Sprint("Seed ", uint64(p.show.Contest.Seed)), ui.White)
	if p.Command != nil {
		c.paragraph("To play it again, in a terminal:", 40, quiet)
		c.paragraph(p.Command(p.show, longestPicks), 200, ui.Style{Size: ui.Small, Users: true})
	}
	if pledge != "" {
		c.heading("The receipt", ui.White)
		c.paragraph("It has the secret and every throw. Save it, and any copy of the game can check it.", 70, quiet)
	}
}

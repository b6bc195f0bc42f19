package stage

import (
	"fmt"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/window/ui"
)

const (
	// ProofKey opens and closes the panel.
	ProofKey = ui.Letter + 'i'

	proofRows = 8
)

// A Proof is the panel for the sceptic: the seed, each film's share and HP, the coin, and the command
// that plays the contest again. It tells nothing of the result.
type Proof struct {
	rows    [][4]string
	seed    string
	why     string
	command string
	page    int
}

// NewProof describes a show's contest.
func NewProof(show host.Screening) *Proof {
	c := show.Contest
	p := &Proof{seed: fmt.Sprint("Seed ", uint64(c.Seed)), command: replayCommand(show), why: whyFair(c)}
	coins := coinsOf(c)
	for film, entry := range c.Films {
		share := fmt.Sprintf("%d of %d = %.1f%%", entry.Picks, c.Films.Picks(), 100*c.Films.Share(film))
		p.rows = append(p.rows, [4]string{entry.String(), share, field(c, film), coins[film]})
	}
	return p
}

func whyFair(c contest.Contest) string {
	switch {
	case c.Skill():
		return "People play seats here, so skill counts and the shares are not promised."
	case c.Mode == contest.Arena && !c.Duplicate:
		return "Each film’s HP makes its chance equal its share. A weighted coin settles the fraction."
	}
	return "Every pick has one place, all places are alike, and the seed shuffles them."
}

// field says how a film enters the contest.
func field(c contest.Contest, film int) string {
	picks := c.Films[film].Picks
	switch c.Mode {
	case contest.Race:
		return fmt.Sprint(picks, " × lane")
	case contest.Nim:
		return fmt.Sprint(picks, " × seat")
	case contest.Arena:
	}
	if c.Duplicate {
		return fmt.Sprint(picks, " × 100 HP")
	}
	return c.Entrants[film].HP.String() + " HP"
}

func coinsOf(c contest.Contest) map[int]string {
	coins := map[int]string{}
	if c.Mode != contest.Arena {
		return coins
	}
	if fight, err := c.Fight(); err == nil {
		for seat := range fight.Seats() {
			if e := c.Entrants[fight.Entrant(seat)]; e.HP%arena.Point != 0 {
				coins[e.Film] = fmt.Sprint("coin: ", fight.Left(seat), " HP")
			}
		}
	}
	return coins
}

func (p *Proof) pages() int { return (len(p.rows) + proofRows - 1) / proofRows }

// Handle turns the pages, and reports whether the panel stays open.
func (p *Proof) Handle(e ui.Event) bool {
	switch e.Action {
	case ui.Back, ui.Confirm, ui.Click, ProofKey:
		return false
	case ui.Down, ui.PageDown:
		p.page = (p.page + 1) % p.pages()
	case ui.Up, ui.PageUp:
		p.page = (p.page + p.pages() - 1) % p.pages()
	default:
	}
	return true
}

// Hints lists the keys that work while the panel is open.
func (p *Proof) Hints() []ui.Hint {
	hints := []ui.Hint{{Key: "Esc", Label: "back", Action: ui.Back}}
	if p.pages() > 1 {
		hints = append(hints, ui.Hint{Key: "↑ ↓", Label: fmt.Sprintf("page %d of %d", p.page+1, p.pages()), Action: ui.Down})
	}
	return hints
}

// Draw draws the panel over everything else.
func (p *Proof) Draw(c *ui.Canvas) {
	const rowHeight = 48
	c.Veil()
	panel := ui.Around(ui.Pt(ui.Width/2, 535), 1500, 440+rowHeight*float64(min(len(p.rows), proofRows)))
	c.Fill(panel, ui.Round, ui.Ink)
	c.Panel(panel)
	heading, rest := panel.Inset(56, 40).CutTop(76)
	c.Text("Is it fair?", heading, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold})
	c.Text(p.seed, heading, ui.Style{Face: ui.Strong, Align: ui.AlignRight})
	why, rest := rest.CutTop(66)
	c.Text(p.why, why, ui.Style{Color: ui.Soft})
	for film := p.page * proofRows; film < min((p.page+1)*proofRows, len(p.rows)); film++ {
		var row ui.Rect
		row, rest = rest.CutTop(rowHeight)
		dot, row := row.CutLeft(36)
		c.Disc(dot.At(0.3, 0.5), 10, ui.FilmColor(film))
		for column, width := range [...]float64{620, 320, 210, 200} {
			var cell ui.Rect
			cell, row = row.CutLeft(width)
			c.Text(p.rows[film][column], cell.Inset(6, 0), ui.Style{Users: column == 0})
		}
	}
	footer, _ := rest.CutBottom(196)
	label, well := footer.CutTop(52)
	c.Text("To play it again, in a terminal:", label, ui.Style{Size: ui.Small, Color: ui.Soft})
	c.Fill(well, ui.RoundSmall, ui.Well)
	c.Text(p.command, well.Inset(24, 10), ui.Style{Lines: 3, Users: true})
}

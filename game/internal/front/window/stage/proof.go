package stage

import (
	"fmt"
	"math"
	"strings"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

const (
	// ProofKey opens and closes the panel.
	ProofKey = ui.Letter + 'i'

	copyKey   = ui.Letter + 'c'
	proofRows = 8
)

// A Proof is the panel for the sceptic: each film's share and HP, the coin, the seed, and the command that plays
// the contest again.
type Proof struct {
	// Sealed, if set, reports that the result has not been shown. The seed would tell it, so only its fingerprint is given.
	Sealed func() bool
	// Copy, if set, puts text on the clipboard.
	Copy func(string)

	show club.Screening
	rows [][4]string
	page int
	over *ui.Overlays
}

// NewProof describes a show's contest.
func NewProof(show club.Screening) *Proof {
	c := show.Contest
	p := &Proof{show: show}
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
	case c.Mode.HasHP() && !c.Duplicate:
		return "Each film’s HP makes its chance equal its share. A weighted coin settles the fraction."
	}
	return "Every pick has one place, all places are alike, and the seed shuffles them."
}

// field says how a film enters the contest.
func field(c contest.Contest, film int) string {
	picks := c.Films[film].Picks
	switch {
	case !c.Mode.HasHP():
		return fmt.Sprint(picks, " × ", c.Mode.Place())
	case c.Duplicate:
		return fmt.Sprint(picks, " × 100 HP")
	}
	return c.Entrants[film].HP.String() + " HP"
}

func coinsOf(c contest.Contest) map[int]string {
	coins := map[int]string{}
	if !c.Mode.HasHP() {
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

func (p *Proof) sealed() bool { return p.Sealed != nil && p.Sealed() }

// Open lays the panel over a scene.
func (p *Proof) Open(over *ui.Overlays) {
	p.over = over
	over.Open(p)
}

// Handle turns the pages, copies and closes.
func (p *Proof) Handle(e ui.Event) {
	switch e.Action {
	case ui.Back, ui.Confirm, ui.Click, ProofKey:
		p.over.Close(p)
	case copyKey, ui.Command + 'c':
		text := commandWithin(p.show, math.MaxInt)
		if p.sealed() {
			text = contest.Fingerprint(p.show.Contest.Seed)
		}
		if p.Copy != nil {
			p.Copy(text)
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
	hints := []ui.Hint{{Key: "Esc", Label: "back", Action: ui.Back}}
	switch {
	case p.Copy == nil:
	case p.sealed():
		hints = append(hints, ui.Hint{Key: "C", Label: "copy the fingerprint", Action: copyKey})
	default:
		hints = append(hints, ui.Hint{Key: "C", Label: "copy the command", Action: copyKey})
	}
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
	seed := p.show.Contest.Seed
	named, lead, command := fmt.Sprint("Seed ", uint64(seed)), "To play it again, in a terminal:", replayCommand(p.show)
	if p.sealed() {
		named, lead = "The seed is sealed", "It would give the result away, so it appears here with the result."
		command = "The fingerprint is the start of the seed’s SHA-256. Note it now, and check it against the seed afterwards."
	}
	c.Text(named, heading.Cell(0, 1, 2, 0), ui.Style{Face: ui.Strong, Align: ui.AlignRight})
	c.Text("Fingerprint "+contest.Fingerprint(seed), heading.Cell(1, 1, 2, 0), ui.Style{Color: ui.Gold, Align: ui.AlignRight})
	why, rest := rest.CutTop(66)
	c.Text(whyFair(p.show.Contest), why, ui.Style{Color: ui.Soft})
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
	c.Text(lead, label, ui.Style{Size: ui.Small, Color: ui.Soft})
	c.Fill(well, ui.RoundSmall, ui.Well)
	c.Text(command, well.Inset(24, 10), ui.Style{Lines: 3, Users: true})
}

// A longer list of picks cannot be read off a TV.
const longestPicks = 190

// replayCommand returns the command to put on the screen.
func replayCommand(show club.Screening) string { return commandWithin(show, longestPicks) }

// commandWithin returns the command that plays a contest again: from its seed where that can be spelt
// out in so many bytes, since that asks no trust in the history.
func commandWithin(show club.Screening, longest int) string {
	c := show.Contest
	flags, picks := seedFlags(c), pickArguments(c.Films)
	all := strings.Join(picks, " ")
	// Shells read these characters differently even inside quotes.
	spellable := len(all) <= longest && !strings.ContainsAny(all, "\"$`!%\\")
	switch {
	case spellable && !c.Skill():
		return flags + ` "` + strings.Join(picks, `" "`) + `"`
	case show.Recorded():
		return "supersimbros --replay --date " + show.Night.String()
	case c.Skill():
		return flags + "\nfollowed by the same picks and --human players, who make the same moves"
	}
	return flags + "\nfollowed by the same picks, in the order above"
}

func seedFlags(c contest.Contest) string {
	flags := fmt.Sprint("supersimbros --seed ", uint64(c.Seed))
	if c.Mode != contest.Default {
		flags += " --mode " + c.Mode.String()
	}
	if c.Duplicate {
		flags += " --duplicate"
	}
	if c.Party {
		flags += " --party"
	}
	if len(c.Piles) > 0 {
		flags += " --piles " + strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Piles), "[]"), " ", ",")
	}
	return flags
}

func pickArguments(films house.Lineup) []string {
	var arguments []string
	for _, pick := range films.Unmerged() {
		text := pick.Film.String()
		if pick.Person != "" || strings.Contains(text, "=") || strings.HasPrefix(text, "-") {
			text = string(pick.Person) + "=" + text
		}
		arguments = append(arguments, text)
	}
	return arguments
}

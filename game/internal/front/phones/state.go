package phones

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/palette"
	"supersimbros/game/internal/tell/titlecard"
	"supersimbros/game/internal/tell/wording"
)

// roomState is the part of the state that every phone gets. page/types.js describes the same fields.
type roomState struct {
	Phase  string      `json:"phase"`
	Films  []filmState `json:"films"`
	Winner *int        `json:"winner,omitempty"`

	Night    string        `json:"night"`
	Mode     contest.Mode  `json:"mode"`
	Contest  string        `json:"contest,omitempty"` // differs for every contest
	Theme    string        `json:"theme,omitempty"`
	Rules    []ruleState   `json:"house_rules"`
	Capped   string        `json:"capped,omitempty"`    // whose catch-up has been cut
	CutShort bool          `json:"cut_short,omitempty"` // the picks are in a contest that waits to be resumed
	SealOpen bool          `json:"seal_open,omitempty"` // sealed picks have closed, and questions remain
	Starting bool          `json:"starting,omitempty"`
	Sealed   bool          `json:"sealed,omitempty"`
	Practice bool          `json:"practice,omitempty"`
	Suggests bool          `json:"suggests,omitempty"`
	People   []personState `json:"people"`
	ToRate   *filmState    `json:"to_rate,omitempty"`
	Credit   *creditState  `json:"credit,omitempty"`

	Paused bool         `json:"paused,omitempty"`
	Turn   *turnState   `json:"turn,omitempty"`
	Result *resultState `json:"result,omitempty"`
	diceState
}

type ruleState struct {
	Name     string `json:"name"`
	Label    string `json:"label"`
	Value    int    `json:"value"`
	Amount   string `json:"amount"`
	Sentence string `json:"sentence"`
	Less     int    `json:"less"` // the usual values on either side
	More     int    `json:"more"`
}

func ruleStates(settings house.Settings) (rules []ruleState) {
	for _, rule := range house.AllSettings() {
		value := settings.Get(rule)
		rules = append(rules, ruleState{
			rule.String(), rule.Label(), value, rule.Amount(value), rule.Sentence(value), rule.Step(value, -1), rule.Step(value, 1),
		})
	}
	return rules
}

type filmState struct {
	wording.FilmJSON

	Label    string   `json:"label"` // as it is typed
	Art      artKey   `json:"art"`
	Color    string   `json:"color,omitempty"` // as on the TV, for a film in the lineup
	By       string   `json:"by,omitempty"`
	Note     string   `json:"note,omitempty"`
	Minutes  int      `json:"minutes,omitempty"`
	Runtime  string   `json:"runtime,omitempty"`
	Chance   string   `json:"chance,omitempty"`
	CatchUps []string `json:"catch_ups,omitempty"` // why a backer counts more than once

	HP     *int     `json:"hp,omitempty"`
	FullHP int      `json:"full_hp,omitempty"`
	Run    *float64 `json:"run,omitempty"`
	Out    bool     `json:"out,omitempty"`
}

type personState struct {
	Name   identity.Name `json:"name"`
	Joined bool          `json:"joined,omitempty"`
	Ready  bool          `json:"ready,omitempty"`
	Barred bool          `json:"barred,omitempty"`
	Absent bool          `json:"absent,omitempty"`
}

type creditState struct {
	Text string `json:"text"`
	Logo bool   `json:"logo,omitempty"`
}

type turnState struct {
	Move  int           `json:"move"`
	Who   identity.Name `json:"who"`
	Takes []int         `json:"takes"`
	Left  int           `json:"left,omitempty"` // in the pile, unless the rules hide it
}

type resultState struct {
	Recorded  bool            `json:"recorded"`
	SitOut    []identity.Name `json:"sit_out"`
	Watch     filmState       `json:"watch"` // the winner, or what its backers named in its place
	Streaming []string        `json:"streaming,omitempty"`
	Links     []linkState     `json:"links"`
	Link      string          `json:"link,omitempty"` // to the site, which checks and replays the contest
	Card      bool            `json:"card,omitempty"`
	Clip      bool            `json:"clip,omitempty"`
	Filming   bool            `json:"filming,omitempty"` // the clip is being made
}

type linkState struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// A view is the evening at one moment, with what phones share encoded once for all of them.
type view struct {
	snapshot  *evening.Snapshot
	gallery   *gallery
	shelf     *shelf
	site      string
	rows      []evening.Row // by name, since the evening's own order can tell who shares a sealed film
	cards     map[identity.Film]*titlecard.Card
	backing   map[string]int // each person's film, by the key of their name
	catchUps  map[identity.Name]string
	nextNight house.Rules

	// version is not the snapshot's, which also counts what is hidden, such as the matching of a sealed pick.
	version uint64
	room    []byte // a roomState
	remote  []byte // a remoteState
}

// view returns the state as it is now.
func (s *server) view() *view {
	s.viewing.Lock()
	defer s.viewing.Unlock()
	now, last := s.evening.Snapshot(), s.lastView
	if last.snapshot == now {
		return last
	}
	v := &view{
		snapshot: now, gallery: s.gallery, shelf: s.shelf, site: s.site, rows: sortedByName(now.Rows), cards: s.gallery.deal(now, last.cards),
		backing: map[string]int{}, catchUps: map[identity.Name]string{}, nextNight: now.Past.Rules.NextNight(), version: last.version,
	}
	v.room, v.remote = encoded(v.roomState(s.catalog)), encoded(v.remoteState())
	if !bytes.Equal(v.room, last.room) || !bytes.Equal(v.remote, last.remote) {
		v.version++
	}
	s.lastView = v
	return v
}

func encoded[State roomState | *remoteState | youState](state State) []byte {
	data, _ := json.Marshal(state) // They have nothing that JSON cannot hold.
	return data
}

// appendState appends one phone's whole state, on one line.
func (v *view) appendState(state []byte, who evening.Asker) []byte {
	roomFields := v.room[1 : len(v.room)-1]
	state = fmt.Appendf(state, `{"version":%d,%s,"you":%s`, v.version, roomFields, encoded(v.youState(who.Phone)))
	if who.Host {
		state = fmt.Appendf(state, `,"remote":%s`, v.remote)
	}
	return append(state, '}')
}

func (v *view) roomState(films *catalog.Catalog) roomState {
	now := v.snapshot
	state := roomState{
		Night: now.Past.Night.Long(), Mode: now.Options.Mode, Starting: now.Starting,
		Sealed: now.Options.Sealed, Practice: now.Practising, Suggests: films.Online(), People: v.people(),
		Contest: now.Showing.Key, Theme: now.Options.Theme, Rules: ruleStates(now.Past.Rules.Settings()), Capped: now.Lineup.Capped(),
		CutShort: now.MustResume, SealOpen: now.SealOpen, diceState: diceStateOf(now),
	}
	credit := films.Credit() &^ catalog.CreditJustWatch
	for _, row := range now.Rows {
		credit |= row.Match.Details.Credit &^ catalog.CreditJustWatch
	}
	switch now.Phase {
	case evening.Picking:
		lineup := now.Lineup
		if now.MustResume && !now.Options.Sealed {
			lineup = now.Past.Unshown.Films // It may not have come from the rows.
		}
		state.Phase, state.Films = "lobby", v.lineup(lineup)
	case evening.Playing:
		state.Phase = "contest"
		v.addShowing(&state)
	case evening.Result:
		state.Phase, state.Winner = "result", &now.Showing.Winner
		v.addShowing(&state)
		credit |= v.addResult(&state, films)
	}
	if last := now.Past.LastWeek; last != nil {
		watched, _ := last.Watched()
		state.ToRate = new(v.film(watched.Film))
		state.ToRate.Note = last.Night.Spoken(now.Past.Night)
	}
	if credit != 0 {
		state.Credit = &creditState{credit.String(), credit.NeedsLogo()}
	}
	return state
}

func sortedByName(rows []evening.Row) []evening.Row {
	rows = slices.Clone(rows)
	slices.SortFunc(rows, func(a, b evening.Row) int {
		return cmp.Or(strings.Compare(strings.ToLower(string(a.Person)), strings.ToLower(string(b.Person))), cmp.Compare(a.ID, b.ID))
	})
	return rows
}

func (v *view) people() []personState {
	people := []personState{}
	for _, row := range v.rows {
		if row.Person != "" {
			people = append(people, personState{
				Name: row.Person, Joined: row.Joined, Ready: row.In, Barred: row.Barred != nil && row.Refused, Absent: row.Absent,
			})
		}
	}
	return people
}

func (v *view) film(film identity.Film) filmState {
	return v.gallery.describe(exhibit{film: film, card: v.cards[film]})
}

// describe gives what is always known of a film, and lets phones ask for its pictures.
func (g *gallery) describe(e exhibit) filmState {
	film := e.film
	return filmState{FilmJSON: wording.JSON(film), Label: film.String(), Art: g.hang(e)}
}

func (f *filmState) setRuntime(runtime time.Duration) {
	if f.Minutes = int(runtime.Minutes()); f.Minutes > 0 {
		f.Runtime = wording.Runtime(f.Minutes)
	}
}

func (v *view) lineup(lineup house.Lineup) []filmState {
	films, colors := make([]filmState, len(lineup)), palette.OfFilms(lineup, v.snapshot.People())
	for i, entry := range lineup {
		film := v.film(entry.Film)
		film.FilmJSON = wording.EntryJSON(lineup, i)
		film.By, film.Chance = wording.Backers(entry), wording.Percent(film.Share)
		film.CatchUps, film.Color = entry.CatchUps(), colors[i].String()
		films[i] = film
		for _, backer := range entry.Backers {
			v.backing[backer.Key()] = i
		}
		for _, boost := range entry.Boosts {
			v.catchUps[entry.Backers[boost.Backer]] = lineup.CatchUp(entry.Backers[boost.Backer])
		}
	}
	for _, row := range v.snapshot.Rows {
		if v.snapshot.Phase == evening.Picking && !v.snapshot.MustResume && row.Entry != evening.Out && row.Match.Details.Runtime > 0 {
			films[row.Entry].setRuntime(row.Match.Details.Runtime)
		}
	}
	return films
}

func (v *view) addShowing(state *roomState) {
	showing := v.snapshot.Showing
	state.Mode, state.Practice, state.Paused, state.Films = showing.Mode, showing.Practice, showing.Paused, v.lineup(showing.Films)
	for i, standing := range showing.Standings {
		film := &state.Films[i]
		film.Out = standing.Out
		switch showing.Mode {
		case contest.Arena:
			film.HP, film.FullHP = &standing.HP, standing.FullHP
		case contest.Race:
			film.Run = new(math.Floor(standing.Run*100) / 100)
		case contest.Nim:
		}
	}
	for i := range state.Films {
		state.Films[i].Chance = "" // A share stops being the chance at the first roll.
		if i < len(showing.Chances) {
			state.Films[i].Chance = wording.Percent(showing.Chances[i])
		}
	}
	if turn := showing.Turn; turn != nil {
		state.Turn = &turnState{Move: turn.Move, Who: turn.Who, Left: turn.Left}
		for _, take := range turn.Takes {
			state.Turn.Takes = append(state.Turn.Takes, int(take))
		}
	}
}

// barredBy returns who sits out for tonight's win, by the rules as they stand: the host may have changed them since.
func (v *view) barredBy(won house.Entry) []identity.Name {
	barred := []identity.Name{}
	for _, backer := range won.Backers {
		bar := v.nextNight.CheckPerson(backer)
		if bar != nil && bar.Night == v.snapshot.Showing.Night && !v.snapshot.Showing.Practice {
			barred = append(barred, backer)
		}
	}
	return barred
}

func (v *view) addResult(state *roomState, films *catalog.Catalog) catalog.Credit {
	showing := v.snapshot.Showing
	won, _ := showing.Won()
	watch := cmp.Or(showing.Instead, won.Film)
	details := films.Known(watch)
	state.Result = &resultState{
		Recorded: showing.ID != 0 && !showing.Undone, SitOut: v.barredBy(won), Watch: v.film(watch),
		Streaming: details.Streaming, Card: hasCard(v.snapshot), Clip: v.shelf.keepsakes(showing).Clip.Data != nil,
		Filming: showing.Keepsakes.Filming,
	}
	if showing.Receipt != nil && v.site != "" {
		state.Result.Link = showing.Receipt.Link(v.site)
	}
	state.Result.Watch.setRuntime(details.Runtime)
	for _, link := range films.Links(watch).All() {
		state.Result.Links = append(state.Result.Links, linkState{link.Label, link.URL})
	}
	return details.Credit
}

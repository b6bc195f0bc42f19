package pastnights

import (
	"cmp"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/wording"
)

// firstNight is the one action of a page that has nothing to list yet.
func (s *Scene) firstNight() action {
	return action{label: "Enter a night", adds: true, do: func() {
		s.turnTo(nightsTab)
		s.enterNight()
	}}
}

// enterNight opens the form for a night that was decided without the program.
func (s *Scene) enterNight() {
	title, who, when := &blank{label: "Film"}, &blank{label: "Picked by"}, s.dateBlank()
	title.Placeholder, who.Placeholder = "Title, or Title (Year)", "Names, with commas between them"
	who.note = func() string { return s.ledger.describeBackers(who.Text()) }
	f := &form{
		title: "Enter a night", verb: "Save", blanks: []*blank{title, who, when},
		lead: "For a film that you chose without the game. It counts like any other night.",
	}
	f.submit = func() {
		film, badFilm := parseFilm(title.Text())
		backers, badName := s.ledger.parseBackers(who.Text())
		date, badDate := parse.PastDate(when.Text(), s.ledger.tonight)
		switch {
		case badFilm != nil:
			f.refuse(title, badFilm)
		case badName != nil:
			f.refuse(who, badName)
		case badDate != nil:
			f.refuse(when, badDate)
		default:
			s.recordNight(date, house.Entry{Film: film, Backers: backers, Picks: max(len(backers), 1)})
		}
	}
	f.open(s)
}

func (s *Scene) recordNight(date house.Date, entry house.Entry) {
	var entered club.Summary
	s.change(func() (err error) {
		entered, err = s.props.Club.Enter(date, house.Lineup{entry})
		return err
	}, func() {
		s.nights.choose(entered.ID)
		s.button = s.newButton()
		notice := entry.String() + " is entered."
		barred := slices.DeleteFunc(slices.Clone(entered.SitOut), func(name identity.Name) bool {
			return s.ledger.rules.CheckPerson(name) == nil
		})
		if len(barred) > 0 {
			notice += " " + wording.SitOut(barred) + " " + s.when() + "."
		}
		s.props.Notice(notice)
	})
}

// when names the night that the lobby is for.
func (s *Scene) when() string {
	if s.props.Night == 0 || s.props.Night == s.ledger.tonight {
		return "tonight"
	}
	return "on " + s.props.Night.Spoken(s.ledger.tonight)
}

func (s *Scene) dateBlank() *blank {
	tonight, b := s.ledger.tonight, &blank{label: "Date"}
	lastWeek := tonight.AddDays(-7)
	b.Set(lastWeek.Spoken(tonight))
	b.note = func() string {
		date, err := parse.PastDate(b.Text(), tonight)
		if err != nil {
			return "Such as " + lastWeek.Short(tonight) + ", or " + lastWeek.String()
		}
		return date.Full(tonight) + ", " + ago(date, tonight)
	}
	b.step = func(by int) {
		date, _ := parse.PastDate(b.Text(), tonight)
		b.Set(min(cmp.Or(date, lastWeek).AddDays(by), tonight).Spoken(tonight))
		b.SelectAll()
		s.play(sound.Move)
	}
	return b
}

// parseBackers reads "Ana, Ben and Cy", and spells each name as the group already does.
func (l ledger) parseBackers(text string) (backers []identity.Name, err error) {
	text = strings.NewReplacer(" and ", ",", "&", ",", "+", ",", ";", ",").Replace(text)
	for part := range strings.SplitSeq(text, ",") {
		name, err := identity.ParseName(part)
		if err != nil {
			return nil, err
		}
		name = l.rules.Person(name)
		if at := l.findPerson(name); at >= 0 {
			name = l.people[at].Name
		}
		if name != "" && !name.In(backers) {
			backers = append(backers, name)
		}
	}
	if len(backers) > house.MaxPicks {
		return nil, invalid.Errorf("A film can have %d backers at most.", house.MaxPicks)
	}
	return backers, nil
}

// describeBackers names newcomers, since a misspelt name would bar nobody.
func (l ledger) describeBackers(text string) string {
	backers, _ := l.parseBackers(text)
	rules := l.rules.Settings()
	if len(backers) == 0 && rules.Get(house.SitOut) > 0 {
		return "Whoever picked it sits out " + rules.SitOutNights() + "."
	}
	note := wording.SitOutUnder(rules, backers)
	strangers := slices.DeleteFunc(backers, func(name identity.Name) bool { return l.findPerson(name) >= 0 })
	if len(strangers) > 0 && len(l.people) > 0 {
		note += " New here: " + english.Listed(strangers) + "."
	}
	return note
}

// ago gives "tonight", "a week ago" or "9 days ago".
func ago(date, tonight house.Date) string {
	switch days := tonight.Days() - date.Days(); days {
	case 0:
		return "tonight"
	case 7:
		return "a week ago"
	default:
		return english.Counted(days, "day") + " ago"
	}
}

package cli

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/wording"
)

func (s *session) enterWatched() error {
	if !s.hasPicks() {
		return invalid.Errorf(`--watched needs the film, once for each backer, as in --watched "Ana=Heat" "Ben=Heat".`)
	}
	past, err := s.club.Overview(s.request.Night)
	if err != nil {
		return err
	}
	films, err := s.lineup(past.Rules)
	if err != nil {
		return err
	}
	entered, err := s.club.Enter(s.request.Night, films)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return s.printJSON(recordOf(entered))
	}
	s.say(strong, "Recorded: %s was watched on %s.", entered.Films[0].Film, s.dated(entered.Night))
	if len(entered.SitOut) > 0 {
		s.say("", "%s %s.", wording.SitOut(entered.SitOut), past.Rules.Settings().SitOutNights())
	}
	s.say("", "To undo it: %s", s.commandFor("undo", entered.Night))
	return nil
}

// importList takes in a club's file, a sheet of nights or a list of watched films.
func (s *session) importList() error {
	options := lists.Options{As: lists.AsWatched, Tonight: s.club.Tonight()}
	if s.Nights {
		past, err := s.club.Overview(0)
		if err != nil {
			return err
		}
		options.As, options.People = lists.AsNights, past.Rules.People()
	}
	var err error
	if options.Order, err = dateOrder(s.Dates); err != nil {
		return err
	}
	source, err := s.openList(s.Import.text)
	if err != nil {
		return err
	}
	if data, isClub := source.Club(); isClub {
		return s.mergeClub(s.Import.text, data)
	}
	reading, err := s.readList(source, options)
	if err != nil {
		return err
	}
	if reading.Watchlist && !s.Force {
		return invalid.Errorf("By its name, its heading or its empty boxes, %s is a watchlist: films still to see. Import "+
			"the watched ones instead, or use --force if the group has watched these.", identity.CleanText(s.Import.text))
	}
	if left := reading.Left(); len(left) > 0 {
		s.notice(leftColumns(left, options.As))
	} else if !s.Nights && reading.Suits() == lists.AsNights {
		s.notice("Left out the dates. " + howToKeepNights)
	}
	if s.Nights {
		return s.importNights(reading.Nights())
	}
	return s.importFilms(reading.Films())
}

const howToKeepNights = "To keep each row as a night, with its date, pickers, rating and note, add --nights."

func leftColumns(headers []string, use lists.Use) string {
	const mostNamed = 12
	sentence := "Left out the column "
	if len(headers) > 1 {
		sentence = "Left out the columns "
	}
	for i, header := range headers {
		headers[i] = `"` + header + `"`
	}
	if more := len(headers) - mostNamed; more > 0 {
		headers = append(headers[:mostNamed], fmt.Sprint(more, " more"))
	}
	if sentence += english.Listed(headers) + "."; use == lists.AsNights {
		return sentence
	}
	return sentence + " " + howToKeepNights
}

func dateOrder(flag value) (parse.DateOrder, error) {
	switch text := strings.ToLower(flag.text); {
	case !flag.given:
		return parse.UnknownOrder, nil
	case text == "dmy":
		return parse.DayFirst, nil
	case text == "mdy":
		return parse.MonthFirst, nil
	}
	return 0, invalid.Errorf("--dates takes dmy, for the day first, or mdy, for the month first, and not \"%s\".",
		identity.CleanText(flag.text))
}

// importFilms adds films to those watched, or under --practice says what that would do.
func (s *session) importFilms(films []identity.Film) error {
	store, verb := s.club.Import, "Added"
	if s.Practice {
		store, verb = s.club.PreviewImport, "Would add"
	}
	counts, err := store(films)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return s.printJSON(map[string]int{"added": counts.Added, "already_watched": counts.AlreadyWatched})
	}
	s.say(strong, "%s %s to those watched.", verb, english.Counted(counts.Added, "film"))
	if counts.AlreadyWatched > 0 {
		s.say("", "Already there: %s.", english.Counted(counts.AlreadyWatched, "film"))
	}
	if s.Practice {
		s.say("", onlyAPreview)
	}
	return nil
}

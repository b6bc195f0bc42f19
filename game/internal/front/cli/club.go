package cli

import (
	"path/filepath"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// mostListed keeps a first merge of years of nights to a screenful.
const mostListed = 20

const onlyAPreview = "Nothing was changed. Leave out --practice to do it."

// clubAdvice returns the command line's way out of an error from the club, to follow its message, or "".
func clubAdvice(err error) string {
	return map[club.Obstacle]string{
		club.NoSuchContest: " Use --history to see the nights.",
		club.UndoneUnseen:  " Use --restore.",
		club.OtherClub:     " Use --force if it is yours after all, or set SUPERSIMBROS_HOME to another folder to keep a second club.",
		club.WouldLoseData: " Choose another name, or use --force to replace it.",
	}[club.ObstacleOf(err)]
}

// importNights stores the rows of a sheet, or under --practice says what that would do.
func (s *session) importNights(rows []house.Logged) error {
	store, verb := s.club.ImportNights, "Added"
	if s.Practice {
		store, verb = s.club.PreviewNights, "Would add"
	}
	counts, err := store(rows)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return s.printJSON(struct {
			Added          int             `json:"added"`
			AlreadyWatched int             `json:"already_watched"`
			Barred         []identity.Name `json:"barred"`
		}{counts.Added, counts.AlreadyThere, orEmpty(counts.SitOut)})
	}
	s.say(strong, "%s %s%s.", verb, countRows(rows, counts.IsNew, true), s.span(rows, counts.IsNew))
	if counts.AlreadyThere > 0 {
		s.say("", "Already there: %s.", countRows(rows, counts.IsNew, false))
	}
	if counts.Undone > 0 {
		s.say("", "Of those, still undone: %d. --restore makes one count again.", counts.Undone)
	}
	if len(counts.SitOut) > 0 {
		s.say("", "%s tonight.", wording.SitOut(counts.SitOut))
	}
	if s.Practice {
		s.say("", onlyAPreview)
	}
	return nil
}

// countRows gives "3 nights" for the rows that are new, or that are not, and "4 films on 3 nights" if some share a date.
func countRows(rows []house.Logged, isNew []bool, wantNew bool) string {
	films, dates := 0, map[house.Date]bool{}
	for i, row := range rows {
		if isNew[i] == wantNew {
			films, dates[row.Night] = films+1, true
		}
	}
	if films > len(dates) {
		return english.Counted(films, "film") + " on " + english.Counted(len(dates), "night")
	}
	return english.Counted(films, "night")
}

// span gives the first and last of the new dates, so that a day taken for a month is seen.
func (s *session) span(rows []house.Logged, isNew []bool) string {
	var first, last house.Date
	for i, row := range rows {
		if isNew[i] && (first == 0 || row.Night < first) {
			first = row.Night
		}
		if isNew[i] {
			last = max(last, row.Night)
		}
	}
	switch first {
	case 0:
		return ""
	case last:
		return ", on " + first.Spoken(0)
	}
	return ", from " + first.Spoken(0) + " to " + last.Spoken(0)
}

// mergeClub takes in another computer's history, or under --practice says what that would do.
func (s *session) mergeClub(name string, data []byte) error {
	file, err := club.ReadFile(name, data)
	if err != nil {
		return err
	}
	var merged club.Merged
	if s.Practice {
		merged, err = s.club.PreviewMerge(file)
	} else {
		merged, err = s.mergeWithPicks(file)
	}
	if err != nil {
		return err
	}
	for _, warning := range merged.Warnings {
		s.notice(warning)
	}
	if s.JSON {
		return s.printJSON(struct {
			Added     int          `json:"added"`
			Nights    []recordJSON `json:"nights"`
			Watched   int          `json:"added_watched"`
			Changes   []string     `json:"changes"`
			Conflicts []string     `json:"conflicts"`
		}{len(merged.Nights), each(merged.Nights, recordOf), merged.Watched, orEmpty(merged.Changes), problems(merged.Conflicts)})
	}
	s.printMerged(merged)
	s.printConflicts(merged.Conflicts)
	if s.Practice {
		s.say("", onlyAPreview)
	}
	return nil
}

// mergeWithPicks merges through an evening if the file has picks for the coming night, since the evening keeps the draft.
func (s *session) mergeWithPicks(file club.File) (club.Merged, error) {
	if len(file.Ahead().Picks) == 0 {
		return s.club.Merge(file, s.Force)
	}
	tonight := evening.New(s.ctx, evening.Config{Club: s.club, Catalog: s.connect().Catalog})
	defer tonight.Close()
	tonight.Load()
	merged, err := tonight.Records().Merge(file, s.Force)
	if err != nil {
		return merged, err
	}
	return merged, tonight.Save()
}

func (s *session) printMerged(merged club.Merged) {
	if merged.Nothing() {
		s.say(strong, "Nothing new: this computer has all that the file has.")
		return
	}
	verb := "Merged"
	if s.Practice {
		verb = "Would merge"
	}
	s.say(strong, "%s: %s.", verb, merged.Extent())
	if len(merged.Nights) > 0 {
		earlier := max(len(merged.Nights)-mostListed, 0)
		s.printNights(merged.Nights[earlier:])
		if earlier > 0 {
			s.say(faint, "  and %s; --history lists them all", english.Counted(earlier, "earlier result"))
		}
	}
	for _, change := range merged.Changes {
		s.say("", "  %s", change)
	}
}

func problems(conflicts []club.Conflict) []string {
	return each(conflicts, func(conflict club.Conflict) string { return conflict.Problem })
}

func (s *session) printConflicts(conflicts []club.Conflict) {
	for _, conflict := range conflicts {
		s.say(bad, "Conflict: %s", conflict.Problem)
	}
	if len(conflicts) > 0 {
		s.say("", "Both sides are kept. Settle it under Past nights in the window, or on the remote; --undo --date also settles a night.")
	}
}

func (s *session) export() error {
	form, err := s.exportForm()
	if err != nil {
		return err
	}
	done, err := s.club.Export(form, s.Export.text, s.Force)
	if err != nil {
		return err
	}
	for _, warning := range done.Warnings {
		s.notice(warning)
	}
	if s.JSON {
		return s.printJSON(struct {
			File   string `json:"file"`
			Nights int    `json:"nights"`
		}{done.Path, done.Entries})
	}
	s.say(strong, "Wrote %s to %s.", english.Counted(done.Nights, "night"), done.Path)
	switch form {
	case club.ClubFile:
		s.say("", "Whoever hosts next drops it on the game’s window, or uses --import.")
	case club.Sheet:
		s.say("", "It opens in any spreadsheet, and reads back with --import and --nights.")
	case club.Diary:
		s.say("", "Upload it at https://letterboxd.com/import/")
	}
	return nil
}

func (s *session) exportForm() (club.Form, error) {
	ending := strings.ToLower(filepath.Ext(s.Export.text))
	switch {
	case s.Letterboxd && (ending == ".json" || s.Export.text == "-" || s.Export.text == ""):
		return 0, s.Export.refuse("export", "a file for the diary, such as diary.csv")
	case s.Letterboxd:
		return club.Diary, nil
	case ending == ".json":
		return club.ClubFile, nil
	case ending == ".csv":
		return club.Sheet, nil
	}
	return 0, s.Export.refuse("export", "a name that ends in .json, for another laptop, or in .csv, for a spreadsheet")
}

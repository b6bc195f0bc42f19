package commentary

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// weeks plays twelve weeks of a club whose members each bring a new film every week, and returns the transcripts.
func weeks(t testing.TB, members int, options contest.Options, first engine.Seed) (nights [][]Caption) {
	var past []club.Summary
	for week := 1; week <= 12; week++ {
		films := lineupOf(members)
		for i := range films {
			films[i].Title = fmt.Sprint("Film ", 100*week+i)
		}
		c, night := field(t, films, options, first+engine.Seed(week)), house.Date(20260101).AddDays(7*week)
		past = append(past, summaryOf(week, night, c))
		nights = append(nights, transcriptOf(t, Bill{Contest: c, Club: Recall(past, club.Screening{Contest: c, ID: past[week-1].ID, Night: night})}))
	}
	return nights
}

var (
	particulars = regexp.MustCompile(`“Film \d+”|\b(Ana|Ben|Cy|Dee|Eli|Flo|Gus|Hal|Ivy|Jo|second|third|(four|fif|six|seven|eigh|nin|ten)th)\b|(\ban? )?\d+(th)?`)
	headline    = regexp.MustCompile(`^“Film \d+” wins[^.!]*[.!] `)
)

// A line counts as heard before if it differs from an earlier one only in titles, names and numbers. The last line
// counts if its joke does, whatever its first sentence says.
func TestAClubSeldomHearsALineTwiceInTwelveWeeks(t *testing.T) {
	clubs := engine.Seed(10)
	if testing.Short() {
		clubs = 1
	}
	for _, members := range []int{2, 3, 4, 6, 8, 12, 16} {
		lines, repeats, worst := 0, 0, 0.0
		for number := range clubs {
			all, heard := slices.Concat(weeks(t, members, contest.Options{}, 100*number)...), map[string]bool{}
			for _, caption := range all {
				heard[particulars.ReplaceAllString(headline.ReplaceAllString(caption.Text, ""), "_")] = true
			}
			lines, repeats = lines+len(all), repeats+len(all)-len(heard)
			worst = max(worst, 1-float64(len(heard))/float64(len(all)))
		}
		t.Logf("%d members: %d of %d lines, and %.1f%% in the worst club", members, repeats, lines, 100*worst)
		if worst > 0.03 {
			t.Errorf("a club of %d had heard %.1f%% of its lines before", members, 100*worst)
		}
	}
}

func TestAFightHasSixToTwelveLinesAndOneThread(t *testing.T) {
	effort := 96
	if testing.Short() {
		effort = 10
	}
	for _, members := range []int{2, 3, 4, 6, 10, 16, 64} {
		var counts []int
		for number := range engine.Seed(max(effort/members, 1)) {
			for week, night := range weeks(t, members, contest.Options{Duplicate: number%2 == 0}, 100*number) {
				heroes, returns, last := 0, 0, night[len(night)-1]
				for _, caption := range night[:len(night)-1] {
					if caption.Kind == premiseKind {
						heroes++
					} else if heroes > 0 && aboutHero.MatchString(string(caption.Kind)) {
						returns++
					}
				}
				named := strings.Contains(last.Text, " wins for "+string(people[last.Film%len(people)]))
				if len(night) < 6 || len(night) > 12 || heroes != 1 || returns == 0 || !named {
					t.Errorf("%d films, club %d, week %d: %d heroes and %d returns in %d lines: %v", members, number, week+1, heroes, returns, len(night), night)
				}
				counts = append(counts, len(night))
			}
		}
		slices.Sort(counts)
		t.Logf("%d films: %d to %d lines, and %d at the median", members, counts[0], slices.Max(counts), counts[len(counts)/2])
	}
}

func TestNoWordingBendsATitleOrSetsANumberBesideIt(t *testing.T) {
	const title, number = `\{(film|rival|hero)\}`, `(\{(n|hp|roll)\}|\d+|II|Returns)`
	if found := regexp.MustCompile(title+`(’|'|s\b| `+number+`)|`+number+` `+title).FindAllString(wordsSource(t), -1); found != nil {
		t.Errorf("found %q", found)
	}
}

func TestAwkwardTitlesAreAlwaysSetOff(t *testing.T) {
	films := lineupOf(5)
	for i, title := range []string{"Her", "Us", "It", "Paddington 2", "Nobody"} {
		films[i].Title = "\a" + title // The bell tells a title from the same word in a sentence.
	}
	setOff := regexp.MustCompile("“\a[^”]+”([ ,.:;!?]|$)")
	for _, options := range everyMode {
		for seed := range engine.Seed(30) {
			for _, caption := range transcriptOf(t, Bill{Contest: field(t, films, options, seed)}) {
				if strings.Contains(setOff.ReplaceAllString(caption.Text, ""), "\a") {
					t.Errorf("%q", caption.Text)
				}
			}
		}
	}
}

func TestALongTitleLosesItsSubtitleUnlessThatConfuses(t *testing.T) {
	var films house.Lineup
	titles := [][2]string{
		{"Birds of Prey (and the Fantabulous Emancipation of One Harley Quinn)", "“Birds of Prey”"},
		{"Mission: Impossible – Dead Reckoning", "“Mission: Impossible”"},
		{"Kill Bill: Vol. 1", "“Kill Bill: Vol. 1”"},
		{"The Lord of the Rings: The Two Towers", "“The Lord of the Rings: The Two Towers”"},
		{"The Lord of the Rings: The Return of the King", "“The Lord of the Rings: The Return of the King”"},
	}
	for _, title := range titles {
		films = append(films, house.Entry{Film: identity.Film{Title: title[0]}})
	}
	for film, title := range titles {
		if got := quoted(films, film); got != title[1] {
			t.Errorf("got %s, want %s", got, title[1])
		}
	}
}

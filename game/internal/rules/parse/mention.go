package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// A Mention is a film as somebody wrote it down, with what came beside it:
// "2026-02-06 *Fargo* (1996) 9/10 - so good".
type Mention struct {
	identity.Film
	Date   WrittenDate // before the title
	Rating float64     // in stars out of 5; 0 is none
	Remark string      // the words after the year
	Marked bool        // a year, an id or a film's page shows that a film is meant
}

const (
	ratingMarks = "★⭐🌟☆"
	separators  = " -–—:,;|•·"
)

var (
	// sites are named at the end of their share texts and of their pages' titles.
	sites = english.NewPhrases("letterboxd|imdb|tmdb|the movie database (tmdb)|wikipedia|justwatch|netflix|mubi|trakt|plex|" +
		"rotten tomatoes|prime video|amazon prime video|apple tv|apple tv+|disney+|hulu|hbo max|youtube|tubi|kanopy")
	shareLeads = english.NewPhrases("check out|check this out|watch|stream|have you seen|i'm watching|i’m watching|" +
		"hey i'm watching|hey i’m watching|i watched|i just watched|i found|take a look at")
	// yearWords may stand beside a year in brackets: "(1997 American film)".
	yearWords = english.NewPhrases("film|movie|filme|película|фильм|映画|dir|version|remake|original|short|video")
	// asides are the remarks that are known for one without a year before them.
	asides          = english.NewPhrases("film|movie|filme|película|фильм|映画|rewatch|re-watch|rewatched")
	otherTitleLeads = english.NewPhrases("aka|a.k.a|also known as|orig|original title")
	fileEndings     = english.NewPhrases("mkv|mp4|avi|m4v|mov|mpg|mpeg|wmv|webm|iso|m2ts")
)

var (
	markdownLink = pattern(`\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\((https?://(?:[^\s()]|\([^\s()]*\))+)[^)]*\)`)
	// What sites put round a title besides their name.
	shareWording = pattern(`(?i)^(?:an? |my |\S+['’]s )?[★½]* ?(?:review of|diary entry for) |` +
		`(?: - movie: .*| streaming: where to watch.*|\. check it out(?: now)?| directed by .*)$`)
	// "[tmdbid-11830]" and "{imdb-tt0092048}", as media servers name their folders.
	idTag = pattern(`(?i)[\[{(](?:tmdb(?:id)?[-=: ]([1-9]\d{0,8})|(?:imdb(?:id)?[-=: ])?(tt\d{7,10}))[\]})]`)
	// "Heat.1995.1080p.BluRay"
	releaseName = pattern(`(?i)^(.+)[._ ]((?:19|20)\d\d)[._ ](?:\w+[._ ])?(?:\d{3,4}p|4k|bluray|[bd]\w+rip|web-?(?:dl|rip)|[xh]26[45])\b`)
	dottedName  = pattern(`^(\S+)[._]((?:19|20)\d\d)$`)
	score       = pattern(`(?i)(?:^|[\s(\[]+)(\d{1,3}(?:[.,]\d\d?)?) ?(?:(?:/| out of) ?(5|10|100)|stars?|[★⭐]\x{fe0f}?)[)\]]?(?:$|[\s,.!]+)`)
	stars       = pattern(`[(\[]?(?:[★⭐🌟]\x{fe0f}? ?)+½?☆*[)\]]?`)
)

// A lazyPattern compiles on first use, which keeps the program's start quick.
type lazyPattern func() *regexp.Regexp

func pattern(text string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// ReadMention finds the film in a line that may also hold markup, a date before the title, a link, the wording
// of a share text, or a rating, emoji, remark, tag or file ending. A link alone gives an id, and a title only
// if it spells one. Errors are *invalid.Error.
func ReadMention(text string) (Mention, error) {
	var m Mention
	text, link, linkErr := cutLinks(identity.CleanText(text))
	text = Unwrap(withoutShareWording(trimEmojiBut(text, ratingMarks), link.found))
	if date, rest, found := CutDate(text); found && date.Year != 0 && StartsTitle(rest) {
		m.Date, text = date, rest
	}
	text = m.cutTags(withoutFileEnding(text))
	title, year, rest := cutYear(text)
	if year != 0 {
		m.Rating, rest = cutRating(rest)
		m.Remark = tidyRemark(rest)
		if other, found := otherTitleLeads.CutFrom(m.Remark); found {
			m.Original, m.Remark = Unwrap(other), ""
		}
	} else {
		title = m.cutAside(title)
	}
	m.Title, m.Year = identity.CleanText(Unwrap(trimEmoji(Unwrap(title)))), year
	m.adopt(link)
	if m.Label() == "" && linkErr != nil {
		return Mention{}, linkErr
	}
	if err := m.Validate(); err != nil {
		return Mention{}, err
	}
	return m, nil
}

// adopt adds what a link says. Words beside a link that has no id, and that do not spell its film, are a remark.
func (m *Mention) adopt(link link) {
	byTitleAlone := link.Title != "" && link.TMDB == 0
	if byTitleAlone && m.Title != "" && m.Year == 0 {
		typed := identity.TitleKey(m.Title)
		switch {
		case typed == identity.TitleKey(link.Title+strconv.Itoa(link.Year)): // the link's number was no year
			link.Year = 0
		case typed != identity.TitleKey(link.Title):
			m.Title, m.Remark = "", m.Title
		}
	}
	m.Film = m.Filled(link.Film)
	m.Marked = !m.Bare() || link.filmPage
}

// cutLinks takes every link out of a text, and returns the first that is a film's, or else why none is.
func cutLinks(text string) (rest string, first link, err error) {
	if strings.Contains(text, "](http") {
		text = markdownLink().ReplaceAllString(text, "$1 <$2>")
	}
	const mostLinks = 8
	for range mostLinks {
		start, end, found := findLink(text)
		if !found {
			break
		}
		if first.Film == (identity.Film{}) {
			first, err = parseLink(text[start:end])
			first.found = true
		}
		before, after := strings.TrimRight(text[:start], separators+"(<"), strings.TrimLeft(text[end:], ")>.,")
		text = identity.CleanText(before + " " + after)
	}
	return text, first, err
}

// withoutShareWording turns "Check out Ran (1985) on IMDb" into "Ran (1985)".
func withoutShareWording(text string, linked bool) string {
	bare, shared := cutSite(text)
	if !shared && !linked {
		return text
	}
	if rest, found := shareLeads.CutFrom(bare); found && rest != "" && (shared || !isTitleCase(bare)) {
		bare = rest
	}
	return cmp.Or(shareWording().ReplaceAllString(bare, ""), bare)
}

func cutSite(text string) (rest string, found bool) {
	for _, joint := range [...]string{" on ", " - ", " — ", " | ", " • "} {
		at := strings.LastIndex(text, joint)
		if at > 0 && sites.Has(strings.ToLower(strings.TrimRight(text[at+len(joint):], " .!?:"))) {
			return text[:at], true
		}
	}
	return text, false
}

// isTitleCase tells "Watch Out, We're Mad" from "Check out Ran" and "watch Ran".
func isTitleCase(text string) bool {
	words := strings.Fields(text)
	return !slices.ContainsFunc(words[:min(2, len(words))], func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	})
}

// StartsTitle reports whether what follows a date is a title. It is not in "22 July (2018)".
func StartsTitle(rest string) bool {
	inside, _, closed := cutBrackets(rest)
	return strings.ContainsFunc(rest, isWordy) && (!closed || identity.YearOf(inside) == 0)
}

func withoutFileEnding(text string) string {
	dot := strings.LastIndexByte(text, '.')
	if dot <= 0 {
		return text
	}
	isFile := fileEndings.Has(strings.ToLower(text[dot+1:]))
	if isFile {
		text = text[:dot]
	}
	parts := releaseName().FindStringSubmatch(text)
	if parts == nil && isFile {
		parts = dottedName().FindStringSubmatch(text)
	}
	if parts == nil {
		return strings.TrimSpace(text)
	}
	return identity.CleanText(strings.NewReplacer(".", " ", "_", " ").Replace(parts[1]) + " (" + parts[2] + ")")
}

func (m *Mention) cutTags(text string) string {
	if !strings.Contains(text, "mdb") && !strings.Contains(text, "MDB") && !strings.Contains(text, "tt0") &&
		!strings.Contains(text, "[tt") {
		return text
	}
	for _, tag := range idTag().FindAllStringSubmatch(text, -1) {
		id, _ := strconv.Atoi(tag[1]) // 0 for an IMDb tag
		m.Film = m.Filled(identity.Film{TMDB: identity.TMDBID(id), IMDb: identity.IMDbID(strings.ToLower(tag[2]))})
	}
	return identity.CleanText(idTag().ReplaceAllString(text, " "))
}

// cutYear splits a text at the first year in brackets. Of two such years in a row, the first is the title's own.
func cutYear(text string) (title string, year int, rest string) {
	for at := 1; at < len(text); at++ {
		next := strings.IndexFunc(text[at:], isOpener)
		if next < 0 {
			break
		}
		at += next
		inside, after, _ := cutBrackets(text[at:])
		second, beyond, _ := cutBrackets(after)
		if year := yearAmong(inside); year != 0 && (identity.YearOf(second) == 0 || beyond != "") {
			return strings.TrimSpace(text[:at]), year, after
		}
	}
	return text, 0, ""
}

// HasYear reports whether a title is followed by a year in brackets, alone or as in "(1997 film)" or "(Coen, 1996)".
func HasYear(text string) bool {
	_, year, _ := cutYear(text)
	return year != 0
}

func isOpener(r rune) bool { return r == '(' || r == '[' || r == '{' || r == '（' }

// cutBrackets splits a text that starts with a short part in brackets.
func cutBrackets(text string) (inside, rest string, closed bool) {
	const longest = 60 // bytes
	for _, pair := range [...][2]string{{"(", ")"}, {"[", "]"}, {"{", "}"}, {"（", "）"}} {
		if body, opens := strings.CutPrefix(text, pair[0]); opens {
			if end := strings.Index(body[:min(len(body), longest)], pair[1]); end >= 0 {
				return strings.TrimSpace(body[:end]), strings.TrimSpace(body[end+len(pair[1]):]), true
			}
		}
	}
	return "", text, false
}

// yearAmong also reads "1997 film" and "Coen, 1996".
func yearAmong(text string) int {
	if len(text) <= 4 {
		return identity.YearOf(text)
	}
	words := strings.FieldsFunc(strings.ToLower(text), identity.IsPunctuation)
	if len(words) == 0 || !strings.ContainsAny(text, ",;") && !slices.ContainsFunc(words, yearWords.Has) {
		return 0
	}
	return cmp.Or(identity.YearOf(words[0]), identity.YearOf(words[len(words)-1]))
}

// cutAside takes off the end of a title with no year only what no title ends in: "9/10", "★★★", "(rewatch)".
func (m *Mention) cutAside(title string) string {
	if rating, rest := cutRating(title); rating != 0 && rest != "" && strings.HasPrefix(title, rest) {
		m.Rating, title = rating, cmp.Or(strings.TrimRight(rest, separators), rest)
	}
	if open := strings.LastIndexFunc(title, isOpener); open > 0 {
		if inside, rest, _ := cutBrackets(title[open:]); rest == "" && asides.Has(strings.ToLower(inside)) {
			return strings.TrimSpace(title[:open])
		}
	}
	return title
}

// Rating reads "9/10", "4.5 stars" or "★★★½" as stars out of 5.
func Rating(text string) (float64, bool) {
	rating, rest := cutRating(text)
	return rating, rating != 0 && rest == ""
}

func cutRating(text string) (rating float64, rest string) {
	if !strings.ContainsAny(text, "/★⭐🌟") && !strings.Contains(text, " star") && !strings.Contains(text, " out of ") {
		return 0, text
	}
	span := score().FindStringSubmatchIndex(text)
	if span != nil {
		given, _ := strconv.ParseFloat(strings.Replace(text[span[2]:span[3]], ",", ".", 1), 64) // the pattern is a number
		top := 5
		if span[4] >= 0 {
			top, _ = strconv.Atoi(text[span[4]:span[5]])
		}
		rating = 5 * given / float64(top)
	} else if span = stars().FindStringIndex(text); span != nil {
		marks := text[span[0]:span[1]]
		rating = float64(strings.Count(marks, "★")+strings.Count(marks, "⭐")+strings.Count(marks, "🌟")) +
			float64(strings.Count(marks, "½"))/2
	}
	if rating <= 0 || rating > 5 {
		return 0, text
	}
	return rating, identity.CleanText(text[:span[0]] + " " + text[span[1]:])
}

// tidyRemark leaves the words of a remark, and nothing of one that has none.
func tidyRemark(text string) string {
	if !strings.ContainsFunc(text, isWordy) {
		return ""
	}
	text = strings.Trim(trimEmoji(strings.TrimLeft(text, separators+"*_")), separators)
	if inside, rest, closed := cutBrackets(text); closed && rest == "" {
		return inside
	}
	return text
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// trimEmoji takes emoji off both ends of a text that has words too.
func trimEmoji(text string) string { return trimEmojiBut(text, "") }

func trimEmojiBut(text, kept string) string {
	const firstPicture, skinTones, lastSkinTone = '←', '🏻', '🏿'
	trimmed := strings.TrimFunc(text, func(r rune) bool {
		return r == ' ' || r == '\u200d' || r == '‼' || r >= firstPicture && !strings.ContainsRune(kept, r) &&
			(unicode.In(r, unicode.So, unicode.Variation_Selector) || r >= skinTones && r <= lastSkinTone)
	})
	if len(trimmed) == len(text) || !StartsTitle(trimmed) {
		return text
	}
	return trimmed
}

// Unwrap takes off emphasis, spoiler marks or quotation marks that enclose the whole of a text.
func Unwrap(text string) string {
	if text == "" || text[0] >= 'A' && text[0] <= 'Z' {
		return text
	}
	for _, pair := range [...][2]string{
		{"||", "||"}, {"~~", "~~"}, {"***", "***"}, {"**", "**"}, {"__", "__"}, {"*", "*"}, {"_", "_"}, {"~", "~"},
		{"```", "```"}, {"`", "`"}, {`"`, `"`}, {"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"「", "」"}, {"『", "』"}, {"《", "》"},
	} {
		inner, opens := strings.CutPrefix(text, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if inner = strings.TrimSpace(inner); !opens || !closes || inner == "" {
			continue
		}
		switch {
		case pair[0] == `"` && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`):
			text = strings.ReplaceAll(inner, `""`, `"`) // as a CSV of one column has them
		case !strings.Contains(inner, pair[1]), pair[0] == "*" && !strings.Contains(inner, " "): // *M*A*S*H*
			text = inner
		}
	}
	return text
}

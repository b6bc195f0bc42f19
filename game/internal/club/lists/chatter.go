package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A weight is how much a message is like the name of a film.
type weight uint8

const (
	chatter  weight = iota // "lol", "see you there"
	sentence               // chatter by its words, but "catch me if you can" is like that too
	unlisted               // written as a title, of a film that the catalogue does not have
	faint                  // "pizza", "the big lebowski", "Fargo?"
	titled                 // "The Big Lebowski", "my pick is fargo"
	certain                // it has a year or a film's link
)

var (
	// Leads and tails are what people put round a title. Those that choose make a pick even of a faint one.
	choosing = english.NewPhrases("i pick|i'll pick|i'm picking|my pick|my pick is|my choice is|my vote|my vote is|my film is|" +
		"my movie is|my nomination is|mine is|mine's|i vote|i vote for|i'm voting|i'm voting for|voting for|i nominate|" +
		"nominating|i choose|i'll go with|i'll go for|i'm going with|going with|i'll take|i'll put up|i suggest|" +
		"put me down for|let's watch|lets watch|can we watch|we should watch|i want to watch|i'd like to watch|" +
		"i wanna watch|change mine to|change my pick to|changing to|changing mine to|changing my pick to|switch mine to|" +
		"switching to|make mine|make that|actually|scratch that|changed my mind|on second thoughts|on second thought")
	suggesting = english.NewPhrases("how about|what about|let's do|lets do|can we do|i'd like|i want|i say|i'd say|make it|maybe|" +
		"definitely|gotta be|has to be|no wait|wait,|ok|okay|hmm|hmmm|um|ooh|oh,|sorry,|no,|for me")
	backing = english.NewPhrases("+1|+1 for|+1 to|+1 on|seconding|i second|another vote for")
	tails   = english.NewPhrases("please|pls|plz|for me|instead|then|tonight|obviously|of course|i guess|lol|haha|anyone")

	// One of these gives chatter away, however it is written.
	laughter = english.NewPhrases("lol|lmao|lmfao|rofl|omg|omw|wtf|brb|idk|tbh|btw|imo|thx|thanks|pls|plz|xd|ikr|nvm|ngl")
	// One of these gives away a message that is not written as a title.
	giveaways = english.NewPhrases("snacks|snack|pizza|popcorn|beer|beers|wine|drinks|food|dessert|crisps|chips|bring|bringing|" +
		"tonight|guys|everyone|anyone|anybody|someone|folks|sorry|please|pick|picks|picked|vote|votes|choice|seen|" +
		"watched|watch|watching|rewatch|film|films|movies|trailer|sounds|agreed|agree|yeah|yep|yup|ok|okay|gonna|wanna|" +
		"late|pm|mins|address|parking|added|joined|removed|created|changed|pinned|replies|reply|subtitles|projector|" +
		"hosting|week|left|congrats|congratulations|ll|ve")
	// Chatter is mostly made of these.
	everyday = english.NewPhrases("i|im|m|me|my|mine|we|our|you|u|your|ur|he|she|they|them|it|its|s|t|d|re|that|thats|this|those|" +
		"there|here|who|whos|what|whats|when|where|why|how|which|is|are|am|was|were|be|been|do|does|did|don|dont|didn|" +
		"can|cant|could|will|won|would|should|have|has|had|haven|not|no|yes|ya|yea|nah|so|too|very|really|just|also|" +
		"still|already|again|now|soon|later|then|but|if|all|any|some|one|same|ditto|good|great|nice|cool|fine|sure|" +
		"right|true|fair|perfect|awesome|amazing|brilliant|excellent|fantastic|lovely|sweet|classic|banger|epic|solid|" +
		"best|better|bad|boring|long|scary|fun|funny|interesting|wow|woah|whoa|woo|woohoo|yay|oh|ooh|oooh|ah|aw|aww|ugh|" +
		"meh|hm|hmm|eh|um|oops|damn|hi|hey|hello|hiya|yo|bye|morning|evening|night|cheers|thank|ty|np|welcome|k|kk|" +
		"love|loved|like|liked|hate|want|need|think|know|see|get|got|go|going|come|coming|make|let|wait|count|call|" +
		"running|leaving|ready|done|excited|keen|down|out|up|way|time|place|idea|never|maybe|probably|definitely|" +
		"absolutely|totally|exactly|indeed|obviously|seriously|whatever|anything|either|both|first|next|last|" +
		"today|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday|pass|deal|noted|gotcha|seconded|bump|" +
		"ja|nein|danke|gut|oui|non|merci|sí|si|gracias|vale")
	// Alone, one of these may be a film, but is far likelier to be a cry or a snack.
	exclamations = english.NewPhrases("correct|wrong|wonderful|gorgeous|beautiful|delicious|yum|yummy|tasty|terrible|awful|" +
		"horrible|hilarious|genius|iconic|nachos|tacos|burritos|curry|sushi|burgers|takeaway|cookies|brownies|doritos|" +
		"legend|masterpiece|underrated|overrated|superb|splendid|fab|fabulous|grand|ace|dope|sick|lit|neat|rad|bold|" +
		"boo|booo|yikes|oof|ouch|ew|eww|huh|duh|phew|whoops|argh|omfg|gg|rip|hooray|hurray|bravo|ta|aye|alright|roger|" +
		"afternoon|goodnight|present|busy|away|outside|downstairs|early|tired|bummer|shame|veto|abstain|tbc|tba")
	// Whoever starts a sentence with one of these is talking.
	subjects = english.NewPhrases("i|im|we|you|u|he|she|they|that|thats|its|who|whos|what|whats|when|where|why|which|is|are|" +
		"do|does|did|can|cant|could|should|shall|will|has|have|see|not|just")
	// reactions follow the title of somebody else's film.
	reactions = english.NewPhrases("is|was|sounds|looks|seems|again|has|sucks")
	greetings = english.NewPhrases("thank you|good morning|good evening|good night|me too|nice one|good one|good call|love it|" +
		"see you|on my way|happy birthday|merry christmas|happy new year|sounds good|good choice|great choice|" +
		"great pick|good pick|i m in|i m out|count me in|sorry guys")
	// everydayFilms are made of everyday words, and are far likelier to be a pick than chatter.
	everydayFilms = english.NewPhrases("m|up|us|it|her|go|get out|good will hunting|about time|love actually|good time")
	// doubleFilms are as likely to be either.
	doubleFilms = english.NewPhrases("nope|yesterday|help|licorice pizza|mystic pizza")
	minorWords  = english.NewPhrases("a|an|the|and|or|of|in|on|at|to|for|with|from|by|as|vs|v|n|into|upon|over|" +
		"de|du|des|la|le|les|el|los|y|e|di|da|del|der|die|das|und|von|no")

	attachments = english.NewPhrases("jpg|jpeg|png|gif|webp|heic|opus|m4a|pdf|vcf")
)

// programsWords may stand anywhere in a line that a chat program wrote.
var programsWords = []string{
	"(file attached)", "(datei angehängt)", "(archivo adjunto)", "(fichier joint)",
	"message was deleted", "deleted this message", "end-to-end encrypted",
}

var (
	// What chat programs write in place of a message, or round one that is not the sender's own.
	standIns       = english.NewPhrases("null|image|photo|video|sticker|gif|attachment|edited|new|new messages")
	standInOpeners = english.NewPhrases("voice call|video call|missed voice call|missed video call|location shared|" +
		"live location shared|waiting for this message")
	markedStandIn = pattern(`^(?:<[^>/]*>$|<attached|(?:img|vid|ptt)[-_]\d|(?:live )?location:|>|@\S+$|` +
		`\[ ?(?:photo|video|image|sticker|gif|file|album|voice|in reply to|forwarded|\S+ sticker)\b.*\]$|` +
		`(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted .* to) [“"])`)
	omitted      = pattern(`\bomitted>?$`)
	afterthought = pattern(`(?i)` + space + `*\x{200e}?(?:<[^<>/]*>|\((?:edited|bearbeitet|modifié|editado)\))$|(?:^| ):[\w+-]+:|` +
		` [:;]-?[()DP]$|^~+[^~]+~+ `)
	giggle    = pattern(`^(?:[ab]*(?:h+[aei]+){2,}h*|ha+h?|(?:ja){2,}|lo+l+|ye+s+|no+|ok+|ni+ce+|so+|o+h+)$`)
	pollVotes = pattern(` \(\d+ votes?\)$`)
)

// A verdict is what one message comes to.
type verdict struct {
	identity.Film
	weight weight
	why    *reason // set if it cannot be a pick, whatever else was said
}

// weigh finds the film that a message would name, and how likely it is to. Speakers has the words of their names.
func weigh(text string, speakers map[string]bool) verdict {
	if isPlaceholder(text) && !parse.IsLink(text) {
		return verdict{why: nobodys}
	}
	if strings.ContainsAny(text, ">):;~") { // the pattern is slow
		text = afterthought().ReplaceAllString(text, "")
	}
	text = identity.CleanText(text)
	if strings.HasPrefix(text, "+1") && !strings.ContainsFunc(text, unicode.IsLetter) {
		return verdict{why: seconded}
	}
	text, least, utmost := withoutLeads(text)
	mention, err := parse.ReadMention(text)
	switch {
	case err != nil && parse.HasLink(text):
		return verdict{why: strayLink}
	case err != nil:
		return verdict{why: smallTalk}
	}
	title, hesitant := withoutTails(mention.Title)
	w := weighTitle(title, speakers)
	remark := words(mention.Remark)
	switch {
	case mention.TMDB != 0 || mention.IMDb != "":
		if w, utmost = certain, certain; title != "" && weighTitle(title, speakers) < faint && mention.Year == 0 {
			title = "" // words about the link
		}
	case len(remark) > 0 && reactions.Has(remark[0]):
		w = min(w, faint)
	case mention.Marked && (w >= faint || !strings.ContainsFunc(title[min(1, len(title)):], unicode.IsUpper)):
		w = certain
	case w == faint:
		w = max(w, least)
	case least < titled && (hesitant || parse.HasLink(text) && !strings.Contains(text, "boxd.it/")):
		w = min(w, faint)
	}
	mention.Title = title
	return verdict{Film: mention.Film, weight: min(w, utmost)}
}

func isPlaceholder(text string) bool {
	small := strings.ToLower(text)
	dot := strings.LastIndexByte(small, '.')
	_, opens := standInOpeners.CutFrom(small)
	return standIns.Has(small) || opens || standInOpeners.Has(small) || dot >= 0 && attachments.Has(small[dot+1:]) ||
		strings.ContainsAny(small, `<-_:>@[“"`) && markedStandIn().MatchString(small) ||
		strings.Contains(small, "omitted") && omitted().MatchString(small) ||
		slices.ContainsFunc(programsWords, func(phrase string) bool { return strings.Contains(small, phrase) })
}

// withoutLeads takes off "ok, my pick is", and returns the least and the most that the rest can then weigh.
func withoutLeads(text string) (rest string, least, utmost weight) {
	const mostLeads = 3
	utmost = certain
	for range mostLeads {
		plain := strings.ReplaceAll(text, "’", "'")
		chosen, chooses := choosing.CutFrom(plain)
		suggested, suggests := suggesting.CutFrom(plain)
		backed, backs := backing.CutFrom(plain)
		switch {
		case chooses && isLead(plain, chosen):
			text, least = chosen, titled
		case suggests && isLead(plain, suggested):
			text = strings.TrimRight(suggested, "?")
		case backs && backed != "":
			text, utmost = backed, faint
		default:
			return text, least, utmost
		}
	}
	return text, least, utmost
}

// isLead tells "What about Fargo?" from "What About Bob?".
func isLead(text, rest string) bool {
	lead := text[:len(text)-len(rest)]
	return rest != "" && (len(strings.Fields(lead)) == 1 || strings.ContainsAny(lead, ":,") || !isTitleCase(lead))
}

// withoutTails takes off "please" and the like, and reports whether the title was asked or exclaimed.
func withoutTails(title string) (rest string, hesitant bool) {
	bare := strings.TrimRight(title, "?!.… ")
	for at := range len(bare) {
		if bare[at] == ' ' && tails.Has(bare[at+1:]) && isTitleCase(bare[:at]) {
			return strings.TrimRight(bare[:at], " ,-"), false
		}
	}
	switch marks, length := title[len(bare):], 1+strings.Count(bare, " "); {
	case bare == "":
	case marks == "!":
		return title, length == 1
	case strings.ContainsAny(marks, "?!") && length <= 2:
		return bare, true
	case marks == "." && length == 1 && !strings.Contains(bare, "."):
		return bare, false
	case strings.Count(title, "*") == 1 && strings.HasSuffix(title, "*"): // a correction
		return strings.TrimSuffix(title, "*"), false
	}
	return title, false
}

// weighTitle goes by how a text is written, and by its words.
func weighTitle(title string, speakers map[string]bool) weight {
	parts := words(title)
	whole := strings.Join(parts, " ")
	if !strings.ContainsFunc(title, unicode.IsLetter) {
		return weighNumber(title)
	}
	if !strings.Contains(title, " ") {
		parts = []string{strings.Join(parts, "")} // M*A*S*H is one word
	}
	shouted := !strings.ContainsFunc(title, unicode.IsLower) && len(parts) > 1
	asTitle := isTitleCase(title) && !shouted
	major, talk := 0, 0
	for _, word := range parts {
		if len(parts) > 1 && minorWords.Has(word) {
			continue
		}
		if major++; isChatWord(word) || speakers[word] || len(word) <= 2 && isDigit(word[0]) {
			talk++
		}
	}
	addressed := slices.ContainsFunc(parts, func(word string) bool { return speakers[word] })
	_, afterDate, dated := parse.CutDate(title)
	switch {
	case doubleFilms.Has(whole), everydayFilms.Has(whole) && !asTitle:
		return faint
	case everydayFilms.Has(whole):
		return titled
	case greetings.Has(whole), slices.ContainsFunc(parts, laughter.Has), strings.HasPrefix(title, "@"), dated && afterDate == "",
		talk == major && (addressed || len(parts) == 1):
		return chatter
	case asTitle && (talk == major || len(parts) == 1 && isInflected(whole) || exclamations.Has(whole)): // "I'm Still Here", "Tangled"
		return faint
	case asTitle:
		return titled
	case slices.ContainsFunc(parts, giveaways.Has), talk == major && len(parts) <= 2:
		return chatter
	case 2*talk > major, len(parts) > 1 && subjects.Has(parts[0]), strings.HasSuffix(title, "?"), len(parts) > 12:
		return sentence
	}
	return faint
}

// isInflected knows the endings of words that are said alone: "Agreed", "Coming", "Totally".
func isInflected(word string) bool {
	const shortest = 6
	return len(word) >= shortest && (strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ly"))
}

// weighNumber tells 1917 and 8½ from 8, 7:30 and 100%.
func weighNumber(text string) weight {
	switch digits := strings.Trim(text, "0123456789") == ""; {
	case digits && len(text) >= 3 && len(text) <= 4 && text != "100", strings.Contains(text, "½"):
		return titled
	case digits:
		return sentence
	}
	return chatter
}

func isChatWord(word string) bool {
	const giggleLetters = "abcehijklnosy" // spare most words the slow pattern
	return everyday.Has(word) || giveaways.Has(word) || laughter.Has(word) || isHour(word) ||
		strings.Trim(word, giggleLetters) == "" && giggle().MatchString(word)
}

// isHour knows 8pm and 10ish.
func isHour(word string) bool {
	ending := strings.TrimLeft(word, "0123456789")
	digits := len(word) - len(ending)
	return (digits == 1 || digits == 2) && (ending == "am" || ending == "pm" || ending == "ish")
}

// isTitleCase reports whether a text has capitals, and one on each word but the minor ones.
func isTitleCase(text string) bool {
	started, endsSmall := false, false
	for word := range strings.FieldsSeq(text) {
		first, _ := utf8.DecodeRuneInString(word)
		endsSmall = unicode.IsLower(first)
		if endsSmall && (!started || !minorWords.Has(strings.TrimRight(word, ".,"))) {
			return false
		}
		started = true
	}
	return !endsSmall && strings.ContainsFunc(text, unicode.IsUpper)
}

// isPlainChatter is for a typed list, where a line is a film unless it cannot be.
func isPlainChatter(text string) bool {
	const longest = 120
	if len(text) > longest || isTitleCase(text) && strings.Contains(text, " ") && !mayHaveClock(text) {
		return false
	}
	parts := words(text)
	if len(parts) == 0 {
		return strings.Trim(text, "?$!") != "" // there are films of those names
	}
	clock := mayHaveClock(text) && strings.ContainsFunc(text, unicode.IsLetter) && stampAlone().MatchString(text)
	small := !strings.ContainsFunc(text[1:], unicode.IsUpper)
	question := strings.HasSuffix(text, "?") && slices.ContainsFunc(parts, giveaways.Has)
	return clock || text == "+1" || strings.HasSuffix(text, " omitted>") ||
		small && (question || slices.ContainsFunc(parts, laughter.Has) || greetings.Has(phraseOf(text)) ||
			strings.HasPrefix(parts[0], "haha"))
}

// pollOption reads "OPTION: Fargo (2 votes)".
func pollOption(text string) verdict {
	option, isOption := strings.CutPrefix(text, "OPTION: ")
	if !isOption {
		return verdict{why: poll}
	}
	film, _ := parse.Film(pollVotes().ReplaceAllString(option, "")) // none if it cannot be one
	return verdict{Film: film, why: poll}
}

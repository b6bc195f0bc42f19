package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/identity"
)

func TestChats(t *testing.T) { checkForms(t, AsPicks, chatForms()) }

// chat stamps each "Name: message" as an iPhone does.
func chat(messages ...string) string {
	var text strings.Builder
	for i, message := range messages {
		fmt.Fprintf(&text, "[17/12/2026, 18:%02d:11] %s\n", i%60, message)
	}
	return text.String()
}

func chatForms() []form {
	const two, nobodys = "Ana=Heat | Ben=I, Tonya", "nobody's pick"
	return []form{
		{"iPhone", "[17/12/2026, 18:02:11] Ana: Heat\n\u200e[17/12/2026, 18:03:00] ~\u202fBen: I, Tonya", two, ""},
		{"Android", "12/17/26, 6:01\u202fPM - Cy joined\n12/17/26, 6:02\u202fPM - Ana: Heat\n" +
			"12/17/26, 6:03 PM - Ben: I, Tonya\n12/17/26, 6:04 PM - Ben: <Media omitted>", two, nobodys},
		{"German", "17.12.26, 18:02 - Ana: Heat\n17.12.26, 18:03 - Ben: I, Tonya\n17.12.26, 18:04 - Ben: <Medien ausgeschlossen>", two, nobodys},
		{"by the clock", "[18:02] Ana: Up\n18:03 Ben: I, Tonya\n[18:04, 17/12/2026] ana: my pick is Heat", two, `"Ana: Up" (line 1)`},
		{"IRC", "[18:02] <Ana> Heat\n[18:03] <Ben> I, Tonya", two, ""},
		{"a number for a name", chat("+44 7700 900123: Heat"), "+44 7700 900123=Heat", ""},
		{"Discord and Telegram", "Ana — Today at 6:02 PM\nHeat\nsee you at 8:30\nBen, [17.12.2026 18:03]\n[ Photo ]\nI, Tonya", two, "chatter"},
		{"Google Chat", "Ana, Thu 6:02 PM\nHeat\n\nBen, Dec 17, 6:03 PM\nI, Tonya", two, ""},
		{"Slack", "Ana\n  6:02 PM\nHeat\n6:03\nlol\n:+1:\n2\n\nBen\n  6:04 PM\nI, Tonya (edited)\n2 replies", two, "chatter"},
		{"Discord, with the stamp below", "Ana\n — \nToday at 6:02 PM\nHeat\nBen\n — 17/12/2026 18:03\nI, Tonya", two, ""},
		{"one message", "Ana\n6:02 PM\nHeat", "Ana=Heat", ""},
		{"stamps first", "Dec 17, 2026  6:02:11 PM\nAna\nHeat\n\nDec 17, 2026  6:03:11 PM\nBen\nI, Tonya", two, ""},
		{"stamps last", "Ana\nHeat\n6:02 PM\nBen\nI, Tonya\n6:03 PM\n👍\n6:04 PM", two, "chatter"},
		{"an exporter's text", "=====\nGuild: Club\nChannel: picks\n=====\n\n[12/17/2026 6:02 PM] Ana (pinned)\nHeat\n\n{Embed}\n" +
			"Some Page Title\n\n[12/17/2026 6:03 PM] Ben\nI, Tonya\n\n=====\nExported 2 message(s)\n=====", two, nobodys},
		{"names above", "Ana:\n\tHeat\n\nBen:\n\tI, Tonya\n\nAna:\n\tLoved “I, Tonya”", two, "chatter"},
		{"names above, with no colon", "Ana\nHeat\n\nBen\nI, Tonya", two, "heading"},
		{"attachments", chat("Ana: Heat", "Ana: \u200e<attached: 01-PHOTO.jpg>", "Ben: I, Tonya", "Ben: IMG-2026-WA01.jpg (file attached)",
			"Ana: \u200esticker omitted", "Ben: This message was deleted.", "Ana: null", "Ben: Missed voice call",
			"Ana: Location: https://maps.example.com/?q=1", "Club: \u200eMessages and calls are end-to-end encrypted."), two, nobodys},
		{"the group's own lines", chat("Club: \u200eAna created this group", "Club: \u200eBen left", "Ana: Heat", "Ben: I, Tonya"), two, nobodys},
		{"the film said again", chat("Ana: llego tarde", "Ana: Heat (1995)", "Ana: lol", "Ana: Heat", "Ben: I, Tonya"),
			"Ana=Heat (1995) | Ben=I, Tonya", "chatter"},
		{"edits", chat("Ana: Heat \u200e<This message was edited>", "Ben: I, Tonya (edited)"), two, ""},
		{"markup", chat("Ana: *Heat*", "Ben: ||I, Tonya||", "Cy: M*A*S*H", "Dee: ~Jaws~ _Up_ 🎈", "Eli: *batteries not included"),
			two + " | Cy=M*A*S*H | Dee=Up | Eli=*batteries not included", ""},
		{"stray links", chat("Ana: Heat", "Ana: https://youtu.be/a", "Ben: I, Tonya", "Ben: Look At This https://example.com/a",
			"Ana: https://en.wikipedia.org/wiki/Lasagne"), two, "gives no film"},
		{"a link below", chat("Ana: Heat (1995)\nhttps://www.imdb.com/title/tt0113277/", "Ben: Up", "Ben: themoviedb.org/movie/14160-up"),
			"Ana=Heat (1995) tt0113277 | Ben=Up #14160", "link on the next line"},
		{"a link for a pick", chat("Ana: omg this one https://letterboxd.com/film/heat-1995/", "Ben: so good imdb.com/title/tt1049413"),
			"Ana=Heat (1995) | Ben=IMDb tt1049413 tt1049413", ""},
		{"plus one", chat("Ana: Heat", "Ben: I, Tonya", "Cy: +1", "Dee: +1 Heat"), two + " | Dee=Heat", "+1"},
		{"a poll", chat("Ana: Heat", "Ben: I, Tonya", "Ana: \u200ePOLL:\nWhich Film\n\u200eOPTION: Up (2 votes)\nOPTION: Big (1 vote)"), two, "poll"},
		{"sentences", chat("Ana: ok, my pick is heat", "Ben: How about I, Tonya?", "Cy: I vote for Up please", "Dee: What About Bob?"),
			"Ana=heat | Ben=I, Tonya | Cy=Up | Dee=What About Bob?", ""},
		{"a change of mind", chat("Ana: Up", "Ben: Jaws (1975)", "Ana: actually heat", "Ben: changing to I, Tonya"), "Ana=heat | Ben=I, Tonya", "later answer"},
		{"a correction", chat("Ana: Heat*", "Ben: Up."), "Ana=Heat | Ben=Up", ""},
		{"said twice", chat("Ana: Heat (1995)", "Ana: Heat"), "Ana=Heat (1995)", "said again"},
		{"small letters", chat("Ana: hi all", "Ana: the big lebowski", "Ben: no country for old men", "Ana: thanks"),
			"Ana=the big lebowski | Ben=no country for old men", "chatter"},
	}
}

func TestChatterNeverReplacesAPick(t *testing.T) {
	for _, said := range []string{
		"lol", "LOL", "Haha", "hahaha nice one", "👍", "😂😂", "❤️", "+1", "who's bringing snacks?", "Who’s bringing snacks", "Nice",
		"Same", "OK", "Ok cool", "Yesss", "Sounds good", "Sounds Good", "Thanks Ben", "Hi Ben", "Ben!", "@Ben you in?", "See you at 8",
		"8", "7:30", "8pm?", "100%", "10/10", "Running late", "On my way", "Can't make it tonight, sorry", "I'll bring popcorn",
		"Pizza?", "Pizza", "Great choice!", "Good Call", "Seen it", "Never seen it", "That's a classic", "Classic", "Up is great",
		"Up (2009) was so boring", "I loved Jaws (1975)", "what time are we starting", "Where are we meeting?", "Bringing lasagne",
		"OMG YES", "SO GOOD", "No way", "Agreed", "Absolutely", "Brilliant!", "Legend!", "Thursday", "Friday 18 December",
		"Doors open at 7", "Looking forward to it", "Meh", "...", "?", ":)", ":D", "Me too", "Nope", "Yay", "Hmm", "Fine by me",
		"> Up", "Liked “Up”", "Is it on Netflix?", "Tacos!", "Bis später", "Cheers Ben 🍻", "Will do", "I'm in",
		"I'm In", "Okay.", "Congrats", "Sorry Guys", "Excellent choice Ben", "Legend", "Masterpiece", "Nachos",
	} {
		reading, err := read(chat("Ana: Heat", "Ben: Up", "Ana: "+said), Options{})
		if err != nil || spellReading(reading) != "Ana=Heat | Ben=Up" || len(reading.Notices) == 0 {
			t.Errorf("after %q: %v, %v", said, reading.Picks(), err)
		}
	}
}

func TestFilmsThatSoundLikeChatterArePicks(t *testing.T) {
	for _, title := range []string{
		"Up", "Us", "It", "Her", "Get Out", "Yes Man", "Good Will Hunting", "About Time", "1917", "300", "8½", "M",
		"Catch Me If You Can", "I Know What You Did Last Summer", "Thank You for Smoking", "Licorice Pizza", "E.T.",
		"O Brother, Where Art Thou?", "Who Framed Roger Rabbit", "Sorry to Bother You", "[REC]", "Se7en", "12 Angry Men",
		"千と千尋の神隠し", "THE THING", "Mamma Mia!", "Watch Out, We're Mad", "Big",
		"Everything Everywhere All at Once", "Love Actually", "Let the Right One In", "Wait Until Dark", "3:10 to Yuma", "Ben-Hur",
		"It's a Wonderful Life", "Good Night, and Good Luck", "Emily", "Before Sunrise", "Friday the 13th",
		"Der dritte Mann", "Le dîner de cons", "La haine", "the big lebowski", "기생충",
	} {
		reading, err := read(chat("Ana: hi", "Ana: "+title, "Ben: Heat", "Ana: lol"), Options{})
		if err != nil || spellReading(reading) != "Ana="+title+" | Ben=Heat" {
			t.Errorf("%q: %v, %v", title, reading.Picks(), err)
		}
	}
}

func TestACatalogueTellsWhichMessageIsAFilm(t *testing.T) {
	var asked []string
	knows := func(films []identity.Film) map[identity.Film]bool {
		answers := map[identity.Film]bool{}
		for _, film := range films {
			asked = append(asked, film.Title)
			answers[film] = slices.Contains([]string{"fargo", "Heat", "catch me if you can"}, film.Title)
		}
		return answers
	}
	reading, err := read(chat("Ana: fargo", "Ana: lasagne", "Ana: lol", "Ben: Heat", "Ben: Taco Tuesday", "Ben: see you there",
		"Cy: catch me if you can", "Dee: traffic", "Eli: Home Video"), Options{Catalog: knows})
	if err != nil || spellReading(reading) != "Ana=fargo | Ben=Heat | Cy=catch me if you can | Eli=Home Video" {
		t.Errorf("read %v, %v", reading.Picks(), err)
	}
	for _, private := range []string{"lol", "see you there"} {
		if slices.Contains(asked, private) {
			t.Errorf("%q was sent", private)
		}
	}
}

func TestTheHostChoosesAmongAPersonsMessages(t *testing.T) {
	reading, err := read(chat("Ana: Fargo", "Ben: Heat", "Cy: +1", "Ana: Lasagne"), Options{})
	if err == nil || spellReading(reading) != "Ben=Heat" {
		t.Fatalf("no doubt in %+v", reading.Records)
	}
	for _, step := range []struct {
		line int
		want string
	}{{3, "Ben=Heat | Ana=Lasagne"}, {0, "Ana=Fargo | Ben=Heat"}, {2, "Ana=Fargo | Ben=Heat | Cy=Heat"}, {1, "Ana=Fargo | Cy=Heat"}} {
		if !reading.Toggle(step.line) || spellReading(reading) != step.want || reading.Check() != nil {
			t.Errorf("after line %d: %s, %v", step.line, spellReading(reading), reading.Check())
		}
	}
}

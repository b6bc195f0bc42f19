package lists

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"supersimbros/game/internal/club/unpack"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// spell writes picks as "Ana=Heat (1995) tt0113277 | Up".
func spell(picks []house.Pick) string {
	var parts []string
	for _, pick := range picks {
		text := pick.Film.String()
		if pick.Person != "" {
			text = string(pick.Person) + "=" + text
		}
		if pick.Film.Original != "" {
			text += " aka " + pick.Film.Original
		}
		if pick.Film.IMDb != "" {
			text += " " + string(pick.Film.IMDb)
		}
		if pick.Film.TMDB != 0 {
			text += fmt.Sprintf(" #%d", pick.Film.TMDB)
		}
		parts = append(parts, strings.TrimSpace(text))
	}
	return strings.Join(parts, " | ")
}

// A form is a list, its reading, and a part of the notices; with no such part there must be none.
type form struct{ name, text, want, notice string }

const tonight house.Date = 20261217

// read returns a reading that can be used unasked.
func read(text string, options Options) (*Reading, error) {
	source, err := Open("my\x1b.csv", strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	options.Tonight = tonight
	reading, err := source.Read(options)
	if err != nil {
		return nil, err
	}
	return reading, reading.Check()
}

func spellReading(reading *Reading) string {
	switch reading.As {
	case AsPicks:
		return spell(reading.Picks())
	case AsWatched:
		return spell(house.Nameless(reading.Films()))
	default:
		return spellNights(reading.Nights())
	}
}

func checkForms(t *testing.T, use Use, forms []form) {
	t.Helper()
	for _, form := range forms {
		t.Run(form.name, func(t *testing.T) {
			reading, err := read(form.text, Options{As: use})
			if err != nil {
				t.Fatal(err)
			}
			if got := spellReading(reading); got != form.want {
				t.Errorf("read  %s\nwant  %s", got, form.want)
			}
			notices := strings.Join(reading.Notices, "\n")
			if !strings.Contains(notices, form.notice) || form.notice == "" && notices != "" {
				t.Errorf("notices are %q, want %q", notices, form.notice)
			}
		})
	}
}

func TestBytesDoNotChangeTheReading(t *testing.T) {
	const text, want = "Name,Film\nZoë,Amélie\nBen,Heaven’s Gate\n", "Zoë=Amélie | Ben=Heaven’s Gate"
	encode := func(e encoding.Encoding) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	checkForms(t, AsPicks, []form{
		{"UTF-8", text, want, ""},
		{"BOM", "\ufeff" + text, want, ""},
		{"UTF-16LE", encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), want, ""},
		{"UTF-16BE", encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)), want, ""},
		{"Windows-1252", encode(charmap.Windows1252), want, "Windows-1252"},
		{"CRLF", strings.ReplaceAll(text, "\n", "\r\n"), want, ""},
		{"CR", strings.ReplaceAll(text, "\n", "\r"), want, ""},
		{"blank lines", strings.ReplaceAll(text, "\n", "\n \n\n"), want, ""},
		{"no-break spaces", strings.ReplaceAll(text, " ", "\u00a0"), want, ""},
		{"NFD", norm.NFD.String(text), want, ""},
		{"colours and a NUL", strings.Replace(text, "Ben", "\x1b[31mBen\x1b[0m\x00", 1), want, ""},
		{"an end-of-file mark", text + "\x1a", want, ""},
		{"like a bitmap", "BMX Bandits", "BMX Bandits", ""},
	})
}

func zipped(t testing.TB, namesAndTexts ...string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := 0; i < len(namesAndTexts); i += 2 {
		file, err := writer.Create(namesAndTexts[i])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(file, namesAndTexts[i+1]); err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func TestZipGivesWatchedFilms(t *testing.T) {
	const watched = "Date,Name,Year,Letterboxd URI\n2020-01-01,Heat,1995,https://boxd.it/a\n"
	checkForms(t, AsWatched, []form{
		{"export", zipped(t, "watchlist.csv", "Up", "lists/watched.csv", "Jaws", "watched.csv", watched),
			"Heat (1995)", "watched.csv"},
		{"in a folder", zipped(t, "export/Watched.csv", watched), "Heat (1995)", "Watched.csv"},
		{"the only list", zipped(t, "films.txt", "Heat", "__MACOSX/._films.txt", "x", "poster.jpg", "x"), "Heat", "films.txt"},
		{"Trakt's, in pages", zipped(t, "watched-shows.json", "[]", "watched-movies-1.json", `[{"movie":{"title":"Heat"}}]`,
			"watched-movies-2.json", `[{"movie":{"title":"Up"}}]`), "Heat | Up", "and the files like it"},
	})
	checkForms(t, AsPicks, []form{
		{"Android chat", zipped(t, "IMG-1.jpg", "x", "notes.txt", "Up", "WhatsApp Chat with Club.txt",
			"12/17/26, 6:02 PM - Ana: Heat\n12/17/26, 6:03 PM - Ben: Jaws"), "Ana=Heat | Ben=Jaws", "WhatsApp Chat"},
	})
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"empty", "", "empty"},
		{"blank", "\ufeff \r\n", "empty"},
		{"header alone", "Name,Film\n", "no films"},
		{"series alone", "Title,Title Type\nDark,tvSeries\n", `"Dark" (line 2)`},
		{"damaged workbook", zipped(t, "[Content_Types].xml", "", "xl/workbook.xml", ""), "CSV"},
		{"ods", zipped(t, "mimetype", ""), "CSV"},
		{"xls", "\xd0\xcf\x11\xe0\xa1\xb1", "CSV"},
		{"rich text", `{\rtf1 Heat}`, "plain text"},
		{"ZIP of no list", zipped(t, "poster.jpg", "x"), "no watched.csv"},
		{"ZIP of several", zipped(t, "a.txt", "Heat", "b.txt", "Up"), `"a.txt" and "b.txt"`},
		{"Word", zipped(t, "[Content_Types].xml", "", "word/document.xml", ""), "plain text"},
		{"cut JSON", "[\n{\"movie\": {\"title\": \"Heat\"}},\n{\"movie\": {\"ti", "line 3: this JSON is damaged"},
		{"JSON cut between items", `[{"movie": {"title": "Heat"}}`, "damaged"},
		{"a club's file", `{"version": 2, "contests": []}`, "club's own file"},
		{"PDF", "%PDF-1.7\n1 0 obj", "not a text file"},
		{"UTF-16 with no mark", "H\x00e\x00a\x00t\x00", "not a text file"},
		{"a wide header", "Title,Year" + strings.Repeat(",Extra", 1200) + "\nHeat,1995", "line 1: it has too many columns"},
		{"one long row", strings.Repeat("Heat, The Big Sleep, ", 40), "too many columns (81)"},
		{"a link to no film", "Ana=Heat\nBen=https://example.com/a", "line 2: The link"},
		{"named twice", "Name,Film\nAna,Heat\nAna,Up", `line 3: Ana wrote both "Heat" (line 2) and "Up"`},
		{"nothing but chatter", "[18:02] Ana: lol\n[18:03] Ben: 👍", "no films"},
		{"two faint messages", "[18:02] Ana: fargo\n[18:03] Ana: lasagne", `line 2: Ana wrote both "fargo" (line 1) and "lasagne"`},
		{"cut ZIP", zipped(t, "watched.csv", "Heat")[:40], "damaged"},
		{"JSON", `["Heat", "Up"]`, "JSON"},
		{"JSON lines", "{\"title\": \"Heat\"}\n{\"title\": \"Up\"}", "JSON"},
		{"web page", "<!DOCTYPE html><p>Heat", "web page"},
		{"image", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"},
		{"binary", "\x00\x01\x02\x03Heat", "not a text file"},
		{"no title column", "Date,Year,Rating\n2020-01-01,1995,4\n", "line 1: no column"},
		{"unclosed quote", "Name,Film\nAna,\"Heat\nBen,Up\n", "line 2: a quotation mark"},
		{"quote closed by the next row", "Name,Film\nAna,\"Heat\nBen,\"I, Tonya\"\n", "line 2: a quotation mark"},
		{"no title", "Ana=Heat\n\nBen=\n", "line 3"},
		{"long title", "Heat\n" + strings.Repeat("x", 301), "line 2"},
		{"long name", strings.Repeat("x", 61) + "=Heat", "60"},
		{"many columns", "Title,Year\nHeat" + strings.Repeat(",", 1000), "1000 columns"},
		{"many rows", "Title,Year\n" + strings.Repeat("Up,\n", maxRows+1), "200,000"},
		{"many lines", strings.Repeat("Up\n", maxLines+1), "200,000"},
		{"big", strings.Repeat("x", unpack.MaxBytes+1), "50 MB"},
		{"big when unpacked", zipped(t, "watched.csv", strings.Repeat("x", unpack.MaxBytes+1)), "50 MB"},
	} {
		_, err := read(test.text, Options{})
		if input, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(input.Message, test.want) ||
			!strings.Contains(input.Message, "my.csv") {
			t.Errorf("%s: got %v, want bad input about %q", test.name, err, test.want)
		}
	}
}

func TestTheLastRowWithinTheLimitIsRead(t *testing.T) {
	reading, err := read("Title,Year\n"+strings.Repeat("Up,\n", maxRows), Options{As: AsWatched})
	if err != nil || reading.Count() != maxRows {
		t.Fatalf("did not read them all: %v", err)
	}
}

func TestAFailedReadIsPassedOn(t *testing.T) {
	if _, err := Open("list", iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Fatal(err)
	}
}

func TestAWatchlistIsNoticed(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       bool
	}{
		{"watchlist.csv", "Heat", true}, {`C:\Films\My WATCHLIST (1).csv`, "Heat", true}, {"watchlist/watched.csv", "Heat", false},
		{"a", "- [ ] Heat\n- [ ] Up", true}, {"a", "- [ ] Heat\n- [x] Up", false}, {"a", "# To watch\nHeat", true},
		{"a", "Films to watch\nHeat\nUp", true}, {"a", "Films to watch\nHeat\nWatched:\nUp", false},
		{"a", `[{"listed_at": "2026-02-06T21:00:00Z", "movie": {"title": "Heat"}}]`, true},
	} {
		source, err := Open(test.name, strings.NewReader(test.text))
		if err != nil {
			t.Fatal(err)
		}
		if reading, err := source.Read(Options{As: AsWatched}); err != nil || reading.Watchlist != test.want {
			t.Errorf("%+v: got the opposite: %v", test, err)
		}
	}
}

func TestAClubFileIsHandedOn(t *testing.T) {
	const club = `{"version": 1, "contests": []}`
	big := club + strings.Repeat(" ", unpack.MaxBytes-len(club))
	if _, err := Open("club.json", strings.NewReader(big+" ")); err == nil || !strings.Contains(err.Error(), "a club's file can be at most 50 MB") {
		t.Errorf("one byte over the limit gave %v", err)
	}
	for text, want := range map[string]string{
		"\ufeff" + club: club, club[:20]: club[:20], club[5:]: club[5:], "```json\n" + club + "\n```": club, big: big,
		`{"movies": [{"movie": {"title": "Heat"}}]}`: "", "Heat": "",
	} {
		source, err := Open("club.json", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if data, isClub := source.Club(); isClub != (want != "") || string(data) != want {
			t.Errorf("%.50q: got %.50q, %v", text, data, isClub)
		}
	}
}

func TestOneMentionIsNoList(t *testing.T) {
	for text, want := range map[string]bool{
		"Heat\n": false, "Check out Heat (1995) on IMDb\r\nhttps://www.imdb.com/title/tt0113277/": false,
		"Heat\nUp": true, "Heat\nhttps://letterboxd.com/film/up/": true, "": false,
	} {
		if IsList(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestAListSuitsAUse(t *testing.T) {
	for text, want := range map[string]Use{
		"Ana: Heat\nBen: Up": AsPicks, "[18:02] Ana: Heat\n[18:03] Ben: Up": AsPicks,
		"Timestamp,Name,Film\n1/5/2026 9:00:00,Ana,Heat": AsPicks,
		"Date,Film,Picked by\n2026-02-06,Heat,Ana":       AsNights, "2026-02-06 Heat\n2026-02-13 Up": AsNights,
		"Date,Name,Year,Letterboxd URI\n2020-01-01,Heat,1995,https://boxd.it/a": AsWatched,
		"Film,Picked by\nHeat,Ana\nUp,Ana\nJaws,Ana\nBig,Ana":                   AsWatched, strings.Repeat("Heat\n", house.MaxPicks+1): AsWatched,
	} {
		if reading, err := read(text, Options{As: AsWatched}); err != nil || reading.Suits() != want {
			t.Errorf("%q does not suit use %d: %v", text, want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, form := range slices.Concat(typedForms(), chatForms(), tableForms(), watchedForms(), nightForms()) {
		f.Add(form.text)
	}
	f.Add(zipped(f, "watched.csv", "Name,Year\nHeat,1995"))
	f.Add("Film: Heat\nBy: Ana\n\nFilm: Up\nBy: Ben")
	f.Add("Club\n\nNight 1 (x)\n[Heat]\n\nNight 2\n・Up")
	f.Fuzz(func(t *testing.T, text string) {
		for _, use := range []Use{AsPicks, AsWatched, AsNights} {
			reading, err := read(text, Options{As: use})
			var shown []string
			if input, ok := errors.AsType[*invalid.Error](err); ok {
				shown = append(shown, input.Message)
			} else if err != nil || reading.Count() == 0 {
				t.Fatalf("neither films nor bad input: %v", err)
			}
			if reading != nil {
				shown = append(shown, checkRecords(t, reading)...)
			}
			for _, text := range shown {
				if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 }) {
					t.Fatalf("control character in %q", text)
				}
			}
		}
	})
}

// checkRecords holds a reading to what its users rely on, and returns all of it that may be shown.
func checkRecords(t *testing.T, reading *Reading) (shown []string) {
	t.Helper()
	picked := map[string]bool{}
	for _, record := range reading.Records {
		logged := record.Logged()
		shown = append(shown, record.Text(), string(record.Person), record.Film.Title, record.Film.Original, logged.Note)
		switch key := record.Person.Key(); {
		case !record.Taken && record.Why() == "":
			t.Fatalf("left out for no reason: %+v", record)
		case !record.Taken:
		case record.Film.Validate() != nil, !reading.CanTake(record), logged.Rating < 0, logged.Rating > 5, logged.Night > tonight:
			t.Fatalf("taken, though unfit: %+v, %+v", record, logged)
		case reading.As == AsPicks && key != "" && picked[key]:
			t.Fatalf("%s has two picks", key)
		default:
			picked[key] = true
		}
	}
	for _, column := range reading.Columns {
		shown = append(shown, column.Header, column.Example)
	}
	return append(shown, reading.Notices...)
}

// BenchmarkRead shows that time and memory grow in step with the rows.
func BenchmarkRead(b *testing.B) {
	for _, form := range []struct {
		name, header, row string
		use               Use
	}{
		{"letterboxd", "Date,Name,Year,Letterboxd URI\n", "2020-01-01,\"Amélie, Part %d\",2001,https://boxd.it/a\n", AsWatched},
		{"sheet", "Date,Film,Picked by,Rating\n", "25/12/2020,The Film %d (1995),Ana,4\n", AsWatched},
		{"nights", "Date,Film,Picked by,Rating\n", "25/12/2020,The Film %d (1995),Ana,4\n", AsNights},
		{"typed", "", "- Ana: The Film %d (1995)\n", AsWatched},
		{"chat", "", "[17/12/2026, 18:02:11] Ana: The Film %d\n", AsPicks},
	} {
		for _, rows := range []int{10_000, 100_000} {
			text := []byte(form.header)
			for i := range rows {
				text = fmt.Appendf(text, form.row, i)
			}
			b.Run(fmt.Sprintf("%s/%d", form.name, rows), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if reading, err := read(string(text), Options{As: form.use}); reading == nil || len(reading.Records) != rows {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

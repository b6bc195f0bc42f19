package night

import (
	"testing"
	"time"
)

func TestTitlesThatAgree(t *testing.T) {
	for _, titles := range [][]string{
		{"Amélie", "amelie", "AME\u0301LIE", "Amélie (2001)"},
		{"The Matrix", "Matrix, The", "matrix", "Matrix (The)", `"The Matrix"`, "The.Matrix"},
		{"A Quiet Place", "Quiet Place, A", "quiet place"},
		{"The Godfather: Part II", "Godfather, The: Part II"},
		{"Fast & Furious", "Fast and Furious", "fast&furious"},
		{"Spider-Man", "Spider Man", "spiderman"},
		{"It’s a Wonderful Life", "It's a Wonderful Life", "Its a wonderful life", "It´s a Wonderful Life"},
		{"8½", "8 1/2"},
		{"WALL·E", "Wall-E", "ＷＡＬＬ－Ｅ"},
		{"Die Straße", "die strasse"},
		{"Æon Flux", "Aeon Flux"},
		{"Kış Uykusu", "KIŞ UYKUSU", "kis uykusu"},
		{"Κυνόδοντας", "ΚΥΝΟΔΟΝΤΑΣ"},
		{"Ёлки", "елки"},
		{"ゴジラ", "ｺﾞｼﾞﾗ", "コ\u3099シ\u3099ラ"},
		{"?!", "? !"},
	} {
		for _, title := range titles {
			if a, b := mustFilm(t, titles[0]), mustFilm(t, title); !a.Is(b) || !b.Is(a) {
				t.Errorf("%s is not %s", a, b)
			}
		}
	}
}

func TestTitlesThatDiffer(t *testing.T) {
	for _, titles := range [][2]string{
		{"Dune (1984)", "Dune (2021)"}, {"Alien", "Aliens"}, {"Blade Runner", "Blade Runner 2049"},
		{"Easy A", "Easy"}, {"A.I.", "I"}, {"The", "A"}, {"Them", "M"},
		{"?", "!"}, {"🦈", "🦖"}, {"カキ", "カギ"}, {"ハン", "パン"}, {"Мой", "Мои"}, {"दिल", "दल"}, {"기생충", "괴물"},
	} {
		if a, b := mustFilm(t, titles[0]), mustFilm(t, titles[1]); a.Is(b) || b.Is(a) {
			t.Errorf("%s is %s", a, b)
		}
	}
}

func TestIDsDecideWhenBothHaveOne(t *testing.T) {
	parasite := Film{Title: "Parasite", Year: 2019, TMDB: 496243, IMDb: "tt6751668", Original: "Gisaengchung"}
	for other, want := range map[Film]bool{
		{Title: "Parasitos", Year: 2020, TMDB: 496243}: true,
		{IMDb: "tt6751668"}:                            true,
		{Title: "gisaengchung"}:                        true,
		{Title: "Gisaengchung", Year: 1982}:            false,
		{Title: "Parasite", Year: 2019, TMDB: 1}:       false,
		{Title: "Parasite", IMDb: "tt0084472"}:         false,
		{}:                                             false,
	} {
		if parasite.Is(other) != want || other.Is(parasite) != want {
			t.Errorf("%#v: want %v", other, want)
		}
	}
	if (Film{TMDB: 1}).Is(Film{IMDb: "tt0000001"}) {
		t.Error("two links agree by having no title")
	}
}

func TestNamesIgnoreCaseAndSpaces(t *testing.T) {
	for names, want := range map[[2]Name]bool{
		{" ana ", "ANA"}: true, {"José", "JOSE\u0301"}: true, {"José", "Jose"}: false, {"", ""}: false,
	} {
		if names[0].Is(names[1]) != want {
			t.Errorf("%q: want %v", names, want)
		}
	}
}

func TestANightLastsUntilFive(t *testing.T) {
	for moment, want := range map[string]Date{
		"2026-12-17T20:00:00-08:00": 20261217,
		"2026-12-18T04:59:59+13:00": 20261217,
		"2026-12-18T05:00:00Z":      20261218,
		"2027-01-01T00:30:00Z":      20261231,
	} {
		if now, err := time.Parse(time.RFC3339, moment); err != nil || Tonight(now) != want {
			t.Errorf("%s is the night of %v (%v), want %v", moment, Tonight(now), err, want)
		}
	}
}

func TestDatesReadWell(t *testing.T) {
	date, err := ParseDate("2026-12-17")
	got := [...]string{date.String(), date.Long(), date.Spoken(date), date.Short(date), date.Spoken(date.AddDays(15))}
	if want := [...]string{"2026-12-17", "Thursday 17 December", "17 December", "17 Dec", "17 December 2026"}; got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, bad := range []string{"", "2026-02-30", "17/12/2026", "0000-01-01"} {
		if _, err := ParseDate(bad); err == nil {
			t.Errorf("%q was taken for a date", bad)
		}
	}
}

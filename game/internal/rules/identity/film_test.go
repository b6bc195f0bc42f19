package identity_test

import (
	"testing"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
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
	parasite := identity.Film{Title: "Parasite", Year: 2019, TMDB: 496243, IMDb: "tt6751668", Original: "Gisaengchung"}
	for other, want := range map[identity.Film]bool{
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
	if (identity.Film{TMDB: 1}).Is(identity.Film{IMDb: "tt0000001"}) {
		t.Error("two links agree by having no title")
	}
}

func mustFilm(t testing.TB, text string) identity.Film {
	t.Helper()
	film, err := parse.Film(text)
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func TestTwoWordsMayStandForALongTitle(t *testing.T) {
	for typed, title := range map[string]string{
		"Flower Moon": "Killers of the Flower Moon", "Texas Chainsaw": "The Texas Chain Saw Massacre", "10 Things": "10 Things I Hate About You",
	} {
		if !identity.AsTyped(identity.Film{Title: typed}).CouldBe(identity.Film{Title: title}, identity.Spell(identity.TitleKey(title))) {
			t.Errorf("%s is not taken for %s", typed, title)
		}
	}
}

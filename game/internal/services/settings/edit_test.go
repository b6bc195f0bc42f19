package settings

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestSavingChangesOneValueAndNoOtherByte(t *testing.T) {
	volume, country := func(s *Settings) { s.Window.Volume = 5 }, func(s *Settings) { s.Country = "NZ" }
	// In each file, «old|new» marks all that may change.
	for name, test := range map[string]struct {
		change func(*Settings)
		file   string
	}{
		"comments everywhere": {volume, "# top\n\n[tmdb] # Ana's\nx='#'\n\n  # why\n[show]\n\tvolume  =\t«0x1E|5»   # neighbours\n# end"},
		"quoted keys":         {volume, "[ 'show' ]\n\"volume\"=«30|5»#c\n"},
		"a look-alike":        {volume, "note = '''\n[show]\nvolume = 1\n'''\n[[mine]]\nvolume = 2\n[show]\n# volume = 3\nvolume = «4|5»\n"},
		"a value of lines":    {volume, "[show]\nvolume = «[\n1,\n]|5» # wrong\n"},
		"Notepad":             {volume, "\ufeff[show]\r\ncalm = true # Ben\r\n«|volume = 5\r\n»\r\n# keys\r\n[tmdb]\r\n"},
		"an empty table":      {volume, "[show] # soon«|\nvolume = 5»"},
		"a new table":         {volume, "[tmdb]\napi_key = 'k' # mine\n«|\n[show]\nvolume = 5\n»"},
		"no last line end":    {volume, "# mine«|\n[show]\nvolume = 5\n»"},
		"only a subtable":     {volume, "[show.mine]\na = 1\n«|\n[show]\nvolume = 5\n»"},
		"dotted":              {volume, "show . volume = «30|5» # c\n"},
		"dotted and new":      {volume, "show.calm = true # c\n«|show.volume = 5\n»other = 1\n[tmdb]\n"},
		"dotted and a table":  {volume, "show.calm = true\n[show]\nmute = true\n«|volume = 5\n»"},
		"inline":              {volume, "show = { volume = «30|5» , calm = true } # c\n"},
		"inline and new":      {volume, "show = {\n  calm = true«|, volume = 5», # c\n}\n"},
		"inline and empty":    {volume, "show = {«|volume = 5»}\n"},
		"first of the file":   {country, "«|country = \"NZ\"\n\n»# loud\n[show]\ncountry = 'mine'\n"},
		"last before a table": {country, "# top\nday = 2026-12-24 # c\n«|country = \"NZ\"\n»\n# loud\n[show]\n"},
		"a key removed":       {func(s *Settings) { s.TMDB.Key = Secret{} }, "[tmdb]\napi_key = «'old'|\"\"» # Ana's\n"},
		"a key with quotes":   {func(s *Settings) { s.TMDB.Key = NewSecret(`a"#\`) }, `tmdb.api_key = «'k'|"a\"#\\"»`},
		"a retired setting":   {volume, "[show]\ntmdb_offered = true\nvolume = «30|5»\n"},
	} {
		head, rest, _ := strings.Cut(test.file, "«")
		change, tail, _ := strings.Cut(rest, "»")
		before, after, _ := strings.Cut(change, "|")
		store := storeWith(t, head+before+tail)
		want, _ := store.Load()
		test.change(&want)
		if _, err := store.Update(test.change); err != nil || saved(store) != head+after+tail {
			t.Errorf("%s: %v; saved:\n%s", name, err, saved(store))
		}
		if got, err := store.Load(); got != want || err != nil {
			t.Errorf("%s: loaded %+v, %v", name, got, err)
		}
	}
}

func TestAnySavesKeepTheOwnersLinesInOrder(t *testing.T) {
	all, _ := storeWith(t, everything).Load()
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var lines []string
		for line := range strings.Lines(everything) {
			if line[0] == '[' || random.IntN(3) == 0 {
				lines = append(lines, "# above "+line, strings.TrimSpace(line)+" # beside\n")
			}
		}
		store := storeWith(t, strings.Join(lines, ""))
		got, err := store.Update(func(s *Settings) { *s = all })
		kept := slices.DeleteFunc(slices.Collect(strings.Lines(saved(store))), func(line string) bool { return !strings.Contains(line, "#") })
		if got != all || err != nil || !slices.Equal(kept, lines) {
			t.Fatalf("seed %d: %v; saved:\n%s", seed, err, saved(store))
		}
	}
}

func TestASettingThatCannotBeWrittenLeavesTheFileAlone(t *testing.T) {
	const config = "[show.volume]\nlevel = 3\n"
	store := storeWith(t, config)
	if _, err := store.Update(func(s *Settings) { s.Window.Volume = 5 }); err == nil || saved(store) != config {
		t.Errorf("%v; saved:\n%s", err, saved(store))
	}
}

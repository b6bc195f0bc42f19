package lists

import (
	"slices"
	"strings"

	"supersimbros/game/internal/rules/parse"
)

// cutField splits a line such as "Picked by: Ana". The key is "" if the line is no field.
func cutField(text string) (key, value string) {
	key, value, found := strings.Cut(strings.Replace(text, "：", ":", 1), ":")
	if !found || len(key) > maxNameBytes || strings.HasPrefix(value, "//") {
		return "", text
	}
	return strings.Trim(key, "-*_• "), trim(strings.TrimPrefix(value, "**"))
}

// fieldsIn returns the keys that come round again in some lines, if they are fields and not people: one of them is a
// column's header or, outside picks, has only numbers or people.
func fieldsIn(sample []line, options Options) (keys []string) {
	values := map[string][]string{}
	for _, l := range sample {
		if key, value := cutField(l.text); key != "" && !areKnownPeople(key, options.People) && !franchises.Has(phraseOf(key)) {
			if values[key] = append(values[key], value); len(values[key]) == 2 {
				keys = append(keys, key)
			}
		}
	}
	if !slices.ContainsFunc(keys, func(key string) bool {
		cells := values[key]
		people := len(cells) > 2 && areFirstNames(cells) && (distinct(cells) < len(cells) || arePeople(cells, options.People))
		return roleOf(key) != Unused || options.As != AsPicks && (people || all(cells, isDateOrNumber))
	}) {
		return nil
	}
	return keys
}

// fieldsAsTable rewrites blocks of lines such as "Film: Heat" and "Picked by: Ana" as a table of tabs, with any other
// line as a heading. It returns "" for a text that has no field for the film.
func fieldsAsTable(text string, first []line, options Options) (string, error) {
	keys := fieldsIn(first, options)
	isField := func(l line) bool { key, _ := cutField(l.text); return slices.Contains(keys, key) }
	if len(keys) < 2 || !all(first, isField) && !slices.ContainsFunc(keys, func(key string) bool { return roleOf(key) == Title }) {
		return "", nil
	}
	for _, l := range first {
		if key, _ := cutField(l.text); roleOf(key) != Unused && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	list, err := allLines(text)
	table, block := []row{{cells: keys}}, []string(nil)
	for _, l := range list {
		key, value := cutField(l.text)
		at := slices.Index(keys, key)
		if at < 0 {
			table = append(table, row{line: l.number, cells: []string{"# " + strings.TrimLeft(l.text, "# ")}})
			continue
		}
		if block == nil || at == 0 || block[at] != "" {
			block = make([]string, len(keys))
			table = append(table, row{line: l.number, cells: block})
		}
		block[at] = parse.Unwrap(value)
	}
	var out tabbed
	for i := 0; err == nil && i < len(table); i++ {
		err = out.row(table[i].line, table[i].cells)
	}
	return out.String(), err
}

// findDetails takes the fields below a title, such as "Director: Mann", or a link to its trailer, for remarks on it.
func (r *reader) findDetails(list []*item) {
	var sample []line
	for _, it := range list[:min(len(list), sampleRows)] {
		sample = append(sample, it.line)
	}
	keys := filter(fieldsIn(sample, r.options), func(key string) bool { return roleOf(key) != Title })
	for i, it := range list {
		key, value := cutField(it.text)
		if value != "" && slices.Contains(keys, key) || i > 0 && r.As != AsPicks && isStrayLink(it.text) {
			it.level, it.why, it.proved = quotedLine, aRemark, false
		}
	}
}

func isStrayLink(text string) bool {
	if !parse.IsLink(text) {
		return false
	}
	_, err := parse.Film(text)
	return err != nil
}

package lists

import (
	"cmp"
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
// column's header or, outside picks, has only numbers or people. Then any other header is a field too.
func fieldsIn(first []line, options Options) (keys []string) {
	values := map[string][]string{}
	for _, l := range first {
		if key, value := cutField(l.text); key != "" && !areKnownPeople(key, options.People) && !franchises.Has(phraseOf(key)) {
			if values[key] = append(values[key], value); len(values[key]) == 2-one(isHeader(key)) {
				keys = append(keys, key)
			}
		}
	}
	if !slices.ContainsFunc(keys, func(key string) bool {
		cells := values[key]
		people := len(cells) > 2 && areFirstNames(cells) && (distinct(cells) < len(cells) || arePeople(cells, options.People))
		return len(cells) > 1 && (isHeader(key) || options.As != AsPicks && (people || all(cells, isDateOrNumber)))
	}) {
		return nil
	}
	return keys
}

// fieldsAsTable makes a row of each block of lines such as "Film: Heat" and "Picked by: Ana", and a heading of any other
// line. It returns nil for a text that has no field for the film.
func fieldsAsTable(list []line, options Options) *table {
	keys := fieldsIn(sample(list), options)
	isField := func(l line) bool { key, _ := cutField(l.text); return slices.Contains(keys, key) }
	if len(keys) < 2 || !all(sample(list), isField) && !slices.ContainsFunc(keys, func(key string) bool { return roleOf(key) == Title }) {
		return nil
	}
	blocks, block, first := []row{{cells: keys}}, []string(nil), ""
	for _, l := range list {
		key, value := cutField(l.text)
		at := slices.Index(keys, key)
		if at < 0 {
			blocks = append(blocks, row{line: l.number, cells: []string{"# " + strings.TrimLeft(l.text, "# ")}})
			continue
		} else if first = cmp.Or(first, key); key == first || block[at] != "" {
			block = make([]string, len(keys))
			blocks = append(blocks, row{line: l.number, cells: block})
		}
		block[at] = parse.Unwrap(value)
	}
	t := tableOf(blocks, options)
	t.explain(true)
	return t
}

// findDetails takes the fields below a title, such as "Director: Mann", or a link to its trailer, for remarks on it.
func (r *reader) findDetails(list []*item) {
	var first []line
	for _, it := range sample(list) {
		first = append(first, it.line)
	}
	keys := filter(fieldsIn(first, r.options), func(key string) bool { return roleOf(key) != Title })
	for i, it := range list {
		if key, value := cutField(it.text); value != "" && slices.Contains(keys, key) || i > 0 && r.As != AsPicks && isStrayLink(it.text) {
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

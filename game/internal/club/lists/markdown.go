package lists

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"supersimbros/game/internal/rules/parse"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A level is a line's rank in the outline of a text. A line belongs to the last one above it that has a lower level.
// Markdown's headings are 1 to 6.
type level uint8

const (
	boldLine  level = 7 + iota
	labelLine       // it ends in a colon, or is a heading by other signs
	plainLine
	datedLine
	listedLine // and one more for each step of nesting
	quotedLine = listedLine + 8
	markupLine = quotedLine + 1 // HTML, or the settings at the top of a page
)

var (
	blockParser = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))
	})
	inlineParser = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
			parser.WithInlineParsers(util.Prioritized(parser.NewLinkParser(), 0), util.Prioritized(parser.NewRawHTMLParser(), 1),
				util.Prioritized(parser.NewEmphasisParser(), 2)))
	})
	frontMatter = pattern(`^---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n`)
	wikiLink    = pattern(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]([^(]|$)`)
)

// markdownLevels returns, by line number, the levels that Markdown gives. The text is parsed only if it has more than
// flat lines, and no line nests so deeply that parsing would take quadratic time.
func markdownLevels(source string, list []line) map[int]level {
	const deepest = 64 // bytes of markers
	levels := map[int]level{}
	for i := range strings.Count(frontMatter().FindString(source), "\n") {
		levels[i+1] = markupLine
	}
	structured := func(l line) bool { return l.indent > 0 || strings.ContainsRune("#><", firstRune(l.text)) }
	tooDeep := func(l line) bool {
		return l.indent+len(l.text)-len(strings.TrimLeft(l.text, ">-+*.) \t0123456789")) > deepest
	}
	if !slices.ContainsFunc(list, structured) && !containsAny(source, "\n==", "\n---") || slices.ContainsFunc(list, tooDeep) {
		return levels
	}
	number, counted := 1, 0
	var walk func(parent ast.Node, within level)
	walk = func(parent ast.Node, within level) {
		for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
			for i := range node.Lines().Len() {
				start := max(node.Lines().At(i).Start, counted)
				number, counted = number+strings.Count(source[counted:start], "\n"), start
				levels[number] = cmp.Or(levels[number], levelOf(node, i, within, source))
			}
			switch node.Kind() {
			case ast.KindList:
				walk(node, min(max(within+1, listedLine), quotedLine))
			case ast.KindBlockquote:
				walk(node, quotedLine)
			case ast.KindListItem:
				walk(node, within)
			}
		}
	}
	walk(blockParser().Parse(text.NewReader([]byte(source))), 0)
	return levels
}

// levelOf returns the level of one line of a block, or 0 if Markdown does not tell.
func levelOf(node ast.Node, i int, within level, source string) level {
	segment := node.Lines().At(i)
	before := source[strings.LastIndexByte(source[:segment.Start], '\n')+1 : segment.Start]
	switch node := node.(type) {
	case *ast.Heading:
		// People also put a short rule between films, which Markdown takes for an underline.
		below := strings.TrimLeft(source[segment.Stop:], " \n")
		listFollows := node.NextSibling() != nil && node.NextSibling().Kind() == ast.KindList
		if strings.Contains(before, "#") || node.Lines().Len() == 1 && (node.Level == 1 || listFollows || strings.HasPrefix(below, "----")) {
			return level(node.Level)
		}
	case *ast.HTMLBlock:
		if node.HTMLBlockType == ast.HTMLBlockType2 { // a comment
			return markupLine
		}
	}
	switch {
	case within == 0, before == "":
		return 0
	case i > 0 || node.PreviousSibling() != nil:
		return min(within+1, quotedLine)
	}
	return within
}

// withoutMarkup takes the emphasis, HTML, pictures and local links out of a line, and returns what was first emphasised.
func withoutMarkup(line string) (bare, emphasis string) {
	const longest = 1000 // bytes
	if !strings.ContainsAny(line, `*_[<\`) || line[0] == '=' || len(line) > longest {
		return line, ""
	}
	source, start, inWord := []byte(wikiLink().ReplaceAllString(line, "$1$2")), 0, false
	_ = ast.Walk(inlineParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) { // never fails
		switch node := node.(type) {
		case *ast.Text:
			if entering {
				bare += string(util.UnescapePunctuations(node.Value(source)))
			}
		case *ast.Image:
			return ast.WalkSkipChildren, nil
		case *ast.Link:
			if !entering && strings.HasPrefix(string(node.Destination), "http") {
				bare += " <" + string(node.Destination) + ">"
			}
		case *ast.Emphasis:
			if entering {
				start, inWord = len(bare), inWord || unicode.IsLetter(lastRune(bare)) && !isCaseless(bare)
			} else if emphasis == "" {
				emphasis = bare[start:]
			}
		}
		return ast.WalkContinue, nil
	})
	if inWord { // M*A*S*H
		return line, ""
	}
	return trim(bare), emphasis
}

// narrow cuts a title down to its emphasised part, and reports whether that leaves no doubt. "Tiburón. *Jaws*" gives
// a film's two titles; "**Heat**, by Mann" and "Heat - *so good*" give a title and a remark.
func narrow(m *parse.Mention, emphasis, line string) bool {
	const joints = " -–—:,;|("
	at := strings.LastIndex(m.Title, emphasis) // "Alien, el octavo pasajero. *Alien*"
	switch before, after := m.Title[:max(at, 0)], strings.TrimPrefix(m.Title[max(at, 0):], emphasis); {
	case at < 0 && m.Year != 0 && strings.Contains(line, "("+emphasis+", "):
		m.Original = emphasis
	case at < 0, emphasis == "", m.Year != 0 && strings.HasPrefix(after, " ("):
	case before == "":
		m.Title, m.Remark = emphasis, cmp.Or(m.Remark, strings.Trim(after, joints+")"))
	case startsSmall(emphasis):
		m.Title, m.Remark = cmp.Or(strings.TrimRight(before, joints), m.Title), cmp.Or(m.Remark, emphasis)
	case containsAny(before[max(0, len(before)-2):], ". ", "/", "(") && hasLetter(before):
		m.Title, m.Original = strings.TrimRight(before, " ./("), emphasis
	default:
		if m.Year != 0 && hasLetter(before) && (isCaseless(before) || strings.ContainsRune("-–—", lastRune(trim(before)))) {
			m.Original = strings.TrimRight(before, joints)
		}
		m.Title = emphasis
		return m.Year != 0 && after == ""
	}
	return true
}

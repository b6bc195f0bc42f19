package history

import (
	"fmt"

	"supersimbros/game/internal/base/english"
)

// The limits on a club file from elsewhere. Decoding spends hundreds of bytes of memory on an entry that can be two bytes
// of text, so a limit on bytes alone would not do. Fifty years of weekly nights are about a tenth of each.
const (
	MaxFileBytes = 50 << 20
	maxContests  = 25_000  // with its void draws, people and answers
	maxEntries   = 500_000 // in all its lists together: contests, films, backers, ratings, moves and so on
)

// CheckSize refuses a club file that is too large to decode. Its errors are clauses, as Decode's are.
func CheckSize(data []byte) error {
	if len(data) > MaxFileBytes {
		return fmt.Errorf("it is larger than %d MB", MaxFileBytes>>20)
	}
	return checkCounts(data, maxContests, maxEntries)
}

// checkOwnSize is CheckSize for this computer's history, which must open however large it has grown. Its limits grow with
// the file, and the program never writes a contest or an entry in fewer bytes than they allow.
func checkOwnSize(data []byte) error {
	const bytesPerContest, bytesPerEntry = 100, 10
	return checkCounts(data, max(maxContests, len(data)/bytesPerContest), max(maxEntries, len(data)/bytesPerEntry))
}

// checkCounts counts the entries of the JSON arrays in one pass, without decoding them. It leaves syntax to the decoder.
func checkCounts(data []byte, mostContests, mostEntries int) error {
	const deepest = 32
	var (
		open              []byte // the brackets that have not been closed
		key               []byte // the last string at the top level, which names the array that follows
		contests, entries int
	)
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			if len(open) == 1 {
				key = data[start:min(i, len(data))]
			}
			continue
		case '[', '{':
			if open = append(open, data[i]); len(open) > deepest {
				return fmt.Errorf("it is nested more than %d deep", deepest)
			}
		case ']', '}':
			open = open[:max(len(open)-1, 0)]
			continue
		case ',':
		default:
			continue
		}
		if len(open) == 0 || open[len(open)-1] != '[' {
			continue
		}
		entries++
		// The decoder also accepts "Contests" and escaped spellings. So every top-level list counts as contests, except
		// "watched", which is rightly long.
		if len(open) == 2 && string(key) != "watched" {
			contests++
		}
		switch {
		case contests > mostContests:
			return fmt.Errorf("it has more than %s contests", english.Thousands(int64(mostContests)))
		case entries > mostEntries:
			return fmt.Errorf("it has more than %s entries in its lists", english.Thousands(int64(mostEntries)))
		}
	}
	return nil
}

package house

import (
	"cmp"
	"fmt"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

const (
	// MaxWeight is the most that all the picks of a contest can count for together.
	MaxWeight = MaxPicks
	// mostExtra is what the CatchUp setting can add to one pick, which so counts three times at most.
	mostExtra = 2
)

// A Boost is what the CatchUp setting adds to one person's pick.
type Boost struct {
	Backer  int // an index into the entry's Backers, so that it follows a change of name
	Drought int // the contests that they have lost since their last win
	Extra   int // how many more times the pick counts
	Dropped int // how many more it would count, but for MaxWeight
}

// Weight returns how many times the entry counts: once for each pick, and its boosts.
func (e Entry) Weight() int {
	weight := e.Picks
	for _, boost := range e.Boosts {
		weight += boost.Extra
	}
	return weight
}

// Weight returns the sum of the entries' weights.
func (l Lineup) Weight() int {
	total := 0
	for _, entry := range l {
		total += entry.Weight()
	}
	return total
}

// Weights returns each entry's weight.
func (l Lineup) Weights() []int {
	weights := make([]int, len(l))
	for film, entry := range l {
		weights[film] = entry.Weight()
	}
	return weights
}

// BoostsAreValid reports whether the boosts, as read from a file, are ones that Weigh could have given.
func (e Entry) BoostsAreValid() bool {
	previous := -1
	for _, boost := range e.Boosts {
		ownBacker := boost.Backer > previous && boost.Backer < len(e.Backers)
		withinLimits := boost.Extra >= 0 && boost.Dropped >= 0 && boost.Extra <= mostExtra &&
			boost.Dropped <= mostExtra-boost.Extra && boost.Extra+boost.Dropped <= boost.Drought
		if !ownBacker || !withinLimits {
			return false
		}
		previous = boost.Backer
	}
	return true
}

// Drought returns how many contests a person has lost since their last win.
func (r Rules) Drought(person identity.Name) int { return r.droughts[r.Person(person).Key()] }

// Earned returns the extra weight that a number of lost contests earns under these settings.
func (s Settings) Earned(drought int) int {
	if every := s.Get(CatchUp); every > 0 {
		return min(drought/every, mostExtra)
	}
	return 0
}

// Weigh returns a copy of a lineup with the boosts that its backers have tonight, in place of any that it had.
// A single film needs none.
func (r Rules) Weigh(lineup Lineup) Lineup {
	lineup = slices.Clone(lineup)
	var all []*Boost
	for film := range lineup {
		entry := &lineup[film]
		entry.Boosts = nil
		for backer, name := range entry.Backers {
			if extra := r.settings.Earned(r.Drought(name)); extra > 0 && len(lineup) > 1 {
				entry.Boosts = append(entry.Boosts, Boost{Backer: backer, Drought: r.Drought(name), Extra: extra})
			}
		}
		for i := range entry.Boosts {
			all = append(all, &entry.Boosts[i])
		}
	}
	// Extra weight is dropped from the shortest droughts first. Equal droughts lose theirs in turn, the last
	// picker first.
	slices.Reverse(all)
	for excess := lineup.Weight() - MaxWeight; excess > 0 && len(all) > 0; excess-- {
		next := slices.MinFunc(all, func(a, b *Boost) int { return cmp.Or(a.Drought-b.Drought, b.Extra-a.Extra) })
		next.Extra--
		next.Dropped++
		all = slices.DeleteFunc(all, func(boost *Boost) bool { return boost.Extra == 0 })
	}
	return lineup
}

// CatchUps returns a sentence for each backer whose pick counts more than once: "Dee has lost four running, and
// counts twice."
func (e Entry) CatchUps() []string {
	var sentences []string
	for _, backer := range e.Backers {
		if sentence := e.catchUp(backer); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// CatchUp returns one person's sentence of Entry.CatchUps, or "" if their pick counts once.
func (l Lineup) CatchUp(person identity.Name) string {
	for _, entry := range l {
		if sentence := entry.catchUp(person); sentence != "" {
			return sentence
		}
	}
	return ""
}

func (e Entry) catchUp(person identity.Name) string {
	for _, boost := range e.Boosts {
		if name := e.Backers[boost.Backer]; boost.Extra > 0 && name.Is(person) {
			return fmt.Sprintf("%s %s, and counts %s.", name, lostRunning(boost.Drought),
				[...]string{1: "twice", 2: "three times"}[boost.Extra])
		}
	}
	return ""
}

func lostRunning(contests int) string {
	words := [...]string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	switch {
	case contests <= 1:
		return "lost last time"
	case contests < len(words):
		return "has lost " + words[contests] + " running"
	}
	return fmt.Sprintf("has lost %d running", contests)
}

// Capped returns a sentence on who lost extra weight to MaxWeight, or "" if nobody did.
func (l Lineup) Capped() string {
	var names []identity.Name
	for _, entry := range l {
		for _, boost := range entry.Boosts {
			if boost.Dropped > 0 {
				names = append(names, entry.Backers[boost.Backer])
			}
		}
	}
	if len(names) == 0 {
		return ""
	}
	who := english.Listed(names)
	if len(names) > 3 {
		who = fmt.Sprintf("%d people", len(names))
	}
	return fmt.Sprintf("The picks can count for %d at most, so the catch-up is cut for %s, who lost the fewest contests.",
		MaxWeight, who)
}

package history

import (
	"fmt"
	"maps"
	"slices"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// People says what those who have been renamed or merged are called now, by the key of the name that they are
// filed under. Records keep that first name for good, so a renaming also reaches the nights that another computer
// recorded meanwhile.
type People map[string]Alias

// An Alias is what became of one filed name.
type Alias struct {
	Filed identity.Name
	Now   Edited[Called]
}

// Called is a new name, or, if Merged, the filed name of the person whom someone turned out to be.
type Called struct {
	Name   identity.Name
	Merged bool
}

// Name returns what the person filed under a name is called now.
func (p People) Name(filed identity.Name) identity.Name {
	if len(p) == 0 {
		return filed
	}
	filed = p.Root(filed)
	if now := p[filed.Key()].Now.Value; now.Name != "" && !now.Merged {
		return now.Name
	}
	return filed
}

// EverCalled reports whether the person filed under a name has, or once had, another name. Old sheets use old names.
func (p People) EverCalled(filed, name identity.Name) bool {
	had := func(filed identity.Name) bool {
		return filed.Is(name) || p[filed.Key()].Now.holds(func(called Called) bool { return called.Name.Is(name) })
	}
	return had(filed) || had(p.Root(filed))
}

// Root follows merges to the filed name that stands for the whole person.
func (p People) Root(filed identity.Name) identity.Name {
	var passed []identity.Name
	for {
		now := p[filed.Key()].Now.Value
		if !now.Merged {
			return filed
		}
		passed = append(passed, p[filed.Key()].Filed)
		// Two computers can merge two people, each into the other.
		if ring := slices.IndexFunc(passed, now.Name.Is); ring >= 0 {
			return slices.Min(passed[ring:])
		}
		filed = now.Name
	}
}

// File returns the name under which to record the person now called name. A newcomer with a name that someone
// else once had is filed under a new one.
func (p People) File(name identity.Name) identity.Name {
	if len(p) == 0 || name == "" {
		return name
	}
	for _, alias := range p.Sorted() {
		if p.Name(alias.Filed).Is(name) {
			return p.Root(alias.Filed)
		}
	}
	filed := name
	for n := 2; p[filed.Key()].Filed != ""; n++ {
		filed = identity.Name(fmt.Sprintf("%s #%d", name, n))
	}
	if filed != name {
		p[filed.Key()] = Alias{Filed: filed, Now: Edited[Called]{Value: Called{Name: name}}}
	}
	return filed
}

// Sorted returns the aliases in the order of their filed names.
func (p People) Sorted() []Alias {
	return convert(slices.Sorted(maps.Keys(p)), func(key string) Alias { return p[key] })
}

func (p People) merge(alias Alias) {
	if known, found := p[alias.Filed.Key()]; found {
		alias = Alias{Filed: min(known.Filed, alias.Filed), Now: known.Now.merged(alias.Now)}
	}
	p[alias.Filed.Key()] = alias
}

// Call changes what the person filed under a name is called.
func (h *History) Call(filed identity.Name, now Called) {
	if h.People == nil {
		h.People = People{}
	}
	alias, found := h.People[filed.Key()]
	if !found {
		alias.Filed = filed
	}
	alias.Now.Set(now)
	h.People[filed.Key()] = alias
}

// FiledAs returns the filed names that stand for the person now called name: none for someone who has never picked
// or rated, and several if computers came to that name by different ways.
func (h *History) FiledAs(name identity.Name) []identity.Name {
	var roots []identity.Name
	seen := map[identity.Name]bool{}
	consider := func(filed identity.Name) {
		if !seen[filed] && h.People.Name(filed).Is(name) && !h.People.Root(filed).In(roots) {
			roots = append(roots, h.People.Root(filed))
		}
		seen[filed] = true
	}
	for i := range h.Records {
		for _, entry := range h.Records[i].Contest.Films {
			for _, backer := range entry.Backers {
				consider(backer)
			}
		}
		for _, rating := range h.Records[i].Ratings {
			consider(rating.By)
		}
	}
	return roots
}

// Named returns a record's contest with its people under their present names. Namesakes keep their filed ones.
func (p People) Named(record Record) contest.Contest {
	if len(p) == 0 {
		return record.Contest
	}
	apart := p.Namesakes(record)
	named := renamed(record.Contest, func(filed identity.Name) identity.Name {
		if slices.Contains(apart, filed) {
			return filed
		}
		return p.Name(filed)
	})
	if record.ByHand {
		entry := &named.Films[0]
		distinct := unionOfNames(nil, entry.Backers)
		entry.Backers, entry.Picks = distinct, entry.Picks-len(entry.Backers)+len(distinct)
	}
	return named
}

// Namesakes returns the filed names of those who have come to share a name with someone else in the same contest.
// That happens when one computer merges two people whom another has seen pick side by side.
func (p People) Namesakes(record Record) []identity.Name {
	if len(p) == 0 || record.ByHand {
		return nil
	}
	var namesakes []identity.Name
	first := map[string]identity.Name{}
	for _, entry := range record.Contest.Films {
		for _, filed := range entry.Backers {
			key := p.Name(filed).Key()
			if other, taken := first[key]; taken {
				namesakes = append(namesakes, other, filed)
			}
			first[key] = filed
		}
	}
	return slices.DeleteFunc(namesakes, func(filed identity.Name) bool { return p.Name(filed).Is(filed) })
}

// renamed returns a copy of a contest with every name changed.
func renamed(c contest.Contest, rename func(identity.Name) identity.Name) contest.Contest {
	c.Films = convert(c.Films, func(entry house.Entry) house.Entry {
		entry.Backers = convert(entry.Backers, rename)
		return entry
	})
	c.Entrants = convert(c.Entrants, func(entrant contest.Entrant) contest.Entrant {
		if entrant.Backer != "" {
			entrant.Backer = rename(entrant.Backer)
		}
		return entrant
	})
	return c
}

func unionOfNames(names, more []identity.Name) []identity.Name {
	for _, name := range more {
		if !name.In(names) {
			names = append(names, name)
		}
	}
	return names
}

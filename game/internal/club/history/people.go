package history

import (
	"fmt"
	"maps"
	"slices"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// People is the table of renamings and merges. A record names a person by their filed name: the one that they had when
// they first picked, which serves as a permanent id. This table maps the key of a filed name to the present name. Since
// records are never rewritten, a renaming also applies to nights that another computer recorded meanwhile.
type People map[string]Alias

// An Alias is one entry of People: a filed name, and what that person is called now.
type Alias struct {
	Filed identity.Name
	Now   Edited[Called]
}

// Called is a person's new name. If Merged is set, it is instead the filed name of the person whom they were merged into.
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
		return filed.Is(name) || p[filed.Key()].Now.Holds(func(called Called) bool { return called.Name.Is(name) })
	}
	return had(filed) || had(p.Root(filed))
}

// Root follows a chain of merges to its end, as find does in a union-find, and returns the filed name there.
func (p People) Root(filed identity.Name) identity.Name {
	var passed []identity.Name
	for {
		now := p[filed.Key()].Now.Value
		if !now.Merged {
			return filed
		}
		passed = append(passed, p[filed.Key()].Filed)
		// Two computers can merge two people, each into the other. Such a cycle ends at its first name in the alphabet.
		if ring := slices.IndexFunc(passed, now.Name.Is); ring >= 0 {
			return slices.Min(passed[ring:])
		}
		filed = now.Name
	}
}

// File returns the name under which to record the person now called name. A newcomer with a name that someone
// else once had is filed under a numbered one, such as "Ben #2".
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
// or rated, and several if different computers gave that name to different filed names.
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

// Namesakes returns the filed names of people in one contest who now have the same name. That happens when one computer
// merges two people, and another has recorded a contest in which both picked.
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

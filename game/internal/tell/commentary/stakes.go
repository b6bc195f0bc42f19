package commentary

import "slices"

// clubStakes returns what the club's past puts at stake: each long wait for a win and each film that has often lost,
// with the largest figure first.
func (b *booth) clubStakes() (stakes []fact) {
	for seat, p := range b.players {
		if who, record := b.Club.longestWaiting(p.backers); record.wait >= longWait {
			stakes = append(stakes, fact{topic: stillWaiting, film: seat, rival: nobody, who: who, n: record.wait})
		}
		if try := b.try(p.film); try >= manyTries {
			stakes = append(stakes, fact{topic: tryingAgain, film: seat, rival: nobody, n: try})
		}
	}
	slices.SortStableFunc(stakes, func(x, y fact) int { return y.n - x.n })
	return stakes
}

// noteClubStakes offers what the club's past puts at stake for the seats that are still in. It skips the hero, whose
// stake was told when it was introduced.
func (b *booth) noteClubStakes() {
	for _, stake := range b.stakes {
		if !b.out[stake.film] && stake.film != b.hero {
			b.offered = append(b.offered, stake)
		}
	}
}

// clubPremises returns the reasons that the club's past gives to make a film the hero: its backer has waited longest
// for a win, or was knocked out in the last fight by somebody who is here again.
func (b *booth) clubPremises() (reasons []fact) {
	if at := slices.IndexFunc(b.stakes, func(f fact) bool { return f.topic == stillWaiting && !b.out[f.film] }); at >= 0 {
		longest := b.stakes[at]
		longest.topic = drought
		reasons = append(reasons, longest)
	}
	for hero, p := range b.players {
		for nemesis, other := range b.players {
			if b.Club != nil && !b.out[hero] && !b.out[nemesis] && b.Club.lastFight[pair{other.person().Key(), p.person().Key()}] {
				return append(reasons, fact{topic: oldScore, film: hero, rival: nemesis})
			}
		}
	}
	return reasons
}

// noteClubWin offers what a win means to the club.
func (b *booth) noteClubWin(seat int) {
	film := b.players[seat].film
	backers := b.Contest.Films[film].Backers
	if _, record := b.Club.longestWaiting(backers); len(backers) == 1 && record.wait >= longWait {
		b.note(record.wins == 0 && !b.Club.gaps, firstWin, seat, nobody, record.wait)
		b.note(true, waitOver, seat, nobody, record.wait)
	}
	b.note(b.try(film) >= manyTries, wonAtLast, seat, nobody, b.try(film))
}

// noteOldScores offers what has passed before between the backers of two seats, one of which has knocked out the other.
func (b *booth) noteOldScores(by, fallen int) {
	if b.Club == nil {
		return
	}
	for _, who := range b.players[by].backers {
		for _, them := range b.players[fallen].backers {
			if b.Club.lastFight[pair{them.Key(), who.Key()}] {
				b.offered = append(b.offered, fact{topic: payback, film: by, rival: fallen, who: who, them: them})
			}
			if times := b.Club.knockouts[pair{who.Key(), them.Key()}] + 1; times >= oldFeud {
				b.offered = append(b.offered, fact{topic: rivalry, film: by, rival: fallen, who: who, them: them, n: times})
			}
		}
	}
}

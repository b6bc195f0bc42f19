package race

import "supersimbros/game/internal/window/ui"

const (
	mostRows  = 16
	crowdRows = 10 // when there are more films than that
	// Behind the leader the order is brought up to date only this often, in seconds, so that it can be read.
	rankEvery = 0.75
)

// The standings are the running order of the films, each by its best lane, as the result will be.
type standings struct {
	rows  []row   // by film
	order []int   // films, best first
	age   float64 // of the order
	home  int     // how many lanes were home then
}

type row struct {
	best   *climber
	rank   int
	behind float64
	slot   float64 // where it is drawn, on its way to rank
}

func newStandings(f *field) standings {
	var st standings
	for _, c := range f.lanes {
		for c.film >= len(st.rows) {
			st.rows = append(st.rows, row{})
		}
	}
	st.rank(f)
	for film := range st.rows {
		st.rows[film].slot = float64(st.rows[film].rank)
	}
	return st
}

func (st *standings) shown() int {
	if len(st.rows) > mostRows {
		return crowdRows
	}
	return len(st.rows)
}

func (st *standings) rank(f *field) {
	for film := range st.rows {
		st.rows[film].best = nil
	}
	st.order, st.age, st.home = st.order[:0], 0, f.home
	for _, c := range f.order {
		if r := &st.rows[c.film]; r.best == nil {
			r.best, r.rank, r.behind = c, len(st.order), f.behind(c)
			st.order = append(st.order, c.film)
		}
	}
}

func (st *standings) tick(f *field) {
	if st.age += ui.Dt; st.age >= rankEvery || st.home != f.home || st.order[0] != f.leader().film {
		st.rank(f)
	}
	for film := range st.rows {
		r := &st.rows[film]
		r.slot = ui.Lerp(r.slot, float64(min(r.rank, st.shown())), ui.Pull(0.24))
	}
}

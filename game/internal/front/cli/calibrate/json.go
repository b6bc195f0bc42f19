package calibrate

import (
	"encoding/json"
	"io"
	"strconv"
)

type filmJSON struct {
	Title     string  `json:"title,omitempty"`
	Picks     int     `json:"picks,omitempty"`
	Share     float64 `json:"share,omitempty"`
	HP        float64 `json:"hp"`
	WholeHP   int     `json:"whole_hp,omitempty"`
	FormulaHP float64 `json:"formula_hp,omitempty"`
	Win       float64 `json:"win"`
	Wins      *int64  `json:"wins,omitempty"`
}

type answerJSON struct {
	Method string     `json:"method"`
	Error  float64    `json:"error"`
	Seed   string     `json:"seed,omitempty"`
	Games  int64      `json:"games,omitempty"`
	Films  []filmJSON `json:"films"`
}

type tableJSON struct {
	Rows []answerJSON `json:"rows"`
}

func (r Request) writeJSON(stdout io.Writer, answers []answer) error {
	encoder := json.NewEncoder(stdout)
	encoder.SetEscapeHTML(false)
	if !r.wantsTable() {
		return encoder.Encode(r.answerJSON(answers[0]))
	}
	var table tableJSON
	for _, a := range answers {
		table.Rows = append(table.Rows, r.answerJSON(a))
	}
	return encoder.Encode(table)
}

func (r Request) answerJSON(a answer) answerJSON {
	out := answerJSON{Method: a.method(), Error: a.Error}
	if a.wins != nil {
		out.Seed, out.Games = strconv.FormatUint(uint64(r.Seed), 10), r.Games
	}
	for i, hp := range a.HP {
		film := filmJSON{HP: hp.Points(), Win: a.Win[i]}
		if r.Titles != nil {
			film.Title = r.Titles[i]
		}
		if a.groups != nil {
			film.Picks, film.Share = a.groups[i], a.share(i)
			film.WholeHP, film.FormulaHP = a.wholeHP(i), a.formula[i].Points()
		}
		if a.wins != nil {
			film.Wins = &a.wins[i]
		}
		out.Films = append(out.Films, film)
	}
	return out
}

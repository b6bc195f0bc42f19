package history

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Draw is a draw with no result: one that is still open, or one that is void. A draw that finishes becomes a Record.
type Draw struct {
	draw.Void // its Reason is "" while the draw is open
	Night     house.Date
	At        time.Time // when it began
	Terms     string
	Secret    draw.Secret  // kept only while the draw is open
	Throws    []draw.Throw // once the list is closed
}

// Open reports whether the draw has been neither finished nor voided.
func (d Draw) Open() bool { return d.Reason == "" }

// AsVoid returns the draw as it reads to all but the program that runs it: if it is still open, it was cut short.
func (d Draw) AsVoid() Draw {
	d.Reason, d.Secret = cmp.Or(d.Reason, draw.CutShort), ""
	return d
}

// Draw returns the draw with a pledge, or nil.
func (h *History) Draw(pledge draw.Hash) *Draw {
	if at := slices.IndexFunc(h.Draws, func(d Draw) bool { return d.Pledge == pledge }); at >= 0 {
		return &h.Draws[at]
	}
	return nil
}

// AddDraw appends a draw. Its time is moved after the last one's if need be, because a merge sorts draws by time.
func (h *History) AddDraw(d Draw) {
	if last := len(h.Draws) - 1; last >= 0 && !d.At.After(h.Draws[last].At) {
		d.At = h.Draws[last].At.Add(time.Millisecond)
	}
	h.Draws = append(h.Draws, d)
}

// mergeDraws keeps each draw once, in the copy that says most about it. A draw that was sent off while it was open
// may have finished since, and then it is one of the records.
func mergeDraws(mine, theirs []Draw, records []Record) []Draw {
	finished := map[draw.Hash]bool{}
	for _, record := range records {
		finished[record.Receipt.Pledge] = true
	}
	progress := map[draw.Reason]int{draw.CutShort: 1, draw.CalledOff: 2, draw.Unrevealed: 3}
	all := slices.DeleteFunc(slices.Concat(mine, theirs), func(d Draw) bool { return finished[d.Pledge] })
	slices.SortStableFunc(all, func(a, b Draw) int {
		return cmp.Or(cmp.Compare(a.Pledge, b.Pledge), progress[b.Reason]-progress[a.Reason], len(b.Throws)-len(a.Throws))
	})
	all = slices.CompactFunc(all, func(a, b Draw) bool { return a.Pledge == b.Pledge })
	slices.SortStableFunc(all, func(a, b Draw) int { return a.At.Compare(b.At) })
	return all
}

// withheld returns what may be told of a receipt whose result nobody has seen: not its secret, nonces or seed.
func withheld(receipt draw.Receipt) draw.Receipt {
	return draw.Receipt{
		Terms: receipt.Terms, Pledge: receipt.Pledge,
		Throws: convert(receipt.Throws, func(throw draw.Revealed) draw.Revealed { return draw.Revealed{Name: throw.Name} }),
	}
}

func storeDraw(d Draw) storedDraw {
	return storedDraw{
		Date: d.Night.String(), BeganAt: d.At, Pledge: string(d.Pledge), Terms: d.Terms, Secret: string(d.Secret),
		Void: string(d.Reason), Missing: convert(d.Missing, storeName),
		Throws: convert(d.Throws, func(t draw.Throw) storedThrow { return storedThrow{Name: string(t.Name), Hash: string(t.Hash)} }),
	}
}

func (s storedDraw) load() (Draw, error) {
	night, err := house.ParseDate(s.Date)
	loaded := Draw{
		Void:  draw.Void{Pledge: draw.Hash(s.Pledge), Reason: draw.Reason(s.Void), Missing: convert(s.Missing, loadName)},
		Night: night, At: s.BeganAt, Terms: s.Terms, Secret: draw.Secret(s.Secret),
		Throws: convert(s.Throws, func(t storedThrow) draw.Throw { return draw.Throw{Name: loadName(t.Name), Hash: draw.Hash(t.Hash)} }),
	}
	switch {
	case !loaded.Pledge.Valid():
		return Draw{}, errBadPledge
	case !slices.Contains([]draw.Reason{"", draw.Unrevealed, draw.CalledOff, draw.CutShort}, loaded.Reason):
		return Draw{}, fmt.Errorf("a draw cannot be void as %q", identity.CleanText(s.Void))
	}
	return loaded, err
}

var errBadPledge = errors.New("its pledge is not 64 hex digits")

func storeReceipt(r draw.Receipt) *storedReceipt {
	if r.Pledge == "" {
		return nil
	}
	return &storedReceipt{
		Terms: r.Terms, Pledge: string(r.Pledge), Secret: string(r.Secret), Seed: uint64(r.Seed), Moves: convert(r.Moves, storeTake),
		Throws: append([]storedThrow{}, convert(r.Throws, func(t draw.Revealed) storedThrow {
			return storedThrow{Name: string(t.Name), Nonce: string(t.Nonce)}
		})...),
	}
}

// load leaves the hashes unchecked. That is for draw.Verify, which a merge runs.
func (s *storedReceipt) load() (draw.Receipt, error) {
	if s == nil {
		return draw.Receipt{}, nil
	}
	if !draw.Hash(s.Pledge).Valid() {
		return draw.Receipt{}, errBadPledge
	}
	return draw.Receipt{
		Terms: s.Terms, Pledge: draw.Hash(s.Pledge), Secret: draw.Secret(s.Secret), Seed: engine.Seed(s.Seed),
		Moves: convert(s.Moves, loadTake),
		Throws: convert(s.Throws, func(t storedThrow) draw.Revealed {
			return draw.Revealed{Name: loadName(t.Name), Nonce: draw.Nonce(t.Nonce)}
		}),
	}, nil
}

func storeTake(take nim.Take) int8 { return int8(take) }

func loadTake(take int8) nim.Take { return nim.Take(take) }

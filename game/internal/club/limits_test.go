package club

import (
	"runtime"
	"strings"
	"testing"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func TestAFileOfTinyEntriesIsRefusedBeforeItIsDecoded(t *testing.T) {
	many := strings.Repeat("{},", 600_000) + "{}"
	for content, why := range map[string]string{
		`{"version": 2, "contests": [` + many + `]}`:               "more than 25,000 contests",
		`{"version": 2, "\u0063ontests": [` + many + `]}`:          "more than 25,000 contests",
		`{"version": 2, "contests": [{"films": [` + many + `]}]}`:  "more than 500,000 entries",
		`{"version": 2, "watched": [` + many + `]}`:                "more than 500,000 entries",
		`{"version": 2, "contests": ` + strings.Repeat("[", 5_000): "nested",
	} {
		data := []byte(content)
		g := newGroup(t).holding(data)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ReadFile("club.json", data)
		wantError[*invalid.Error](t, err, why)
		_, err = g.Overview(0)
		wantError[*history.ReadError](t, err, why)
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 10<<20 {
			t.Errorf("%s: refusing it took %d MB", why, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
}

func TestTheLimitsCountNoTextAndNeverShutOutOurOwnHistory(t *testing.T) {
	g := newGroup(t)
	g.club([]byte(`{"version": 2, "watched": [{"title": "\"` + strings.Repeat("[,", 100) + `"}]}`))
	if testing.Short() {
		return
	}
	past := &history.History{}
	for day := range 25_001 {
		past.Add(byHand(house.Date(19300101).AddDays(day), house.Entry{Film: identity.Film{Title: "M"}, Picks: 1}))
	}
	data, err := history.Encode(past)
	g.must(err)
	if _, err := g.holding(data).store.Load(); err != nil || history.CheckSize(data) == nil {
		t.Errorf("our own history gave %v, and as a club file %v", err, history.CheckSize(data))
	}
}

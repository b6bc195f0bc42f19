package phones

import (
	"encoding/json"
	"testing"

	"supersimbros/game/internal/evening"
)

func TestTheResultLinksToTheSiteIfThereIsOne(t *testing.T) {
	for _, site := range []string{"https://films.example/night/", ""} {
		l := newLaptop(t, withoutScreen, func(l *laptop) { l.options.Settings.WebURL = site })
		l.typeIn("Ana=Heat")
		l.typeIn("Ben=Alien")
		l.must(l.Start(t.Context(), evening.Host()))
		want := ""
		if site != "" {
			want = l.Snapshot().Showing.Receipt.Link(site)
		}
		var state struct{ Result struct{ Link string } }
		l.must(json.Unmarshal([]byte(l.phone().Fetch("api/state").Body), &state))
		if got := state.Result.Link; got != want {
			t.Errorf("with the site %q the link is %q, want %q", site, got, want)
		}
	}
}

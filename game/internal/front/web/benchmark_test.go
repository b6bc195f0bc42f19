package web

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/sitetest"
	"supersimbros/game/internal/rules/contest"
)

// stopwatch notes, from the entrance on, the longest that the page's thread was kept from a timer, and how much silence
// fell between the pieces of sound. All is in milliseconds.
const stopwatch = `if (window === top) {
	const noted = (window.noted = {ready: 0, freeze: 0, lost: 0, heard: 0});
	let tapped, last, next;
	addEventListener("submit", () => (tapped = performance.now()));
	setInterval(() => {
		const now = performance.now();
		if (last) noted.freeze = Math.max(noted.freeze, now - last);
		if (last || document.title.startsWith("Playing")) [last, noted.ready] = [now, noted.ready || now - tapped];
	}, 4);
	const { start } = AudioBufferSourceNode.prototype;
	AudioBufferSourceNode.prototype.start = function (when) {
		if (last && next) {
			noted.lost += 1000 * (Math.max(when, this.context.currentTime) - Math.min(next, when));
			noted.heard += 1000 * this.buffer.duration;
		}
		next = when + this.buffer.duration;
		start.call(this, when);
	};
}`

// sixteenFilms has 18 picks, so that the arena needs fair HP. Two titles are the browser's to letter.
func sixteenFilms() (picks []string) {
	for i, title := range strings.Fields("Heat Heat Alien Alien Up Jaws Brazil Fargo Rocky Tootsie Vertigo Psycho Memento Coco Her Dune 七人の侍 وجدة") {
		picks = append(picks, fmt.Sprintf("%s=%s", strings.Repeat(string(rune('A'+i)), 3), title))
	}
	return picks
}

// BenchmarkWholeShow watches 16 films in Chromium at 1920×1080, until the winner has stood for five seconds.
func BenchmarkWholeShow(b *testing.B) {
	site := sitetest.New(b)
	for _, mode := range contest.Modes() {
		b.Run(mode.String(), func(b *testing.B) {
			for b.Loop() {
				p := phonetest.NewBrowserForShows(b, "").Scan(site.Address).Resize(image.Pt(1920, 1080))
				run(p.Inject(sitetest.NoRenderer).Inject(stopwatch).Reload(),
					`document.getElementById("picks").value = %q; document.querySelector("[value=%s]").checked = true`,
					strings.Join(sixteenFilms(), "\n"), mode)
				titled(p.Tap("Play"), "Playing")
				for strings.HasPrefix(phonetest.Evaluate[string](p, "document.title"), "Playing") {
					time.Sleep(2 * time.Second)
				}
				time.Sleep(5 * time.Second)
				noted := phonetest.Evaluate[[]float64](titled(p, "Winner"), "Object.values(noted)")
				for i, unit := range []string{"ready-ms", "freeze-ms", "lost-ms", "heard-ms"} {
					b.ReportMetric(noted[i], unit)
				}
			}
		})
	}
}

// BenchmarkVerdict gives the time from opening a link until its verdict, for an arena of 16 films.
func BenchmarkVerdict(b *testing.B) {
	site, browser := sitetest.New(b), phonetest.NewBrowser(b)
	link := sitetest.Receipt(b, contest.Arena, nil, sixteenFilms()...).Link(site.Address)
	for b.Loop() {
		holds(browser.Scan(link), true)
	}
}

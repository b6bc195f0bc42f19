package phones

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// BenchmarkTap has 64 phones in the lobby change their picks in turn. It times each tap until the snapshot that the
// TV draws has it, and until the last of the 64 streams has brought it.
func BenchmarkTap(b *testing.B) {
	l := newLaptop(b)
	var phones []*phonetest.Client
	heard := make(chan string, 1024)
	for i := range house.MaxPicks {
		phone := l.phone().Join(fmt.Sprint("Guest ", i)).Pick(fmt.Sprint("Feature ", i%16*111))
		phones = append(phones, phone)
	}
	for _, phone := range phones {
		go relayTaps(phone.Listen(), heard)
	}
	var onTV, onPhones []time.Duration
	for tap := 0; b.Loop(); tap++ {
		title, name := fmt.Sprintf("Tap %06d", tap), identity.Name(fmt.Sprint("Guest ", tap%len(phones)))
		began, answered := time.Now(), make(chan phonetest.Reply)
		go func() { answered <- phones[tap%len(phones)].Try("pick", phonetest.Object("film", title)) }()
		for now := l.Snapshot(); ; now = l.Snapshot() {
			if row, _ := now.RowOf(name); row.Film.Title == title {
				break
			}
			<-now.Changed()
		}
		onTV = append(onTV, time.Since(began))
		for range phones {
			if got := <-heard; got != title {
				b.Fatalf("a phone heard of %s, want %s", got, title)
			}
		}
		onPhones = append(onPhones, time.Since(began))
		if reply := <-answered; reply.Status != 200 {
			b.Fatal(reply)
		}
	}
	b.ReportMetric(percentile99(onTV), "tv-p99-ms")
	b.ReportMetric(percentile99(onPhones), "phones-p99-ms")
}

// relayTaps passes on each tap's title when a stream first has it.
func relayTaps(events *phonetest.Stream, heard chan<- string) {
	for tap := 0; ; {
		data, open := events.Next()
		if !open {
			return
		}
		if title := fmt.Sprintf("Tap %06d", tap); strings.Contains(data, title) {
			heard <- title
			tap++
		}
	}
}

func percentile99(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)*99/100].Seconds() * 1000
}

// firstLoad returns the kilobytes that Chromium receives, headers included, from the scan to a phone's own pick.
// It leaves out the films' pictures and the stream.
func firstLoad(t testing.TB) float64 {
	l := newLaptop(t)
	phone := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick").Inspect("first-load")
	sizes := phonetest.Evaluate[[]float64](phone, `[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
		.filter((entry) => !/(card|poster|events|icon.png|backdrop)$/.test(entry.name)).map((entry) => entry.transferSize)`)
	// The page does not wait for these two, and a headless browser may not ask for its icon.
	total := float64(len(l.phone().Fetch("icon.png").Body) + len(l.phone().Fetch("art/backdrop").Body))
	for _, size := range sizes {
		total += size
	}
	if len(sizes) < 15 || slices.Contains(sizes, 0) {
		t.Fatalf("the browser did not count the whole page: %v", sizes)
	}
	return total / 1000
}

func BenchmarkFirstLoad(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(firstLoad(b), "KB")
	}
}

// Bytes are the same on any machine, so this much can be a test.
func TestTheFirstLoadIsSmall(t *testing.T) {
	t.Parallel()
	if size := firstLoad(t); size > 150 {
		t.Errorf("the first load is %.0f KB", size)
	}
}

package art

import (
	"bytes"
	"fmt"
	"image"
	"testing"
)

func TestCardsAreOpaqueAndTwoByThreeForAnyTitle(t *testing.T) {
	for _, title := range []string{"", "M", "?!", "기생충", "وجدة", "\xff", "City of God"} {
		for width, want := range map[int]image.Point{-3: {1, 1}, 1: {1, 1}, 90: {90, 135}, 333: {333, 499}} {
			card, _ := Card(title, width)
			if card.Rect != (image.Rectangle{Max: want}) || !card.Opaque() {
				t.Errorf("Card(%q, %d) covers %v, opaque %t", title, width, card.Rect, card.Opaque())
			}
		}
	}
}

func TestATitleKeepsItsCardHoweverItIsTyped(t *testing.T) {
	card, accent := Card("It's a Wonderful Life", 120)
	again, accentAgain := Card("  it’s a wonderful LIFE!", 120)
	if !bytes.Equal(card.Pix, again.Pix) || accent != accentAgain {
		t.Error("the cards differ")
	}
}

func TestDifferentTitlesSeldomLookAlike(t *testing.T) {
	var cards []*image.RGBA
	alike, pairs := 0, 0
	for i := range 150 {
		card, _ := Card(fmt.Sprint("Audacity ", i), 24)
		for j, other := range cards {
			pairs++
			switch gap := difference(card.Pix[:len(card.Pix)*2/3], other.Pix); {
			case gap == 0:
				t.Errorf("films %d and %d share a card", i, j)
			case gap < 12:
				alike++
			}
		}
		cards = append(cards, card)
	}
	t.Logf("%d of %d pairs are alike", alike, pairs)
	if alike > pairs/200 {
		t.Error("that is more than one in 200")
	}
}

func TestTheIconIsASolidDieOnAClearSquare(t *testing.T) {
	for _, size := range []int{16, 48, 1024} {
		icon := Icon(size)
		if icon.Rect != image.Rect(0, 0, size, size) || icon.RGBAAt(0, 0).A != 0 {
			t.Errorf("size %d: covers %v, with a corner of %v", size, icon.Rect, icon.RGBAAt(0, 0))
		}
		if body := image.Rect(size/4, size/4, size*3/4, size*3/4); !icon.SubImage(body).(*image.RGBA).Opaque() {
			t.Errorf("size %d: the die has holes", size)
		}
		if top, under := icon.RGBAAt(size*40/100, size*60/100), icon.RGBAAt(size/2, size*75/100); top.G < under.G+50 {
			t.Errorf("size %d: the top face %v does not stand out from %v", size, top, under)
		}
	}
}

// difference is the mean gap between the bytes of a and those that begin b.
func difference(a, b []uint8) float64 {
	sum := 0
	for i, v := range a {
		sum += int(max(v, b[i]) - min(v, b[i]))
	}
	return float64(sum) / float64(len(a))
}

func BenchmarkCard(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Card(fmt.Sprint("Audacity ", i), 400)
	}
}

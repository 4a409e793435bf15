//go:build e2e

package browser

import (
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// tapInAStall blocks the page's thread, as a slow phone's is, while a finger taps each spot.
func (b *tab) tapInAStall(spots ...proto.Point) *tab {
	b.read(`(window.order = [], ["pointerup", "click"].forEach(type => addEventListener(type, () => order.push(type), true)))`)
	b.read(`setTimeout(() => { for (const end = Date.now() + 1500; Date.now() < end; ); }, 50)`)
	var fingers sync.WaitGroup
	for _, spot := range spots {
		for _, phase := range []proto.InputDispatchTouchEventType{"touchStart", "touchEnd"} {
			time.Sleep(150 * time.Millisecond)
			fingers.Go(func() { b.touch(phase, spot) }) // The call returns only after the stall.
		}
	}
	fingers.Wait()
	return b.expect(`order.slice(0, 4)`, "pointerup,pointerup,click,click").settle()
}

func TestTwoTapsInAStallAreTwoMoves(t *testing.T) {
	b, _ := openPhone(t, "DUD")
	up, down := b.begin("9").pause().centre("#move-U"), b.centre("#move-D")
	b.tapInAStall(down, up).expectBoard("crossing", "DU").tapOn(down).expectBoard("crossing", "DUD")
}

func TestATapBesideTheButtonsInAStallRepeatsNoMove(t *testing.T) {
	b, _ := openPhone(t, "DUD")
	down, beside := b.begin("9").pause().centre("#move-D"), proto.Point{X: 4, Y: 120}
	b.tapInAStall(down, beside).expectBoard("crossing", "D").keys("u").expectBoard("crossing", "DU")
}

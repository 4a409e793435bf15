//go:build e2e

package browser

import (
	"testing"
	"time"
)

func TestAHungMoveDoesNotKeepAPhoneFromTheResult(t *testing.T) {
	c := newClassroom(t)
	host := c.openedBy(c.newTab(desktop), "present")
	b := c.join(c.newTab(phone), "가")
	host.MustActivate()
	host.click("#start").settle()
	c.wait(countdown)
	b.MustActivate()
	// The post's own patience never runs out, so only word from the room can end it.
	b.expectBoard("crossing", "").read(`(later => setTimeout = (act, ms, ...rest) => ms >= 10000 || later(act, ms, ...rest))(setTimeout)`)
	c.holding(func() {
		b.keys("u").expectText("응답을 기다리고 있어요")
		c.wait(6 * time.Minute)
		b.expect(`$("#move-U")`, "null").expect(`$(".report")`, "null")
	})
}

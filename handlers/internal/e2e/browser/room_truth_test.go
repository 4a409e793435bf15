//go:build e2e

package browser

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestSpaceGoesOnWhateverWasClickedAndPressesWhatWasTabbedTo(t *testing.T) {
	const lines = `+!$("#beats .ask")`
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	c.guest("가")
	big.expectText("1명 모였어요").click("[for=start-fog]").click("#start").pause().click("#end-ask").pause().click("#end")
	big.pause().click("#review").expect(`!!$("#review-on")`, "true")
	big.pause().click("#review-stop-1").settle().pause().hit(input.Space).expect(lines, "1")
	big.pause().click("#review-back").expect(lines, "0").pause().hit(input.Space).expect(lines, "1")
	big.pause().tabTo("#review-back").hit(input.Space).expect(lines, "0")
}

// expectOnTopOf asks what a finger would meet at the centre of the other.
func (b *tab) expectOnTopOf(one, other string) *tab {
	b.t.Helper()
	return b.expect(fmt.Sprintf(`(box => $(%q).contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))($(%q).getBoundingClientRect())`, one, other), "true")
}

func TestTheOptionsDoNotHideTheirError(t *testing.T) {
	for field, typed := range map[string]string{"#winners": "2", "#stake": "스무 글자를 훌쩍 넘기는 아주아주 길고 긴 경품 이름"} {
		c := newClassroom(t)
		host := c.join(c.openedBy(c.newTab(smallPhone), "play"), "방장")
		c.guest("손님")
		host.click("[for=start-survival]").click("#options-toggle").fill(field, typed).pause().click("#start").expectText("[ERROR]")
		host.expectWholeInView("#error", field)
	}
}

func TestThoseWhoStayAreToldHowManyAreLeft(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone), "play"), "가")
	c.guest("나")
	leaver := c.guest("다")
	host.click("[for=start-survival]").pause().click("#start").expectText("0/3명")
	leaver.Get(c.path).Act("leave", "1")
	host.expectText("0/2명").expect(`$("#left").textContent`, "2명 남았어요").expect(`getComputedStyle($("#turnout")).direction`, "ltr")
}

func TestWithoutJavaScriptTheMenuStaysOpenAndThePrimerCoversTheMoves(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	guest := c.join(c.newTab(smallPhone).withoutScript(), "손님")
	guest.click("#exit-toggle a").expect("location.search", "?menu=1").MustReload()
	guest.expect(`$("#exit").open`, "true")
	big.click("[for=start-fog]").click("#start").expect(`!!$("#camps")`, "true")
	c.wait(countdown)
	guest.visit(c.path).expect(scene, "crossing").click("#primer summary")
	guest.expectOnTopOf("#primer", "#move-U")
}

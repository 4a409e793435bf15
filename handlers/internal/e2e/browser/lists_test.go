//go:build e2e

package browser

import (
	"strings"
	"testing"
)

const (
	roll     = `[...document.querySelectorAll("#roll :checked")].map(box => box.value)`
	notYet   = `[...document.querySelectorAll("#roll label:not([data-picked]) :checked")].map(box => box.value)`
	nextWeek = `Date = class extends Date { constructor(...given) { super(...(given.length ? given : [Date.now() + 7 * 864e5])) } }`
)

// drawOne presses the main button, skips the show, and returns who was picked.
func (b *tab) drawOne() string {
	b.t.Helper()
	b.click("#go").expect(`!!$("#end")`, "true").pause().click("#end").expect(`!!$("#chosen")`, "true")
	return b.read(`$("#chosen").textContent`)
}

func TestTheNamesAreThereNextTimeWithNoPhoneNumber(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().visit("/draw?lang=ko").fill("#players", "하람 010-0000-0001\n도윤\n소담").click(`[value=prize] + svg`).fill("#winners", "2")
	b.expect(`$("#go").textContent.trim()`, "경품 받을 2명 뽑기").drawOne()
	b.visit("/draw").expect(`$("#players").value + $("#go").textContent.trim()`, "하람\n도윤\n소담경품 받을 2명 뽑기")
}

func TestWhoeverWasUntickedIsOfferedAgainNextTime(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().visit("/draw?lang=ko").fill("#players", "이름\n가람\n나래\n다온").click("#go").expectText("3명을 읽었어요").click(`[value="다온"]`).drawOne()
	b.visit("/draw").click("#go").expectText("2명을 읽었어요").expect(`$("[data-left-out]").dataset.leftOut`, "다온")
}

func TestAClassIsPickedOnceEachFromWeekToWeek(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().visit("/draw/lists?lang=ko").fill("#players", "번호\t이름\n1\t가람\n2\t나래\n3\t다온").click("#go").expectText("3명을 읽었어요")
	b.click(`[value="다온"]`).expectText("2명을 읽었어요").fill("#title", "2반").click("#once")
	picked := []string{b.drawOne()}
	b.pause().click("#to-lobby").expect(`!!$("#start")`, "true").expect(`document.body.innerText.includes("커피")`, "false")
	b.visit("/draw").expect(roll, "가람,나래").expectText("아직 안 뽑힌 1명")
	b.MustEvalOnNewDocument(nextWeek)
	for range 2 {
		b.visit("/draw/lists").expect(roll, "가람,나래,다온")
		waiting := b.read(notYet)
		if picked = append(picked, b.drawOne()); !strings.Contains(waiting, picked[len(picked)-1]) || picked[0] == "다온" {
			t.Fatalf("picked %q, with %q waiting", picked, waiting)
		}
	}
	b.visit("/draw/lists").expect(notYet, "").expectText("처음부터 다시 시작해요").drawOne()
	b.pause().click("#to-lists").expectText("아직 안 뽑힌 2명").expect(`document.body.textContent.includes("커피")`, "false")
}

func TestAReadingWorksWithoutJavaScript(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().withoutScript().visit("/draw?lang=ko").fill("#players", "점심 내기\n1. 가람\n2. 나래\n3. 다온").click("#go").expectText("3명을 읽었어요")
	b.click(`[value="다온"]`).click(`[value="점심 내기"]`).click("#go").expect(`location.pathname.startsWith("/room/")`, "true")
	b.click("#end").expectText("점심 내기").expect(`$("main").textContent.includes("다온")`, "false")
}

func TestAxeFindsNothingOnAListsScreens(t *testing.T) {
	b, _ := withAxe(t)
	b.visit("/draw?lang=en").audit("#typing").fill("#players", "Staff\nName\tTeam\nAnn\tOps\nAnn\tSales\nChristopher Anderson\tOps").click("#go").audit("#namesakes")
	b.click("#save").click("#once").click("#save-only").audit("#roll label")
}

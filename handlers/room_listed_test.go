package handlers_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers/internal/e2e/playtest"
)

func (c *classroom) add(players string) *playtest.Page {
	return c.host.Get(c.path+"/add").Expect(200).SubmitForm("#list", "players", players)
}

func marksOf(page *playtest.Page, selector, attribute string) string {
	return strings.Join(page.Find(selector).Map(func(_ int, one *goquery.Selection) string { return one.AttrOr(attribute, "") }), ",")
}

func (c *classroom) roll(query string) string {
	names := c.host.Get(c.path + "?view=players" + query).Expect(200).Find("#roll summary bdi")
	return strings.Join(names.Map(func(_ int, one *goquery.Selection) string { return one.Text() }), ",")
}

func TestPeopleWithAndWithoutPhonesAreInOneSortedList(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("하람", "bob")
	contains(t, c.add("학생10\n가온*3\n학생2\n하람").Expect(200).Read("#headcount"), "5명 모였어요", "폰 없이 3명")
	c.add("Ann").Expect(200)
	equal(t, c.roll(""), "Ann,bob,가온,하람,학생2,학생10")
	equal(t, c.roll("&q="+url.QueryEscape(" 학생")), "학생2,학생10")
	found := c.host.Get(c.path + "?view=players&q=ANN")
	contains(t, found.Mark("#live", "data-page"), "q=ANN")
	found.SubmitForm("form.gather", "remove", "6").Expect(200, "그런 이름이 없어요")
	all := c.host.Get(c.path + "?view=players")
	equal(t, all.Read("#seat-4 .seat-tag")+"|"+all.Read("#seat-1 .seat-tag"), "폰 없음 ×3|명단 · 폰")
}

func TestATableIsShownAsItWasReadBeforeItIsAdded(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	table := playtest.File{Name: "list.csv", Data: []byte("이름,부서,전화\n김서율,영업,010-1234-5678\n김서율,개발,010-2345-6789\n박하람,개발,010-3456-7890\n")}
	reading := c.host.Upload(c.path, c.host.Get(c.path).Ticket(), table).Expect(200)
	equal(t, reading.Find("[data-read]").Length(), 3)
	equal(t, c.roll(""), "")
	c.host.Post(c.path, c.host.Get(c.path).Ticket("players", string(table.Data), "confirm", "1")).Expect(200)
	equal(t, c.roll(""), "김서율 (개발),김서율 (영업),박하람")

	which := c.visitor().Get(c.path).Submit("name", "김서율").Expect(422, "자기를 골라")
	equal(t, marksOf(which, "[name=claim]", "value"), "김서율 (영업),김서율 (개발)")
	which.SubmitForm("form:has([name=claim])", "claim", "김서율 (개발)").Expect(200).Shows("#seat-2[data-own]")
}

func TestARefusedListIsNotLost(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest := c.seat("가")[0]
	guest.Post(c.path, guest.Get(c.path).Ticket("players", "나")).Expect(403)
	guest.Get(c.path + "/add").Expect(403)
	c.add("나*99\n다").Expect(200)
	var many strings.Builder
	for i := range 900 {
		fmt.Fprintf(&many, "학생%d\n", i)
	}
	contains(t, c.add(many.String()).Expect(409, "[ERROR] 한 방에는 1,000명까지").Read("#players"), "학생899")
	c.hostDoes("start", "race", "length", "3")
	refused := c.add("라").Expect(409, "[ERROR] 라운드 중에는")
	c.hostDoes("end", "1")
	refused.SubmitForm("#list", "players", refused.Read("#players")).Expect(200)
	equal(t, c.roll(""), "가,나,다,라")
}

func TestInALockedRoomAPhoneWaitsForTheHostsYes(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.add("가온\n나래")
	c.hostDoes("lock", "on")
	phone := c.visitor()
	form := phone.Get(c.path).Expect(200)
	equal(t, form.Mark("#name", "value"), "")
	lacks(t, form.HTML+form.Submit("name", "남").Expect(403, "[ERROR]").HTML, "가온")
	form.Submit("name", "가온").Expect(200).Shows("#asking", "#retry")
	phone.Get(c.path + "/screen").Expect(403)
	c.host.Get(c.path).Shows(`[data-asking="가온"]`).Act("keep", "1").Expect(200).Lacks("[data-asking]")
	phone.Get(c.path).Expect(200).Shows("#declined").Lacks("#seat-moved").Submit("name", "나래").Shows("#asking")
	c.hostDoes("reseat", "2")
	phone.Get(c.path).Expect(200).Shows("#seat-2[data-own]")
	c.hostDoes("unclaim", "2").Shows("#seat-2[data-listed]")
	phone.Get(c.path).Expect(200).Shows("#seat-moved")
}

func TestSurvivalPlaysItselfAmongThoseWithNoPhone(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.add("가온\n나래\n다솜")
	c.hostDoes("start", "survival")
	for i := 0; i < 21 && !c.bigScreen().Has("#chosen"); i++ {
		c.wait(3 * time.Second)
	}
	equal(t, c.column("outcome"), "chosen out out")
}

func TestAHostIsWarnedWithTheFilesAndKeepsTheRoomOpen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.add("가온\n나래")
	c.hostDoes("start", "coffee").Act("end", "1").Shows("#closing[hidden]", "#prolong")
	c.wait(11*time.Hour + 31*time.Minute)
	c.host.Get(c.path).Shows("#closing:not([hidden]) a[download]", "#prolong-now").Act("prolong", "1").Expect(200).Shows("#closing[hidden]")
	c.wait(10 * time.Hour)
	c.host.Get(c.path).Expect(200).Shows("#closing:not([hidden]) a[download]").Lacks("#prolong-now")
	c.wait(29 * time.Minute)
	c.host.Get(c.path).Expect(404)
}

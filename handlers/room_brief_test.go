package handlers_test

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers/internal/e2e/playtest"
)

// briefScreen is a big screen that knows nothing but its brief stream.
type briefScreen struct {
	*classroom
	events  *playtest.Events
	shown   *goquery.Document
	version string
	heard   map[string]int
}

// inStep returns the whole screen at the stream's version. The room's own clock may add an event between the two.
func (s *briefScreen) inStep() *playtest.Page {
	whole := s.bigScreen()
	version := whole.Mark("#live", "data-version")
	if s.catchUp(version); s.version != version {
		return s.inStep()
	}
	return whole
}

func (s *briefScreen) catchUp(version string) {
	for cmp.Or(cmp.Compare(len(s.version), len(version)), cmp.Compare(s.version, version)) < 0 {
		event := s.await(s.events, "")
		pushed, err := goquery.NewDocumentFromReader(strings.NewReader(event.Data))
		equal(s.t, err, nil)
		if s.heard[event.Name]++; event.Name == "screen" {
			s.shown, s.version = pushed, event.ID
			continue
		}
		equal(s.t, pushed.Find("[data-after]").AttrOr("data-after", ""), s.version)
		pushed.Find("[data-lane]").Each(func(_ int, lane *goquery.Selection) {
			index, _ := strconv.Atoi(lane.AttrOr("data-lane", ""))
			s.shown.Find(".lanes").Children().Eq(index).ReplaceWithSelection(lane.Children())
		})
		s.shown.Find("#deadline").ReplaceWithSelection(pushed.Find("#deadline"))
		s.version = event.ID
	}
}

// timeless leaves out what the script keeps up by itself.
func timeless(main *goquery.Selection) string {
	main = main.Clone()
	main.Find("#live, noscript").Remove()
	main.Find("[data-since], [data-until]").Empty()
	markup, _ := main.Html()
	return markup
}

func TestABriefStreamsLanesAddUpToTheWholeScreen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.crowd(44)
	c.race("4")
	screen := &briefScreen{classroom: c, events: c.listen(c.visitor(), "?view=screen&brief=1"), heard: map[string]int{}}
	chance, pages := rand.New(rand.NewPCG(3, 4)), map[int]*playtest.Page{}
	upsets := map[int]func(){
		3: func() { c.seat("지각") },
		6: func() { c.hostDoes("remove", "44") },
		9: func() { c.fall(players[42]).Press("Q") },
	}
	for burst := range 24 {
		for range 8 {
			i := chance.IntN(42)
			if pages[i] == nil {
				pages[i] = players[i].Get(c.path)
			}
			if keys := map[string]string{"crossing": "UD", "fell": "RR"}[pages[i].Scene()]; keys != "" {
				pages[i] = pages[i].Press(string(keys[chance.IntN(2)]))
			}
		}
		if c.wait(time.Second); upsets[burst] != nil {
			upsets[burst]()
		}
		whole := screen.inStep()
		if got, want := timeless(screen.shown.Find("main")), timeless(whole.Find("main")); got != want {
			t.Fatalf("after burst %d the screen is\n%s\nwant\n%s", burst, got, want)
		}
	}
	crossed := c.bigScreen().Mark("#across", "data-across")
	if screen.heard["lanes"] < 12 || crossed == "0" {
		t.Errorf("heard %v with %s across, want mostly lanes and some across", screen.heard, crossed)
	}
}

func TestABriefPhoneIsNotToldWhatItsReplySaid(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나")
	c.race("20")
	full, brief := c.listen(players[0], ""), c.listen(players[0], "?brief=1")
	equal(t, c.await(brief, "").ID, c.await(full, "").ID)
	players[0].Get(c.path).Press("U")
	skipped := c.await(full, "")
	players[1].Get(c.path).Press("U")
	if next := c.await(brief, ""); next.ID == skipped.ID {
		t.Errorf("a phone was sent %v after its own press", next)
	}
}

func TestASkippedPushIsMadeUpForOnceThePlayerPauses(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다")
	c.race("3")
	brief := c.listen(players[0], "?brief=1")
	players[2].Get(c.path).Cross()
	c.await(brief, "1/3명 도착") // So the next push is a whole interval away, and has both of these.
	players[0].Get(c.path).Press("U")
	players[1].Get(c.path).Cross()
	c.await(brief, "2/3명 도착")
}

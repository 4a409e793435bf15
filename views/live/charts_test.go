package live

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/race"
)

func figures(t *testing.T, found *goquery.Selection, attribute string) (all []float64) {
	t.Helper()
	for _, mark := range marks(found, attribute) {
		figure, err := strconv.ParseFloat(mark, 64)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, figure)
	}
	return all
}

func showing(t *testing.T, r room.Room, topic room.Topic, step int) *goquery.Document {
	return bigScreen(t, hostDoes(t, r, room.Event{Verb: room.Show, Board: room.Board{Topic: topic, Step: step}}))
}

func TestAPresentersChartHidesTheTheoryUntilTheyAsk(t *testing.T) {
	r := racedBy(t, 8, 3)
	for _, topic := range []room.Topic{room.TopicRound, room.TopicTotals} {
		const theory = ".spread polyline, .spread polygon, .spread circle, .key-line"
		before := showing(t, r, topic, 0)
		if before.Find(theory).Length() > 0 || before.Find("#show-theory").AttrOr("value", "") != topic.String()+":1" {
			t.Errorf("%v gives the theory away, or has no button for it", topic)
		}
		if got := showing(t, r, topic, 1).Find(theory).Length(); got != 3+4 {
			t.Errorf("%v has %d parts of the theory after the press", topic, got)
		}
	}
}

func TestTheTheorysLineCrossesNoCount(t *testing.T) {
	for _, length := range []domain.Length{3, 10} {
		r := racedBy(t, 28, length)
		chart := showing(t, r, room.TopicRound, 1)
		xs, ys := figures(t, chart.Find(".spread circle"), "cx"), figures(t, chart.Find(".spread circle"), "cy")
		for _, count := range chart.Find(".spread .count").EachIter() {
			x, foot := figures(t, count, "x")[0], figures(t, count, "y")[0]
			for at := max(xs[0], x-20); at <= min(x+20, xs[len(xs)-1]-1); at++ {
				i, part := math.Modf((at - xs[0]) / (xs[1] - xs[0]))
				if line := ys[int(i)] + part*(ys[min(int(i)+1, len(ys)-1)]-ys[int(i)]); line < foot+4 {
					t.Fatalf("length %d: the curve is at %.0f by a count that stands on %.0f", length, line, foot)
				}
			}
		}
		tree := showing(t, r, room.TopicChance, 1).Find("#paths")
		line, _ := strconv.ParseFloat(strings.Fields(tree.Find(".theory path").AttrOr("d", ""))[0][1:], 64)
		if nearest := slices.Min(figures(t, tree.Find(".count"), "x")); nearest <= line {
			t.Errorf("length %d: a count starts at %.0f, and the line is at %.0f", length, nearest, line)
		}
	}
}

func TestTheTreeCountsRunsAndNotPeople(t *testing.T) {
	r := timeUp(t, hostDoes(t, racedBy(t, 2, 3), room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: 3}}))
	for i := 0; r.Phase() == room.Racing; i++ {
		r = press(t, r, pupil(i%2))
	}
	if caption := showing(t, r, room.TopicChance, 0).Find("#paths figcaption").Text(); !strings.Contains(caption, "4 runs") {
		t.Errorf("two pupils raced twice, and the tree says %q", caption)
	}
}

func TestABigRaceNamesThoseWhoAreAcross(t *testing.T) {
	r := timeUp(t, hostDoes(t, classOf(t, 60), room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: 3}}))
	for i := range 45 * 20 {
		r = press(t, r, pupil(i/20))
	}
	named := bigScreen(t, r).Find("#arrivals bdi")
	if latest, _ := r.Who(pupil(44)); named.Length() != 45 || named.First().Text() != latest.Name {
		t.Errorf("of 45 across, %d are named, from %q", named.Length(), named.First().Text())
	}
}

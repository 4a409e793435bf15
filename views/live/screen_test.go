package live

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/race"
	"bridge/views/live/parts"
	"bridge/views/page"
	"bridge/views/text"
)

func bigScreen(t *testing.T, r room.Room) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	screen := &Room{Seen: r.SeenBy(room.Viewer{ID: teacher, Screen: true}), Code: "48210937", View: parts.ScreenView}
	if err := page.Fragment(&page.Page{Text: text.English, Screen: screen}).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func marks(found *goquery.Selection, attribute string) []string {
	return found.Map(func(_ int, one *goquery.Selection) string { return one.AttrOr(attribute, "") })
}

func sum(t *testing.T, found *goquery.Selection) (total int) {
	t.Helper()
	for _, one := range found.EachIter() {
		count, err := strconv.Atoi(one.Text())
		if err != nil {
			t.Fatal(err)
		}
		total += count
	}
	return total
}

func hostDoes(t *testing.T, r room.Room, e room.Event) room.Room {
	t.Helper()
	e.By, e.Ticket = teacher, r.HostTicket()
	return after(t, r, e)
}

func timeUp(t *testing.T, r room.Room) room.Room {
	t.Helper()
	return after(t, r, r.Expiry(r.Deadline()))
}

// picks has the first so many pupils pick, every third of them Down.
func picks(t *testing.T, r room.Room, pupils int) room.Room {
	for i := range pupils {
		r = after(t, r, room.Event{Verb: room.Move, By: pupil(i), Ticket: r.PlayTicket(pupil(i)), Sides: []domain.Side{domain.Side(min(1, i%3))}})
	}
	return r
}

// press has a pupil with a perfect memory, who guesses Up, take their next step or retry.
func press(t *testing.T, r room.Room, id room.Identity) room.Room {
	game := gameOf(r, id)
	e := room.Event{Verb: room.Move, By: id, Ticket: r.PlayTicket(id), Sides: []domain.Side{domain.Up}}
	switch known := game.Snapshot(); {
	case game.Phase().Finished():
		return r
	case game.Phase() == domain.Fell:
		e.Verb = room.Retry
	case known.Position < known.Known:
		e.Sides[0] = domain.Side(known.Bridge.Panels() >> known.Position & 1)
	}
	return after(t, r, e)
}

func racedBy(t *testing.T, pupils int, length domain.Length) room.Room {
	r := timeUp(t, hostDoes(t, classOf(t, pupils), room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: length}}))
	for i := 0; r.Phase() == room.Racing; i++ {
		r = press(t, r, pupil(i%pupils))
	}
	return r
}

func TestAClassOfFortyIsNamedOnEveryBigScreen(t *testing.T) {
	lobby := classOf(t, 40)
	picking := hostDoes(t, lobby, room.Event{Verb: room.Start, Round: room.Round{Kind: contest.Survival}})
	for scene, r := range map[string]room.Room{
		"big-lobby":   lobby,
		"big-race":    timeUp(t, hostDoes(t, lobby, room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: 10}})),
		"big-picking": picking,
		"big-reveal":  timeUp(t, picks(t, picking, 38)),
	} {
		page := bigScreen(t, r)
		if got := page.Find("main[data-scene=" + scene + "] [data-player]:has(bdi)").Length(); got != 40 {
			t.Errorf("%s names %d", scene, got)
		}
	}
}

func TestEachRacerIsDrawnInTheLaneThatTheRaceGaveThem(t *testing.T) {
	r := timeUp(t, hostDoes(t, classOf(t, 60), room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: 5}}))
	chance, before, newcomers := rand.New(rand.NewPCG(1, 2)), marks(bigScreen(t, r).Find(".lanes > li"), "data-player"), 0
	for range 30 {
		for range 20 {
			r = press(t, r, pupil(chance.IntN(60)))
		}
		page := bigScreen(t, r)
		now := marks(page.Find(".lanes > li"), "data-player")
		for lane, name := range now {
			if was := slices.Index(before, name); was < 0 {
				newcomers++
			}
			if shown := bigScreenOf(r).Play.(race.Seen).Lanes[lane].Name; shown != name {
				t.Fatalf("lane %d shows %s, and is %s's", lane, name, shown)
			}
		}
		if rest := strings.TrimSpace(page.Find("#offstage").Text()); len(now) != 40 || rest != "20 more without a lane" {
			t.Fatalf("%d lanes and %q", len(now), rest)
		}
		before = now
	}
	if newcomers == 0 {
		t.Error("nobody ever took a lane")
	}
}

func TestTheWholeCrowdStandsWhereItPickedAndThinsOutToNames(t *testing.T) {
	r := hostDoes(t, classOf(t, room.MaxPlayers), room.Event{Verb: room.Start, Round: room.Round{Kind: contest.Coffee}})
	numbers := bigScreen(t, r).Find("#contenders [data-player] b")
	if numbers.Length() != room.MaxPlayers || numbers.Eq(36).Text() != "37" {
		t.Fatalf("%d figures, of which the 37th is %q", numbers.Length(), numbers.Eq(36).Text())
	}
	for r.Phase() != room.Finished {
		contenders := bigScreenOf(r).Play.(contest.Seen).Left
		r = timeUp(t, r)
		page, columns := bigScreen(t, r), bigScreenOf(r).Play.(contest.Seen).Columns
		column := columns[len(columns)-1]
		held, broke, named := page.Find("#held [data-player]").Length(), page.Find("#broke [data-player]").Length(), page.Find(".figures bdi").Length()
		if held != len(column.Stood) || held+broke != contenders || (named == contenders) != (contenders <= 50) {
			t.Fatalf("of %d, %d held, %d fell and %d are named", contenders, held, broke, named)
		}
		r = timeUp(t, r)
	}
}

func TestTheHostsRevealFirstCountsEachSideAndNamesNoOnesPick(t *testing.T) {
	r := picks(t, hostDoes(t, classOf(t, 9), room.Event{Verb: room.Start, Round: room.Round{Kind: contest.Survival, Stakes: room.Stakes{Paced: true}}}), 9)
	if page := bigScreen(t, r); page.Find("[name=reveal]").Length() != 1 || page.Find("#on-up, #clock").Length() != 0 {
		t.Fatal("an open column that waits for the host has a count or a clock, or no button")
	}
	page := bigScreen(t, after(t, r, room.Event{Verb: room.ClosePicks, By: teacher, Ticket: r.PlayTicket(teacher)}))
	if up, down := page.Find("#on-up").Text(), page.Find("#on-down").Text(); up != "6" || down != "3" || page.Find("#held, #broke").Length() > 0 {
		t.Errorf("%q up and %q down, or the panels already", up, down)
	}
}

func TestEveryBarOfTheLuckChartHasItsCount(t *testing.T) {
	page := bigScreen(t, racedBy(t, 150, 8))
	if counted := sum(t, page.Find(".spread .count")); counted != 150 {
		t.Errorf("the counts add up to %d", counted)
	}
}

func TestTheLuckChartSaysWhenItCoversSeveralRaces(t *testing.T) {
	r := racedBy(t, 3, 3)
	for _, next := range []struct {
		length domain.Length
		want   string
	}{{4, ""}, {3, "2 races"}} {
		r = hostDoes(t, hostDoes(t, r, room.Event{Verb: room.Start, Round: room.Round{Kind: race.Kind, Length: next.length}}), room.Event{Verb: room.End})
		if got := bigScreen(t, r).Find("#races").Text(); got != next.want {
			t.Errorf("after a race of %d: got %q, want %q", next.length, got, next.want)
		}
	}
}

func TestChanceShowsTheClassesStepsAndTheoryOnlyWhenAsked(t *testing.T) {
	r := racedBy(t, 28, 3)
	held, paths := 0, map[string]int{}
	for i := range 28 {
		game := gameOf(r, pupil(i))
		path := ""
		for column := range 3 {
			up := game.Snapshot().Bridge.Panels() >> column & 1
			held, path = held+int(up), path+"XO"[up:up+1]
		}
		paths[path]++
	}
	page := bigScreen(t, hostDoes(t, r, room.Event{Verb: room.Show, Board: room.Board{Topic: room.TopicChance}}))
	if want := fmt.Sprintf("%d of 84 held", held); !strings.Contains(page.Find("#first-steps").Text(), want) {
		t.Errorf("%q lacks %q", page.Find("#first-steps figcaption").Text(), want)
	}
	for _, path := range []string{"OOO", "OOX", "OXO", "OXX", "XOO", "XOX", "XXO", "XXX"} {
		if got := page.Find("[data-path=" + path + "]").Text(); got != strconv.Itoa(paths[path]) {
			t.Errorf("%s has %q, want %d", path, got, paths[path])
		}
	}
	if strings.ContainsAny(page.Text(), "½⅛") || page.Find(".theory").Length() > 0 {
		t.Error("the theory is there before the host shows it")
	}
	page = bigScreen(t, hostDoes(t, r, room.Event{Verb: room.Show, Board: room.Board{Topic: room.TopicChance, Step: 1}}))
	if !strings.Contains(page.Text(), "3.5 on each") || page.Find(".theory").Length() != 2 {
		t.Errorf("no theory in %q", page.Text())
	}
}

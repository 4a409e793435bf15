package records_test

import (
	"flag"
	"log"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

// TestMain fixes the seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

const today domain.Day = 20812

// played presses keys on a bridge whose panels are all down.
func played(id uint64, length domain.Length, keys string) domain.Match {
	bridge, _ := domain.RestoreBridge(length, 0)
	match := domain.NewMatch(id, bridge)
	for _, key := range strings.Split(keys, "") {
		match.Game = press(match.Game, key)
	}
	return match
}

func press(game domain.BridgeGame, key string) domain.BridgeGame {
	if command, err := domain.ParseCommand(key); err == nil {
		game, _ = command(game)
		return game
	}
	side, _ := domain.ParseSide(key)
	game, _ = game.Move(side)
	return game
}

// device has crossed so many bridges of 3, each after that many falls.
func device(name records.Device, games, falls int) records.History {
	h := records.History{Device: name}
	for i := range games {
		h = h.Count(played(uint64(name)*1000+uint64(i), 3, strings.Repeat("UR", falls)+"DDD"), today)
	}
	return h
}

func games(h records.History) int { return h.Shares.Total().Games }

func expect[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestEachFinishedMatchCountsOnce(t *testing.T) {
	var h records.History
	for range 2 {
		for id, keys := range []string{"DURDDD", "URUQ", strings.Repeat("UR", 12) + "DDD", "DD", "U"} {
			h = h.Count(played(uint64(id), 3, keys), today)
		}
	}
	want := records.Tally{Games: 3, Crossings: 2, Falls: domain.Falls{Unlucky: 3, Slips: 12}, PerfectMemory: 1, Spread: [12]int{1: 1, 11: 1}}
	expect(t, "the tally", h.Shares.Total(), want)
	expect(t, "the best", h.Best[0], 2)
}

func TestAnImportAddsAndKeepsTheBetterBests(t *testing.T) {
	phone, laptop := device(1, 3, 0), device(2, 9, 2).Count(played(7, 4, "URDDDD"), today)
	merged := phone.Merge(laptop)
	expect(t, "games", games(merged), 13)
	expect(t, "bests", [2]int(merged.Best[:2]), [2]int{1, 2})
	expect(t, "twice", games(merged.Merge(laptop)), 13)
	back := laptop.Count(played(8, 3, "DDD"), today).Merge(merged.Count(played(9, 3, "DDD"), today))
	expect(t, "there and back", games(merged.Merge(back)), 15)
}

func TestSharesWithAWitnessInCommonAreNotAdded(t *testing.T) {
	old := func(name records.Device, games int, witnesses ...records.Key) records.History {
		return records.History{Shares: records.Shares{{Device: name, Tally: records.Tally{Games: games}, Witnesses: witnesses}}}
	}
	a, b, between := old(1, 10, 1, 2), old(2, 14, 5, 6), old(3, 12, 2, 5)
	expect(t, "strangers", games(a.Merge(b)), 24)
	expect(t, "copies", games(a.Merge(between)), 12)
	expect(t, "copies of a copy", games(a.Merge(b).Merge(between)), 14)
}

func TestPastTheLastShareNothingCountsTwiceAndNewGamesStillCount(t *testing.T) {
	var all records.History
	smallest := device(99, 1, 0)
	for name := range records.Device(records.MaxShares) {
		all = all.Merge(device(name+1, 2, 1))
	}
	all = all.Merge(smallest).Merge(smallest)
	expect(t, "games", games(all), 2*records.MaxShares)
	expect(t, "the smallest's best", all.Best[0], 1)
	all.Device = 100
	expect(t, "after one more game", games(all.Count(played(5, 3, "DDD"), today)), 2*records.MaxShares+1)
}

func TestAQuietDevicesLatestMatchOutlivesABusyOnesOlder(t *testing.T) {
	match := played(5, 3, "DDD")
	if !device(1, 60, 0).Merge(records.History{Device: 2}.Count(match, today+1)).Counted(match.ID) {
		t.Error("the match was forgotten")
	}
}

// drawHistories has four devices play and import at random, and also returns how many games they played.
func drawHistories(t *rapid.T) (devices [4]records.History, total int) {
	for i := range devices {
		devices[i].Device = records.Device(i + 1)
	}
	for step := range rapid.IntRange(0, 60).Draw(t, "steps") {
		h, day := &devices[rapid.IntRange(0, 3).Draw(t, "device")], today+domain.Day(rapid.IntRange(0, 12).Draw(t, "day"))
		switch rapid.IntRange(0, 4).Draw(t, "action") {
		case 0:
			*h = h.Merge(devices[rapid.IntRange(0, 3).Draw(t, "from")])
		case 1:
			*h = onItsDay(day, rapid.SampledFrom([]string{"", "H", "Q", "leave"}).Draw(t, "opening")).into(*h)
		case 2:
			*h = sitting{id: puzzle.Practice(puzzle.Easy, uint64(step)), on: day, dealt: true, pace: int64(day - today)}.into(*h)
		default:
			*h = h.Count(played(uint64(step), 3, rapid.SampledFrom([]string{"DDD", "URDDD", "UQ"}).Draw(t, "keys")), day)
			total++
		}
	}
	return devices, total
}

func same(t *rapid.T, law string, a, b records.History) {
	a, b = records.History{Device: 1}.Merge(a), records.History{Device: 1}.Merge(b)
	if !reflect.DeepEqual(a, b) {
		t.Fatalf("not %s:\n%+v\n%+v", law, a, b)
	}
}

func TestMergingIsCommutativeAssociativeAndIdempotent(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		d, total := drawHistories(t)
		a, b, c := d[0], d[1], d[2]
		same(t, "commutative", a.Merge(b), b.Merge(a))
		same(t, "associative", a.Merge(b).Merge(c), a.Merge(b.Merge(c)))
		same(t, "idempotent", a.Merge(a), a)
		same(t, "idempotent after a merge", a.Merge(b).Merge(b), a.Merge(b))
		all := a.Merge(b).Merge(c).Merge(d[3])
		if games(all) != total {
			t.Fatalf("%d games, of %d played", games(all), total)
		}
		if all.Calendar.Total().Longest < a.Calendar.Total().Longest {
			t.Fatal("the longest streak shrank")
		}
	})
}

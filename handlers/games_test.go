package handlers_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bridge/handlers/internal/e2e/playtest"
)

type referenceGame struct {
	Name, Bridge     string
	Inputs           []string
	Maps             [][]string
	FinalMap         []string `json:"final_map"`
	Errors, Attempts int
	Success          bool
}

func TestReferenceGames(t *testing.T) {
	t.Parallel()
	var games []referenceGame
	data, err := os.ReadFile("testdata/games.json")
	if err != nil || json.Unmarshal(data, &games) != nil || len(games) != 36 {
		t.Fatalf("read %d games, %v", len(games), err)
	}
	for _, game := range games {
		for _, fragments := range []string{"false", "true"} {
			t.Run(game.Name+"/HX-Request="+fragments, func(t *testing.T) {
				player := newPlayer(t, game.Bridge)
				player.Header.Set("HX-Request", fragments)
				replay(t, player.Get("/").Expect(200, welcome, askLength), game)
			})
		}
	}
}

func question(page *playtest.Page) (field, sentence string) {
	switch {
	case page.Has("[name=move]"):
		return "move", askMove
	case page.Has("[name=command]"):
		return "command", askCommand
	}
	return "length", askLength
}

func replay(t *testing.T, page *playtest.Page, game referenceGame) {
	var maps [][]string
	errors := 0
	for _, input := range game.Inputs {
		field, sentence := question(page)
		before := page.Expect(page.Response.StatusCode, sentence).Map()
		page = page.Submit(field, input)
		if strings.HasPrefix(page.Read("[role=alert]"), "[ERROR] ") {
			errors++
			equal(t, page.Expect(422, sentence).Map(), before)
			continue
		}
		if page.Expect(200); field == "move" {
			maps = append(maps, strings.Split(page.Map(), "\n"))
		}
	}
	if !slices.EqualFunc(maps, game.Maps, slices.Equal) {
		t.Errorf("maps: got %q, want %q", maps, game.Maps)
	}
	equal(t, errors, game.Errors)
	equal(t, page.Map(), strings.Join(game.FinalMap, "\n"))
	outcome := map[bool]string{true: success, false: failure}[game.Success]
	page.Expect(200, resultIs, outcome, fmt.Sprintf("총 시도한 횟수: %d ", game.Attempts))
}

func TestOnlyACurrentFormMovesTheGame(t *testing.T) {
	t.Parallel()
	site := serve(t, playtest.Config("UDD"))
	rapid.Check(t, func(t *rapid.T) {
		player := playtest.NewPlayer(t, site)
		tabs := []*playtest.Page{begin(player, "3")}
		for range rapid.IntRange(1, 12).Draw(t, "posts") {
			age := rapid.IntRange(0, min(2, len(tabs)-1)).Draw(t, "age")
			field, value, _ := strings.Cut(rapid.SampledFrom([]string{
				"move=U", "move=D", "command=R", "command=Q", "move=u", "command=U", "length=2", "other=1",
			}).Draw(t, "input"), "=")
			before := player.Cookies()["bridge_free"]
			page := tabs[len(tabs)-1-age].Submit(field, value)
			status, changed := page.Response.StatusCode, player.Cookies()["bridge_free"] != before
			if changed != (status == 200) || age > 0 && status != 409 || !slices.Contains([]int{200, 409, 422}, status) {
				t.Fatalf("status %d, game changed: %v", status, changed)
			}
			if changed {
				tabs = append(tabs, page)
			}
		}
	})
}
